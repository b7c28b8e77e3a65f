//! The techniques in the order that people find them hard. Each has a lesson in `lessons/<id>.md`.
//!
//! Up to `hard`, a row's place says which techniques are tried before it. Above that it only breaks ties between steps
//! of one size. Everything else is written in the row.

use whydoku_grid::RuleKind;

use crate::catalogue::row::{Family, Level, Row};

/// Makes the enum `Technique` and the table `ROWS`, so that the two are in the same order.
///
/// A row is `Variant => id, name, family, level, properties;`, and each property is a method of [`Row`]. One
/// that takes kinds of rule lists them in brackets.
macro_rules! catalogue {
    ($($variant:ident => $id:literal, $name:literal, $family:ident, $level:ident $(, $property:ident $([$($kind:ident),*])?)*;)*) => {
        /// A technique, or one of the two fallbacks. Easier ones compare as less.
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        pub enum Technique {
            $($variant),*
        }

        pub(crate) const TECHNIQUES: &[Technique] = &[$(Technique::$variant),*];

        pub(crate) const ROWS: &[Row] = &[$(
            Row::new($id, $name, Family::$family, Level::$level, include_str!(concat!("../../lessons/", $id, ".md")))
                $(.$property($(&[$(RuleKind::$kind),*])?))*
        ),*];
    };
}

catalogue! {
    FullHouse => "full-house", "Full House", Singles, Beginner, single, usable_in_trials, classic;
    HiddenSingle => "hidden-single", "Hidden Single", Singles, Beginner, single, usable_in_trials, classic;
    LastCell => "last-cell", "Last Cell of a Cage", Cages, Beginner, usable_in_trials, needs_cages;
    LastOfSum => "last-of-sum", "Last Cell of an Arrow or Diagonal", Rules, Beginner, usable_in_trials,
        needs[Arrow, PillArrow, LittleKiller];
    EqualSums => "equal-sums", "Last Cell of Equal Sums", Rules, Beginner, usable_in_trials,
        needs[RegionSumLine, Zipper, DoubleArrow, EqualSums];

    CageTable => "cage-table", "Table of Cages", Cages, Easy, usable_in_trials, needs_cages;
    NakedSingle => "naked-single", "Naked Single", Singles, Easy, single, usable_in_trials, classic;
    SingleInnie => "single-innie", "Single Innie or Outie", RuleOf45, Easy, usable_in_trials, needs_cages;
    CageCombinations => "cage-combinations", "Cage Combinations", Cages, Easy, usable_in_trials, needs_cages;
    OddEven => "odd-even", "Odd or Even Cell", Rules, Easy, usable_in_trials, needs[Odd, Even];
    Thermometer => "thermometer", "Thermometer Range", Rules, Easy, usable_in_trials, needs[Thermometer];
    Inequality => "inequality", "Inequality", Rules, Easy, usable_in_trials, needs[Inequality];
    XOrV => "x-or-v", "X or V", Rules, Easy, usable_in_trials, needs[Xv];
    KropkiDot => "kropki-dot", "Kropki Dot", Rules, Easy, usable_in_trials, needs[BlackDot, WhiteDot];
    Whisper => "whisper", "Whisper", Rules, Easy, usable_in_trials, needs[Whisper];
    Palindrome => "palindrome", "Palindrome", Rules, Easy, usable_in_trials, needs[Palindrome];
    NonConsecutive => "non-consecutive", "Non-Consecutive Neighbours", Rules, Easy, usable_in_trials, needs[NonConsecutive];
    MissingMark => "missing-mark", "Missing Dot, X or V", Rules, Easy, usable_in_trials,
        needs[AllXv, AllWhiteDots, AllBlackDots];
    Renban => "renban", "Renban Runs", Rules, Easy, usable_in_trials, needs[Renban];
    Quadruple => "quadruple", "Quadruple", Rules, Easy, usable_in_trials, needs[Quadruple];
    Clone => "clone", "Clone", Rules, Easy, usable_in_trials, needs[Clone];
    Fortress => "fortress", "Maximum or Minimum", Rules, Easy, usable_in_trials, needs[Maximum, Minimum];
    SlowThermometer => "slow-thermometer", "Slow Thermometer", Rules, Easy, usable_in_trials, needs[SlowThermometer];
    ParityLine => "parity-line", "Parity Line", Rules, Easy, usable_in_trials, needs[ParityLine];
    ThreeSorts => "three-sorts", "Entropic or Modular Line", Rules, Easy, usable_in_trials, needs[EntropicLine, ModularLine];
    Indexing => "indexing", "Indexing", Rules, Easy, usable_in_trials, needs[ColumnIndex, RowIndex];
    BetweenLine => "between-line", "Between Line", Rules, Easy, usable_in_trials, needs[BetweenLine];
    LockoutLine => "lockout-line", "Lockout Line", Rules, Easy, usable_in_trials, needs[LockoutLine];
    XSumStart => "x-sum-start", "First Digit of an X-Sum", Rules, Easy, usable_in_trials, needs[XSum];
    SkyscraperHeights => "skyscraper-heights", "Heights of Skyscrapers", Rules, Easy, usable_in_trials, needs[Skyscraper];
    SumRange => "sum-range", "Least and Greatest Sum", Rules, Easy, usable_in_trials,
        needs[Arrow, PillArrow, LittleKiller, RegionSumLine, Zipper, DoubleArrow, EqualSums];
    SandwichCrusts => "sandwich-crusts", "Sandwich Crusts", Rules, Easy, usable_in_trials, needs[Sandwich];

    BothSides => "both-sides", "Same Digit on Both Sides", Rules, Medium, usable_in_trials,
        needs[Whisper, BlackDot, WhiteDot];
    WideInnie => "wide-innie", "Innie or Outie of Several Houses", RuleOf45, Medium, usable_in_trials, needs_cages;
    InnieSet => "innie-set", "Innies with One Combination", RuleOf45, Medium, usable_in_trials, needs_cages;
    MustHold => "must-hold", "Digit That a Cage Must Hold", Cages, Medium, usable_in_trials, needs_cages;
    Pointing => "pointing", "Pointing", Intersections, Medium, usable_in_trials, classic;
    Claiming => "claiming", "Claiming", Intersections, Medium, usable_in_trials, classic;
    LockedPair => "locked-pair", "Locked Pair", Subsets, Medium, usable_in_trials;
    NakedPair => "naked-pair", "Naked Pair", Subsets, Medium, usable_in_trials, classic;
    HiddenPair => "hidden-pair", "Hidden Pair", Subsets, Medium, usable_in_trials, classic;
    CageCleanUp => "cage-clean-up", "Cage Clean-Up", Cages, Medium, usable_in_trials, needs_cages;
    CageBounds => "cage-bounds", "Cage Bounds", Cages, Medium, usable_in_trials, needs_cages;
    CageArrangement => "cage-arrangement", "Cage Arrangement", Cages, Medium, usable_in_trials, needs_cages;
    CageOverlap => "cage-overlap", "Cage-House Overlap", Cages, Medium, usable_in_trials, needs_cages;
    InniesAndOuties => "innies-and-outies", "Innies and Outies", RuleOf45, Medium, usable_in_trials, needs_cages;
    SeenPlaces => "seen-places", "Cell That Sees Every Place", Rules, Medium, usable_in_trials,
        needs[AntiKnight, AntiKing, Renban];
    SumWays => "sum-ways", "Ways to Make a Sum", Rules, Medium, usable_in_trials,
        needs[Arrow, PillArrow, LittleKiller, RegionSumLine, Zipper, DoubleArrow, EqualSums];
    SandwichFilling => "sandwich-filling", "Sandwich Filling", Rules, Medium, usable_in_trials, needs[Sandwich];
    QuadrupleDigit => "quadruple-digit", "Digit That a Quadruple Holds", Rules, Medium, usable_in_trials, needs[Quadruple];
    XSumFilling => "x-sum-filling", "X-Sum Filling", Rules, Medium, usable_in_trials, needs[XSum];
    SkyscraperCount => "skyscraper-count", "Counting Skyscrapers", Rules, Medium, usable_in_trials, needs[Skyscraper];
    NeededDigit => "needed-digit", "Digit That a Rule Needs", Rules, Medium, usable_in_trials,
        needs[Renban, WhiteDot, BlackDot, Xv, Whisper, Thermometer, Inequality, Arrow, PillArrow, LittleKiller,
            SlowThermometer, Maximum, Minimum, RegionSumLine, Zipper, DoubleArrow, EqualSums];
    RenbanOverlap => "renban-overlap", "Renban-House Overlap", Rules, Medium, usable_in_trials, needs[Renban];
    RenbanArrangement => "renban-arrangement", "Renban Arrangement", Rules, Medium, usable_in_trials, needs[Renban];
    ArrowDigit => "arrow-digit", "Digit That an Arrow Must Hold", Rules, Medium, usable_in_trials,
        needs[Arrow, PillArrow, LittleKiller];
    LockedTriple => "locked-triple", "Locked Triple", Subsets, Medium, usable_in_trials, rare;
    NakedTriple => "naked-triple", "Naked Triple", Subsets, Medium, usable_in_trials, classic;
    HiddenTriple => "hidden-triple", "Hidden Triple", Subsets, Medium, usable_in_trials, classic;
    LawOfLeftovers => "law-of-leftovers", "Law of Leftovers", Intersections, Medium, usable_in_trials, needs_irregular_regions;

    KillerPair => "killer-pair", "Killer Pair", Cages, Hard, usable_in_trials, needs_cages;
    CageConflict => "cage-conflict", "Conflicting Combination", Cages, Hard, usable_in_trials, needs_cages;
    InnieOutieDifference => "innie-outie-difference", "Innie-Outie Difference", RuleOf45, Hard, usable_in_trials, needs_cages;
    HiddenCage => "hidden-cage", "Hidden Cage", RuleOf45, Hard, usable_in_trials, needs_cages;
    KillerTriple => "killer-triple", "Killer Triple", Cages, Hard, usable_in_trials, needs_cages;
    CageSplitting => "cage-splitting", "Cage Splitting", RuleOf45, Hard, usable_in_trials, needs_cages;
    BarredPlaces => "barred-places", "Digit That Bars Every Place", Rules, Hard, usable_in_trials,
        needs[NonConsecutive, Thermometer, WhiteDot, BlackDot, AllWhiteDots, AllBlackDots, Xv, AllXv, Whisper, Palindrome, Inequality,
            Clone, Maximum, Minimum, SlowThermometer, EntropicLine, ModularLine, ParityLine, ColumnIndex, RowIndex];
    ArrowsAndHouses => "arrows-and-houses", "Rule of 45 with Arrows and Diagonals", Rules, Hard, usable_in_trials,
        needs[Arrow, PillArrow, LittleKiller, DoubleArrow];
    TwoQuadruples => "two-quadruples", "Two Quadruples in Two Houses", Rules, Hard, needs[Quadruple];
    XWing => "x-wing", "X-Wing", Fish, Hard, usable_in_trials;
    HiddenKillerPair => "hidden-killer-pair", "Hidden Killer Pair", Cages, Hard, needs_cages;
    CageOrCell => "cage-or-cell", "This Cage or That Cell", Cages, Hard, needs_cages;
    NakedQuad => "naked-quad", "Naked Quad", Subsets, Hard;
    HiddenQuad => "hidden-quad", "Hidden Quad", Subsets, Hard, rare;
    PairsUseUp => "pairs-use-up", "Highs and Lows of a House", Rules, Hard,
        needs[Whisper, WhiteDot, BlackDot, Xv, Thermometer, Inequality, ParityLine];
    PairConflict => "pair-conflict", "Conflicting Pair", Rules, Hard,
        needs[WhiteDot, BlackDot, Xv, Whisper, Thermometer, Inequality];
    NeededPartner => "needed-partner", "Digit That Needs a Partner", Rules, Hard,
        needs[Whisper, BlackDot, WhiteDot, Xv, Thermometer, Inequality, Palindrome, Clone, ColumnIndex, RowIndex];
    PlacesAlongLine => "places-along-line", "Places Along a Line", Rules, Hard,
        needs[Thermometer, Whisper, WhiteDot, BlackDot, Xv, Inequality, Palindrome, Clone, Maximum, Minimum, SlowThermometer];
    CrowdedCells => "crowded-cells", "Crowded Cells", Rules, Hard,
        needs[Thermometer, Whisper, WhiteDot, BlackDot, Xv, Inequality, Palindrome, NonConsecutive, AllWhiteDots, AllBlackDots, AllXv,
            Maximum, Minimum, SlowThermometer, EntropicLine, ModularLine, ParityLine];
    LineColoring => "line-coloring", "Colouring Along Lines", Rules, Hard,
        needs[Whisper, WhiteDot, Xv, Palindrome, Clone, ParityLine];
    Swordfish => "swordfish", "Swordfish", Fish, Hard;
    RemotePair => "remote-pair", "Remote Pair", Wings, Hard;
    Skyscraper => "skyscraper", "Skyscraper", SingleDigit, Hard;
    TwoStringKite => "two-string-kite", "Two-String Kite", SingleDigit, Hard;
    XyWing => "xy-wing", "XY-Wing", Wings, Hard;
    UniqueRectangle1 => "unique-rectangle-1", "Unique Rectangle 1", UniqueRectangle, Hard, assumes_uniqueness;
    Bug1 => "bug-1", "BUG 1", Bug, Hard, assumes_uniqueness;
    TurbotFish => "turbot-fish", "Turbot Fish", SingleDigit, Hard;
    EmptyRectangle => "empty-rectangle", "Empty Rectangle", SingleDigit, Hard;
    XyzWing => "xyz-wing", "XYZ-Wing", Wings, Hard;
    WWing => "w-wing", "W-Wing", Wings, Hard;
    UniqueRectangle2 => "unique-rectangle-2", "Unique Rectangle 2", UniqueRectangle, Hard, assumes_uniqueness;
    UniqueRectangle4 => "unique-rectangle-4", "Unique Rectangle 4", UniqueRectangle, Hard, assumes_uniqueness;
    FinnedXWing => "finned-x-wing", "Finned X-Wing", FinnedFish, Hard;
    SashimiXWing => "sashimi-x-wing", "Sashimi X-Wing", FinnedFish, Hard;
    SimpleColoring => "simple-coloring", "Simple Colouring", Coloring, Hard;
    UniqueRectangle3 => "unique-rectangle-3", "Unique Rectangle 3", UniqueRectangle, Hard, assumes_uniqueness;
    UniqueRectangle5 => "unique-rectangle-5", "Unique Rectangle 5", UniqueRectangle, Hard, assumes_uniqueness, rare;
    UniqueRectangle6 => "unique-rectangle-6", "Unique Rectangle 6", UniqueRectangle, Hard, assumes_uniqueness;
    HiddenRectangle => "hidden-rectangle", "Hidden Rectangle", UniqueRectangle, Hard, assumes_uniqueness;
    AvoidableRectangle1 => "avoidable-rectangle-1", "Avoidable Rectangle 1", AvoidableRectangle, Hard, assumes_uniqueness, rare;
    AvoidableRectangle2 => "avoidable-rectangle-2", "Avoidable Rectangle 2", AvoidableRectangle, Hard, assumes_uniqueness, rare;
    Jellyfish => "jellyfish", "Jellyfish", Fish, Hard, rare;
    NakedSubset => "naked-subset", "Large Naked Subset", Subsets, Hard, needs_large_grid;
    HiddenSubset => "hidden-subset", "Large Hidden Subset", Subsets, Hard, needs_large_grid;
    LargeFish => "large-fish", "Large Fish", Fish, Hard, needs_large_grid;
    UniqueLoop => "unique-loop", "Unique Loop", UniqueLoop, Hard, assumes_uniqueness;
    Bug2 => "bug-2", "BUG 2", Bug, Hard, assumes_uniqueness;
    Bug4 => "bug-4", "BUG 4", Bug, Hard, assumes_uniqueness, rare;
    Bug3 => "bug-3", "BUG 3", Bug, Hard, assumes_uniqueness, rare;
    SiameseFish => "siamese-fish", "Siamese Fish", FinnedFish, Hard;
    FinnedSwordfish => "finned-swordfish", "Finned Swordfish", FinnedFish, Hard;
    SashimiSwordfish => "sashimi-swordfish", "Sashimi Swordfish", FinnedFish, Hard, rare;
    MultiColoring => "multi-coloring", "Multi-Colouring", Coloring, Hard;

    MWing => "m-wing", "M-Wing", Chains, Expert, short_wing;
    SWing => "s-wing", "S-Wing", Chains, Expert, short_wing;
    LWing => "l-wing", "L-Wing", Chains, Expert, short_wing;
    HWing => "h-wing", "H-Wing", Chains, Expert, short_wing;
    XChain => "x-chain", "X-Chain", Chains, Expert, rare;
    XyChain => "xy-chain", "XY-Chain", Chains, Expert;
    WxyzWing => "wxyz-wing", "WXYZ-Wing", Wings, Expert, costly, common;
    GroupedXChain => "grouped-x-chain", "Grouped X-Chain", Chains, Expert;
    FinnedJellyfish => "finned-jellyfish", "Finned Jellyfish", FinnedFish, Expert, rare;
    SashimiJellyfish => "sashimi-jellyfish", "Sashimi Jellyfish", FinnedFish, Expert, rare;
    AlignedPairExclusion => "aligned-pair-exclusion", "Aligned Pair Exclusion", AlignedExclusion, Expert,
        too_slow_to_compare, rare;
    Medusa => "3d-medusa", "3D Medusa", Coloring, Expert, too_slow_to_compare, rare;
    SueDeCoq => "sue-de-coq", "Sue de Coq", AlmostLockedSets, Expert;
    Fireworks => "fireworks", "Fireworks", Exotic, Expert, too_slow_to_compare, rare;
    Aic => "aic", "Alternating Chain", Chains, Expert, common;
    FacingSums => "facing-sums", "Sums That See Each Other", Cages, Expert, needs_cages;
    OverlappingSums => "overlapping-sums", "Sums That Share Cells", RuleOf45, Expert, needs_cages;
    HiddenKillerTriple => "hidden-killer-triple", "Hidden Killer Triple", Cages, Expert, needs_cages;
    CombinedCages => "combined-cages", "Combined Cages", Cages, Expert, needs_cages;
    CageFish => "cage-fish", "Cage Fish", Cages, Expert, needs_cages;
    CrossingHouses => "crossing-houses", "Crossing Houses", RuleOf45, Expert, needs_cages;
    PhistomefelRing => "phistomefel-ring", "Phistomefel's Ring", RuleOf45, Expert, needs_cages, rare;
    CageChain => "cage-chain", "Cage Chain", Cages, Expert, needs_cages;
    RuleChain => "rule-chain", "Rule Chain", Rules, Expert,
        needs[WhiteDot, BlackDot, Thermometer, AllWhiteDots, AllBlackDots, Xv, AllXv, Whisper, Palindrome, Inequality, NonConsecutive, Arrow, PillArrow, LittleKiller,
            Clone, Maximum, Minimum, SlowThermometer, EntropicLine, ModularLine, ParityLine, ColumnIndex, RowIndex,
            RegionSumLine, Zipper, DoubleArrow, EqualSums];
    AlsXz => "als-xz", "ALS-XZ", AlmostLockedSets, Expert, costly;
    GroupedAic => "grouped-aic", "Grouped Alternating Chain", Chains, Expert, costly, common;
    AlsXyWing => "als-xy-wing", "ALS-XY-Wing", AlmostLockedSets, Expert, costly;
    FrankenFish => "franken-fish", "Franken Fish", ComplexFish, Expert, costly, rare;
    AlignedTripleExclusion => "aligned-triple-exclusion", "Aligned Triple Exclusion", AlignedExclusion, Expert,
        too_slow_to_compare, rare;
    DeathBlossom => "death-blossom", "Death Blossom", AlmostLockedSets, Expert, costly, rare;
    AlsChain => "als-chain", "ALS Chain", AlmostLockedSets, Expert, costly, rare;
    Tridagon => "tridagon", "Tridagon", Exotic, Expert, rare;
    AlsAic => "als-aic", "Alternating Chain with ALS", Chains, Expert, costly, common;
    MutantFish => "mutant-fish", "Mutant Fish", ComplexFish, Expert, costly, rare;

    SkLoop => "sk-loop", "SK-Loop", Exotic, Extreme, costly, rare;
    JuniorExocet => "junior-exocet", "Junior Exocet", Exotic, Extreme, costly, rare;
    Msls => "msls", "Multi-Sector Locked Set", Exotic, Extreme, costly, rare;
    KrakenFish => "kraken-fish", "Kraken Fish", ComplexFish, Extreme, rare;
    Nishio => "nishio", "Nishio", Nets, Extreme, classic, rare;
    CellForcingChain => "cell-forcing-chain", "Cell Forcing Chain", ForcingChains, Extreme, common;
    HouseForcingChain => "house-forcing-chain", "House Forcing Chain", ForcingChains, Extreme, common;
    ContradictionChain => "contradiction-chain", "Contradiction Chain", ForcingChains, Extreme, rare;
    TridagonForcingChain => "tridagon-forcing-chain", "Tridagon Forcing Chain", ForcingChains, Extreme, costly, rare;
    ForcingNet => "forcing-net", "Forcing Net", Nets, Extreme, costly, common, last_resort;
    NestedNet => "nested-net", "Nested Forcing Net", Nets, Extreme, last_resort, too_slow_to_compare, rare;

    WhatIf => "what-if", "What-if", Fallbacks, Extreme, last_resort;
    Choice => "choice", "Choice", Fallbacks, Extreme, last_resort;
}
