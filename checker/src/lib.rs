//! Checks a whydoku trace from its proofs alone.
//!
//! The checker shares no code with the solver. It never searches beyond one small table of a sum or a rule, ignores
//! names and prose, and draws one inference by itself: a true candidate makes the others in its cell false, and its
//! digit in the cells that must differ from that one.
//!
//! ```
//! use whydoku_checker::{Error, check};
//!
//! assert!(matches!(check("{}"), Err(Error::Unreadable(_))));
//! ```
#![warn(missing_docs)]

mod conditions;
mod fault;
mod format;
mod grid;
mod json;
mod kernel;
mod meter;
mod record;
mod replay;
mod rules;
mod sums;
mod verdict;

pub use verdict::{Assumption, Error, Outcome, Rejection, Verdict};

/// Checks a trace, given as JSON text, and every trace that it holds. The text may also be a record that holds traces,
/// such as a hint or a review.
///
/// # Errors
/// [`Error::Unreadable`] if the text has no trace or is over a limit, and [`Error::Rejected`] if a trace
/// proves less than it claims.
pub fn check(json: &str) -> Result<Verdict, Error> {
    check_within(json, &|_| true)
}

/// [`check`], which every so often tells `allows` of its work since the last time, in units of some nanoseconds.
///
/// # Errors
/// As for [`check`], or [`Error::Stopped`] once `allows` says no.
pub fn check_within(json: &str, allows: &dyn Fn(u64) -> bool) -> Result<Verdict, Error> {
    record::check(json, &meter::Meter::new(allows)).map_err(fault::Fault::into_error)
}
