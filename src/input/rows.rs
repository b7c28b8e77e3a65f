//! A grid drawn row by row.

use super::ReadOptions;
use super::cells::{self, Token};
use super::draft::Draft;
use super::layout::Layout;
use super::lines::{Line, Lines};
use super::row::{Kind, classify};
use crate::InputError;

/// The grid whose first row is `first`, if that is a row.
pub fn read(first: &Line, lines: &mut Lines<'_>, options: &ReadOptions) -> Option<Result<Draft, InputError>> {
    let Kind::Row(cells) = classify(first) else { return None };
    let side = cells.len();
    if side > 12 {
        return None;
    }
    let (mut block, mut rows) = (vec![first.clone()], 1);
    while let Some(line) = lines.peek(block.len() - 1).filter(|_| rows < side) {
        match classify(line) {
            Kind::Row(_) => rows += 1,
            Kind::Other => break,
            Kind::Empty | Kind::Frame => {}
        }
        block.push(line.clone());
    }
    lines.skip(block.len() - 1);
    Some(read_block(&block, side, options))
}

fn read_block(block: &[Line], side: usize, options: &ReadOptions) -> Result<Draft, InputError> {
    let mut tokens: Vec<Token<'_>> = Vec::new();
    for line in block {
        let Kind::Row(cells) = classify(line) else { continue };
        if cells.len() != side {
            let place = cells.get(side).map_or(&line.text[line.text.len()..], |extra| extra.text);
            return Err(
                line.error_at(place, format!("this row has {} cells, but the first row has {side}", cells.len()))
            );
        }
        tokens.extend(cells);
    }
    if tokens.len() < side * side {
        let rows = tokens.len() / side;
        return Err(
            block[0].error(format!("the grid that starts here has {rows} rows of {side} cells, but needs {side}"))
        );
    }
    let layout = Layout::framed(&block.iter().collect::<Vec<_>>(), &tokens);
    Ok(Draft { layout, ..cells::read_givens(&tokens, options)? })
}
