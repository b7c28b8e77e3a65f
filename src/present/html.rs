//! A trace as slides of markup.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use whydoku_grid::Cell;

use super::text::solution::{NOTATION, describe_extras};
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

impl Trace {
    /// The slide of step `index`, counted from 1, or of the start or the ending.
    pub(crate) fn slide(&self, index: usize) -> Option<Slide> {
        let Some(before) = index.checked_sub(1) else {
            return Some(Slide { svg: Diagram::new(&self.puzzle).to_svg(), html: self.opening_html("") });
        };
        let html = match self.steps.get(before) {
            Some(step) => heading_html(Some(index), step) + &self.note_html(step) + &passages_html(&step.passages()),
            None => self.ending_html(),
        };
        Some(Slide { svg: self.diagram(before)?.to_svg(), html })
    }

    /// `directions` is markup, and comes first so that a small screen shows it.
    pub(crate) fn opening_html(&self, directions: &str) -> String {
        let warning = self.warning();
        let overview = self.overview();
        let extras = describe_extras(&self.puzzle);
        let paragraphs = [warning.as_deref(), self.preface(), overview.as_deref(), Some(NOTATION), extras.as_deref()];
        let summary = self.summary().map(|summary| aside(&summary)).unwrap_or_default();
        format!("<h3>The puzzle</h3>{directions}{}{summary}", paragraphs.into_iter().flatten().map(words).join(""))
    }

    /// What a step rests on, if its words do not say.
    pub(super) fn note_html(&self, step: &Step) -> String {
        step.note_on_premises(self.puzzle.voice()).map(|note| aside(&note)).unwrap_or_default()
    }

    pub(crate) fn ending_html(&self) -> String {
        let (heading, text) = self.ending();
        let done = if self.status == Status::Solved {
            "Every cell is filled."
        } else {
            "The other solutions differ at a choice."
        };
        format!("<h3>{heading}</h3>{}", words(text.unwrap_or(done)))
    }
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
