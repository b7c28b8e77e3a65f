//! Storage classes. Searches are generic over these and nothing else.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{Index, IndexMut};

use crate::{Geometry, MAX_HOUSES, MAX_SIDE, Tables};

/// A fixed-length array whose length generic code need not know.
pub trait Row<T>: Copy + Debug + AsRef<[T]> + AsMut<[T]> + Index<usize, Output = T> + IndexMut<usize> {
    fn filled(value: T) -> Self;
}

impl<T: Copy + Debug, const N: usize> Row<T> for [T; N] {
    #[inline]
    fn filled(value: T) -> Self {
        [value; N]
    }
}

/// The array types that hold a board of some size.
pub trait Size: Copy + Debug + Eq + Hash + 'static {
    /// The side, where it is known when compiling.
    const SIDE: Option<usize>;
    /// One bit for each cell.
    type Words: Row<u64> + Eq + Hash;
    type PerCell<T: Copy + Debug>: Row<T>;
    /// Indexed by digit, so entry 0 is spare.
    type PerDigit<T: Copy + Debug>: Row<T>;
    type PerHouse<T: Copy + Debug>: Row<T>;

    /// Whether this class has room for the geometry.
    fn fits(geometry: &Geometry) -> bool;
    /// The geometry's tables, built on first use. The geometry must fit.
    fn tables(geometry: &Geometry) -> &Tables<Self>;
}

/// Room for boxes, diagonals, windows and disjoint groups together.
const NINE_HOUSES: usize = 42;

/// Any 9x9 with the usual houses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Nine;

impl Size for Nine {
    const SIDE: Option<usize> = Some(9);
    type Words = [u64; 2];
    type PerCell<T: Copy + Debug> = [T; 81];
    type PerDigit<T: Copy + Debug> = [T; 10];
    type PerHouse<T: Copy + Debug> = [T; NINE_HOUSES];

    fn fits(geometry: &Geometry) -> bool {
        geometry.side() == 9 && geometry.houses().len() <= NINE_HOUSES
    }

    fn tables(geometry: &Geometry) -> &Tables<Self> {
        geometry.nine_tables.get_or_init(|| Box::new(Tables::new(geometry)))
    }
}

/// Everything up to 25x25.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Any;

impl Size for Any {
    const SIDE: Option<usize> = None;
    type Words = [u64; 10];
    type PerCell<T: Copy + Debug> = [T; MAX_SIDE * MAX_SIDE];
    type PerDigit<T: Copy + Debug> = [T; MAX_SIDE + 1];
    type PerHouse<T: Copy + Debug> = [T; MAX_HOUSES];

    fn fits(_: &Geometry) -> bool {
        true
    }

    fn tables(geometry: &Geometry) -> &Tables<Self> {
        geometry.any_tables.get_or_init(|| Box::new(Tables::new(geometry)))
    }
}
