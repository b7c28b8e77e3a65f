//! Files that could pass for another puzzle, or lose something, and ordinary ones that a strict reader might refuse.

use itertools::Itertools;
use serde_json::{Value, json};
use whydoku::{Entry, FileFormat, Puzzle, ReadOptions, Reader, ShapeOptions};

use crate::common::*;

fn entries(text: impl AsRef<[u8]>) -> Vec<Entry> {
    Reader::new(text.as_ref(), ReadOptions::new()).map(Result::unwrap).collect()
}

fn remarks(text: &str) -> String {
    entries(text).into_iter().flat_map(|entry| entry.remarks).join("; ")
}

fn solution(cells: &str) -> String {
    whydoku::solve(&puzzle(cells)).unwrap().to_string()
}

fn zeros(cells: &str) -> String {
    cells.replace('.', "0")
}

fn numbers(cells: &str) -> Vec<Vec<u32>> {
    zeros(cells).as_bytes().chunks(9).map(|row| row.iter().map(|cell| u32::from(cell - b'0')).collect()).collect()
}

/// A line for each row, given its number from 0 and its cells.
fn sheet(cells: &str, cell: impl Fn(u32) -> String, row: impl Fn(usize, Vec<String>) -> String) -> String {
    let rows = numbers(cells).into_iter().map(|digits| digits.into_iter().map(&cell).collect_vec());
    rows.enumerate().map(|(number, cells)| row(number, cells)).join("\n")
}

fn with_blank(blank: &str) -> impl Fn(u32) -> String {
    move |digit| if digit == 0 { blank.into() } else { digit.to_string() }
}

fn with_diagonals(cells: &str) -> Puzzle {
    puzzle(&format!("{cells} extra=diagonal"))
}

#[test]
fn what_data_tools_write_is_the_same_puzzle() {
    let cells = AI_ESCARGOT;
    let plain = |blank, between| sheet(cells, with_blank(blank), |_, row| row.join(between));
    let numbered = |blank, first: usize, between: &str| {
        let heading = (first..first + 9).join(between);
        let rows =
            sheet(cells, with_blank(blank), |row, cells| format!("{}{between}{}", row + first, cells.join(between)));
        format!("{between}{heading}\n{rows}")
    };
    let scientific = |digit| format!("{digit}.000000000000000000e+00");
    let texts = [
        plain("-1", " "),
        plain("-1", ","),
        plain("NA", ","),
        format!("[{}]", sheet(cells, with_blank("-1"), |_, row| format!("[{}],", row.join(", ")))),
        format!("{{\"puzzle\": {}}}", json!(numbers(cells)).to_string().replace('0', "-1")),
        numbered("", 1, ","),
        numbered("0", 0, ","),
        format!("Sudoku 12,,,,,,,,,\n,,,,,,,,,\n{}\n,,,,,,,,,", numbered("", 1, ",")),
        numbered("NA", 1, "\t"),
        numbered(".", 1, " "),
        format!("row{}", numbered("", 1, ";")),
        numbered("0", 0, " | ").lines().map(|line| format!("| {line} |")).join("\n").replacen('\n', "\n|--:|--:|\n", 1),
        format!(
            "\"\",{}\n{}",
            (1..=9).map(|column| format!("\"V{column}\"")).join(","),
            sheet(cells, with_blank("NA"), |row, cells| format!("\"{}\",{}", row + 1, cells.join(",")))
        ),
        sheet(cells, scientific, |_, row| row.join(" ")),
        sheet(cells, scientific, |_, row| row.join(",")),
        json!({"board": numbers(cells).concat().into_iter().map(f64::from).collect_vec()}).to_string(),
        format!("9\n{}", plain("0", " ")),
        format!("3\n{}", plain("0", " ")),
        format!("9 9\n{}", plain("0", " ")),
        format!("3 3\n{}", plain(".", " ")),
        format!("9\n{}", plain("0", ",")),
        format!("p17,{}", zeros(cells).chars().join(",")),
        format!("123e4567-e89b-12d3-a456-426614174000\n{cells}"),
        format!("{}\n{cells}", "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"),
        format!("{cells}\nSolved in 0.00123456789012 s"),
        format!("{}.", zeros(cells)),
        format!("Try this one: {cells}."),
        format!("**{}**", zeros(cells)),
        format!("这道题{cells}很难"),
        format!("1,,,,,,,,\n{}", plain("", ",")),
        format!("array([{}], dtype=uint8)", sheet(cells, with_blank("0"), |_, row| format!("[{}],", row.join(", ")))),
        format!("{{\"puzzle\": {}, \"solution\": {}}}", zeros(cells), solution(cells)),
        json!({cells: solution(cells)}).to_string(),
        json!([[7, solution(cells), cells]]).to_string(),
        format!("puzzle,diagonal,cages\n{cells},FALSCH,0.0"),
        format!("See https://sudokuexchange.com/play/?s={}.", zeros(cells)),
        format!("Puzzle,Solution,\n{cells},{},\n1 puzzles generated in 0.05 seconds.", solution(cells)),
    ];
    for text in texts {
        assert_eq!(read(&text), [Ok(puzzle(cells))], "{text}");
    }
    assert!(refusal(&plain("-1", " ").replacen('7', "-7", 5)).contains("`-7` cannot be a cell"));
    assert!(refusal(&format!("{cells}.")).contains("82 cells"));
}

#[test]
fn a_column_for_each_cell_may_follow_an_id() {
    let row = |id: usize, cells: &str| format!("{id},{}\n", zeros(cells).chars().join(","));
    let rows = row(1, AI_ESCARGOT) + &row(2, LOKI);
    let headers = [
        format!("id,{}\n", (0..81).map(|cell| format!("c{cell}")).join(",")),
        format!(",{}\n", (0..81).join(",")),
        String::new(),
    ];
    for header in headers {
        assert_eq!(read(format!("{header}{rows}")), [AI_ESCARGOT, LOKI].map(|cells| Ok(puzzle(cells))), "{header}");
    }
    let backwards =
        format!("{}\n{}", (0..81).rev().map(|cell| format!("c{cell}")).join(","), LOKI.chars().rev().join(","));
    assert_eq!(read(backwards), [Ok(puzzle(LOKI))]);
    let short = format!("id,{}\n{}", (0..80).map(|cell| format!("c{cell}")).join(","), row(1, &LOKI[1..]));
    assert!(refusal(&short).contains("80 cells"));
    let lost_zero = format!("Nr;Rätsel;Lösung\n1;{};{}", &zeros(LOKI)[1..], solution(LOKI));
    assert!(refusal(&lost_zero).contains("80 cells"));
    assert!(refusal(&row(1, LOKI)).contains("82 cells"));
}

#[test]
fn puzzles_are_found_wherever_json_has_them() {
    let [first, second] = [AI_ESCARGOT, LOKI];
    let link = |cells| format!("https://sudokuexchange.com/play/?s={}", zeros(cells));
    let values = [
        json!([numbers(first), numbers(second)]),
        json!([numbers(first).concat(), numbers(second).concat()]),
        json!([link(first), link(second)]),
        json!({"a7": numbers(first), "b2": numbers(second)}),
        json!({"easy": [first], "hard": [second], "count": 2}),
        json!({"easy": first, "hard": second}),
        json!({"data": {"items": [{"id": 1, "mission": first}, {"mission": second, "solution": solution(second)}]}}),
        json!({"puzzle": [first, second], "solution": [solution(first), solution(second)], "rating": [1, 2]}),
        json!({"puzzle": {"0": first, "1": second}, "type": {"0": "hard", "1": "classic"}}),
        json!({"columns": ["id", "puzzle"], "data": [[1, first], [2, second]]}),
        json!([[1, first, solution(first)], [2, second, solution(second)]]),
        json!({"puzzles": [{"grid": first, "url": "https://example.org/sudoku?id=1"}, {"grid": second}]}),
    ];
    for value in values {
        for text in [value.to_string(), format!("{value:#}"), format!("{value:#}").replace('\n', "\n\n")] {
            assert_eq!(read(&text), [Ok(puzzle(first)), Ok(puzzle(second))], "{text}");
        }
    }
    let listed = format!("[\n{{\"puzzle\": \"{first}\"}},\n{{\"puzzle\": \"1234\"}},\n{{\"puzzle\": \"{second}\"}}\n]");
    assert!(read(listed)[1].as_ref().unwrap_err().starts_with("line 3: the puzzle has 4 cells"));
    assert!(refusal(&json!({"mission": &first[1..], "solution": solution(first)}).to_string()).contains("80 cells"));
}

#[test]
fn the_givens_win_over_a_grid_in_progress_and_a_doubt_is_told() {
    let mut played = puzzle(AI_ESCARGOT);
    played.enter(candidate("r8c3=1")).unwrap();
    let progress = played.values().to_string();
    for text in [
        json!({"grid": progress, "givens": AI_ESCARGOT}).to_string(),
        json!({"board": progress, "start": AI_ESCARGOT, "solved": solution(AI_ESCARGOT)}).to_string(),
        format!("grid,givens\n{progress},{AI_ESCARGOT}"),
        format!("current,start\n{progress},{AI_ESCARGOT}"),
    ] {
        assert_eq!(read(&text), [Ok(played.clone())], "{text}");
        assert!(remarks(&text).contains("for a player's progress"));
    }
    let flags = AI_ESCARGOT.chars().map(|cell| cell != '.').collect_vec();
    let objects = numbers(&progress)
        .concat()
        .into_iter()
        .zip(&flags)
        .map(|(value, given)| json!({"value": value, "isGiven": given}));
    for value in [json!({"board": progress, "fixed": flags}), json!({"cells": objects.collect_vec()})] {
        assert_eq!(read(value.to_string()), [Ok(played.clone())], "{value}");
    }
    assert!(remarks(&json!({"puzzle": LOKI, "archive": [NEWSPAPER, AI_ESCARGOT]}).to_string()).contains("`archive`"));
    assert!(refusal(&json!({"boxes": numbers(LOKI)}).to_string()).contains("by rows"));
    assert!(refusal(&json!({"puzzle": LOKI, "grid": AI_ESCARGOT}).to_string()).contains("could each be the puzzle"));
    assert!(
        remarks(&json!({"puzzle": LOKI, "next": AI_ESCARGOT}).to_string()).contains("left aside the grid in `next`")
    );
    assert!(remarks(&json!({"solution": solution(LOKI)}).to_string()).contains("took `solution` for the puzzle"));
    let position = json!({"puzzle": {"givens": LOKI}, "start": {"enterd": []}});
    assert!(refusal(&position.to_string()).contains("enterd"));
    let position = json!({"puzzle": {"givens": LOKI}, "entered": [{"cell": "r1c1", "digit": 1}]});
    assert!(refusal(&position.to_string()).contains("out of place"));
}

#[test]
fn a_field_or_a_column_that_states_a_rule_is_read_or_refused() {
    let both_ways = |name: &str, value: Value| {
        let text = value.as_str().map_or(value.to_string(), str::to_owned).replace('"', "\"\"");
        [
            json!({"puzzle": LOKI, name: value}).to_string(),
            json!({"puzzles": [LOKI], name: value}).to_string(),
            json!({"puzzle": LOKI, "meta": {name: value}}).to_string(),
            format!("puzzle,{name}\n{LOKI},\"{text}\""),
            format!("{name};mission\n\"{text}\";{LOKI}"),
        ]
    };
    for (name, value) in [("diagonal", json!(true)), ("variant", json!("Sudoku X")), ("extras", json!("diagonal"))] {
        for text in both_ways(name, value) {
            assert_eq!(read(&text), [Ok(with_diagonals(LOKI))], "{text}");
        }
    }
    for (name, value) in [("diagonal", json!(false)), ("variant", json!("classic")), ("type", json!("daily"))] {
        for text in both_ways(name, value) {
            assert_eq!(read(&text), [Ok(puzzle(LOKI))], "{text}");
        }
    }
    for (name, value, named) in [
        ("cages", json!("r1c1+r1c2=8"), "cages"),
        ("variant", json!("killer"), "killer"),
        ("type", json!("Thermo Sudoku"), "Thermo"),
        ("antiKnight", json!(true), "antiKnight"),
    ] {
        for text in both_ways(name, value) {
            assert!(refusal(&text).contains(named), "{text}");
        }
    }
    let levels = json!({"diagonal": [LOKI, LOKI], "easy": [NEWSPAPER]}).to_string();
    assert_eq!(read(levels), [Ok(with_diagonals(LOKI)), Ok(with_diagonals(LOKI)), Ok(puzzle(NEWSPAPER))]);
    let jigsaw = generated(ShapeOptions::new().regions(JIGSAW_9), 9, 1).next().unwrap();
    let record = json!({"puzzle": jigsaw.givens().to_string(), "regions": numbers(JIGSAW_9)});
    assert_eq!(read(record.to_string()), [Ok(jigsaw)]);
}

#[test]
fn no_link_or_code_vanishes_from_a_batch() {
    let link = |cells| format!("https://sudokuexchange.com/play/?s={}", zeros(cells));
    let cell = |digit: &u32| if *digit == 0 { json!({}) } else { json!({"value": digit, "given": true}) };
    let grid: Value = numbers(LOKI).iter().map(|row| row.iter().map(cell).collect::<Value>()).collect();
    let code = |fields: Value| lz_str::compress_to_base64(&fields.to_string());
    let bare = code(json!({"size": 9, "grid": grid, "disabledlogic": ["contradictions"]}));
    for text in [
        format!("{} and {}", link(AI_ESCARGOT), link(LOKI)),
        format!("[{0}]({0}), {LOKI}", link(AI_ESCARGOT)),
        format!("{AI_ESCARGOT}\n{bare}"),
        format!("{} https://f-puzzles.com/?load={bare}", link(AI_ESCARGOT)),
        format!("From https://example.org/about\n{AI_ESCARGOT} https://example.org/p?id=1\nfpuzzles{bare}"),
    ] {
        assert_eq!(read(&text), [Ok(puzzle(AI_ESCARGOT)), Ok(puzzle(LOKI))], "{text}");
    }
    for text in ["https://example.org/p/123", "Today: https://www.websudoku.example/?level=4&set_id=12"] {
        assert!(read(format!("{text}\n{LOKI}"))[0].as_ref().unwrap_err().contains("example"), "{text}");
    }
}

#[test]
fn spacing_shows_the_boxes_and_a_bad_guess_is_told() {
    let tall = generated(ShapeOptions::new().boxes(3, 2), 6, 3)
        .find(|tall| whydoku::solve(&puzzle(&tall.givens().to_string())).is_none());
    let tall = tall.unwrap();
    let cells = tall.givens().to_string().chars().collect_vec();
    let spaced = cells.chunks(6).map(|row| row.chunks(2).map(|pair| pair.iter().join(" ")).join("  ")).join("\n");
    let banded = cells.chunks(18).map(|band| band.chunks(6).map(String::from_iter).join("\n")).join("\n\n");
    for text in [spaced, banded] {
        assert_eq!(read(&text), [Ok(tall.clone())], "{text}");
    }
    assert!(remarks(&tall.givens().to_string()).contains("--box 3x2"));
    let ordinary = generated(ShapeOptions::new(), 6, 3).next().unwrap();
    assert_eq!(remarks(&ordinary.givens().to_string()), "");
    assert!(remarks("100...2..3......").contains("--symbols 1-4"));
}

#[test]
fn spaces_and_plus_signs_work_at_every_size() {
    let twelve = generated(ShapeOptions::new(), 12, 1).next().unwrap();
    let digits = twelve.givens().digits().to_vec();
    let cell = |digit: &u8| if *digit == 0 { "  ".into() } else { format!("{digit:02}") };
    let row = |row: &[u8]| format!("| {} |", row.chunks(4).map(|four| four.iter().map(cell).join(" ")).join(" | "));
    let rule = "+-------------+-------------+-------------+";
    let framed = digits.chunks(36).map(|band| band.chunks(12).map(row).join("\n")).join(&format!("\n{rule}\n"));
    let line = twelve.givens().to_string().replace('.', " ");
    for text in [format!("12x12 (4x3) SUDOKU\nDifficulty: 0.30\n{rule}\n{framed}\n{rule}"), line] {
        assert_eq!(entries(&text)[0].puzzle.givens().digits(), digits, "{text}");
    }
    for start in [puzzle("1.....2..3.....4"), twelve] {
        let (givens, solved) = (start.givens().to_string(), whydoku::solve(&start).unwrap().to_string());
        let at = givens.find('.').unwrap();
        let played = puzzle(&format!("{}+{}{}", &givens[..at], &solved[at..=at], &givens[at + 1..]));
        assert_eq!(played.givens(), start.givens());
        assert_eq!(played.values().to_string()[at..=at], solved[at..=at]);
    }
}

#[test]
fn saved_games_are_read_or_named() {
    let solo = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nGAME    :4:Solo\nPARAMS  :3:2x2\n\
                CPARAMS :3:2x2\nDESC    :11:1_2_3b4h2_1\nAUXINFO :324:HEX\nMOVE    :6:R3,0,4\n";
    let solo = solo.replace("HEX", &"0123456789abcdef1f".repeat(18));
    assert_eq!(read(&solo), [Ok(puzzle("123..4........21"))]);
    assert!(remarks(&solo).contains("moves"));
    assert!(refusal(&solo.replace("4:Solo", "4:Keen")).contains("Keen"));

    for (version, unused) in [(4, "0|"), (5, "0|0|")] {
        let cells = zeros(LOKI).chars().map(|digit| format!("{digit}|0|{unused}{}|", u8::from(digit == '0'))).join("");
        let text = format!(
            "<opensudoku2><folder name=\"“Mine”\"><game cells_data=\"version: {version}&#10;{cells}\"/></folder></opensudoku2>"
        );
        assert_eq!(read(text), [Ok(puzzle(LOKI))]);
    }

    let givens = numbers(LOKI).concat().into_iter().enumerate().filter(|&(_, digit)| digit != 0);
    let cells: Value =
        givens.map(|(at, digit)| json!({"position": [at / 9, at % 9], "value": digit, "fixed": true})).collect();
    assert_eq!(read(json!({"difficulty_category": "Hard", "cells": cells}).to_string()), [Ok(puzzle(LOKI))]);
    assert!(
        refusal("<!DOCTYPE ksudoku>\n<ksudoku>\n<game><values>b__c</values></game>\n</ksudoku>").contains("KSudoku")
    );
    assert!(refusal("PK\x03\x04\x14\0\0\0").contains("save the sheet as CSV"));
}

#[test]
fn titles_come_through_as_they_were_written_in_any_encoding() {
    let title_of = |bytes: Vec<u8>| {
        let entry = entries(bytes).pop().unwrap();
        assert_eq!(entry.puzzle, puzzle(LOKI));
        entry.columns().next().unwrap().1.to_owned()
    };
    let table = |title: &str| format!("title,puzzle\n{}{title},{LOKI}\n", format!("plain,{LOKI}\n").repeat(1000));
    for title in ["初級・第１問。", "Ann’s “best” — No·1…", "جدول ۱۲"] {
        assert_eq!(title_of(table(title).into()), title);
        assert_eq!(
            title_of(format!("\u{feff}{}", table(title)).encode_utf16().flat_map(u16::to_le_bytes).collect()),
            title
        );
    }
    assert_eq!(title_of(format!("title,puzzle\n１,{}", LOKI.replace('.', "・")).into()), "１");
    assert_eq!(title_of(format!("Titel;Rätsel\nErstes;{LOKI}").into()), "Erstes");
    assert!(entries([b"title,puzzle\ncaf\xe9,", LOKI.as_bytes()].concat())[0].remarks[0].contains("windows-125"));
    let legacy: [(&[u8], &str); 4] = [
        (b"M\xe4\xdfig schwer, f\xfcr Anf\xe4nger", "Mäßig schwer, für Anfänger"),
        (b"Ann\x92s caf\xe9", "Ann’s café"),
        (b"\xcb\xb8\xe3\xea\xe0\xff \xe7\xe0\xe4\xe0\xf7\xe0", "Лёгкая задача"),
        (b"\x8f\x89\x8b\x89\x82\xcc\x96\xe2\x91\xe8", "初級の問題"),
    ];
    for (bytes, title) in legacy {
        assert_eq!(title_of([b"title,puzzle\n\"", bytes, b"\",", LOKI.as_bytes()].concat()), title);
    }
    // A character's bytes may lie on both sides of the end of a buffer.
    for padding in 65_400..65_540 {
        let start = format!("title,puzzle\n{}", "x".repeat(padding));
        let bytes = [start.as_bytes(), b"\xe9,", LOKI.as_bytes(), b"\nCaf\xe9,", LOKI.as_bytes()].concat();
        assert_eq!(title_of(bytes), "Café");
    }
    assert_eq!(title_of(format!("title,puzzle\n\"two\nlines, or so\",{LOKI}").into()), "two\nlines, or so");
    let error = Reader::new("…１２３4.....2..3....".as_bytes(), ReadOptions::new()).next().unwrap().unwrap_err();
    assert!(error.excerpt().unwrap().starts_with("…１２３"));
}

#[test]
fn a_file_of_moves_has_comments_spaces_and_line_numbers() {
    let start = puzzle(NEWSPAPER);
    let written = "# my game\r\n1. r3c1 = ４  # by box 1\r\n\r\npointing : r9c89 <> 3\r\nr3c7=7\u{a0}r6c2=9 // two\r\n";
    assert_eq!(start.parse_turns(written), start.parse_turns("r3c1=4 pointing:r9c89<>3 r3c7=7 r6c2=9"));
    let error = start.parse_turns("r3c1=4\n# then\nr3c7=seven").unwrap_err().to_string();
    assert!(error.starts_with("move 2, on line 3 of"), "{error}");
}

#[test]
fn zeros_can_be_written_for_blanks() {
    assert_eq!(puzzle(LOKI).convert(FileFormat::Zeros).unwrap().text.trim(), zeros(LOKI));
}
