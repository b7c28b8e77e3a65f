//! Follows singles, sums and rules to their end, quickly and with no record. It supposes nothing.
//!
//! A grid here is the digits that each cell can still be, so a filled cell has one. Whenever a cell loses a digit, the
//! sums and houses that it is in wait to be looked at again. A look costs a pass over the sum's cells for each of its
//! combinations.

use super::combinations::{LARGEST_LISTED, combinations, work_of_sets};
use super::narrowing_rules::{self, Kept};
use super::network::{Equation, Network, Sight};
use crate::geometry::Geometry;
use crate::mask::Mask;
use crate::names::{CellId, HouseId};
use crate::rules::Primitive;

/// The price of looking at one sum, house or rule.
const LOOK_WORK: u64 = 16;

/// The sum or house that broke is in [`Narrower::culprit`].
struct Broken;

#[derive(Debug)]
pub struct Narrower<'g> {
    geometry: &'g Geometry,
    network: &'g Network,
    /// A bit for each sum and house.
    waiting: Vec<u64>,
    /// Cells that are down to one digit, which their peers have yet to lose.
    filled: Vec<CellId>,
    /// The sum or house that was looked at last.
    culprit: usize,
    looks: u64,
    /// What the looks took beyond their price.
    extra_work: u64,
    /// Empty between looks.
    kept: Kept,
}

/// The cells of a sum that have several digits.
struct Open {
    places: Mask,
    total: i32,
}

impl<'g> Narrower<'g> {
    pub fn new(geometry: &'g Geometry, network: &'g Network) -> Self {
        let waiting = vec![0; network.words];
        Self { geometry, network, waiting, filled: Vec::new(), culprit: 0, looks: 0, extra_work: 0, kept: Vec::new() }
    }

    /// The price of the looks since the work was last taken. It says how long an argument is, whatever each look took.
    pub fn length(&self) -> u64 {
        LOOK_WORK * self.looks
    }

    /// The work done since this was last asked, in the budget's units.
    pub fn take_work(&mut self) -> u64 {
        LOOK_WORK * std::mem::take(&mut self.looks) + std::mem::take(&mut self.extra_work)
    }

    /// Narrows a grid about which nothing is known. False if it breaks.
    pub fn settle(&mut self, grid: &mut [Mask]) -> bool {
        if self.network.is_miscounted || grid.iter().any(|digits| digits.is_empty()) {
            return false;
        }
        for (cell, digits) in grid.iter().enumerate() {
            self.note_change(cell, *digits);
        }
        self.finish(grid, Ok(()))
    }

    /// Holds one cell of a settled grid to some digits, and narrows the rest. False if it breaks.
    pub fn restrict(&mut self, grid: &mut [Mask], cell: CellId, digits: Mask) -> bool {
        let outcome = self.keep(grid, cell, digits);
        self.finish(grid, outcome)
    }

    /// Visits the cells of the sum or house at which the grid last broke.
    pub fn blame(&self, mut visit: impl FnMut(CellId)) {
        match self.network.sums.get(self.culprit) {
            Some(equation) => equation.terms.iter().for_each(|&(cell, _)| visit(cell)),
            None => match self.culprit_part() {
                Some(primitive) => primitive.cells().iter().copied().for_each(visit),
                None => self.geometry.members(self.culprit - self.network.sums.len()).iter().copied().for_each(visit),
            },
        }
    }

    #[inline]
    fn culprit_part(&self) -> Option<&'g Primitive> {
        let index = self.culprit.checked_sub(self.network.sums.len() + self.geometry.houses().len())?;
        Some(&self.geometry.rules().parts()[index].primitive)
    }

    fn finish(&mut self, grid: &mut [Mask], so_far: Result<(), Broken>) -> bool {
        let holds = so_far.and_then(|()| self.run(grid)).is_ok();
        self.waiting.fill(0);
        self.filled.clear();
        holds
    }

    fn run(&mut self, grid: &mut [Mask]) -> Result<(), Broken> {
        let Self { geometry, network, .. } = *self;
        // Going round, rather than back to the start, lets changes gather before a sum is looked at again.
        let mut word = 0;
        let mut ahead = u64::MAX;
        let mut idle_words = 0;
        loop {
            while let Some(cell) = self.filled.pop() {
                let others = Mask(!grid[cell].0);
                for &peer in geometry.peers(cell) {
                    self.keep(grid, peer, others)?;
                }
            }
            let bits = self.waiting[word] & ahead;
            if bits == 0 {
                idle_words += 1;
                if idle_words > network.words {
                    return Ok(());
                }
                word = if word + 1 == network.words { 0 } else { word + 1 };
                ahead = u64::MAX;
                continue;
            }
            idle_words = 0;
            let bit = bits.trailing_zeros();
            ahead = u64::MAX << bit << 1;
            self.waiting[word] &= !(1 << bit);
            self.culprit = 64 * word + bit as usize;
            self.looks += 1;
            match network.sums.get(self.culprit) {
                Some(equation) => self.narrow_sum(grid, equation)?,
                None => match self.culprit_part() {
                    Some(part) => self.narrow_part(grid, part)?,
                    None => self.narrow_house(grid, self.culprit - network.sums.len())?,
                },
            }
        }
    }

    fn narrow_part(&mut self, grid: &mut [Mask], part: &Primitive) -> Result<(), Broken> {
        let geometry = self.geometry;
        let mut work = 0;
        let outcome =
            self.keep_all(grid, |grid, kept| narrowing_rules::by_primitive(geometry, grid, part, kept, &mut work));
        self.extra_work += work;
        outcome
    }

    /// Keeps what `list` says to.
    fn keep_all(&mut self, grid: &mut [Mask], list: impl FnOnce(&[Mask], &mut Kept)) -> Result<(), Broken> {
        let mut kept = std::mem::take(&mut self.kept);
        list(grid, &mut kept);
        let outcome = kept.drain(..).try_for_each(|(cell, digits)| self.keep(grid, cell, digits));
        self.kept = kept;
        outcome
    }

    #[inline(always)]
    fn keep(&mut self, grid: &mut [Mask], cell: CellId, digits: Mask) -> Result<(), Broken> {
        if grid[cell].within(digits) {
            return Ok(());
        }
        grid[cell] &= digits;
        if grid[cell].is_empty() {
            return Err(Broken);
        }
        self.note_change(cell, grid[cell]);
        Ok(())
    }

    #[inline]
    fn note_change(&mut self, cell: CellId, digits: Mask) {
        let watchers = &self.network.watchers[cell * self.network.words..];
        for (waiting, watchers) in self.waiting.iter_mut().zip(watchers) {
            *waiting |= watchers;
        }
        if !digits.has_several() {
            self.filled.push(cell);
        }
    }

    fn narrow_house(&mut self, grid: &mut [Mask], house: HouseId) -> Result<(), Broken> {
        let members = self.geometry.members(house);
        let mut once = Mask::EMPTY;
        let mut twice = Mask::EMPTY;
        let mut placed = Mask::EMPTY;
        for &cell in members {
            twice |= once & grid[cell];
            once |= grid[cell];
            placed |= if grid[cell].has_several() { Mask::EMPTY } else { grid[cell] };
        }
        if once != Mask::digits(members.len()) {
            return Err(Broken);
        }
        self.place_lone_digits(grid, members.iter().copied(), once - twice - placed)?;
        let Some(sight) = self.network.sights.get(house) else { return Ok(()) };
        self.looks += 2;
        self.confine_few_places(grid, members, sight, twice - placed)
    }

    /// Takes each of these digits that has up to three places in a house from the cells that see them all.
    fn confine_few_places(
        &mut self,
        grid: &mut [Mask],
        members: &[CellId],
        sight: &Sight,
        digits: Mask,
    ) -> Result<(), Broken> {
        let geometry = self.geometry;
        let [once, .., four_or_more] = Mask::tallied::<4>(members.iter().map(|&cell| grid[cell]));
        self.keep_all(grid, |grid, kept| {
            for digit in ((digits & once) - four_or_more).iter() {
                let places =
                    Mask::where_true(0..members.len() as u8, |at| grid[members[usize::from(at)]].contains(digit));
                let second = members[usize::from(if places.has_several() { places.rest() } else { places }.first())];
                if !places.has_several() {
                    kept.push((second, Mask::of(digit)));
                }
                for &cell in sight.of_ends(places) {
                    if grid[cell].contains(digit) && geometry.must_differ(second, cell) {
                        kept.push((cell, Mask(!Mask::of(digit).0)));
                    }
                }
            }
        })
    }

    /// Each of these digits must go in one of the cells, and only one of them can take it.
    #[inline]
    fn place_lone_digits(
        &mut self,
        grid: &mut [Mask],
        cells: impl Iterator<Item = CellId>,
        digits: Mask,
    ) -> Result<(), Broken> {
        if digits.is_empty() {
            return Ok(());
        }
        for cell in cells {
            let own = grid[cell] & digits;
            if own.has_several() {
                return Err(Broken);
            }
            if !own.is_empty() {
                self.keep(grid, cell, own)?;
            }
        }
        Ok(())
    }

    fn narrow_sum(&mut self, grid: &mut [Mask], equation: &Equation) -> Result<(), Broken> {
        if equation.alike.is_empty() {
            return self.narrow_by_bounds(grid, equation);
        }
        let mut open = Open { places: Mask::EMPTY, total: equation.total };
        let mut alike = Mask(u32::MAX);
        for ((place, &(cell, sign)), &own) in (0..).zip(&equation.terms).zip(&equation.alike) {
            let is_open = grid[cell].has_several();
            open.places |= Mask(u32::from(is_open) << place);
            open.total -= if is_open { 0 } else { sign * i32::from(grid[cell].first()) };
            alike &= if is_open { own } else { Mask(u32::MAX) };
        }
        let count = open.places.len();
        if count == 0 {
            return if open.total == 0 { Ok(()) } else { Err(Broken) };
        }
        if count <= 3 {
            self.narrow_few(grid, equation, &open)?;
        }
        let sign = equation.terms[usize::from(open.places.first())].1;
        if count > 1
            && open.places.within(alike)
            && let Some(sets) = combinations(self.geometry.side(), count, sign * open.total)
        {
            return self.narrow_by_combinations(grid, equation, open.places, sets);
        }
        if count > 3 { self.narrow_by_bounds(grid, equation) } else { Ok(()) }
    }

    /// Keeps just the digits that belong to some way of making the sum, in up to three cells.
    fn narrow_few(&mut self, grid: &mut [Mask], equation: &Equation, open: &Open) -> Result<(), Broken> {
        let term = |places: Mask| equation.terms[usize::from(places.first())];
        let differ = |first: Mask, second: Mask| equation.alike[usize::from(first.first())].contains(second.first());
        let first = open.places;
        let second = first.rest();
        if second.is_empty() {
            let (cell, sign) = term(first);
            return self.keep(grid, cell, shifted(Mask::of(0), sign * open.total));
        }
        let third = second.rest();
        let ((a, a_sign), (b, b_sign)) = (term(first), term(second));
        let pair = |a_digits: Mask, b_digits: Mask, total: i32| {
            let mut a_left = a_digits & partners(b_digits, a_sign * b_sign, a_sign * total);
            if differ(first, second) && total % 2 == 0 {
                a_left -= shifted(Mask::of(0), a_sign * total / 2);
            }
            (a_left, partners(a_left, a_sign * b_sign, b_sign * total))
        };
        let mut kept = [Mask::EMPTY; 3];
        if third.is_empty() {
            (kept[0], kept[1]) = pair(grid[a], grid[b], open.total);
        } else {
            let (c, c_sign) = term(third);
            for digit in grid[c].iter() {
                let barred = |places: Mask| if differ(places, third) { Mask::of(digit) } else { Mask::EMPTY };
                let total = open.total - c_sign * i32::from(digit);
                let (a_left, b_left) = pair(grid[a] - barred(first), grid[b] - barred(second), total);
                kept[0] |= a_left;
                kept[1] |= b_left;
                kept[2] |= Mask(u32::from(!a_left.is_empty()) << digit);
            }
            self.keep(grid, c, kept[2])?;
        }
        self.keep(grid, a, kept[0])?;
        self.keep(grid, b, kept[1])
    }

    fn narrow_by_combinations(
        &mut self,
        grid: &mut [Mask],
        equation: &Equation,
        places: Mask,
        sets: &[Mask],
    ) -> Result<(), Broken> {
        let cells_at = |places: Mask| places.iter().map(|place| equation.terms[usize::from(place)].0);
        let mut once = Mask::EMPTY;
        let mut twice = Mask::EMPTY;
        // Spare places meet every set, so that all are tested at once.
        let mut digits = [Mask(u32::MAX); LARGEST_LISTED];
        for (own, cell) in digits.iter_mut().zip(cells_at(places)) {
            *own = grid[cell];
            twice |= once & grid[cell];
            once |= grid[cell];
        }
        let mut possible = Mask::EMPTY;
        let mut needed = once;
        self.extra_work += work_of_sets(self.geometry.side(), places.len(), || sets.len());
        for &set in sets {
            // Whether a set fits cannot be foreseen, so there is no branch on it.
            let meets_all = |digits: &[Mask]| digits.iter().fold(true, |all, own| all & own.meets(set));
            let (first, later) = digits.split_at(LARGEST_LISTED / 2);
            let fits = set.within(once) & meets_all(first) & (places.len() <= first.len() || meets_all(later));
            let if_fits = u32::from(fits).wrapping_neg();
            possible |= Mask(set.0 & if_fits);
            needed &= Mask(set.0 | !if_fits);
        }
        if possible != once {
            for cell in cells_at(places) {
                self.keep(grid, cell, possible)?;
            }
        }
        self.place_lone_digits(grid, cells_at(places), needed - twice)?;
        if needed.is_empty() {
            return Ok(());
        }
        for (seen, onlookers) in equation.onlookers(self.geometry) {
            let confined = cells_at(places - *seen).fold(needed, |confined, cell| confined - grid[cell]);
            if !confined.is_empty() {
                for &cell in onlookers {
                    self.keep(grid, cell, Mask(!confined.0))?;
                }
            }
        }
        Ok(())
    }

    fn narrow_by_bounds(&mut self, grid: &mut [Mask], equation: &Equation) -> Result<(), Broken> {
        if equation.has_groups {
            let Equation { terms, total, .. } = equation;
            let geometry = self.geometry;
            self.looks += 4;
            return self.keep_all(grid, |grid, kept| narrowing_rules::by_range(geometry, grid, terms, *total, kept));
        }
        // How far the total is above the least that the terms can make, and below the greatest.
        let mut room_above = equation.total;
        let mut room_below = -equation.total;
        for &(cell, sign) in &equation.terms {
            let least = i32::from(grid[cell].first());
            let greatest = i32::from(grid[cell].last());
            room_above -= if sign > 0 { least } else { -greatest };
            room_below += if sign > 0 { greatest } else { -least };
        }
        if room_above < 0 || room_below < 0 {
            return Err(Broken);
        }
        if room_above.min(room_below) >= self.geometry.side() as i32 - 1 {
            return Ok(());
        }
        for &(cell, sign) in &equation.terms {
            let (up, down) = if sign > 0 { (room_above, room_below) } else { (room_below, room_above) };
            let too_high = shifted(Mask(u32::MAX), i32::from(grid[cell].first()) + up + 1);
            let high_enough = shifted(Mask(u32::MAX), (i32::from(grid[cell].last()) - down).max(0));
            self.keep(grid, cell, high_enough - too_high)?;
        }
        Ok(())
    }
}

/// Each digit with a number added. Those that leave the word are lost.
#[inline]
fn shifted(digits: Mask, by: i32) -> Mask {
    let moved = if by >= 0 { digits.0.checked_shl(by as u32) } else { digits.0.checked_shr(by.unsigned_abs()) };
    Mask(moved.unwrap_or(0))
}

/// Every `x` for which `x + sign * digit` is the total, for one of these digits.
#[inline]
fn partners(digits: Mask, sign: i32, total: i32) -> Mask {
    if sign > 0 { shifted(Mask(digits.0.reverse_bits()), total - 31) } else { shifted(digits, total) }
}
