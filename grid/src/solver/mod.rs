//! Finds and counts solutions. It explains nothing, and no deduction may use it.
//!
//! Plain 9x9 grids have a solver of their own. On the rest, backtracking settles nearly everything at once. Where it flounders, as on sparse jigsaws and minimal 25x25 grids,
//! a clause-learning solver takes over. The digits already on the grid must not clash.

mod backtrack;
pub mod lanes;
mod random;
mod sat;

use std::cell::Cell;
use std::ops::ControlFlow;
use std::rc::Rc;

use self::backtrack::{Halt, Search};
use self::lanes::Node;
pub use self::random::{Persistence, random_solution};
use self::sat::Sat;
use crate::{Digit, Geometry, Marks, Mask, Regions};

/// Up to this many solutions are listed one by one; beyond it, the clauses that block them would weigh too much.
const FEW: u64 = 16;

/// A second or two on a 9x9.
const BRIEF_SEARCH: u64 = 400_000_000;

/// Work that several searches share, in the units of the engine's budget.
#[derive(Clone, Debug)]
pub struct Allowance(Rc<Cell<u64>>);

impl Allowance {
    pub fn new(work: u64) -> Self {
        Self(Rc::new(Cell::new(work)))
    }

    pub fn left(&self) -> u64 {
        self.0.get()
    }

    /// False once it is used up.
    pub fn spend(&self, work: u64) -> bool {
        self.0.set(self.0.get().saturating_sub(work));
        self.0.get() > 0
    }
}

/// Up to `limit` solutions, which should be few.
pub fn solutions(marks: &Marks<'_>, limit: usize) -> Vec<Vec<Digit>> {
    // Which of several solutions comes first is always the plain solver's choice.
    match classic_outcome(marks, 2) {
        Some(outcome) if outcome.count < 2 => {
            (0..outcome.count).take(limit).map(|_| outcome.solution.digits()).collect()
        }
        _ => plain_solutions(marks, limit),
    }
}

fn plain_solutions(marks: &Marks<'_>, limit: usize) -> Vec<Vec<Digit>> {
    solutions_within(marks, limit, &Allowance::new(u64::MAX)).unwrap_or_default()
}

fn classic_outcome(marks: &Marks<'_>, limit: u64) -> Option<lanes::Outcome> {
    let mut node = marks.geometry().is_classic().then(|| Node::new(marks.values()))?;
    for (cell, &open) in marks.open().iter().enumerate().filter(|&(cell, _)| marks.values()[cell] == 0) {
        node.remove(cell, Mask(!open.0));
    }
    lanes::count_each(&[node], limit).pop().filter(lanes::Outcome::is_known)
}

/// [`solutions`], unless the allowance runs out.
pub fn solutions_within(marks: &Marks<'_>, limit: usize, allowance: &Allowance) -> Option<Vec<Vec<Digit>>> {
    let (geometry, mut found) = (marks.geometry(), Vec::<Vec<Digit>>::new());
    allowance.spend(0).then_some(())?;
    let mut search = Search::new(marks, None);
    let outcome = search.run(&mut |grid| {
        found.push(grid.iter().map(|digits| digits.first()).collect());
        if found.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(Halt::Enough) }
    });
    allowance.spend((search.branches + 4) * 4 * geometry.cell_count() as u64);
    if outcome == ControlFlow::Break(Halt::Floundering) && !(found.is_empty() && is_impossible(geometry)) {
        let mut sat = Sat::new(marks).within(allowance.clone());
        found.iter().for_each(|solution| sat.forbid(solution));
        while found.len() < limit {
            let Some(solution) = sat.solve(&[]) else {
                return allowance.spend(0).then_some(found);
            };
            sat.forbid(&solution);
            found.push(solution);
        }
    }
    found.truncate(limit);
    Some(found)
}

/// The number of solutions, or `limit` if there are more.
pub fn count(marks: &Marks<'_>, limit: u64) -> u64 {
    if let Some((ordered, orders)) = with_spare_digits_in_order(marks) {
        return count(&ordered, limit.div_ceil(orders)).saturating_mul(orders).min(limit);
    }
    if let Some(outcome) = classic_outcome(marks, limit) {
        return outcome.count;
    }
    let few = plain_solutions(marks, limit.min(FEW) as usize).len() as u64;
    if few < FEW || few == limit {
        return few;
    }
    let mut count = 0;
    let _ = Search::new(marks, Some(&mut None)).run(&mut |_| {
        count += 1;
        if count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(Halt::Enough) }
    });
    count
}

/// Digits that are nowhere on the grid, and are marked alike, can trade places. If they are all that a row lacks,
/// this fills them in there, and gives the number of orders that they could have had.
fn with_spare_digits_in_order<'g>(marks: &Marks<'g>) -> Option<(Marks<'g>, u64)> {
    let geometry = marks.geometry();
    let spare = Mask::digits(geometry.side()) - marks.values().iter().copied().collect();
    if !spare.has_several() || marks.open().iter().any(|&open| open.meets(spare) && !spare.within(open)) {
        return None;
    }
    let empty_cells = |row| geometry.members(row).iter().copied().filter(|&cell| marks.values()[cell] == 0);
    let fits = |&row: &usize| {
        empty_cells(row).count() == spare.len() && empty_cells(row).all(|cell| spare.within(marks.open()[cell]))
    };
    let mut ordered = marks.clone();
    for (cell, digit) in empty_cells(geometry.rows().find(fits)?).zip(spare.iter()) {
        ordered.place(crate::Candidate::new(geometry.cell(cell), digit));
    }
    Some((ordered, (1..=spare.len() as u64).fold(1, u64::saturating_mul)))
}

/// Whether a bounded search shows that no digits can fill these houses.
pub fn is_impossible(geometry: &Geometry) -> bool {
    let is_plain = !matches!(geometry.regions(), Regions::Labels(_)) && geometry.extras().is_empty();
    !is_plain
        && *geometry.is_impossible.get_or_init(|| {
            // Any solution can be relabelled to start like this, which spares the search every other order.
            let mut values: Vec<Digit> = (1..=geometry.side() as Digit).collect();
            values.resize(geometry.cell_count(), 0);
            let (marks, allowance) = (Marks::new(geometry, values, |_| Mask::EMPTY), Allowance::new(BRIEF_SEARCH));
            Sat::new(&marks).within(allowance.clone()).solve(&[]).is_none() && allowance.spend(0)
        })
}

/// A solution other than one that is known. Most are a few swaps away, so it first frees only a few digits.
pub fn another(marks: &Marks<'_>, known: &[Digit]) -> Option<Vec<Digit>> {
    let (geometry, side) = (marks.geometry(), marks.geometry().side());
    let nearby =
        (0..side).filter(|_| side > 9).map(|first| (first..first + 4).map(|k| (k % side) as Digit + 1).collect());
    nearby.chain([Mask::digits(side)]).find_map(|free: Mask| {
        let values =
            known.iter().zip(marks.values()).map(|(&digit, &own)| if free.contains(digit) { own } else { digit });
        let part = Marks::new(geometry, values.collect(), |cell| Mask::digits(side) - marks.open()[cell]);
        solutions(&part, 2).into_iter().find(|solution| solution != known)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Extra;

    fn empty(geometry: &Geometry) -> Marks<'_> {
        Marks::new(geometry, vec![0; geometry.cell_count()], |_| Mask::EMPTY)
    }

    #[test]
    fn empty_grids_have_their_known_counts() {
        let count_all = |side, regions, extras| count(&empty(&Geometry::new(side, regions, extras).unwrap()), u64::MAX);
        assert_eq!(count_all(4, Regions::Boxes { height: 2, width: 2 }, &[]), 288);
        assert_eq!(count_all(4, Regions::None, &[]), 576);
        assert_eq!(count_all(5, Regions::None, &[]), 161_280);
        assert_eq!(count_all(4, Regions::None, &[Extra::MainDiagonal, Extra::AntiDiagonal]), 48);
    }

    #[test]
    fn spare_digits_are_counted_without_listing_their_orders() {
        assert_eq!(count(&empty(&Geometry::standard(6).unwrap()), u64::MAX), 28_200_960);
        assert_eq!(count(&empty(&Geometry::standard(6).unwrap()), 1000), 1000);
        let geometry = Geometry::standard(4).unwrap();
        for struck in 0..16 {
            let marks = Marks::new(&geometry, [vec![1], vec![0; 15]].concat(), |cell| {
                Mask(u32::from(cell == struck) * 0b11100)
            });
            assert_eq!(count(&marks, 288), solutions(&marks, 288).len() as u64);
        }
    }

    #[test]
    fn a_layout_without_a_solution_is_known() {
        let layout = |labels: &str| Geometry::new(4, Regions::Labels(labels.chars().collect()), &[]).unwrap();
        assert!(is_impossible(&layout("aaabacbbccdbcddd")) && !is_impossible(&layout("aaabcabbccdbcddd")));
    }

    #[test]
    fn the_sat_solver_lists_the_same_solutions() {
        let geometry = Geometry::standard(4).unwrap();
        let marks = Marks::new(&geometry, [vec![1], vec![0; 15]].concat(), |cell| Mask::of(cell as u8 % 5 + 1));
        let (mut sat, mut expected) = (Sat::new(&marks), solutions(&marks, 288));
        let mut listed: Vec<_> = std::iter::from_fn(|| sat.solve(&[]).inspect(|found| sat.forbid(found))).collect();
        listed.sort();
        expected.sort();
        assert!(!listed.is_empty() && listed == expected);
    }

    #[test]
    fn consulting_the_sat_solver_at_every_turn_changes_no_count() {
        let (geometry, mut count) = (Geometry::standard(4).unwrap(), 0);
        let (marks, mut sat) = (empty(&geometry), None);
        let mut search = Search::new(&marks, Some(&mut sat));
        search.patience = 0;
        let _ = search.run(&mut |_| {
            count += 1;
            ControlFlow::Continue(())
        });
        assert!(count == 288 && sat.is_some());
    }

    #[test]
    fn the_largest_grid_is_filled_and_counted() {
        let geometry = Geometry::standard(25).unwrap();
        let first = solutions(&empty(&geometry), 1).remove(0);
        assert!(another(&empty(&geometry), &first).is_some_and(|second| second != first));
        assert_eq!(count(&empty(&geometry), 500), 500);
    }
}
