//! What a step needs to be gone that the digits on the grid do not rule out.

use itertools::Itertools;
use whydoku_grid::Candidate;
use whydoku_techniques::evidence::{Deduction, Evidence};
use whydoku_techniques::needs_of_step;

use super::argument::scene::{Removal, Scene};
use crate::model::{Link, Premise, Proof};

/// The step verifies from the placed digits and these alone. A proof reads whole cells of a sum or a rule, so for those the
/// engine says which of the missing candidates matter.
pub fn of(scene: &Scene<'_>, deduction: &Deduction, proof: &Proof) -> Vec<Premise> {
    let reads_whole_cells = match &deduction.evidence {
        Evidence::Single(single) => {
            return credited(scene, scene.removed_from(single.slot).sorted_unstable().collect());
        }
        Evidence::Arithmetic(_) | Evidence::Rule(_) => true,
        Evidence::Trial(_) | Evidence::Trials(_) => scene.geometry().has_rules(),
        _ => false,
    };
    if reads_whole_cells { credited(scene, needs_of_step(deduction, &scene.marks)) } else { of_proof(scene, proof) }
}

fn credited(scene: &Scene<'_>, mut needed: Vec<Candidate>) -> Vec<Premise> {
    needed.retain(|&candidate| scene.visible.is_open(candidate));
    let premise = |candidate: Candidate| Premise {
        cell: candidate.cell,
        digit: candidate.digit,
        step: match scene.removal_of(candidate) {
            Removal::Step(number) => Some(number),
            Removal::Barred | Removal::Struck => None,
        },
    };
    needed.into_iter().map(premise).collect()
}

pub fn of_proof(scene: &Scene<'_>, proof: &Proof) -> Vec<Premise> {
    let mut needed: Vec<Candidate> = Vec::new();
    proof.each_count(|truths, links| {
        for candidate in truths.iter().flat_map(|&slot| scene.removed_from(slot)) {
            // A candidate that is counted among the links as often as among the truths may as well be open.
            let in_links = links.iter().filter(|link| link.has(scene.geometry(), candidate)).count();
            let in_truths = truths.iter().filter(|&&truth| Link::Slot(truth).has(scene.geometry(), candidate)).count();
            if in_links < in_truths {
                needed.push(candidate);
            }
        }
    });
    needed.sort_unstable();
    needed.dedup();
    credited(scene, needed)
}
