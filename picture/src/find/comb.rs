//! The evenly spaced lines within an outline.

use super::ridges::{presence, unbroken, widened};
use crate::plane::Plane;

/// The outline is looked at as a square of this many pixels, with a margin.
pub const SQUARE: usize = 320;
pub const MARGIN: usize = 8;

const BAND: usize = 8;
const BANDS_TO_A_STRETCH: usize = 4;
/// A tooth that meets less of a line than this counts against its comb.
const HALF_A_LINE: f32 = 0.4;
const FEWEST_CELLS: f32 = 2.7;
const MOST_CELLS: f32 = 17.5;

/// In shares of the outline.
#[derive(Clone, Copy, Debug)]
pub struct Comb {
    pub first: f32,
    pub pitch: f32,
}

/// The comb that fits the upright lines best, if any fits.
pub fn best_comb(view: &Plane) -> Option<Comb> {
    let lines = lines(view);
    let mut best: Option<(f32, Comb)> = None;
    let mut pitch = SQUARE as f32 / MOST_CELLS;
    while pitch < SQUARE as f32 / FEWEST_CELLS {
        // Lines are never quite even, but a tooth that is right on one is better.
        let near = widened(&lines, (0.07 * pitch) as usize);
        for first in 0..pitch as usize {
            let teeth = (0..).map(|tooth| (first as f32 + tooth as f32 * pitch).round() as usize);
            let worth = |x: usize| 0.8 * near[x] + 0.2 * lines[x] - HALF_A_LINE;
            let score: f32 = teeth.take_while(|&x| x < lines.len()).map(worth).sum();
            if score > best.map_or(0.0, |best| best.0) {
                let first = (first as f32 + 0.5 - MARGIN as f32) / SQUARE as f32;
                best = Some((score, Comb { first, pitch: pitch / SQUARE as f32 }));
            }
        }
        pitch *= 1.005;
    }
    best.map(|(_, comb)| comb)
}

/// For each column, how much of a line passes through it halfway down. The line may lean or bend a little.
fn lines(view: &Plane) -> Vec<f32> {
    let length = BAND * BANDS_TO_A_STRETCH;
    let stretch = |index: usize| unbroken(view, MARGIN + index * length, BAND, BANDS_TO_A_STRETCH, [2, 5], 1);
    let stretches: Vec<Vec<f32>> = (0..SQUARE / length).map(stretch).collect();
    let follow = |totals: Vec<f32>, stretch: &Vec<f32>| -> Vec<f32> {
        widened(&totals, 1).iter().zip(stretch).map(|(total, &contrast)| total + presence(contrast)).collect()
    };
    let (upper, lower) = stretches.split_at(stretches.len() / 2);
    let from_above = upper.iter().fold(vec![0.0; view.width], follow);
    let from_below = lower.iter().rev().fold(vec![0.0; view.width], follow);
    from_above.iter().zip(from_below).map(|(above, below)| (above + below) / stretches.len() as f32).collect()
}
