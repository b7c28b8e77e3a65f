//! What is known about each technique besides how to find it.

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Serialize, Serializer};
use whydoku_grid::Slot;

use crate::Lesson;
use crate::finders::locked::LARGE;
use crate::ladder::ROWS;

pub(crate) struct Row {
    pub id: &'static str,
    pub name: &'static str,
    pub family: &'static str,
    pub lesson: &'static str,
}

/// Turns rows of `id, name, family, finder;` into the table `ROWS` and the function `finder`.
macro_rules! ladder {
    ($($id:literal, $name:literal, $family:literal, $finder:expr;)*) => {
        pub(crate) const ROWS: &[crate::catalogue::Row] = &[$(crate::catalogue::Row {
            id: $id,
            name: $name,
            family: $family,
            lesson: include_str!(concat!("../lessons/", $id, ".md")),
        }),*];

        pub(crate) fn finder<S: whydoku_grid::Size>(rung: usize) -> fn(&crate::search::Search<'_, S>) {
            let finders: &[fn(&crate::search::Search<'_, S>)] = const { &[$($finder),*] };
            finders[rung]
        }
    };
}
pub(crate) use ladder;

/// The two kinds of step that are not techniques. They rank above the ladder.
const FALLBACKS: [Row; 2] = [
    Row { id: "what-if", name: "What-if", family: "fallbacks", lesson: include_str!("../lessons/what-if.md") },
    Row { id: "choice", name: "Choice", family: "fallbacks", lesson: include_str!("../lessons/choice.md") },
];

const ASSUMING_UNIQUENESS: [&str; 4] = ["unique-rectangle", "avoidable-rectangle", "unique-loop", "bug"];

/// A technique, or one of the two fallbacks. Easier ones compare as less.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Technique(u8);

impl Technique {
    pub const WHAT_IF: Self = Self(ROWS.len() as u8);
    pub const CHOICE: Self = Self(ROWS.len() as u8 + 1);
    pub const FULL_HOUSE: Self = Self::named("full-house");
    pub const HIDDEN_SINGLE: Self = Self::named("hidden-single");
    pub const NAKED_SINGLE: Self = Self::named("naked-single");
    pub const FORCING_NET: Self = Self::named("forcing-net");
    /// The last of the simple patterns, which are cheap enough to use inside a trial.
    const LAST_SIMPLE: Self = Self::named("x-wing");

    /// For constants, where a wrong id fails the build.
    pub const fn named(id: &str) -> Self {
        let mut rung = 0;
        while !same_text(ROWS[rung].id.as_bytes(), id.as_bytes()) {
            rung += 1;
        }
        Self(rung as u8)
    }

    /// The techniques, easiest first.
    pub fn ladder() -> impl Iterator<Item = Self> + Clone {
        (0..ROWS.len() as u8).map(Self)
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ladder().chain([Self::WHAT_IF, Self::CHOICE]).find(|technique| technique.id() == id)
    }

    pub const fn rung(self) -> usize {
        self.0 as usize
    }

    fn row(self) -> &'static Row {
        ROWS.get(self.rung()).unwrap_or_else(|| &FALLBACKS[self.rung() - ROWS.len()])
    }

    pub fn id(self) -> &'static str {
        self.row().id
    }

    pub fn name(self) -> &'static str {
        self.row().name
    }

    pub fn family(self) -> &'static str {
        self.row().family
    }

    pub fn lesson(self) -> Lesson {
        Lesson::new(self.row().lesson)
    }

    pub fn assumes_uniqueness(self) -> bool {
        ASSUMING_UNIQUENESS.contains(&self.family())
    }

    /// The kind of grid that it needs, if it can never apply on one of this side and these regions.
    pub fn needs_other_grid(self, side: usize, is_jigsaw: bool) -> Option<&'static str> {
        match self.id() {
            "law-of-leftovers" if !is_jigsaw => Some("irregular regions"),
            "naked-subset" | "hidden-subset" | "large-fish" if side < 2 * LARGE.start() => {
                Some("a grid larger than 9x9")
            }
            _ => None,
        }
    }

    pub fn is_single(self) -> bool {
        self <= Self::NAKED_SINGLE
    }

    /// The single that takes a slot's last option.
    pub fn single_in(slot: Slot) -> Self {
        if matches!(slot, Slot::Cell { .. }) { Self::NAKED_SINGLE } else { Self::HIDDEN_SINGLE }
    }

    pub fn is_simple(self) -> bool {
        self <= Self::LAST_SIMPLE
    }
}

const fn same_text(a: &[u8], b: &[u8]) -> bool {
    match (a, b) {
        ([x, a @ ..], [y, b @ ..]) => *x == *y && same_text(a, b),
        _ => a.is_empty() && b.is_empty(),
    }
}

impl fmt::Debug for Technique {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.id())
    }
}

impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl JsonSchema for Technique {
    fn schema_name() -> Cow<'static, str> {
        "Technique".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"description": "An id from `whydoku techniques`, or `what-if` or `choice`.", "type": "string"})
    }
}
