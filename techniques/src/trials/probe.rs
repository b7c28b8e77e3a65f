//! Finds out whether singles and tridagons refute a supposition, on bare boards and with no record.

use whydoku_grid::{Board, CandidateId, Size};

use crate::analysis::tridagons::TridagonPattern;
use crate::search::Search;
use crate::search::cascade::Cascade;
use crate::trials::tridagons::Guardians;

pub struct Probe<'a, S: Size> {
    search: &'a Search<'a, S>,
    tridagons: &'a [TridagonPattern<S>],
    /// Whether the position has singles that are still to be played, as it may when all its steps are listed.
    has_singles: bool,
    /// A probe gives up after this many singles.
    pub most_singles: usize,
    cascade: Cascade,
}

impl<'a, S: Size> Probe<'a, S> {
    pub fn new(search: &'a Search<'a, S>, tridagons: &'a [TridagonPattern<S>]) -> Self {
        let has_singles = search.board.open_slots().any(|slot| !search.board.option_mask(slot).has_several());
        Self { search, tridagons, has_singles, most_singles: usize::MAX, cascade: Cascade::default() }
    }

    /// The singles that the latest probe placed.
    pub fn forced(&self) -> impl ExactSizeIterator<Item = CandidateId> {
        self.cascade.forced.iter().map(|&(candidate, _)| candidate)
    }

    /// Whether the board breaks.
    fn settle(&mut self, board: &mut Board<'_, S>) -> bool {
        // A net may use the singles that were there already, so the probe that stands in for it must too.
        if self.has_singles {
            self.cascade.survey(board);
        }
        let breaks = loop {
            if self.cascade.run_within(board, self.most_singles).is_err() {
                break true;
            }
            match self.tridagons.iter().map(|pattern| Guardians::of(pattern, board)).find(Guardians::has_effect) {
                Some(Guardians::Gone) => break true,
                Some(Guardians::OneCell(cell, spare)) => {
                    for digit in spare.iter() {
                        self.cascade.eliminate(board, (cell, digit));
                    }
                }
                Some(Guardians::Safe) | None => break false,
            }
        };
        self.search.spend(self.cascade.work(board));
        breaks
    }

    /// Whether supposing `candidate` breaks the board. What follows from it is left in `result`.
    pub fn fails<'g>(&mut self, board: &Board<'g, S>, result: &mut Board<'g, S>, candidate: CandidateId) -> bool {
        result.clone_from(board);
        self.cascade.reset();
        self.cascade.place(result, candidate);
        self.settle(result)
    }

    /// Whether removing `candidate` breaks the board.
    pub fn remove(&mut self, board: &mut Board<'_, S>, candidate: CandidateId) -> bool {
        self.cascade.reset();
        self.cascade.eliminate(board, candidate);
        self.settle(board)
    }
}
