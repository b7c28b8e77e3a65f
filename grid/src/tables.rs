//! A geometry as bit sets and fixed arrays, for the inner loops.

use crate::{CellId, Cells, Geometry, HouseId, Mask, Row, Size};

/// Two houses that share more than one cell, such as a box and a row through it.
#[derive(Clone, Copy, Debug)]
pub struct Crossing<S: Size> {
    pub house: HouseId,
    pub other: HouseId,
    pub cells: Cells<S>,
    /// The shared cells, as places in `house` and in `other`.
    pub places: Mask,
    pub other_places: Mask,
}

/// A cell's place in one house.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Seat {
    pub house: u8,
    pub place: u8,
}

/// A cell's seats. Nearly every cell has exactly three, and those are read without a pointer.
#[derive(Clone, Copy, Debug, Default)]
struct Seats {
    first: [Seat; 3],
    count: u8,
}

#[derive(Debug)]
pub struct Tables<S: Size> {
    pub(crate) peers: S::PerCell<Cells<S>>,
    pub(crate) house_cells: S::PerHouse<Cells<S>>,
    pub(crate) members: S::PerHouse<S::PerDigit<u16>>,
    seats: S::PerCell<Seats>,
    all_seats: Vec<Vec<Seat>>,
    /// Each pair is listed both ways round.
    pub(crate) crossings: Vec<Crossing<S>>,
}

impl<S: Size> Tables<S> {
    pub(crate) fn new(geometry: &Geometry) -> Self {
        let mut tables = Self {
            peers: Row::filled(Cells::empty()),
            house_cells: Row::filled(Cells::empty()),
            members: Row::filled(Row::filled(0)),
            seats: Row::filled(Seats::default()),
            all_seats: vec![Vec::new(); geometry.cell_count()],
            crossings: Vec::new(),
        };
        let houses = 0..geometry.houses().len();
        for house in houses.clone() {
            for (place, &cell) in geometry.members(house).iter().enumerate() {
                tables.house_cells[house].insert(cell);
                tables.members[house][place] = cell as u16;
                tables.all_seats[cell].push(Seat { house: house as u8, place: place as u8 });
            }
        }
        for (cell, seats) in tables.all_seats.iter().enumerate() {
            tables.peers[cell] = geometry.peers(cell).iter().copied().collect();
            tables.seats[cell].count = seats.len() as u8;
            tables.seats[cell].first.iter_mut().zip(seats).for_each(|(first, &seat)| *first = seat);
        }
        for house in houses.clone() {
            for other in houses.clone().filter(|&other| other != house) {
                let cells = tables.house_cells[house] & tables.house_cells[other];
                let places_in = |house: HouseId| -> Mask {
                    (0..)
                        .zip(geometry.members(house))
                        .filter(|&(_, &cell)| cells.contains(cell))
                        .map(|(k, _)| k)
                        .collect()
                };
                if cells.len() > 1 {
                    let (places, other_places) = (places_in(house), places_in(other));
                    tables.crossings.push(Crossing { house, other, cells, places, other_places });
                }
            }
        }
        tables
    }

    #[inline(always)]
    pub(crate) fn for_each_seat(&self, cell: CellId, mut visit: impl FnMut(Seat)) {
        let seats = &self.seats[cell];
        if seats.count == 3 {
            visit(seats.first[0]);
            visit(seats.first[1]);
            visit(seats.first[2]);
        } else {
            self.all_seats[cell].iter().copied().for_each(visit);
        }
    }
}
