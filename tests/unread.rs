//! Whatever may hold a rule that was not read: the puzzle beside it opens only if it needs no such rule.

use itertools::Itertools;
use serde_json::{Value, json};
use whydoku::{Puzzle, ReadOptions, Reader};

use crate::common::*;

const WORDS: &str = "Digits in the grey cells must be odd.";

/// The newspaper's puzzle without its first givens.
fn loose() -> String {
    format!("{}{}", ".".repeat(18), &NEWSPAPER[18..])
}

fn solution(cells: &str) -> String {
    whydoku::solve(&puzzle(cells)).unwrap().to_string()
}

fn rows(cells: &str) -> String {
    cells.chars().chunks(9).into_iter().map(|mut row| row.join(" ")).join("\n")
}

fn fpuzzles(cells: &str, mut fields: Value) -> Value {
    let cell = |symbol: char| symbol.to_digit(10).map_or(json!({}), |digit| json!({"value": digit, "given": true}));
    fields["size"] = json!(9);
    fields["grid"] = cells.chars().map(cell).collect_vec().chunks(9).map(Value::from).collect();
    fields
}

/// Each way to hide a rule beside these cells, with what a refusal must quote.
fn hidden_rules(cells: &str) -> Vec<(String, &'static str)> {
    let grid = rows(cells);
    let mut shaded = fpuzzles(cells, json!({}));
    shaded["grid"][4][4]["c"] = json!("#A8A8A8");
    let thermometer = json!([{"lines": [["R1C1", "R1C2"]], "slow": true}]);
    let is_rising = solution(NEWSPAPER)[..1] < solution(NEWSPAPER)[1..2];
    let thermometer = if is_rising { thermometer } else { json!([{"lines": [["R1C2", "R1C1"]], "slow": true}]) };
    vec![
        (format!("Anti-King\n{cells}"), "`Anti-King` on line 1"),
        (format!("# Sudoku X\n\nGrid 01\n{grid}"), "Sudoku X"),
        (format!("对角线数独\n{grid}"), "对角线数独"),
        (format!("{grid}\n\n{WORDS}"), WORDS),
        (format!("{cells} Odd/Even"), "Odd/Even"),
        (format!("{cells} cages = 3:r1c1+r1c2"), "cages = 3"),
        (grid.replacen('\n', " # no knight's moves\n", 1), "knight"),
        (format!("Rows: 10 0 35 12 7 7 20 3 9\n{grid}"), "the numbers on line 1"),
        (format!("{{'puzzle': '{cells}', 'killer': True}}"), "killer"),
        (format!("puzzle: {cells}\nvariant: killer"), "killer"),
        (format!("[Puzzle]\n{grid}\n[Lines]\n1 2"), "[Lines]"),
        (format!("<opensudoku><name>Windoku</name>\n<game data=\"{cells}\"/></opensudoku>"), "Windoku"),
        (format!("title,puzzle\nNon-consecutive,{cells}"), "`Non-consecutive` in `title`"),
        (format!("puzzle,groups\n{cells},r1c1+r1c2=3"), "`groups`"),
        (format!("puzzle,rules\n{cells},{WORDS}"), WORDS),
        (format!("puzzle,fortress\n{cells},yes"), "`fortress`"),
        (json!({"puzzle": cells, "rules": WORDS}).to_string(), WORDS),
        (json!({"name": "Thermo 12", "puzzle": cells}).to_string(), "Thermo 12"),
        (json!({"puzzle": cells, "marked": [3, 17]}).to_string(), "`marked`"),
        (json!({"puzzle": cells, "antiQueen": true}).to_string(), "antiQueen"),
        (json!({"puzzle": {"grid": cells}, "info": {"about": {"diagonal": true}}}).to_string(), "`diagonal`"),
        (json!({"puzzle": {"givens": cells}, "lines": [["r1c1", "r1c2"]]}).to_string(), "`lines`"),
        (json!({"argyle": [cells]}).to_string(), "argyle"),
        (json!(["Anti-Knight", cells]).to_string(), "Anti-Knight"),
        (json!({"problem": format!("Sudoku X\n{grid}")}).to_string(), "Sudoku X"),
        (json!({"givenDigits": cells, "givenColours": "1-0-2"}).to_string(), "givenColours"),
        (fpuzzles(cells, json!({"ruleset": WORDS})).to_string(), WORDS),
        (fpuzzles(cells, json!({"title": "Clone Sudoku"})).to_string(), "Clone Sudoku"),
        (
            fpuzzles(cells, json!({"text": [{"cells": ["R0C1"], "value": "3"}]})).to_string(),
            "the clue outside the grid marked `3`",
        ),
        (fpuzzles(cells, json!({"line": [{"lines": [["R1C1", "R2C2"]]}]})).to_string(), "the black line at r1c1"),
        (fpuzzles(cells, json!({"thermometer": thermometer})).to_string(), "`slow` in `thermometer`"),
        (shaded.to_string(), "the grey cell at r5c5"),
    ]
}

#[test]
fn a_puzzle_that_needs_the_rule_is_refused_with_a_quotation() {
    for (text, quoted) in hidden_rules(&loose()) {
        let message = refusal(&text);
        assert!(message.contains(quoted) && message.contains("several solutions"), "{text}\n{message}");
    }
    let broken = NEWSPAPER.replacen('.', "7", 1);
    assert!(refusal(&format!("Anti-King\n{broken}")).contains("it has no solution"));
}

#[test]
fn a_puzzle_that_is_whole_without_it_opens_with_a_note_only_for_drawings() {
    for (text, quoted) in hidden_rules(NEWSPAPER) {
        let entry = Reader::new(text.as_bytes(), ReadOptions::new()).exactly_one().expect(&text).expect(&text);
        assert_eq!(entry.puzzle.givens().to_string(), NEWSPAPER, "{text}");
        assert!(
            entry
                .remarks
                .iter()
                .all(|remark| remark.starts_with("skipped the section") || remark.starts_with("left aside")),
            "{text}"
        );
        assert_eq!(
            entry.remarks.iter().any(|remark| remark.starts_with("left aside")),
            quoted.starts_with("the ") && text.contains("size"),
            "{text}"
        );
    }
}

#[test]
fn as_read_goes_on_anyway() {
    for (text, _) in hidden_rules(&loose()) {
        let opened = ReadOptions::new().as_read(true).parse(&text).expect(&text);
        assert_eq!(opened.givens().to_string(), loose(), "{text}");
    }
    let text = format!("Anti-King\n{}", loose());
    assert_eq!(run("count --limit 2", &text).exit, 2);
    assert_eq!(run("count --limit 2 --as-read", &text).stdout, "2 or more\n");
    assert!(whydoku::call("count", &json!({"puzzle": text, "limit": 2}).to_string()).is_err());
    assert!(whydoku::call("count", &json!({"puzzle": text, "limit": 2, "as_read": true}).to_string()).is_ok());
}

#[test]
fn the_solution_must_be_the_stored_one() {
    let texts = |stored: &str| {
        let digits = stored.chars().map(|digit| digit.to_digit(10).unwrap()).collect_vec();
        [
            fpuzzles(NEWSPAPER, json!({"ruleset": WORDS, "solution": digits})).to_string(),
            fpuzzles(NEWSPAPER, json!({"solution": digits})).to_string(),
            json!({"puzzle": NEWSPAPER, "rules": WORDS, "solution": digits.chunks(9).collect_vec()}).to_string(),
            format!("title,puzzle,solution\nAnti-King,{NEWSPAPER},{stored}"),
            format!("Anti-King\n{NEWSPAPER} {stored}"),
            format!("Anti-King\n{}\n\n{}", rows(NEWSPAPER), rows(stored)),
        ]
    };
    let right = solution(NEWSPAPER);
    for text in texts(&right) {
        assert_eq!(read(&text), [Ok(puzzle(NEWSPAPER))], "{text}");
    }
    let swapped = format!("{}{}{}", &right[1..2], &right[..1], &right[2..]);
    for text in texts(&swapped) {
        assert!(refusal(&text).contains("its solution is not the stored one"), "{text}");
    }
}

#[test]
fn a_players_work_neither_confirms_a_reading_nor_spoils_it() {
    let played = |cells: &str, digits: &str| {
        let cell = |(given, digit): (char, char)| if given == digit { given.into() } else { format!("+{digit}") };
        format!("Anti-King\n{}", cells.chars().zip(digits.chars()).map(cell).join(""))
    };
    assert!(refusal(&played(&loose(), NEWSPAPER)).contains("several solutions"));
    let slip = NEWSPAPER.replacen('.', "7", 1);
    assert_eq!(puzzle(&played(NEWSPAPER, &slip)).values().to_string(), slip);
}

#[test]
fn a_heading_holds_for_its_whole_collection_and_a_label_for_its_own_line() {
    let loose = loose();
    let opens = |text: String| read(text).iter().map(Result::is_ok).collect_vec();
    assert_eq!(
        opens(format!("Anti-King\nGrid 1\n{loose}\nGrid 2\n{NEWSPAPER}\nGrid 3\n{loose}")),
        [false, true, false]
    );
    assert_eq!(opens(format!("{loose} first\n{loose} anti-king\n{loose} third")), [true, false, true]);
}

#[test]
fn ordinary_words_and_rules_that_were_read_leave_a_faulty_puzzle_open_for_diagnosis() {
    let loose = loose();
    for text in [
        format!("Sudoku, 4 February 2026, page 7\n{loose}"),
        format!("I cannot even start this one, and an X-Wing is no help. What is wrong?\n{loose}"),
        format!("Normal sudoku rules apply.\n{loose}"),
        format!("  1 2 3 4 5 6 7 8 9\n\n{loose}"),
        format!("Sudoku X\n{loose} extra=diagonal"),
        format!("Anti-Knight Thermo\n{loose} rules=anti-knight,thermometer:r1c1+r1c2"),
        format!("Killer 12\n{}", SMALL_KILLER.replace("a=7", "a=8")),
        json!({"id": 7, "puzzle": loose, "tags": ["easy"], "stats": {"plays": 12}}).to_string(),
        fpuzzles(&loose, json!({"title": "Untitled", "ruleset": "Normal sudoku rules apply."})).to_string(),
    ] {
        assert!(text.parse::<Puzzle>().is_ok(), "{text}");
    }
    assert_eq!(run("count --limit 1 --extra diagonal", format!("Sudoku X\n{}", ".".repeat(81))).stdout, "1 or more\n");
}

#[test]
fn our_own_answers_about_a_faulty_puzzle_can_be_read_back() {
    let table = format!("title,puzzle\nAnti-King,{}", loose());
    for command in ["explain", "hint", "convert --to json", "why r1c1"] {
        let answer = run(&format!("{command} --as-read --format json"), &table).stdout;
        assert_eq!(read(&answer), [Ok(puzzle(&loose()))], "{command}");
    }
}

#[test]
fn confirming_draws_on_the_budget() {
    let text = format!("Anti-King\n{}", ".".repeat(625));
    for command in ["count --limit 2", "convert --to json"] {
        let answer = run(&format!("{command} --budget 0"), &text);
        let said = answer.stdout + &answer.stderr;
        assert!(answer.exit == 2 && said.contains("could not be counted within the budget"), "{said}");
    }
}

#[test]
fn cages_in_json_are_refused_under_any_name_and_in_any_place() {
    let cages = json!([{"sum": 3, "cells": [[0, 0], [0, 1]]}]);
    for (value, name) in [
        (json!({"grid": NEWSPAPER, "groups": cages}), "`groups`"),
        (json!({"puzzle": {"grid": NEWSPAPER}, "data": {"cages": cages}}), "`cages`"),
        (json!({"puzzle": {"givens": NEWSPAPER}, "areas": cages}), "`areas`"),
        (json!({"puzzle": NEWSPAPER, "cages": JIGSAW_9}), "`cages`"),
        (json!({"size": 9, "cages": cages}), "`cages`"),
    ] {
        assert!(refusal(&value.to_string()).contains(name), "{value}");
    }
    let board = json!({"initialBoard": loose(), "killerCages": cages.to_string()});
    let backup = json!({"boards": [board], "savedGames": [{"currentBoard": loose()}]});
    assert!(read(backup.to_string()).iter().all(|entry| entry.as_ref().unwrap_err().contains("killerCages")));
}

#[test]
fn rows_of_clues_are_not_taken_for_givens() {
    let clues = "3 1 2 2 2 3 4 2 5\n1 4 2 3 2 3 3 5 3\n2 2 5 3 3 5 3 2 1\n4 3 2 3 2 2 1 2 5";
    for blank in [".", "0", "-"] {
        let grid = rows(&loose()).replace('.', blank);
        for text in [format!("9 9\n{clues}\n{grid}"), format!("{grid}\n{clues}")] {
            assert!(read(&text).iter().all(Result::is_err), "{text}");
        }
    }
}

#[test]
fn an_id_a_size_or_a_symbol_is_not_taken_for_cells() {
    let id = "sxsm_Somebody_0123456789abcdef0123456789abcdef012";
    for text in [
        json!({"puzzle_id": id, "initial_board": LOKI}).to_string(),
        json!({"name": id, "initial_board": LOKI}).to_string(),
        format!("{id} {LOKI}"),
        json!({"problem": format!("9 9\n{}", rows(LOKI))}).to_string(),
        format!("id,puzzle\n1,\"9 9\n{}\"", rows(LOKI)),
    ] {
        assert_eq!(read(&text), [Ok(puzzle(LOKI))], "{text}");
    }
    let lettered: String =
        LOKI.chars().map(|c| c.to_digit(10).map_or(c, |it| b" ABCDEFGHX"[it as usize].into())).collect();
    assert!(refusal(&lettered).contains("--symbols"));
    let named = ReadOptions::new().symbols("ABCDEFGHX".parse().unwrap()).parse(&lettered).unwrap();
    assert_eq!(named.givens().to_string(), LOKI);
}

#[test]
fn a_rule_is_noticed_in_a_tag_a_column_name_or_a_key() {
    let loose = loose();
    for text in [
        format!("#DSudoku X\n{}", rows(&loose)),
        format!("id,Centre Dot\n1,{loose}"),
        format!("Ａｎｔｉ－Ｋｉｎｇ\n{loose}"),
        format!("Slow Thermo\n{loose} rules=thermometer:r1c1+r1c2"),
        json!({"puzzle": loose, "zones": {"r1c1,r1c2": 12}}).to_string(),
    ] {
        assert!(refusal(&text).contains("not understood"), "{text}");
    }
}
