//! Alternating chains and loops. One search serves them all; the graph decides which links they may use.
//!
//! A walk supposes a node false. Whenever it makes another node true, one of the two holds, so whatever both rule out
//! can go. Walking from every node is costly, so the closure first says which nodes have such a chain, and how short it
//! can be. When one step is wanted, two passes try just the shortest lengths before a last pass tries them all. The
//! closure knows nothing of chains that double back or do not fit the technique's name, which is why a pass can find
//! nothing.
//!
//! A link in a slot is one truth, and a link in a set has one for each cell. So the size limit bounds the length, and
//! the search goes on past its first chain for as long as a longer one could be as small.

use std::ops::RangeInclusive;

use whydoku_grid::{CandidateSet, Size};

use crate::analysis::bit_rows::{BitRows, common, ones};
use crate::analysis::graph::{Graph, Hop, LinkSource, Links};
use crate::analysis::walk::{LONGEST, Walk};
use crate::evidence::{Chain, Evidence};
use crate::search::Search;

/// The cost of one strong link. Length counts for more than any groups and sets that a chain may have.
pub const LINK: usize = 100;

pub fn find<S: Size>(search: &Search<'_, S>, links: Links, lengths: RangeInclusive<usize>) {
    let is_wanted = |length: usize| search.wants_size(least_size(links, length));
    let Some(most) = lengths.clone().take_while(|&length| is_wanted(length)).last() else { return };
    let lengths = *lengths.start()..=most;
    if !links.has_cells() && search.unplaceable().is_empty() {
        return;
    }
    if links == Links::Sets && search.has_no_chain_with_sets() {
        return;
    }
    if !search.context.has_shortcuts {
        return walk_from_each(search, links, &lengths, &|_| true);
    }
    let has_start = |length: &usize| search.closure(links, *length).has_chain(*length);
    let Some(mut longest) = lengths.clone().find(has_start) else { return };
    // Short chains are tried by themselves first, since one of them makes every longer one unwanted.
    let passes = if search.wants_one() { 3 } else { 1 };
    for pass in 1..=passes {
        if pass == passes {
            longest = (longest..=most).take_while(|&length| is_wanted(length)).last().unwrap_or(longest);
        }
        let closure = search.closure(links, longest);
        let may_start = |start: usize| closure.may_start(start, longest) && is_wanted(closure.shortest[start].into());
        walk_from_each(search, links, &(*lengths.start()..=longest), &may_start);
        if !is_wanted(longest + 1) || longest == most {
            return;
        }
        longest += 1;
    }
}

/// The fewest truths in a chain of this many strong links. A set has two cells at least.
fn least_size(links: Links, length: usize) -> usize {
    length + usize::from(links.has_sets())
}

fn walk_from_each<S: Size>(
    search: &Search<'_, S>,
    links: Links,
    lengths: &RangeInclusive<usize>,
    may_start: &dyn Fn(usize) -> bool,
) {
    let graph = search.graph(links);
    let mut walk = Walk::new(graph);
    walk.revisits_until = *lengths.start();
    let may_conclude =
        |&start: &usize| links.has_cells() || search.unplaceable().digits().contains(graph.nodes[start].0);
    let mut ends = BitRows::new(1, graph.nodes.len());
    for end in ones(graph.linked.row(0).iter().copied()).filter(|&end| may_start(end)) {
        ends.set(0, end);
    }
    for start in ones(ends.row(0).iter().copied()).filter(|&start| may_start(start)).filter(may_conclude) {
        walk.suppose_false(start);
        while walk.depth < *lengths.end() && search.wants_size(least_size(links, walk.depth + 1)) {
            if walk.depth > 0 {
                walk.follow_weak_links();
            }
            let Some(work) = walk.follow_strong_links() else { break };
            if !search.spend(2 * work) {
                return;
            }
            if !lengths.contains(&walk.depth) {
                continue;
            }
            // A chain reads the same from either end, so one direction is enough.
            for end in walk.newly_true_among(ends.row(0)).filter(|&end| end >= start) {
                let has_target = common(graph.weak.row(start), graph.weak.row(end))
                    .next()
                    .is_some_and(|it| it < graph.candidates().len());
                if has_target && search.spend(20 * walk.depth as u64) {
                    offer(search, graph, links, &walk.path_to(end));
                }
            }
        }
    }
}

fn offer<S: Size>(search: &Search<'_, S>, graph: &Graph<S>, links: Links, hops: &[Hop]) {
    let size = graph.size(hops);
    // A chain that is smaller than its links allow passes through the same cells again and again.
    if size < least_size(links, hops.len()) || !search.wants_size(size) {
        return;
    }
    let board = search.board;
    let start = hops[0].off;
    let end = hops[hops.len() - 1].on;
    let uses_a_set = hops.iter().any(|&hop| matches!(graph.source(hop), LinkSource::Set(_)));
    let effort: usize = hops.iter().map(|&hop| graph.effort(hop)).sum();
    let earns_its_name = if links.has_sets() { uses_a_set } else { !links.has_groups() || effort > 0 };
    if !earns_its_name || doubles_back(graph, hops, uses_a_set) {
        return;
    }
    let cost = LINK * (LONGEST * size + hops.len()) + effort.min(LINK - 2) + 1;
    let closed = graph.weak.get(start, end);
    let evidence = || Evidence::Chain(Chain { links: graph.links(board, hops), closed });
    match graph.candidates().get(start) {
        Some(&candidate) if start == end => search.place(cost - 1, candidate, evidence),
        _ if closed => search.remove(cost, &loop_targets(search, graph, hops), evidence),
        _ => search.remove(cost, &graph.ruled_out_by_each(&[start, end]), evidence),
    }
}

/// Whether a candidate is in two nodes, which leaves a reader lost and usually hides a shorter argument. The two ends
/// may be one node, which is how a chain places a digit; and almost locked sets at the ends may overlap.
fn doubles_back<S: Size>(graph: &Graph<S>, hops: &[Hop], uses_a_set: bool) -> bool {
    let node = |at: usize| if at.is_multiple_of(2) { hops[at / 2].off } else { hops[at / 2].on };
    let last = 2 * hops.len() - 1;
    let ends_may_meet = uses_a_set || node(0) == node(last);
    let overlap = |a: usize, b: usize| {
        let (digit, cells) = graph.nodes[node(a)];
        let (other_digit, other_cells) = graph.nodes[node(b)];
        digit == other_digit && cells.meets(other_cells) && !(ends_may_meet && (a, b) == (0, last))
    };
    (0..=last).any(|b| (0..b).any(|a| overlap(a, b)))
}

/// In a loop one end of every weak link is true, and every set uses all the digits that its links do not.
fn loop_targets<S: Size>(search: &Search<'_, S>, graph: &Graph<S>, hops: &[Hop]) -> CandidateSet<S> {
    let mut targets = CandidateSet::empty();
    for (&hop, next) in hops.iter().zip(hops.iter().cycle().skip(1)) {
        targets.include(&graph.ruled_out_by_each(&[hop.on, next.off]));
        if let LinkSource::Set(set) = graph.source(hop) {
            set.add_targets(
                search.board,
                set.digits.without(graph.nodes[hop.off].0).without(graph.nodes[hop.on].0),
                &mut targets,
            );
        }
    }
    targets
}
