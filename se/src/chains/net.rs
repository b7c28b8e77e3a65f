//! One position's candidates, numbered in reading order, and the slots that they compete in.
//!
//! A slot is a cell, or a digit in a house. Which candidates are left is held apart, as one mask for each slot, so
//! that every level of nesting can share the numbering.

use whydoku_grid::{Board, CellId, Digit, HouseId, Mask, Size};

use super::bits::Bits;
use crate::scan::Scan;
use crate::step::Work;

pub type Id = u16;
pub type SlotId = u16;

/// A candidate together with a state: true (on) or false (off).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Literal(u16);

impl Literal {
    #[inline]
    pub fn new(id: Id, is_on: bool) -> Self {
        Self(id << 1 | u16::from(is_on))
    }

    #[inline]
    pub fn id(self) -> Id {
        self.0 >> 1
    }

    #[inline]
    pub fn is_on(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline]
    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A candidate's place in one slot.
#[derive(Clone, Copy)]
pub struct Seat {
    pub slot: SlotId,
    pub place: u8,
    /// Unused for a cell.
    pub house: u8,
}

/// Which links a search follows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Links {
    OneDigit,
    /// Every weak link, and the strong ones of cells.
    Cells,
    Mixed,
}

pub struct Net<'a, const W: usize> {
    pub scan: &'a Scan<'a>,
    pub work: &'a Work,
    pub candidates: Vec<(CellId, Digit)>,
    /// The masks of the position itself.
    pub masks: Vec<Mask>,
    pub missing: Vec<Mask>,
    /// For each candidate, those of its digit that it sees, and those of its cell with itself.
    pub peers: Vec<Bits<W>>,
    pub cellmates: Vec<Bits<W>>,
    /// The slots that have a candidate, cells first.
    pub slots: Vec<SlotId>,
    seats: Vec<Seat>,
    first_seats: Vec<u32>,
    members: Vec<Id>,
    stride: usize,
    cells: usize,
}

impl<'a, const W: usize> Net<'a, W> {
    pub fn new<S: Size>(scan: &'a Scan<'a>, board: &Board<'_, S>, work: &'a Work) -> Self {
        let (stride, cells) = (board.side() + 1, scan.geometry.cell_count());
        let slot_count = cells + scan.houses.len() * stride;
        let mut net = Self {
            scan,
            work,
            candidates: Vec::with_capacity(64 * W),
            masks: vec![Mask::EMPTY; slot_count],
            missing: board.houses().map(|house| board.missing(house)).collect(),
            peers: Vec::with_capacity(64 * W),
            cellmates: Vec::with_capacity(64 * W),
            slots: Vec::with_capacity(slot_count),
            seats: Vec::with_capacity(256 * W),
            first_seats: Vec::with_capacity(64 * W + 1),
            members: vec![0; slot_count * stride],
            stride,
            cells,
        };
        net.first_seats.push(0);
        let (mut sets, mut homes) = (vec![Bits::<W>::EMPTY; slot_count], Vec::<(HouseId, u8)>::new());
        for cell in board.unsolved().iter() {
            homes.clear();
            homes.extend(scan.houses_of(cell).map(|house| (house, board.place_of(cell, house))));
            for digit in board.digits(cell).iter() {
                let id = net.candidates.len() as Id;
                net.candidates.push((cell, digit));
                let in_houses =
                    homes.iter().map(|&(house, place)| (cells + house * stride + usize::from(digit), place, house));
                for (slot, place, house) in [(cell, digit, 0)].into_iter().chain(in_houses) {
                    net.seats.push(Seat { slot: slot as SlotId, place, house: house as u8 });
                    net.members[slot * stride + usize::from(place)] = id;
                    net.masks[slot] |= Mask::of(place);
                    sets[slot].insert(id);
                }
                net.first_seats.push(net.seats.len() as u32);
            }
        }
        net.slots.extend((0..slot_count as SlotId).filter(|&slot| !net.masks[usize::from(slot)].is_empty()));
        for id in net.ids() {
            let seats = net.seats(id);
            let in_houses = seats[1..].iter().fold(Bits::EMPTY, |all, seat| all | sets[usize::from(seat.slot)]);
            let in_cell = sets[usize::from(seats[0].slot)];
            net.peers.push(in_houses - in_cell);
            net.cellmates.push(in_cell);
        }
        net
    }

    #[inline]
    pub fn ids(&self) -> std::ops::Range<Id> {
        0..self.candidates.len() as Id
    }

    /// The candidates whose cell has another.
    pub fn undecided(&self, masks: &[Mask]) -> impl Iterator<Item = Id> + Clone {
        let is_undecided = |&(cell, digit): &(CellId, Digit)| masks[cell].contains(digit) & masks[cell].has_several();
        (0..).zip(&self.candidates).filter(move |(_, candidate)| is_undecided(candidate)).map(|(id, _)| id)
    }

    /// The cell, and then the houses: box, row, column.
    #[inline]
    pub fn seats(&self, id: Id) -> &[Seat] {
        &self.seats[self.first_seats[usize::from(id)] as usize..self.first_seats[usize::from(id) + 1] as usize]
    }

    #[inline]
    pub fn cell_of(&self, id: Id) -> SlotId {
        self.candidates[usize::from(id)].0 as SlotId
    }

    #[inline]
    pub fn is_cell(&self, slot: SlotId) -> bool {
        usize::from(slot) < self.cells
    }

    #[inline]
    pub fn slot_of(&self, house: HouseId, digit: Digit) -> SlotId {
        (self.cells + house * self.stride + usize::from(digit)) as SlotId
    }

    #[inline]
    pub fn member(&self, slot: SlotId, place: u8) -> Id {
        self.members[usize::from(slot) * self.stride + usize::from(place)]
    }

    #[inline]
    pub fn members(&self, slot: SlotId, places: Mask) -> impl Iterator<Item = Id> + Clone {
        places.iter().map(move |place| self.member(slot, place))
    }

    /// What follows at once from a literal, in order, each with the slot that links it. It may repeat.
    #[inline]
    pub fn consequences(&self, masks: &[Mask], links: Links, from: Literal) -> impl Iterator<Item = (Literal, SlotId)> {
        let seats = self.seats(from.id());
        let seats = match links {
            Links::OneDigit => &seats[1..],
            Links::Cells if !from.is_on() => &seats[..1],
            _ => seats,
        };
        // Written out, since `flat_map` is slow in a `for` loop.
        let (mut seats, mut slot, mut reached) = (seats.iter(), 0, Mask::EMPTY);
        std::iter::from_fn(move || {
            while reached.is_empty() {
                let seat = seats.next()?;
                let others = masks[usize::from(seat.slot)].without(seat.place);
                (slot, reached) = (seat.slot, if from.is_on() || others.is_single() { others } else { Mask::EMPTY });
            }
            let id = self.member(slot, reached.first());
            reached = reached.rest();
            Some((Literal::new(id, !from.is_on()), slot))
        })
    }
}
