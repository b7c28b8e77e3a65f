//! Suppositions that lead to contradictions: Nishio, nets and what-if.

use itertools::Itertools;
use whydoku_grid::{Candidate, Digit, Geometry, Slot};
use whydoku_techniques::Technique;
use whydoku_techniques::evidence::{Contradiction, Deduction, Evidence, Trial, Trials, Tridagon};

use super::net::{Net, Tracer};
use super::net_words::{Narrator, draw};
use super::scene::Scene;
use super::telling::{Argument, Telling};
use super::{argument, contradiction, net_notation, supposing, tridagon};
use crate::basics::{Picture, Role};
use crate::language::{Passage, Phrase, Scope, and, digits_in, or, say, several};
use crate::model::{Proof, Step};

/// From this many steps, the reader is told where the trial is heading before it sets out.
const LONG: usize = 5;
/// The same in a grid with rules, where one step often only says which digit the one before has left.
const LONG_WITH_RULES: usize = 10;
/// Keeps a sentence short enough for one frame.
const TARGETS_TO_A_SENTENCE: usize = 12;

impl Argument for Trial {
    fn tell(&self, scene: &Scene<'_>, step: &Deduction) -> Telling {
        let mut nested = nested_steps(self, scene);
        if scene.supposition.is_some() {
            return Telling { nested, ..in_brief(self, scene) };
        }
        let mut tracer = Tracer::new(&scene.marks);
        let nets = [tracer.trace(self)];
        let [net] = &nets;
        let brief = scene.brief(|| net_notation::line(scene, net, &nested));
        let mut narrator = Narrator::new(scene, &nets, tracer.event_count());
        let mut passages = preamble(scene, step.technique, &[self]);
        passages.extend(supposing::choice(scene, self));
        passages.push(narrate(scene, &mut narrator, net, &mut nested, first_supposition(scene, self), &[]));
        passages.push(supposing::conclusion(scene, self, &step.eliminate));
        Telling { passages, brief, picture: picture(scene, net), nested }
    }

    fn prove(&self, geometry: &Geometry, step: &Deduction, proof: &mut Proof) {
        supposing::prove(self, &step.eliminate, proof, |proof| {
            for step in self.steps() {
                argument(&step.evidence).prove(geometry, step, proof);
            }
            contradiction::prove(geometry, &self.contradiction, proof);
        });
    }
}

impl Argument for Trials {
    fn tell(&self, scene: &Scene<'_>, step: &Deduction) -> Telling {
        let trials: Vec<&Trial> = self.against(&step.eliminate).collect();
        let only_cell = trials.iter().map(|trial| trial.candidate.cell).all_equal_value().ok();
        let mut tracer = Tracer::new(&scene.marks);
        let nets: Vec<Net<'_>> = trials.iter().map(|trial| tracer.trace(trial)).collect();
        // Trials that fail alike are told once as it is.
        let are_distinct = trials.windows(2).all(|two| !two[0].fails_like(two[1]));
        let together = only_cell.filter(|_| are_distinct).and_then(|_| tracer.trace_together(&trials));
        let (opening, worded) = together.as_ref().map_or((None, &nets), |(opening, rest)| (Some(opening), rest));
        let mut narrator = Narrator::new(scene, opening.into_iter().chain(worded), tracer.event_count());
        let mut passages = preamble(scene, step.technique, &trials);
        if let Some(cell) = only_cell {
            let digits = or(scene.marks.digits(cell).iter());
            passages.push(Passage::new([say!("{cell} is {digits}.", cell, digits)]));
        }
        passages.extend(opening.map(|opening| in_each_case(&mut narrator, opening, &trials)));
        let standing = opening.iter().flat_map(|it| &it.events).filter_map(|event| event.step.place).collect_vec();
        let mut briefs: Vec<String> = Vec::new();
        let mut nested: Vec<Step> = Vec::new();
        let mut start = 0;
        for alike in nets.chunk_by(|first, second| first.trial.fails_like(second.trial)) {
            let first = nested.len();
            // The words follow only the first of the trials that fail alike.
            for net in if scene.forms.text { alike } else { &alike[..1] } {
                let mut told =
                    super::told(net.trial.bare().conclude(step.technique), scene, in_brief(net.trial, scene));
                told.steps = nested_steps(net.trial, scene);
                nested.push(told);
            }
            let net = &alike[0];
            let supposition = match first {
                0 => first_supposition(scene, net.trial),
                _ => say!("Suppose instead that {claim}.", claim = supposing::claim(scene, net.trial)),
            };
            let mut brief = scene.brief(|| net_notation::line(scene, net, &nested[first].steps));
            passages.push(narrate(
                scene,
                &mut narrator,
                &worded[start],
                &mut nested[first].steps,
                supposition,
                &standing,
            ));
            start += alike.len();
            let others: Vec<Candidate> = alike[1..].iter().map(|other| other.trial.candidate).collect();
            passages.extend(others.chunks(TARGETS_TO_A_SENTENCE).map(|others| likewise(net, others)));
            if !others.is_empty() {
                let facts = others.iter().map(|&other| net_notation::fact(scene, other, true)).join(", ");
                brief += &format!("; likewise {facts}");
            }
            briefs.push(format!("[{brief}]"));
        }
        let mut conclusion = Passage::new([scene.remove(&step.eliminate)]);
        if let Some(cell) = only_cell {
            let is_left = |&digit: &Digit| !step.eliminate.contains(&Candidate::new(cell, digit));
            if let Ok(digit) = scene.marks.digits(cell).iter().filter(is_left).exactly_one() {
                conclusion.push(say!("That leaves only {digit} there.", digit));
            }
        }
        passages.push(conclusion);
        // The nets contradict each other, so only frames can show them all.
        let others = trials.iter().skip(1).map(|trial| trial.candidate);
        Telling {
            passages,
            brief: briefs.join("; "),
            picture: picture(scene, &nets[0]).candidates(Role::Supposed, others),
            nested,
        }
    }

    fn prove(&self, geometry: &Geometry, step: &Deduction, proof: &mut Proof) {
        for trial in self.against(&step.eliminate) {
            trial.prove(geometry, step, proof);
        }
    }
}

fn first_supposition(scene: &Scene<'_>, trial: &Trial) -> Phrase {
    let claim = supposing::claim(scene, trial);
    if follows_one_digit(trial) {
        say!("Suppose {claim}, and follow only the {digits}.", claim, digits = several(trial.candidate.digit))
    } else {
        say!("Suppose {claim}.", claim)
    }
}

/// What follows whichever of a cell's digits is supposed.
fn in_each_case(narrator: &mut Narrator<'_>, opening: &Net<'_>, trials: &[&Trial]) -> Passage {
    let supposed = trials.iter().map(|trial| trial.candidate);
    let (cell, digits) = (opening.trial.candidate.cell, or(supposed.clone().map(|it| it.digit)));
    let passage = Passage::new([say!("If {cell} is {digits}, then in each case:", cell, digits)]);
    let picture = Picture::default().candidates(Role::Supposed, supposed);
    passage.drawn(picture).supposing(Scope::Whole).with_children(narrator.shared(opening))
}

/// Other candidates, against each of which a net's words hold as they stand.
fn likewise(net: &Net<'_>, others: &[Candidate]) -> Passage {
    let sentence = match others {
        [only] => say!("The same happens if instead {cell} is {digit}.", cell = only.cell, digit = only.digit),
        _ => say!("The same happens with any one of these instead: {others}.", others = digits_in(others)),
    };
    let placed = net.events.iter().filter_map(|event| event.step.place);
    let picture = contradiction::draw(Picture::default(), &net.trial.contradiction).candidates(Role::On, placed);
    Passage::new([sentence]).drawn(picture.candidates(Role::Supposed, others.iter().copied())).supposing(Scope::Whole)
}

fn nested_steps(trial: &Trial, scene: &Scene<'_>) -> Vec<Step> {
    let mut inside = supposing::inside(scene, trial);
    let mut nested: Vec<Step> = Vec::with_capacity(trial.consequences.len());
    for deduction in trial.steps() {
        let mut told = super::told(without_consequences(deduction), &inside, super::telling(&inside, deduction));
        // The trial takes over only the passages of its patterns.
        if !scene.forms.passages && matches!(told.evidence, Evidence::Single(_) | Evidence::Trial(_)) {
            told.passages = Vec::new();
        }
        inside.advance(&told);
        nested.push(told);
    }
    nested
}

/// The outermost step has the whole trial. A copy at every depth would take most of a deep what-if's memory.
fn without_consequences(step: &Deduction) -> Deduction {
    let Evidence::Trial(trial) = &step.evidence else { return step.clone() };
    Deduction { evidence: Evidence::Trial(trial.bare()), eliminate: step.eliminate.clone(), ..*step }
}

/// A trial as one of the nested steps of another. Its own nested steps have the details, and the outermost step tells
/// them all.
fn in_brief(trial: &Trial, scene: &Scene<'_>) -> Telling {
    if !scene.forms.text {
        return Telling::default();
    }
    let outcome = contradiction::summary(scene, &trial.contradiction);
    let passage = Passage::new([
        say!("If {claim}, it turns out that {outcome}.", claim = supposing::claim(scene, trial), outcome),
        say!("So {claim}.", claim = supposing::fact(trial.candidate, !trial.supposed)),
    ]);
    let supposed = supposing::brief(scene, trial);
    let brief = format!("{supposed} -> {}", contradiction::brief(scene, &trial.contradiction));
    let picture = contradiction::draw(Picture::default(), &trial.contradiction);
    Telling::new([passage], brief, picture.candidates(Role::Supposed, [trial.candidate]))
}

/// What the reader must know before anything is supposed.
fn preamble(scene: &Scene<'_>, technique: Technique, trials: &[&Trial]) -> Vec<Passage> {
    let mut passages: Vec<Passage> = Vec::new();
    if technique == Technique::WhatIf {
        passages.push(Passage::new([say!("None of the chosen techniques applies, so this is trial and error.")]));
    }
    if scene.geometry().has_rules() && trials.iter().any(|trial| trial.depth() > 1) {
        passages.push(Passage::new([say!("Each inner trial starts from the marks that the lines before it leave.")]));
    }
    for pattern in trials.iter().copied().flat_map(tridagons).unique_by(|pattern| (pattern.digits, pattern.boxes)) {
        let picture = tridagon::picture(scene, pattern);
        passages.push(tridagon::impossibility(scene, pattern).drawn_throughout(&picture));
        passages.push(Passage::new([say!("Call this {name}.", name = tridagon::name(pattern))]).drawn(picture));
    }
    passages
}

/// The supposition and the plan, with all that follows below them. `standing` are the digits that it has been said to place.
fn narrate(
    scene: &Scene<'_>,
    narrator: &mut Narrator<'_>,
    net: &Net<'_>,
    nested: &mut [Step],
    supposition: Phrase,
    standing: &[Candidate],
) -> Passage {
    let mut opening = Passage::new([supposition]);
    let outcome = contradiction::summary(scene, &net.trial.contradiction);
    let is_long = match scene.geometry().has_rules() {
        true => net.events.len() >= LONG_WITH_RULES,
        false => net.trial.size() > LONG,
    };
    match &narrator.coming_lemmas(net)[..] {
        [] if !is_long => {}
        [] => opening.push(say!("It will turn out that {outcome}.", outcome)),
        trials @ ([_] | [_, _]) => opening.push(say!(
            "With {trials:one more trial|two more trials}, {trials}, it will turn out that {outcome}.",
            trials = and(trials),
            outcome
        )),
        [first, .., last] => {
            opening.push(say!(
                "With more trials, {first} to {last}, it will turn out that {outcome}.",
                first,
                last,
                outcome
            ));
        }
    }
    let picture = supposing::draw(Picture::default(), scene, net.trial).candidates(Role::On, standing.iter().copied());
    let mut consequences = narrator.consequences(net, nested);
    consequences.extend(narrator.closed_places(net));
    opening.drawn(picture).supposing(Scope::Whole).with_children(consequences)
}

/// The whole net at once. What its inner trials place holds only within them, so frames alone show that.
fn picture(scene: &Scene<'_>, net: &Net<'_>) -> Picture {
    let mut picture = contradiction::draw(Picture::default(), &net.trial.contradiction);
    let singles = net.events.iter().filter(|event| event.step.technique.is_single());
    for causes in singles.map(|event| &event.causes).chain([&net.ending]) {
        picture.arrows.extend(draw(Picture::default(), causes).arrows);
    }
    let placed = net.events.iter().filter_map(|event| event.step.place);
    supposing::draw(picture, scene, net.trial).candidates(Role::On, placed)
}

/// The tridagons that a trial uses, at any depth.
fn tridagons(trial: &Trial) -> Vec<&Tridagon> {
    let mut patterns: Vec<&Tridagon> = Vec::new();
    for step in trial.steps() {
        match &step.evidence {
            Evidence::Tridagon(pattern) => patterns.push(pattern),
            Evidence::Trial(inner) => patterns.extend(tridagons(inner)),
            _ => {}
        }
    }
    if let Contradiction::Tridagon(pattern) = &trial.contradiction {
        patterns.push(pattern);
    }
    patterns
}

fn follows_one_digit(trial: &Trial) -> bool {
    let is_own = |slot: Slot| matches!(slot, Slot::House { digit, .. } if digit == trial.candidate.digit);
    matches!(trial.contradiction, Contradiction::Empty { slot } if is_own(slot))
        && trial.hypothesis.is_none()
        && trial.steps().all(|step| match &step.evidence {
            Evidence::Single(single) => is_own(single.slot),
            Evidence::Trial(inner) => inner.candidate.digit == trial.candidate.digit && follows_one_digit(inner),
            _ => false,
        })
}
