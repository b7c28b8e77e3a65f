//! Writes a puzzle in another program's format.

use itertools::Itertools;
use whydoku_grid::symbol_of_digit;

use crate::Puzzle;

impl Puzzle {
    /// The position in HoDoKu's library format.
    pub fn to_hodoku(&self) -> String {
        let (position, geometry) = (&self.position, &self.position.geometry);
        let cell = |(&given, &entered): (&u8, &u8)| match entered {
            0 => symbol_of_digit(given).to_string(),
            _ => format!("+{}", symbol_of_digit(entered)),
        };
        let struck = position.struck.iter().enumerate().flat_map(|(id, digits)| {
            let cell = geometry.cell(id);
            digits.iter().map(move |digit| [digit, cell.row(), cell.column()].map(symbol_of_digit).iter().join(""))
        });
        format!(":0000:x:{}:{}::", position.givens.iter().zip(&position.entered).map(cell).join(""), struck.format(" "))
    }
}
