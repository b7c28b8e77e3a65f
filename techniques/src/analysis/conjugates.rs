//! The strong links of one digit within houses, for patterns that are too small to need a graph.

use whydoku_grid::{Board, CellId, Digit, HouseId, Size, SlotId};

use crate::evidence::{Reason, StrongLink};

/// A house with two places for a digit, in one direction.
#[derive(Clone, Copy)]
pub struct ConjugatePair {
    pub house: HouseId,
    pub from: CellId,
    pub to: CellId,
}

impl ConjugatePair {
    /// Every such house, in both directions.
    pub fn of<S: Size>(board: &Board<'_, S>, digit: Digit) -> Vec<Self> {
        let mut pairs: Vec<Self> = Vec::with_capacity(2 * board.houses().len());
        for house in board.houses().filter(|&house| board.places(house, digit).is_pair()) {
            let places = board.places(house, digit);
            let [a, b] = [places, places.rest()].map(|places| board.member(house, places.first()));
            pairs.extend([Self { house, from: a, to: b }, Self { house, from: b, to: a }]);
        }
        pairs
    }

    pub fn link<S: Size>(self, board: &Board<'_, S>, digit: Digit) -> StrongLink {
        let [off, on] = [self.from, self.to].map(|cell| board.candidate((cell, digit)).into());
        StrongLink { off, on, reason: Reason::Slot(board.slot(SlotId::house(self.house, digit))) }
    }
}
