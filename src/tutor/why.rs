//! Only the steps that one cell depends on.

use whydoku_grid::{Candidate, Cell, Mask};
use whydoku_techniques::evidence::{Choice, Deduction, Evidence};

use super::reasons::{Trials, already_closed, argue, solution_with};
use crate::{Error, Options, Puzzle, Solutions, Trace};

/// The steps that a cell's digit depends on. The last one places it, and the trace's `answer` sums up.
///
/// Whatever the player wrote in that cell is set aside. A given needs no steps, and a position with no solution gets
/// its contradiction.
///
/// ```
/// use whydoku::{Cell, Options};
///
/// let trace = whydoku::why(&"1.....2..3.....4".parse()?, Cell::new(2, 2), &Options::new())?;
/// assert_eq!(trace.answer.as_deref(), Some("So r2c2 is 4."));
/// # Ok::<(), whydoku::Error>(())
/// ```
///
/// # Errors
/// If the cell is outside the grid.
pub fn why(puzzle: &Puzzle, cell: Cell, options: &Options) -> Result<Trace, Error> {
    let puzzle = &cleared(puzzle, Candidate::new(cell, 1))?;
    Ok(match crate::solve(puzzle).and_then(|solution| Some((solution.get(cell)?, solution.0))) {
        Some((digit, solution)) => possible(puzzle, Candidate::new(cell, digit), solution, options),
        None => unsolvable(puzzle, options),
    })
}

/// Why a cell cannot hold a digit. If it can after all, the trace is that of [`why`].
///
/// # Errors
/// If the candidate is outside the grid.
pub fn why_not(puzzle: &Puzzle, candidate: Candidate, options: &Options) -> Result<Trace, Error> {
    let puzzle = &cleared(puzzle, candidate)?;
    Ok(if crate::solve(puzzle).is_none() {
        unsolvable(puzzle, options)
    } else if puzzle.givens().get(candidate.cell) == Some(candidate.digit) {
        possible(puzzle, candidate, Vec::new(), options)
    } else if !puzzle.position.marks().is_open(candidate) {
        let (cell, digit) = (candidate.cell, puzzle.symbols.symbol(candidate.digit));
        without_steps(puzzle, format!("{cell} cannot be {digit}: {}.", already_closed(puzzle, candidate)), options)
    } else if let Some(solution) = solution_with(puzzle, candidate, true) {
        possible(puzzle, candidate, solution, options)
    } else {
        argue(puzzle, candidate, false, options, Trials::IfNeeded)
    })
}

fn cleared(puzzle: &Puzzle, candidate: Candidate) -> Result<Puzzle, Error> {
    let (cell, mut puzzle) = (puzzle.locate(candidate)?, puzzle.clone());
    (puzzle.position.entered[cell], puzzle.position.struck[cell]) = (0, Mask::EMPTY);
    Ok(puzzle)
}

/// For a candidate that `solution` has.
fn possible(puzzle: &Puzzle, candidate: Candidate, solution: Vec<u8>, options: &Options) -> Trace {
    let (cell, digit) = (candidate.cell, puzzle.symbols.symbol(candidate.digit));
    if puzzle.givens().get(cell).is_some() {
        return without_steps(puzzle, format!("{cell} is {digit} because that is a given."), options);
    }
    let Some(other) = solution_with(puzzle, candidate, false) else {
        return argue(puzzle, candidate, true, options, Trials::IfNeeded);
    };
    let alternative = Candidate::new(cell, other[puzzle.position.geometry.id(cell)]);
    let choice = Deduction {
        technique: whydoku_techniques::Technique::CHOICE,
        place: Some(candidate),
        eliminate: Vec::new(),
        evidence: Evidence::Choice(Choice { alternative, solutions: [solution, other] }),
    };
    let answer = Some(format!("So {cell} can be {digit}, but need not be."));
    Trace { answer, ..Trace::of(puzzle, Solutions::Multiple, vec![choice], options) }
}

fn without_steps(puzzle: &Puzzle, answer: String, options: &Options) -> Trace {
    Trace { answer: Some(answer), ..Trace::of(puzzle, Solutions::of(puzzle), Vec::new(), options) }
}

fn unsolvable(puzzle: &Puzzle, options: &Options) -> Trace {
    let subject = if puzzle.position.is_started() { "position" } else { "puzzle" };
    let answer = Some(format!("This {subject} has no solution, so no cell has a true digit."));
    Trace { answer, ..crate::explain(puzzle, options) }
}
