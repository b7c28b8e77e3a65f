//! What the targets share: the checks on a puzzle that opened, and edits that leave an input worth reading.

pub mod checks;
pub mod json;
pub mod paint;
