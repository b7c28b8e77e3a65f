//! Runs one job over many entries, on several threads, and writes the replies in input order.
//!
//! The calling thread reads and writes. Entries go to the workers in chunks that take a few milliseconds, and only a
//! bounded amount is ever in hand, so memory does not depend on the length of the input.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use rayon::ThreadPoolBuilder;

use crate::reply::{Failure, Reply};

const LARGEST_CHUNK: usize = 256;
const CHUNK_TIME: Duration = Duration::from_millis(4);
/// The most output that may wait behind one slow entry.
const MOST_WAITING: usize = 8 << 20;

pub type Sink<'a, R> = dyn FnMut(Vec<R>) -> Result<ControlFlow<()>, Failure> + 'a;

/// A result that knows roughly how much memory it holds.
pub trait Footprint: Send {
    fn bytes(&self) -> usize;
}

impl Footprint for Reply {
    fn bytes(&self) -> usize {
        size_of::<Self>() + self.result.len() + self.remarks.len()
    }
}

/// Gives `sink` the result for every entry in order, until it has had enough.
pub fn each<T: Send, R: Footprint>(
    entries: impl Iterator<Item = T>,
    threads: Option<NonZeroUsize>,
    job: impl Fn(T) -> R + Sync,
    sink: &mut Sink<'_, R>,
) -> Result<(), Failure> {
    chunks(entries, threads, |chunk| chunk.into_iter().map(&job).collect(), sink)
}

/// The same, for a job that is quicker on many entries at once.
pub fn chunks<T: Send, R: Footprint>(
    entries: impl Iterator<Item = T>,
    threads: Option<NonZeroUsize>,
    job: impl Fn(Vec<T>) -> Vec<R> + Sync,
    sink: &mut Sink<'_, R>,
) -> Result<(), Failure> {
    let threads = thread_count(threads);
    let (mut chunks, stopped) = (Chunks { entries: entries.fuse(), size: 1 }, AtomicBool::new(false));
    let work = |chunk: Vec<T>| {
        let start = Instant::now();
        (if stopped.load(Ordering::Relaxed) { Vec::new() } else { job(chunk) }, start.elapsed())
    };
    if threads == 1 {
        while let Some((replies, time)) = chunks.next().map(work) {
            chunks.adapt(replies.len(), time);
            if sink(replies)?.is_break() {
                break;
            }
        }
        return Ok(());
    }
    let pool = ThreadPoolBuilder::new().num_threads(threads).stack_size(crate::STACK).build();
    let pool = pool.map_err(|error| Failure::Usage(format!("cannot start threads: {error}")))?;
    let (sender, receiver) = mpsc::channel();
    pool.in_place_scope_fifo(|scope| {
        let mut waiting: BTreeMap<usize, Vec<R>> = BTreeMap::new();
        let (mut sent, mut written, mut waiting_size) = (0, 0, 0);
        let mut drive = || loop {
            let running = sent - written - waiting.len();
            let has_room = running < 3 * threads && waiting_size < MOST_WAITING;
            if let Some(chunk) = has_room.then(|| chunks.next()).flatten() {
                let (sender, work, number) = (sender.clone(), &work, sent);
                // A job that panics still reports, or this thread would wait for it for ever.
                let guarded = std::panic::AssertUnwindSafe(move || work(chunk));
                scope.spawn_fifo(move |_| drop(sender.send((number, std::panic::catch_unwind(guarded)))));
                sent += 1;
                continue;
            }
            let Some((number, outcome)) = (running > 0).then(|| receiver.recv().ok()).flatten() else { return Ok(()) };
            let (replies, time) = outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            chunks.adapt(replies.len(), time);
            waiting_size += size_of_all(&replies);
            waiting.insert(number, replies);
            while let Some(replies) = waiting.remove(&written) {
                (written, waiting_size) = (written + 1, waiting_size - size_of_all(&replies));
                if sink(replies)?.is_break() {
                    return Ok(());
                }
            }
        };
        let outcome = drive();
        stopped.store(true, Ordering::Relaxed);
        outcome
    })
}

pub fn thread_count(asked: Option<NonZeroUsize>) -> usize {
    asked.or_else(|| std::thread::available_parallelism().ok()).map_or(1, |threads| threads.get().min(256))
}

fn size_of_all(results: &[impl Footprint]) -> usize {
    results.iter().map(Footprint::bytes).sum()
}

struct Chunks<I> {
    entries: I,
    size: usize,
}

impl<T, I: Iterator<Item = T>> Chunks<I> {
    fn next(&mut self) -> Option<Vec<T>> {
        let (start, mut chunk) = (Instant::now(), Vec::with_capacity(self.size));
        // Input that trickles in is passed on without waiting for a full chunk.
        while chunk.len() < self.size && !(chunk.len().is_power_of_two() && start.elapsed() > CHUNK_TIME) {
            let Some(entry) = self.entries.next() else { break };
            chunk.push(entry);
        }
        (!chunk.is_empty()).then_some(chunk)
    }

    fn adapt(&mut self, count: usize, time: Duration) {
        let fitting = (count as u128 * CHUNK_TIME.as_nanos() / time.as_nanos().max(1)).min(LARGEST_CHUNK as u128);
        self.size = (fitting as usize).clamp(1, 2 * self.size);
    }
}
