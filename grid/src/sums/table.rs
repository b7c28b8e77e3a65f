//! Every sum that a puzzle gives: those that its rules state, and those that the rule of 45 derives from them.
//!
//! Solver, finders and nets all take their sums from here, and each sum is derived once for a table. Against cages, an
//! area has a sum for every way to choose among the sides of its straddlers. Those are too many to list, so each is
//! derived when some position first makes it worth a look.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::areas::{Area, Sides, house_sets};
use super::linear::{Linear, SumId};
use crate::geometry::Geometry;
use crate::names::{CellId, HouseId};

/// A mixed sum with more empty cells than this is unlikely to get small enough in time.
const MOST_EMPTY: usize = 10;
/// One that has not this many fewer than its houses says little that they do not.
const LEAST_GAIN: usize = 2;

#[derive(Debug)]
pub struct SumTable {
    pub cages: Vec<Rc<Linear>>,
    /// Those that other rules state.
    pub lines: Vec<Rc<Linear>>,
    /// Those that the rule of 45 gives with such rules, from the fewest houses first.
    pub mixed: Vec<Rc<Linear>>,
    areas: Vec<Area>,
    /// By id, and by whether it is reversed.
    balances: RefCell<FxHashMap<(SumId, bool), Rc<Linear>>>,
}

impl SumTable {
    /// The mixed sums are those that leave few empty cells.
    pub fn new(geometry: &Geometry, is_empty: &dyn Fn(CellId) -> bool) -> Self {
        let stated = |are_cages: bool| -> Vec<Rc<Linear>> {
            let parts = geometry.rules().parts().iter().filter(|part| part.kind.is_none() == are_cages);
            parts.filter_map(Linear::stated).map(Rc::new).collect()
        };
        let cages = stated(true);
        let areas = Area::all(geometry, &cages);
        let lines = stated(false);
        let mut table = Self { cages, lines, mixed: Vec::new(), areas, balances: RefCell::default() };
        if !table.lines.is_empty() {
            table.add_mixed(geometry, is_empty);
        }
        table
    }

    fn add_mixed(&mut self, geometry: &Geometry, is_empty: &dyn Fn(CellId) -> bool) {
        // A derived sum names whole rules, and so cannot take in two parts of one.
        let whole = self.lines.iter().chain(&self.cages).filter(|sum| sum.stating_rule().is_some());
        let stated: Vec<&Linear> = whole.map(|sum| &**sum).collect();
        for (index, houses) in house_sets(geometry).iter().enumerate() {
            let taken = most_cancelling(geometry, houses, &stated, is_empty);
            // With cages alone it is one of the balances.
            if !taken.iter().any(|sum| self.lines.iter().any(|line| line.id == sum.id)) {
                continue;
            }
            let mut sum = Linear::derived(SumId::Mixed { houses: index }, geometry, houses, &taken);
            if sum.terms.iter().all(|&(cell, factor)| factor < 0 || !is_empty(cell)) {
                sum.reverse();
            }
            let in_houses = houses.iter().flat_map(|&house| geometry.members(house));
            let empty_before = in_houses.filter(|&&cell| is_empty(cell)).count();
            let empty = sum.cells().filter(|&cell| is_empty(cell)).count();
            let is_smaller = (1..=MOST_EMPTY).contains(&empty) && empty + LEAST_GAIN <= empty_before;
            if is_smaller && self.lines.iter().chain(&self.mixed).all(|known| known.terms != sum.terms) {
                self.mixed.push(Rc::new(sum));
            }
        }
    }

    pub fn area_count(&self) -> usize {
        self.areas.len()
    }

    /// The balances that are worth a look while these cells are empty, those of the fewest houses first.
    pub fn balances(
        &self,
        geometry: &Geometry,
        is_empty: &[bool],
        is_wanted: &dyn Fn(&Sides) -> bool,
    ) -> Vec<Rc<Linear>> {
        let mut balances: Vec<Rc<Linear>> = Vec::new();
        for (index, area) in self.areas.iter().enumerate() {
            for sides in area.choices(is_empty).filter(is_wanted) {
                balances.push(self.balance(geometry, index, sides.outies, sides.outie_count > sides.innie_count));
            }
        }
        balances
    }

    /// Some houses that cages fill exactly, with another total.
    pub fn miscount(&self, geometry: &Geometry) -> Option<Rc<Linear>> {
        let filled = (0..self.areas.len()).filter(|&area| self.areas[area].is_filled_exactly());
        filled.map(|area| self.balance(geometry, area, 0, false)).find(|sum| sum.total != 0)
    }

    fn balance(&self, geometry: &Geometry, area: usize, outies: u128, is_reversed: bool) -> Rc<Linear> {
        let id = SumId::Balance { area, outies };
        let area = &self.areas[area];
        let derive = || {
            let taken: Vec<&Linear> = area.cages(outies).map(|cage| &*self.cages[cage]).collect();
            let mut sum = Linear::derived(id, geometry, &area.houses, &taken);
            if is_reversed {
                sum.reverse();
            }
            Rc::new(sum)
        };
        self.balances.borrow_mut().entry((id, is_reversed)).or_insert_with(derive).clone()
    }
}

/// The sums to take off some houses. The next is always the one that cancels most empty cells, until none cancels more
/// than it brings in.
fn most_cancelling<'s>(
    geometry: &Geometry,
    houses: &[HouseId],
    stated: &[&'s Linear],
    is_empty: &dyn Fn(CellId) -> bool,
) -> Vec<&'s Linear> {
    let mut factors: Vec<i32> = vec![0; geometry.cell_count()];
    for &cell in houses.iter().flat_map(|&house| geometry.members(house)) {
        factors[cell] = 1;
    }
    let mut taken: Vec<&Linear> = Vec::new();
    loop {
        let gain = |sum: &Linear| -> i32 {
            let empty = sum.terms.iter().filter(|&&(cell, _)| is_empty(cell));
            empty.map(|&(cell, factor)| i32::from(factors[cell] == factor) - i32::from(factors[cell] == 0)).sum()
        };
        let unused = stated.iter().filter(|sum| taken.iter().all(|earlier| earlier.id != sum.id));
        let Some(&best) = unused.max_by_key(|sum| gain(sum)).filter(|sum| gain(sum) > 0) else { return taken };
        for &(cell, factor) in &best.terms {
            factors[cell] -= factor;
        }
        taken.push(best);
    }
}
