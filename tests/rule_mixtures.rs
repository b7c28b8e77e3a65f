//! Any rules may be asked for together, and give a proper puzzle or none.

use itertools::Itertools;
use whydoku::{Error, Generator, Options, Puzzle, PuzzleSpec, RuleKind, Shape, Solutions};

use crate::common::{puzzle, run};

fn made(names: &str, side: usize) -> Result<Puzzle, Error> {
    let request = PuzzleSpec::new(&Shape::standard(side)?).rules(names)?.options(&Options::new().budget(50_000_000));
    Generator::new(&request, 1)?.puzzle(0)
}

#[test]
fn every_pair_of_rules_gives_a_proper_puzzle_that_has_both() {
    let mut refused: Vec<String> = Vec::new();
    for kinds in RuleKind::ALL.iter().combinations(2) {
        let names = kinds.iter().map(|kind| kind.id()).join(",");
        // A small grid is quick, but has too few fillings for some pairs.
        let Ok(made) = made(&names, 6).or_else(|_| made(&names, 9)) else {
            refused.push(names);
            continue;
        };
        let reread = puzzle(&made.to_string());
        assert_eq!(Solutions::of(&reread), Solutions::Unique, "{made}");
        assert!(kinds.iter().all(|&&kind| reread.shape().rules().iter().any(|rule| rule.kind() == kind)), "{made}");
    }
    assert_eq!(refused, ["white-dot,non-consecutive"]);
}

#[test]
fn every_dot_and_letter_is_shown_with_one_sign_to_an_edge() {
    for shape in ["", "--size 6", "--size 7 --jigsaw", "--size 6 --minimal", "--size 12"] {
        let outcome = run(&format!("generate --seed 1 --count 2 --rules all-dots,all-xv --format json {shape}"), "");
        assert_eq!((outcome.exit, outcome.records().len()), (0, 2), "{shape}: {}", outcome.stderr);
        for made in outcome.stdout.lines().map(puzzle) {
            assert_eq!(Solutions::of(&made), Solutions::Unique, "{made}");
            let shape = made.shape();
            assert!(shape.rules().iter().map(|rule| rule.cells()).filter(|cells| !cells.is_empty()).all_unique());
        }
    }
}
