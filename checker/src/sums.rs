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
    let spans: Option<Vec<Span>> = sets.values().map(|set| span(set)).collect();
    // A group with too few digits makes no total. Any bound in its place would let a position with fewer candidates
    // prove less than one with more.
    let Some(spans) = spans else { return vec![0; terms.len()] };
    let least: i64 = spans.iter().map(|span| span.least).sum();
    let greatest: i64 = spans.iter().map(|span| span.greatest).sum();
    let within_bounds = |term: &Term| {
        let own = &sets[&key(term)];
        meter.add(2 * BOUND_WORK * own.len());
        let rest: Vec<&Term> = own.iter().copied().filter(|other| other.cell != term.cell).collect();
        let Some(own) = span(own) else { return 0 };
        let Some(rest) = span(&rest) else { return 0 };
        let others = least - own.least + rest.least..=greatest - own.greatest + rest.greatest;
        let kept = each_of(term.digits).filter(|digit| others.contains(&(total - term.factor * digit)));
        kept.map(|digit| 1 << (digit - 1)).sum()
    };
    terms.iter().map(within_bounds).collect()
}

/// What some terms add to a total.
struct Span {
    least: i64,
    greatest: i64,
}

/// `None` if the terms, which have one factor, cannot all have different digits.
fn span(terms: &[&Term]) -> Option<Span> {
    Some(Span { least: extreme(terms, 1)?, greatest: extreme(terms, -1)? })
}

/// The least that different digits make in terms of one factor, or with `direction` -1 the greatest. Each term takes the
/// first unused value, among those of all the terms, that is not below its own least.
fn extreme(terms: &[&Term], direction: i64) -> Option<i64> {
    let values = |term: &&Term| each_of(term.digits).map(|digit| direction * term.factor * digit).collect::<Vec<_>>();
    let mut unused: BTreeSet<i64> = terms.iter().flat_map(values).collect();
    let mut sum = 0;
    for least in terms.iter().filter_map(|term| values(term).into_iter().min()) {
        let value = *unused.range(least..).next()?;
        unused.remove(&value);
        sum += value;
    }
    Some(direction * sum)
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Inside a trial a proof may have removed more than its words did, and must still go through.
    #[test]
    fn fewer_candidates_never_leave_more_digits() {
        let meter = Meter::new(&|_| true);
        let left = |digits: [Digits; 3], total: i64| {
            let terms: Vec<Term> = (0..3).map(|cell| Term { cell, factor: 1, digits: digits[cell] }).collect();
            by_bounds(&terms, total, &[vec![0, 1, 2]], &meter)
        };
        for code in 0..1 << 12 {
            let digits: [Digits; 3] = [code & 15, code >> 4 & 15, code >> 8];
            let mut fewer = digits;
            fewer[0] &= fewer[0].wrapping_sub(1);
            if fewer.contains(&0) {
                continue;
            }
            for total in 6..=9 {
                let is_within =
                    left(fewer, total).iter().zip(left(digits, total)).all(|(less, more)| less & !more == 0);
                assert!(is_within, "{digits:?} make {total}");
            }
        }
    }
}
