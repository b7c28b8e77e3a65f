//! Sentences as data, and the voice that writes them.
//!
//! # Saying
//!
//! [`say!`] gives a [`Phrase`]: an English template with typed arguments, and no text yet.
//!
//! ```ignore
//! say!("In {house}, the {digit} can only go in {cells}.", house, digit = placed.digit, cells = or(&cells))
//! ```
//!
//! The template is the key under which another language keeps its version, so it is always a literal. The compiler
//! checks that its gaps and the arguments match. A bare name is borrowed, and `name = value` is moved. A brace that is
//! no gap must come in through `verbatim`.
//!
//! | A gap takes | Which is written |
//! |---|---|
//! | a `Cell`, `House` or `Label`, or a `u8`, which is a digit of the grid | `r1c2`, `row 3`, `[A]`, `7` |
//! | any other integer | `12` |
//! | another phrase, if it is a whole noun phrase, clause or sentence | |
//! | `number(3)`, `one(8)`, `several(8)`, `step_number(4)` | `three`, `an 8`, `8s`, `4` |
//! | `houses(..)`, `noun(kind)`, `cage(..)`, `digits_in(..)` | `rows 1 and 3`, `box`, `the 15-cage at r1c1` |
//! | `and(..)`, `or(..)`, `clauses(..)`, `commas(..)`, `sentences(..)`, of anything in this table | `a, b and c` |
//! | `list(.., say!("; "), say!("; or "))`, or `joined(.., "/")` with a sign that no language changes | `a/b/c` |
//! | `verbatim(..)`, the same in all languages, and a user's text as `quoted(..)` or `quoted_whole(..)` | |
//! | a `Technique` or a `Level`, or `term(table, ..)` for other English from a table | `Naked Pair` |
//!
//! Where the same English has two meanings, one says which it has: `say!("Name" as "of a person")`.
//!
//! Those functions are in [`pieces`], and each gives a phrase. `phrase.capitalised()` starts with a capital, unless it
//! starts with a cell or with verbatim text.
//!
//! # Plurals
//!
//! `{gap:one|more}` chooses by a number, or by the length of a list, and `{gap:one|two|more}` has a form for two. A form
//! may be empty, or have gaps of its own. A gap may be there for the choice alone.
//!
//! ```ignore
//! say!("{cells} {cells:is|are} empty.", cells = and(&cells))
//! say!("There {count:is a mistake|are {count} mistakes}.", count = number(mistakes.len()))
//! ```
//!
//! # Writing
//!
//! A [`Voice`] is a language with a puzzle's symbols: `puzzle.voice()`, or `Voice::of(language)`
//! with the standard ones. `voice.text(&phrase)` is a `String`, and `voice.write(&phrase)` also knows which of its words
//! name cells, digits, houses and steps. A phrase has no `Display`, so that none is pasted into another as text.
//!
//! A message that advises a flag has other words for the tutor, by `phrase.or_in(Medium::Page, ..)`. They are written by
//! `voice.in_medium(Medium::Page)`, however deep in another phrase they stand.
//!
//! # Other languages
//!
//! A [`Language`] other than English has a translation, which orders the words of each template, and asks each gap for a
//! grammatical form. It travels with the puzzle. `cargo run --example translations` finds every template in the source.

mod blocks;
mod breaks;
mod choice;
mod english;
mod kept;
pub mod macros;
mod passage;
pub mod phrase;
pub mod pieces;
pub mod template;
mod translation;
mod voice;
mod writer;

pub use blocks::{blocks, grouped};
pub use breaks::parts_a_count;
#[cfg(feature = "pdf")]
pub use breaks::parts_number_from_word;
pub use choice::Language;
pub(crate) use macros::say;
pub use passage::{Passage, Scope, plain_text, walk};
pub use phrase::{Label, Medium, Named, Phrase, Piece, Table, letter};
pub use pieces::{
    added_up, alternatives, and, cage, cells_of, clauses, commas, common_kind, digits_from, digits_in, digits_of,
    houses, joined, list, noun, number, one, or, plural_noun, quoted, quoted_whole, semicolons, sentences, several,
    step_number, term, verbatim, written,
};
pub use voice::Voice;
pub use writer::Written;

#[cfg(test)]
mod tests {
    use whydoku_grid::Cell;

    use super::{Named, Voice, and, number, one, or, say, verbatim};

    #[test]
    fn a_sentence_knows_what_its_words_name() {
        let cells = [Cell::new(1, 2), Cell::new(3, 4)];
        let sentence = say!("{digit} is in {cells}.", cells = or(cells), digit = one(8)).capitalised();
        let written = Voice::default().write(&sentence);
        let named: Vec<_> = written.pieces().filter_map(|(text, named)| Some((text, named?))).collect();
        assert_eq!(Voice::default().text(&sentence), "An 8 is in r1c2 or r3c4.");
        assert_eq!(named, [("8", Named::Digit(8)), ("r1c2", Named::Cell(cells[0])), ("r3c4", Named::Cell(cells[1]))]);
    }

    #[test]
    fn a_count_or_a_list_chooses_the_form() {
        let text = |phrase| Voice::default().text(&phrase);
        let all = |count| text(say!("{count:the|both|all {count}} cell{count:|s}", count = number(count)));
        assert_eq!([1, 2, 3].map(all), ["the cell", "both cells", "all three cells"]);
        let left = |digits: &[u8]| text(say!("{digits} {digits:is|are} left", digits = and(digits)));
        assert_eq!([left(&[4]), left(&[4, 5])], ["4 is left", "4 and 5 are left"]);
        assert_eq!(text(say!("{count} {count:step|steps}", count = 0)), "0 steps");
    }

    #[test]
    fn choices_nest_and_a_bar_outside_them_is_text() {
        let text = |outer: usize, inner: usize| {
            Voice::default().text(&say!("é|{outer:{inner:a|b}|{inner:c|{inner}}!}|{inner}", outer, inner))
        };
        assert_eq!([text(1, 1), text(1, 2), text(2, 1), text(2, 3)], ["é|a|1", "é|b|2", "é|c!|1", "é|3!|3"]);
    }

    #[test]
    fn a_capital_leaves_cells_and_verbatim_text_alone() {
        let text = |first| Voice::default().text(&say!("{first} is odd.", first).capitalised());
        assert_eq!(text(say!("éclair")), "Éclair is odd.");
        assert_eq!(text(and([Cell::new(1, 1)])), "r1c1 is odd.");
        assert_eq!(text(verbatim("a.txt")), "a.txt is odd.");
    }
}
