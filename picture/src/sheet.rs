//! The grid, straightened and in grey, and the cuttings of it that the networks look at.
//!
//! `training/cuttings.py` cuts the same pieces for training, and must change with this.

use crate::lattice::Lattice;
use crate::picture::Picture;
use crate::plane::{Plane, median, quantile};

/// In pixels.
pub const CELL: usize = 72;
pub const MARGIN: usize = 24;

/// Two neighbours, in reading order.
pub type Border = [usize; 2];

/// A place on the sheet, from a cell's top left corner.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub left: isize,
    pub top: isize,
    pub width: usize,
    pub height: usize,
    /// Whether it is scaled to half its size.
    pub is_halved: bool,
}

pub struct Sheet {
    pub side: usize,
    /// Dark on light, whatever the picture was.
    pub plane: Plane,
    /// The brightness of each cell's background.
    papers: Vec<f32>,
    /// How dark the boldest ink is, as a share of the paper.
    contrast: f32,
}

impl Sheet {
    pub fn new(picture: &Picture<'_>, lattice: &Lattice) -> Self {
        let size = lattice.side * CELL + 2 * MARGIN;
        let in_cells = |pixels: f32| (pixels - MARGIN as f32) / CELL as f32;
        Self::of_plane(picture.view(size, size, |point| lattice.at(point.map(in_cells))), lattice.side)
    }

    fn of_plane(plane: Plane, side: usize) -> Self {
        let mut sheet = Self { side, plane, papers: Vec::new(), contrast: 1.0 };
        sheet.papers = (0..side * side).map(|cell| median(sheet.sample_of(cell))).collect();
        // Ink is whatever departs furthest from the paper.
        let leaning = |cell: usize| {
            let paper = sheet.papers[cell];
            sheet.sample_of(cell).map(|value| (value - paper).powi(3)).sum::<f32>()
        };
        if (0..side * side).map(leaning).sum::<f32>() > 0.0 {
            sheet.plane.values.iter_mut().chain(&mut sheet.papers).for_each(|value| *value = 1.0 - *value);
        }
        let inks_in = |cell: usize| {
            let sheet = &sheet;
            sheet.sample_of(cell).map(move |value| sheet.ink(cell, value))
        };
        sheet.contrast = quantile((0..side * side).flat_map(inks_in), 0.99).max(0.08);
        sheet
    }

    /// Each inner border, with a cutting from the second cell's corner. Those between columns are turned to lie level.
    pub fn borders(&self, window: Window) -> Vec<(Border, Plane)> {
        let side = self.side;
        let transposed = self.transposed();
        let across = |cell: usize| cell % side * side + cell / side;
        let level = (side..side * side).map(|cell| ([cell - side, cell], self.cutting(cell, window)));
        let upright =
            (side..side * side).map(|cell| ([cell - side, cell].map(across), transposed.cutting(cell, window)));
        level.chain(upright).collect()
    }

    /// The same sheet with rows for columns.
    fn transposed(&self) -> Self {
        let side = self.side;
        let papers = (0..side * side).map(|cell| self.papers[cell % side * side + cell / side]).collect();
        Self { plane: self.plane.transposed(), papers, ..*self }
    }

    /// The pixel at a cell's top left corner.
    fn corner_of(&self, cell: usize) -> [usize; 2] {
        [cell % self.side, cell / self.side].map(|index| MARGIN + index * CELL)
    }

    /// Every third pixel of a cell, each way.
    fn sample_of(&self, cell: usize) -> impl Iterator<Item = f32> + '_ {
        let [left, top] = self.corner_of(cell);
        (top + 1..top + CELL)
            .step_by(3)
            .flat_map(move |y| self.plane.row(y)[left + 1..left + CELL].iter().step_by(3))
            .copied()
    }

    /// 0 for a cell's paper, and about 1 for bold ink, in shadow as in light.
    fn ink(&self, cell: usize, value: f32) -> f32 {
        let paper = self.papers[cell];
        ((paper - value) / (paper + 0.1) / self.contrast).clamp(-1.5, 1.5)
    }

    pub fn cutting(&self, cell: usize, window: Window) -> Plane {
        let [left, top] = self.corner_of(cell);
        let left = left.saturating_add_signed(window.left);
        let top = top.saturating_add_signed(window.top);
        let cutting =
            Plane::from_fn(window.width, window.height, |x, y| self.ink(cell, self.plane.at(left + x, top + y)));
        if window.is_halved { cutting.halved() } else { cutting }
    }
}
