//! What a reader on paper is told about how cells are named and marked.

use super::text::solution::NOTATION;
use crate::model::step::Step;

pub const CELL_NAMES: &str = "r2c3 is the cell in row 2, column 3. Boxes are numbered from the top left, as you read.";
pub const MARKS: &str = "Small digits are those that a cell can still take.";

/// What a pupil needs to read a lesson's example.
pub fn for_example(example: &Step) -> String {
    if example.shows_in_digits() { CELL_NAMES.into() } else { format!("{NOTATION} {MARKS}") }
}
