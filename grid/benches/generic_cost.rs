//! What the generic 9x9 board costs against one with the geometry written into the code.
//!
//! Run with `cargo bench -p whydoku-grid`. Both boards do the same three jobs, and must agree.

use std::hint::black_box;
use std::time::Instant;

use whydoku_grid::{Board, Geometry, Marks, Mask, Nine, SlotId, digit_of_symbol};

/// Easter Monster, by jpf.
const PUZZLE: &str = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";

/// The least that the three jobs need.
trait Grid: Clone {
    fn cell_digits(&self, cell: usize) -> Mask;
    fn house_places(&self, house: usize, digit: u8) -> Mask;
    fn house_count(&self) -> usize;
    /// `Err` if the slot is unfilled and has no option.
    fn forced(&self, slot: SlotId) -> Result<Option<(usize, u8)>, ()>;
    fn put(&mut self, cell: usize, digit: u8, tight: &mut Vec<SlotId>);
}

impl Grid for Board<'_, Nine> {
    fn cell_digits(&self, cell: usize) -> Mask {
        self.digits(cell)
    }
    fn house_places(&self, house: usize, digit: u8) -> Mask {
        self.places(house, digit)
    }
    fn house_count(&self) -> usize {
        self.houses().len()
    }
    fn forced(&self, slot: SlotId) -> Result<Option<(usize, u8)>, ()> {
        if self.is_filled(slot) { Ok(None) } else { self.options(slot).next().map(Some).ok_or(()) }
    }
    fn put(&mut self, cell: usize, digit: u8, tight: &mut Vec<SlotId>) {
        self.place_watching(cell, digit, |slot, is_tight| tight.extend(is_tight.then_some(slot)));
    }
}

const MEMBERSHIPS: [[(u8, u8); 3]; 81] = {
    let mut memberships = [[(0, 0); 3]; 81];
    let mut cell = 0;
    while cell < 81 {
        let row = cell / 9;
        let column = cell % 9;
        memberships[cell as usize] =
            [(row, column), (9 + column, row), (18 + row / 3 * 3 + column / 3, row % 3 * 3 + column % 3)];
        cell += 1;
    }
    memberships
};

static MEMBERS: [[u8; 9]; 27] = {
    let mut members = [[0; 9]; 27];
    let mut index = 0;
    while index < 81 * 3 {
        let cell = index / 3;
        let (house, place) = MEMBERSHIPS[cell][index % 3];
        members[house as usize][place as usize] = cell as u8;
        index += 1;
    }
    members
};

static PEERS: [u128; 81] = {
    let mut peers = [0; 81];
    let mut index = 0;
    while index < 81 * 81 * 3 {
        let cell = index / 243;
        let other = index / 3 % 81;
        let kind = index % 3;
        if cell != other && MEMBERSHIPS[cell][kind].0 == MEMBERSHIPS[other][kind].0 {
            peers[cell] |= 1 << other;
        }
        index += 1;
    }
    peers
};

#[derive(Clone)]
struct HardCoded {
    values: [u8; 81],
    digits: [u16; 81],
    cells: [u128; 10],
    missing: [u16; 27],
    places: [[u16; 10]; 27],
}

impl HardCoded {
    fn remove_from_houses(&mut self, cell: usize, digit: u8, tight: &mut Vec<SlotId>) {
        self.cells[usize::from(digit)] &= !(1 << cell);
        for (house, place) in MEMBERSHIPS[cell] {
            let places = &mut self.places[usize::from(house)][usize::from(digit)];
            *places &= !(1 << place);
            if *places & places.wrapping_sub(1) == 0 && self.missing[usize::from(house)] >> digit & 1 == 1 {
                tight.push(SlotId::House(house, digit));
            }
        }
    }
}

impl Grid for HardCoded {
    fn cell_digits(&self, cell: usize) -> Mask {
        Mask(self.digits[cell].into())
    }
    fn house_places(&self, house: usize, digit: u8) -> Mask {
        Mask(self.places[house][usize::from(digit)].into())
    }
    fn house_count(&self) -> usize {
        27
    }
    fn forced(&self, slot: SlotId) -> Result<Option<(usize, u8)>, ()> {
        let option = match slot {
            SlotId::Cell(cell) if self.values[usize::from(cell)] != 0 => return Ok(None),
            SlotId::House(house, digit) if self.missing[usize::from(house)] >> digit & 1 == 0 => return Ok(None),
            SlotId::Cell(cell) => self.cell_digits(cell.into()).iter().next().map(|digit| (cell.into(), digit)),
            SlotId::House(house, digit) => (self.house_places(house.into(), digit).iter().next())
                .map(|place| (MEMBERS[usize::from(house)][usize::from(place)].into(), digit)),
        };
        option.map(Some).ok_or(())
    }
    fn put(&mut self, cell: usize, digit: u8, tight: &mut Vec<SlotId>) {
        self.values[cell] = digit;
        for (house, _) in MEMBERSHIPS[cell] {
            self.missing[usize::from(house)] &= !(1 << digit);
        }
        for own in Mask(std::mem::take(&mut self.digits[cell]).into()).iter() {
            self.remove_from_houses(cell, own, tight);
        }
        let mut peers = self.cells[usize::from(digit)] & PEERS[cell];
        while peers != 0 {
            let peer = peers.trailing_zeros() as usize;
            peers &= peers - 1;
            self.digits[peer] &= !(1 << digit);
            if !self.cell_digits(peer).has_several() {
                tight.push(SlotId::cell(peer));
            }
            self.remove_from_houses(peer, digit, tight);
        }
    }
}

fn singles(grid: &impl Grid) -> usize {
    let hidden = |house: usize| (1..10).filter(|&digit| grid.house_places(house, digit).is_single()).count();
    (0..81).filter(|&cell| grid.cell_digits(cell).is_single()).count()
        + (0..grid.house_count()).map(hidden).sum::<usize>()
}

fn swordfish(grid: &impl Grid) -> usize {
    let mut found = 0;
    for (digit, first) in (1..10).flat_map(|digit| [(digit, 0), (digit, 9)]) {
        let line = |k: usize| grid.house_places(first + k, digit);
        for a in (0..9).filter(|&a| !line(a).is_empty()) {
            for b in (a + 1..9).filter(|&b| !line(b).is_empty() && (line(a) | line(b)).len() <= 4) {
                found +=
                    (b + 1..9).filter(|&c| !line(c).is_empty() && (line(a) | line(b) | line(c)).len() == 3).count();
            }
        }
    }
    found
}

/// Supposes each pair of candidates from the first rows, and follows the singles.
fn trials<G: Grid>(grid: &G) -> usize {
    let mut tight: Vec<SlotId> = Vec::new();
    let mut follow = |grid: &G, cell: usize, digit: u8| -> Option<G> {
        let mut trial = grid.clone();
        let mut next = 0;
        tight.clear();
        trial.put(cell, digit, &mut tight);
        while let Some(&slot) = tight.get(next) {
            next += 1;
            if let Some((cell, digit)) = trial.forced(slot).ok()? {
                trial.put(cell, digit, &mut tight);
            }
        }
        Some(trial)
    };
    let mut refuted = 0;
    for (cell, digit) in (0..27).flat_map(|cell| grid.cell_digits(cell).iter().map(move |digit| (cell, digit))) {
        let Some(outer) = follow(grid, cell, digit) else { continue };
        for cell in 0..81 {
            refuted += outer.cell_digits(cell).iter().filter(|&digit| follow(&outer, cell, digit).is_none()).count();
        }
    }
    refuted
}

fn compare(name: &str, rounds: u32, generic: impl Fn() -> usize, hard_coded: impl Fn() -> usize) {
    assert_eq!(generic(), hard_coded());
    let time = |job: &dyn Fn() -> usize| {
        let start = Instant::now();
        for _ in 0..rounds {
            black_box(job());
        }
        start.elapsed().as_secs_f64() * 1e6 / f64::from(rounds)
    };
    let mut best_generic = f64::MAX;
    let mut best_hard_coded = f64::MAX;
    for _ in 0..30 {
        best_generic = best_generic.min(time(&generic));
        best_hard_coded = best_hard_coded.min(time(&hard_coded));
    }
    let ratio = best_generic / best_hard_coded;
    println!("{name:10} generic {best_generic:9.3} µs, hard-coded {best_hard_coded:9.3} µs, ratio {ratio:.2}");
}

fn main() -> Result<(), whydoku_grid::ShapeError> {
    let geometry = Geometry::standard(9)?;
    let values: Vec<u8> = PUZZLE.chars().map(|symbol| digit_of_symbol(symbol).unwrap_or(0)).collect();
    let generic: Board<'_, Nine> = Board::new(&Marks::new(&geometry, values.clone(), |_| Mask::EMPTY));
    let cells = [(1 << 81) - 1; 10];
    let mut hard =
        HardCoded { values: [0; 81], digits: [0x3fe; 81], cells, missing: [0x3fe; 27], places: [[0x1ff; 10]; 27] };
    for (cell, &digit) in values.iter().enumerate() {
        if digit != 0 {
            hard.put(cell, digit, &mut Vec::new());
        }
    }

    compare("singles", 20_000, || singles(black_box(&generic)), || singles(black_box(&hard)));
    compare("swordfish", 2_000, || swordfish(black_box(&generic)), || swordfish(black_box(&hard)));
    compare("trials", 2, || trials(black_box(&generic)), || trials(black_box(&hard)));
    Ok(())
}
