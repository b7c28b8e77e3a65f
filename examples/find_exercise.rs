//! Finds the `exercise` lines of a lesson: positions where its technique is the next step.
//!
//! `cargo run --release --example find_exercise -- x-wing` asks the generator for practice positions. For a technique
//! that is too rare for that, `--settle` starts from the lesson's example and from random puzzles. In each it takes the
//! other steps that leave the pattern standing, until none comes before it.

use clap::Parser;
use whydoku::{Error, FileFormat, Generator, Options, Puzzle, PuzzleSpec, Step, Technique};

#[derive(Parser)]
struct Args {
    technique: Technique,
    /// How many positions to print
    #[arg(long, default_value_t = 2)]
    count: usize,
    /// Clear other steps away from the pattern, in place of asking for practice positions
    #[arg(long)]
    settle: bool,
    /// How many random puzzles to settle
    #[arg(long, default_value_t = 2000)]
    puzzles: usize,
    /// Clear away only the techniques below this one, where another always makes the same removals
    #[arg(long)]
    below: Option<Technique>,
}

fn alone(technique: Technique) -> Options {
    Options::new().only([technique]).what_if(false).proofs(false)
}

fn applies(position: &Puzzle, technique: Technique) -> bool {
    whydoku::next_step(position, &alone(technique)).is_some()
}

fn after(position: &Puzzle, step: &Step) -> Result<Puzzle, Error> {
    let mut next = position.clone();
    for &struck in &step.eliminate {
        next.strike(struck)?;
    }
    for &placed in &step.place {
        next.enter(placed)?;
    }
    Ok(next)
}

/// The position once none of the others comes first, unless each of their steps would spoil the pattern.
fn settled(mut position: Puzzle, technique: Technique, others: &[Technique]) -> Result<Option<Puzzle>, Error> {
    let options = Options::new().only(others.iter().copied().chain([technique])).what_if(false).proofs(false);
    'settling: while let Some(first) = whydoku::next_step(&position, &options) {
        if first.technique == technique {
            return Ok(Some(position));
        }
        // Whatever else is done, a single would still be there.
        let rivals = others.iter().filter(|&&other| other <= first.technique || !first.technique.is_single());
        let rivals = rivals.filter(|other| other.level() <= first.technique.level());
        let other_steps = rivals.flat_map(|&other| whydoku::steps(&position, &alone(other)).steps);
        for step in std::iter::once(first.clone()).chain(other_steps) {
            let next = after(&position, &step)?;
            if applies(&next, technique) {
                position = next;
                continue 'settling;
            }
        }
        break;
    }
    Ok(None)
}

/// The first place in a puzzle's solution from which the technique's exercise can be made.
fn exercise_in(puzzle: Puzzle, technique: Technique, others: &[Technique]) -> Result<Option<Puzzle>, Error> {
    let easier = others.iter().copied().filter(|&other| other < technique);
    let steps = whydoku::explain(&puzzle, &Options::new().only(easier).what_if(false).proofs(false)).steps;
    let mut position = puzzle;
    for step in &steps {
        if step.technique.level() == technique.level() && applies(&position, technique) {
            break;
        }
        position = after(&position, step)?;
    }
    if applies(&position, technique) { settled(position, technique, others) } else { Ok(None) }
}

fn print(exercise: &Puzzle) -> Result<(), Error> {
    // Pencil marks do not show the strikes that later digits made needless.
    let marks = exercise.convert(FileFormat::Sdk)?.text;
    let position = whydoku::ReadOptions::new().shape(exercise.shape().options()).parse(&marks)?;
    print!("exercise: {}", position.convert(FileFormat::Hodoku)?.text);
    Ok(())
}

fn main() -> Result<(), Error> {
    let args = Args::parse();
    let technique = args.technique;
    let example = technique.lesson()?.position;
    let request = PuzzleSpec::new(&example.shape());
    if !args.settle {
        let request = request.practice(technique).options(&Options::new().budget(5 * Options::DEFAULT_BUDGET));
        return Generator::new(&request, 1)?.take(args.count).try_for_each(|exercise| print(&exercise?));
    }
    let is_in_way = |other: &Technique| *other != technique && args.below.is_none_or(|below| *other < below);
    let others: Vec<Technique> = Technique::ladder().filter(is_in_way).collect();
    let generated = Generator::new(&request, 1)?.take(args.puzzles);
    let from_example = std::iter::once_with(|| settled(example.clone(), technique, &others));
    let from_solutions = generated.map(|puzzle| exercise_in(puzzle?, technique, &others));
    let exercises = from_example.chain(from_solutions).filter_map(Result::transpose);
    exercises.take(args.count).try_for_each(|exercise| print(&exercise?))
}
