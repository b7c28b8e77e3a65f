//! Bit sets of digits, cells and candidates.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use crate::{CellId, Digit, Row, Size};

/// A set of digits, or of places within one house.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Mask(pub u32);

impl Mask {
    pub const EMPTY: Self = Self(0);

    #[inline]
    pub const fn of(member: u8) -> Self {
        Self(1 << member)
    }

    /// The digits 1 to `side`.
    #[inline]
    pub const fn digits(side: usize) -> Self {
        Self((2 << side) - 2)
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn len(self) -> usize {
        // A plain x86 build cannot assume the instruction. The table serves every mask of a 9x9.
        const SIZES: &[u8; 1024] = &{
            let (mut sizes, mut bits) = ([0; 1024], 0);
            while bits < sizes.len() {
                sizes[bits] = bits.count_ones() as u8;
                bits += 1;
            }
            sizes
        };
        if cfg!(all(target_arch = "x86_64", not(target_feature = "popcnt"))) && (self.0 as usize) < SIZES.len() {
            SIZES[self.0 as usize] as usize
        } else {
            self.0.count_ones() as usize
        }
    }

    /// Cheaper than `len() > 1` where the processor's population count is not assumed.
    #[inline]
    pub const fn has_several(self) -> bool {
        !self.rest().is_empty()
    }

    #[inline]
    pub const fn is_single(self) -> bool {
        !self.is_empty() && !self.has_several()
    }

    #[inline]
    pub const fn is_pair(self) -> bool {
        self.rest().is_single()
    }

    #[inline]
    pub const fn contains(self, member: u8) -> bool {
        self.0 >> member & 1 == 1
    }

    #[inline]
    pub const fn within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The lowest member of a set that is not empty.
    #[inline]
    pub const fn first(self) -> u8 {
        self.0.trailing_zeros() as u8
    }

    /// All but the lowest member.
    #[inline]
    pub const fn rest(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }

    #[inline]
    pub const fn without(self, member: u8) -> Self {
        Self(self.0 & !(1 << member))
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = u8> + Clone {
        std::iter::from_fn(move || {
            let member = (!self.is_empty()).then(|| self.first());
            self = self.rest();
            member
        })
    }

    pub fn to_vec(self) -> Vec<u8> {
        self.iter().collect()
    }
}

impl FromIterator<u8> for Mask {
    fn from_iter<I: IntoIterator<Item = u8>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, |mask, member| mask | Self::of(member))
    }
}

/// The positions of the set bits, lowest first.
#[inline]
pub(crate) fn ones(mut bits: u128) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let position = std::num::NonZero::new(bits)?.trailing_zeros();
        bits &= bits - 1;
        Some(position as usize)
    })
}

/// A set of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cells<S: Size>(S::Words);

impl<S: Size> Cells<S> {
    #[inline]
    pub fn empty() -> Self {
        Self(Row::filled(0))
    }

    /// Every cell, and bits beyond the grid too.
    #[inline]
    pub(crate) fn full() -> Self {
        Self(Row::filled(u64::MAX))
    }

    #[inline]
    pub fn of(cell: CellId) -> Self {
        Self::empty().with(cell)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.as_ref().iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.as_ref().iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn contains(&self, cell: CellId) -> bool {
        let word = match *self.0.as_ref() {
            [low, high] => {
                if cell < 64 {
                    low
                } else {
                    high
                }
            }
            _ => self.0[cell / 64],
        };
        word >> (cell % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, cell: CellId) {
        self.change(cell, |word, bit| word | bit);
    }

    #[inline]
    pub fn remove(&mut self, cell: CellId) {
        self.change(cell, |word, bit| word & !bit);
    }

    /// Two words stay in registers only if neither is ever indexed.
    #[inline]
    fn change(&mut self, cell: CellId, change: impl Fn(u64, u64) -> u64) {
        match self.0.as_mut() {
            [low, high] => {
                let bit = 1u128 << (cell % 128);
                (*low, *high) = (change(*low, bit as u64), change(*high, (bit >> 64) as u64));
            }
            words => words[cell / 64] = change(words[cell / 64], 1 << (cell % 64)),
        }
    }

    #[inline]
    pub fn with(mut self, cell: CellId) -> Self {
        self.insert(cell);
        self
    }

    #[inline]
    pub fn without(mut self, cell: CellId) -> Self {
        self.remove(cell);
        self
    }

    #[inline]
    pub fn within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The cells in at least one of some sets, and those in at least two.
    #[inline]
    pub fn in_one_and_two(sets: impl Iterator<Item = Self>) -> [Self; 2] {
        sets.fold([Self::empty(); 2], |[once, twice], set| [once | set, twice | (once & set)])
    }

    #[inline]
    pub fn has_several(self) -> bool {
        let tally = |(once, twice): (bool, bool), &word: &u64| {
            (once | (word != 0), twice | (once & (word != 0)) | (word & word.wrapping_sub(1) != 0))
        };
        self.0.as_ref().iter().fold((false, false), tally).1
    }

    #[inline]
    pub fn first(self) -> Option<CellId> {
        self.iter().next()
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = CellId> + Clone {
        let (mut index, mut word) = (0, self.0[0]);
        let mut both =
            ones(if let [low, high] = *self.0.as_ref() { u128::from(high) << 64 | u128::from(low) } else { 0 });
        std::iter::from_fn(move || {
            // As one number, two words need no branch between them.
            if self.0.as_ref().len() == 2 {
                return both.next();
            }
            while word == 0 {
                index += 1;
                word = *self.0.as_ref().get(index)?;
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(index * 64 + bit)
        })
    }

    #[inline]
    fn merge(mut self, other: Self, merge: impl Fn(u64, u64) -> u64) -> Self {
        for (word, &other) in self.0.as_mut().iter_mut().zip(other.0.as_ref()) {
            *word = merge(*word, other);
        }
        self
    }
}

impl<S: Size> FromIterator<CellId> for Cells<S> {
    fn from_iter<I: IntoIterator<Item = CellId>>(cells: I) -> Self {
        cells.into_iter().fold(Self::empty(), Self::with)
    }
}

macro_rules! set_operator {
    ($operator:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $operator for Mask {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }
        impl $assign for Mask {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
        impl<S: Size> $operator for Cells<S> {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                self.merge(other, |$a, $b| $bits)
            }
        }
        impl<S: Size> $assign for Cells<S> {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

/// A set of candidates, kept as the cells of each digit.
#[derive(Clone, Copy, Debug)]
pub struct CandidateSet<S: Size> {
    digits: Mask,
    cells: S::PerDigit<Cells<S>>,
}

impl<S: Size> CandidateSet<S> {
    #[inline]
    pub fn empty() -> Self {
        Self { digits: Mask::EMPTY, cells: Row::filled(Cells::empty()) }
    }

    #[inline]
    pub fn of(digit: Digit, cells: Cells<S>) -> Self {
        let mut set = Self::empty();
        set.add(digit, cells);
        set
    }

    #[inline]
    pub fn add(&mut self, digit: Digit, cells: Cells<S>) {
        if !cells.is_empty() {
            self.digits |= Mask::of(digit);
            self.cells[usize::from(digit)] |= cells;
        }
    }

    #[inline]
    pub fn add_in_cell(&mut self, cell: CellId, digits: Mask) {
        self.digits |= digits;
        for digit in digits.iter() {
            self.cells[usize::from(digit)].insert(cell);
        }
    }

    pub fn include(&mut self, other: &Self) {
        other.digits.iter().for_each(|digit| self.add(digit, other.cells_of(digit)));
    }

    pub fn remove(&mut self, (cell, digit): (CellId, Digit)) {
        self.cells[usize::from(digit)].remove(cell);
        if self.cells_of(digit).is_empty() {
            self.digits -= Mask::of(digit);
        }
    }

    #[inline]
    pub fn contains(&self, (cell, digit): (CellId, Digit)) -> bool {
        self.cells[usize::from(digit)].contains(cell)
    }

    #[inline]
    pub fn digits(&self) -> Mask {
        self.digits
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.digits.is_empty()
    }

    pub fn len(&self) -> usize {
        self.digits.iter().map(|digit| self.cells_of(digit).len()).sum()
    }

    #[inline]
    pub fn cells_of(&self, digit: Digit) -> Cells<S> {
        self.cells[usize::from(digit)]
    }

    /// Digit by digit, each in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (CellId, Digit)> {
        self.digits.iter().flat_map(|digit| self.cells_of(digit).iter().map(move |cell| (cell, digit)))
    }
}

impl<S: Size> FromIterator<(CellId, Digit)> for CandidateSet<S> {
    fn from_iter<I: IntoIterator<Item = (CellId, Digit)>>(candidates: I) -> Self {
        let mut set = Self::empty();
        candidates.into_iter().for_each(|(cell, digit)| set.add_in_cell(cell, Mask::of(digit)));
        set
    }
}
