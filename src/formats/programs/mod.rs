//! The formats of particular programs and sites. Links are decoded here; nothing is fetched.

pub mod coach;
mod exchange;
pub mod fpuzzles;
mod fpuzzles_rules;
mod fpuzzles_unread;
mod fpuzzles_words;
pub mod gnome;
pub mod hodoku;
pub mod iss;
mod iss_rules;
pub mod iss_text;
mod killer_lines;
mod link;
pub mod opensudoku;
pub mod own_json;
pub mod own_link;
pub mod recognise;
pub mod sadman;
pub mod simple_sudoku;
pub mod solo;
mod sudokupad;
pub mod sudokuwiki;
