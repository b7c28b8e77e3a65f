//! Short links and texts that could keep the reader busy for minutes, where no budget counts the work.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use serde_json::json;

use crate::common::*;
use crate::drawn_links::drawn;
use crate::site_codes::{coach, maker};

/// Each text here takes a second or two, and would take minutes if the work grew as the square of its length.
const PATIENCE: Duration = Duration::from_secs(60);

fn soon<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(work()));
    receiver.recv_timeout(PATIENCE).expect("the reading ends")
}

fn assert_over_the_limits(text: String) {
    let message = soon(move || refusal(&text));
    assert!(message.contains("the limits are 2048 rules"), "{message}");
}

#[test]
fn drawn_lines_are_not_compared_with_every_named_one() {
    let named = json!([{"lines": vec![["R1C1", "R1C2"]; 30_000]}]);
    let drawn = json!([{"lines": vec![["R2C1", "R2C2"]; 30_000]}]);
    assert_over_the_limits(empty_fpuzzles(4, json!({"renban": named, "line": drawn})));
}

#[test]
fn a_value_that_many_lines_share_is_read_once() {
    let value = " ".repeat(400_000) + "3";
    let lines = vec![[0, 1]; 35_000];
    let segments = vec![json!({"cells": [0, 1]}); 35_000];
    let names = vec![["R1C1", "R1C2"]; 35_000];
    assert_over_the_limits(maker(json!({"type": 401, "minDifference": value, "lines": lines})));
    assert_over_the_limits(coach("whisper", json!(segments), json!({"difference": value})));
    assert_over_the_limits(empty_fpuzzles(4, json!({"whispers": [{"value": value, "lines": names}]})));
}

#[test]
fn shading_counts_as_the_cells_that_it_covers() {
    let shading = json!({"center": [2, 2], "width": 4, "height": 4, "backgroundColor": "#ccc"});
    let message = refusal(&drawn("", json!({"underlays": vec![shading; 251]})));
    assert!(message.contains("too many to be read"), "{message}");
}

#[test]
fn a_switch_of_iss_counts_once() {
    let repeated = soon(|| read(".Shape~16x16".to_owned() + &".Windoku.DisjointSets".repeat(50_000)));
    assert_eq!(repeated, [Ok(puzzle(".Shape~16x16.Windoku.DisjointSets"))]);
}

#[test]
fn an_endless_item_of_iss_is_not_read_again_at_every_line() {
    let text = format!(".Cage~5{}~R\n{}", "~R1C1".repeat(200_000), "ab\n".repeat(9000));
    let entries = soon(move || read(text));
    assert!(entries[0].as_ref().is_err_and(|message| message.contains("is not a cell")), "{:?}", entries[0]);
}
