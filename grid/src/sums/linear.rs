//! A sum that holds throughout a puzzle, and how it is known.

use crate::geometry::Geometry;
use crate::names::{CellId, HouseId};
use crate::rules::{Primitive, RuleNumber, RulePart};

/// Tells the sums of one puzzle apart, whatever is filled in and whichever way round they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SumId {
    /// A cage, an arrow or a diagonal states it.
    Stated(RuleNumber),
    /// Two parts of a rule have the same sum.
    Parts { rule: RuleNumber, parts: [usize; 2] },
    /// An area less its own cages, and less those of its straddlers whose bits are set in `outies`.
    Balance { area: usize, outies: u128 },
    /// A set of houses less some arrows or diagonals, and perhaps cages.
    Mixed { houses: usize },
}

/// Cells, each with a factor, and their total.
#[derive(Clone, Debug, PartialEq)]
pub struct Linear {
    pub id: SumId,
    pub terms: Vec<(CellId, i32)>,
    pub total: i32,
    /// The houses that are added up. A stated sum has none.
    pub houses: Vec<HouseId>,
    /// The rules that are taken off those houses, in order.
    pub rules: Vec<RuleNumber>,
    /// Whether the houses are taken off the rules instead, so that more is added than subtracted.
    pub is_reversed: bool,
}

/// What a house adds up to: 45 in a 9x9.
pub fn house_total(side: usize) -> i32 {
    (side * (side + 1) / 2) as i32
}

impl Linear {
    /// What a part of a rule states, if it is a sum.
    pub fn stated(part: &RulePart) -> Option<Self> {
        let Primitive::Sum { cells, factors, total, parts } = &part.primitive else { return None };
        let terms = cells.iter().copied().zip(factors.iter().copied()).collect();
        let id = parts.map_or(SumId::Stated(part.rule), |parts| SumId::Parts { rule: part.rule, parts });
        Some(Self { id, terms, total: *total, houses: Vec::new(), rules: Vec::new(), is_reversed: false })
    }

    /// The rule of 45: some houses that share no cell, less some stated sums.
    pub(super) fn derived(id: SumId, geometry: &Geometry, houses: &[HouseId], taken: &[&Self]) -> Self {
        let mut factors: Vec<i32> = vec![0; geometry.cell_count()];
        for &cell in houses.iter().flat_map(|&house| geometry.members(house)) {
            factors[cell] = 1;
        }
        let mut total = houses.len() as i32 * house_total(geometry.side());
        let mut rules: Vec<RuleNumber> = Vec::with_capacity(taken.len());
        for sum in taken {
            for &(cell, factor) in &sum.terms {
                factors[cell] -= factor;
            }
            total -= sum.total;
            rules.extend(sum.stating_rule());
        }
        rules.sort_unstable();
        let mut terms: Vec<(CellId, i32)> = Vec::with_capacity(factors.iter().filter(|&&factor| factor != 0).count());
        terms.extend(factors.into_iter().enumerate().filter(|&(_, factor)| factor != 0));
        Self { id, terms, total, houses: houses.to_vec(), rules, is_reversed: false }
    }

    pub fn reverse(&mut self) {
        for (_, factor) in &mut self.terms {
            *factor = -*factor;
        }
        self.total = -self.total;
        self.is_reversed = !self.is_reversed;
    }

    pub fn stating_rule(&self) -> Option<RuleNumber> {
        if let SumId::Stated(rule) = self.id { Some(rule) } else { None }
    }

    pub fn cells(&self) -> impl Iterator<Item = CellId> {
        self.terms.iter().map(|&(cell, _)| cell)
    }
}
