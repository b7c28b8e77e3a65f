//! One rated step, and the work that may be spent on finding it.

use std::cell::Cell;

use whydoku_grid::{CellId, Digit, Mask};

/// A rating times ten.
pub type Tenths = u8;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Place(CellId, Digit),
    Remove(Vec<(CellId, Digit)>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub name: &'static str,
    pub rating: Tenths,
    pub effect: Effect,
}

impl Step {
    pub(crate) fn placing(name: &'static str, rating: Tenths, cell: CellId, digit: Digit) -> Self {
        Self { name, rating, effect: Effect::Place(cell, digit) }
    }

    /// A pattern that removes nothing is no step.
    pub(crate) fn removing(
        name: &'static str,
        rating: Tenths,
        targets: impl IntoIterator<Item = (CellId, Mask)>,
    ) -> Option<Self> {
        let in_cell = |(cell, digits): (CellId, Mask)| digits.iter().map(move |digit| (cell, digit));
        let targets: Vec<(CellId, Digit)> = targets.into_iter().flat_map(in_cell).collect();
        (!targets.is_empty()).then_some(Self { name, rating, effect: Effect::Remove(targets) })
    }
}

pub(crate) struct Work(Cell<u64>);

impl Work {
    pub fn new(budget: u64) -> Self {
        Self(Cell::new(budget))
    }

    pub fn left(&self) -> u64 {
        self.0.get()
    }

    /// False once the budget is spent. A search may then stop, and whatever it gives is discarded.
    #[inline]
    pub fn spend(&self, work: usize) -> bool {
        self.0.set(self.0.get().saturating_sub(work as u64));
        self.0.get() > 0
    }
}
