//! A diagnosis as a printout.

use itertools::Itertools;
use whydoku_grid::Candidate;

use super::page::Page;
use super::solution::{Numbering, steps};
use super::{RenderOptions, grid};
use crate::words::{self, by_count, counted};
use crate::{Design, Diagnosis, Solutions, Symmetry};

impl Diagnosis {
    /// One line for a proper puzzle; otherwise what is wrong, and what would mend it.
    pub fn render(&self, format: &RenderOptions) -> String {
        let mut page = Page::new(format);
        match self.solutions {
            Solutions::Unique => return "The puzzle has exactly one solution.\n".into(),
            Solutions::None => self.render_conflict(&mut page),
            Solutions::Multiple => self.render_differences(&mut page),
        }
        if self.unfinished {
            page.paragraph("The work budget ran out, so these lists may lack entries or have some to spare.");
        }
        page.finish()
    }

    fn render_repairs(&self, page: &mut Page<'_>) {
        let (symbols, givens) = (self.puzzle.symbols, self.puzzle.givens());
        let change = |repair: &Candidate| {
            let old = symbols.symbol(givens.get(repair.cell).unwrap_or(0));
            format!("{} from {old} to {}", repair.cell, symbols.symbol(repair.digit))
        };
        if !self.repairs.is_empty() {
            let changes = words::or(self.repairs.iter().map(change));
            page.paragraph(&format!("It may be a typo. There is exactly one solution if you change {changes}."));
        } else if !self.unfinished {
            page.paragraph("No change of one given would leave exactly one solution.");
        }
    }

    fn render_conflict(&self, page: &mut Page<'_>) {
        let (puzzle, geometry) = (&self.puzzle, &self.puzzle.position.geometry);
        page.paragraph("The puzzle has no solution.");
        self.render_repairs(page);
        if self.conflict.is_empty() {
            page.paragraph("It would have none even with no givens.");
        } else {
            let spare = if self.unfinished { "" } else { ", though they could without any one of them" };
            page.paragraph(&format!("These {} cannot stand together{spare}:", counted(self.conflict.len(), "given")));
            let kept =
                |(cell, &digit): (usize, &u8)| if self.conflict.contains(&geometry.cell(cell)) { digit } else { 0 };
            let digits = puzzle.position.givens.iter().enumerate().map(kept).collect_vec();
            page.block(0, &grid::digits(puzzle, &digits, page.format));
        }
        if let Some((trace, contradiction)) = self.trace.as_ref().and_then(|it| Some((it, it.contradiction.as_ref()?)))
        {
            page.heading(2, "Where the puzzle breaks");
            steps(page, puzzle, &trace.steps, Numbering::InTurn);
            page.paragraph(&contradiction.text);
        }
    }

    fn render_differences(&self, page: &mut Page<'_>) {
        const MOST_NAMED: usize = 16;
        let (puzzle, count) = (&self.puzzle, self.differing.len());
        let cells = if count <= MOST_NAMED { words::and(&self.differing) } else { counted(count, "cell") };
        page.paragraph(&format!("The puzzle has more than one solution. They differ in {cells}."));
        self.render_repairs(page);
        if !self.settling.is_empty() {
            let clue = |it: &Candidate| format!("{} in {}", puzzle.symbols.symbol(it.digit), it.cell);
            let (noun, clues) =
                (by_count(self.settling.len(), "a given", "givens"), words::and(self.settling.iter().map(clue)));
            page.paragraph(&format!("Adding {noun} would settle it: {clues}."));
        }
        for (title, solution) in ["One solution", "Another"].into_iter().zip(&self.examples) {
            page.heading(2, title);
            page.block(0, &grid::digits(puzzle, solution.digits(), page.format));
        }
    }
}

impl Design {
    /// The clues, their symmetry, and those that are redundant.
    pub fn render(&self, format: &RenderOptions) -> String {
        let mut page = Page::new(format);
        let symmetry = if self.symmetry == Symmetry::None { "no" } else { self.symmetry.id() };
        let spare = match (&self.redundant[..], self.unfinished) {
            ([], false) => "None of them is redundant.".into(),
            ([], true) => String::new(),
            ([only], _) => format!("The one in {only} is redundant."),
            (several, _) => format!("Any one of these is redundant: {}.", words::and(several)),
        };
        let caveat = if self.unfinished { " The work budget ran out before all were tried." } else { "" };
        page.paragraph(&format!("It has {}, with {symmetry} symmetry. {spare}{caveat}", counted(self.clues, "given")));
        page.finish()
    }
}
