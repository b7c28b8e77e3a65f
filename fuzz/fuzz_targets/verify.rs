//! Any text gets a verdict or an error, and no accepted trace of a small grid contradicts the solver.
#![no_main]

use whydoku::{Outcome, Puzzle, Solutions};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(verdict) = whydoku::verify(text) else { return };
    let compact = serde_json::from_str::<serde_json::Value>(text).map(|trace| trace.to_string()).unwrap_or_default();
    let Some(puzzle) = compact.parse::<Puzzle>().ok().filter(|puzzle| puzzle.shape().side() <= 9) else { return };
    let expected = match verdict.outcome {
        Outcome::Solved => Solutions::Unique,
        Outcome::Multiple => Solutions::Multiple,
        Outcome::NoSolution => Solutions::None,
        _ => return,
    };
    assert!(!verdict.assuming_uniqueness.is_empty() || Solutions::of(&puzzle) == expected);
});
