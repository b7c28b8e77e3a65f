//! Finds what the nested rules can remove, without working out how long their chains are.
//!
//! What follows from an assumption hardly depends on the order of derivation, while its measure does. So before a
//! nested rule's branches are measured, they are grown without parents, and only tests that remove something are kept.
//! This may keep a test that has no finding, but must never drop one that has. Up to level 4 the inner rules need no
//! branches at all: [`Sweep`] follows every assumption together, at the cost of a few passes over the slots.

use whydoku_grid::{CellId, Digit, Mask};

use super::bits::Bits;
use super::branch::{Forest, Parents};
use super::forcing::Test;
use super::graph::Graph;
use super::literal::{Id, Literal};
use super::rule::ChainKind;
use super::sweep::Sweep;

/// All that the nested chains of a level can remove from a working copy.
pub fn removable<const W: usize>(forest: &mut Forest<W>, graph: &Graph<'_, W>, masks: &[Mask], level: u8) -> Bits<W> {
    if level <= 4 {
        return Sweep::new(graph, masks).removable(level);
    }
    let mut closures = Closures::new(graph, masks, ChainKind::Dynamic(level - 4));
    let mut removed = Bits::<W>::EMPTY;
    for id in graph.undecided(masks) {
        if closures.of(forest, Literal::new(id, true)).is_none() {
            removed.insert(id);
        }
    }
    for &slot in &graph.slots {
        if masks[usize::from(slot)].has_several() {
            removed |= closures.removed_by(forest, Test::Slot(slot, 0));
        }
    }
    removed
}

/// What an assumption turns false, or `None` if it ends in a contradiction.
type Outcome<T> = Option<T>;

/// What true assumptions led to in an earlier position. With fewer candidates, at least as much follows.
#[derive(Default)]
pub struct Outcomes {
    candidates: Vec<(CellId, Digit)>,
    of_assumptions: Vec<(Id, Outcome<Vec<Id>>)>,
}

/// What each assumption turns false, worked out when it is first needed.
pub struct Closures<'a, const W: usize> {
    graph: &'a Graph<'a, W>,
    masks: &'a [Mask],
    rule: ChainKind,
    /// By literal.
    known: Vec<Option<Outcome<Bits<W>>>>,
    /// By literal, what is known to follow although there may be more.
    head_starts: Vec<Bits<W>>,
}

impl<'a, const W: usize> Closures<'a, W> {
    pub fn new(graph: &'a Graph<'a, W>, masks: &'a [Mask], rule: ChainKind) -> Self {
        let literals = 2 * graph.candidates.len();
        Self { graph, masks, rule, known: vec![None; literals], head_starts: vec![Bits::EMPTY; literals] }
    }

    /// Takes over what is still true of an earlier position.
    pub fn following(mut self, earlier: &Outcomes) -> Self {
        let find = |candidate: &(CellId, Digit)| self.graph.candidates.binary_search(candidate).ok();
        let renumbered: Vec<Option<usize>> = earlier.candidates.iter().map(find).collect();
        let gone = earlier.candidates.len().saturating_sub(self.graph.candidates.len());
        for (assumption, outcome) in &earlier.of_assumptions {
            let Some(id) = renumbered[usize::from(*assumption)] else { continue };
            let index = Literal::new(id as Id, true).index();
            let Some(off) = outcome else {
                self.known[index] = Some(None);
                continue;
            };
            let left = off.iter().filter_map(|&id| renumbered[usize::from(id)]);
            self.head_starts[index] = left.clone().map(|id| id as Id).collect();
            // If the assumption had removed all that has gone since, nothing is new to it.
            if off.len() - left.count() == gone {
                self.known[index] = Some(Some(self.head_starts[index]));
            }
        }
        self
    }

    pub fn outcomes(&self) -> Outcomes {
        let outcome = |id: Id| Some((id, self.known[Literal::new(id, true).index()]?.map(|off| off.iter().collect())));
        Outcomes {
            candidates: self.graph.candidates.clone(),
            of_assumptions: self.graph.ids().filter_map(outcome).collect(),
        }
    }

    pub fn of(&mut self, forest: &mut Forest<W>, assumption: Literal) -> Outcome<Bits<W>> {
        *self.known[assumption.index()].get_or_insert_with(|| {
            forest.clear();
            forest.assume(self.graph, self.masks, self.rule, assumption);
            forest.add_false(self.head_starts[assumption.index()].iter(), Parents::default(), 0);
            let branch = forest.follow(self.graph, self.masks, self.rule, false);
            branch.clash.is_none().then_some(branch.holds[0])
        })
    }

    /// At least what a candidate's being false turns false, if the branches of its rivals bound that: each of them turns
    /// it false too.
    fn bound_if_false(&self, id: Id) -> Option<Bits<W>> {
        let (rivals, _) = self.graph.rivals(id, true);
        rivals.iter().filter_map(|&rival| self.known[Literal::new(rival, true).index()]?).reduce(|a, b| a & b)
    }

    /// At least what the test can show to be false.
    pub fn removed_by(&mut self, forest: &mut Forest<W>, test: Test) -> Bits<W> {
        let Self { graph, masks, .. } = *self;
        if let Test::Contradiction(assumption) = test {
            let id = assumption.id();
            if !assumption.is_on() && self.bound_if_false(id).is_some() {
                return Bits::EMPTY;
            }
            return match self.of(forest, assumption) {
                Some(_) => Bits::EMPTY,
                None if assumption.is_on() => Bits::of(id),
                None => graph.cellmates[usize::from(id)],
            };
        }
        let mut shared = Bits::FULL;
        for assumption in test.assumptions(graph, masks) {
            if !assumption.is_on() && self.bound_if_false(assumption.id()).is_some_and(|it| (it & shared).is_empty()) {
                return Bits::EMPTY;
            }
            // A branch that fails agrees with anything.
            if let Some(off) = self.of(forest, assumption) {
                shared &= off;
            }
            if shared.is_empty() {
                break;
            }
        }
        // In a working copy every branch may fail, and then each is reported by its own test.
        if shared == Bits::FULL { Bits::EMPTY } else { shared }
    }
}
