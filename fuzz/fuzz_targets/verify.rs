//! Any text gets a verdict or an error, and no accepted trace of a small grid contradicts the solver.
#![no_main]

use whydoku::{Assumption, Outcome, Puzzle, Solutions};

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    whydoku_fuzz::json::mutate(data, size, most, seed)
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(verdict) = whydoku::verify(text) else { return };
    let compact = serde_json::from_str::<serde_json::Value>(text).map(|trace| trace.to_string()).unwrap_or_default();
    let Some(puzzle) = compact.parse::<Puzzle>().ok().filter(|puzzle| puzzle.shape().side() <= 9) else { return };
    // The trace in a record need not be about the record's own puzzle.
    if verdict.field.is_some() || verdict.assumptions().contains(&Assumption::Uniqueness) {
        return;
    }
    let expected = match verdict.outcome {
        _ if !verdict.choices.is_empty() => Solutions::Multiple,
        _ if !verdict.in_conflict.is_empty() => Solutions::None,
        Outcome::Solved => Solutions::Unique,
        Outcome::Multiple => Solutions::Multiple,
        Outcome::NoSolution => Solutions::None,
        _ => return,
    };
    assert_eq!(Solutions::of(&puzzle), expected);
});
