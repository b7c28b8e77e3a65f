//! The JSON of those commands whose result is not a type of the public API. The program shares these with
//! [`call`](crate::call), so that the two cannot differ.
#![allow(missing_docs)]

use serde::Serialize;
use serde_json::{Value, json};

use crate::{
    Design, Diagnosis, Error, Grid, Move, Options, Outcome, Puzzle, Scale, Target, Technique, Trace, Verdict,
    VerifyError,
};

#[derive(Debug, Serialize)]
pub struct Solve {
    pub solution: Option<Grid>,
}

#[derive(Debug, Serialize)]
pub struct Count {
    pub count: u64,
    pub at_limit: bool,
}

impl Count {
    pub fn new(count: u64, limit: u64) -> Self {
        Self { count, at_limit: count == limit }
    }
}

#[derive(Debug, Serialize)]
pub struct Check<'a> {
    #[serde(flatten)]
    pub diagnosis: &'a Diagnosis,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub design: &'a Option<Design>,
}

/// The question is a cell, or a cell and a digit.
pub fn why(puzzle: &Puzzle, question: &str, options: &Options) -> Result<Trace, Error> {
    if !question.contains(['=', '<', '-']) {
        return crate::why(puzzle, question.parse()?, options);
    }
    match puzzle.parse_move(question)? {
        Move::Enter(candidate) | Move::Strike(candidate) => crate::why_not(puzzle, candidate, options),
        Move::Erase(cell) => crate::why(puzzle, cell, options),
    }
}

pub fn no_such_step(trace: &Trace, step: usize) -> Error {
    Error::Invalid(format!("there is no step {step}: the last is {}", trace.steps.len()))
}

pub fn generated(puzzle: &Puzzle, seed: u64, trace: Option<&Options>) -> Value {
    let mut record = json!(puzzle);
    record["puzzle"]["regions"] = json!(puzzle.shape().region_labels());
    (record["solution"], record["seed"]) = (json!(crate::solve(puzzle)), json!(seed));
    record["rating"] = json!(crate::rate(&puzzle.unstarted(), Scale::All, &Default::default(), &Options::new()).ok());
    trace.into_iter().for_each(|options| record["trace"] = json!(crate::explain(puzzle, options)));
    record
}

/// A trace that cannot be read is an error, and one that is rejected is not.
pub fn verdict(checked: Result<Verdict, VerifyError>) -> Result<Value, Error> {
    match checked {
        Ok(verdict) => Ok(json!({
            "valid": true,
            "status": match verdict.outcome {
                Outcome::Solved => "solved",
                Outcome::OneOfSeveral => "multiple",
                Outcome::NoSolution => "none",
                _ => "partial",
            },
            "steps": verdict.steps,
            "assuming_uniqueness": verdict.assuming_uniqueness,
            "from_position": verdict.from_position,
            "shape": verdict.shape,
        })),
        Err(VerifyError::Rejected(why)) => {
            Ok(json!({"valid": false, "step": why.step, "proof_line": why.line, "reason": why.reason}))
        }
        Err(unreadable) => Err(Error::Invalid(unreadable.to_string())),
    }
}

pub fn converted(puzzle: &Puzzle, target: Target) -> Result<Value, Error> {
    if target == Target::Json {
        return Ok(json!(puzzle));
    }
    let (converted, [opening, _, closing]) = (puzzle.convert(target)?, target.framing());
    Ok(json!({"text": format!("{opening}{}{closing}", converted.text).trim_end(), "lost": converted.lost}))
}

pub fn technique(technique: Technique, with_lesson: bool) -> Result<Value, Error> {
    let mut record = json!({
        "id": technique.id(),
        "family": technique.family(),
        "level": technique.level(),
        "name": technique.name(),
        "aliases": technique.aliases(),
        "assumes_uniqueness": technique.assumes_uniqueness(),
    });
    if with_lesson {
        let lesson = technique.lesson()?;
        let example = json!({"position": lesson.position, "step": lesson.example, "credit": lesson.credit});
        record["lesson"] = json!({"idea": lesson.idea, "spotting": lesson.spotting, "example": example});
    }
    Ok(record)
}
