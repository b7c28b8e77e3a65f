//! What a finder saw. There is one variant for each shape of argument, however many techniques share it, and a
//! step's words, highlights and proof are all derived from it.

mod cages;
mod chains;
mod competing;
mod deadly;
mod hypotheses;
pub(crate) mod length;
mod patterns;
pub mod reasoning;
mod rules;
mod slots;

use schemars::JsonSchema;
use serde::Serialize;
pub use whydoku_grid::rules::RuleNumber;
use whydoku_grid::{Candidate, Digit, Geometry, House, Marks, Slot};

pub use self::cages::*;
pub use self::chains::*;
pub use self::competing::*;
pub use self::deadly::*;
pub use self::hypotheses::*;
pub use self::patterns::*;
pub use self::rules::*;
use crate::catalogue::table::Technique;

/// One step, before it is put into words.
#[derive(Clone, Debug, PartialEq)]
pub struct Deduction {
    pub technique: Technique,
    pub place: Option<Candidate>,
    pub eliminate: Vec<Candidate>,
    pub evidence: Evidence,
}

impl Deduction {
    pub fn apply(&self, marks: &mut Marks<'_>) {
        for &candidate in &self.eliminate {
            marks.eliminate(candidate);
        }
        if let Some(placed) = self.place {
            marks.place(placed);
        }
    }

    pub fn rules_out(&self, candidate: Candidate, geometry: &Geometry) -> bool {
        self.place.is_some_and(|placed| geometry.clash(placed, candidate)) || self.eliminate.contains(&candidate)
    }

    /// Whether a candidate is no longer open after this step, be it true or false.
    pub(crate) fn closes(&self, candidate: Candidate, geometry: &Geometry) -> bool {
        self.place == Some(candidate) || self.rules_out(candidate, geometry)
    }

    /// The number of different slots that the argument starts from: the truths of its proof.
    pub fn size(&self) -> usize {
        let mut slots = match &self.evidence {
            Evidence::Trials(several) => several.against(&self.eliminate).flat_map(Trial::slots).collect(),
            evidence => evidence.slots(),
        };
        slots.sort_unstable();
        slots.dedup();
        slots.len()
    }
}

/// The pattern behind a step. Later versions may add kinds.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Evidence {
    Single(Single),
    Intersection(Intersection),
    NakedSet(NakedSet),
    HiddenSet(HiddenSet),
    Leftovers(Leftovers),
    Fish(Fish),
    RemotePair(RemotePair),
    BentSet(BentSet),
    Exclusion(Exclusion),
    LockedCells(LockedCells),
    Fireworks(Fireworks),
    Exocet(Exocet),
    Tridagon(Tridagon),
    Deadly(Deadly),
    Coloring(Coloring),
    Chain(Chain),
    Cases(Cases),
    Collapse(Collapse),
    Trial(Trial),
    Trials(Trials),
    Choice(Choice),
    Arithmetic(Box<Arithmetic>),
    CageTable(CageTable),
    KillerSet(KillerSet),
    Conflict(Box<Conflict>),
    Blocked(Box<Blocked>),
    Combined(Combined),
    HiddenKillerSet(HiddenKillerSet),
    CageFish(CageFish),
    Rule(Box<RuleStep>),
    Cornered(Cornered),
}

impl Evidence {
    /// The sums that its own words tell.
    pub fn sums(&self) -> Vec<&Sum> {
        match self {
            Self::Arithmetic(found) => vec![&found.sum],
            Self::KillerSet(KillerSet { holders, .. })
            | Self::HiddenKillerSet(HiddenKillerSet { holders, .. })
            | Self::CageFish(CageFish { holders, .. }) => holders.iter().flat_map(|holder| &holder.sum).collect(),
            Self::Conflict(found) => found.holder.sum.iter().chain([&found.sum]).collect(),
            Self::Blocked(found) => found.parties().flat_map(|party| &party.sum).collect(),
            Self::Combined(found) => found.parties.iter().flat_map(|party| &party.sum).collect(),
            _ => Vec::new(),
        }
    }

    pub fn trials_mut(&mut self) -> &mut [Trial] {
        match self {
            Self::Trial(trial) => std::slice::from_mut(trial),
            Self::Trials(several) => &mut several.trials,
            _ => &mut [],
        }
    }

    pub fn sums_mut(&mut self) -> Vec<&mut Sum> {
        match self {
            Self::Arithmetic(found) => vec![&mut found.sum],
            Self::KillerSet(KillerSet { holders, .. })
            | Self::HiddenKillerSet(HiddenKillerSet { holders, .. })
            | Self::CageFish(CageFish { holders, .. }) => holders.iter_mut().flat_map(|it| &mut it.sum).collect(),
            Self::Conflict(found) => found.holder.sum.iter_mut().chain([&mut found.sum]).collect(),
            Self::Blocked(found) => {
                found.rivals.iter_mut().chain([&mut found.own]).flat_map(|it| &mut it.sum).collect()
            }
            Self::Combined(found) => found.parties.iter_mut().flat_map(|party| &mut party.sum).collect(),
            _ => Vec::new(),
        }
    }
}

/// A supposition that leads to a contradiction. Its steps are nested in the step that it proves.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Trial {
    pub candidate: Candidate,
    /// Whether the candidate is supposed true or false.
    pub supposed: bool,
    /// What is supposed in its place, where that is less. Then the candidate is the first of `targets`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hypothesis: Option<Hypothesis>,
    /// The candidates that would each make the hypothesis true.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub targets: Vec<Candidate>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub partners: Vec<Partner>,
    /// The event of supposing it.
    #[serde(skip)]
    pub id: EventId,
    #[serde(skip)]
    pub consequences: Vec<Consequence>,
    pub contradiction: Contradiction,
    /// What the contradiction can rest on.
    #[serde(skip)]
    pub ending: Vec<Cause>,
    /// The candidates that it needs settled and does not settle itself, in order.
    #[serde(skip)]
    pub needs: Vec<Candidate>,
}

/// A step within a trial.
#[derive(Clone, Debug)]
pub struct Consequence {
    pub id: EventId,
    pub step: Deduction,
    /// Every earlier event that settles a candidate which it reads, also where two settle the same one. So they hold in
    /// any position, and whoever trims or tells the trial only has to choose among them. They are in order.
    pub causes: Vec<Cause>,
}

/// An event that makes a candidate true or false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cause {
    pub candidate: Candidate,
    pub event: EventId,
}

/// A supposition or a consequence. The numbers rise along a trial, and on into any trial that it has open.
pub type EventId = usize;

/// The causes follow from the steps, and their numbers mean nothing outside the trial.
impl PartialEq for Trial {
    fn eq(&self, other: &Self) -> bool {
        (self.candidate, self.supposed, &self.hypothesis) == (other.candidate, other.supposed, &other.hypothesis)
            && self.fails_like(other)
    }
}

/// Several candidates, each supposed true and refuted from the same position. The step nests one step for each.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Trials {
    pub trials: Vec<Trial>,
}

impl Trials {
    /// Those that refute one of these candidates. A step may have been trimmed to fewer than it had at first.
    pub fn against(&self, removed: &[Candidate]) -> impl Iterator<Item = &Trial> + Clone {
        self.trials.iter().filter(|trial| removed.contains(&trial.candidate))
    }

    /// One step for one or more trials that each suppose a candidate true. It cannot be part of another trial.
    pub(crate) fn conclude(mut trials: Vec<Trial>, technique: Technique) -> Deduction {
        if trials.len() == 1 {
            return trials.remove(0).conclude(technique);
        }
        debug_assert!(trials.iter().all(|trial| trial.supposed));
        let mut eliminate: Vec<Candidate> = trials.iter().map(|trial| trial.candidate).collect();
        eliminate.sort_unstable();
        Deduction { technique, place: None, eliminate, evidence: Evidence::Trials(Self { trials }) }
    }
}

/// Why a position has no solution.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Contradiction {
    /// A cell with no candidate, or a digit with no place in a house.
    Empty { slot: Slot },
    /// One digit twice in a house.
    Clash { house: House, candidates: [Candidate; 2] },
    /// A tridagon that has lost all its guardians.
    Tridagon(Tridagon),
    /// One digit twice in a cage, or in cells that another rule says must differ.
    Repeat { rule: RuleNumber, candidates: [Candidate; 2] },
    /// A sum that has no empty cell, and is not met.
    Miscount { sum: Box<Sum> },
    /// Digits that another rule does not allow together.
    Breach { rule: RuleNumber, digits: Vec<Candidate> },
}

/// A cell in which two solutions differ.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Choice {
    /// The digit that the other solution has.
    pub alternative: Candidate,
    #[serde(skip)]
    pub solutions: [Vec<Digit>; 2],
}

impl Trial {
    pub fn steps(&self) -> impl ExactSizeIterator<Item = &Deduction> {
        self.consequences.iter().map(|consequence| &consequence.step)
    }

    /// A copy without its steps, or what they need.
    pub fn bare(&self) -> Self {
        Self {
            hypothesis: self.hypothesis.clone(),
            targets: self.targets.clone(),
            partners: self.partners.clone(),
            consequences: Vec::new(),
            contradiction: self.contradiction.clone(),
            ending: Vec::new(),
            needs: Vec::new(),
            ..*self
        }
    }

    /// Whether the same words follow either supposition.
    pub fn fails_like(&self, other: &Self) -> bool {
        self.steps().eq(other.steps()) && self.contradiction == other.contradiction
    }

    /// Its steps at any depth, with every pattern counted as two singles. Its proof and its trace grow with this.
    pub(crate) fn step_count(&self) -> usize {
        let count = |step: &Deduction| match &step.evidence {
            Evidence::Single(_) => 1,
            Evidence::Trial(inner) => 1 + inner.step_count(),
            _ => 2,
        };
        1 + self.steps().map(count).sum::<usize>()
    }

    /// The slots that it reads, at any depth.
    pub fn slots(&self) -> Vec<Slot> {
        self.steps().flat_map(|step| step.evidence.slots()).chain(self.contradiction.slots()).collect()
    }

    /// The most suppositions that are open at once.
    pub fn depth(&self) -> usize {
        let depth_of = |step: &Deduction| if let Evidence::Trial(inner) = &step.evidence { inner.depth() } else { 0 };
        1 + self.steps().map(depth_of).max().unwrap_or(0)
    }

    /// The candidates that fall with its supposition.
    pub fn refuted(&self) -> &[Candidate] {
        match self.hypothesis {
            Some(_) => &self.targets,
            None if self.supposed => std::slice::from_ref(&self.candidate),
            None => &[],
        }
    }

    /// The same with their partners, in order.
    pub(crate) fn removed(&self) -> Vec<Candidate> {
        let mut removed = self.refuted().to_vec();
        removed.extend(self.partners.iter().map(|partner| partner.candidate));
        removed.sort_unstable();
        removed
    }

    pub(crate) fn also_need(&mut self, needs: impl Iterator<Item = Candidate>) {
        self.needs.extend(needs);
        self.needs.sort_unstable();
        self.needs.dedup();
    }

    pub fn conclude(self, technique: Technique) -> Deduction {
        let place = if self.supposed { None } else { Some(self.candidate) };
        Deduction { technique, place, eliminate: self.removed(), evidence: Evidence::Trial(self) }
    }
}
