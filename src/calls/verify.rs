//! The call `verify`.

use std::borrow::Cow;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use whydoku_checker::{Error as VerifyError, Outcome, Verdict};

use super::Call;
use super::answers::Sorted;
use super::context::CallContext;
use super::fields::{missing, text_of};
use crate::model::error::Error;
use crate::model::job::Job;
use crate::model::options::Options;
use crate::model::trace::Status;

/// Checks a trace from its proofs alone.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["trace"]))]
pub struct VerifyRequest {
    /// A trace, or an answer that has one as its field `trace`; as an object or as text
    #[schemars(with = "serde_json::Value", extend("type" = ["string", "object"], "additionalProperties" = true))]
    trace: Option<Box<RawValue>>,
}

impl Call for VerifyRequest {
    type Answer = Sorted<VerdictRecord>;
    const NEEDS_PUZZLE: bool = false;

    fn answer(&self, context: &CallContext) -> Result<Self::Answer, Error> {
        let trace = self.trace.as_deref().ok_or_else(|| missing("trace"))?;
        VerdictRecord::new(verify(&text_of(trace), &context.options))
    }
}

/// Checks a trace, or the one in a record's field `trace`, as `hint`, `check` and `generate` write it.
pub fn verify(text: &str, options: &Options) -> Result<Verdict, VerifyError> {
    #[derive(Deserialize)]
    struct Holder<'a> {
        #[serde(borrow)]
        trace: &'a RawValue,
        #[serde(borrow, default)]
        format: Cow<'a, str>,
    }
    let budget = Job::new(options).unlimited_by_default().budget;
    let check = |json: &str| whydoku_checker::check_within(json, &|work| budget.spend(work));
    let checked = check(text);
    // Only an object can be a record, and serde would copy the whole of a string into its complaint.
    if !matches!(checked, Err(VerifyError::Unreadable(_))) || !text.trim_start().starts_with('{') {
        return checked;
    }
    match serde_json::from_str::<Holder<'_>>(text) {
        // A broken trace must not pass on the strength of a sound one that it carries.
        Ok(holder) if holder.format == "whydoku-trace" => checked,
        Ok(holder) if holder.trace.get() == "null" => {
            Err(VerifyError::Unreadable("the record's `trace` is null".into()))
        }
        Ok(holder) => check(holder.trace.get()),
        Err(_) => checked,
    }
}

/// Whether a trace is valid, and the details.
#[derive(Debug, Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(rename = "Verdict")]
pub enum VerdictRecord {
    Valid(Valid),
    Rejected(Rejected),
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Valid {
    #[schemars(extend("const" = true))]
    valid: bool,
    status: Status,
    /// How many steps were checked.
    steps: usize,
    /// All that the trace takes for granted, besides the givens and the houses.
    #[schemars(extend("items" = {"enum": ["uniqueness", "choice", "start", "barred"]}))]
    assumptions: Vec<&'static str>,
    /// The steps, from 1, that hold only if there is one solution.
    assuming_uniqueness: Vec<usize>,
    /// The steps that are free choices.
    choices: Vec<usize>,
    /// The steps whose proofs end in a contradiction, from which anything follows.
    in_conflict: Vec<usize>,
    /// Whether the trace starts from a player's position.
    from_position: bool,
    /// The houses, in words.
    shape: String,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Rejected {
    #[schemars(extend("const" = false))]
    valid: bool,
    /// The step at fault, from 1.
    step: Option<usize>,
    /// The line of its proof.
    proof_line: Option<usize>,
    reason: String,
}

impl VerdictRecord {
    /// A trace that cannot be read is an error, and one that is rejected is not.
    pub fn new(checked: Result<Verdict, VerifyError>) -> Result<Sorted<Self>, Error> {
        let record = match checked {
            Ok(verdict) => Self::Valid(Valid::new(verdict)),
            Err(VerifyError::Rejected(why)) => {
                Self::Rejected(Rejected { valid: false, step: why.step, proof_line: why.line, reason: why.reason })
            }
            Err(VerifyError::Stopped) => return Err(Error::OutOfBudget),
            Err(unreadable) => return Err(Error::Invalid(unreadable.to_string())),
        };
        Ok(Sorted(record))
    }
}

impl Valid {
    fn new(verdict: Verdict) -> Self {
        let status = match verdict.outcome {
            Outcome::Solved => Status::Solved,
            Outcome::Multiple => Status::Multiple,
            Outcome::NoSolution => Status::None,
            _ => Status::Partial,
        };
        Self {
            valid: true,
            status,
            steps: verdict.steps,
            assumptions: verdict.assumptions().iter().map(|assumption| assumption.id()).collect(),
            assuming_uniqueness: verdict.assuming_uniqueness,
            choices: verdict.choices,
            in_conflict: verdict.in_conflict,
            from_position: verdict.from_position,
            shape: verdict.shape,
        }
    }
}
