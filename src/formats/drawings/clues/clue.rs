//! A drawing as a player would describe it, before knowing what it means.

use whydoku_grid::Cell;

use crate::formats::drawings::colour::Colour;
use crate::language::{Phrase, quoted, say};
use crate::rules::first_step;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    Line,
    /// A line from a bulb.
    Thermometer,
    /// A line from one ring to another.
    RingedLine,
    DiamondLine,
    Arrow,
    PillArrow,
    /// A line through the corners of cells.
    Diagonal,
    /// On the edge between two cells, as are the next two.
    Dot,
    Letter,
    /// Its first cell is on the open side.
    Sign,
    /// A circle where four cells meet.
    Corner,
    /// In the middle of a cell, as is the next.
    Circle,
    Square,
    Shading,
    /// A cell with small arrowheads that point out of it, or into it.
    Outward,
    Inward,
    Cage,
    /// Beside a row or a column, whose cells run away from it.
    Outside,
    /// Beside a diagonal.
    OutsideArrow,
    /// None of these. Its cell is the nearest one.
    Other,
}

impl Form {
    /// How the words for it start, as a pattern for [`Sentence::has`](crate::formats::drawings::words::Sentence::has).
    pub fn nouns(self) -> &'static str {
        match self {
            Self::Line | Self::RingedLine | Self::DiamondLine => "line|path|loop|along",
            Self::Thermometer => "thermo|bulb|line",
            Self::Arrow | Self::PillArrow => "arrow",
            Self::Diagonal => "diagonal|line",
            Self::Dot => "dot|circle|kropki|bar$|bars$",
            Self::Letter => "x$|v$|xv|letter",
            Self::Sign => "sign|inequalit|symbol",
            Self::Corner | Self::Circle => "circle|dot|quad|intersection",
            Self::Square => "square",
            Self::Shading | Self::Outward | Self::Inward => "cell|region|area|shape|shad|square|highlight",
            Self::Cage => "cage",
            Self::Outside | Self::OutsideArrow => "outside|clue",
            Self::Other => "drawing",
        }
    }

    /// The commonest of those words.
    pub fn plain_noun(self) -> &'static str {
        self.nouns().split(['|', '$']).next().unwrap_or_default()
    }

    /// Whether setters tell such drawings apart by colour.
    pub fn has_colour(self) -> bool {
        use Form::{Circle, Dot, Line, Shading, Square, Thermometer};
        matches!(self, Line | Thermometer | Dot | Circle | Square | Shading)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    pub form: Form,
    /// At least one. Those of a line are in its order.
    pub cells: Vec<Cell>,
    pub colour: Colour,
    pub label: String,
}

impl Clue {
    pub fn new(form: Form, cells: Vec<Cell>, colour: Colour) -> Self {
        Self { form, cells, colour, label: String::new() }
    }

    pub fn labelled(self, label: &str) -> Self {
        Self { label: label.trim().to_owned(), ..self }
    }

    pub fn number(&self) -> Option<u16> {
        self.label.parse().ok().filter(|_| !self.label.starts_with('+'))
    }

    /// `green line`.
    pub fn noun(&self) -> Phrase {
        let colour = self.colour.hue().phrase();
        match self.form {
            Form::Line => say!("{colour} line", colour),
            Form::Thermometer => say!("{colour} line with a bulb", colour),
            Form::RingedLine => say!("line between circles"),
            Form::DiamondLine => say!("line between diamonds"),
            Form::Arrow => say!("arrow from a circle"),
            Form::PillArrow => say!("arrow from a pill"),
            Form::Diagonal => say!("marked diagonal"),
            Form::Dot => say!("{colour} dot", colour),
            Form::Letter => say!("text on an edge"),
            Form::Sign => say!("sign on an edge"),
            Form::Corner => say!("circle on a corner"),
            Form::Circle => say!("{colour} circle", colour),
            Form::Square => say!("{colour} square", colour),
            Form::Shading => say!("{colour} cell", colour),
            Form::Outward => say!("cell with arrowheads that point out"),
            Form::Inward => say!("cell with arrowheads that point in"),
            Form::Cage => say!("dashed outline"),
            Form::Outside => say!("clue outside the grid"),
            Form::OutsideArrow => say!("arrow outside the grid"),
            Form::Other => say!("drawing"),
        }
    }

    /// `the green line at r1c1`.
    pub fn name(&self) -> Phrase {
        let mut noun = self.noun();
        if !self.label.is_empty() {
            noun = say!("{noun} marked {label}", noun, label = quoted(&self.label));
        }
        let cell = self.cells[0];
        let row = u16::from(cell.row());
        let column = u16::from(cell.column());
        let inward = (self.form == Form::Outside).then(|| first_step(&self.cells));
        match (self.form, inward) {
            (_, Some((0, 1))) => say!("the {noun} to the left of row {row}", noun, row),
            (_, Some((0, _))) => say!("the {noun} to the right of row {row}", noun, row),
            (_, Some((1, _))) => say!("the {noun} above column {column}", noun, column),
            (_, Some(_)) => say!("the {noun} below column {column}", noun, column),
            (Form::OutsideArrow, _) => say!("the {noun} that points at {cell}", noun, cell),
            _ => say!("the {noun} at {cell}", noun, cell),
        }
    }
}
