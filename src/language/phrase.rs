//! A sentence or a clause that knows which of its words are cells, digits, houses and steps.

use std::fmt::{self, Display, Write};
use std::ops::Range;

use whydoku_grid::{Cell, Digit, House};

use super::voice::Voice;

/// Something that a sentence names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Named {
    Cell(Cell),
    Digit(Digit),
    House(House),
    /// An earlier step, by its number.
    Step(usize),
    Label(Label),
}

/// How a long argument cites a part of itself. Both are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Label {
    Line(usize),
    Lemma(usize),
}

/// `[3]` or `[C]`. The brackets keep it from being taken for a digit of the grid.
impl Display for Label {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Line(number) => write!(out, "[{number}]"),
            Self::Lemma(number) => {
                let letter = char::from(b'A' + ((number - 1) % 26) as u8);
                match (number - 1) / 26 {
                    0 => write!(out, "[{letter}]"),
                    round => write!(out, "[{letter}{}]", round + 1),
                }
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phrase {
    text: String,
    /// In order, with their bytes in `text`.
    names: Vec<(Range<usize>, Named)>,
}

impl Phrase {
    /// Words that name nothing.
    pub fn plain(text: &str) -> Self {
        Self { text: text.into(), names: Vec::new() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The whole text in order, each piece with what it names, if anything.
    pub fn pieces(&self) -> impl Iterator<Item = (&str, Option<Named>)> {
        let mut pieces: Vec<(&str, Option<Named>)> = Vec::with_capacity(2 * self.names.len() + 1);
        let mut end = 0;
        for (range, named) in &self.names {
            pieces.push((&self.text[end..range.start], None));
            pieces.push((&self.text[range.clone()], Some(*named)));
            end = range.end;
        }
        pieces.push((&self.text[end..], None));
        pieces.into_iter().filter(|(text, _)| !text.is_empty())
    }

    /// As the start of a sentence. A cell's name keeps its small `r`.
    pub fn capitalised(mut self) -> Self {
        let starts_with_cell = matches!(self.names.first(), Some((Range { start: 0, .. }, Named::Cell(_))));
        if !starts_with_cell && let Some(first) = self.text.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        self
    }
}

impl Display for Phrase {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text)
    }
}

impl From<Phrase> for String {
    fn from(phrase: Phrase) -> Self {
        phrase.text
    }
}

/// Whatever can fill a gap in a template.
pub trait Piece {
    fn write(&self, out: &mut Writer<'_>);
}

impl<P: Piece + ?Sized> Piece for &P {
    fn write(&self, out: &mut Writer<'_>) {
        (**self).write(out);
    }
}

impl Piece for Phrase {
    fn write(&self, out: &mut Writer<'_>) {
        let offset = out.phrase.text.len();
        out.phrase.text += &self.text;
        let moved = self.names.iter().map(|(range, named)| (range.start + offset..range.end + offset, *named));
        out.phrase.names.extend(moved);
    }
}

impl Voice {
    pub fn phrase(&self, piece: &dyn Piece) -> Phrase {
        let mut writer = Writer::new(self);
        piece.write(&mut writer);
        writer.finish()
    }

    pub fn fill(&self, english: &'static str, gaps: &[(&str, &dyn Piece)]) -> Phrase {
        let mut writer = Writer::new(self);
        writer.fill(english, gaps);
        writer.finish()
    }
}

/// A phrase that is being written.
pub struct Writer<'v> {
    pub voice: &'v Voice,
    phrase: Phrase,
}

impl<'v> Writer<'v> {
    /// Room for most sentences, which spares growing it several times.
    const ROOM: usize = 96;

    pub(super) fn new(voice: &'v Voice) -> Self {
        Self {
            voice,
            phrase: Phrase { text: String::with_capacity(Self::ROOM), names: Vec::with_capacity(Self::ROOM / 12) },
        }
    }

    pub(super) fn finish(self) -> Phrase {
        self.phrase
    }

    /// Writes the language's version of some English words.
    pub fn words(&mut self, english: &'static str) {
        self.phrase.text += self.voice.language.translate(english);
    }

    /// Writes something that is the same in every language.
    pub fn verbatim(&mut self, text: impl Display) {
        write!(self.phrase.text, "{text}").expect("a String takes any text");
    }

    pub fn character(&mut self, character: char) {
        self.phrase.text.push(character);
    }

    /// Most numbers have one digit, and need none of the formatting machinery.
    pub fn number(&mut self, number: u8) {
        match char::from_digit(number.into(), 10) {
            Some(digit) => self.character(digit),
            None => self.verbatim(number),
        }
    }

    /// Takes note that whatever `write` writes names something.
    pub fn name(&mut self, named: Named, write: impl FnOnce(&mut Self)) {
        let start = self.phrase.text.len();
        write(self);
        self.phrase.names.push((start..self.phrase.text.len(), named));
    }

    /// Writes the language's version of an English template.
    pub fn fill(&mut self, english: &'static str, gaps: &[(&str, &dyn Piece)]) {
        self.fill_translated(self.voice.language.translate(english), gaps);
    }

    pub fn fill_translated(&mut self, template: &str, gaps: &[(&str, &dyn Piece)]) {
        let mut rest = template;
        while let Some((words, gap, after)) = next_gap(rest) {
            self.phrase.text += words;
            let (_, piece) = gaps.iter().find(|(name, _)| *name == gap).expect("a template has only its own gaps");
            piece.write(self);
            rest = after;
        }
        self.phrase.text += rest;
    }
}

/// The words before a template's first gap, the gap's name, and the rest.
fn next_gap(template: &str) -> Option<(&str, &str, &str)> {
    let open = memchr::memchr(b'{', template.as_bytes())?;
    // A gap's name is too short for the setting up of a search to pay.
    let close = open + template[open..].bytes().position(|byte| byte == b'}')?;
    Some((&template[..open], &template[open + 1..close], &template[close + 1..]))
}
