//! XY-Wing and XYZ-Wing.

use whydoku_grid::{Board, Cells, Mask, Size};

use crate::Step;

/// The pivot has `size` candidates.
pub fn find<S: Size>(board: &Board<'_, S>, size: usize) -> Option<Step> {
    let (name, rating) = if size == 2 { ("XY-Wing", 42) } else { ("XYZ-Wing", 44) };
    let pairs: Cells<S> = board.cells_with_count(2);
    board.cells_with_count(size).iter().find_map(|pivot| {
        let (own, pincers) = (board.digits(pivot), board.peers(pivot) & pairs);
        let [once, twice] = board.having_one_and_two(own);
        let fitting = pincers & if size == 2 { once - twice } else { twice };
        fitting.iter().find_map(|first| {
            // The other pincer has the first's digit that the pivot lacks, if there is one.
            let shared = Some(board.digits(first) - own).filter(|digits| !digits.is_empty());
            (shared.map_or(fitting, |digit| fitting & board.cells(digit.first())).without(first)).iter().find_map(
                |second| {
                    let (a, b) = (board.digits(first), board.digits(second));
                    let in_all: Mask = own & a & b;
                    ((own | a | b).len() == 3 && in_all.len() == size - 2 && (a & b).is_single()).then_some(())?;
                    let holders = if size == 2 { Cells::empty() } else { Cells::of(pivot) }.with(first).with(second);
                    Step::removing(
                        name,
                        rating,
                        board.seeing((a & b).first(), holders).iter().map(|cell| (cell, a & b)),
                    )
                },
            )
        })
    })
}
