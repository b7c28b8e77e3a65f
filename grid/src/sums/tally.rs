//! What is left of a sum once its filled cells are taken off, and the ways in which a person narrows it down.

use std::ops::{ControlFlow, RangeInclusive};

use super::combinations::combinations;
use crate::geometry::Geometry;
use crate::mask::Mask;
use crate::names::{CellId, Digit};

/// The checker's table has at most so many cells, and so many rows. docs/trace-format.md defines it.
pub const MOST_TERMS: usize = 9;
const MOST_ROWS: usize = 4096;

/// A digit for each term.
pub type Way = [Digit; MOST_TERMS];

/// An empty cell of a sum.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Term {
    pub cell: CellId,
    /// How often its digit is added. It is negative if the digit is taken away.
    pub factor: i32,
    pub digits: Mask,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    side: usize,
    terms: [Term; MOST_TERMS],
    count: usize,
    /// For each term, the places in the list of those whose digits must differ from its own.
    differing: [Mask; MOST_TERMS],
    pub total: i32,
}

/// Why a set of digits cannot fill the cells. Cells are named by their places among the terms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Misfit {
    /// These digits have only these cells, which are fewer.
    Digits { digits: Mask, places: Mask },
    /// These cells can take only these of its digits, which are fewer.
    Cells { places: Mask, digits: Mask },
}

impl Term {
    fn range(self) -> RangeInclusive<i32> {
        let with_lowest = self.factor * i32::from(self.digits.first());
        let with_highest = self.factor * i32::from(self.digits.last());
        with_lowest.min(with_highest)..=with_lowest.max(with_highest)
    }
}

impl Tally {
    /// `content` gives a cell's digit, or else 0 and its candidates. It is `None` if too many cells are empty, or one of
    /// them has no candidate.
    pub fn new(
        geometry: &Geometry,
        cells: impl IntoIterator<Item = (CellId, i32)>,
        total: i32,
        content: impl Fn(CellId) -> (Digit, Mask),
    ) -> Option<Self> {
        let mut tally = Self {
            side: geometry.side(),
            terms: [Term::default(); MOST_TERMS],
            count: 0,
            differing: [Mask::EMPTY; MOST_TERMS],
            total,
        };
        for (cell, factor) in cells {
            let (value, digits) = content(cell);
            if value != 0 {
                tally.total -= factor * i32::from(value);
            } else if digits.is_empty() {
                return None;
            } else {
                *tally.terms.get_mut(tally.count)? = Term { cell, factor, digits };
                tally.count += 1;
            }
        }
        tally.terms[..tally.count].sort_unstable_by_key(|term| term.cell);
        for later in 0..tally.count {
            for earlier in 0..later {
                if geometry.must_differ(tally.terms[earlier].cell, tally.terms[later].cell) {
                    tally.differing[earlier] |= Mask::of(later as u8);
                    tally.differing[later] |= Mask::of(earlier as u8);
                }
            }
        }
        Some(tally)
    }

    /// In reading order.
    #[inline]
    pub fn terms(&self) -> &[Term] {
        &self.terms[..self.count]
    }

    /// The places of the cells whose digits must differ from this one's.
    pub(super) fn differing(&self, place: usize) -> Mask {
        self.differing[place]
    }

    /// Whether some cell counts more than once.
    pub fn has_weights(&self) -> bool {
        self.terms().iter().any(|term| term.factor.abs() > 1)
    }

    pub fn place_of(&self, cell: CellId) -> Option<usize> {
        self.terms().iter().position(|term| term.cell == cell)
    }

    /// The same sum with other candidates in one cell.
    #[must_use]
    pub fn with_digits(mut self, place: usize, digits: Mask) -> Self {
        self.terms[place].digits = digits;
        self
    }

    /// The same sum with a digit in one cell, and in none of those that must differ from it.
    #[must_use]
    pub fn supposing(mut self, place: usize, digit: Digit) -> Self {
        for other in self.differing[place].iter() {
            self.terms[usize::from(other)].digits -= Mask::of(digit);
        }
        self.with_digits(place, Mask::of(digit))
    }

    /// The candidates of all its cells.
    pub fn digits(&self) -> Mask {
        self.terms().iter().fold(Mask::EMPTY, |digits, term| digits | term.digits)
    }

    /// Whether it is like a cage: its digits are all added, and all different.
    pub fn is_like_cage(&self) -> bool {
        self.terms()
            .iter()
            .zip(self.differing)
            .all(|(term, differing)| term.factor == 1 && differing.len() + 1 == self.count)
    }

    /// The sets of digits that make it, whatever the candidates. It is `None` unless it is like a cage, and one that the
    /// checker's table can hold.
    pub fn combinations(&self) -> Option<&'static [Mask]> {
        if !self.is_like_cage() {
            return None;
        }
        // The table has a row for each set of digits that the cells before the last can hold.
        let digits = self.digits().len();
        let mut sets = 1;
        let mut rows = 0;
        for size in 0..self.count {
            rows += sets;
            sets = sets * digits.saturating_sub(size) / (size + 1);
        }
        if rows <= MOST_ROWS { combinations(self.side, self.count, self.total) } else { None }
    }

    /// Whether each cell can have a different digit of a combination.
    pub fn fits(&self, combination: Mask) -> bool {
        let terms = self.terms();
        let mut covered = Mask::EMPTY;
        for term in terms {
            if !term.digits.meets(combination) {
                return false;
            }
            covered |= term.digits;
        }
        if !combination.within(covered) {
            return false;
        }
        // Most often each cell can simply take the lowest digit that is free.
        let take_lowest = |free: Mask, term: &Term| Some(free - Mask::of((term.digits & free).iter().next()?));
        if terms.iter().try_fold(combination, take_lowest).is_some() {
            return true;
        }
        let mut holders: [Option<u8>; 32] = [None; 32];
        (0..terms.len()).all(|place| self.make_room(place, &mut { combination }, &mut holders))
    }

    /// Gives a cell one of the digits not yet tried, moving other cells on to digits of their own if need be.
    fn make_room(&self, place: usize, untried: &mut Mask, holders: &mut [Option<u8>; 32]) -> bool {
        while let Some(digit) = (self.terms[place].digits & *untried).iter().next() {
            *untried -= Mask::of(digit);
            if holders[usize::from(digit)].is_none_or(|holder| self.make_room(holder.into(), untried, holders)) {
                holders[usize::from(digit)] = Some(place as u8);
                return true;
            }
        }
        false
    }

    /// The shortest reason why a combination does not fit, unless it does.
    pub fn misfit(&self, combination: Mask) -> Option<Misfit> {
        let all = Mask((1 << self.count) - 1);
        let digits_of = |places: Mask| {
            places.iter().fold(Mask::EMPTY, |digits, place| digits | self.terms[usize::from(place)].digits)
        };
        let mut shortest: Option<(usize, Misfit)> = None;
        for places in (1..=all.0).map(Mask) {
            let digits = digits_of(places) & combination;
            if digits.len() >= places.len() {
                continue;
            }
            // Then the other digits have only the other cells, which are too few for them.
            let by_digits = Misfit::Digits { digits: combination - digits, places: all - places };
            for (size, misfit) in
                [(self.count - places.len(), by_digits), (digits.len(), Misfit::Cells { places, digits })]
            {
                if shortest.is_none_or(|(known, _)| size < known) {
                    shortest = Some((size, misfit));
                }
            }
        }
        shortest.map(|(_, misfit)| misfit)
    }

    /// The least and the greatest that the other terms can come to, each taken by itself.
    pub fn range_without(&self, place: usize) -> RangeInclusive<i32> {
        let mut least = 0;
        let mut greatest = 0;
        for (other, term) in self.terms().iter().enumerate() {
            if other != place {
                least += term.range().start();
                greatest += term.range().end();
            }
        }
        least..=greatest
    }

    /// The candidates of one cell that leave the others more to make than they can, or less.
    pub fn out_of_bounds(&self, place: usize) -> Mask {
        let Term { factor, digits, .. } = self.terms[place];
        let others = self.range_without(place);
        digits.iter().filter(|&digit| !others.contains(&(self.total - factor * i32::from(digit)))).collect()
    }

    /// Every way to fill the cells. It is `None` if there are more than `most`, or the checker's table could not hold it.
    pub fn ways(&self, most: usize) -> Option<Vec<Way>> {
        let mut ways: Vec<Way> = Vec::new();
        self.visit_ways(most, |way| ways.push(*way)).then_some(ways)
    }

    /// The digits that each cell has in those ways.
    pub fn digits_in_ways(&self, most: usize) -> Option<[Mask; MOST_TERMS]> {
        let mut digits = [Mask::EMPTY; MOST_TERMS];
        let note = |way: &Way| {
            for (own, &digit) in digits.iter_mut().zip(&way[..self.count]) {
                *own |= Mask::of(digit);
            }
        };
        self.visit_ways(most, note).then_some(digits)
    }

    /// False if there are too many.
    fn visit_ways(&self, most: usize, visit: impl FnMut(&Way)) -> bool {
        let mut fillings: usize = 1;
        let mut rows = 0;
        for term in self.terms() {
            rows += fillings;
            fillings *= term.digits.len();
            if rows > MOST_ROWS {
                return false;
            }
        }
        let mut later = [(0, 0); MOST_TERMS];
        for place in (1..self.count).rev() {
            let range = self.terms[place].range();
            let (least, greatest) = later[place];
            later[place - 1] = (least + range.start(), greatest + range.end());
        }
        let mut listing = WayListing { tally: self, later, way: [0; MOST_TERMS], room: most, visit };
        let outcome = match self.count {
            0 if self.total == 0 => listing.note(),
            0 => ControlFlow::Continue(()),
            _ => listing.extend(0, self.total, self.terms.map(|term| term.digits)),
        };
        outcome.is_continue()
    }
}

struct WayListing<'t, V> {
    tally: &'t Tally,
    /// For each term, the least and the greatest that those after it can come to.
    later: [(i32, i32); MOST_TERMS],
    way: Way,
    /// How many more ways there may be.
    room: usize,
    visit: V,
}

impl<V: FnMut(&Way)> WayListing<'_, V> {
    /// Fills the cells from this place on, each with one of its `free` digits, and breaks off at one way too many.
    fn extend(&mut self, place: usize, rest: i32, free: [Mask; MOST_TERMS]) -> ControlFlow<()> {
        let Tally { terms, count, differing, .. } = self.tally;
        let next = place + 1;
        for digit in self.in_range(place, rest, free[place]).iter() {
            self.way[place] = digit;
            let rest = rest - terms[place].factor * i32::from(digit);
            let barred = |other: usize| Mask((differing[place].0 >> other & 1) << digit);
            if next == *count {
                self.note()?;
            } else if next + 1 == *count {
                // Most of the work is in the last cell, which can do without a call.
                for last in self.in_range(next, rest, free[next] - barred(next)).iter() {
                    self.way[next] = last;
                    self.note()?;
                }
            } else {
                self.extend(next, rest, std::array::from_fn(|other| free[other] - barred(other)))?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Those of a cell's digits that leave the later cells neither too much to make nor too little.
    #[inline]
    fn in_range(&self, place: usize, rest: i32, digits: Mask) -> Mask {
        let (least, greatest) = self.later[place];
        let from = |lowest: i32| Mask((u64::MAX << lowest.clamp(0, 32)) as u32);
        match self.tally.terms[place].factor {
            1 => digits & (from(rest - greatest) - from(rest - least + 1)),
            -1 => digits & (from(least - rest) - from(greatest - rest + 1)),
            factor => {
                Mask::where_true(digits.iter(), |it| (least..=greatest).contains(&(rest - factor * i32::from(it))))
            }
        }
    }

    #[inline]
    fn note(&mut self) -> ControlFlow<()> {
        if self.room == 0 {
            return ControlFlow::Break(());
        }
        self.room -= 1;
        (self.visit)(&self.way);
        ControlFlow::Continue(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ways_are_the_fillings_that_make_the_total() {
        let geometry = Geometry::standard(9).unwrap();
        // The last cell sees only the second.
        let cells = [0, 1, 9, 37];
        let content = |cell: CellId| (0, Mask::digits(9).without(cell as u8 % 9 + 1));
        let is_allowed = |way: &[Digit], place: usize| {
            let clashes = |other: usize| way[other] == way[place] && geometry.must_differ(cells[other], cells[place]);
            content(cells[place]).1.contains(way[place]) && !(0..place).any(clashes)
        };
        for factors in [&[1][..], &[1, -1], &[2, 1, -3], &[1, 1, 1, 1], &[-1, 1, -1, 2]] {
            let count = factors.len();
            let filling = |number: u32| (0..count as u32).rev().map(move |at| (number / 9u32.pow(at) % 9 + 1) as Digit);
            let mut fillings: Vec<Vec<Digit>> = (0..9u32.pow(count as u32)).map(|it| filling(it).collect()).collect();
            fillings.retain(|way| (0..count).all(|place| is_allowed(way, place)));
            for total in -40..=40 {
                let made = |way: &[Digit]| way.iter().zip(factors).map(|(&it, by)| i32::from(it) * by).sum::<i32>();
                let expected: Vec<&[Digit]> =
                    fillings.iter().map(Vec::as_slice).filter(|it| made(it) == total).collect();
                let tally =
                    Tally::new(&geometry, cells.into_iter().zip(factors.iter().copied()), total, content).unwrap();
                let ways = tally.ways(expected.len()).unwrap();
                assert_eq!(ways.iter().map(|way| &way[..count]).collect::<Vec<_>>(), expected);
                assert!(expected.is_empty() || tally.ways(expected.len() - 1).is_none());
                let in_first: Mask = expected.iter().map(|way| way[0]).collect();
                assert_eq!(tally.digits_in_ways(expected.len()).unwrap()[0], in_first);
            }
        }
    }
}
