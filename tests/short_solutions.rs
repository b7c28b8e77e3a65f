//! `explain --short`, and the positions that data sets want.

use itertools::Itertools;
use whydoku::{Options, Outcome, Trace};

use crate::common::{
    AI_ESCARGOT, NEWSPAPER, assert_told_truly, cells, hardest, json, mixed, nines, only, positions, puzzle, run,
    snapshot, verified,
};

fn beyond_singles(trace: &Trace) -> usize {
    trace.steps.iter().filter(|step| !step.technique.is_single()).count()
}

#[test]
fn a_short_solution_is_complete_shorter_and_no_harder() {
    let (mut short_steps, mut plain_steps) = (0, 0);
    for start in mixed(31).chain(nines(32).take(150)) {
        let [plain, short] = [false, true].map(|short| whydoku::explain(&start, &Options::new().short(short)));
        assert_told_truly(&short);
        assert!(short.solution == plain.solution && hardest(&short) <= hardest(&plain));
        let marked = short.steps.iter().filter(|step| step.breakthrough).count();
        assert_eq!(marked, beyond_singles(&short).min(1));
        (short_steps, plain_steps) = (short_steps + beyond_singles(&short), plain_steps + beyond_singles(&plain));
    }
    assert!(2 * short_steps < plain_steps, "{short_steps} of {plain_steps}");
}

#[test]
fn a_short_solution_copes_with_what_if_choices_and_contradictions() {
    let cases = [
        (AI_ESCARGOT, only("classic"), Outcome::Solved),
        (AI_ESCARGOT, Options::new().budget(40_000_000), Outcome::Solved),
        (NEWSPAPER, only("hidden-single,naked-pair"), Outcome::Solved),
        (NEWSPAPER, only("singles").what_if(false), Outcome::Partial),
        (&NEWSPAPER.replacen('7', ".", 1), Options::new(), Outcome::Multiple),
        ("12.....3..1.4...", Options::new(), Outcome::NoSolution),
    ];
    for (text, options, outcome) in cases {
        assert_eq!(verified(&whydoku::explain(&puzzle(text), &options.short(true))).outcome, outcome, "{text}");
    }
}

#[test]
fn the_printout_folds_singles() {
    snapshot("tutor", "short", &run(&format!("explain --short {NEWSPAPER}"), "").stdout);
}

#[test]
fn positions_and_alternatives_belong_to_their_step() {
    let trace = whydoku::explain(&puzzle(NEWSPAPER), &Options::new().positions(true));
    for (index, (position, step)) in positions(&trace).enumerate() {
        let before = step.before.as_ref().unwrap();
        assert_eq!(before.grid, position.values());
        assert_eq!(before.candidates, cells(&position).map(|cell| position.candidates(cell)).collect_vec());
        let open = whydoku::steps(&position, &only(step.technique.id())).steps;
        assert_eq!(step.alternatives.len() + 1, open.len());
        for other in step.alternatives.iter().take(1) {
            let mut swapped = json(&trace);
            swapped["steps"] = trace.steps[..index].iter().chain([other]).map(json).collect();
            swapped["status"] = "partial".into();
            assert_eq!(whydoku::verify(&swapped.to_string()).unwrap().steps, index + 1);
        }
    }
}
