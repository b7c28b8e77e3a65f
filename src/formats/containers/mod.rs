//! Formats whose fields hold puzzles in other formats.

mod cell_objects;
mod field;
pub mod json;
mod json_programs;
mod json_search;
mod json_shapes;
mod record;
mod side_fields;
mod stated_rules;
pub mod table;
