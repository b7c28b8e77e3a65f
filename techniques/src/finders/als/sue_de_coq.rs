//! Cells where two houses cross, with cells of each house that take up their spare digits.

use std::cell::OnceCell;

use whydoku_grid::{Board, Cells, Crossing, HouseId, Mask, Size};

use crate::analysis::locked_sets::subsets;
use crate::finders::exotic::multi_sector::{Sectors, offer};
use crate::search::Search;

/// Some places of a house, with the digits that they have between them.
#[derive(Clone, Copy)]
struct Set {
    places: Mask,
    digits: Mask,
}

impl Set {
    /// How many more digits it has than places. An arm has as many of the core's digits as it takes, and this many more.
    /// The two arms share none of those, so their slack together is at most the core's size.
    fn slack(&self) -> usize {
        self.digits.len().saturating_sub(self.places.len())
    }
}

/// Cells of one house that help to fill the core.
struct Arm<S: Size> {
    cells: Cells<S>,
    digits: Mask,
    /// How many of the core's digits the arm is bound to use.
    takes: usize,
}

pub fn find<S: Size>(search: &Search<'_, S>) {
    // The core has two cells at least, and each arm one.
    if !search.wants_size(4) {
        return;
    }
    let board = search.board;
    let changed = search.changes().cells;
    let is_new = |it: &Crossing<S>| changed.meets(board.house_cells(it.house) | board.house_cells(it.other));
    let largest_core = board.crossings().iter().map(|crossing| crossing.places.len()).max().unwrap_or(0).min(4);
    // The whole pattern has a cell for each digit of its core.
    let most_digits = search.size_limit().min(9);
    let largest_arm = search.size_limit().saturating_sub(3).min(if board.side() <= 9 { 4 } else { 3 });
    let sets: Vec<OnceCell<Vec<Set>>> = vec![OnceCell::new(); board.houses().len()];
    let sets_of =
        |house: HouseId| sets[house].get_or_init(|| tight_sets(board, house, largest_core, largest_arm)).as_slice();
    for crossing in board.crossings().iter().filter(|crossing| crossing.house < crossing.other && is_new(crossing)) {
        let digits_at = |place: u8| board.digits(board.member(crossing.house, place));
        let open =
            Mask::where_true(crossing.places.iter(), |place| (2..=most_digits).contains(&digits_at(place).len()));
        if !open.has_several() || board.digits_of(crossing.cells).len() < 4 {
            continue;
        }
        subsets(open, largest_core, &digits_at, &|digits| digits.len() > most_digits, &mut |places, digits| {
            let is_core = places.has_several() && digits.len() >= places.len() + 2;
            if is_core && search.wants_size(digits.len()) && search.spend(200) {
                around_core(search, crossing, board.members(crossing.house, places), digits, &sets_of);
            }
        });
    }
}

fn around_core<'s, S: Size>(
    search: &Search<'_, S>,
    crossing: &Crossing<S>,
    core: Cells<S>,
    digits: Mask,
    sets_of: &impl Fn(HouseId) -> &'s [Set],
) {
    let board = search.board;
    let spare = digits.len() - core.len();
    // The other arm has a cell at least.
    let room = search.size_limit().saturating_sub(core.len() + 1);
    let arms_in = |house: HouseId| arms(board, house, sets_of(house), core, digits, room);
    let first_arms = arms_in(crossing.house);
    // An arm takes at most one digit for each of its cells.
    let is_hopeless = first_arms.iter().all(|arm| arm.takes >= spare || arm.takes + 4 < spare);
    let second_arms = if is_hopeless { Vec::new() } else { arms_in(crossing.other) };
    for first in first_arms.iter() {
        if !search.spend(second_arms.len() as u64) {
            break;
        }
        for second in second_arms.iter().filter(|second| first.takes + second.takes == spare) {
            if !(first.digits & second.digits).meets(digits) && !first.cells.meets(second.cells) {
                let sectors: Sectors = vec![
                    (vec![crossing.house], first.digits),
                    (vec![crossing.other], second.digits),
                    (vec![crossing.house, crossing.other], digits - first.digits - second.digits),
                ];
                offer(search, core | first.cells | second.cells, &sectors);
            }
        }
    }
}

/// The sets of a house that could be an arm of some core.
fn tight_sets<S: Size>(board: &Board<'_, S>, house: HouseId, largest_core: usize, largest_arm: usize) -> Vec<Set> {
    let digits_at = |place: u8| board.digits(board.member(house, place));
    let open = Mask::where_true(0..board.side() as u8, |place| digits_at(place).has_several());
    // The core has two of the cells at least.
    let largest = largest_arm.min(open.len().saturating_sub(2));
    let mut sets: Vec<Set> = Vec::with_capacity(64);
    subsets(open, largest, &digits_at, &|digits| digits.len() > largest + 2, &mut |places, digits| {
        let set = Set { places, digits };
        if (1..largest_core).contains(&set.slack()) {
            sets.push(set);
        }
    });
    sets
}

fn arms<S: Size>(
    board: &Board<'_, S>,
    house: HouseId,
    sets: &[Set],
    core: Cells<S>,
    core_digits: Mask,
    room: usize,
) -> Vec<Arm<S>> {
    let core: Mask = core.iter().map(|cell| board.place_of(cell, house)).collect();
    let mut arms: Vec<Arm<S>> = Vec::new();
    for set @ &Set { places, digits } in sets {
        let takes = places.len().saturating_sub((digits - core_digits).len());
        if (takes > 0) & !places.meets(core) & (places.len() <= room) & (set.slack() < core.len()) {
            arms.push(Arm { cells: board.members(house, places), digits, takes });
        }
    }
    arms
}
