//! The items of the Interactive Sudoku Solver, such as `.Cage~3~R1C1~R1C2`.

use std::collections::HashSet;
use std::fmt::Write;

use itertools::Itertools;
use whydoku_grid::{Cage, Cell, Digit, Extra, Geometry, Mask, Position, Regions, Rule, RuleKind};

use super::iss_rules::{self, digits_of, names, read_cell};
use crate::formats::shared::cages::{cell_at, read_sum};
use crate::formats::shared::rules::{checked_side, has_usual_boxes, refusal};
use crate::formats::shared::{Draft, Line, cages, houses};
use crate::language::{Phrase, quoted, say, verbatim};
use crate::model::Fault;

/// What stands between two dots, and the line where it starts.
pub struct Item<'a> {
    pub text: &'a str,
    pub line: &'a Line,
}

impl Item<'_> {
    fn error(&self, message: Phrase) -> Fault {
        self.line.error_at(self.text, message)
    }
}

/// The side that some items state, if they state one that can be read.
pub fn side_in(text: &str) -> Option<usize> {
    text.split('.').find_map(|item| read_side(item.strip_prefix("Shape~")?).ok())
}

/// Whether an item cannot be read as it stands, so that the next line may have its end.
pub fn is_cut_short(item: &str, side: usize) -> bool {
    match item.split_once('~') {
        Some(("Shape", size)) => read_side(size).is_err(),
        _ => read_item(item, false, &mut Draft::new(side, 0)).is_err(),
    }
}

/// `usual_side` holds unless an item states the side.
pub fn read(items: &[Item<'_>], usual_side: usize, line: usize) -> Result<Draft, Fault> {
    let mut stated: Option<usize> = None;
    for item in items {
        if let Some(size) = item.text.strip_prefix("Shape~") {
            let side = read_side(size).map_err(|message| item.error(message))?;
            if *stated.get_or_insert(side) != side {
                return Err(item.error(say!("the puzzle has two sizes")));
            }
        }
    }
    let side = stated.unwrap_or(usual_side);
    let mut draft = Draft::new(side, line);
    let has_boxes = Regions::default_boxes(side).is_some() && items.iter().all(|item| item.text != "NoBoxes");
    draft.shape.regions = (!has_boxes).then_some(Regions::None);
    let mut switches: HashSet<&str> = HashSet::new();
    for item in items {
        // A switch says nothing new the second time, and some of them lay out a whole grid of houses.
        let is_switch = !item.text.contains('~');
        if is_switch && !switches.insert(item.text) {
            continue;
        }
        read_item(item.text, has_boxes, &mut draft).map_err(|message| item.error(message))?;
    }
    read_parities(&mut draft);
    check_givens(&draft).map_err(|message| Fault::new(line, message))?;
    houses::name_extras(&mut draft.shape, draft.side);
    Ok(draft)
}

fn read_side(size: &str) -> Result<usize, Phrase> {
    let square = size.split_once('x').filter(|(height, width)| height == width).and_then(|(side, _)| side.parse().ok());
    checked_side(square.ok_or_else(|| say!("{size} is not a square grid of its own digits", size = quoted(size)))?)
}

fn read_item(item: &str, has_boxes: bool, draft: &mut Draft) -> Result<(), Phrase> {
    let side = draft.side;
    let parts: Vec<&str> = item.split('~').collect();
    let cells =
        |names: &[&str]| -> Result<Vec<Cell>, Phrase> { names.iter().map(|name| read_cell(name, side)).collect() };
    let shape = &mut draft.shape;
    match parts[..] {
        ["Shape", _] | ["NoBoxes"] => {}
        [name @ ("Windoku" | "DisjointSets")] => {
            let extra = if name == "Windoku" { Extra::Windoku } else { Extra::DisjointGroups };
            let houses = usual_houses(&extra, side)
                .ok_or_else(|| say!("a {side}x{side} grid has no `{name}`", side, name = verbatim(name)))?;
            shape.extras.extend(houses.into_iter().map(Extra::Cells));
        }
        ["Diagonal", "1"] => shape.extras.push(Extra::AntiDiagonal),
        ["Diagonal", "-1"] => shape.extras.push(Extra::MainDiagonal),
        ["Jigsaw", .., layout] if layout.len() != side * side => {
            return Err(say!(
                "this layout has {count} {count:label|labels}, but the grid has {cells} cells",
                count = layout.len(),
                cells = side * side
            ));
        }
        ["Jigsaw", .., layout] if !has_boxes && !matches!(shape.regions, Some(Regions::Labels(_))) => {
            shape.regions = Some(Regions::Labels(layout.chars().collect()));
        }
        ["Jigsaw", .., layout] => {
            let pieces = layout.chars().enumerate().into_group_map_by(|&(_, label)| label).into_values();
            let house = |piece: Vec<(usize, char)>| Extra::Cells(piece.iter().map(|it| cell_at(it.0, side)).collect());
            shape.extras.extend(pieces.map(house));
        }
        ["AllDifferent", ref names @ ..] if names.len() == side => shape.extras.push(Extra::Cells(cells(names)?)),
        ["AllDifferent", ref names @ ..] => shape.cages.push(Cage::new(cells(names)?, None)),
        ["Cage", sum, ref names @ ..] => {
            shape.cages.push(Cage::new(cells(names)?, Some(read_sum(sum)?).filter(|&it| it > 0)))
        }
        ["Sum", sum, ref names @ ..] => {
            shape.cages.push(Cage::new(cells(names)?, Some(read_sum(sum)?)).with_repeats(true))
        }
        ["" | "Given", ref givens @ ..] => givens.iter().try_for_each(|given| read_given(given, draft))?,
        _ => shape.rules.extend(iss_rules::read(parts[0], &parts[1..], side).ok_or_else(|| refusal([parts[0]]))??),
    }
    Ok(())
}

/// ISS lays its windows and groups by the usual boxes, whatever regions the puzzle has.
fn usual_houses(extra: &Extra, side: usize) -> Option<Vec<Vec<Cell>>> {
    houses::cells_of(extra, &Regions::default_boxes(side)?, side)
}

/// `R1C1_4`, or with several digits those that the cell may have.
fn read_given(text: &str, draft: &mut Draft) -> Result<(), Phrase> {
    let side = draft.side;
    let (name, digits) = text.split_once('_').unwrap_or((text, ""));
    let cell = read_cell(name, side)?;
    let id = usize::from(cell.row() - 1) * side + usize::from(cell.column() - 1);
    let digit = |text: &str| text.parse::<Digit>().ok().filter(|&digit| (1..=side).contains(&digit.into()));
    let digits: Option<Mask> = digits.split('_').map(digit).collect();
    let digits = digits.ok_or_else(|| say!("{cell} holds something other than 1 to {side}", cell, side))?;
    if digits.is_single() {
        if ![0, digits.first()].contains(&draft.givens[id]) {
            return Err(say!("{cell} is given twice, with different digits", cell));
        }
        draft.givens[id] = digits.first();
    } else {
        draft.written.allowed.resize(side * side, Mask::digits(side));
        draft.written.allowed[id] &= digits;
    }
    Ok(())
}

/// Two restrictions of one cell both hold, but a position has no way to bar a given.
fn check_givens(draft: &Draft) -> Result<(), Phrase> {
    let is_barred = |(&given, allowed): (&Digit, &Mask)| given != 0 && !allowed.contains(given);
    match draft.givens.iter().zip(&draft.written.allowed).position(is_barred) {
        Some(cell) => {
            Err(say!("{cell} is given a digit that is not among those it is held to", cell = draft.cell(cell)))
        }
        None => Ok(()),
    }
}

/// Cells that are held to the odd digits or the even are marked so, unless the puzzle holds others to other digits.
fn read_parities(draft: &mut Draft) {
    let side = draft.side;
    let kind_of =
        |digits: Mask| [RuleKind::Odd, RuleKind::Even].into_iter().find(|&it| digits_of(it, side) == Some(digits));
    let held = draft.written.allowed.iter().enumerate().filter(|(_, digits)| **digits != Mask::digits(side));
    let rules = held.map(|(cell, &digits)| Some(Rule::new(kind_of(digits)?, [cell_at(cell, side)])));
    if let Some(rules) = rules.collect::<Option<Vec<Rule>>>() {
        draft.shape.rules.extend(rules);
        draft.written.allowed.clear();
    }
}

pub fn unfit(geometry: &Geometry) -> Option<Phrase> {
    cages::unfit_zero(geometry).or(iss_rules::write(geometry).err())
}

/// The puzzle on one line, without the player's work. Nothing in it may be [`unfit`].
pub fn write(position: &Position) -> String {
    let geometry = &position.geometry;
    let side = geometry.side();
    let mut text = format!(".Shape~{side}x{side}");
    if !has_usual_boxes(geometry) {
        text += ".NoBoxes";
    }
    if !has_usual_boxes(geometry) && *geometry.regions() != Regions::None {
        text += &format!(".Jigsaw~{}", geometry.region_labels());
    }
    for extra in geometry.extras() {
        let own = houses::cells_of(extra, geometry.regions(), side).expect("the puzzle has these houses");
        let is_usual = usual_houses(extra, side).as_ref() == Some(&own);
        text += &match extra {
            Extra::MainDiagonal => ".Diagonal~-1".into(),
            Extra::AntiDiagonal => ".Diagonal~1".into(),
            Extra::Windoku if is_usual => ".Windoku".into(),
            Extra::DisjointGroups if is_usual => ".DisjointSets".into(),
            _ => own.iter().map(|cells| format!(".AllDifferent{}", names(cells))).join(""),
        };
    }
    for cage in geometry.cages() {
        let kind = if cage.allows_repeats() { "Sum" } else { "Cage" };
        let _ = write!(text, ".{kind}~{}{}", cage.sum().unwrap_or(0), names(cage.cells()));
    }
    text += &iss_rules::write(geometry).expect("a puzzle that does not fit has been refused");
    let mut givens = String::new();
    for (cell, (&given, &barred)) in position.givens.iter().zip(&position.barred).enumerate() {
        let own = if given == 0 { Mask::digits(side) - barred } else { Mask::of(given) };
        let parities = geometry.rules().parts_at(cell).filter_map(|part| digits_of(part.kind?, side));
        for digits in parities.chain([own]).filter(|&digits| digits != Mask::digits(side)) {
            let _ = write!(givens, "{}_{}", names(&[geometry.cell(cell)]), digits.iter().format("_"));
        }
    }
    if givens.is_empty() { text } else { format!("{text}.{givens}") }
}
