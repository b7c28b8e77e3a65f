//! CSV and TSV collections whose header names a column of puzzles.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::draft::Draft;
use super::lines::{Line, Lines, MAX_LINE};
use super::{ReadOptions, hodoku, one_line};
use crate::{InputError, ShapeOptions};

/// In order of preference.
const PUZZLE_COLUMNS: [&str; 9] =
    ["puzzle", "puzzles", "quizzes", "quiz", "question", "position", "sudoku", "grid", "givens"];

pub struct Table {
    delimiter: u8,
    header: StringRecord,
    puzzle: usize,
    regions: Option<usize>,
    extra: Option<usize>,
}

fn fields(text: &str, delimiter: u8) -> StringRecord {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).delimiter(delimiter).trim(Trim::All).buffer_capacity(text.len() + 1);
    builder.from_reader(text.as_bytes()).into_records().next().and_then(Result::ok).unwrap_or_default()
}

impl Table {
    pub fn from_header(line: &Line) -> Option<Self> {
        if line.text.len() > 1000 || !line.text.contains(['z', 'Z', 'o', 'O', 'g', 'G']) {
            return None;
        }
        [b'\t', b',', b';', b'|'].into_iter().filter(|&delimiter| line.text.contains(char::from(delimiter))).find_map(
            |delimiter| {
                let header = fields(&line.text, delimiter);
                let column = |name: &str| header.iter().position(|field| field.eq_ignore_ascii_case(name));
                let puzzle = PUZZLE_COLUMNS.into_iter().find_map(column)?;
                let (regions, extra) = (column("regions"), column("extra"));
                // A title such as `Puzzle;;;;` above a sheet, or a label before a puzzle, is no header.
                let names = header.iter().filter(|field| !field.is_empty()).count();
                let is_header = names > 1 && !header.iter().any(one_line::looks_like_cells);
                is_header.then_some(Self { delimiter, header, puzzle, regions, extra })
            },
        )
    }

    /// The puzzle in a row, unless the row is empty, a comment, or the header again.
    pub fn read(&self, line: &Line, lines: &mut Lines<'_>, options: &ReadOptions) -> Option<Result<Draft, InputError>> {
        let mut text = line.text.clone();
        // A quoted field may run over several lines.
        while self.ends_inside_quotes(&text) {
            match lines.next() {
                Some(Ok(more)) if text.len() < MAX_LINE => text = format!("{text}\n{}", more.text),
                _ => return Some(Err(line.error("a quoted field starts on this line and never ends"))),
            }
        }
        let row = fields(&text, self.delimiter);
        let is_remark = line.is_comment()
            && !row.get(self.puzzle).is_some_and(|field| !field.starts_with('#') && one_line::looks_like_cells(field));
        (!is_remark && row != self.header && row.iter().any(|field| !field.is_empty()))
            .then(|| self.read_row(&row, line, options))
    }

    fn ends_inside_quotes(&self, text: &str) -> bool {
        let (mut inside, mut may_open) = (false, true);
        for byte in text.bytes() {
            let toggles = byte == b'"' && (inside || may_open);
            inside ^= toggles;
            may_open = toggles || byte == self.delimiter;
        }
        inside
    }

    fn read_row(&self, row: &StringRecord, line: &Line, options: &ReadOptions) -> Result<Draft, InputError> {
        let field = |column: Option<usize>| row.get(column?).filter(|field| !["", "-"].contains(field));
        let text = field(Some(self.puzzle))
            .ok_or_else(|| line.error(format!("the column `{}` is empty in this row", &self.header[self.puzzle])))?;
        // Spreadsheets put these round a number to keep it as text.
        let text = text.trim_start_matches(['\'', '=', '"']).trim_end_matches('"');
        if text.to_ascii_uppercase().contains("E+") && text.len() < 30 {
            return Err(line.error_at(
                text,
                "a spreadsheet has turned this puzzle into a rounded number; format its column as text",
            ));
        }
        let packed: String = text.split_whitespace().collect();
        let own_line = Line { number: line.number, text: text.into() };
        let in_line = line.text.find(text).map_or(&*packed, |start| &line.text[start..start + text.len()]);
        let mut draft = match hodoku::read(&own_line, options) {
            Some(position) => position?,
            None => one_line::read_field(if packed.len() == text.len() { in_line } else { &packed }, line, options)?,
        };
        let shape = field(self.regions).map_or_else(ShapeOptions::new, |labels| ShapeOptions::new().regions(labels));
        let extra = field(self.extra).unwrap_or_default();
        draft.shape = shape.extra(extra).map_err(|error| line.error_at(extra, error.to_string()))?;
        Ok(draft)
    }
}
