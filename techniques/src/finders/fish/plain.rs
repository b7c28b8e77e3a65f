//! Fish without fins, in rows and columns.

use std::ops::RangeInclusive;

use whydoku_grid::{Cells, HouseId, Mask, Size};

use crate::analysis::locked_sets::View;
use crate::evidence::{Evidence, Fish};
use crate::search::Search;

pub fn find<S: Size>(search: &Search<'_, S>, sizes: RangeInclusive<usize>) {
    let board = search.board;
    let rows = board.geometry().rows().start;
    let columns = board.geometry().columns().start;
    let lines = |first: HouseId, which: Mask| which.iter().map(move |line| first + usize::from(line));
    let cells = |first: HouseId, which: Mask| {
        lines(first, which).fold(Cells::empty(), |all, line| all | board.house_cells(line))
    };
    let mut digits = search.changes().digits;
    // An X-Wing is found sooner than the templates are, and trials look for it.
    if *sizes.start() > 2 && search.context.has_shortcuts {
        digits &= search.unplaceable().digits();
    }
    for digit in digits.iter().filter(|&digit| !board.cells(digit).is_empty()) {
        for (first_base, first_cover) in [(rows, columns), (columns, rows)] {
            let view = View::new(0..board.side() as u8, |line| board.places(first_base + usize::from(line), digit));
            view.locked_sets(&sizes, &mut |base, cover| {
                let targets = board.cells(digit) & (cells(first_cover, cover) - cells(first_base, base));
                search.remove_digit(base.len(), digit, targets, || {
                    let named = |first, which| lines(first, which).map(|line| board.house(line)).collect();
                    Evidence::Fish(Fish {
                        digit,
                        base: named(first_base, base),
                        cover: named(first_cover, cover),
                        fins: Vec::new(),
                    })
                });
            });
        }
    }
}
