//! Parts of an entry that were not understood and may hold a rule, and the test that such a puzzle must pass.
//!
//! A further rule can only take solutions away. So a puzzle that has exactly one as it was read has lost nothing that
//! it needs, and any other is probably not the puzzle that was brought.

use std::sync::Arc;

use itertools::Itertools;
use whydoku_grid::{Digit, Position};

use super::lines::Line;
use super::rule_words::{Feature, features_in};
use crate::basics::symbols::Symbols;
use crate::basics::words;
use crate::model::job::Job;

/// Enough of a setter's rules to know them by.
const LONGEST_QUOTE: usize = 1000;
const MOST_NAMED: usize = 4;

#[derive(Clone, Debug)]
pub struct Unread {
    /// What a refusal calls it. A heading shares this with every puzzle under it.
    description: Arc<str>,
    /// A puzzle that has all of these leaves nothing of it unread.
    pub features: Vec<Feature>,
}

impl Unread {
    pub fn new(description: impl Into<Arc<str>>) -> Self {
        Self { description: description.into(), features: vec![Feature::Unknown] }
    }

    /// Rules that are stated in words.
    pub fn rules(text: &str) -> Self {
        Self::new(format!("the rules {}", quote(text)))
    }

    /// A title, a label or a comment, if it speaks of a rule. `place` is such as "on line 3".
    pub fn in_words(text: &str, place: impl FnOnce() -> String) -> Option<Self> {
        let features = features_in(text);
        if features.is_empty() {
            return None;
        }
        Some(Self { description: format!("{} {}", quote(text), place()).into(), features })
    }

    /// The same for some words of a line.
    pub fn on_line(text: &str, line: &Line) -> Option<Self> {
        let place = || format!("on line {}", line.number);
        // In an .sdk file a letter after the `#` says what kind of comment it is, and no space follows.
        let untagged = text.strip_prefix('#').and_then(|rest| rest.strip_prefix(|c: char| c.is_ascii_uppercase()));
        Self::in_words(text, place).or_else(|| Self::in_words(untagged?, place))
    }

    /// The same for the text of a field or a column.
    pub fn in_field(text: &str, name: &str) -> Option<Self> {
        Self::in_words(text, || format!("in {}", words::quoted(name)))
    }
}

fn quote(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => words::quoted_whole(&format!("{}…", &text[..end])),
        None => words::quoted_whole(text),
    }
}

/// Whether a field or a column of this name would have the solution.
pub fn names_solution(name: &str) -> bool {
    let name = name.to_lowercase();
    ["solution", "answer", "solved"].iter().any(|word| name.contains(word))
}

/// A stored solution as one string, as rows, or as a list. A cell that shows no digit is 0, and agrees with any.
pub fn read_solution(text: &str, side: usize) -> Option<Vec<Digit>> {
    let is_part_of_cell = |c: char| c.is_ascii_alphanumeric() || matches!(c, '.' | '?');
    let mut cells: Vec<&str> = text.split(|c: char| !is_part_of_cell(c)).filter(|word| !word.is_empty()).collect();
    if cells.len() != side * side {
        cells = cells.iter().flat_map(|word| word.split_inclusive(|_| true)).collect();
    }
    if cells.len() != side * side {
        return None;
    }
    let digit_in = |cell: &str| Symbols::NUMBERS.digit(cell, side).or_else(|| Symbols::STANDARD.digit(cell, side));
    Some(cells.into_iter().map(|cell| digit_in(cell).unwrap_or(0)).collect())
}

/// Fails if anything is still unread, unless the puzzle as set has exactly one solution, and that is the stored one.
pub fn confirm(position: &Position, unread: &[Unread], stored: Option<&[Digit]>, job: &Job) -> Result<(), String> {
    let is_open = |part: &&Unread| !part.features.iter().all(|feature| feature.is_in(&position.geometry));
    let open: Vec<&str> = unread.iter().filter(is_open).map(|part| &*part.description).unique().collect();
    if open.is_empty() {
        return Ok(());
    }
    let outcome = match job.solutions(&position.unstarted(), 2).as_deref() {
        Ok([only]) if stored.is_none_or(|stored| agree(only, stored)) => return Ok(()),
        Ok([_]) => "its solution is not the stored one",
        Ok([]) => "it has no solution",
        Ok(_) => "it has several solutions",
        Err(_) => "its solutions could not be counted within the budget",
    };
    let mut named: Vec<String> = open.iter().take(MOST_NAMED).map(|&part| part.to_owned()).collect();
    if open.len() > MOST_NAMED {
        named.push(format!("{} more", open.len() - MOST_NAMED));
    }
    Err(format!(
        "this puzzle may have a rule that was not understood, since as read {outcome}. Not understood: {}. \
         --as-read opens it anyway",
        words::and(named)
    ))
}

fn agree(solution: &[Digit], stored: &[Digit]) -> bool {
    solution.iter().zip(stored).all(|(&digit, &stored)| stored == 0 || stored == digit)
}
