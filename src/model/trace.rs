//! The record of a solution, and its JSON form.

use std::borrow::Cow;

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::Serialize;
use whydoku_grid::{Cage, Candidate, Cell, House, Marks, Mask, Regions};
use whydoku_techniques::evidence::{self, Evidence};

use crate::language::passage::{Passage, plain_text};
use crate::language::words;
use crate::model::frame::Frame;
use crate::model::mistake::Mistake;
use crate::model::picture::{Arrow, Highlight};
use crate::model::proof::Proof;
use crate::model::puzzle::{Grid, Puzzle};
use crate::model::solutions::Solutions;
use crate::model::symbols::Symbols;
use crate::model::technique::Technique;

/// What a reader is told of [`Trace::ambiguous_givens`].
pub(crate) const AMBIGUOUS_GIVENS: &str =
    "The givens alone have more than one solution, so one may be missing or mistyped.";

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

/// One deduction, with its words, its picture and its proof.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Step {
    /// What kind of step it is.
    pub technique: Technique,
    /// In a list of the steps on offer: the harder techniques that make the same argument.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub also: Vec<Technique>,
    /// The digits that it places.
    pub place: Vec<Candidate>,
    /// The candidates that it removes. A placed digit's peers are not listed.
    pub eliminate: Vec<Candidate>,
    /// The candidates that it needs to be gone, and that no placed digit rules out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub premises: Vec<Premise>,
    /// The argument for a learner. Lines after the first may be indented, by two spaces for each level.
    pub text: String,
    /// What `text` was printed from. A trial takes over those of its nested patterns.
    #[serde(skip)]
    pub(crate) passages: Vec<Passage>,
    /// The argument on one line, in the notation of the forums.
    pub brief: String,
    /// Whether the step holds only if the puzzle has one solution.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub assumes_uniqueness: bool,
    /// Whether this is the step that breaks the puzzle open. Only a short solution marks one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub breakthrough: bool,
    pub(crate) evidence: Evidence,
    /// What to mark on the grid.
    pub highlights: Vec<Highlight>,
    /// The links of a chain, in the order of the words.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub arrows: Vec<Arrow>,
    /// The text a little at a time, each part with its own picture, if the options ask for it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub frames: Vec<Frame>,
    /// What follows from a trial's supposition. The proof of the outermost step covers these.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<Step>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) proof: Option<Proof>,
    /// The position before the step, if the options ask for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before: Option<Snapshot>,
    /// With `before`: the other steps of the same technique there.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub alternatives: Vec<Step>,
}

/// An earlier removal that a step leans on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[schemars(rename = "StepPremise")]
#[non_exhaustive]
pub struct Premise {
    /// Where.
    pub cell: Cell,
    /// The digit that is gone from there.
    pub digit: u8,
    /// The step that removed it, counted from 1; or null if the position began without it.
    pub step: Option<usize>,
}

/// The digits and candidates at one moment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Snapshot {
    /// The digits.
    pub grid: Grid,
    /// Each cell's candidates, in reading order. A filled cell has none.
    pub candidates: Vec<Vec<u8>>,
}

impl Snapshot {
    pub(crate) fn of(marks: &Marks<'_>) -> Self {
        Self {
            grid: Grid(marks.values().to_vec()),
            candidates: marks.open().iter().map(|open| open.to_vec()).collect(),
        }
    }
}

impl Step {
    /// The argument to print. `text` is public, so a caller may have put words of its own there, and those win.
    pub(crate) fn passages(&self) -> Cow<'_, [Passage]> {
        if plain_text(&self.passages) == self.text {
            return Cow::Borrowed(&self.passages);
        }
        Cow::Owned(self.text.lines().map(|line| Passage::verbatim(line.trim_start())).collect())
    }

    pub(crate) fn heading(&self) -> String {
        let mut heading = self.technique.name().to_owned();
        if !self.also.is_empty() {
            heading += &format!(" (also {})", words::and(self.also.iter().map(|other| other.name())));
        }
        if self.breakthrough {
            heading += ", the breakthrough";
        }
        heading
    }

    pub(crate) fn apply(&self, marks: &mut Marks<'_>) {
        for &candidate in &self.eliminate {
            marks.eliminate(candidate);
        }
        for &candidate in &self.place {
            marks.place(candidate);
        }
    }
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
    /// The puzzle that the steps start from.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The trace as one line of JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("every key is a string, and no field can fail")
    }

    /// The JSON Schema of the traces that this release writes. A later one may add fields, roles and kinds of evidence.
    pub fn schema() -> String {
        format!("{:#}", SchemaSettings::draft2020_12().into_generator().into_root_schema_for::<Self>().as_value())
    }
}

/// What lets a trace stand alone.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub(crate) struct Header {
    #[schemars(extend("const" = "whydoku-trace"))]
    format: &'static str,
    /// 2 if the puzzle has rules, and otherwise 1.
    #[schemars(extend("enum" = [1, 2]))]
    version: u32,
    puzzle: PuzzleRecord,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Start>,
    /// A player's partial pencil marks. No step depends on them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notes: Vec<Candidate>,
}

/// The puzzle as it was set.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[schemars(rename = "Puzzle")]
struct PuzzleRecord {
    givens: Grid,
    /// For a jigsaw, each cell's region as a grid string. It repeats what `houses` says.
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<String>,
    /// Every set of cells that holds each digit once.
    houses: Vec<HouseRecord>,
    /// What the digits must obey besides the houses.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rules: Vec<Rule>,
    /// Candidates that the puzzle itself forbids, as in sukaku.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    barred: Vec<Candidate>,
    /// How the words write each digit, if not as `1-9A-P`.
    #[serde(skip_serializing_if = "Option::is_none")]
    symbols: Option<Vec<String>>,
}

/// Later versions may add kinds. To pass over one is to read another puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "PuzzleRule")]
enum Rule {
    Cage(Cage),
    #[serde(untagged)]
    Other(whydoku_grid::Rule),
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
struct HouseRecord {
    name: House,
    cells: Vec<Cell>,
}

/// What a player had done before the first step.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
struct Start {
    entered: Vec<Candidate>,
    struck: Vec<Candidate>,
}

impl Header {
    pub fn new(puzzle: &Puzzle) -> Self {
        let position = &puzzle.position;
        let geometry = &*puzzle.position.geometry;
        let names = |symbols: Symbols| (1..=geometry.side() as u8).map(move |digit| symbols.symbol(digit));
        let cages = geometry.cages().iter().cloned().map(Rule::Cage);
        let record = PuzzleRecord {
            givens: puzzle.givens(),
            regions: matches!(geometry.regions(), Regions::Labels(_)).then(|| geometry.region_labels()),
            houses: puzzle.shape().houses().map(|(name, cells)| HouseRecord { name, cells }).collect(),
            rules: cages.chain(geometry.rules().declared().iter().cloned().map(Rule::Other)).collect(),
            barred: geometry.listed(position.barred.iter().copied()),
            symbols: names(puzzle.symbols)
                .ne(names(Symbols::STANDARD))
                .then(|| names(puzzle.symbols).map(|symbol| symbol.to_string()).collect()),
        };
        let start = position.is_started().then(|| Start {
            entered: geometry.listed(position.entered.iter().map(|&digit| Mask::of(digit).without(0))),
            struck: geometry.listed(position.struck.iter().copied()),
        });
        let version = if geometry.has_rules() { 2 } else { 1 };
        Self { format: "whydoku-trace", version, puzzle: record, start, notes: puzzle.partial_notes.clone() }
    }
}

/// A puzzle serialises as the `puzzle` and `start` of a trace.
impl Serialize for Puzzle {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Header { format: "whydoku-position", ..Header::new(self) }.serialize(serializer)
    }
}
