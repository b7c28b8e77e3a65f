//! What every format is read into, and how that becomes a puzzle.

use whydoku_grid::{Digit, Mask, Position};

use super::layout::Layout;
use super::{Entry, ReadOptions};
use crate::{InputError, Puzzle, Shape, ShapeOptions, Symbols};

/// Every list has one entry for each cell, or none at all.
#[derive(Debug)]
pub struct Draft {
    pub line: usize,
    pub side: usize,
    pub givens: Vec<Digit>,
    pub entered: Vec<Digit>,
    pub struck: Vec<Mask>,
    /// The shape that the text itself gives.
    pub shape: ShapeOptions,
    pub symbols: Symbols,
    pub notes: Vec<String>,
    pub layout: Layout,
}

impl Draft {
    pub fn new(side: usize, line: usize) -> Self {
        Self {
            line,
            side,
            givens: vec![0; side * side],
            entered: Vec::new(),
            struck: Vec::new(),
            shape: ShapeOptions::new(),
            symbols: Symbols::STANDARD,
            notes: Vec::new(),
            layout: Layout::Line,
        }
    }

    pub fn finish(
        self,
        options: &ReadOptions,
        last_shape: &mut Option<(ShapeOptions, Shape)>,
    ) -> Result<Entry, InputError> {
        let shape = self.build_shape(options, last_shape).map_err(|message| InputError::new(self.line, message))?;
        let mut position = Position::new(shape.0, self.givens);
        position.entered[..self.entered.len()].copy_from_slice(&self.entered);
        if !self.struck.is_empty() {
            // A mark that a digit on the grid rules out anyway is not the player's doing.
            position.struck =
                position.marks().open().iter().zip(&self.struck).map(|(&open, &struck)| open & struck).collect();
        }
        let puzzle = Puzzle { position, symbols: self.symbols };
        Ok(Entry { puzzle, line: self.line, notes: self.notes, layout: self.layout })
    }

    fn build_shape(&self, options: &ReadOptions, last: &mut Option<(ShapeOptions, Shape)>) -> Result<Shape, String> {
        let build = |shape: &ShapeOptions| shape.build(self.side).map_err(|error| error.to_string());
        let (own, asked) = (&self.shape, &options.shape);
        let extras = own.extras.iter().chain(&asked.extras).cloned().collect();
        let wanted = ShapeOptions { regions: own.regions.clone().or_else(|| asked.regions.clone()), extras };
        if let Some((_, shape)) = last.as_ref().filter(|(known, shape)| *known == wanted && shape.side() == self.side) {
            return Ok(shape.clone());
        }
        let shape = build(&wanted)?;
        if own.regions.is_some() && asked.regions.is_some() && build(asked)?.0.regions() != shape.0.regions() {
            return Err("the puzzle gives its own boxes or regions, and they are not the ones asked for".into());
        }
        *last = Some((wanted, shape.clone()));
        Ok(shape)
    }
}
