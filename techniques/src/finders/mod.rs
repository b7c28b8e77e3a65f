//! One module for each search. A finder takes a `Search` and reports all that it finds, each with a cost that says
//! how much a reader has to take in.

pub mod intersections;
pub mod locked;
pub mod nishio;
pub mod singles;
pub mod subsets;
pub mod templates;
