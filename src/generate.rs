//! Fills a random grid, then removes clues while one solution remains.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use whydoku_grid::{Digit, Mask, Position, solver};
use whydoku_techniques::{Ending, Selection, Settings};

use crate::{Puzzle, Shape};

/// Above this side, proving that a sparse grid has one solution takes too long to do for every clue.
const LARGEST_MINIMAL: usize = 12;

/// An endless supply of proper puzzles. The same seed gives the same puzzles on every machine.
///
/// Up to 12x12 no clue can be spared. Larger puzzles keep enough clues for simple patterns to solve them. The
/// iterator is empty if the shape has no solution.
///
/// ```
/// use whydoku::{Generator, Shape, Solutions};
///
/// let puzzles: Vec<_> = Generator::new(&Shape::standard(6)?, 7).take(3).collect();
/// assert!(puzzles.iter().all(|puzzle| Solutions::of(puzzle) == Solutions::Unique));
/// # Ok::<(), whydoku::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    shape: Shape,
    random: ChaCha8Rng,
}

impl Generator {
    /// Puzzles of this shape.
    pub fn new(shape: &Shape, seed: u64) -> Self {
        Self { shape: shape.clone(), random: ChaCha8Rng::seed_from_u64(seed) }
    }

    fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for last in (1..items.len()).rev() {
            items.swap(last, ((u64::from(self.random.next_u32()) * (last as u64 + 1)) >> 32) as usize);
        }
        items
    }

    /// Scatters random digits that leave a solution, and completes the grid from them.
    fn fill(&mut self) -> Option<Position> {
        let geometry = self.shape.0.clone();
        let mut position = Position::new(geometry.clone(), vec![0; geometry.cell_count()]);
        let mut solution = solver::solutions(&position.marks(), 1).pop()?;
        for cell in self.shuffled(0..geometry.cell_count()).into_iter().take(3 * geometry.side()) {
            for digit in self.shuffled(position.marks().open()[cell].iter()) {
                position.givens[cell] = digit;
                if let Some(completed) = solver::solutions(&position.marks(), 1).pop() {
                    solution = completed;
                    break;
                }
            }
        }
        Some(Position::new(geometry, solution))
    }
}

impl Iterator for Generator {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        let mut position = self.fill()?;
        for cell in self.shuffled(0..position.givens.len()) {
            let clue = std::mem::take(&mut position.givens[cell]);
            if !is_forced(&mut position, cell, clue) {
                position.givens[cell] = clue;
            }
        }
        Some(Puzzle::at(position))
    }
}

/// Whether the other clues leave a cell no digit but `clue`.
fn is_forced(position: &mut Position, cell: usize, clue: Digit) -> bool {
    if position.geometry.side() > LARGEST_MINIMAL {
        let techniques = Selection::all().filter(|technique| technique.is_simple());
        return whydoku_techniques::ending(position, &Settings { techniques, ..Settings::default() }) == Ending::Filled;
    }
    position.barred[cell] = Mask::of(clue);
    let has_other_solution = solver::count(&position.marks(), 1) > 0;
    position.barred[cell] = Mask::EMPTY;
    !has_other_solution
}
