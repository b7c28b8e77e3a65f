//! Every way to choose one alternative of each of several things, from the cheapest up.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A way has one parent: itself with its last change taken back a step. So none is met twice.
pub struct Cheapest {
    /// For each thing, rising from 0.
    costs: Vec<Vec<f32>>,
    /// Each way's cost in thousandths, and the alternatives that it takes besides the first, in order.
    waiting: BinaryHeap<Reverse<(u32, Vec<Change>)>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Change {
    thing: usize,
    alternative: usize,
}

impl Cheapest {
    pub fn new(costs: Vec<Vec<f32>>) -> Self {
        Self { costs, waiting: BinaryHeap::from([Reverse((0, Vec::new()))]) }
    }

    fn cost(&self, changes: &[Change]) -> f32 {
        changes.iter().map(|change| self.costs[change.thing][change.alternative]).sum()
    }

    fn offer(&mut self, kept: &[Change], change: Change) {
        if change.alternative < self.costs[change.thing].len() {
            let changes = [kept, &[change]].concat();
            self.waiting.push(Reverse(((1000.0 * self.cost(&changes)) as u32, changes)));
        }
    }
}

impl Iterator for Cheapest {
    /// Which alternative each thing takes, and the cost of them all.
    type Item = (Vec<usize>, f32);

    fn next(&mut self) -> Option<Self::Item> {
        let Reverse((_, changes)) = self.waiting.pop()?;
        if let Some((last, earlier)) = changes.split_last() {
            self.offer(earlier, Change { alternative: last.alternative + 1, ..*last });
        }
        for thing in changes.last().map_or(0, |last| last.thing + 1)..self.costs.len() {
            self.offer(&changes, Change { thing, alternative: 1 });
        }
        let mut chosen: Vec<usize> = vec![0; self.costs.len()];
        for change in &changes {
            chosen[change.thing] = change.alternative;
        }
        Some((chosen, self.cost(&changes)))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_way_comes_once_and_in_order() {
        let costs = vec![vec![0.0, 3.0, 3.5], vec![0.0], vec![0.0, 1.0], vec![0.0, 0.25, 2.0, 9.0]];
        let ways: Vec<(Vec<usize>, f32)> = Cheapest::new(costs).collect();
        assert_eq!(ways.iter().map(|way| &way.0).collect::<HashSet<_>>().len(), 24);
        assert_eq!(ways.len(), 24);
        assert!(ways.is_sorted_by_key(|way| way.1));
    }
}
