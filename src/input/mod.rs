//! One streaming reader that recognises the format from the content. docs/input.md describes what it takes.
//!
//! Text that is plainly not a puzzle is skipped. Text that might be one is read exactly or refused: nothing is ever
//! padded, cut or guessed in silence.

mod cells;
mod draft;
mod hodoku;
mod layout;
mod lines;
mod one_line;
mod row;
mod rows;
mod table;

use std::collections::VecDeque;
use std::fmt;
use std::io::BufRead;

use self::draft::Draft;
use self::layout::Layout;
use self::lines::{Line, Lines};
use self::table::Table;
use crate::words::counted;
use crate::{Grid, InputError, Puzzle, Shape, ShapeOptions, Symbols};

/// What the text itself does not say.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ReadOptions {
    shape: ShapeOptions,
    symbols: Option<Symbols>,
}

impl ReadOptions {
    /// Standard shapes, and symbols recognised from the text.
    pub fn new() -> Self {
        Self::default()
    }

    /// The shape of puzzles that do not give their own. Extra houses are added to any that they do give.
    pub fn shape(self, shape: ShapeOptions) -> Self {
        Self { shape, ..self }
    }

    /// How digits are written.
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self { symbols: Some(symbols), ..self }
    }
}

/// A puzzle that was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle, with the player's position if the text has one.
    pub puzzle: Puzzle,
    /// The line where it starts, counted from 1.
    pub line: usize,
    /// What the reader had to assume or leave aside. Show these to the user.
    pub notes: Vec<String>,
    layout: Layout,
}

impl Entry {
    /// A grid written the way this entry was, in the same symbols and frame. It ends with a line break.
    pub fn lay_out(&self, grid: &Grid) -> String {
        self.layout.fill(grid, self.puzzle.symbols)
    }
}

/// Reads puzzles one at a time. A faulty one gives an error, and reading goes on after it.
///
/// ```
/// use whydoku::{ReadOptions, Reader};
///
/// let text = "1.....2..3.....4 first\n1.....2..3....4\n";
/// let entries: Vec<_> = Reader::new(text.as_bytes(), ReadOptions::new()).collect();
/// assert_eq!(entries[0].as_ref().unwrap().puzzle.shape().side(), 4);
/// assert_eq!(entries[1].as_ref().unwrap_err().line, 2);
/// ```
pub struct Reader<'r> {
    lines: Lines<'r>,
    options: ReadOptions,
    /// Set once a header row has been seen.
    table: Option<Table>,
    /// The judge format's count, and its line.
    announced: Option<(u64, usize)>,
    ready: VecDeque<Result<Draft, InputError>>,
    /// Neighbouring puzzles nearly always share a shape, which is costly to build.
    last_shape: Option<(ShapeOptions, Shape)>,
    entries: u64,
    finished: bool,
}

impl<'r> Reader<'r> {
    /// Reads from a file, standard input, or `text.as_bytes()`.
    pub fn new(source: impl BufRead + 'r, options: ReadOptions) -> Self {
        Self {
            lines: Lines::new(Box::new(source)),
            options,
            table: None,
            announced: None,
            ready: VecDeque::new(),
            last_shape: None,
            entries: 0,
            finished: false,
        }
    }

    /// Consumes at least one line, and queues whatever starts there.
    fn read_from(&mut self, line: Line) {
        if let Some(table) = &self.table {
            return self.ready.extend(table.read(&line, &mut self.lines, &self.options));
        }
        if line.is_comment() {
            return;
        }
        if let Some(draft) = hodoku::read(&line, &self.options) {
            return self.ready.push_back(draft);
        }
        if let Some(count) = self.judge_count(&line) {
            self.announced = Some((count, line.number));
        } else if let Some(table) = Table::from_header(&line) {
            self.table = Some(table);
        } else if let Some(draft) = rows::read(&line, &mut self.lines, &self.options) {
            let layout =
                |draft: Draft| if self.announced.is_some() { Draft { layout: Layout::Judge, ..draft } } else { draft };
            self.ready.push_back(draft.map(layout));
        } else {
            self.ready.extend(one_line::read(&line, &self.options));
        }
    }

    /// A number alone, before any puzzle, with rows of spaced digits or nothing after it.
    fn judge_count(&mut self, line: &Line) -> Option<u64> {
        let text = line.text.trim();
        if self.entries > 0 || self.announced.is_some() || text.len() > 15 || !text.bytes().all(|b| b.is_ascii_digit())
        {
            return None;
        }
        let count = text.parse().ok()?;
        let next = (0..4).find(|&ahead| self.lines.peek(ahead).is_none_or(|next| !next.text.trim().is_empty()))?;
        let is_spaced = |row: &Line| {
            row.text.split_whitespace().count() >= 4
                && row.text.bytes().all(|b| b.is_ascii_digit() || b.is_ascii_whitespace())
        };
        self.lines.peek(next).map_or(text.len() < 4, is_spaced).then_some(count)
    }

    fn shortfall(&self) -> Option<InputError> {
        match self.announced {
            Some((count, line)) if self.entries < count => Some(InputError::new(
                line,
                format!(
                    "the first line announces {}, but the input has {}",
                    counted(count as usize, "grid"),
                    self.entries
                ),
            )),
            _ => (self.entries == 0).then(|| {
                InputError::new(
                    1,
                    "there is no puzzle here: expected 81 cells on a line, or nine rows of nine, with . or 0 for blank",
                )
            }),
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Entry, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !self.finished {
            match self.lines.next() {
                Some(Ok(line)) => self.read_from(line),
                Some(Err(error)) => self.ready.push_back(Err(error)),
                None => {
                    self.finished = true;
                    return self.shortfall().map(Err);
                }
            }
        }
        let mut entry = self.ready.pop_front()?.and_then(|draft| draft.finish(&self.options, &mut self.last_shape));
        if let (Ok(entry), Some((count, _))) = (&mut entry, self.announced.filter(|&(count, _)| count == self.entries))
        {
            entry
                .notes
                .push(format!("the first line announces {}; reading on past that", counted(count as usize, "grid")));
        }
        self.entries += 1;
        Some(entry)
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Reader")
            .field("options", &self.options)
            .field("entries", &self.entries)
            .finish_non_exhaustive()
    }
}
