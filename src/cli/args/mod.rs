//! The command line's grammar: each command's own flags.

mod shared;

use std::ops::RangeInclusive;

use clap::builder::RangedU64ValueParser;
use clap::{Args, Parser, Subcommand, ValueEnum};
use whydoku::{SeBounds, SeScore, Target};

pub use self::shared::*;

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
    /// Say how hard a puzzle is, for experts and for players
    #[command(
        after_help = "Examples: whydoku rate puzzles.txt --summary\n          whydoku rate puzzles.txt --scale se --er 9.0-"
    )]
    Rate(Rate),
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
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of(Target::ALL, Target::id))]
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
pub struct Rate {
    /// Sudoku Explainer's scale, the level and minutes, or both
    #[arg(long, value_enum, default_value_t = Scale::All)]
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
pub enum Scale {
    All,
    Se,
    Human,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum RateFormat {
    Text,
    Json,
    Csv,
}
