//! Sets of techniques, and the names that choose them.

use crate::Technique;

const CLASSIC: [&str; 10] = [
    "full-house",
    "hidden-single",
    "naked-single",
    "pointing",
    "claiming",
    "naked-pair",
    "hidden-pair",
    "naked-triple",
    "hidden-triple",
    "nishio",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection(u128);

impl Selection {
    pub const PRESETS: [&str; 2] = ["all", "classic"];

    pub fn all() -> Self {
        Technique::ladder().collect()
    }

    /// What an id, a family or a preset selects.
    pub fn named(name: &str) -> Option<Self> {
        let selection = Self::all().filter(|technique| match name {
            "all" => true,
            "classic" => CLASSIC.contains(&technique.id()),
            _ => technique.id() == name || technique.family() == name,
        });
        (!selection.is_empty()).then_some(selection)
    }

    pub fn contains(self, technique: Technique) -> bool {
        self.0 >> technique.rung() & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn filter(self, mut keep: impl FnMut(Technique) -> bool) -> Self {
        self.iter().filter(|&technique| keep(technique)).collect()
    }

    /// Those that pass the test, and the rest.
    pub fn partition(self, test: impl FnMut(Technique) -> bool) -> (Self, Self) {
        let passing = self.filter(test);
        (passing, Self(self.0 & !passing.0))
    }

    /// In ladder order.
    pub fn iter(self) -> impl Iterator<Item = Technique> {
        let rungs = (u128::BITS - self.0.leading_zeros()) as usize;
        Technique::ladder().take(rungs).filter(move |&technique| self.contains(technique))
    }
}

impl FromIterator<Technique> for Selection {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        Self(techniques.into_iter().fold(0, |bits, technique| bits | 1 << technique.rung()))
    }
}
