//! Runs the engine, and turns its deductions into steps.

use serde::Serialize;
use whydoku_techniques::evidence::Deduction;
use whydoku_techniques::{Ending, SolutionCount};

use crate::argument::{self, Scene};
use crate::trace::Header;
use crate::{Grid, Options, Puzzle, Solutions, Status, Step, Stop, Technique, Trace};

/// Solves a puzzle step by step, always by the easiest technique that applies.
///
/// A puzzle with no solution gets the steps that lead to a contradiction. One with several gets `choice` steps.
pub fn explain(puzzle: &Puzzle, options: &Options) -> Trace {
    let path = whydoku_techniques::solve(&puzzle.position, &options.settings());
    let mut scene = Scene::new(puzzle);
    let mut steps: Vec<Step> = Vec::with_capacity(path.steps.len());
    for deduction in path.steps {
        let step = told(&scene, deduction, options);
        scene.advance(&step);
        steps.push(step);
    }
    let solutions = match path.solutions {
        SolutionCount::None => Solutions::None,
        SolutionCount::Unique => Solutions::Unique,
        SolutionCount::Multiple => Solutions::Multiple,
    };
    let (status, stopped) = match path.ending {
        Ending::Filled if solutions == Solutions::Multiple => (Status::Multiple, None),
        Ending::Filled => (Status::Solved, None),
        Ending::Contradiction(_) => (Status::None, None),
        Ending::Stalled => (Status::Partial, Some(Stop::Stalled)),
        Ending::OutOfBudget => (Status::Partial, Some(Stop::Budget)),
    };
    Trace {
        header: Header::new(puzzle),
        status,
        solutions,
        solution: (path.ending == Ending::Filled).then(|| Grid(scene.marks.values().to_vec())),
        steps,
        contradiction: match path.ending {
            Ending::Contradiction(evidence) => Some(argument::dead_end(&scene, evidence, options.proofs)),
            _ => None,
        },
        stopped,
        cut_short: path.cut_short.iter().map(Technique).collect(),
        puzzle: puzzle.clone(),
    }
}

/// The step that [`explain`] would take first, if there is one.
pub fn next_step(puzzle: &Puzzle, options: &Options) -> Option<Step> {
    Some(told(&Scene::new(puzzle), whydoku_techniques::next(&puzzle.position, &options.settings())?, options))
}

/// What can be done in one position. The steps are alternatives, not a sequence.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AvailableSteps {
    /// In ladder order, and within a technique the simplest first.
    pub steps: Vec<Step>,
    /// Techniques that may have more to offer, because their search was too large.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cut_short: Vec<Technique>,
    #[serde(skip)]
    pub(crate) puzzle: Puzzle,
}

impl AvailableSteps {
    /// One of the steps as a trace of its own, which [`verify`](crate::verify) can check.
    pub fn trace(&self, index: usize) -> Option<Trace> {
        Some(Trace {
            header: Header::new(&self.puzzle),
            status: Status::Partial,
            solutions: Solutions::of(&self.puzzle),
            solution: None,
            steps: vec![self.steps.get(index)?.clone()],
            contradiction: None,
            stopped: None,
            cut_short: Vec::new(),
            puzzle: self.puzzle.clone(),
        })
    }
}

/// For each chosen technique, the simplest step for everything that it can place or eliminate in this position.
///
/// ```
/// let puzzle = "123.............".parse()?;
/// let found = whydoku::steps(&puzzle, &whydoku::Options::new().techniques("full-house")?);
/// assert_eq!(found.steps[0].place[0].to_string(), "r1c4=4");
/// # Ok::<(), whydoku::Error>(())
/// ```
pub fn steps(puzzle: &Puzzle, options: &Options) -> AvailableSteps {
    let (deductions, cut_short) = whydoku_techniques::available(&puzzle.position, &options.settings());
    let scene = Scene::new(puzzle);
    AvailableSteps {
        steps: deductions.into_iter().map(|deduction| told(&scene, deduction, options)).collect(),
        cut_short: cut_short.iter().map(Technique).collect(),
        puzzle: puzzle.clone(),
    }
}

fn told(scene: &Scene<'_>, deduction: Deduction, options: &Options) -> Step {
    let proof = options.proofs.then(|| argument::proof(scene.geometry(), &deduction));
    Step { proof, ..argument::step(scene, deduction) }
}
