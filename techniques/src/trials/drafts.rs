//! Finds the steps of a trial whose suppositions are known.
//!
//! A supposition has many consequences, and the reader pays for each that is used. So none is taken until a
//! contradiction needs it: each gets its smallest net, from just the steps that are there already. Every step of that net
//! then moves out to the first supposition under which it holds, where all later branches have it for nothing.
//!
//! A step that moves out comes before some that were found earlier, and changes how they read. So the draft keeps only
//! outlines, and the trial is written from those at the end.

use whydoku_grid::{Board, CandidateId, Size};

use crate::catalogue::table::Technique;
use crate::evidence::{Contradiction, Trial};
use crate::search::cascade::Cascade;
use crate::trials::open_trial::{Ground, OpenTrial};
use crate::trials::refuter::{Refuter, Unrefuted};
use crate::trials::smallest::outline::OutlineStep;
use crate::trials::splits::Split;

enum Item {
    Step(OutlineStep),
    Lemma { supposed: CandidateId, items: Vec<Item> },
}

/// A supposition that is open, with the board as its items leave it.
struct Level<'g, S: Size> {
    board: Box<Board<'g, S>>,
    items: Vec<Item>,
}

/// Ends a branch, within so many others, that its draft has left standing. Narrowing sees some things that the chosen
/// techniques do not.
pub type Finisher<'f, S> = dyn FnMut(OpenTrial<'_, S>, usize) -> Result<Trial, Unrefuted> + 'f;

/// The trial of a split of the position under search. Its lemmas are steps of `technique`.
pub fn written<S: Size>(
    refuter: &Refuter<'_, S>,
    split: &Split,
    technique: Technique,
    finisher: &mut Finisher<'_, S>,
) -> Result<Trial, Unrefuted> {
    let board = Box::new(refuter.search.board.clone());
    let items = Drafter { refuter, levels: Vec::new() }.draft(board, split)?;
    Writer { refuter, technique, finisher }.write(refuter.ground(), split.supposed, &items, 0)
}

struct Drafter<'r, 'g, S: Size> {
    refuter: &'r Refuter<'g, S>,
    /// The outermost first.
    levels: Vec<Level<'g, S>>,
}

impl<'g, S: Size> Drafter<'_, 'g, S> {
    fn draft(&mut self, mut board: Box<Board<'g, S>>, split: &Split) -> Result<Vec<Item>, Unrefuted> {
        let (cell, digit) = split.supposed;
        board.place(cell, digit);
        self.levels.push(Level { board, items: Vec::new() });
        self.fill(&split.lemmas)?;
        Ok(self.levels.pop().expect("the level was opened here").items)
    }

    /// Takes the innermost level as far as its contradiction.
    fn fill(&mut self, lemmas: &[Split]) -> Result<(), Unrefuted> {
        let own = self.levels.len() - 1;
        for lemma in lemmas {
            let supposed @ (cell, digit) = lemma.supposed;
            let board = &self.levels[own].board;
            if board.value(cell) == digit {
                return self.fill(&lemma.lemmas);
            }
            if board.digits(cell).contains(digit) {
                let items = self.draft(board.clone(), lemma)?;
                let Level { board, items: outer } = &mut self.levels[own];
                outer.push(Item::Lemma { supposed, items });
                if board.digits(cell).contains(digit) {
                    board.eliminate(cell, digit);
                }
            }
        }
        if !self.refuter.search.spend(0) {
            return Err(Unrefuted::OutOfBudget);
        }
        let steps = self.refuter.steps_that_break(&self.levels[own].board).unwrap_or_default();
        for step in &steps {
            for outline in OutlineStep::of(step, &self.levels[own].board, self.refuter.search.context) {
                self.add(outline);
            }
        }
        Ok(())
    }

    /// Gives a step to the outermost level where it holds.
    fn add(&mut self, outline: OutlineStep) {
        let innermost = self.levels.len() - 1;
        let patterns = self.refuter.patterns();
        // Most steps need the latest supposition, and one that needs it hardly ever holds further out.
        let holding = self.levels[..innermost].iter().enumerate().rev().map_while(|(index, level)| {
            Some((index, outline.in_one_step(&level.board, patterns, self.refuter.search)?))
        });
        let Some((index, found)) = holding.last() else {
            return self.levels[innermost].items.push(Item::Step(outline));
        };
        self.levels[index].items.push(Item::Step(outline));
        for Level { board, .. } in &mut self.levels[index..innermost] {
            let mut step = found.clone();
            step.eliminate.retain(|&it| Ground::of(board).has(it));
            step.place = step.place.filter(|&it| Ground::of(board).has(it));
            Cascade::default().take(board, &step);
        }
    }
}

struct Writer<'r, 'f, S: Size> {
    refuter: &'r Refuter<'r, S>,
    technique: Technique,
    finisher: &'r mut Finisher<'f, S>,
}

impl<S: Size> Writer<'_, '_, S> {
    fn write(
        &mut self,
        ground: Ground<'_, S>,
        supposed: CandidateId,
        items: &[Item],
        depth: usize,
    ) -> Result<Trial, Unrefuted> {
        let mut branch = ground.suppose(supposed);
        match self.take(&mut branch, items, depth)? {
            Some(contradiction) => Ok(self.refuter.close(branch, contradiction)),
            None => (self.finisher)(branch, depth),
        }
    }

    /// Takes the items until the branch breaks, if it does.
    fn take(
        &mut self,
        branch: &mut OpenTrial<'_, S>,
        items: &[Item],
        depth: usize,
    ) -> Result<Option<Contradiction>, Unrefuted> {
        for item in items {
            if let Err(contradiction) = branch.check() {
                return Ok(Some(contradiction));
            }
            match *item {
                Item::Step(ref outline) => {
                    if let Err(contradiction) = outline.take(branch, &[], self.refuter.patterns(), self.refuter.search)
                    {
                        return Ok(Some(contradiction));
                    }
                }
                Item::Lemma { supposed: supposed @ (cell, digit), ref items } => {
                    if branch.board.value(cell) == digit {
                        return self.take(branch, items, depth);
                    }
                    if branch.board.digits(cell).contains(digit) {
                        let lemma = self.write(branch.within(), supposed, items, depth + 1)?;
                        branch.take(lemma.conclude(self.technique));
                    }
                }
            }
        }
        Ok(branch.check().err())
    }
}
