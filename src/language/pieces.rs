//! The typed things that fill a sentence's gaps. A bare `u8` is a digit of the grid.

use std::fmt::Display;

use itertools::Itertools;
use whydoku_grid::{Cage, Candidate, Cell, Digit, House, HouseKind};

use super::phrase::{Label, Named, Piece, Writer};
use crate::basics::symbols::Symbol;

/// A piece made of the function that writes it.
struct Written<F>(F);

impl<F: Fn(&mut Writer<'_>)> Piece for Written<F> {
    fn write(&self, out: &mut Writer<'_>) {
        (self.0)(out);
    }
}

fn piece(write: impl Fn(&mut Writer<'_>)) -> impl Piece {
    Written(write)
}

impl Piece for Cell {
    fn write(&self, out: &mut Writer<'_>) {
        out.name(Named::Cell(*self), |out| {
            out.character('r');
            out.number(self.row());
            out.character('c');
            out.number(self.column());
        });
    }
}

impl Piece for Digit {
    fn write(&self, out: &mut Writer<'_>) {
        out.name(Named::Digit(*self), |out| match out.voice.symbols.symbol(*self) {
            Symbol::Character(character) => out.character(character),
            Symbol::Number(number) => out.number(number),
        });
    }
}

/// `row 3`, `the main diagonal`.
impl Piece for House {
    fn write(&self, out: &mut Writer<'_>) {
        out.name(Named::House(*self), |out| match self.kind() {
            HouseKind::MainDiagonal => out.words("the main diagonal"),
            HouseKind::AntiDiagonal => out.words("the anti-diagonal"),
            kind => out
                .fill("{noun} {number}", &[("noun", &noun(kind)), ("number", &piece(|out| out.number(self.number())))]),
        });
    }
}

impl Piece for Label {
    fn write(&self, out: &mut Writer<'_>) {
        out.name(Named::Label(*self), |out| out.verbatim(self));
    }
}

/// `the 15-cage at r1c1`.
pub fn cage(cage: &Cage) -> impl Piece + use<> {
    let (corner, sum) = (cage.cells()[0], cage.sum());
    piece(move |out| match sum {
        Some(sum) => out.fill("the {sum}-cage at {corner}", &[("sum", &verbatim(sum)), ("corner", &corner)]),
        None => out.fill("the cage at {corner}", &[("corner", &corner)]),
    })
}

/// English words that stand alone, such as the name of a colour.
pub fn word(english: &'static str) -> impl Piece {
    piece(move |out| out.words(english))
}

/// Something that is the same in every language.
pub fn verbatim(text: impl Display) -> impl Piece {
    piece(move |out| out.verbatim(&text))
}

/// `a 7`, `an 8`.
pub fn one(digit: Digit) -> impl Piece {
    piece(move |out| {
        let template = out.voice.language.one_of_digit(out.voice.symbols.symbol(digit));
        out.fill_translated(template, &[("digit", &digit)]);
    })
}

/// `7s`, `A's`.
pub fn several(digit: Digit) -> impl Piece {
    piece(move |out| {
        let template = out.voice.language.several_of_digit(out.voice.symbols.symbol(digit));
        out.fill_translated(template, &[("digit", &digit)]);
    })
}

/// A count in words, so that it is not taken for a digit of the grid.
pub fn number(count: usize) -> impl Piece {
    #[rustfmt::skip]
    const WORDS: [&str; 21] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
        "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
    ];
    piece(move |out| match WORDS.get(count) {
        Some(word) => out.words(word),
        None => out.verbatim(count),
    })
}

/// `both cells`, `all three cells`.
pub fn every(count: usize, things: impl Piece) -> impl Piece {
    piece(move |out| match count {
        2 => out.fill("both {things}", &[("things", &things)]),
        _ => out.fill("all {count} {things}", &[("count", &number(count)), ("things", &things)]),
    })
}

/// The number of an earlier step.
pub fn step_number(number: usize) -> impl Piece {
    piece(move |out| out.name(Named::Step(number), |out| out.verbatim(number)))
}

/// Anything that can be listed, and more than once.
pub trait Items: IntoIterator<Item: Piece> + Clone {}
impl<I: IntoIterator<Item: Piece> + Clone> Items for I {}

/// `a`, `a and b`, `a, b and c`.
pub fn and(items: impl Items) -> impl Piece {
    list(items, ", ", " and ")
}

pub fn or(items: impl Items) -> impl Piece {
    list(items, ", ", " or ")
}

/// Like [`and`], for items that may have an `and` of their own.
pub fn clauses(items: impl Items) -> impl Piece {
    list(items, ", ", ", and ")
}

pub fn joined(items: impl Items, separator: &'static str) -> impl Piece {
    list(items, separator, separator)
}

fn list(items: impl Items, separator: &'static str, before_last: &'static str) -> impl Piece {
    piece(move |out| {
        for (position, item) in items.clone().into_iter().with_position() {
            if !position.is_first {
                out.words(if position.is_last { before_last } else { separator });
            }
            item.write(out);
        }
    })
}

/// `row`, `box`.
pub fn noun(kind: HouseKind) -> impl Piece {
    word(kind.noun())
}

/// The kind of all these houses, if they have one.
pub fn common_kind(houses: &[House]) -> Option<HouseKind> {
    houses.iter().map(|house| house.kind()).all_equal_value().ok()
}

/// `rows`, or `houses` if they are of several kinds.
pub fn plural_noun(houses: &[House]) -> impl Piece + use<> {
    word(match common_kind(houses) {
        Some(HouseKind::Row) => "rows",
        Some(HouseKind::Column) => "columns",
        Some(HouseKind::Box) => "boxes",
        Some(HouseKind::Region) => "regions",
        Some(HouseKind::MainDiagonal | HouseKind::AntiDiagonal) => "diagonals",
        Some(HouseKind::Window) => "windows",
        Some(HouseKind::Group) => "groups",
        _ => "houses",
    })
}

/// `rows 1 and 3`, `row 1, column 2 and box 5`.
pub fn houses(houses: &[House]) -> impl Piece {
    let numbered = |&house: &House| piece(move |out| out.name(Named::House(house), |out| out.number(house.number())));
    piece(move |out| {
        if houses.len() > 1 && common_kind(houses).is_some() {
            let numbers = and(houses.iter().map(numbered));
            out.fill("{nouns} {numbers}", &[("nouns", &plural_noun(houses)), ("numbers", &numbers)]);
        } else {
            and(houses).write(out);
        }
    })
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
pub fn digits_in(candidates: &[Candidate]) -> impl Piece {
    in_blocks(candidates, "{digits} in {cells}")
}

/// `3 from r7c2 and r8c2, and 4 from r9c2`.
pub fn digits_from(candidates: &[Candidate]) -> impl Piece {
    in_blocks(candidates, "{digits} from {cells}")
}

fn in_blocks(candidates: &[Candidate], english: &'static str) -> impl Piece {
    piece(move |out| {
        let blocks = super::blocks::grouped(candidates);
        // With commas alone, a cell would run into the next list of digits.
        let has_lists = blocks.len() > 2 && blocks.iter().any(|(digits, _)| digits.len() > 2);
        let blocks = blocks.iter().map(|(digits, cells)| {
            piece(move |out| out.fill(english, &[("digits", &and(digits)), ("cells", &and(cells))]))
        });
        if has_lists { list(blocks, "; ", "; and ").write(out) } else { clauses(blocks).write(out) }
    })
}
