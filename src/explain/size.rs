//! Keeps a trace small enough for `verify` to read.

use std::io;

use crate::model::Step;

/// In bytes of JSON.
pub const LARGEST_TRACE: usize = 128 << 20;
/// Left for all but the steps, and for the spaces after commas and colons that another program may add as it passes the
/// trace on.
const RESERVE: usize = LARGEST_TRACE / 8;
/// A trace has under twenty bytes for each of its words' bytes, so one with fewer of those need not be measured.
const SHORT_TEXT: usize = LARGEST_TRACE / 64;

/// How many of the steps fit in a trace, unless they all do. Steps that are made only to be printed have no text, and all fit.
pub fn steps_that_fit(steps: &[Step]) -> Option<usize> {
    if steps.iter().map(|step| step.text.len()).sum::<usize>() < SHORT_TEXT {
        return None;
    }
    first_beyond(steps, LARGEST_TRACE - RESERVE)
}

fn first_beyond(steps: &[Step], room: usize) -> Option<usize> {
    let mut written = ByteCount(0);
    steps.iter().position(|step| {
        serde_json::to_writer(&mut written, step).expect("every key of a step is a string");
        // The comma.
        written.0 += 1;
        written.0 > room
    })
}

/// Keeps nothing, since the JSON of one what-if can take as much memory as the whole trace.
struct ByteCount(usize);

impl io::Write for ByteCount {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 += bytes.len();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Options;

    #[test]
    fn the_steps_that_are_kept_fit_and_one_more_would_not() {
        let steps = crate::explain::explain(&"1.....2..3.....4".parse().unwrap(), &Options::new()).steps;
        let length = |count: usize| serde_json::to_vec(&steps[..count]).unwrap().len();
        assert_eq!(first_beyond(&steps, length(5)), Some(5));
        assert_eq!(first_beyond(&steps, length(5) - 2), Some(4));
        assert_eq!(first_beyond(&steps, length(steps.len())), None);
    }
}
