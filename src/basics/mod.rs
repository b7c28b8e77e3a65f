//! What both the sentences and the model are made of: the symbols for digits, highlights, and safe text.

mod distinct;
mod highlights;
pub mod safe_text;
mod spelt;
mod symbols;

pub(crate) use distinct::distinct;
pub(crate) use highlights::Picture;
pub use highlights::{Arrow, Highlight, Role};
pub(crate) use spelt::Spelt;
pub(crate) use symbols::Symbol;
pub use symbols::Symbols;
