//! What must hold for any puzzle that was read.

use whydoku::{Diagram, FileFormat, Options, Puzzle, RenderOptions, VerifyError};

/// Enough for the first steps of most puzzles, and little enough for many runs a second.
const BUDGET: u64 = 200_000;

/// Every format writes it or refuses it, and our own gives the same puzzle back.
pub fn convert(puzzle: &Puzzle) {
    for &format in FileFormat::ALL {
        let _ = puzzle.convert(format);
    }
    let written = puzzle.convert(FileFormat::Json).unwrap().text;
    let reread: Puzzle = written.parse().unwrap();
    assert_eq!(reread.values(), puzzle.values());
    assert_eq!(reread.shape().cages(), puzzle.shape().cages());
    assert_eq!(reread.shape().rules(), puzzle.shape().rules());
}

/// It can be drawn and explained, and the checker rejects none of the steps.
pub fn explain(puzzle: &Puzzle) {
    let _ = Diagram::new(puzzle).key(true).to_svg();
    let trace = whydoku::explain(puzzle, &Options::new().budget(BUDGET));
    let _ = trace.render(&RenderOptions::default());
    let _ = trace.diagram(0).map(|diagram| diagram.to_svg());
    let verdict = whydoku::verify(&trace.to_json());
    assert!(!matches!(verdict, Err(VerifyError::Rejected(_))), "{verdict:?}");
}
