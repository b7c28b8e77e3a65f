//! Paths with little to read: to the end of the puzzle, or to its next digit.
//!
//! Both start from the engine's own path, and keep to its limits: no technique higher on the ladder, and no step larger
//! than its largest. `planner.rs` searches within those.

use whydoku_grid::{Budget, Position, Size};

use crate::catalogue::table::Technique;
use crate::context::Context;
use crate::engine::sized::sized;
use crate::engine::{Settings, sound_techniques};
use crate::evidence::Deduction;
use crate::tutor::planner::{Aim, Planner};

/// The share of the budget that a short solution may use. What has been found by then stands.
const BUDGET_SHARE: u64 = 10;
/// The work that a hint may spend on a lighter way, so that it still comes at once.
const HINT_WORK: u64 = 1_000_000;

/// A path that fills the same grid as `path`, which must fill it.
pub fn shorten(position: &Position, settings: &Settings, path: &[Deduction]) -> Vec<Deduction> {
    shorten_within(position, settings, path, shortening_work(settings.budget.left()))
}

/// The work that [`shorten`] allows itself when this much of the budget is left.
pub fn shortening_work(left: u64) -> u64 {
    left / BUDGET_SHARE
}

/// [`shorten`] with an allowance of the caller's. Another allowance may give another path.
pub fn shorten_within(position: &Position, settings: &Settings, path: &[Deduction], work: u64) -> Vec<Deduction> {
    lightest(position, settings, path, Aim::FullGrid, settings.budget.part(work))
}

/// A path to some digit, and on through the singles that follow. `path` must lead to a digit.
pub fn lighten(position: &Position, settings: &Settings, path: &[Deduction]) -> Vec<Deduction> {
    lightest(position, settings, path, Aim::AnyDigit, settings.budget.part(HINT_WORK))
}

fn lightest(position: &Position, settings: &Settings, path: &[Deduction], aim: Aim, budget: Budget) -> Vec<Deduction> {
    fn run<S: Size>(
        context: &Context<'_>,
        settings: &Settings,
        path: &[Deduction],
        aim: Aim,
    ) -> Option<Vec<Deduction>> {
        Planner::<S>::new(context, settings, aim, path).lightest_path()
    }
    let hardest = path.iter().map(|step| step.technique).max().unwrap_or(Technique::FullHouse);
    let allowed =
        sound_techniques(position, settings).filter(|technique| technique <= hardest || technique.is_single());
    let context = Context::new(position, allowed, &budget);
    let settings = Settings { what_if: hardest == Technique::WhatIf, budget, ..settings.clone() };
    sized!(position, run)(&context, &settings, path, aim).unwrap_or_else(|| path.to_vec())
}
