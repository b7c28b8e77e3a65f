//! `whydoku generate`.

use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;

use itertools::Itertools;

use super::args::{DataFormat, Generate};
use super::batch::{self, Footprint};
use super::language;
use super::printer::{Printer, Replies};
use super::reply::{Exit, Failure, Reply, note_line, remark};
use super::source::text_or_file;
use crate::basics::Symbols;
use crate::calls::generate::Generated;
use crate::generate::{Generator, Novelty};
use crate::language::{say, verbatim};
use crate::model::{Error, Puzzle};

/// Few enough digits to type, and to survive JavaScript's numbers.
const RANDOM_SEEDS: u64 = 1_000_000_000_000;
/// Roughly what a puzzle holds for each cell.
const BYTES_PER_CELL: usize = 12;

type Made = Result<(Puzzle, Reply), Error>;

impl Footprint for Made {
    fn bytes(&self) -> usize {
        match self {
            Ok((puzzle, reply)) => reply.bytes() + BYTES_PER_CELL * puzzle.shape().side().pow(2),
            Err(_) => 0,
        }
    }
}

pub fn run(args: &Generate) -> Result<Exit, Failure> {
    let wants_trace = args.request.wants_trace()?;
    if wants_trace && args.format != DataFormat::Json {
        return Err(Failure::Usage("--trace needs --format json".into()));
    }
    let options = args.repertoire().apply(args.budget.options())?;
    let mut request = args.request.clone();
    if let Some(pattern) = &args.request.pattern {
        request.pattern = Some(text_or_file(pattern)?);
    }
    let seed = request.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % RANDOM_SEEDS);
    let specs = request.specs(&args.layout, &options)?;
    let generators: Vec<Generator> = specs.iter().map(|spec| Generator::new(spec, seed)).try_collect()?;
    if request.seed.is_none() {
        remark(&note_line(&say!("to repeat this run, add --seed {seed}", seed = verbatim(seed))));
    }

    let count = request.count() as u64;
    let total = count.saturating_mul(generators.len() as u64);
    let mut printer = Printer::new(Replies::Lines, || Some(total));
    printer.show_wait(&args.budget.monitor);
    let mut tally = Harvest { novelty: Novelty::new(), found: 0, failure: None };
    for generator in &generators {
        let make = |index: u64| -> Made {
            let puzzle = generator.puzzle(index)?.in_language(language::chosen());
            let puzzle = if let Some(symbols) = args.symbols { puzzle.written_in(symbols)? } else { puzzle };
            let reply = match args.format {
                DataFormat::Text => Reply::text(line_in_own_symbols(&puzzle)? + "\n", Exit::Done),
                DataFormat::Json => {
                    Reply::json(&Generated::new(puzzle.clone(), seed, &options, wants_trace)?, Exit::Done)
                }
            };
            Ok((puzzle, reply))
        };
        let wanted = tally.found.saturating_add(count);
        let mut tried = 0;
        // Each pass tries just as many as are still wanted, so that no thread works on a puzzle that is not.
        while tally.found < wanted && tally.failure.is_none() {
            let indices = tried..tried + (wanted - tally.found);
            tried = indices.end;
            batch::each(indices, args.threads, make, &mut |chunk: Vec<Made>| {
                let mut replies = Vec::with_capacity(chunk.len());
                tally.failure = tally.keep_new(chunk, &mut replies).err();
                printer.print(replies)?;
                Ok(if tally.failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
            })?;
        }
    }
    let exit = printer.finish()?;
    match tally.failure {
        None => Ok(exit),
        Some(error @ Error::Invalid(_)) => Err(error.into()),
        Some(error) => Err(Failure::Refused(say!(
            "{failure} (made {found} of {total}; ask for less, or raise --budget from {millions})",
            failure = error.phrase(),
            found = tally.found,
            total,
            millions = args.budget.millions()
        ))),
    }
}

/// A puzzle's usual line always has the standard symbols.
fn line_in_own_symbols(puzzle: &Puzzle) -> Result<String, Error> {
    let line = puzzle.to_string();
    let symbols = puzzle.symbols;
    let givens = &puzzle.position.givens;
    if symbols == Symbols::STANDARD || (symbols == Symbols::NUMBERS && puzzle.position.geometry.side() <= 9) {
        return Ok(line);
    }
    if puzzle.position.is_started() {
        return Err(Error::invalid(say!("a practice position in other symbols needs --format json")));
    }
    let between = if symbols == Symbols::NUMBERS { " " } else { "" };
    let cells = givens.iter().map(|&digit| if digit == 0 { ".".into() } else { symbols.symbol(digit).to_string() });
    Ok(cells.collect::<Vec<String>>().join(between) + &line[givens.len()..])
}

struct Harvest {
    novelty: Novelty,
    found: u64,
    failure: Option<Error>,
}

impl Harvest {
    /// Adds the reply of each puzzle that repeats no earlier one, up to the first failure.
    fn keep_new(&mut self, chunk: Vec<Made>, replies: &mut Vec<Reply>) -> Result<(), Error> {
        for made in chunk {
            let (puzzle, reply) = made?;
            if self.novelty.admit(&puzzle)? {
                self.found += 1;
                replies.push(Reply { position: self.found, ..reply });
            }
        }
        Ok(())
    }
}
