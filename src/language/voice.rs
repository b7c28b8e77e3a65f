//! A language, and how a puzzle writes its digits.

use crate::basics::symbols::{Symbol, Symbols};

pub trait Language: Sync {
    /// This language's version of an English template or word.
    fn translate(&self, english: &'static str) -> &'static str;

    /// The template for one of a digit, as in `an {digit}`.
    fn one_of_digit(&self, symbol: Symbol) -> &'static str;

    /// The template for several of a digit, as in `{digit}s`.
    fn several_of_digit(&self, symbol: Symbol) -> &'static str;
}

pub struct English;

impl Language for English {
    fn translate(&self, english: &'static str) -> &'static str {
        english
    }

    fn one_of_digit(&self, symbol: Symbol) -> &'static str {
        let starts_with_vowel = match symbol {
            Symbol::Character(character) => "8AEFHILMNORSX".contains(character),
            Symbol::Number(number) => matches!(number, 11 | 18),
        };
        if starts_with_vowel { "an {digit}" } else { "a {digit}" }
    }

    fn several_of_digit(&self, symbol: Symbol) -> &'static str {
        if matches!(symbol, Symbol::Character('A'..='Z')) { "{digit}'s" } else { "{digit}s" }
    }
}

/// A language, with the symbols in which one puzzle writes its digits.
#[derive(Clone, Copy)]
pub struct Voice {
    pub language: &'static dyn Language,
    pub symbols: Symbols,
}

impl Voice {
    pub fn english(symbols: Symbols) -> Self {
        Self { language: &English, symbols }
    }

    /// For `say!`, which takes anything that has a voice.
    pub fn voice(&self) -> &Self {
        self
    }
}
