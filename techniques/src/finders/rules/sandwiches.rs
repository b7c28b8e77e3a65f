//! Where a sandwich's crusts can go, and what that leaves to the other cells.

use whydoku_grid::rules::{Crusts, Primitive, RulePart, Sandwich};
use whydoku_grid::{CandidateSet, Mask, Size};

use crate::analysis::rules::{can_be, evidence};
use crate::evidence::{MOST_PLACEMENTS, RuleReasoning, crust_places};
use crate::search::Search;

/// A sandwich, with what each of its cells can be.
struct Line<'a, S: Size> {
    search: &'a Search<'a, S>,
    part: &'a RulePart,
    sandwich: &'a Sandwich,
    digits: Vec<Mask>,
}

fn lines<'a, S: Size>(search: &'a Search<'a, S>) -> impl Iterator<Item = Line<'a, S>> {
    search.own_rules().flatten().filter_map(move |part| {
        let Primitive::Sandwich(sandwich) = &part.primitive else { return None };
        let digits = sandwich.cells.iter().map(|&cell| can_be(search.board, cell)).collect();
        Some(Line { search, part, sandwich, digits })
    })
}

impl<S: Size> Line<'_, S> {
    /// Reports the candidates that each place loses, and gives whether there are any.
    fn remove(&self, cost: usize, reasoning: &RuleReasoning, lost: impl Fn(usize) -> Mask) -> bool {
        let board = self.search.board;
        let mut targets = CandidateSet::empty();
        for (place, &cell) in self.sandwich.cells.iter().enumerate() {
            targets.add_in_cell(cell, board.digits(cell) & lost(place));
        }
        self.search.remove(cost, &targets, || evidence(board, self.part, &self.sandwich.cells, reasoning.clone()));
        !targets.is_empty()
    }

    fn possible(&self, placements: &[Crusts]) -> [Mask; Sandwich::LARGEST] {
        self.search.spend(20 * placements.len() as u64 + self.sandwich.extra_work(placements.iter().copied()));
        self.sandwich.possible(&self.digits, placements.iter().copied())
    }
}

pub fn crusts<S: Size>(search: &Search<'_, S>) {
    for line in lines(search) {
        let possible = crust_places(line.sandwich, &line.digits);
        let cost = line.sandwich.lengths().count();
        line.remove(cost, &RuleReasoning::Crusts, |place| line.sandwich.crust_digits() - possible[place]);
    }
}

pub fn fillings<S: Size>(search: &Search<'_, S>) {
    for line in lines(search) {
        let all: Vec<Crusts> = line.sandwich.placements(&line.digits).collect();
        if all.len() <= MOST_PLACEMENTS {
            let possible = line.possible(&all);
            // If no placement is possible, emptying one cell says it all.
            let first_empty = line.sandwich.cells.iter().position(|&cell| search.board.value(cell) == 0);
            let is_told = |place: usize| !possible[0].is_empty() || Some(place) == first_empty;
            let lost = |place: usize| if is_told(place) { Mask(!possible[place].0) } else { Mask::EMPTY };
            line.remove(all.len(), &RuleReasoning::Fillings { crust: None }, lost);
            continue;
        }
        for (place, &cell) in line.sandwich.cells.iter().enumerate() {
            let own: Vec<Crusts> = all.iter().copied().filter(|crusts| crusts.contains(&place)).collect();
            if (1..=MOST_PLACEMENTS).contains(&own.len()) {
                let lost = line.sandwich.crust_digits() - line.possible(&own)[place];
                let reasoning = RuleReasoning::Fillings { crust: Some(search.board.cell(cell)) };
                line.remove(own.len() + 1, &reasoning, |other| if other == place { lost } else { Mask::EMPTY });
            }
        }
    }
}
