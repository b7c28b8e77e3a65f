//! The free drawings of f-puzzles, and its shading, as a scene.

use std::collections::{BTreeSet, HashSet};

use serde_json::{Map, Value};
use whydoku_grid::{Cell, Rule, RuleKind};

use super::fpuzzles_rules::read_cells;
use super::link::{items, text_of};
use crate::formats::drawings::colour::Colour;
use crate::formats::drawings::scene::{Figure, Outline, Point, Scene, Stroke};
use crate::formats::shared::cages::cell_at;
use crate::formats::shared::rules::is_set;
use crate::rules::{Layout, definition};

pub const KEYS: [&str; 5] = ["line", "cage", "text", "circle", "rectangle"];
pub const SHADING: [&str; 2] = ["c", "cArray"];

/// Rules that SudokuPad draws by itself. A line over one of those is a further rule, unless it says otherwise.
const DRAWN_BY_THE_SITE: &[RuleKind] =
    &[RuleKind::Thermometer, RuleKind::Palindrome, RuleKind::Arrow, RuleKind::BetweenLine];

/// `rules` are those that the puzzle names. Editors draw them a second time, for the sake of programs that know no such
/// rule, and those copies are left out.
pub fn scene(puzzle: &Map<String, Value>, cells: &[&Value], rules: &[Rule]) -> Scene {
    let entries = |key: &str| puzzle.get(key).map_or(&[][..], items);
    let own = |key: &str| entries(key).iter().filter(|entry| rules.is_empty() || !is_marked_as_copy(entry));
    let named_lines = lines_of(rules.iter());
    let undrawn_lines = lines_of(rules.iter().filter(|rule| !DRAWN_BY_THE_SITE.contains(&rule.kind())));
    let mut scene = Scene::default();
    for entry in entries("line") {
        let colour = colour(&entry["outlineC"]).unwrap_or(Colour::BLACK);
        let width = entry["width"].as_f64().unwrap_or(0.0) / 2.0;
        let originals = if is_marked_as_copy(entry) { &named_lines } else { &undrawn_lines };
        for names in items(&entry["lines"]).iter().filter(|names| !is_among(originals, names)) {
            match centres(names) {
                Some(points) if points.len() > 1 => {
                    scene.strokes.push(Stroke { points, colour, width, has_head: false })
                }
                // A click leaves a line of one cell, which shows nothing.
                Some(_) => {}
                None => scene.has_others = true,
            }
        }
    }
    for key in ["circle", "rectangle", "text"] {
        for entry in own(key) {
            match figure(key, entry) {
                Some(figure) => scene.figures.push(figure),
                None => scene.has_others = true,
            }
        }
    }
    for entry in own("cage") {
        match read_cells(&entry["cells"]) {
            Ok(cells) => scene.outlines.push(Outline { cells, label: text_of(&entry["value"]) }),
            Err(_) => scene.has_others = true,
        }
    }
    scene.figures.extend(shading(cells));
    scene.has_others |= KEYS.iter().filter_map(|&key| puzzle.get(key)).any(|list| is_set(list) && !list.is_array());
    scene
}

fn is_marked_as_copy(entry: &Value) -> bool {
    entry.as_object().is_some_and(|fields| fields.keys().any(|key| key.ends_with("Constraint")))
}

/// The cells of each of these rules that is a line.
fn lines_of<'r>(rules: impl Iterator<Item = &'r Rule>) -> HashSet<BTreeSet<Cell>> {
    let lines = rules.filter(|rule| matches!(definition(rule.kind()).layout(), Layout::Line { .. }));
    lines.map(|rule| rule.cells().iter().copied().collect()).collect()
}

fn is_among(lines: &HashSet<BTreeSet<Cell>>, names: &Value) -> bool {
    let cells: BTreeSet<Cell> = read_cells(names).unwrap_or_default().into_iter().collect();
    !cells.is_empty() && lines.contains(&cells)
}

fn colour(value: &Value) -> Option<Colour> {
    Colour::parse(value.as_str()?)
}

/// A name may be of a cell outside the grid, such as `R0C3`.
fn centres(names: &Value) -> Option<Vec<Point>> {
    let centre = |name: &Value| {
        let name = name.as_str()?.to_ascii_uppercase();
        let (row, column) = name.strip_prefix('R')?.split_once('C')?;
        let middle = |line: &str| line.parse::<i8>().ok().map(|line| f64::from(line) - 0.5);
        Some(Point::new(middle(row)?, middle(column)?))
    };
    items(names).iter().map(centre).collect()
}

/// It lies in the middle of its cells.
fn figure(key: &str, entry: &Value) -> Option<Figure> {
    let length = |key: &str| entry[key].as_f64().unwrap_or(0.5);
    let usual_edge = (key != "text" && entry["outlineC"].is_null()).then_some(Colour::BLACK);
    Some(Figure {
        centre: Point::among(centres(&entry["cells"]).filter(|points| !points.is_empty())?),
        width: length("width"),
        height: length("height"),
        is_round: key == "circle",
        angle: entry["angle"].as_f64().unwrap_or(0.0),
        fill: colour(&entry["baseC"]),
        edge: colour(&entry["outlineC"]).or(usual_edge),
        text: text_of(&entry["value"]),
    })
}

fn shading(cells: &[&Value]) -> Vec<Figure> {
    let mut figures: Vec<Figure> = Vec::new();
    for (index, cell) in cells.iter().enumerate() {
        let centre = Point::centre_of(cell_at(index, cells.len().isqrt()));
        let colours = items(&cell["cArray"]).iter().chain([&cell["c"]]).filter_map(colour);
        figures.extend(colours.map(|colour| Figure::square(centre, 1.0, colour)));
    }
    figures
}
