//! Explains and verifies generated puzzles of many shapes under random sets of techniques, and tries forged steps on
//! the checker: `cargo run --release --example stress -- 1000000`. It stops at the first fault.

use std::error::Error;

use itertools::Itertools;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rayon::prelude::*;
use serde_json::{Value, json};
use whydoku::{
    Cage, Candidate, Generator, Grid, Options, Puzzle, PuzzleSpec, RuleKind, ShapeOptions, Solutions, Technique, Trace,
};

type Fault = Box<dyn Error + Send + Sync>;

/// Low enough that a set of only costly techniques ends soon, as a partial trace.
const BUDGET: u64 = 3_000_000;

struct Random(ChaCha8Rng);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }
}

/// Each with its share of a thousand puzzles.
fn shapes() -> Result<Vec<(PuzzleSpec, usize)>, Fault> {
    let plain = ShapeOptions::new;
    let fixed = [
        (plain(), 4, 110),
        (plain().latin(), 5, 120),
        (plain(), 6, 110),
        (plain().regions("112222111122333444353446355646555666"), 6, 140),
        (plain().boxes(3, 2).extra("diagonal")?, 6, 80),
        (plain(), 8, 20),
        (plain(), 9, 176),
        (plain().extra("windoku")?, 9, 4),
        (plain(), 12, 2),
        (plain(), 16, 1),
    ];
    let mut requests: Vec<(PuzzleSpec, usize)> = Vec::new();
    for (shape, side, share) in fixed {
        requests.push((PuzzleSpec::new(&shape.build(side)?), share));
    }
    for (side, share) in [(5, 25), (7, 6), (9, 2)] {
        requests.push((PuzzleSpec::jigsaw(side, &plain())?, share));
    }
    for (side, largest, share) in [(4, 4, 35), (6, 5, 50), (9, 6, 10)] {
        requests.push((PuzzleSpec::new(&plain().build(side)?).killer(largest), share));
    }
    requests.push((PuzzleSpec::jigsaw(6, &plain())?.killer(6), 5));
    for kind in RuleKind::ALL {
        requests.push((PuzzleSpec::new(&plain().build(6)?).rules(kind.id())?, 4));
        requests.push((PuzzleSpec::new(&plain().build(9)?).rules(kind.id())?, 1));
    }
    for names in ["arrow,little-killer,sandwich,kropki", "thermometer,renban,whisper,anti-king,xv"] {
        requests.push((PuzzleSpec::new(&plain().build(6)?).rules(names)?, 2));
    }
    Ok(requests)
}

fn random_options(random: &mut Random) -> Result<Options, Fault> {
    let odds = 1 + random.below(8);
    let has_singles = random.below(20) > 0;
    let chosen =
        Technique::ladder().filter(|it| (has_singles && it.is_single()) || random.below(odds) == 0).collect_vec();
    let options = Options::new().budget(BUDGET).what_if(random.below(4) > 0).short(random.below(20) == 0);
    let names = if chosen.is_empty() { "singles".to_owned() } else { chosen.iter().map(|it| it.id()).join(",") };
    Ok(options.techniques(&names)?)
}

/// One killer in three has a cage that is left out, loses its sum, allows repeats, or has another sum.
fn sometimes_altered(killer: Puzzle, random: &mut Random) -> Result<Puzzle, Fault> {
    let shape = killer.shape();
    let chosen = random.below(3 * shape.cages().len());
    let mut altered =
        shape.region_labels().map_or_else(ShapeOptions::new, |labels| ShapeOptions::new().regions(&labels));
    for (index, cage) in shape.cages().iter().enumerate() {
        let cells = cage.cells().iter().copied();
        altered = match if index == chosen { random.below(4) } else { 4 } {
            0 => altered,
            1 => altered.cage(Cage::new(cells, None)),
            2 => altered.cage(cage.clone().with_repeats(true)),
            3 => altered.cage(Cage::new(cells, Some(1 + random.below(20) as u16))),
            _ => altered.cage(cage.clone()),
        };
    }
    Ok(Puzzle::new(&altered.build(shape.side())?, killer.givens().digits())?)
}

/// One puzzle in ten has a clue changed or removed.
fn sometimes_broken(puzzle: Puzzle, random: &mut Random) -> Result<Puzzle, Fault> {
    if !puzzle.shape().cages().is_empty() {
        return sometimes_altered(puzzle, random);
    }
    let mut givens = puzzle.givens().digits().to_vec();
    let clues = givens.iter().positions(|&digit| digit != 0).collect_vec();
    if random.below(10) == 0 && puzzle.shape().side() <= 9 && !clues.is_empty() {
        givens[clues[random.below(clues.len())]] = random.below(puzzle.shape().side() + 1) as u8;
    }
    Ok(Puzzle::new(&puzzle.shape(), &givens)?)
}

/// Drops, repeats or alters some part of a proof.
fn mutate(value: &mut Value, random: &mut Random) {
    match value {
        Value::Array(items) if !items.is_empty() => match (random.below(5), random.below(items.len())) {
            (0, at) => drop(items.remove(at)),
            (1, at) => items.insert(random.below(items.len()), items[at].clone()),
            (_, at) => mutate(&mut items[at], random),
        },
        Value::Object(fields) => {
            let at = random.below(fields.len());
            if let Some(field) = fields.values_mut().nth(at) {
                mutate(field, random);
            }
        }
        Value::String(text) => {
            let figures = text.bytes().positions(|byte| byte.is_ascii_digit()).collect_vec();
            if let Some(&at) = figures.get(random.below(figures.len().max(1))) {
                text.replace_range(at..=at, &(1 + random.below(6)).to_string());
            }
        }
        other => *other = json!(1 + random.below(6)),
    }
}

/// Gives one step a false conclusion and a mutated proof, in several ways. The checker must reject them all.
fn forge(trace: &Trace, solution: &Grid, random: &mut Random) -> Result<usize, Fault> {
    const FORGERIES: usize = 8;
    let harder = trace.steps.iter().positions(|step| !step.technique.is_single()).collect_vec();
    let Some(&index) = harder.get(random.below(harder.len().max(1))) else { return Ok(0) };
    let mut position = trace.puzzle().clone();
    let step = &trace.steps[index];
    for earlier in &trace.steps[..index] {
        for &gone in &earlier.eliminate {
            position.strike(gone)?;
        }
        for &placed in &earlier.place {
            position.enter(placed)?;
        }
    }
    let mut record = json!(position);
    record["format"] = json!("whydoku-trace");
    record["status"] = json!("partial");
    let honest = json!(step)["proof"].take();
    let cells = step.highlights.iter().flat_map(|it| &it.candidates).map(|it| it.cell).collect_vec();
    for _ in 0..FORGERIES {
        let cell = cells[random.below(cells.len())];
        let mut proof = honest.clone();
        for _ in 0..random.below(4) {
            mutate(&mut proof, random);
        }
        let open = position.candidates(cell);
        let claim = Candidate::new(cell, open[random.below(open.len())]);
        record["steps"] = if solution.get(cell) == Some(claim.digit) {
            json!([{"place": [], "eliminate": [claim], "proof": proof}])
        } else {
            json!([{"place": [claim], "eliminate": [], "proof": proof}])
        };
        if whydoku::verify(&record.to_string()).is_ok() {
            return Err(format!("a false step was accepted: {record}").into());
        }
    }
    Ok(FORGERIES)
}

/// The numbers of steps verified, and of forgeries rejected.
fn run_one(generators: &[Generator], index: u64) -> Result<[usize; 2], Fault> {
    let random = &mut Random(ChaCha8Rng::seed_from_u64(index));
    let puzzle = sometimes_broken(generators[index as usize % generators.len()].puzzle(index)?, random)?;
    let trace = whydoku::explain(&puzzle, &random_options(random)?);
    let verdict = whydoku::verify(&trace.to_json()).map_err(|error| format!("case {index}, {puzzle}: {error}"))?;
    let mut forgeries = 0;
    if trace.solutions == Some(Solutions::Unique)
        && let Some(solution) = whydoku::solve(&puzzle)
    {
        forgeries = forge(&trace, &solution, random)?;
    }
    Ok([verdict.steps, forgeries])
}

fn main() -> Result<(), Fault> {
    let count: u64 = std::env::args().nth(1).ok_or("say how many puzzles to try")?.parse()?;
    let mut generators: Vec<Generator> = Vec::new();
    for (request, share) in shapes()? {
        generators.extend(std::iter::repeat_n(Generator::new(&request, 1)?, share));
    }
    let totals = (0..count).into_par_iter().map(|index| run_one(&generators, index));
    let [steps, forgeries] = totals.try_reduce(|| [0; 2], |a, b| Ok([a[0] + b[0], a[1] + b[1]]))?;
    println!("{count} puzzles and {steps} steps verified; {forgeries} forged steps rejected");
    Ok(())
}
