//! One round of deduction on sixteen 9x9 grids at once.
//!
//! A word holds one digit's candidates in one band: three rows of nine bits, each with a spare bit above it that
//! stops carries. The loops over lanes have no branches, so the compiler turns each into vector instructions.

pub const LANES: usize = 16;
/// Every cell of a band.
pub const BAND: u32 = 0x1ff * ROW_STARTS;
const ROW_STARTS: u32 = 1 | 1 << 10 | 1 << 20;
const SPARE: u32 = ROW_STARTS << 9;
/// The first cell of each run of three.
const TRIADS: u32 = 0o111 * ROW_STARTS;

type Lanes = [u32; LANES];

#[derive(Clone, Debug, Default, PartialEq)]
#[repr(align(64))]
pub struct Grids {
    /// By digit and band.
    pub open: [[Lanes; 3]; 9],
    /// The cells that are a digit's only place in their row.
    pub own: [[Lanes; 3]; 9],
    /// By band: the cells that some digit owns, and those with at least two, and three, candidates.
    pub owned: [Lanes; 3],
    pub two: [Lanes; 3],
    pub three: [Lanes; 3],
    /// Not zero if the round found a contradiction, and if it changed anything.
    pub broken: Lanes,
    pub changed: Lanes,
}

/// The whole of each row that has a bit.
#[inline(always)]
fn rows_of(bits: u32) -> u32 {
    let carried = bits.wrapping_add(BAND) & SPARE;
    carried.wrapping_sub(carried >> 9)
}

/// Each row without its lowest bit.
#[inline(always)]
fn all_but_first(bits: u32) -> u32 {
    bits & (bits | SPARE).wrapping_sub(ROW_STARTS)
}

/// Of a 3x3 table, the entries that are part of some permutation. Its rows are the word's, and `next` and `last`
/// are the table with its columns turned once and twice.
#[inline(always)]
fn in_a_permutation(table: u32, next: u32, last: u32) -> u32 {
    let down = |rows: u32| rows >> 10 | rows << 20;
    let up = |rows: u32| rows >> 20 | rows << 10;
    table & (down(next) & up(last) | down(last) & up(next))
}

/// A digit goes once in each row and box of a band.
#[inline(always)]
fn fit_band(open: u32) -> u32 {
    let triads = (open | open >> 1 | open >> 2) & TRIADS;
    let usable = in_a_permutation(triads, (triads >> 3 | triads << 6) & TRIADS, (triads >> 6 | triads << 3) & TRIADS);
    open & (usable << 3).wrapping_sub(usable)
}

/// And once in each column and box of a stack.
#[inline(always)]
fn fit_stacks(open: [u32; 3]) -> [u32; 3] {
    let columns_of = |band: u32| (band | band >> 10 | band >> 20) & 0x1ff;
    let columns = columns_of(open[0]) | columns_of(open[1]) << 10 | columns_of(open[2]) << 20;
    let next = (columns >> 1 & (TRIADS * 3)) | (columns << 2 & (TRIADS * 4));
    let last = (columns >> 2 & TRIADS) | (columns << 1 & (TRIADS * 6));
    let usable = in_a_permutation(columns, next, last);
    let in_every_row = |columns: u32| columns | columns << 10 | columns << 20;
    [
        open[0] & in_every_row(usable & 0x1ff),
        open[1] & in_every_row(usable >> 10 & 0x1ff),
        open[2] & in_every_row(usable >> 20),
    ]
}

#[derive(Default)]
#[repr(align(64))]
struct Occurrences {
    owned: [Lanes; 3],
    one: [Lanes; 3],
    two: [Lanes; 3],
    three: [Lanes; 3],
    broken: Lanes,
    changed: Lanes,
}

/// Applies the singles that the last round found, and then pointing and claiming.
#[inline(always)]
pub fn deduce(grids: &mut Grids) {
    let mut tally = Occurrences::default();
    for (open, own) in grids.open.iter_mut().zip(&mut grids.own) {
        for lane in 0..LANES {
            let mut bands = [0; 3];
            for band in 0..3 {
                let free = open[band][lane] & (own[band][lane] | !grids.owned[band][lane]);
                let naked = free & !grids.two[band][lane];
                tally.broken[lane] |= all_but_first(naked);
                bands[band] = fit_band(free & !rows_of(naked) | naked);
            }
            let bands = fit_stacks(bands);
            for band in 0..3 {
                let left = bands[band];
                let alone = left & !rows_of(all_but_first(left));
                tally.changed[lane] |= left ^ open[band][lane];
                open[band][lane] = left;
                own[band][lane] = alone;
                tally.broken[lane] |= tally.owned[band][lane] & alone;
                tally.owned[band][lane] |= alone;
                tally.three[band][lane] |= tally.two[band][lane] & left;
                tally.two[band][lane] |= tally.one[band][lane] & left;
                tally.one[band][lane] |= left;
            }
            // A digit that cannot fit one band is wiped from all three.
            tally.broken[lane] |= u32::from(bands[0] == 0);
        }
    }
    for band in 0..3 {
        for lane in 0..LANES {
            tally.broken[lane] |= tally.one[band][lane] ^ BAND;
            tally.changed[lane] |= (tally.owned[band][lane] ^ !tally.two[band][lane]) & BAND;
        }
    }
    grids.owned = tally.owned;
    grids.two = tally.two;
    grids.three = tally.three;
    grids.broken = tally.broken;
    grids.changed = tally.changed;
}
