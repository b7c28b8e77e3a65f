//! Counts the work of a check, so that the caller can bound it or stop it.
//!
//! The size of a trace does not bound that: a line of thirty bytes may fill a table of thousands of rows. A unit is
//! about ten nanoseconds, and whatever can be repeated is reported at least once a round.

use std::cell::Cell;

use crate::fault::Fault;

pub struct Meter<'m> {
    allows: &'m dyn Fn(u64) -> bool,
    unreported: Cell<u64>,
}

impl<'m> Meter<'m> {
    pub fn new(allows: &'m dyn Fn(u64) -> bool) -> Self {
        Self { allows, unreported: Cell::new(0) }
    }

    pub fn add(&self, work: usize) {
        self.unreported.set(self.unreported.get() + work as u64);
    }

    /// Tells the caller of the work since the last report. It fails if the caller allows no more.
    pub fn report(&self) -> Result<(), Fault> {
        if (self.allows)(self.unreported.take()) { Ok(()) } else { Err(Fault::stopped()) }
    }
}
