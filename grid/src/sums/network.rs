//! A grid's houses, sums and rules, laid out for quick narrowing. The sums are those that the puzzle states, and the small
//! ones that the rule of 45 gives.

use std::cell::OnceCell;

use super::areas::Sides;
use super::table::SumTable;
use crate::geometry::Geometry;
use crate::mask::Mask;
use crate::names::CellId;
use crate::rules::Primitive;

/// How much is looked at. More sees further, and takes longer.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    /// The most cells in a derived sum whose cells are all added, unless it lies in one house; and in any other.
    alike: usize,
    mixed: usize,
    /// Whether a digit with few places in a house is taken from the cells that see them all.
    has_pointing: bool,
}

impl Reach {
    /// What is quickest for a search.
    pub(crate) const FAR: Self = Self { alike: 8, mixed: 6, has_pointing: false };
    /// About as far as the techniques see.
    pub const NEAR: Self = Self { alike: 5, mixed: 4, has_pointing: true };

    fn takes(self, sides: &Sides) -> bool {
        let is_mixed = sides.innie_count > 0 && sides.outie_count > 0;
        let most = if is_mixed { self.mixed } else { self.alike };
        sides.is_in_one_house() || sides.empty_count() <= most
    }
}

#[derive(Debug)]
pub struct Network {
    /// The cages come first. The houses are numbered after the sums, and then come the parts of other rules.
    pub(crate) sums: Vec<Equation>,
    /// How many words hold a bit for each sum, house and part.
    pub(crate) words: usize,
    /// For each cell in turn, those words, with the bits of those that it is in.
    pub(crate) watchers: Vec<u64>,
    /// Whether the sums contradict the houses outright.
    pub(crate) is_miscounted: bool,
    /// One for each house, or none if digits with few places are not looked at.
    pub(crate) sights: Vec<Sight>,
}

/// For each two cells of a house, the cells outside it that see both.
#[derive(Debug)]
pub(crate) struct Sight {
    side: usize,
    onlookers: Vec<Vec<CellId>>,
}

impl Sight {
    fn new(geometry: &Geometry, members: &[CellId]) -> Self {
        let side = members.len();
        let mut onlookers: Vec<Vec<CellId>> = vec![Vec::new(); side * side];
        for (first, &cell) in members.iter().enumerate() {
            for &peer in geometry.peers(cell).iter().filter(|peer| !members.contains(peer)) {
                for last in (first + 1..side).filter(|&last| geometry.must_differ(members[last], peer)) {
                    onlookers[first * side + last].push(peer);
                }
            }
        }
        Self { side, onlookers }
    }

    /// Those that see the first and the last of some places in the house.
    #[inline]
    pub fn of_ends(&self, places: Mask) -> &[CellId] {
        &self.onlookers[usize::from(places.first()) * self.side + usize::from(places.last())]
    }
}

#[derive(Debug)]
pub(crate) struct Equation {
    /// Each cell with its factor.
    pub terms: Vec<(CellId, i32)>,
    pub total: i32,
    /// For each term, the places in the list of those that have its sign and must differ from it, and its own. It is
    /// empty for a sum of too many cells, or one in which a cell counts more than once.
    pub alike: Vec<Mask>,
    /// Whether it is worth bounding its cells group by group. A killer's sums are too many for that.
    pub has_groups: bool,
    /// An easy killer is solved before most of these are needed.
    onlookers: OnceCell<Vec<(Mask, Vec<CellId>)>>,
}

impl Network {
    pub fn new(geometry: &Geometry, table: &SumTable, reach: Reach) -> Self {
        let mut sums: Vec<(Vec<(CellId, i32)>, i32)> = Vec::new();
        sums.extend(table.cages.iter().map(|cage| (cage.terms.clone(), cage.total)));
        for balance in table.balances(geometry, &vec![true; geometry.cell_count()], &|sides| reach.takes(sides)) {
            // With its first cell added, a sum has one form, however many areas give it.
            let sign = balance.terms[0].1;
            let terms = balance.terms.iter().map(|&(cell, factor)| (cell, sign * factor));
            let sum = (terms.collect(), sign * balance.total);
            if !sums.contains(&sum) {
                sums.push(sum);
            }
        }
        sums[table.cages.len()..].sort_by_cached_key(|(terms, _)| terms.len());
        let killer_count = sums.len();
        sums.extend(table.lines.iter().chain(&table.mixed).map(|sum| (sum.terms.clone(), sum.total)));
        let parts = geometry.rules().parts();
        let first_part = sums.len() + geometry.houses().len();
        let words = (first_part + parts.len()).div_ceil(64);
        let mut watchers: Vec<u64> = vec![0; geometry.cell_count() * words];
        let mut watch = |cell: CellId, bit: usize| watchers[cell * words + bit / 64] |= 1 << (bit % 64);
        for (index, (terms, _)) in sums.iter().enumerate() {
            for &(cell, _) in terms {
                watch(cell, index);
            }
        }
        for house in 0..geometry.houses().len() {
            for &cell in geometry.members(house) {
                watch(cell, sums.len() + house);
            }
        }
        for (index, part) in parts.iter().enumerate() {
            if !matches!(part.primitive, Primitive::Different(_) | Primitive::Sum { .. }) {
                part.primitive.cells().iter().for_each(|&cell| watch(cell, first_part + index));
            }
        }
        let pointing = (0..geometry.houses().len()).filter(|_| reach.has_pointing);
        let equation = |(index, (terms, total))| Equation::new(geometry, terms, total, index >= killer_count);
        Self {
            sums: sums.into_iter().enumerate().map(equation).collect(),
            words,
            sights: pointing.map(|house| Sight::new(geometry, geometry.members(house))).collect(),
            watchers,
            is_miscounted: table.miscount(geometry).is_some(),
        }
    }
}

impl Equation {
    fn new(geometry: &Geometry, terms: Vec<(CellId, i32)>, total: i32, has_groups: bool) -> Self {
        let mut equation = Self { terms, total, has_groups, alike: Vec::new(), onlookers: OnceCell::new() };
        let terms = &equation.terms;
        if terms.len() > u32::BITS as usize || terms.iter().any(|&(_, factor)| factor.abs() > 1) {
            return equation;
        }
        let alike_to = |&(own, own_sign): &(CellId, i32)| {
            Mask::where_true(0..terms.len() as u8, |place| {
                let (cell, sign) = terms[usize::from(place)];
                (sign == own_sign) & ((cell == own) | geometry.must_differ(own, cell))
            })
        };
        equation.alike = terms.iter().map(alike_to).collect();
        equation
    }

    /// The cells outside that see several of its own, grouped by the places that they see. It must have `alike`.
    pub fn onlookers(&self, geometry: &Geometry) -> &[(Mask, Vec<CellId>)] {
        self.onlookers.get_or_init(|| self.list_onlookers(geometry))
    }

    fn list_onlookers(&self, geometry: &Geometry) -> Vec<(Mask, Vec<CellId>)> {
        let terms = &self.terms;
        let mut onlookers: Vec<(Mask, Vec<CellId>)> = Vec::new();
        let mut seen: Vec<Mask> = vec![Mask::EMPTY; geometry.cell_count()];
        for (place, &(cell, _)) in (0..).zip(terms) {
            for &peer in geometry.peers(cell) {
                seen[peer] |= Mask::of(place);
            }
        }
        for &(cell, _) in terms {
            seen[cell] = Mask::EMPTY;
        }
        for (cell, places) in seen.into_iter().enumerate().filter(|(_, places)| places.has_several()) {
            match onlookers.iter_mut().find(|(known, _)| *known == places) {
                Some((_, cells)) => cells.push(cell),
                None => onlookers.push((places, vec![cell])),
            }
        }
        onlookers
    }
}
