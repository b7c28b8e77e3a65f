//! Follows an assumption, and records what it leads to.
//!
//! A branch is a breadth-first search over literals: a true candidate turns its rivals false, and a false one turns
//! true whatever it leaves alone in a slot. Each literal gets one node, whose parents are those of its first
//! derivation, and always come before it. The branch ends at its first contradiction, or when nothing more follows.
//! A chain's rating counts a node's ancestors, so the order of derivation is part of the scale: true nodes are spread
//! at once, and false ones wait their turn.
//!
//! One branch costs time linear in the number of candidates, besides its nested rules, and a step grows hundreds. This
//! is the hottest code of a rating, which is why all branches share flat arrays and nothing is allocated for a node.

use whydoku_grid::{CellId, Digit, HouseId, Mask};

use super::bits::Bits;
use super::graph::{Graph, SlotId};
use super::literal::{Id, Literal};
use super::rule::ChainKind;
use crate::scan::View;

pub type NodeId = u32;

/// More than the cells and digits of the largest grid.
const MOST_RIVALS: usize = 1024;

/// Adds to a stalled branch what nested rules find, and says whether there was anything. Those rules grow branches of
/// their own, so they are passed in. The arguments are as for [`Forest::grow`].
pub type Extender<const W: usize> = fn(&mut Forest<W>, &Graph<'_, W>, &[Mask], ChainKind, bool) -> bool;

/// Some false nodes that a node rests on.
#[derive(Clone, Copy, Default)]
pub struct Parents {
    /// A range of `Forest::parents`.
    pub range: (u32, u32),
    /// Their greatest depth, or 0 if there are none.
    pub depth: u16,
}

#[derive(Clone, Copy)]
pub struct Node {
    pub literal: Literal,
    /// The slot that forced a true node.
    pub slot: SlotId,
    /// The most nodes on one line of descent, which is a floor for its size.
    pub depth: u16,
    /// The parent that it was derived from. An assumption, or the finding of a nested rule, names itself.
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
pub struct WorkingCopy {
    pub masks: Vec<Mask>,
    /// For each house, the digits that have lost a place since the copy last had no pattern; and the masks then.
    changed: Vec<Mask>,
    pub without_patterns: Vec<Mask>,
}

impl WorkingCopy {
    pub fn note_changes<const W: usize>(&mut self, graph: &Graph<'_, W>, start: &[Mask]) {
        let before = if self.without_patterns.is_empty() { start } else { &self.without_patterns };
        self.changed.clear();
        self.changed.extend((0..graph.missing.len()).map(|house| {
            let slots = graph.slots_of(house);
            let places = self.masks[slots.clone()].iter().zip(&before[slots]);
            Mask(places.rev().fold(0, |digits, (now, then)| digits << 1 | u32::from(now != then)))
        }));
    }
}

pub struct CopyView<'a, const W: usize> {
    pub graph: &'a Graph<'a, W>,
    pub copy: &'a WorkingCopy,
}

impl<const W: usize> View for CopyView<'_, W> {
    #[inline]
    fn digits(&self, cell: CellId) -> Mask {
        self.copy.masks[cell]
    }

    #[inline]
    fn places(&self, house: HouseId, digit: Digit) -> Mask {
        self.copy.masks[usize::from(self.graph.slot_of(house, digit))]
    }

    #[inline]
    fn missing(&self, house: HouseId) -> Mask {
        self.graph.missing[house]
    }

    #[inline]
    fn changed(&self, house: HouseId) -> Mask {
        self.copy.changed[house]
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
    /// The candidates that the branches start from.
    alive: Bits<W>,
    picked: Box<[Id; MOST_RIVALS]>,
    width: usize,
    extend: Extender<W>,
    /// For the passes of nested rules. It is kept so that its memory is reused.
    pub inner: Option<Box<Forest<W>>>,
    pub copy: WorkingCopy,
    /// The branch that is growing.
    pub branch: Branch<W>,
}

/// A forest's memory, which serves one position after another.
#[derive(Default)]
pub struct Buffers {
    nodes: Vec<Node>,
    parents: Vec<NodeId>,
    positions: Vec<u16>,
}

impl<const W: usize> Forest<W> {
    pub fn new(graph: &Graph<'_, W>, extend: Extender<W>) -> Self {
        Self::reusing(Buffers::default(), graph, extend)
    }

    /// It must be cleared before use.
    pub fn reusing(Buffers { nodes, parents, positions }: Buffers, graph: &Graph<'_, W>, extend: Extender<W>) -> Self {
        Self {
            nodes,
            parents,
            nested: Vec::new(),
            positions,
            rows: 0,
            alive: Bits::EMPTY,
            picked: Box::new([0; MOST_RIVALS]),
            width: 2 * graph.candidates.len(),
            extend,
            inner: None,
            copy: WorkingCopy::default(),
            branch: Branch { holds: [Bits::EMPTY; 2], clash: None, row: 0, first: 0 },
        }
    }

    pub fn into_buffers(self) -> Buffers {
        Buffers { nodes: self.nodes, parents: self.parents, positions: self.positions }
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
        graph: &Graph<'_, W>,
        start: &[Mask],
        rule: ChainKind,
        assumption: Literal,
        measured: bool,
    ) -> Branch<W> {
        self.assume(graph, start, rule, assumption);
        self.follow(graph, start, rule, measured)
    }

    /// Starts a branch.
    pub fn assume(&mut self, graph: &Graph<'_, W>, start: &[Mask], rule: ChainKind, assumption: Literal) {
        let first = self.nodes.len();
        self.branch =
            Branch { holds: [Bits::EMPTY; 2], clash: None, row: self.rows * self.width, first: first as NodeId };
        if self.rows == 0 {
            self.alive = graph.alive(start);
        }
        self.rows += 1;
        if self.positions.len() < self.rows * self.width {
            self.positions.resize(self.rows * self.width, 0);
        }
        self.copy.masks.clear();
        self.copy.masks.extend_from_slice(start);
        self.copy.without_patterns.clear();
        self.add(Node { literal: assumption, slot: 0, depth: 1, trigger: first as NodeId, others: (0, 0), nested: 0 });
        if assumption.is_on() {
            self.spread(graph, rule, first as NodeId);
        }
    }

    /// Grows the branch that has been started.
    pub fn follow(&mut self, graph: &Graph<'_, W>, start: &[Mask], rule: ChainKind, measured: bool) -> Branch<W> {
        let first = self.branch.first as usize;
        let mut next = first;
        while self.branch.clash.is_none() {
            if let Some(node) = self.nodes.get(next) {
                // A true node was spread when it was added.
                if !node.literal.is_on() {
                    self.take_false(graph, start, rule, next as NodeId);
                }
                next += 1;
            } else if rule <= ChainKind::Dynamic(0) || !(self.extend)(self, graph, start, rule, measured) {
                break;
            }
        }
        graph.work.spend(4 * (self.nodes.len() - first) + 10);
        self.branch
    }

    /// Records a node, unless it is known. False if it is a contradiction.
    #[inline(always)]
    pub fn add(&mut self, node: Node) -> bool {
        let id = node.literal.id();
        let state = usize::from(node.literal.is_on());
        let index = self.nodes.len() as NodeId;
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

    /// Records what a nested rule removes.
    pub fn add_false(&mut self, targets: impl Iterator<Item = Id>, parents: Parents, nested: u32) {
        for id in targets {
            let literal = Literal::new(id, false);
            let itself = self.nodes.len() as NodeId;
            self.add(Node {
                literal,
                slot: 0,
                depth: parents.depth + 1,
                trigger: itself,
                others: parents.range,
                nested,
            });
        }
    }

    /// Turns the rivals of a true node false. False if that is a contradiction.
    #[inline]
    fn spread(&mut self, graph: &Graph<'_, W>, rule: ChainKind, trigger: NodeId) -> bool {
        let Node { literal, depth, .. } = self.nodes[trigger as usize];
        let id = literal.id();
        let (in_order, rivals) = graph.rivals(id, rule != ChainKind::Nishio);
        let fresh = (rivals & self.alive) - self.branch.holds[0];
        let node = |id: Id| Node {
            literal: Literal::new(id, false),
            slot: 0,
            depth: depth + 1,
            trigger,
            others: (0, 0),
            nested: 0,
        };
        if !(fresh & self.branch.holds[1]).is_empty() {
            return in_order.iter().filter(|&&id| fresh.contains(id)).all(|&id| self.add(node(id)));
        }
        // Which rivals are new is hard to guess, so they are picked out without a branch.
        let mut count = 0;
        for &id in in_order {
            self.picked[count % MOST_RIVALS] = id;
            count += usize::from(fresh.contains(id));
        }
        self.branch.holds[0] |= fresh;
        let positions = &mut self.positions[self.branch.row..];
        let offset = self.nodes.len() - self.branch.first as usize;
        self.nodes.extend(self.picked[..count].iter().enumerate().map(|(index, &id)| {
            positions[Literal::new(id, false).index()] = (offset + index) as u16;
            node(id)
        }));
        true
    }

    /// Turns true whatever a false node leaves alone in a slot, and spreads those before any other false node.
    #[inline]
    fn take_false(&mut self, graph: &Graph<'_, W>, start: &[Mask], rule: ChainKind, trigger: NodeId) {
        let Node { literal, depth, .. } = self.nodes[trigger as usize];
        let first_true = self.nodes.len();
        let memberships = graph.memberships(literal.id());
        for membership in &memberships[rule.first_membership()..] {
            let slot = usize::from(membership.slot);
            let before = self.copy.masks[slot];
            let left = before.without(membership.place);
            // Multiple chains are not dynamic: each link must hold in the position itself.
            if rule != ChainKind::Multiple {
                self.copy.masks[slot] = left;
            }
            // Place 0 stands in where none is left, so that there is just one branch to guess.
            let last = graph.member(membership.slot, left.last());
            if left.is_single() & !self.branch.holds[1].contains(last) {
                let parents = self.add_parents(graph.members(membership.slot, start[slot] - before));
                let node = Node {
                    literal: Literal::new(last, true),
                    slot: membership.slot,
                    depth: depth.max(parents.depth) + 1,
                    trigger,
                    others: parents.range,
                    nested: 0,
                };
                if !self.add(node) {
                    return;
                }
            }
        }
        for forced in first_true..self.nodes.len() {
            if !self.spread(graph, rule, forced as NodeId) {
                return;
            }
        }
    }

    /// Lists the nodes of some candidates that the growing branch has turned false.
    #[inline]
    pub fn add_parents(&mut self, ids: impl Iterator<Item = Id>) -> Parents {
        let first = self.parents.len() as u32;
        let mut depth = 0;
        for id in ids {
            let parent = self.node_of(&self.branch, Literal::new(id, false));
            depth = depth.max(self.nodes[parent as usize].depth);
            self.parents.push(parent);
        }
        Parents { range: (first, self.parents.len() as u32), depth }
    }

    pub fn parents_of(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let Node { trigger, others: (first, end), .. } = self.nodes[node as usize];
        let trigger = if trigger == node { None } else { Some(trigger) };
        let others = &self.parents[first as usize..end as usize];
        trigger.into_iter().chain(others.iter().copied())
    }
}
