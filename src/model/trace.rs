//! The record of a solution, and a player's mistakes. Each of those holds a trace of its own.

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::Serialize;
use whydoku_grid::Cell;
use whydoku_techniques::evidence::{self};

use super::header::Header;
use super::proof::Proof;
use super::puzzle::{Grid, Puzzle};
use super::solutions::Solutions;
use super::step::Step;
use super::technique::Technique;
use crate::basics::Highlight;
use crate::language::{Phrase, say};

/// What a reader is told of [`Trace::ambiguous_givens`].
pub(crate) const AMBIGUOUS_GIVENS: Phrase =
    say!("The givens alone have more than one solution, so one may be missing or mistyped.");

/// A puzzle and the steps that solve it. It serialises to the JSON that [`verify`](crate::verify) checks.
///
/// Its steps may be dropped or reordered, but those of another grid must not be put in: rendering them may panic.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[schemars(title = "whydoku trace", description = "A puzzle and the steps that solve it, each with a proof.")]
#[non_exhaustive]
pub struct Trace {
    #[serde(flatten)]
    pub(crate) header: Header,
    /// How the steps end.
    pub status: Status,
    /// How many solutions there are, from `start` if there is one. It has no value if the budget ran out before they
    /// were counted.
    pub solutions: Option<Solutions>,
    /// In a hint, or an answer about one cell: whether `start` has one solution only because of the player's moves.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ambiguous_givens: bool,
    /// In answer to a question about one cell: the player's mistakes, which `start` leaves out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub mistakes: Vec<Mistake>,
    /// The grid that the steps reach, if they fill it.
    pub solution: Option<Grid>,
    /// The steps, in order.
    pub steps: Vec<Step>,
    /// Why there is no solution, once the steps are taken.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contradiction: Option<Contradiction>,
    /// Why a partial trace ends.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped: Option<Stop>,
    /// The closing sentence of a trace that answers a question about one cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    /// Techniques that may have been passed over somewhere, because their search was too large.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cut_short: Vec<Technique>,
    #[serde(skip)]
    pub(crate) puzzle: Puzzle,
}

/// How a trace ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// The steps fill the grid, in the only way.
    Solved,
    /// The steps reach one of several solutions.
    Multiple,
    /// The steps lead to a contradiction.
    None,
    /// The steps stop early.
    Partial,
}

/// Why a trace is partial.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Stop {
    /// No chosen technique applies, and what-if is off.
    Stalled,
    /// The work budget ran out.
    Budget,
    /// A search shows that no digits can fill the houses, whatever the givens, but no short argument was found.
    #[serde(rename = "impossible-layout")]
    ImpossibleLayout,
}

/// Something that a player did, and that no solution agrees with.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Mistake {
    /// Where.
    pub cell: Cell,
    /// The digit that was entered, or struck out.
    pub digit: u8,
    /// Which of the two.
    pub kind: MistakeKind,
    /// What is wrong, in a sentence.
    pub text: String,
    /// The shortest argument found, from the position with its mistakes taken back. For a digit that breaks a rule
    /// outright it has no steps.
    pub trace: Trace,
}

/// What a player did wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MistakeKind {
    /// Entered a digit that no solution has.
    WrongDigit,
    /// Struck out a mark that every solution has.
    StruckMark,
}

/// The dead end of a puzzle that has no solution.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[schemars(rename = "DeadEnd")]
#[non_exhaustive]
pub struct Contradiction {
    /// What cannot be, and why.
    pub text: String,
    pub(crate) evidence: evidence::Contradiction,
    /// What to mark on the grid.
    pub highlights: Vec<Highlight>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) proof: Option<Proof>,
}

impl Trace {
    /// A partial trace with no steps.
    pub(crate) fn empty(puzzle: &Puzzle, solutions: Option<Solutions>) -> Self {
        Self {
            header: Header::new(puzzle),
            status: Status::Partial,
            solutions,
            ambiguous_givens: false,
            mistakes: Vec::new(),
            solution: None,
            steps: Vec::new(),
            contradiction: None,
            stopped: None,
            answer: None,
            cut_short: Vec::new(),
            puzzle: puzzle.clone(),
        }
    }

    /// The puzzle that the steps start from.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The trace as one line of JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("every key is a string, and no field can fail")
    }

    /// A guess at the bytes of its JSON, which is enough for most puzzles.
    #[cfg(feature = "cli")]
    pub(crate) fn likely_size(&self) -> usize {
        fn of_steps(steps: &[Step]) -> usize {
            steps.iter().map(|step| 640 + 2 * step.text.len() + of_steps(&step.steps)).sum()
        }
        4096 + of_steps(&self.steps)
    }

    /// The JSON Schema of the traces that this release writes. A later one may add fields, roles and kinds of evidence.
    pub fn schema() -> String {
        format!("{:#}", SchemaSettings::draft2020_12().into_generator().into_root_schema_for::<Self>().as_value())
    }
}
