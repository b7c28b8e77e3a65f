//! Turns evidence into words, a picture and a proof. There is one module for each shape of argument.

mod als;
mod arithmetic;
mod at_sight;
mod balances;
mod blocked;
mod bounds;
mod cage_table;
mod candidates;
mod cases;
mod chain;
mod choice;
mod coloring;
mod combinations;
mod combined;
mod contradiction;
mod cornered;
mod counting;
mod crossings;
mod deadly;
mod ends;
mod equations;
mod eureka;
mod fish;
mod following;
mod hidden_killer_sets;
mod hops;
mod indexes;
mod intersection;
mod killer_sets;
mod leftovers;
mod linked_wings;
mod links;
mod locked_cells;
mod loops;
mod narrowing;
mod needed_digits;
mod net;
mod net_notation;
mod net_words;
mod notation;
mod one_place;
mod parties;
mod partners;
mod quadruples;
mod rule_steps;
mod rule_words;
mod ruled_out;
mod runs;
mod sandwich;
pub mod scene;
mod sets;
mod sightings;
mod single;
mod skylines;
mod squeeze;
mod subset;
mod summed;
mod sums;
mod supposing;
mod telling;
mod trial;
mod tridagon;
mod turbot;
mod two_colors;
mod used_up;
mod ways;
mod wings;
mod working;
mod x_sums;

use whydoku_grid::Geometry;
use whydoku_techniques::evidence::{Deduction, Evidence};

pub use contradiction::dead_end;
pub use links::why_apart;

use self::scene::Scene;
use self::telling::{Argument, Telling};
use crate::basics::{Picture, Role};
use crate::language::{Passage, plain_text};
use crate::model::{Proof, Step, Technique};

fn argument(evidence: &Evidence) -> &dyn Argument {
    match evidence {
        Evidence::Single(single) => single,
        Evidence::Intersection(intersection) => intersection,
        Evidence::NakedSet(set) => set,
        Evidence::HiddenSet(set) => set,
        Evidence::Leftovers(leftovers) => leftovers,
        Evidence::Fish(fish) => fish,
        Evidence::RemotePair(pair) => pair,
        Evidence::BentSet(set) => set,
        Evidence::Exclusion(exclusion) => exclusion,
        Evidence::LockedCells(cells) => cells,
        Evidence::Fireworks(fireworks) => fireworks,
        Evidence::Exocet(exocet) => exocet,
        Evidence::Tridagon(tridagon) => tridagon,
        Evidence::Deadly(deadly) => deadly,
        Evidence::Coloring(coloring) => coloring,
        Evidence::Chain(chain) => chain,
        Evidence::Cases(cases) => cases,
        Evidence::Collapse(collapse) => collapse,
        Evidence::Trial(trial) => trial,
        Evidence::Trials(trials) => trials,
        Evidence::Choice(choice) => choice,
        Evidence::Arithmetic(arithmetic) => &**arithmetic,
        Evidence::CageTable(table) => table,
        Evidence::Blocked(found) => &**found,
        Evidence::Combined(found) => found,
        Evidence::HiddenKillerSet(set) => set,
        Evidence::CageFish(fish) => fish,
        Evidence::KillerSet(set) => set,
        Evidence::Conflict(conflict) => &**conflict,
        Evidence::Rule(found) => &**found,
        Evidence::Cornered(found) => found,
    }
}

/// The step, without its proof.
pub fn step(scene: &Scene<'_>, mut deduction: Deduction) -> Step {
    if scene.supposition.is_none() {
        for sum in deduction.evidence.sums_mut() {
            sum.list_combinations(&scene.marks);
        }
    }
    let telling = telling(scene, &deduction);
    told(deduction, scene, telling)
}

fn telling(scene: &Scene<'_>, deduction: &Deduction) -> Telling {
    let mut telling = argument(&deduction.evidence).tell(scene, deduction);
    telling.passages.extend(sightings::by_rules(scene, deduction, &telling.picture));
    telling
}

/// Adds the conclusions to a telling.
fn told(deduction: Deduction, scene: &Scene<'_>, Telling { passages, brief, picture, nested }: Telling) -> Step {
    let Picture { highlights, arrows } = picture
        .candidates(Role::Placed, deduction.place)
        .candidates(Role::Removed, deduction.eliminate.iter().copied());
    let text = if scene.forms.text { text_of(scene, &deduction, &passages) } else { String::new() };
    Step {
        technique: Technique(deduction.technique),
        also: Vec::new(),
        own_text: if scene.forms.passages { text.as_str().into() } else { Box::default() },
        text,
        voice: *scene.voice(),
        passages,
        premises: Vec::new(),
        frames: Vec::new(),
        brief: scene.brief(|| notation::concluded(scene, brief, &deduction)),
        assumes_uniqueness: deduction.technique.assumes_uniqueness(),
        place: deduction.place.into_iter().collect(),
        eliminate: deduction.eliminate,
        evidence: deduction.evidence,
        highlights,
        arrows,
        steps: nested,
        proof: None,
        breakthrough: false,
        unused: false,
        before: None,
        alternatives: Vec::new(),
    }
}

/// A net with rules may tell a step without its removals. The step's own text names them all the same.
fn text_of(scene: &Scene<'_>, deduction: &Deduction, passages: &[Passage]) -> String {
    let text = plain_text(passages, scene.voice());
    let is_pattern = !deduction.eliminate.is_empty() && !matches!(deduction.evidence, Evidence::Trial(_));
    if !(is_pattern && scene.supposition.is_some() && scene.geometry().has_rules()) {
        return text;
    }
    let removal = scene.remove(&deduction.eliminate);
    if text.ends_with(&scene.voice().text(&removal)) {
        return text;
    }
    let mut passages = passages.to_vec();
    passages.push(Passage::new([removal]));
    plain_text(&passages, scene.voice())
}

pub fn proof(geometry: &Geometry, deduction: &Deduction) -> Proof {
    let mut proof = Proof::default();
    argument(&deduction.evidence).prove(geometry, deduction, &mut proof);
    proof
}
