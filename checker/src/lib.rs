//! Checks a whydoku trace from its proofs alone.
//!
//! The checker shares no code with the solver. It never searches, ignores names and prose, and draws one
//! inference by itself: a true candidate makes the others in its cell and houses false.
//!
//! ```
//! use whydoku_checker::{Error, check};
//!
//! assert!(matches!(check("{}"), Err(Error::Unreadable(_))));
//! ```
#![warn(missing_docs)]

mod format;
mod grid;
mod kernel;
mod replay;
mod verdict;

pub use verdict::{Error, Outcome, Rejection, Verdict};

/// Checks one trace, given as JSON text.
///
/// # Errors
/// [`Error::Unreadable`] if the text is not a trace, and [`Error::Rejected`] if it is one that proves less than
/// it claims.
pub fn check(json: &str) -> Result<Verdict, Error> {
    replay::replay(&format::read(json).map_err(Error::Unreadable)?).map_err(Error::Rejected)
}
