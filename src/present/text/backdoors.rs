//! A puzzle's backdoors in words.

use itertools::Itertools;
use whydoku_grid::Candidate;

use super::options::RenderOptions;
use super::page::Page;
use crate::basics::words::counted;
use crate::model::puzzle::Puzzle;
use crate::solve::backdoors::{Backdoors, LARGEST};
use crate::tutor::Move;

const MOST_SHOWN: usize = 40;

impl Backdoors {
    pub fn render(&self, puzzle: &Puzzle, format: &RenderOptions) -> String {
        let written = |set: &Vec<Candidate>| set.iter().map(|&it| puzzle.write_move(Move::Enter(it))).join(" with ");
        let shown = self.sets.iter().take(MOST_SHOWN).map(written).join(", ");
        let rest = if self.sets.len() > MOST_SHOWN { ", and others that --format json lists" } else { "" };
        let count = counted(self.sets.len(), "backdoor");
        let mut page = Page::new(format);
        page.paragraph(&match self.size {
            None => format!("It has no backdoor of up to {LARGEST} digits."),
            Some(0) => "Singles finish it, so it needs no backdoor.".into(),
            Some(size) => format!("It has {count} of size {size}, after which singles finish it: {shown}{rest}."),
        });
        page.finish()
    }
}
