//! The bivalue universal grave.

use whydoku_grid::{Board, CellId, Cells, Mask, Row, Size};

use crate::scan::{Scan, stop_at, subsets};
use crate::{Step, Tenths};

const NAME: &str = "Bivalue Universal Grave";

pub fn find<S: Size>(scan: &Scan<'_>, board: &Board<'_, S>) -> Option<Step> {
    let extras = extras(board)?;
    let cells: Cells<S> = board.unsolved().iter().filter(|&cell| !extras[cell].is_empty()).collect();
    let all = cells.iter().fold(Mask::EMPTY, |all, cell| all | extras[cell]);
    let plain = |cell: CellId| board.digits(cell) - extras[cell];
    let first = cells.first()?;
    if cells.len() == 1 {
        return Step::removing(NAME, 56, [(first, plain(first))]);
    }
    let one_digit = || Step::removing(NAME, 57, board.seeing(all.first(), cells).iter().map(|cell| (cell, all)));
    let confined = || {
        let shared = cells.iter().fold(board.all_digits(), |shared, cell| shared & plain(cell));
        (cells.len() == 2 && shared.is_single() && scan.houses_holding(cells.iter()).next().is_some()).then_some(())?;
        Step::removing(NAME, 57, cells.iter().map(|cell| (cell, plain(cell) - shared)))
    };
    match all.is_single() {
        true => one_digit().or_else(confined),
        false => confined().or_else(|| with_subset(scan, board, cells, all)),
    }
}

/// Each cell's candidates that keep the grid from being a grave, if the scan can tell.
fn extras<S: Size>(board: &Board<'_, S>) -> Option<S::PerCell<Mask>> {
    let crowded: Cells<S> = board.unsolved().iter().filter(|&cell| board.digits(cell).rest().has_several()).collect();
    let mut extras: S::PerCell<Mask> = Row::filled(Mask::EMPTY);
    let slots = board.houses().flat_map(|house| board.missing(house).iter().map(move |digit| (house, digit)));
    for (house, digit) in slots.clone().filter(|&(house, digit)| !board.places(house, digit).is_pair()) {
        // Quirk: a place that has several such cells teaches nothing, so some graves are missed.
        let suspects = board.cells_in(house, digit) & crowded;
        let first = suspects.first()?;
        if suspects == Cells::of(first) {
            extras[first] |= Mask::of(digit);
        }
    }
    let is_grave = board.unsolved().iter().all(|cell| (board.digits(cell) - extras[cell]).is_pair())
        && slots.into_iter().all(|(house, digit)| {
            matches!(board.cells_in(house, digit).iter().filter(|&cell| !extras[cell].contains(digit)).count(), 0 | 2)
        });
    is_grave.then_some(extras)
}

fn with_subset<S: Size>(scan: &Scan<'_>, board: &Board<'_, S>, cells: Cells<S>, extras: Mask) -> Option<Step> {
    scan.houses_holding(cells.iter()).find_map(|house| {
        let digits_at = |place: u8| board.digits(board.member(house, place));
        let is_other = |&place: &u8| !cells.contains(board.member(house, place)) && digits_at(place).has_several();
        let others: Mask = (0..board.side() as u8).filter(is_other).collect();
        (2..=6).find_map(|size: usize| {
            let step = subsets(others, (size - 1, size), &digits_at, &mut |places, digits| {
                let rest =
                    (others - places).iter().map(|place| (board.member(house, place), digits_at(place) & digits));
                let is_locked = digits.len() == size && extras.within(digits);
                stop_at(is_locked.then(|| Step::removing(NAME, 56 + size as Tenths, rest)).flatten())
            });
            step.break_value()
        })
    })
}
