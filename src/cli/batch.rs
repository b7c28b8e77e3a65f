//! Runs one job over many entries, on several threads, and writes the replies in input order.

use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;

use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use whydoku::{Entry, Reader};

use crate::args::{Reading, Source};
use crate::reply::{Exit, Failure, Reply, remark};

/// Entries in hand for each thread. Enough to even out the work, and few enough to keep memory small.
const CHUNK: usize = 16;

pub fn run<T: Send>(
    mut entries: impl Iterator<Item = T>,
    threads: Option<NonZeroUsize>,
    job: impl Fn(T) -> Reply + Sync,
    [opening, separator, closing]: [&str; 3],
) -> Result<Exit, Failure> {
    let pool = ThreadPoolBuilder::new()
        .num_threads(threads.map_or(0, |threads| threads.get().min(256)))
        .stack_size(16 << 20)
        .build();
    let pool = pool.map_err(|error| Failure::Usage(format!("cannot start threads: {error}")))?;
    let mut stdout = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let (mut exit, mut before) = (Exit::Done, None);
    loop {
        let chunk: Vec<T> = entries.by_ref().take(CHUNK * pool.current_num_threads()).collect();
        if chunk.is_empty() {
            stdout.write_all(before.map_or("", |_| closing).as_bytes())?;
            stdout.flush()?;
            return Ok(exit);
        }
        for reply in pool.install(|| chunk.into_par_iter().with_max_len(1).map(&job).collect::<Vec<Reply>>()) {
            if !reply.result.is_empty() {
                stdout.write_all(before.replace(separator).unwrap_or(opening).as_bytes())?;
                stdout.write_all(&reply.result)?;
            }
            if !reply.remarks.is_empty() {
                stdout.flush()?;
                remark(&reply.remarks);
            }
            exit = exit.max(reply.exit);
        }
        stdout.flush()?;
    }
}

/// How a command's replies are written.
#[derive(Clone, Copy, PartialEq)]
pub enum Replies {
    Json,
    Lines,
    /// With an empty line between.
    Pages,
    /// With this before, between and after.
    Framed([&'static str; 3]),
}

pub fn puzzles(
    source: &Source,
    reading: &Reading,
    replies: Replies,
    job: impl Fn(&Entry) -> Reply + Sync,
) -> Result<Exit, Failure> {
    let options = reading.options()?;
    let with_notes = |entry: Entry| {
        let mut reply = job(&entry);
        entry.notes.iter().for_each(|note| reply.note(entry.line, note));
        if reply.exit != Exit::Done && entry.puzzle.shape().is_impossible() {
            reply.note(entry.line, "the layout itself has no solution: no digits can fill it, whatever the givens");
        }
        reply
    };
    run(
        Reader::new(source.open()?, options),
        source.threads,
        |entry| entry.map_or_else(|error| Reply::bad_input(&error, replies == Replies::Json), with_notes),
        match replies {
            Replies::Framed(framing) => framing,
            Replies::Pages => ["", "\n", ""],
            Replies::Json | Replies::Lines => [""; 3],
        },
    )
}
