//! The facts that the catalogue holds about one technique.

use whydoku_grid::RuleKind;

/// The fewest items in a subset or fish that is called large.
pub(crate) const SMALLEST_LARGE_SET: usize = 5;

/// A group of techniques that are variations on one idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    Singles,
    Intersections,
    Subsets,
    Fish,
    Wings,
    SingleDigit,
    UniqueRectangle,
    Bug,
    FinnedFish,
    Coloring,
    AvoidableRectangle,
    UniqueLoop,
    Chains,
    AlignedExclusion,
    AlmostLockedSets,
    Exotic,
    ComplexFish,
    Nets,
    ForcingChains,
    Cages,
    RuleOf45,
    Rules,
    /// The two kinds of step that are not techniques, and have no finder.
    Fallbacks,
}

impl Family {
    /// The stable name that JSON and `--techniques` use.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Singles => "singles",
            Self::Intersections => "intersections",
            Self::Subsets => "subsets",
            Self::Fish => "fish",
            Self::Wings => "wings",
            Self::SingleDigit => "single-digit",
            Self::UniqueRectangle => "unique-rectangle",
            Self::Bug => "bug",
            Self::FinnedFish => "finned-fish",
            Self::Coloring => "coloring",
            Self::AvoidableRectangle => "avoidable-rectangle",
            Self::UniqueLoop => "unique-loop",
            Self::Chains => "chains",
            Self::AlignedExclusion => "aligned-exclusion",
            Self::AlmostLockedSets => "almost-locked-sets",
            Self::Exotic => "exotic",
            Self::ComplexFish => "complex-fish",
            Self::Nets => "nets",
            Self::ForcingChains => "forcing-chains",
            Self::Cages => "cages",
            Self::RuleOf45 => "rule-of-45",
            Self::Rules => "rules",
            Self::Fallbacks => "fallbacks",
        }
    }
}

/// The level of a puzzle that needs a technique and nothing harder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Beginner,
    Easy,
    Medium,
    Hard,
    Expert,
    Extreme,
}

/// The kind of grid on which a technique can apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Needs {
    AnyGrid,
    IrregularRegions,
    /// Houses with room for a large set beside a complement that is no smaller.
    LargeGrid,
    Cages,
    /// A rule of one of these kinds. Its exercises have the first.
    Rules(&'static [RuleKind]),
}

pub(crate) struct Row {
    pub id: &'static str,
    pub name: &'static str,
    pub family: Family,
    pub level: Level,
    /// The text of its lesson file.
    pub lesson: &'static str,
    pub needs: Needs,
    /// It places a digit that has, or is, the last option.
    pub is_single: bool,
    /// It is cheap enough to use under a supposition. The engine tries these before it counts solutions, so none may
    /// assume uniqueness.
    pub is_usable_in_trials: bool,
    /// The preset `classic` selects it.
    pub is_classic: bool,
    /// It holds only in a puzzle that has one solution.
    pub assumes_uniqueness: bool,
    /// It tries a candidate with no pattern to go by, so that a tutor prefers any other argument.
    pub is_last_resort: bool,
    /// Its search is dear, and its steps are no easier to see than others of their size. So it is asked only for a
    /// step that is smaller than the best so far, by the margin that `search/order.rs` gives.
    pub is_costly: bool,
    /// Where steps compete by size, it has one more often than the others do.
    pub is_common: bool,
    /// It is a named chain of three links. Hardly any step of its level is smaller, so none is looked for if it has one.
    pub is_short_wing: bool,
    /// Finding all its steps in one position is too slow for choosing among them, so only its own best is asked for, and
    /// only where no other technique of its level has one.
    pub is_too_slow_to_compare: bool,
    /// A plain 9x9 whose solution has it takes too long to find for the tutor to offer one. docs/figures.md has the times.
    pub is_rare: bool,
}

impl Row {
    /// A row that suits any grid and has no property. Each other method adds one.
    pub const fn new(id: &'static str, name: &'static str, family: Family, level: Level, lesson: &'static str) -> Self {
        Self {
            id,
            name,
            family,
            level,
            lesson,
            needs: Needs::AnyGrid,
            is_single: false,
            is_usable_in_trials: false,
            is_classic: false,
            assumes_uniqueness: false,
            is_last_resort: false,
            is_costly: false,
            is_short_wing: false,
            is_common: false,
            is_too_slow_to_compare: false,
            is_rare: false,
        }
    }

    pub const fn single(self) -> Self {
        Self { is_single: true, ..self }
    }

    pub const fn usable_in_trials(self) -> Self {
        Self { is_usable_in_trials: true, ..self }
    }

    pub const fn classic(self) -> Self {
        Self { is_classic: true, ..self }
    }

    pub const fn assumes_uniqueness(self) -> Self {
        Self { assumes_uniqueness: true, ..self }
    }

    pub const fn last_resort(self) -> Self {
        Self { is_last_resort: true, ..self }
    }

    pub const fn costly(self) -> Self {
        Self { is_costly: true, ..self }
    }

    pub const fn common(self) -> Self {
        Self { is_common: true, ..self }
    }

    pub const fn short_wing(self) -> Self {
        Self { is_short_wing: true, ..self }
    }

    pub const fn too_slow_to_compare(self) -> Self {
        Self { is_too_slow_to_compare: true, ..self }
    }

    pub const fn rare(self) -> Self {
        Self { is_rare: true, ..self }
    }

    pub const fn needs_irregular_regions(self) -> Self {
        Self { needs: Needs::IrregularRegions, ..self }
    }

    pub const fn needs_cages(self) -> Self {
        Self { needs: Needs::Cages, ..self }
    }

    pub const fn needs(self, kinds: &'static [RuleKind]) -> Self {
        Self { needs: Needs::Rules(kinds), ..self }
    }

    pub const fn needs_large_grid(self) -> Self {
        Self { needs: Needs::LargeGrid, ..self }
    }
}
