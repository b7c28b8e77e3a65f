//! The sets of different digits that make a sum.

use std::sync::OnceLock;

use crate::mask::Mask;

/// Above this side there are too many sets to keep.
pub const LARGEST_LISTED: usize = 16;

/// By the number of digits, and then by their sum.
type SetsBySum = Vec<Vec<Vec<Mask>>>;

/// Every set of `count` digits that adds up to `total`, in the order that people list them: 1+9 before 2+8. It is
/// `None` on a grid above 16x16.
#[inline]
pub fn combinations(side: usize, count: usize, total: i32) -> Option<&'static [Mask]> {
    static TABLES: [OnceLock<SetsBySum>; LARGEST_LISTED + 1] = [const { OnceLock::new() }; LARGEST_LISTED + 1];
    let table = TABLES.get(side)?.get_or_init(|| table(side));
    let sets = usize::try_from(total).ok().and_then(|total| table.get(count)?.get(total));
    Some(sets.map_or(&[], Vec::as_slice))
}

/// The work of trying some sets on this many cells each, beyond the price of a look at a sum or a rule. Up to 9x9 the
/// sets are so few that the price covers them, and they are not even counted.
#[inline]
pub fn work_of_sets(side: usize, cells: usize, count_sets: impl FnOnce() -> usize) -> u64 {
    const LARGEST_COVERED: usize = 9;
    const CELLS_PER_UNIT: usize = 8;
    if side <= LARGEST_COVERED { 0 } else { (count_sets() * cells / CELLS_PER_UNIT) as u64 }
}

fn table(side: usize) -> SetsBySum {
    let mut table: SetsBySum = vec![vec![Vec::new(); side * (side + 1) / 2 + 1]; side + 1];
    for bits in 0..1u32 << side {
        let digits = Mask(bits << 1);
        let total: usize = digits.iter().map(usize::from).sum();
        table[digits.len()][total].push(digits);
    }
    for sets in table.iter_mut().flatten() {
        sets.sort_by(|first, second| first.iter().cmp(second.iter()));
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_come_in_the_usual_order() {
        let listed = |count, total| -> Vec<Vec<u8>> {
            combinations(9, count, total).unwrap().iter().map(|set| set.to_vec()).collect()
        };
        assert_eq!(listed(3, 9), [[1, 2, 6], [1, 3, 5], [2, 3, 4]]);
        assert_eq!(listed(4, 20).len(), 12);
        assert!(listed(2, 18).is_empty() && listed(2, -1).is_empty() && listed(10, 45).is_empty());
        assert_eq!(combinations(25, 2, 3), None);
    }
}
