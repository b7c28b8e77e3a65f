//! The grid of candidates that techniques search, indexed by cell, by digit and by house.

use std::ops::{Range, RangeInclusive};

use crate::cells::{Cells, ones};
use crate::geometry::Geometry;
use crate::marks::Marks;
use crate::mask::Mask;
use crate::names::{Candidate, Cell, CellId, Digit, House, HouseId, Slot};
use crate::size::Size;
use crate::storage::Row;
use crate::tables::{Crossing, Tables};

/// A [`Slot`] by index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotId {
    Cell(u16),
    House(u8, Digit),
}

impl SlotId {
    #[inline]
    pub fn cell(cell: CellId) -> Self {
        Self::Cell(cell as u16)
    }

    #[inline]
    pub fn house(house: HouseId, digit: Digit) -> Self {
        Self::House(house as u8, digit)
    }
}

/// A filled cell has no candidates, and a digit has no places in a house that holds it.
#[derive(Clone, Debug)]
pub struct Board<'g, S: Size> {
    geometry: &'g Geometry,
    tables: &'g Tables<S>,
    unsolved: Cells<S>,
    values: S::PerCell<Digit>,
    digits: S::PerCell<Mask>,
    cells: S::PerDigit<Cells<S>>,
    missing: S::PerHouse<Mask>,
    places: S::PerHouse<S::PerDigit<Mask>>,
}

impl<'g, S: Size> Board<'g, S> {
    /// The geometry must fit the size class.
    pub fn new(marks: &Marks<'g>) -> Self {
        let geometry = marks.geometry();
        debug_assert!(S::fits(geometry), "the size class has room for the geometry");
        let tables = S::tables(geometry);
        let mut board = Self {
            geometry,
            tables,
            unsolved: Cells::empty(),
            values: Row::filled(0),
            digits: Row::filled(Mask::EMPTY),
            cells: Row::filled(Cells::empty()),
            missing: Row::filled(Mask::digits(geometry.side())),
            places: Row::filled(Row::filled(Mask::EMPTY)),
        };
        for (cell, (&value, &open)) in marks.values().iter().zip(marks.open()).enumerate() {
            board.values[cell] = value;
            board.digits[cell] = open;
            if value == 0 {
                board.unsolved.insert(cell);
            }
            for digit in open.iter() {
                board.cells[usize::from(digit)].insert(cell);
            }
            tables.for_each_membership(cell, |membership| {
                let house = usize::from(membership.house);
                board.missing[house] -= Mask::of(value);
                for digit in open.iter() {
                    board.places[house][usize::from(digit)] |= Mask::of(membership.place);
                }
            });
        }
        board
    }

    pub fn marks(&self) -> Marks<'g> {
        let values = self.values.as_ref()[..self.geometry.cell_count()].to_vec();
        Marks::new(self.geometry, values, |cell| self.all_digits() - self.digits[cell])
    }

    #[inline]
    pub fn geometry(&self) -> &'g Geometry {
        self.geometry
    }

    #[inline]
    pub fn side(&self) -> usize {
        S::SIDE.unwrap_or(self.geometry.side())
    }

    #[inline]
    pub fn all_digits(&self) -> Mask {
        Mask::digits(self.side())
    }

    #[inline]
    pub fn houses(&self) -> Range<HouseId> {
        0..self.geometry.houses().len()
    }

    #[inline]
    pub fn unsolved(&self) -> Cells<S> {
        self.unsolved
    }

    /// The digit in a cell, or 0.
    #[inline]
    pub fn value(&self, cell: CellId) -> Digit {
        self.values[cell]
    }

    /// A cell's candidates.
    #[inline]
    pub fn digits(&self, cell: CellId) -> Mask {
        self.digits[cell]
    }

    pub(crate) fn digits_by_cell(&self) -> &[Mask] {
        &self.digits.as_ref()[..self.geometry.cell_count()]
    }

    /// All the candidates of some cells.
    #[inline]
    pub fn digits_of(&self, cells: Cells<S>) -> Mask {
        cells.iter().fold(Mask::EMPTY, |digits, cell| digits | self.digits[cell])
    }

    /// The cells where a digit is a candidate.
    #[inline]
    pub fn cells(&self, digit: Digit) -> Cells<S> {
        self.cells[usize::from(digit)]
    }

    #[inline]
    pub fn cells_in(&self, house: HouseId, digit: Digit) -> Cells<S> {
        self.cells(digit) & self.house_cells(house)
    }

    /// The cells that have exactly `count` candidates, which is from 1 to 4.
    pub fn cells_with_count(&self, count: usize) -> Cells<S> {
        self.cells_with_counts(count..=count)
    }

    /// The cells whose number of candidates is in a range within 1 to 4.
    pub fn cells_with_counts(&self, counts: RangeInclusive<usize>) -> Cells<S> {
        let mut more_than = [Cells::empty(); 5];
        for &cells in &self.cells.as_ref()[1..=self.side()] {
            for count in (1..more_than.len()).rev() {
                more_than[count] |= more_than[count - 1] & cells;
            }
            more_than[0] |= cells;
        }
        more_than[counts.start() - 1] - more_than[*counts.end()]
    }

    /// The digits that a house still needs.
    #[inline]
    pub fn missing(&self, house: HouseId) -> Mask {
        self.missing[house]
    }

    /// Where in a house a digit can go, as places in its list of members.
    #[inline]
    pub fn places(&self, house: HouseId, digit: Digit) -> Mask {
        self.places[house][usize::from(digit)]
    }

    /// The same for each digit in turn, from 0.
    #[inline]
    pub fn all_places(&self, house: HouseId) -> &[Mask] {
        &self.places[house].as_ref()[..=self.side()]
    }

    /// The digits that have just this many places in a house.
    #[inline]
    pub fn digits_with_places(&self, house: HouseId, count: usize) -> Mask {
        Mask::where_true(1..self.side() as Digit + 1, |digit| self.places(house, digit).len() == count)
    }

    #[inline]
    pub fn member(&self, house: HouseId, place: u8) -> CellId {
        usize::from(self.tables.members[house][usize::from(place)])
    }

    /// Where a cell stands among the members of one of its houses.
    #[inline]
    pub fn place_of(&self, cell: CellId, house: HouseId) -> u8 {
        let mut place = 0;
        self.tables.for_each_membership(cell, |membership| {
            if usize::from(membership.house) == house {
                place = membership.place;
            }
        });
        place
    }

    #[inline]
    pub fn members(&self, house: HouseId, places: Mask) -> Cells<S> {
        places.iter().map(|place| self.member(house, place)).collect()
    }

    #[inline]
    pub fn house_cells(&self, house: HouseId) -> Cells<S> {
        self.tables.house_cells[house]
    }

    #[inline]
    pub fn peers(&self, cell: CellId) -> Cells<S> {
        self.tables.peers[cell]
    }

    /// The cells with `digit` as a candidate that see every one of `cells`.
    #[inline]
    pub fn seeing(&self, digit: Digit, cells: Cells<S>) -> Cells<S> {
        cells.iter().fold(self.cells(digit), |seeing, cell| seeing & self.peers(cell))
    }

    /// The cells that see at least two of `cells`.
    #[inline]
    pub fn seeing_several(&self, cells: Cells<S>) -> Cells<S> {
        let [_, twice] = Cells::in_one_and_two(cells.iter().map(|cell| self.peers(cell)));
        twice
    }

    /// The cells that have at least one of some digits, and those that have at least two.
    #[inline]
    pub fn having_one_and_two(&self, digits: Mask) -> [Cells<S>; 2] {
        Cells::in_one_and_two(digits.iter().map(|digit| self.cells(digit)))
    }

    /// A cell's row and column. Where the side is known when compiling, this needs no division.
    #[inline]
    pub fn lines_of(&self, cell: CellId) -> [HouseId; 2] {
        [cell / self.side(), self.side() + cell % self.side()]
    }

    /// The houses that hold all of some cells.
    pub fn houses_holding(&self, cells: Cells<S>) -> impl Iterator<Item = HouseId> {
        let of_first = cells.first().map_or(0, |cell| self.geometry.memberships(cell));
        ones(of_first).filter(move |&house| cells.within(self.house_cells(house)))
    }

    #[inline]
    pub fn crossings(&self) -> &'g [Crossing<S>] {
        &self.tables.crossings
    }

    /// Every open candidate, in reading order.
    pub fn candidates(&self) -> impl Iterator<Item = (CellId, Digit)> {
        self.unsolved.iter().flat_map(|cell| self.digits[cell].iter().map(move |digit| (cell, digit)))
    }

    pub fn candidate_count(&self) -> usize {
        self.all_digits().iter().map(|digit| self.cells(digit).len()).sum()
    }

    /// Every slot that is not yet filled: the cells, then the digits of each house.
    pub fn open_slots(&self) -> impl Iterator<Item = SlotId> {
        let in_house = |house: HouseId| self.missing[house].iter().map(move |digit| SlotId::house(house, digit));
        self.unsolved.iter().map(SlotId::cell).chain(self.houses().flat_map(in_house))
    }

    #[inline]
    pub fn is_filled(&self, slot: SlotId) -> bool {
        match slot {
            SlotId::Cell(cell) => self.values[usize::from(cell)] != 0,
            SlotId::House(house, digit) => !self.missing[usize::from(house)].contains(digit),
        }
    }

    /// The digits of a cell, or the places of a digit.
    #[inline]
    pub fn option_mask(&self, slot: SlotId) -> Mask {
        match slot {
            SlotId::Cell(cell) => self.digits[usize::from(cell)],
            SlotId::House(house, digit) => self.places(usize::from(house), digit),
        }
    }

    /// The open candidates of a slot.
    #[inline]
    pub fn options(&self, slot: SlotId) -> impl Iterator<Item = (CellId, Digit)> + Clone {
        self.option_mask(slot).iter().map(move |option| match slot {
            SlotId::Cell(cell) => (usize::from(cell), option),
            SlotId::House(house, digit) => (self.member(usize::from(house), option), digit),
        })
    }

    /// Whether two different candidates cannot both be true.
    #[inline]
    pub fn clash(&self, (cell, digit): (CellId, Digit), (other_cell, other_digit): (CellId, Digit)) -> bool {
        if digit == other_digit { self.tables.peers[cell].contains(other_cell) } else { cell == other_cell }
    }

    pub fn place(&mut self, cell: CellId, digit: Digit) {
        self.place_watching(cell, digit, |_, _| {});
    }

    pub fn eliminate(&mut self, cell: CellId, digit: Digit) {
        self.eliminate_watching(cell, digit, |_, _| {});
    }

    /// Places an open candidate. It reports each slot that loses an option, and whether that is an unfilled one with one
    /// left or none. No processor can guess which, so a watcher does well to take note without a branch.
    #[inline]
    pub fn place_watching(&mut self, cell: CellId, digit: Digit, mut watch: impl FnMut(SlotId, bool)) {
        self.values[cell] = digit;
        self.unsolved.remove(cell);
        self.tables
            .for_each_membership(cell, |membership| self.missing[usize::from(membership.house)] -= Mask::of(digit));
        for own in std::mem::take(&mut self.digits[cell]).iter() {
            self.remove_from_houses(cell, own, &mut watch);
        }
        for peer in (self.cells(digit) & self.peers(cell)).iter() {
            self.eliminate_watching(peer, digit, &mut watch);
        }
    }

    /// Removes a candidate, and reports slots as [`Self::place_watching`] does.
    #[inline(always)]
    pub fn eliminate_watching(&mut self, cell: CellId, digit: Digit, mut watch: impl FnMut(SlotId, bool)) {
        self.digits[cell] -= Mask::of(digit);
        watch(SlotId::cell(cell), !self.digits[cell].has_several());
        self.remove_from_houses(cell, digit, &mut watch);
    }

    #[inline(always)]
    fn remove_from_houses(&mut self, cell: CellId, digit: Digit, watch: &mut impl FnMut(SlotId, bool)) {
        self.cells[usize::from(digit)].remove(cell);
        self.tables.for_each_membership(
            cell,
            #[inline(always)]
            |membership| {
                let house = usize::from(membership.house);
                let places = &mut self.places[house][usize::from(digit)];
                *places -= Mask::of(membership.place);
                let is_tight = !places.has_several() & self.missing[house].contains(digit);
                watch(SlotId::House(membership.house, digit), is_tight);
            },
        );
    }
}

/// From indices to names, for evidence.
impl<S: Size> Board<'_, S> {
    pub fn cell(&self, cell: CellId) -> Cell {
        self.geometry.cell(cell)
    }

    pub fn cell_list(&self, cells: Cells<S>) -> Vec<Cell> {
        cells.iter().map(|cell| self.cell(cell)).collect()
    }

    pub fn candidate(&self, (cell, digit): (CellId, Digit)) -> Candidate {
        Candidate::new(self.cell(cell), digit)
    }

    pub fn house(&self, house: HouseId) -> House {
        self.geometry.houses()[house]
    }

    pub fn slot(&self, slot: SlotId) -> Slot {
        match slot {
            SlotId::Cell(cell) => self.cell(usize::from(cell)).into(),
            SlotId::House(house, digit) => Slot::House { house: self.house(usize::from(house)), digit },
        }
    }
}
