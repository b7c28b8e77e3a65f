//! Cells spread over several houses, whose candidates allow exactly as many digits as there are cells.

use whydoku_grid::{Board, CandidateSet, CellId, Cells, Digit, HouseId, Mask, Size};

use super::locked::subsets;
use crate::evidence::{Evidence, LockedCells, Sector};
use crate::search::Search;

/// Houses, each with the digits that the cells can use there once.
pub type Sectors = Vec<(Vec<HouseId>, Mask)>;

pub fn offer<S: Size>(search: &Search<'_, S>, cells: Cells<S>, sectors: &Sectors) {
    let (board, mut targets) = (search.board, CandidateSet::empty());
    for (houses, digits) in sectors {
        for &house in houses {
            digits.iter().for_each(|digit| targets.add(digit, board.cells_in(house, digit) - cells));
        }
    }
    search.remove(cells.len(), &targets, || {
        let sector = |(houses, digits): &(Vec<HouseId>, Mask)| Sector {
            houses: houses.iter().map(|&house| board.house(house)).collect(),
            digits: digits.to_vec(),
        };
        let sectors = sectors.iter().filter(|(_, digits)| !digits.is_empty()).map(sector).collect();
        Evidence::LockedCells(LockedCells { cells: board.cell_list(cells), sectors })
    });
}

/// Reports the cells if the fewest of these houses that cover each digit add up to their number.
fn offer_if_locked<S: Size>(search: &Search<'_, S>, cells: Cells<S>, houses: &[HouseId]) {
    let board = search.board;
    let mut sectors: Sectors = houses.iter().map(|&house| (vec![house], Mask::EMPTY)).collect();
    let mut room = cells.len();
    for digit in board.digits_of(cells).iter() {
        let Some(chosen) = smallest_cover(board, cells & board.cells(digit), houses, room) else { return };
        room -= chosen.len();
        chosen.iter().for_each(|index| sectors[usize::from(index)].1 |= Mask::of(digit));
    }
    if room == 0 {
        offer(search, cells, &sectors);
    }
}

/// The fewest of `houses`, by index, that hold all the cells, if `most` of them suffice.
pub fn smallest_cover<S: Size>(board: &Board<'_, S>, cells: Cells<S>, houses: &[HouseId], most: usize) -> Option<Mask> {
    let Some(cell) = cells.first() else { return Some(Mask::EMPTY) };
    let mut best: Option<Mask> = None;
    for (index, &house) in (0..).zip(houses).filter(|&(_, &house)| board.house_cells(house).contains(cell)) {
        let Some(most) = best.map_or(most, |best| best.len() - 1).checked_sub(1) else { break };
        best = smallest_cover(board, cells - board.house_cells(house), houses, most)
            .map(|rest| rest | Mask::of(index))
            .or(best);
    }
    best
}

/// Four filled cells at the corners of a rectangle, in four boxes. The loop is the rest of their rows and columns
/// within those boxes.
pub fn sk_loop<S: Size>(search: &Search<'_, S>) {
    let (board, geometry) = (search.board, search.board.geometry());
    let filled: Vec<CellId> = (0..geometry.cell_count()).filter(|&cell| board.value(cell) != 0).collect();
    for (&first, &last) in filled.iter().flat_map(|first| filled.iter().map(move |last| (first, last))) {
        let ([top, left], [bottom, right]) = (geometry.lines_of(first), geometry.lines_of(last));
        let corners = [first, geometry.meeting(top, right), last, geometry.meeting(bottom, left)];
        if top >= bottom || left >= right || corners.iter().any(|&corner| board.value(corner) == 0) || !search.spend(20)
        {
            continue;
        }
        let [Some(a), Some(b), Some(c), Some(d)] = corners.map(|corner| geometry.region_of(corner)) else { continue };
        let union =
            |houses: [HouseId; 4]| houses.into_iter().fold(Cells::empty(), |all, house| all | board.house_cells(house));
        let cells = union([a, b, c, d]) & union([top, right, bottom, left]) & board.unsolved();
        if union([a, b, c, d]).len() == 4 * board.side() && (12..=16).contains(&cells.len()) {
            offer_if_locked(search, cells, &[a, top, b, right, c, bottom, d, left]);
        }
    }
}

/// The empty cells where three to five rows cross three to five columns.
pub fn msls<S: Size>(search: &Search<'_, S>) {
    let board = search.board;
    // Past 9x9 the sets of lines number in the millions, and the technique is not known there.
    if board.side() > 9 {
        return;
    }
    let all_lines = Mask(Mask::digits(board.side()).0 >> 1);
    let empty_in =
        |row: u8| all_lines.iter().filter(|&column| board.value(board.member(row.into(), column)) == 0).collect();
    let empty: Vec<Mask> = all_lines.iter().map(empty_in).collect();
    let mut line_sets: Vec<Mask> = Vec::new();
    subsets(all_lines, 5, &Mask::of, &|_| false, &mut |lines, _| line_sets.extend((lines.len() >= 3).then_some(lines)));
    for &rows in line_sets.iter().take_while(|_| search.spend(4 * line_sets.len() as u64)) {
        for &columns in &line_sets {
            let size = rows.len() * columns.len();
            let count = || rows.iter().map(|row| (empty[usize::from(row)] & columns).len()).sum::<usize>();
            // Known sets have at most a few filled cells among their crossings.
            if (12..=20).contains(&size) && count() + 2 >= size {
                examine_crossings(search, rows, columns, count());
            }
        }
    }
}

fn examine_crossings<S: Size>(search: &Search<'_, S>, rows: Mask, columns: Mask, count: usize) {
    let (board, geometry) = (search.board, search.board.geometry());
    // A digit's candidates that do not see each other need a house each, which rules nearly every set out.
    let lines = || {
        rows.iter()
            .map(HouseId::from)
            .chain(columns.iter().map(|column| geometry.columns().start + usize::from(column)))
    };
    let cells: Cells<S> =
        rows.iter().flat_map(|row| columns.iter().map(move |column| board.member(row.into(), column))).collect();
    let apart = |digit: Digit| {
        let mut left = cells & board.cells(digit);
        std::iter::from_fn(|| left.first().map(|cell| left = (left - board.peers(cell)).without(cell))).count()
    };
    if board.all_digits().iter().map(apart).sum::<usize>() <= count && search.spend(300) {
        let boxes = geometry.region_houses().filter(|&region| (board.house_cells(region) & cells).len() > 1);
        offer_if_locked(search, cells & board.unsolved(), &lines().chain(boxes).collect::<Vec<_>>());
    }
}
