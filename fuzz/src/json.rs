//! Edits that keep JSON well formed. Nearly all of libFuzzer's own break it, and so reach only the parser.

use fastrand::Rng;
use libfuzzer_sys::fuzzer_mutate;
use serde_json::{Value, json};

/// The edges of grids, and of the types that may hold a number.
const INTEGERS: [i64; 20] =
    [-129, -1, 0, 1, 2, 9, 10, 16, 25, 26, 32, 64, 128, 255, 256, 32_767, 65_535, (1 << 31) - 1, i64::MIN, i64::MAX];
const FRACTIONS: [f64; 8] = [-1e300, -0.5, 1e-300, 0.25, 0.5, 9.5, 1e9, 1e300];

/// Changes the first `size` bytes of `data`, and gives their new number, which is no more than `most`.
pub fn mutate(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let mut random = Rng::with_seed(seed.into());
    let keeps_form = random.usize(..8) > 0;
    if keeps_form && let Ok(mut document) = serde_json::from_slice::<Value>(&data[..size]) {
        let place = any_part(&mut document, &mut random);
        edit(place, &mut random);
        let text = document.to_string();
        if text.len() <= most {
            data[..text.len()].copy_from_slice(text.as_bytes());
            return text.len();
        }
    }
    fuzzer_mutate(data, size, most)
}

/// Chosen level by level, so that a short list of rules is picked as often as the long list of cells.
fn any_part<'v>(value: &'v mut Value, random: &mut Rng) -> &'v mut Value {
    let count = parts(value).len();
    if count == 0 || random.usize(..6) == 0 {
        return value;
    }
    let part = parts(value).swap_remove(random.usize(..count));
    any_part(part, random)
}

fn parts(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    }
}

fn edit(value: &mut Value, random: &mut Rng) {
    let keeps_type = random.usize(..10) > 0;
    match value {
        Value::Array(items) if keeps_type && !items.is_empty() => edit_list(items, random),
        Value::Object(fields) if keeps_type && !fields.is_empty() => {
            let key = fields.keys().nth(random.usize(..fields.len())).unwrap().clone();
            fields.remove(&key);
        }
        Value::String(text) if keeps_type => *text = edited_text(text, random),
        Value::Number(number) if keeps_type => *value = near_or_far(number.as_f64().unwrap_or_default(), random),
        Value::Bool(is_set) if keeps_type => *is_set = !*is_set,
        _ => *value = random.choice([json!(null), json!(true), json!(0), json!(""), json!([]), json!({})]).unwrap(),
    }
}

fn edit_list(items: &mut Vec<Value>, random: &mut Rng) {
    let one = random.usize(..items.len());
    let other = random.usize(..items.len());
    match random.usize(..6) {
        0 => drop(items.remove(one)),
        1 => items.truncate(one),
        2 => items.swap(one, other),
        3 => items.insert(one, items[other].clone()),
        4 => items[one] = items[other].clone(),
        _ => items.extend_from_within(..),
    }
}

/// Changing one of its figures keeps the name of a cell a name.
fn edited_text(text: &str, random: &mut Rng) -> String {
    let mut bytes = text.as_bytes().to_vec();
    let figures: Vec<usize> = (0..bytes.len()).filter(|&place| bytes[place].is_ascii_digit()).collect();
    match random.choice(figures) {
        Some(place) if random.bool() => bytes[place] = random.u8(b'0'..=b'9'),
        _ => {
            let most = text.len() + 32;
            bytes.resize(most, 0);
            let size = fuzzer_mutate(&mut bytes, text.len(), most);
            bytes.truncate(size);
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

fn near_or_far(number: f64, random: &mut Rng) -> Value {
    let near = number + f64::from(random.i8(-3..=3));
    match random.usize(..6) {
        0 | 1 => json!(random.choice(INTEGERS)),
        2 => json!(random.choice(FRACTIONS)),
        _ if near.fract() == 0.0 => json!(near as i64),
        _ => json!(near),
    }
}
