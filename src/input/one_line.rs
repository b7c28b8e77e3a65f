//! A whole puzzle on one line, perhaps among other fields.

use itertools::Itertools;
use whydoku_grid::{MAX_SIDE, MIN_SIDE};

use super::ReadOptions;
use super::cells::{self, Token, is_everyday_cell};
use super::draft::Draft;
use super::lines::Line;
use crate::InputError;

/// A run of cell characters this long is meant as a puzzle, so it is never skipped as prose.
const SHORTEST_ATTEMPT: usize = 12;

fn is_delimiter(c: char) -> bool {
    c.is_whitespace() || ",;:|#\"'`[](){}<>=/".contains(c)
}

pub fn is_grid_length(cells: usize) -> bool {
    cells.isqrt().pow(2) == cells && (MIN_SIDE..=MAX_SIDE).contains(&cells.isqrt())
}

/// Whether a field looks like an attempt at a puzzle, rather than a word, a hash, a date or a rule of dashes.
pub fn looks_like_cells(field: &str) -> bool {
    let length = field.chars().count();
    let everyday = field.chars().filter(|&c| is_everyday_cell(c)).count();
    let is_rule = field.chars().all(|c| "-_*+.".contains(c)) && !field.chars().all(|c| c == '.');
    let in_letters = is_grid_length(length) && (length >= 81 || 3 * everyday >= length) && field.is_ascii();
    let has_blank = field.contains(['.', '_']) || length >= 20 || is_grid_length(length);
    length >= SHORTEST_ATTEMPT
        && !is_rule
        && has_blank
        && (in_letters || 10 * everyday >= if length > 60 { 4 } else { 9 } * length)
}

/// The puzzles on a line: none if it is prose.
pub fn read(line: &Line, options: &ReadOptions) -> Vec<Result<Draft, InputError>> {
    let fields: Vec<&str> = line.text.split(is_delimiter).filter(|field| looks_like_cells(field)).collect();
    let Some(longest) = fields.iter().map(|field| field.chars().count()).max() else { return Vec::new() };
    // Much shorter fields are ids and hashes.
    let grids = fields.into_iter().filter(|field| 2 * field.chars().count() > longest);
    let drafts: Vec<Result<Draft, InputError>> = grids.map(|field| read_field(field, line, options)).collect();
    match <[_; 2]>::try_from(drafts) {
        Ok([Ok(first), Ok(second)]) if first.side == second.side => pair(first, second, line),
        Ok([Err(error), _] | [_, Err(error)]) => vec![Err(error)],
        Ok(two) => two.into(),
        Err(others) => others,
    }
}

/// One field that is a puzzle and nothing else.
pub fn read_field(field: &str, line: &Line, options: &ReadOptions) -> Result<Draft, InputError> {
    let tokens: Vec<Token<'_>> = cells::characters(field, line).collect();
    if is_grid_length(tokens.len()) {
        return cells::read_givens(&tokens, options);
    }
    let found = tokens.len();
    let side = (MIN_SIDE..=MAX_SIDE)
        .min_by_key(|side| (side * side).abs_diff(found) / if *side == 9 { 3 } else { 1 })
        .unwrap_or(9);
    let message = match found {
        _ if found > MAX_SIDE * MAX_SIDE + MAX_SIDE => {
            format!(
                "the puzzle has {found} cells, but the largest grid is {MAX_SIDE}x{MAX_SIDE}, with {}",
                MAX_SIDE * MAX_SIDE
            )
        }
        _ => format!("the puzzle has {found} cells, but a {side}x{side} grid has {}", side * side),
    };
    Err(line.error_at(tokens.get(side * side).map_or(&field[field.len()..], |extra| extra.text), message))
}

/// Two grids on a line are a puzzle and its solution, in either order, or else two puzzles.
fn pair(first: Draft, second: Draft, line: &Line) -> Vec<Result<Draft, InputError>> {
    let (puzzle, full) = match [&first, &second].map(|draft| draft.givens.contains(&0)) {
        [true, true] => return vec![Ok(first), Ok(second)],
        [false, true] => (second, first),
        _ => (first, second),
    };
    let differs =
        puzzle.givens.iter().zip(&full.givens).find_position(|&(&given, &digit)| given != 0 && given != digit);
    vec![match differs {
        None => Ok(puzzle),
        Some((cell, _)) => Err(line.error(format!(
            "the full grid on this line is not the puzzle's solution: they differ in r{}c{}",
            cell / puzzle.side + 1,
            cell % puzzle.side + 1
        ))),
    }]
}
