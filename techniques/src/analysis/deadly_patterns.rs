//! Lists the sets of cells that would give a second solution if they lost their guardians.
//!
//! Whether a swap is possible depends on the puzzle as it was set, never on the current pencil marks.

use whydoku_grid::{Board, CellId, Cells, Digit, Geometry, Mask, Row, Size};

use crate::analysis::locked_sets::subsets;
use crate::context::Allowance;
use crate::evidence::DeadlyShape;

/// Longer loops exist, but nobody would find them.
const LONGEST_LOOP: usize = 14;
const MOST_GUARDED_CELLS_IN_A_GRAVE: usize = 8;

pub struct DeadlyPattern<S: Size> {
    /// Each cell with its two digits.
    pub pairs: Vec<(CellId, Mask)>,
    /// The cells that have guardians.
    pub guarded: Cells<S>,
}

impl<S: Size> DeadlyPattern<S> {
    fn new(board: &Board<'_, S>, mut pairs: Vec<(CellId, Mask)>) -> Self {
        pairs.sort_unstable_by_key(|&(cell, _)| cell);
        let guarded = pairs.iter().filter(|&&(cell, pair)| !board.digits(cell).within(pair)).map(|&(cell, _)| cell);
        Self { guarded: guarded.collect(), pairs }
    }
}

pub fn list<S: Size>(board: &Board<'_, S>, allowance: &Allowance<'_>, shape: DeadlyShape) -> Vec<DeadlyPattern<S>> {
    let position = allowance.context.position;
    let mut patterns = match shape {
        DeadlyShape::Rectangle => rectangles(board),
        DeadlyShape::Avoidable => avoidable_rectangles(board, &position.givens),
        DeadlyShape::Loop => loops(board, allowance),
        DeadlyShape::Grave => graves(board),
    };
    patterns
        .retain(|it| !it.guarded.is_empty() && it.pairs.iter().all(|&(cell, pair)| position.leaves_free(cell, pair)));
    patterns
}

/// Whether each house of the corners holds exactly two of them.
fn is_balanced(geometry: &Geometry, corners: [CellId; 4]) -> bool {
    let [a, b, c, d] = corners.map(|cell| geometry.memberships(cell));
    let in_odd_number = a ^ b ^ c ^ d;
    let in_all_four = a & b & c & d;
    in_odd_number == 0 && in_all_four == 0
}

/// For each digit, the empty cells that have it in none of their houses.
fn cells_unseen_by_each_digit<S: Size>(board: &Board<'_, S>) -> S::PerDigit<Cells<S>> {
    let mut unseen: S::PerDigit<Cells<S>> = Row::filled(board.unsolved());
    for house in board.houses() {
        for digit in 1..=board.side() {
            let is_missing = board.missing(house).contains(digit as Digit);
            unseen[digit] -= if is_missing { Cells::empty() } else { board.house_cells(house) };
        }
    }
    unseen
}

/// A corner may have lost one of the two digits, though not to a digit on the grid.
fn rectangles<S: Size>(board: &Board<'_, S>) -> Vec<DeadlyPattern<S>> {
    let geometry = board.geometry();
    let mut patterns = Vec::new();
    let unseen = cells_unseen_by_each_digit(board);
    for anchor in board.cells_with_count(2).iter() {
        let pair = board.digits(anchor);
        let [low, high] = [pair.first(), pair.last()];
        let [row, column] = board.lines_of(anchor);
        let with_either = (board.cells(low) | board.cells(high)).without(anchor);
        let usable = with_either & unseen[usize::from(low)] & unseen[usize::from(high)];
        for beside in (usable & board.house_cells(row)).iter() {
            for below in (usable & board.house_cells(column)).iter() {
                let opposite = beside + below - anchor;
                let corners = [anchor, beside, below, opposite];
                // A rectangle is listed from the first of its corners that has just the pair.
                let is_first = || corners.iter().all(|&corner| corner >= anchor || board.digits(corner) != pair);
                if usable.contains(opposite) && is_balanced(geometry, corners) && is_first() {
                    patterns.push(DeadlyPattern::new(board, corners.map(|corner| (corner, pair)).into()));
                }
            }
        }
    }
    patterns
}

/// Two filled corners in a line fix the pair.
fn avoidable_rectangles<S: Size>(board: &Board<'_, S>, givens: &[Digit]) -> Vec<DeadlyPattern<S>> {
    let geometry = board.geometry();
    let mut patterns = Vec::new();
    let is_solved = |&cell: &CellId| board.value(cell) != 0 && givens[cell] == 0;
    let solved: Cells<S> = (0..geometry.cell_count()).filter(is_solved).collect();
    for first in solved.iter() {
        let a = board.value(first);
        let lines = board.lines_of(first);
        for direction in 0..2 {
            let across = lines[1 - direction];
            for second in (solved & board.house_cells(lines[direction])).without(first).iter() {
                let b = board.value(second);
                // The corner opposite `second` is open, and could take its digit.
                for third in board.cells_in(across, b).iter() {
                    let fourth = second + third - first;
                    let corners = [first, second, third, fourth];
                    let is_filled = board.value(fourth) == a;
                    let fits = (is_filled & (direction == 0)) | ((first < second) & board.digits(fourth).contains(a));
                    if fits && is_balanced(geometry, corners) {
                        let pair = Mask::of(a) | Mask::of(b);
                        patterns.push(DeadlyPattern::new(board, corners.map(|corner| (corner, pair)).into()));
                    }
                }
            }
        }
    }
    patterns
}

fn loops<S: Size>(board: &Board<'_, S>, allowance: &Allowance<'_>) -> Vec<DeadlyPattern<S>> {
    let bivalue = board.cells_with_count(2);
    let mut patterns: Vec<DeadlyPattern<S>> = Vec::new();
    for start in bivalue.iter() {
        let pair = board.digits(start);
        let both = board.cells(pair.first()) & board.cells(pair.rest().first());
        if (both & bivalue).len() >= 3 {
            // Each loop is found from its first cell without guardians.
            let usable = both.iter().filter(|&cell| cell > start || !bivalue.contains(cell)).collect();
            let mut search = LoopSearch { board, allowance, pair, usable, cells: vec![start], patterns: &mut patterns };
            search.extend([board.geometry().memberships(start), 0], 0, Mask::EMPTY);
        }
    }
    patterns
}

struct LoopSearch<'a, S: Size> {
    board: &'a Board<'a, S>,
    allowance: &'a Allowance<'a>,
    pair: Mask,
    usable: Cells<S>,
    cells: Vec<CellId>,
    patterns: &'a mut Vec<DeadlyPattern<S>>,
}

impl<S: Size> LoopSearch<'_, S> {
    /// The cells alternate between the two digits. `houses` says where each digit has been used, and the loop is
    /// complete when the two agree. Each new cell comes from the first house that has one digit but not the other, so
    /// the search branches only over the cells of one house.
    fn extend(&mut self, houses: [u128; 2], guarded: usize, guardians: Mask) {
        let board = self.board;
        let unbalanced = houses[0] ^ houses[1];
        if unbalanced == 0 && self.cells.len() > 4 {
            self.patterns.push(DeadlyPattern::new(board, self.cells.iter().map(|&cell| (cell, self.pair)).collect()));
        }
        if unbalanced == 0 || self.cells.len() == LONGEST_LOOP || !self.allowance.spend(10) {
            return;
        }
        let house = unbalanced.trailing_zeros() as usize;
        let lacking = usize::from(houses[0] >> house & 1 == 1);
        for cell in (self.usable & board.house_cells(house)).iter() {
            let own = board.geometry().memberships(cell);
            let extras = board.digits(cell) - self.pair;
            let guarded = guarded + usize::from(!extras.is_empty());
            let guardians = guardians | extras;
            if own & houses[lacking] == 0 && !self.cells.contains(&cell) && (guarded <= 2 || guardians.is_single()) {
                let mut houses = houses;
                houses[lacking] |= own;
                self.cells.push(cell);
                self.extend(houses, guarded, guardians);
                self.cells.pop();
            }
        }
    }
}

/// The bivalue universal grave: every empty cell has two digits, and every digit two places in each house.
fn graves<S: Size>(board: &Board<'_, S>) -> Vec<DeadlyPattern<S>> {
    let guarded_cells = board.unsolved() - board.cells_with_count(2);
    let mut patterns: Vec<DeadlyPattern<S>> = Vec::new();
    if guarded_cells.len() <= MOST_GUARDED_CELLS_IN_A_GRAVE {
        choose_pairs(board, board, guarded_cells, &mut patterns);
    }
    patterns
}

/// `stripped` is the board without the guardians chosen so far.
fn choose_pairs<S: Size>(
    board: &Board<'_, S>,
    stripped: &Board<'_, S>,
    guarded_cells: Cells<S>,
    patterns: &mut Vec<DeadlyPattern<S>>,
) {
    let Some(cell) = guarded_cells.first() else {
        if stripped.open_slots().all(|slot| stripped.option_mask(slot).is_pair()) {
            patterns.push(DeadlyPattern::new(
                board,
                board.unsolved().iter().map(|cell| (cell, stripped.digits(cell))).collect(),
            ));
        }
        return;
    };
    let is_spare = |digit: u8| board.geometry().houses_of(cell).all(|house| stripped.places(house, digit).len() > 2);
    subsets(board.digits(cell), 2, &Mask::of, &|_| false, &mut |pair, _| {
        let guardians = board.digits(cell) - pair;
        if pair.is_pair() && patterns.is_empty() && guardians.iter().all(is_spare) {
            let mut stripped = Box::new(stripped.clone());
            for digit in guardians.iter() {
                stripped.eliminate(cell, digit);
            }
            choose_pairs(board, &stripped, guarded_cells.without(cell), patterns);
        }
    });
}
