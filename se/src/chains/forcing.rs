//! Nishio, multiple and dynamic chains: conclusions from a contradiction, or from what several branches share.
//!
//! A test is a set of assumptions of which one must hold, or a single assumption that may fail. A pass runs every test
//! of a rule and keeps the finding with the least [`Rank`], which includes the place that Sudoku Explainer would list
//! it in, so tests can be run in any order. Each assumption's branch is grown at most once in a pass, so a pass costs
//! up to two branches for each candidate. The best finding so far bounds the measuring of the others.

use whydoku_grid::Mask;

use super::bits::Bits;
use super::branch::{Branch, Forest, NodeId};
use super::finding::{Collector, Kind, Rank};
use super::graph::{Graph, SlotId};
use super::literal::{Id, Literal};
use super::measure::Measurer;
use super::rule::ChainKind;

/// One way to reach conclusions.
#[derive(Clone, Copy)]
pub enum Test {
    Contradiction(Literal),
    /// Both states of a candidate.
    Double(Id),
    /// Every candidate of a slot, and the slot's number among the first one's memberships.
    Slot(SlotId, u8),
}

impl Test {
    pub fn assumptions<const W: usize>(
        self,
        graph: &Graph<'_, W>,
        masks: &[Mask],
    ) -> impl Iterator<Item = Literal> + Clone {
        // Each kind leaves one of the two parts empty, so that all three give the same type of iterator.
        let (pair, slot, places) = match self {
            Self::Contradiction(literal) => ([Some(literal), None], 0, Mask::EMPTY),
            Self::Double(id) => ([true, false].map(|is_on| Some(Literal::new(id, is_on))), 0, Mask::EMPTY),
            Self::Slot(slot, _) => ([None; 2], slot, masks[usize::from(slot)]),
        };
        pair.into_iter().flatten().chain(graph.members(slot, places).map(|id| Literal::new(id, true)))
    }
}

#[derive(Clone, Copy)]
pub struct Finding {
    pub rank: Rank,
    pub conclusion: Literal,
    test: Test,
}

/// The rule's tests, contradictions first since those soonest give a bound.
pub fn tests<const W: usize>(graph: &Graph<'_, W>, masks: &[Mask], rule: ChainKind) -> Vec<Test> {
    let is_crowded = |id: Id| masks[usize::from(graph.cell_of(id))].rest().has_several();
    let mut tests: Vec<Test> = Vec::with_capacity(4 * graph.candidates.len());
    if rule != ChainKind::Multiple {
        tests.extend(graph.undecided(masks).map(|id| Test::Contradiction(Literal::new(id, true))));
        for id in graph.undecided(masks) {
            // Below level 1, nothing follows from a false candidate that has no strong link.
            let has_strong_link = || graph.memberships(id).iter().any(|it| masks[usize::from(it.slot)].is_pair());
            if rule > ChainKind::Dynamic(0) || has_strong_link() {
                tests.push(Test::Contradiction(Literal::new(id, false)));
            }
        }
    }
    if rule == ChainKind::Nishio {
        return tests;
    }
    for id in graph.undecided(masks) {
        // Quirk: multiple chains pass over a house whose first place is in a cell with two candidates.
        if rule == ChainKind::Multiple && !is_crowded(id) {
            continue;
        }
        if rule != ChainKind::Multiple && is_crowded(id) {
            tests.push(Test::Double(id));
        }
        for (number, membership) in (0..).zip(graph.memberships(id)) {
            let places = masks[usize::from(membership.slot)];
            if places.has_several() && places.first() == membership.place {
                tests.push(Test::Slot(membership.slot, number));
            }
        }
    }
    tests
}

/// One pass over a position. Each assumption is followed when it is first needed.
pub struct Pass<'a, const W: usize> {
    forest: &'a mut Forest<W>,
    graph: &'a Graph<'a, W>,
    masks: &'a [Mask],
    rule: ChainKind,
    branches: Vec<Option<Branch<W>>>,
    measurer: Measurer,
    ends: Vec<NodeId>,
}

impl<'a, const W: usize> Pass<'a, W> {
    pub fn new(forest: &'a mut Forest<W>, graph: &'a Graph<'a, W>, masks: &'a [Mask], rule: ChainKind) -> Self {
        forest.clear();
        Self {
            forest,
            graph,
            masks,
            rule,
            branches: vec![None; 2 * graph.candidates.len()],
            measurer: Measurer::default(),
            ends: Vec::new(),
        }
    }

    fn branch(&mut self, assumption: Literal) -> &Branch<W> {
        self.branches[assumption.index()]
            .get_or_insert_with(|| self.forest.grow(self.graph, self.masks, self.rule, assumption, true))
    }

    /// Puts the last nodes of a finding into `ends`.
    fn find_ends(&mut self, test: Test, conclusion: Literal) {
        self.ends.clear();
        for assumption in test.assumptions(self.graph, self.masks) {
            let branch = self.branches[assumption.index()].as_ref().expect("a finding's branches have been grown");
            match (test, branch.clash) {
                (Test::Contradiction(_), Some(clash)) => self.ends.extend(clash),
                _ => self.ends.push(self.forest.node_of(branch, conclusion)),
            }
        }
    }

    /// Whether the branches so far show that a test with a false assumption proves nothing. A true rival turns the
    /// candidate false, so a branch of that rival which does not fail has all that follows from it.
    fn is_hopeless(&self, test: Test) -> bool {
        // Nested chains have quirks that hide some of what follows.
        if self.rule > ChainKind::Dynamic(1) {
            return false;
        }
        let grown = |id: Id| self.branches[Literal::new(id, true).index()].as_ref();
        let of_rivals = |id: Id| {
            let (rivals, _) = self.graph.rivals(id, self.rule != ChainKind::Nishio);
            rivals.iter().filter_map(|&rival| grown(rival)).filter(|branch| branch.clash.is_none())
        };
        match test {
            Test::Contradiction(assumption) => !assumption.is_on() && of_rivals(assumption.id()).next().is_some(),
            Test::Double(id) => {
                let branches = of_rivals(id).chain(grown(id));
                let shared = branches.fold([Bits::FULL; 2], |[off, on], it| [off & it.holds[0], on & it.holds[1]]);
                (shared[0] | shared[1]).is_empty()
            }
            Test::Slot(..) => false,
        }
    }

    /// The false candidates, and the true, that a test proves.
    fn conclusions(&mut self, test: Test) -> [Bits<W>; 2] {
        if self.is_hopeless(test) {
            return [Bits::EMPTY; 2];
        }
        if let Test::Contradiction(assumption) = test {
            let mut proved = [Bits::EMPTY; 2];
            if self.branch(assumption).clash.is_some() {
                proved[usize::from(!assumption.is_on())].insert(assumption.id());
            }
            return proved;
        }
        let mut shared = [Bits::<W>::FULL; 2];
        for assumption in test.assumptions(self.graph, self.masks) {
            let holds = self.branch(assumption).holds;
            shared = [shared[0] & holds[0], shared[1] & holds[1]];
            if (shared[0] | shared[1]).is_empty() {
                break;
            }
        }
        shared
    }

    /// Offers a test's findings to `best`, which holds one for each conclusion, or just one.
    fn run(&mut self, test: Test, best: &mut [Option<Finding>]) {
        let [off, on] = self.conclusions(test);
        if (off | on).is_empty() {
            return;
        }
        let first = test.assumptions(self.graph, self.masks).next().expect("a test has an assumption").id();
        let (kind, order) = match test {
            Test::Contradiction(assumption) => (Kind::Contradiction, u8::from(!assumption.is_on())),
            Test::Double(_) => (Kind::Double, 0),
            Test::Slot(_, 0) => (Kind::Cell, 0),
            Test::Slot(_, number) => (Kind::House, number),
        };
        for (ids, is_on) in [(on, true), (off, false)] {
            for id in ids.iter() {
                let conclusion = Literal::new(id, is_on);
                let index = if best.len() == 1 { 0 } else { conclusion.index() };
                let best = &mut best[index];
                self.find_ends(test, conclusion);
                let most = best.map_or(u32::MAX, |known| known.rank.complexity);
                let Some(complexity) = self.measurer.complexity(self.forest, &self.ends, most) else { continue };
                // Findings are listed by first candidate, then by test, true before false, and in order of derivation.
                let listed =
                    u64::from(first) << 48 | u64::from(order) << 40 | u64::from(!is_on) << 32 | u64::from(self.ends[0]);
                let rank = Rank::new(self.rule.base(), complexity, kind, listed);
                if best.is_none_or(|known| rank < known.rank) {
                    *best = Some(Finding { rank, conclusion, test });
                }
            }
        }
    }

    fn run_all(&mut self, tests: Vec<Test>, best: &mut [Option<Finding>]) {
        for test in tests {
            if !self.graph.work.spend(10) {
                return;
            }
            self.run(test, best);
        }
    }

    /// The best finding of these tests.
    pub fn best(&mut self, tests: Vec<Test>) -> Option<Finding> {
        let mut best = [None];
        self.run_all(tests, &mut best);
        best[0]
    }
}

/// The best finding for each conclusion in a working copy, best first.
pub fn collect<const W: usize>(forest: &mut Forest<W>, collector: &mut Collector<'_, W>, rule: ChainKind) {
    let Collector { graph, masks, .. } = *collector;
    let mut pass = Pass::new(forest, graph, masks, rule);
    let mut best: Vec<Option<Finding>> = vec![None; 2 * graph.candidates.len()];
    pass.run_all(tests(graph, masks, rule), &mut best);
    let mut findings: Vec<Finding> = best.into_iter().flatten().collect();
    findings.sort_unstable_by_key(|finding| finding.rank);
    for Finding { rank, conclusion, test } in findings {
        collector.offer(collector.targets_of(conclusion), rank.complexity, || {
            pass.find_ends(test, conclusion);
            let (mut slots, identity) = pass.measurer.evidence(pass.forest, &pass.ends);
            if let Test::Slot(slot, _) = test {
                slots.push(slot);
            }
            (slots, identity)
        });
    }
}
