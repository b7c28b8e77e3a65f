//! Sets of techniques, and the names that choose them.

use std::sync::LazyLock;

use whydoku_grid::{Geometry, RuleKind};

use crate::catalogue::table::{TECHNIQUES, Technique};

const WORDS: usize = TECHNIQUES.len().div_ceil(64);

/// A set of techniques, with one bit for each row of the catalogue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection([u64; WORDS]);

impl Selection {
    pub const PRESETS: [&str; 2] = ["all", "classic"];

    pub fn all() -> Self {
        Technique::ladder().collect()
    }

    /// What an id, a family or a preset selects.
    pub fn named(name: &str) -> Option<Self> {
        let selection = Self::all().filter(|technique| match name {
            "all" => true,
            "classic" => technique.is_classic(),
            _ => technique.id() == name || technique.family() == name,
        });
        if selection.is_empty() { None } else { Some(selection) }
    }

    pub fn contains(self, technique: Technique) -> bool {
        let rung = technique.rung();
        self.0[rung / 64] >> (rung % 64) & 1 == 1
    }

    pub fn insert(&mut self, technique: Technique) {
        let rung = technique.rung();
        self.0[rung / 64] |= 1 << (rung % 64);
    }

    pub fn with(mut self, technique: Technique) -> Self {
        self.insert(technique);
        self
    }

    pub fn is_empty(self) -> bool {
        self.0 == [0; WORDS]
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn union(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    pub fn filter(self, mut keep: impl FnMut(Technique) -> bool) -> Self {
        self.iter().filter(|&technique| keep(technique)).collect()
    }

    /// Less those that need cages or other rules that the grid does not have.
    pub fn for_grid(self, geometry: &Geometry) -> Self {
        static PLAIN: LazyLock<Selection> = LazyLock::new(|| Selection::all().for_rules(false, |_| false));
        if geometry.has_rules() {
            return self.for_rules(!geometry.cages().is_empty(), |kind| geometry.rules().has(kind));
        }
        Self(std::array::from_fn(|word| self.0[word] & PLAIN.0[word]))
    }

    /// The same for a grid that has cages or not, and the kinds of rule that pass the test.
    pub fn for_rules(self, has_cages: bool, has: impl Fn(RuleKind) -> bool) -> Self {
        self.filter(|technique| match technique.rule_kinds() {
            [] => has_cages || !technique.needs_cages(),
            kinds => kinds.iter().any(|&kind| has(kind)),
        })
    }

    /// Those that are no harder than `hardest`.
    pub fn up_to(self, hardest: Technique) -> Self {
        self.filter(|technique| technique <= hardest)
    }

    /// Those that pass the test, and the rest.
    pub fn partition(self, test: impl FnMut(Technique) -> bool) -> (Self, Self) {
        let passing = self.filter(test);
        let rest = Self(std::array::from_fn(|word| self.0[word] & !passing.0[word]));
        (passing, rest)
    }

    /// In ladder order.
    pub fn iter(mut self) -> impl Iterator<Item = Technique> {
        std::iter::from_fn(move || self.take_easiest())
    }

    fn take_easiest(&mut self) -> Option<Technique> {
        let word = self.0.iter().position(|&bits| bits != 0)?;
        let bit = self.0[word].trailing_zeros() as usize;
        self.0[word] &= !(1 << bit);
        Some(TECHNIQUES[64 * word + bit])
    }
}

impl FromIterator<Technique> for Selection {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        let mut selection = Self::default();
        for technique in techniques {
            selection.insert(technique);
        }
        selection
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_has_a_bit_of_its_own() {
        let everything: Selection = TECHNIQUES.iter().copied().collect();
        assert_eq!(everything.iter().collect::<Vec<_>>(), TECHNIQUES);
        for &technique in TECHNIQUES {
            let (alone, rest) = everything.partition(|other| other == technique);
            assert_eq!(alone.iter().collect::<Vec<_>>(), [technique]);
            assert!(!rest.contains(technique));
            assert_eq!(rest.union(alone), everything);
            assert_eq!(everything.up_to(technique).len(), technique.rung() + 1);
        }
    }
}
