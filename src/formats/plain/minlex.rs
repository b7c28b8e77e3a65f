//! The least grid string among a plain 9x9's equivalents.
//!
//! Those come from transposing, reordering the bands, the stacks and the lines within each, and relabelling the digits.
//! For each order of the columns, rows are chosen one at a time. A choice is dropped as soon as its row reads higher
//! than that row of the best grid so far.

use std::cmp::Ordering;
use std::sync::LazyLock;

use itertools::{Itertools, iproduct};
use whydoku_grid::Digit;

type Row = [Digit; 9];

/// Higher than any real row.
const UNKNOWN: Row = [Digit::MAX; 9];

static COLUMN_ORDERS: LazyLock<Vec<[usize; 9]>> = LazyLock::new(|| {
    let threes: Vec<Vec<usize>> = (0..3).permutations(3).collect();
    let orders = iproduct!(&threes, &threes, &threes, &threes);
    let order = |(stacks, a, b, c): (&Vec<usize>, &Vec<usize>, &Vec<usize>, &Vec<usize>)| {
        std::array::from_fn(|place| 3 * stacks[place / 3] + [a, b, c][place / 3][place % 3])
    };
    orders.map(order).collect()
});

/// Takes and gives 81 digits in reading order, with 0 for a blank.
pub fn least(givens: &[Digit]) -> Vec<Digit> {
    let rows: [Row; 9] = std::array::from_fn(|row| std::array::from_fn(|column| givens[9 * row + column]));
    let transposed: [Row; 9] = std::array::from_fn(|row| std::array::from_fn(|column| rows[column][row]));
    let mut best = [UNKNOWN; 9];
    for (rows, columns) in iproduct!([&rows, &transposed], COLUMN_ORDERS.iter()) {
        MinlexSearch { rows, columns, best: &mut best }.extend(0, 0, 0, Labels::default());
    }
    best.concat()
}

/// The digits' new names, given out in the order that they are met.
#[derive(Clone, Copy, Default)]
struct Labels {
    of_digit: [Digit; 10],
    count: Digit,
}

impl Labels {
    fn of(&mut self, digit: Digit) -> Digit {
        let label = &mut self.of_digit[usize::from(digit)];
        if digit != 0 && *label == 0 {
            self.count += 1;
            *label = self.count;
        }
        *label
    }
}

struct MinlexSearch<'a> {
    rows: &'a [Row; 9],
    columns: &'a [usize; 9],
    best: &'a mut [Row; 9],
}

impl MinlexSearch<'_> {
    /// Tries each row that may come at `place`. `used` has a bit for each row that is taken, and `band` is the last one's.
    fn extend(&mut self, place: usize, used: u16, band: usize, labels: Labels) {
        let choices = if place.is_multiple_of(3) { 0..9 } else { 3 * band..3 * band + 3 };
        for row in choices.filter(|row| used >> row & 1 == 0) {
            let mut labels = labels;
            if self.admit(place, row, &mut labels) && place < 8 {
                self.extend(place + 1, used | 1 << row, row / 3, labels);
            }
        }
    }

    /// Whether the row is no higher than the best at its place. A lower one takes over, and what followed is forgotten.
    fn admit(&mut self, place: usize, row: usize, labels: &mut Labels) -> bool {
        let mut written = UNKNOWN;
        let mut order = Ordering::Equal;
        for (index, &column) in self.columns.iter().enumerate() {
            written[index] = labels.of(self.rows[row][column]);
            order = order.then(written[index].cmp(&self.best[place][index]));
            if order == Ordering::Greater {
                return false;
            }
        }
        if order == Ordering::Less {
            self.best[place] = written;
            self.best[place + 1..].fill(UNKNOWN);
        }
        true
    }
}
