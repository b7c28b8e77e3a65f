//! Hints and reviews as printouts.

use itertools::Itertools;

use super::options::{RenderOptions, Style};
use super::page::{Figure, Page};
use super::solution::taken_back;
use super::steps::{Numbering, steps};
use crate::basics::words::{self, counted};
use crate::model::step::Step;
use crate::model::trace::{Mistake, MistakeKind, Status, Trace};
use crate::tutor::{Hint, Judgement, Review, ReviewedMove};

/// How many stages come before the one that gives the whole step.
const VAGUE_STAGES: usize = 3;

impl Hint {
    /// The first `stages` stages. Mistakes are all named at once; from the second stage on, their arguments follow, as
    /// do the steps to the contradiction of a puzzle with no solution.
    pub fn render(&self, stages: usize, format: &RenderOptions) -> String {
        let mut page = Page::new(format);
        if !self.mistakes.is_empty() {
            self.render_mistakes(&mut page, stages);
            return page.finish();
        }
        for stage in self.stages.iter().take(stages.clamp(1, VAGUE_STAGES)) {
            page.paragraph(stage);
        }
        match &self.step {
            Some(step) if stages > VAGUE_STAGES => {
                let leads_on = stages.min(self.stages.len()) > VAGUE_STAGES + 1;
                let shown = if leads_on { &self.path[..] } else { std::slice::from_ref(step) };
                steps(&mut page, self.trace.puzzle(), shown, Numbering::InTurn);
            }
            None if stages > 1 && self.trace.status == Status::None => {
                return format!("{}\n{}", page.finish(), self.trace.render(format));
            }
            _ => {}
        }
        page.finish()
    }

    fn render_mistakes(&self, page: &mut Page<'_>, stages: usize) {
        page.heading(2, &counted(self.mistakes.len(), "mistake"));
        for mistake in &self.mistakes {
            page.paragraph(&mistake.text);
        }
        if stages > 1 {
            let argued = self.mistakes.iter().filter(|mistake| mistake.trace.answer.is_some());
            arguments(page, 3, argued.map(|mistake| (question(mistake), &mistake.trace)));
        }
    }
}

/// What the argument against a mistake answers.
fn question(mistake: &Mistake) -> String {
    let digit = mistake.trace.puzzle().symbols.symbol(mistake.digit);
    match mistake.kind {
        MistakeKind::WrongDigit => format!("Why {} is not {digit}", mistake.cell),
        MistakeKind::StruckMark => format!("Why {} is {digit}", mistake.cell),
    }
}

/// Each argument under its heading. The two halves of a slip often have the same steps, which are given once.
fn arguments<'t>(page: &mut Page<'_>, level: usize, headed: impl Iterator<Item = (String, &'t Trace)>) {
    let mut given: Vec<(String, &Trace)> = Vec::new();
    for (heading, trace) in headed {
        page.heading(level, &heading);
        match given.iter().find(|(_, earlier)| !trace.steps.is_empty() && earlier.steps == trace.steps) {
            Some((earlier, _)) => page.paragraph(&format!("The steps under \"{earlier}\" show this too.")),
            None => drop(steps(page, trace.puzzle(), &trace.steps, Numbering::InTurn)),
        }
        if let Some(answer) = &trace.answer {
            page.paragraph(answer);
        }
        given.push((heading, trace));
    }
}

/// The judgement of a move, and of its reason.
fn verdict(reviewed: &ReviewedMove) -> String {
    let Some(claim) = &reviewed.claim else { return reviewed.text.clone() };
    let is_upheld = reviewed.judgement == Judgement::Deducible && claim.holds == Some(true);
    // The judgement adds something only if it names another way.
    if is_upheld && claim.technique == reviewed.technique {
        return claim.text.clone();
    }
    format!("{} {}", reviewed.text, claim.text)
}

impl Review {
    /// A line for each move, with its steps if it has a claim; the argument against each wrong one; and what to practise.
    pub fn render(&self, format: &RenderOptions) -> String {
        let mut page = Page::new(format);
        if let Some(warning) = taken_back(&self.puzzle, &self.mistakes) {
            page.paragraph(&warning);
        }
        page.heading(2, "Moves");
        let width = self.moves.len().to_string().len();
        let mut wrong: Vec<(String, &Trace)> = Vec::new();
        // The strikes of one step follow each other, and it is shown under the first.
        let mut last_shown: &[Step] = &[];
        for (number, reviewed) in (1..).zip(&self.moves) {
            let label = format!("{number:>width$}. ");
            page.item(&label, &self.puzzle.write_move(reviewed.played), &verdict(reviewed));
            if let Some(trace) = reviewed.claim.as_ref().and_then(|claim| claim.trace.as_ref())
                && trace.steps != last_shown
            {
                let margin = " ".repeat(label.len());
                for (number, step) in (1..).zip(&trace.steps) {
                    // A later step may cite an earlier one by its number.
                    let label =
                        if trace.steps.len() > 1 { format!("{margin}{number}. ") } else { format!("{margin}- ") };
                    page.step(&label, step, &Figure::default());
                }
                last_shown = &trace.steps;
            }
            if reviewed.judgement == Judgement::Wrong
                && let Some(trace) = reviewed.trace.as_ref().filter(|trace| !trace.steps.is_empty())
            {
                wrong.push((format!("Why move {number} is wrong"), trace));
            }
        }
        if format.style == Style::Teaching {
            arguments(&mut page, 2, wrong.into_iter());
        }
        page.paragraph(&self.tally());
        if let Some(first) = self.practice.first() {
            let names = words::and(self.practice.iter().map(|technique| technique.name()));
            page.paragraph(&format!("Practise {names}. `whydoku techniques {first}` has a lesson."));
        }
        page.finish()
    }

    /// `3 moves: 2 deducible, 1 guessed.`
    fn tally(&self) -> String {
        let counts = self.moves.iter().map(|reviewed| reviewed.judgement).counts();
        let kinds = [
            (Judgement::Deducible, "deducible"),
            (Judgement::Guess, "guessed"),
            (Judgement::Choice, "freely chosen"),
            (Judgement::Wrong, "wrong"),
            (Judgement::Erased, "rubbed out"),
            (Judgement::Impossible, "impossible"),
        ];
        let parts = kinds.iter().filter_map(|(kind, word)| Some(format!("{} {word}", counts.get(kind)?))).join(", ");
        let moves = counted(self.moves.len(), "move");
        if parts.is_empty() { format!("{moves}.") } else { format!("{moves}: {parts}.") }
    }
}
