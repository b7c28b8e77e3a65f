//! `verify` checks every trace that a record holds.

use serde_json::{Value, json};
use whydoku::{Assumption, VerifyError};

use crate::common::{NEWSPAPER, run};

/// Two wrong digits, of which the first breaks a rule outright.
const SLIPPED: &str = "+7..7.4.6...32..4..+6...3.......6..59.1...932....4..2.7.54..6....9..3....7..1...9..";

fn answer(name: &str, request: Value) -> Value {
    serde_json::from_str(&whydoku::call(name, &request.to_string()).unwrap()).unwrap()
}

fn records() -> Vec<Value> {
    vec![
        answer("hint", json!({"puzzle": SLIPPED})),
        answer("why", json!({"puzzle": SLIPPED, "cell": "r3c7"})),
        answer("review", json!({"puzzle": SLIPPED, "moves": "pointing:r9c8-3 naked-single:r3c1=4 r3c7=1 r3c7=."})),
        answer("check", json!({"puzzle": "12.....3..1.4..."})),
        answer("generate", json!({"seed": 1, "size": 4, "trace": true}))[0].take(),
    ]
}

/// Knows nothing of the records' fields, so that it also finds a trace in one that the checker has not heard of.
fn pointers_to_traces(value: &Value, pointer: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(name, child)| (name.clone(), child)).collect(),
        Value::Array(entries) => entries.iter().enumerate().map(|(index, child)| (index.to_string(), child)).collect(),
        _ => Vec::new(),
    };
    let mut found = Vec::from_iter((value["format"] == "whydoku-trace").then(|| pointer.to_owned()));
    for (name, child) in children {
        found.extend(pointers_to_traces(child, &format!("{pointer}/{name}")));
    }
    found
}

#[test]
fn a_false_step_is_found_in_whichever_trace_it_is() {
    let mut fields: Vec<String> = Vec::new();
    for record in records() {
        let pointers = pointers_to_traces(&record, "");
        assert_eq!(whydoku::verify(&record.to_string()).unwrap().others.len() + 1, pointers.len());
        for pointer in pointers {
            let mut damaged = record.clone();
            let unproved = json!({"place": [], "eliminate": [], "proof": []});
            damaged.pointer_mut(&pointer).unwrap()["steps"] = json!([unproved]);
            let checked = run("verify --format json", damaged.to_string());
            let verdict = checked.records().remove(0);
            assert_eq!((checked.exit, &verdict["step"]), (1, &json!(1)), "{pointer}");
            let field = verdict["field"].as_str().map_or(String::new(), |field| format!("/{field}"));
            assert_eq!(field.replace(['.', '['], "/").replace(']', ""), pointer);
            assert_eq!(answer("verify", json!({"trace": damaged})), verdict);
            fields.push(field);
        }
    }
    for field in ["", "/trace", "/mistakes[1].trace", "/moves[2].trace", "/moves[1].claim.trace"] {
        assert!(fields.iter().any(|it| it == field), "{field}");
    }
}

#[test]
fn the_verdict_on_a_record_has_the_assumptions_of_all_its_traces() {
    let plain = answer("hint", json!({"puzzle": NEWSPAPER}))["trace"].take();
    let mut started = plain.clone();
    started["start"] = json!({"struck": [{"cell": "r9c9", "digit": 1}]});
    let record = json!({"trace": plain, "mistakes": [{"trace": started}]}).to_string();
    assert_eq!(whydoku::verify(&record).unwrap().assumptions(), [Assumption::Start]);

    let verdict = run("verify --format json", &record).records().remove(0);
    assert_eq!(verdict["assumptions"], json!(["start"]));
    assert_eq!(verdict["others"][0]["field"], "mistakes[0].trace");
    let said = run("verify", &record).stdout;
    assert!(said.starts_with("Valid: 2 traces.\n  trace: 1 step proved"), "{said}");
    assert!(said.contains("\n  mistakes[0].trace: 1 step proved") && said.contains("a player's position"), "{said}");
}

#[test]
fn what_cannot_be_read_is_never_passed_over() {
    let sound = answer("why", json!({"puzzle": SLIPPED, "cell": "r3c7"}));
    let mut without_format = sound.clone();
    without_format.as_object_mut().unwrap().remove("format");
    let nested = (0..9).fold(sound.clone(), |inner, _| json!({"claim": inner}));
    let cases = [
        (without_format, "missing field `format`"),
        (json!({"trace": sound, "mistakes": {"trace": sound}}), "is not a list"),
        (json!({"trace": sound, "mistakes": [{"trace": {}}]}), "in mistakes[0].trace, missing field"),
        (json!({"trace": sound, "moves": [{"claim": {"trace": "{}"}}]}), "in moves[0].claim.trace, "),
        (json!({"trace": null, "mistakes": []}), "holds no trace"),
        (nested, "limit of 8"),
    ];
    for (record, words) in cases {
        let checked = whydoku::verify(&record.to_string());
        assert!(matches!(&checked, Err(VerifyError::Unreadable(cause)) if cause.contains(words)), "{checked:?}");
    }
}
