//! Cages and cells of one house that compete for a few digits.
//!
//! A holder needs at least one digit of a set: a cage because each of its combinations has one, and a cell because it
//! has no other. As many holders as digits use them all up. One holder is enough to stop a cage from taking the whole set.

use whydoku_grid::{Board, CandidateSet, Cells, HouseId, Mask, Size};

use super::contenders::{self, Contender, each_set};
use crate::evidence::reasoning::fitting;
use crate::evidence::{Conflict, Evidence, KillerSet};
use crate::search::Search;

/// With more combinations a cage seldom needs a digit of a small set, and a reader cannot see that it does.
const MOST_COMBINATIONS: usize = 8;

impl<S: Size> Contender<'_, S> {
    fn needs_one_of(&self, digits: Mask) -> bool {
        self.combinations.iter().all(|combination| combination.meets(digits))
    }

    /// Whether it needs one of the digits, though no fewer of them would do.
    fn needs_just(&self, digits: Mask) -> bool {
        self.needs_one_of(digits) && digits.iter().all(|digit| !self.needs_one_of(digits.without(digit)))
    }

    fn has_only_in(&self, board: &Board<'_, S>, house: HouseId, digits: Mask) -> bool {
        !board.digits_of(self.cells - board.house_cells(house)).meets(digits)
    }
}

/// The cages with few combinations, and the cells with at most `most_digits` candidates.
fn groups<'a, S: Size>(search: &'a Search<'_, S>, most_digits: usize) -> Vec<Contender<'a, S>> {
    let mut groups: Vec<Contender<'a, S>> = Vec::new();
    for cage in search.cage_sums().iter().filter(|cage| cage.tally.terms().len() > 1) {
        let combinations: Vec<Mask> = fitting(&cage.tally).into_iter().flatten().collect();
        if (1..=MOST_COMBINATIONS).contains(&combinations.len()) {
            groups.push(Contender { sum: Some(cage), cells: cage.cells(), combinations });
        }
    }
    groups.extend(contenders::cells(search.board, most_digits));
    search.spend(20 * groups.len() as u64);
    groups
}

/// Visits each house with each set of its missing digits, and the groups that need one of those there.
fn each_contest<'g, 'a, S: Size>(
    search: &Search<'_, S>,
    groups: &'g [Contender<'a, S>],
    size: usize,
    mut visit: impl FnMut(HouseId, Mask, &[&'g Contender<'a, S>]),
) {
    let board = search.board;
    let mut holders: Vec<&Contender<'_, S>> = Vec::new();
    for house in board.houses() {
        let near: Vec<&Contender<'_, S>> =
            groups.iter().filter(|group| group.cells.meets(board.house_cells(house))).collect();
        let in_reach = near.iter().fold(board.house_cells(house), |cells, group| cells | group.cells);
        if near.len() < 2 || near.iter().all(|group| group.sum.is_none()) || !search.wants_removals_from(in_reach) {
            continue;
        }
        each_set(board.missing(house), size, Mask::EMPTY, &mut |digits| {
            search.spend(near.len() as u64);
            holders.clear();
            holders.extend(near.iter().filter(|it| it.needs_one_of(digits) && it.has_only_in(board, house, digits)));
            if !holders.is_empty() {
                visit(house, digits, &holders);
            }
        });
    }
}

pub fn killer_set<S: Size>(search: &Search<'_, S>, size: usize) {
    let board = search.board;
    each_contest(search, &groups(search, size), size, |house, digits, holders| {
        let mut cells = Cells::<S>::empty();
        let mut chosen: Vec<&Contender<'_, S>> = Vec::new();
        // A cage that needs one digit in particular makes a simpler step.
        for &holder in holders.iter().filter(|it| digits.iter().all(|digit| !it.needs_one_of(Mask::of(digit)))) {
            if chosen.len() < size && !holder.cells.meets(cells) {
                cells |= holder.cells;
                chosen.push(holder);
            }
        }
        if chosen.len() < size || chosen.iter().all(|holder| holder.sum.is_none()) {
            return;
        }
        let mut targets = CandidateSet::empty();
        for digit in digits.iter() {
            targets.add(digit, board.cells_in(house, digit) - cells);
        }
        let cost = chosen.iter().map(|holder| holder.combinations.len()).sum();
        search.remove(cost, &targets, || {
            let holders = chosen.iter().map(|holder| holder.as_holder(board, digits, holder.cells)).collect();
            Evidence::KillerSet(KillerSet { house: board.house(house), digits: digits.to_vec(), holders })
        });
    });
}

pub fn conflict<S: Size>(search: &Search<'_, S>) {
    let board = search.board;
    let groups = groups(search, 3);
    for size in 2..=3 {
        each_contest(search, &groups, size, |house, digits, holders| {
            for group in groups.iter().filter(|group| group.combinations.iter().any(|&it| digits.within(it))) {
                let is_rival =
                    |holder: &&&Contender<'_, S>| !holder.cells.meets(group.cells) && holder.needs_just(digits);
                if let Some(cage) = group.sum
                    && group.has_only_in(board, house, digits)
                    && let Some(holder) = holders.iter().find(is_rival)
                {
                    let left = group.combinations.iter().filter(|&&combination| !digits.within(combination));
                    let possible = left.fold(Mask::EMPTY, |possible, &combination| possible | combination);
                    let mut targets = CandidateSet::empty();
                    for cell in group.cells.iter() {
                        targets.add_in_cell(cell, board.digits(cell) - possible);
                    }
                    search.remove(size + group.combinations.len() + holder.combinations.len(), &targets, || {
                        Evidence::Conflict(Box::new(Conflict {
                            sum: cage.evidence(board),
                            house: board.house(house),
                            digits: digits.to_vec(),
                            holder: holder.as_holder(board, digits, holder.cells),
                        }))
                    });
                }
            }
        });
    }
}
