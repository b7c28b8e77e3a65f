//! Where the rule of 45 is worth trying: one house, or neighbouring houses of one kind, with the cages that touch them.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::linear::Linear;
use crate::geometry::Geometry;
use crate::names::{CellId, HouseId};

/// More houses than this are too many to add up, and the houses beside them mostly tell the same.
const MOST_LINES: usize = 5;
const MOST_REGIONS: usize = 4;

/// Houses that share no cell. Cages are named by their places in the list of those that have sums.
#[derive(Debug)]
pub(super) struct Area {
    pub houses: Vec<HouseId>,
    /// The cages that lie wholly in it.
    inside: Vec<usize>,
    /// Its cells that are in no cage with a sum.
    uncaged: Vec<CellId>,
    straddlers: Vec<Straddler>,
}

/// A cage that lies across an area's edge. It gives either its cells inside, as innies, or those outside, as outies.
#[derive(Debug)]
struct Straddler {
    cage: usize,
    inner: Vec<CellId>,
    outer: Vec<CellId>,
}

/// A choice of one side of each of an area's straddlers, and how many empty cells that leaves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sides {
    /// A bit for each straddler that gives outies.
    pub(super) outies: u128,
    pub house_count: usize,
    pub innie_count: usize,
    pub outie_count: usize,
}

impl Area {
    /// Those of the fewest houses come first, and the whole grid last.
    pub fn all(geometry: &Geometry, cages: &[Rc<Linear>]) -> Vec<Self> {
        if cages.is_empty() {
            return Vec::new();
        }
        let separate = separate_cages(geometry, cages);
        let mut seen: FxHashSet<Vec<bool>> = FxHashSet::default();
        let mut areas: Vec<Self> = Vec::new();
        for houses in house_sets(geometry) {
            let bits = houses.iter().fold(0u128, |bits, house| bits | 1 << house);
            let holds: Vec<bool> =
                (0..geometry.cell_count()).map(|cell| geometry.memberships(cell) & bits != 0).collect();
            if !seen.contains(&holds) {
                areas.push(Self::new(houses, &holds, &separate));
                seen.insert(holds);
            }
        }
        areas.retain(|area| !area.inside.is_empty() || !area.straddlers.is_empty());
        areas.retain(|area| area.straddlers.len() <= u128::BITS as usize);
        areas
    }

    fn new(houses: Vec<HouseId>, holds: &[bool], cages: &[(usize, &Linear)]) -> Self {
        let mut area = Self { houses, inside: Vec::new(), uncaged: Vec::new(), straddlers: Vec::new() };
        let mut is_caged = vec![false; holds.len()];
        for &(cage, sum) in cages {
            for cell in sum.cells() {
                is_caged[cell] = true;
            }
            if sum.cells().all(|cell| holds[cell]) {
                area.inside.push(cage);
            } else if sum.cells().any(|cell| holds[cell]) {
                let (inner, outer) = sum.cells().partition(|&cell| holds[cell]);
                area.straddlers.push(Straddler { cage, inner, outer });
            }
        }
        area.uncaged = (0..holds.len()).filter(|&cell| holds[cell] && !is_caged[cell]).collect();
        area
    }

    pub fn is_filled_exactly(&self) -> bool {
        self.uncaged.is_empty() && self.straddlers.is_empty()
    }

    /// Those that are taken off its houses, if these straddlers give outies.
    pub fn cages(&self, outies: u128) -> impl Iterator<Item = usize> {
        let giving_outies = self.straddlers.iter().enumerate().filter(move |(place, _)| outies >> place & 1 == 1);
        giving_outies.map(|(_, straddler)| straddler.cage).chain(self.inside.iter().copied())
    }

    /// Up to three: only innies, only outies, and of each cage the side that has fewer empty cells. A side that is filled
    /// already costs nothing, so it is always the one taken.
    pub fn choices(&self, is_empty: &[bool]) -> impl Iterator<Item = Sides> {
        let empty = |cells: &[CellId]| cells.iter().filter(|&&cell| is_empty[cell]).count();
        let house_count = self.houses.len();
        let mut choices = [Sides { outies: 0, house_count, innie_count: empty(&self.uncaged), outie_count: 0 }; 3];
        for (place, straddler) in self.straddlers.iter().enumerate() {
            let inner = empty(&straddler.inner);
            let outer = empty(&straddler.outer);
            for (choice, gives_outies) in choices.iter_mut().zip([outer == 0 && inner > 0, inner > 0, outer < inner]) {
                if gives_outies {
                    choice.outies |= 1 << place;
                    choice.outie_count += outer;
                } else {
                    choice.innie_count += inner;
                }
            }
        }
        let different = (0..choices.len()).filter(move |&index| !choices[..index].contains(&choices[index]));
        let has_cage = |sides: &Sides| sides.outies != 0 || !self.inside.is_empty();
        different.map(move |index| choices[index]).filter(has_cage).filter(|sides| sides.empty_count() > 0)
    }
}

impl Sides {
    pub fn empty_count(&self) -> usize {
        self.innie_count + self.outie_count
    }

    /// Whether its empty cells all lie in one house, and so differ.
    pub fn is_in_one_house(&self) -> bool {
        self.house_count == 1 && self.outie_count == 0
    }
}

/// The sets of houses that are worth adding up, those of the fewest first.
pub(super) fn house_sets(geometry: &Geometry) -> Vec<Vec<HouseId>> {
    let mut sets: Vec<Vec<HouseId>> = (0..geometry.houses().len()).map(|house| vec![house]).collect();
    for lines in [geometry.rows(), geometry.columns()] {
        let lines: Vec<HouseId> = lines.collect();
        for length in 2..=MOST_LINES.min(geometry.side() - 1) {
            sets.extend(lines.windows(length).map(Vec::from));
        }
    }
    sets.extend(touching_regions(geometry));
    sets.push(geometry.rows().collect());
    // A band of boxes is also a run of lines.
    sets.sort_by_cached_key(Vec::len);
    sets
}

/// The cages with their places in the list. Of two that overlap, the later is left out.
fn separate_cages<'c>(geometry: &Geometry, cages: &'c [Rc<Linear>]) -> Vec<(usize, &'c Linear)> {
    let mut is_taken = vec![false; geometry.cell_count()];
    let mut separate: Vec<(usize, &Linear)> = Vec::new();
    for (index, cage) in cages.iter().enumerate() {
        if cage.cells().all(|cell| !is_taken[cell]) {
            for cell in cage.cells() {
                is_taken[cell] = true;
            }
            separate.push((index, cage));
        }
    }
    separate
}

/// Every connected set of two or more boxes or regions, up to the limit.
fn touching_regions(geometry: &Geometry) -> Vec<Vec<HouseId>> {
    let side = geometry.side();
    let mut neighbours: Vec<u128> = vec![0; geometry.houses().len()];
    for cell in 0..geometry.cell_count() {
        let right = (cell % side + 1 < side).then_some(cell + 1);
        let below = (cell / side + 1 < side).then_some(cell + side);
        for other in right.into_iter().chain(below) {
            if let (Some(own), Some(beside)) = (geometry.region_of(cell), geometry.region_of(other)) {
                neighbours[own] |= 1 << beside;
                neighbours[beside] |= 1 << own;
            }
        }
    }
    let members = |set: u128| geometry.region_houses().filter(move |region| set >> region & 1 == 1);
    let mut sets: Vec<Vec<HouseId>> = Vec::new();
    let mut latest: Vec<u128> = geometry.region_houses().map(|region| 1 << region).collect();
    for _ in 2..=MOST_REGIONS.min(side - 1) {
        let mut grown: Vec<u128> = Vec::new();
        for &set in &latest {
            let around = members(set).fold(0, |around, region| around | neighbours[region]) & !set;
            grown.extend(members(around).map(|region| set | 1 << region));
        }
        grown.sort_unstable();
        grown.dedup();
        sets.extend(grown.iter().map(|&set| members(set).collect()));
        latest = grown;
    }
    sets
}
