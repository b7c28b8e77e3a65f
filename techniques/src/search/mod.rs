//! What a finder works with: the board, an allowance of work, and somewhere to report.

mod analyses;
pub mod cascade;
mod loosen;
pub mod needs;
mod order;

use std::cell::{Cell, OnceCell, RefCell};
use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};
use whydoku_grid::{Board, Candidate, CandidateSet, CellId, Cells, Changes, Digit, Size};

use crate::analysis::cache::Analyses;
use crate::analysis::rules::Constraint;
use crate::catalogue::selection::Selection;
use crate::catalogue::table::Technique;
use crate::context::{Allowance, Context, Miss};
use crate::evidence::{Deduction, Evidence};
use crate::search::cascade::Cascade;

/// Runs the finder of a technique. A search is given this rather than importing it, because finders need searches,
/// and those that make suppositions run other finders in turn.
pub(crate) type Dispatch<S> = fn(Technique, &Search<'_, S>);

/// The size limit of a search that takes a step of any size.
pub const NO_LIMIT: usize = usize::MAX;

/// Orders the findings of one technique. Lower is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// The argument's size where steps compete by that, and otherwise the finder's own cost.
    size: usize,
    /// How many candidates go.
    gain: Reverse<usize>,
    cost: usize,
}

enum Findings {
    /// Only the simplest step is wanted. It is boxed because most finders have none, and pass this along all the same.
    Best(Option<Box<(Rank, Deduction)>>),
    /// The simplest step is wanted for every conclusion.
    Every { steps: Vec<(Rank, Deduction)>, ranks: FxHashMap<(CellId, Digit), Rank> },
}

impl Findings {
    fn is_empty(&self) -> bool {
        match self {
            Self::Best(best) => best.is_none(),
            Self::Every { steps, .. } => steps.is_empty(),
        }
    }
}

/// One position under search. Analyses that several finders need are made on first use.
pub(crate) struct Search<'a, S: Size> {
    pub board: &'a Board<'a, S>,
    pub context: &'a Context<'a>,
    /// The latest placement. A person looks near it first.
    pub focus: Option<(CellId, Digit)>,
    pub dispatch: Dispatch<S>,
    /// If set, the finders of sums and rules look at this one alone.
    pub only: Option<&'a Constraint>,
    /// If set, only removals from these cells are wanted, so a finder may skip what cannot give one.
    pub aim: Option<Cells<S>>,
    findings: RefCell<Findings>,
    /// The cost above which nothing more is wanted.
    ceiling: Cell<usize>,
    /// The size above which nothing is wanted, from any finder. It never rises.
    size_limit: Cell<usize>,
    /// Whether the running finder may have passed something over for its size.
    has_met_limit: Cell<bool>,
    /// Whether one step is wanted, and some finder has offered one.
    has_step: Cell<bool>,
    pub allowance: Allowance<'a>,
    /// Whether the running finder has asked for [`Self::changes`], so that finding nothing is worth recording.
    keeps_memo: Cell<bool>,
    /// The techniques that have been asked for a step, and have none within the size limit.
    failed: Cell<Selection>,
    /// For finding out what a step sets off.
    cascade: RefCell<Cascade>,
    /// Most searches end at a single, and need none.
    analyses: OnceCell<Box<Analyses<S>>>,
}

impl<'a, S: Size> Search<'a, S> {
    pub fn new(board: &'a Board<'a, S>, context: &'a Context<'a>, dispatch: Dispatch<S>) -> Self {
        Self {
            board,
            context,
            focus: None,
            dispatch,
            only: None,
            aim: None,
            findings: RefCell::new(Findings::Best(None)),
            ceiling: Cell::new(usize::MAX),
            size_limit: Cell::new(NO_LIMIT),
            has_met_limit: Cell::new(false),
            has_step: Cell::new(false),
            allowance: Allowance::new(context),
            keeps_memo: Cell::new(false),
            failed: Cell::default(),
            cascade: RefCell::default(),
            analyses: OnceCell::new(),
        }
    }

    /// The best step of one technique.
    fn one(&self, technique: Technique) -> Option<(Rank, Deduction)> {
        let Findings::Best(best) = self.run(technique, Findings::Best(None)) else {
            unreachable!("a run gives back the kind of findings that it was given")
        };
        best.map(|best| *best)
    }

    /// The simplest step for everything that a technique can conclude, simplest first.
    pub fn every(&self, technique: Technique) -> Vec<Deduction> {
        let wanted = Findings::Every { steps: Vec::new(), ranks: FxHashMap::default() };
        let Findings::Every { mut steps, .. } = self.run(technique, wanted) else {
            unreachable!("a run gives back the kind of findings that it was given")
        };
        steps.sort_by_key(|&(rank, _)| rank);
        let mut concluded: FxHashSet<Candidate> = FxHashSet::default();
        let mut kept: Vec<Deduction> = Vec::new();
        for (_, step) in steps {
            let known = concluded.len();
            concluded.extend(step.place.iter().chain(&step.eliminate));
            if concluded.len() > known {
                kept.push(step);
            }
        }
        kept
    }

    fn run(&self, technique: Technique, wanted: Findings) -> Findings {
        self.allowance.start(technique);
        self.allowance.has_found.set(self.has_step());
        self.has_met_limit.set(false);
        self.ceiling.set(usize::MAX);
        // The harder finders start by building analyses, which on a large grid take hundreds of megabytes.
        if !technique.is_simple() && !self.spend(0) {
            return wanted;
        }
        self.findings.replace(wanted);
        (self.dispatch)(technique, self);
        let findings = self.findings.replace(Findings::Best(None));
        let has_failed = findings.is_empty() && !self.allowance.is_spent() && self.aim.is_none();
        if has_failed {
            self.failed.set(self.failed.get().with(technique));
        }
        if self.keeps_memo.take() && has_failed {
            let miss = &mut self.context.misses.borrow_mut()[technique.rung()];
            miss.memo.record(self.board);
            miss.size_limit = if self.has_met_limit.get() { self.size_limit.get() } else { NO_LIMIT };
        }
        findings
    }

    /// What has changed since this finder last found nothing. It may skip every pattern that has none of that.
    pub fn changes(&self) -> Changes<S> {
        let mut misses = self.context.misses.borrow_mut();
        let rung = self.allowance.technique().rung();
        if misses.len() <= rung {
            misses.resize_with(rung + 1, Miss::default);
        }
        self.keeps_memo.set(self.context.has_shortcuts);
        let miss = &mut misses[rung];
        if miss.size_limit < self.size_limit.get() {
            // What was too large then may be wanted this time.
            *miss = Miss::default();
        } else if miss.size_limit != NO_LIMIT {
            // What the finder now skips was searched only up to a limit.
            self.has_met_limit.set(true);
        }
        miss.memo.changes(self.board)
    }

    /// Whether a technique is known to have no step here, so that a finder may skip what would give it one.
    pub fn has_failed(&self, technique: Technique) -> bool {
        self.context.has_shortcuts && self.failed.get().contains(technique)
    }

    /// Whether one step is wanted, and the search that takes every kind of link has found no chain through a set.
    pub fn has_no_chain_with_sets(&self) -> bool {
        self.wants_one() && self.failed.get().contains(Technique::AlsAic)
    }

    pub fn wants_removals_from(&self, cells: Cells<S>) -> bool {
        self.aim.is_none_or(|aim| aim.meets(cells))
    }

    /// Counts some work. A finder must stop when this is false.
    pub fn spend(&self, work: u64) -> bool {
        self.allowance.spend(work)
    }

    /// Whether a finding of this cost could still be kept, so that searches can prune.
    #[inline]
    pub fn wants(&self, cost: usize) -> bool {
        cost <= self.ceiling.get()
    }

    /// The largest [size](Deduction::size) that is still worth reporting. A step of just that size may yet win.
    pub fn size_limit(&self) -> usize {
        self.has_met_limit.set(true);
        self.size_limit.get()
    }

    /// Whether an argument of this size could still be kept.
    #[inline]
    pub fn wants_size(&self, size: usize) -> bool {
        let is_wanted = size <= self.size_limit.get();
        if !is_wanted {
            self.has_met_limit.set(true);
        }
        is_wanted
    }

    /// Has every finder pass over larger arguments from now on.
    pub fn limit_size(&self, largest: usize) {
        self.size_limit.set(largest.min(self.size_limit.get()));
    }

    /// Whether one step is wanted and the running finder has found one, so that a costly search may settle for it.
    pub fn has_found(&self) -> bool {
        matches!(*self.findings.borrow(), Findings::Best(Some(_)))
    }

    /// Like [`Self::has_found`], but the step may be an earlier finder's.
    pub fn has_step(&self) -> bool {
        self.has_step.get()
    }

    /// Reports eliminations. The evidence is built only if the finding is kept.
    #[inline]
    pub fn remove(&self, cost: usize, targets: &CandidateSet<S>, evidence: impl Fn() -> Evidence) {
        if !targets.is_empty() && self.wants(cost) {
            self.offer(cost, targets, false, &evidence);
        }
    }

    /// Reports eliminations of one digit.
    #[inline]
    pub fn remove_digit(&self, cost: usize, digit: Digit, cells: Cells<S>, evidence: impl Fn() -> Evidence) {
        if !cells.is_empty() {
            self.remove(cost, &CandidateSet::of(digit, cells), evidence);
        }
    }

    #[inline]
    pub fn place(&self, cost: usize, (cell, digit): (CellId, Digit), evidence: impl Fn() -> Evidence) {
        if cost < self.ceiling.get() {
            self.offer(cost, &CandidateSet::of(digit, Cells::of(cell)), true, &evidence);
        }
    }

    fn offer(&self, cost: usize, targets: &CandidateSet<S>, placed: bool, evidence: &dyn Fn() -> Evidence) {
        let technique = self.allowance.technique();
        let rank = Rank { size: cost, gain: Reverse(targets.len()), cost };
        let step = || {
            let mut named = targets.iter().map(|target| self.board.candidate(target));
            let place = if placed { named.next() } else { None };
            let mut eliminate: Vec<Candidate> = named.collect();
            eliminate.sort_unstable();
            Deduction { technique, place, eliminate, evidence: evidence() }
        };
        match &mut *self.findings.borrow_mut() {
            Findings::Best(best) if technique.competes_by_size() => {
                let step = step();
                let size = step.size();
                if !self.wants_size(size) {
                    return;
                }
                let rank = Rank { size, gain: Reverse(self.gain(targets, placed)), cost };
                if best.as_deref().is_none_or(|(known, _)| rank < *known) {
                    self.limit_size(size);
                    self.note_step();
                    *best = Some(Box::new((rank, step)));
                }
            }
            Findings::Best(best) => {
                if best.as_deref().is_none_or(|(known, _)| rank < *known) {
                    self.ceiling.set(cost);
                    self.note_step();
                    *best = Some(Box::new((rank, step())));
                }
            }
            Findings::Every { steps, ranks } => {
                if !placed && !targets.digits().iter().any(|digit| self.wants_removals_from(targets.cells_of(digit))) {
                    return;
                }
                if targets.iter().all(|target| ranks.get(&target).is_some_and(|known| *known <= rank)) {
                    return;
                }
                let step = step();
                if self.size_limit.get() != NO_LIMIT && !self.wants_size(step.size()) {
                    return;
                }
                for target in targets.iter() {
                    let known = ranks.entry(target).or_insert(rank);
                    *known = rank.min(*known);
                }
                steps.push((rank, step));
            }
        }
    }

    fn note_step(&self) {
        self.has_step.set(true);
        self.allowance.has_found.set(true);
    }

    /// Whether a step is wanted for every conclusion, however large, rather than some steps to choose from.
    pub fn wants_all(&self) -> bool {
        !self.wants_one() && self.size_limit.get() == NO_LIMIT
    }

    /// Whether only the simplest step is wanted, rather than one for every conclusion.
    pub fn wants_one(&self) -> bool {
        matches!(*self.findings.borrow(), Findings::Best(_))
    }
}
