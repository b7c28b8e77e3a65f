//! Cycles and forcing chains, in three passes: one digit, cells with two candidates, and mixed.

use std::ops::ControlFlow;

use whydoku_grid::Mask;

use super::bits::Bits;
use super::finding::{Harvest, Kind, Rank, identify};
use super::net::{Id, Links, Literal, Net, SlotId};
use super::reach::Reach;

/// More strong links than any chain can have.
const UNLIMITED: usize = 1 << 12;

pub enum Shape<const W: usize> {
    Chain {
        conclusion: Literal,
    },
    /// The nodes run backwards from the one that closes the cycle, each with the slot that linked it.
    Cycle {
        targets: Bits<W>,
        nodes: Vec<(Literal, SlotId)>,
    },
}

pub struct Finding<const W: usize> {
    pub rank: Rank,
    pub links: Links,
    pub shape: Shape<W>,
}

fn rank(links: Links, is_cycle: bool, complexity: usize, listed: u64) -> Rank {
    let (base, kind) = match links {
        Links::OneDigit => (if is_cycle { 65 } else { 66 }, Kind::OneDigit),
        Links::Cells => (65, Kind::Cells),
        Links::Mixed => (70, Kind::Mixed),
    };
    let rank = Rank::new(base, complexity as u32, kind, listed);
    // Quirk: in floating point, these sums from 6.6 fall just short of those from 6.5 and 7.0.
    Rank { loses_by_rounding: !(base == 66 && matches!(rank.rating, 67 | 69 | 72 | 74 | 77 | 79)), ..rank }
}

/// A candidate's cycles are listed first, then its chain from on, then its chain from off.
fn listed(start: Id, part: u64, index: usize) -> u64 {
    u64::from(start) << 32 | part << 30 | index as u64
}

/// The best finding. `mixed` must have the mixed links; if there is no finding, it ends complete.
pub fn best<const W: usize>(net: &Net<'_, W>, mixed: &mut Reach<W>) -> Option<Finding<W>> {
    // Every chain is a mixed one too, and each target of a cycle has a chain with at most one more strong link.
    let fewest = mixed.shortest(UNLIMITED)?;
    let mut best = chains(net, &net.masks, mixed, fewest).min_by_key(|chain| chain.rank)?;
    let mut plainer = [Links::OneDigit, Links::Cells].map(|links| Reach::new(net, &net.masks, links));
    for reach in plainer.iter_mut().chain([mixed]) {
        let links = reach.links;
        let longest = |start: Id, best: Rank| {
            (2..UNLIMITED).take_while(|&it| rank(links, true, 2 * it, listed(start, 0, 0)) < best).last().unwrap_or(0)
        };
        let Some(fewest) = reach.shortest(longest(0, best.rank)) else { continue };
        best = chains(net, &net.masks, reach, fewest)
            .fold(best, |best, chain| if chain.rank < best.rank { chain } else { best });
        let mut most = longest(0, best.rank);
        reach.grow_to(most);
        let (mut search, mut starts) = (CycleSearch::new(net, &net.masks, reach), cycle_starts(reach, most));
        for start in starts.iter() {
            // A later start loses a tie, so its cycle must be shorter.
            if longest(start, best.rank) < most {
                most = longest(start, best.rank);
                starts = cycle_starts(reach, most);
            }
            if starts.contains(start) {
                let _ = search.run(start, most, &mut |cycle| {
                    if cycle.rank < best.rank {
                        best = cycle;
                    }
                    ControlFlow::Break(())
                });
            }
        }
    }
    Some(best)
}

/// Every finding in a working copy, best first.
pub fn harvest<const W: usize>(harvest: &mut Harvest<'_, W>) {
    let (net, masks, mut findings) = (harvest.net, harvest.masks, Vec::<Finding<W>>::new());
    for links in [Links::Mixed, Links::OneDigit, Links::Cells] {
        let mut reach = Reach::new(net, masks, links);
        reach.grow_to(UNLIMITED);
        if links == Links::Mixed && reach.failing(UNLIMITED).is_empty() {
            return;
        }
        findings.extend(chains(net, masks, &reach, UNLIMITED));
        let mut search = CycleSearch::new(net, masks, &reach);
        for start in cycle_starts(&reach, UNLIMITED).iter() {
            let _ = search.run(start, UNLIMITED, &mut |cycle| {
                findings.push(cycle);
                ControlFlow::Continue(())
            });
        }
    }
    findings.sort_unstable_by_key(|finding| finding.rank);
    for Finding { rank, links, shape } in findings {
        let evidence = |nodes: &[(Literal, SlotId)], is_cycle: bool| {
            let slots = nodes.iter().filter(|(literal, _)| is_cycle || literal.is_on()).map(|&(_, slot)| slot);
            (slots.collect(), nodes.iter().fold(0, |identity, &(literal, _)| identify(identity, literal)))
        };
        match shape {
            Shape::Chain { conclusion } => {
                let targets = harvest.targets_of(conclusion);
                harvest.offer(targets, rank.complexity, || evidence(&path_to(net, masks, links, conclusion), false));
            }
            Shape::Cycle { mut targets, nodes } => {
                let mut in_order: Vec<Id> = Vec::new();
                for (on, _) in nodes.iter().filter(|(literal, _)| literal.is_on()) {
                    let seen = targets & net.peers[usize::from(on.id())];
                    in_order.extend(seen.iter());
                    targets = targets - seen;
                }
                harvest.offer(in_order, rank.complexity, || evidence(&nodes, true));
            }
        }
    }
}

/// Each candidate's shortest chains with at most this many strong links.
fn chains<const W: usize>(
    net: &Net<'_, W>,
    masks: &[Mask],
    reach: &Reach<W>,
    most: usize,
) -> impl Iterator<Item = Finding<W>> {
    let (links, levels, failing) = (reach.links, 0..reach.levels().min(most + 1), reach.failing(most));
    // A chain from off runs through a partner that fails by as many links.
    let starts = failing.iter().fold(failing, |starts, id| starts | reach.partners[usize::from(id)]);
    let starts = if links == Links::Cells { Bits::EMPTY } else { starts };
    starts.iter().filter(|&id| masks[usize::from(net.cell_of(id))].has_several()).flat_map(move |id| {
        let partners = reach.partners[usize::from(id)];
        let returns =
            |&level: &usize| partners.iter().any(|partner| !(reach.off(level, partner) & partners).is_empty());
        let from_on = levels.clone().find(|&level| reach.failing(level).contains(id));
        let from_off = levels.clone().find(returns).map(|level| level + 1).filter(|&count| count < most + 1);
        [(from_on, false), (from_off, true)].into_iter().filter_map(move |(count, is_on)| {
            // From off, the chain starts and ends with a strong link, so it has one more of them for its length.
            let rank = rank(links, false, 2 * count? + 2, listed(id, 1 + u64::from(is_on), 0));
            Some(Finding { rank, links, shape: Shape::Chain { conclusion: Literal::new(id, is_on) } })
        })
    })
}

/// The first derivation of a conclusion from its opposite, backwards, without the assumption.
fn path_to<const W: usize>(
    net: &Net<'_, W>,
    masks: &[Mask],
    links: Links,
    conclusion: Literal,
) -> Vec<(Literal, SlotId)> {
    let mut nodes: Vec<(Literal, SlotId, usize)> = vec![(conclusion.opposite(), 0, 0)];
    let (mut seen, mut next) = ([Bits::<W>::EMPTY; 2], 0);
    seen[usize::from(!conclusion.is_on())].insert(conclusion.id());
    while next < nodes.len() && !seen[usize::from(conclusion.is_on())].contains(conclusion.id()) {
        for (literal, slot) in net.consequences(masks, links, nodes[next].0) {
            let seen = &mut seen[usize::from(literal.is_on())];
            if !seen.contains(literal.id()) {
                seen.insert(literal.id());
                nodes.push((literal, slot, next));
            }
        }
        next += 1;
    }
    let end = nodes.iter().position(|node| node.0 == conclusion);
    std::iter::successors(end, |&at| Some(nodes[at].2).filter(|&it| it > 0))
        .map(|at| (nodes[at].0, nodes[at].1))
        .collect()
}

/// A cycle's target fails, and turns both ends of each of its strong links false before going all the way round.
fn cycle_starts<const W: usize>(reach: &Reach<W>, most: usize) -> Bits<W> {
    reach.failing(most).iter().fold(Bits::EMPTY, |starts, target| {
        let near = reach.off(most.saturating_sub(1), target);
        let has_partner_near = |&id: &Id| !(reach.partners[usize::from(id)] & near).is_empty();
        starts | ((near & reach.linked) - starts).iter().filter(has_partner_near).collect()
    })
}

struct CycleSearch<'a, const W: usize> {
    net: &'a Net<'a, W>,
    masks: &'a [Mask],
    reach: &'a Reach<W>,
    /// True nodes, each with the false node before it, the slots of both links, and the true node before that.
    nodes: Vec<Hop>,
}

#[derive(Clone, Copy)]
struct Hop {
    on: Id,
    off: Id,
    slots: [SlotId; 2],
    parent: usize,
    depth: usize,
}

impl<'a, const W: usize> CycleSearch<'a, W> {
    fn new(net: &'a Net<'a, W>, masks: &'a [Mask], reach: &'a Reach<W>) -> Self {
        Self { net, masks, reach, nodes: Vec::new() }
    }

    fn path(&self, last: Hop) -> impl Iterator<Item = Hop> + Clone {
        std::iter::successors(Some(last), |hop| Some(self.nodes[hop.parent])).take(last.depth)
    }

    /// Visits the cycles through `start` that remove something and have at most `most` strong links, in order.
    fn run(&mut self, start: Id, most: usize, visit: &mut dyn FnMut(Finding<W>) -> ControlFlow<()>) -> ControlFlow<()> {
        let (net, links, home) = (self.net, self.reach.links, self.reach.partners[usize::from(start)]);
        let (mut seen, mut next, mut count) = (Bits::<W>::of(start), 0, 0);
        self.nodes.clear();
        self.nodes.push(Hop { on: start, off: start, slots: [0; 2], parent: 0, depth: 0 });
        while let Some(&from) = self.nodes.get(next).filter(|from| from.depth < most) {
            let mut offs = Bits::<W>::EMPTY;
            for (off, weak) in net.consequences(self.masks, links, Literal::new(from.on, true)) {
                let is_useful =
                    !(self.reach.partners[usize::from(off.id())] - seen).is_empty() || home.contains(off.id());
                if !is_useful || offs.contains(off.id()) || self.path(from).any(|hop| hop.off == off.id()) {
                    continue;
                }
                offs.insert(off.id());
                let mut has_closed = from.depth == 0;
                for (on, strong) in net.consequences(self.masks, links, off) {
                    let hop =
                        Hop { on: on.id(), off: off.id(), slots: [strong, weak], parent: next, depth: from.depth + 1 };
                    if hop.on == start && !std::mem::replace(&mut has_closed, true) {
                        count += 1;
                        self.cycle(hop, listed(start, 0, count)).map_or(ControlFlow::Continue(()), &mut *visit)?;
                    } else if !seen.contains(hop.on) {
                        seen.insert(hop.on);
                        // What cannot get home in time has no descendant that can.
                        if hop.depth < most && !(self.reach.off(most - hop.depth - 1, hop.on) & home).is_empty() {
                            self.nodes.push(hop);
                        }
                    }
                }
            }
            next += 1;
        }
        net.work.spend(20 * next);
        ControlFlow::Continue(())
    }

    fn cycle(&self, last: Hop, listed: u64) -> Option<Finding<W>> {
        let (net, links) = (self.net, self.reach.links);
        let (mut near_on, mut near_off, mut inside) = (Bits::<W>::EMPTY, Bits::EMPTY, Bits::EMPTY);
        for (on, off) in self.path(last).map(|hop| (usize::from(hop.on), usize::from(hop.off))) {
            (near_on, near_off) = (near_on | net.peers[on], near_off | net.peers[off]);
            // Quirk: a cycle never removes a candidate from one of its own cells.
            inside |= net.cellmates[on] | net.cellmates[off];
        }
        let targets = (near_on & near_off & self.reach.failing(UNLIMITED)) - inside;
        (!targets.is_empty()).then(|| {
            let both =
                |hop: Hop| [(Literal::new(hop.on, true), hop.slots[0]), (Literal::new(hop.off, false), hop.slots[1])];
            let shape = Shape::Cycle { targets, nodes: self.path(last).flat_map(both).collect() };
            Finding { rank: rank(links, true, 2 * last.depth, listed), links, shape }
        })
    }
}
