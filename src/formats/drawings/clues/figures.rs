//! Sorts circles, rectangles and texts by their place and their size.

use std::collections::BTreeMap;

use itertools::Itertools;
use whydoku_grid::Cell;

use super::clue::{Clue, Form};
use super::place::{Place, is_on_grid_line, place, stray};
use crate::formats::drawings::colour::Colour;
use crate::formats::drawings::scene::{Figure, Point};

/// A figure that a line may start from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Knob {
    Ring,
    Disc { colour: Colour, is_small: bool },
    Diamond,
    Pill([Cell; 2]),
}

/// What the figures of a scene turned out to be.
#[derive(Default)]
pub struct Sorted {
    pub clues: Vec<Clue>,
    /// Each with the clue that it is if no line takes it.
    pub knobs: BTreeMap<Cell, Vec<(Knob, Clue)>>,
}

/// The figures that can be seen, where each text that lies on a dot or a corner's circle has become part of it.
pub fn visible(figures: &[Figure]) -> Vec<Figure> {
    let (mut bodies, texts): (Vec<Figure>, Vec<Figure>) = figures.iter().cloned().partition(Figure::has_body);
    let mut loose: Vec<Figure> = Vec::new();
    for text in texts.into_iter().filter(|figure| !figure.text.trim().is_empty()) {
        let holds_it = |body: &&mut Figure| {
            let is_between_cells = is_on_grid_line(body.centre.down) || is_on_grid_line(body.centre.across);
            is_between_cells && body.width < 0.9 && body.centre.distance(text.centre) < body.width / 2.0
        };
        match bodies.iter_mut().find(holds_it) {
            Some(body) => body.text = format!("{} {}", body.text, text.text),
            None => loose.push(text),
        }
    }
    bodies.extend(loose);
    bodies
}

pub fn sort(figures: &[Figure], side: usize) -> Sorted {
    let mut sorted = Sorted::default();
    for figure in figures {
        let clue = |form: Form, cells: &[Cell]| Clue::new(form, cells.to_vec(), figure.colour()).labelled(&figure.text);
        let other = || stray(figure.centre, side).labelled(&figure.text);
        let size = figure.width.max(figure.height);
        let is_blank = figure.text.trim().is_empty();
        if let Some(cells) = shaded_cells(figure, side) {
            sorted.clues.extend(cells.into_iter().map(|cell| Clue::new(Form::Shading, vec![cell], figure.colour())));
            continue;
        }
        match place(figure.centre, side) {
            Place::Centre(cell) if is_blank && size <= 1.0 => {
                let alone = clue(if figure.is_round { Form::Circle } else { Form::Square }, &[cell]);
                match knob(figure) {
                    Some(knob) => sorted.knobs.entry(cell).or_default().push((knob, alone)),
                    None => sorted.clues.push(alone),
                }
            }
            Place::Edge(cells) if is_blank && figure.is_round && (1.4..=2.0).contains(&size) => {
                for cell in cells {
                    sorted.knobs.entry(cell).or_default().push((Knob::Pill(cells), other()));
                }
            }
            Place::Edge(cells) => sorted.clues.push(match open_side(figure, cells) {
                Some(cells) => Clue::new(Form::Sign, cells.to_vec(), Colour::BLACK),
                None if !figure.has_body() || figure.text.contains(char::is_alphabetic) => clue(Form::Letter, &cells),
                None if size <= 0.6 || is_bar(figure) => clue(Form::Dot, &cells),
                None => other(),
            }),
            Place::Corner(cells) if size <= 1.0 => sorted.clues.push(clue(Form::Corner, &cells)),
            Place::Beside(cells) if !is_blank => sorted.clues.push(clue(Form::Outside, &cells)),
            _ => sorted.clues.push(other()),
        }
    }
    sorted
}

/// One as long as the edge would be a wall.
fn is_bar(figure: &Figure) -> bool {
    figure.width.min(figure.height) <= 0.35 && figure.width.max(figure.height) < 0.95
}

fn knob(figure: &Figure) -> Option<Knob> {
    if !figure.is_round {
        return ((figure.angle.rem_euclid(90.0) - 45.0).abs() < 1.0).then_some(Knob::Diamond);
    }
    let is_small = figure.width < 0.55;
    let is_hollow = figure.colour().is_pale() && figure.edge.is_some_and(|edge| edge != figure.colour());
    Some(if is_hollow && !is_small { Knob::Ring } else { Knob::Disc { colour: figure.colour(), is_small } })
}

/// The cells of a rectangle that covers whole ones.
pub fn shaded_cells(figure: &Figure, side: usize) -> Option<Vec<Cell>> {
    let corner = figure.centre.moved(-figure.height / 2.0, -figure.width / 2.0);
    let is_aligned = [corner.down, corner.across, figure.height, figure.width].into_iter().all(is_on_grid_line);
    let fits = [figure.height, figure.width].iter().all(|length| (0.9..side as f64 + 0.1).contains(length));
    let is_plain = !figure.is_round && figure.text.trim().is_empty() && figure.colour() != Colour::WHITE;
    if !is_aligned || !fits || !is_plain {
        return None;
    }
    let steps = |length: f64| (0..length.round() as u8).map(|step| f64::from(step) + 0.5);
    let centres = steps(figure.height).cartesian_product(steps(figure.width));
    centres.map(|(down, across)| corner.moved(down, across).cell(side)).collect()
}

/// The cells of an edge with a sign such as `>` on it, from the one that it opens toward. A `v` is left a letter.
fn open_side(figure: &Figure, [first, second]: [Cell; 2]) -> Option<[Cell; 2]> {
    let unturned = match figure.text.trim() {
        ">" | "＞" | "›" => 0.0,
        "∨" | "˅" | "⋁" => 90.0,
        "<" | "＜" | "‹" => 180.0,
        "^" | "∧" | "˄" | "⋀" => 270.0,
        _ => return None,
    };
    let (down, across) = (unturned + figure.angle).to_radians().sin_cos();
    let tip = figure.centre.moved(down / 2.0, across / 2.0);
    let points_at = |cell: Cell| tip.distance(Point::centre_of(cell)) < 0.25;
    [[first, second], [second, first]].into_iter().find(|&[_, lesser]| points_at(lesser))
}
