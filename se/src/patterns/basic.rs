//! Pointing, subsets and fish. Chains of level 1 and above also run these on their working copy.

use std::ops::ControlFlow;

use whydoku_grid::{CellId, Digit, HouseId, Mask};

use crate::scan::{Overlap, Scan, View, has_at_most, subsets};

/// It may have nothing to remove.
#[derive(Clone, Copy)]
pub enum Pattern {
    Locking {
        overlap: Overlap,
        digit: Digit,
    },
    Naked {
        house: HouseId,
        places: Mask,
        digits: Mask,
    },
    Hidden {
        house: HouseId,
        places: Mask,
        digits: Mask,
    },
    /// Lines are counted from the first house of their kind.
    Fish {
        digit: Digit,
        first_base: HouseId,
        bases: Mask,
        first_cover: HouseId,
        covers: Mask,
    },
}

impl Pattern {
    /// Adds what the pattern removes, in the order that it is met.
    pub fn targets(self, scan: &Scan<'_>, view: &impl View, targets: &mut Vec<(CellId, Mask)>) {
        let mut add = |house: HouseId, places: Mask, digits: Mask| {
            let cells = places.iter().map(|place| scan.member(house, place));
            targets.extend(cells.map(|cell| (cell, view.digits(cell) & digits)).filter(|(_, gone)| !gone.is_empty()));
        };
        match self {
            Self::Locking { overlap, digit } => {
                add(overlap.target, view.places(overlap.target, digit) - overlap.in_target, Mask::of(digit));
            }
            Self::Naked { house, places, digits } => {
                add(
                    house,
                    digits.iter().fold(Mask::EMPTY, |all, digit| all | view.places(house, digit)) - places,
                    digits,
                );
            }
            Self::Hidden { house, places, digits } => add(house, places, Mask(!digits.0)),
            Self::Fish { digit, bases, first_cover, covers, .. } => {
                for cover in covers.iter().map(|line| first_cover + usize::from(line)) {
                    add(cover, view.places(cover, digit) - bases, Mask::of(digit));
                }
            }
        }
    }
}

pub fn lockings<T>(
    scan: &Scan<'_>,
    view: &impl View,
    visit: &mut impl FnMut(Pattern) -> ControlFlow<T>,
) -> ControlFlow<T> {
    let mut found: Vec<(Digit, Overlap)> = Vec::new();
    for pass in &scan.overlaps {
        for &overlap in pass {
            for digit in (view.changed(overlap.source) & view.missing(overlap.source)).iter() {
                let places = view.places(overlap.source, digit);
                let is_useful = !view.places(overlap.target, digit).within(overlap.in_target);
                if places.within(overlap.in_source) & places.has_several() & is_useful {
                    found.push((digit, overlap));
                }
            }
        }
        found.sort_by_key(|&(digit, _)| digit);
        found.drain(..).try_for_each(|(digit, overlap)| visit(Pattern::Locking { overlap, digit }))?;
    }
    ControlFlow::Continue(())
}

/// Those of some items that have from two to `size` options.
#[inline]
fn fitting(items: impl Iterator<Item = u8>, size: usize, options: &impl Fn(u8) -> Mask) -> Mask {
    let fits = |options: Mask| options.has_several() & has_at_most(options, size);
    items.fold(Mask::EMPTY, |all, item| all | Mask(u32::from(fits(options(item))) << item))
}

#[inline]
fn locked_sets<T>(
    items: impl Iterator<Item = u8>,
    size: usize,
    options: impl Fn(u8) -> Mask,
    mut visit: impl FnMut(Mask, Mask) -> ControlFlow<T>,
) -> ControlFlow<T> {
    let items = fitting(items, size, &options);
    if has_at_most(items, size - 1) {
        return ControlFlow::Continue(());
    }
    subsets(items, (size, size), &options, &mut |chosen, union| match has_at_most(union, size - 1) {
        true => ControlFlow::Continue(()),
        false => visit(chosen, union),
    })
}

/// The houses that have changed, and have more than `fewest` unsolved cells.
fn roomy(scan: &Scan<'_>, view: &impl View, fewest: usize) -> impl Iterator<Item = HouseId> {
    let has_room = move |&house: &HouseId| !view.changed(house).is_empty() && !has_at_most(view.missing(house), fewest);
    scan.houses.iter().copied().filter(has_room)
}

#[inline]
pub fn naked<T>(
    scan: &Scan<'_>,
    view: &impl View,
    size: usize,
    visit: &mut impl FnMut(Pattern) -> ControlFlow<T>,
) -> ControlFlow<T> {
    roomy(scan, view, 2 * size - 1).try_for_each(|house| {
        let members = scan.geometry.members(house);
        let digits_at = |place: u8| view.digits(members[usize::from(place)]);
        locked_sets(0..members.len() as u8, size, digits_at, |places, digits| {
            visit(Pattern::Naked { house, places, digits })
        })
    })
}

/// In houses with more than `fewest` unsolved cells.
#[inline]
pub fn hidden<T>(
    scan: &Scan<'_>,
    view: &impl View,
    (size, fewest): (usize, usize),
    visit: &mut impl FnMut(Pattern) -> ControlFlow<T>,
) -> ControlFlow<T> {
    roomy(scan, view, fewest).try_for_each(|house| {
        let places_of = |digit: Digit| view.places(house, digit);
        locked_sets(view.missing(house).iter(), size, places_of, |digits, places| {
            visit(Pattern::Hidden { house, places, digits })
        })
    })
}

#[inline]
pub fn fish<T>(
    scan: &Scan<'_>,
    view: &impl View,
    size: usize,
    visit: &mut impl FnMut(Pattern) -> ControlFlow<T>,
) -> ControlFlow<T> {
    let (side, rows, columns) = (scan.geometry.side(), scan.geometry.rows(), scan.geometry.columns());
    let changed = rows.clone().fold(Mask::EMPTY, |all, row| all | view.changed(row));
    let is_open_enough =
        |digit: Digit| rows.clone().filter(|&row| view.missing(row).contains(digit)).count() >= 2 * size;
    let mut found: Vec<(Mask, Digit, Mask)> = Vec::new();
    for (first_base, first_cover) in [(columns.start, rows.start), (rows.start, columns.start)] {
        for digit in changed.iter() {
            let places_in = |line: u8| view.places(first_base + usize::from(line), digit);
            let _ = locked_sets(0..side as u8, size, places_in, |bases, covers| {
                found.extend(is_open_enough(digit).then_some((bases, digit, covers)));
                ControlFlow::<()>::Continue(())
            });
        }
        found.sort_by_key(|&(bases, digit, _)| (bases.0, digit));
        for (bases, digit, covers) in found.drain(..) {
            visit(Pattern::Fish { digit, first_base, bases, first_cover, covers })?;
        }
    }
    ControlFlow::Continue(())
}
