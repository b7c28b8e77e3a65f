//! One module for each search. A finder takes a `Search` and reports all that it finds, each with a cost that says
//! how much a reader has to take in.

pub mod almost_locked;
mod bit_rows;
pub mod chains;
pub mod coloring;
pub mod complex_fish;
pub mod deadly;
mod deadly_patterns;
pub mod exclusion;
pub mod exocet;
pub mod fireworks;
pub mod fish;
pub mod forcing;
pub mod graph;
mod horizon;
pub mod intersections;
pub mod leftovers;
pub mod locked;
pub mod multi_sector;
pub mod nets;
pub mod nishio;
pub mod singles;
pub mod subsets;
pub mod sue_de_coq;
mod templates;
pub mod tridagon;
pub mod turbot;
mod walk;
pub mod wings;

use std::cell::{OnceCell, RefCell};

use whydoku_grid::{CandidateSet, Size};

use self::almost_locked::AlmostLocked;
use self::deadly::Source;
use self::deadly_patterns::Pattern;
use self::graph::{Graph, Links};
use self::horizon::Horizon;
use self::walk::Reach;
use crate::search::Search;

/// What several finders need to know about a position. Each part is worked out on first use.
pub struct Analyses<S: Size> {
    unplaceable: OnceCell<Box<CandidateSet<S>>>,
    sets: OnceCell<Vec<AlmostLocked<S>>>,
    deadly: [OnceCell<Vec<Pattern<S>>>; Source::COUNT],
    graphs: [OnceCell<Box<Graph<S>>>; Links::COUNT],
    horizons: [OnceCell<RefCell<Horizon>>; Links::COUNT],
    reaches: [OnceCell<Reach>; Links::COUNT],
    tridagons: OnceCell<Vec<tridagon::Pattern<S>>>,
}

impl<S: Size> Default for Analyses<S> {
    fn default() -> Self {
        Self {
            unplaceable: OnceCell::new(),
            sets: OnceCell::new(),
            deadly: Default::default(),
            graphs: Default::default(),
            horizons: Default::default(),
            reaches: Default::default(),
            tridagons: OnceCell::new(),
        }
    }
}

impl<S: Size> Search<'_, S> {
    /// Every candidate that some argument about its digit alone might remove. One-digit finders look only there.
    fn unplaceable(&self) -> &CandidateSet<S> {
        self.analyses.unplaceable.get_or_init(|| Box::new(templates::unplaceable(self.board, self.context)))
    }

    fn almost_locked_sets(&self) -> &[AlmostLocked<S>] {
        self.analyses.sets.get_or_init(|| almost_locked::list(self.board))
    }

    fn deadly_patterns(&self, source: Source) -> &[Pattern<S>] {
        self.analyses.deadly[source as usize].get_or_init(|| deadly_patterns::list(self, source))
    }

    fn graph(&self, links: Links) -> &Graph<S> {
        self.analyses.graphs[links as usize].get_or_init(|| Box::new(Graph::new(self, links)))
    }

    fn horizon(&self, links: Links) -> &RefCell<Horizon> {
        self.analyses.horizons[links as usize].get_or_init(|| RefCell::new(Horizon::new(self.graph(links))))
    }

    fn reach(&self, links: Links) -> &Reach {
        self.analyses.reaches[links as usize].get_or_init(|| Reach::new(self, links, usize::MAX))
    }

    fn tridagons(&self) -> &[tridagon::Pattern<S>] {
        self.analyses.tridagons.get_or_init(|| tridagon::list(self))
    }
}
