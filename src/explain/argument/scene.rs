//! The position just before a step, with what the words need to know of how it came about.

use std::rc::Rc;

use whydoku_grid::{Candidate, Cell, CellId, Digit, Geometry, Marks, Mask, Position, Slot};
use whydoku_techniques::evidence::Sum;

use crate::basics::{Picture, Symbol};
use crate::language::{Phrase, Voice, digits_from, joined, say};
use crate::model::{Forms, Puzzle, Step};

#[derive(Clone)]
pub struct Scene<'p> {
    pub marks: Marks<'p>,
    /// What the placed digits alone leave open, which is all that a reader with no pencil marks can see.
    pub visible: Marks<'p>,
    voice: Voice,
    pub forms: Forms,
    position: &'p Position,
    steps_taken: usize,
    /// Each elimination so far, with the number of its step.
    eliminated: Rc<Vec<(Candidate, usize)>>,
    worked_out: Rc<Vec<WorkedOut>>,
    /// With rules: for each cell, the candidates that the latest step to remove any left it.
    narrowed_to: Rc<Vec<Mask>>,
    pub supposition: Option<Supposition<'p>>,
}

/// The first step to work a sum out from houses.
#[derive(Clone)]
pub struct WorkedOut {
    /// With the digits that its cells had then.
    pub sum: Sum,
    pub step: usize,
}

/// Inside a trial, the reader still has the pencil marks from before it, and needs telling what has changed.
#[derive(Clone)]
pub struct Supposition<'p> {
    pub written: Marks<'p>,
    pub placed: Vec<Candidate>,
}

/// Why a candidate is gone, when no digit on the grid explains it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Removal {
    Barred,
    Struck,
    Step(usize),
}

impl<'p> Scene<'p> {
    pub fn new(puzzle: &'p Puzzle, forms: Forms) -> Self {
        let marks = puzzle.position.marks();
        Self {
            visible: Marks::new(&puzzle.position.geometry, marks.values().to_vec(), |_| Mask::EMPTY),
            voice: puzzle.voice(),
            forms,
            position: &puzzle.position,
            steps_taken: 0,
            eliminated: Rc::default(),
            worked_out: Rc::default(),
            narrowed_to: Rc::new(marks.open().to_vec()),
            marks,
            supposition: None,
        }
    }

    pub fn geometry(&self) -> &'p Geometry {
        self.marks.geometry()
    }

    pub fn advance(&mut self, step: &Step) {
        step.apply(&mut self.marks);
        if let Some(supposition) = &mut self.supposition {
            supposition.placed.extend(&step.place);
        } else {
            for &placed in &step.place {
                self.visible.place(placed);
            }
            self.steps_taken += 1;
            Rc::make_mut(&mut self.eliminated).extend(step.eliminate.iter().map(|&gone| (gone, self.steps_taken)));
            if self.geometry().has_rules() {
                self.note_rule_step(step);
            }
        }
    }

    fn note_rule_step(&mut self, step: &Step) {
        for gone in &step.eliminate {
            Rc::make_mut(&mut self.narrowed_to)[self.marks.geometry().id(gone.cell)] = self.marks.digits(gone.cell);
        }
        for sum in step.evidence.sums().into_iter().flat_map(|sum| sum.parts().iter().chain([sum])) {
            if sum.is_from_houses() && self.working_out(sum).is_none() {
                let worked_out = WorkedOut { sum: sum.clone(), step: self.steps_taken };
                Rc::make_mut(&mut self.worked_out).push(worked_out);
            }
        }
    }

    pub fn working_out(&self, sum: &Sum) -> Option<&WorkedOut> {
        self.worked_out.iter().find(|known| known.sum.is_same(sum))
    }

    /// What a cell was last narrowed to by a step, or else at the start. Digits placed since may have taken more.
    pub fn last_narrowed(&self, cell: Cell) -> Mask {
        self.narrowed_to[self.geometry().id(cell)]
    }

    /// Why a cell cannot have a digit, as a clause.
    pub fn why_gone(&self, Candidate { cell, digit, .. }: Candidate) -> Phrase {
        let geometry = self.geometry();
        match geometry.peers(geometry.id(cell)).iter().find(|&&peer| self.marks.values()[peer] == digit) {
            Some(&peer) => say!("it sees the {digit} in {peer}", digit, peer = geometry.cell(peer)),
            None => say!("it has lost its {digit}", digit),
        }
    }

    pub fn supposing(&self, candidate: Candidate, supposed: bool) -> Self {
        let mut scene = self.clone();
        let supposition =
            scene.supposition.get_or_insert_with(|| Supposition { written: self.marks.clone(), placed: Vec::new() });
        if supposed {
            supposition.placed.push(candidate);
            scene.marks.place(candidate);
        } else {
            scene.marks.eliminate(candidate);
        }
        scene
    }

    /// The options that a slot has lost since the outermost supposition.
    pub fn lost_by_supposing(&self, slot: Slot) -> Vec<Candidate> {
        let Some(supposition) = &self.supposition else { return Vec::new() };
        supposition.written.options(slot).filter(|&option| !self.marks.is_open(option)).collect()
    }

    /// The digit that a trial put in an option's cell, or else its latest placement that rules the option out.
    pub fn placement_against(&self, option: Candidate) -> Option<Candidate> {
        if let Some(digit) = self.marks.value(option.cell) {
            return Some(Candidate::new(option.cell, digit));
        }
        self.supposition.as_ref()?.placed.iter().copied().rfind(|&placed| self.geometry().clash(placed, option))
    }

    /// Whether any candidate is gone that no placed digit rules out.
    pub fn has_removals(&self) -> bool {
        // With no branch, this compiles to vector code.
        let pairs = self.visible.open().iter().zip(self.written().open());
        pairs.fold(0, |differences, (visible, written)| differences | (visible.0 ^ written.0)) != 0
    }

    /// The options of a slot that are gone although no placed digit rules them out, leaving aside what a trial has done.
    pub fn removed_from(&self, slot: Slot) -> impl Iterator<Item = Candidate> {
        let geometry = self.geometry();
        let removed_in = |cell: CellId| self.visible.open()[cell] - self.written().open()[cell];
        // A cell's options are its digits, and a house's are its places.
        let options = match slot {
            Slot::Cell { cell } => removed_in(geometry.id(cell)),
            Slot::House { house, digit } => {
                let members = geometry.members(geometry.house_id(house));
                Mask::where_true(0..members.len() as u8, |place| {
                    removed_in(members[usize::from(place)]).contains(digit)
                })
            }
        };
        options.iter().map(move |option| match slot {
            Slot::Cell { cell } => Candidate::new(cell, option),
            Slot::House { house, digit } => {
                let members = geometry.members(geometry.house_id(house));
                Candidate::new(geometry.cell(members[usize::from(option)]), digit)
            }
        })
    }

    /// The pencil marks that the reader has, which a trial does not change.
    fn written(&self) -> &Marks<'p> {
        self.supposition.as_ref().map_or(&self.marks, |supposition| &supposition.written)
    }

    /// `r4c3 (4/9)`: a cell with the candidates that the reader has for it.
    pub fn with_candidates(&self, cell: Cell) -> Phrase {
        say!("{cell} ({digits})", cell, digits = joined(self.written().digits(cell).iter(), "/"))
    }

    /// `r3c1/r3c5`: the cells of a slot's options, as the reader has them.
    pub fn places(&self, slot: Slot) -> Phrase {
        joined(self.written().options(slot).map(|option| option.cell), "/")
    }

    pub fn removal_of(&self, candidate: Candidate) -> Removal {
        match self.eliminated.iter().find(|(gone, _)| *gone == candidate) {
            Some(&(_, step)) => Removal::Step(step),
            None if self.position.barred[self.geometry().id(candidate.cell)].contains(candidate.digit) => {
                Removal::Barred
            }
            None => Removal::Struck,
        }
    }

    /// A cell's candidates, or its digit.
    pub fn can_be(&self, cell: Cell) -> Mask {
        self.marks.value(cell).map_or(self.marks.digits(cell), Mask::of)
    }

    /// The open candidates of some cells.
    pub fn candidates_in(&self, cells: &[Cell]) -> Vec<Candidate> {
        cells.iter().flat_map(|&cell| self.marks.options(cell.into())).collect()
    }

    pub fn voice(&self) -> &Voice {
        &self.voice
    }

    /// Some notation, or nothing if none is asked for.
    pub fn brief(&self, write: impl FnOnce() -> String) -> String {
        if self.forms.brief { write() } else { String::new() }
    }

    /// A sentence's own picture, unless only the text of the passages is kept.
    pub fn picture(&self, draw: impl FnOnce() -> Picture) -> Option<Picture> {
        self.forms.passages.then(draw)
    }

    /// How notation writes a digit.
    pub fn symbol(&self, digit: Digit) -> Symbol {
        self.voice.symbols.symbol(digit)
    }

    pub fn remove(&self, candidates: &[Candidate]) -> Phrase {
        say!("Remove {candidates}.", candidates = digits_from(candidates))
    }

    /// The same, for words that have said what is left. A trial goes on from that, and needs no more.
    pub fn closing(&self, candidates: &[Candidate]) -> Option<Phrase> {
        self.supposition.is_none().then(|| self.remove(candidates))
    }
}
