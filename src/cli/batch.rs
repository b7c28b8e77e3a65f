//! Runs one job over many entries, on several threads, and writes the replies in input order.
//!
//! Each thread in turn reads a chunk that takes a few milliseconds, works on it, and writes whatever is then due. So
//! entries stay in one core's cache, and only a bounded amount is in hand, however long the input.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use rayon::ThreadPoolBuilder;

use crate::cli::reply::{Failure, Reply};

/// Nested trials on a 25x25 need more than some systems give their main thread.
pub const STACK: usize = 16 << 20;
const LARGEST_CHUNK: usize = 512;
const MOST_THREADS: usize = 256;
const CHUNK_TIME: Duration = Duration::from_millis(4);
/// The most output that may wait behind one slow entry.
const MOST_WAITING: usize = 8 << 20;

pub type Sink<'a, R> = dyn FnMut(Vec<R>) -> Result<ControlFlow<()>, Failure> + Send + 'a;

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
pub fn each<T, R: Footprint>(
    entries: impl Iterator<Item = T> + Send,
    threads: Option<NonZeroUsize>,
    job: impl Fn(T) -> R + Sync,
    sink: &mut Sink<'_, R>,
) -> Result<(), Failure> {
    chunks(entries, threads, |chunk| chunk.into_iter().map(&job).collect(), sink)
}

/// The same, for a job that is quicker on many entries at once.
pub fn chunks<T, R: Footprint>(
    entries: impl Iterator<Item = T> + Send,
    threads: Option<NonZeroUsize>,
    job: impl Fn(Vec<T>) -> Vec<R> + Sync,
    sink: &mut Sink<'_, R>,
) -> Result<(), Failure> {
    let input = Mutex::new(Chunks { entries: entries.fuse(), taken: 0 });
    let output = Mutex::new(Output { sink, waiting: BTreeMap::new(), waiting_size: 0, written: 0, ending: None });
    let has_room = Condvar::new();
    let take = |size: usize| {
        let is_full = |output: &mut Output<'_, '_, R>| output.ending.is_none() && output.waiting_size >= MOST_WAITING;
        let output = has_room.wait_while(output.lock().ok()?, is_full).ok()?;
        if output.ending.is_some() {
            return None;
        }
        // Reading may block, and the other threads must be able to write meanwhile.
        drop(output);
        input.lock().ok()?.next(size)
    };
    let work = || {
        let mut size = 1;
        while let Some((number, chunk)) = take(size) {
            let start = Instant::now();
            let count = chunk.len();
            let replies = job(chunk);
            size = fitting(count, start.elapsed()).clamp(1, 2 * size);
            output.lock().unwrap_or_else(PoisonError::into_inner).put(number, replies);
            has_room.notify_all();
        }
    };
    // A job that panics stops the others, which would wait for its replies for ever.
    let guarded = || {
        panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
            output.lock().unwrap_or_else(PoisonError::into_inner).ending = Some(Ok(()));
            has_room.notify_all();
            panic::resume_unwind(panic)
        });
    };
    match thread_count(threads) {
        1 => work(),
        threads => {
            let builder = ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK);
            let pool = builder.build().map_err(|error| Failure::Usage(format!("cannot start threads: {error}")))?;
            pool.broadcast(|_| guarded());
        }
    }
    output.into_inner().unwrap_or_else(PoisonError::into_inner).ending.unwrap_or(Ok(()))
}

pub fn thread_count(asked: Option<NonZeroUsize>) -> usize {
    match asked.or_else(|| std::thread::available_parallelism().ok()) {
        Some(threads) => threads.get().min(MOST_THREADS),
        None => 1,
    }
}

fn size_of_all(results: &[impl Footprint]) -> usize {
    results.iter().map(Footprint::bytes).sum()
}

/// How many entries fill a chunk's time, if `count` took this long.
fn fitting(count: usize, time: Duration) -> usize {
    (count as u128 * CHUNK_TIME.as_nanos() / time.as_nanos().max(1)).min(LARGEST_CHUNK as u128) as usize
}

struct Chunks<I> {
    entries: I,
    taken: usize,
}

impl<T, I: Iterator<Item = T>> Chunks<I> {
    /// The chunk's number, and its entries.
    fn next(&mut self, size: usize) -> Option<(usize, Vec<T>)> {
        let start = Instant::now();
        let mut chunk = Vec::with_capacity(size);
        while chunk.len() < size {
            let Some(entry) = self.entries.next() else { break };
            chunk.push(entry);
            // Input that trickles in is passed on without waiting for a full chunk. The clock is too slow to read
            // for every entry.
            if chunk.len().is_power_of_two() && start.elapsed() > CHUNK_TIME {
                break;
            }
        }
        if chunk.is_empty() {
            return None;
        }
        let number = self.taken;
        self.taken += 1;
        Some((number, chunk))
    }
}

struct Output<'s, 'a, R> {
    sink: &'s mut Sink<'a, R>,
    /// Chunks that were finished out of turn.
    waiting: BTreeMap<usize, Vec<R>>,
    waiting_size: usize,
    written: usize,
    /// Set once no more is wanted.
    ending: Option<Result<(), Failure>>,
}

impl<R: Footprint> Output<'_, '_, R> {
    fn put(&mut self, number: usize, replies: Vec<R>) {
        self.waiting_size += size_of_all(&replies);
        self.waiting.insert(number, replies);
        while self.ending.is_none()
            && let Some(replies) = self.waiting.remove(&self.written)
        {
            self.written += 1;
            self.waiting_size -= size_of_all(&replies);
            match (self.sink)(replies) {
                Ok(ControlFlow::Continue(())) => {}
                Ok(ControlFlow::Break(())) => self.ending = Some(Ok(())),
                Err(failure) => self.ending = Some(Err(failure)),
            }
        }
    }
}
