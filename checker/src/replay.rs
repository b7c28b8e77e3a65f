//! Takes a trace through the kernel, step by step, and holds it to its stated ending.

use crate::fault::Fault;
use crate::format::{Line, Proof, Status, Step, Trace};
use crate::grid::{Candidate, Grid};
use crate::json::{MAX_LIST, NotText, Text};
use crate::kernel::Kernel;
use crate::meter::Meter;
use crate::verdict::{Outcome, Verdict};

struct Replay<'g> {
    grid: &'g Grid<'g>,
    kernel: Kernel<'g>,
    meter: &'g Meter<'g>,
    /// Candidates of given cells and of those that a rule has a say about, and those that the puzzle bars.
    settled_by_puzzle: Vec<bool>,
    twins: usize,
    choices: usize,
}

/// What a valid step leaned on.
struct Grounds {
    has_twin: bool,
    is_choice: bool,
    in_conflict: bool,
}

pub fn replay(trace: &Trace<'_>, meter: &Meter<'_>) -> Result<Verdict, Fault> {
    let grid = Grid::new(&trace.puzzle)?;
    meter.add(grid.side.pow(4) / 2);
    meter.report()?;
    let mut replay = Replay::new(&grid, trace, meter)?;
    let mut grounds: Vec<Grounds> = Vec::new();
    for (number, step) in (1..).zip(trace.steps.iter()) {
        grounds.push(replay.step(step).map_err(|fault| fault.in_step(number))?);
    }
    let steps_where = |holds: fn(&Grounds) -> bool| -> Vec<usize> {
        (1..=grounds.len()).filter(|number| holds(&grounds[number - 1])).collect()
    };
    Ok(Verdict {
        outcome: replay.ending(trace)?,
        steps: trace.steps.len(),
        assuming_uniqueness: steps_where(|step| step.has_twin),
        choices: steps_where(|step| step.is_choice),
        in_conflict: steps_where(|step| step.in_conflict),
        from_position: trace.start.as_ref().is_some_and(|start| !start.entered.is_empty() || !start.struck.is_empty()),
        has_barred: !trace.puzzle.barred.is_empty(),
        fills_grid: replay.empty_cell().is_none(),
        shape: grid.describe(),
        field: None,
        others: Vec::new(),
    })
}

impl<'g> Replay<'g> {
    fn new(grid: &'g Grid<'g>, trace: &Trace<'_>, meter: &'g Meter<'g>) -> Result<Self, String> {
        let mut kernel = Kernel::new(grid, meter);
        let side = grid.side;
        let mut settled_by_puzzle = vec![false; side.pow(3)];
        for given in grid.filled(&trace.puzzle.givens)? {
            kernel.set(given, true);
            settled_by_puzzle[given - given % side..][..side].fill(true);
        }
        for barred in grid.listed(&trace.puzzle.barred)? {
            kernel.set(barred, false);
            settled_by_puzzle[barred] = true;
        }
        for &cell in grid.rules.iter().flat_map(|rule| &rule.cells) {
            settled_by_puzzle[cell * side..][..side].fill(true);
        }
        if let Some(start) = &trace.start {
            for entered in grid.listed(&start.entered)? {
                kernel.set(entered, true);
            }
            for struck in grid.listed(&start.struck)? {
                kernel.set(struck, false);
            }
        }
        Ok(Self { grid, kernel, meter, settled_by_puzzle, twins: 0, choices: 0 })
    }

    fn step(&mut self, step: &Step<'_>) -> Result<Grounds, Fault> {
        let placed = self.grid.listed(&step.place.read()?)?.into_iter().map(|candidate| (candidate, true));
        let eliminated = self.grid.listed(&step.eliminate.read()?)?.into_iter().map(|candidate| (candidate, false));
        let conclusions: Vec<(Candidate, bool)> = placed.chain(eliminated).collect();
        if conclusions.is_empty() {
            return Err("the step places and eliminates nothing".into());
        }
        if let Some(&(gone, _)) = conclusions.iter().find(|&&(candidate, _)| self.kernel.truth(candidate).is_some()) {
            return Err(format!("{} is not an open candidate", self.grid.name(gone)).into());
        }
        let before = self.kernel.mark();
        let twins = self.twins;
        let choices = self.choices;
        let lines = self.run(step.proof.as_ref())?;
        let grounds = Grounds {
            has_twin: self.twins > twins,
            is_choice: self.choices > choices,
            in_conflict: self.kernel.in_conflict(),
        };
        let shown = |&&(candidate, value): &&(Candidate, bool)| {
            self.kernel.in_conflict() || self.kernel.truth(candidate) == Some(value)
        };
        if let Some(&(candidate, value)) = conclusions.iter().find(|conclusion| !shown(conclusion)) {
            return Err(format!("the proof does not show that {} is {value}", self.grid.name(candidate)).into());
        }
        if grounds.is_choice && lines > 1 {
            return Err("a choice must be the whole of its step's proof".into());
        }
        // Only the conclusions are kept, so that no later step leans on something that the reader was never told.
        self.kernel.undo(before);
        for (candidate, value) in conclusions {
            self.kernel.set(candidate, value);
        }
        Ok(grounds)
    }

    /// Returns the number of lines.
    fn run(&mut self, proof: Option<&Proof<'_>>) -> Result<usize, Fault> {
        let mut number: usize = 0;
        for line in proof.ok_or("there is no proof")?.stream()? {
            number += 1;
            let line = line.map_err(|cause| Fault::from(cause).in_line(number))?;
            self.line(&line).map_err(|fault| fault.in_line(number))?;
            self.meter.report()?;
            if self.kernel.depth() > MAX_LIST {
                return Err(Fault::over_limit("more suppositions are open", MAX_LIST).in_line(number));
            }
        }
        if self.kernel.is_supposing() {
            return Err("the proof ends inside a supposition".into());
        }
        Ok(number)
    }

    fn line(&mut self, line: &Line<'_>) -> Result<(), Fault> {
        let grid = self.grid;
        match line {
            Line::Count(count) => {
                let mut in_truths: Vec<Candidate> = Vec::new();
                let mut in_links: Vec<Candidate> = Vec::new();
                for name in count.truths.iter() {
                    grid.slot(name, &mut in_truths)?;
                }
                for name in count.links.iter() {
                    grid.link(name, &mut in_links, self.meter)?;
                    self.meter.report()?;
                }
                self.kernel.count(&in_truths, &in_links, count.links.len() as i64 - count.truths.len() as i64);
            }
            Line::Sum(sum) => {
                let (factors, total) = grid.add_up(sum, self.meter)?;
                let groups = sum.groups.as_deref().map(|names| self.groups(names)).transpose()?;
                self.kernel.sum(&factors, total, groups.as_deref());
            }
            Line::Rule(line) => {
                let read = |[a, b]: &[Text<'_>; 2]| Ok::<_, String>([grid.cell(a)?, grid.cell(b)?]);
                let named = line.pair.as_deref().map(read).transpose()?;
                self.kernel.apply(grid.rule(*line.number)?, |[a, b]| named == Some([a, b]) || named == Some([b, a]));
            }
            Line::Suppose(name) => self.kernel.suppose(grid.candidate(name)?, true),
            Line::SupposeNot(name) => self.kernel.suppose(grid.candidate(name)?, false),
            Line::Refuted => self.kernel.refute()?,
            Line::Twin(cells) => {
                let mut pairs: Vec<[Candidate; 2]> = Vec::new();
                for NotText((name, first, second)) in cells.iter() {
                    let cell = grid.cell(name)?;
                    pairs.push([grid.at(cell, first.0)?, grid.at(cell, second.0)?]);
                }
                self.kernel.twin(&pairs, |candidate| !self.settled_by_puzzle[candidate])?;
                self.twins += 1;
            }
            Line::Choose(choice) => {
                let [with, without] = &*choice.solutions;
                self.kernel.choose(grid.candidate(&choice.candidate)?, &[grid.filled(with)?, grid.filled(without)?])?;
                self.choices += 1;
            }
        }
        if self.twins > 0 && self.choices > 0 {
            return Err("the trace both assumes one solution and shows that there are several".into());
        }
        Ok(())
    }

    fn groups(&self, names: &[Text<'_>]) -> Result<Vec<Vec<usize>>, Fault> {
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for group in names {
            groups.push(self.grid.group(group, self.meter)?);
            self.meter.report()?;
        }
        Ok(groups)
    }

    fn ending(&mut self, trace: &Trace<'_>) -> Result<Outcome, Fault> {
        let outcome = match trace.status {
            Status::Partial => Outcome::Partial,
            Status::None => {
                self.contradiction(trace)?;
                Outcome::NoSolution
            }
            Status::Solved | Status::Multiple => self.full_grid(trace)?,
        };
        // Whatever the status, a valid trace does not show its reader a false solution.
        if let Some(stated) = &trace.solution
            && !self.kernel.is_solution(&self.grid.filled(stated)?)?
        {
            return Err("the stated solution is not a solution of the position that the steps reach".into());
        }
        Ok(outcome)
    }

    fn contradiction(&mut self, trace: &Trace<'_>) -> Result<(), Fault> {
        let twins = self.twins;
        let proof = trace.contradiction.as_ref().and_then(|ending| ending.proof.as_ref());
        self.run(proof).map_err(|fault| fault.within("the contradiction"))?;
        if self.twins > twins {
            return Err("the contradiction may not assume that there is one solution".into());
        }
        if !self.kernel.in_conflict() {
            return Err("the status is `none`, but no contradiction is proved".into());
        }
        Ok(())
    }

    fn empty_cell(&self) -> Option<usize> {
        let side = self.grid.side;
        let is_true = |candidate: Candidate| self.kernel.truth(candidate) == Some(true);
        (0..side * side).find(|cell| !(cell * side..(cell + 1) * side).any(is_true))
    }

    fn full_grid(&self, trace: &Trace<'_>) -> Result<Outcome, String> {
        if self.kernel.in_conflict() {
            return Err("the grid breaks a rule".into());
        }
        if let Some(cell) = self.empty_cell() {
            return Err(format!("the steps leave {} empty", self.grid.cell_name(cell)));
        }
        if trace.solution.is_none() {
            return Err("the status says that a solution is reached, but `solution` is null".into());
        }
        match (trace.status, self.choices) {
            (Status::Solved, 0) => Ok(Outcome::Solved),
            (Status::Solved, _) => Err("the status is `solved`, but a step is a free choice".into()),
            (_, 0) => Err("the status is `multiple`, but no step is a free choice".into()),
            _ => Ok(Outcome::Multiple),
        }
    }
}
