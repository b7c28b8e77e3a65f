//! The `constraints` of Sudoku Maker, each of which has a number for its type.

use itertools::Itertools;
use serde_json::Value;
use whydoku_grid::{Cage, Cell, Extra, Regions, Rule, RuleKind};

use super::link::{items, text_of};
use super::named_rules::{self, Spot, cell, cells, optional_number, rule};
use crate::formats::drawings::add_different;
use crate::formats::shared::cages::cell_at;
use crate::formats::shared::rules::{is_set, region_label_in_json, unsupported_rules};
use crate::formats::shared::{Draft, Unread, houses};
use crate::language::{Phrase, and, quoted, say};
use crate::model::ShapeOptions;

pub const SUDOKU_RULES: u64 = 2003;

/// How the fields of a type are read.
#[derive(Clone, Copy)]
enum Reader {
    /// It adds nothing to a Sudoku.
    Nothing,
    Drawing,
    Unsupported,
    Regions,
    Houses(&'static Extra),
    Switch(RuleKind),
    Cells(RuleKind),
    Lines(RuleKind),
    /// With the rule that all are shown, and the values that this bars.
    Edges(RuleKind, RuleKind, &'static [u64]),
    Outside(RuleKind),
    Own(fn(&Value, usize, &mut ShapeOptions) -> Option<()>),
}

const TYPES: &[(u64, &str, Reader)] = &[
    (0, "given digits", Reader::Nothing),
    (1, "regions", Reader::Regions),
    (10, "diagonal", Reader::Houses(&Extra::MainDiagonal)),
    (11, "diagonal", Reader::Houses(&Extra::AntiDiagonal)),
    (12, "anti-king", Reader::Switch(RuleKind::AntiKing)),
    (13, "anti-knight", Reader::Switch(RuleKind::AntiKnight)),
    (14, "disjoint groups", Reader::Houses(&Extra::DisjointGroups)),
    (15, "non-consecutive", Reader::Switch(RuleKind::NonConsecutive)),
    (16, "global entropy", Reader::Unsupported),
    (100, "even", Reader::Cells(RuleKind::Even)),
    (101, "odd", Reader::Cells(RuleKind::Odd)),
    (102, "maximum", Reader::Cells(RuleKind::Maximum)),
    (103, "minimum", Reader::Cells(RuleKind::Minimum)),
    (200, "difference", Reader::Edges(RuleKind::WhiteDot, RuleKind::AllWhiteDots, &[1])),
    (201, "ratio", Reader::Edges(RuleKind::BlackDot, RuleKind::AllBlackDots, &[2])),
    (202, "XV", Reader::Edges(RuleKind::Xv, RuleKind::AllXv, &[5, 10])),
    (300, "thermometers", Reader::Own(add_thermometers)),
    (301, "killer cages", Reader::Own(add_cages)),
    (302, "clones", Reader::Own(add_clones)),
    (303, "quadruples", Reader::Own(add_quadruples)),
    (304, "look-and-say cages", Reader::Unsupported),
    (305, "different values", Reader::Own(add_different_values)),
    (400, "renban lines", Reader::Lines(RuleKind::Renban)),
    (401, "whisper lines", Reader::Lines(RuleKind::Whisper)),
    (402, "palindromes", Reader::Lines(RuleKind::Palindrome)),
    (403, "between lines", Reader::Lines(RuleKind::BetweenLine)),
    (404, "region sum lines", Reader::Lines(RuleKind::RegionSumLine)),
    (405, "sequence lines", Reader::Unsupported),
    (406, "lines with groups of digits", Reader::Own(add_grouped_lines)),
    (407, "lockout lines", Reader::Lines(RuleKind::LockoutLine)),
    (408, "arrows", Reader::Own(add_arrows)),
    (409, "double arrows", Reader::Lines(RuleKind::DoubleArrow)),
    (500, "little killers", Reader::Outside(RuleKind::LittleKiller)),
    (501, "sandwich sums", Reader::Outside(RuleKind::Sandwich)),
    (502, "X-sums", Reader::Outside(RuleKind::XSum)),
    (503, "skyscrapers", Reader::Outside(RuleKind::Skyscraper)),
    (504, "numbered rooms", Reader::Unsupported),
    (600, "row indexers", Reader::Cells(RuleKind::RowIndex)),
    (601, "column indexers", Reader::Cells(RuleKind::ColumnIndex)),
    (1000, "custom code", Reader::Unsupported),
    (2000, "cosmetic lines", Reader::Drawing),
    (2001, "cosmetic cages", Reader::Drawing),
    (2002, "cosmetic symbols", Reader::Drawing),
    (SUDOKU_RULES, "Sudoku rules for parts of the grid", Reader::Own(check_whole_grid)),
];

fn type_of(constraint: &Value) -> (Phrase, Reader) {
    match TYPES.iter().find(|(number, ..)| constraint["type"] == *number) {
        Some(&(_, name, reader)) => (quoted(name), reader),
        None => (say!("the type {number}", number = quoted(&text_of(&constraint["type"]))), Reader::Unsupported),
    }
}

pub fn read<'c>(constraints: impl Iterator<Item = &'c Value> + Clone, draft: &mut Draft) -> Result<(), Phrase> {
    let unsupported = constraints.clone().map(type_of).filter(|(_, reader)| matches!(reader, Reader::Unsupported));
    let names = unsupported.map(|(name, _)| name).unique().take(10).collect_vec();
    if !names.is_empty() {
        return Err(unsupported_rules(and(names)));
    }
    for constraint in constraints {
        let (name, reader) = type_of(constraint);
        if matches!(reader, Reader::Drawing) {
            draft.unread.push(Unread::new(Unread::unexplained(name)));
        } else if add(reader, constraint, draft.side, &mut draft.shape).is_none() {
            return Err(say!("whydoku does not support the {name} of this Sudoku Maker puzzle in their form", name));
        } else if constraint["singleLineTotals"] == true {
            draft.unread.push(Unread::new(say!("`singleLineTotals` in {name}", name)));
        }
    }
    named_rules::settle_dots(draft);
    houses::name_extras(&mut draft.shape, draft.side);
    Ok(())
}

fn add(reader: Reader, constraint: &Value, side: usize, shape: &mut ShapeOptions) -> Option<()> {
    match reader {
        Reader::Nothing | Reader::Drawing | Reader::Unsupported => {}
        Reader::Regions => {
            let labels = items(&constraint["regions"]).iter().map(region_label_in_json).collect::<Option<_>>()?;
            // A second set of regions would take the place of the first.
            (shape.regions.replace(Regions::Labels(labels)) == Some(Regions::None)).then_some(())?;
        }
        Reader::Houses(extra) => shape.extras.push(extra.clone()),
        Reader::Switch(kind) => shape.rules.push(Rule::new(kind, [])),
        Reader::Cells(kind) if is_set(&constraint["cells"]) => {
            shape.rules.push(Rule::new(kind, cells(&constraint["cells"], side)?));
        }
        Reader::Cells(_) => {}
        Reader::Lines(kind) => add_lines(kind, &constraint["lines"], &constraint["minDifference"], side, shape)?,
        Reader::Edges(kind, all_shown, barred) => {
            for clue in items(&constraint["clues"]) {
                shape.rules.push(rule(kind, edge(&clue["edge"], side)?, optional_number(&clue["value"])?));
            }
            let negative = items(&constraint["negative"]);
            if !negative.is_empty() {
                negative.iter().filter_map(Value::as_u64).sorted_unstable().eq(barred.iter().copied()).then_some(())?;
                shape.rules.push(Rule::new(all_shown, []));
            }
        }
        Reader::Outside(kind) => {
            for clue in items(&constraint["clues"]).iter().filter(|clue| is_set(&clue["value"])) {
                shape.rules.push(rule(kind, seen_from(clue, kind, side)?, optional_number(&clue["value"])?));
            }
        }
        Reader::Own(add) => add(constraint, side, shape)?,
    }
    Some(())
}

fn add_lines(kind: RuleKind, lines: &Value, value: &Value, side: usize, shape: &mut ShapeOptions) -> Option<()> {
    let value = optional_number(value)?;
    for line in items(lines) {
        shape.rules.push(rule(kind, cells(line, side)?, value));
    }
    Some(())
}

/// Each row has a number for the left edge of each of its cells, and then one for the lower edge of each.
fn edge(number: &Value, side: usize) -> Option<Vec<Cell>> {
    let number = usize::try_from(number.as_u64()?).ok()?;
    let (row, is_lower, column) = (number / side / 2, number / side % 2 == 1, number % side);
    let own = row * side + column;
    let pair = if is_lower { [own, own + side] } else { [own.checked_sub(1).filter(|_| column > 0)?, own] };
    (pair[1] < side * side).then(|| pair.map(|cell| cell_at(cell, side)).into())
}

/// Cells outside are numbered as if the grid had a margin of one cell.
fn seen_from(clue: &Value, kind: RuleKind, side: usize) -> Option<Vec<Cell>> {
    let (number, width) = (clue["outerCell"].as_i64()?, side as i64 + 2);
    let spot = Spot(number / width - 1, number % width - 1);
    match kind {
        RuleKind::LittleKiller => spot.diagonal(clue["diagonal"] == 1, side),
        RuleKind::Sandwich => Some(spot.line(side)?.into_iter().sorted_unstable().collect()),
        _ => spot.line(side),
    }
}

fn add_thermometers(constraint: &Value, side: usize, shape: &mut ShapeOptions) -> Option<()> {
    let kind = if constraint["slow"] == true { RuleKind::SlowThermometer } else { RuleKind::Thermometer };
    add_lines(kind, &constraint["thermometers"], &Value::Null, side, shape)
}

/// A sum of 0 is none.
fn add_cages(constraint: &Value, side: usize, shape: &mut ShapeOptions) -> Option<()> {
    for cage in items(&constraint["cages"]) {
        shape
            .cages
            .push(Cage::new(cells(&cage["cells"], side)?, optional_number(&cage["value"])?.filter(|&sum| sum > 0)));
    }
    Some(())
}

fn add_different_values(constraint: &Value, side: usize, shape: &mut ShapeOptions) -> Option<()> {
    add_different(cells(&constraint["cells"], side)?, side, shape)
}

/// The cells of a pill are listed from its units, and each arrow starts on its bulb.
fn add_arrows(constraint: &Value, side: usize, shape: &mut ShapeOptions) -> Option<()> {
    for entry in items(&constraint["bulbsWithArrows"]) {
        let bulb: Vec<Cell> =
            items(&entry["bulbCells"]).iter().rev().map(|it| cell(it, side)).collect::<Option<_>>()?;
        let kind = *[RuleKind::Arrow, RuleKind::PillArrow].get(bulb.len().checked_sub(1)?)?;
        for arrow in items(&entry["arrows"]) {
            let shaft = cells(arrow, side)?.into_iter().skip_while(|cell| bulb.contains(cell));
            shape.rules.push(Rule::new(kind, bulb.iter().copied().chain(shaft)));
        }
    }
    Some(())
}

/// The cells of each group hold the same digit.
fn add_clones(constraint: &Value, side: usize, shape: &mut ShapeOptions) -> Option<()> {
    for group in items(&constraint["groups"]) {
        let pairs = cells(group, side)?.into_iter().tuple_windows();
        shape.rules.extend(pairs.map(|(first, second)| Rule::new(RuleKind::Clone, [first, second])));
    }
    Some(())
}

fn add_quadruples(constraint: &Value, side: usize, shape: &mut ShapeOptions) -> Option<()> {
    for clue in items(&constraint["clues"]).iter().filter(|clue| is_set(&clue["digits"])) {
        let (corner, width) = (clue["corner"].as_i64()?, side as i64 + 1);
        shape.rules.push(named_rules::quadruple(Spot(corner / width - 1, corner % width - 1), &clue["digits"], side)?);
    }
    Some(())
}

/// Cells in a row along such a line hold a digit of each group. A group has bit 1 for the digit 1, and so on.
fn add_grouped_lines(constraint: &Value, side: usize, shape: &mut ShapeOptions) -> Option<()> {
    let groups = items(&constraint["groups"]).iter().filter_map(Value::as_u64).sorted_unstable().collect_vec();
    let are_by = |class: &dyn Fn(usize) -> usize| {
        let classes = (1..=side).into_group_map_by(|&digit| class(digit)).into_values();
        let masks = classes.map(|digits| digits.iter().map(|digit| 1 << digit).sum::<u64>());
        masks.sorted_unstable().eq(groups.iter().copied())
    };
    let kinds = [
        (RuleKind::EntropicLine, are_by(&|digit| (digit - 1) * 3 / side)),
        (RuleKind::ModularLine, are_by(&|digit| digit % 3)),
        (RuleKind::ParityLine, are_by(&|digit| digit % 2)),
    ];
    let (kind, _) = kinds.into_iter().find(|&(_, fits)| fits)?;
    add_lines(kind, &constraint["lines"], &Value::Null, side, shape)
}

fn check_whole_grid(constraint: &Value, side: usize, _: &mut ShapeOptions) -> Option<()> {
    items(&constraint["areas"]).iter().all(|area| area["width"] == side && area["height"] == side).then_some(())
}
