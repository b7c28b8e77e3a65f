//! What follows from a deadly pattern's need for a true guardian. The same few rules serve every shape.

use whydoku_grid::{Board, CandidateSet, CellId, Cells, Digit, HouseId, Mask, Size};

use crate::analysis::deadly_patterns::DeadlyPattern;
use crate::analysis::locked_sets::subsets;
use crate::evidence::{Deadly, DeadlyShape, Escape, Evidence, Pair};
use crate::search::Search;

#[derive(Clone, Copy, PartialEq)]
pub enum EscapeKind {
    /// The guardians are all in one cell: type 1.
    OneCell,
    /// They are all one digit, in one row or column: type 2.
    OneDigitInLine,
    /// They are all one digit, in no one line: type 5.
    OneDigitApart,
    /// They act as one cell of a naked set: type 3.
    Subset,
    /// A house has a digit of the pair only in the two guarded cells: type 4.
    Confined,
    /// A digit of the pair forms an X-Wing on the corners: type 6.
    Crossed,
    /// Both lines of one corner have a digit of the pair only in the corners.
    Hidden,
}

impl EscapeKind {
    pub const ONE_DIGIT: &[Self] = &[Self::OneDigitInLine, Self::OneDigitApart];
    /// The rules that do not need a rectangle.
    pub const ANY_SHAPE: &[Self] =
        &[Self::OneCell, Self::OneDigitInLine, Self::OneDigitApart, Self::Confined, Self::Subset];
}

pub fn find<S: Size>(search: &Search<'_, S>, shape: DeadlyShape, rules: &[EscapeKind]) {
    for pattern in search.deadly_patterns(shape) {
        let on_pattern = PatternRules { search, board: search.board, shape, pattern };
        for &rule in rules {
            match (rule, pattern.guarded.len()) {
                (EscapeKind::OneCell, 1) => on_pattern.one_cell(),
                (EscapeKind::OneDigitInLine | EscapeKind::OneDigitApart, 2..) => {
                    on_pattern.one_digit(rule == EscapeKind::OneDigitInLine)
                }
                (EscapeKind::Subset, 2..) => {
                    for house in on_pattern.shared_houses() {
                        on_pattern.subset(house);
                    }
                }
                (EscapeKind::Confined, 2) => {
                    for house in on_pattern.shared_houses() {
                        on_pattern.confined(house);
                    }
                }
                (EscapeKind::Crossed, 2) if on_pattern.shared_houses().next().is_none() => on_pattern.crossed(),
                (EscapeKind::Hidden, 2..) => {
                    for anchor in 0..4 {
                        on_pattern.hidden(anchor);
                    }
                }
                _ => {}
            }
        }
    }
}

struct PatternRules<'a, S: Size> {
    search: &'a Search<'a, S>,
    board: &'a Board<'a, S>,
    shape: DeadlyShape,
    pattern: &'a DeadlyPattern<S>,
}

impl<S: Size> PatternRules<'_, S> {
    fn guarded(&self) -> impl Iterator<Item = (CellId, Mask)> {
        self.pattern.pairs.iter().copied().filter(|&(cell, _)| self.pattern.guarded.contains(cell))
    }

    fn guardians(&self) -> impl Iterator<Item = (CellId, Digit)> {
        self.guarded().flat_map(|(cell, pair)| (self.board.digits(cell) - pair).iter().map(move |digit| (cell, digit)))
    }

    fn guardian_digits(&self) -> Mask {
        self.guardians().map(|(_, digit)| digit).collect()
    }

    fn guardian_cells(&self, wanted: Digit) -> Cells<S> {
        self.guardians().filter(|&(_, digit)| digit == wanted).map(|(cell, _)| cell).collect()
    }

    fn shared_houses(&self) -> impl Iterator<Item = HouseId> {
        self.board.houses_holding(self.pattern.guarded)
    }

    /// Whether a digit can only go in the pattern's cells in these lines.
    fn is_confined(&self, digit: Digit, lines: &[HouseId]) -> bool {
        let cells: Cells<S> = self.pattern.pairs.iter().map(|&(cell, _)| cell).collect();
        lines.iter().all(|&line| self.board.cells_in(line, digit).within(cells))
    }

    fn offer(&self, effort: usize, targets: &CandidateSet<S>, escape: impl Fn() -> Escape) {
        self.search.remove(self.pattern.pairs.len() + effort, targets, || self.evidence(escape()));
    }

    fn evidence(&self, escape: Escape) -> Evidence {
        let shape = self.shape;
        let pair = |&(cell, pair): &(CellId, Mask)| Pair {
            cell: self.board.cell(cell),
            digits: [pair.first(), pair.rest().first()],
        };
        let guardians = self.guardians().map(|guardian| self.board.candidate(guardian)).collect();
        Evidence::Deadly(Deadly { shape, pairs: self.pattern.pairs.iter().map(pair).collect(), guardians, escape })
    }

    fn one_cell(&self) {
        if self.shape == DeadlyShape::Grave && self.guardian_digits().is_single() {
            for guardian in self.guardians() {
                self.search.place(0, guardian, || self.evidence(Escape::OneCell));
            }
            return;
        }
        let mut targets = CandidateSet::empty();
        for (cell, pair) in self.guarded() {
            targets.add_in_cell(cell, self.board.digits(cell) & pair);
        }
        self.offer(0, &targets, || Escape::OneCell);
    }

    fn one_digit(&self, in_line: bool) {
        let digits = self.guardian_digits();
        if digits.is_single() && self.shared_houses().any(|house| self.board.house(house).kind().is_line()) == in_line {
            let targets = CandidateSet::of(digits.first(), self.board.seeing(digits.first(), self.pattern.guarded));
            self.offer(1, &targets, || Escape::OneDigit);
        }
    }

    fn subset(&self, house: HouseId) {
        const MOST_CELLS: usize = 4;
        let board = self.board;
        let guardians = self.guardian_digits();
        let digits_at = |place: u8| board.digits(board.member(house, place));
        let is_other =
            |&place: &u8| digits_at(place).has_several() && !self.pattern.guarded.contains(board.member(house, place));
        let others: Mask = (0..board.side() as u8).filter(is_other).collect();
        subsets(
            others,
            MOST_CELLS,
            &digits_at,
            &|digits| (digits | guardians).len() > MOST_CELLS + 1,
            &mut |places, own| {
                let digits = own | guardians;
                let cells = board.members(house, places);
                // Cells that are a naked set by themselves need no help from the guardians.
                if digits.len() == places.len() + 1 && own.len() > places.len() && guardians.has_several() {
                    let mut targets = CandidateSet::empty();
                    for digit in digits.iter() {
                        let holders = (cells & board.cells(digit)) | self.guardian_cells(digit);
                        targets.add(
                            digit,
                            board.seeing(digit, holders) & (board.house_cells(house) - self.pattern.guarded),
                        );
                    }
                    let escape = || Escape::Subset {
                        house: board.house(house),
                        cells: board.cell_list(cells),
                        digits: digits.to_vec(),
                    };
                    self.offer(2 + places.len(), &targets, escape);
                }
            },
        );
    }

    fn confined(&self, house: HouseId) {
        let board = self.board;
        let common = self.guarded().fold(board.all_digits(), |common, (_, pair)| common & pair);
        for digit in common.iter().filter(|&digit| board.cells_in(house, digit) == self.pattern.guarded) {
            let mut targets = CandidateSet::empty();
            for (cell, pair) in self.guarded() {
                targets.add_in_cell(cell, (board.digits(cell) & pair).without(digit));
            }
            self.offer(2, &targets, || Escape::Confined { digit, house: board.house(house) });
        }
    }

    fn crossed(&self) {
        let board = self.board;
        let mut lines: Vec<HouseId> =
            self.pattern.guarded.iter().flat_map(|cell| board.geometry().lines_of(cell)).collect();
        lines.sort_unstable();
        for digit in self.pattern.pairs[0].1.iter().filter(|&digit| self.is_confined(digit, &lines)) {
            let targets = CandidateSet::of(digit, board.cells(digit) & self.pattern.guarded);
            self.offer(0, &targets, || Escape::Crossed {
                digit,
                lines: lines.iter().map(|&line| board.house(line)).collect(),
            });
        }
    }

    /// Corners are in reading order, so the one opposite `anchor` is `3 - anchor`.
    fn hidden(&self, anchor: usize) {
        let board = self.board;
        let [(anchor, pair), (opposite, _)] = [anchor, 3 - anchor].map(|corner| self.pattern.pairs[corner]);
        let lines = board.geometry().lines_of(opposite);
        for digit in pair.iter().filter(|&digit| board.digits(anchor) == pair && self.is_confined(digit, &lines)) {
            let mut targets = CandidateSet::empty();
            targets.add_in_cell(opposite, (board.digits(opposite) & pair).without(digit));
            self.offer(0, &targets, || Escape::Hidden {
                digit,
                lines: lines.map(|line| board.house(line)).into(),
                anchor: board.cell(anchor),
            });
        }
    }
}
