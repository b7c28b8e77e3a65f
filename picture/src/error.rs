//! Why a picture gave no reading.

/// Above the 64 million of the largest common phone cameras.
pub const MOST_PIXELS: u64 = 70_000_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("this picture has {0}x{1} pixels, and the limit is {limit} million; crop it or scale it down", limit = MOST_PIXELS / 1_000_000)]
    TooLarge(u32, u32),
    #[error("this picture cannot be decoded: {0}")]
    Damaged(String),
    #[error("no Sudoku grid was found in this picture; show the whole grid, flat and in focus")]
    NoGrid,
    #[error(
        "the grid in this picture does not look like a whole Sudoku; it may be cut off, too blurred, or something else"
    )]
    NoSudoku,
    #[error("the corners must lie in the picture, and go around the grid")]
    Corners,
}
