//! A program that uses every Rust name which the user docs of a release show, in the way that they show it.
//!
//! Change it only for a break by which users gain, and then give the upgrade step in CHANGELOG.md. Whatever it does not
//! name may change freely.

use whydoku::{Book, Options, Puzzle};

use crate::common::NEWSPAPER;

type Outcome = Result<(), Box<dyn std::error::Error>>;

#[test]
fn the_readme_explains_a_puzzle() -> Outcome {
    let puzzle: Puzzle = "1.....2..3.....4".parse()?;
    let mut lines: Vec<String> = Vec::new();
    for step in whydoku::explain(&puzzle, &Options::new()).steps {
        lines.push(format!("{}: {}", step.technique.name(), step.text));
    }
    assert_eq!(lines.len(), 12);
    Ok(())
}

#[test]
fn the_guide_for_tutors_builds_a_position_and_verifies_its_hint() -> Outcome {
    let mut position: Puzzle = NEWSPAPER.parse()?;
    for played in position.parse_moves("r3c1=4 r3c7=7 r6c2=9")? {
        position.play(played)?;
    }
    let hint = whydoku::hint(&position, &Options::new());
    assert!(hint.mistakes.is_empty() && hint.stages[0].starts_with("Look at box 7."));
    assert_eq!(whydoku::verify(&hint.trace.to_json())?.steps, hint.path.len());
    Ok(())
}

#[test]
fn the_commands_of_that_guide_have_functions() -> Outcome {
    let position: Puzzle = NEWSPAPER.parse()?;
    let options = Options::new();
    assert_eq!(whydoku::why(&position, "r7c8".parse()?, &options)?.steps.len(), 2);
    assert!(!whydoku::steps(&"1.....2..3.....4".parse()?, &options).steps.is_empty());
    assert_eq!(whydoku::review(&position, &position.parse_moves("r3c1=4")?, &options)?.moves.len(), 1);
    assert_eq!(whydoku::review_turns(&position, &position.parse_turns("pointing:r9c89<>3")?, &options)?.moves.len(), 2);
    Ok(())
}

#[test]
fn the_page_on_embedding_makes_a_call_and_a_book() -> Outcome {
    assert!(whydoku::call("hint", r#"{"puzzle": "1.....2..3.....4"}"#)?.contains("Look at box 1."));
    let book = Book::new();
    assert!(book.to_pdf(&[book.prepare(&NEWSPAPER.parse()?, None)?]).starts_with(b"%PDF-"));
    Ok(())
}
