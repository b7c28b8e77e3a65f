//! A technique that is asked for is in the solutions that users are given.

use serde_json::{Value, json};
use whydoku::{Level, Options, Puzzle, Status, Technique, Trace};

use crate::common::{only, puzzle, run};

fn made(flags: &str) -> Puzzle {
    let outcome = run(&format!("generate --seed 3 {flags}"), "");
    assert_eq!(outcome.exit, 0, "{flags}: {}", outcome.stderr);
    puzzle(&outcome.stdout)
}

fn has(trace: &Trace, name: &str) -> bool {
    trace
        .steps
        .iter()
        .filter(|step| !step.unused)
        .any(|step| step.technique.id() == name || step.technique.family() == name)
}

fn assert_shown(made: &Puzzle, name: &str) {
    let options = Options::new().proofs(false);
    assert!(has(&whydoku::explain(made, &options), name), "no {name} in {made}");
    let technique: Option<Technique> = name.parse().ok();
    // A short solution chooses its singles afresh, and a rating counts those of another orientation.
    if technique.is_none_or(|it| it.level() >= Level::Medium) {
        let rated = whydoku::difficulty(made, &options).unwrap();
        assert!(rated.techniques.keys().any(|it| it.id() == name || it.family() == name), "{name} unrated in {made}");
        assert!(has(&whydoku::explain(made, &options.short(true)), name), "no {name} in the short solution of {made}");
    }
}

#[test]
fn each_technique_that_the_tutor_offers_is_in_the_solution() {
    let call = |name: &str, request: &Value| -> Value {
        serde_json::from_str(&whydoku::call(name, &request.to_string()).unwrap()).unwrap()
    };
    let menu = call("page", &json!({"view": "menu"}));
    let shapes = menu["sizes"].as_array().unwrap().iter().find(|size| size["side"] == 9).unwrap()["shapes"].clone();
    let mut offered: Vec<String> = Vec::new();
    for shape in shapes.as_array().unwrap() {
        for technique in shape["techniques"].as_array().unwrap() {
            let mut request = shape["fields"].clone();
            request["require"] = technique.clone();
            request["seed"] = 1.into();
            let name = technique.as_str().unwrap();
            assert_shown(&puzzle(&call("generate", &request)[0].to_string()), name);
            offered.push(name.into());
        }
    }
    assert!(["xy-chain", "sue-de-coq", "cage-bounds"].iter().all(|&name| offered.contains(&name.into())));
}

#[test]
fn so_it_is_with_other_shapes_rules_and_wishes() {
    for (flags, name) in [
        ("--size 6", "xy-chain"),
        ("--size 7 --jigsaw", "grouped-x-chain"),
        ("--extra diagonal", "als-xz"),
        ("--killer --budget 6000", "cage-chain"),
        ("--rules thermometer", "rule-chain"),
        ("--rules anti-knight", "m-wing"),
        ("--symmetry rotational", "almost-locked-sets"),
        ("--level expert", "x-wing"),
        ("--level expert", "h-wing"),
    ] {
        assert_shown(&made(&format!("{flags} --require {name}")), name);
    }
}

#[test]
fn nothing_harder_is_needed() {
    for name in ["xy-chain", "als-aic"] {
        let required: Technique = name.parse().unwrap();
        let options = Options::new().only(Technique::ladder().filter(|&it| it <= required)).what_if(false);
        assert_eq!(whydoku::explain(&made(&format!("--require {name}")), &options).status, Status::Solved, "{name}");
    }
}

#[test]
fn a_practice_step_beats_the_others_of_its_level() {
    for (flags, name) in [("", "xy-chain"), ("", "wxyz-wing"), ("", "als-aic"), ("--rules thermometer", "rule-chain")] {
        let position = made(&format!("{flags} --practice {name}"));
        assert_eq!(whydoku::explain(&position, &Options::new()).steps[0].technique.id(), name, "{position}");
        assert_eq!(whydoku::hint(&position, &Options::new()).step.unwrap().technique.id(), name, "{position}");
    }
}

#[test]
fn a_refusal_names_techniques_that_do_give_a_puzzle() {
    let refusal = run("generate --seed 3 --budget 100 --require aligned-pair-exclusion", "");
    assert_eq!((refusal.exit, &*refusal.stdout), (2, ""));
    let advice = refusal.stderr.split("--techniques ").nth(1).expect(&refusal.stderr);
    let list = advice.split(' ').next().unwrap();
    let made = made(&format!("--techniques {list} --require aligned-pair-exclusion"));
    let status = |list: &str| whydoku::explain(&made, &only(list).what_if(false)).status;
    assert_eq!(status(list), Status::Solved);
    assert_eq!(status(&format!("{list},-aligned-pair-exclusion")), Status::Partial);
}
