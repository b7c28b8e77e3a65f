//! `check`, held to brute force.

use itertools::Itertools;
use whydoku::{Candidate, Cell, Design, Options, Outcome, Puzzle, ShapeOptions, Solutions, Symmetry};

use crate::common::{JIGSAW_6, NEWSPAPER, cells, generated, nines, puzzle, run, snapshot, verified};

fn changed(puzzle: &Puzzle, changes: impl IntoIterator<Item = Candidate>) -> Puzzle {
    let (mut givens, side) = (puzzle.givens().digits().to_vec(), puzzle.shape().side());
    for Candidate { cell, digit, .. } in changes {
        givens[usize::from(cell.row() - 1) * side + usize::from(cell.column() - 1)] = digit;
    }
    Puzzle::new(&puzzle.shape(), &givens).unwrap()
}

fn only_in(puzzle: &Puzzle, kept: &[Cell]) -> Puzzle {
    changed(puzzle, cells(puzzle).filter(|cell| !kept.contains(cell)).map(|cell| Candidate::new(cell, 0)))
}

#[test]
fn every_typo_is_diagnosed_exactly() {
    let mut seen = Vec::new();
    for proper in nines(41).take(3).chain(generated(ShapeOptions::new().regions(JIGSAW_6), 6, 42).take(6)) {
        let clues = cells(&proper).filter(|&cell| proper.givens().get(cell).is_some()).collect_vec();
        let digits = 1..=proper.shape().side() as u8;
        for typo in digits.clone().chain([0]).map(|digit| changed(&proper, [Candidate::new(clues[2], digit)])) {
            let diagnosis = whydoku::diagnose(&typo, &Options::new());
            assert!(diagnosis.solutions == Some(Solutions::of(&typo)) && !diagnosis.unfinished);
            seen.push(diagnosis.solutions.unwrap());
            let changes =
                clues.iter().cartesian_product(digits.clone()).map(|(&cell, digit)| Candidate::new(cell, digit));
            let repairs = changes
                .filter(|&it| typo.givens().get(it.cell).is_some() && whydoku::count(&changed(&typo, [it]), 2) == 1);
            match diagnosis.solutions.unwrap() {
                Solutions::Unique => continue,
                Solutions::None => assert_conflict_is_minimal(&typo, &diagnosis),
                Solutions::Multiple => assert_differences_are_exact(&typo, &diagnosis),
            }
            assert_eq!(diagnosis.repairs, repairs.collect_vec());
        }
    }
    assert!([Solutions::None, Solutions::Multiple].iter().all(|kind| seen.contains(kind)));
}

fn assert_conflict_is_minimal(typo: &Puzzle, diagnosis: &whydoku::Diagnosis) {
    let conflict = &diagnosis.conflict;
    assert_eq!(whydoku::count(&only_in(typo, conflict), 1), 0);
    for fewer in conflict.iter().copied().combinations(conflict.len() - 1) {
        assert_eq!(whydoku::count(&only_in(typo, &fewer), 1), 1);
    }
    assert_eq!(verified(diagnosis.trace.as_ref().unwrap()).outcome, Outcome::NoSolution);
}

fn assert_differences_are_exact(typo: &Puzzle, diagnosis: &whydoku::Diagnosis) {
    let is_possible = |cell, digit| whydoku::count(&changed(typo, [Candidate::new(cell, digit)]), 1) == 1;
    let differs =
        |&cell: &Cell| typo.candidates(cell).into_iter().filter(|&digit| is_possible(cell, digit)).count() > 1;
    assert_eq!(diagnosis.differing, cells(typo).filter(differs).collect_vec());
    let settled = changed(typo, diagnosis.settling.clone());
    assert!(whydoku::count(&settled, 2) == 1 && whydoku::solve(&settled).as_ref() == diagnosis.examples.first());
    for fewer in diagnosis.settling.iter().copied().combinations(diagnosis.settling.len() - 1) {
        assert_eq!(whydoku::count(&changed(typo, fewer), 2), 2);
    }
}

#[test]
fn the_design_names_symmetry_and_redundant_clues() {
    let design = |text: &str| Design::of(&puzzle(text), &Options::new());
    let cases = [
        ("1234341221434321", Symmetry::Full),
        (".2.....22.....2.", Symmetry::QuarterTurn),
        ("1..............1", Symmetry::Diagonals),
        ("12............21", Symmetry::Rotational),
        ("1..4............", Symmetry::Vertical),
        ("1...........4...", Symmetry::Horizontal),
        (".2..3...........", Symmetry::Diagonal),
        ("..3....2........", Symmetry::AntiDiagonal),
        (".23..........32.", Symmetry::Mirrors),
        (NEWSPAPER, Symmetry::None),
    ];
    assert_eq!(cases.map(|(text, _)| (text, design(text).symmetry)), cases);
    assert_eq!(design(NEWSPAPER).redundant, []);
    assert!(design(&NEWSPAPER.replacen('.', "2", 1)).redundant.contains(&Cell::new(1, 1)));
}

#[test]
fn a_spent_budget_is_admitted() {
    let diagnosis = whydoku::diagnose(&puzzle(&".".repeat(256)), &Options::new().budget(1_000_000));
    assert!(diagnosis.unfinished && diagnosis.solutions == Some(Solutions::Multiple));
}

#[test]
fn diagnoses_read_well() {
    let typos = [NEWSPAPER.replacen("7.4.6", "7.4.5", 1), NEWSPAPER.replacen("..32", "..72", 1), NEWSPAPER.into()];
    let checked = run("check --design", typos.join("\n"));
    assert_eq!(checked.exit, 1);
    snapshot("tutor", "check", &checked.stdout);
}
