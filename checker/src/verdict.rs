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

/// Something that a valid trace takes for granted, besides the givens and the houses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Assumption {
    /// The puzzle has at most one solution.
    Uniqueness,
    /// A digit that was picked freely, where solutions differ.
    Choice,
    /// A player's entered digits and struck marks.
    Start,
    /// Candidates that the puzzle itself forbids.
    Barred,
}

impl Assumption {
    /// Its name in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Uniqueness => "uniqueness",
            Self::Choice => "choice",
            Self::Start => "start",
            Self::Barred => "barred",
        }
    }
}

/// The findings on a valid trace. For a record, they are those on its first trace.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// What the trace shows, under its [`assumptions`](Self::assumptions).
    pub outcome: Outcome,
    /// How many steps were checked.
    pub steps: usize,
    /// The steps, counted from 1, that assume that the puzzle has at most one solution.
    pub assuming_uniqueness: Vec<usize>,
    /// The steps, counted from 1, that are free choices.
    pub choices: Vec<usize>,
    /// The steps, counted from 1, whose proofs end in a contradiction, so that any conclusion would have passed.
    pub in_conflict: Vec<usize>,
    /// Whether the trace begins at a player's position, and so says nothing about the puzzle alone.
    pub from_position: bool,
    /// The houses and cages that the proofs could use, as the checker itself recognises them.
    pub shape: String,
    /// Where the trace is in its record, as in `mistakes[0].trace`, unless it is the whole text.
    pub field: Option<String>,
    /// The findings on the text's other traces, all of which are valid.
    pub others: Vec<Verdict>,
    pub(crate) has_barred: bool,
    pub(crate) fills_grid: bool,
}

impl Verdict {
    /// All that the trace, or any of the others, takes for granted. If there is nothing, they follow from the givens
    /// and the houses alone.
    pub fn assumptions(&self) -> Vec<Assumption> {
        let all = [Assumption::Uniqueness, Assumption::Choice, Assumption::Start, Assumption::Barred];
        all.into_iter().filter(|&assumption| self.all().any(|verdict| verdict.makes(assumption))).collect()
    }

    fn all(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.others)
    }

    fn makes(&self, assumption: Assumption) -> bool {
        match assumption {
            Assumption::Uniqueness => !self.assuming_uniqueness.is_empty(),
            Assumption::Choice => !self.choices.is_empty(),
            Assumption::Start => self.from_position,
            Assumption::Barred => self.has_barred,
        }
    }

    fn ending(&self) -> &'static str {
        let has_twin = !self.assuming_uniqueness.is_empty();
        match self.outcome {
            Outcome::Solved if has_twin => "The puzzle is solved.",
            Outcome::Solved if self.from_position => "The puzzle is solved, in the only way that fits that position.",
            Outcome::Solved if self.has_barred => "The puzzle is solved, in the only way that avoids those candidates.",
            Outcome::Solved => "The puzzle is solved, and its solution is unique.",
            Outcome::Multiple => "They reach one of several solutions.",
            Outcome::NoSolution if has_twin && self.from_position => {
                "Either no solution fits that position, or the puzzle has more than one."
            }
            Outcome::NoSolution if has_twin => "There is either no solution or more than one.",
            Outcome::NoSolution if self.from_position => "No solution fits that position, but the puzzle may have one.",
            Outcome::NoSolution if self.has_barred => "No solution avoids those candidates.",
            Outcome::NoSolution => "There is no solution.",
            Outcome::Partial if self.fills_grid => "The grid is full, but the trace does not call it a solution.",
            Outcome::Partial => "They stop before the end.",
        }
    }

    fn describe(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = if self.choices.is_empty() { "proved" } else { "checked" };
        let article = if ["8x", "11x", "18x"].iter().any(|side| self.shape.starts_with(side)) { "an" } else { "a" };
        write!(out, "{} step{} {verb} on {article} {}. ", self.steps, plural(self.steps), self.shape)?;
        if self.has_barred {
            out.write_str("The puzzle bars some candidates, and that is taken as given. ")?;
        }
        if self.from_position {
            out.write_str("The steps start from a player's position, which is taken as given. ")?;
        }
        out.write_str(self.ending())?;
        if !self.assuming_uniqueness.is_empty() {
            write!(out, " Uniqueness is assumed, not proved, in {}.", named(&self.assuming_uniqueness))?;
        }
        if !self.choices.is_empty() {
            write!(out, " A free choice, not a deduction, is made in {}.", named(&self.choices))?;
        }
        // Where the verdict is that there is no solution, a contradiction is no news.
        if !self.in_conflict.is_empty() && self.outcome != Outcome::NoSolution {
            write!(out, " A contradiction, from which anything follows, is reached in {}.", named(&self.in_conflict))?;
        }
        Ok(())
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.others.is_empty() {
            return self.describe(out);
        }
        write!(out, "{} traces.", self.all().count())?;
        for verdict in self.all() {
            write!(out, "\n  {}: ", verdict.field.as_deref().unwrap_or("its own steps"))?;
            verdict.describe(out)?;
        }
        Ok(())
    }
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

fn named(steps: &[usize]) -> String {
    let numbers: Vec<String> = steps.iter().map(usize::to_string).collect();
    format!("step{} {}", plural(steps.len()), numbers.join(", "))
}

/// Where and why a trace fails.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rejection {
    /// Where the trace is in its record, as in `mistakes[0].trace`, unless it is the whole text.
    pub field: Option<String>,
    /// The step, counted from 1, unless the fault is in the puzzle or the ending.
    pub step: Option<usize>,
    /// The line of the proof, counted from 1, if one line is at fault.
    pub line: Option<usize>,
    /// The cause.
    pub reason: String,
}

impl From<String> for Rejection {
    fn from(reason: String) -> Self {
        Self { field: None, step: None, line: None, reason }
    }
}

impl fmt::Display for Rejection {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(field) = &self.field {
            write!(out, "in {field}, ")?;
        }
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
    /// The text is not a trace of a known version, or it is over a limit. There is no verdict.
    Unreadable(String),
    /// The trace claims something that its proofs do not show.
    Rejected(Rejection),
    /// The caller allowed no more work. There is no verdict.
    Stopped,
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable(cause) => write!(out, "not a trace: {cause}"),
            Self::Rejected(rejection) => rejection.fmt(out),
            Self::Stopped => out.write_str("the check was stopped"),
        }
    }
}

impl std::error::Error for Error {}
