//! Where a grid's lines are in the picture.

use crate::projection::{Corners, Point, Projection, corners_of};

pub const TERMS: usize = 15;

/// A smooth shift of the lines, as the coefficients of [`terms`].
pub type Bend = [f32; TERMS];

/// The powers of a place in the unit square, up to the fourth.
pub fn terms([u, v]: Point) -> [f32; TERMS] {
    let x = 2.0 * u - 1.0;
    let y = 2.0 * v - 1.0;
    let [xx, xy, yy] = [x * x, x * y, y * y];
    [1.0, x, y, xx, xy, yy, xx * x, xx * y, x * yy, yy * y, xx * xx, xx * xy, xx * yy, xy * yy, yy * yy]
}

pub fn shift(bend: &Bend, terms: &[f32; TERMS]) -> f32 {
    bend.iter().zip(terms).map(|(coefficient, term)| coefficient * term).sum()
}

#[derive(Clone, Debug)]
pub struct Lattice {
    pub side: usize,
    projection: Projection,
    /// Across and down, in cells. Paper is seldom flat.
    pub bends: [Bend; 2],
    /// Quarter turns, clockwise, from the projection's first corner to the grid's.
    turns: usize,
}

impl Lattice {
    pub fn flat(side: usize, corners: Corners) -> Self {
        Self { side, projection: Projection::new(corners), bends: [[0.0; TERMS]; 2], turns: 0 }
    }

    /// The same lines, with the top left corner so many corners further on.
    pub fn turned(&self, turns: usize) -> Self {
        Self { turns: (self.turns + turns) % 4, ..self.clone() }
    }

    /// The point of the picture that is so many cells across and down from the top left corner.
    pub fn at(&self, place: Point) -> Point {
        let side = self.side as f32;
        let [u, v] = place.map(|cells| cells / side);
        let place = [[u, v], [1.0 - v, u], [1.0 - u, 1.0 - v], [v, 1.0 - u]][self.turns];
        let terms = terms(place);
        self.projection.at([0, 1].map(|axis| place[axis] + shift(&self.bends[axis], &terms) / side))
    }

    /// Whether its sides run along the picture's.
    pub fn is_square_to_picture(&self) -> bool {
        let corners = self.corners();
        (0..4).all(|index| {
            let [across, down] = [0, 1].map(|axis| (corners[index][axis] - corners[(index + 1) % 4][axis]).abs());
            across.min(down) < 0.015 * across.max(down)
        })
    }

    pub fn corners(&self) -> Corners {
        corners_of([0.0; 2], [self.side as f32; 2], |place| self.at(place))
    }
}
