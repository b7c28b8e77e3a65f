//! Whatever the puzzle and whatever the player has done, nothing false is said.

use itertools::Itertools;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::Value;
use whydoku::{Candidate, Cell, Level, MistakeKind, Move, Options, Puzzle, RenderOptions, Solutions, Step, Technique};

use crate::common::{
    AI_ESCARGOT, EASTER_MONSTER, GOLDEN_NUGGET, NEWSPAPER, assert_told_truly, candidate, cells, hodoku, json, mixed,
    nines, only, puzzle, run, verified,
};

fn pick<T: Copy>(items: &[T], random: &mut ChaCha8Rng) -> T {
    items[random.next_u32() as usize % items.len()]
}

fn with_given(start: &Puzzle, cell: usize, digit: u8) -> Puzzle {
    let mut givens = start.givens().digits().to_vec();
    givens[cell] = digit;
    Puzzle::new(&start.shape(), &givens).unwrap()
}

/// The puzzle itself, with a given left out, and with one mistyped.
fn copies(start: &Puzzle, random: &mut ChaCha8Rng) -> [Puzzle; 3] {
    let clues = start.givens().digits().iter().positions(|&digit| digit != 0).collect_vec();
    let digits = (1..=start.shape().side() as u8).collect_vec();
    let mistyped = with_given(start, pick(&clues, random), pick(&digits, random));
    [start.clone(), with_given(start, pick(&clues, random), 0), mistyped]
}

/// Moves that agree with `truth`, except for about one in `slips`.
fn moves(start: &Puzzle, truth: &whydoku::Grid, slips: u32, random: &mut ChaCha8Rng) -> Vec<Move> {
    let empty = cells(start).filter(|&cell| start.givens().get(cell).is_none()).collect_vec();
    let digits = (1..=start.shape().side() as u8).collect_vec();
    let count = random.next_u32() as usize % empty.len().min(24);
    let one_move = |_| {
        let guess = Candidate::new(pick(&empty, random), pick(&digits, random));
        let right = Candidate::new(guess.cell, truth.get(guess.cell).unwrap());
        match (random.next_u32().is_multiple_of(slips), random.next_u32().is_multiple_of(2)) {
            (true, true) => Move::Enter(guess),
            (true, false) => Move::Strike(right),
            (false, false) if guess != right => Move::Strike(guess),
            (false, _) => Move::Enter(right),
        }
    };
    (0..count).map(one_move).collect()
}

/// Verifies every trace in a record, at any depth, and counts them.
fn verify_all(record: &Value, context: &str) -> usize {
    match record {
        Value::Array(items) => items.iter().map(|item| verify_all(item, context)).sum(),
        Value::Object(fields) if fields.get("format").is_some_and(|format| format == "whydoku-trace") => {
            whydoku::verify(&record.to_string()).unwrap_or_else(|error| panic!("{error}: {context}"));
            1 + verify_all(&record["mistakes"], context)
        }
        Value::Object(fields) => fields.values().map(|field| verify_all(field, context)).sum(),
        _ => 0,
    }
}

#[test]
fn every_trace_that_any_command_returns_verifies() {
    let mut random = ChaCha8Rng::seed_from_u64(13);
    let settings = [
        Options::new().budget(30_000_000),
        only("classic").budget(30_000_000),
        only("singles,pointing").what_if(false),
        Options::new().short(true).budget(10_000_000),
        Options::new().budget(20_000),
    ];
    let mut traces = 0;
    let mut kinds = Vec::new();
    for (case, proper) in mixed(51).enumerate() {
        let truth = whydoku::solve(&proper).unwrap();
        for (start, slips) in copies(&proper, &mut random).into_iter().cartesian_product([8, u32::MAX]) {
            let options = &settings[(case + kinds.len()) % settings.len()];
            let played = moves(&start, &truth, slips, &mut random);
            let mut position = start.clone();
            played.iter().for_each(|&it| position.play(it).unwrap());
            kinds.push((Solutions::of(&start), Solutions::of(&position)));

            let cell = pick(&cells(&start).collect_vec(), &mut random);
            let hint = whydoku::hint(&position, options);
            assert_told_truly(&hint.trace);
            let offers = whydoku::steps(&position, &only("singles,intersections,subsets,wings,unique-rectangle"));
            let records = [
                json(&hint),
                json(&whydoku::explain(&position, options)),
                json(&whydoku::why(&position, cell, options).unwrap()),
                json(&whydoku::why_not(&position, Candidate::new(cell, 2), options).unwrap()),
                json(&whydoku::diagnose(&position, options)),
                json(&whydoku::review(&start, &played[..played.len().min(4)], options).ok()),
                json(&(0..offers.steps.len()).step_by(7).map(|index| offers.trace(index)).collect_vec()),
            ];
            traces += verify_all(&json(&records), &format!("{cell} in {} with {options:?}", json(&position)));
        }
    }
    use Solutions::{Multiple, None, Unique};
    for kind in [(Unique, Unique), (Unique, None), (Multiple, Multiple), (Multiple, None), (None, None)] {
        assert!(kinds.contains(&kind), "{kind:?}");
    }
    assert!(traces > 1000, "{traces}");
}

#[test]
fn hints_lead_honestly_to_the_end_when_a_given_is_missing() {
    let mut choices = 0;
    for proper in nines(52).take(6) {
        let first = proper.givens().digits().iter().position(|&digit| digit != 0).unwrap();
        let mut position = with_given(&proper, first, 0);
        while position.values().digits().contains(&0) {
            let hint = whydoku::hint(&position, &Options::new());
            assert_told_truly(&hint.trace);
            let is_choice = hint.path[0].technique.id() == "choice";
            assert_eq!(hint.stages[0].contains("a given may be missing"), is_choice);
            choices += usize::from(is_choice);
            position.enter(hint.path.last().unwrap().place[0]).unwrap();
        }
    }
    assert!(choices >= 6, "{choices}");
}

#[test]
fn a_hint_says_that_nothing_is_forced_only_if_nothing_is() {
    let first_stage = |text: &str| whydoku::hint(&puzzle(text), &Options::new()).stages.remove(0);
    assert!(first_stage("2...3..2........").starts_with("Nothing is forced here."));
    // Some empty cell is the same in all solutions, though no simple pattern shows it.
    let loose = nines(53).take(40).find_map(|proper| {
        let first = proper.givens().digits().iter().position(|&digit| digit != 0).unwrap();
        let mut position = with_given(&proper, first, 0);
        let steps = whydoku::explain(&position, &Options::new()).steps;
        let placed = steps.iter().take_while(|step| step.technique.id() != "choice").flat_map(|step| &step.place);
        placed.for_each(|&it| position.enter(it).unwrap());
        let differing = whydoku::diagnose(&position, &Options::new()).differing.len();
        (differing < position.values().digits().iter().filter(|&&digit| digit == 0).count()).then_some(position)
    });
    assert!(first_stage(&hodoku(&loose.unwrap())).starts_with("Nothing is forced here by simple reasoning."));
}

#[test]
fn both_halves_of_a_slip_are_named_before_any_argument() {
    for wrong in ["r3c1=6", "r3c9=4"] {
        let mut position = puzzle(NEWSPAPER);
        position.strike(candidate("r3c1=4")).unwrap();
        position.enter(candidate(wrong)).unwrap();
        for position in [puzzle(&hodoku(&position)), puzzle(&json(&position).to_string()), position] {
            let hint = whydoku::hint(&position, &Options::new());
            let named = hint.mistakes.iter().map(|it| (Candidate::new(it.cell, it.digit), it.kind)).collect_vec();
            assert_eq!(
                named,
                [(candidate(wrong), MistakeKind::WrongDigit), (candidate("r3c1=4"), MistakeKind::StruckMark)]
            );
            let page = hint.render(2, &RenderOptions::new());
            assert!(page.find(&hint.mistakes[1].text).unwrap() < page.find("1. ").unwrap(), "{page}");
        }
    }
}

#[test]
fn why_starts_with_the_players_mistakes_and_builds_on_none() {
    let truth = whydoku::solve(&puzzle(NEWSPAPER)).unwrap();
    let mut position = puzzle(NEWSPAPER);
    position.enter(candidate("r3c1=6")).unwrap();
    position.enter(candidate("r3c7=7")).unwrap();
    for cell in [Cell::new(9, 9), Cell::new(3, 1)] {
        let trace = whydoku::why(&position, cell, &Options::new()).unwrap();
        assert_told_truly(&trace);
        assert_eq!(trace.mistakes.iter().map(|it| it.cell).collect_vec(), [Cell::new(3, 1)]);
        assert!(trace.steps.iter().flat_map(|step| &step.place).all(|it| truth.get(it.cell) == Some(it.digit)));
        assert_eq!(trace.steps.last().unwrap().place[0].cell, cell);
        assert_eq!(trace.puzzle().values().get(Cell::new(3, 7)), Some(7));
        let opening = "There is a mistake in your position. The 6 in r3c1 is wrong.";
        assert!(trace.render(&RenderOptions::new()).starts_with(opening) && trace.to_html().contains("a mistake"));
    }
}

#[test]
fn check_offers_the_given_that_was_left_out() {
    for proper in nines(54).take(4) {
        let cell = cells(&proper).position(|cell| proper.givens().get(cell).is_some()).unwrap();
        let lost = Candidate::new(cells(&proper).nth(cell).unwrap(), proper.givens().digits()[cell]);
        let diagnosis = whydoku::diagnose(&with_given(&proper, cell, 0), &Options::new());
        assert!(diagnosis.omissions.contains(&lost));
        let page = diagnosis.render(&RenderOptions::new());
        assert!(page.split("\n\n").nth(1).unwrap().starts_with("A given may have been left out"), "{page}");
    }
}

#[test]
fn pencil_marks_with_no_givens_are_checked_as_the_puzzle() {
    let stuck = "12 12 12 34\n34 34 12 12\n12 12 34 34\n34 34 12 12";
    assert_eq!(whydoku::diagnose(&puzzle(stuck), &Options::new()).solutions, Some(Solutions::None));
    assert!(!run("check", stuck).stderr.contains("givens alone"));
    let mut sukaku = Puzzle::new(&puzzle(NEWSPAPER).shape(), &[0; 81]).unwrap();
    for cell in cells(&puzzle(NEWSPAPER)) {
        let Some(given) = puzzle(NEWSPAPER).givens().get(cell) else { continue };
        (1..=9).filter(|&digit| digit != given).for_each(|digit| sukaku.strike(Candidate::new(cell, digit)).unwrap());
    }
    assert_eq!(run("check", hodoku(&sukaku)).stdout, "The puzzle has exactly one solution.\n");
}

/// Whether `causes` alone leave a single's slot with just its digit.
fn follows(position: &Puzzle, causes: &[&str], step: &Step) -> bool {
    let mut supposed = position.clone();
    causes.iter().for_each(|cause| supposed.play(position.parse_move(cause).unwrap()).unwrap());
    let placed = step.place[0];
    let slot = &json(step)["evidence"]["slot"];
    let Some((_, house)) = position.shape().houses().find(|(house, _)| slot["house"] == house.to_string()) else {
        return supposed.candidates(placed.cell) == [placed.digit];
    };
    house.into_iter().filter(|&cell| supposed.candidates(cell).contains(&placed.digit)).eq([placed.cell])
}

#[test]
fn every_arrow_of_a_brief_net_is_an_implication() {
    let mut joint = 0;
    for text in [AI_ESCARGOT, EASTER_MONSTER] {
        let trace = whydoku::explain(&puzzle(text), &only("singles,forcing-net").budget(20_000_000));
        let is_flat = |step: &Step| !step.steps.is_empty() && step.steps.iter().all(|it| it.technique.is_single());
        for (position, net) in crate::common::positions(&trace).filter(|(_, step)| is_flat(step)) {
            for run in net.brief.split("; ") {
                for (causes, effect) in run.split(" -> ").tuple_windows().filter(|(_, it)| !it.contains("empty")) {
                    let step = net.steps.iter().find(|step| step.place == [candidate(effect)]).unwrap();
                    let causes = causes.split(" & ").collect_vec();
                    assert!(follows(&position, &causes, step), "{causes:?} -> {effect} in {}", net.brief);
                    joint += usize::from(causes.len() > 1);
                }
            }
        }
    }
    assert!(joint > 20, "{joint}");
}

#[test]
fn steps_lists_each_argument_once_and_no_chain_that_doubles_back() {
    let lesson = |id: &str| id.parse::<Technique>().unwrap().lesson().unwrap();
    let skyscraper = lesson("skyscraper");
    let listed = whydoku::steps(&skyscraper.position, &only("skyscraper,x-chain,aic")).steps;
    let same = listed.iter().filter(|step| step.eliminate == skyscraper.example.eliminate).collect_vec();
    assert_eq!(same[0].also.iter().map(|it| it.id()).collect_vec(), ["x-chain", "aic"]);
    assert_eq!(same.len(), 1);

    let mut chains = 0;
    for id in ["grouped-aic", "xy-chain", "x-chain"] {
        for step in
            whydoku::steps(&lesson(id).position, &only("x-chain,xy-chain,grouped-x-chain,aic,grouped-aic")).steps
        {
            let mut nodes = step.arrows.iter().filter(|it| it.strong).flat_map(|it| [&it.from, &it.to]).collect_vec();
            if nodes.first() == nodes.last() {
                nodes.pop();
            }
            assert!(nodes.into_iter().flatten().all_unique(), "{}", step.brief);
            chains += 1;
        }
    }
    assert!(chains > 20, "{chains}");
}

#[test]
fn the_breakthrough_is_of_the_hardest_level_used() {
    let mut mixed_levels = 0;
    for start in nines(55).take(40) {
        let trace = whydoku::explain(&start, &Options::new().short(true));
        verified(&trace);
        let levels =
            trace.steps.iter().map(|step| step.technique.level()).filter(|&it| it >= Level::Hard).collect_vec();
        let marked = trace.steps.iter().find(|step| step.breakthrough).map(|step| step.technique.level());
        assert!(levels.is_empty() || marked == levels.iter().copied().max());
        mixed_levels += usize::from(!levels.iter().all_equal());
    }
    assert!(mixed_levels > 0);
}

#[test]
fn no_time_is_printed_above_the_level_hard() {
    let rated = |text: &str| run("rate --scale human", text).stdout;
    assert!(rated(NEWSPAPER).contains("minutes"));
    assert!(rated(GOLDEN_NUGGET).contains(" extreme, up to ") && !rated(GOLDEN_NUGGET).contains("minute"));
}

#[test]
fn the_right_culprit_is_named() {
    let first_stage = |text: &str| whydoku::hint(&puzzle(text), &Options::new()).stages.remove(0);
    let mut doubled = puzzle("................");
    ["r1c1=1", "r1c2=1"].into_iter().for_each(|it| doubled.enter(candidate(it)).unwrap());
    assert!(
        first_stage(&json(&doubled).to_string()).starts_with("Row 1 has two 1s, in r1c1 and r1c2. No solution has all")
    );
    assert!(first_stage("................ regions=1234234134124123").starts_with("No digits can fill this grid"));

    // Only the player's 1 settles the rectangle.
    let mut settled = puzzle(".2.4.4.221434321");
    settled.enter(candidate("r1c1=1")).unwrap();
    assert!(whydoku::hint(&settled, &Options::new()).stages[0].contains("The givens alone have more than one"));
    let why = whydoku::why(&settled, Cell::new(2, 3), &Options::new()).unwrap();
    assert!(why.ambiguous_givens && why.render(&RenderOptions::new()).starts_with("The givens alone"));

    let mut slipped = puzzle(NEWSPAPER);
    slipped.enter(candidate("r1c1=8")).unwrap();
    let review = whydoku::review(&slipped, &[Move::Enter(candidate("r3c1=4"))], &Options::new()).unwrap();
    assert_eq!((review.mistakes[0].cell, review.moves[0].judgement), (Cell::new(1, 1), whydoku::Judgement::Deducible));
}

#[test]
fn one_argument_against_both_halves_of_a_slip_is_printed_once() {
    let mut position = puzzle(NEWSPAPER);
    position.strike(candidate("r7c8=3")).unwrap();
    position.enter(candidate("r7c8=1")).unwrap();
    let page = whydoku::hint(&position, &Options::new()).render(2, &RenderOptions::new());
    assert!(page.matches("1. Pointing").count() == 1 && page.contains("show this too"), "{page}");
}

#[test]
fn steps_does_not_deny_what_it_had_no_budget_to_find() {
    let found = whydoku::steps(&puzzle(EASTER_MONSTER), &Options::new().budget(1));
    let page = found.render(&RenderOptions::new());
    assert!(found.unfinished && page.contains("budget ran out") && !page.contains("None of the chosen"), "{page}");
}

#[test]
fn a_named_budget_bounds_solve_and_count() {
    let empty = ".".repeat(256);
    for command in ["solve", "count --limit 5"] {
        let stopped = run(&format!("{command} {empty} --budget 0"), "");
        assert_eq!((stopped.exit, &*stopped.stdout), (2, ""));
        assert!(stopped.stderr.contains("raise it with --budget"), "{}", stopped.stderr);
        let ample = run(&format!("{command} {NEWSPAPER} --budget 100"), "");
        assert_eq!(ample.stdout, run(&format!("{command} {NEWSPAPER}"), "").stdout);
    }
}
