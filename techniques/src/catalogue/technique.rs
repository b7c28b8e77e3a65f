//! Questions about a technique, each answered from its row.

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Serialize, Serializer};
use whydoku_grid::{RuleKind, Slot};

use crate::catalogue::lesson::Lesson;
use crate::catalogue::row::{Family, Level, Needs, Row, SMALLEST_LARGE_SET};
use crate::catalogue::table::{ROWS, TECHNIQUES, Technique};

impl Technique {
    /// The techniques, easiest first, without the fallbacks.
    pub fn ladder() -> impl Iterator<Item = Self> + Clone {
        TECHNIQUES.iter().copied().filter(|technique| !technique.is_in(Family::Fallbacks))
    }

    pub fn from_id(id: &str) -> Option<Self> {
        TECHNIQUES.iter().copied().find(|technique| technique.id() == id)
    }

    /// Its place in the catalogue, which fits in a byte. It serves to order and to index, and is never stored.
    pub const fn rung(self) -> usize {
        self as usize
    }

    fn row(self) -> &'static Row {
        &ROWS[self.rung()]
    }

    pub fn id(self) -> &'static str {
        self.row().id
    }

    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// The id of its family.
    pub fn family(self) -> &'static str {
        self.row().family.id()
    }

    pub fn is_in(self, family: Family) -> bool {
        self.row().family == family
    }

    pub fn level(self) -> Level {
        self.row().level
    }

    pub fn lesson(self) -> Lesson {
        Lesson::new(self.row().lesson)
    }

    pub fn assumes_uniqueness(self) -> bool {
        self.row().assumes_uniqueness
    }

    /// The kind of grid that it needs, if it can never apply on one like this.
    pub fn needs_other_grid(
        self,
        side: usize,
        is_jigsaw: bool,
        has_cages: bool,
        kinds: &[RuleKind],
    ) -> Option<&'static str> {
        match self.row().needs {
            Needs::IrregularRegions if !is_jigsaw => Some("irregular regions"),
            Needs::LargeGrid if side < 2 * SMALLEST_LARGE_SET => Some("a grid larger than 9x9"),
            Needs::Cages if !has_cages => Some("cages"),
            Needs::Rules(own) if !own.iter().any(|kind| kinds.contains(kind)) => Some("a rule that it is about"),
            Needs::AnyGrid | Needs::IrregularRegions | Needs::LargeGrid | Needs::Cages | Needs::Rules(_) => None,
        }
    }

    pub fn needs_cages(self) -> bool {
        self.row().needs == Needs::Cages
    }

    /// The kinds of rule other than cages that it is about, if it needs one.
    pub fn rule_kinds(self) -> &'static [RuleKind] {
        if let Needs::Rules(kinds) = self.row().needs { kinds } else { &[] }
    }

    pub fn is_single(self) -> bool {
        self.row().is_single
    }

    /// The single that takes a slot's last option.
    pub fn single_in(slot: Slot) -> Self {
        if matches!(slot, Slot::Cell { .. }) { Self::NakedSingle } else { Self::HiddenSingle }
    }

    /// Whether it is a single or a simple pattern: one that is cheap enough to use inside a trial.
    pub fn is_simple(self) -> bool {
        self.row().is_usable_in_trials
    }

    /// Whether it is a forcing net, nested or not, or a fallback.
    pub fn is_last_resort(self) -> bool {
        self.row().is_last_resort
    }

    /// Whether a plain 9x9 whose solution has it takes long to find.
    pub fn is_rare(self) -> bool {
        self.row().is_rare
    }

    /// Whether its steps are chosen by their size among those of its level, rather than by its place on the ladder.
    pub(crate) fn competes_by_size(self) -> bool {
        self.level() > Level::Hard
    }

    pub(crate) fn is_classic(self) -> bool {
        self.row().is_classic
    }

    pub(crate) fn is_costly(self) -> bool {
        self.row().is_costly
    }

    pub(crate) fn is_common(self) -> bool {
        self.row().is_common
    }

    pub(crate) fn is_short_wing(self) -> bool {
        self.row().is_short_wing
    }

    pub(crate) fn is_too_slow_to_compare(self) -> bool {
        self.row().is_too_slow_to_compare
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_id_names_its_own_row() {
        for &technique in TECHNIQUES {
            assert_eq!(Technique::from_id(technique.id()), Some(technique));
        }
    }

    #[test]
    fn every_lesson_has_both_parts() {
        for &technique in TECHNIQUES {
            let lesson = technique.lesson();
            assert!(!lesson.idea.is_empty() && !lesson.spotting.is_empty(), "{technique:?}");
        }
    }

    #[test]
    fn levels_never_fall_along_the_ladder() {
        assert!(TECHNIQUES.iter().map(|technique| technique.level()).is_sorted());
    }

    #[test]
    fn what_a_trial_may_use_includes_singles_and_assumes_no_uniqueness() {
        for technique in Technique::ladder() {
            assert!(!(technique.is_simple() && technique.assumes_uniqueness()), "{technique:?}");
            assert!(technique.is_simple() || !technique.is_single(), "{technique:?}");
        }
    }
}
