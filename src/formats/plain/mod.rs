//! The formats that belong to no one program.

pub mod cage_letters;
pub mod cage_list;
mod cage_rows;
pub mod cage_sums;
pub mod cell_list;
pub mod drawn;
pub mod grid_string;
pub mod judge;
pub mod minlex;
pub mod one_line;
pub mod shape_words;
pub mod sukaku;
