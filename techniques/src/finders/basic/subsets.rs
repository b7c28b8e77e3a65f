//! Naked and hidden subsets within one house.

use std::ops::RangeInclusive;

use whydoku_grid::{CandidateSet, Cells, Crossing, HouseId, Mask, Size};

use crate::analysis::locked_sets::{LARGE, View, subsets};
use crate::catalogue::table::Technique;
use crate::evidence::{Evidence, HiddenSet, NakedSet};
use crate::search::Search;

/// By size, from 1.
const NAKED: [Technique; 4] =
    [Technique::NakedSingle, Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad];
const HIDDEN: [Technique; 4] =
    [Technique::HiddenSingle, Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad];

pub fn naked<S: Size>(search: &Search<'_, S>, sizes: RangeInclusive<usize>) {
    let board = search.board;
    let size = *sizes.start();
    let small = if sizes == LARGE { board.unsolved() } else { board.cells_with_counts(2..=size) };
    let has_enough = |&house: &HouseId| (small & board.house_cells(house)).len() >= size;
    for house in houses_to_try(search, size, HIDDEN).filter(has_enough) {
        let view = View::new(0..board.side() as u8, |place| board.digits(board.member(house, place)));
        view.locked_sets(&sizes, &mut |places, digits| {
            offer_naked(search, &[house], board.members(house, places), digits)
        });
    }
}

pub fn hidden<S: Size>(search: &Search<'_, S>, sizes: RangeInclusive<usize>) {
    let board = search.board;
    for house in houses_to_try(search, *sizes.start(), NAKED) {
        let view = View::new(board.missing(house).iter(), |digit| board.places(house, digit));
        view.locked_sets(&sizes, &mut |digits, places| {
            let cells = board.members(house, places);
            let mut targets = CandidateSet::empty();
            for cell in cells.iter() {
                targets.add_in_cell(cell, board.digits(cell) - digits);
            }
            search.remove(digits.len(), &targets, || {
                let house = board.house(house);
                let cells = board.cell_list(cells);
                let digits = digits.to_vec();
                Evidence::HiddenSet(HiddenSet { house, cells, digits })
            });
        });
    }
}

/// A naked set that lies in two houses, and removes something from each.
pub fn locked<S: Size>(search: &Search<'_, S>, size: usize) {
    let board = search.board;
    let small: Cells<S> = board.cells_with_counts(2..=size);
    let has_enough = |crossing: &&Crossing<S>| {
        let cells = small & crossing.cells;
        cells.len() > size || (cells.len() == size && board.digits_of(cells).len() == size)
    };
    for crossing in board.crossings().iter().filter(has_enough).filter(|crossing| crossing.house < crossing.other) {
        let houses = [crossing.house, crossing.other];
        let digits_at = |place: u8| board.digits(board.member(crossing.house, place));
        let places =
            crossing.places.iter().filter(|&place| small.contains(board.member(crossing.house, place))).collect();
        subsets(places, size, &digits_at, &|digits| digits.len() > size, &mut |places, digits| {
            let cells = board.members(crossing.house, places);
            let loses = |house: HouseId| board.digits_of(board.house_cells(house) - crossing.cells).meets(digits);
            if places.len() == size && digits.len() == size && houses.into_iter().all(loses) {
                offer_naked(search, &houses, cells, digits);
            }
        });
    }
}

/// Beside a naked set, the other empty cells of its house are a hidden set that removes the same, and the other way
/// round. So a house needs more of them than the `complements` that are known to have no step.
fn houses_to_try<S: Size>(
    search: &Search<'_, S>,
    size: usize,
    complements: [Technique; 4],
) -> impl Iterator<Item = HouseId> {
    let board = search.board;
    let changed = search.changes().cells;
    let too_few = size + complements.iter().take_while(|&&technique| search.has_failed(technique)).count();
    board.houses().filter(move |&house| board.missing(house).len() > too_few && board.house_cells(house).meets(changed))
}

fn offer_naked<S: Size>(search: &Search<'_, S>, houses: &[HouseId], cells: Cells<S>, digits: Mask) {
    let board = search.board;
    let mut targets = CandidateSet::empty();
    for &house in houses {
        for digit in digits.iter() {
            targets.add(digit, board.cells_in(house, digit) - cells);
        }
    }
    search.remove(digits.len(), &targets, || {
        let houses = houses.iter().map(|&house| board.house(house)).collect();
        Evidence::NakedSet(NakedSet { houses, cells: board.cell_list(cells), digits: digits.to_vec() })
    });
}
