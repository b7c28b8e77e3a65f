//! How bold each line between two cells is.

use crate::plane::{Plane, median, quantile};
use crate::sheet::{Border, Sheet, Window};

/// The top side of a cell, without its corners.
const LINE: Window = Window { left: 12, top: -8, width: 48, height: 16, is_halved: false };

/// A line that has less than this share of the usual ink is gone.
const GONE: f32 = 0.15;

/// One of each for every inner border.
pub struct Lines {
    pub borders: Vec<Border>,
    pub thicknesses: Vec<f32>,
}

impl Lines {
    pub fn new(sheet: &Sheet) -> Self {
        let (borders, thicknesses) = sheet.borders(LINE).iter().map(|(border, it)| (*border, thickness(it))).unzip();
        Self { borders, thicknesses }
    }

    /// The cells that have lost two sides or more, as under a thumb or in glare.
    pub fn hidden_among(&self, cells: impl Iterator<Item = usize>) -> Vec<usize> {
        let least = GONE * quantile(self.thicknesses.iter().copied(), 0.3);
        let gone = self.borders.iter().zip(&self.thicknesses).filter(|&(_, &thickness)| thickness < least);
        let sides: Vec<usize> = gone.flat_map(|(border, _)| *border).collect();
        let has_lost_sides = |cell: &usize| sides.iter().filter(|&side| side == cell).count() >= 2;
        let hidden: Vec<usize> = cells.filter(has_lost_sides).collect();
        // Blur can take two sides from one cell.
        if hidden.len() > 1 { hidden } else { Vec::new() }
    }
}

fn thickness(cutting: &Plane) -> f32 {
    // The cell above may have another colour, and dashes beside the line have gaps.
    let above = median(cutting.row(0).iter().copied());
    let ink = |y: usize| quantile(cutting.row(y).iter().map(|ink| ink.abs().min((ink - above).abs())), 0.2);
    let inks: Vec<f32> = (0..cutting.height).map(ink).collect();
    // Shadow and grain lie on every row.
    let floor = quantile(inks.iter().copied(), 0.2);
    inks.iter().map(|ink| (ink - floor).max(0.0)).sum()
}
