//! The rules from 6.5 up.
//!
//! A position's candidates are numbered once, in [`graph`]. Cycles and plain chains ([`simple`], [`cycles`]) are read
//! off the table in [`reach`]. The rules above them ([`forcing`]) compare the branches that [`branch`] grows from
//! assumptions, and from level 1 up a stalled branch calls on lower rules ([`nested`]). A chain is rated by its number
//! of nodes ([`measure`]), so each rule must find its best one; [`closure`] spares that work where none exists.

mod bits;
mod branch;
mod closure;
mod cycles;
mod finding;
mod forcing;
mod graph;
mod literal;
mod measure;
mod nested;
mod reach;
mod rule;
mod simple;
mod sweep;

use whydoku_grid::{Board, Memo, Size};

use self::bits::Bits;
use self::branch::{Buffers, Forest};
use self::closure::{Closures, Outcomes};
use self::finding::{Kind, Shape, SimpleFinding, simple_rank};
use self::forcing::{Pass, Test};
use self::graph::{Graph, Links};
use self::literal::{Id, Literal};
use self::reach::Reach;
use self::rule::ChainKind;
use crate::scan::Scan;
use crate::step::{Effect, Step, Tenths, Work};

pub struct Chains<'a> {
    pub scan: &'a Scan<'a>,
    pub work: &'a Work,
    /// A rule whose base rating is above this is not searched.
    pub ceiling: Tenths,
    pub memory: &'a mut Memory,
}

/// What one step leaves to the next.
#[derive(Default)]
pub struct Memory {
    /// The board on which Nishio last found nothing.
    nishio: Memo,
    buffers: Buffers,
    /// For each level of nesting from 2 up.
    closures: [Outcomes; 6],
}

/// Calls a function with the fewest words that hold a set of the board's candidates, or else gives up.
macro_rules! in_fitting_width {
    ($board:expr, $work:expr, $width:ident => $call:expr) => {
        match $board.candidate_count() {
            // Two widths fewer keep the WebAssembly small.
            count if count <= 128 && cfg!(not(target_family = "wasm")) => in_fitting_width!(@ 2, $width, $call),
            count if count <= 256 => in_fitting_width!(@ 4, $width, $call),
            count if count <= 512 && cfg!(not(target_family = "wasm")) => in_fitting_width!(@ 8, $width, $call),
            count if count <= 2048 => in_fitting_width!(@ 32, $width, $call),
            _ => {
                $work.give_up();
                None
            }
        }
    };
    (@ $words:literal, $width:ident, $call:expr) => {{
        const $width: usize = $words;
        $call
    }};
}

/// The most strong links that a plain chain can have and be sure to rate no higher.
pub fn most_links(rating: Tenths) -> usize {
    const MOST: usize = 64;
    (1..=MOST).take_while(|links| simple_rank(Links::Mixed, false, 2 * links + 2, 0).rating <= rating).count()
}

/// Removes every candidate that has a plain chain of at most this many strong links.
pub fn refuted<S: Size>(scan: &Scan<'_>, board: &Board<'_, S>, longest: usize, work: &Work) -> Option<Effect> {
    in_fitting_width!(board, work, W => {
        let graph = &Graph::<W>::new(scan, board, work);
        let mut reach = Reach::new(graph, &graph.masks, Links::Mixed);
        reach.grow_to(longest);
        Some(reach.failing(longest)).filter(|failing| !failing.is_empty()).map(|failing| removal(graph, failing))
    })
}

impl Chains<'_> {
    /// `triplets` is the one pattern whose turn comes among the chains.
    pub fn find<S: Size>(&mut self, board: &Board<'_, S>, triplets: &mut dyn FnMut() -> Option<Step>) -> Option<Step> {
        in_fitting_width!(board, self.work, W => self.find_in::<S, W>(board, triplets))
    }

    /// `W` is the number of words in a set of candidates.
    fn find_in<S: Size, const W: usize>(
        &mut self,
        board: &Board<'_, S>,
        triplets: &mut dyn FnMut() -> Option<Step>,
    ) -> Option<Step> {
        let graph = &Graph::<W>::new(self.scan, board, self.work);
        let mut reach = Reach::new(graph, &graph.masks, Links::Mixed);
        if let Some(SimpleFinding { rank, links, shape }) = simple::best(graph, &mut reach) {
            let (name, effect) = match (shape, links) {
                (Shape::Chain { conclusion }, Links::OneDigit) => ("Forcing X-Chain", effect(graph, conclusion)),
                (Shape::Chain { conclusion }, _) => ("Forcing Chain", effect(graph, conclusion)),
                (Shape::Cycle { targets, .. }, Links::OneDigit) => ("Bidirectional X-Cycle", removal(graph, targets)),
                (Shape::Cycle { targets, .. }, Links::Cells) => ("Bidirectional Y-Cycle", removal(graph, targets)),
                (Shape::Cycle { targets, .. }, Links::Mixed) => ("Bidirectional Cycle", removal(graph, targets)),
            };
            return Some(Step { name, rating: rank.rating, effect });
        }
        if let Some(step) = triplets() {
            return Some(step);
        }
        let mut forest = Forest::reusing(std::mem::take(&mut self.memory.buffers), graph, nested::extend);
        let step = self.forcing_step(board, graph, &reach, &mut forest);
        self.memory.buffers = forest.into_buffers();
        step
    }

    fn forcing_step<S: Size, const W: usize>(
        &mut self,
        board: &Board<'_, S>,
        graph: &Graph<'_, W>,
        reach: &Reach<W>,
        forest: &mut Forest<W>,
    ) -> Option<Step> {
        for rule in [ChainKind::Nishio, ChainKind::Multiple].into_iter().chain((0..8).map(ChainKind::Dynamic)) {
            if rule.base() > self.ceiling {
                // Whatever comes next is above the ceiling, so it need not be found.
                return Some(Step {
                    name: rule.name(Kind::House),
                    rating: rule.base(),
                    effect: Effect::Remove(Vec::new()),
                });
            }
            let mut tests = forcing::tests(graph, &graph.masks, rule);
            match rule {
                ChainKind::Nishio => {
                    // Nishio keeps to one digit, so only a digit that has changed can have a new finding.
                    let changed = self.memory.nishio.changes(board).digits;
                    let is_changed = |assumption: Literal| changed.contains(graph.digit_of(assumption.id()));
                    tests.retain(|test| test.assumptions(graph, &graph.masks).any(is_changed));
                }
                ChainKind::Multiple => {
                    // The rule before this one, Nishio, has just found nothing.
                    self.memory.nishio.record(board);
                    tests = shortest_multiples(graph, reach, tests);
                }
                ChainKind::Dynamic(level @ 2..) => {
                    let earlier = &mut self.memory.closures[usize::from(level) - 2];
                    let mut closures = Closures::new(graph, &graph.masks, rule).following(earlier);
                    tests.retain(|&test| !closures.removed_by(forest, test).is_empty());
                    *earlier = closures.outcomes();
                }
                ChainKind::Dynamic(_) => {}
            }
            if let Some(found) = Pass::new(forest, graph, &graph.masks, rule).best(tests) {
                return Some(Step {
                    name: rule.name(found.rank.kind),
                    rating: found.rank.rating,
                    effect: effect(graph, found.conclusion),
                });
            }
        }
        None
    }
}

/// The tests of multiple chains that may have the least complexity. Their branches are shortest paths, so [`Reach`] has
/// their lengths.
fn shortest_multiples<const W: usize>(graph: &Graph<'_, W>, reach: &Reach<W>, tests: Vec<Test>) -> Vec<Test> {
    let reached: Vec<Bits<W>> = graph.ids().map(|id| reach.off(usize::MAX, id)).collect();
    let mut measured: Vec<(Test, usize)> = Vec::new();
    let mut least = usize::MAX;
    for test in tests {
        let branches = test.assumptions(graph, &graph.masks).map(Literal::id);
        let shared = branches.clone().fold(Bits::FULL, |all, id| all & reached[usize::from(id)]);
        let links = |id: Id, target: Id| (0..).take_while(|&level| !reach.off(level, id).contains(target)).count();
        let nodes_to = |target: Id| branches.clone().map(|id| 2 * links(id, target) + 2).sum::<usize>();
        if let Some(complexity) = shared.iter().map(nodes_to).min() {
            least = least.min(complexity);
            // To conclude that a candidate is true takes each branch one node fewer than to remove its rival.
            measured.push((test, complexity - branches.count()));
        }
    }
    measured.into_iter().filter(|&(_, floor)| floor <= least).map(|(test, _)| test).collect()
}

fn effect<const W: usize>(graph: &Graph<'_, W>, conclusion: Literal) -> Effect {
    let (cell, digit) = graph.candidates[usize::from(conclusion.id())];
    if conclusion.is_on() { Effect::Place(cell, digit) } else { Effect::Remove(vec![(cell, digit)]) }
}

fn removal<const W: usize>(graph: &Graph<'_, W>, targets: Bits<W>) -> Effect {
    Effect::Remove(targets.iter().map(|id| graph.candidates[usize::from(id)]).collect())
}
