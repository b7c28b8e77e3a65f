//! What something in the picture may be, and how much less likely each alternative is.
//!
//! A cost is the logarithm of how many times less likely something is than the likeliest.

/// What costs more than this is out of the question: 1 in 3,000. A thing that has no alternative left is *clear*, and
/// no rule changes it.
pub const OUT_OF_THE_QUESTION: f32 = 8.0;

/// The likeliest first. There is at least one.
#[derive(Clone, Debug)]
pub struct Alternatives<T>(Vec<(T, f32)>);

impl<T: Copy> Alternatives<T> {
    /// From each value and its chance.
    pub fn new(chances: impl IntoIterator<Item = (T, f32)>) -> Self {
        let mut costs: Vec<(T, f32)> = chances.into_iter().map(|(value, chance)| (value, cost_of(chance))).collect();
        costs.sort_by(|a, b| a.1.total_cmp(&b.1));
        let least = costs[0].1;
        costs.iter_mut().for_each(|(_, cost)| *cost -= least);
        costs.retain(|&(_, cost)| cost < OUT_OF_THE_QUESTION);
        Self(costs)
    }

    pub fn likeliest(&self) -> T {
        self.0[0].0
    }

    pub fn with_costs(&self) -> &[(T, f32)] {
        &self.0
    }

    pub fn costs(&self) -> Vec<f32> {
        self.0.iter().map(|&(_, cost)| cost).collect()
    }
}

pub fn cost_of(chance: f32) -> f32 {
    -chance.max(1e-12).ln()
}
