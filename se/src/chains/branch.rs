//! Follows assumptions, and records what each leads to. The order of the queues decides the size of every node.

use whydoku_grid::{CellId, Digit, HouseId, Mask};

use super::bits::Bits;
use super::net::{Id, Literal, Net, SlotId};
use super::{Rule, helpers};
use crate::scan::View;

pub type NodeId = u32;

#[derive(Clone, Copy)]
pub struct Node {
    pub literal: Literal,
    /// The slot that forced a true node.
    pub slot: SlotId,
    /// The most nodes on one line of descent, which is a floor for its size.
    pub depth: u16,
    /// The parent that set it off. An assumption is its own.
    pub trigger: NodeId,
    /// Its other parents, as a range of `Forest::parents`.
    pub others: (u32, u32),
    /// One more than the index of the nested chain that made it, or 0.
    pub nested: u32,
}

#[derive(Clone, Copy)]
pub struct Branch<const W: usize> {
    /// The false candidates, and the true.
    pub holds: [Bits<W>; 2],
    /// The two nodes that contradict each other.
    pub clash: Option<[NodeId; 2]>,
    /// Its row of `Forest::positions`.
    row: usize,
    first: NodeId,
}

/// The candidates that are left under an assumption.
#[derive(Default)]
pub struct Copy {
    pub masks: Vec<Mask>,
    /// For each house, the digits that have lost a place.
    changed: Vec<Mask>,
}

pub struct Copied<'a, const W: usize>(pub &'a Net<'a, W>, pub &'a Copy);

impl<const W: usize> View for Copied<'_, W> {
    #[inline]
    fn digits(&self, cell: CellId) -> Mask {
        self.1.masks[cell]
    }

    #[inline]
    fn places(&self, house: HouseId, digit: Digit) -> Mask {
        self.1.masks[usize::from(self.0.slot_of(house, digit))]
    }

    #[inline]
    fn missing(&self, house: HouseId) -> Mask {
        self.0.missing[house]
    }

    #[inline]
    fn changed(&self, house: HouseId) -> Mask {
        self.1.changed[house]
    }
}

/// The branches of one pass.
pub struct Forest<const W: usize> {
    pub nodes: Vec<Node>,
    pub parents: Vec<NodeId>,
    /// The complexity and identity of each nested chain.
    pub nested: Vec<(u32, u64)>,
    /// For each branch and literal, how far from the branch's first node it is, if the branch holds it.
    positions: Vec<u16>,
    rows: usize,
    width: usize,
    /// For the passes that helpers make.
    pub inner: Option<Box<Forest<W>>>,
    pub copy: Copy,
    pub branch: Branch<W>,
}

impl<const W: usize> Forest<W> {
    pub fn new(net: &Net<'_, W>) -> Self {
        let branch = Branch { holds: [Bits::EMPTY; 2], clash: None, row: 0, first: 0 };
        let (nodes, parents, nested, positions) = Default::default();
        Self {
            nodes,
            parents,
            nested,
            positions,
            rows: 0,
            width: 2 * net.candidates.len(),
            inner: None,
            copy: Copy::default(),
            branch,
        }
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.parents.clear();
        self.nested.clear();
        self.rows = 0;
    }

    /// The node of a literal that the branch holds.
    #[inline]
    pub fn node_of(&self, branch: &Branch<W>, literal: Literal) -> NodeId {
        branch.first + NodeId::from(self.positions[branch.row + literal.index()])
    }

    /// Follows an assumption as far as the rule goes. Unless it is `measured`, nested findings get no parents.
    pub fn grow(
        &mut self,
        net: &Net<'_, W>,
        start: &[Mask],
        rule: Rule,
        assumption: Literal,
        measured: bool,
    ) -> Branch<W> {
        let first = self.nodes.len();
        self.branch =
            Branch { holds: [Bits::EMPTY; 2], clash: None, row: self.rows * self.width, first: first as NodeId };
        self.rows += 1;
        if self.positions.len() < self.rows * self.width {
            self.positions.resize(self.rows * self.width, 0);
        }
        self.copy.masks.clear();
        self.copy.masks.extend_from_slice(start);
        self.copy.changed.clear();
        self.copy.changed.resize(net.missing.len(), Mask::EMPTY);
        self.add(Node { literal: assumption, slot: 0, depth: 1, trigger: first as NodeId, others: (0, 0), nested: 0 });
        if assumption.is_on() {
            self.spread(net, rule, first as NodeId);
        }
        let mut next = first;
        while self.branch.clash.is_none() {
            match self.nodes.get(next).map(|node| node.literal.is_on()) {
                Some(true) => {}
                Some(false) => self.take_false(net, start, rule, next as NodeId),
                None if helpers::extend(self, net, start, rule, measured) => continue,
                None => break,
            }
            next += 1;
        }
        net.work.spend(4 * (self.nodes.len() - first) + 10);
        self.branch
    }

    /// Records a node, unless it is known. False if it is a contradiction.
    #[inline(always)]
    pub fn add(&mut self, node: Node) -> bool {
        let (id, state, index) = (node.literal.id(), usize::from(node.literal.is_on()), self.nodes.len() as NodeId);
        if self.branch.holds[1 - state].contains(id) {
            self.branch.clash = Some([index, self.node_of(&self.branch, node.literal.opposite())]);
            self.nodes.push(node);
            return false;
        }
        if !self.branch.holds[state].contains(id) {
            self.branch.holds[state].insert(id);
            self.positions[self.branch.row + node.literal.index()] = (index - self.branch.first) as u16;
            self.nodes.push(node);
        }
        true
    }

    /// Turns the rivals of a true node false.
    #[inline]
    fn spread(&mut self, net: &Net<'_, W>, rule: Rule, trigger: NodeId) -> bool {
        let Node { literal, depth, .. } = self.nodes[trigger as usize];
        for seat in &net.seats(literal.id())[usize::from(rule == Rule::Nishio)..] {
            for id in net.members(seat.slot, self.copy.masks[usize::from(seat.slot)].without(seat.place)) {
                let literal = Literal::new(id, false);
                if !self.add(Node { literal, slot: 0, depth: depth + 1, trigger, others: (0, 0), nested: 0 }) {
                    return false;
                }
            }
        }
        true
    }

    /// Turns true whatever a false node leaves alone in a slot, and spreads those before any other false node.
    #[inline]
    fn take_false(&mut self, net: &Net<'_, W>, start: &[Mask], rule: Rule, trigger: NodeId) {
        let (Node { literal, depth, .. }, first_true) = (self.nodes[trigger as usize], self.nodes.len());
        let (seats, digit) = (net.seats(literal.id()), Mask::of(net.candidates[usize::from(literal.id())].1));
        for (index, seat) in seats.iter().enumerate().skip(usize::from(rule == Rule::Nishio)) {
            let slot = usize::from(seat.slot);
            let (before, left) = (self.copy.masks[slot], self.copy.masks[slot].without(seat.place));
            if rule != Rule::Multiple {
                self.copy.masks[slot] = left;
                self.copy.changed[usize::from(seat.house)] |= if index > 0 { digit } else { Mask::EMPTY };
            }
            if left.is_single() && !self.branch.holds[1].contains(net.member(seat.slot, left.first())) {
                let (others, deepest) = self.lost(net.members(seat.slot, start[slot] - before));
                let literal = Literal::new(net.member(seat.slot, left.first()), true);
                if !self.add(Node {
                    literal,
                    slot: seat.slot,
                    depth: depth.max(deepest) + 1,
                    trigger,
                    others,
                    nested: 0,
                }) {
                    return;
                }
            }
        }
        for forced in first_true..self.nodes.len() {
            if !self.spread(net, rule, forced as NodeId) {
                return;
            }
        }
    }

    /// Lists the nodes of false candidates as parents, and gives their range and greatest depth.
    #[inline]
    pub fn lost(&mut self, ids: impl Iterator<Item = Id>) -> ((u32, u32), u16) {
        let (first, mut deepest) = (self.parents.len() as u32, 0);
        for id in ids {
            let parent = self.node_of(&self.branch, Literal::new(id, false));
            deepest = deepest.max(self.nodes[parent as usize].depth);
            self.parents.push(parent);
        }
        ((first, self.parents.len() as u32), deepest)
    }

    pub fn parents_of(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let Node { trigger, others: (first, end), .. } = self.nodes[node as usize];
        (trigger != node)
            .then_some(trigger)
            .into_iter()
            .chain(self.parents[first as usize..end as usize].iter().copied())
    }
}
