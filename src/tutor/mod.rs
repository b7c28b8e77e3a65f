//! Help for a player: hints, mistakes, a review of their moves, and the reason for one cell.

mod claim;
mod claim_search;
#[cfg(feature = "pdf")]
pub(crate) mod handout;
pub(crate) mod hint;
mod judge;
pub(crate) mod lesson;
pub(crate) mod mistakes;
mod move_lines;
mod moves;
pub(crate) mod practice;
mod reasons;
mod review;
pub(crate) mod stages;
mod technique_names;
mod turns;
mod verdict;
mod why;

pub use hint::{Hint, hint};
pub use mistakes::mistakes;
pub use moves::Move;
pub use review::{Review, review, review_turns};
pub use turns::Turn;
pub use verdict::{Claim, Judgement, ReviewedMove};
pub use why::{why, why_not};
