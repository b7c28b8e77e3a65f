//! The parts of a trace's JSON that bear on its validity.

use std::borrow::Cow;
use std::ops::Deref;

use serde::Deserialize;

const FORMAT: &str = "whydoku-trace";
const VERSION: u64 = 1;

/// A string that borrows from the input unless it has escapes.
#[derive(Deserialize)]
pub struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

impl Deref for Text<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

#[derive(Deserialize)]
#[serde(bound = "'de: 'a")]
pub struct Trace<'a> {
    format: Text<'a>,
    version: u64,
    pub puzzle: Puzzle<'a>,
    pub start: Option<Start<'a>>,
    pub status: Status,
    pub solution: Option<Text<'a>>,
    pub steps: Vec<Step<'a>>,
    pub contradiction: Option<Contradiction<'a>>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Solved,
    Multiple,
    None,
    Partial,
}

#[derive(Deserialize)]
#[serde(bound = "'de: 'a")]
pub struct Puzzle<'a> {
    pub givens: Text<'a>,
    pub houses: Vec<House<'a>>,
    #[serde(default)]
    pub barred: Vec<Candidate<'a>>,
}

#[derive(Deserialize)]
#[serde(bound = "'de: 'a")]
pub struct House<'a> {
    pub name: Text<'a>,
    pub cells: Vec<Text<'a>>,
}

#[derive(Deserialize)]
#[serde(bound = "'de: 'a")]
pub struct Start<'a> {
    #[serde(default)]
    pub entered: Vec<Candidate<'a>>,
    #[serde(default)]
    pub struck: Vec<Candidate<'a>>,
}

#[derive(Deserialize)]
#[serde(bound = "'de: 'a")]
pub struct Candidate<'a> {
    pub cell: Text<'a>,
    pub digit: usize,
}

#[derive(Deserialize)]
#[serde(bound = "'de: 'a")]
pub struct Step<'a> {
    pub place: Vec<Candidate<'a>>,
    pub eliminate: Vec<Candidate<'a>>,
    pub proof: Option<Vec<Line<'a>>>,
}

#[derive(Deserialize)]
#[serde(bound = "'de: 'a")]
pub struct Contradiction<'a> {
    pub proof: Option<Vec<Line<'a>>>,
}

#[derive(Deserialize)]
#[serde(bound = "'de: 'a", rename_all = "kebab-case")]
pub enum Line<'a> {
    Count {
        truths: Vec<Text<'a>>,
        #[serde(default)]
        links: Vec<Text<'a>>,
    },
    Suppose(Text<'a>),
    SupposeNot(Text<'a>),
    Refuted,
    Twin(Vec<(Text<'a>, usize, usize)>),
    Choose {
        candidate: Text<'a>,
        solutions: [Text<'a>; 2],
    },
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

pub fn read(json: &str) -> Result<Trace<'_>, String> {
    match serde_json::from_str::<Trace<'_>>(json) {
        Ok(trace) => known(&trace.format, trace.version).map(|()| trace),
        Err(error) => {
            // A later version may well not parse, and its number is then the better message.
            if let Ok(header) = serde_json::from_str::<Header>(json) {
                known(&header.format, header.version)?;
            }
            Err(error.to_string().chars().filter(|c| !c.is_control()).take(300).collect())
        }
    }
}

fn known(format: &str, version: u64) -> Result<(), String> {
    match (format, version) {
        (FORMAT, VERSION) => Ok(()),
        (FORMAT, _) => Err(format!("its version is {version}, and this checker reads version {VERSION}")),
        _ => Err(format!("its format is {}, not \"{FORMAT}\"", quote(format))),
    }
}

/// Text from the trace, made safe and short enough for a message.
pub fn quote(text: &str) -> String {
    format!("{:?}", text.chars().take(60).collect::<String>())
}
