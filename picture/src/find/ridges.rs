//! How much an upright line stands out at each place across a picture.

use crate::plane::Plane;

/// The contrast at which a line counts as half there.
const FAINT: f32 = 0.008;

/// For each column, the contrast of a line that goes on unbroken through `count` bands of rows, from `top` down.
/// Digits, text and dashes all have gaps, so they count for little. The line may be dark or light.
///
/// `reaches` says how far to either side it is compared, and `slack` how far it may stray from band to band.
pub fn unbroken(plane: &Plane, top: usize, band: usize, count: usize, reaches: [usize; 2], slack: usize) -> Vec<f32> {
    let width = plane.width;
    let mut least = [vec![f32::MAX; width], vec![f32::MAX; width]];
    for index in 0..count {
        let means = plane.mean_of_rows(top + index * band, band);
        for (sign, least) in [1.0, -1.0].into_iter().zip(&mut least) {
            let contrasts = widened(&contrasts(&means, sign, reaches), slack);
            least.iter_mut().zip(contrasts).for_each(|(least, contrast)| *least = least.min(contrast));
        }
    }
    least[0].iter().zip(&least[1]).map(|(dark, light)| dark.max(*light)).collect()
}

/// How much darker each place is than both its sides, or with a `sign` of -1 how much lighter.
fn contrasts(values: &[f32], sign: f32, reaches: [usize; 2]) -> Vec<f32> {
    let mut contrasts: Vec<f32> = vec![0.0; values.len()];
    for reach in reaches {
        let sides = values.iter().zip(&values[2 * reach..]);
        for ((contrast, middle), (left, right)) in contrasts[reach..].iter_mut().zip(&values[reach..]).zip(sides) {
            *contrast += (sign * (left - middle)).min(sign * (right - middle)).max(0.0) / 2.0;
        }
    }
    contrasts
}

/// The greatest value within this reach of each place.
pub fn widened(values: &[f32], reach: usize) -> Vec<f32> {
    let mut greatest = values.to_vec();
    for step in 1..=reach {
        greatest.iter_mut().zip(&values[step..]).for_each(|(most, value)| *most = most.max(*value));
        greatest[step..].iter_mut().zip(values).for_each(|(most, value)| *most = most.max(*value));
    }
    greatest
}

/// From 0 to 1. A bold line counts little more than a thin one.
pub fn presence(contrast: f32) -> f32 {
    contrast / (contrast + FAINT)
}
