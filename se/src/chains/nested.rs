//! From level 1 up, a stalled branch calls on other rules in its working copy. The first that helps is used in full.
//!
//! What such a rule removes becomes a false node, whose parents are the candidates that the branch took from the slots
//! that the rule read. A finding without parents does not depend on the assumption, and is not used. Each level of
//! nested chains runs a whole pass at every stall of every branch, so it multiplies the cost by the number of branches.

use std::ops::ControlFlow;

use whydoku_grid::{CellId, Mask};

use super::bits::Bits;
use super::branch::{CopyView, Forest, Parents};
use super::finding::{Collector, in_hash_order};
use super::graph::{Graph, SlotId};
use super::literal::Id;
use super::rule::ChainKind;
use super::{closure, forcing, simple};
use crate::patterns::basic::{self, Pattern};

/// The patterns that a branch can use.
#[derive(Clone, Copy)]
enum PatternKind {
    Locking,
    HiddenPair,
    NakedPair,
    XWing,
}

/// Whether anything was added to the current branch.
pub fn extend<const W: usize>(
    forest: &mut Forest<W>,
    graph: &Graph<'_, W>,
    start: &[Mask],
    rule: ChainKind,
    measured: bool,
) -> bool {
    let ChainKind::Dynamic(level @ 1..) = rule else { return false };
    let before = forest.nodes.len();
    add_patterns(forest, graph, start);
    if forest.nodes.len() == before && level > 1 && graph.work.remains() {
        let mut inner = forest.inner.take().unwrap_or_else(|| Box::new(Forest::new(graph, extend)));
        if measured {
            add_chains(forest, &mut inner, graph, start, level);
        } else {
            let targets: Bits<W> = closure::removable(&mut inner, graph, &forest.copy.masks, level);
            forest.add_false(targets.iter(), Parents::default(), 0);
        }
        forest.inner = Some(inner);
    }
    forest.nodes.len() > before
}

fn add_patterns<const W: usize>(forest: &mut Forest<W>, graph: &Graph<'_, W>, start: &[Mask]) {
    // The copy is taken out so that it can be read while nodes are added.
    let mut copy = std::mem::take(&mut forest.copy);
    copy.note_changes(graph, start);
    let before = forest.nodes.len();
    let scan = graph.scan;
    let view = &CopyView { graph, copy: &copy };
    let lost = |(slot, spared): (SlotId, Mask)| {
        graph.members(slot, start[usize::from(slot)] - copy.masks[usize::from(slot)] - spared)
    };
    let mut in_cells: Vec<(CellId, Mask)> = Vec::new();
    for kind in [PatternKind::Locking, PatternKind::HiddenPair, PatternKind::NakedPair, PatternKind::XWing] {
        let add = &mut |pattern: Pattern| {
            in_cells.clear();
            pattern.targets(scan, view, &mut in_cells);
            if in_cells.is_empty() {
                return ControlFlow::<()>::Continue(());
            }
            let parents = forest.add_parents(premises(graph, pattern).into_iter().flat_map(lost));
            if parents.depth > 0 {
                let mut targets: Vec<Id> =
                    in_cells.iter().flat_map(|&(cell, digits)| graph.members(cell as SlotId, digits)).collect();
                in_hash_order(graph, &mut targets);
                forest.add_false(targets.into_iter(), parents, 0);
            }
            ControlFlow::Continue(())
        };
        let _ = match kind {
            PatternKind::Locking => basic::lockings(scan, view, add),
            PatternKind::HiddenPair => basic::hidden(scan, view, 2, 4, add),
            PatternKind::NakedPair => basic::naked(scan, view, 2, add),
            PatternKind::XWing => basic::fish(scan, view, 2, add),
        };
        graph.work.spend(graph.masks.len() / 2);
        if forest.nodes.len() > before {
            break;
        }
    }
    if forest.nodes.len() == before {
        copy.without_patterns.clone_from(&copy.masks);
    }
    forest.copy = copy;
}

/// The slots that a pattern reads, each with the places whose loss does not matter to it.
fn premises<const W: usize>(graph: &Graph<'_, W>, pattern: Pattern) -> Vec<(SlotId, Mask)> {
    match pattern {
        Pattern::Locking { overlap, digit } => vec![(graph.slot_of(overlap.source, digit), overlap.in_source)],
        Pattern::Naked { house, places, digits } => {
            places.iter().map(|it| (graph.scan.member(house, it) as SlotId, digits)).collect()
        }
        Pattern::Hidden { house, places, digits } => {
            digits.iter().map(|digit| (graph.slot_of(house, digit), places)).collect()
        }
        Pattern::Fish { digit, first_base, bases, covers, .. } => {
            bases.iter().map(|line| (graph.slot_of(first_base + usize::from(line), digit), covers)).collect()
        }
    }
}

fn add_chains<const W: usize>(
    forest: &mut Forest<W>,
    inner: &mut Forest<W>,
    graph: &Graph<'_, W>,
    start: &[Mask],
    level: u8,
) {
    let masks = std::mem::take(&mut forest.copy.masks);
    let mut collector = Collector::new(graph, start, &masks);
    if level < 4 {
        simple::collect(&mut collector);
    }
    if level > 2 && collector.found.is_empty() {
        let rule = if level == 3 { ChainKind::Multiple } else { ChainKind::Dynamic(level - 4) };
        forcing::collect(inner, &mut collector, rule);
    }
    for nested in collector.found {
        let lost = |&slot: &SlotId| graph.members(slot, start[usize::from(slot)] - masks[usize::from(slot)]);
        let causes: Bits<W> = nested.slots.iter().flat_map(lost).collect();
        let parents = forest.add_parents(causes.iter());
        forest.nested.push((nested.complexity, nested.identity));
        forest.add_false(nested.targets.into_iter(), parents, forest.nested.len() as u32);
    }
    forest.copy.masks = masks;
}
