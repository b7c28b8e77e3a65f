//! Arguments by cases, with a separate chain for each case. No chain leans on what another has shown.
//!
//! A premise is a set of options of which one is true: a slot, the guardians of a tridagon, or the fins of a fish. Its
//! targets are what the options' rows of the reach table have in common. The table also gives each chain's length, so
//! only the shortest few splits are walked and written out.

use whydoku_grid::{CandidateSet, CellId, Cells, Digit, Size, SlotId};

use crate::analysis::bit_rows::{BitRows, common, ones};
use crate::analysis::fish::{FishSearch, Species};
use crate::analysis::graph::{Graph, Hop, LinkSource, Links};
use crate::analysis::reach::Reach;
use crate::analysis::walk::Walk;
use crate::evidence::{Branch, Cases, Collapse, Evidence, Premise, Tridagon};
use crate::finders::chains::alternating::LINK;
use crate::search::Search;

/// Sets make chains harder to follow, so they are used only when nothing else will do.
const GRAPHS: [Links; 2] = [Links::Grouped, Links::All];

struct Forcing<'a, S: Size> {
    search: &'a Search<'a, S>,
    graph: &'a Graph<S>,
    reach: &'a Reach,
}

/// Some options, of which one must be true, and a candidate that each rules out.
struct Split {
    length: usize,
    premise: usize,
    target: usize,
}

impl<'a, S: Size> Forcing<'a, S> {
    fn in_each_graph(search: &'a Search<'a, S>, find: impl Fn(&Self)) {
        for links in GRAPHS {
            if links.has_sets() && search.has_step() {
                break;
            }
            find(&Self { search, graph: search.graph(links), reach: search.reach(links) });
        }
    }

    fn nodes(&self, options: impl IntoIterator<Item = (CellId, Digit)>) -> Vec<usize> {
        options.into_iter().map(|option| self.graph.numbering.of(option)).collect()
    }

    /// The shortest few splits for each target, or for all targets together if one step is wanted.
    fn shortest(&self, premises: &[Vec<usize>], fewest_chains: usize) -> Vec<Split> {
        const ALTERNATIVES: usize = 8;
        let mut splits: Vec<Split> = Vec::new();
        for (premise, options) in premises.iter().enumerate().filter(|(_, options)| options.len() > 1) {
            let rows = &self.reach.rules_out;
            let words = (0..rows.words())
                .map(|word| options.iter().fold(u64::MAX, |all, &option| all & rows.row(option)[word]));
            for target in ones(words).filter(|target| !options.contains(target)) {
                let lengths = options.iter().map(|&option| self.reach.length(option, target));
                // Chains may share their links, so only the longest is sure to count in full.
                let least_size = 1 + lengths.clone().max().unwrap_or(0);
                let chains = lengths.clone().filter(|&length| length > 0).count();
                if chains >= fewest_chains && self.search.wants_size(least_size) {
                    splits.push(Split { length: options.len() + lengths.sum::<usize>(), premise, target });
                }
            }
        }
        if self.search.wants_one() {
            splits.sort_by_key(|split| split.length);
            splits.truncate(ALTERNATIVES);
        } else {
            splits.sort_by_key(|split| (split.target, split.length));
            splits.dedup_by_key(|split| split.target);
        }
        splits
    }

    fn cost(&self, chains: &[Vec<Hop>]) -> usize {
        LINK * chains.len() + chains.iter().flatten().map(|&hop| LINK + 10 * self.graph.effort(hop)).sum::<usize>()
    }

    fn branches(&self, options: &[usize], chains: &[Vec<Hop>]) -> Vec<Branch> {
        let board = self.search.board;
        let branch = |(&option, hops): (&usize, &Vec<Hop>)| Branch {
            option: board.candidate(self.graph.candidates()[option]),
            links: self.graph.links(board, hops),
        };
        options.iter().zip(chains).map(branch).collect()
    }

    fn chains(&self, options: &[usize], target: usize) -> Vec<Vec<Hop>> {
        let mut walk = Walk::new(self.graph);
        options.iter().map(|&option| walk.chain_against(option, target)).collect()
    }

    fn targets(&self, options: &[usize], chains: &[Vec<Hop>]) -> CandidateSet<S> {
        let ends: Vec<usize> =
            options.iter().zip(chains).map(|(&option, hops)| hops.last().map_or(option, |hop| hop.on)).collect();
        self.graph.ruled_out_by_each(&ends)
    }

    fn offer(&self, options: &[usize], chains: &[Vec<Hop>], targets: &CandidateSet<S>, premise: impl Fn() -> Premise) {
        let evidence = || Evidence::Cases(Cases { premise: premise(), branches: self.branches(options, chains) });
        self.search.remove(self.cost(chains), targets, evidence);
    }

    fn slots(&self, wanted: impl Fn(SlotId) -> bool) -> (Vec<SlotId>, Vec<Vec<usize>>) {
        let board = self.search.board;
        board.open_slots().filter(|&slot| wanted(slot)).map(|slot| (slot, self.nodes(board.options(slot)))).unzip()
    }

    fn split_slots(&self, in_cells: bool, fewest_chains: usize, has_the_shape: impl Fn(&[Vec<Hop>]) -> bool) {
        let (slots, premises) = self.slots(|slot| matches!(slot, SlotId::Cell(_)) == in_cells);
        for split in self.shortest(&premises, fewest_chains) {
            let options = &premises[split.premise];
            let slot = self.search.board.slot(slots[split.premise]);
            let chains = self.chains(options, split.target);
            if has_the_shape(&chains) {
                self.offer(options, &chains, &self.targets(options, &chains), || Premise::Slot { slot });
            }
        }
    }
}

pub fn cell<S: Size>(search: &Search<'_, S>) {
    Forcing::in_each_graph(search, |forcing| forcing.split_slots(true, 1, |_| true));
}

pub fn house<S: Size>(search: &Search<'_, S>) {
    Forcing::in_each_graph(search, |forcing| forcing.split_slots(false, 1, |_| true));
}

/// A stem cell, each of whose candidates locks an almost locked set.
pub fn death_blossom<S: Size>(search: &Search<'_, S>) {
    // The stem, and three cells in its petals.
    if !search.wants_size(4) {
        return;
    }
    let graph = search.graph(Links::Sets);
    let is_blossom = |chains: &[Vec<Hop>]| {
        chains.len() > 2 || chains.iter().flatten().any(|&hop| matches!(graph.source(hop), LinkSource::Set(_)))
    };
    Forcing { search, graph, reach: &search.reach_within(Links::Sets, 1) }.split_slots(true, 2, is_blossom);
}

/// The chains of a cell or house forcing chain, told from the other end.
pub fn contradiction<S: Size>(search: &Search<'_, S>) {
    let board = search.board;
    Forcing::in_each_graph(search, |forcing| {
        let (slots, premises) = forcing.slots(|_| true);
        let mut walk = Walk::new(forcing.graph);
        for Split { premise, target, .. } in forcing.shortest(&premises, 1) {
            let options = &premises[premise];
            let (cell, digit) = forcing.graph.candidates()[target];
            let chains: Vec<Vec<Hop>> = options.iter().map(|&option| walk.chain_against(target, option)).collect();
            search.remove_digit(forcing.cost(&chains), digit, Cells::of(cell), || {
                let candidate = board.candidate((cell, digit));
                let slot = board.slot(slots[premise]);
                Evidence::Collapse(Collapse { candidate, slot, branches: forcing.branches(options, &chains) })
            });
        }
    });
}

pub fn tridagon<S: Size>(search: &Search<'_, S>) {
    if !search.wants_size(Tridagon::CELLS) {
        return;
    }
    let board = search.board;
    let patterns = search.tridagons();
    if patterns.is_empty() {
        return;
    }
    Forcing::in_each_graph(search, |forcing| {
        let premises: Vec<Vec<usize>> =
            patterns.iter().map(|pattern| forcing.nodes(pattern.guardians(board))).collect();
        for Split { premise, target, .. } in forcing.shortest(&premises, 1) {
            let options = &premises[premise];
            let chains = forcing.chains(&premises[premise], target);
            forcing.offer(options, &chains, &forcing.targets(options, &chains), || {
                Premise::Tridagon(patterns[premise].evidence(board))
            });
        }
    });
}

/// A finned fish whose fins reach the target through chains.
pub fn kraken<S: Size>(search: &Search<'_, S>) {
    const MOST_FINS: usize = 2;
    let board = search.board;
    let forcing = Forcing { search, graph: search.graph(Links::Grouped), reach: search.reach(Links::Grouped) };
    let candidates = forcing.graph.candidates();
    let mut of_digit = BitRows::new(board.side() + 1, candidates.len());
    for (index, &(_, digit)) in candidates.iter().enumerate() {
        of_digit.set(digit.into(), index);
    }
    for (index, &(target, digit)) in candidates.iter().enumerate() {
        let ruled_out = common(forcing.reach.rules_out.row(index), of_digit.row(digit.into()));
        let live = board.cells(digit).without(target) - ruled_out.map(|other| candidates[other].0).collect();
        if (board.cells(digit) - board.peers(target)).without(target) == live {
            continue;
        }
        for size in (2..=3).filter(|&size| search.wants_size(size + 1)) {
            FishSearch { board, allowance: &search.allowance, digit, target, live, size }.run(
                Species::Finned,
                &mut |fish| {
                    if fish.fins.len() > MOST_FINS || fish.fins.within(board.peers(target)) {
                        return;
                    }
                    let fins = forcing.nodes(fish.fins.iter().map(|fin| (fin, digit)));
                    let longest = fins.iter().map(|&fin| forcing.reach.length(index, fin)).max().unwrap_or(0);
                    if search.wants_size(size + longest) && search.spend(500) {
                        let chains = forcing.chains(&fins, index);
                        let targets =
                            CandidateSet::of(digit, forcing.targets(&fins, &chains).cells_of(digit) & fish.surplus);
                        forcing.offer(&fins, &chains, &targets, || Premise::Fish(fish.evidence(board)));
                    }
                },
            );
        }
    }
}
