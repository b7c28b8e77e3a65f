//! Finds what the nested rules can remove, without working out how long their chains are.

use whydoku_grid::Mask;

use super::Rule;
use super::bits::Bits;
use super::branch::Forest;
use super::forcing::Test;
use super::net::{Id, Literal, Net};

/// All that the helper chains of a level can remove from a working copy.
pub fn removable<const W: usize>(forest: &mut Forest<W>, net: &Net<'_, W>, masks: &[Mask], level: u8) -> Bits<W> {
    if level <= 4 {
        return Sweep::new(net, masks).removable(level);
    }
    let mut outlook = Outlook::new(net, masks, Rule::Dynamic(level - 4));
    let slots = net.slots.iter().filter(|&&slot| masks[usize::from(slot)].has_several());
    let failing: Bits<W> =
        net.undecided(masks).filter(|&id| outlook.of(forest, Literal::new(id, true)).is_none()).collect();
    slots.fold(failing, |all, &slot| all | outlook.removed_by(forest, Test::Slot(slot, 0)))
}

/// What each assumption turns false, worked out when it is first needed.
pub struct Outlook<'a, const W: usize> {
    net: &'a Net<'a, W>,
    masks: &'a [Mask],
    rule: Rule,
    /// With whether it ends in a contradiction.
    known: Vec<Option<(Bits<W>, bool)>>,
}

impl<'a, const W: usize> Outlook<'a, W> {
    pub fn new(net: &'a Net<'a, W>, masks: &'a [Mask], rule: Rule) -> Self {
        Self { net, masks, rule, known: vec![None; 2 * net.candidates.len()] }
    }

    /// `None` for a contradiction.
    pub fn of(&mut self, forest: &mut Forest<W>, assumption: Literal) -> Option<Bits<W>> {
        let &mut (off, fails) = self.known[assumption.index()].get_or_insert_with(|| {
            forest.clear();
            let branch = forest.grow(self.net, self.masks, self.rule, assumption, false);
            (branch.holds[0], branch.clash.is_some())
        });
        (!fails).then_some(off)
    }

    /// At least what the test can show to be false.
    pub fn removed_by(&mut self, forest: &mut Forest<W>, test: Test) -> Bits<W> {
        let (net, masks) = (self.net, self.masks);
        if let Test::Contradiction(assumption) = test {
            let id = assumption.id();
            return match self.of(forest, assumption) {
                Some(_) => Bits::EMPTY,
                None if assumption.is_on() => Bits::of(id),
                None => net.cellmates[usize::from(id)] - Bits::of(id),
            };
        }
        let mut shared = Bits::FULL;
        for assumption in test.assumptions(net, masks) {
            shared &= self.of(forest, assumption).unwrap_or(Bits::FULL);
            if shared.is_empty() {
                break;
            }
        }
        // In a working copy every branch may fail, and then each is reported by its own test.
        if shared == Bits::FULL { Bits::EMPTY } else { shared }
    }
}

/// Follows every true assumption at once: each candidate has one bit for each assumption.
struct Sweep<const W: usize> {
    /// The candidates of each slot that has several, end to end.
    members: Vec<Id>,
    ends: Vec<u32>,
    on: Vec<Bits<W>>,
    off: Vec<Bits<W>>,
}

impl<const W: usize> Sweep<W> {
    fn new(net: &Net<'_, W>, masks: &[Mask]) -> Self {
        let (mut members, mut ends) =
            (Vec::with_capacity(4 * net.candidates.len()), Vec::with_capacity(net.slots.len()));
        for &slot in net.slots.iter().filter(|&&slot| masks[usize::from(slot)].has_several()) {
            members.extend(net.members(slot, masks[usize::from(slot)]));
            ends.push(members.len() as u32);
        }
        net.work.spend(8 * members.len());
        Self { members, ends, on: net.ids().map(Bits::of).collect(), off: vec![Bits::EMPTY; net.candidates.len()] }
    }

    fn slots<'a>(members: &'a [Id], ends: &'a [u32]) -> impl Iterator<Item = &'a [Id]> {
        ends.iter().scan(0, |start, &end| Some(&members[std::mem::replace(start, end as usize)..end as usize]))
    }

    /// Level 2 has plain chains, level 3 multiple ones too, and level 4 dynamic ones.
    fn removable(mut self, level: u8) -> Bits<W> {
        let (mut failing, mut starving) = (Bits::<W>::EMPTY, Bits::<W>::EMPTY);
        loop {
            let mut news = Bits::<W>::EMPTY;
            for slot in Self::slots(&self.members, &self.ends) {
                let (mut one_on, mut two_on, mut one_open, mut two_open) =
                    (Bits::EMPTY, Bits::EMPTY, Bits::EMPTY, Bits::<W>::EMPTY);
                for &id in slot {
                    let (on, open) = (self.on[usize::from(id)], Bits::FULL - self.off[usize::from(id)]);
                    (two_on, two_open) = (two_on | (one_on & on), two_open | (one_open & open));
                    (one_on, one_open) = (one_on | on, one_open | open);
                }
                failing |= two_on;
                starving |= Bits::FULL - one_open;
                let may_force = level == 4 || slot.len() == 2;
                failing |= if may_force { Bits::FULL - one_open } else { Bits::EMPTY };
                let forced = if may_force { one_open - two_open - one_on - failing } else { Bits::EMPTY };
                news |= forced;
                for &id in slot {
                    let (on, off) = (&mut self.on[usize::from(id)], &mut self.off[usize::from(id)]);
                    *on |= forced - *off;
                    let rivals = one_on - *on;
                    news |= rivals - *off - failing;
                    *off |= rivals;
                }
            }
            if news.is_empty() {
                break;
            }
        }
        match level {
            3 if failing.is_empty() => starving,
            4 => failing | self.removed_by_all_branches(failing),
            _ => failing,
        }
    }

    fn removed_by_all_branches(&self, failing: Bits<W>) -> Bits<W> {
        let mut turns_off = vec![Bits::<W>::EMPTY; self.off.len()];
        for (target, &assumptions) in (0..).zip(&self.off) {
            (assumptions - failing).iter().for_each(|assumption| turns_off[usize::from(assumption)].insert(target));
        }
        let shared = |slot: &[Id]| {
            let sound = slot.iter().filter(|&&id| !failing.contains(id));
            sound.map(|&id| turns_off[usize::from(id)]).reduce(|a, b| a & b).unwrap_or(Bits::EMPTY)
        };
        Self::slots(&self.members, &self.ends).fold(Bits::EMPTY, |all, slot| all | shared(slot))
    }
}
