//! What a picture was read as.

use whydoku_grid::{Cage, CellId, Digit, Mask, Regions};

use crate::lattice::Lattice;

/// How the digits above 9 are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    /// 1 to 9, and then A to G.
    Letters,
    Numbers,
    /// 0 to 9, and then A to F.
    FromZero,
}

/// The likeliest position. Each list of digits or marks has an entry for every cell.
#[derive(Clone, Debug)]
pub struct Reading {
    pub side: usize,
    pub regions: Regions,
    pub cages: Vec<Cage>,
    pub givens: Vec<Digit>,
    pub entered: Vec<Digit>,
    pub marks: Vec<Mask>,
    pub alphabet: Alphabet,
    /// In the order of their cells.
    pub doubts: Vec<Doubt>,
    /// Why it cannot be trusted, if it cannot.
    pub trouble: Option<Trouble>,
    pub remarks: Vec<Remark>,
    /// In shares of the picture's width and height, clockwise from the grid's top left.
    pub corners: [[f32; 2]; 4],
    pub(crate) lattice: Lattice,
}

/// Something that might have been read otherwise.
#[derive(Clone, Debug, PartialEq)]
pub struct Doubt {
    pub cell: CellId,
    pub about: About,
}

/// The alternatives come with the likeliest first, and without the one that was taken.
#[derive(Clone, Debug, PartialEq)]
pub enum About {
    /// 0 is a blank.
    Digit(Vec<Digit>),
    /// Whether anything is under what covers the cell.
    Hidden,
    /// 0 is no sum.
    Sum(Vec<u16>),
    /// Whether this neighbour is in the same cage.
    Wall(CellId),
    /// Whether these marks are there.
    Marks(Mask),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    NoSolution,
    SeveralSolutions,
    /// Another reading is about as likely, and the rules allow that too.
    Undecided,
    /// A cell has something that is no digit of the grid.
    Illegible,
    /// Some cells that seem empty cannot be seen.
    Hidden,
    OutOfBudget,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// There are lines or dots, as of a rule.
    Drawings,
    /// There are pencil marks that are handwritten, or in a grid above 9x9.
    UnreadMarks,
    /// Nothing tells the givens from the player's digits, so only the mistakes were taken for the player's.
    MistakesTellApart,
    /// The givens alone have a few solutions, and with the player's digits one.
    LooseGivens,
    /// The picture has other grids of about this size.
    OtherGrids,
}
