//! The next thing that a player can do, told a little at a time.

use serde::Serialize;
use whydoku_grid::House;
use whydoku_techniques::Ending;
use whydoku_techniques::tutor::{self, Goal};

use super::{Mistake, mistakes, stages};
use crate::argument::Scene;
use crate::{Options, Puzzle, Solutions, Step, Stop, Trace};

/// Help from a player's position.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// These come first: while there are any, there is no step.
    pub mistakes: Vec<Mistake>,
    /// The step that the stages lead up to. For a player who has struck marks out it is the easiest step of all; for
    /// one who has not, it is the first of `path`.
    pub step: Option<Step>,
    /// Texts to show one at a time: where to look, which technique, the pattern, the whole step, and perhaps the
    /// rest of `path`. With mistakes they close in on those. If there is nothing to do, one text says why.
    pub stages: Vec<String>,
    /// The houses that the first stage names.
    pub area: Vec<House>,
    /// The steps up to the next digit, with only the eliminations that it needs.
    pub path: Vec<Step>,
    /// `path` as a trace that can be verified. If the position has no solution although no move is a mistake, it
    /// holds the contradiction.
    pub trace: Trace,
}

/// Finds the player's mistakes, or else the way to the next digit.
///
/// ```
/// let hint = whydoku::hint(&"1.....2..3.....4".parse()?, &whydoku::Options::new());
/// assert_eq!(hint.stages[0], "Look at box 1.");
/// assert_eq!(hint.path[0].place[0].to_string(), "r1c2=2");
/// # Ok::<(), whydoku::Error>(())
/// ```
pub fn hint(puzzle: &Puzzle, options: &Options) -> Hint {
    let (position, solutions) = (&puzzle.position, Solutions::of(puzzle));
    let trace = Trace::of(puzzle, solutions, Vec::new(), options);
    let none = Hint { mistakes: Vec::new(), step: None, stages: Vec::new(), area: Vec::new(), path: Vec::new(), trace };
    if solutions == Solutions::None {
        let mistakes = mistakes(puzzle, options);
        if mistakes.is_empty() {
            let text = match crate::solve(&puzzle.unstarted()) {
                Some(_) => "Each of your moves fits one of this puzzle's several solutions, but none fits them all.",
                None => "The puzzle itself has no solution, so a given may have been copied wrongly.",
            };
            return Hint { stages: vec![text.into()], trace: crate::explain(puzzle, options), ..none };
        }
        let (stages, area) = stages::of_mistakes(puzzle, &mistakes);
        return Hint { mistakes, stages, area, ..none };
    }

    let settings = options.settings();
    let (whole, stopped) = match tutor::path_to(position, &settings, Goal::AnyDigit) {
        Ok(steps) => (steps, None),
        Err(Ending::Filled) => {
            return Hint { stages: vec!["The grid is full, and every digit is right.".into()], ..none };
        }
        Err(ending) => (whydoku_techniques::next(position, &settings).into_iter().collect(), Stop::at(&ending)),
    };
    let needed =
        (whole.len() > 1).then(|| tutor::slice(position, &whole, settings.techniques, Goal::AnyDigit)).flatten();
    // A step that stands alone needs no slicing, and a choice depends on nothing.
    let path = needed.unwrap_or_else(|| whole.last().cloned().into_iter().collect());
    let trace = Trace { stopped, ..Trace::of(puzzle, solutions, path, options) };
    let keeps_marks = position.struck.iter().any(|marks| !marks.is_empty());
    let step = match whole.into_iter().next() {
        Some(easiest) if keeps_marks => Some(crate::explain::told(&Scene::new(puzzle), easiest, options)),
        _ => trace.steps.first().cloned(),
    };
    let (stages, area) = match (&step, stopped) {
        (Some(step), _) => stages::of_step(puzzle, step, if keeps_marks { &[] } else { &trace.steps[1..] }),
        (None, Some(Stop::Stalled)) => (vec!["None of the chosen techniques applies here.".into()], Vec::new()),
        (None, _) => (vec!["The work budget ran out before a step was found.".into()], Vec::new()),
    };
    Hint { step, stages, area, path: trace.steps.clone(), trace, ..none }
}
