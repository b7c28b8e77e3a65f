//! The integration tests, as one binary so that they link once.

mod command_line;
mod common;
mod converting;
mod damaged_proofs;
mod diagnosis;
mod docs;
mod finding_shapes;
mod json;
mod lessons;
mod reading;
mod reading_programs;
mod short_solutions;
mod solutions;
mod soundness;
mod tutor;
