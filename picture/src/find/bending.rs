//! Moves a flat lattice onto the lines as they really lie.
//!
//! Each line is followed by itself, and may be led astray by a digit or a cage's dashes. One smooth bend is then fitted
//! to them all, with less and less weight on those that disagree.

use super::ridges::unbroken;
use crate::lattice::{Bend, Lattice, TERMS, shift, terms};
use crate::picture::Picture;
use crate::plane::{Plane, place_of_greatest};
use crate::projection::Point;

/// The pixels to a cell in the view, which has a margin of half a cell.
const CELL: usize = 40;
/// How far from its place a line is looked for in each round, in those pixels.
const REACHES: [usize; 2] = [11, 5];
/// What it costs a line to move by a pixel from one cell to the next.
const STIFFNESS: f32 = 0.02;

/// Where the side of a cell was found.
struct Sighting {
    /// In the unit square.
    place: Point,
    /// In cells.
    offset: f32,
    weight: f32,
}

pub fn bent(picture: &Picture<'_>, mut lattice: Lattice) -> Lattice {
    let size = (lattice.side + 1) * CELL;
    for reach in REACHES {
        let view = picture.view(size, size, |point| lattice.at(point.map(|pixels| pixels / CELL as f32 - 0.5)));
        for (axis, view) in [&view, &view.transposed()].into_iter().enumerate() {
            let mut sightings = sightings(view, lattice.side, reach);
            for sighting in &mut sightings {
                sighting.place.rotate_left(axis);
                sighting.offset += shift(&lattice.bends[axis], &terms(sighting.place));
            }
            lattice.bends[axis] = best_bend(&sightings, lattice.is_square_to_picture());
        }
    }
    lattice
}

fn sightings(view: &Plane, side: usize, reach: usize) -> Vec<Sighting> {
    let row = |index: usize| {
        let top = CELL / 2 + index * CELL + 5;
        let mut contrasts = unbroken(view, top, 5, 6, [2, 5], 0);
        // A frame may be only the edge of something dark.
        let means = view.mean_of_rows(top, 30);
        for frame in [CELL / 2, CELL / 2 + side * CELL] {
            for x in frame - reach..frame + reach {
                let step = means[x - 6..x].iter().sum::<f32>() - means[x + 1..=x + 6].iter().sum::<f32>();
                contrasts[x] = contrasts[x].max(step.abs() / 12.0);
            }
        }
        contrasts
    };
    let rows: Vec<Vec<f32>> = (0..side).map(row).collect();
    let mut sightings: Vec<Sighting> = Vec::new();
    for line in 0..=side {
        let x = CELL / 2 + line * CELL;
        let strengths_in = |row: &Vec<f32>| row[x - reach..x + reach].iter().map(|it| it.sqrt()).collect();
        let strengths: Vec<Vec<f32>> = rows.iter().map(strengths_in).collect();
        for (row, column) in strongest_path(&strengths).into_iter().enumerate() {
            let near = column.saturating_sub(2)..(column + 3).min(2 * reach);
            let mass: f32 = near.clone().map(|x| strengths[row][x].powi(2)).sum();
            let moment: f32 = near.map(|x| strengths[row][x].powi(2) * (x as f32 + 0.5 - reach as f32)).sum();
            // A frame may be missing, or so thick that its middle is outside the cells.
            let trust = if line == 0 || line == side { 0.5 } else { 1.0 };
            sightings.push(Sighting {
                place: [line as f32 / side as f32, (row as f32 + 0.5) / side as f32],
                offset: moment / mass.max(f32::EPSILON) / CELL as f32,
                weight: trust * (strengths[row][column] / 0.15).min(1.0),
            });
        }
    }
    sightings
}

/// A column for each row.
fn strongest_path(strengths: &[Vec<f32>]) -> Vec<usize> {
    let arriving = |totals: &[f32], column: usize| -> Vec<f32> {
        totals.iter().enumerate().map(|(from, total)| total - STIFFNESS * from.abs_diff(column).pow(2) as f32).collect()
    };
    let mut totals: Vec<Vec<f32>> = strengths.to_vec();
    for row in 1..totals.len() {
        for column in 0..totals[row].len() {
            totals[row][column] += arriving(&totals[row - 1], column).into_iter().fold(f32::MIN, f32::max);
        }
    }
    let mut path: Vec<usize> = Vec::new();
    for row in totals.into_iter().rev() {
        path.push(place_of_greatest(match path.last() {
            Some(&below) => arriving(&row, below),
            None => row,
        }));
    }
    path.reverse();
    path
}

/// A screen is flat, and a bend there would only follow the dashes of cages.
fn best_bend(sightings: &[Sighting], may_be_screen: bool) -> Bend {
    let support = |bend: &Bend| -> f32 {
        let error = |sighting: &Sighting| sighting.offset - shift(bend, &terms(sighting.place));
        sightings.iter().map(|sighting| sighting.weight / (1.0 + (error(sighting) / 0.03).powi(2))).sum()
    };
    let flat = fitted(sightings, 1000.0);
    let bent = fitted(sightings, 0.1);
    let enough = if may_be_screen { 0.72 } else { 0.9 };
    if support(&flat) > enough * support(&bent) { flat } else { bent }
}

/// `restraint` holds back the powers above the first.
fn fitted(sightings: &[Sighting], restraint: f32) -> Bend {
    let mut bend: Bend = [0.0; TERMS];
    // In cells: a sighting that is this far from the last fit has half its weight.
    for tolerance in [1.0, 0.1, 0.05, 0.03, 0.03] {
        let mut equations = [[0.0; TERMS + 1]; TERMS];
        for Sighting { place, offset, weight } in sightings {
            let terms = terms(*place);
            let weight = weight / (1.0 + ((offset - shift(&bend, &terms)) / tolerance).powi(2));
            for (equation, term) in equations.iter_mut().zip(terms) {
                for (entry, other) in equation.iter_mut().zip(terms.iter().chain([offset])) {
                    *entry += weight * term * other;
                }
            }
        }
        for (index, equation) in equations.iter_mut().enumerate() {
            equation[index] += if index < 3 { 0.02 } else { restraint };
        }
        bend = solved(equations);
    }
    bend
}

/// Each equation has its right side last. Those of a least-squares fit need no pivoting.
fn solved(mut equations: [[f32; TERMS + 1]; TERMS]) -> Bend {
    for index in 0..TERMS {
        let pivot = equations[index].map(|entry| entry / equations[index][index]);
        for equation in &mut equations {
            let factor = equation[index];
            equation.iter_mut().zip(pivot).for_each(|(entry, own)| *entry -= factor * own);
        }
        equations[index] = pivot;
    }
    equations.map(|equation| equation[TERMS])
}
