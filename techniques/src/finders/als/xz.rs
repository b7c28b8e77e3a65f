//! ALS-XZ: two almost locked sets that share a restricted digit, one that they cannot both use.
//!
//! There are too many pairs of sets to compare. So for each set, rows of bits over all the sets pick out the smaller
//! ones that have a cell which sees all the holders of one of its digits. Just those are examined, and only if one of
//! the two has changed since the last search that found nothing.

use whydoku_grid::{CandidateSet, Cells, Digit, Mask, Row, Size};

use crate::analysis::almost_locked::AlmostLocked;
use crate::analysis::bit_rows::{BitRows, include, ones};
use crate::evidence::{Chain, Evidence};
use crate::search::Search;

/// Two sets that cannot both use one digit, or either of two.
pub fn find<S: Size>(search: &Search<'_, S>) {
    // Two cells with two candidates each are no more than a pair, so one of the sets is larger.
    if !search.wants_size(3) || search.has_no_chain_with_sets() {
        return;
    }
    let board = search.board;
    let sets = search.almost_locked_sets();
    let mut seeing: S::PerDigit<Cells<S>> = Row::filled(Cells::empty());
    // For each cell, the sets that have it.
    let mut with_cell = BitRows::new(board.geometry().cell_count(), sets.len());
    for (index, set) in sets.iter().enumerate() {
        for cell in set.cells.iter() {
            with_cell.set(cell, index);
        }
    }
    let changed = search.changes().cells;
    let mut changed_sets = vec![0; with_cell.words()];
    for cell in (changed & board.unsolved()).iter() {
        include(&mut changed_sets, with_cell.row(cell));
    }
    let mut partners = Vec::<u64>::new();
    for (index, a) in sets.iter().enumerate().filter(|(_, set)| set.size() > 1) {
        if !search.wants_size(a.size() + 1) || !search.spend(index as u64) {
            return;
        }
        // A digit that nothing outside the set sees can neither join it to another nor be removed.
        for digit in a.digits.iter() {
            seeing[usize::from(digit)] = board.seeing(digit, a.holders(board, digit));
        }
        let exposed: Mask = a.digits.iter().filter(|&digit| !seeing[usize::from(digit)].is_empty()).collect();
        // One digit must join the sets and another be removed.
        if !exposed.has_several() {
            continue;
        }
        partners.clear();
        partners.resize(index.div_ceil(64), if search.context.has_shortcuts { 0 } else { u64::MAX });
        for cell in exposed.iter().fold(Cells::empty(), |all, digit| all | seeing[usize::from(digit)]).iter() {
            include(&mut partners, with_cell.row(cell));
        }
        // A set that would make the pair too large by itself must share a cell with this one.
        let room = search.size_limit() - a.size();
        let small = sets.partition_point(|set| set.size() <= room);
        for (word, partners) in partners.iter_mut().enumerate().skip(small / 64) {
            let is_small: u64 = (1 << small.saturating_sub(64 * word)) - 1;
            *partners &= a.cells.iter().fold(is_small, |fitting, cell| fitting | with_cell.row(cell)[word]);
        }
        if !a.cells.meets(changed) {
            for (partners, changed_sets) in partners.iter_mut().zip(&changed_sets) {
                *partners &= changed_sets;
            }
        }
        let earlier = ones(partners.iter().copied()).take_while(|&other| other < index).map(|other| &sets[other]);
        let is_apart = |b: &&AlmostLocked<S>| !b.cells.within(board.house_cells(a.house));
        let fits = |b: &&AlmostLocked<S>| (b.cells - a.cells).len() <= room;
        for b in earlier.filter(|b| (exposed & b.digits).has_several() & is_apart(b) & fits(b)) {
            let common = exposed & b.digits;
            let restricted: Mask =
                common.iter().filter(|&digit| b.holders(board, digit).within(seeing[usize::from(digit)])).collect();
            if !restricted.is_empty() {
                offer_xz(search, [a, b], &seeing, common, restricted);
            }
        }
    }
}

/// `seeing` has, for each digit of the first set, the candidates that see all its holders.
fn offer_xz<S: Size>(
    search: &Search<'_, S>,
    [a, b]: [&AlmostLocked<S>; 2],
    seeing: &S::PerDigit<Cells<S>>,
    common: Mask,
    restricted: Mask,
) {
    let board = search.board;
    let cost = (a.cells | b.cells).len();
    if !search.wants_size(cost) {
        return;
    }
    let link_digit = restricted.first();
    let seeing_both = |digit: Digit| {
        b.holders(board, digit).iter().fold(seeing[usize::from(digit)], |all, cell| all & board.peers(cell))
    };
    let chain = |end: Digit, closed: bool| {
        Evidence::Chain(Chain { links: vec![a.link(board, end, link_digit), b.link(board, link_digit, end)], closed })
    };
    if restricted.has_several() {
        let second = restricted.rest().first();
        let mut targets = CandidateSet::empty();
        for digit in [link_digit, second] {
            targets.add(digit, seeing_both(digit));
        }
        for set in [a, b] {
            set.add_targets(board, set.digits.without(link_digit).without(second), &mut targets);
        }
        search.remove(cost, &targets, || chain(second, true));
    } else {
        for digit in (common - restricted).iter() {
            search.remove_digit(cost, digit, seeing_both(digit), || chain(digit, false));
        }
    }
}
