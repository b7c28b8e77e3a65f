//! Why a check stopped. Each caller that the fault passes through adds its trace, step or line.

use crate::json::Unreadable;
use crate::verdict::{Error, Rejection};

pub struct Fault {
    found: Rejection,
    kind: Kind,
}

enum Kind {
    Rejected,
    Unreadable,
    Stopped,
}

impl Fault {
    /// A trace that is over a limit may be perfectly sound, so it gets no verdict.
    pub fn over_limit(what: &str, limit: usize) -> Self {
        Unreadable(format!("{what} than the limit of {limit}")).into()
    }

    pub fn stopped() -> Self {
        Self { found: String::new().into(), kind: Kind::Stopped }
    }

    /// Names the trace in a record, unless one further in is named already.
    pub fn in_field(mut self, field: Option<String>) -> Self {
        self.found.field = self.found.field.or(field);
        self
    }

    pub fn in_step(mut self, number: usize) -> Self {
        self.found.step = Some(number);
        self
    }

    pub fn in_line(mut self, number: usize) -> Self {
        self.found.line = Some(number);
        self
    }

    /// Names a place that is not a step.
    pub fn within(mut self, part: &str) -> Self {
        self.found.reason = format!("in {part}, {}", self.found.reason);
        self
    }

    pub fn into_error(self) -> Error {
        match self.kind {
            Kind::Rejected => Error::Rejected(self.found),
            Kind::Unreadable => Error::Unreadable(self.found.to_string()),
            Kind::Stopped => Error::Stopped,
        }
    }
}

impl From<String> for Fault {
    fn from(reason: String) -> Self {
        Self { found: reason.into(), kind: Kind::Rejected }
    }
}

impl From<&str> for Fault {
    fn from(reason: &str) -> Self {
        reason.to_owned().into()
    }
}

impl From<Unreadable> for Fault {
    fn from(Unreadable(cause): Unreadable) -> Self {
        Self { found: cause.into(), kind: Kind::Unreadable }
    }
}
