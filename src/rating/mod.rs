//! How hard a puzzle is: for experts on Sudoku Explainer's scale, and for players as a level and a time.

mod canonical;
mod difficulty;
mod level;
mod se;

pub(crate) use canonical::canonical;
pub use difficulty::{Difficulty, Factors, difficulty};
pub use level::Level;
pub use se::{SeBounds, SeRating, SeScore, SeStop, se_rating};

use crate::{Error, Puzzle, Solutions};

fn require_one_solution(puzzle: &Puzzle) -> Result<(), Error> {
    match Solutions::of(puzzle) {
        Solutions::Unique => Ok(()),
        Solutions::None => Err(Error::NoSolution),
        Solutions::Multiple => Err(Error::SeveralSolutions),
    }
}
