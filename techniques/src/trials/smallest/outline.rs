//! A net as a bare list of truths, and how it becomes steps.

use whydoku_grid::{Board, Candidate, CandidateId, Size, Slot, SlotId};

use crate::analysis::rules::Constraint;
use crate::analysis::tridagons::TridagonPattern;
use crate::catalogue::selection::Selection;
use crate::context::Context;
use crate::evidence::{Contradiction, Deduction, Evidence, Source, Sum};
use crate::search::Search;
use crate::trials::open_trial::{OpenTrial, single};
use crate::trials::tridagons;

pub struct Outline {
    /// How much there is to read, where a single is 1 and the cells of a tridagon count as twelve.
    pub size: usize,
    /// In order. Once those before it are taken, each has one option left or removes its targets. The last has no option.
    pub steps: Vec<OutlineStep>,
}

pub enum OutlineStep {
    Slot(SlotId),
    /// By its place in the list.
    Tridagon(usize),
    Removal {
        constraint: Constraint,
        targets: Vec<CandidateId>,
    },
    Pattern {
        techniques: Selection,
        targets: Vec<CandidateId>,
    },
}

impl Outline {
    /// Takes those of its steps that hold in a branch, until one breaks it.
    ///
    /// Two of its consequences may clash with each other. Then the later one's truth is empty, and it ends there.
    pub fn take<S: Size>(
        &self,
        branch: &mut OpenTrial<'_, S>,
        tridagons: &[TridagonPattern<S>],
        patterns: Selection,
        search: &Search<'_, S>,
    ) -> Result<(), Contradiction> {
        self.steps.iter().try_for_each(|step| step.take(branch, tridagons, patterns, search))
    }
}

impl OutlineStep {
    /// What it takes to find a step again on other boards. It was found on this one, or a few steps on.
    pub fn of<S: Size>(step: &Deduction, board: &Board<'_, S>, context: &Context<'_>) -> Vec<Self> {
        let geometry = board.geometry();
        let mut targets: Vec<CandidateId> = step.eliminate.iter().map(|&it| geometry.candidate_id(it)).collect();
        let placed = step.place.map(|placed| geometry.candidate_id(placed));
        if let Some((cell, digit)) = placed {
            targets.extend(board.all_digits().without(digit).iter().map(|other| (cell, other)));
        }
        let constraint = match &step.evidence {
            Evidence::Single(single) => {
                return vec![Self::Slot(match single.slot {
                    Slot::Cell { cell } => SlotId::cell(geometry.id(cell)),
                    Slot::House { house, digit } => SlotId::house(geometry.house_id(house), digit),
                })];
            }
            Evidence::Arithmetic(found) => constraint_of(&found.sum, board, context),
            _ => None,
        };
        let removal = match constraint {
            Some(constraint) => Self::Removal { constraint, targets },
            None => Self::Pattern { techniques: Selection::from_iter([step.technique]), targets },
        };
        std::iter::once(removal).chain(placed.map(|(cell, _)| Self::Slot(SlotId::cell(cell)))).collect()
    }

    /// Takes as much of it as holds in a branch.
    pub fn take<S: Size>(
        &self,
        branch: &mut OpenTrial<'_, S>,
        tridagons: &[TridagonPattern<S>],
        patterns: Selection,
        search: &Search<'_, S>,
    ) -> Result<(), Contradiction> {
        match *self {
            Self::Slot(slot) => branch.settle(slot)?,
            Self::Tridagon(index) => {
                if let Some(cell) = tridagons::apply(&tridagons[index], branch)? {
                    branch.settle(SlotId::cell(cell))?;
                }
            }
            Self::Removal { .. } | Self::Pattern { .. } => {
                while let Some((step, _)) = self.against_targets(&branch.board, patterns, search) {
                    branch.take(step);
                    branch.check()?;
                }
            }
        }
        Ok(())
    }

    /// A step on this board that does all of it.
    pub fn in_one_step<S: Size>(
        &self,
        board: &Board<'_, S>,
        patterns: Selection,
        search: &Search<'_, S>,
    ) -> Option<Deduction> {
        match *self {
            Self::Slot(slot) if board.is_filled(slot) || board.option_mask(slot).has_several() => None,
            Self::Slot(slot) => Some(single(board, slot, board.options(slot).next()?)),
            _ => self.against_targets(board, patterns, search).filter(|&(_, left)| left == 0).map(|(step, _)| step),
        }
    }

    /// The easiest step that removes all of its open targets, or else the easiest that removes any; and how many it leaves.
    fn against_targets<S: Size>(
        &self,
        board: &Board<'_, S>,
        patterns: Selection,
        outer: &Search<'_, S>,
    ) -> Option<(Deduction, usize)> {
        let geometry = board.geometry();
        let (only, techniques, targets) = match self {
            Self::Removal { constraint, targets } => {
                let family = constraint.family(geometry);
                (Some(constraint), patterns.filter(|it| it.is_simple() && it.is_in(family)), targets)
            }
            Self::Pattern { techniques, targets } => (None, *techniques, targets),
            Self::Slot(_) | Self::Tridagon(_) => return None,
        };
        let open = targets.iter().filter(|&&(cell, digit)| board.digits(cell).contains(digit));
        let open: Vec<Candidate> = open.map(|&target| board.candidate(target)).collect();
        if open.is_empty() {
            return None;
        }
        let mut search = Search::new(board, outer.context, outer.dispatch);
        search.only = only;
        search.aim = Some(open.iter().map(|target| geometry.id(target.cell)).collect());
        let mut partial: Option<(Deduction, usize)> = None;
        for step in techniques.iter().flat_map(|technique| search.every(technique)) {
            match open.iter().filter(|&&target| !step.rules_out(target, geometry)).count() {
                0 => return Some((step, 0)),
                left if left < open.len() => partial = partial.or(Some((step, left))),
                _ => {}
            }
        }
        partial
    }
}

fn constraint_of<S: Size>(sum: &Sum, board: &Board<'_, S>, context: &Context<'_>) -> Option<Constraint> {
    let known = context.sums();
    let linear = match sum.source {
        Source::Split { .. } | Source::Difference { .. } | Source::Crossing(_) => None,
        Source::Houses(_) => known.balances(board).into_iter().map(|open| open.linear).find(|it| Some(it.id) == sum.id),
        _ => {
            let mut stated = known.table.cages.iter().chain(&known.table.lines).chain(&known.table.mixed);
            stated.find(|linear| Some(linear.id) == sum.id).cloned()
        }
    };
    linear.map(Constraint::Sum)
}
