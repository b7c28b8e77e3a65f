//! Which square of cells, among evenly spaced lines, is the grid. The outline may have missed some, or had more.

use super::ridges::{presence, unbroken, widened};
use crate::picture::Picture;
use crate::plane::{Plane, quantile};
use crate::projection::{Corners, Point, corners_of};

/// The pixels to a cell in the view.
const CELL: usize = 20;
/// A cell whose sides show less than this counts against its square.
const HALF_A_CELL: f32 = 0.2;
/// Where only the boxes can be seen, they are found as a square of three.
const SMALLEST_SIDE: usize = 3;
const LARGEST_SIDE: usize = 16;
pub const USUAL_SIDE: usize = 9;

#[derive(Clone, Copy, Debug)]
pub struct Square {
    pub side: usize,
    pub corners: Corners,
    /// How well its inner lines stand out, from 0 to 1.
    pub clarity: f32,
    /// Whether they cross every row and column.
    pub is_whole: bool,
}

/// For each row of cells, how far each upright line stands out from what is in the cells beside it.
struct Edges(Vec<Vec<f32>>);

impl Edges {
    /// The view has a margin of half a cell.
    fn new(view: &Plane) -> Self {
        let row = |index: usize| {
            let contrasts = unbroken(view, CELL / 2 + index * CELL + 2, 4, 4, [2, 4], 1);
            let near = widened(&contrasts, 2);
            let edge = |line: usize| {
                let x = CELL / 2 + line * CELL;
                // A rough surface has lines everywhere.
                let inside = quantile(contrasts[x - CELL / 2..x + CELL / 2].iter().copied(), 0.25);
                presence(near[x]) - presence(inside)
            };
            (0..view.width / CELL).map(edge).collect()
        };
        Self((0..view.height / CELL - 1).map(row).collect())
    }

    /// One side is enough, since a grid may have no frame.
    fn beside(&self, row: usize, column: usize) -> f32 {
        self.0[row][column].max(self.0[row][column + 1])
    }

    /// How well the inner lines of a square show in each of its rows.
    fn in_rows(&self, top: usize, left: usize, side: usize) -> impl Iterator<Item = f32> {
        self.0[top..top + side]
            .iter()
            .map(move |row| row[left + 1..left + side].iter().sum::<f32>() / (side - 1) as f32)
    }

    fn inner_mean(&self, top: usize, left: usize, side: usize) -> f32 {
        self.in_rows(top, left, side).sum::<f32>() / side as f32
    }

    /// Another grid or a column of text may stand beside the grid, but its lines stop at the gap between.
    fn cross_every_row(&self, top: usize, left: usize, side: usize) -> bool {
        let least = 0.55 * self.inner_mean(top, left, side);
        self.in_rows(top, left, side).all(|mean| mean > least)
    }
}

/// `map` takes a place in cells to the picture, and there are so many columns and rows to look through.
///
/// Where the best square is no 9x9, the best of those comes second: long pencil marks can hide a row of its lines.
pub fn best_squares(picture: &Picture<'_>, [columns, rows]: [usize; 2], map: impl Fn(Point) -> Point) -> Vec<Square> {
    let in_cells = |point: Point| point.map(|pixels| pixels / CELL as f32 - 0.5);
    let view = picture.view((columns + 1) * CELL, (rows + 1) * CELL, |point| map(in_cells(point)));
    let upright = Edges::new(&view);
    let level = Edges::new(&view.transposed());
    let worth = Plane::from_fn(columns, rows, |column, row| {
        let is_seen = picture.has(map([column as f32 + 0.5, row as f32 + 0.5]));
        if is_seen { upright.beside(row, column).min(level.beside(column, row)) - HALF_A_CELL } else { -1000.0 }
    });
    let mut places: Vec<(f32, [usize; 3])> = Vec::new();
    for side in SMALLEST_SIDE..=LARGEST_SIDE.min(rows).min(columns) {
        for top in 0..=rows - side {
            let means = worth.mean_of_rows(top, side);
            let scores = means.windows(side).map(|means| means.iter().sum::<f32>() * side as f32);
            places.extend(
                scores.enumerate().filter(|&(_, score)| score > 0.0).map(|(left, score)| (score, [side, top, left])),
            );
        }
    }
    places.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut places = places.into_iter().map(|(_, place)| place);
    let is_whole = |&[side, top, left]: &[usize; 3]| {
        upright.cross_every_row(top, left, side) && level.cross_every_row(left, top, side)
    };
    let best = places.clone().find(is_whole);
    let usual = places.find(|place| place[0] == USUAL_SIDE).filter(|_| best.is_none_or(|best| best[0] != USUAL_SIDE));
    let square = |[side, top, left]: [usize; 3]| Square {
        side,
        is_whole: is_whole(&[side, top, left]),
        corners: corners_of([left as f32, top as f32], [(left + side) as f32, (top + side) as f32], &map),
        clarity: upright.inner_mean(top, left, side).min(level.inner_mean(left, top, side)),
    };
    best.into_iter().chain(usual).map(square).collect()
}
