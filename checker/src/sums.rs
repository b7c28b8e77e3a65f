//! What a sum says about its open cells: bounds always, and a table of the ways to make it if that table is small.

use std::collections::{BTreeSet, HashMap};

use crate::meter::Meter;

/// With more open cells than this, or more rows, a sum gives its bounds and nothing more.
const MOST_CELLS: usize = 9;
const MOST_ROWS: usize = 4096;
/// The work of going from a row by one digit, and of finding the least and the greatest that one term adds.
const ROW_WORK: usize = 10;
const BOUND_WORK: usize = 60;

/// A set of digits, with bit 0 for the digit 1.
pub type Digits = u32;

/// A cell that has no true candidate.
pub struct Term {
    pub cell: usize,
    pub factor: i64,
    /// Those that are not false.
    pub digits: Digits,
}

pub fn each_of(digits: Digits) -> impl DoubleEndedIterator<Item = i64> {
    (1..=25).filter(move |digit| digits >> (digit - 1) & 1 == 1)
}

/// For each term, the digits that can be part of the total. No term may be without digits.
pub fn possible(terms: &[Term], total: i64, differ: impl Fn(usize, usize) -> bool, meter: &Meter<'_>) -> Vec<Digits> {
    by_table(terms, total, differ, meter).unwrap_or_else(|| by_bounds(terms, total, &[], meter))
}

/// The same by bounds alone. The cells of each group must differ, and a cell counts in the first group that has it.
pub fn by_bounds(terms: &[Term], total: i64, groups: &[Vec<usize>], meter: &Meter<'_>) -> Vec<Digits> {
    let mut first_group: HashMap<usize, usize> = HashMap::new();
    for (index, group) in groups.iter().enumerate() {
        for &cell in group {
            first_group.entry(cell).or_insert(index);
        }
    }
    // A cell in no group is one by itself, and so are those of a group that have different factors.
    let key = |term: &Term| (first_group.get(&term.cell).ok_or(term.cell), term.factor);
    let mut sets: HashMap<_, Vec<&Term>> = HashMap::new();
    for term in terms {
        sets.entry(key(term)).or_default().push(term);
    }
    let least: i64 = sets.values().map(|set| extreme(set, 1)).sum();
    let greatest: i64 = sets.values().map(|set| extreme(set, -1)).sum();
    let within_bounds = |term: &Term| {
        let own = &sets[&key(term)];
        meter.add(2 * BOUND_WORK * own.len());
        let rest: Vec<&Term> = own.iter().copied().filter(|other| other.cell != term.cell).collect();
        let others = least - extreme(own, 1) + extreme(&rest, 1)..=greatest - extreme(own, -1) + extreme(&rest, -1);
        let kept = each_of(term.digits).filter(|digit| others.contains(&(total - term.factor * digit)));
        kept.map(|digit| 1 << (digit - 1)).sum()
    };
    terms.iter().map(within_bounds).collect()
}

/// The least that different digits make in terms of one factor, or with `direction` -1 the greatest. Each term takes the
/// first unused value, among those of all the terms, that is not below its own least.
fn extreme(terms: &[&Term], direction: i64) -> i64 {
    let values = |term: &&Term| each_of(term.digits).map(|digit| direction * term.factor * digit).collect::<Vec<_>>();
    let mut unused: BTreeSet<i64> = terms.iter().flat_map(values).collect();
    let mut sum = 0;
    for least in terms.iter().filter_map(|term| values(term).into_iter().min()) {
        // With no value left the terms cannot be filled, so that any bound is true.
        let value = unused.range(least..).next().copied().unwrap_or(least);
        unused.remove(&value);
        sum += value;
    }
    direction * sum
}

/// Where filling the first few cells has led: what the others must make, and the digits that are left to them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Row {
    filled: usize,
    rest: i64,
    digits: [Digits; MOST_CELLS],
}

struct SumTable<'t, F> {
    terms: &'t [Term],
    differ: F,
    meter: &'t Meter<'t>,
    /// Whether each row can be finished.
    rows: HashMap<Row, bool>,
    used: Vec<Digits>,
}

fn by_table(
    terms: &[Term],
    total: i64,
    differ: impl Fn(usize, usize) -> bool,
    meter: &Meter<'_>,
) -> Option<Vec<Digits>> {
    let mut first = Row { filled: 0, rest: total, digits: [0; MOST_CELLS] };
    for (place, term) in terms.iter().enumerate() {
        *first.digits.get_mut(place)? = term.digits;
    }
    let mut table = SumTable { terms, differ, meter, rows: HashMap::new(), used: vec![0; terms.len()] };
    table.can_finish(first)?;
    Some(table.used)
}

impl<F: Fn(usize, usize) -> bool> SumTable<'_, F> {
    /// `None` if the table grows too large.
    fn can_finish(&mut self, row: Row) -> Option<bool> {
        let terms = self.terms;
        let Some(term) = terms.get(row.filled) else { return Some(row.rest == 0) };
        if let Some(&known) = self.rows.get(&row) {
            return Some(known);
        }
        let mut can_finish = false;
        for digit in each_of(row.digits[row.filled]) {
            self.meter.add(ROW_WORK);
            let bit = 1 << (digit - 1);
            let mut next = Row { filled: row.filled + 1, rest: row.rest - term.factor * digit, digits: row.digits };
            next.digits[row.filled] = 0;
            for later in (next.filled..terms.len()).filter(|&later| (self.differ)(term.cell, terms[later].cell)) {
                next.digits[later] &= !bit;
            }
            if self.can_finish(next)? {
                self.used[row.filled] |= bit;
                can_finish = true;
            }
        }
        self.rows.insert(row, can_finish);
        (self.rows.len() <= MOST_ROWS).then_some(can_finish)
    }
}
