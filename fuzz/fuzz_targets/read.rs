//! Any bytes give puzzles or errors, and every puzzle survives being written in our own format and read again.
#![no_main]

use whydoku::{ReadOptions, Reader};
use whydoku_fuzz::checks;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for entry in Reader::new(bytes, ReadOptions::new()).take(4) {
        match entry {
            Ok(entry) => {
                let _ = entry.lay_out(&entry.puzzle.givens());
                checks::convert(&entry.puzzle);
            }
            Err(error) => assert!(!format!("{error}{}", error.excerpt().unwrap_or_default()).contains('\x1b')),
        }
    }
});
