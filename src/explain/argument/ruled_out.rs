//! Why the options of a slot are gone. Singles and contradictions both rest on this.

use std::cmp::Reverse;

use itertools::Itertools;
use whydoku_grid::{Candidate, Cell, CellId, Digit, House, HouseId, MAX_HOUSES, Marks, Mask, Slot};

use super::links::why_apart;
use super::scene::{Removal, Scene};
use crate::basics::{Arrow, Picture, Role, distinct};
use crate::language::{
    Phrase, and, blocks, cells_of, clauses, digits_from, digits_of, houses, joined, or, say, several, step_number,
};

/// With more digits gone from a cell, it is plainer to say which are left.
const MOST_RECALLED: usize = 4;

pub struct RuledOut {
    /// Clauses. There are none if there was never another option to rule out.
    pub reasons: Vec<Phrase>,
    pub picture: Picture,
}

impl RuledOut {
    pub fn in_slot(scene: &Scene<'_>, slot: Slot) -> Self {
        let Self { reasons, picture } = match slot {
            _ if scene.supposition.is_some() => since_supposing(scene, slot),
            Slot::Cell { cell } => by_counting(scene, cell),
            Slot::House { house, digit } => by_cross_hatching(scene, house, digit),
        };
        let picture = match slot {
            Slot::Cell { cell } => picture.cells(Role::Pattern, [cell]),
            Slot::House { house, .. } => picture.houses(Role::Base, [house]),
        };
        Self { reasons, picture }
    }
}

/// A sentence that makes a claim, and gives its reasons if it needs any.
pub fn with_reasons(claim: Phrase, reasons: &[Phrase]) -> Phrase {
    if reasons.is_empty() {
        say!("{claim}.", claim)
    } else {
        say!("{claim}, since {reasons}.", claim, reasons = clauses(reasons))
    }
}

/// Houses that have a digit already, and that cover the cells of one house where it cannot go.
struct Hatching {
    houses: Vec<House>,
    /// The cells that have the digit, in the order of those houses.
    blockers: Vec<Cell>,
    /// The empty cells that have lost the digit in some other way.
    unexplained: Vec<Cell>,
}

struct Hatch {
    house: HouseId,
    /// Its cell that has the digit.
    holder: CellId,
    /// Those that it covers in the other house.
    places: Mask,
}

impl Hatching {
    /// Takes the house that covers the most, and of equals the first, until none covers any more.
    fn new(marks: &Marks<'_>, house: House, digit: Digit) -> Self {
        let geometry = marks.geometry();
        let values = marks.values();
        let members = geometry.members(geometry.house_id(house));

        // These masks are of places in the house.
        let mut unexplained = Mask::EMPTY;
        let mut covered = [Mask::EMPTY; MAX_HOUSES];
        for (place, &cell) in (0..).zip(members) {
            if values[cell] == 0 && !marks.open()[cell].contains(digit) {
                unexplained |= Mask::of(place);
                geometry.houses_of(cell).for_each(|crossing| covered[crossing] |= Mask::of(place));
            }
        }
        if unexplained.is_empty() {
            return Self { houses: Vec::new(), blockers: Vec::new(), unexplained: Vec::new() };
        }
        let mut hatches: Vec<Hatch> = Vec::with_capacity(members.len());
        for holder in memchr::memchr_iter(digit, values) {
            let crossing = geometry.houses_of(holder).filter(|&house| !covered[house].is_empty());
            hatches.extend(crossing.map(|house| Hatch { house, holder, places: covered[house] }));
        }
        // Those that are used move to the front.
        let mut used = 0;
        while !unexplained.is_empty() {
            let width = |hatch: &Hatch| (Reverse((hatch.places & unexplained).len()), hatch.house);
            let widest = (used..hatches.len()).min_by_key(|&index| width(&hatches[index]));
            let Some(index) = widest.filter(|&index| hatches[index].places.meets(unexplained)) else { break };
            unexplained -= hatches[index].places;
            hatches.swap(used, index);
            used += 1;
        }
        hatches.truncate(used);
        hatches.sort_unstable_by_key(|hatch| hatch.house);
        Self {
            houses: hatches.iter().map(|hatch| geometry.houses()[hatch.house]).collect(),
            blockers: distinct(hatches.iter().map(|hatch| geometry.cell(hatch.holder))),
            unexplained: unexplained.iter().map(|place| geometry.cell(members[usize::from(place)])).collect(),
        }
    }
}

/// Names the fewest placed digits whose houses cover the other empty cells.
fn by_cross_hatching(scene: &Scene<'_>, house: House, digit: Digit) -> RuledOut {
    let Hatching { houses: hatched, mut blockers, unexplained } = Hatching::new(&scene.marks, house, digit);
    let mut reasons: Vec<Phrase> = Vec::new();
    if !blockers.is_empty() {
        reasons.push(say!(
            "the {cells:{digit}|{digits}} in {cells} {cells:rules|rule} out {houses}",
            digit,
            digits = several(digit),
            cells = and(&blockers),
            houses = houses(&hatched)
        ));
    }
    if !unexplained.is_empty() {
        reasons.extend(beyond_hatching(scene, unexplained, digit, &mut blockers));
    }
    RuledOut { reasons, picture: Picture::default().cells(Role::Blocker, blockers).houses(Role::Cover, hatched) }
}

/// Why some cells have lost a digit that none of their houses has. Adds to `blockers` those that rule it out by a rule.
fn beyond_hatching(
    scene: &Scene<'_>,
    mut unexplained: Vec<Cell>,
    digit: Digit,
    blockers: &mut Vec<Cell>,
) -> Vec<Phrase> {
    let geometry = scene.geometry();
    let mut reasons: Vec<Phrase> = Vec::new();
    let by_rule = |&cell: &Cell| {
        let holder = seen_by_rule(scene, cell, digit)?;
        Some(((holder, why_apart(geometry, holder, cell)), cell))
    };
    for (causes, cells) in blocks(unexplained.iter().filter_map(by_rule)) {
        let (holder, ref apart) = causes[0];
        let ruled_out = and(&cells);
        reasons.push(match apart {
            Some(apart) => {
                say!("the {digit} in {holder} rules out {ruled_out} ({apart})", digit, holder, ruled_out, apart)
            }
            None => say!("the {digit} in {holder} rules out {ruled_out} in its cage", digit, holder, ruled_out),
        });
        unexplained.retain(|cell| !cells.contains(cell));
        blockers.push(holder);
    }
    if geometry.has_rules() && !unexplained.is_empty() {
        reasons.push(say!("{cells} {cells:has|have} lost it", cells = and(unexplained)));
    } else {
        reasons.extend(removed_from_cells(scene, unexplained.into_iter().map(|cell| Candidate::new(cell, digit))));
    }
    reasons
}

/// Goes through the cell's houses, the fullest first, naming the digits that each one adds.
fn by_counting(scene: &Scene<'_>, cell: Cell) -> RuledOut {
    let geometry = scene.geometry();
    let marks = &scene.marks;
    let held_by = |house: House| -> Mask { geometry.cells_of(house).filter_map(|peer| marks.value(peer)).collect() };
    let own_houses: Vec<(House, Mask)> = geometry.houses_holding([cell]).map(|house| (house, held_by(house))).collect();
    let mut unexplained = Mask::digits(geometry.side()) - marks.digits(cell);
    let mut reasons: Vec<Phrase> = Vec::new();
    let mut blockers: Vec<Cell> = Vec::new();
    if geometry.has_rules() && scene.removed_from(cell.into()).next().is_some() {
        let left = scene.last_narrowed(cell);
        reasons.push(match left.is_empty() {
            true => say!("its last candidates have been removed"),
            false => say!("it was down to {digits}", digits = or(left.iter())),
        });
        unexplained &= left;
    }
    loop {
        let fullest = own_houses.iter().min_by_key(|(_, held)| Reverse((*held & unexplained).len()));
        let Some(&(house, held)) = fullest.filter(|(_, held)| held.meets(unexplained)) else { break };
        let digits = and((held & unexplained).iter());
        reasons.push(if reasons.is_empty() {
            say!("{house} already has {digits}", house, digits)
        } else {
            say!("{house} has {digits}", house, digits)
        });
        let blocks = |&peer: &Cell| marks.value(peer).is_some_and(|digit| unexplained.contains(digit));
        blockers.extend(geometry.cells_of(house).filter(blocks));
        unexplained -= held;
    }
    let by_rule = |digit: Digit| Some((why_apart(geometry, seen_by_rule(scene, cell, digit)?, cell), digit));
    for (apart, digits) in blocks(unexplained.iter().filter_map(by_rule)) {
        let holders: Vec<Cell> = digits.iter().filter_map(|&digit| seen_by_rule(scene, cell, digit)).collect();
        reasons.push(match &apart[0] {
            Some(apart) => {
                say!("it sees {digits} in {holders} ({apart})", digits = and(&digits), holders = and(&holders), apart)
            }
            None => say!("its cage has {digits}", digits = and(&digits)),
        });
        blockers.extend(holders);
        unexplained -= digits.into_iter().collect();
    }
    reasons.extend(removed_digits(scene, unexplained.iter().map(|digit| Candidate::new(cell, digit))));
    RuledOut { reasons, picture: Picture::default().cells(Role::Blocker, blockers) }
}

/// A cell that sees this one and has the digit. Once the houses are accounted for, that is by a cage or another rule.
fn seen_by_rule(scene: &Scene<'_>, cell: Cell, digit: Digit) -> Option<Cell> {
    let geometry = scene.geometry();
    let peers = if geometry.has_rules() { geometry.peers(geometry.id(cell)) } else { &[] };
    peers.iter().find(|&&peer| scene.marks.values()[peer] == digit).map(|&peer| geometry.cell(peer))
}

/// Whether the words say which step removed each candidate. With rules most candidates go by steps, and within a trial
/// the reader has pencil marks, so there they say only what is left.
fn tells_history(scene: &Scene<'_>) -> bool {
    scene.supposition.is_none() && !scene.geometry().has_rules()
}

/// Reminds the reader of places that look open on the grid, if there are any.
pub fn recall_places(scene: &Scene<'_>, gone: impl Iterator<Item = Candidate>) -> Option<Phrase> {
    let reasons = if tells_history(scene) { removed_from_cells(scene, gone) } else { Vec::new() };
    (!reasons.is_empty()).then(|| say!("{reasons}.", reasons = clauses(&reasons)))
}

/// A cell's candidates, with the steps that left it so.
fn after_steps(scene: &Scene<'_>, cell: Cell) -> Phrase {
    let digits = scene.marks.digits(cell);
    let listed = match digits.len() {
        1 => say!("{cell} can only be {digit}", cell, digit = digits.first()),
        _ => say!("{cell} can be {digits}", cell, digits = joined(digits.iter(), "/")),
    };
    let removals = scene.removed_from(cell.into()).map(|gone| scene.removal_of(gone)).sorted_unstable().dedup();
    let step = |removal: Removal| if let Removal::Step(number) = removal { Some(step_number(number)) } else { None };
    let steps: Vec<Phrase> = removals.filter_map(step).collect();
    if steps.is_empty() {
        return say!("By the pencil marks, {listed}.", listed);
    }
    say!("After {numbers:step|steps} {numbers}, {listed}.", numbers = and(steps), listed)
}

/// Reminds the reader why a cell has fewer candidates than the grid shows, if it has.
pub fn recall_digits(scene: &Scene<'_>, cell: Cell) -> Option<Phrase> {
    let reasons = removed_digits(scene, scene.removed_from(cell.into()));
    if !tells_history(scene) || reasons.is_empty() {
        return None;
    }
    if scene.removed_from(cell.into()).count() > MOST_RECALLED {
        return Some(after_steps(scene, cell));
    }
    let digits = or(scene.visible.digits(cell).iter());
    Some(say!("{cell} could be {digits}, but {reasons}.", cell, digits, reasons = clauses(&reasons)))
}

/// Clauses such as `step 4 removed 3 from r7c1`, for candidates that no digit on the grid rules out.
pub fn removed_from_cells(scene: &Scene<'_>, gone: impl Iterator<Item = Candidate>) -> Vec<Phrase> {
    let clause = |(removal, gone): (Removal, Vec<Candidate>)| removed(removal, digits_from(&gone));
    by_removal(scene, gone).map(clause).collect()
}

/// Clauses such as `step 4 removed 3 and 8`, for such candidates of one cell.
pub fn removed_digits(scene: &Scene<'_>, gone: impl Iterator<Item = Candidate>) -> Vec<Phrase> {
    let clause = |(removal, gone): (Removal, Vec<Candidate>)| removed(removal, and(digits_of(&gone)));
    by_removal(scene, gone).map(clause).collect()
}

/// Candidates that no digit on the grid rules out, grouped by what removed them.
fn by_removal(
    scene: &Scene<'_>,
    gone: impl Iterator<Item = Candidate>,
) -> impl Iterator<Item = (Removal, Vec<Candidate>)> {
    let groups = blocks(gone.map(|candidate| (scene.removal_of(candidate), candidate)));
    groups.into_iter().map(|(removals, gone)| (removals[0], gone))
}

fn removed(removal: Removal, what: Phrase) -> Phrase {
    match removal {
        Removal::Barred => say!("the puzzle bars {what}", what),
        Removal::Struck => say!("earlier work removed {what}", what),
        Removal::Step(number) => say!("step {step} removed {what}", step = step_number(number), what),
    }
}

/// Accounts for each pencil mark of the slot that the trial has taken away, by the latest placement that does so.
fn since_supposing(scene: &Scene<'_>, slot: Slot) -> RuledOut {
    let lost = scene.lost_by_supposing(slot);
    let mut picture = Picture::default();
    let mut reasons: Vec<Phrase> = Vec::new();
    let mut filled: Vec<Cell> = Vec::new();
    for (causes, options) in blocks(lost.iter().map(|&option| (scene.placement_against(option), option))).iter().rev() {
        let cells = and(cells_of(options));
        let digits = and(digits_of(options));
        match (causes[0].map(|cause| cause.cell), slot) {
            (Some(cause), Slot::House { .. }) if cause == options[0].cell => filled.insert(0, cause),
            (Some(cause), Slot::House { .. }) => reasons.push(say!("{cause} rules out {cells}", cause, cells)),
            (Some(cause), Slot::Cell { .. }) => reasons.push(say!("{cause} takes its {digits}", cause, digits)),
            (None, _) => reasons.push(say!("the trial has removed {gone}", gone = digits_from(options))),
        }
        if let Some(cause) = causes[0] {
            picture.arrows.push(Arrow { from: vec![cause], to: options.clone(), strong: false });
        }
    }
    if !filled.is_empty() {
        reasons.push(say!("{cells} {cells:is|are} taken", cells = and(filled)));
    }
    RuledOut { reasons, picture: picture.candidates(Role::Off, lost) }
}
