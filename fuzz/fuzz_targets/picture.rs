//! Any picture gives a position or an error.
//!
//! An input is a picture's file, or else pixels, which reach further since no edit can damage them:
//!
//! | Bytes | |
//! |---|---|
//! | 1 | `S` to search for the grid, or `C` to take its corners as given |
//! | 8 | the corners, with 64 for the top or left edge and 192 for the other |
//! | 2 | the width, with its high byte first |
//! | the rest | rows of grey pixels |
#![no_main]

use std::io::Cursor;

use data_encoding::BASE64;
use fastrand::Rng;
use image::{GrayImage, ImageFormat};
use serde_json::json;
use whydoku::Puzzle;
use whydoku_fuzz::{checks, paint};

const HEADER: usize = 11;

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    let Some(mut picture) = pixels(&data[..size.min(most)]) else {
        return libfuzzer_sys::fuzzer_mutate(data, size, most);
    };
    let mut random = Rng::with_seed(seed.into());
    if random.usize(..4) == 0 {
        data[random.usize(1..HEADER)] = random.u8(..);
    } else {
        paint::edit(&mut picture, &mut random);
        data[HEADER..][..picture.len()].copy_from_slice(&picture);
    }
    HEADER + picture.len()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = pixels(bytes).map_or_else(|| bytes.to_vec(), |picture| png(&picture));
    let request = json!({
        "puzzle": format!("data:;base64,{}", BASE64.encode(&file)),
        "corners": corners(bytes),
        "as_read": bytes.len().is_multiple_of(2),
        "straightened": true,
        "budget": 1,
    });
    if let Ok(position) = whydoku::call_read(&request.to_string()) {
        let puzzle: Puzzle = position.parse().unwrap();
        checks::convert(&puzzle);
    }
});

fn pixels(bytes: &[u8]) -> Option<GrayImage> {
    let (&[b'S' | b'C', .., high, low], levels) = bytes.split_first_chunk::<HEADER>()? else { return None };
    let width = usize::from(u16::from_be_bytes([high, low]));
    let height = levels.len().checked_div(width).filter(|&height| height > 0)?;
    GrayImage::from_raw(width as u32, height as u32, levels[..width * height].to_vec())
}

fn corners(bytes: &[u8]) -> Option<Vec<[f32; 2]>> {
    let places = bytes.strip_prefix(b"C")?.get(..8)?;
    let share = |place: u8| (f32::from(place) - 64.0) / 128.0;
    Some(places.chunks(2).map(|corner| [share(corner[0]), share(corner[1])]).collect())
}

fn png(picture: &GrayImage) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}
