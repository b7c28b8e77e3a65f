//! What a player sees besides the grid and its digits, whichever format drew it.

use whydoku_grid::Cell;

use super::colour::Colour;

/// In cells, from the top left corner of the grid. It may lie outside.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub down: f64,
    pub across: f64,
}

impl Point {
    pub fn new(down: f64, across: f64) -> Self {
        Self { down, across }
    }

    pub fn centre_of(cell: Cell) -> Self {
        Self::new(f64::from(cell.row()) - 0.5, f64::from(cell.column()) - 0.5)
    }

    /// The middle of some points, of which there is at least one.
    pub fn among(points: impl IntoIterator<Item = Self>) -> Self {
        let add = |(sum, count): (Self, f64), point: Self| (sum.moved(point.down, point.across), count + 1.0);
        let (sum, count) = points.into_iter().fold((Self::default(), 0.0), add);
        Self::new(sum.down / count, sum.across / count)
    }

    pub fn moved(self, down: f64, across: f64) -> Self {
        Self::new(self.down + down, self.across + across)
    }

    /// The point that lies this far along the way to another.
    pub fn toward(self, other: Self, distance: f64) -> Self {
        let share = distance / self.distance(other).max(f64::EPSILON);
        self.moved((other.down - self.down) * share, (other.across - self.across) * share)
    }

    pub fn distance(self, other: Self) -> f64 {
        (self.down - other.down).hypot(self.across - other.across)
    }

    /// The cell that it lies in, if the grid has it.
    pub fn cell(self, side: usize) -> Option<Cell> {
        let line = |at: f64| (0.0..side as f64).contains(&at).then(|| at as u8 + 1);
        Some(Cell::new(line(self.down)?, line(self.across)?))
    }
}

/// A line through some points, of which there are at least two.
#[derive(Clone, Debug)]
pub struct Stroke {
    pub points: Vec<Point>,
    pub colour: Colour,
    /// In cells.
    pub width: f64,
    /// Whether it ends in an arrow's head.
    pub has_head: bool,
}

/// A circle, a pill or a rectangle, which may hold a text. With neither fill nor edge, it is only the text.
#[derive(Clone, Debug, Default)]
pub struct Figure {
    pub centre: Point,
    pub width: f64,
    pub height: f64,
    pub is_round: bool,
    /// Clockwise, in degrees.
    pub angle: f64,
    pub fill: Option<Colour>,
    pub edge: Option<Colour>,
    pub text: String,
}

impl Figure {
    pub fn text(centre: Point, text: impl ToString) -> Self {
        Self { centre, text: text.to_string(), ..Self::default() }
    }

    pub fn circle(centre: Point, width: f64, fill: Colour) -> Self {
        Self { is_round: true, ..Self::square(centre, width, fill) }
    }

    pub fn square(centre: Point, width: f64, fill: Colour) -> Self {
        Self { centre, width, height: width, fill: Some(fill), ..Self::default() }
    }

    /// Whether there is more to see than its text. White with no edge only clears the paper.
    pub fn has_body(&self) -> bool {
        let shows = |colour: Option<Colour>| colour.is_some_and(|colour| colour != Colour::WHITE);
        self.width > 0.0 && self.height > 0.0 && (shows(self.fill) || shows(self.edge))
    }

    pub fn colour(&self) -> Colour {
        self.fill.unwrap_or(Colour::WHITE)
    }
}

/// A dashed line around some cells, with a label in its corner.
#[derive(Clone, Debug)]
pub struct Outline {
    pub cells: Vec<Cell>,
    pub label: String,
}

#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub strokes: Vec<Stroke>,
    pub figures: Vec<Figure>,
    pub outlines: Vec<Outline>,
    /// The rules in words.
    pub words: String,
    /// Whether it also has drawings that this model cannot hold, such as curves.
    pub has_others: bool,
}
