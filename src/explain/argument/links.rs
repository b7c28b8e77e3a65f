//! What chains of every kind share: their links in words, as arrows and as a count.

use itertools::Itertools;
use whydoku_grid::{Candidate, Cell, Digit, Geometry, House, Slot};
use whydoku_techniques::evidence::{Node, Reason, StrongLink};

use super::scene::Scene;
use crate::basics::{Arrow, Picture, Role, distinct};
use crate::language::{Phrase, alternatives, and, cells_of, digits_from, noun, one, or, say};
use crate::model::{Link, Proof};
use crate::rules::definition;

/// The two nodes of a chain of which at least one is true.
pub fn ends(chain: &[StrongLink]) -> [&Node; 2] {
    [&chain[0].off, &chain[chain.len() - 1].on]
}

/// The same link, followed the other way.
pub fn reversed(link: &StrongLink) -> StrongLink {
    StrongLink { off: link.on.clone(), on: link.off.clone(), reason: link.reason.clone() }
}

/// The house of a link between the places of a digit.
pub fn house_of(link: &StrongLink) -> House {
    match link.reason {
        Reason::Slot(Slot::House { house, .. }) => house,
        _ => unreachable!("the pattern has a house's link here"),
    }
}

/// `r2c5 is 4`, `r2c4 or r2c5 is 4`.
pub fn is(node: &Node) -> Phrase {
    say!("{cells} is {digit}", cells = or(&node.cells), digit = node.digit)
}

/// Like [`is`], for a clause that is itself one of several with `or` between them.
fn is_one_of(node: &Node) -> Phrase {
    match node.cells.len() {
        1 => is(node),
        _ => say!("one of {cells} is {digit}", cells = and(&node.cells), digit = node.digit),
    }
}

pub fn is_not(node: &Node) -> Phrase {
    let digit = node.digit;
    match node.cells[..] {
        [cell] => say!("{cell} is not {digit}", cell, digit),
        [first, second] => say!("neither {first} nor {second} is {digit}", first, second, digit),
        _ => say!("none of {cells} is {digit}", cells = and(&node.cells), digit),
    }
}

/// That `off` is false because `on` is true, with the reason.
pub fn excluded(scene: &Scene<'_>, on: &Node, off: &Node) -> Phrase {
    say!("{claim} ({reason})", claim = is_not(off), reason = why_exclusive(scene, on, off))
}

pub fn why_exclusive(scene: &Scene<'_>, on: &Node, off: &Node) -> Phrase {
    if on.digit != off.digit {
        return say!("same cell");
    }
    match kind_between(scene, on, off) {
        Some(kind) => say!("same {kind}", kind),
        None => apart_by_rule(scene, on, off).unwrap_or_else(|| say!("they all see each other")),
    }
}

/// Why two cells see each other, if a rule other than a cage says so: `a knight's move away`.
pub fn why_apart(geometry: &Geometry, a: Cell, b: Cell) -> Option<Phrase> {
    definition(geometry.rules().keeping_apart(geometry.id(a), geometry.id(b))?).why_apart()
}

/// The same for two nodes, if it is the same for all their cells.
pub fn apart_by_rule(scene: &Scene<'_>, first: &Node, second: &Node) -> Option<Phrase> {
    let cells = first.cells.iter().cartesian_product(&second.cells);
    cells.map(|(&a, &b)| why_apart(scene.geometry(), a, b)).all_equal_value().ok()?
}

/// `row`, `box` or `cage`: what holds both nodes, if anything does.
pub fn kind_between(scene: &Scene<'_>, first: &Node, second: &Node) -> Option<Phrase> {
    if let Some(house) = house_between(scene, first, second) {
        return Some(noun(house.kind()));
    }
    scene.geometry().cage_holding(first.cells.iter().chain(&second.cells).copied()).map(|_| say!("cage"))
}

/// A house that holds both nodes. Groups can see each other without one.
pub fn house_between(scene: &Scene<'_>, first: &Node, second: &Node) -> Option<House> {
    scene.geometry().houses_holding(first.cells.iter().chain(&second.cells).copied()).next()
}

/// A removal from cells that see all of the `places` just named.
pub fn remove_seeing(places: usize, removed: &[Candidate]) -> Phrase {
    let candidates = digits_from(removed);
    let cells = distinct(cells_of(removed)).len();
    say!("Remove {candidates}, which {cells:sees|see} {places:it|both|them all}.", candidates, cells, places)
}

/// The different cells and digits of some nodes.
fn cells_and_digits(nodes: &[&Node]) -> (Vec<Cell>, Vec<Digit>) {
    let cells = distinct(nodes.iter().flat_map(|node| &node.cells).copied());
    let digits = nodes.iter().map(|node| node.digit).sorted_unstable().dedup().collect();
    (cells, digits)
}

/// That at least one of these nodes is true, as a clause.
pub fn one_is_true(ends: &[&Node]) -> Phrase {
    let (cells, digits) = cells_and_digits(ends);
    if cells.len() == 1 || digits.len() == 1 {
        return say!("{cells} is {digits}", cells = or(&cells), digits = or(&digits));
    }
    alternatives(distinct(ends.iter().copied()).into_iter().map(is_one_of))
}

/// The removal of what each of these nodes rules out, once it is known that one of them is true.
pub fn removal(scene: &Scene<'_>, ends: &[&Node], removed: &[Candidate]) -> Vec<Phrase> {
    let (cells, digits) = cells_and_digits(ends);
    if digits.len() == 1 && removed.iter().all(|target| !cells.contains(&target.cell)) {
        return vec![remove_seeing(cells.len(), removed)];
    }
    let mut sentences: Vec<Phrase> = Vec::new();
    if cells.len() > 1 {
        for (index, &target) in removed.iter().enumerate() {
            let claim = taken_or_seen(ends, target);
            sentences.push(if index == 0 { say!("So {claim}.", claim) } else { say!("Likewise {claim}.", claim) });
        }
    }
    sentences.push(scene.remove(removed));
    sentences
}

/// Where the ends differ in both cell and digit, a target is in the cell of some of them, and sees the others.
fn taken_or_seen(ends: &[&Node], target: Candidate) -> Phrase {
    let (seen, own): (Vec<&Node>, Vec<&Node>) = ends.iter().partition(|end| end.digit == target.digit);
    let (cells, _) = cells_and_digits(&seen);
    let (_, digits) = cells_and_digits(&own);
    say!(
        "{cell} is {digits}, or sees {digit} in {cells}; either way it is not {removed}",
        cell = target.cell,
        digits = or(&digits),
        digit = one(target.digit),
        cells = or(&cells),
        removed = target.digit,
    )
}

/// The sentences that conclude from one of these nodes being true.
pub fn so_either_way(scene: &Scene<'_>, ends: &[&Node], removed: &[Candidate]) -> Vec<Phrase> {
    let mut sentences = removal(scene, ends, removed);
    let (cells, digits) = cells_and_digits(ends);
    // Otherwise the removal has said it already.
    if cells.len() == 1 || digits.len() == 1 {
        sentences.insert(0, say!("So {claim}.", claim = one_is_true(ends)));
    }
    sentences
}

/// A set's digits other than the two that its link is made of.
pub fn unlinked_digits(link: &StrongLink, digits: &[Digit]) -> impl Iterator<Item = Digit> {
    digits.iter().copied().filter(|&digit| digit != link.off.digit && digit != link.on.digit)
}

/// The cells of a link's set that have a digit.
pub fn holders(link: &StrongLink, digit: Digit) -> Node {
    let candidates = if let Reason::Set { candidates, .. } = &link.reason { &candidates[..] } else { &[] };
    Node { digit, cells: candidates.iter().filter(|it| it.digit == digit).map(|it| it.cell).collect() }
}

pub fn arrow(from: &Node, to: &Node, strong: bool) -> Arrow {
    Arrow { from: from.candidates().collect(), to: to.candidates().collect(), strong }
}

pub fn draw(mut picture: Picture, start: Option<&Node>, links: &[StrongLink]) -> Picture {
    let mut before = start;
    for link in links {
        if let Some(before) = before {
            picture.arrows.push(arrow(before, &link.off, false));
        }
        picture.arrows.push(arrow(&link.off, &link.on, true));
        before = Some(&link.on);
        if let Reason::Set { cells, .. } = &link.reason {
            picture = picture.cells(Role::Pattern, cells.iter().copied());
        }
    }
    picture
        .candidates(Role::Off, links.iter().flat_map(|link| link.off.candidates()))
        .candidates(Role::On, links.iter().flat_map(|link| link.on.candidates()))
}

/// That `on` makes `off` false.
pub fn exclusion(on: &Node, off: &Node) -> Picture {
    let mut picture = Picture::default().candidates(Role::Off, off.candidates());
    picture.arrows.push(arrow(on, off, false));
    picture
}

/// Links as a shape, before anything is supposed about them.
pub fn outline<'l>(links: impl IntoIterator<Item = &'l StrongLink>) -> Picture {
    let mut picture = Picture::default();
    for link in links {
        picture.arrows.push(arrow(&link.off, &link.on, true));
        picture = picture.candidates(Role::Pattern, link.off.candidates().chain(link.on.candidates()));
        if let Reason::Slot(Slot::House { house, .. }) = link.reason {
            picture = picture.houses(Role::Base, [house]);
        }
    }
    picture
}

/// Strong links as truths and weak links as links.
#[derive(Default)]
pub struct LinkCount {
    truths: Vec<Slot>,
    links: Vec<Vec<Candidate>>,
}

impl LinkCount {
    pub fn of(start: Option<&Node>, links: &[StrongLink]) -> Self {
        let mut tally = Self::default();
        let mut before = start;
        for link in links {
            if let Some(before) = before {
                tally.join(before, &link.off);
            }
            before = Some(&link.on);
            tally.truths.extend(link.reason.slots());
            if let Reason::Set { digits, .. } = &link.reason {
                for digit in unlinked_digits(link, digits) {
                    tally.links.push(holders(link, digit).candidates().collect());
                }
            }
        }
        tally
    }

    pub fn join(&mut self, on: &Node, off: &Node) {
        self.links.push(on.candidates().chain(off.candidates()).collect());
    }

    /// Without a link that `target` makes false. A loop, which has as many links as truths, is then one short.
    pub fn count_against(&self, geometry: &Geometry, target: Candidate, proof: &mut Proof) {
        let links = self.links.iter().filter(|link| !link.iter().all(|&candidate| geometry.clash(candidate, target)));
        proof.count(self.truths.iter().copied(), links.cloned().map(Link::Listed));
    }

    pub fn count(&self, proof: &mut Proof) {
        proof.count(self.truths.iter().copied(), self.links.iter().cloned().map(Link::Listed));
    }
}
