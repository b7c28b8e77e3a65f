//! Cells spread over several houses, whose candidates allow exactly as many digits as there are cells.

use whydoku_grid::{Board, CandidateSet, CellId, Cells, HouseId, Mask, Size};

use crate::analysis::locked_sets::subsets;
use crate::evidence::{Evidence, LockedCells, Sector};
use crate::search::Search;

/// No SK-Loop or multi-sector set is smaller: twelve crossings, of which two may be filled.
const FEWEST_CELLS: usize = 10;

/// Houses, each with the digits that the cells can use there once.
pub type Sectors = Vec<(Vec<HouseId>, Mask)>;

pub fn offer<S: Size>(search: &Search<'_, S>, cells: Cells<S>, sectors: &Sectors) {
    let board = search.board;
    let mut targets = CandidateSet::empty();
    for (houses, digits) in sectors {
        for &house in houses {
            for digit in digits.iter() {
                targets.add(digit, board.cells_in(house, digit) - cells);
            }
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
        for index in chosen.iter() {
            sectors[usize::from(index)].1 |= Mask::of(digit);
        }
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
        if let Some(rest) = smallest_cover(board, cells - board.house_cells(house), houses, most) {
            best = Some(rest | Mask::of(index));
        }
    }
    best
}

/// Four filled cells at the corners of a rectangle, in four boxes. The loop is the rest of their rows and columns
/// within those boxes.
pub fn sk_loop<S: Size>(search: &Search<'_, S>) {
    if !search.wants_size(FEWEST_CELLS) {
        return;
    }
    let board = search.board;
    let geometry = search.board.geometry();
    let filled: Vec<CellId> = (0..geometry.cell_count()).filter(|&cell| board.value(cell) != 0).collect();
    for (&first, &last) in filled.iter().flat_map(|first| filled.iter().map(move |last| (first, last))) {
        let [top, left] = geometry.lines_of(first);
        let [bottom, right] = geometry.lines_of(last);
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

/// Past 9x9 the sets of lines number in the millions, and the technique is not known there.
const MOST_LINES: usize = 9;

/// The empty cells where three to five rows cross three to five columns.
///
/// Every such choice of lines is tried. Those with too many filled cells are dropped first, and then those whose digits
/// need more houses than there are cells, by a quick lower bound. Only the rest get an exact cover for each digit.
pub fn msls<S: Size>(search: &Search<'_, S>) {
    let board = search.board;
    if board.side() > MOST_LINES || !search.wants_size(FEWEST_CELLS) {
        return;
    }
    let all_lines = Mask(Mask::digits(board.side()).0 >> 1);
    let geometry = board.geometry();
    let mut line_sets = Vec::<Mask>::new();
    subsets(all_lines, 5, &Mask::of, &|_| false, &mut |lines, _| {
        if lines.len() >= 3 {
            line_sets.push(lines);
        }
    });
    let houses = |first: HouseId, lines: Mask| lines.iter().map(move |line| first + usize::from(line));
    let cells_of =
        |first: HouseId, lines: Mask| houses(first, lines).fold(Cells::empty(), |all, it| all | board.house_cells(it));
    let column_sets: Vec<(Mask, usize, Cells<S>)> = line_sets
        .iter()
        .map(|&columns| (columns, columns.len(), cells_of(geometry.columns().start, columns)))
        .collect();
    let filled_in =
        |row: u8| all_lines.iter().filter(|&column| board.value(board.member(row.into(), column)) != 0).collect();
    let filled: Vec<Mask> = all_lines.iter().map(filled_in).collect();
    let mut table: SectorCells = [(Mask::EMPTY, 0); MOST_LINES * MOST_LINES];
    for cell in 0..geometry.cell_count() {
        let [row, column] = geometry.lines_of(cell);
        let side = board.side();
        table[row * MOST_LINES + column - side] = (board.digits(cell), geometry.region_of(cell).unwrap_or(row) % side);
    }
    let changed = search.changes().cells;
    for &rows in line_sets.iter() {
        if !search.spend(3 * line_sets.len() as u64) {
            break;
        }
        // The columns in which these rows have at least one, two and three filled cells.
        let [one, two, three] = rows
            .iter()
            .map(|row| filled[usize::from(row)])
            .fold([Mask::EMPTY; 3], |[one, two, three], row| [one | row, two | (one & row), three | (two & row)]);
        let height = rows.len();
        let in_rows = cells_of(geometry.rows().start, rows);
        // Two columns at most may have a filled cell.
        if !in_rows.meets(changed) || height * ((all_lines - one).len() + 2) < 12 {
            continue;
        }
        let is_new = |in_columns: Cells<S>| in_columns.meets(in_rows & changed);
        for &(columns, width, in_columns) in column_sets.iter().filter(|it| !it.0.meets(three) & is_new(it.2)) {
            // Known sets have at most two filled cells among their crossings.
            let ones = one & columns;
            let twos = two & columns;
            let is_open = !(if twos.is_empty() { ones.rest() } else { ones }).has_several();
            if is_open && (12..=20).contains(&(height * width)) {
                let cells = in_rows & in_columns;
                // The count rules nearly every set out.
                if houses_needed(&table, rows, columns) + ones.len() + twos.len() <= height * width && search.spend(300)
                {
                    let lines = houses(geometry.rows().start, rows).chain(houses(geometry.columns().start, columns));
                    let boxes =
                        geometry.region_houses().filter(|&region| (board.house_cells(region) & cells).len() > 1);
                    offer_if_locked(search, cells & board.unsolved(), &lines.chain(boxes).collect::<Vec<_>>());
                }
            }
        }
    }
}

/// Each cell's candidates and region.
type SectorCells = [(Mask, usize); MOST_LINES * MOST_LINES];

/// A digit's candidates that share no line or region need a house each. This counts some such, for all digits at once.
fn houses_needed(table: &SectorCells, rows: Mask, columns: Mask) -> usize {
    let mut in_column = [Mask::EMPTY; MOST_LINES];
    let mut in_region = [Mask::EMPTY; MOST_LINES];
    let mut needed = 0;
    for row in rows.iter().map(usize::from) {
        let mut in_row = Mask::EMPTY;
        for column in columns.iter().map(usize::from) {
            let (digits, region) = table[row * MOST_LINES + column];
            let apart = digits - in_row - in_column[column] - in_region[region];
            in_row |= apart;
            in_column[column] |= apart;
            in_region[region] |= apart;
        }
        needed += in_row.len();
    }
    needed
}
