//! Whatever a link holds, it is refused, or it opens and can be written, drawn and explained.
//!
//! Links are compressed, so random bytes never get inside one. An input is a byte that picks one of `FORMATS`, and then
//! the text that the link is to hold.
#![no_main]

use data_encoding::{BASE32HEX_NOPAD, BASE64URL_NOPAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::json;
use whydoku::Puzzle;
use whydoku_fuzz::{checks, json};

const FORMATS: [fn(&str) -> String; 6] = [f_puzzles, sudokupad, sudoku_maker, sudoku_coach, iss, own];

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    if size < 2 || most < 2 {
        return libfuzzer_sys::fuzzer_mutate(data, size, most);
    }
    1 + json::mutate(&mut data[1..], size - 1, most - 1, seed)
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&format, text)) = bytes.split_first() else { return };
    let pack = FORMATS[usize::from(format) % FORMATS.len()];
    let link = pack(&String::from_utf8_lossy(text));
    let Some(puzzle) = open(&link, false).or_else(|| open(&link, true)) else { return };
    checks::convert(&puzzle);
    checks::explain(&puzzle);
});

/// Only a call can lower the budget for confirming what the drawings mean.
fn open(link: &str, as_read: bool) -> Option<Puzzle> {
    let request = json!({ "puzzle": link, "as_read": as_read, "budget": 1 });
    match whydoku::call("convert", &request.to_string()) {
        Ok(position) => Some(position.parse().unwrap()),
        Err(error) => {
            assert!(!error.to_string().contains('\x1b'));
            None
        }
    }
}

fn f_puzzles(text: &str) -> String {
    format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(text))
}

fn sudokupad(text: &str) -> String {
    format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(text))
}

fn sudoku_maker(text: &str) -> String {
    format!("https://sudokumaker.app/?puzzle={}", lz_str::compress_to_encoded_uri_component(text))
}

fn sudoku_coach(text: &str) -> String {
    format!("SCv7_32_{}", BASE32HEX_NOPAD.encode(&zlib(text)))
}

fn iss(text: &str) -> String {
    format!("https://sigh.github.io/Interactive-Sudoku-Solver/?q={}", utf8_percent_encode(text, NON_ALPHANUMERIC))
}

fn own(text: &str) -> String {
    format!("whydoku2_{}", BASE64URL_NOPAD.encode(&zlib(text)))
}

fn zlib(text: &str) -> Vec<u8> {
    compress_to_vec_zlib(text.as_bytes(), 1)
}
