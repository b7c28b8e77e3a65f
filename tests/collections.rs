//! What collectors and experts ask of a puzzle or a file.

use itertools::Itertools;
use serde_json::json;
use whydoku::{Options, Puzzle, Status};

use crate::common::{NEWSPAPER, cells, nines, only, positions, puzzle, run, take};

/// The same puzzle with its digits relabelled, and its bands, stacks and lines reordered.
fn disguise(givens: &str, is_transposed: bool) -> String {
    let (rows, columns) = ([7, 6, 8, 0, 2, 1, 5, 3, 4], [3, 5, 4, 8, 7, 6, 1, 0, 2]);
    let source = |(row, column): (usize, usize)| if is_transposed { 9 * column + row } else { 9 * row + column };
    let relabelled = |cell: u8| if cell == b'.' { '.' } else { b"471938265"[usize::from(cell - b'1')].into() };
    rows.into_iter().cartesian_product(columns).map(|at| relabelled(givens.as_bytes()[source(at)])).collect()
}

fn singles_finish(position: &Puzzle) -> bool {
    whydoku::explain(position, &only("singles").what_if(false)).status == Status::Solved
}

#[test]
fn equivalent_puzzles_have_one_minlex_form_and_only_the_first_is_kept() {
    let originals = nines(31).take(5).map(|it| it.givens().to_string()).collect_vec();
    let copies = originals.iter().flat_map(|it| [it.clone(), disguise(it, false), disguise(it, true)]).join("\n");
    let forms = run("convert --to minlex", &copies).stdout;
    assert_eq!(forms.lines().dedup_with_count().map(|(count, _)| count).collect_vec(), [3; 5]);
    assert!(forms.lines().zip(copies.lines()).all(|(form, copy)| form <= copy));
    assert_eq!(run("convert --to minlex", &forms).stdout, forms);
    assert_eq!(run("convert --to line --distinct", &copies).stdout.lines().collect_vec(), originals);
}

#[test]
fn other_columns_reach_json() {
    let table = format!("id,puzzle,author\n007,{NEWSPAPER},Ann’s\n");
    for command in ["count", "solve", "rate", "explain", "hint", "check"] {
        let columns = &run(&format!("{command} --format json"), &table).records()[0]["columns"];
        assert_eq!([&columns["id"], &columns["author"]], [&json!("007"), &json!("Ann’s")], "{command}");
    }
    assert_eq!(run("verify", run("explain --format json", &table).stdout).exit, 0);
}

#[test]
fn a_label_that_is_left_out_gets_one_note() {
    let labelled = format!("17,{NEWSPAPER}\n18,{NEWSPAPER}\n");
    for command in ["rate --format csv", "rate --er 2-", "convert --to line"] {
        assert_eq!(run(command, &labelled).stderr.matches("json loses nothing").count(), 1, "{command}");
        assert_eq!(run(command, NEWSPAPER).stderr, "", "{command}");
    }
    assert_eq!(run("rate --format csv", format!("id,puzzle\n{labelled}")).stderr, "");
}

#[test]
fn sifted_ratings_name_their_lines() {
    let input = format!("1.....2..3.....4\n{NEWSPAPER}\n");
    let sifted = run("rate --er 2.5- --format json", &input).records();
    assert_eq!(sifted.iter().map(|it| [&it["line"], &it["se"]["er"]]).collect_vec(), [[&json!(2), &json!(2.6)]]);
}

#[test]
fn a_hint_is_read_as_its_position() {
    let position = NEWSPAPER.replacen('.', "+2", 1);
    let hint = run("hint --format json", &position).stdout;
    assert_eq!(run("convert --to json", &hint).stdout, run("convert --to json", &position).stdout);
    assert_eq!(run("solve", &hint).exit, 0);
}

#[test]
fn the_list_of_techniques_has_their_levels() {
    let listed = run("techniques fish", "").stdout;
    assert_eq!(listed.split_whitespace().take(4).collect_vec(), ["x-wing", "fish", "hard", "X-Wing"]);
}

#[test]
fn the_backdoors_are_just_the_digits_after_which_singles_finish() {
    let start = puzzle(NEWSPAPER);
    let solution = whydoku::explain(&start, &Options::new()).solution.unwrap();
    let opens = |candidate: &whydoku::Candidate| {
        let mut position = start.clone();
        position.enter(*candidate).is_ok() && singles_finish(&position)
    };
    let empty = cells(&start).filter(|&cell| start.values().get(cell).is_none());
    let expected = empty.map(|cell| whydoku::Candidate::new(cell, solution.get(cell).unwrap())).filter(opens);
    let found = &run("check --backdoors --format json", NEWSPAPER).records()[0]["backdoors"];
    assert_eq!(found, &json!({"size": 1, "sets": expected.map(|it| [it]).collect_vec()}));
}

#[test]
fn the_finishing_steps_are_just_those_after_which_singles_finish() {
    let trace = whydoku::explain(&puzzle(NEWSPAPER), &Options::new());
    let (position, _) = positions(&trace).filter(|(_, step)| !step.technique.is_single()).last().unwrap();
    let every = whydoku::steps(&position, &only("subsets,intersections,fish,wings")).steps;
    let finishes = |step: &&whydoku::Step| {
        let mut after = position.clone();
        take(&mut after, step);
        singles_finish(&after)
    };
    let expected = every.iter().filter(finishes).map(|step| &step.text).collect_vec();
    let command = "steps --finishing --techniques subsets,intersections,fish,wings --format json";
    let listed = run(command, json!(position).to_string()).records().remove(0);
    assert_eq!(
        json!(listed["steps"].as_array().unwrap().iter().map(|step| &step["text"]).collect_vec()),
        json!(expected)
    );
    assert!(!expected.is_empty() && expected.len() < every.len());
}

#[test]
fn a_minus_leaves_a_technique_out_and_a_list_can_be_the_ladder() {
    let used = |flags: &str| {
        let trace = run(&format!("explain --format json --techniques {flags}"), NEWSPAPER).records().remove(0);
        trace["steps"]
            .as_array()
            .unwrap()
            .iter()
            .map(|step| step["technique"].as_str().unwrap().to_string())
            .collect_vec()
    };
    assert!(used("all").contains(&"pointing".into()) && !used("all,-pointing").contains(&"pointing".into()));
    assert_eq!(used("-pointing"), used("all,-pointing"));
    assert_eq!(used("pointing,singles")[0], "hidden-single");
    assert_eq!(used("pointing,singles --in-order")[0], "pointing");
}

#[test]
fn different_requests_with_one_seed_give_unrelated_puzzles() {
    let made = run("generate --seed 1 --count 6 --level beginner,easy,medium,hard", "").stdout;
    assert_eq!(
        run("solve --format json", &made).records().iter().map(|it| it["solution"].to_string()).unique().count(),
        24
    );
    let rated = run("rate --scale human --format json", &made).records();
    let levels = rated.iter().map(|it| it["level"].as_str().unwrap()).dedup_with_count().collect_vec();
    assert_eq!(levels, [(6, "beginner"), (6, "easy"), (6, "medium"), (6, "hard")]);
    assert!(made.contains(&run("generate --seed 1 --count 6 --level easy", "").stdout));
}

#[test]
fn a_puzzle_is_generated_in_any_symbols() {
    let made = run("generate --seed 1 --size 4 --symbols WORD", "").stdout;
    assert!(made[..16].chars().all(|cell| ".WORD".contains(cell)), "{made}");
    assert_eq!(run("convert --to line --symbols WORD", &made).stdout, run("generate --seed 1 --size 4", "").stdout);
    let large = "generate --seed 1 --size 12 --level easy";
    let in_numbers = run(&format!("{large} --symbols numbers"), "").stdout;
    assert!(in_numbers.contains(" 11 "), "{in_numbers}");
    assert_eq!(run("convert --to line", &in_numbers).stdout, run(large, "").stdout);
}
