//! Generated puzzles meet their request, whatever it is.

use std::collections::HashSet;

use itertools::Itertools;
use whydoku::{
    Cell, Design, Generator, HouseKind, Level, Options, Puzzle, PuzzleSpec, SeBounds, Shape, ShapeOptions, Solutions,
    Status, Symmetry,
};

use crate::common::{cells, json, only, puzzle, run, snapshot, verified};

fn of_side(side: usize) -> PuzzleSpec {
    PuzzleSpec::new(&Shape::standard(side).unwrap())
}

fn made(request: &PuzzleSpec, count: usize) -> Vec<Puzzle> {
    let puzzles: Vec<Puzzle> = Generator::new(request, 61).unwrap().take(count).map(Result::unwrap).collect();
    assert!(puzzles.iter().all(|it| Solutions::of(&it.unstarted()) == Solutions::Unique) && puzzles.len() == count);
    puzzles
}

fn design(puzzle: &Puzzle) -> Design {
    Design::of(puzzle, &Options::new())
}

/// Changing this list breaks the promise that a seed gives the same puzzles.
#[test]
fn a_seed_gives_the_same_puzzles_on_any_machine_and_thread_count() {
    let requests =
        ["", "--size 6 --level easy", "--size 7 --jigsaw", "--require x-wing --symmetry rotational", "--size 12"];
    let outputs = requests.map(|flags| {
        let [one, three] =
            [1, 3].map(|threads| run(&format!("generate --seed 5 --count 3 --threads {threads} {flags}"), "").stdout);
        assert_eq!(one, three);
        one
    });
    snapshot("pages", "seeds", &outputs.concat());
    let unseeded = run("generate", "");
    assert_eq!(run(&format!("generate {}", unseeded.stderr.split("add ").nth(1).unwrap()), "").stdout, unseeded.stdout);
}

#[test]
fn each_level_and_rating_is_met() {
    let sizes =
        Level::ALL[..5].iter().map(|&level| (9, level)).chain([6, 8, 12, 16, 25].map(|side| (side, Level::Easy)));
    for (side, level) in sizes.chain([(12, Level::Medium), (16, Level::Beginner)]) {
        for puzzle in made(&of_side(side).level(level), 2) {
            assert_eq!(whydoku::difficulty(&puzzle, &Options::new()).unwrap().level, level, "{puzzle}");
        }
    }
    let range = "4.4".parse().unwrap()..="4.5".parse().unwrap();
    for puzzle in made(&of_side(9).er(range.clone()), 5) {
        assert!(range.contains(&whydoku::se_rating(&puzzle, &SeBounds::new(), &Options::new()).unwrap().er));
    }
}

#[test]
fn a_required_technique_is_needed_and_enough() {
    let status = |puzzle: &Puzzle, list: &str| whydoku::explain(puzzle, &only(list).what_if(false)).status;
    for (rest, required) in [
        ("singles", "hidden-pair"),
        ("singles,intersections,subsets", "fish"),
        ("singles,pointing", "unique-rectangle-1"),
    ] {
        let all = format!("{rest},{required}");
        for puzzle in
            made(&of_side(9).options(&only(&all)).require(required).unwrap().symmetry(Symmetry::Rotational), 3)
        {
            assert_eq!([&all, rest].map(|list| status(&puzzle, list)), [Status::Solved, Status::Partial]);
        }
    }
    for puzzle in made(&of_side(9).require("w-wing").unwrap(), 3) {
        assert_eq!(crate::common::hardest(&whydoku::explain(&puzzle, &Options::new())).unwrap().id(), "w-wing");
    }
}

#[test]
fn a_practice_position_has_its_technique_next() {
    for technique in ["full-house", "naked-single", "claiming", "xy-wing", "bug-1"].map(|id| id.parse().unwrap()) {
        for position in made(&of_side(9).practice(technique), 2) {
            let reread = puzzle(&position.to_string());
            assert_eq!(whydoku::next_step(&reread, &Options::new()).unwrap().technique, technique);
            assert_eq!(whydoku::hint(&reread, &Options::new()).step.unwrap().technique, technique);
            let steps = whydoku::explain(&reread, &Options::new()).steps;
            assert!(technique.level() > Level::Hard || steps.iter().all(|step| step.technique <= technique));
        }
    }
}

#[test]
fn clues_come_as_asked() {
    for &symmetry in Symmetry::ALL {
        assert!(made(&of_side(9).symmetry(symmetry), 3).iter().any(|it| design(it).symmetry == symmetry), "{symmetry}");
    }
    for request in [of_side(9), of_side(9).symmetry(Symmetry::Rotational), of_side(9).level(Level::Easy), of_side(6)] {
        assert!(made(&request.minimal(true), 4).iter().all(|it| design(it).redundant.is_empty()));
    }
    for clues in [0..=21, 30..=30, 40..=45] {
        assert!(made(&of_side(9).clues(clues.clone()), 4).iter().all(|it| clues.contains(&design(it).clues)));
    }
    let drawing = "x...x...x .x.....x. ..x.x.x.. ...x.x... x.x.x.x.x ...x.x... ..x.x.x.. .x.....x. x...x...x";
    for puzzle in made(&of_side(9).pattern(drawing).unwrap(), 2) {
        assert_eq!(puzzle.givens().to_string().replace(|c| c != '.', "x"), drawing.replace(' ', ""));
    }
}

#[test]
fn jigsaws_have_fresh_connected_regions() {
    for (side, extra) in [(4, ""), (5, ""), (7, ""), (9, ""), (9, "diagonal"), (13, "")] {
        let puzzles = made(&PuzzleSpec::jigsaw(side, &ShapeOptions::new().extra(extra).unwrap()).unwrap(), 3);
        assert!(side == 4 || puzzles.iter().map(|it| it.shape().region_labels()).all_unique());
        for shape in puzzles.iter().map(Puzzle::shape) {
            let regions = shape.houses().filter(|(house, _)| house.kind() == HouseKind::Region).collect_vec();
            let touch = |a: &Cell, b: &Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) <= 1;
            for (_, members) in &regions {
                let grow = |piece: HashSet<Cell>, _| {
                    members.iter().copied().filter(|it| piece.iter().any(|cell| touch(cell, it))).collect()
                };
                assert_eq!((0..side).fold(HashSet::from([members[0]]), grow).len(), side);
            }
            assert_eq!(regions.len(), side);
        }
    }
}

#[test]
fn every_output_can_be_piped_on_with_its_shape() {
    let requests = [
        "--size 6 --box 3x2",
        "--size 5 --latin",
        "--jigsaw --size 6",
        "--extra windoku,diagonal",
        "--size 10",
        "--practice pointing --jigsaw --size 7",
    ];
    for flags in requests {
        let [text, record] =
            ["text", "json --trace"].map(|format| run(&format!("generate --seed 2 {flags} --format {format}"), ""));
        let [from_text, from_json] = [&text, &record].map(|output| puzzle(&output.stdout));
        assert_eq!(from_text, from_json, "{flags}");
        let record = &record.records()[0];
        assert_eq!(record["solution"], json(&whydoku::solve(&from_text)));
        assert!(record["rating"]["se"]["er"].is_number() && run("verify", record.to_string()).exit == 0);
        verified(&whydoku::explain(&puzzle(&run("rate", &text.stdout).stdout), &Options::new()));
        assert!(cells(&from_text).any(|cell| from_text.values().get(cell).is_none()));
    }
}

#[test]
fn a_run_has_no_repeats_and_keeps_what_it_found() {
    let outcome = run("generate --seed 1 --size 4 --count 400 --pattern xxxxxxxxxxxxxxx.", "");
    assert!(outcome.exit == 2 && outcome.stdout.lines().all_unique(), "{}", outcome.stderr);
    assert!(outcome.stdout.lines().count() == 288 && outcome.stderr.contains("only 288 different puzzles"));
}

#[test]
fn an_impossible_or_hopeless_request_names_the_cause() {
    let requests = [
        "--clues 16",
        "--clues 81",
        "--clues 17",
        "--size 7",
        "--size 26 --jigsaw",
        "--size 4 --level expert",
        "--level easy --require x-wing",
        "--techniques singles --level hard",
        "--techniques all --require x-wing",
        "--require x-wong",
        "--require law-of-leftovers",
        "--jigsaw --practice large-fish",
        "--pattern xx.",
        "--size 4 --pattern xxxx............ --symmetry rotational",
        "--size 4 --pattern xxxx............",
        "--regions aaabacbbccdbcddd",
        "--size 4 --minimal --clues 12",
    ];
    let report = requests.map(|flags| {
        let outcome = run(&format!("generate --seed 1 --budget 5 {flags}"), "");
        assert_eq!((outcome.exit, &*outcome.stdout), (2, ""), "{flags}");
        format!("$ whydoku generate {flags}\n{}", outcome.stderr)
    });
    snapshot("messages", "generate", &report.concat());
}
