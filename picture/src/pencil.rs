//! Reads a program's pencil marks. Handwritten ones are too small and too varied to be trusted.

use whydoku_grid::{Digit, Mask};

use crate::looks::Look;
use crate::network::{MARKS, sigmoid};
use crate::plane::Plane;
use crate::settle::Settled;
use crate::sheet::{Sheet, Window};

const WHOLE_CELL: Window = Window { left: 0, top: 0, width: 72, height: 72, is_halved: false };

/// A mark that is missed would count as struck out, which is worse than one too many. So one in doubt is kept.
const DOUBTFUL: std::ops::Range<f32> = 0.1..0.8;
/// To miss the solution's digit would blame the player for a mistake, so its absence must be clear.
const CLEARLY_ABSENT: f32 = 0.004;

/// For each cell.
pub struct Pencil {
    pub marks: Vec<Mask>,
    pub doubtful: Vec<Mask>,
    /// Whether there are marks that were left out.
    pub has_unread: bool,
}

pub fn read(sheet: &Sheet, looks: &[Look], settled: &Settled) -> Pencil {
    let empty: Vec<usize> = (0..looks.len()).filter(|&cell| settled.is_empty(cell)).collect();
    let count = |chance: fn(&Look) -> f32| empty.iter().filter(|&&cell| chance(&looks[cell]) > 0.9).count();
    let printed = count(|look| look.has_marks);
    let jotted = count(|look| look.has_jottings);
    let none = vec![Mask::EMPTY; looks.len()];
    let mut pencil = Pencil { marks: none.clone(), doubtful: none, has_unread: printed + jotted > 0 };
    if printed <= jotted || sheet.side > 9 {
        return pencil;
    }
    pencil.has_unread = jotted > 0;
    let cuttings: Vec<Plane> = empty.iter().map(|&cell| sheet.cutting(cell, WHOLE_CELL)).collect();
    for (&cell, outputs) in empty.iter().zip(MARKS.run(&cuttings)) {
        let has_marks = outputs.iter().any(|&output| output > 0.0);
        for (digit, chance) in (1..=sheet.side as Digit).zip(outputs.into_iter().map(sigmoid)) {
            let is_right = has_marks && settled.solution.as_ref().is_some_and(|solution| solution[cell] == digit);
            if chance > if is_right { CLEARLY_ABSENT } else { DOUBTFUL.start } {
                pencil.marks[cell] |= Mask::of(digit);
                if chance < DOUBTFUL.end {
                    pencil.doubtful[cell] |= Mask::of(digit);
                }
            }
        }
    }
    pencil
}
