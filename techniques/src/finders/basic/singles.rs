//! Slots with one option left.

use whydoku_grid::{HouseId, Size, SlotId};

use crate::evidence::{Evidence, Single};
use crate::search::Search;

pub fn full_house<S: Size>(search: &Search<'_, S>) {
    let board = search.board;
    for house in board.houses().filter(|&house| board.missing(house).is_single()) {
        offer_in_house(search, house);
    }
}

/// The eye takes in a box more easily than a line.
const LINE_EFFORT: usize = 3;

pub fn hidden<S: Size>(search: &Search<'_, S>) {
    let board = search.board;
    let regions = board.geometry().region_houses();
    // Nothing comes before the next box for the digit that has just been placed.
    if let Some((_, digit)) = search.focus.filter(|_| search.wants_one())
        && let Some(region) = regions.clone().find(|&region| board.places(region, digit).is_single())
    {
        return offer(search, SlotId::house(region, digit), 0);
    }
    let has_single = |house: HouseId| !board.digits_with_places(house, 1).is_empty();
    // Then no single elsewhere can be the simplest.
    let is_in_region = search.wants_one() && regions.clone().any(has_single);
    for house in if is_in_region { regions } else { board.houses() } {
        offer_in_house(search, house);
    }
}

pub fn naked<S: Size>(search: &Search<'_, S>) {
    for cell in search.board.cells_with_count(1).iter() {
        offer(search, SlotId::cell(cell), 0);
    }
}

fn offer_in_house<S: Size>(search: &Search<'_, S>, house: HouseId) {
    let board = search.board;
    for digit in (board.digits_with_places(house, 1) & board.missing(house)).iter() {
        let effort = if board.geometry().region_houses().contains(&house) { 0 } else { LINE_EFFORT };
        offer(search, SlotId::house(house, digit), effort);
    }
}

/// A person stays with the digit that they have just placed, or else with the same area.
fn offer<S: Size>(search: &Search<'_, S>, slot: SlotId, effort: usize) {
    let board = search.board;
    for (cell, digit) in board.options(slot) {
        let distance = match search.focus {
            Some((_, last_digit)) if last_digit == digit => 0,
            Some((last_cell, _)) if board.peers(last_cell).contains(cell) => 1,
            _ => 2,
        };
        search.place(effort + distance, (cell, digit), || Evidence::Single(Single { slot: board.slot(slot) }));
    }
}
