//! Which digits are handwritten.
//!
//! The network sees one cell at a time, and a neat hand can fool it. But in one picture all the print is of one ink and
//! one weight, and so is all the writing. So each digit is also compared with those of which the network is sure.

use crate::inks::{Glyph, Tones, tint};
use crate::looks::Look;
use crate::network::sigmoid;
use crate::picture::brightness;
use crate::plane::median;

const SURE: f32 = 0.9;
const FEWEST_TO_COMPARE: usize = 3;

/// The most that the network's opinion counts for, and each likeness, as logarithms of odds.
const MOST_FROM_NETWORK: f32 = 7.0;
const MOST_FROM_LIKENESS: f32 = 3.0;

/// Two tints, how dark the ink is, the stroke's width, and then where the ink's middle is and how far it spreads down.
type Traits = [f32; 7];

/// Digits of one kind are never taken to vary less than this. The last four are in pixels.
const LEAST_SPREAD: Traits = [0.015, 0.02, 0.06, 0.35, 1.5, 1.8, 0.7];

/// For each cell, the chance that a digit in it is handwritten. It is `None` if the picture has no handwriting.
pub fn chances(looks: &[Look], tones: &Tones) -> Option<Vec<f32>> {
    let sure_of = |is_written: bool| -> Vec<Traits> {
        let is_sure =
            |look: &Look| if is_written { look.is_handwritten > SURE } else { look.is_handwritten < 1.0 - SURE };
        (0..looks.len())
            .filter(|&cell| looks[cell].has_digit() && is_sure(&looks[cell]))
            .map(|cell| traits(tones, cell))
            .collect()
    };
    let written = sure_of(true);
    let printed = sure_of(false);
    if written.is_empty() && looks.iter().all(|look| look.has_jottings < SURE) {
        return None;
    }
    if written.len().min(printed.len()) < FEWEST_TO_COMPARE {
        return Some(looks.iter().map(|look| look.is_handwritten).collect());
    }
    // Print varies far less than writing does, so a digit that is out of line is written, whichever way it is out.
    let cost = |kind: &[Traits], index: usize, value: f32| {
        let centre = median(kind.iter().map(|traits| traits[index]));
        let spread = LEAST_SPREAD[index].max(1.8 * median(kind.iter().map(|traits| (traits[index] - centre).abs())));
        ((value - centre) / spread).powi(2) / 2.0 + spread.ln()
    };
    let odds_from = |index: usize, value: f32| {
        (cost(&printed, index, value) - cost(&written, index, value)).clamp(-MOST_FROM_LIKENESS, MOST_FROM_LIKENESS)
    };
    let chance = |(cell, look): (usize, &Look)| {
        if !look.has_digit() {
            return look.is_handwritten;
        }
        let own = (look.is_handwritten / (1.0 - look.is_handwritten)).ln().clamp(-MOST_FROM_NETWORK, MOST_FROM_NETWORK);
        let likeness: f32 = traits(tones, cell).into_iter().enumerate().map(|(index, it)| odds_from(index, it)).sum();
        // A wrong digit that looks printed must still be able to turn out the player's.
        sigmoid(own + likeness).max(0.001)
    };
    Some(looks.iter().enumerate().map(chance).collect())
}

fn traits(tones: &Tones, cell: usize) -> Traits {
    let ink = tones.ink_against_paper(cell);
    let [red, blue] = tint(ink);
    let Glyph { stroke, middle: [x, y], spread } = tones.glyphs[cell];
    [red, blue, brightness(ink), stroke, x, y, spread]
}
