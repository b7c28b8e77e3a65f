//! Solves Sudoku the way a person does, says why, and proves every step.
//!
//! ```
//! use whydoku::{Options, Puzzle, Status};
//!
//! let puzzle: Puzzle = "1..............4".parse()?;
//! let trace = whydoku::explain(&puzzle, &Options::new());
//! assert_eq!(trace.status, Status::Multiple);
//! for step in &trace.steps {
//!     println!("{}: {}", step.technique.name(), step.text);
//! }
//! // The checker shares no code with the solver, and reads only the JSON.
//! assert_eq!(whydoku::verify(&trace.to_json())?.steps, trace.steps.len());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Nothing here prints, exits, or panics on bad input. With `default-features = false` the crate leaves out the
//! command line and its dependencies.
#![warn(missing_docs)]

mod argument;
mod error;
mod explain;
mod generate;
mod input;
mod options;
mod output;
mod picture;
mod proof;
mod puzzle;
mod render;
mod shape;
mod solve;
mod symbols;
mod technique;
mod trace;
mod words;

pub use error::{Error, InputError};
pub use explain::{AvailableSteps, explain, next_step, steps};
pub use generate::Generator;
pub use input::{Entry, Notes, ReadOptions, Reader};
pub use options::Options;
pub use output::{Converted, Target};
pub use picture::{Arrow, Highlight, Role};
pub use puzzle::{Grid, Puzzle};
pub use render::{Format, MarkStyle, Style};
pub use shape::{Shape, ShapeOptions};
pub use solve::{Solutions, count, solve, sudoku_solve};
pub use symbols::Symbols;
pub use technique::{Lesson, Technique};
pub use trace::{Contradiction, Status, Step, Stop, Trace};
pub use whydoku_checker::{Error as VerifyError, Outcome, Rejection, Verdict, check as verify};
pub use whydoku_grid::{Candidate, Cell, House, HouseKind, ShapeError};
