//! From level 1 up, a stalled branch calls on other rules in its working copy. The first that helps is used in full.

use std::ops::ControlFlow;

use whydoku_grid::{CellId, Mask};

use super::bits::Bits;
use super::branch::{Copied, Forest, Node};
use super::finding::{Harvest, in_hash_order};
use super::net::{Id, Literal, Net, SlotId};
use super::{Rule, forcing, quick, simple};
use crate::patterns::basic::{self, Pattern};

/// Whether anything was added to the current branch.
pub fn extend<const W: usize>(
    forest: &mut Forest<W>,
    net: &Net<'_, W>,
    start: &[Mask],
    rule: Rule,
    measured: bool,
) -> bool {
    let Rule::Dynamic(level @ 1..) = rule else { return false };
    let before = forest.nodes.len();
    add_patterns(forest, net, start);
    if forest.nodes.len() == before && level > 1 && net.work.spend(0) {
        let mut inner = forest.inner.take().unwrap_or_else(|| Box::new(Forest::new(net)));
        if measured {
            add_chains(forest, &mut inner, net, start, level);
        } else {
            let targets: Bits<W> = quick::removable(&mut inner, net, &forest.copy.masks, level);
            add_false(forest, targets.iter(), ((0, 0), 0), 0);
        }
        forest.inner = Some(inner);
    }
    forest.nodes.len() > before
}

fn add_false<const W: usize>(
    forest: &mut Forest<W>,
    targets: impl Iterator<Item = Id>,
    (others, deepest): ((u32, u32), u16),
    nested: u32,
) {
    for id in targets {
        let (literal, trigger) = (Literal::new(id, false), forest.nodes.len() as u32);
        forest.add(Node { literal, slot: 0, depth: deepest + 1, trigger, others, nested });
    }
}

fn add_patterns<const W: usize>(forest: &mut Forest<W>, net: &Net<'_, W>, start: &[Mask]) {
    let (copy, before) = (std::mem::take(&mut forest.copy), forest.nodes.len());
    let (scan, view) = (net.scan, &Copied(net, &copy));
    let mut in_cells: Vec<(CellId, Mask)> = Vec::new();
    for helper in 0..4 {
        let add = &mut |pattern: Pattern| {
            in_cells.clear();
            pattern.targets(scan, view, &mut in_cells);
            if !in_cells.is_empty() {
                let lost = |slot: SlotId, spared: Mask| {
                    net.members(slot, start[usize::from(slot)] - copy.masks[usize::from(slot)] - spared)
                };
                let parents =
                    forest.lost(premises(net, pattern).into_iter().flat_map(|(slot, spared)| lost(slot, spared)));
                let mut targets: Vec<Id> =
                    in_cells.iter().flat_map(|&(cell, digits)| net.members(cell as SlotId, digits)).collect();
                in_hash_order(net, &mut targets);
                add_false(forest, targets.into_iter().filter(|_| parents.1 > 0), parents, 0);
            }
            ControlFlow::<()>::Continue(())
        };
        let _ = match helper {
            0 => basic::lockings(scan, view, add),
            1 => basic::hidden(scan, view, (2, 4), add),
            2 => basic::naked(scan, view, 2, add),
            _ => basic::fish(scan, view, 2, add),
        };
        net.work.spend(net.masks.len() / 2);
        if forest.nodes.len() > before {
            break;
        }
    }
    forest.copy = copy;
}

/// The slots that a pattern reads, each with the places whose loss does not matter to it.
fn premises<const W: usize>(net: &Net<'_, W>, pattern: Pattern) -> Vec<(SlotId, Mask)> {
    match pattern {
        Pattern::Locking { overlap, digit } => vec![(net.slot_of(overlap.source, digit), overlap.in_source)],
        Pattern::Naked { house, places, digits } => {
            places.iter().map(|it| (net.scan.member(house, it) as SlotId, digits)).collect()
        }
        Pattern::Hidden { house, places, digits } => {
            digits.iter().map(|digit| (net.slot_of(house, digit), places)).collect()
        }
        Pattern::Fish { digit, first_base, bases, covers, .. } => {
            bases.iter().map(|line| (net.slot_of(first_base + usize::from(line), digit), covers)).collect()
        }
    }
}

fn add_chains<const W: usize>(
    forest: &mut Forest<W>,
    inner: &mut Forest<W>,
    net: &Net<'_, W>,
    start: &[Mask],
    level: u8,
) {
    let masks = std::mem::take(&mut forest.copy.masks);
    let mut harvest = Harvest::new(net, start, &masks);
    if level < 4 {
        simple::harvest(&mut harvest);
    }
    if level > 2 && harvest.found.is_empty() {
        forcing::harvest(inner, &mut harvest, if level == 3 { Rule::Multiple } else { Rule::Dynamic(level - 4) });
    }
    for nested in harvest.found {
        let lost = |&slot: &SlotId| net.members(slot, start[usize::from(slot)] - masks[usize::from(slot)]);
        let parents = forest.lost(nested.slots.iter().flat_map(lost).collect::<Bits<W>>().iter());
        forest.nested.push((nested.complexity, nested.identity));
        add_false(forest, nested.targets.into_iter(), parents, forest.nested.len() as u32);
    }
    forest.copy.masks = masks;
}
