//! Aligned pair and triplet exclusion.

use whydoku_grid::{Board, CellId, Cells, Mask, Size};

use crate::Step;
use crate::scan::has_at_most;
use crate::step::Work;

pub fn find<S: Size>(board: &Board<'_, S>, size: usize, work: &Work) -> Option<Step> {
    let open = || board.unsolved().iter().filter(|&cell| board.digits(cell).has_several());
    let small: Cells<S> = open().filter(|&cell| has_at_most(board.digits(cell), size)).collect();
    let excluders = |cell: CellId| board.peers(cell) & small;
    let eligible: Vec<CellId> = open().filter(|&cell| !excluders(cell).is_empty()).collect();
    for (index, &second) in eligible.iter().enumerate().take_while(|&(index, _)| work.spend(20 * size * index)) {
        for &first in &eligible[..index] {
            let common = excluders(first) & excluders(second);
            if !has_several(common) {
                continue;
            }
            let step = if size == 2 {
                exclude(board, [first, second], common, ("Aligned Pair Exclusion", 62))
            } else {
                let thirds = excluders(first)
                    .without(second)
                    .iter()
                    .chain((excluders(second) - excluders(first)).without(first).iter());
                thirds
                    .map(|third| (third, common & excluders(third)))
                    .filter(|&(_, common)| has_several(common))
                    .find_map(|(third, common)| {
                        exclude(board, [first, second, third], common, ("Aligned Triplet Exclusion", 75))
                    })
            };
            if step.is_some() {
                return step;
            }
        }
    }
    None
}

#[inline]
fn has_several<S: Size>(cells: Cells<S>) -> bool {
    cells.iter().nth(1).is_some()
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
