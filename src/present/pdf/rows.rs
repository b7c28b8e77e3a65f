//! Breaks text into rows, where Unicode allows: at spaces, and between the letters of Japanese and Chinese.

use itertools::Itertools;
use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;

use crate::language::{parts_a_count, parts_number_from_word};

/// What stays on one row, with its widths in the typeface.
#[derive(Debug)]
pub struct Word<'t> {
    text: &'t str,
    space: &'t str,
    width: f32,
    space_width: f32,
}

impl Fragment for Word<'_> {
    fn width(&self) -> f64 {
        self.width.into()
    }

    fn whitespace_width(&self) -> f64 {
        self.space_width.into()
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

/// A word that is wider than `room`, such as a long address, may be broken anywhere.
pub fn words<'t>(text: &'t str, room: f32, length_of: &dyn Fn(&str) -> f32) -> Vec<Word<'t>> {
    let mut words: Vec<Word<'t>> = Vec::new();
    let breaks = unicode_linebreak::linebreaks(text).map(|(at, _)| at);
    // A break in `X-Wing` or `1/2/6` would make a reader stumble.
    let breaks = breaks.filter(|&at| at == text.len() || !text[..at].ends_with(['-', '/']));
    let breaks = breaks.filter(|&at| !parts_number_from_word(&text[..at], &text[at..]));
    let breaks = breaks.filter(|&at| at == text.len() || !parts_a_count(&text[..at]));
    for (start, end) in std::iter::once(0).chain(breaks).tuple_windows() {
        let found = textwrap::core::Word::from(&text[start..end]);
        let parts = if length_of(found.word) > room { found.break_apart(1).collect() } else { vec![found] };
        for part in parts {
            let (text, space) = (part.word, part.whitespace);
            words.push(Word { text, space, width: length_of(text), space_width: length_of(space) });
        }
    }
    words
}

/// The first rows have these widths, and the others the last of them.
pub fn rows<'w, 't>(words: &'w [Word<'t>], widths: &[f32]) -> Vec<&'w [Word<'t>]> {
    wrap_first_fit(words, &widths.iter().copied().map(f64::from).collect::<Vec<f64>>())
}

pub fn text_of(row: &[Word<'_>]) -> String {
    let text: String = row.iter().flat_map(|word| [word.text, word.space]).collect();
    text.trim_end_matches(' ').into()
}
