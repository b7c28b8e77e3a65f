//! Whether a puzzle is proper, and if not, what is wrong with it. These are a setter's questions, so they are
//! answered by counting solutions.

use serde::Serialize;
use whydoku_grid::solver::{self, Allowance};
use whydoku_grid::{Candidate, Cell, CellId, Digit, Mask, Position};

use crate::{Grid, Options, Puzzle, Solutions, Symmetry, Trace};

/// A diagnosis is a side dish, so it takes only this share of the budget.
const BUDGET_SHARE: u64 = 4;

/// What is right or wrong with a puzzle. A player's digits and marks play no part in it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Diagnosis {
    /// How many solutions there are.
    pub solutions: Solutions,
    /// With no solution: givens that have none by themselves, with none to spare.
    pub conflict: Vec<Cell>,
    /// Every change of one given that leaves exactly one solution.
    pub repairs: Vec<Candidate>,
    /// With no solution: the steps that lead to a contradiction.
    pub trace: Option<Trace>,
    /// With several: two of them.
    pub examples: Vec<Grid>,
    /// With several: the cells that are not the same in all.
    pub differing: Vec<Cell>,
    /// With several: more clues that together leave only the first example, with none to spare.
    pub settling: Vec<Candidate>,
    /// Whether the work budget ran out. Then the lists may lack entries, or have some to spare.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unfinished: bool,
    #[serde(skip)]
    pub(crate) puzzle: Puzzle,
}

/// How a proper puzzle's clues are laid out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Design {
    /// The number of givens.
    pub clues: usize,
    /// The fullest symmetry of their cells.
    pub symmetry: Symmetry,
    /// Givens of which any one can go without a second solution appearing.
    pub redundant: Vec<Cell>,
    /// Whether the work budget ran out before every given was tried.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unfinished: bool,
}

/// Says whether a puzzle has exactly one solution, and if not, why and how it might be mended.
///
/// ```
/// let diagnosis = whydoku::diagnose(&"1..1..2..3.....4".parse()?, &whydoku::Options::new());
/// assert_eq!(diagnosis.conflict.len(), 2);
/// assert!(diagnosis.repairs.iter().any(|repair| repair.to_string() == "r1c4=3"));
/// # Ok::<(), whydoku::Error>(())
/// ```
pub fn diagnose(puzzle: &Puzzle, options: &Options) -> Diagnosis {
    let (puzzle, mut probe) = (puzzle.unstarted(), Probe::new(puzzle, options));
    let position = &puzzle.position;
    let found = if position.clash().is_some() { Vec::new() } else { solver::solutions(&position.marks(), 2) };
    let named = |cells: &[CellId]| cells.iter().map(|&cell| position.geometry.cell(cell)).collect();
    let mut diagnosis = Diagnosis {
        solutions: [Solutions::None, Solutions::Unique, Solutions::Multiple][found.len()],
        conflict: Vec::new(),
        repairs: Vec::new(),
        trace: None,
        examples: Vec::new(),
        differing: Vec::new(),
        settling: Vec::new(),
        unfinished: false,
        puzzle: puzzle.clone(),
    };
    match &found[..] {
        [] => {
            let conflict = probe.conflict();
            // A change anywhere else would leave the conflict standing.
            (diagnosis.repairs, diagnosis.conflict) = (probe.repairs(&conflict), named(&conflict));
            let options = options.clone().budget(options.settings().budget / BUDGET_SHARE);
            diagnosis.trace = Some(crate::explain(&puzzle, &options));
        }
        [_] => {}
        [first, second, ..] => {
            diagnosis.repairs = probe.repairs(&probe.clues());
            let differing = probe.differing(first, second);
            let settling = probe.settling(first, &differing);
            diagnosis.settling =
                settling.iter().map(|&it| Candidate::new(position.geometry.cell(it), first[it])).collect();
            (diagnosis.differing, diagnosis.examples) = (named(&differing), found.iter().cloned().map(Grid).collect());
        }
    }
    Diagnosis { unfinished: probe.unfinished, ..diagnosis }
}

impl Design {
    /// The design of a puzzle. Only one with exactly one solution can have redundant clues.
    pub fn of(puzzle: &Puzzle, options: &Options) -> Self {
        let (mut probe, givens) = (Probe::new(puzzle, options), &puzzle.position.givens);
        let clues = probe.clues();
        let is_proper = Solutions::of(&puzzle.unstarted()) == Solutions::Unique;
        let spare = clues.iter().filter(|&&cell| is_proper && probe.count(&with(givens, cell, 0), 2) == Some(1));
        let redundant = spare.map(|&cell| puzzle.position.geometry.cell(cell)).collect();
        Self { clues: clues.len(), symmetry: Symmetry::of(givens), redundant, unfinished: probe.unfinished }
    }
}

fn with(givens: &[Digit], cell: CellId, digit: Digit) -> Vec<Digit> {
    let mut givens = givens.to_vec();
    givens[cell] = digit;
    givens
}

/// Solves variations of one puzzle, within one allowance.
struct Probe {
    puzzle: Position,
    allowance: Allowance,
    unfinished: bool,
}

impl Probe {
    fn new(puzzle: &Puzzle, options: &Options) -> Self {
        let allowance = Allowance::new(options.settings().budget / BUDGET_SHARE);
        Self { puzzle: puzzle.position.unstarted(), allowance, unfinished: false }
    }

    fn clues(&self) -> Vec<CellId> {
        (0..self.puzzle.givens.len()).filter(|&cell| self.puzzle.givens[cell] != 0).collect()
    }

    fn solve(&mut self, position: &Position, limit: usize) -> Option<Vec<Vec<Digit>>> {
        if !self.unfinished && position.clash().is_some() {
            return Some(Vec::new());
        }
        let found = (!self.unfinished).then(|| solver::solutions_within(&position.marks(), limit, &self.allowance))?;
        self.unfinished = found.is_none();
        found
    }

    fn varied(&self, givens: &[Digit]) -> Position {
        Position { givens: givens.to_vec(), ..self.puzzle.clone() }
    }

    fn count(&mut self, givens: &[Digit], limit: usize) -> Option<usize> {
        Some(self.solve(&self.varied(givens), limit)?.len())
    }

    fn conflict(&mut self) -> Vec<CellId> {
        let geometry = self.puzzle.geometry.clone();
        let mut cells = match self.puzzle.clash() {
            Some((_, twins)) => twins.map(|twin| geometry.id(twin.cell)).to_vec(),
            None => self.clues(),
        };
        let mut givens = vec![0; geometry.cell_count()];
        cells.iter().for_each(|&cell| givens[cell] = self.puzzle.givens[cell]);
        cells.retain(|&cell| {
            let fewer = with(&givens, cell, 0);
            let is_spare = self.count(&fewer, 1) == Some(0);
            givens[cell] = if is_spare { 0 } else { givens[cell] };
            !is_spare
        });
        cells
    }

    fn repairs(&mut self, cells: &[CellId]) -> Vec<Candidate> {
        let (givens, mut repairs) = (self.puzzle.givens.clone(), Vec::new());
        for &cell in cells {
            let open = self.varied(&with(&givens, cell, 0)).marks().open()[cell];
            let mending =
                open.without(givens[cell]).iter().filter(|&it| self.count(&with(&givens, cell, it), 2) == Some(1));
            let digits: Vec<Digit> = mending.collect();
            repairs.extend(digits.into_iter().map(|digit| Candidate::new(self.puzzle.geometry.cell(cell), digit)));
        }
        repairs
    }

    fn differing(&mut self, first: &[Digit], second: &[Digit]) -> Vec<CellId> {
        let mut differs: Vec<bool> = first.iter().zip(second).map(|(a, b)| a != b).collect();
        for cell in 0..first.len() {
            if !differs[cell] && self.puzzle.givens[cell] == 0 {
                let mut barred = self.puzzle.clone();
                barred.barred[cell] |= Mask::of(first[cell]);
                for other in self.solve(&barred, 1).into_iter().flatten() {
                    differs.iter_mut().zip(first.iter().zip(other)).for_each(|(differs, (&a, b))| *differs |= a != b);
                }
            }
        }
        (0..first.len()).filter(|&cell| differs[cell]).collect()
    }

    fn settling(&mut self, solution: &[Digit], differing: &[CellId]) -> Vec<CellId> {
        let mut givens = self.puzzle.givens.clone();
        if let Some(&cell) =
            differing.iter().find(|&&cell| self.count(&with(&givens, cell, solution[cell]), 2) == Some(1))
        {
            return vec![cell];
        }
        if self.unfinished {
            return Vec::new();
        }
        differing.iter().for_each(|&cell| givens[cell] = solution[cell]);
        let needed = differing.iter().copied().filter(|&cell| {
            let is_spare = self.count(&with(&givens, cell, 0), 2) == Some(1);
            givens[cell] = if is_spare { 0 } else { givens[cell] };
            !is_spare
        });
        needed.collect()
    }
}
