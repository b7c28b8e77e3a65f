//! The arithmetic of cages, arrows and diagonals: which digits can make a sum, and which sums the houses imply.

mod areas;
pub(crate) mod combinations;
mod linear;
mod narrowing;
mod narrowing_rules;
mod network;
mod range;
mod tally;

pub use self::areas::{Area, Straddler, house_total};
pub use self::combinations::combinations;
pub use self::linear::Linear;
pub use self::narrowing::Narrower;
pub use self::network::{Network, Reach};
pub use self::range::Groups;
pub use self::tally::{MOST_TERMS, Misfit, Tally, Term, Way};
