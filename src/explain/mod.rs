//! Runs the engine, and turns its deductions into steps.

pub(crate) mod argument;
pub(crate) mod frames;
mod portions;
mod premises;
pub(crate) mod size;
mod unused;

use schemars::JsonSchema;
use serde::Serialize;
use whydoku_grid::{Marks, Position};
use whydoku_techniques::evidence::{Deduction, Evidence};
use whydoku_techniques::{Ending, Offer, Path, Selection, Settings, SolutionCount, tutor};

use self::argument::scene::Scene;
use self::unused::Purpose;
use crate::model::{Grid, Job, Level, Options, Puzzle, Snapshot, Solutions, Status, Step, Stop, Technique, Trace};

/// Solves a puzzle step by step, unless the options ask for a short solution always from the lowest level that has a
/// step: up to `hard` by its easiest technique, and above that by a small argument, and a plain one before a grouped
/// one that is hardly smaller.
///
/// A puzzle with no solution gets the steps that lead to a contradiction. One with several gets `choice` steps.
pub fn explain(puzzle: &Puzzle, options: &Options) -> Trace {
    explain_within(&Job::new(options), puzzle)
}

pub(crate) fn explain_within(job: &Job, puzzle: &Puzzle) -> Trace {
    let mut path = solution_path(job, &puzzle.position);
    let solutions = path.solutions.map(|count| match count {
        SolutionCount::None => Solutions::None,
        SolutionCount::Unique => Solutions::Unique,
        SolutionCount::Multiple => Solutions::Multiple,
    });
    let mut scene = Scene::new(puzzle, job.options.forms);
    let mut trace = Trace::empty(puzzle, solutions);
    trace.steps = steps_in_turn(job, puzzle, &mut scene, path.steps);
    if let Some(count) = size::steps_that_fit(&trace.steps) {
        trace.steps.truncate(count);
        path.ending = Ending::OutOfBudget;
    }
    trace.stopped = Stop::at(&path.ending);
    trace.cut_short = path.cut_short.iter().map(Technique).collect();
    match path.ending {
        Ending::Filled => {
            trace.status = if solutions == Some(Solutions::Multiple) { Status::Multiple } else { Status::Solved };
            trace.solution = Some(Grid(scene.marks.values().to_vec()));
            unused::mark(&mut trace.steps, Purpose::Digits);
        }
        Ending::Contradiction(evidence) => {
            trace.status = Status::None;
            let mut dead_end = argument::dead_end(&scene, evidence, true);
            let premises = dead_end.proof.as_ref().map(|proof| premises::of_proof(&scene, proof)).unwrap_or_default();
            unused::mark(&mut trace.steps, Purpose::Contradiction(&premises));
            dead_end.proof = dead_end.proof.filter(|_| job.options.proofs);
            trace.contradiction = Some(dead_end);
        }
        Ending::Stalled | Ending::OutOfBudget | Ending::ImpossibleLayout => {
            unused::mark(&mut trace.steps, Purpose::MarksReached(&puzzle.position));
        }
    }
    if job.options.short
        && trace.status == Status::Solved
        && let Some(index) = breakthrough(&trace.steps)
    {
        trace.steps[index].breakthrough = true;
    }
    trace
}

pub(crate) fn solution_path(job: &Job, position: &Position) -> Path {
    let mut path = whydoku_techniques::solve(position, &job.settings());
    if job.options.short && path.ending == Ending::Filled {
        path.steps = tutor::shorten(position, &job.settings(), &path.steps);
    }
    path
}

/// A partial trace of these steps, which are there for the sake of the last.
pub(crate) fn partial_trace(
    job: &Job,
    puzzle: &Puzzle,
    solutions: Option<Solutions>,
    deductions: Vec<Deduction>,
) -> Trace {
    let mut steps = steps_in_turn(job, puzzle, &mut Scene::new(puzzle, job.options.forms), deductions);
    unused::mark(&mut steps, Purpose::LastStep);
    Trace { steps, ..Trace::empty(puzzle, solutions) }
}

/// Tells each deduction, and advances the scene past it.
fn steps_in_turn(job: &Job, puzzle: &Puzzle, scene: &mut Scene<'_>, deductions: Vec<Deduction>) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::with_capacity(deductions.len());
    for deduction in deductions {
        let mut step = told_step(job, scene, deduction);
        if job.options.positions {
            step.before = Some(Snapshot::of(&scene.marks));
            let others = alternatives(job, puzzle, &scene.marks, &step);
            step.alternatives = others.map(|other| told_step(job, scene, other)).collect();
        }
        scene.advance(&step);
        steps.push(step);
    }
    steps
}

/// The steps of the same technique that conclude something else.
fn alternatives(job: &Job, puzzle: &Puzzle, marks: &Marks<'_>, step: &Step) -> impl Iterator<Item = Deduction> {
    let found = whydoku_techniques::alternatives(&puzzle.position, marks, &job.settings(), step.technique.0);
    found.into_iter().filter(|other| other.place.as_slice() != step.place || other.eliminate != step.eliminate)
}

pub(crate) fn told_step(job: &Job, scene: &Scene<'_>, deduction: Deduction) -> Step {
    // Most steps are singles in a grid where nothing is gone that the digits do not explain.
    let fills_a_sum = matches!(deduction.evidence, Evidence::Arithmetic(_)) && deduction.place.is_some();
    let has_premises = scene.has_removals() && !fills_a_sum;
    let proof = (job.options.proofs || has_premises).then(|| argument::proof(scene.geometry(), &deduction));
    let premises = proof.as_ref().filter(|_| has_premises).map(|proof| premises::of(scene, &deduction, proof));
    let mut step = argument::step(scene, deduction);
    step.premises = premises.unwrap_or_default();
    if job.options.proofs {
        step.proof = proof;
    }
    if job.options.frames {
        step.frames = step.cut_into_frames();
    }
    if !job.options.forms.passages {
        drop_passages(&mut step);
        // JSON has a trial's steps among the nested ones, and not in its evidence.
        step.evidence.trials_mut().iter_mut().for_each(|trial| *trial = trial.bare());
    }
    step
}

/// At every depth, since a giant what-if has tens of thousands of nested steps.
fn drop_passages(step: &mut Step) {
    step.passages = Vec::new();
    step.steps.iter_mut().for_each(drop_passages);
}

/// Of the steps of the hardest level used, the one after which the most digits fall. Singles are never it, nor
/// is a step that leads to no digit.
fn breakthrough(steps: &[Step]) -> Option<usize> {
    let level = steps.iter().filter(|step| !step.unused).map(|step| step.technique.level()).max()?;
    let is_key = |step: &Step| step.technique.level() == level && !step.technique.is_single() && !step.unused;
    let digits_after = |&index: &usize| {
        steps[index + 1..].iter().take_while(|step| !is_key(step)).map(|it| it.place.len()).sum::<usize>()
    };
    (0..steps.len()).filter(|&index| is_key(&steps[index])).max_by_key(digits_after)
}

impl Stop {
    pub(crate) fn at(ending: &Ending) -> Option<Self> {
        match ending {
            Ending::Stalled => Some(Self::Stalled),
            Ending::OutOfBudget => Some(Self::Budget),
            Ending::ImpossibleLayout => Some(Self::ImpossibleLayout),
            Ending::Filled | Ending::Contradiction(_) => None,
        }
    }
}

/// The step that [`explain`] would take first, if there is one.
pub fn next_step(puzzle: &Puzzle, options: &Options) -> Option<Step> {
    let job = Job::new(options);
    let deduction = whydoku_techniques::next(&puzzle.position, &job.settings())?;
    Some(told_step(&job, &Scene::new(puzzle, job.options.forms), deduction))
}

/// What can be done in one position. The steps are alternatives, not a sequence.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct AvailableSteps {
    /// In ladder order, and within a technique the simplest first.
    pub steps: Vec<Step>,
    /// Set if only the steps of this level are listed, and harder techniques were not tried.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// Techniques that may have more to offer, because their search was too large.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cut_short: Vec<Technique>,
    /// Whether that is because the work budget ran out.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unfinished: bool,
    /// How many solutions the position has, unless the budget ran out before they were counted. With none, the steps
    /// lead nowhere.
    pub solutions: Option<Solutions>,
    #[serde(skip)]
    pub(crate) puzzle: Puzzle,
    #[serde(skip)]
    pub(crate) is_only_finishing: bool,
}

impl AvailableSteps {
    /// One of the steps as a trace of its own, which [`verify`](crate::verify) can check.
    pub fn trace(&self, index: usize) -> Option<Trace> {
        let steps = vec![self.steps.get(index)?.clone()];
        Some(Trace { steps, ..Trace::empty(&self.puzzle, self.solutions) })
    }
}

/// For each chosen technique, the simplest step for everything that it can place or eliminate in this position. An
/// argument that several techniques make is listed under the easiest, with the others in [`Step::also`].
///
/// A puzzle with cages or other rules has thousands of hard steps on offer. So unless the options name techniques, even
/// as `all`, it gets only those of the lowest level that has any.
///
/// ```
/// let puzzle = "123.............".parse()?;
/// let found = whydoku::steps(&puzzle, &whydoku::Options::new().techniques("full-house")?);
/// assert_eq!(found.steps[0].place[0].to_string(), "r1c4=4");
/// # Ok::<(), whydoku::Error>(())
/// ```
pub fn steps(puzzle: &Puzzle, options: &Options) -> AvailableSteps {
    list_steps(puzzle, options, false)
}

/// The same, or only the steps after which singles fill the grid.
pub(crate) fn list_steps(puzzle: &Puzzle, options: &Options, is_only_finishing: bool) -> AvailableSteps {
    let job = Job::new(options);
    let solutions = job.share(2).classify(&puzzle.position).ok();
    let offers_of = |techniques: Selection| {
        let settings = Settings { techniques, ..job.settings() };
        let (mut offers, cut_short) = whydoku_techniques::available(&puzzle.position, &settings);
        if is_only_finishing {
            offers.retain(|offer| whydoku_techniques::is_finishing(&puzzle.position, &offer.step));
        }
        (offers, cut_short)
    };
    let goes_by_level = puzzle.position.geometry.has_rules() && !options.is_listed;
    let chosen = options.selection();
    let (offers, cut_short) = if goes_by_level { of_lowest_level(chosen, offers_of) } else { offers_of(chosen) };
    let level = offers.first().filter(|_| goes_by_level).map(|offer| Technique(offer.step.technique).level());
    let scene = Scene::new(puzzle, job.options.forms);
    let tell = |offer: Offer| Step {
        also: offer.also.into_iter().map(Technique).collect(),
        ..told_step(&job, &scene, offer.step)
    };
    AvailableSteps {
        steps: offers.into_iter().map(tell).collect(),
        level,
        cut_short: cut_short.iter().map(Technique).collect(),
        unfinished: job.budget.is_spent() && !cut_short.is_empty(),
        solutions,
        puzzle: puzzle.clone(),
        is_only_finishing,
    }
}

/// The offers of the first level that has any, and the techniques up to there whose search was cut short.
fn of_lowest_level(
    chosen: Selection,
    offers_of: impl Fn(Selection) -> (Vec<Offer>, Selection),
) -> (Vec<Offer>, Selection) {
    let mut all_cut_short = Selection::default();
    for &level in Level::ALL {
        let (offers, cut_short) = offers_of(chosen.filter(|technique| Technique(technique).level() == level));
        all_cut_short = all_cut_short.union(cut_short);
        if !offers.is_empty() {
            return (offers, all_cut_short);
        }
    }
    (Vec::new(), all_cut_short)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::present::text::options::{RenderOptions, Style};

    #[test]
    fn steps_that_are_made_for_printing_lack_other_forms_and_print_the_same() {
        for id in ["forcing-net", "nested-net", "x-chain", "cage-splitting"] {
            let puzzle = id.parse::<Technique>().unwrap().lesson().unwrap().position;
            let trace = |options: Options| {
                let steps = vec![next_step(&puzzle, &options.techniques(id).unwrap()).unwrap()];
                Trace { steps, ..Trace::empty(&puzzle, None) }
            };
            let whole = trace(Options::new());
            for (style, brief) in [(Style::Teaching, false), (Style::Brief, true)] {
                let format = RenderOptions::new().style(style);
                let light = trace(Options::new().for_printing(brief));
                assert_eq!(light.render(&format), whole.render(&format));
                assert_eq!((light.steps[0].text.as_str(), !light.steps[0].brief.is_empty()), ("", brief));
            }
        }
    }
}
