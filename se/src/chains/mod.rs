//! The rules from 6.5 up.

mod bits;
mod branch;
mod finding;
mod forcing;
mod helpers;
mod measure;
mod net;
mod quick;
mod reach;
mod simple;

use std::cell::RefCell;

use whydoku_grid::{Board, Memo, Size};

use self::bits::Bits;
use self::branch::Forest;
use self::finding::Kind;
use self::forcing::{Pass, Test};
use self::net::{Links, Literal, Net};
use self::quick::Outlook;
use self::reach::Reach;
use self::simple::Shape;
use crate::scan::Scan;
use crate::step::Work;
use crate::{Effect, Step, Tenths};

/// A rule that follows branches, in the order that they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Rule {
    Nishio,
    Multiple,
    /// Level 1 adds patterns, 2 plain chains, and 3 multiple chains. From 4 to 7 the helpers are patterns and the
    /// dynamic chains of level 0 to 3.
    Dynamic(u8),
}

impl Rule {
    fn base(self) -> Tenths {
        match self {
            Self::Nishio => 75,
            Self::Multiple => 80,
            Self::Dynamic(level) => 85 + 5 * level.min(4),
        }
    }

    fn name(self, kind: Kind) -> &'static str {
        match self {
            Self::Nishio => "Nishio Forcing Chains",
            Self::Multiple if kind == Kind::Cell => "Cell Forcing Chains",
            Self::Multiple => "Region Forcing Chains",
            Self::Dynamic(0) => "Dynamic Forcing Chains",
            Self::Dynamic(1) => "Dynamic Forcing Chains (+)",
            Self::Dynamic(2) => "Dynamic Forcing Chains (+ Forcing Chains)",
            Self::Dynamic(3) => "Dynamic Forcing Chains (+ Multiple Forcing Chains)",
            Self::Dynamic(_) => "Dynamic Forcing Chains (+ Dynamic Forcing Chains)",
        }
    }
}

pub struct Chains<'a> {
    pub scan: &'a Scan<'a>,
    pub work: &'a Work,
    pub ceiling: Tenths,
    /// The board on which Nishio last found nothing.
    pub nishio: &'a RefCell<Memo>,
}

impl Chains<'_> {
    /// `triplets` is the one pattern whose turn comes among the chains.
    pub fn find<S: Size>(&self, board: &Board<'_, S>, triplets: &dyn Fn() -> Option<Step>) -> Option<Step> {
        #[expect(clippy::match_overlapping_arm, reason = "the narrowest width that fits")]
        match board.all_digits().iter().map(|digit| board.cells(digit).len()).sum::<usize>() {
            // Two widths fewer keep the WebAssembly small.
            ..=128 if cfg!(not(target_family = "wasm")) => self.find_in::<S, 2>(board, triplets),
            ..=256 => self.find_in::<S, 4>(board, triplets),
            ..=512 if cfg!(not(target_family = "wasm")) => self.find_in::<S, 8>(board, triplets),
            ..=2048 => self.find_in::<S, 32>(board, triplets),
            _ => self.work.spend(usize::MAX).then_some(None)?,
        }
    }

    fn find_in<S: Size, const W: usize>(
        &self,
        board: &Board<'_, S>,
        triplets: &dyn Fn() -> Option<Step>,
    ) -> Option<Step> {
        let net = &Net::<W>::new(self.scan, board, self.work);
        let mut reach = Reach::new(net, &net.masks, Links::Mixed);
        if let Some(simple::Finding { rank, links, shape }) = simple::best(net, &mut reach) {
            let (name, effect) = match (shape, links) {
                (Shape::Chain { conclusion }, Links::OneDigit) => ("Forcing X-Chain", effect(net, conclusion)),
                (Shape::Chain { conclusion }, _) => ("Forcing Chain", effect(net, conclusion)),
                (Shape::Cycle { targets, .. }, Links::OneDigit) => ("Bidirectional X-Cycle", removal(net, targets)),
                (Shape::Cycle { targets, .. }, Links::Cells) => ("Bidirectional Y-Cycle", removal(net, targets)),
                (Shape::Cycle { targets, .. }, Links::Mixed) => ("Bidirectional Cycle", removal(net, targets)),
            };
            return Some(Step { name, rating: rank.rating, effect });
        }
        let mut forest = Forest::new(net);
        let mut rules = [Rule::Nishio, Rule::Multiple].into_iter().chain((0..8).map(Rule::Dynamic));
        triplets().or_else(|| {
            rules.find_map(|rule| {
                if rule.base() > self.ceiling {
                    // Whatever comes next is above the ceiling, so it need not be found.
                    return Some(Step {
                        name: rule.name(Kind::House),
                        rating: rule.base(),
                        effect: Effect::Remove(Vec::new()),
                    });
                }
                let mut tests = worthwhile(&mut forest, net, &reach, rule);
                if rule == Rule::Nishio {
                    let changed = self.nishio.borrow().changes(board).digits;
                    let digit_of = |assumption: Literal| net.candidates[usize::from(assumption.id())].1;
                    tests.retain(|test| test.assumptions(net, &net.masks).any(|it| changed.contains(digit_of(it))));
                } else if rule == Rule::Multiple {
                    self.nishio.borrow_mut().record(board);
                }
                let found = Pass::new(&mut forest, net, &net.masks, rule).best(tests)?;
                Some(Step {
                    name: rule.name(found.rank.kind),
                    rating: found.rank.rating,
                    effect: effect(net, found.conclusion),
                })
            })
        })
    }
}

/// The rule's tests, less some that a cheaper search shows to have no finding.
fn worthwhile<const W: usize>(forest: &mut Forest<W>, net: &Net<'_, W>, reach: &Reach<W>, rule: Rule) -> Vec<Test> {
    let mut tests = forcing::tests(net, &net.masks, rule);
    if rule == Rule::Multiple {
        let turned_off = |assumption: Literal| reach.off(usize::MAX, assumption.id());
        tests.retain(|test| {
            !test.assumptions(net, &net.masks).fold(Bits::FULL, |all, it| all & turned_off(it)).is_empty()
        });
    } else if rule > Rule::Dynamic(1) {
        let mut outlook = Outlook::new(net, &net.masks, rule);
        tests.retain(|&test| !outlook.removed_by(forest, test).is_empty());
    }
    tests
}

fn effect<const W: usize>(net: &Net<'_, W>, conclusion: Literal) -> Effect {
    let (cell, digit) = net.candidates[usize::from(conclusion.id())];
    if conclusion.is_on() { Effect::Place(cell, digit) } else { Effect::Remove(vec![(cell, digit)]) }
}

fn removal<const W: usize>(net: &Net<'_, W>, targets: Bits<W>) -> Effect {
    Effect::Remove(targets.iter().map(|id| net.candidates[usize::from(id)]).collect())
}
