//! Takes a trace through the kernel, step by step, and holds it to its stated ending.

use crate::format::{Line, Status, Step, Trace};
use crate::grid::{Candidate, Grid};
use crate::kernel::Kernel;
use crate::{Outcome, Rejection, Verdict};

struct Replay<'g> {
    grid: &'g Grid<'g>,
    kernel: Kernel<'g>,
    /// Candidates of given cells, and those that the puzzle bars.
    settled_by_puzzle: Vec<bool>,
    twins: usize,
    choices: usize,
}

pub fn replay(trace: &Trace<'_>) -> Result<Verdict, Rejection> {
    let grid = Grid::new(&trace.puzzle)?;
    let mut replay = Replay::new(&grid, trace)?;
    let mut assuming_uniqueness: Vec<usize> = Vec::new();
    for (number, step) in (1..).zip(&trace.steps) {
        let twins = replay.twins;
        replay.step(step).map_err(|rejection| Rejection { step: Some(number), ..rejection })?;
        if replay.twins > twins {
            assuming_uniqueness.push(number);
        }
    }
    Ok(Verdict {
        outcome: replay.ending(trace)?,
        steps: trace.steps.len(),
        assuming_uniqueness,
        from_position: trace.start.is_some(),
        shape: grid.describe(),
    })
}

impl<'g> Replay<'g> {
    fn new(grid: &'g Grid<'g>, trace: &Trace<'_>) -> Result<Self, String> {
        let (mut kernel, side) = (Kernel::new(grid), grid.side);
        let mut settled_by_puzzle = vec![false; side.pow(3)];
        for given in grid.filled(&trace.puzzle.givens)? {
            kernel.set(given, true);
            settled_by_puzzle[given - given % side..][..side].fill(true);
        }
        for barred in grid.listed(&trace.puzzle.barred)? {
            kernel.set(barred, false);
            settled_by_puzzle[barred] = true;
        }
        if let Some(start) = &trace.start {
            grid.listed(&start.entered)?.into_iter().for_each(|entered| kernel.set(entered, true));
            grid.listed(&start.struck)?.into_iter().for_each(|struck| kernel.set(struck, false));
        }
        Ok(Self { grid, kernel, settled_by_puzzle, twins: 0, choices: 0 })
    }

    fn step(&mut self, step: &Step<'_>) -> Result<(), Rejection> {
        let placed = self.grid.listed(&step.place)?.into_iter().map(|candidate| (candidate, true));
        let eliminated = self.grid.listed(&step.eliminate)?.into_iter().map(|candidate| (candidate, false));
        let conclusions: Vec<(Candidate, bool)> = placed.chain(eliminated).collect();
        if conclusions.is_empty() {
            return Err(String::from("the step places and eliminates nothing").into());
        }
        if let Some(&(gone, _)) = conclusions.iter().find(|&&(candidate, _)| self.kernel.truth(candidate).is_some()) {
            return Err(format!("{} is not an open candidate", self.grid.name(gone)).into());
        }
        let (before, choices) = (self.kernel.mark(), self.choices);
        self.run(step.proof.as_deref())?;
        let shown = |&&(candidate, value): &&(Candidate, bool)| {
            self.kernel.in_conflict() || self.kernel.truth(candidate) == Some(value)
        };
        if let Some(&(candidate, value)) = conclusions.iter().find(|conclusion| !shown(conclusion)) {
            return Err(format!("the proof does not show that {} is {value}", self.grid.name(candidate)).into());
        }
        if self.choices > choices && step.proof.as_ref().is_some_and(|lines| lines.len() > 1) {
            return Err(String::from("a choice must be the whole of its step's proof").into());
        }
        // Only the conclusions are kept, so that no later step leans on something that the reader was never told.
        self.kernel.undo(before);
        conclusions.into_iter().for_each(|(candidate, value)| self.kernel.set(candidate, value));
        Ok(())
    }

    fn run(&mut self, proof: Option<&[Line<'_>]>) -> Result<(), Rejection> {
        for (number, line) in (1..).zip(proof.ok_or_else(|| String::from("there is no proof"))?) {
            self.line(line).map_err(|reason| Rejection { step: None, line: Some(number), reason })?;
        }
        if self.kernel.is_supposing() {
            return Err(String::from("the proof ends inside a supposition").into());
        }
        Ok(())
    }

    fn line(&mut self, line: &Line<'_>) -> Result<(), String> {
        let grid = self.grid;
        match line {
            Line::Count { truths, links } => {
                let (mut in_truths, mut in_links) = (Vec::new(), Vec::new());
                truths.iter().try_for_each(|name| grid.slot(name, &mut in_truths))?;
                links.iter().try_for_each(|name| grid.link(name, &mut in_links))?;
                self.kernel.count(&in_truths, &in_links, links.len() as i64 - truths.len() as i64);
            }
            Line::Suppose(name) => self.kernel.suppose(grid.candidate(name)?, true),
            Line::SupposeNot(name) => self.kernel.suppose(grid.candidate(name)?, false),
            Line::Refuted => self.kernel.refute()?,
            Line::Twin(cells) => {
                let mut pairs: Vec<[Candidate; 2]> = Vec::new();
                for (name, first, second) in cells {
                    let cell = grid.cell(name)?;
                    pairs.push([grid.at(cell, *first)?, grid.at(cell, *second)?]);
                }
                self.kernel.twin(&pairs, |candidate| !self.settled_by_puzzle[candidate])?;
                self.twins += 1;
            }
            Line::Choose { candidate, solutions: [with, without] } => {
                self.kernel.choose(grid.candidate(candidate)?, &[grid.filled(with)?, grid.filled(without)?])?;
                self.choices += 1;
            }
        }
        if self.twins > 0 && self.choices > 0 {
            return Err("the trace both assumes one solution and shows that there are several".into());
        }
        Ok(())
    }

    fn ending(&mut self, trace: &Trace<'_>) -> Result<Outcome, Rejection> {
        match trace.status {
            Status::Partial => Ok(Outcome::Partial),
            Status::None => self.contradiction(trace).map(|()| Outcome::NoSolution),
            Status::Solved | Status::Multiple => Ok(self.full_grid(trace)?),
        }
    }

    fn contradiction(&mut self, trace: &Trace<'_>) -> Result<(), Rejection> {
        let twins = self.twins;
        self.run(trace.contradiction.as_ref().and_then(|ending| ending.proof.as_deref()))
            .map_err(|fault| Rejection { reason: format!("in the contradiction, {}", fault.reason), ..fault })?;
        if !self.kernel.in_conflict() || self.twins > twins {
            return Err(String::from("the status is `none`, but no contradiction is proved").into());
        }
        Ok(())
    }

    fn full_grid(&self, trace: &Trace<'_>) -> Result<Outcome, String> {
        if self.kernel.in_conflict() {
            return Err("the grid breaks a rule".into());
        }
        let side = self.grid.side;
        let digit_in = |cell: usize| {
            let mut candidates = cell * side..(cell + 1) * side;
            let found = candidates.find(|&candidate| self.kernel.truth(candidate) == Some(true));
            found.ok_or_else(|| format!("the steps leave {} empty", self.grid.cell_name(cell)))
        };
        let reached = (0..side * side).map(digit_in).collect::<Result<Vec<_>, _>>()?;
        if trace
            .solution
            .as_ref()
            .map(|stated| self.grid.filled(stated))
            .transpose()?
            .is_some_and(|stated| stated != reached)
        {
            return Err("the stated solution is not the grid that the steps reach".into());
        }
        match (trace.status, self.choices) {
            (Status::Solved, 0) => Ok(Outcome::Solved),
            (Status::Solved, _) => Err("the status is `solved`, but a step is a free choice".into()),
            (_, 0) => Err("the status is `multiple`, but no step is a free choice".into()),
            _ => Ok(Outcome::Multiple),
        }
    }
}
