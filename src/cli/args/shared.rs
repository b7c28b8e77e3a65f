//! Flags that several commands have, and their translation into the library's options.

use std::ffi::OsString;
use std::fmt::Display;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::str::FromStr;

use anstream::{AutoStream, ColorChoice};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use whydoku::{Error, Format, MarkStyle, Notes, Options, ReadOptions, SeScore, ShapeOptions, Style, Symbols};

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
#[command(next_help_heading = "Shape")]
pub struct Layout {
    /// The boxes' height and width, as in 2x3 [default: the squarest, wider than high]
    #[arg(long = "box", value_name = "HxW", group = "division")]
    boxes: Option<String>,
    /// Irregular regions in place of boxes: one label for each cell
    #[arg(long, value_name = "LABELS", group = "division")]
    pub regions: Option<String>,
    /// Rows and columns only
    #[arg(long, group = "division")]
    latin: bool,
    /// More houses: diagonal, windoku, disjoint-groups, or cells as in r1c1+r2c2+…
    #[arg(long, value_name = "LIST")]
    extra: Vec<String>,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Reading")]
pub struct Reading {
    /// How digits are written: 1-G, 0-F, A-P, numbers, or the symbols in order
    #[arg(long)]
    symbols: Option<Symbols>,
    /// Whether a player's pencil marks are all of them; auto means so if every empty cell has some
    #[arg(long, value_enum, default_value_t = NotesName::Auto)]
    notes: NotesName,
    #[command(flatten)]
    layout: Layout,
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

/// One of the values of an enum of the library.
pub fn one_of<T>(all: &'static [T], id: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: Copy + FromStr<Err = Error> + Send + Sync,
{
    PossibleValuesParser::new(all.iter().map(|&value| id(value))).try_map(|id| id.parse::<T>())
}

/// `7`, `5-9`, `5-` or `-9`, within `whole`.
pub fn range<T: FromStr<Err: Display> + PartialOrd + Copy>(
    text: &str,
    whole: RangeInclusive<T>,
) -> Result<RangeInclusive<T>, String> {
    let (low, high) = text.split_once("..").or_else(|| text.split_once('-')).unwrap_or((text, text));
    let end = |text: &str, open: T| {
        if text.is_empty() { Ok(open) } else { text.parse().map_err(|error: T::Err| error.to_string()) }
    };
    let range = end(low, *whole.start())?..=end(high, *whole.end())?;
    if range.is_empty() { Err("the range is empty: put the lower end first".into()) } else { Ok(range) }
}

pub fn score_range(text: &str) -> Result<RangeInclusive<SeScore>, String> {
    range(text, SeScore::MIN..=SeScore::MAX)
}

impl Layout {
    pub fn options(&self) -> Result<ShapeOptions, Error> {
        let shape = match (&self.boxes, &self.regions) {
            (Some(size), _) => ShapeOptions::new().boxes_named(size)?,
            (_, Some(labels)) => ShapeOptions::new().regions(labels),
            _ if self.latin => ShapeOptions::new().latin(),
            _ => ShapeOptions::new(),
        };
        shape.extra(&self.extra.join(","))
    }
}

impl Reading {
    pub fn options(&self) -> Result<ReadOptions, Error> {
        let notes = match self.notes {
            NotesName::Auto => Notes::Auto,
            NotesName::Complete => Notes::Complete,
            NotesName::Partial => Notes::Partial,
        };
        let options = ReadOptions::new().shape(self.layout.options()?).notes(notes);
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
