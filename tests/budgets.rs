//! One budget bounds a whole job, and a job that runs out claims nothing that it has not found.

use itertools::Itertools;
use whydoku::{
    Candidate, Cell, Error, Monitor, Options, Puzzle, Scale, SeBounds, Shape, ShapeOptions, Solutions, Stop,
};

use crate::common::{GOLDEN_NUGGET, json, puzzle, run, verified};

/// Regions that run down the anti-diagonals and wrap round. With an even side, no digit can have a place in each.
fn impossible_layout(side: usize) -> Puzzle {
    let label = |cell: usize| char::from(b'a' + ((cell / side + cell % side) % side) as u8);
    let shape = ShapeOptions::new().regions(&(0..side * side).map(label).collect::<String>()).build(side).unwrap();
    Puzzle::new(&shape, &vec![0; side * side]).unwrap()
}

/// The work that a call does when it is allowed this much.
fn work(budget: u64, call: impl FnOnce(&Options)) -> u64 {
    let monitor = Monitor::new();
    call(&Options::new().budget(budget).monitor(&monitor));
    monitor.work_done()
}

#[test]
fn no_call_does_much_more_work_than_its_budget() {
    const BUDGET: u64 = 4_000_000;
    let mut started = impossible_layout(14);
    started.enter(Candidate::new(Cell::new(1, 1), 1)).unwrap();
    let mut slipped = puzzle(GOLDEN_NUGGET);
    slipped.parse_moves("r1c1=2 r1c2=1 r9c9=1").unwrap().into_iter().for_each(|it| slipped.play(it).unwrap());
    let empty = Puzzle::new(&Shape::standard(16).unwrap(), &[0; 256]).unwrap();
    for position in [impossible_layout(14), started, slipped, empty] {
        let moves = position.parse_moves("r2c1=5 r2c2=4 r2c3=2").unwrap();
        let spent = [
            work(BUDGET, |options| drop(verified(&whydoku::explain(&position, options)))),
            work(BUDGET, |options| drop(verified(&whydoku::hint(&position, options).trace))),
            work(BUDGET, |options| drop(verified(&whydoku::why(&position, Cell::new(2, 2), options).unwrap()))),
            work(BUDGET, |options| drop(whydoku::steps(&position, options))),
            work(BUDGET, |options| drop(whydoku::diagnose(&position, options))),
            work(BUDGET, |options| drop(whydoku::review(&position.unstarted(), &moves, options))),
            work(BUDGET, |options| drop(whydoku::rate(&position, Scale::All, &SeBounds::new(), options))),
        ];
        // A search notices that it must stop only after the piece of work that it has begun.
        assert!(spent.iter().all(|&it| it < BUDGET * 3 / 2), "{spent:?}");
        assert!(spent.iter().any(|&it| it > BUDGET / 2), "{spent:?}");
    }
}

#[test]
fn solutions_that_were_not_counted_are_not_reported() {
    let (layout, options) = (impossible_layout(14), Options::new().budget(100_000));
    let trace = whydoku::explain(&layout, &options);
    assert_eq!((trace.solutions, trace.stopped), (None, Some(Stop::Budget)));
    assert!(json(&trace)["solutions"].is_null());
    assert!(!trace.render(&whydoku::RenderOptions::new()).contains("solution"));
    assert_eq!(whydoku::diagnose(&layout, &options).solutions, None);
    assert_eq!(whydoku::difficulty(&layout, &options), Err(Error::OutOfBudget));

    let checked = run("check --budget 1 --format json", layout.to_string());
    assert_eq!((checked.exit, &checked.records()[0]["error"]["kind"]), (2, &"budget".into()));

    let mut started = layout.clone();
    started.enter(Candidate::new(Cell::new(1, 1), 1)).unwrap();
    let hint = whydoku::hint(&started, &options);
    assert!(hint.step.is_none() && hint.stages[0].contains("before the position was checked"));
}

#[test]
fn an_impossible_layout_is_named_without_a_long_search() {
    let layout = impossible_layout(10);
    let spent = work(Options::DEFAULT_BUDGET, |options| {
        let trace = whydoku::explain(&layout, options);
        assert_eq!((trace.solutions, trace.stopped), (Some(Solutions::None), Some(Stop::ImpossibleLayout)));
    });
    assert!(spent < Options::DEFAULT_BUDGET / 20, "{spent}");
    let explained = run("explain", layout.to_string());
    assert!(explained.exit == 1 && explained.stdout.contains("No digits can fill these houses"));
    // A small one still gets its proof.
    assert_eq!(
        verified(&whydoku::explain(&impossible_layout(4), &Options::new())).outcome,
        whydoku::Outcome::NoSolution
    );
}

#[test]
fn a_cancelled_call_stops() {
    let layout = json(&impossible_layout(16));
    let about_the_layout = ["explain", "hint", "steps", "check", "solve", "count", "rate"];
    let mut requests =
        about_the_layout.map(|name| (name, serde_json::json!({"puzzle": layout}))).into_iter().collect_vec();
    requests.push(("generate", serde_json::json!({"seed": 1, "require": "tridagon"})));
    for (name, request) in requests {
        let monitor = Monitor::new();
        std::thread::scope(|scope| {
            let call = scope.spawn(|| whydoku::call_limited_with(name, &request.to_string(), &monitor));
            while monitor.work_done() == 0 && !call.is_finished() {
                std::thread::yield_now();
            }
            monitor.cancel();
            assert_eq!(call.join().unwrap(), Err(Error::Cancelled), "{name}");
        });
        assert!(monitor.work_done() < Options::DEFAULT_BUDGET / 4, "{name}");
    }
}
