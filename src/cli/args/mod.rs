//! The command line's grammar. The options that a command shares with its call are that call's request type; only
//! the flags that a call has no use for are spelled here.

mod shared;

use std::io::IsTerminal;
use std::net::IpAddr;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use clap::{Args, Parser, Subcommand, ValueEnum};

pub use self::shared::*;
use crate::basics::Symbols;
use crate::calls::catalogue::TechniquesRequest;
use crate::calls::combinations::CombinationsRequest;
use crate::calls::common::{Budget, Repertoire, ShapeRequest};
use crate::calls::convert::ConvertRequest;
use crate::calls::flags::score_range;
use crate::calls::generate::GenerateRequest;
use crate::calls::print::PrintRequest;
use crate::calls::solutions::{CheckRequest, CountRequest, RateRequest};
use crate::calls::tutor::{ReviewRequest, StepsRequest, WhyRequest};
use crate::cli::serve::origin::Origin;
use crate::rating::{SeBounds, SeScore};

/// Solves Sudoku the way a person does, says why, and proves every step.
#[derive(Debug, Parser)]
#[command(name = "whydoku", version, max_term_width = 100, after_help = EXIT_STATUS)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// The language of all that a player reads: de, en, es, fr, ja, zh, or the path of a translation's folder
    /// [default: $WHYDOKU_LANG, or en]
    #[arg(long, global = true, value_name = "TAG", help_heading = "Language")]
    pub lang: Option<String>,
}

const EXIT_STATUS: &str = "`whydoku PUZZLE` alone explains it.\n\nExit status: 0 the job was done; 1 the answer is no; 2 unusable input or an exceeded limit.";

const EXPLAIN_EXAMPLES: &str = "\
Examples: whydoku explain puzzle.txt
          whydoku explain puzzle.txt --short
          whydoku explain puzzle.txt --techniques classic

`classic` is singles, pointing, claiming, pairs, triples and Nishio, with what-if when they stall.";

const STEPS_EXAMPLES: &str = "\
Examples: whydoku steps position.txt --techniques subsets
          whydoku steps killer.txt --techniques all

With cages or other rules, only the lowest level that has steps is listed, unless --techniques is given.";

const PRINT_EXAMPLES: &str = "\
Examples: whydoku print puzzles.txt --output sheets.pdf --hints
          whydoku print puzzles.txt --output book.pdf --book --paper 6x9 --gutter 0.25in --greyscale
          whydoku print --lessons pointing,x-wing --output handout.pdf
          whydoku print puzzles.txt --output grid.png";

const COMBINATIONS_EXAMPLES: &str = "\
Examples: whydoku combinations 15 --cells 3
          whydoku combinations 22 --cells 4 --include 9 --exclude 1,2
          whydoku combinations --cells 2 --size 6";

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Solve a puzzle step by step, giving the reason for each step
    #[command(after_help = EXPLAIN_EXAMPLES)]
    Explain(Explain),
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
    /// Check JSON traces, and those in hints and reviews, from their proofs alone
    #[command(after_help = "Example: whydoku explain puzzle.txt --format json | whydoku verify")]
    Verify(Verify),
    /// Print just a solution, laid out as the input was
    #[command(after_help = "Example: whydoku solve puzzles.txt")]
    Solve(Solve),
    /// Say whether a puzzle has exactly one solution, and if not, why
    #[command(after_help = "Example: whydoku check puzzle.txt --extra diagonal")]
    Check(Check),
    /// Count a puzzle's solutions
    #[command(after_help = "Example: whydoku count ................ --limit 1000")]
    Count(Count),
    /// List what can be done in a position
    #[command(after_help = STEPS_EXAMPLES)]
    Steps(ListSteps),
    /// Say how hard a puzzle is, for experts and for players
    #[command(
        after_help = "Examples: whydoku rate puzzles.txt --summary\n          whydoku rate puzzles.txt --scale se --er 9.0-"
    )]
    Rate(Rate),
    /// Make puzzles to order
    #[command(
        after_help = "Examples: whydoku generate --count 20 --require hidden-pair\n          whydoku generate --size 6 --jigsaw --level easy --symmetry rotational"
    )]
    Generate(Box<Generate>),
    /// Write sheets, books and lessons as PDF, or bare grids as SVG or PNG
    #[command(after_help = PRINT_EXAMPLES)]
    Print(Box<Print>),
    /// Write puzzles in another format
    #[command(after_help = "Example: whydoku convert game.opensudoku --to marks")]
    Convert(Convert),
    /// List the techniques, easiest first, or print the lesson for one
    #[command(after_help = "Example: whydoku techniques naked-pair")]
    Techniques(Techniques),
    /// List the sets of different digits that make a cage's sum
    #[command(after_help = COMBINATIONS_EXAMPLES)]
    Combinations(Combinations),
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
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = stage)]
    pub stage: usize,
    #[command(flatten)]
    pub search: SearchArgs,
}

fn stage(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|stage| (1..=5).contains(stage)).ok_or("expected a stage from 1 to 5")
}

#[derive(Debug, Args)]
pub struct Why {
    #[command(flatten)]
    pub request: WhyRequest,
    #[command(flatten)]
    pub explain: Explain,
}

#[derive(Debug, Args)]
pub struct Review {
    #[command(flatten)]
    pub request: ReviewRequest,
    #[command(flatten)]
    pub steps: Steps,
}

#[derive(Debug, Args)]
pub struct ListSteps {
    #[command(flatten)]
    pub request: StepsRequest,
    #[command(flatten)]
    pub steps: Steps,
}

#[derive(Debug, Args)]
pub struct Check {
    #[command(flatten)]
    pub request: CheckRequest,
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
#[command(mut_arg("requested", |budget| budget.help(UNLIMITED_BUDGET)))]
pub struct Solve {
    #[command(flatten)]
    pub budget: Budget,
    #[command(flatten)]
    pub plain: Plain,
}

#[derive(Debug, Args)]
#[command(mut_arg("requested", |budget| budget.help(UNLIMITED_BUDGET)))]
pub struct Verify {
    #[command(flatten)]
    pub batch: Batch,
    #[command(flatten)]
    pub budget: Budget,
}

const UNLIMITED_BUDGET: &str = "The most work to spend on one puzzle, in millions of units [default: no limit]";

#[derive(Debug, Args)]
pub struct Count {
    #[command(flatten)]
    pub request: CountRequest,
    #[command(flatten)]
    pub solve: Solve,
}

#[derive(Debug, Args)]
pub struct Convert {
    #[command(flatten)]
    pub request: ConvertRequest,
    /// Leave out each puzzle that is an earlier one, or for a plain 9x9 an earlier one in disguise
    #[arg(long)]
    pub distinct: bool,
    #[command(flatten)]
    pub budget: Budget,
    #[command(flatten)]
    pub plain: Plain,
}

#[derive(Debug, Args)]
pub struct Techniques {
    #[command(flatten)]
    pub request: TechniquesRequest,
    /// Print every lesson in the list
    #[arg(long)]
    pub lessons: bool,
    /// In HTML, how many exercises follow each lesson [default: 4 for one lesson, or none]
    #[arg(long, value_name = "N")]
    pub exercises: Option<usize>,
    /// Another seed gives other exercises
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Whether the exercises have pencil marks [default: if the technique needs them]
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    pub pencil_marks: Option<bool>,
    #[command(flatten)]
    pub output: Output<TraceFormat>,
}

#[derive(Debug, Args)]
pub struct Combinations {
    #[command(flatten)]
    pub request: CombinationsRequest,
    /// Text for a person, or one line of JSON
    #[arg(long, value_enum, default_value_t = DataFormat::Text)]
    pub format: DataFormat,
}

#[derive(Debug, Args)]
pub struct Rate {
    #[command(flatten)]
    pub request: RateRequest,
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
        let mut bounds = SeBounds::new();
        if let Some(range) = &self.er {
            bounds = bounds.er(range.clone());
        }
        if let Some(range) = &self.ep {
            bounds = bounds.ep(range.clone());
        }
        if let Some(range) = &self.ed {
            bounds = bounds.ed(range.clone());
        }
        bounds
    }
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum RateFormat {
    Text,
    Json,
    Csv,
}

// Each `display_order` puts a flag among those of the request in the help. Those are numbered from 0.
#[derive(Debug, Args)]
pub struct Generate {
    #[command(flatten)]
    pub request: GenerateRequest,
    /// A line for each puzzle, or JSON with its solution and rating too
    #[arg(long, value_enum, default_value_t = DataFormat::Text, display_order = 2)]
    pub format: DataFormat,
    /// How many puzzles to work on at once [default: all cores]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
    /// How digits are written: 1-G, 0-F, A-P, numbers, or the symbols in order, as in WORD
    #[arg(long)]
    pub symbols: Option<Symbols>,
    #[command(flatten)]
    pub budget: Budget,
    /// Ids, families and presets that must be enough
    #[arg(long, value_name = "LIST", allow_hyphen_values = true, help_heading = "Difficulty", display_order = 4)]
    techniques: Vec<String>,
    /// Leave out whatever assumes that there is one solution
    #[arg(long, help_heading = "Difficulty", display_order = 5)]
    no_uniqueness: bool,
    #[command(flatten)]
    pub layout: ShapeRequest,
}

impl Generate {
    /// Unlike other commands, this one has no default list: naming even `all` changes what is made.
    pub fn repertoire(&self) -> Repertoire {
        Repertoire { techniques: self.techniques.clone(), no_uniqueness: self.no_uniqueness, in_order: false }
    }
}

#[derive(Debug, Args)]
pub struct Print {
    /// The file to write, or - for standard output. A name that ends in .svg or .png gets the grid alone, and with
    /// several puzzles, a numbered file for each
    #[arg(long, short, value_name = "FILE")]
    pub output: PathBuf,
    /// Replace numbered files that exist, or a file that is no PDF, PNG or SVG. An input is never replaced
    #[arg(long)]
    pub force: bool,
    /// What to write [default: as the file's name says, or else pdf]
    #[arg(long, value_enum)]
    pub format: Option<PrintFormat>,
    /// The width of a PNG
    #[arg(long, value_name = "N", default_value_t = 1500, value_parser = clap::value_parser!(u32).range(100..=8000))]
    pub pixels: u32,
    /// A PNG's resolution in dots an inch, which sets its size on paper
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = clap::value_parser!(u32).range(30..=4800))]
    pub dpi: u32,
    /// A text file for pages of your own before the puzzles. Its first line is their heading; may be repeated
    #[arg(long, value_name = "FILE", help_heading = "Parts")]
    pub front: Vec<PathBuf>,
    /// The same at the end of the book
    #[arg(long, value_name = "FILE", help_heading = "Parts")]
    pub back: Vec<PathBuf>,
    /// A TrueType or OpenType file to set the words in; a second one is the bold
    #[arg(long, value_name = "FILE")]
    pub font: Vec<PathBuf>,
    #[command(flatten)]
    pub request: PrintRequest,
    #[command(flatten)]
    pub source: Source,
    #[command(flatten)]
    pub reasoning: Reasoning,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum PrintFormat {
    Pdf,
    Svg,
    Png,
}

#[derive(Debug, Args)]
pub struct Serve {
    /// The port; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 8123)]
    pub port: u16,
    /// The address to listen on. The server has no passwords, so others on that network can use it
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1")]
    pub bind: IpAddr,
    /// Let pages from this origin call the server, as in http://localhost:5173; may be repeated
    #[arg(long, value_name = "ORIGIN")]
    #[allow(rustdoc::bare_urls, reason = "the comment is the flag's help")]
    pub allow_origin: Vec<Origin>,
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
