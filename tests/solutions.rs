//! Whole solutions: proper puzzles of every shape, improper ones, and the hardest known.

use itertools::Itertools;
use whydoku::{
    Level, MarkStyle, Options, Outcome, Puzzle, RenderOptions, ShapeOptions, Solutions, Status, Step, Stop, Style,
    Technique, Trace,
};
use whydoku_grid::{Geometry, Position};
use whydoku_techniques::{Settings, solve, solve_plainly};

use crate::common::*;
use crate::finding_shapes::assert_has_its_shape;

fn ids(trace: &Trace) -> Vec<&'static str> {
    trace.steps.iter().map(|step| step.technique.id()).collect()
}

fn explained(puzzle: &Puzzle, options: &Options) -> Trace {
    let trace = whydoku::explain(puzzle, options);
    verified(&trace);
    for (position, step) in positions(&trace) {
        assert_well_told(&position, step);
        assert_has_its_shape(&position, step);
    }
    trace
}

/// The first generated puzzle that needs more than singles.
fn interesting(shape: ShapeOptions, side: usize) -> Trace {
    let traces = generated(shape, side, 2).map(|puzzle| explained(&puzzle, &Options::new()));
    traces
        .take(200)
        .find(|trace| (1..=4).contains(&trace.steps.iter().filter(|step| !step.technique.is_single()).count()))
        .unwrap()
}

#[test]
fn every_shape_is_explained_and_verified() {
    let plain = ShapeOptions::new;
    snapshot("solutions", "9x9", &interesting(plain(), 9).render(&RenderOptions::new()));
    snapshot("solutions", "6x6-with-grids", &interesting(plain(), 6).render(&RenderOptions::new().grids(true)));
    snapshot("solutions", "jigsaw", &interesting(plain().regions(JIGSAW_6), 6).render(&RenderOptions::new()));
    snapshot(
        "solutions",
        "diagonal",
        &interesting(plain().extra("diagonal").unwrap(), 6).render(&RenderOptions::new()),
    );
    let large = explained(&generated(plain(), 16, 2).next().unwrap(), &Options::new());
    snapshot("solutions", "16x16-brief", &large.render(&RenderOptions::new().style(Style::Brief)));
}

#[test]
fn markdown_and_excluded_marks_are_laid_out() {
    let trace = interesting(ShapeOptions::new(), 6);
    snapshot(
        "solutions",
        "6x6-markdown",
        &trace.render(&RenderOptions::new().markdown(true).grids(true).marks(MarkStyle::Excluded)),
    );
}

/// The different cells and places that a step's proof uses.
fn size(step: &Step) -> usize {
    let proof = json(step)["proof"].take();
    let counts = proof.as_array().unwrap().iter().filter_map(|line| line["count"]["truths"].as_array());
    counts.flatten().map(ToString::to_string).unique().count()
}

#[test]
fn each_step_is_of_the_lowest_level_and_there_the_easiest_or_about_the_smallest() {
    let mut compared = 0;
    for puzzle in nines(3).take(60) {
        let trace = explained(&puzzle, &Options::new());
        assert_eq!((trace.status, &trace.solution), (Status::Solved, &whydoku::solve(&puzzle)));
        for (position, step) in positions(&trace).filter(|(_, step)| !step.technique.is_single()) {
            let level = step.technique.level();
            let offered = |keep: &dyn Fn(Technique) -> bool| {
                whydoku::steps(&position, &Options::new().only(Technique::ladder().filter(|&it| keep(it)))).steps
            };
            if level <= Level::Hard {
                assert_eq!(offered(&|technique| technique < step.technique), []);
                continue;
            }
            assert_eq!(offered(&|technique| technique.level() < level), []);
            let rivals = offered(&|technique| technique.level() == level && technique.id() != "nested-net");
            // A group, a set or a net must save two truths.
            let is_plain = |rival: &&Step| ["aic", "xy-chain", "cell-forcing-chain"].contains(&rival.technique.id());
            assert!(rivals.iter().all(|rival| size(step) <= size(rival) + 1), "{}", hodoku(&position));
            assert!(rivals.iter().filter(is_plain).all(|rival| size(step) <= size(rival)), "{}", hodoku(&position));
            compared += 1;
        }
    }
    assert!(compared > 20, "{compared}");
}

#[test]
fn neither_the_storage_class_nor_any_shortcut_changes_the_path() {
    let geometry = std::sync::Arc::new(Geometry::standard(9).unwrap());
    for puzzle in nines(4).take(300).chain([puzzle(AI_ESCARGOT)]) {
        let position = Position::new(geometry.clone(), puzzle.givens().digits().to_vec());
        assert_eq!(solve(&position, &Settings::default()), solve_plainly(&position, &Settings::default()));
    }
}

#[test]
fn the_monsters_show_their_patterns_and_need_no_guess() {
    for (cells, pattern) in [(EASTER_MONSTER, "sk-loop"), (GOLDEN_NUGGET, "junior-exocet"), (LOKI, "tridagon")] {
        let trace = explained(&puzzle(cells), &Options::new());
        assert!(ids(&trace).contains(&pattern) && !ids(&trace).contains(&"what-if"), "{pattern}");
        assert_eq!((trace.status, trace.cut_short), (Status::Solved, vec![]));
    }
}

#[test]
fn what_if_nests_and_proves_uniqueness() {
    fn depth(step: &Step) -> usize {
        usize::from(step.technique.id() == "what-if") + step.steps.iter().map(depth).max().unwrap_or(0)
    }
    let trace = explained(&puzzle(EASTER_MONSTER), &only("classic"));
    assert!(trace.steps.iter().map(depth).max() > Some(1));
    assert!(verified(&trace).to_string().ends_with("its solution is unique."));
}

#[test]
fn what_if_stands_in_even_for_singles() {
    let trace = explained(&nines(5).next().unwrap(), &only("x-wing"));
    assert_eq!(trace.status, Status::Solved);
    assert!(ids(&trace).iter().all(|id| ["x-wing", "what-if"].contains(id)));
}

#[test]
fn a_stall_or_a_spent_budget_gives_a_proved_partial_trace() {
    let stalled = explained(&puzzle(AI_ESCARGOT), &only("singles").what_if(false));
    assert_eq!((stalled.status, stalled.stopped, &stalled.solution), (Status::Partial, Some(Stop::Stalled), &None));
    snapshot("solutions", "stalled", &stalled.render(&RenderOptions::new()));
    for budget in [0, 1_000, 100_000, 1_000_000] {
        let spent = explained(&puzzle(GOLDEN_NUGGET), &Options::new().budget(budget));
        assert_eq!((spent.status, spent.stopped), (Status::Partial, Some(Stop::Budget)));
    }
}

#[test]
fn uniqueness_can_be_switched_off() {
    let position = "unique-rectangle-1".parse::<whydoku::Technique>().unwrap().lesson().unwrap().position;
    assert_eq!(verified(&explained(&position, &Options::new())).assuming_uniqueness[0], 1);
    assert!(verified(&explained(&position, &Options::new().uniqueness(false))).assuming_uniqueness.is_empty());
}

#[test]
fn improper_puzzles_are_classified_first() {
    let cases = [
        ("clash", "1..1............", Outcome::NoSolution),
        ("no-solution", "12.....3..1.4...", Outcome::NoSolution),
        ("several-solutions", "..343412..434321", Outcome::Multiple),
        ("already-solved", "1234341221434321", Outcome::Solved),
    ];
    for (name, cells, outcome) in cases {
        let trace = explained(&puzzle(cells), &Options::new());
        assert_eq!(verified(&trace).outcome, outcome);
        snapshot("solutions", name, &trace.render(&RenderOptions::new()));
    }
}

#[test]
fn an_empty_grid_is_filled_by_proved_choices() {
    for side in [4, 6, 9, 16] {
        let trace = whydoku::explain(&puzzle(&".".repeat(side * side)), &Options::new());
        assert_eq!((verified(&trace).outcome, ids(&trace)[0]), (Outcome::Multiple, "choice"));
    }
}

#[test]
fn a_mistyped_or_missing_clue_is_explained_for_what_it_is() {
    let mut seen = Vec::new();
    for (k, proper) in nines(6).take(120).enumerate() {
        let mut givens = proper.givens().digits().to_vec();
        let clue = givens.iter().positions(|&digit| digit != 0).nth(k % 20).unwrap();
        givens[clue] = 0;
        let loose = Puzzle::new(&proper.shape(), &givens).unwrap();
        let options = loose.candidates(whydoku::Cell::new(clue as u8 / 9 + 1, clue as u8 % 9 + 1));
        givens[clue] = if k % 4 == 0 { 0 } else { options[k % options.len()] };
        let typo = Puzzle::new(&proper.shape(), &givens).unwrap();
        let trace = explained(&typo, &if k % 2 == 0 { Options::new() } else { only("singles") });
        assert_eq!(trace.solutions, Some(Solutions::of(&typo)));
        assert_eq!(trace.contradiction.is_some(), trace.solutions == Some(Solutions::None));
        seen.push(trace.status);
    }
    assert!([Status::None, Status::Multiple, Status::Solved].iter().all(|status| seen.contains(status)));
}

#[test]
fn a_seed_always_gives_the_same_minimal_puzzles() {
    let puzzles = nines(7).take(3).collect_vec();
    snapshot("solutions", "seed-7", &puzzles.iter().map(Puzzle::givens).join("\n"));
    for puzzle in puzzles {
        assert_eq!(Solutions::of(&puzzle), Solutions::Unique);
        for clue in puzzle.givens().digits().iter().positions(|&digit| digit != 0) {
            let mut fewer = puzzle.givens().digits().to_vec();
            fewer[clue] = 0;
            assert_eq!(Solutions::of(&Puzzle::new(&puzzle.shape(), &fewer).unwrap()), Solutions::Multiple);
        }
    }
}
