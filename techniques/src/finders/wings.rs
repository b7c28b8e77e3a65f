//! Small patterns of cells that have few candidates.

use std::collections::VecDeque;

use whydoku_grid::{Board, CandidateSet, CellId, Cells, Digit, Mask, Size, SlotId};

use crate::analysis::conjugates::ConjugatePair;
use crate::evidence::{BentSet, Branch, Cases, Chain, Evidence, Premise, Reason, RemotePair, StrongLink};
use crate::search::Search;

/// In a cell with two candidates: if not `off`, then the other.
fn cell_link<S: Size>(board: &Board<'_, S>, cell: CellId, off: Digit) -> StrongLink {
    let [off, on] = [off, board.digits(cell).without(off).first()].map(|digit| board.candidate((cell, digit)).into());
    StrongLink { off, on, reason: Reason::Slot(board.cell(cell).into()) }
}

/// XY-Wing for a pivot with two candidates, and XYZ-Wing for one with three.
pub fn pivoted<S: Size>(search: &Search<'_, S>, pivot_size: usize) {
    let board = search.board;
    let bivalue = board.cells_with_count(2);
    for pivot in board.cells_with_count(pivot_size).iter() {
        let digits = board.digits(pivot);
        let pincers = bivalue & board.peers(pivot);
        let [once, twice] = board.having_one_and_two(digits);
        let pincers = pincers & if pivot_size == 2 { once - twice } else { twice };
        if !pincers.has_several() {
            continue;
        }
        for (a, b) in pincers.iter().flat_map(|a| pincers.iter().filter(move |&b| a < b).map(move |b| (a, b))) {
            let shared = board.digits(a) & board.digits(b);
            let all = board.digits(a) | board.digits(b);
            if !shared.is_single() || digits | shared != all {
                continue;
            }
            let digit = shared.first();
            let wing = Cells::of(a).with(b).with(pivot);
            let targets = board.seeing(digit, wing & board.cells(digit));
            if board.houses_holding(wing).next().is_none() {
                search.remove_digit(0, digit, targets, || {
                    let branch = |option: Digit| {
                        let pincer =
                            [a, b].into_iter().filter(|&cell| option != digit && board.digits(cell).contains(option));
                        let links = pincer.map(|cell| cell_link(board, cell, option)).collect();
                        Branch { option: board.candidate((pivot, option)), links }
                    };
                    let premise = Premise::Slot { slot: board.slot(SlotId::cell(pivot)) };
                    Evidence::Cases(Cases { premise, branches: digits.iter().map(branch).collect() })
                });
            }
        }
    }
}

/// Two cells with the same pair, and a strong link on one of its digits that runs from one to the other.
pub fn w_wing<S: Size>(search: &Search<'_, S>) {
    let board = search.board;
    let bivalue = board.cells_with_count(2);
    for joint in board.all_digits().iter() {
        let holders = bivalue & board.cells(joint);
        let has_twin = |&cell: &CellId| {
            let digit = board.digits(cell).without(joint).first();
            let twins = (holders & board.cells(digit)).without(cell) - board.peers(cell);
            twins.iter().any(|twin| !board.seeing(digit, Cells::of(cell).with(twin)).is_empty())
        };
        let ends: Cells<S> = holders.iter().filter(has_twin).collect();
        if ends.is_empty() {
            continue;
        }
        for link in ConjugatePair::of(board, joint).into_iter().filter(|link| link.from < link.to) {
            for a in (ends & board.peers(link.from)).without(link.to).iter() {
                let digit = board.digits(a).without(joint).first();
                let partners = (ends & board.cells(digit) & board.peers(link.to)) - board.peers(a);
                for b in partners.without(a).without(link.from).iter() {
                    search.remove_digit(0, digit, board.seeing(digit, Cells::of(a).with(b)), || {
                        let links =
                            vec![cell_link(board, a, digit), link.link(board, joint), cell_link(board, b, joint)];
                        Evidence::Chain(Chain { links, closed: false })
                    });
                }
            }
        }
    }
}

pub fn remote_pair<S: Size>(search: &Search<'_, S>) {
    let board = search.board;
    let bivalue = board.cells_with_count(2);
    for start in bivalue.iter() {
        let digits = [board.digits(start).first(), board.digits(start).rest().first()];
        let mut unvisited = (bivalue & board.cells(digits[0]) & board.cells(digits[1])).without(start);
        if unvisited.len() < 3 {
            continue;
        }
        // Breadth first, so that each cell is reached by a shortest path.
        let mut paths: VecDeque<Vec<CellId>> = VecDeque::from([vec![start]]);
        while let Some(path) = paths.pop_front() {
            let end = path[path.len() - 1];
            if path.len() >= 4 && path.len().is_multiple_of(2) && start < end {
                let mut targets = CandidateSet::empty();
                for &digit in digits.iter() {
                    targets.add(digit, board.seeing(digit, Cells::of(start).with(end)));
                }
                let cells = || path.iter().map(|&cell| board.cell(cell)).collect();
                search.remove(path.len(), &targets, || Evidence::RemotePair(RemotePair { digits, cells: cells() }));
            }
            paths.extend((unvisited & board.peers(end)).iter().map(|next| [&path[..], &[next]].concat()));
            unvisited -= board.peers(end);
        }
    }
}

/// Four cells with four digits, of which only one could be used twice.
///
/// A wing grows a cell at a time, in reading order, while it has at most four digits and at most one loose digit.
pub fn wxyz_wing<S: Size>(search: &Search<'_, S>) {
    if !search.wants_size(4) {
        return;
    }
    let board = search.board;
    let small: Cells<S> = board.cells_with_counts(2..=4);
    grow_wing(search, search.changes().cells, small, Cells::empty(), Mask::EMPTY, Mask::EMPTY);
}

/// `loose` holds the digits that two cells of the wing could both take.
fn grow_wing<S: Size>(
    search: &Search<'_, S>,
    changed: Cells<S>,
    mut choices: Cells<S>,
    wing: Cells<S>,
    digits: Mask,
    loose: Mask,
) {
    let board = search.board;
    let size = wing.len();
    if size == 4 {
        return offer_wing(search, wing, digits, loose);
    }
    if search.context.has_shortcuts && size > 0 {
        if loose.iter().any(|digit| board.seeing(digit, wing & board.cells(digit)).is_empty()) {
            return;
        }
        choices &= fitting(board, wing, digits, loose);
    }
    let is_new = wing.meets(changed);
    if !is_new && size == 3 {
        choices &= changed;
    }
    for cell in choices.iter() {
        if !search.spend(1) {
            break;
        }
        if !is_new && !choices.meets(changed) {
            return;
        }
        choices.remove(cell);
        let digits = digits | board.digits(cell);
        if digits.len() <= 4 {
            let loose = loose | (board.digits(cell) & board.digits_of(wing - board.peers(cell)));
            if !loose.has_several() {
                grow_wing(search, changed, choices, wing.with(cell), digits, loose);
            }
        }
    }
}

/// Leaves out cells that would bring a wing too many digits or loose digits, or leave a digit with one cell.
fn fitting<S: Size>(board: &Board<'_, S>, wing: Cells<S>, digits: Mask, loose: Mask) -> Cells<S> {
    // Counts, for all cells at once, which are in at least one, two and three of some sets.
    let tally =
        |[one, two, three]: [Cells<S>; 3], cells: Cells<S>| [one | cells, two | (one & cells), three | (two & cells)];
    let newcomers =
        (board.all_digits() - digits).iter().map(|other| board.cells(other)).fold([Cells::empty(); 3], tally);
    let is_last = wing.iter().nth(2).is_some();
    let mut fitting = board.unsolved() - newcomers[if is_last { 0 } else { 4 - digits.len() }];
    let mut loosening = [Cells::empty(); 3];
    for digit in digits.iter() {
        let holders = wing & board.cells(digit);
        if is_last && !holders.has_several() {
            fitting &= board.cells(digit);
        }
        if !loose.contains(digit) {
            loosening = tally(loosening, board.cells(digit) - board.seeing(digit, holders));
        }
    }
    fitting - loosening[usize::from(loose.is_empty())]
}

fn offer_wing<S: Size>(search: &Search<'_, S>, wing: Cells<S>, digits: Mask, loose: Mask) {
    let board = search.board;
    // If a digit has just one cell, the other three cells are a smaller wing.
    if digits.len() == 4 && loose.is_single() && digits.iter().all(|digit| (board.cells(digit) & wing).len() > 1) {
        let digit = loose.first();
        search.remove_digit(0, digit, board.seeing(digit, wing & board.cells(digit)), || {
            let candidates =
                |other: Digit| (wing & board.cells(other)).iter().map(|cell| board.candidate((cell, other))).collect();
            let restricted = (digits - loose).iter().map(candidates).collect();
            Evidence::BentSet(BentSet { cells: board.cell_list(wing), digit, restricted })
        });
    }
}
