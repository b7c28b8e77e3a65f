//! Where ISS text starts and ends among the lines, and whether it is one puzzle or a list.
//!
//! ISS itself takes a whole text for one puzzle, whatever its comments and line breaks. So does this, up to a second
//! `.Shape`, unless the text makes no sense as one puzzle and its parts do as several.

use whydoku_grid::MIN_SIDE;

use super::iss::{self, Item};
use crate::formats::shared::lines::MAX_LINE;
use crate::formats::shared::other_readings::{has_solution, may_be_proper};
use crate::formats::shared::{Draft, Kind, Line, Lines, ReadOptions, Unread};
use crate::language::say;
use crate::model::Fault;

/// Far more than a puzzle has items. A longer list is read in parts of this length.
const MOST_LINES: usize = 10_000;

/// How many parts are tried in the search for two whole puzzles.
const MOST_TRIED: usize = 100;

const USUAL_SIDE: usize = 9;
/// Three times an item that gives every digit of a 25x25. A wrapped item is read again at each of its lines.
const LONGEST_WRAPPED_ITEM: usize = 16_000;

/// A line of items, with whatever was wrapped from it onto the next lines.
struct Row {
    line: Line,
    /// Without white space and comments.
    text: String,
    is_after_gap: bool,
    /// From the comments and headings before it.
    unread: Vec<Unread>,
}

impl Row {
    fn first(line: &Line, text: String) -> Self {
        Self { line: line.clone(), text, is_after_gap: false, unread: Vec::new() }
    }
}

pub fn is_text(text: &str) -> bool {
    let Some(rest) = text.trim_start().strip_prefix('.') else { return false };
    let rest = without_comment(rest).trim_start_matches('.');
    let (name, after) = rest.split_at(rest.find(['.', '~']).unwrap_or(rest.len()));
    let name = name.trim_end();
    // A row of a grid in letters has them all in one case, and its `x` is a blank.
    let is_word =
        name.starts_with(char::is_uppercase) && name.chars().filter(|&c| c.is_lowercase() && c != 'x').count() > 0;
    name.chars().all(|c| c.is_ascii_alphabetic()) && (is_word || after.starts_with('~'))
}

fn without_comment(text: &str) -> &str {
    text.split_once('#').map_or(text, |(before, _)| before)
}

fn squeezed(line: &Line) -> String {
    without_comment(&line.text).split_whitespace().collect()
}

/// The puzzle of a line that stands alone, as in a link or a field.
pub fn read_line(line: &Line) -> Result<Draft, Fault> {
    read_rows(&[Row::first(line, squeezed(line))], None)
}

/// The puzzles that start at this line, if any do. `side_of_givens` is that of a grid that came just before.
pub fn read_lines(
    first: &Line,
    lines: &mut Lines<'_>,
    side_of_givens: Option<usize>,
) -> Option<Vec<Result<Draft, Fault>>> {
    let text = if is_text(&first.text) { squeezed(first) } else { start_of_wrapped_link(first, lines)? };
    let rows = gather(Row::first(first, text), lines);
    let whole = read_rows(&rows, side_of_givens);
    if rows.len() == 1 || may_have_solution(&whole) {
        return Some(vec![whole]);
    }
    let paragraphs: Vec<&[Row]> = rows.chunk_by(|_, next| !next.is_after_gap).collect();
    let parts: Vec<&[Row]> = paragraphs.into_iter().flat_map(puzzles_in).collect();
    if parts.len() == 1 {
        return Some(vec![whole]);
    }
    Some(parts.into_iter().map(|part| read_rows(part, None).map(as_one_of_several)).collect())
}

/// The items in a link that ends its line, if the next line goes on with them.
fn start_of_wrapped_link(line: &Line, lines: &mut Lines<'_>) -> Option<String> {
    let (_, items) = line.text.trim_end().split_once("?q=")?;
    let next = lines.peek(1).first()?;
    let side = iss::side_in(items).unwrap_or(USUAL_SIDE);
    let goes_on = is_text(&next.text) || continues(items, next, side);
    let is_new_puzzle = iss::side_in(items).is_some() && iss::side_in(&next.text).is_some();
    (items.starts_with('.') && !items.contains(' ') && goes_on && !is_new_puzzle).then(|| items.to_owned())
}

/// A heading or a ruled line, which is too short of figures to be a puzzle or a part of one.
fn is_heading(line: &Line) -> bool {
    line.text.chars().filter(|&c| c.is_ascii_digit() || c == '.').count() < MIN_SIDE && !line.text.contains('=')
}

fn gather(first: Row, lines: &mut Lines<'_>) -> Vec<Row> {
    let mut side = iss::side_in(&first.text);
    let mut size = first.text.len();
    let mut rows = vec![first];
    // Empty lines, comments and headings, which are part of the text only if more of it follows.
    let mut passed: Vec<Line> = Vec::new();
    while rows.len() + passed.len() < MOST_LINES
        && size < MAX_LINE
        && let Some(line) = lines.next()
    {
        size += line.text.len();
        if line.is_comment() {
            passed.push(line);
            continue;
        }
        let text = squeezed(&line);
        let is_after_gap = passed.iter().any(|line| line.text.trim().is_empty() || !line.is_comment());
        let own_side = iss::side_in(&text);
        let last = rows.last_mut().expect("there is a first row");
        if own_side.is_some() && side.is_some() {
            passed.push(line);
            break;
        } else if is_text(&line.text) {
            side = side.or(own_side);
            let unread = passed.iter().filter_map(|line| Unread::on_line(line.as_written(), line)).collect();
            rows.push(Row { line, text, is_after_gap, unread });
        } else if !is_after_gap && continues(&last.text, &line, side.unwrap_or(USUAL_SIDE)) {
            last.text += &text;
        } else if is_heading(&line) {
            passed.push(line);
            continue;
        } else {
            passed.push(line);
            break;
        }
        passed.clear();
    }
    for line in passed.into_iter().rev() {
        lines.put_back(line);
    }
    rows
}

/// Whether a line is the rest of one that was wrapped, which may have happened in the middle of a word.
fn continues(before: &str, line: &Line, side: usize) -> bool {
    let text = without_comment(&line.text).trim();
    if !text.chars().all(|c| c.is_ascii_alphanumeric() || "~._,- \t".contains(c)) {
        return false;
    }
    let is_one_word = !text.contains([' ', '\t']);
    // A given may stop short of its last figures, and still look whole.
    let is_end_of_given = text.starts_with('_') || (text.len() <= 2 && text.parse::<u8>().is_ok());
    let is_cut_short = || last_item(before).is_some_and(|item| iss::is_cut_short(item, side));
    text.contains('~') || (is_one_word && (is_end_of_given || is_cut_short()))
}

/// What follows the last dot, unless that is too long.
fn last_item(text: &str) -> Option<&str> {
    let length = text.bytes().rev().take(LONGEST_WRAPPED_ITEM).position(|byte| byte == b'.')?;
    Some(&text[text.len() - length..])
}

/// The lines of a paragraph are a list if they cannot be one puzzle, and two of them are whole puzzles.
fn puzzles_in(paragraph: &[Row]) -> Vec<&[Row]> {
    let is_whole = |row: &&[Row]| {
        let entry = read_rows(row, None).and_then(|draft| draft.as_read(&ReadOptions::new()));
        entry.is_ok_and(|entry| may_be_proper(&entry.puzzle.position))
    };
    let has_two_whole = || paragraph.chunks(1).take(MOST_TRIED).filter(is_whole).nth(1).is_some();
    if paragraph.len() > 1 && !may_have_solution(&read_rows(paragraph, None)) && has_two_whole() {
        return paragraph.chunks(1).collect();
    }
    vec![paragraph]
}

fn may_have_solution(draft: &Result<Draft, Fault>) -> bool {
    let Ok(draft) = draft else { return false };
    draft.as_read(&ReadOptions::new()).is_ok_and(|entry| has_solution(&entry.puzzle.position) != Some(false))
}

/// It may also be a piece of one puzzle that has a slip in it.
fn as_one_of_several(mut draft: Draft) -> Draft {
    draft
        .unread
        .push(Unread::new(say!("the ISS items beside it, which may belong to it (start each puzzle with .Shape)")));
    draft.complete()
}

fn read_rows(rows: &[Row], side_of_givens: Option<usize>) -> Result<Draft, Fault> {
    let mut items: Vec<Item<'_>> = Vec::new();
    for row in rows {
        let texts = row.text.split('.').filter(|text| !text.is_empty());
        items.extend(texts.map(|text| Item { text, line: &row.line }));
    }
    let line = rows[0].line.number;
    // In ISS a grid sets the size for the items after it.
    let beside_givens = side_of_givens.and_then(|side| iss::read(&items, side, line).ok());
    let mut draft = match beside_givens {
        Some(draft) if draft.has_no_digits() => draft,
        _ => iss::read(&items, USUAL_SIDE, line)?,
    };
    draft.unread.extend(rows.iter().flat_map(|row| row.unread.clone()));
    draft.kind = if draft.has_no_digits() { Kind::IssItems } else { Kind::Complete };
    Ok(draft)
}
