//! Rules beyond houses and cages: as a puzzle declares them, and as the few primitives that searches work with.
//!
//! What a rule means is no business of this crate. Whoever builds a geometry compiles each rule to its primitives.

mod declared;
mod primitive;
mod run;
mod sandwich;
mod set;

pub use self::declared::{Rule, RuleKind};
pub use self::primitive::{Pair, Primitive};
pub use self::run::{fitting_runs, runs, suits};
pub use self::sandwich::{Crusts, Sandwich};
pub use self::set::{RulePart, RuleSet};
