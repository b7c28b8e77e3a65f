//! Aligned pair and triplet exclusion.

use std::cell::RefCell;

use whydoku_grid::{Board, CellId, Cells, Mask, Memo, Size};

use crate::Step;
use crate::step::Work;

/// `memo` holds the board on which this size last found nothing.
pub fn find<S: Size>(board: &Board<'_, S>, size: usize, work: &Work, memo: &RefCell<Memo>) -> Option<Step> {
    let step = find_among(board, size, work, memo.borrow().changes(board).cells);
    if step.is_none() {
        memo.borrow_mut().record(board);
    }
    step
}

/// The first exclusion that has one of the `changed` among its cells or its excluders.
fn find_among<S: Size>(board: &Board<'_, S>, size: usize, work: &Work, changed: Cells<S>) -> Option<Step> {
    let open = || board.unsolved().iter().filter(|&cell| board.digits(cell).has_several());
    let small: Cells<S> = board.cells_with_counts(2..=size);
    let excluders = |cell: CellId| board.peers(cell) & small;
    let eligible = open().filter(|&cell| !excluders(cell).is_empty());
    let mut earlier = Cells::empty();
    for (_, second) in eligible.enumerate().take_while(|&(index, _)| work.spend(20 * size * index)) {
        for first in (earlier & board.seeing_several(excluders(second))).iter() {
            let common = excluders(first) & excluders(second);
            let is_new = changed.meets(common.with(first).with(second));
            if size == 2 && !is_new {
                continue;
            }
            let step = if size == 2 {
                exclude(board, [first, second], common, ("Aligned Pair Exclusion", 62))
            } else {
                let fresh = if is_new { small } else { small & changed };
                if !fresh.meets(board.peers(first) | board.peers(second)) {
                    continue;
                }
                let fitting = (fresh & board.seeing_several(common)).without(first).without(second);
                [excluders(first), excluders(second) - excluders(first)].into_iter().find_map(|thirds| {
                    (thirds & fitting).iter().find_map(|third| {
                        let name = ("Aligned Triplet Exclusion", 75);
                        exclude(board, [first, second, third], common & excluders(third), name)
                    })
                })
            };
            if step.is_some() {
                return step;
            }
        }
        earlier.insert(second);
    }
    None
}

fn exclude<S: Size, const N: usize>(
    board: &Board<'_, S>,
    cells: [CellId; N],
    excluders: Cells<S>,
    (name, rating): (&'static str, u8),
) -> Option<Step> {
    let options: [Mask; N] = cells.map(|cell| board.digits(cell));
    let all = options.iter().fold(Mask::EMPTY, |all, &digits| all | digits);
    let (mut banned, mut count) = ([Mask::EMPTY; 32], 0);
    for digits in excluders.iter().map(|cell| board.digits(cell)).filter(|digits| digits.within(all)).take(banned.len())
    {
        banned[count] = digits;
        count += 1;
    }
    // Without an excluder only a naked pair could rule anything out, and an earlier rule has taken those.
    (count > 0).then_some(())?;
    let unless_seen = |a: usize, b: usize| Mask(if board.peers(cells[a]).contains(cells[b]) { 0 } else { u32::MAX });
    // Two cells that can each always take a harmless digit leave a pair to decide, and pairs have been tried.
    let watched = banned[..count].iter().fold(Mask::EMPTY, |all, &digits| all | digits);
    let has_way_out = |cell: usize| {
        let taken = (0..N).fold(watched, |taken, other| taken | (options[other] - unless_seen(cell, other)));
        usize::from(!options[cell].within(taken))
    };
    (N == 2 || !board.geometry().is_classic() || (0..N).map(has_way_out).sum::<usize>() < 2).then_some(())?;
    let last = N - 1;
    let mut allowed = [Mask::EMPTY; N];
    for first in options[0].iter().map(Mask::of) {
        // A pair has no middle cell, which is as if it repeated the first digit.
        let middles = if N == 2 { first } else { options[1] - (first - unless_seen(0, 1)) };
        for middle in middles.iter().map(Mask::of) {
            let mut lasts = options[last] - (first - unless_seen(0, last)) - (middle - unless_seen(last - 1, last));
            for left in banned[..count].iter().map(|&digits| digits - first - middle).filter(|left| !left.has_several())
            {
                lasts = if left.is_empty() { Mask::EMPTY } else { lasts - left };
            }
            if !lasts.is_empty() {
                allowed[0] |= first;
                allowed[last - 1] |= middle;
                allowed[last] |= lasts;
            }
        }
    }
    (allowed != options).then(|| Step::removing(name, rating, (0..N).map(|k| (cells[k], options[k] - allowed[k]))))?
}
