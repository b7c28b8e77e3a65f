//! Tells the givens from the player's digits.
//!
//! Paper shows it by handwriting, and an app by colour, weight or the shade of the cell. Each sign that the picture has
//! gives one way to split the digits. The first under which the givens make a proper puzzle is taken.

use crate::groups::Groups;
use crate::inks::{Tones, apart, tints_apart};
use crate::looks::Look;
use crate::picture::{Colour, brightness};
use crate::plane::{median, place_of_greatest};

/// Inks that are linked by smaller steps than this are one.
const OTHER_INK: f32 = 0.09;
const OTHER_PAPER: f32 = 0.025;
/// How much wider the thinnest bold stroke must be than the widest of the rest.
const BOLDER: f32 = 1.15;

/// The chance that a digit is a given, when it looks like one and when it does not.
const LIKE_A_GIVEN: f32 = 1.0;
const UNLIKE_A_GIVEN: f32 = 0.0;

pub struct Split {
    /// For each cell, the chance that a digit in it is a given.
    pub givens: Vec<f32>,
    pub sign: Sign,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    Seen,
    /// All the digits look alike, and are taken for givens.
    None,
    /// They look alike, but one or two must be the player's mistakes.
    Mistakes,
}

pub fn splits(looks: &[Look], tones: &Tones, is_killer: bool) -> Vec<Split> {
    let filled: Vec<usize> = (0..looks.len()).filter(|&cell| looks[cell].has_digit()).collect();
    let mut seen: Vec<Vec<f32>> = Vec::new();
    let handwriting = by_handwriting(looks);
    let has_handwriting = handwriting.is_some();
    if tones.is_screen {
        seen.extend(by_ink(&filled, tones, is_killer));
        seen.extend(by_weight(&filled, tones));
        seen.extend(by_paper(&filled, tones));
        seen.extend(handwriting);
    } else {
        seen.extend(handwriting);
        seen.extend(by_ink(&filled, tones, is_killer));
    }
    let mut splits: Vec<Split> = seen.into_iter().map(|givens| Split { givens, sign: Sign::Seen }).collect();
    splits.push(Split { givens: vec![1.0; looks.len()], sign: Sign::None });
    // Print has no mistakes, so there a digit that does not fit was misread.
    if tones.is_screen || has_handwriting {
        splits.push(Split { givens: vec![0.98; looks.len()], sign: Sign::Mistakes });
    }
    splits
}

fn by_handwriting(looks: &[Look]) -> Option<Vec<f32>> {
    let is_written = |look: &Look| look.has_jottings > 0.9 || (look.has_digit() && look.is_handwritten > 0.8);
    looks.iter().any(is_written).then(|| looks.iter().map(|look| 1.0 - look.is_handwritten).collect())
}

/// One split for each ink that is common enough to be the givens', with the plainest first.
fn by_ink(filled: &[usize], tones: &Tones, is_killer: bool) -> Vec<Vec<f32>> {
    // In a photo only the tint is worth anything, and that only against the paper's.
    let ink = |cell: usize| -> Colour {
        let paper = tones.papers[cell];
        [0, 1, 2].map(|channel| tones.inks[cell][channel] / if tones.is_screen { 1.0 } else { paper[channel] + 0.05 })
    };
    let distance = if tones.is_screen { apart } else { tints_apart };
    let mut groups = Groups::new(filled.len());
    for (index, &cell) in filled.iter().enumerate() {
        for other in (0..index).filter(|&other| distance(ink(cell), ink(filled[other])) < OTHER_INK) {
            groups.join(index, other);
        }
    }
    let mut inks: Vec<Vec<usize>> =
        groups.all().iter().map(|it| it.iter().map(|&index| filled[index]).collect()).collect();
    let colourfulness = |cells: &[usize]| median(cells.iter().map(|&cell| tints_apart(ink(cell), [0.0; 3])));
    let paleness = |cells: &[usize]| {
        -median(cells.iter().map(|&cell| (brightness(tones.inks[cell]) - brightness(tones.papers[cell])).abs()))
    };
    inks.sort_by(|a, b| (colourfulness(a) + paleness(a)).total_cmp(&(colourfulness(b) + paleness(b))));

    let usual_paper = median(tones.papers.iter().copied().map(brightness));
    let split = |givens: &[usize]| -> Vec<f32> {
        let chance = |cell: usize| {
            // An app may recolour the digits that it picks out, whoever wrote them.
            let is_picked_out = (brightness(tones.papers[cell]) - usual_paper).abs() > 0.2;
            let is_odd = inks.iter().any(|cells| cells.contains(&cell) && cells.len() <= 9);
            match (givens.contains(&cell) || !filled.contains(&cell), is_odd, is_picked_out) {
                (true, _, false) => LIKE_A_GIVEN,
                (true, _, true) => 0.9,
                (false, true, true) => 0.6,
                (false, true, false) => 0.1,
                (false, false, _) => UNLIKE_A_GIVEN,
            }
        };
        (0..tones.inks.len()).map(chance).collect()
    };
    let mut splits: Vec<Vec<f32>> = Vec::new();
    if is_killer && inks.first().is_some_and(|plainest| colourfulness(plainest) > 0.2) {
        splits.push(split(&[]));
    }
    if inks.len() > 1 {
        splits.extend(
            inks.iter().filter(|cells| is_killer || 6 * cells.len() > filled.len()).take(2).map(|it| split(it)),
        );
    }
    splits
}

fn by_weight(filled: &[usize], tones: &Tones) -> Option<Vec<f32>> {
    let mut widths: Vec<f32> = filled.iter().map(|&cell| tones.strokes[cell]).collect();
    widths.sort_by(f32::total_cmp);
    let gap = place_of_greatest(widths.windows(2).map(|pair| pair[1] / pair[0]));
    let &[thin, bold] = widths.get(gap..)?.first_chunk()?;
    let chance = |&width: &f32| if width > thin { LIKE_A_GIVEN } else { UNLIKE_A_GIVEN };
    (bold > BOLDER * thin).then(|| tones.strokes.iter().map(chance).collect())
}

/// Where givens are shaded, their cells have a colour that no empty cell has.
fn by_paper(filled: &[usize], tones: &Tones) -> Option<Vec<f32>> {
    let empty: Vec<usize> = (0..tones.papers.len()).filter(|cell| !filled.contains(cell)).collect();
    let is_shaded =
        |cell: usize| empty.iter().all(|&other| apart(tones.papers[cell], tones.papers[other]) > OTHER_PAPER);
    let shaded = filled.iter().filter(|&&cell| is_shaded(cell)).count();
    let chance = |cell: usize| if is_shaded(cell) { 0.99 } else { 0.01 };
    (3 * shaded > filled.len() && shaded < filled.len()).then(|| (0..tones.papers.len()).map(chance).collect())
}
