//! What the chain rules find, and how findings are ranked.

use whydoku_grid::Mask;

use super::bits::Bits;
use super::net::{Id, Literal, Net, SlotId};
use crate::Tenths;

/// In the order that breaks ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Double,
    OneDigit,
    Cells,
    Mixed,
    Cell,
    House,
    Contradiction,
}

/// The least is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub rating: Tenths,
    pub loses_by_rounding: bool,
    /// The number of nodes, with those of nested chains.
    pub complexity: u32,
    pub kind: Kind,
    /// Its place in the list of findings.
    pub listed: u64,
}

impl Rank {
    pub fn new(base: Tenths, complexity: u32, kind: Kind, listed: u64) -> Self {
        Self { rating: base + length_bonus(complexity), loses_by_rounding: true, complexity, kind, listed }
    }
}

/// One tenth for each of 4, 6, 8, 12, 16, 24, … that the complexity, less two, exceeds.
fn length_bonus(complexity: u32) -> Tenths {
    match complexity.saturating_sub(3) {
        0..4 => 0,
        length => (2 * length.ilog2() - 3 + (length >> (length.ilog2() - 1) & 1)) as Tenths,
    }
}

/// A finding inside a chain's working copy.
pub struct Nested {
    /// In the order that they are queued.
    pub targets: Vec<Id>,
    /// The slots whose lost candidates it depends on.
    pub slots: Vec<SlotId>,
    pub complexity: u32,
    /// The same for two findings that have the same nodes.
    pub identity: u64,
}

/// Takes a helper's findings, best first, and keeps those that depend on the assumption and add something.
pub struct Harvest<'a, const W: usize> {
    pub net: &'a Net<'a, W>,
    /// The masks when the assumption was made, and now.
    pub start: &'a [Mask],
    pub masks: &'a [Mask],
    taken: Bits<W>,
    unusable: Vec<Bits<W>>,
    pub found: Vec<Nested>,
}

impl<'a, const W: usize> Harvest<'a, W> {
    pub fn new(net: &'a Net<'a, W>, start: &'a [Mask], masks: &'a [Mask]) -> Self {
        Self { net, start, masks, taken: Bits::EMPTY, unusable: Vec::new(), found: Vec::new() }
    }

    /// A conclusion that a candidate is true contributes only its cell's other candidates.
    pub fn targets_of(&self, conclusion: Literal) -> Vec<Id> {
        let cell = self.net.cell_of(conclusion.id());
        match conclusion.is_on() {
            true => self.net.members(cell, self.masks[usize::from(cell)]).filter(|&id| id != conclusion.id()).collect(),
            false => vec![conclusion.id()],
        }
    }

    /// `evidence` gives the slots and the identity.
    pub fn offer(&mut self, mut targets: Vec<Id>, complexity: u32, evidence: impl FnOnce() -> (Vec<SlotId>, u64)) {
        let set: Bits<W> = targets.iter().copied().collect();
        // Quirk: an unusable finding hides a usable one that has the same targets.
        if (set - self.taken).is_empty() || self.unusable.contains(&set) {
            return;
        }
        let (mut slots, identity) = evidence();
        slots.retain(|&slot| self.start[usize::from(slot)] != self.masks[usize::from(slot)]);
        if slots.is_empty() {
            return self.unusable.push(set);
        }
        self.taken |= set;
        in_hash_order(self.net, &mut targets);
        self.found.push(Nested { targets, slots, complexity, identity });
    }
}

/// Quirk: a finding's cells come in the order of a Java hash table.
pub fn in_hash_order<const W: usize>(net: &Net<'_, W>, targets: &mut [Id]) {
    let cells = targets.chunk_by(|&a, &b| net.cell_of(a) == net.cell_of(b)).count();
    targets.sort_by_key(|&id| net.cell_of(id) % if cells > 12 { 32 } else { 16 });
}

pub fn identify(identity: u64, literal: Literal) -> u64 {
    (identity.rotate_left(5) ^ (literal.index() as u64 + 1)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_length_bonus_steps_up_after_each_band() {
        for (bonus, last) in (0..).zip([6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386, 514, 770, 1026, 1538])
        {
            assert_eq!([last, last + 1].map(super::length_bonus), [bonus, bonus + 1]);
        }
    }
}
