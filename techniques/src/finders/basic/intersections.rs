//! A digit whose places in one house all lie in another.

use whydoku_grid::{Digit, Mask, Size};

use crate::evidence::{Evidence, Intersection};
use crate::search::Search;

/// From a box, or any other house that is not a line.
pub fn pointing<S: Size>(search: &Search<'_, S>) {
    find(search, false);
}

/// From a row or column.
pub fn claiming<S: Size>(search: &Search<'_, S>) {
    find(search, true);
}

fn find<S: Size>(search: &Search<'_, S>, from_line: bool) {
    let board = search.board;
    // Crossings are listed by house, and the lines come first.
    let lines_end = board.geometry().columns().end;
    let (of_lines, of_others) =
        board.crossings().split_at(board.crossings().partition_point(|it| it.house < lines_end));
    for crossing in if from_line { of_lines } else { of_others } {
        let is_locked = |digit: Digit| {
            let places = board.places(crossing.house, digit);
            let has_target = !board.places(crossing.other, digit).within(crossing.other_places);
            places.within(crossing.places) & places.has_several() & has_target
        };
        for digit in Mask::where_true(1..board.side() as Digit + 1, is_locked).iter() {
            search.remove_digit(0, digit, board.cells_in(crossing.other, digit) - crossing.cells, || {
                Evidence::Intersection(Intersection {
                    digit,
                    base: board.house(crossing.house),
                    cover: board.house(crossing.other),
                    cells: board.cell_list(board.cells_in(crossing.house, digit)),
                })
            });
        }
    }
}
