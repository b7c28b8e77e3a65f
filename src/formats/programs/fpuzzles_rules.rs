//! The keys of f-puzzles for rules beyond cages.

use itertools::Itertools;
use serde_json::{Map, Value, json};
use whydoku_grid::{Cell, Geometry, Rule, RuleKind};

use super::named_rules::rule;
use crate::formats::shared::rules::{is_set, refusal, unsupported_rules};
use crate::language::{Phrase, quoted, say, verbatim};
use crate::rules::{definition, direction, first_step, quadruple_digits, quadruple_value, ray, with_usual_value};

const SWITCHES: [(&str, RuleKind); 2] = [("antiknight", RuleKind::AntiKnight), ("antiking", RuleKind::AntiKing)];
const NEGATIVES: [(&str, RuleKind); 2] = [("ratio", RuleKind::AllBlackDots), ("xv", RuleKind::AllXv)];
/// Each entry has `lines`.
const LINES: [(&str, RuleKind); 12] = [
    ("thermometer", RuleKind::Thermometer),
    ("palindrome", RuleKind::Palindrome),
    ("renban", RuleKind::Renban),
    ("whispers", RuleKind::Whisper),
    ("regionsumline", RuleKind::RegionSumLine),
    ("betweenline", RuleKind::BetweenLine),
    ("slowthermometer", RuleKind::SlowThermometer),
    ("zipperline", RuleKind::Zipper),
    ("entropicline", RuleKind::EntropicLine),
    ("modularline", RuleKind::ModularLine),
    ("lockout", RuleKind::LockoutLine),
    ("doublearrow", RuleKind::DoubleArrow),
];
/// Each entry has `cells`.
const MARKS: [(&str, RuleKind); 4] = [
    ("difference", RuleKind::WhiteDot),
    ("ratio", RuleKind::BlackDot),
    ("xv", RuleKind::Xv),
    ("littlekillersum", RuleKind::LittleKiller),
];
/// Each entry has `cell`.
const SHADES: [(&str, RuleKind); 4] =
    [("odd", RuleKind::Odd), ("even", RuleKind::Even), ("maximum", RuleKind::Maximum), ("minimum", RuleKind::Minimum)];
/// Each entry has `cells`, and no value.
const INDEXES: [(&str, RuleKind); 2] = [("columnindexer", RuleKind::ColumnIndex), ("rowindexer", RuleKind::RowIndex)];
/// Each entry has a `cell` outside the grid.
const CLUES: [(&str, RuleKind); 3] =
    [("sandwichsum", RuleKind::Sandwich), ("xsum", RuleKind::XSum), ("skyscraper", RuleKind::Skyscraper)];
const OTHER_KEYS: [&str; 5] = ["nonconsecutive", "negative", "arrow", "quadruple", "clone"];
/// SudokuPad does not draw these, so each also gets a plain line: its editors' name for it, a colour, and a width.
const UNDRAWN: [(RuleKind, &str, &str, f64); 9] = [
    (RuleKind::Renban, "Renban", "#F067F0", 0.4),
    (RuleKind::Whisper, "Whispers", "#67F067", 0.3),
    (RuleKind::RegionSumLine, "Region Sum Line", "#2ECBFF", 0.25),
    (RuleKind::SlowThermometer, "Slow Thermometer", "#A07850", 0.25),
    (RuleKind::Zipper, "Zipper Line", "#C8B4F0", 0.25),
    (RuleKind::EntropicLine, "Entropic Line", "#FFCCAA", 0.25),
    (RuleKind::ModularLine, "Modular Line", "#33BBAA", 0.25),
    (RuleKind::LockoutLine, "Lockout", "#3050C0", 0.2),
    (RuleKind::DoubleArrow, "Double Arrow", "#F0D020", 0.2),
];

pub fn reads(key: &str) -> bool {
    OTHER_KEYS.contains(&key)
        || [&SWITCHES[..], &LINES, &MARKS, &SHADES, &INDEXES, &CLUES].concat().iter().any(|(own, _)| *own == key)
}

/// The items of a list that may be left out.
pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// The entries under a key, which may be left out.
pub fn entries<'p>(puzzle: &'p Map<String, Value>, key: &str) -> Result<&'p [Value], Phrase> {
    match puzzle.get(key) {
        Some(Value::Array(entries)) => Ok(entries),
        Some(other) if is_set(other) => Err(say!("`{key}` must be a list", key = verbatim(key))),
        _ => Ok(&[]),
    }
}

/// The editor makes a clue with no value at a click, and it says nothing until it has one.
fn is_blank_clue(kind: RuleKind, entry: &Value) -> bool {
    (matches!(kind, RuleKind::Xv | RuleKind::LittleKiller) || CLUES.iter().any(|clue| clue.1 == kind))
        && !is_set(&entry["value"])
}

fn read_cell(name: &Value) -> Result<Cell, Phrase> {
    // What is no string is reported as a cell without a name.
    Ok(name.as_str().unwrap_or_default().parse()?)
}

pub fn read_cells(names: &Value) -> Result<Vec<Cell>, Phrase> {
    items(names).iter().map(read_cell).collect()
}

fn read_value(entry: &Value, kind: RuleKind) -> Result<Option<u16>, Phrase> {
    let text = match &entry["value"] {
        value if !is_set(value) => return Ok(None),
        Value::String(text) => text.trim().to_owned(),
        other => other.to_string(),
    };
    let value = match (kind, text.to_ascii_uppercase().as_str()) {
        (RuleKind::Xv, "X") => 10,
        (RuleKind::Xv, "V") => 5,
        _ => text.parse().map_err(|_| {
            say!("{value} is not a value for {name}", value = quoted(&text), name = verbatim(kind.id()))
        })?,
    };
    Ok(Some(value))
}

pub fn read(puzzle: &Map<String, Value>, side: usize) -> Result<Vec<Rule>, Phrase> {
    let is_on = |key: &str| puzzle.get(key).is_some_and(is_set);
    let entries = |key: &str| entries(puzzle, key);
    let mut rules: Vec<Rule> = SWITCHES.iter().filter(|(key, _)| is_on(key)).map(|it| Rule::new(it.1, [])).collect();
    for name in entries("negative")? {
        let kind = NEGATIVES.iter().find(|(key, _)| name == key).map(|&(_, kind)| kind);
        rules.push(Rule::new(kind.ok_or_else(|| refusal([format!("negative {name}").as_str()]))?, []));
    }
    for (key, kind) in LINES {
        for entry in entries(key)? {
            let lines = read_lines(entry, kind)?;
            let value = read_value(entry, kind)?;
            rules.extend(lines.into_iter().map(|cells| rule(kind, cells, value)));
        }
    }
    for (key, kind) in MARKS {
        for entry in entries(key)?.iter().filter(|entry| !is_blank_clue(kind, entry)) {
            rules.push(rule(kind, read_cells(&entry["cells"])?, read_value(entry, kind)?));
        }
    }
    for (key, kind) in SHADES {
        for entry in entries(key)? {
            rules.push(Rule::new(kind, [read_cell(&entry["cell"])?]));
        }
    }
    for entry in entries("arrow")? {
        rules.extend(read_arrows(entry)?);
    }
    for (key, kind) in CLUES {
        for entry in entries(key)?.iter().filter(|entry| !is_blank_clue(kind, entry)) {
            let mut cells = line_beside(&entry["cell"], side)?;
            if kind == RuleKind::Sandwich {
                cells.sort_unstable();
            }
            rules.push(rule(kind, cells, read_value(entry, kind)?));
        }
    }
    for (key, kind) in INDEXES {
        for entry in entries(key)? {
            rules.push(Rule::new(kind, read_cells(&entry["cells"])?));
        }
    }
    // An empty circle says nothing.
    for entry in entries("quadruple")?.iter().filter(|entry| is_set(&entry["values"])) {
        rules.push(read_quadruple(entry)?);
    }
    for entry in entries("clone")? {
        let [own, twins] = [read_cells(&entry["cells"])?, read_cells(&entry["cloneCells"])?];
        if own.len() != twins.len() {
            return Err(say!("a `clone` needs as many `cloneCells` as `cells`"));
        }
        rules.push(Rule::new(RuleKind::Clone, [own, twins].concat()));
    }
    if is_on("nonconsecutive") {
        // Here a dot makes an exception.
        let has_dots = rules.iter().any(is_dot);
        rules.push(Rule::new(if has_dots { RuleKind::AllWhiteDots } else { RuleKind::NonConsecutive }, []));
    }
    if bars_other_ratios(&rules) {
        return Err(say!("whydoku does not support a negative `ratio` rule for ratios other than 2"));
    }
    Ok(rules)
}

/// Our rule bars the ratio 2 from neighbours with no dot. Theirs bars whichever ratios the dots use.
fn bars_other_ratios(rules: &[Rule]) -> bool {
    let has_other_ratio =
        |rule: &Rule| rule.kind() == RuleKind::BlackDot && rule.value().is_some_and(|ratio| ratio != 2);
    rules.iter().any(|rule| rule.kind() == RuleKind::AllBlackDots) && rules.iter().any(has_other_ratio)
}

fn is_dot(rule: &Rule) -> bool {
    matches!(rule.kind(), RuleKind::WhiteDot | RuleKind::BlackDot)
}

fn read_lines(entry: &Value, kind: RuleKind) -> Result<Vec<Vec<Cell>>, Phrase> {
    match items(&entry["lines"]) {
        [] => Err(say!("one {noun} of this puzzle runs through no cells", noun = definition(kind).noun())),
        lines => lines.iter().map(read_cells).collect(),
    }
}

fn read_quadruple(entry: &Value) -> Result<Rule, Phrase> {
    let digit = |value: &Value| value.as_str().map_or(value.to_string(), str::to_owned).parse().ok();
    let digits: Option<Vec<u8>> = items(&entry["values"]).iter().map(digit).collect();
    let value = digits.as_deref().and_then(quadruple_value);
    let value = value.ok_or(say!("the `values` of a `quadruple` must be up to four digits, none above 9"))?;
    Ok(Rule::new(RuleKind::Quadruple, read_cells(&entry["cells"])?).with_value(value))
}

/// Each line starts in the circle or the pill, and is an arrow of its own.
fn read_arrows(entry: &Value) -> Result<Vec<Rule>, Phrase> {
    let bulb: Vec<Cell> = read_cells(&entry["cells"])?.into_iter().sorted_unstable().collect();
    let kind = match (&bulb[..], items(&entry["lines"])) {
        ([], _) => return Err(say!("one arrow of this puzzle has no circle")),
        ([cell, ..], []) => return Err(unsupported_rules(say!("a circle or pill with no arrow, at {cell}", cell))),
        ([_], _) => RuleKind::Arrow,
        ([_, _], _) => RuleKind::PillArrow,
        ([cell, ..], _) => {
            return Err(unsupported_rules(say!(
                "an arrow from a pill of {count} cells, at {cell}",
                count = bulb.len(),
                cell
            )));
        }
    };
    let arrow = |line: Vec<Cell>| match line.split_first() {
        Some((first, shaft)) if bulb.contains(first) => Ok(Rule::new(kind, [&bulb, shaft].concat())),
        _ => Err(say!("a line of the arrow at {cell} does not start in its circle", cell = bulb[0])),
    };
    read_lines(entry, kind)?.into_iter().map(arrow).collect()
}

/// The row or column that a clue outside the grid is for, from the clue inward.
fn line_beside(name: &Value, side: usize) -> Result<Vec<Cell>, Phrase> {
    let name = name.as_str().unwrap_or_default();
    let lines = name.to_ascii_uppercase().strip_prefix('R').and_then(|rest| {
        rest.split('C').map(|line| line.parse::<u8>().ok()).collect::<Option<Vec<u8>>>()?.into_iter().collect_tuple()
    });
    let is_inside = |line: u8| (1..=side).contains(&line.into());
    let last = side as u8;
    match lines {
        Some((row, column)) if is_inside(row) && column > last => Ok(ray(Cell::new(row, last), (0, -1), side)),
        Some((row, column)) if row > last && is_inside(column) => Ok(ray(Cell::new(last, column), (-1, 0), side)),
        Some((row, column)) if is_inside(row) && !is_inside(column) => Ok(ray(Cell::new(row, 1), (0, 1), side)),
        Some((row, column)) if !is_inside(row) && is_inside(column) => Ok(ray(Cell::new(1, column), (1, 0), side)),
        _ => Err(say!("the clue in {name} is beside no row or column", name = quoted(name))),
    }
}

pub fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string().to_uppercase()).collect()
}

/// What f-puzzles has no way to say, if the puzzle has it.
pub fn unfit(geometry: &Geometry) -> Option<Phrase> {
    let rules = geometry.rules();
    let has_exceptions = rules.has(RuleKind::NonConsecutive) && rules.others().iter().any(is_dot);
    if has_exceptions {
        return Some(say!("dots that make no exception to the non-consecutive rule"));
    }
    if rules.has(RuleKind::ParityLine) {
        return Some(say!("parity lines"));
    }
    if rules.has(RuleKind::EqualSums) {
        return Some(say!("equal sums"));
    }
    bars_other_ratios(rules.others()).then_some(say!("black dots of another ratio beside the rule that all are shown"))
}

pub fn write(geometry: &Geometry, puzzle: &mut Value) {
    let key_in =
        |table: &[(&'static str, RuleKind)], kind: RuleKind| table.iter().find(|it| it.1 == kind).map(|it| it.0);
    let mut lists: Vec<(&str, Value)> = Vec::new();
    for rule in geometry.rules().others() {
        let (kind, cells) = (rule.kind(), rule.cells());
        if let Some(&(_, name, colour, width)) = UNDRAWN.iter().find(|undrawn| undrawn.0 == kind) {
            let line = json!({"lines": [names(cells)], "outlineC": colour, "width": width, "fromConstraint": name});
            lists.push(("line", line));
        }
        let clue =
            |(down, across): (i8, i8)| format!("R{}C{}", cells[0].row() as i8 - down, cells[0].column() as i8 - across);
        let (key, mut entry) = match kind {
            RuleKind::AntiKnight | RuleKind::AntiKing | RuleKind::NonConsecutive | RuleKind::AllWhiteDots => {
                puzzle[key_in(&SWITCHES, kind).unwrap_or("nonconsecutive")] = true.into();
                continue;
            }
            RuleKind::Odd | RuleKind::Even | RuleKind::Maximum | RuleKind::Minimum => {
                lists.extend(names(cells).into_iter().map(|name| (kind.id(), json!({"cell": name}))));
                continue;
            }
            RuleKind::AllBlackDots | RuleKind::AllXv => ("negative", json!(key_in(&NEGATIVES, kind))),
            RuleKind::Arrow => ("arrow", json!({"cells": names(&cells[..1]), "lines": [names(cells)]})),
            RuleKind::PillArrow => {
                let distance =
                    |cell: &&Cell| cell.row().abs_diff(cells[2].row()) + cell.column().abs_diff(cells[2].column());
                let start = cells[..2].iter().min_by_key(distance).copied();
                let line: Vec<Cell> = start.into_iter().chain(cells[2..].iter().copied()).collect();
                ("arrow", json!({"cells": names(&cells[..2]), "lines": [names(&line)]}))
            }
            // Its drawing may close on itself, but the rule takes each cell once.
            RuleKind::Renban => ("renban", json!({"lines": [names(&cells.iter().copied().unique().collect_vec())]})),
            // It has no sign of its own there, and a thermometer of two cells says the same.
            RuleKind::Inequality => ("thermometer", json!({"lines": [names(&[cells[1], cells[0]])]})),
            RuleKind::Sandwich => ("sandwichsum", json!({"cell": clue(first_step(cells))})),
            RuleKind::XSum => ("xsum", json!({"cell": clue(first_step(cells))})),
            RuleKind::Skyscraper => ("skyscraper", json!({"cell": clue(first_step(cells))})),
            RuleKind::ColumnIndex => ("columnindexer", json!({"cells": names(cells)})),
            RuleKind::RowIndex => ("rowindexer", json!({"cells": names(cells)})),
            RuleKind::Quadruple => ("quadruple", json!({"cells": names(cells), "values": quadruple_digits(rule)})),
            RuleKind::Clone => {
                let (own, twins) = cells.split_at(cells.len() / 2);
                ("clone", json!({"cells": names(own), "cloneCells": names(twins)}))
            }
            RuleKind::LittleKiller => {
                let (down, across) = direction(cells);
                let way = format!("{}{}", if down > 0 { 'D' } else { 'U' }, if across > 0 { 'R' } else { 'L' });
                ("littlekillersum", json!({"cell": clue((down, across)), "cells": names(cells), "direction": way}))
            }
            _ => match key_in(&LINES, kind) {
                Some(key) => (key, json!({"lines": [names(cells)]})),
                None => (key_in(&MARKS, kind).expect("every other kind is a mark"), json!({"cells": names(cells)})),
            },
        };
        let is_usual = *rule == with_usual_value(&Rule::new(kind, cells.to_vec()), geometry.side());
        match (kind, rule.value()) {
            (RuleKind::Xv, value) => entry["value"] = if value == Some(5) { "V" } else { "X" }.into(),
            (RuleKind::Quadruple, _) => {}
            (_, Some(value)) if !is_usual => entry["value"] = value.to_string().into(),
            _ => {}
        }
        lists.push((key, entry));
    }
    for (key, entries) in lists.into_iter().into_group_map().into_iter().sorted_unstable_by_key(|(key, _)| *key) {
        puzzle[key] = entries.into();
    }
}
