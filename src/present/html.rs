//! A trace as slides of markup.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use whydoku_grid::Cell;

use super::overview::overview_of;
use super::text::solution::{NOTATION, describe_extras, ending_of, preface_of, summary_of, warning_of};
use crate::basics::words::escaped;
use crate::language::passage::Passage;
use crate::language::phrase::Named;
use crate::model::step::Step;
use crate::model::trace::{Status, Trace};
use crate::present::draw::Diagram;

/// A diagram and its words. Both are markup, in which all text has been escaped.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub(crate) struct Slide {
    pub svg: String,
    pub html: String,
}

/// The slide of step `index`, counted from 1, or of the start or the ending.
pub(crate) fn slide_of(trace: &Trace, index: usize) -> Option<Slide> {
    let Some(before) = index.checked_sub(1) else {
        return Some(Slide { svg: Diagram::new(&trace.puzzle).to_svg(), html: opening_html(trace, "") });
    };
    let html = match trace.steps.get(before) {
        Some(step) => heading_html(Some(index), step) + &note_html(trace, step) + &passages_html(&step.passages()),
        None => ending_html(trace),
    };
    Some(Slide { svg: trace.diagram(before)?.to_svg(), html })
}

/// `directions` is markup, and comes first so that a small screen shows it.
pub(crate) fn opening_html(trace: &Trace, directions: &str) -> String {
    let warning = warning_of(trace);
    let overview = overview_of(trace);
    let extras = describe_extras(&trace.puzzle);
    let paragraphs = [warning.as_deref(), preface_of(trace), overview.as_deref(), Some(NOTATION), extras.as_deref()];
    let summary = summary_of(trace).map(|summary| aside(&summary)).unwrap_or_default();
    format!("<h3>The puzzle</h3>{directions}{}{summary}", paragraphs.into_iter().flatten().map(words).join(""))
}

/// What a step rests on, if its words do not say.
pub(super) fn note_html(trace: &Trace, step: &Step) -> String {
    step.note_on_premises(trace.puzzle.voice()).map(|note| aside(&note)).unwrap_or_default()
}

pub(crate) fn ending_html(trace: &Trace) -> String {
    let (heading, text) = ending_of(trace);
    let done = if trace.status == Status::Solved {
        "Every cell is filled."
    } else {
        "The other solutions differ at a choice."
    };
    format!("<h3>{heading}</h3>{}", words(text.unwrap_or(done)))
}

pub(crate) fn heading_html(number: Option<usize>, step: &Step) -> String {
    let number = number.map(|number| format!("{number}. ")).unwrap_or_default();
    format!("<h3>{number}{}</h3>", escaped(&step.heading()))
}

pub(crate) fn aside(text: &str) -> String {
    format!("<p class=\"aside\">{}</p>", escaped(text))
}

/// Paragraphs, with their children as nested lists.
pub(super) fn passages_html(passages: &[Passage]) -> String {
    let mut html = String::new();
    for passage in passages {
        html += &format!("<p>{}</p>{}", line_html(passage), list_html(&passage.children));
    }
    html
}

fn list_html(passages: &[Passage]) -> String {
    if passages.is_empty() {
        return String::new();
    }
    let item = |passage: &Passage| format!("<li>{}{}</li>", line_html(passage), list_html(&passage.children));
    format!("<ul>{}</ul>", passages.iter().map(item).join(""))
}

fn line_html(passage: &Passage) -> String {
    let piece = |(text, named): (&str, Option<Named>)| match named {
        Some(Named::Cell(cell)) => cell_html(cell),
        _ => escaped(text),
    };
    passage.sentences().iter().map(|sentence| sentence.phrase.pieces().map(piece).join("")).join(" ")
}

/// The page lights a cell up when its name is pointed at.
pub(super) fn cell_html(cell: Cell) -> String {
    format!("<span class=\"cell\">{cell}</span>")
}

/// Prose that is no argument, such as a lesson, with a paragraph for each line.
pub(crate) fn words(text: &str) -> String {
    text.lines().filter(|line| !line.is_empty()).map(|line| format!("<p>{}</p>", with_cells_marked(line))).collect()
}

fn with_cells_marked(line: &str) -> String {
    let piece = |piece: &str| {
        let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
        match word.parse::<Cell>() {
            Ok(cell) => cell_html(cell) + &escaped(&piece[word.len()..]),
            Err(_) => escaped(piece),
        }
    };
    line.split_inclusive(|c: char| !c.is_ascii_alphanumeric()).map(piece).collect()
}
