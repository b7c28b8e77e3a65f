//! Nishio, multiple and dynamic chains: conclusions from a contradiction, or from what several branches share.

use whydoku_grid::Mask;

use super::Rule;
use super::bits::Bits;
use super::branch::{Branch, Forest, NodeId};
use super::finding::{Harvest, Kind, Rank};
use super::measure::Ruler;
use super::net::{Id, Literal, Net, SlotId};

/// One way to reach conclusions.
#[derive(Clone, Copy)]
pub enum Test {
    Contradiction(Literal),
    /// Both states of a candidate.
    Double(Id),
    /// Every candidate of a slot, and the slot's number among the first one's seats.
    Slot(SlotId, u8),
}

impl Test {
    pub fn assumptions<const W: usize>(
        self,
        net: &Net<'_, W>,
        masks: &[Mask],
    ) -> impl Iterator<Item = Literal> + Clone {
        let (pair, slot, places) = match self {
            Self::Contradiction(literal) => ([Some(literal), None], 0, Mask::EMPTY),
            Self::Double(id) => ([true, false].map(|is_on| Some(Literal::new(id, is_on))), 0, Mask::EMPTY),
            Self::Slot(slot, _) => ([None; 2], slot, masks[usize::from(slot)]),
        };
        pair.into_iter().flatten().chain(net.members(slot, places).map(|id| Literal::new(id, true)))
    }
}

#[derive(Clone, Copy)]
pub struct Finding {
    pub rank: Rank,
    pub conclusion: Literal,
    test: Test,
}

/// The rule's tests, contradictions first since those soonest give a bound.
pub fn tests<const W: usize>(net: &Net<'_, W>, masks: &[Mask], rule: Rule) -> Vec<Test> {
    let is_crowded = |id: Id| masks[usize::from(net.cell_of(id))].rest().has_several();
    let mut tests: Vec<Test> = Vec::with_capacity(4 * net.candidates.len());
    for id in net.undecided(masks).filter(|_| rule != Rule::Multiple) {
        // Below level 1, nothing follows from a false candidate that has no strong link.
        let leads_on =
            rule > Rule::Dynamic(0) || net.seats(id).iter().any(|seat| masks[usize::from(seat.slot)].is_pair());
        tests.push(Test::Contradiction(Literal::new(id, true)));
        tests.extend(leads_on.then_some(Test::Contradiction(Literal::new(id, false))));
    }
    // Quirk: multiple chains pass over a house whose first place is in a cell with two candidates.
    for id in net.undecided(masks).filter(|&id| rule > Rule::Multiple || (rule == Rule::Multiple && is_crowded(id))) {
        tests.extend((rule > Rule::Multiple && is_crowded(id)).then_some(Test::Double(id)));
        for (number, seat) in (0..).zip(net.seats(id)) {
            let places = masks[usize::from(seat.slot)];
            tests.extend(
                (places.has_several() && places.first() == seat.place).then_some(Test::Slot(seat.slot, number)),
            );
        }
    }
    tests
}

/// One pass over a position. Each assumption is followed when it is first needed.
pub struct Pass<'a, const W: usize> {
    forest: &'a mut Forest<W>,
    net: &'a Net<'a, W>,
    masks: &'a [Mask],
    rule: Rule,
    branches: Vec<Option<Branch<W>>>,
    ruler: Ruler,
    ends: Vec<NodeId>,
}

impl<'a, const W: usize> Pass<'a, W> {
    pub fn new(forest: &'a mut Forest<W>, net: &'a Net<'a, W>, masks: &'a [Mask], rule: Rule) -> Self {
        forest.clear();
        Self {
            forest,
            net,
            masks,
            rule,
            branches: vec![None; 2 * net.candidates.len()],
            ruler: Ruler::default(),
            ends: Vec::new(),
        }
    }

    fn branch(&mut self, assumption: Literal) -> &Branch<W> {
        self.branches[assumption.index()]
            .get_or_insert_with(|| self.forest.grow(self.net, self.masks, self.rule, assumption, true))
    }

    /// Puts the last nodes of a finding into `ends`.
    fn find_ends(&mut self, test: Test, conclusion: Literal) {
        self.ends.clear();
        for branch in test.assumptions(self.net, self.masks).filter_map(|it| self.branches[it.index()].as_ref()) {
            match (test, branch.clash) {
                (Test::Contradiction(_), Some(clash)) => self.ends.extend(clash),
                _ => self.ends.push(self.forest.node_of(branch, conclusion)),
            }
        }
    }

    /// Offers a test's findings to `best`, which holds one for each conclusion, or just one.
    fn run(&mut self, test: Test, best: &mut [Option<Finding>]) {
        let (net, masks) = (self.net, self.masks);
        let mut shared = [Bits::<W>::FULL; 2];
        if let Test::Contradiction(assumption) = test {
            shared = [Bits::EMPTY; 2];
            if self.branch(assumption).clash.is_some() {
                shared[usize::from(!assumption.is_on())].insert(assumption.id());
            }
        } else {
            for assumption in test.assumptions(net, masks) {
                let holds = self.branch(assumption).holds;
                shared = [shared[0] & holds[0], shared[1] & holds[1]];
                if (shared[0] | shared[1]).is_empty() {
                    return;
                }
            }
        }
        let first = test.assumptions(net, masks).next().map_or(0, Literal::id);
        let (kind, order) = match test {
            Test::Contradiction(assumption) => (Kind::Contradiction, u8::from(!assumption.is_on())),
            Test::Double(_) => (Kind::Double, 0),
            Test::Slot(_, number) => (if number == 0 { Kind::Cell } else { Kind::House }, number),
        };
        for conclusion in
            [true, false].into_iter().flat_map(|on| shared[usize::from(on)].iter().map(move |id| Literal::new(id, on)))
        {
            let best = &mut best[if best.len() == 1 { 0 } else { conclusion.index() }];
            self.find_ends(test, conclusion);
            let most = best.map_or(u32::MAX, |known| known.rank.complexity);
            let Some(complexity) = self.ruler.complexity(self.forest, &self.ends, most) else { continue };
            let listed = u64::from(first) << 48
                | u64::from(order) << 40
                | u64::from(!conclusion.is_on()) << 32
                | u64::from(self.ends[0]);
            let rank = Rank::new(self.rule.base(), complexity, kind, listed);
            if best.is_none_or(|known| rank < known.rank) {
                *best = Some(Finding { rank, conclusion, test });
            }
        }
    }

    /// The best finding of these tests.
    pub fn best(&mut self, tests: impl IntoIterator<Item = Test>) -> Option<Finding> {
        let (mut best, work) = ([None], self.net.work);
        tests.into_iter().take_while(|_| work.spend(10)).for_each(|test| self.run(test, &mut best));
        best[0]
    }
}

/// The best finding for each conclusion in a working copy, best first.
pub fn harvest<const W: usize>(forest: &mut Forest<W>, harvest: &mut Harvest<'_, W>, rule: Rule) {
    let (net, masks) = (harvest.net, harvest.masks);
    let (mut pass, mut best) = (Pass::new(forest, net, masks, rule), vec![None; 2 * net.candidates.len()]);
    tests(net, masks, rule).into_iter().take_while(|_| net.work.spend(10)).for_each(|test| pass.run(test, &mut best));
    let mut findings: Vec<Finding> = best.into_iter().flatten().collect();
    findings.sort_unstable_by_key(|finding| finding.rank);
    for Finding { rank, conclusion, test } in findings {
        harvest.offer(harvest.targets_of(conclusion), rank.complexity, || {
            pass.find_ends(test, conclusion);
            let (mut slots, identity) = pass.ruler.evidence(pass.forest, &pass.ends);
            slots.extend(if let Test::Slot(slot, _) = test { Some(slot) } else { None });
            (slots, identity)
        });
    }
}
