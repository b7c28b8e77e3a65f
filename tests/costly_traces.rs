//! The work of `verify` is counted, so that a budget bounds it and a monitor stops it.

use serde_json::{Value, json};
use whydoku::{Error, Monitor, Options, Puzzle, Shape, VerifyError};

use crate::common::{KILLER, json, puzzle, run};

/// An empty grid with these rules, and no steps.
fn bare(side: usize, rules: Value) -> Value {
    let mut trace = json(&Puzzle::new(&Shape::standard(side).unwrap(), &vec![0; side * side]).unwrap());
    trace["format"] = json!("whydoku-trace");
    trace["version"] = json!(2);
    trace["puzzle"]["rules"] = rules;
    trace["status"] = json!("partial");
    trace["steps"] = json!([]);
    trace
}

fn first_row(side: usize) -> Vec<String> {
    (1..=side).map(|column| format!("r1c{column}")).collect()
}

/// Traces that repeat one short line which takes long, each of another kind.
fn costly(lines: usize) -> Vec<Value> {
    let knot: Vec<&str> = ["r1c1", "r1c2"].into_iter().cycle().take(625).collect();
    let cases = [
        (9, json!([]), json!({"sum": {"houses": [["row 1", 1]]}})),
        (25, json!([]), json!({"sum": {"houses": [["row 1", 1]], "groups": [first_row(25).join(" ")]}})),
        (16, json!([{"kind": "sandwich", "cells": first_row(16), "value": 60}]), json!({"rule": {"number": 1}})),
        (
            25,
            json!([{"kind": "whisper", "cells": knot, "value": 1}]),
            json!({"rule": {"number": 1, "pair": ["r1c1", "r1c2"]}}),
        ),
    ];
    let with_proof = |(side, rules, line): (usize, Value, Value)| {
        let mut trace = bare(side, rules);
        let eliminate = json!([{"cell": "r1c1", "digit": 1}]);
        trace["steps"] = json!([{"place": [], "eliminate": eliminate, "proof": vec![line; lines]}]);
        trace
    };
    cases.into_iter().map(with_proof).collect()
}

#[test]
fn a_budget_bounds_every_costly_line() {
    for trace in costly(1000) {
        let monitor = Monitor::new();
        let request = json!({"trace": trace, "budget": 2}).to_string();
        assert_eq!(whydoku::call_limited_with("verify", &request, &monitor), Err(Error::OutOfBudget));
        assert!(monitor.work_done() < 3_000_000, "{}", monitor.work_done());

        let checked = run("verify --budget 2 --format json", trace.to_string());
        assert_eq!((checked.exit, &checked.records()[0]["error"]["kind"]), (2, &json!("budget")));
    }
    let sound = whydoku::explain(&puzzle(KILLER), &Options::new()).to_json();
    assert_eq!(run("verify --budget 2", sound).exit, 0);
}

#[test]
fn a_cancelled_check_stops() {
    for trace in costly(50_000) {
        let request = json!({"trace": trace}).to_string();
        let monitor = Monitor::new();
        std::thread::scope(|scope| {
            let call = scope.spawn(|| whydoku::call_limited_with("verify", &request, &monitor));
            while monitor.work_done() < 20_000_000 && !call.is_finished() {
                std::thread::yield_now();
            }
            monitor.cancel();
            assert_eq!(call.join().unwrap(), Err(Error::Cancelled));
        });
        assert!(monitor.work_done() < Options::DEFAULT_BUDGET / 4);
    }
}

#[test]
fn a_trace_over_any_limit_gets_an_error_and_no_verdict() {
    let mut many_houses = bare(4, json!([]));
    let houses = many_houses["puzzle"]["houses"].as_array_mut().unwrap();
    houses.extend((0..117).map(|number| json!({"name": format!("copy {number}"), "cells": first_row(4)})));
    let mut large_grid = bare(4, json!([]));
    large_grid["puzzle"]["givens"] = json!(".".repeat(36 * 36));
    let cases = [
        (many_houses, 128),
        (large_grid, 625),
        (bare(4, json!(vec![json!({"kind": "odd", "cells": ["r1c1"]}); 4097])), 4096),
        (bare(4, json!([{"kind": "odd", "cells": vec!["r1c1"; 626]}])), 625),
        (bare(20, json!([{"kind": "sandwich", "cells": first_row(20), "value": 5}])), 16),
    ];
    for (trace, limit) in cases {
        let checked = whydoku::verify(&trace.to_string());
        let Err(VerifyError::Unreadable(cause)) = checked else { panic!("{limit}: {checked:?}") };
        assert!(cause.contains(&format!("limit of {limit}")), "{cause}");
        assert_eq!(run("verify", trace.to_string()).exit, 2);
    }
}
