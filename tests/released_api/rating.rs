//! Rating and generating.

use std::collections::BTreeMap;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::Serialize;
use whydoku::{
    Difficulty, Error, Factors, Generator, Level, Novelty, Options, Puzzle, PuzzleSpec, Rating, Scale, SeBounds,
    SeRating, SeScore, SeStop, Shape, ShapeOptions, Symmetry, Technique,
};

use super::Auto;

const _: fn(&Puzzle, Scale, &SeBounds, &Options) -> Result<Rating, Error> = whydoku::rate;

implements!(Rating: Auto + Clone + Debug + Default + PartialEq + Serialize);
const _: fn(Rating) -> Option<SeRating> = |it| it.se;
const _: fn(Rating) -> Option<Difficulty> = |it| it.human;

implements!(Scale: Auto + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + Serialize + Display);
implements!(Scale: FromStr<Err = Error>);
const _: &[Scale] = &[Scale::All, Scale::Se, Scale::Human];
const _: &[Scale] = Scale::ALL;
const _: fn(Scale) -> &'static str = Scale::id;

const _: fn(&Puzzle, &Options) -> Result<Difficulty, Error> = whydoku::difficulty;

implements!(Difficulty: Auto + Clone + Debug + PartialEq + Serialize + Display);
const _: fn(Difficulty) -> Level = |it| it.level;
const _: fn(Difficulty) -> Option<f64> = |it| it.minutes;
const _: fn(Difficulty) -> bool = |it| it.extrapolated;
const _: fn(Difficulty) -> Option<Technique> = |it| it.hardest;
const _: fn(Difficulty) -> BTreeMap<Technique, usize> = |it| it.techniques;
const _: fn(Difficulty) -> bool = |it| it.bottleneck;
const _: fn(Difficulty) -> Factors = |it| it.factors;
const _: u32 = Difficulty::MINUTES_VERSION;

implements!(Factors: Auto + Clone + Copy + Debug + PartialEq + Serialize);
const _: fn(Factors) -> f64 = |it| it.scanning;
const _: fn(Factors) -> f64 = |it| it.scarcest_digit;

implements!(Level: Auto + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + Serialize + Display);
implements!(Level: FromStr<Err = Error>);
const _: &[Level] = &[Level::Beginner, Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme];
const _: &[Level] = Level::ALL;
const _: u32 = Level::VERSION;
const _: fn(Level) -> &'static str = Level::id;

const _: fn(&Puzzle, &SeBounds, &Options) -> Result<SeRating, Error> = whydoku::se_rating;

implements!(SeRating: Auto + Clone + Copy + Debug + PartialEq + Eq + Serialize + Display);
const _: fn(SeRating) -> SeScore = |it| it.er;
const _: fn(SeRating) -> SeScore = |it| it.ep;
const _: fn(SeRating) -> SeScore = |it| it.ed;
const _: fn(SeRating) -> Option<&'static str> = |it| it.hardest_name;
const _: fn(SeRating) -> Option<SeStop> = |it| it.stopped;
const _: u32 = SeRating::VERSION;

implements!(SeBounds: Auto + Clone + Debug + PartialEq + Eq + Default);
const _: fn() -> SeBounds = SeBounds::new;
const _: fn(SeBounds, RangeInclusive<SeScore>) -> SeBounds = SeBounds::er;
const _: fn(SeBounds, RangeInclusive<SeScore>) -> SeBounds = SeBounds::ep;
const _: fn(SeBounds, RangeInclusive<SeScore>) -> SeBounds = SeBounds::ed;

implements!(SeScore: Auto + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + Display);
implements!(SeScore: FromStr<Err = Error> + Serialize);
const _: SeScore = SeScore::MIN;
const _: SeScore = SeScore::MAX;
const _: fn(u8) -> Option<SeScore> = SeScore::from_tenths;
const _: fn(SeScore) -> u8 = SeScore::tenths;
const _: u8 = SeScore::MAX.tenths();

implements!(SeStop: Auto + Clone + Copy + Debug + PartialEq + Eq + Serialize);
const _: &[SeStop] = &[SeStop::OutOfBounds, SeStop::Budget];

implements!(Generator: Auto + Clone + Debug + Iterator<Item = Result<Puzzle, Error>>);
const _: fn(&PuzzleSpec, u64) -> Result<Generator, Error> = Generator::new;
const _: fn(&Generator, u64) -> Result<Puzzle, Error> = Generator::puzzle;

implements!(PuzzleSpec: Auto + Clone + Debug);
const _: fn(&Shape) -> PuzzleSpec = PuzzleSpec::new;
const _: fn(usize, &ShapeOptions) -> Result<PuzzleSpec, Error> = PuzzleSpec::jigsaw;
const _: fn(PuzzleSpec, &Options) -> PuzzleSpec = PuzzleSpec::options;
const _: fn(PuzzleSpec, Level) -> PuzzleSpec = PuzzleSpec::level;
const _: fn(PuzzleSpec, RangeInclusive<SeScore>) -> PuzzleSpec = PuzzleSpec::er;
const _: fn(PuzzleSpec, &str) -> Result<PuzzleSpec, Error> = PuzzleSpec::require;
const _: fn(PuzzleSpec, Technique) -> PuzzleSpec = PuzzleSpec::practice;
const _: fn(PuzzleSpec, RangeInclusive<usize>) -> PuzzleSpec = PuzzleSpec::clues;
const _: fn(PuzzleSpec, bool) -> PuzzleSpec = PuzzleSpec::minimal;
const _: fn(PuzzleSpec, Symmetry) -> PuzzleSpec = PuzzleSpec::symmetry;
const _: fn(PuzzleSpec, &str) -> Result<PuzzleSpec, Error> = PuzzleSpec::pattern;

implements!(Novelty: Auto + Clone + Default + Debug);
const _: fn() -> Novelty = Novelty::new;
const _: fn(&mut Novelty, &Puzzle) -> Result<bool, Error> = Novelty::admit;

implements!(Symmetry: Auto + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + Serialize + Display);
implements!(Symmetry: FromStr<Err = Error>);
const _: &[Symmetry] = &[
    Symmetry::Full,
    Symmetry::QuarterTurn,
    Symmetry::Mirrors,
    Symmetry::Diagonals,
    Symmetry::Rotational,
    Symmetry::Horizontal,
    Symmetry::Vertical,
    Symmetry::Diagonal,
    Symmetry::AntiDiagonal,
    Symmetry::None,
];
const _: &[Symmetry] = Symmetry::ALL;
const _: fn(Symmetry) -> &'static str = Symmetry::id;
