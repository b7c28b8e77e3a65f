//! Sentences, and the language that they are in.
//!
//! An argument never glues words together. It calls [`say!`] with a whole English sentence or clause, whose gaps take
//! typed [pieces](pieces): cells, digits, houses, steps, lists and other clauses. That English text is also the key
//! under which another [`Language`](voice::Language) keeps its own version, in which the gaps may come in any order.

pub mod blocks;
pub mod passage;
pub mod phrase;
pub mod pieces;
pub mod voice;

/// `say!(scene, "So {cell} is {digit}.", cell, digit = placed.digit)` gives a [`Phrase`](phrase::Phrase).
macro_rules! say {
    (@piece $gap:ident) => { $gap };
    (@piece $gap:ident, $piece:expr) => { $piece };
    ($speaker:expr, $english:literal $(, $gap:ident $(= $piece:expr)?)* $(,)?) => {{
        // The compiler checks that the gaps and the pieces match. `concat!` keeps it from capturing variables.
        let _ = || format!(concat!($english) $(, $gap = "")*);
        $speaker.voice().fill($english, &[$((stringify!($gap), &$crate::language::say!(@piece $gap $(, $piece)?))),*])
    }};
}
pub(crate) use say;

#[cfg(test)]
mod tests {
    use whydoku_grid::Cell;

    use super::phrase::Named;
    use super::pieces::{one, or};
    use super::voice::{English, Language, Voice};
    use crate::basics::symbols::{Symbol, Symbols};

    struct German;

    impl Language for German {
        fn translate(&self, english: &'static str) -> &'static str {
            match english {
                "{cells} must hold {digit}." => "{digit} muss in {cells} stehen.",
                " or " => " oder ",
                other => other,
            }
        }

        fn one_of_digit(&self, _: Symbol) -> &'static str {
            "eine {digit}"
        }

        fn several_of_digit(&self, _: Symbol) -> &'static str {
            "{digit}en"
        }
    }

    #[test]
    fn another_language_reorders_a_sentence_and_keeps_its_references() {
        let cells = [Cell::new(1, 2), Cell::new(3, 4)];
        let sentence = |language: &'static dyn Language| {
            let voice = Voice { language, symbols: Symbols::STANDARD };
            say!(voice, "{cells} must hold {digit}.", cells = or(cells), digit = one(8)).capitalised()
        };
        assert_eq!(sentence(&English).text(), "r1c2 or r3c4 must hold an 8.");
        let german = sentence(&German);
        assert_eq!(german.text(), "Eine 8 muss in r1c2 oder r3c4 stehen.");
        let named: Vec<_> = german.pieces().filter_map(|(text, named)| Some((text, named?))).collect();
        assert_eq!(named, [("8", Named::Digit(8)), ("r1c2", Named::Cell(cells[0])), ("r3c4", Named::Cell(cells[1]))]);
    }
}
