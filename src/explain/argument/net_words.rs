//! A net in words, laid out as a proof is.
//!
//! Each consequence shows the candidates that it chooses among, as in `r4c3 (4/9) is 9`. One that follows from the one
//! before runs on in the same line. One that is needed again later ends its line, and that line gets a number by which
//! it is cited. The suppositions themselves are never cited. An inner trial is a lettered lemma that states its result
//! first, so that a reader can skip it. A pattern starts a line, and needs no number to use the line before.

use itertools::Itertools;
use whydoku_grid::{Candidate, Slot};
use whydoku_techniques::evidence::{Contradiction, Evidence};

use super::net::{Citation, Event, EventId, Net};
use super::scene::Scene;
use super::{contradiction, supposing};
use crate::basics::{Arrow, Picture, Role};
use crate::language::{Label, Passage, Phrase, Scope, and, cells_of, clauses, joined, one, say};
use crate::model::Step;

/// More consequences than this make a sentence hard to hold.
const LONGEST_RUN: usize = 3;

pub struct Narrator<'s> {
    scene: &'s Scene<'s>,
    /// By event: whether something other than the next event rests on it.
    is_cited: Vec<bool>,
    labels: Vec<Option<Label>>,
    lines: usize,
    lemmas: usize,
}

/// Consequences that follow one from another, and are yet to be made a sentence.
#[derive(Default)]
struct Run {
    clause: Option<Phrase>,
    length: usize,
    picture: Picture,
}

impl<'s> Narrator<'s> {
    pub fn new(scene: &'s Scene<'s>, nets: impl IntoIterator<Item = &'s Net<'s>>, event_count: usize) -> Self {
        let mut is_cited = vec![false; event_count];
        for net in nets {
            mark_cited(net, &mut is_cited);
        }
        Self { scene, is_cited, labels: vec![None; event_count], lines: 0, lemmas: 0 }
    }

    /// The labels that a net's own lemmas will have, if it is the next to be told.
    pub fn coming_lemmas(&self, net: &Net<'_>) -> Vec<Label> {
        let count = net.events.iter().filter(|event| event.inner.is_some()).count();
        (1..=count).map(|number| Label::Lemma(self.lemmas + number)).collect()
    }

    /// What follows from a net's supposition, up to the contradiction. `told` has a step for each of its trial's, and
    /// gives up the words of its patterns.
    pub fn consequences(&mut self, net: &Net<'_>, told: &mut [Step]) -> Vec<Passage> {
        let (mut passages, mut line, mut run) = self.events(net, told);
        let contradiction = &net.trial.contradiction;
        self.add_to_run(&mut run, &line, self.failure(contradiction, &net.ending), &net.ending);
        run.picture = contradiction::draw(draw(std::mem::take(&mut run.picture), &net.ending), contradiction);
        self.end_run(&mut run, &mut line);
        passages.push(line);
        passages
    }

    /// The singles that several trials share.
    pub fn shared(&mut self, opening: &Net<'_>) -> Vec<Passage> {
        self.events(opening, &mut []).0
    }

    /// The finished lines, and what there is so far of the one that the contradiction will end.
    fn events(&mut self, net: &Net<'_>, told: &mut [Step]) -> (Vec<Passage>, Passage, Run) {
        // A net's own lemmas are lettered in a row, before any that they have in turn.
        let mut lemmas = self.coming_lemmas(net).into_iter();
        self.lemmas += lemmas.len();
        let mut passages: Vec<Passage> = Vec::new();
        let mut line = Passage::default();
        let mut run = Run::default();
        for (index, event) in net.events.iter().enumerate() {
            if let Some(inner) = &event.inner {
                let label = lemmas.next().expect("each inner trial has a letter");
                passages.push(self.lemma(inner, &event.alike, &mut told[event.index], label));
                self.labels[event.id] = Some(label);
                continue;
            }
            if let (Evidence::Single(single), Some(placed)) = (&event.step.evidence, event.step.place) {
                let claim = self.forced(single.slot, placed, &event.causes);
                self.add_to_run(&mut run, &line, claim, &event.causes);
                run.picture = draw(std::mem::take(&mut run.picture), &event.causes).candidates(Role::On, [placed]);
            } else {
                passages.extend(self.pattern(event, net.before(index), &mut told[event.index]));
                line = passages.pop().expect("a pattern has words");
            }
            let ends_line = self.is_cited[event.id] || !runs_on(net, index) || !line.children.is_empty();
            if (ends_line && run.length > 0) || run.length == LONGEST_RUN {
                self.end_run(&mut run, &mut line);
            }
            if ends_line {
                passages.push(self.numbered(std::mem::take(&mut line), event.id));
            }
        }
        (passages, line, run)
    }

    /// What closed each place, if a net of a plain grid ends with a digit that has none. Its last line only lists them.
    pub fn closed_places(&self, net: &Net<'_>) -> Option<Passage> {
        let contradiction = &net.trial.contradiction;
        let has_no_place = matches!(contradiction, Contradiction::Empty { slot: Slot::House { .. } });
        if !has_no_place || net.ending.len() < 2 || self.scene.geometry().has_rules() {
            return None;
        }
        let closing = |cause: &Citation| {
            let closer = match (cause.placed, self.labels[cause.event]) {
                _ if cause.is_supposition => say!("the supposition"),
                (Some(Candidate { cell, digit, .. }), _) if cells_of(&cause.lost).all(|lost| lost == cell) => {
                    say!("its own {digit}", digit)
                }
                (Some(Candidate { cell, digit, .. }), _) => say!("the {digit} in {cell}", digit, cell),
                (None, Some(label)) => say!("{label}", label),
                (None, None) => say!("the last removal"),
            };
            (and(cells_of(&cause.lost)), closer)
        };
        let mut closings = net.ending.iter().map(closing);
        let (cells, closer) = closings.next()?;
        let first = say!("{cells} {cells:is|are} closed by {closer}", cells, closer);
        let others = closings.map(|(cells, closer)| say!("{cells} by {closer}", cells, closer));
        let sentence = say!("{closings}.", closings = clauses(std::iter::once(first).chain(others)));
        Some(Passage::new([sentence]).drawn(contradiction::draw(draw(Picture::default(), &net.ending), contradiction)))
    }

    /// `4/9` or `r3c1/r3c5`: the options that the reader has for a slot, before the trial that these causes are in.
    fn options(&self, slot: Slot, causes: &[Citation]) -> Phrase {
        let is_gone = |option: &Candidate| causes.iter().any(|cause| cause.is_on_copy && cause.lost.contains(option));
        let written = self.scene.marks.options(slot);
        let has_any = !written.clone().all(|option| is_gone(&option));
        let options = written.filter(|option| !(has_any && is_gone(option)));
        match slot {
            Slot::Cell { .. } => joined(options.map(|option| option.digit), "/"),
            Slot::House { .. } => joined(options.map(|option| option.cell), "/"),
        }
    }

    fn forced(&self, slot: Slot, Candidate { cell, digit, .. }: Candidate, causes: &[Citation]) -> Phrase {
        let options = self.options(slot, causes);
        match slot {
            Slot::Cell { .. } => {
                say!("{cell} is {digit}", cell = say!("{cell} ({digits})", cell, digits = options), digit)
            }
            Slot::House { house, .. } => {
                say!("{house}'s {digit} ({places}) is in {cell}", house, digit, places = options, cell)
            }
        }
    }

    fn failure(&self, contradiction: &Contradiction, causes: &[Citation]) -> Phrase {
        let Contradiction::Empty { slot } = *contradiction else {
            return contradiction::summary(self.scene, contradiction);
        };
        let options = self.options(slot, causes);
        match slot {
            Slot::Cell { cell } => {
                say!("{cell} has no digit left", cell = say!("{cell} ({digits})", cell, digits = options))
            }
            Slot::House { house, digit } => {
                say!("{house} has no place left for {digit} ({places})", house, digit = one(digit), places = options)
            }
        }
    }

    /// The labels of those causes that have one. The rest are suppositions, or stand just before in the same line.
    fn citations(&self, causes: &[Citation]) -> Vec<Label> {
        causes
            .iter()
            .filter(|cause| !cause.is_on_copy)
            .filter_map(|cause| self.labels[cause.event])
            .sorted_unstable()
            .dedup()
            .collect()
    }

    fn add_to_run(&self, run: &mut Run, line: &Passage, claim: Phrase, causes: &[Citation]) {
        let cited = self.citations(causes);
        let lines = and(&cited);
        run.clause = Some(match (run.clause.take(), cited.is_empty()) {
            (Some(before), true) => say!("{before}, so {claim}", before, claim),
            (Some(before), false) => say!("{before}, so with {lines} {claim}", before, lines, claim),
            (None, true) if line.is_empty() => claim,
            (None, false) if line.is_empty() => say!("By {lines}, {claim}", lines, claim),
            (None, true) => say!("So {claim}", claim),
            (None, false) => say!("So with {lines} {claim}", lines, claim),
        });
        run.length += 1;
    }

    fn end_run(&self, run: &mut Run, line: &mut Passage) {
        let Run { clause, picture, .. } = std::mem::take(run);
        line.push_drawn(
            say!("{clause}.", clause = clause.expect("a run has a consequence")),
            self.scene.picture(|| picture),
        );
    }

    /// The line, with a number if the event that ends it is cited.
    fn numbered(&mut self, line: Passage, event: EventId) -> Passage {
        if !self.is_cited[event] {
            return line;
        }
        self.lines += 1;
        let label = Label::Line(self.lines);
        self.labels[event] = Some(label);
        line.labelled(label)
    }

    fn lemma(&mut self, net: &Net<'_>, alike: &[Candidate], told: &mut Step, label: Label) -> Passage {
        let Candidate { cell, digit, .. } = net.trial.candidate;
        let sentence = if net.trial.supposed {
            let cells = and(std::iter::once(cell).chain(cells_of(alike)));
            say!("{cells} {cells:is|are} not {digit}, for if {cells:it|either|any} were:", cells, digit)
        } else {
            say!("{cell} is {digit}, for if it were not:", cell, digit)
        };
        let mut lemma = Passage::default();
        lemma.push_drawn(sentence, supposing::draw(Picture::default(), self.scene, net.trial));
        lemma.labelled(label).supposing(Scope::Whole).with_children(self.consequences(net, &mut told.steps))
    }

    /// A pattern within a trial keeps its own words.
    fn pattern(&self, event: &Event<'_>, previous: EventId, told: &mut Step) -> Vec<Passage> {
        let mut passages = std::mem::take(&mut told.passages);
        let mut cited = self.citations(&event.causes);
        cited.retain(|&label| matches!(label, Label::Lemma(_)) || Some(label) != self.labels[previous]);
        if !cited.is_empty() {
            passages[0].prepend(say!("Use {lines}.", lines = and(&cited)));
        }
        let picture = self.scene.picture(|| pattern_picture(event, told));
        passages.into_iter().map(|passage| passage.drawn(picture.clone())).collect()
    }
}

/// What a pattern places and removes holds only within the trial.
fn pattern_picture(event: &Event<'_>, told: &Step) -> Picture {
    let mut picture = draw(Picture::default(), &event.causes);
    for highlight in &told.highlights {
        let role = match highlight.role {
            Role::Placed => Role::On,
            Role::Removed => Role::Off,
            other => other,
        };
        picture.highlights.push(highlight.clone().with_role(role));
    }
    picture
}

/// Whether the next event, or else the ending, rests on this one and needs no number to do so.
fn leads_on(net: &Net<'_>, index: usize) -> bool {
    let event = &net.events[index];
    let causes = net.events.get(index + 1).map_or(&net.ending, |next| &next.causes);
    event.inner.is_none() && causes.iter().any(|cause| cause.event == event.id)
}

/// Whether that goes on in the same line.
fn runs_on(net: &Net<'_>, index: usize) -> bool {
    leads_on(net, index) && net.events.get(index + 1).is_none_or(|it| matches!(it.step.evidence, Evidence::Single(_)))
}

fn mark_cited(net: &Net<'_>, is_cited: &mut [bool]) {
    let all_causes = net.events.iter().map(|event| &event.causes).chain([&net.ending]);
    for (index, causes) in all_causes.enumerate() {
        let follows_on = index > 0 && leads_on(net, index - 1);
        for cause in causes.iter().filter(|cause| !cause.is_supposition && !cause.is_on_copy) {
            is_cited[cause.event] |= !(follows_on && cause.event == net.before(index));
        }
    }
    for inner in net.events.iter().filter_map(|event| event.inner.as_ref()) {
        mark_cited(inner, is_cited);
    }
}

/// Marks the options that are gone, each with an arrow from the digit that rules it out.
pub fn draw(mut picture: Picture, causes: &[Citation]) -> Picture {
    let mut lost: Vec<Candidate> = Vec::new();
    for cause in causes {
        let others: Vec<Candidate> = cause.lost.iter().copied().filter(|&it| Some(it) != cause.placed).collect();
        lost.extend(&others);
        if let Some(placed) = cause.placed.filter(|_| !others.is_empty()) {
            picture.arrows.push(Arrow { from: vec![placed], to: others, strong: false });
        }
    }
    picture.candidates(Role::Off, lost)
}
