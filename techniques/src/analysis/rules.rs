//! What finders need of rules beyond cages: their evidence, and whether the digits on the grid break one.

use whydoku_grid::rules::{Primitive, RulePart};
use whydoku_grid::sums::Linear;
use whydoku_grid::{Board, CellId, Mask, Size};

use crate::analysis::sums::{self, filled_among};
use crate::evidence::{Contradiction, Evidence, RuleNumber, RuleReasoning, RuleStep, Source, Sum, Weight};

/// A cell's candidates, or its digit.
#[inline]
pub fn can_be<S: Size>(board: &Board<'_, S>, cell: CellId) -> Mask {
    board.digits(cell) | Mask::of(board.value(cell)).without(0)
}

pub fn evidence<S: Size>(
    board: &Board<'_, S>,
    part: &RulePart,
    cells: &[CellId],
    reasoning: RuleReasoning,
) -> Evidence {
    Evidence::Rule(Box::new(RuleStep {
        rule: RuleNumber::of_part(board.geometry(), part),
        cells: cells.iter().map(|&cell| board.cell(cell)).collect(),
        reasoning,
        allowed: cells.iter().map(|&cell| can_be(board, cell)).collect(),
    }))
}

pub fn sum<S: Size>(board: &Board<'_, S>, linear: &Linear) -> Sum {
    let cells = |wanted: fn(i32) -> bool| linear.terms.iter().filter(move |term| wanted(term.1));
    let rules: Vec<RuleNumber> = linear.rules.iter().map(|&rule| RuleNumber::at(rule)).collect();
    let houses = linear.houses.iter().map(|&house| board.house(house)).collect();
    let weight = |&(cell, factor): &(CellId, i32)| Weight { cell: board.cell(cell), times: factor.abs() };
    Sum {
        added: cells(i32::is_positive).map(|term| board.cell(term.0)).collect(),
        subtracted: cells(i32::is_negative).map(|term| board.cell(term.0)).collect(),
        weights: cells(|factor| factor.abs() > 1).map(weight).collect(),
        total: linear.total,
        filled: filled_among(board, linear.terms.iter().map(|term| term.0).collect()),
        source: match linear.houses[..] {
            [] => Source::Rule { rule: rules[0] },
            _ => Source::Rules { houses, rules, is_reversed: linear.is_reversed },
        },
    }
}

/// A cage or another rule that the digits on the grid break.
pub fn breach<S: Size>(board: &Board<'_, S>) -> Option<Contradiction> {
    let geometry = board.geometry();
    if let Some(sum) = sums::miscounted_cage(board) {
        return Some(Contradiction::Miscount { sum: Box::new(sum) });
    }
    // A digit is never placed in a cell that sees it already.
    let parts = geometry.rules().parts().iter().filter(|part| !matches!(part.primitive, Primitive::Different(_)));
    for part in parts {
        let Some(cells) = part.primitive.breach(board.side(), |cell| board.value(cell)) else { continue };
        let digits = cells.into_iter().map(|cell| board.candidate((cell, board.value(cell)))).collect();
        return Some(match Linear::of(geometry, part) {
            Some(linear) => Contradiction::Miscount { sum: Box::new(sum(board, &linear)) },
            None => Contradiction::Breach { rule: RuleNumber::of_part(geometry, part), digits },
        });
    }
    None
}
