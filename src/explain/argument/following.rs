//! Follows a chain in words: a sentence for each link, with its reason and its own picture.

use whydoku_grid::Slot;
use whydoku_techniques::evidence::{Node, Reason, StrongLink};

use super::links;
use super::scene::Scene;
use super::sets::Sets;
use crate::basics::{Picture, Role};
use crate::language::{Passage, Phrase, Scope, and, or, say};

/// A passage for each link of a chain whose first node is supposed false.
pub fn line_by_line(scene: &Scene<'_>, sets: &Sets, chain: &[StrongLink]) -> Vec<Passage> {
    let mut passages = vec![opening(scene, sets, &chain[0])];
    for (before, link) in chain.iter().zip(&chain[1..]) {
        let sentence = next_link(scene, sets, &before.on, link);
        passages.push(Passage::new([sentence]).drawn(scene.picture(|| picture(Some(&before.on), link))));
    }
    passages
}

/// The same as one paragraph.
pub fn in_one_paragraph(scene: &Scene<'_>, sets: &Sets, chain: &[StrongLink]) -> Passage {
    let mut passage = opening(scene, sets, &chain[0]);
    go_on(&mut passage, scene, sets, &chain[0].on, &chain[1..]);
    passage.supposing(Scope::Whole)
}

/// Adds what follows from `start` being true.
pub fn go_on(passage: &mut Passage, scene: &Scene<'_>, sets: &Sets, start: &Node, chain: &[StrongLink]) {
    let mut before = start;
    for link in chain {
        passage.push_drawn(next_link(scene, sets, before, link), scene.picture(|| picture(Some(before), link)));
        before = &link.on;
    }
}

fn opening(scene: &Scene<'_>, sets: &Sets, link: &StrongLink) -> Passage {
    Passage::new([first_link(scene, sets, link)]).drawn(scene.picture(|| picture(None, link)))
}

fn first_link(scene: &Scene<'_>, sets: &Sets, link: &StrongLink) -> Phrase {
    let lost = link.off.digit;
    let digit = link.on.digit;
    let cells = or(&link.on.cells);
    if let Some(set) = sets.find(link) {
        let gone = or(&link.off.cells);
        return say!("If {set} has no {lost} in {gone}, it has its {digit} in {cells}.", set, lost, gone, digit, cells);
    }
    if let Reason::Slot(Slot::Cell { cell }) = link.reason {
        return say!("If {cell} is not {lost}, it is {digit}.", cell = scene.with_candidates(cell), lost, digit);
    }
    let denial = links::is_not(&link.off);
    let house = links::house_of(link);
    say!("If {denial}, that leaves only {cells} for the {digit} of {house}.", denial, cells, digit, house)
}

/// What a link forces once `before` is true.
fn next_link(scene: &Scene<'_>, sets: &Sets, before: &Node, link: &StrongLink) -> Phrase {
    let digit = link.on.digit;
    let cells = or(&link.on.cells);
    let gone = or(&link.off.cells);
    if let Some(set) = sets.find(link) {
        return say!(
            "Then {set} has no {lost} in {gone} ({reason}), so it has its {digit} in {cells}.",
            set,
            lost = link.off.digit,
            gone,
            reason = links::why_exclusive(scene, before, &link.off),
            digit,
            cells,
        );
    }
    if let Reason::Slot(Slot::Cell { cell }) = link.reason {
        let cell = scene.with_candidates(cell);
        return match links::kind_between(scene, before, &link.off) {
            Some(kind) => say!("Then {cell}, in the same {kind}, is {digit}.", cell, kind, digit),
            None => match links::apart_by_rule(scene, before, &link.off) {
                Some(apart) => say!("Then {cell}, {apart}, is {digit}.", cell, apart, digit),
                None => say!("Then {cell}, which sees them all, is {digit}.", cell, digit),
            },
        };
    }
    let house = links::house_of(link);
    if before.digit != digit {
        return say!(
            "So {filled} is not {digit}, leaving only {cells} for the {digit} of {house}.",
            filled = gone,
            cells,
            digit,
            house
        );
    }
    say!(
        "That rules out {gone} ({reason}), leaving only {cells} for the {digit} of {house}.",
        gone = and(&link.off.cells),
        reason = links::why_exclusive(scene, before, &link.off),
        cells,
        digit,
        house,
    )
}

/// One link, in its cell, house or set, with the weak link that leads to it.
pub fn picture(before: Option<&Node>, link: &StrongLink) -> Picture {
    let picture = match link.reason {
        Reason::Slot(slot @ Slot::House { .. }) => Picture::default().slot(Role::Base, slot),
        _ => Picture::default(),
    };
    links::draw(picture, before, std::slice::from_ref(link))
}

/// The same, where `start` is supposed in the same sentence.
pub fn picture_from(start: &Node, link: &StrongLink) -> Picture {
    picture(Some(start), link).candidates(Role::Supposed, start.candidates())
}
