//! Which reasoning an explanation may use.

use whydoku_techniques::{Selection, Settings};

use crate::{Error, Technique};

/// Settings for [`explain`](crate::explain), and for every other call that reasons.
///
/// ```
/// let options = whydoku::Options::new().techniques("singles,pointing")?.what_if(false);
/// assert_eq!(options.chosen().count(), 4);
/// # Ok::<(), whydoku::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    settings: Settings,
    uniqueness: bool,
    pub(crate) proofs: bool,
    /// Whether the techniques were named, even if as `all`.
    pub(crate) is_listed: bool,
    pub(crate) short: bool,
    pub(crate) positions: bool,
}

impl Options {
    /// The work allowed for one puzzle unless [`Self::budget`] says otherwise.
    pub const DEFAULT_BUDGET: u64 = whydoku_techniques::DEFAULT_BUDGET;

    /// The whole ladder, with what-if behind it, and proofs.
    pub fn new() -> Self {
        Self {
            settings: Settings::default(),
            uniqueness: true,
            proofs: true,
            is_listed: false,
            short: false,
            positions: false,
        }
    }

    /// Uses only these: ids, families and presets, with commas between.
    ///
    /// # Errors
    /// If a name is unknown, or there is none.
    pub fn techniques(mut self, names: &str) -> Result<Self, Error> {
        (self.settings.techniques, self.is_listed) = (Selection::default(), true);
        for name in names.split(',').map(str::trim) {
            let named = Selection::named(&name.to_ascii_lowercase()).ok_or_else(|| crate::technique::unknown(name))?;
            self.settings.techniques = self.settings.techniques.union(named);
        }
        Ok(self)
    }

    /// Uses only these. `what-if` and `choice` are not techniques, and are ignored.
    pub fn only(mut self, techniques: impl IntoIterator<Item = Technique>) -> Self {
        let wanted: Vec<Technique> = techniques.into_iter().collect();
        self.settings.techniques = Settings::default().techniques.filter(|it| wanted.contains(&Technique(it)));
        Self { is_listed: true, ..self }
    }

    /// Whether to use techniques that assume one solution. Even if so, they are used only where there is one.
    pub fn uniqueness(self, uniqueness: bool) -> Self {
        Self { uniqueness, ..self }
    }

    /// Whether to backtrack when the techniques stall, rather than stop.
    pub fn what_if(mut self, what_if: bool) -> Self {
        self.settings.what_if = what_if;
        self
    }

    /// The most work to spend on one puzzle. Work is counted, not timed, so results never depend on the machine.
    pub fn budget(mut self, budget: u64) -> Self {
        self.settings.budget = budget;
        self
    }

    /// Whether steps carry proofs. A trace without them is smaller, and cannot be verified.
    pub fn proofs(self, proofs: bool) -> Self {
        Self { proofs, ..self }
    }

    /// Whether to search for a solution with fewer steps beyond singles. It uses no harder technique than the plain
    /// one does, and marks the step that breaks the puzzle open.
    pub fn short(self, short: bool) -> Self {
        Self { short, ..self }
    }

    /// Whether each step of a trace carries the position before it, and the other steps of its technique there.
    pub fn positions(self, positions: bool) -> Self {
        Self { positions, ..self }
    }

    /// The techniques that these options allow, easiest first.
    pub fn chosen(&self) -> impl Iterator<Item = Technique> + use<> {
        self.settings().techniques.iter().map(Technique)
    }

    /// One of several equal parts of the budget.
    pub(crate) fn share(&self, parts: usize) -> Self {
        self.clone().budget(self.settings.budget / parts.max(1) as u64)
    }

    pub(crate) fn settings(&self) -> Settings {
        let techniques =
            self.settings.techniques.filter(|technique| self.uniqueness || !technique.assumes_uniqueness());
        Settings { techniques, ..self.settings }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new()
    }
}
