//! Finds every trace in a record, and checks each.
//!
//! A record is an object that holds traces: a hint, a review, a diagnosis or a generated puzzle. A trace can hold
//! others too, as the arguments for a player's mistakes.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use crate::fault::Fault;
use crate::format::{self, FORMAT};
use crate::json::{Deferred, NotText, Text, Unreadable, quote};
use crate::meter::Meter;
use crate::replay::replay;
use crate::verdict::Verdict;

/// Twice what whydoku writes. Each level reads its text again.
const MAX_DEPTH: usize = 8;

/// The fields that mark an object as a trace, and those that lead to others.
#[derive(Deserialize)]
#[serde(bound = "'de: 'a")]
struct Holder<'a> {
    format: Option<Text<'a>>,
    status: Option<IgnoredAny>,
    steps: Option<IgnoredAny>,
    trace: Option<&'a RawValue>,
    mistakes: Option<Deferred<'a, &'a RawValue>>,
    moves: Option<Deferred<'a, &'a RawValue>>,
    claim: Option<&'a RawValue>,
}

impl Holder<'_> {
    /// A trace that has lost its `format` must not pass for a record, on the strength of a sound trace that it holds.
    fn is_trace(&self) -> bool {
        self.format.as_deref() == Some(FORMAT) || self.status.is_some() || self.steps.is_some()
    }
}

struct Walk<'m> {
    meter: &'m Meter<'m>,
    /// The fields that lead to the object in hand, as `mistakes[0]` and `trace`.
    fields: Vec<String>,
    verdicts: Vec<Verdict>,
}

pub fn check(json: &str, meter: &Meter<'_>) -> Result<Verdict, Fault> {
    let mut walk = Walk { meter, fields: Vec::new(), verdicts: Vec::new() };
    let holder = walk.read(json)?;
    walk.visit(json, &holder)?;
    let mut verdicts = walk.verdicts.into_iter();
    let first = verdicts.next().ok_or_else(|| match &holder.format {
        Some(other) => Unreadable(format!("its format is {}, and it holds no trace", quote(other))),
        None => Unreadable("it has no `format`, and holds no trace".into()),
    })?;
    Ok(Verdict { others: verdicts.collect(), ..first })
}

impl Walk<'_> {
    fn read<'a>(&self, json: &'a str) -> Result<Holder<'a>, Fault> {
        self.meter.add(json.len());
        self.meter.report()?;
        let NotText(holder) = serde_json::from_str(json).map_err(|error| Unreadable::new(&error))?;
        Ok(holder)
    }

    fn visit(&mut self, json: &str, holder: &Holder<'_>) -> Result<(), Fault> {
        if holder.is_trace() || self.fields.last().is_some_and(|field| field == "trace") {
            let verdict = replay(&format::read(json)?, self.meter)?;
            self.verdicts.push(Verdict { field: self.place(), ..verdict });
        }
        for (name, value) in [("trace", holder.trace), ("claim", holder.claim)] {
            if let Some(value) = value {
                self.enter(name.into(), value)?;
            }
        }
        for (name, list) in [("mistakes", &holder.mistakes), ("moves", &holder.moves)] {
            let Some(list) = list else { continue };
            let entries = list.stream().map_err(|cause| Fault::from(cause).within(&format!("`{name}`")))?;
            for (index, entry) in entries.enumerate() {
                self.enter(format!("{name}[{index}]"), entry?)?;
            }
        }
        Ok(())
    }

    fn enter(&mut self, field: String, value: &RawValue) -> Result<(), Fault> {
        if self.fields.len() == MAX_DEPTH {
            return Err(Fault::over_limit("records are nested deeper", MAX_DEPTH));
        }
        self.fields.push(field);
        let visited = self.read(value.get()).and_then(|holder| self.visit(value.get(), &holder));
        visited.map_err(|fault| fault.in_field(self.place()))?;
        self.fields.pop();
        Ok(())
    }

    fn place(&self) -> Option<String> {
        (!self.fields.is_empty()).then(|| self.fields.join("."))
    }
}
