//! A line whose lowest and highest digits, its crusts, have a known sum between them.
//!
//! Its cells are named by their places in the line, and `digits` is always what each of them can be.

use super::run::suits;
use crate::mask::Mask;
use crate::names::{CellId, Digit};
use crate::sums::combinations::{combinations, work_of_sets};

/// The places of the two crusts, in order.
pub type Crusts = [usize; 2];

#[derive(Clone, Debug)]
pub struct Sandwich {
    pub cells: Vec<CellId>,
    /// By their number of digits, the sets that make the sum.
    by_length: Vec<Vec<Mask>>,
}

impl Sandwich {
    /// Above this side the sets of digits are too many to list.
    pub const LARGEST: usize = 16;

    /// The cells are a whole house.
    pub fn new(cells: Vec<CellId>, total: i32) -> Self {
        let side = cells.len();
        let crusts = Mask::of(1) | Mask::of(side as Digit);
        let of_length = |length: usize| -> Vec<Mask> {
            let sets = combinations(side, length, total).expect("a sandwich's grid is small enough");
            sets.iter().copied().filter(|set| !set.meets(crusts)).collect()
        };
        Self { by_length: (0..side - 1).map(of_length).collect(), cells }
    }

    pub fn crust_digits(&self) -> Mask {
        Mask::of(1) | Mask::of(self.cells.len() as Digit)
    }

    /// The sets of this many digits that make the sum.
    pub fn sets_of(&self, length: usize) -> &[Mask] {
        &self.by_length[length]
    }

    /// How many cells can lie between the crusts.
    pub fn lengths(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.by_length.len()).filter(|&length| !self.by_length[length].is_empty())
    }

    /// Which crust each of two places can hold, given that the other place holds the other.
    pub fn crusts_at(&self, digits: &[Mask], [first, second]: Crusts) -> [Mask; 2] {
        let both = self.crust_digits();
        let beside = |other: Mask| both.iter().filter(|&crust| other.meets(both.without(crust))).collect::<Mask>();
        [digits[first] & beside(digits[second]), digits[second] & beside(digits[first])]
    }

    /// Where the crusts can go, by their own candidates and their distance.
    pub fn placements(&self, digits: &[Mask]) -> impl Iterator<Item = Crusts> {
        let side = self.cells.len();
        let from = move |first: usize| self.lengths().map(move |length| [first, first + length + 1]);
        let starts = (0..side).filter(|&first| digits[first].meets(self.crust_digits()));
        starts.flat_map(from).filter(move |&crusts| crusts[1] < side && !self.crusts_at(digits, crusts)[0].is_empty())
    }

    /// The digits that are outside the crusts when these are between them.
    pub fn outside(&self, filling: Mask) -> Mask {
        Mask::digits(self.cells.len()) - self.crust_digits() - filling
    }

    /// The sets that suit the cells between the crusts, and leave the other cells digits that suit them.
    pub fn fillings(&self, digits: &[Mask], [first, second]: Crusts) -> impl Iterator<Item = Mask> {
        self.sets_of(second - first - 1).iter().copied().filter(move |&filling| {
            suits(filling, digits[first + 1..second].iter().copied())
                && suits(self.outside(filling), digits[..first].iter().chain(&digits[second + 1..]).copied())
        })
    }

    /// The work of [`Self::possible`], beyond the price of a look. A 16x16 has hundreds of sets for each placement.
    pub fn extra_work(&self, placements: impl Iterator<Item = Crusts>) -> u64 {
        let side = self.cells.len();
        work_of_sets(side, side, || placements.map(|[first, second]| self.sets_of(second - first - 1).len()).sum())
    }

    /// What each cell can be in some filling of these placements.
    pub fn possible(&self, digits: &[Mask], placements: impl Iterator<Item = Crusts>) -> [Mask; Self::LARGEST] {
        let mut possible = [Mask::EMPTY; Self::LARGEST];
        for crusts @ [first, second] in placements {
            let mut inside = Mask::EMPTY;
            let mut outside = Mask::EMPTY;
            let mut is_possible = false;
            for filling in self.fillings(digits, crusts) {
                inside |= filling;
                outside |= self.outside(filling);
                is_possible = true;
            }
            if !is_possible {
                continue;
            }
            let ends = self.crusts_at(digits, crusts);
            for (place, own) in possible[..digits.len()].iter_mut().enumerate() {
                *own |= match crusts.iter().position(|&crust| crust == place) {
                    Some(end) => ends[end],
                    None if (first..second).contains(&place) => inside,
                    None => outside,
                };
            }
        }
        possible
    }
}
