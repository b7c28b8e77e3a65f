//! Digits and pencil marks in their plainest form, for everything that is not a search.

use crate::{Candidate, Cell, CellId, Digit, Geometry, Mask, Slot};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks<'g> {
    geometry: &'g Geometry,
    values: Vec<Digit>,
    /// Empty for a filled cell.
    open: Vec<Mask>,
}

impl<'g> Marks<'g> {
    /// Each empty cell gets the digits that no peer holds, less those `removed`.
    pub fn new(geometry: &'g Geometry, values: Vec<Digit>, removed: impl Fn(CellId) -> Mask) -> Self {
        let used: Vec<Mask> = (0..geometry.houses().len())
            .map(|house| geometry.members(house).iter().map(|&cell| values[cell]).collect())
            .collect();
        let open_in = |cell: CellId| match values[cell] {
            0 => geometry.houses_of(cell).fold(Mask::digits(geometry.side()) - removed(cell), |open, h| open - used[h]),
            _ => Mask::EMPTY,
        };
        Self { geometry, open: (0..values.len()).map(open_in).collect(), values }
    }

    pub fn geometry(&self) -> &'g Geometry {
        self.geometry
    }

    /// Each cell's digit in reading order, or 0.
    pub fn values(&self) -> &[Digit] {
        &self.values
    }

    /// Each cell's candidates in reading order.
    pub fn open(&self) -> &[Mask] {
        &self.open
    }

    pub fn value(&self, cell: Cell) -> Option<Digit> {
        Some(self.values[self.geometry.id(cell)]).filter(|&digit| digit != 0)
    }

    pub fn digits(&self, cell: Cell) -> Mask {
        self.open[self.geometry.id(cell)]
    }

    pub fn is_open(&self, candidate: Candidate) -> bool {
        self.digits(candidate.cell).contains(candidate.digit)
    }

    /// The open candidates of a slot.
    pub fn options(&self, slot: Slot) -> impl Iterator<Item = Candidate> + Clone {
        self.geometry.candidates_of(slot).filter(|&candidate| self.is_open(candidate))
    }

    pub fn place(&mut self, candidate: Candidate) {
        let cell = self.geometry.id(candidate.cell);
        (self.values[cell], self.open[cell]) = (candidate.digit, Mask::EMPTY);
        for &peer in self.geometry.peers(cell) {
            self.open[peer] -= Mask::of(candidate.digit);
        }
    }

    pub fn eliminate(&mut self, candidate: Candidate) {
        self.open[self.geometry.id(candidate.cell)] -= Mask::of(candidate.digit);
    }
}
