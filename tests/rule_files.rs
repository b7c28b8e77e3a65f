//! Rules beyond cages in the forms that people exchange, and those forms gone wrong.

use serde_json::json;
use whydoku::{Diagram, FileFormat, Puzzle, RuleKind, Status};

use crate::common::{empty_fpuzzles, project_file, puzzle, read, refusal, run};

/// One of each kind that both f-puzzles and ISS can hold as it is. It has no solution, and needs none.
const RULES: &str = "arrow:r1c1+r2c2+r3c3,pill-arrow:r8c1+r8c2+r7c3+r7c4+r7c5,thermometer:r1c4+r1c5+r2c6,\
    white-dot:r4c1+r4c2,black-dot:r4c3+r5c3,all-dots,xv:10:r5c5+r5c6,xv:5:r6c5+r6c6,all-xv,\
    little-killer:12:r7c1+r8c2+r9c3,anti-knight,anti-king,renban:r1c9+r2c9+r3c8,whisper:r9c9+r8c8+r8c7,\
    whisper:4:r5c9+r6c9,odd:r4c7+r4c8,even:r3c6,palindrome:r5c1+r6c2+r6c3+r7c4,\
    sandwich:8:r2c1+r2c2+r2c3+r2c4+r2c5+r2c6+r2c7+r2c8+r2c9";

fn with_rules(rules: &str) -> Puzzle {
    puzzle(&format!("{} rules={rules}", ".".repeat(81)))
}

#[test]
fn each_format_that_takes_rules_gives_them_back() {
    let mixed = puzzle(&format!("1{} cages=7:r9c5+r9c6 rules={RULES}", ".".repeat(80)));
    assert_eq!(puzzle(&mixed.to_string()), mixed);
    for &target in FileFormat::ALL {
        let holds = ["json", "link", "full-line", "fpuzzles", "iss", "sudokupad"].contains(&target.id());
        match mixed.convert(target) {
            Ok(converted) => assert_eq!((holds, read(converted.text)), (true, vec![Ok(mixed.clone())]), "{target}"),
            Err(error) => assert!(!holds && error.to_string().contains("cannot hold this puzzle's rules"), "{error}"),
        }
    }
}

#[test]
fn what_a_format_cannot_say_is_refused_or_said_another_way() {
    let error = |rules: &str, target| with_rules(rules).convert(target).unwrap_err().to_string();
    assert!(error("all-black-dots", FileFormat::Iss).contains("just one colour"));
    assert!(error("white-dot:2:r1c1+r1c2", FileFormat::Iss).contains("another value"));
    assert!(error("non-consecutive,black-dot:r1c1+r1c2", FileFormat::FPuzzles).contains("no exception"));
    let written = with_rules("inequality:r1c1+r1c2").convert(FileFormat::FPuzzles).unwrap().text;
    assert_eq!(puzzle(&written), with_rules("thermometer:r1c2+r1c1"));
}

#[test]
fn iss_items_mean_what_they_mean_there() {
    for (text, rules) in [
        (".WhiteDot~R1C1~R1C2~R2C2~R5C5", "white-dot:r1c1+r1c2,white-dot:r1c2+r2c2"),
        (
            ".GreaterThan~R2C2~R1C2~R2C3~R1C3",
            "inequality:r2c2+r1c2,inequality:r2c2+r2c3,inequality:r1c2+r1c3,inequality:r2c3+r1c3",
        ),
        ("..AntiConsecutive.Whisper~R1C1~R1C2", "non-consecutive,whisper:5:r1c1+r1c2"),
        (".LittleKiller~3~R8C1.LittleKiller~4~R2C9", "little-killer:3:r8c1+r9c2,little-killer:4:r2c9+r1c8"),
        (".LittleKiller~3~R1C2.LittleKiller~4~R9C8", "little-killer:3:r1c2+r2c1,little-killer:4:r9c8+r8c9"),
        (".PillArrow~2~R1C2~R1C1~R2C3~R3C3", "pill-arrow:r1c1+r1c2+r2c3+r3c3"),
        (".~R1C1_1_3_5_7_9~R1C2_2_4_6_8", "odd:r1c1,even:r1c2"),
    ] {
        assert_eq!(puzzle(text), with_rules(rules), "{text}");
    }
    assert!(refusal(".Thermo~R1C1~R1C2.Modular~4~R2C1~R2C2").contains("`Modular`"));
    assert!(refusal(".PillArrow~3~R1C1~R1C2~R1C3~R2C4").contains("`PillArrow`"));
    assert!(refusal(".X~R1C1~R3C3").contains("no two cells that share an edge"));
    assert!(refusal(".Sandwich~8~Q1").contains("`Q1` is not a row or a column"));
}

#[test]
fn f_puzzles_keys_mean_what_they_mean_there() {
    let line = json!([{"lines": [["R1C1", "R1C2", "R1C3"]]}]);
    for (fields, rules) in [
        (json!({"nonconsecutive": true}), "non-consecutive"),
        (
            json!({"nonconsecutive": true, "ratio": [{"cells": ["R1C2", "R1C1"], "value": "3"}]}),
            "all-white-dots,black-dot:3:r1c1+r1c2",
        ),
        (json!({"renban": line, "line": line}), "renban:r1c1+r1c2+r1c3"),
        (
            json!({"arrow": [{"cells": ["R2C2"], "lines": [["R2C2", "R1C1"], ["R2C2", "R3C3"]]}]}),
            "arrow:r2c2+r1c1,arrow:r2c2+r3c3",
        ),
        (
            json!({"sandwichsum": [{"cell": "R10C2", "value": "0"}]}),
            "sandwich:0:r1c2+r2c2+r3c2+r4c2+r5c2+r6c2+r7c2+r8c2+r9c2",
        ),
    ] {
        assert_eq!(puzzle(&empty_fpuzzles(9, fields)), with_rules(rules), "{rules}");
    }
    for (fields, words) in [
        (json!({"nabner": [{}], "thermometer": line}), "`nabner`"),
        (json!({"line": line}), "a drawing that no rule accounts for (the black line at r1c1)"),
        (json!({"circle": [{"cells": ["R1C1"]}]}), "a drawing that no rule accounts for (the white circle at r1c1)"),
        (json!({"negative": ["difference"]}), "difference"),
        (json!({"xv": [{"cells": ["R1C1", "R1C2"], "value": "L"}]}), "`L` is not a value"),
        (json!({"killercage": {"cells": ["R1C1", "R1C2"]}}), "must be a list"),
        (json!({"littlekillersum": [{"cells": ["R1C1", "R2C2"], "value": "5"}]}), "from edge to edge"),
        (json!({"thermometer": [{"lines": [["R1C1", "R10C1"]]}]}), "r10c1, which is outside"),
    ] {
        let message = refusal(&empty_fpuzzles(9, fields));
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_rule_that_does_not_fit_is_named_with_its_fault() {
    for (rules, words) in [
        ("thermo:r1c1+r1c2", "`thermo` is not a rule that whydoku knows"),
        ("white-dot:r1c1+r2c2", "the white dot at r1c1 needs two cells that share an edge"),
        ("arrow:r1c1+r1c2+r1c1", "lists a cell twice"),
        ("renban:3:r1c1+r1c2", "takes no value"),
        ("xv:7:r1c1+r1c2", "10 or 5"),
        ("anti-king:r1c1", "takes no cells"),
        ("kropki:r1c1+r1c2", "white-dot or black-dot"),
    ] {
        let message = refusal(&format!("{} rules={rules}", ".".repeat(81)));
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn every_output_states_the_rules() {
    let made = run("generate --rules anti-knight,thermometer --level easy --seed 1", "").stdout;
    for command in ["explain", "explain --format markdown", "explain --format html", "check"] {
        let output = run(command, &made).stdout.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(output.contains("Digits rise along a thermometer") && output.contains("move apart"), "{command}");
    }
    assert!(Diagram::new(&puzzle(&made)).to_svg().contains("Digits rise along a thermometer"));
}

#[test]
fn stored_samples_with_every_kind_of_rule_still_open() {
    let stored = puzzle(&project_file("tests/fixtures/position-v2-rules.json"));
    assert_eq!(stored, with_rules(&format!("{RULES},non-consecutive,inequality:r9c1+r9c2")));
    let more = puzzle(&project_file("tests/fixtures/position-v2-more-rules.json"));
    let kinds = [stored.shape().rules(), more.shape().rules()].concat();
    assert!(RuleKind::ALL.iter().all(|&kind| kinds.iter().any(|rule| rule.kind() == kind)));
    for sample in ["link-v2-rules.txt", "full-line.txt"] {
        assert_eq!(puzzle(&project_file(&format!("tests/fixtures/{sample}"))), stored, "{sample}");
    }
    let trace = project_file("tests/fixtures/trace-v2-rules.json");
    assert!(["\"pair\"", "\"groups\""].iter().all(|field| trace.contains(field)));
    whydoku::verify(&trace).unwrap();
    assert_eq!(whydoku::explain(&puzzle(&trace), &whydoku::Options::new()).status, Status::Solved);
}
