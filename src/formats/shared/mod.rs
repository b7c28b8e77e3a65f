//! What the formats have in common. Bytes become lines, lines are cut into cells, cells fill a draft, and a finished
//! draft is an entry.

pub mod cages;
pub mod cells;
pub mod decoding;
pub mod digits;
pub mod draft;
pub mod entry;
pub mod halves;
pub mod houses;
pub mod layout;
pub mod lines;
pub mod look_alikes;
pub mod marks;
pub mod options;
pub mod other_readings;
pub mod queue;
pub mod rule_words;
pub mod rules;
pub mod sequel;
pub mod unread;
