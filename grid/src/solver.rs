//! Plain backtracking, for counting solutions. It explains nothing, and no deduction may use it.

use std::ops::ControlFlow;

use crate::{CellId, Digit, Geometry, Marks, Mask};

/// Up to `limit` solutions. The digits already on the grid must not clash.
pub fn solutions(marks: &Marks<'_>, limit: usize) -> Vec<Vec<Digit>> {
    let mut found: Vec<Vec<Digit>> = Vec::new();
    if limit > 0 {
        visit_solutions(marks, &mut |grid| {
            found.push(grid.iter().map(|digits| digits.first()).collect());
            if found.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
    }
    found
}

/// The number of solutions, or `limit` if there are more.
pub fn count(marks: &Marks<'_>, limit: u64) -> u64 {
    let mut count = 0;
    if limit > 0 {
        visit_solutions(marks, &mut |_| {
            count += 1;
            if count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
    }
    count
}

type Visitor<'v> = dyn FnMut(&[Mask]) -> ControlFlow<()> + 'v;

fn visit_solutions(marks: &Marks<'_>, visit: &mut Visitor<'_>) {
    let digits = |(&value, &open): (&Digit, &Mask)| if value == 0 { open } else { Mask::of(value) };
    let grids: Vec<Mask> = marks.values().iter().zip(marks.open()).map(digits).collect();
    let fresh = (0..grids.len()).filter(|&cell| marks.open()[cell].is_single()).collect();
    if grids.iter().all(|digits| !digits.is_empty()) {
        let _ = Search { geometry: marks.geometry(), grids, fresh }.descend(0, visit);
    }
}

struct Search<'g> {
    geometry: &'g Geometry,
    /// One grid of possible digits for each level of the search, end to end.
    grids: Vec<Mask>,
    /// Cells that are down to one digit, which their peers have yet to lose.
    fresh: Vec<CellId>,
}

impl Search<'_> {
    fn descend(&mut self, start: usize, visit: &mut Visitor<'_>) -> ControlFlow<()> {
        let end = start + self.geometry.cell_count();
        while self.propagate(start).is_some() {
            let Some((cell, digit)) = self.tightest_option(&self.grids[start..end]) else {
                return visit(&self.grids[start..end]);
            };
            self.grids.extend_from_within(start..end);
            self.grids[end + cell] = Mask::of(digit);
            self.fresh.push(cell);
            self.descend(end, visit)?;
            self.grids.truncate(end);
            self.grids[start + cell] -= Mask::of(digit);
            if self.grids[start + cell].is_single() {
                self.fresh.push(cell);
            }
        }
        self.fresh.clear();
        ControlFlow::Continue(())
    }

    /// Places naked and hidden singles until there are none. `None` is a contradiction.
    fn propagate(&mut self, start: usize) -> Option<()> {
        let (geometry, grid) = (self.geometry, &mut self.grids[start..]);
        loop {
            while let Some(cell) = self.fresh.pop() {
                let digit = grid[cell];
                for &peer in geometry.peers(cell) {
                    if grid[peer].meets(digit) {
                        grid[peer] -= digit;
                        if !grid[peer].has_several() {
                            grid[peer].is_single().then(|| self.fresh.push(peer))?;
                        }
                    }
                }
            }
            for house in 0..geometry.houses().len() {
                let members = geometry.members(house);
                let (mut once, mut twice) = (Mask::EMPTY, Mask::EMPTY);
                for &cell in members {
                    twice |= once & grid[cell];
                    once |= grid[cell];
                }
                (once == Mask::digits(geometry.side())).then_some(())?;
                for &cell in members {
                    let only_here = grid[cell] - twice;
                    if grid[cell].has_several() && !only_here.is_empty() {
                        grid[cell] = only_here;
                        only_here.is_single().then(|| self.fresh.push(cell))?;
                    }
                }
            }
            if self.fresh.is_empty() {
                return Some(());
            }
        }
    }

    /// A candidate of the cell, or of the digit in a house, that has the fewest options. `None` if the grid is full.
    fn tightest_option(&self, grid: &[Mask]) -> Option<(CellId, Digit)> {
        if let Some(cell) = grid.iter().position(|digits| digits.is_pair()) {
            return Some((cell, grid[cell].first()));
        }
        let cell = (0..grid.len()).filter(|&cell| grid[cell].has_several()).min_by_key(|&cell| grid[cell].len())?;
        let (mut fewest, mut option) = (grid[cell].len(), (cell, grid[cell].first()));
        for house in 0..self.geometry.houses().len() {
            let mut places = [(0, 0); crate::MAX_SIDE + 1];
            for &cell in self.geometry.members(house) {
                for digit in grid[cell].iter().map(usize::from) {
                    places[digit] = (places[digit].0 + 1, cell);
                }
            }
            for (digit, (count, cell)) in (0..).zip(places) {
                if (2..fewest).contains(&count) {
                    (fewest, option) = (count, (cell, digit));
                }
            }
            if fewest == 2 {
                break;
            }
        }
        Some(option)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Extra, Regions};

    fn count_empty(geometry: Geometry) -> u64 {
        count(&Marks::new(&geometry, vec![0; geometry.cell_count()], |_| Mask::EMPTY), u64::MAX)
    }

    #[test]
    fn empty_grids_have_their_known_counts() {
        let diagonals = [Extra::MainDiagonal, Extra::AntiDiagonal];
        assert_eq!(count_empty(Geometry::standard(4).unwrap()), 288);
        assert_eq!(count_empty(Geometry::new(4, Regions::None, &[]).unwrap()), 576);
        assert_eq!(count_empty(Geometry::new(5, Regions::None, &[]).unwrap()), 161_280);
        assert_eq!(count_empty(Geometry::new(4, Regions::None, &diagonals).unwrap()), 48);
    }
}
