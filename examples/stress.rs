//! Explains and verifies generated puzzles of many shapes under random sets of techniques, and tries forged steps on
//! the checker: `cargo run --release --example stress -- 1000000`. It stops at the first fault.

use std::error::Error;

use itertools::Itertools;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use rayon::prelude::*;
use serde_json::{Value, json};
use whydoku::{Candidate, Generator, Grid, Options, Puzzle, PuzzleSpec, ShapeOptions, Solutions, Technique, Trace};

type Fault = Box<dyn Error + Send + Sync>;

/// Low enough that a set of only costly techniques ends soon, as a partial trace.
const BUDGET: u64 = 3_000_000;

struct Dice(ChaCha8Rng);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }
}

/// Each with its share of a thousand puzzles.
fn shapes() -> Result<Vec<(PuzzleSpec, usize)>, Fault> {
    let plain = ShapeOptions::new;
    let fixed = [
        (plain(), 4, 150),
        (plain().latin(), 5, 150),
        (plain(), 6, 220),
        (plain().regions("112222111122333444353446355646555666"), 6, 140),
        (plain().boxes(3, 2).extra("diagonal")?, 6, 80),
        (plain(), 8, 20),
        (plain(), 9, 200),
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
    Ok(requests)
}

fn random_options(dice: &mut Dice) -> Result<Options, Fault> {
    let (odds, has_singles) = (1 + dice.below(8), dice.below(20) > 0);
    let chosen =
        Technique::ladder().filter(|it| (has_singles && it.is_single()) || dice.below(odds) == 0).collect_vec();
    let options = Options::new().budget(BUDGET).what_if(dice.below(4) > 0).short(dice.below(20) == 0);
    Ok(options.techniques(&chosen.iter().map(|it| it.id()).chain(chosen.is_empty().then_some("singles")).join(","))?)
}

/// One puzzle in ten has a clue changed or removed.
fn spoilt(puzzle: Puzzle, dice: &mut Dice) -> Result<Puzzle, Fault> {
    let mut givens = puzzle.givens().digits().to_vec();
    if dice.below(10) == 0 && puzzle.shape().side() <= 9 {
        let clues = givens.iter().positions(|&digit| digit != 0).collect_vec();
        givens[clues[dice.below(clues.len())]] = dice.below(puzzle.shape().side() + 1) as u8;
    }
    Ok(Puzzle::new(&puzzle.shape(), &givens)?)
}

/// Drops, repeats or alters some part of a proof.
fn mutate(value: &mut Value, dice: &mut Dice) {
    match value {
        Value::Array(items) if !items.is_empty() => match (dice.below(5), dice.below(items.len())) {
            (0, at) => drop(items.remove(at)),
            (1, at) => items.insert(dice.below(items.len()), items[at].clone()),
            (_, at) => mutate(&mut items[at], dice),
        },
        Value::Object(fields) => {
            let at = dice.below(fields.len());
            fields.values_mut().skip(at).take(1).for_each(|field| mutate(field, dice));
        }
        Value::String(text) => {
            let figures = text.bytes().positions(|byte| byte.is_ascii_digit()).collect_vec();
            if let Some(&at) = figures.get(dice.below(figures.len().max(1))) {
                text.replace_range(at..=at, &(1 + dice.below(6)).to_string());
            }
        }
        other => *other = json!(1 + dice.below(6)),
    }
}

/// Gives one step a false conclusion and a mutated proof, in several ways. The checker must reject them all.
fn forge(trace: &Trace, solution: &Grid, dice: &mut Dice) -> Result<usize, Fault> {
    const FORGERIES: usize = 8;
    let harder = trace.steps.iter().positions(|step| !step.technique.is_single()).collect_vec();
    let Some(&index) = harder.get(dice.below(harder.len().max(1))) else { return Ok(0) };
    let (mut position, step) = (trace.puzzle().clone(), &trace.steps[index]);
    for earlier in &trace.steps[..index] {
        earlier.eliminate.iter().try_for_each(|&gone| position.strike(gone))?;
        earlier.place.iter().try_for_each(|&placed| position.enter(placed))?;
    }
    let mut record = json!(position);
    (record["format"], record["status"]) = (json!("whydoku-trace"), json!("partial"));
    let honest = json!(step)["proof"].take();
    let cells = step.highlights.iter().flat_map(|it| &it.candidates).map(|it| it.cell).collect_vec();
    for _ in 0..FORGERIES {
        let (cell, mut proof) = (cells[dice.below(cells.len())], honest.clone());
        (0..dice.below(4)).for_each(|_| mutate(&mut proof, dice));
        let open = position.candidates(cell);
        let claim = Candidate::new(cell, open[dice.below(open.len())]);
        let (place, eliminate) =
            if solution.get(cell) == Some(claim.digit) { (vec![], vec![claim]) } else { (vec![claim], vec![]) };
        record["steps"] = json!([{"place": place, "eliminate": eliminate, "proof": proof}]);
        if whydoku::verify(&record.to_string()).is_ok() {
            return Err(format!("a false step was accepted: {record}").into());
        }
    }
    Ok(FORGERIES)
}

/// The numbers of steps verified, and of forgeries rejected.
fn run_one(generators: &[Generator], index: u64) -> Result<[usize; 2], Fault> {
    let dice = &mut Dice(ChaCha8Rng::seed_from_u64(index));
    let puzzle = spoilt(generators[index as usize % generators.len()].puzzle(index)?, dice)?;
    let trace = whydoku::explain(&puzzle, &random_options(dice)?);
    let verdict = whydoku::verify(&trace.to_json()).map_err(|error| format!("case {index}, {puzzle}: {error}"))?;
    let solution = (trace.solutions == Solutions::Unique).then(|| whydoku::solve(&puzzle)).flatten();
    Ok([verdict.steps, solution.map_or(Ok(0), |solution| forge(&trace, &solution, dice))?])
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
