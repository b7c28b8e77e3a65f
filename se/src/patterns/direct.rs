//! The rules that place a digit. The "direct" ones do not make the eliminations that they rest on.

use whydoku_grid::{Board, HouseId, Mask, Size};

use super::basic::{self, Pattern};
use crate::Step;
use crate::scan::{Recent, Scan, stop_at};

pub fn hidden_single<S: Size>(scan: &Scan<'_>, board: &Board<'_, S>) -> Option<Step> {
    let in_house = |house: HouseId, rating: u8| {
        let digit = board.missing(house).iter().find(|&digit| board.places(house, digit).is_single())?;
        Some(Step::placing("Hidden Single", rating, board.member(house, board.places(house, digit).first()), digit))
    };
    let mut last_cells = scan.houses.iter().filter(|&&house| board.missing(house).is_single());
    last_cells
        .find_map(|&house| in_house(house, 10))
        .or_else(|| scan.houses.iter().find_map(|&house| in_house(house, if scan.is_line(house) { 15 } else { 12 })))
}

pub fn naked_single<S: Size>(board: &Board<'_, S>) -> Option<Step> {
    let cell = board.unsolved().iter().find(|&cell| board.digits(cell).is_single())?;
    Some(Step::placing("Naked Single", 23, cell, board.digits(cell).first()))
}

pub fn locking<S: Size>(scan: &Scan<'_>, view @ Recent { board, .. }: &Recent<'_, S>) -> Option<Step> {
    let step = basic::lockings(scan, view, &mut |pattern| {
        let Pattern::Locking { overlap, digit } = pattern else { return stop_at(None) };
        let (name, rating) =
            if scan.is_line(overlap.source) { ("Direct Claiming", 19) } else { ("Direct Pointing", 17) };
        let mut neighbours = (scan.overlaps.iter().flatten()).filter(|it| {
            it.target == overlap.target && it.source != overlap.source && scan.are_alike(it.source, overlap.source)
        });
        stop_at(neighbours.find_map(|other| {
            let places = board.places(other.source, digit);
            let outside = places - other.in_source;
            (places.has_several() && outside.is_single())
                .then(|| Step::placing(name, rating, board.member(other.source, outside.first()), digit))
        }))
    });
    step.break_value()
}

pub fn hidden_set<S: Size>(scan: &Scan<'_>, view @ Recent { board, .. }: &Recent<'_, S>, size: usize) -> Option<Step> {
    let (name, rating) = if size == 2 { ("Direct Hidden Pair", 20) } else { ("Direct Hidden Triplet", 25) };
    let step = basic::hidden(scan, view, (size, size), &mut |pattern| {
        let Pattern::Hidden { house, places, digits } = pattern else { return stop_at(None) };
        stop_at((board.missing(house) - digits).iter().find_map(|digit| {
            let outside: Mask = board.places(house, digit) - places;
            (board.places(house, digit).has_several() && outside.is_single())
                .then(|| Step::placing(name, rating, board.member(house, outside.first()), digit))
        }))
    });
    step.break_value()
}
