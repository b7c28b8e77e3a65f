//! A lesson as a page.

use super::grid;
use super::options::RenderOptions;
use super::page::{Figure, Page};
use super::solution::describe_shape;
use crate::tutor::lesson::Lesson;

impl Lesson {
    /// The technique's names, its idea, how to spot it, and the worked example.
    pub fn render(&self, format: &RenderOptions) -> String {
        let technique = self.technique;
        let puzzle = &self.position;
        let mut page = Page::new(format);
        page.heading(2, technique.name());
        let mut facts = format!("Id `{technique}`, in the family `{}`.", technique.family());
        if !technique.aliases().is_empty() {
            facts += &format!(" Also called: {}.", technique.aliases().join("; "));
        }
        if technique.assumes_uniqueness() {
            facts += " It assumes that the puzzle has exactly one solution.";
        }
        page.paragraph(&facts);
        page.paragraph(&self.idea);
        page.heading(3, "How to spot it");
        page.paragraph(&self.spotting);
        page.heading(3, "Example");
        if let Some(credit) = self.credit {
            page.paragraph(&format!("The puzzle is {credit}."));
        }
        if self.example.shows_in_digits() {
            page.block(0, &grid::digits(puzzle, &puzzle.position.values(), format));
        } else {
            page.block(
                0,
                &grid::pencil_marks(&puzzle.position.marks(), puzzle.symbols, &self.example.highlights, format),
            );
            if !format.markdown {
                page.paragraph(&grid::legend(puzzle, format));
            }
        }
        describe_shape(&mut page, puzzle);
        page.step("", &self.example, &Figure::default());
        page.finish()
    }
}
