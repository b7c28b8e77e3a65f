//! For every candidate at once, what its being true turns false within each number of strong links.

use whydoku_grid::Mask;

use super::bits::Bits;
use super::net::{Id, Links, Net};

pub struct Reach<const W: usize> {
    pub links: Links,
    /// The candidates that are each one's only rival in some slot.
    pub partners: Vec<Bits<W>>,
    /// The candidates that have a partner.
    pub linked: Bits<W>,
    /// One row for each candidate, level after level.
    rows: Vec<Bits<W>>,
    /// For each candidate in turn, those that it turns true by one strong link.
    successors: Vec<Id>,
    ends: Vec<u32>,
    is_complete: bool,
    /// For each level, the candidates that have turned themselves false.
    failing: Vec<Bits<W>>,
}

impl<const W: usize> Reach<W> {
    pub fn new(net: &Net<'_, W>, masks: &[Mask], links: Links) -> Self {
        let count = net.candidates.len();
        let (mut partners, mut linked) = (vec![Bits::EMPTY; count], Bits::<W>::EMPTY);
        for &slot in net.slots.iter().filter(|&&slot| masks[usize::from(slot)].is_pair()) {
            if links == Links::Mixed || net.is_cell(slot) == (links == Links::Cells) {
                let places = masks[usize::from(slot)];
                let (a, b) = (net.member(slot, places.first()), net.member(slot, places.rest().first()));
                for (one, other) in [(a, b), (b, a)] {
                    partners[usize::from(one)].insert(other);
                    linked.insert(one);
                }
            }
        }
        let alive: Bits<W> = net.undecided(masks).collect();
        let (mut rows, mut successors, mut ends) =
            (Vec::with_capacity(8 * count), Vec::with_capacity(8 * count), Vec::with_capacity(count));
        for id in net.ids() {
            let in_cell = if links == Links::OneDigit { Bits::EMPTY } else { net.cellmates[usize::from(id)] };
            let itself = Bits::of(id);
            let weak = if alive.contains(id) {
                ((net.peers[usize::from(id)] | in_cell) & alive) - itself
            } else {
                Bits::EMPTY
            };
            let next = (weak & linked).iter().fold(Bits::EMPTY, |next, rival| next | partners[usize::from(rival)]);
            successors.extend((next - itself).iter());
            ends.push(successors.len() as u32);
            rows.push(weak);
        }
        net.work.spend(4 * count);
        Self { links, partners, linked, rows, successors, ends, is_complete: false, failing: vec![Bits::EMPTY] }
    }

    /// Works out the levels up to this one, unless they stop growing first.
    pub fn grow_to(&mut self, level: usize) {
        let count = self.ends.len();
        while self.failing.len() <= level && !self.is_complete {
            let base = self.rows.len() - count;
            self.rows.extend_from_within(base..);
            let (known, fresh) = self.rows[base..].split_at_mut(count);
            let (mut start, mut failing, mut news) = (0, Bits::EMPTY, Bits::<W>::EMPTY);
            for (id, (row, &end)) in (0..).zip(fresh.iter_mut().zip(&self.ends)) {
                let reached =
                    self.successors[start..end as usize].iter().fold(*row, |all, &next| all | known[usize::from(next)]);
                (news, start) = (news | (reached - *row), end as usize);
                *row = reached;
                if row.contains(id) {
                    failing.insert(id);
                }
            }
            self.failing.push(failing);
            self.is_complete = news.is_empty();
        }
    }

    /// The fewest strong links by which some candidate turns itself false, up to a limit.
    pub fn shortest(&mut self, most: usize) -> Option<usize> {
        for level in 1..=most {
            self.grow_to(level);
            if !self.failing(level).is_empty() {
                return Some(level);
            }
            (level < self.failing.len()).then_some(())?;
        }
        None
    }

    pub fn levels(&self) -> usize {
        self.failing.len()
    }

    pub fn failing(&self, level: usize) -> Bits<W> {
        self.failing[level.min(self.levels() - 1)]
    }

    /// A level beyond the last gives the last.
    #[inline]
    pub fn off(&self, level: usize, id: Id) -> Bits<W> {
        self.rows[level.min(self.levels() - 1) * self.ends.len() + usize::from(id)]
    }
}
