//! Which of the steps on offer is taken.
//!
//! It comes from the lowest level that has one. Up to `hard` it is of the lowest technique, since players look for
//! patterns in that order. Above that, a name says little about how much there is to follow, so after the wings of three
//! links all the techniques of the level compete: the smallest argument wins, then the most productive, then the earliest
//! on the ladder. A costly technique has a handicap of one truth against a plain one, since its groups, sets or branches
//! are more to take in than their size says, and looking for its equals would take most of a solution's time. It never wins
//! a tie with an earlier technique, so a grouped chain must be two truths smaller than a plain one.
//!
//! Each finder of a level runs once. Every step found lowers the search's size limit, and the finders that follow look
//! only for what could still win. The limit never rises, so an analysis that was cut to it serves all later finders.

use whydoku_grid::{CandidateSet, Size};

use crate::catalogue::row::Level;
use crate::catalogue::selection::Selection;
use crate::catalogue::table::Technique;
use crate::evidence::Deduction;
use crate::search::{Rank, Search};

/// A costly technique's step with fewer truths is nearly always a plainer technique's too.
const SMALLEST_COSTLY_STEP: usize = 3;

impl<S: Size> Search<'_, S> {
    /// The step that a solution takes next.
    pub fn best(&self, techniques: Selection) -> Option<Deduction> {
        for technique in techniques.iter() {
            if technique.competes_by_size() {
                let level = |level: Level| techniques.filter(|it| it.level() == level);
                return self.smallest(level(Level::Expert)).or_else(|| self.smallest(level(Level::Extreme)));
            }
            if let Some((_, step)) = self.one(technique) {
                return Some(step);
            }
        }
        None
    }

    /// The simplest step of the lowest technique that applies, whatever its size.
    pub fn first(&self, techniques: Selection) -> Option<Deduction> {
        techniques.iter().find_map(|technique| self.one(technique)).map(|(_, step)| step)
    }

    fn smallest(&self, techniques: Selection) -> Option<Deduction> {
        let (too_slow, competing) = techniques.partition(Technique::is_too_slow_to_compare);
        // A chain through a cage or a rule may be smaller than any wing.
        let is_plain = !self.board.geometry().has_rules();
        let (wings, competing) = competing.partition(|technique| is_plain && technique.is_short_wing());
        if let Some((_, wing)) = self.smallest_of(wings) {
            return Some(wing);
        }
        let (costly, cheap) = competing.partition(Technique::is_costly);
        let mut smallest = self.smallest_of(cheap);
        for technique in likeliest_first(costly) {
            if let Some((rank, step)) = &smallest {
                let largest = rank.size.saturating_sub(margin(technique, step.technique));
                if largest < SMALLEST_COSTLY_STEP {
                    break;
                }
                self.limit_size(largest);
            }
            smallest = self.one(technique).or(smallest);
        }
        smallest.map(|(_, step)| step).or_else(|| self.first(too_slow))
    }

    fn smallest_of(&self, techniques: Selection) -> Option<(Rank, Deduction)> {
        let found = likeliest_first(techniques).filter_map(|technique| self.one(technique));
        found.min_by_key(|(rank, step)| (rank.size, rank.gain, step.technique))
    }

    /// A step is as productive as the candidates that go with it, and with the singles that it sets off.
    pub(super) fn gain(&self, targets: &CandidateSet<S>, placed: bool) -> usize {
        let mut after = Box::new(self.board.clone());
        let mut cascade = self.cascade.borrow_mut();
        cascade.reset();
        for target in targets.iter() {
            if placed { cascade.place(&mut after, target) } else { cascade.eliminate(&mut after, target) }
        }
        // A step that leads to a contradiction ends the solution, as one that fills the grid does.
        let left = if cascade.run(&mut after).is_ok() { after.candidate_count() } else { 0 };
        self.context.spend(cascade.work(&after));
        self.board.candidate_count() - left
    }
}

/// Those that most often have a step go first, and so set a low limit for the rest.
fn likeliest_first(techniques: Selection) -> impl Iterator<Item = Technique> {
    let (common, others) = techniques.partition(Technique::is_common);
    common.iter().chain(others.iter())
}

/// By how much a step of a costly technique must be smaller, to be taken instead of a step of another.
fn margin(costly: Technique, other: Technique) -> usize {
    usize::from(!other.is_costly()) + usize::from(other < costly)
}
