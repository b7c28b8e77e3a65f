//! Exercises and handouts, for which puzzles are generated and moves are judged.

#[cfg(feature = "pdf")]
pub mod handout;
pub mod practice;
