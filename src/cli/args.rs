//! The command line's grammar, and its translation into the library's options.

use std::ffi::OsString;
use std::num::NonZeroUsize;

use anstream::{AutoStream, ColorChoice};
use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use whydoku::{Error, Format, MarkStyle, Notes, Options, ReadOptions, ShapeOptions, Style, Symbols, Target};

/// Solves Sudoku the way a person does, says why, and proves every step.
#[derive(Debug, Parser)]
#[command(version, max_term_width = 100, after_help = EXIT_STATUS)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

const EXIT_STATUS: &str = "Exit status: 0 the job was done; 1 the answer is no; 2 unusable input or an exceeded limit.";

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Solve a puzzle step by step, giving the reason for each step
    #[command(after_help = "Example: whydoku explain puzzle.txt --grids")]
    Explain(Explain),
    /// Find a player's mistakes, or else help them to the next step
    #[command(after_help = "Example: whydoku hint position.txt --stage 2")]
    Hint(Hint),
    /// Give only the steps that one cell depends on
    #[command(after_help = "Examples: whydoku why r5c3 puzzle.txt\n          whydoku why r5c3=4 puzzle.txt")]
    Why(Why),
    /// Say which of a player's moves were deduced, guessed or wrong
    #[command(after_help = "Example: whydoku review puzzle.txt --moves 'r3c1=4 r9c8<>3 r7c8=3'")]
    Review(Review),
    /// Check JSON traces from their proofs alone
    #[command(after_help = "Example: whydoku explain puzzle.txt --format json | whydoku verify")]
    Verify(Batch),
    /// Print just a solution, laid out as the input was
    #[command(after_help = "Example: whydoku solve puzzles.txt")]
    Solve(Plain),
    /// Say whether a puzzle has exactly one solution, and if not, why
    #[command(after_help = "Example: whydoku check puzzle.txt --extra diagonal")]
    Check(Check),
    /// Count a puzzle's solutions
    #[command(after_help = "Example: whydoku count ................ --limit 1000")]
    Count(Count),
    /// List everything that can be done in a position
    #[command(after_help = "Example: whydoku steps position.txt --techniques subsets")]
    Steps(Steps),
    /// Write puzzles in another format
    #[command(after_help = "Example: whydoku convert game.opensudoku --to marks")]
    Convert(Convert),
    /// List the techniques, easiest first, or print the lesson for one
    #[command(after_help = "Example: whydoku techniques naked-pair")]
    Techniques(Techniques),
    /// Print the JSON Schema of a trace
    Schema,
}

#[derive(Debug, Args)]
pub struct Explain {
    /// Search for a solution with few steps beyond singles, and fold the singles
    #[arg(long)]
    pub short: bool,
    /// In JSON, give each step the position before it and the other steps of its technique
    #[arg(long)]
    pub positions: bool,
    #[command(flatten)]
    pub solving: Solving,
}

#[derive(Debug, Args)]
pub struct Hint {
    /// How much to give away: 1 where to look, 2 the technique, 3 the pattern, 4 the step, 5 on to a digit
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    pub stage: usize,
    #[command(flatten)]
    pub solving: Solving,
}

#[derive(Debug, Args)]
pub struct Why {
    /// A cell such as r5c3, or r5c3=4 to ask why it cannot be 4
    pub cell: String,
    /// Also look among the steps of a short solution
    #[arg(long)]
    pub short: bool,
    #[command(flatten)]
    pub solving: Solving,
}

#[derive(Debug, Args)]
pub struct Review {
    /// The moves in order, or a file of them: r1c2=3 enters, r1c2<>3 strikes, and r1c2=. rubs out
    #[arg(long)]
    pub moves: String,
    #[command(flatten)]
    pub steps: Steps,
}

#[derive(Debug, Args)]
pub struct Check {
    /// For a proper puzzle, also give its symmetry and its redundant clues
    #[arg(long)]
    pub design: bool,
    #[command(flatten)]
    pub source: Source,
    #[command(flatten)]
    pub budget: Budget,
    #[command(flatten)]
    pub output: Output,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Debug, Args)]
pub struct Solving {
    #[command(flatten)]
    pub steps: Steps,
    /// Stop when the techniques stall, instead of backtracking
    #[arg(long, help_heading = "Reasoning")]
    pub no_what_if: bool,
}

#[derive(Debug, Args)]
pub struct Steps {
    #[command(flatten)]
    pub source: Source,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub reasoning: Reasoning,
    #[command(flatten)]
    pub page: Page,
}

#[derive(Debug, Args)]
pub struct Plain {
    #[command(flatten)]
    pub batch: Batch,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Debug, Args)]
pub struct Count {
    /// Stop counting here
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = clap::value_parser!(u64).range(1..))]
    pub limit: u64,
    #[command(flatten)]
    pub plain: Plain,
}

#[derive(Debug, Args)]
pub struct Convert {
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = target())]
    pub to: Target,
    #[command(flatten)]
    pub plain: Plain,
}

#[derive(Debug, Args)]
pub struct Techniques {
    /// The technique whose lesson to print, or a family or preset to list
    pub id: Option<String>,
    /// Print every lesson in the list
    #[arg(long)]
    pub lessons: bool,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Debug, Args)]
pub struct Batch {
    #[command(flatten)]
    pub source: Source,
    /// Text for a person, or one line of JSON for each entry
    #[arg(long, value_enum, default_value_t = DataFormat::Text)]
    pub format: DataFormat,
}

#[derive(Debug, Args)]
pub struct Source {
    /// A file, the text itself, or - for standard input [default: -]
    pub input: Option<OsString>,
    /// How many entries to work on at once [default: all cores]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Reading")]
pub struct Reading {
    /// The boxes' height and width, as in 2x3 [default: the squarest, wider than high]
    #[arg(long = "box", value_name = "HxW", value_parser = box_size, group = "layout")]
    boxes: Option<(usize, usize)>,
    /// Irregular regions in place of boxes: one label for each cell
    #[arg(long, value_name = "LABELS", group = "layout")]
    regions: Option<String>,
    /// Rows and columns only
    #[arg(long, group = "layout")]
    latin: bool,
    /// More houses: diagonal, windoku, disjoint-groups, or cells as in r1c1+r2c2+…
    #[arg(long, value_name = "LIST")]
    extra: Vec<String>,
    /// How digits are written: 1-G, 0-F, A-P, numbers, or the symbols in order
    #[arg(long)]
    symbols: Option<Symbols>,
    /// Whether a player's pencil marks are all of them; auto means so if every empty cell has some
    #[arg(long, value_enum, default_value_t = NotesName::Auto)]
    notes: NotesName,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Reasoning")]
pub struct Reasoning {
    /// Ids, families and presets, with commas between; `whydoku techniques` lists them
    #[arg(long, value_name = "LIST", default_value = "all")]
    techniques: Vec<String>,
    /// Leave out whatever assumes that there is one solution
    #[arg(long)]
    no_uniqueness: bool,
    #[command(flatten)]
    pub budget: Budget,
    /// Leave the proofs out of the JSON
    #[arg(long)]
    no_proof: bool,
}

#[derive(Debug, Args)]
pub struct Budget {
    /// The most work to spend on one puzzle, in millions of units
    #[arg(long = "budget", value_name = "N", default_value_t = Options::DEFAULT_BUDGET / MILLION)]
    pub millions: u64,
}

const MILLION: u64 = 1_000_000;

#[derive(Debug, Args)]
#[command(next_help_heading = "Output")]
pub struct Page {
    #[command(flatten)]
    pub output: Output,
    /// Sentences, or one line of notation for each step
    #[arg(long, value_enum, default_value_t = StyleName::Teaching)]
    style: StyleName,
    /// Show the pencil marks at each step that needs them
    #[arg(long)]
    grids: bool,
    /// What pencil marks stand for; implies --grids
    #[arg(long, value_enum)]
    marks: Option<MarksName>,
}

#[derive(Debug, Args)]
pub struct Output {
    /// Text for a terminal, Markdown, or one line of JSON for each entry
    #[arg(long, value_enum, default_value_t = PageFormat::Text)]
    pub format: PageFormat,
    /// When to use colour; auto means on a terminal, unless NO_COLOR is set
    #[arg(long, value_name = "WHEN", default_value_t = clap::ColorChoice::Auto)]
    color: clap::ColorChoice,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum DataFormat {
    Text,
    Json,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum PageFormat {
    Text,
    #[value(alias = "md")]
    Markdown,
    Json,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum StyleName {
    Teaching,
    Brief,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum MarksName {
    Candidates,
    Excluded,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum NotesName {
    Auto,
    Complete,
    Partial,
}

fn target() -> impl TypedValueParser<Value = Target> {
    PossibleValuesParser::new(Target::ALL.iter().map(|target| target.id())).try_map(|id| id.parse::<Target>())
}

fn box_size(text: &str) -> Result<(usize, usize), &'static str> {
    let size = text.split_once(['x', 'X', '×']).and_then(|(height, width)| height.parse().ok().zip(width.parse().ok()));
    size.ok_or("expected height and width, as in 2x3")
}

impl Reading {
    pub fn options(&self) -> Result<ReadOptions, Error> {
        let shape = match (self.boxes, &self.regions) {
            (Some((height, width)), _) => ShapeOptions::new().boxes(height, width),
            (_, Some(labels)) => ShapeOptions::new().regions(labels),
            _ if self.latin => ShapeOptions::new().latin(),
            _ => ShapeOptions::new(),
        };
        let notes = match self.notes {
            NotesName::Auto => Notes::Auto,
            NotesName::Complete => Notes::Complete,
            NotesName::Partial => Notes::Partial,
        };
        let options = ReadOptions::new().shape(shape.extra(&self.extra.join(","))?).notes(notes);
        Ok(self.symbols.into_iter().fold(options, ReadOptions::symbols))
    }
}

impl Budget {
    pub fn options(&self) -> Options {
        Options::new().budget(self.millions.saturating_mul(MILLION))
    }
}

impl Solving {
    pub fn options(&self) -> Result<Options, Error> {
        Ok(self.steps.options()?.what_if(!self.no_what_if))
    }
}

impl Steps {
    pub fn options(&self) -> Result<Options, Error> {
        let reasoning = &self.reasoning;
        Ok((reasoning.budget.options())
            .techniques(&reasoning.techniques.join(","))?
            .uniqueness(!reasoning.no_uniqueness)
            .proofs(!reasoning.no_proof && self.page.output.is_json()))
    }
}

impl Page {
    pub fn format(&self) -> Format {
        (self.output.format())
            .style(if self.style == StyleName::Brief { Style::Brief } else { Style::Teaching })
            .grids(self.grids || self.marks.is_some())
            .marks(if self.marks == Some(MarksName::Excluded) { MarkStyle::Excluded } else { MarkStyle::Candidates })
    }
}

impl Output {
    pub fn is_json(&self) -> bool {
        self.format == PageFormat::Json
    }

    pub fn format(&self) -> Format {
        let stdout = std::io::stdout();
        let color = match self.color {
            clap::ColorChoice::Auto => AutoStream::auto(std::io::stdout()).current_choice() == ColorChoice::AlwaysAnsi,
            choice => choice == clap::ColorChoice::Always,
        };
        let width = terminal_size::terminal_size_of(&stdout).map_or(100, |(width, _)| usize::from(width.0).min(100));
        Format::new().markdown(self.format == PageFormat::Markdown).color(color).width(width)
    }
}
