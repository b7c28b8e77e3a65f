//! What a rule that is no sum says about the digits of its cells.

use crate::meter::Meter;
use crate::sums::{Digits, each_of};

pub enum Condition {
    /// What is left of each digit after division by 2.
    Parity(i64),
    Pairs(Vec<[usize; 2]>, Relation),
    /// Consecutive digits, in any order.
    Run,
    /// The sum between the lowest digit and the highest.
    Sandwich(i64),
}

#[derive(Clone, Copy)]
pub enum Relation {
    Less,
    Greater,
    Difference(i64),
    Ratio(i64),
    Sum(i64),
    /// The least difference.
    Gap(i64),
    NotConsecutive,
    NotDouble,
    NotFiveOrTen,
}

impl Relation {
    fn holds(self, a: i64, b: i64) -> bool {
        match self {
            Self::Less => a < b,
            Self::Greater => a > b,
            Self::Difference(difference) => (a - b).abs() == difference,
            Self::Ratio(ratio) => a == ratio * b || b == ratio * a,
            Self::Sum(sum) => a + b == sum,
            Self::Gap(gap) => (a - b).abs() >= gap,
            Self::NotConsecutive => (a - b).abs() != 1,
            Self::NotDouble => a != 2 * b && b != 2 * a,
            Self::NotFiveOrTen => a + b != 5 && a + b != 10,
        }
    }

    /// The digits of each of two cells that go with some digit of the other.
    pub fn possible(self, [first, second]: [Digits; 2], must_differ: bool) -> [Digits; 2] {
        let mut possible: [Digits; 2] = [0; 2];
        for a in each_of(first) {
            for b in each_of(second).filter(|&b| self.holds(a, b) && !(must_differ && a == b)) {
                possible[0] |= 1 << (a - 1);
                possible[1] |= 1 << (b - 1);
            }
        }
        possible
    }
}

pub fn with_parity(remainder: i64, digits: Digits) -> Digits {
    each_of(digits).filter(|digit| digit % 2 == remainder).map(|digit| 1 << (digit - 1)).sum()
}

/// Whether each cell can take a digit of the set, and each digit of the set has a cell.
fn suits(set: Digits, cells: &[Digits]) -> bool {
    cells.iter().all(|digits| digits & set != 0) && cells.iter().fold(0, |all, digits| all | digits) & set == set
}

/// The digits of the runs that suit the cells.
pub fn in_runs(cells: &[Digits], side: usize) -> Digits {
    let runs = (cells.len()..=side).map(|last| (1 << last) - (1 << (last - cells.len())));
    runs.filter(|&run| suits(run, cells)).fold(0, |all, run| all | run)
}

/// Tries each set of digits that makes the sum, with each place for the first crust and each order of the two.
pub fn in_sandwich(cells: &[Digits], sum: i64, meter: &Meter<'_>) -> Vec<Digits> {
    let side = cells.len();
    let (lowest, highest): (Digits, Digits) = (1, 1 << (side - 1));
    let middle = highest - 2;
    let mut possible: Vec<Digits> = vec![0; side];
    meter.add(2 * middle as usize);
    for inside in (0..=middle).step_by(2).filter(|&set| each_of(set).sum::<i64>() == sum) {
        let outside = middle - inside;
        let length = inside.count_ones() as usize;
        for (first, second) in (0..side).zip(length + 1..side) {
            meter.add(side);
            let others = [&cells[..first], &cells[second + 1..]].concat();
            if !suits(inside, &cells[first + 1..second]) || !suits(outside, &others) {
                continue;
            }
            for (left, right) in [(lowest, highest), (highest, lowest)] {
                if cells[first] & left == 0 || cells[second] & right == 0 {
                    continue;
                }
                for (place, digits) in possible.iter_mut().enumerate() {
                    *digits |= match place {
                        _ if place == first => left,
                        _ if place == second => right,
                        _ if (first..second).contains(&place) => inside,
                        _ => outside,
                    };
                }
            }
        }
    }
    possible
}
