//! Where to split a grid with cages or other rules, so that a what-if has least to read.
//!
//! Its cells have many candidates, and the slot with the fewest options is seldom the one that matters. So options are
//! followed by singles, sums and rules alone, and the slot whose options leave least to do is chosen. Where one breaks,
//! the cells there are blamed. The slots that are tried are those with most blame, and narrowing a blamed cell counts
//! for more, so that the trials keep to where the puzzle is tight.
//!
//! This only picks what to suppose, and the steps are found afresh. Its arithmetic has no function but the square root,
//! which is exact on every machine.

use rustc_hash::FxHashMap;
use whydoku_grid::{CandidateId, Geometry, Mask, Size};

use crate::catalogue::row::Family;
use crate::catalogue::selection::Selection;
use crate::catalogue::table::Technique;
use crate::context::Context;
use crate::ranking::best_first;
use crate::search::Search;
use crate::trials::refuter::Unrefuted;
use crate::trials::splits::{Prober, Split, total_cost};

/// Keeps traces within the nesting that common JSON readers accept.
pub const MAX_DEPTH: usize = 48;
/// How many slots are compared at each choice, and how many once a plan has taken so much work that it might not finish.
const MOST_SLOTS: usize = 60;
const FEWER_SLOTS: usize = 24;
const THOROUGH_WORK: u64 = 30_000_000;
/// After a rehearsal the blame is a good guide, and comparing more slots makes no shorter plan.
const REHEARSED_SLOTS: usize = 16;
/// A split that costs more than this is not trimmed: that follows all its lemmas again for each one, and seldom drops any.
const MOST_TRIMMED: f64 = 10.0;
/// A digit with more places in a house is not tried.
const MOST_PLACES: usize = 3;
/// The share of its blame that a cell loses at each choice.
const FADING: f64 = 0.02;
/// The same after a rehearsal. A large plan has thousands of choices, and must remember where the whole puzzle is tight.
const SLOW_FADING: f64 = 0.003;
/// The work after which a killer's first large plan is given up. Its outermost choices matter most, and were made with
/// least blame to go by, so it pays to start again.
const REHEARSAL_WORK: u64 = 40_000_000;

pub struct Lookahead<'a> {
    prober: Prober<'a>,
    geometry: &'a Geometry,
    /// For each cell, how often the grid has broken there.
    blame: &'a mut Vec<f64>,
    /// The position's marks, and what narrowing leaves of them unless it breaks the grid.
    marks: Vec<Mask>,
    settled: Option<Vec<Mask>>,
    /// Whether the chosen techniques see about as far as narrowing does, so that it tells how long their steps will be.
    is_trusted: bool,
    has_rehearsed: bool,
}

impl<'a> Lookahead<'a> {
    pub fn new<S: Size>(
        search: &'a Search<'a, S>,
        marks: Vec<Mask>,
        blame: &'a mut Vec<f64>,
        has_rehearsed: bool,
    ) -> Self {
        let mut prober = Prober::new(search);
        let mut settled = marks.clone();
        let settled = prober.settle(&mut settled).then_some(settled);
        blame.resize(marks.len(), 1.0);
        Self {
            prober,
            geometry: search.board.geometry(),
            blame,
            marks,
            settled,
            is_trusted: sees_as_far(search.context),
            has_rehearsed,
        }
    }

    /// The options of the best slot, the quickest to refute first. There are none if the grid is full.
    pub fn options_to_try(&mut self) -> Vec<CandidateId> {
        // Narrowing may see further than the chosen techniques do. Then it is told only of each option's own consequences.
        let marks = self.marks.clone();
        let settled = self.settled.clone().unwrap_or_else(|| marks.clone());
        self.best_slot(&marks, &settled)
    }

    /// How to refute an option. It has stalled if narrowing is no guide to the chosen techniques, or breaks the position.
    pub fn plan(&mut self, option: CandidateId) -> Result<Split, Unrefuted> {
        let grid = self.settled.clone().filter(|_| self.is_trusted).ok_or(Unrefuted::Stalled)?;
        self.split(&grid, option, 0)
    }

    /// Whether to save work on every large plan. A killer does so only after a rehearsal, since finding its steps takes more than
    /// planning does.
    fn is_sparing(&self) -> bool {
        self.geometry.rules().has_others()
    }

    /// Whether the plan was given up as too large, and should be made again.
    pub fn was_rehearsal(&self) -> bool {
        !self.has_rehearsed && !self.is_sparing() && self.prober.work > REHEARSAL_WORK
    }

    fn split(&mut self, grid: &[Mask], supposed: CandidateId, depth: usize) -> Result<Split, Unrefuted> {
        let mut inside = grid.to_vec();
        let own = self.prober.suppose(&mut inside, supposed);
        if !own.holds {
            return Ok(Split { supposed, lemmas: Vec::new(), cost: own.cost });
        }
        let mut lemmas: Vec<Split> = Vec::new();
        loop {
            if depth == MAX_DEPTH || self.was_rehearsal() || !self.prober.may_go_on() {
                return Err(Unrefuted::OutOfBudget);
            }
            let &option = self.best_slot(&inside, &inside).first().ok_or(Unrefuted::Solved)?;
            lemmas.push(self.split(&inside, option, depth + 1)?);
            if !self.prober.remove(&mut inside, option).holds {
                let cost = own.cost + total_cost(&lemmas);
                let is_trimmed = cost <= MOST_TRIMMED || !(self.is_sparing() || self.has_rehearsed);
                let trimmed = if is_trimmed { self.prober.trimmed(grid, supposed, &lemmas) } else { None };
                return Ok(trimmed.unwrap_or(Split { supposed, lemmas, cost }));
            }
        }
    }

    /// The options of the slot of `marks` that leave least to do in `settled`, the quickest to refute first.
    fn best_slot(&mut self, marks: &[Mask], settled: &[Mask]) -> Vec<CandidateId> {
        let fading = if self.has_rehearsed { SLOW_FADING } else { FADING };
        for own in self.blame.iter_mut() {
            *own += fading * (1.0 - *own);
        }
        let open = || marks.iter().zip(self.blame.iter()).filter(|(digits, _)| digits.has_several());
        let mean = open().map(|(_, own)| own).sum::<f64>() / open().count().max(1) as f64;
        let weights: Vec<f64> = self.blame.iter().map(|own| own / mean).collect();

        let mut grid: Vec<Mask> = settled.to_vec();
        let mut known: FxHashMap<CandidateId, f64> = FxHashMap::default();
        let mut least = f64::INFINITY;
        let mut best: Vec<CandidateId> = Vec::new();
        let is_long = self.is_sparing() && self.prober.work > THOROUGH_WORK;
        let most = match (self.has_rehearsed, is_long) {
            (true, _) => REHEARSED_SLOTS,
            (false, true) => FEWER_SLOTS,
            (false, false) => MOST_SLOTS,
        };
        for slot in most_blamed(self.geometry, marks, &weights).into_iter().take(most) {
            let mut total = 0.0;
            for &option in &slot {
                if total < least {
                    total += *known.entry(option).or_insert_with(|| {
                        grid.copy_from_slice(settled);
                        self.left_after(&mut grid, option, &weights)
                    });
                }
            }
            if total < least || best.is_empty() {
                least = total;
                best = slot;
            }
            if !self.prober.may_go_on() {
                break;
            }
        }
        let left = |option: &CandidateId| known.get(option).copied().unwrap_or(f64::INFINITY);
        best.sort_by(|first, second| left(first).total_cmp(&left(second)));
        best
    }

    fn left_after(&mut self, grid: &mut [Mask], option: CandidateId, weights: &[f64]) -> f64 {
        let narrowed = self.prober.suppose(grid, option);
        if narrowed.holds {
            return work_left(grid, weights);
        }
        self.blame[option.0] += 1.0;
        self.prober.narrower.blame(|culprit| self.blame[culprit] += 1.0);
        if self.is_trusted { narrowed.cost } else { 1.0 }
    }
}

fn sees_as_far(context: &Context<'_>) -> bool {
    let families = [Family::Cages, Family::RuleOf45, Family::Rules];
    let is_counted_on =
        |technique: Technique| technique.is_simple() && families.into_iter().any(|it| technique.is_in(it));
    let counted_on = Selection::all().for_grid(&context.position.geometry).filter(is_counted_on);
    counted_on.iter().all(|technique| context.chosen.contains(technique))
}

/// Slots, each as its options, those with most blame first.
fn most_blamed(geometry: &Geometry, marks: &[Mask], weights: &[f64]) -> Vec<Vec<CandidateId>> {
    let open = (0..marks.len()).filter(|&cell| marks[cell].has_several());
    let mut slots: Vec<Vec<CandidateId>> = open.map(|cell| marks[cell].iter().map(|it| (cell, it)).collect()).collect();
    for house in 0..geometry.houses().len() {
        let members = geometry.members(house);
        let counted = Mask::tallied::<{ MOST_PLACES + 1 }>(members.iter().map(|&cell| marks[cell]));
        for digit in (counted[1] - counted[MOST_PLACES]).iter() {
            slots.push(members.iter().filter(|&&cell| marks[cell].contains(digit)).map(|&it| (it, digit)).collect());
        }
    }
    let score = |slot: &[CandidateId]| {
        slot.iter().map(|&(cell, _)| weights[cell]).sum::<f64>() / (slot.len() * slot.len()) as f64
    };
    let mut scored: Vec<(f64, Vec<CandidateId>)> = slots.into_iter().map(|slot| (score(&slot), slot)).collect();
    best_first(&mut scored, |&(score, _)| score);
    scored.into_iter().map(|(_, slot)| slot).collect()
}

/// A guess at how many trials a grid still takes, where one that has broken takes 1: about the eighth root of the ways
/// to fill it, with each cell counted by its weight.
fn work_left(grid: &[Mask], weights: &[f64]) -> f64 {
    // Losing the last few candidates of a cell counts for less than their ratio says, since rules fix those anyway.
    let logarithm = |digits: &Mask| ((digits.len() as f64 + 3.0) / 4.0).sqrt().sqrt().sqrt() - 1.0;
    let open = grid.iter().zip(weights).filter(|(digits, _)| digits.has_several());
    let exponent: f64 = open.map(|(digits, weight)| weight * logarithm(digits)).sum();
    2.0 * (0..6).fold(1.0 + exponent / 64.0, |power: f64, _| power * power)
}
