//! What each cell looks like, before any rule is asked.

use whydoku_grid::Digit;

use crate::chances::cost_of;
use crate::network::{CELLS, sigmoid, softmax};
use crate::plane::{Plane, place_of_greatest, quantile};
use crate::reading::Alphabet;
use crate::sheet::{Sheet, Window};

const WHOLE_CELL: Window = Window { left: -4, top: -4, width: 80, height: 80, is_halved: true };

// The network's outputs, as `training/train.py` lays them out. The symbols are a blank, 1 to 16, A to G, and 0.
const LETTER_A: usize = 17;
const ZERO: usize = 24;
const TURNS: usize = 25;
const FLAGS: usize = 29;
const HEIGHT: usize = 34;

/// A cell whose likeliest symbol has less of a chance is looked at again, a little to each side.
const NO_SECOND_LOOK: f32 = 0.9995;
const MOST_SECOND_LOOKS: usize = 27;

/// Each field but the last is a chance.
#[derive(Clone, Debug)]
pub struct Look {
    /// Of each digit, with a blank first. They add up to less than 1 if it may be a symbol that the grid cannot have.
    pub digits: Vec<f32>,
    pub is_handwritten: f32,
    /// A program's pencil marks.
    pub has_marks: f32,
    /// Handwritten ones.
    pub has_jottings: f32,
    pub has_sum: f32,
    /// A line or a dot of some other rule.
    pub has_drawing: f32,
    /// Of a printed digit, as a share of the cell's.
    pub height: f32,
}

impl Look {
    pub fn likeliest(&self) -> Digit {
        place_of_greatest(self.digits.iter().copied()) as Digit
    }

    pub fn has_digit(&self) -> bool {
        self.digits[0] < 0.5
    }

    pub fn is_legible(&self) -> bool {
        self.digits.iter().sum::<f32>() > 0.02
    }
}

/// The network's outputs for each cell.
pub struct Glance(Vec<Vec<f32>>);

impl Glance {
    pub fn at(sheet: &Sheet) -> Self {
        let cuttings: Vec<Plane> = (0..sheet.side.pow(2)).map(|cell| sheet.cutting(cell, WHOLE_CELL)).collect();
        Self(CELLS.run(&cuttings))
    }

    /// How many quarter turns clockwise the grid lies from upright.
    pub fn turns(&self) -> usize {
        let chances: Vec<Vec<f32>> = self.0.iter().map(|outputs| softmax(&outputs[TURNS..FLAGS])).collect();
        // A few odd cells must not outvote the rest.
        place_of_greatest((0..4).map(|turns| chances.iter().map(|cell| (cell[turns] + 0.02).ln()).sum()))
    }

    /// The sheet must be the one that was glanced at, and upright.
    pub fn looks(mut self, sheet: &Sheet) -> (Vec<Look>, Alphabet) {
        self.look_again(sheet);
        let symbols: Vec<Vec<f32>> = self.0.iter().map(|outputs| softmax(&outputs[..TURNS])).collect();
        let alphabet = likeliest_alphabet(&symbols, sheet.side);
        let look = |(outputs, symbols): (&Vec<f32>, &Vec<f32>)| Look {
            digits: digits_in(symbols, alphabet, sheet.side),
            is_handwritten: sigmoid(outputs[FLAGS]),
            has_marks: sigmoid(outputs[FLAGS + 1]),
            has_jottings: sigmoid(outputs[FLAGS + 2]),
            has_sum: sigmoid(outputs[FLAGS + 3]),
            has_drawing: sigmoid(outputs[FLAGS + 4]),
            height: outputs[HEIGHT] / 10.0,
        };
        let mut looks: Vec<Look> = self.0.iter().zip(&symbols).map(look).collect();
        take_small_digits_for_marks(&mut looks);
        (looks, alphabet)
    }

    fn look_again(&mut self, sheet: &Sheet) {
        let sureness = |cell: usize| softmax(&self.0[cell][..TURNS]).into_iter().fold(0.0, f32::max);
        let mut unsure: Vec<usize> = (0..self.0.len()).filter(|&cell| sureness(cell) < NO_SECOND_LOOK).collect();
        unsure.sort_by(|&a, &b| sureness(a).total_cmp(&sureness(b)));
        for cell in unsure.into_iter().take(MOST_SECOND_LOOKS) {
            let shifted = |[left, top]: [isize; 2]| sheet.cutting(cell, Window { left, top, ..WHOLE_CELL });
            let others = CELLS.run(&[[-7, -5], [-1, -3]].map(shifted));
            for (index, output) in self.0[cell].iter_mut().enumerate() {
                *output = (*output + others[0][index] + others[1][index]) / 3.0;
            }
        }
    }
}

fn digits_in(symbols: &[f32], alphabet: Alphabet, side: usize) -> Vec<f32> {
    let symbol = |digit: usize| match (alphabet, digit) {
        (_, 0) => 0,
        (Alphabet::FromZero, 1) => ZERO,
        (Alphabet::FromZero, 2..=10) => digit - 1,
        (Alphabet::FromZero, _) => LETTER_A + digit - 11,
        (Alphabet::Letters, 10..) => LETTER_A + digit - 10,
        _ => digit,
    };
    (0..=side).map(|digit| symbols[symbol(digit)]).collect()
}

fn likeliest_alphabet(symbols: &[Vec<f32>], side: usize) -> Alphabet {
    if side <= 9 {
        return Alphabet::Letters;
    }
    let fit = |alphabet: Alphabet| -> f32 {
        symbols.iter().map(|cell| -cost_of(digits_in(cell, alphabet, side).iter().sum())).sum()
    };
    let all = [Alphabet::Letters, Alphabet::Numbers, Alphabet::FromZero];
    all[place_of_greatest(all.map(fit))]
}

/// One app's digits are as small as another's marks, so a lone mark in the middle is known by the digits around it.
fn take_small_digits_for_marks(looks: &mut [Look]) {
    let printed = looks.iter().filter(|look| look.has_digit() && look.is_handwritten < 0.5);
    let is_on_screen = looks.iter().any(|look| look.has_marks > 0.9);
    // A killer may have no digit to go by.
    let floor: f32 = if is_on_screen && printed.clone().count() < looks.len().isqrt() { 0.27 } else { 0.0 };
    let least = floor.max(0.62 * quantile(printed.map(|look| look.height), 0.85));
    for look in looks {
        let is_printed = look.is_handwritten < 0.5 || is_on_screen;
        if is_printed && look.height < least && (look.has_digit() || is_on_screen) {
            look.has_marks = look.has_marks.max(1.0 - look.digits[0]);
            look.digits.fill(0.0);
            look.digits[0] = 1.0;
        }
    }
}
