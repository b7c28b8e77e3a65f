//! A killer as a list of its cages, one to a line: `9: r1c1 r2c1`, or `r1c1+r2c1 = 9`.

use itertools::Itertools;
use whydoku_grid::{Cage, Cell};

use crate::formats::shared::draft::{Draft, Kind};
use crate::formats::shared::lines::{Line, Lines};
use crate::formats::shared::rule_words::names_a_cell;
use crate::formats::shared::rules::checked_side;
use crate::model::error::InputError;

/// More than any grid may have, so that the shape reports the excess.
const MOST_CAGES: usize = 4096;

fn read_cage(line: &Line) -> Option<Cage> {
    if !line.text.contains(['r', 'R']) {
        return None;
    }
    let is_separator = |c: char| c.is_whitespace() || ":=,+()[]".contains(c);
    let words: Vec<&str> = line.text.split(is_separator).filter(|word| !word.is_empty()).collect();
    let (sum, names) = match &words[..] {
        [sum, names @ ..] if !names_a_cell(sum) => (sum, names),
        [names @ .., sum] => (sum, names),
        [] => return None,
    };
    let cells: Vec<Cell> = names.iter().map(|name| name.parse().ok()).collect::<Option<_>>()?;
    Some(Cage::new(cells, Some(sum.parse().ok()?)))
}

/// The killer that starts at this line, if one does. `side_of_givens` is that of a grid that came just before.
pub fn read(first: &Line, lines: &mut Lines<'_>, side_of_givens: Option<usize>) -> Option<Result<Draft, InputError>> {
    let first_cage = read_cage(first)?;
    // `r1c1=5` is more often a move.
    let is_cage = |cage: &Cage| cage.cells().len() > 1;
    if !is_cage(&first_cage) && !lines.peek(4).iter().map_while(read_cage).any(|cage| is_cage(&cage)) {
        return None;
    }
    let mut cages = vec![first_cage];
    let mut fault: Option<InputError> = None;
    while cages.len() < MOST_CAGES
        && let Some(line) = lines.next()
    {
        if let Some(cage) = read_cage(&line) {
            cages.push(cage);
        } else if !line.is_comment() && names_a_cell(&line.text) && line.text.len() < 200 {
            fault.get_or_insert(line.error("this is not a cage: expected its sum and its cells, as in 9: r1c1 r2c1"));
        } else {
            lines.put_back(line);
            break;
        }
    }
    Some(match fault {
        Some(fault) => Err(fault),
        None => as_draft(cages, first.number, side_of_givens).map_err(|message| first.error(message)),
    })
}

fn as_draft(cages: Vec<Cage>, line: usize, side_of_givens: Option<usize>) -> Result<Draft, String> {
    let cells: Vec<Cell> = cages.iter().flat_map(Cage::cells).copied().unique().collect();
    let reach = cells.iter().map(|cell| usize::from(cell.row().max(cell.column()))).max().unwrap_or(0);
    // A few cells may have been left out by a slip, which `check` then names.
    let fills_grid = cells.len() + reach > reach * reach;
    let side = match side_of_givens {
        Some(side) if reach <= side => side,
        _ if fills_grid => checked_side(reach)?,
        _ => {
            return Err(
                "these cages do not show the size of their grid; put the grid before them, with . for a blank".into()
            );
        }
    };
    let mut draft = Draft::new(side, line);
    draft.kind = Kind::Cages;
    draft.shape.cages = cages;
    Ok(draft)
}
