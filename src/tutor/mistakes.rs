//! A player's wrong digits and wrongly struck marks. Solutions find them; only arguments explain them.

use serde::Serialize;
use whydoku_grid::{Candidate, Cell, Mask, solver};

use super::reasons::{Trials, already_closed, argue, solution_with};
use crate::{Options, Puzzle, Trace};

/// Something that a player did, and that no solution agrees with.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Mistake {
    /// Where.
    pub cell: Cell,
    /// The digit that was entered, or struck out.
    pub digit: u8,
    /// Which of the two.
    pub kind: MistakeKind,
    /// What is wrong, in a sentence.
    pub text: String,
    /// The shortest argument found, from the position with its mistakes taken back. For a digit that breaks a rule
    /// outright it has no steps.
    pub trace: Trace,
}

/// What a player did wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MistakeKind {
    /// Entered a digit that no solution has.
    WrongDigit,
    /// Struck out a mark that every solution has.
    StruckMark,
}

/// Every mistake in a player's position: the digits in reading order, and then the marks.
///
/// A puzzle with no solution has none, since the fault is not the player's.
pub fn mistakes(puzzle: &Puzzle, options: &Options) -> Vec<Mistake> {
    let (position, bare) = (&puzzle.position, puzzle.unstarted());
    if crate::solve(puzzle).is_some() || bare.position.clash().is_some() {
        return Vec::new();
    }
    let solutions = solver::solutions(&bare.position.marks(), 2);
    let is_wrong = |&(candidate, is_true): &(Candidate, bool)| {
        let agrees =
            |solution: &Vec<u8>| (solution[position.geometry.id(candidate.cell)] == candidate.digit) == is_true;
        !solutions.is_empty()
            && !solutions.iter().any(agrees)
            && (solutions.len() == 1 || solution_with(&bare, candidate, is_true).is_none())
    };
    let entered = position.geometry.listed(position.entered.iter().map(|&digit| Mask::of(digit).without(0)));
    let struck = position.geometry.listed(position.struck.iter().copied());
    let claims = entered.into_iter().map(|it| (it, true)).chain(struck.into_iter().map(|it| (it, false)));
    let wrong: Vec<(Candidate, bool)> = claims.filter(is_wrong).collect();

    let mut mended = puzzle.clone();
    for &(candidate, _) in &wrong {
        let cell = position.geometry.id(candidate.cell);
        (mended.position.entered[cell], mended.position.struck[cell]) = (0, Mask::EMPTY);
    }
    // Among several solutions, moves that are each right may still not fit together.
    let sound = if crate::solve(&mended).is_some() { &mended } else { &bare };
    let options = options.share(wrong.len());
    wrong.into_iter().map(|(candidate, was_entered)| Mistake::new(sound, candidate, was_entered, &options)).collect()
}

impl Mistake {
    /// `sound` has a solution, and the move has not been made in it.
    pub(super) fn new(sound: &Puzzle, candidate: Candidate, was_entered: bool, options: &Options) -> Self {
        let Candidate { cell, digit, .. } = candidate;
        let symbol = sound.symbols.symbol(digit);
        let argued = || argue(sound, candidate, !was_entered, options, Trials::IfShorter);
        let (kind, text, trace) = if !was_entered {
            (MistakeKind::StruckMark, format!("The mark {symbol} in {cell} should not have been struck out."), argued())
        } else if sound.position.marks().is_open(candidate) {
            (MistakeKind::WrongDigit, format!("The {symbol} in {cell} is wrong."), argued())
        } else {
            let mut broken = sound.clone();
            broken.position.entered[sound.position.geometry.id(cell)] = digit;
            let text = format!("The {symbol} in {cell} is wrong: {}.", already_closed(sound, candidate));
            (MistakeKind::WrongDigit, text, crate::explain(&broken, options))
        };
        Self { cell, digit, kind, text, trace }
    }
}
