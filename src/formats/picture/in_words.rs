//! What the user is told about a reading.

use itertools::Itertools;
use whydoku_grid::Digit;
use whydoku_picture::{About, Remark, Trouble};

use crate::basics::words;
use crate::model::puzzle::Puzzle;
use crate::model::reading::{Doubt, DoubtKind, Reading};

/// With more, a list is no help, and the whole grid must be compared.
const MOST_LISTED: usize = 8;
const MOST_ALTERNATIVES: usize = 3;

pub fn doubt(doubt: &whydoku_picture::Doubt, puzzle: &Puzzle) -> Doubt {
    let geometry = &puzzle.position.geometry;
    let cell = geometry.cell(doubt.cell);
    let of_kind = |kind: DoubtKind, alternatives: Vec<u16>, text: String| Doubt {
        cell,
        kind,
        alternatives,
        neighbour: None,
        text,
    };
    let symbol = |&digit: &Digit| if digit == 0 { "empty".into() } else { puzzle.symbols.name(digit).to_string() };
    match &doubt.about {
        About::Digit(others) if others.is_empty() => {
            of_kind(DoubtKind::Digit, Vec::new(), format!("{cell} may be wrong"))
        }
        About::Digit(others) => {
            let text = format!(
                "{cell} was read as {}, and may be {}",
                symbol(&puzzle.position.values()[doubt.cell]),
                words::or(others.iter().take(MOST_ALTERNATIVES).map(symbol))
            );
            of_kind(DoubtKind::Digit, others.iter().copied().map(u16::from).collect(), text)
        }
        About::Hidden => of_kind(DoubtKind::Digit, Vec::new(), format!("{cell} may be covered")),
        About::Sum(others) => {
            let sum = |&sum: &u16| if sum == 0 { "no sum".into() } else { format!("the sum {sum}") };
            let text = format!("{cell} may have {}", words::or(others.iter().take(MOST_ALTERNATIVES).map(sum)));
            of_kind(DoubtKind::Sum, others.clone(), text)
        }
        &About::Wall(other) => {
            let neighbour = geometry.cell(other);
            let are_joined = geometry.cage_holding([cell, neighbour]).is_some();
            let text =
                format!("{cell} and {neighbour} may be in {}", if are_joined { "different cages" } else { "one cage" });
            Doubt { neighbour: Some(neighbour), ..of_kind(DoubtKind::Cage, Vec::new(), text) }
        }
        About::Marks(marks) => {
            let text = format!("{cell} may or may not have the mark {}", words::or(marks.to_vec().iter().map(symbol)));
            of_kind(DoubtKind::Marks, marks.iter().map(u16::from).collect(), text)
        }
    }
}

pub fn trouble(reading: &whydoku_picture::Reading) -> Option<String> {
    let has_drawings = reading.remarks.contains(&Remark::Drawings);
    let cause = match reading.trouble? {
        Trouble::SeveralSolutions if has_drawings => {
            "it has lines or dots that were not understood, and without their rule it has several solutions"
        }
        Trouble::SeveralSolutions => {
            "as read it has several solutions, so a clue was missed, or it has a rule that was not understood"
        }
        Trouble::NoSolution => "as read its clues have no solution",
        Trouble::Undecided if reading.remarks.contains(&Remark::MistakesTellApart) => {
            "its digits have no solution, and nothing shows which of them are the player's"
        }
        Trouble::Undecided => "it can be read in more than one way",
        Trouble::Illegible => "some cells have signs that are no digits of this grid",
        Trouble::Hidden => "something covers a part of the grid",
        Trouble::OutOfBudget => "its solutions could not be counted within the budget",
    };
    Some(cause.into())
}

/// The doubts on one line, if there are any.
pub fn doubts(reading: &Reading) -> Option<String> {
    let mut listed: Vec<String> = reading.doubts.iter().take(MOST_LISTED).map(|doubt| doubt.text.clone()).collect();
    if reading.doubts.len() > MOST_LISTED {
        listed.push(format!("and {} more", reading.doubts.len() - MOST_LISTED));
    }
    (!listed.is_empty()).then(|| format!("In doubt: {}.", listed.iter().join("; ")))
}

pub fn refusal(reading: &Reading) -> String {
    let cause = reading.trouble.as_deref().unwrap_or_default();
    let houses = if cause.contains("not understood") {
        "If the rule is of diagonals or windows, add --extra diagonal or --extra windoku. "
    } else {
        ""
    };
    let doubts = doubts(reading).map(|doubts| doubts + " ").unwrap_or_default();
    format!(
        "this picture could not be read for sure: {cause}. {houses}{doubts}Correct the best reading and give it back as text, \
         with + before the player's digits; or --as-read opens it anyway"
    )
}

pub fn remarks(reading: &whydoku_picture::Reading) -> Vec<String> {
    let is_sure = reading.trouble.is_none();
    let in_words = |remark: &Remark| match remark {
        Remark::Drawings if is_sure => {
            Some("the picture has lines or dots that were not read; the puzzle has one solution without them")
        }
        Remark::MistakesTellApart if is_sure => {
            Some("all the digits look alike, so only those that do not fit were taken for the player's")
        }
        Remark::Drawings | Remark::MistakesTellApart => None,
        Remark::LooseGivens => Some("the givens alone have several solutions, and only the player's digits leave one"),
        Remark::UnreadMarks => Some("pencil marks that are handwritten, or in a grid above 9x9, were not read"),
        Remark::OtherGrids => {
            Some("the picture has more than one grid, and only the clearest was read; crop it to choose another")
        }
    };
    reading.remarks.iter().filter_map(in_words).map(String::from).collect()
}
