//! Runs the engine, and turns its deductions into steps.

use serde::Serialize;
use whydoku_grid::Position;
use whydoku_techniques::evidence::Deduction;
use whydoku_techniques::{Ending, Path, SolutionCount, tutor};

use crate::argument::{self, Scene};
use crate::trace::Header;
use crate::{Grid, Options, Puzzle, Snapshot, Solutions, Status, Step, Stop, Technique, Trace};

/// Solves a puzzle step by step, always by the easiest technique that applies, unless the options ask for a short
/// solution.
///
/// A puzzle with no solution gets the steps that lead to a contradiction. One with several gets `choice` steps.
pub fn explain(puzzle: &Puzzle, options: &Options) -> Trace {
    let path = path(&puzzle.position, options);
    let solutions = match path.solutions {
        SolutionCount::None => Solutions::None,
        SolutionCount::Unique => Solutions::Unique,
        SolutionCount::Multiple => Solutions::Multiple,
    };
    let (mut trace, scene) = Trace::with_last_scene(puzzle, solutions, path.steps, options);
    (trace.stopped, trace.cut_short) = (Stop::at(&path.ending), path.cut_short.iter().map(Technique).collect());
    match path.ending {
        Ending::Filled => {
            trace.status = if solutions == Solutions::Multiple { Status::Multiple } else { Status::Solved };
            trace.solution = Some(Grid(scene.marks.values().to_vec()));
        }
        Ending::Contradiction(evidence) => {
            trace.status = Status::None;
            trace.contradiction = Some(argument::dead_end(&scene, evidence, options.proofs));
        }
        Ending::Stalled | Ending::OutOfBudget => {}
    }
    if let Some(index) = breakthrough(&trace.steps).filter(|_| options.short && trace.status == Status::Solved) {
        trace.steps[index].breakthrough = true;
    }
    trace
}

pub(crate) fn path(position: &Position, options: &Options) -> Path {
    let mut path = whydoku_techniques::solve(position, &options.settings());
    if options.short && path.ending == Ending::Filled {
        path.steps = tutor::shorten(position, &options.settings(), &path.steps);
    }
    path
}

/// Of the steps beyond simple patterns, or else beyond singles, the one after which the most digits fall.
fn breakthrough(steps: &[Step]) -> Option<usize> {
    let has_hard_step = steps.iter().any(|step| !step.technique.0.is_simple());
    let is_key = |step: &Step| if has_hard_step { !step.technique.0.is_simple() } else { !step.technique.is_single() };
    let digits_after = |&index: &usize| {
        steps[index + 1..].iter().take_while(|step| !is_key(step)).map(|it| it.place.len()).sum::<usize>()
    };
    (0..steps.len()).filter(|&index| is_key(&steps[index])).max_by_key(digits_after)
}

impl Trace {
    /// A partial trace of these steps.
    pub(crate) fn of(puzzle: &Puzzle, solutions: Solutions, steps: Vec<Deduction>, options: &Options) -> Self {
        Self::with_last_scene(puzzle, solutions, steps, options).0
    }

    fn with_last_scene<'p>(
        puzzle: &'p Puzzle,
        solutions: Solutions,
        deductions: Vec<Deduction>,
        options: &Options,
    ) -> (Self, Scene<'p>) {
        let (mut scene, mut steps) = (Scene::new(puzzle), Vec::with_capacity(deductions.len()));
        for deduction in deductions {
            let mut step = told(&scene, deduction, options);
            if options.positions {
                (step.before, step.alternatives) =
                    (Some(Snapshot::of(&scene.marks)), alternatives(puzzle, &scene, &step, options));
            }
            scene.advance(&step);
            steps.push(step);
        }
        let trace = Self {
            header: Header::new(puzzle),
            status: Status::Partial,
            solutions,
            solution: None,
            steps,
            contradiction: None,
            stopped: None,
            answer: None,
            cut_short: Vec::new(),
            puzzle: puzzle.clone(),
        };
        (trace, scene)
    }
}

impl Stop {
    pub(crate) fn at(ending: &Ending) -> Option<Self> {
        match ending {
            Ending::Stalled => Some(Self::Stalled),
            Ending::OutOfBudget => Some(Self::Budget),
            Ending::Filled | Ending::Contradiction(_) => None,
        }
    }
}

/// The steps of the same technique that conclude something else.
fn alternatives(puzzle: &Puzzle, scene: &Scene<'_>, step: &Step, options: &Options) -> Vec<Step> {
    let found = whydoku_techniques::alternatives(&puzzle.position, &scene.marks, &options.settings(), step.technique.0);
    let is_other = |other: &Deduction| other.place.as_slice() != step.place || other.eliminate != step.eliminate;
    found.into_iter().filter(is_other).map(|other| told(scene, other, options)).collect()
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
        let steps = vec![self.steps.get(index)?.clone()];
        Some(Trace { steps, ..Trace::of(&self.puzzle, Solutions::of(&self.puzzle), Vec::new(), &Options::new()) })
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

pub(crate) fn told(scene: &Scene<'_>, deduction: Deduction, options: &Options) -> Step {
    let proof = options.proofs.then(|| argument::proof(scene.geometry(), &deduction));
    Step { proof, ..argument::step(scene, deduction) }
}
