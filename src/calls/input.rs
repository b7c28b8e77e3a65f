//! The field `puzzle`, and the forms that it may take.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::formats::programs::own_json::Record;

/// The puzzle is kept as text, for the reader of every format.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Input {
    #[schemars(with = "PuzzleInput")]
    pub puzzle: Option<Box<RawValue>>,
}

/// The cells in reading order with . for a blank, or text in another format that whydoku reads; a picture as a `data:` URL; a position; or rows of
/// digits with 0 for blank.
#[derive(JsonSchema)]
#[schemars(untagged, extend("examples" = ["1.....2..3.....4"]))]
#[allow(dead_code, reason = "it only describes what the reader takes")]
enum PuzzleInput {
    Text(String),
    Position(Box<Record>),
    Rows(Vec<Vec<u8>>),
}
