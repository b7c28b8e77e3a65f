//! The sums that arrows and diagonals state, and those that the rule of 45 gives with them.
//!
//! For the rule of 45, some houses are added up, and sums are taken off them one at a time. The next is always the one
//! that cancels most empty cells, until none cancels more than it brings in.

use super::areas::{house_sets, house_total};
use crate::geometry::Geometry;
use crate::names::{CellId, HouseId};
use crate::rules::{Primitive, RulePart};

/// A derived sum with more empty cells than this is unlikely to get small enough in time.
const MOST_EMPTY: usize = 10;
/// One that has not this many fewer than its houses says little that they do not.
const LEAST_GAIN: usize = 2;

/// Cells, each with a factor, and their total.
#[derive(Clone, Debug, PartialEq)]
pub struct Linear {
    pub terms: Vec<(CellId, i32)>,
    pub total: i32,
    /// The houses that are added up. Without any, it is what one rule states.
    pub houses: Vec<HouseId>,
    /// That rule, or those that are taken off the houses. The cages are counted first, and then the other rules.
    pub rules: Vec<usize>,
    /// Whether the houses are taken off the rules instead, so that something is added.
    pub is_reversed: bool,
}

impl Linear {
    /// What a part of a rule states, if it is a sum.
    pub fn of(geometry: &Geometry, part: &RulePart) -> Option<Self> {
        let Primitive::Sum { cells, factors, total } = &part.primitive else { return None };
        let terms = cells.iter().copied().zip(factors.iter().copied()).collect();
        Some(Self::stated(terms, *total, geometry.cages().len() + part.rule))
    }

    fn stated(terms: Vec<(CellId, i32)>, total: i32, rule: usize) -> Self {
        Self { terms, total, houses: Vec::new(), rules: vec![rule], is_reversed: false }
    }

    /// Those that the rules state, and then those that are derived, from the fewest houses first.
    pub fn all(geometry: &Geometry, is_empty: impl Fn(CellId) -> bool) -> Vec<Self> {
        let mut all: Vec<Self> = geometry.rules().parts().iter().filter_map(|part| Self::of(geometry, part)).collect();
        if all.is_empty() {
            return all;
        }
        let mut stated = all.clone();
        for (index, cage) in geometry.cages().iter().enumerate() {
            let terms = geometry.cage_members(index).iter().map(|&cell| (cell, 1));
            stated.extend(cage.sum().map(|sum| Self::stated(terms.collect(), sum.into(), index)));
        }
        for houses in house_sets(geometry) {
            let before =
                houses.iter().flat_map(|&house| geometry.members(house)).filter(|&&cell| is_empty(cell)).count();
            let derived = Self::derived(geometry, houses, &stated, &is_empty);
            let empty = derived.terms.iter().filter(|&&(cell, _)| is_empty(cell)).count();
            // With cages alone it is one of a killer's own sums.
            let has_other_rule = derived.rules.iter().any(|&rule| rule >= geometry.cages().len());
            let is_smaller = (1..=MOST_EMPTY).contains(&empty) && empty + LEAST_GAIN <= before;
            if has_other_rule && is_smaller && all.iter().all(|it| it.terms != derived.terms) {
                all.push(derived);
            }
        }
        all
    }

    fn derived(geometry: &Geometry, houses: Vec<HouseId>, stated: &[Self], is_empty: impl Fn(CellId) -> bool) -> Self {
        let mut factors: Vec<i32> = vec![0; geometry.cell_count()];
        for &cell in houses.iter().flat_map(|&house| geometry.members(house)) {
            factors[cell] = 1;
        }
        let mut total = houses.len() as i32 * house_total(geometry.side());
        let mut rules: Vec<usize> = Vec::new();
        loop {
            let gain = |sum: &Self| -> i32 {
                let empty = sum.terms.iter().filter(|&&(cell, _)| is_empty(cell));
                empty.map(|&(cell, factor)| i32::from(factors[cell] == factor) - i32::from(factors[cell] == 0)).sum()
            };
            let unused = stated.iter().filter(|sum| !rules.contains(&sum.rules[0]));
            let Some(best) = unused.max_by_key(|sum| gain(sum)).filter(|sum| gain(sum) > 0) else { break };
            for &(cell, factor) in &best.terms {
                factors[cell] -= factor;
            }
            total -= best.total;
            rules.push(best.rules[0]);
        }
        rules.sort_unstable();
        let is_reversed = (0..factors.len()).all(|cell| factors[cell] <= 0 || !is_empty(cell));
        let sign = if is_reversed { -1 } else { 1 };
        let terms = factors.into_iter().map(|factor| sign * factor).enumerate().filter(|&(_, factor)| factor != 0);
        Self { terms: terms.collect(), total: sign * total, houses, rules, is_reversed }
    }
}
