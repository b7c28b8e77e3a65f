//! Counts the nodes that a conclusion rests on.

use super::branch::{Forest, NodeId};
use super::finding::identify;
use super::net::SlotId;

/// Remembers sizes, which stay the same while the forest only grows.
#[derive(Default)]
pub struct Ruler {
    sizes: Vec<u32>,
    stamps: Vec<u32>,
    stamp: u32,
    queue: Vec<NodeId>,
    chains: Vec<(u32, u64)>,
}

impl Ruler {
    /// Lists a node and its ancestors in `queue`, breadth first.
    fn survey<const W: usize>(&mut self, forest: &Forest<W>, node: NodeId) {
        self.stamps.resize(forest.nodes.len(), 0);
        self.stamp += 1;
        self.queue.clear();
        self.queue.push(node);
        let mut next = 0;
        while let Some(&child) = self.queue.get(next) {
            for parent in forest.parents_of(child) {
                if std::mem::replace(&mut self.stamps[parent as usize], self.stamp) != self.stamp {
                    self.queue.push(parent);
                }
            }
            next += 1;
        }
    }

    /// The number of nodes among a node and its ancestors.
    fn size<const W: usize>(&mut self, forest: &Forest<W>, node: NodeId) -> u32 {
        self.sizes.resize(forest.nodes.len(), 0);
        if self.sizes[node as usize] == 0 {
            let own = forest.nodes[node as usize];
            self.sizes[node as usize] = if own.others.0 == own.others.1 && own.trigger != node {
                self.size(forest, own.trigger) + 1
            } else {
                self.survey(forest, node);
                self.queue.len() as u32
            };
        }
        self.sizes[node as usize]
    }

    /// The complexity of a finding with these ends, unless it is above `most`. Ancestors that two ends share count
    /// twice, but each nested chain only once.
    pub fn complexity<const W: usize>(&mut self, forest: &Forest<W>, ends: &[NodeId], most: u32) -> Option<u32> {
        let floor: u32 = ends.iter().map(|&end| u32::from(forest.nodes[end as usize].depth)).sum();
        (floor <= most).then_some(())?;
        let flat: u32 = ends.iter().map(|&end| self.size(forest, end)).sum();
        self.chains.clear();
        for &end in ends.iter().filter(|_| flat <= most && !forest.nested.is_empty()) {
            self.survey(forest, end);
            let nested = self.queue.iter().filter_map(|&node| forest.nodes[node as usize].nested.checked_sub(1));
            self.chains.extend(nested.map(|index| forest.nested[index as usize]));
        }
        self.chains.sort_unstable();
        self.chains.dedup();
        Some(self.chains.iter().fold(flat, |sum, &(complexity, _)| sum.saturating_add(complexity)))
            .filter(|&it| it <= most)
    }

    /// The slots that forced the finding's true nodes, and its identity.
    pub fn evidence<const W: usize>(&mut self, forest: &Forest<W>, ends: &[NodeId]) -> (Vec<SlotId>, u64) {
        let (mut slots, mut identity) = (Vec::new(), 0);
        for &end in ends {
            self.survey(forest, end);
            for &index in &self.queue {
                let node = forest.nodes[index as usize];
                identity = identify(identity, node.literal);
                slots.extend((node.literal.is_on() && node.trigger != index).then_some(node.slot));
            }
        }
        (slots, identity)
    }
}
