//! Sudoku Maker and sudoku.coach, which name their rules.

use serde_json::{Value, json};
use whydoku::{Cage, Cell, Puzzle, Rule, RuleKind, ShapeOptions};

use crate::common::*;

fn maker_record(constraint: Value) -> Value {
    let regions: Vec<usize> = (0..36).map(|cell| cell / 12 * 2 + cell % 6 / 3).collect();
    let constraints = json!([{"type": 0}, {"type": 1, "regions": regions}, constraint]);
    json!({"cells": vec![json!({}); 36], "constraints": constraints})
}

fn maker_link(record: Value) -> String {
    let record = json!({"formatVersion": "1.5.0", "puzzle": record});
    format!("https://sudokumaker.app/?puzzle={}", lz_str::compress_to_encoded_uri_component(&record.to_string()))
}

pub fn maker(constraint: Value) -> String {
    maker_link(maker_record(constraint))
}

pub fn coach(name: &str, segments: Value, settings: Value) -> String {
    let record =
        json!({"gridSize": 6, "givenConstraints": [{"type": name, "segments": segments, "settings": settings}]});
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(record.to_string().as_bytes(), 6);
    format!("SCv7_32_{}", data_encoding::BASE32HEX_NOPAD.encode(&packed).to_lowercase())
}

/// Each cell is its row and its column, as two figures.
fn cells(numbers: &[u8]) -> Vec<Cell> {
    numbers.iter().map(|number| Cell::new(number / 10, number % 10)).collect()
}

fn rule(kind: RuleKind, numbers: &[u8], value: Option<u16>) -> ShapeOptions {
    ShapeOptions::new().rule(value.into_iter().fold(Rule::new(kind, cells(numbers)), Rule::with_value))
}

fn assert_read_as(text: &str, shape: ShapeOptions) {
    assert_eq!(read(text), [Ok(Puzzle::new(&shape.build(6).unwrap(), &[0; 36]).unwrap())], "{shape:?}");
}

#[test]
fn sudoku_maker_has_a_number_for_each_rule() {
    use RuleKind::*;
    let line = |number: u16| json!({"type": number, "lines": [[0, 1, 8, 9]]});
    let on_line = |kind: RuleKind| rule(kind, &[11, 12, 23, 24], None);
    let outside =
        |number: u16, cell: u8| json!({"type": number, "clues": [{"outerCell": cell, "value": 4, "diagonal": 1}]});
    let cage = |numbers: &[u8], sum| ShapeOptions::new().cage(Cage::new(cells(numbers), sum));
    let cases = [
        (json!({"type": 10}), ShapeOptions::new().extra("main-diagonal").unwrap()),
        (json!({"type": 14}), ShapeOptions::new().extra("disjoint-groups").unwrap()),
        (json!({"type": 13}), rule(AntiKnight, &[], None)),
        (json!({"type": 16, "disabled": true}), ShapeOptions::new()),
        (json!({"type": 100, "cells": [0, 7]}), rule(Even, &[11, 22], None)),
        (json!({"type": 200, "clues": [{"edge": 13, "value": 2}]}), rule(WhiteDot, &[21, 22], Some(2))),
        (
            json!({"type": 202, "clues": [{"edge": 8, "value": 5}], "negative": [10, 5]}),
            rule(Xv, &[13, 23], Some(5)).rule(Rule::new(AllXv, [])),
        ),
        (json!({"type": 300, "thermometers": [[0, 1, 8, 9]], "slow": false}), on_line(Thermometer)),
        (json!({"type": 301, "cages": [{"cells": [0, 1], "value": 0}]}), cage(&[11, 12], None)),
        (json!({"type": 305, "cells": [0, 35]}), cage(&[11, 66], None)),
        (line(400), on_line(Renban)),
        (json!({"type": 401, "lines": [[0, 1]], "minDifference": 4}), rule(Whisper, &[11, 12], Some(4))),
        (
            json!({"type": 408, "bulbsWithArrows": [{"bulbCells": [1, 0], "arrows": [[1, 2, 9, 16]]}]}),
            rule(PillArrow, &[11, 12, 13, 24, 35], None),
        ),
        (outside(500, 24), rule(LittleKiller, &[21, 12], Some(4))),
        (outside(501, 23), rule(Sandwich, &[21, 22, 23, 24, 25, 26], Some(4))),
        (outside(502, 23), rule(XSum, &[26, 25, 24, 23, 22, 21], Some(4))),
        (json!({"type": 102, "cells": [7]}), rule(Maximum, &[22], None)),
        (json!({"type": 300, "thermometers": [[0, 1, 8, 9]], "slow": true}), on_line(SlowThermometer)),
        (json!({"type": 302, "groups": [[0, 9]]}), rule(Clone, &[11, 24], None)),
        (
            json!({"type": 303, "clues": [{"corner": 9, "digits": [3, 1]}]}),
            rule(Quadruple, &[12, 13, 22, 23], Some(13)),
        ),
        (line(403), on_line(BetweenLine)),
        (line(404), on_line(RegionSumLine)),
        (json!({"type": 406, "lines": [[0, 1, 8, 9]], "groups": [6, 24, 96]}), on_line(EntropicLine)),
        (json!({"type": 406, "lines": [[0, 1, 8, 9]], "groups": [42, 84]}), on_line(ParityLine)),
    ];
    for (constraint, shape) in cases {
        assert_read_as(&maker(constraint), shape);
    }
}

#[test]
fn sudoku_coach_has_a_name_for_each_rule() {
    use RuleKind::*;
    let plain = |name: &str, segments: Value| coach(name, segments, json!({}));
    let pair = |name: &str, parameters: Value| plain(name, json!([{"cells": [0, 1], "parameters": parameters}]));
    let outside = json!([{"cells": [[-1, 2]], "parameters": {"value": 4, "positive": true}}]);
    let cases = [
        (plain("antiKnight", json!([])), rule(AntiKnight, &[], None)),
        (plain("diagonalPositive", json!([])), ShapeOptions::new().extra("anti-diagonal").unwrap()),
        (pair("cage", json!({"sum": "7"})), ShapeOptions::new().cage(Cage::new(cells(&[11, 12]), Some(7)))),
        (pair("ratio", json!({"ratio": 3})), rule(BlackDot, &[11, 12], Some(3))),
        (pair("twoCellSum", json!({"sum": 10})), rule(Xv, &[11, 12], Some(10))),
        (pair("greaterLess", json!({})), rule(Inequality, &[12, 11], None)),
        (coach("whisper", json!([{"cells": [0, 1]}]), json!({"difference": 4})), rule(Whisper, &[11, 12], Some(4))),
        (coach("difference", json!([]), json!({"negativeConstraint": true})), rule(AllWhiteDots, &[], None)),
        (
            plain("palindromeLine", json!([{"cells": [8, 1]}, {"cells": [15, 8]}])),
            rule(Palindrome, &[12, 23, 34], None),
        ),
        (plain("littleKiller", outside), rule(LittleKiller, &[21, 12], Some(4))),
        (
            plain("sandwich", json!([{"parameters": {"side": "top", "index": 1, "value": 0}}])),
            rule(Sandwich, &[12, 22, 32, 42, 52, 62], Some(0)),
        ),
        (
            plain("quadruple", json!([{"cells": [1], "parameters": {"digits": [3, 1]}}])),
            rule(Quadruple, &[12, 13, 22, 23], Some(13)),
        ),
        (plain("betweenLine", json!([{"cells": [0, 1, 2]}])), rule(BetweenLine, &[11, 12, 13], None)),
    ];
    for (code, shape) in cases {
        assert_read_as(&code, shape);
    }
}

#[test]
fn other_rules_are_refused_by_name() {
    let with = |key: &str, value: Value| {
        let mut record = maker_record(json!({"type": 0}));
        record[key] = value;
        maker_link(record)
    };
    for (text, name) in [
        (maker(json!({"type": 504, "clues": []})), "`numbered rooms`"),
        (maker(json!({"type": 4000})), "the type `4000`"),
        (maker(json!({"type": 200, "clues": [], "negative": [3]})), "`difference`"),
        (maker(json!({"type": 400, "lines": [[0, 36]]})), "`renban lines`"),
        (maker(json!({"type": 2000, "lines": []})), "`cosmetic lines`"),
        (with("type", json!("custom")), "`custom`"),
        (with("minDigit", json!(0)), "digits other than 1 to 6"),
        (with("comment", json!("No 2x2 area is all odd.")), "No 2x2 area is all odd."),
        (coach("globalEntropy", json!([]), json!({})), "`globalEntropy`"),
        (coach("cosmeticLine", json!([]), json!({})), "`cosmeticLine`"),
        (coach("thermometer", json!([{"cells": [0, 1]}]), json!({"slow": true})), "`slow` in `thermometer`"),
    ] {
        assert!(refusal(&text).contains(name), "{name}: {}", refusal(&text));
    }
}

#[test]
fn only_given_digits_of_sudoku_maker_are_clues() {
    let mut record = maker_record(json!({"type": 0}));
    record["cells"][0] = json!({"value": 3, "given": true});
    record["cells"][1] = json!({"value": 4});
    assert_eq!(puzzle(&maker_link(record)).values().to_string(), format!("3{}", ".".repeat(35)));
}
