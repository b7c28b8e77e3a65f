//! What one line of a drawn grid is: a row of cells, part of the frame, or neither.

use whydoku_grid::{MAX_SIDE, MIN_SIDE};

use super::cells::{Token, characters, is_everyday_cell};
use super::lines::Line;

pub enum Kind<'a> {
    Empty,
    Frame,
    Row(Vec<Token<'a>>),
    Other,
}

fn is_wall(c: char) -> bool {
    matches!(c, '|' | '!' | '¦' | '\u{2500}'..='\u{257f}')
}

pub fn classify(line: &Line) -> Kind<'_> {
    let text = line.text.trim();
    if text.is_empty() {
        return Kind::Empty;
    }
    if !text.contains(char::is_alphanumeric) && text.contains(['-', '=', '─', '━', '═']) {
        return Kind::Frame;
    }
    let groups = text.split(|c: char| c.is_whitespace() || is_wall(c));
    let cells: Vec<Token<'_>> = groups.flat_map(|group| characters(group, line)).take(2 * MAX_SIDE).collect();
    let everyday = cells.iter().filter(|cell| cell.text.starts_with(is_everyday_cell)).count();
    let is_row = (MIN_SIDE..=MAX_SIDE).contains(&cells.len()) && 4 * everyday >= 3 * cells.len();
    if is_row && !line.is_comment() { Kind::Row(cells) } else { Kind::Other }
}
