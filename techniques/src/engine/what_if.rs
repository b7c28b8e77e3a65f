//! Backtracking, for when the chosen techniques stall. It refutes an option; it never keeps a lucky one.
//!
//! The options of the slots that have the fewest are each supposed and followed, first by singles and then by simple
//! patterns, and the shortest failure is the step. If none fails, one is supposed and the same search runs inside it,
//! until that supposition breaks. Reaching a solution only shows that the outermost option cannot be refuted, so
//! another is tried. The cost can grow exponentially with the depth, and the budget bounds it.
//!
//! With cages or other rules the steps are too slow to search with. There `lookahead.rs` plans all the suppositions
//! first, and `trials/drafts.rs` finds the steps that the plan needs.

use whydoku_grid::{Board, CandidateId, Size, SlotId};

use crate::catalogue::table::Technique;
use crate::context::Context;
use crate::engine::lookahead::{Lookahead, MAX_DEPTH};
use crate::evidence::{Deduction, Trial, Trials};
use crate::finders;
use crate::trials::drafts;
use crate::trials::open_trial::{Ground, OpenTrial};
use crate::trials::refuter::{Refuter, Unrefuted};

/// With cages or other rules, the most steps that all the what-ifs of a solution may have. More would make a
/// trace too large to verify.
const MOST_STEPS: usize = 150_000;

/// A killer whose what-ifs have had this many steps goes on in a hurry, even if no one plan was large.
const UNHURRIED_STEPS: usize = 2000;

/// With rules, about half of a what-if's work goes on making it short. That must not be what keeps a puzzle from being
/// finished within the budget.
const PLANNING_DISCOUNT: u64 = 2;

/// How many of the trials that fail in one position are searched for a smaller net.
const MOST_SHORTENED: usize = 8;

/// What the what-if steps of one solution have come to so far.
#[derive(Default)]
pub(crate) struct WhatIf {
    step_count: usize,
    /// For each cell, how often the grid has broken there. It starts empty.
    blame: Vec<f64>,
    /// Whether a plan was given up as too large.
    has_rehearsed: bool,
}

impl WhatIf {
    /// A step for a board that has at most one solution, unless the budget runs out.
    pub fn find<S: Size>(&mut self, board: &Board<'_, S>, context: &Context<'_>) -> Option<Deduction> {
        let search = finders::search(board, context);
        search.allowance.lift();
        let singles = Refuter::new(&search);
        let discount = if board.geometry().has_rules() { PLANNING_DISCOUNT } else { 1 };
        let first = context.discounted(discount, || self.refute_an_option(&singles, singles.ground(), 0)).ok()?;
        self.step_count += first.step_count();
        context.has_had_what_if.set(true);
        let is_killer = board.geometry().has_rules() && !board.geometry().rules().has_others();
        if is_killer && self.step_count > UNHURRIED_STEPS {
            context.is_hurried.set(true);
        }
        if !first.supposed {
            return Some(first.conclude(Technique::WhatIf));
        }
        let mut trials = other_options(&singles.with_patterns(), &first);
        trials.push(first);
        trials.sort_by_cached_key(|trial| trial.candidate);
        Some(Trials::conclude(trials, Technique::WhatIf))
    }

    /// Takes the options of one slot. Only the outermost may lead to a solution and still leave another to refute.
    fn refute_an_option<S: Size>(
        &mut self,
        singles: &Refuter<'_, S>,
        ground: Ground<'_, S>,
        depth: usize,
    ) -> Result<Trial, Unrefuted> {
        let board = ground.board;
        let fewest = board.open_slots().map(|slot| board.option_mask(slot).len()).min().ok_or(Unrefuted::Solved)?;
        let slots: Vec<SlotId> = board.open_slots().filter(|&slot| board.option_mask(slot).len() == fewest).collect();
        let options = if fewest == 1 {
            // Singles were not among the chosen techniques.
            return self.pursue(singles, ground.suppose_not(options_of(board, &slots)[0]), depth);
        } else if board.geometry().has_rules() {
            Lookahead::new(singles.search, board.marks().possible_digits(), &mut self.blame, self.has_rehearsed)
                .options_to_try()
        } else {
            match try_each(singles, ground, slots, depth)? {
                Tried::Refuted(trial) => return Ok(*trial),
                Tried::Standing(options) => options,
            }
        };
        for option in options {
            let outcome = match depth == 0 && board.geometry().has_rules() {
                true => self.planned(singles, option),
                false => self.pursue(singles, ground.suppose(option), depth),
            };
            match outcome {
                Err(Unrefuted::Solved) if depth == 0 => {}
                outcome => return outcome,
            }
        }
        Err(Unrefuted::Solved)
    }

    /// Refutes an option of the position by a plan.
    fn planned<S: Size>(&mut self, singles: &Refuter<'_, S>, option: CandidateId) -> Result<Trial, Unrefuted> {
        let marks = singles.search.board.marks().possible_digits();
        let mut lookahead = Lookahead::new(singles.search, marks, &mut self.blame, self.has_rehearsed);
        let split = match lookahead.plan(option) {
            Err(Unrefuted::OutOfBudget) if lookahead.was_rehearsal() => {
                self.has_rehearsed = true;
                singles.search.context.is_hurried.set(true);
                return self.refute_an_option(singles, singles.ground(), 0);
            }
            Err(Unrefuted::Stalled) => return self.pursue(singles, singles.ground().suppose(option), 0),
            outcome => outcome?,
        };
        let mut finisher = |branch: OpenTrial<'_, S>, depth: usize| self.pursue(singles, branch, depth);
        let trial = drafts::written(&singles.with_patterns(), &split, Technique::WhatIf, &mut finisher)?;
        if self.step_count + trial.step_count() > MOST_STEPS { Err(Unrefuted::OutOfBudget) } else { Ok(trial) }
    }

    /// Refutes a supposition within `depth` others, unless it has a solution or the budget runs out.
    pub fn pursue<S: Size>(
        &mut self,
        singles: &Refuter<'_, S>,
        branch: OpenTrial<'_, S>,
        depth: usize,
    ) -> Result<Trial, Unrefuted> {
        let refuter = singles.with_patterns();
        let ground = branch.ground;
        let has_rules = ground.board.geometry().has_rules();
        let mut lemma = |branch: &OpenTrial<'_, S>| {
            if depth == MAX_DEPTH || (has_rules && singles.search.context.budget.is_spent()) {
                return Err(Unrefuted::OutOfBudget);
            }
            Ok(self.refute_an_option(singles, branch.within(), depth + 1)?.conclude(Technique::WhatIf))
        };
        let trial = refuter.shortened_by_rules(ground, refuter.pursue(branch, &mut lemma)?);
        if has_rules && self.step_count + trial.step_count() > MOST_STEPS {
            return Err(Unrefuted::OutOfBudget);
        }
        Ok(trial)
    }
}

fn options_of<S: Size>(board: &Board<'_, S>, slots: &[SlotId]) -> Vec<CandidateId> {
    let mut options: Vec<CandidateId> = slots.iter().flat_map(|&slot| board.options(slot)).collect();
    options.sort_unstable();
    options.dedup();
    options
}

enum Tried {
    Refuted(Box<Trial>),
    /// None fails. These are the options of the slot that leaves the fewest cells empty, in that order too.
    Standing(Vec<CandidateId>),
}

/// An option that fails without a second supposition makes the shortest argument, so all those of these slots are tried.
fn try_each<S: Size>(
    singles: &Refuter<'_, S>,
    ground: Ground<'_, S>,
    slots: Vec<SlotId>,
    depth: usize,
) -> Result<Tried, Unrefuted> {
    let board = ground.board;
    let options = options_of(board, &slots);
    let mut cells_left = vec![0; options.len()];
    for refuter in [singles, &singles.with_patterns()] {
        let mut failures: Vec<Trial> = Vec::new();
        for (&option, left) in options.iter().zip(&mut cells_left) {
            if !refuter.search.spend(1) {
                return Err(Unrefuted::OutOfBudget);
            }
            match refuter.refute(ground, option) {
                Ok(trial) => failures.push(trial),
                Err(reached) if depth > 0 && reached.unsolved().is_empty() => return Err(Unrefuted::Solved),
                Err(reached) => *left = reached.unsolved().len(),
            }
        }
        if !failures.is_empty() {
            failures.sort_by_cached_key(Trial::size);
            let mut nets = refuter.nets(ground);
            let promising = failures.into_iter().take(MOST_SHORTENED);
            let shortest = promising.map(|trial| refuter.shortened(&mut nets, trial)).min_by_key(Trial::size);
            return Ok(Tried::Refuted(Box::new(shortest.expect("an option has failed"))));
        }
    }
    let left_after = |option: CandidateId| {
        cells_left[options.binary_search(&option).expect("every option of these slots was tried")]
    };
    let left_in = |&slot: &SlotId| board.options(slot).map(left_after).sum::<usize>();
    let slot = slots.into_iter().min_by_key(left_in).expect("some slot has the fewest options");
    let mut in_slot: Vec<CandidateId> = board.options(slot).collect();
    in_slot.sort_by_cached_key(|&option| left_after(option));
    Ok(Tried::Standing(in_slot))
}

/// Refutations of all but one of the other digits of a trial's cell, if each is about as short, or else none. A
/// person who is trying a cell goes on until it is settled.
fn other_options<S: Size>(refuter: &Refuter<'_, S>, first: &Trial) -> Vec<Trial> {
    let ground = refuter.ground();
    let (cell, tried) = ground.board.geometry().candidate_id(first.candidate);
    let others = ground.board.digits(cell).without(tried);
    let mut nets = refuter.nets(ground);
    let refuted = others.iter().filter_map(|digit| refuter.refute(ground, (cell, digit)).ok());
    let all_but_one = others.len().saturating_sub(1);
    let trials: Vec<Trial> = refuted.take(all_but_one).map(|trial| refuter.shortened(&mut nets, trial)).collect();
    let is_short = |trial: &Trial| trial.size() <= 2 * first.size();
    if trials.len() == all_but_one && trials.iter().all(is_short) { trials } else { Vec::new() }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use itertools::Itertools;
    use whydoku_grid::{Budget, Cage, CellId, Digit, Geometry, Nine, Position};

    use super::*;
    use crate::catalogue::selection::Selection;
    use crate::search::cascade::Cascade;

    const CAGES: &[u8] = b"aaabbbcdefggbbhcdefgghhhiiefjjjklllmfnjkkoolmnnnkpoommqrrppstttqrrpussstvvrpuwwww";
    const SOLUTION: &[u8] = b"756498132123756948984321675571682394642139857398547261419273586235864719867915423";

    fn digit_in(cell: CellId) -> Digit {
        SOLUTION[cell] - b'0'
    }

    fn hard_killer() -> Position {
        let plain = Geometry::standard(9).unwrap();
        let cage = |cells: Vec<CellId>| {
            let sum = cells.iter().map(|&cell| u16::from(digit_in(cell))).sum();
            Cage::new(cells.into_iter().map(|cell| plain.cell(cell)), Some(sum))
        };
        let cages = (0..81).into_group_map_by(|&cell| CAGES[cell]).into_values().map(cage).collect();
        Position::new(Arc::new(plain.with_cages(cages).unwrap()), vec![0; 81])
    }

    /// Solves by simple techniques and what-if, checks every step, and gives the work that the what-ifs took.
    fn work_of_what_ifs(is_hurried: bool) -> u64 {
        let position = hard_killer();
        let context = Context::new(&position, Selection::all().filter(Technique::is_simple), &Budget::unlimited());
        context.is_hurried.set(is_hurried);
        let mut what_if = WhatIf { has_rehearsed: is_hurried, ..WhatIf::default() };
        let mut board: Board<'_, Nine> = Board::new(&position.marks());
        let mut work = 0;
        while !board.unsolved().is_empty() {
            let simple_step = finders::search(&board, &context).best(context.chosen);
            let before = context.budget.used();
            let step = simple_step.or_else(|| what_if.find(&board, &context)).unwrap();
            work += context.budget.used() - before;
            Cascade::default().take(&mut board, &step);
            for cell in 0..81 {
                assert!(board.value(cell) == digit_in(cell) || board.digits(cell).contains(digit_in(cell)), "{step:?}");
            }
        }
        work
    }

    #[test]
    fn a_hurried_search_is_as_sound_and_takes_less_work() {
        let hurried = work_of_what_ifs(true);
        assert!((1..work_of_what_ifs(false)).contains(&hurried), "{hurried}");
    }
}
