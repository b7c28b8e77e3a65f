//! The `givenConstraints` of sudoku.coach. Each has a type, and a segment for each cage, line or clue.

use itertools::Itertools;
use serde_json::Value;
use whydoku_grid::{Cage, Cell, Extra, Rule, RuleKind};

use super::link::{items, text_of};
use super::named_rules::{self, Spot, cells, optional_number, rule};
use crate::formats::drawings::add_different;
use crate::formats::shared::rules::{is_set, unsupported_rules};
use crate::formats::shared::{Draft, Unread, houses};
use crate::language::{Phrase, and, quoted, say};
use crate::model::ShapeOptions;

const SWITCHES: [(&str, RuleKind); 3] = [
    ("antiKnight", RuleKind::AntiKnight),
    ("antiKing", RuleKind::AntiKing),
    ("nonconsecutive", RuleKind::NonConsecutive),
];
/// Each segment is a rule on its cells, with the parameter or the setting of this name if it has one.
const ON_CELLS: &[(&str, RuleKind, &str)] = &[
    ("difference", RuleKind::WhiteDot, "difference"),
    ("ratio", RuleKind::BlackDot, "ratio"),
    ("thermometer", RuleKind::Thermometer, ""),
    ("whisper", RuleKind::Whisper, "difference"),
    ("arrow", RuleKind::Arrow, ""),
    ("pillArrow", RuleKind::PillArrow, ""),
    ("odd", RuleKind::Odd, ""),
    ("even", RuleKind::Even, ""),
    ("betweenLine", RuleKind::BetweenLine, ""),
    ("lockoutLine", RuleKind::LockoutLine, "difference"),
    ("entropicLine", RuleKind::EntropicLine, ""),
    ("modularLine", RuleKind::ModularLine, ""),
    ("minimum", RuleKind::Minimum, ""),
    ("maximum", RuleKind::Maximum, ""),
];
/// Segments that share a cell are one line.
const JOINED: &[(&str, RuleKind)] = &[
    ("renban", RuleKind::Renban),
    ("palindromeLine", RuleKind::Palindrome),
    ("regionSumLine", RuleKind::RegionSumLine),
];
const OTHER_TYPES: &[&str] = &[
    "diagonalNegative",
    "diagonalPositive",
    "cage",
    "twoCellSum",
    "greaterLess",
    "region",
    "sandwich",
    "littleKiller",
    "quadruple",
];
/// Pieces and their cells. Joining them takes time as the square of this.
const MOST_TO_JOIN: usize = 4000;
const SETTINGS: [&str; 2] = ["negativeConstraint", "difference"];

pub fn read(constraints: &[Value], draft: &mut Draft) -> Result<(), Phrase> {
    let name_of = |constraint: &Value| constraint["type"].as_str().unwrap_or("unnamed").to_owned();
    let unsupported = constraints.iter().map(name_of).filter(|name| !is_known(name)).unique().take(10).collect_vec();
    if !unsupported.is_empty() {
        return Err(unsupported_rules(and(unsupported.iter().map(|name| quoted(name)))));
    }
    for constraint in constraints {
        let name = name_of(constraint);
        if name.starts_with("cosmetic") {
            draft.unread.push(Unread::new(Unread::unexplained(quoted(&name))));
            continue;
        }
        let fault =
            || say!("a {name} of this sudoku.coach code is not in a form that can be read", name = quoted(&name));
        add(&name, constraint, draft.side, &mut draft.shape).ok_or_else(fault)?;
        let settings = constraint["settings"].as_object().into_iter().flatten();
        for (key, _) in settings.filter(|(key, value)| is_set(value) && !SETTINGS.contains(&key.as_str())) {
            draft.unread.push(Unread::new(say!("{key} in {name}", key = quoted(key), name = quoted(&name))));
        }
    }
    named_rules::settle_dots(draft);
    houses::name_extras(&mut draft.shape, draft.side);
    Ok(())
}

fn is_known(name: &str) -> bool {
    let named = SWITCHES.iter().chain(JOINED).map(|it| it.0).chain(ON_CELLS.iter().map(|it| it.0));
    name.starts_with("cosmetic") || named.chain(OTHER_TYPES.iter().copied()).contains(&name)
}

fn add(name: &str, constraint: &Value, side: usize, shape: &mut ShapeOptions) -> Option<()> {
    let segments = items(&constraint["segments"]);
    let settings = &constraint["settings"];
    if let Some(&(_, kind)) = SWITCHES.iter().find(|it| it.0 == name) {
        shape.rules.push(Rule::new(kind, []));
    } else if let Some(&(_, kind)) = JOINED.iter().find(|it| it.0 == name) {
        let lines = segments.iter().map(|segment| cells(&segment["cells"], side)).collect::<Option<_>>()?;
        shape.rules.extend(joined(lines, kind)?.into_iter().map(|line| Rule::new(kind, line)));
    } else if let Some(&(_, kind, key)) = ON_CELLS.iter().find(|it| it.0 == name) {
        let shared_value = optional_number(&settings[key])?;
        for segment in segments {
            let value = optional_number(&segment["parameters"][key])?.or(shared_value);
            shape.rules.push(rule(kind, cells(&segment["cells"], side)?, value));
        }
    } else if name.starts_with("diagonal") {
        shape.extras.push(if name == "diagonalNegative" { Extra::MainDiagonal } else { Extra::AntiDiagonal });
    } else {
        segments.iter().try_for_each(|segment| add_segment(name, segment, side, shape))?;
    }
    if settings["negativeConstraint"] == true {
        let (kind, usual) = match name {
            "difference" => (RuleKind::AllWhiteDots, 1),
            "ratio" => (RuleKind::AllBlackDots, 2),
            _ => return None,
        };
        let is_usual = |value: &Value| optional_number(value).is_some_and(|value| value.is_none_or(|it| it == usual));
        segments.iter().all(|segment| is_usual(&segment["parameters"][name])).then_some(())?;
        shape.rules.push(Rule::new(kind, []));
    }
    Some(())
}

fn add_segment(name: &str, segment: &Value, side: usize, shape: &mut ShapeOptions) -> Option<()> {
    let parameters = &segment["parameters"];
    let own_cells = || cells(&segment["cells"], side);
    let number = |key: &str| optional_number(&parameters[key]);
    match name {
        "cage" => shape.cages.push(Cage::new(own_cells()?, number("sum")?.filter(|&sum| sum > 0))),
        "twoCellSum" => match number("sum")?? {
            sum @ (5 | 10) => shape.rules.push(rule(RuleKind::Xv, own_cells()?, Some(sum))),
            sum => shape.cages.push(Cage::new(own_cells()?, Some(sum))),
        },
        "greaterLess" => shape.rules.push(Rule::new(RuleKind::Inequality, own_cells()?.into_iter().rev())),
        "region" => add_different(own_cells()?, side, shape)?,
        "sandwich" => {
            let index = i64::from(number("index")??);
            let spot = match text_of(&parameters["side"]).to_lowercase().as_str() {
                "top" | "bottom" => Spot(-1, index),
                "left" | "right" => Spot(index, -1),
                _ => return None,
            };
            shape.rules.push(rule(RuleKind::Sandwich, spot.line(side)?, number("value")?));
        }
        "littleKiller" => {
            let place = if segment["cells"][0].is_array() { &segment["cells"][0] } else { &segment["cells"] };
            let diagonal =
                Spot(place[1].as_i64()?, place[0].as_i64()?).diagonal(parameters["positive"] == true, side)?;
            shape.rules.push(rule(RuleKind::LittleKiller, diagonal, number("value")?));
        }
        "quadruple" => {
            let first = *own_cells()?.iter().min()?;
            let top_left = Spot(i64::from(first.row()) - 1, i64::from(first.column()) - 1);
            shape.rules.push(named_rules::quadruple(top_left, &parameters["digits"], side)?);
        }
        _ => return None,
    }
    Some(())
}

/// Only a renban may branch. The pieces of any other line must meet end to end.
fn joined(pieces: Vec<Vec<Cell>>, kind: RuleKind) -> Option<Vec<Vec<Cell>>> {
    if pieces.iter().map(|piece| piece.len() + 1).sum::<usize>() > MOST_TO_JOIN {
        return None;
    }
    let mut lines: Vec<Vec<Cell>> = Vec::new();
    for mut piece in pieces {
        while let Some(index) = lines.iter().position(|line| line.iter().any(|cell| piece.contains(cell))) {
            let mut line = lines.remove(index);
            if kind == RuleKind::Renban {
                piece = line.into_iter().chain(piece).unique().collect();
                continue;
            }
            if ![piece.first(), piece.last()].contains(&line.last()) {
                line.reverse();
            }
            if piece.first() != line.last() {
                piece.reverse();
            }
            (piece.first() == line.last()).then_some(())?;
            piece = line.into_iter().chain(piece).dedup().collect();
        }
        lines.push(piece);
    }
    Some(lines)
}
