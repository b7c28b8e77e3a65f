//! The typed things that fill a sentence's gaps.

use std::fmt::Display;
use std::sync::Arc;

use itertools::Itertools;
use whydoku_grid::{Cage, Candidate, Cell, Digit, Geometry, House, HouseKind};

use super::blocks::grouped;
use super::macros::say;
use super::phrase::{List, Named, Phrase, Piece, Table};
use crate::basics::safe_text;

/// English from a table, such as a technique's name. It has no braces.
pub fn term(table: Table, english: &'static str) -> Phrase {
    Phrase::Term(table, english)
}

/// Something that is the same in every language.
pub fn verbatim(text: impl Display) -> Phrase {
    Phrase::Verbatim(text.to_string().into())
}

/// Whole sentences that are in the reader's language already: a lesson, or the `text` of a public type. A caller may have
/// put words of its own there, and printers keep them.
pub fn written(text: &str) -> Phrase {
    Phrase::Verbatim(text.into())
}

/// A user's text, cut short and safe to show.
pub fn quoted(text: &str) -> Phrase {
    verbatim(safe_text::quoted(text))
}

/// A user's text of any length, on one line.
pub fn quoted_whole(text: &str) -> Phrase {
    verbatim(safe_text::quoted_whole(text))
}

/// `a 7`, `an 8`.
pub fn one(digit: Digit) -> Phrase {
    Phrase::One(digit)
}

/// `7s`, `A's`.
pub fn several(digit: Digit) -> Phrase {
    Phrase::Several(digit)
}

/// A count in words, so that it is not taken for a digit of the grid.
pub fn number(count: usize) -> Phrase {
    #[rustfmt::skip]
    static WORDS: [Phrase; 21] = [
        say!("no"), say!("one"), say!("two"), say!("three"), say!("four"), say!("five"), say!("six"), say!("seven"),
        say!("eight"), say!("nine"), say!("ten"), say!("eleven"), say!("twelve"), say!("thirteen"), say!("fourteen"),
        say!("fifteen"), say!("sixteen"), say!("seventeen"), say!("eighteen"), say!("nineteen"), say!("twenty"),
    ];
    WORDS.get(count).map_or(count.phrase(), |word| word.clone().counting(count))
}

/// The number of an earlier step.
pub fn step_number(number: usize) -> Phrase {
    Phrase::Named(Named::Step(number))
}

/// Anything that can be listed.
pub trait Items: IntoIterator<Item: Piece> {}
impl<I: IntoIterator<Item: Piece>> Items for I {}

/// `a`, `a and b`, `a, b and c`.
pub fn and(items: impl Items) -> Phrase {
    list(items, say!(", "), say!(" and "))
}

pub fn or(items: impl Items) -> Phrase {
    list(items, say!(", "), say!(" or "))
}

/// Like [`and`], for items that may have an `and` of their own.
pub fn clauses(items: impl Items) -> Phrase {
    list(items, say!(", "), say!(", and "))
}

/// Like [`or`], for items that may have an `or` of their own.
pub fn alternatives(items: impl Items) -> Phrase {
    list(items, say!(", or "), say!(", or "))
}

/// `a, b, c`.
pub fn commas(items: impl Items) -> Phrase {
    list(items, say!(", "), say!(", "))
}

/// `a; b; c`.
pub fn semicolons(items: impl Items) -> Phrase {
    list(items, say!("; "), say!("; "))
}

/// Whole sentences, one after another.
pub fn sentences(items: impl Items) -> Phrase {
    list(items, SPACE.clone(), SPACE.clone())
}

/// What stands between two sentences.
pub static SPACE: Phrase = say!(" ");

/// Notation, with a sign that is the same in every language.
pub fn joined(items: impl Items, sign: &'static str) -> Phrase {
    list(items, Phrase::Sign(sign), Phrase::Sign(sign))
}

pub fn list(items: impl Items, between: Phrase, before_last: Phrase) -> Phrase {
    let items = match items.into_iter().map(Piece::phrase).exactly_one() {
        // Most lists are of one cell or digit, which reads the same by itself.
        Ok(only @ Phrase::Named(_)) => return only,
        Ok(only) => vec![only],
        Err(items) => items.collect(),
    };
    Phrase::List(Arc::new(List { items, between, before_last }))
}

/// `the 15-cage at r1c1`.
pub fn cage(cage: &Cage) -> Phrase {
    let corner = cage.cells()[0];
    match cage.sum() {
        Some(sum) => say!("the {sum}-cage at {corner}", sum, corner),
        None => say!("the cage at {corner}", corner),
    }
}

/// `row 3`, `the main diagonal`.
pub(super) fn house_name(house: House) -> Phrase {
    let number = u16::from(house.number());
    match house.kind() {
        HouseKind::Row => say!("row {number}", number),
        HouseKind::Column => say!("column {number}", number),
        HouseKind::Box => say!("box {number}", number),
        HouseKind::Region => say!("region {number}", number),
        HouseKind::MainDiagonal => say!("the main diagonal"),
        HouseKind::AntiDiagonal => say!("the anti-diagonal"),
        HouseKind::Window => say!("window {number}", number),
        HouseKind::Group => say!("group {number}", number),
        _ => say!("house {number}", number),
    }
}

/// `row`, `box`.
pub fn noun(kind: HouseKind) -> Phrase {
    match kind {
        HouseKind::Row => say!("row"),
        HouseKind::Column => say!("column"),
        HouseKind::Box => say!("box"),
        HouseKind::Region => say!("region"),
        HouseKind::MainDiagonal | HouseKind::AntiDiagonal => say!("diagonal"),
        HouseKind::Window => say!("window"),
        HouseKind::Group => say!("group"),
        _ => say!("house"),
    }
}

/// The kind of all these houses, if they have one.
pub fn common_kind(houses: &[House]) -> Option<HouseKind> {
    houses.iter().map(|house| house.kind()).all_equal_value().ok()
}

/// `rows`, or `houses` if they are of several kinds.
pub fn plural_noun(houses: &[House]) -> Phrase {
    match common_kind(houses) {
        Some(HouseKind::Row) => say!("rows"),
        Some(HouseKind::Column) => say!("columns"),
        Some(HouseKind::Box) => say!("boxes"),
        Some(HouseKind::Region) => say!("regions"),
        Some(HouseKind::MainDiagonal | HouseKind::AntiDiagonal) => say!("diagonals"),
        Some(HouseKind::Window) => say!("windows"),
        Some(HouseKind::Group) => say!("groups"),
        _ => say!("houses"),
    }
}

/// `rows 1 and 3`, `row 1, column 2 and box 5`.
pub fn houses(houses: &[House]) -> Phrase {
    match houses {
        [only] => only.phrase(),
        _ if common_kind(houses).is_none() => and(houses),
        _ => {
            let numbers = and(houses.iter().copied().map(Phrase::HouseNumber));
            say!("{kinds} {numbers}", kinds = plural_noun(houses), numbers).counting(houses.len())
        }
    }
}

/// `rows 7 to 9`, `boxes 1 and 4`, or `the whole grid`.
pub fn added_up(geometry: &Geometry, area: &[House]) -> Phrase {
    let is_a_run = area.windows(2).all(|pair| pair[0].number() + 1 == pair[1].number());
    match *area {
        _ if common_kind(area).is_none() => houses(area),
        _ if area.len() == geometry.side() => say!("the whole grid").counting(1),
        [first, _, .., last] if is_a_run && first.kind().is_line() => {
            let [first, last] = [first, last].map(Phrase::HouseNumber);
            say!("{kinds} {first} to {last}", kinds = plural_noun(area), first, last).counting(area.len())
        }
        _ => houses(area),
    }
}

/// The cells of some candidates.
pub fn cells_of(candidates: &[Candidate]) -> impl Iterator<Item = Cell> + Clone {
    candidates.iter().map(|candidate| candidate.cell)
}

/// The digits of some candidates.
pub fn digits_of(candidates: &[Candidate]) -> impl Iterator<Item = Digit> + Clone {
    candidates.iter().map(|candidate| candidate.digit)
}

/// `3 in r7c2 and r8c2, and 4 in r9c2`.
pub fn digits_in(candidates: &[Candidate]) -> Phrase {
    in_blocks(candidates, |digits, cells| say!("{digits} in {cells}", digits = and(digits), cells = and(cells)))
}

/// `3 from r7c2 and r8c2, and 4 from r9c2`.
pub fn digits_from(candidates: &[Candidate]) -> Phrase {
    in_blocks(candidates, |digits, cells| say!("{digits} from {cells}", digits = and(digits), cells = and(cells)))
}

fn in_blocks(candidates: &[Candidate], block: fn(&[Digit], &[Cell]) -> Phrase) -> Phrase {
    let blocks = grouped(candidates);
    // With commas alone, a cell would run into the next list of digits.
    let has_lists = blocks.len() > 2 && blocks.iter().any(|(digits, _)| digits.len() > 2);
    let blocks = blocks.iter().map(|(digits, cells)| block(digits, cells));
    if has_lists { list(blocks, say!("; "), say!("; and ")) } else { clauses(blocks) }
}
