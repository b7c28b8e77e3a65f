//! The checker against the solver's own proofs, each with one part broken.

use serde_json::{Value, json};
use whydoku::{Technique, VerifyError};

use crate::common::json;

fn is_rejected(trace: &Value) -> bool {
    matches!(whydoku::verify(&trace.to_string()), Err(VerifyError::Rejected(_)))
}

/// For each technique, a trace of one step.
fn examples() -> impl Iterator<Item = (Technique, Value)> {
    Technique::ladder().map(|technique| {
        let lesson = technique.lesson().unwrap();
        let mut trace = json(&lesson.position);
        (trace["format"], trace["status"]) = (json!("whydoku-trace"), json!("partial"));
        trace["steps"] = json!([lesson.example]);
        assert!(whydoku::verify(&trace.to_string()).is_ok(), "{technique}");
        (technique, trace)
    })
}

#[test]
fn a_proof_without_its_truths_or_its_twin_is_rejected() {
    for (technique, mut trace) in examples() {
        let lines = trace["steps"][0]["proof"].as_array_mut().unwrap();
        lines.retain(|line| line.get("twin").is_none());
        for count in lines.iter_mut().filter_map(|line| line.get_mut("count")) {
            count["truths"].as_array_mut().unwrap().pop();
        }
        assert!(is_rejected(&trace), "{technique}");
    }
}

#[test]
fn a_proof_without_its_last_line_is_rejected() {
    for (technique, mut trace) in examples().filter(|(technique, _)| technique.family() != "coloring") {
        trace["steps"][0]["proof"].as_array_mut().unwrap().pop();
        assert!(is_rejected(&trace), "{technique}");
    }
}

#[test]
fn a_proof_is_rejected_where_its_pattern_is_incomplete() {
    let mut survivors = Vec::new();
    for (technique, mut trace) in examples().filter(|(technique, _)| !technique.assumes_uniqueness()) {
        let shape = technique.lesson().unwrap().position.shape().options();
        let text = whydoku_techniques::Technique::from_id(technique.id()).unwrap().lesson().near_miss();
        let near_miss = json(&whydoku::ReadOptions::new().shape(shape).parse(text).unwrap());
        (trace["puzzle"], trace["start"]) = (near_miss["puzzle"].clone(), near_miss["start"].clone());
        survivors.extend((!is_rejected(&trace)).then_some(technique.id()));
        trace["puzzle"]["givens"] = json!(".".repeat(trace["puzzle"]["givens"].as_str().unwrap().len()));
        trace["start"] = Value::Null;
        assert!(is_rejected(&trace), "{technique} on an empty grid");
    }
    // There the pattern loses its name, but the same argument still holds as a more general one.
    assert_eq!(survivors, ["simple-coloring", "multi-coloring", "aic"]);
}

#[test]
fn a_uniqueness_proof_is_rejected_if_the_puzzle_fixes_one_of_its_digits() {
    for (technique, mut trace) in examples().filter(|(technique, _)| technique.assumes_uniqueness()) {
        let lines = trace["steps"][0]["proof"].as_array().unwrap();
        let pairs = lines.iter().find_map(|line| line.get("twin")).unwrap().clone();
        let is_filled =
            |cell: &Value| trace["start"]["entered"].as_array().unwrap().iter().any(|it| it["cell"] == *cell);
        let is_concluded = |cell: &Value| {
            ["place", "eliminate"].iter().any(|it| trace["steps"][0][it].to_string().contains(cell.as_str().unwrap()))
        };
        let pair = pairs
            .as_array()
            .unwrap()
            .iter()
            .filter(|pair| !is_concluded(&pair[0]))
            .min_by_key(|pair| is_filled(&pair[0]))
            .unwrap();
        trace["puzzle"]["barred"] = json!([{"cell": pair[0], "digit": pair[1]}]);
        assert!(is_rejected(&trace), "{technique}");
    }
}

#[test]
fn no_proof_stretches_to_a_false_conclusion() {
    for (technique, trace) in examples() {
        let position = technique.lesson().unwrap().position;
        let solution = whydoku::solve(&position).unwrap();
        for cell in position.shape().houses().take(position.shape().side()).flat_map(|(_, cells)| cells).step_by(3) {
            let mut forged = trace.clone();
            forged["steps"][0]["eliminate"]
                .as_array_mut()
                .unwrap()
                .push(json!({"cell": cell, "digit": solution.get(cell)}));
            assert!(is_rejected(&forged), "{technique}");
        }
    }
}
