//! What is wrong with an input, and where.

use std::fmt;

use crate::language::{Phrase, Voice, say};

/// A fault in text that was read, with its place; or in a picture, which counts as line 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InputError {
    /// What is wrong, and what was expected.
    pub message: String,
    /// The line, counted from 1.
    pub line: usize,
    /// The character in that line, counted from 1, if one is at fault.
    pub column: Option<usize>,
    pub(crate) phrase: Phrase,
    source: Source,
}

/// An [`InputError`] whose message has not been written. Readers try one format after another, and drop most of these.
#[derive(Clone, Debug)]
pub struct Fault {
    pub phrase: Phrase,
    pub line: usize,
    column: Option<usize>,
    source: Source,
}

/// What an error is in.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Source {
    /// Only what an excerpt shows, since one long line may have thousands of faults.
    Line(String),
    Picture {
        best_reading: Option<String>,
    },
}

const EXCERPT_WIDTH: usize = 100;

/// How many characters of a line come before the excerpt for a fault in this column.
fn hidden_before(column: Option<usize>) -> usize {
    column.filter(|&column| column > EXCERPT_WIDTH).map_or(0, |column| column - EXCERPT_WIDTH / 2)
}

impl Fault {
    pub fn new(line: usize, phrase: Phrase) -> Self {
        Self { phrase, line, column: None, source: Source::Line(String::new()) }
    }

    pub fn at(self, source_line: &str, column: Option<usize>) -> Self {
        let shown = source_line.chars().skip(hidden_before(column)).take(EXCERPT_WIDTH);
        Self { column, source: Source::Line(shown.collect()), ..self }
    }

    pub fn in_picture(phrase: Phrase) -> Self {
        Self { source: Source::Picture { best_reading: None }, ..Self::new(1, phrase) }
    }

    #[cfg(feature = "pictures")]
    pub fn with_best_reading(self, text: String) -> Self {
        Self { source: Source::Picture { best_reading: Some(text) }, ..self }
    }
}

impl From<Fault> for InputError {
    fn from(Fault { phrase, line, column, source }: Fault) -> Self {
        Self { message: Voice::default().text(&phrase), line, column, phrase, source }
    }
}

impl InputError {
    /// The message after its line and column.
    pub(crate) fn with_place(&self) -> Phrase {
        let (line, fault) = (self.line, &self.phrase);
        match (&self.source, self.column) {
            (Source::Picture { .. }, _) => fault.clone(),
            (Source::Line(_), Some(column)) => say!("line {line}, column {column}: {fault}", line, column, fault),
            (Source::Line(_), None) => say!("line {line}: {fault}", line, fault),
        }
    }

    /// For a picture that could not be read for sure: the likeliest position, as text that can be corrected and read.
    pub fn best_reading(&self) -> Option<&str> {
        match &self.source {
            Source::Picture { best_reading } => best_reading.as_deref(),
            Source::Line(_) => None,
        }
    }

    /// The part of the line around the fault, with a mark under it. It is safe to print to a terminal.
    pub fn excerpt(&self) -> Option<String> {
        let Source::Line(shown) = &self.source else { return None };
        let skipped = hidden_before(self.column);
        let visible = |c: char| if c == '\t' { ' ' } else { crate::basics::safe_text::printable(c) };
        let text: String = shown.chars().map(visible).collect();
        let mark = self.column.map(|column| format!("\n{:>1$}", '^', column - skipped)).unwrap_or_default();
        (!text.trim().is_empty()).then(|| text + &mark)
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&Voice::default().text(&self.with_place()))
    }
}

impl std::error::Error for InputError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fault_in_a_long_line_keeps_only_what_its_excerpt_shows() {
        let line = format!("{}x{}", "é".repeat(5000), ".".repeat(5000));
        let error = InputError::from(Fault::new(1, crate::language::verbatim("fault")).at(&line, Some(5001)));
        let shown = format!("{}x{}", "é".repeat(49), ".".repeat(50));
        assert_eq!(error.excerpt(), Some(format!("{shown}\n{}^", " ".repeat(49))));
        assert_eq!(error.source, Source::Line(shown));
    }
}
