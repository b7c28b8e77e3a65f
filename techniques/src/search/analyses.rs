//! The analyses that a finder may ask its search for. The first finder to ask for one pays for it.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use whydoku_grid::rules::RulePart;
use whydoku_grid::sums::{Linear, SumId};
use whydoku_grid::{CandidateSet, Size};

use crate::analysis::almost_locked::{self, AlmostLocked};
use crate::analysis::cache::Analyses;
use crate::analysis::closure::Closure;
use crate::analysis::deadly_patterns::{self, DeadlyPattern};
use crate::analysis::graph::{Graph, Links};
use crate::analysis::numbering::Numbering;
use crate::analysis::reach::Reach;
use crate::analysis::rules::Constraint;
use crate::analysis::sums::{self, OpenSum};
use crate::analysis::templates;
use crate::analysis::tridagons::{self, TridagonPattern};
use crate::catalogue::table::Technique;
use crate::evidence::DeadlyShape;
use crate::search::Search;

impl<S: Size> Search<'_, S> {
    fn analyses(&self) -> &Analyses<S> {
        self.analyses.get_or_init(Box::default)
    }

    /// Every candidate that some argument about its digit alone might remove. One-digit finders look only there.
    pub fn unplaceable(&self) -> &CandidateSet<S> {
        self.analyses().unplaceable.get_or_init(|| Box::new(templates::unplaceable(self.board, self.context)))
    }

    /// At least those that leave room for one more truth within the size limit.
    pub fn almost_locked_sets(&self) -> &[AlmostLocked<S>] {
        let largest = self.size_limit().saturating_sub(1);
        self.analyses().sets.get_or_init(|| almost_locked::list(self.board, largest, self.prefers_groups()))
    }

    /// Whether a set that leaves out just one empty cell of its house is of no use. Its link says no more than two
    /// grouped links through that cell, which are less to read. Only a list of all the steps on offer still wants it.
    fn prefers_groups(&self) -> bool {
        let chosen = self.context.chosen;
        !self.wants_all() && chosen.contains(Technique::GroupedAic) && chosen.contains(Technique::AlsAic)
    }

    pub fn deadly_patterns(&self, shape: DeadlyShape) -> &[DeadlyPattern<S>] {
        self.analyses().deadly[shape as usize].get_or_init(|| deadly_patterns::list(self.board, &self.allowance, shape))
    }

    pub fn graph(&self, links: Links) -> &Graph<S> {
        self.analyses().graphs[links as usize].get_or_init(|| {
            let sets = if links.has_sets() { self.almost_locked_sets() } else { &[] };
            let numbering = self.analyses().numbering.get_or_init(|| Rc::new(Numbering::new(self.board)));
            Box::new(Graph::new(self.board, numbering, links, sets, &self.allowance))
        })
    }

    /// Where chains with these links may start, as far as this many strong links at least.
    pub fn closure(&self, links: Links, longest: usize) -> Ref<'_, Closure> {
        let graph = self.graph(links.widened());
        let closure = self.analyses().closures[links.widened() as usize]
            .get_or_init(|| Box::new(RefCell::new(Closure::of_linked(graph))));
        while closure.borrow().depth < longest {
            let work = closure.borrow_mut().widen(graph);
            if !work.is_some_and(|work| self.spend(work)) {
                break;
            }
        }
        closure.borrow()
    }

    pub fn reach(&self, links: Links) -> &Reach {
        self.analyses().reaches[links as usize].get_or_init(|| Box::new(self.reach_within(links, usize::MAX)))
    }

    /// Like [`Self::reach`], for chains of at most `longest` strong links. It is not kept.
    pub fn reach_within(&self, links: Links, longest: usize) -> Reach {
        Reach::new(self.graph(links), longest, &self.allowance)
    }

    pub fn cage_sums(&self) -> &[OpenSum] {
        self.analyses().cage_sums.get_or_init(|| self.open_sums(&self.context.sums().table.cages))
    }

    /// What is left of some of the table's sums.
    pub fn open_sums(&self, sums: &[Rc<Linear>]) -> Vec<OpenSum> {
        let sums = match self.only {
            None => sums,
            Some(Constraint::Sum(only)) if sums.iter().any(|sum| sum.id == only.id) => std::slice::from_ref(only),
            Some(_) => &[],
        };
        self.spend(30 * sums.len() as u64);
        sums::open(self.board, sums)
    }

    /// Those that the rule of 45 gives with cages.
    pub fn derived_sums(&self) -> &[OpenSum] {
        self.analyses().derived_sums.get_or_init(|| match self.only {
            None => {
                let sums = self.context.sums();
                self.spend(40 * sums.table.area_count() as u64);
                sums.balances(self.board)
            }
            Some(Constraint::Sum(only)) if matches!(only.id, SumId::Balance { .. }) => {
                let mut sum = only.clone();
                if sums::is_upside_down(only, &|cell| self.board.value(cell) == 0) {
                    Rc::make_mut(&mut sum).reverse();
                }
                sums::open(self.board, &[sum])
            }
            Some(_) => Vec::new(),
        })
    }

    /// The parts of each rule whose kind the running technique's row names.
    pub fn own_rules(&self) -> impl Iterator<Item = &[RulePart]> {
        let kinds = self.allowance.technique().rule_kinds();
        let rules = self.board.geometry().rules();
        let parts = match self.only {
            None => rules.parts(),
            Some(&Constraint::Part(index)) => &rules.parts()[index..=index],
            Some(Constraint::Sum(_)) => &[],
        };
        self.spend(parts.len() as u64);
        let rules = parts.chunk_by(|first, second| first.rule == second.rule);
        rules.filter(|parts| parts[0].kind.is_some_and(|kind| kinds.contains(&kind)))
    }

    pub fn tridagons(&self) -> &[TridagonPattern<S>] {
        self.analyses().tridagons.get_or_init(|| tridagons::list(self.board, &self.allowance))
    }
}
