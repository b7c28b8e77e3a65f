//! Answers without explanations.

use schemars::JsonSchema;
use serde::Serialize;
use whydoku_grid::solver;

use crate::{Error, Grid, Puzzle, Shape};

/// How many solutions there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Solutions {
    /// No solution.
    None,
    /// Exactly one: a proper puzzle.
    Unique,
    /// More than one.
    Multiple,
}

impl Solutions {
    /// Classifies a puzzle, from the player's position if it has one.
    pub fn of(puzzle: &Puzzle) -> Self {
        match count(puzzle, 2) {
            0 => Self::None,
            1 => Self::Unique,
            _ => Self::Multiple,
        }
    }
}

/// A solution, if there is any. It keeps the player's digits and respects their struck marks.
pub fn solve(puzzle: &Puzzle) -> Option<Grid> {
    let position = &puzzle.position;
    position.clash().is_none().then(|| solver::solutions(&position.marks(), 1).pop().map(Grid))?
}

/// The number of solutions, or `limit` if there are more.
///
/// ```
/// assert_eq!(whydoku::count(&"................".parse()?, 1000), 288);
/// # Ok::<(), whydoku::Error>(())
/// ```
pub fn count(puzzle: &Puzzle, limit: u64) -> u64 {
    let position = &puzzle.position;
    if position.clash().is_some() { 0 } else { solver::count(&position.marks(), limit) }
}

/// Solves a plain 9x9 array of rows, with 0 for blank. If there are several solutions, it gives one.
///
/// ```
/// let mut grid = [[0; 9]; 9];
/// grid[0] = [1, 2, 3, 4, 5, 6, 7, 8, 0];
/// assert_eq!(whydoku::sudoku_solve(grid)?[0][8], 9);
///
/// grid[4][8] = 9;
/// assert_eq!(whydoku::sudoku_solve(grid), Err(whydoku::Error::NoSolution));
/// # Ok::<(), whydoku::Error>(())
/// ```
///
/// # Errors
/// If an entry is above 9, or there is no solution.
pub fn sudoku_solve(mut grid: [[u8; 9]; 9]) -> Result<[[u8; 9]; 9], Error> {
    let solution = solve(&Puzzle::new(&Shape::standard(9)?, grid.as_flattened())?).ok_or(Error::NoSolution)?;
    grid.as_flattened_mut().copy_from_slice(solution.digits());
    Ok(grid)
}
