//! What a check concludes.

use std::fmt;

/// What a valid trace shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The steps fill the grid with no free choice.
    Solved,
    /// The steps fill the grid, and at least one was a proved free choice.
    Multiple,
    /// The steps lead to a contradiction.
    NoSolution,
    /// The steps stop early.
    Partial,
}

/// The findings on a valid trace.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// What the trace shows.
    pub outcome: Outcome,
    /// How many steps were checked.
    pub steps: usize,
    /// The steps, counted from 1, that assume that the puzzle has at most one solution.
    pub assuming_uniqueness: Vec<usize>,
    /// Whether the trace begins at a player's position, and so says nothing about the puzzle alone.
    pub from_position: bool,
    /// The houses that the proofs could use, as the checker itself recognises them.
    pub shape: String,
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let assumed = !self.assuming_uniqueness.is_empty();
        let plural = if self.steps == 1 { "" } else { "s" };
        write!(out, "{} step{plural} proved on a {}. ", self.steps, self.shape)?;
        if self.from_position {
            out.write_str("They start from a player's position. ")?;
        }
        out.write_str(match (self.outcome, assumed) {
            (Outcome::Solved, false) if !self.from_position => "The puzzle is solved, and its solution is unique.",
            (Outcome::Solved, _) => "The puzzle is solved.",
            (Outcome::Multiple, _) => "They reach one of several solutions.",
            (Outcome::NoSolution, false) => "There is no solution.",
            (Outcome::NoSolution, true) => "There is either no solution or more than one.",
            (Outcome::Partial, _) => "They stop before the end.",
        })?;
        if assumed {
            let steps: Vec<String> = self.assuming_uniqueness.iter().map(usize::to_string).collect();
            let plural = if steps.len() == 1 { "" } else { "s" };
            write!(out, " Uniqueness is assumed, not proved, in step{plural} {}.", steps.join(", "))?;
        }
        Ok(())
    }
}

/// Where and why a trace fails.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rejection {
    /// The step, counted from 1, unless the fault is in the puzzle or the ending.
    pub step: Option<usize>,
    /// The line of the proof, counted from 1, if one line is at fault.
    pub line: Option<usize>,
    /// The cause.
    pub reason: String,
}

impl From<String> for Rejection {
    fn from(reason: String) -> Self {
        Self { step: None, line: None, reason }
    }
}

impl fmt::Display for Rejection {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.step, self.line) {
            (Some(step), Some(line)) => write!(out, "step {step}, proof line {line}: ")?,
            (Some(step), None) => write!(out, "step {step}: ")?,
            (None, Some(line)) => write!(out, "proof line {line}: ")?,
            (None, None) => {}
        }
        out.write_str(&self.reason)
    }
}

/// Why a trace did not pass.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a trace of a known version. Nothing was checked.
    Unreadable(String),
    /// The trace claims something that its proofs do not show.
    Rejected(Rejection),
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable(cause) => write!(out, "not a trace: {cause}"),
            Self::Rejected(rejection) => rejection.fmt(out),
        }
    }
}

impl std::error::Error for Error {}
