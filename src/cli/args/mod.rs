//! The command line's grammar: each command's own flags.

mod shared;

use std::io::IsTerminal;
use std::net::IpAddr;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use clap::{Args, Parser, Subcommand, ValueEnum};
use whydoku::{FileFormat, Level, Paper, Scale, SeBounds, SeScore, Symmetry, Technique};

pub use self::shared::*;

/// Solves Sudoku the way a person does, says why, and proves every step.
#[derive(Debug, Parser)]
#[command(name = "whydoku", version, max_term_width = 100, after_help = EXIT_STATUS)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

const EXIT_STATUS: &str = "`whydoku PUZZLE` alone explains it.\n\nExit status: 0 the job was done; 1 the answer is no; 2 unusable input or an exceeded limit.";

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Solve a puzzle step by step, giving the reason for each step
    #[command(after_help = "Example: whydoku explain puzzle.txt --grids")]
    Explain(Tracing),
    /// Find a player's mistakes, or else help them to the next step
    #[command(
        after_help = "Put + before each digit that is your own, as in 53+4 .7. ...\n\nExample: whydoku hint position.txt --stage 2"
    )]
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
    /// Say how hard a puzzle is, for experts and for players
    #[command(
        after_help = "Examples: whydoku rate puzzles.txt --summary\n          whydoku rate puzzles.txt --scale se --er 9.0-"
    )]
    Rate(Rate),
    /// Make puzzles to order
    #[command(
        after_help = "Examples: whydoku generate --count 20 --require hidden-pair\n          whydoku generate --size 6 --jigsaw --level easy --symmetry rotational"
    )]
    Generate(Generate),
    /// Write puzzle sheets, an answer key, hints and worked solutions as PDF
    #[command(
        after_help = "Example: whydoku generate --count 20 --level hard | whydoku print --output book.pdf --hints"
    )]
    Print(Print),
    /// Write puzzles in another format
    #[command(after_help = "Example: whydoku convert game.opensudoku --to marks")]
    Convert(Convert),
    /// List the techniques, easiest first, or print the lesson for one
    #[command(after_help = "Example: whydoku techniques naked-pair")]
    Techniques(Techniques),
    /// Open the tutor in a browser
    #[command(after_help = "Example: whydoku serve --port 8080")]
    Serve(Serve),
    /// Print the JSON Schema of a trace
    #[command(after_help = "Example: whydoku schema > trace.schema.json")]
    Schema,
    /// Print a shell's completion script
    #[command(after_help = "Example: whydoku completions bash > ~/.local/share/bash-completion/completions/whydoku")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page, or that of one command
    #[command(after_help = "Example: whydoku man explain | man -l -")]
    Man {
        /// The command
        command: Option<String>,
    },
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
    #[command(flatten)]
    pub tracing: Tracing,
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
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of(FileFormat::ALL, FileFormat::id))]
    pub to: FileFormat,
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
pub struct Rate {
    /// Sudoku Explainer's scale, the level and minutes, or both
    #[arg(long, default_value = "all", ignore_case = true, value_parser = one_of(Scale::ALL, Scale::id))]
    pub scale: Scale,
    /// A line of text or of JSON for each puzzle, or CSV that keeps the input's columns
    #[arg(long, value_enum, default_value_t = RateFormat::Text)]
    pub format: RateFormat,
    /// In text, add Sudoku Explainer's name for the hardest step
    #[arg(long)]
    pub names: bool,
    /// Print only a histogram of the whole input
    #[arg(long)]
    pub summary: bool,
    /// Leave whatever assumes one solution out of the level and minutes
    #[arg(long)]
    pub no_uniqueness: bool,
    #[command(flatten)]
    pub source: Source,
    #[command(flatten)]
    pub budget: Budget,
    /// Keep only puzzles whose hardest step is rated in this range, as in 7.0-8.5, 9- or -3.4
    #[arg(long, value_name = "RANGE", value_parser = score_range, allow_hyphen_values = true, help_heading = "Sifting")]
    er: Option<RangeInclusive<SeScore>>,
    /// The same for the hardest step up to the first digit
    #[arg(long, value_name = "RANGE", value_parser = score_range, allow_hyphen_values = true, help_heading = "Sifting")]
    ep: Option<RangeInclusive<SeScore>>,
    /// The same for the first step
    #[arg(long, value_name = "RANGE", value_parser = score_range, allow_hyphen_values = true, help_heading = "Sifting")]
    ed: Option<RangeInclusive<SeScore>>,
    #[command(flatten)]
    pub reading: Reading,
}

impl Rate {
    pub fn bounds(&self) -> SeBounds {
        let bounds = self.er.iter().cloned().fold(SeBounds::new(), SeBounds::er);
        self.ed.iter().cloned().fold(self.ep.iter().cloned().fold(bounds, SeBounds::ep), SeBounds::ed)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum RateFormat {
    Text,
    Json,
    Csv,
}

#[derive(Debug, Args)]
pub struct Generate {
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: u64,
    /// The same seed gives the same puzzles [default: a random one, which is reported]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// A line for each puzzle, or JSON with its solution and rating too
    #[arg(long, value_enum, default_value_t = DataFormat::Text)]
    pub format: DataFormat,
    /// In JSON, add the trace of the solution
    #[arg(long)]
    pub trace: bool,
    /// How many puzzles to work on at once [default: all cores]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
    #[command(flatten)]
    pub budget: Budget,
    /// What a player must know
    #[arg(long, ignore_case = true, value_parser = one_of(Level::ALL, Level::id), help_heading = "Difficulty")]
    pub level: Option<Level>,
    /// The hardest step on Sudoku Explainer's scale, as in 7.0-8.5, 9- or -3.4
    #[arg(long, value_name = "RANGE", value_parser = score_range, allow_hyphen_values = true, help_heading = "Difficulty")]
    pub er: Option<RangeInclusive<SeScore>>,
    /// Ids, families and presets that must be enough
    #[arg(long, value_name = "LIST", help_heading = "Difficulty")]
    pub techniques: Vec<String>,
    /// Leave out whatever assumes that there is one solution
    #[arg(long, help_heading = "Difficulty")]
    pub no_uniqueness: bool,
    /// A technique or family that must be needed; by default nothing harder is
    #[arg(long, value_name = "ID", help_heading = "Difficulty")]
    pub require: Option<String>,
    /// Give each puzzle advanced to a point where this technique is the next step
    #[arg(long, value_name = "ID", help_heading = "Difficulty")]
    pub practice: Option<Technique>,
    /// The number of givens, as in 30, 26-30 or -22
    #[arg(long, value_name = "RANGE", value_parser = |text: &str| range(text, 0..=usize::MAX), allow_hyphen_values = true, help_heading = "Clues")]
    pub clues: Option<RangeInclusive<usize>>,
    /// No given may be spare
    #[arg(long, help_heading = "Clues")]
    pub minimal: bool,
    /// The symmetry of the givens' cells
    #[arg(long, default_value = "none", ignore_case = true, value_parser = one_of(Symmetry::ALL, Symmetry::id), help_heading = "Clues")]
    pub symmetry: Symmetry,
    /// The givens' cells, or a file of them: x for a given and . for an empty cell
    #[arg(long, value_name = "CELLS", allow_hyphen_values = true, help_heading = "Clues")]
    pub pattern: Option<String>,
    /// The side of the grid, from 4 to 25 [default: 9]
    #[arg(long, value_name = "N", value_parser = side, help_heading = "Shape")]
    pub size: Option<usize>,
    /// Fresh irregular regions for each puzzle
    #[arg(long, conflicts_with = "division", help_heading = "Shape")]
    pub jigsaw: bool,
    #[command(flatten)]
    pub layout: Layout,
}

#[derive(Debug, Args)]
pub struct Print {
    /// The PDF file to write, or - for standard output
    #[arg(long, short, value_name = "FILE")]
    pub output: PathBuf,
    /// The heading of every page. A column `title` or `name` in the input names each puzzle
    #[arg(long, value_name = "TEXT", default_value = "Sudoku")]
    pub title: String,
    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = one_of(Paper::ALL, Paper::id))]
    pub paper: Paper,
    /// 1, 2, 4 or 6 puzzles [default: what suits the grids]
    #[arg(long, value_name = "N")]
    pub per_page: Option<usize>,
    /// Leave out each puzzle's level
    #[arg(long)]
    pub no_levels: bool,
    /// Leave out the answer key
    #[arg(long)]
    pub no_answers: bool,
    /// Add pages of hints
    #[arg(long)]
    pub hints: bool,
    /// Add worked solutions, with a diagram for each key step
    #[arg(long)]
    pub worked: bool,
    #[command(flatten)]
    pub source: Source,
    #[command(flatten)]
    pub reasoning: Reasoning,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Debug, Args)]
pub struct Serve {
    /// The port; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 8123)]
    pub port: u16,
    /// The address to listen on. The server has no passwords, so others on that network can use it
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1")]
    pub bind: IpAddr,
    /// Don't open a browser, as it otherwise does from a terminal
    #[arg(long)]
    no_open: bool,
    /// How many cores to plan for [default: all]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
}

impl Serve {
    pub fn opens_browser(&self) -> bool {
        !self.no_open && std::io::stderr().is_terminal()
    }
}
