//! Finds the grids in a picture.
//!
//! An outline gives only the perspective. Within it a comb gives the spacing of the lines, the cells that have sides give
//! the grid's extent, and last the lines are followed as they bend.

mod bending;
mod comb;
mod extent;
mod outlines;
mod patches;
mod ridges;

use self::comb::{MARGIN, SQUARE, best_comb};
use self::extent::{Square, best_square};
use crate::lattice::Lattice;
use crate::picture::Picture;
use crate::projection::{Corners, Point, Projection, area, contains, distance, is_convex};

/// How many cells beyond an outline the grid may go on.
const OVERHANG: usize = 4;
const LEAST_CLARITY: f32 = 0.25;
const CLEAR_ENOUGH: f32 = 0.6;
const USUAL_SIDE: usize = 9;

/// The grids that stand out, from the best down. None has its centre within an earlier one.
pub fn grids(picture: &Picture<'_>) -> Vec<Grid> {
    let mut squares: Vec<Square> =
        outlines::outlines(picture).into_iter().filter_map(|it| square(picture, it)).collect();
    squares.sort_by(|a, b| prominence(b).total_cmp(&prominence(a)));
    let mut apart: Vec<Grid> = Vec::new();
    for square in squares {
        let overlaps = |Grid(other): &Grid| {
            contains(other.corners, centre(square.corners)) || contains(square.corners, centre(other.corners))
        };
        if !apart.iter().any(overlaps) {
            apart.push(Grid(square));
        }
    }
    apart
}

/// The grid that a person has pointed out. If no lines can be seen there, it is taken to be a 9x9.
pub fn grid_at(picture: &Picture<'_>, corners: Corners) -> Grid {
    let is_near = |square: &Square| {
        let cell = area(corners).sqrt() / square.side as f32;
        square.corners.iter().zip(corners).all(|(&found, given)| distance(found, given) < 0.7 * cell)
    };
    Grid(square(picture, corners).filter(is_near).unwrap_or(Square { side: USUAL_SIDE, corners, clarity: 1.0 }))
}

#[derive(Clone, Copy, Debug)]
pub struct Grid(Square);

impl Grid {
    /// Whether it might as well be the one that was meant.
    pub fn rivals(&self, other: &Self) -> bool {
        self.0.side == other.0.side && area(self.0.corners) > 0.6 * area(other.0.corners)
    }

    pub fn lattice(&self, picture: &Picture<'_>) -> Lattice {
        let bent = |square: Square| {
            let side = if square.side == 3 { USUAL_SIDE } else { square.side };
            bending::bent(picture, Lattice::flat(side, square.corners))
        };
        let lattice = bent(self.0);
        // From the corners of a part of a bent grid, the rest comes into line.
        let is_larger = |again: &Square| again.side > lattice.side && prominence(again) > prominence(&self.0);
        square(picture, lattice.corners()).filter(is_larger).map_or(lattice.clone(), bent)
    }
}

fn centre(corners: Corners) -> Point {
    Projection::new(corners).at([0.5, 0.5])
}

fn prominence(square: &Square) -> f32 {
    // Boxes alone are found wherever their cells are, and must not win over them.
    let weight = if square.side == 3 { 0.3 } else { 1.0 };
    // Cloth and tiles make large squares that are faint.
    let clarity = square.clarity * square.clarity.min(CLEAR_ENOUGH).powi(2);
    weight * clarity * area(square.corners) * (square.side.min(USUAL_SIDE) as f32).sqrt()
}

fn square(picture: &Picture<'_>, outline: Corners) -> Option<Square> {
    let projection = Projection::new(outline);
    let size = SQUARE + 2 * MARGIN;
    let in_outline = |point: Point| point.map(|pixels| (pixels - MARGIN as f32) / SQUARE as f32);
    let view = picture.view(size, size, |point| projection.at(in_outline(point)));
    let combs = [best_comb(&view)?, best_comb(&view.transposed())?];
    let counts = combs.map(|comb| (1.0 / comb.pitch) as usize + 2 * OVERHANG);
    let map = |place: Point| {
        projection.at([0, 1].map(|axis| combs[axis].first + (place[axis] - OVERHANG as f32) * combs[axis].pitch))
    };
    best_square(picture, counts, map).filter(|square| square.clarity > LEAST_CLARITY && may_be_square(square.corners))
}

/// Whether a square could look like this, from no lower than a person would hold a camera.
fn may_be_square(corners: Corners) -> bool {
    let sides = [0, 1, 2, 3].map(|index| distance(corners[index], corners[(index + 1) % 4]));
    let ratio = (sides[0] + sides[2]) / (sides[1] + sides[3]);
    is_convex(corners) && (0.52..1.9).contains(&ratio)
}
