//! Two strong links on one digit, joined by a weak one.

use whydoku_grid::{Board, CellId, Cells, Digit, HouseId, Size, SlotId};

use crate::analysis::conjugates::ConjugatePair;
use crate::evidence::{Chain, Evidence, Node, Reason, StrongLink};
use crate::search::Search;

#[derive(Clone, Copy, PartialEq)]
pub enum Bend {
    /// Parallel lines, joined along a line.
    Skyscraper,
    /// A row and a column, joined in a box.
    Kite,
    Other,
}

fn digits_worth_trying<S: Size>(search: &Search<'_, S>) -> impl Iterator<Item = Digit> {
    search.unplaceable().digits().iter()
}

pub fn find<S: Size>(search: &Search<'_, S>, wanted: Bend) {
    let board = search.board;
    for digit in digits_worth_trying(search) {
        let links = ConjugatePair::of(board, digit);
        for (index, first) in links.iter().enumerate() {
            let joined = board.peers(first.to);
            let seen = board.cells(digit) & board.peers(first.from).without(first.to);
            for second in &links[index + 1..] {
                let targets = seen & board.peers(second.to).without(second.from);
                if joined.contains(second.from) & !targets.is_empty() && is_turbot(board, first, second, wanted) {
                    let links = || vec![first.link(board, digit), second.link(board, digit)];
                    search.remove_digit(0, digit, targets, || Evidence::Chain(Chain { links: links(), closed: false }));
                }
            }
        }
    }
}

fn is_turbot<S: Size>(board: &Board<'_, S>, first: &ConjugatePair, second: &ConjugatePair, wanted: Bend) -> bool {
    let joint = Cells::of(first.to).with(second.from);
    let cells = joint.with(first.from).with(second.to);
    // A joint that only a cage makes is left to the chains, whose words can name it.
    let is_in_a_house = board.houses_holding(joint).next().is_some();
    is_in_a_house && cells.len() == 4 && bend(board, first, second) == wanted
}

fn bend<S: Size>(board: &Board<'_, S>, first: &ConjugatePair, second: &ConjugatePair) -> Bend {
    let [a, b] = [first, second].map(|link| board.house(link.house).kind());
    let share_a_line =
        |x: CellId, y: CellId| board.houses_holding(Cells::of(x).with(y)).any(|it| board.house(it).kind().is_line());
    let geometry = board.geometry();
    match (a.is_line() && b.is_line(), a == b) {
        (true, true) if share_a_line(first.to, second.from) && !share_a_line(first.from, second.to) => Bend::Skyscraper,
        (true, false) if geometry.region_of(first.to).is_some_and(|it| geometry.region_of(second.from) == Some(it)) => {
            Bend::Kite
        }
        _ => Bend::Other,
    }
}

/// A box whose places for a digit lie in one row and one column, with a strong link that ends in one of them.
pub fn empty_rectangle<S: Size>(search: &Search<'_, S>) {
    let board = search.board;
    let is_line = |house: HouseId| board.house(house).kind().is_line();
    for digit in digits_worth_trying(search) {
        let links = ConjugatePair::of(board, digit);
        for crossing in board.crossings().iter().filter(|crossing| !is_line(crossing.house) && is_line(crossing.other))
        {
            let places = board.cells_in(crossing.house, digit);
            let arm = places & crossing.cells;
            let other_arm = places - crossing.cells;
            let is_across =
                |line: HouseId| is_line(line) && board.house(line).kind() != board.house(crossing.other).kind();
            if arm.is_empty() || !board.houses_holding(other_arm).any(is_across) {
                continue;
            }
            let reaches_the_arm = |link: &&ConjugatePair| {
                board.house_cells(crossing.other).contains(link.to)
                    && !places.contains(link.to)
                    && !places.contains(link.from)
            };
            for link in links.iter().filter(reaches_the_arm).filter(|link| is_across(link.house)) {
                let targets = (board.seeing(digit, other_arm.with(link.from)) - places).without(link.to);
                search.remove_digit(places.len(), digit, targets, || {
                    let [off, on] = [arm, other_arm].map(|cells| Node { digit, cells: board.cell_list(cells) });
                    let in_box =
                        StrongLink { off, on, reason: Reason::Slot(board.slot(SlotId::house(crossing.house, digit))) };
                    Evidence::Chain(Chain { links: vec![link.link(board, digit), in_box], closed: false })
                });
            }
        }
    }
}
