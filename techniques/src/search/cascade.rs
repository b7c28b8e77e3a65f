//! Follows the singles that a change sets off, nearest first.
//!
//! The board reports each slot that falls to one option or none, and those slots form a queue. Every new slot is
//! checked for being empty before the next single is placed, so a contradiction is met as early as it can be. The cost
//! is in proportion to the singles placed, as the grid is never scanned.

use whydoku_grid::{Board, CellId, Digit, Size, SlotId};

use crate::evidence::Deduction;

/// Reusable buffers. A cascade reports to itself through [`Self::place`] and [`Self::eliminate`].
#[derive(Default)]
pub(crate) struct Cascade {
    /// Unfilled slots that are down to one option or none, in the order that this happened.
    tight: Queue,
    /// How many of them have had their last option placed.
    followed: usize,
    /// How many of them have been checked for being empty.
    checked: usize,
    /// The placements since the last reset, each with the slot that forced it.
    pub forced: Vec<((CellId, Digit), SlotId)>,
    /// If set, only this digit's places are followed.
    pub only: Option<Digit>,
    /// If set, naked singles are not followed.
    pub houses_only: bool,
}

#[derive(Default)]
struct Queue {
    /// Those past the length mean nothing.
    room: Vec<SlotId>,
    length: usize,
}

impl Queue {
    /// It writes the slot either way, and so needs no branch.
    #[inline(always)]
    fn push_if(&mut self, slot: SlotId, is_wanted: bool) {
        if self.length == self.room.len() {
            self.grow();
        }
        self.room[self.length] = slot;
        self.length += usize::from(is_wanted);
    }

    #[cold]
    fn grow(&mut self) {
        self.room.resize(2 * self.length + 128, SlotId::Cell(0));
    }

    #[inline]
    fn slots(&self) -> &[SlotId] {
        &self.room[..self.length]
    }
}

impl Cascade {
    pub fn reset(&mut self) {
        self.tight.length = 0;
        self.forced.clear();
        self.followed = 0;
        self.checked = 0;
    }

    /// Takes note of the slots that are tight already.
    pub fn survey<S: Size>(&mut self, board: &Board<'_, S>) {
        for slot in board.open_slots() {
            self.tight.push_if(slot, !board.option_mask(slot).has_several());
        }
    }

    #[inline]
    pub fn place<S: Size>(&mut self, board: &mut Board<'_, S>, (cell, digit): (CellId, Digit)) {
        board.place_watching(cell, digit, |slot, is_tight| self.tight.push_if(slot, is_tight));
    }

    #[inline]
    pub fn eliminate<S: Size>(&mut self, board: &mut Board<'_, S>, (cell, digit): (CellId, Digit)) {
        board.eliminate_watching(cell, digit, |slot, is_tight| self.tight.push_if(slot, is_tight));
    }

    pub fn take<S: Size>(&mut self, board: &mut Board<'_, S>, step: &Deduction) {
        let geometry = board.geometry();
        for &candidate in &step.eliminate {
            self.eliminate(board, geometry.candidate_id(candidate));
        }
        if let Some(placed) = step.place {
            self.place(board, geometry.candidate_id(placed));
        }
    }

    /// A slot that has lost its last option since this was last asked.
    #[inline]
    pub fn emptied<S: Size>(&mut self, board: &Board<'_, S>) -> Option<SlotId> {
        let unchecked = &self.tight.slots()[self.checked..];
        self.checked = self.tight.length;
        let is_empty = |slot: SlotId| board.option_mask(slot).is_empty() && !board.is_filled(slot);
        unchecked.iter().copied().find(|&slot| is_empty(slot) && self.follows(slot))
    }

    /// Places singles until there are none, or fails with a slot that has no option.
    pub fn run<S: Size>(&mut self, board: &mut Board<'_, S>) -> Result<(), SlotId> {
        self.run_within(board, usize::MAX)
    }

    /// The same, but it stops once this many singles have been placed since the last reset.
    pub fn run_within<S: Size>(&mut self, board: &mut Board<'_, S>, most: usize) -> Result<(), SlotId> {
        loop {
            if let Some(empty) = self.emptied(board) {
                return Err(empty);
            }
            if self.forced.len() >= most {
                return Ok(());
            }
            let Some(&slot) = self.tight.slots().get(self.followed) else { return Ok(()) };
            self.followed += 1;
            let option = board.options(slot).next();
            if let Some(option) = option
                && self.follows(slot)
            {
                self.forced.push((option, slot));
                self.place(board, option);
            }
        }
    }

    /// The cost of the latest run, in the budget's units.
    pub fn work<S: Size>(&self, board: &Board<'_, S>) -> u64 {
        ((self.forced.len() + 2) * board.side()) as u64
    }

    #[inline]
    fn follows(&self, slot: SlotId) -> bool {
        match slot {
            SlotId::Cell(_) => self.only.is_none() && !self.houses_only,
            SlotId::House(_, digit) => self.only.is_none_or(|only| only == digit),
        }
    }
}
