//! Settles the consequences of a supposition, those with least to read first.
//!
//! Each consequence has a support: itself and the consequences that it rests on. Consequences are settled in order of the
//! length of their support, as in Dijkstra's algorithm. A settled one kills candidates. A truth whose other options are
//! all dead offers the last, choosing for each dead option the killer that adds least. A sum or a rule whose cells have
//! changed offers what it now removes, resting on as few of the killers there as it needs, and so does a slot that is down
//! to an intersection or a pair. A truth with no option left is a contradiction, and the search stops when nothing smaller
//! can still turn up.
//!
//! A candidate may be both settled and dead, since a small net may need it although a larger one already contradicts
//! it. Only one support is kept for each, so now and then a net has a truth more than it must; the least is NP-hard to
//! find. The cost is a few unions of bit sets for each rival of each settled consequence, and a look at each sum or rule
//! that it touches.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use whydoku_grid::{CandidateId, SlotId};

use super::consequences::{Consequences, Origin, Reason, Removal, SUPPOSITION, tridagon_cells};
use super::constraints::Constraints;
use super::outline::{Outline, OutlineStep};
use super::patterns::MOST_OPTIONS;
use super::removals::Removals;
use super::reviews::{Reviews, Subject};
use super::support::Support;
use super::truths::{Truth, Truths};
use crate::evidence::length;

/// In a hurry, a review is put off by this many times the length of its step. That costs a few words in a hundred.
const PATIENCE: usize = 8;
/// In a hurry, a contradiction is taken once the search has come this many hundredths of the way to its size. The last
/// stretch has most consequences, and seldom gives a smaller one.
const HURRIED_PERCENT: usize = 60;

/// A way to reach a placement or a contradiction.
#[derive(Clone, Copy)]
struct Derivation<const WORDS: usize> {
    truth: usize,
    /// The consequences that rule out the truth's other options.
    causes: Support<WORDS>,
    size: usize,
}

/// The buffers serve one supposition after another.
pub struct Settling<'a, const WORDS: usize> {
    truths: Truths,
    /// A plain grid has none.
    removals: Option<Removals<'a, WORDS>>,
    reviews: Reviews,
    /// Whether reviews are put off, and the search stops early.
    is_hurried: bool,
    state: State<WORDS>,
    /// The truths that have one option or none before anything is supposed.
    tight: Vec<usize>,
}

/// What one supposition has led to.
struct State<const WORDS: usize> {
    known: Consequences<WORDS>,
    /// By truth, how many options are not dead.
    alive: Vec<u8>,
    dead: Vec<usize>,
    /// By candidate, its smallest derivation so far.
    derivations: Vec<Option<Derivation<WORDS>>>,
    derived: Vec<usize>,
    /// Sizes, each with a candidate, or beyond those with a removal.
    queue: BinaryHeap<Reverse<(u16, u32)>>,
    /// The truths that the latest consequence bears on, and that have one option alive or none.
    changed: Vec<usize>,
    contradiction: Option<Derivation<WORDS>>,
    /// The largest contradiction that is still of use.
    limit: usize,
    work: u64,
}

impl<'a, const WORDS: usize> Settling<'a, WORDS> {
    pub fn new(truths: Truths, constraints: Option<Constraints<'a>>, is_hurried: bool) -> Self {
        let count = truths.candidates.len();
        let alive: Vec<u8> = (0..truths.truths.len()).map(|truth| truths.options(truth).len() as u8).collect();
        let tight = (0..alive.len()).filter(|&truth| alive[truth] <= 1).collect();
        let state = State {
            known: Consequences::new(count),
            alive,
            dead: Vec::new(),
            derivations: vec![None; count],
            derived: Vec::new(),
            queue: BinaryHeap::new(),
            changed: Vec::new(),
            contradiction: None,
            limit: 0,
            work: 4 * count as u64,
        };
        let reviews =
            constraints.as_ref().map_or(Reviews::new(0, 0), |it| Reviews::new(truths.truths.len(), it.list.len()));
        let removals = constraints.map(|constraints| Removals::new(constraints, &truths));
        Self { truths, removals, reviews, is_hurried, state, tight }
    }

    pub fn take_work(&mut self) -> u64 {
        let of_looks = self.removals.as_mut().map_or(0, |removals| std::mem::take(&mut removals.constraints.work));
        of_looks + std::mem::take(&mut self.state.work)
    }

    pub fn smallest(&mut self, supposed: Option<CandidateId>, limit: usize) -> Option<Outline> {
        self.state.reset(&self.truths, limit);
        if let Some(removals) = &mut self.removals {
            removals.reset();
            self.reviews.clear();
            self.state.known.alive.clone_from(&self.truths.digits);
        }
        self.state.changed.extend(&self.tight);
        let supposed = supposed.map(|supposed| self.truths.number(supposed));
        if let Some(candidate) = supposed {
            self.state.derived.push(candidate);
            self.state.place(&self.truths, candidate, SUPPOSITION);
        }
        self.review(0, supposed, 0);
        while let Some((size, offer)) = self.next_offer() {
            // The contradiction needs one more truth than any consequence that it rests on.
            if usize::from(size) >= self.horizon() || self.state.known.is_full() {
                break;
            }
            let dead_before = self.state.dead.len();
            let placed = self.settle(offer as usize);
            self.review(dead_before, placed, size.into());
        }
        let contradiction = self.state.contradiction?;
        let mut origins = self.state.known.in_order(contradiction.causes);
        origins.push(Origin::Truth(contradiction.truth));
        Some(Outline { size: contradiction.size, steps: origins.into_iter().map(|it| self.step(it)).collect() })
    }

    /// The size from which no consequence is settled.
    fn horizon(&self) -> usize {
        let is_content = self.is_hurried && self.state.contradiction.is_some();
        if is_content { self.state.limit * HURRIED_PERCENT / 100 } else { self.state.limit }
    }

    /// The smallest offer, once the reviews that are due by its size are done.
    fn next_offer(&mut self) -> Option<(u16, u32)> {
        let Self { truths, state, reviews, .. } = self;
        if let Some(removals) = &mut self.removals {
            let reached = |state: &State<WORDS>| {
                state
                    .queue
                    .peek()
                    .map_or(usize::MAX, |&Reverse((size, _))| size.into())
                    .min(state.limit.saturating_sub(1))
            };
            while let Some((subject, size)) = reviews.take_due(reached(state)) {
                let first_new = removals.offered.len();
                match subject {
                    Subject::Slot(slot) if state.has_few_options(slot as usize) => {
                        removals.review_slot(truths, &state.known, slot as usize, state.limit);
                    }
                    Subject::Slot(_) => {}
                    Subject::Constraint(index) => {
                        removals.review(truths, &state.known, index as usize, size..state.limit)
                    }
                }
                for (index, removal) in removals.offered.iter().enumerate().skip(first_new) {
                    state.queue.push(Reverse((removal.size as u16, (truths.candidates.len() + index) as u32)));
                }
            }
        }
        state.queue.pop().map(|Reverse(offer)| offer)
    }

    /// Takes an offer from the queue, and gives the candidate that this places.
    fn settle(&mut self, offer: usize) -> Option<usize> {
        let Self { truths, state, .. } = self;
        if let Some(removals) = &self.removals
            && let Some(index) = offer.checked_sub(truths.candidates.len())
        {
            state.remove(truths, &removals.offered[index], Origin::Removal(index));
            return None;
        }
        // A candidate is queued again whenever its derivation improves.
        if state.known.placed_by[offer].is_some() {
            return None;
        }
        let derivation = state.derivations[offer].expect("a queued candidate has a derivation");
        let number = state.known.add(derivation.causes, Origin::Truth(derivation.truth), 1);
        state.place(truths, offer, number);
        Some(offer)
    }

    /// Queues what follows from a consequence of this size, which may have placed a candidate, and has killed the dead
    /// ones from `first_dead` on.
    fn review(&mut self, first_dead: usize, placed: Option<usize>, size: usize) {
        let Self { truths, state, reviews, is_hurried, .. } = self;
        state.review_changed(truths);
        let Some(Removals { constraints, .. }) = &self.removals else { return };
        state.known.note_dead(truths, &state.dead[first_dead..]);
        let due = |length: usize| if *is_hurried { size + PATIENCE * length } else { 0 };
        let mut note = |subject: Subject| match subject {
            Subject::Slot(slot) if state.has_few_options(slot as usize) => {
                reviews.add(subject, size, || due(length::PATTERN))
            }
            Subject::Slot(_) => {}
            Subject::Constraint(index) => reviews.add(subject, size, || due(constraints.least_length(index as usize))),
        };
        for &candidate in state.dead[first_dead..].iter().chain(&placed) {
            let (cell, _) = truths.candidates[candidate];
            constraints.watchers(cell).iter().for_each(|&index| note(Subject::Constraint(index as u32)));
            truths.homes(candidate).for_each(|slot| note(Subject::Slot(slot as u32)));
        }
        if size == 0 && placed.is_none() {
            // Nothing is supposed, so the net starts from a step that the position has already.
            (0..constraints.list.len() as u32).map(Subject::Constraint).for_each(&mut note);
            (0..truths.truths.len() as u32).map(Subject::Slot).for_each(&mut note);
        }
    }

    fn step(&self, origin: Origin) -> OutlineStep {
        match origin {
            Origin::Truth(truth) => match self.truths.truths[truth] {
                Truth::Slot(slot) => OutlineStep::Slot(slot),
                Truth::Tridagon(index) => OutlineStep::Tridagon(index),
            },
            Origin::Removal(index) => {
                let removals = self.removals.as_ref().expect("only sums and rules remove");
                let Removal { reason, targets, .. } = &removals.offered[index];
                let targets = targets.iter().map(|&target| self.truths.candidates[target]).collect();
                match *reason {
                    Reason::Constraint(index) => {
                        OutlineStep::Removal { constraint: removals.constraints.list[index].clone(), targets }
                    }
                    Reason::Pattern(techniques) => OutlineStep::Pattern { techniques, targets },
                }
            }
        }
    }
}

impl<const WORDS: usize> State<WORDS> {
    fn has_few_options(&self, slot: usize) -> bool {
        (2..=MOST_OPTIONS).contains(&self.alive[slot])
    }

    fn reset(&mut self, truths: &Truths, limit: usize) {
        for candidate in self.dead.drain(..) {
            self.known.killers[candidate] = Support::EMPTY;
            for truth in truths.homes(candidate) {
                self.alive[truth] += 1;
            }
        }
        for candidate in self.derived.drain(..) {
            self.derivations[candidate] = None;
            self.known.placed_by[candidate] = None;
        }
        self.known.renumber();
        self.queue.clear();
        self.contradiction = None;
        self.limit = limit;
    }

    fn place(&mut self, truths: &Truths, candidate: usize, number: usize) {
        self.known.placed_by[candidate] = Some(number as u16);
        for home in truths.homes(candidate).filter(|&home| !matches!(truths.truths[home], Truth::Tridagon(_))) {
            for rival in truths.options(home).filter(|&rival| rival != candidate) {
                self.kill(truths, rival, number, Some(home));
            }
        }
        for rival in truths.rivals_by_rule(candidate) {
            self.kill(truths, rival, number, None);
        }
    }

    fn remove(&mut self, truths: &Truths, removal: &Removal<WORDS>, origin: Origin) {
        if removal.targets.iter().all(|&target| self.known.is_dead(target)) {
            return;
        }
        let number = self.known.add(removal.causes, origin, removal.length);
        for &target in &removal.targets {
            self.kill(truths, target, number, None);
        }
    }

    /// `met` is a truth that the killer has met, and that needs no review.
    #[inline]
    fn kill(&mut self, truths: &Truths, candidate: usize, killer: usize, met: Option<usize>) {
        let earlier = self.known.killers[candidate];
        if earlier.contains(killer) {
            return;
        }
        self.work += 2;
        self.known.killers[candidate] |= Support::of(killer);
        // Nothing is cheaper than what the supposition kills.
        if earlier.contains(SUPPOSITION) {
            return;
        }
        if earlier.is_empty() {
            self.dead.push(candidate);
        }
        for truth in truths.homes(candidate) {
            self.alive[truth] -= u8::from(earlier.is_empty());
            if self.alive[truth] <= 1 && Some(truth) != met {
                self.changed.push(truth);
            }
        }
    }

    fn review_changed(&mut self, truths: &Truths) {
        while let Some(truth) = self.changed.pop() {
            let is_emptied = self.alive[truth] == 0;
            if is_emptied {
                let contradiction = self.derive(truths, truth, None);
                if contradiction.size <= self.limit {
                    self.limit = contradiction.size - 1;
                    self.contradiction = Some(contradiction);
                }
            }
            for option in truths.options(truth) {
                let killers = self.known.killers[option];
                let may_be_last = killers.is_empty() || (is_emptied && !killers.contains(SUPPOSITION));
                if may_be_last && self.known.placed_by[option].is_none() {
                    self.offer(truths, truth, option);
                }
            }
        }
    }

    fn offer(&mut self, truths: &Truths, truth: usize, candidate: usize) {
        let derivation = self.derive(truths, truth, Some(candidate));
        if derivation.size >= self.limit {
            return;
        }
        let is_cell = matches!(truths.truths[truth], Truth::Slot(SlotId::Cell(_)));
        match self.derivations[candidate] {
            None => self.derived.push(candidate),
            Some(known) if derivation.size < known.size => {}
            // A cell's last digit takes fewer words than a digit's last place.
            Some(known) if derivation.size == known.size && is_cell => {}
            Some(_) => return,
        }
        self.derivations[candidate] = Some(derivation);
        self.queue.push(Reverse((derivation.size as u16, candidate as u32)));
    }

    /// Accounts for every option of a truth but one, or for them all. They must be dead.
    fn derive(&mut self, truths: &Truths, truth: usize, except: Option<usize>) -> Derivation<WORDS> {
        let is_tridagon = matches!(truths.truths[truth], Truth::Tridagon(_));
        let own = if is_tridagon { tridagon_cells() } else { Support::EMPTY };
        let causes = self.known.with_killers(own, || truths.options(truth).filter(|&option| Some(option) != except));
        self.work += (truths.options(truth).len() - usize::from(except.is_some())) as u64;
        Derivation { truth, causes, size: self.known.length(causes) + 1 }
    }
}
