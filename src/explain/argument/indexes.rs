//! Why an index and a cell of its line bar a digit from each other.

use whydoku_grid::{Cell, Digit, Mask, RuleKind};
use whydoku_techniques::evidence::Tie;

use super::scene::Scene;
use crate::language::{Phrase, one, say};

/// That the far end of a tie cannot have these digits, unless the rule is no index.
pub fn reasons(scene: &Scene<'_>, tie: Tie, lost: Mask) -> Option<Vec<Phrase>> {
    let rule = scene.geometry().rules().other(tie.rule);
    let place_of: fn(Cell) -> Digit = match rule.kind() {
        RuleKind::ColumnIndex => |cell| cell.column(),
        RuleKind::RowIndex => |cell| cell.row(),
        _ => return None,
    };
    // `from` holds the place of `to` just if `to` holds that of `from`.
    let from = tie.from;
    let to = tie.to;
    let in_from = place_of(to);
    let in_to = place_of(from);
    let from_is_index = rule.cells().contains(&from);
    let to_is_index = rule.cells().contains(&to);
    let digits = scene.can_be(from);
    if digits == Mask::of(in_from) {
        return Some(vec![match from_is_index {
            true => say!("The index {from} is {in_from}, which puts the {in_to} in {to}.", from, in_from, in_to, to),
            false => say!("The {in_from} is in {from}, so its index {to} is {in_to}.", in_from, from, to, in_to),
        }]);
    }
    let reason = |digit: Digit| {
        let supposed = one(digit);
        let held = digits.first();
        let sentence = match (digit == in_to, to_is_index, scene.marks.value(from).is_some()) {
            (true, true, true) => {
                say!(
                    "{supposed} in {to} would put the {in_from} in {from}, which is {held}.",
                    supposed,
                    to,
                    in_from,
                    from,
                    held
                )
            }
            (true, true, false) => {
                say!(
                    "{supposed} in {to} would put the {in_from} in {from}, which cannot have it.",
                    supposed,
                    to,
                    in_from,
                    from
                )
            }
            (true, false, true) => {
                say!(
                    "{supposed} in {to} would need its index {from} to be {in_from}, but that is {held}.",
                    supposed,
                    to,
                    from,
                    in_from,
                    held
                )
            }
            (true, false, false) => {
                say!(
                    "{supposed} in {to} would need its index {from} to be {in_from}, which it cannot be.",
                    supposed,
                    to,
                    from,
                    in_from
                )
            }
            (false, ..) if from_is_index => {
                say!(
                    "{supposed} in {to} would leave the index {from} only {in_from}, which puts the {in_to} in {to}.",
                    supposed,
                    to,
                    from,
                    in_from,
                    in_to
                )
            }
            (false, ..) => {
                say!(
                    "{supposed} in {to} would leave {from} only {in_from}, whose index {to} must then be {in_to}.",
                    supposed,
                    to,
                    from,
                    in_from,
                    in_to
                )
            }
        };
        sentence.capitalised()
    };
    // Any other digit goes only because the two cells differ.
    let is_told = |digit: Digit| {
        if digit == in_to { !digits.contains(in_from) } else { digits.without(digit) == Mask::of(in_from) }
    };
    (!lost.is_empty() && lost.iter().all(is_told)).then(|| lost.iter().map(reason).collect())
}
