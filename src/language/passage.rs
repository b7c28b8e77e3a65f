//! An argument as a tree. Text, frames, HTML and PDF are printed from it, and none of them from another.

use std::sync::Arc;

use super::macros::say;
use super::phrase::{Label, Phrase};
use super::pieces::{SPACE, verbatim};
use super::voice::Voice;
use super::writer::{Writer, Written};
use crate::basics::Picture;

/// A paragraph of whole sentences, with the paragraphs that stand one level deeper after it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Passage {
    sentences: Vec<Sentence>,
    scope: Scope,
    pub children: Vec<Passage>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sentence {
    /// It is written with a capital.
    pub phrase: Phrase,
    /// What to draw while it is read. Without one, that is as much of the step's picture as the words have named.
    pub picture: Option<Arc<Picture>>,
}

impl Sentence {
    pub fn write(&self, voice: &Voice) -> Written {
        voice.write(&self.phrase.clone().capitalised())
    }
}

/// How much of a passage holds only under a supposition that it makes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Scope {
    #[default]
    None,
    Children,
    Whole,
}

impl From<Phrase> for Sentence {
    fn from(phrase: Phrase) -> Self {
        Self { phrase, picture: None }
    }
}

impl Passage {
    pub fn new(sentences: impl IntoIterator<Item = Phrase>) -> Self {
        Self { sentences: sentences.into_iter().map(Sentence::from).collect(), ..Self::default() }
    }

    /// A paragraph that came as plain text.
    pub fn verbatim(text: &str) -> Self {
        Self::new([verbatim(text)])
    }

    pub fn with_children(self, children: impl IntoIterator<Item = Self>) -> Self {
        Self { children: children.into_iter().collect(), ..self }
    }

    pub fn supposing(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    /// Gives all of its own sentences this picture.
    pub fn drawn(mut self, picture: impl Into<Option<Picture>>) -> Self {
        let picture = picture.into().map(Arc::new);
        for sentence in &mut self.sentences {
            sentence.picture = picture.clone();
        }
        self
    }

    /// The same for its children's too.
    pub fn drawn_throughout(mut self, picture: &Picture) -> Self {
        self.children = self.children.into_iter().map(|child| child.drawn_throughout(picture)).collect();
        self.drawn(picture.clone())
    }

    /// Starts it with the number or letter by which it is cited.
    pub fn labelled(mut self, label: Label) -> Self {
        let first = &mut self.sentences[0].phrase;
        *first = say!("{label} {sentence}", label, sentence = first.clone().capitalised());
        self
    }

    pub fn push(&mut self, sentence: Phrase) {
        self.sentences.push(sentence.into());
    }

    pub fn push_drawn(&mut self, phrase: Phrase, picture: impl Into<Option<Picture>>) {
        self.sentences.push(Sentence { phrase, picture: picture.into().map(Arc::new) });
    }

    pub fn prepend(&mut self, sentence: Phrase) {
        self.sentences.insert(0, sentence.into());
    }

    pub fn is_empty(&self) -> bool {
        self.sentences.is_empty()
    }

    pub fn sentences(&self) -> &[Sentence] {
        &self.sentences
    }

    pub fn scope(&self) -> Scope {
        self.scope
    }

    /// Its own sentences, without its children's.
    pub fn line(&self, voice: &Voice) -> String {
        let mut writer = voice.writer(self.sentences.len());
        self.write_line(&mut writer);
        writer.finish().text
    }

    fn write_line(&self, writer: &mut Writer<'_>) {
        for (index, sentence) in self.sentences.iter().enumerate() {
            if index > 0 {
                writer.phrase(&SPACE, None);
            }
            writer.sentence(&sentence.phrase, None);
        }
    }
}

impl Extend<Phrase> for Passage {
    fn extend<I: IntoIterator<Item = Phrase>>(&mut self, sentences: I) {
        self.sentences.extend(sentences.into_iter().map(Sentence::from));
    }
}

/// Visits every passage in reading order, with its depth.
pub fn walk<'p>(passages: &'p [Passage], visit: &mut impl FnMut(usize, &'p Passage)) {
    fn descend<'p>(passages: &'p [Passage], depth: usize, visit: &mut impl FnMut(usize, &'p Passage)) {
        for passage in passages {
            visit(depth, passage);
            descend(&passage.children, depth + 1, visit);
        }
    }
    descend(passages, 0, visit);
}

/// A line for each passage, indented by two spaces for each level.
pub fn plain_text(passages: &[Passage], voice: &Voice) -> String {
    let mut sentences = 0;
    walk(passages, &mut |_, passage| sentences += passage.sentences.len());
    let mut writer = voice.writer(sentences);
    let mut line_break = "";
    walk(passages, &mut |depth, passage| {
        writer.verbatim(std::mem::replace(&mut line_break, "\n"));
        (0..depth).for_each(|_| writer.verbatim("  "));
        passage.write_line(&mut writer);
    });
    writer.finish().text
}
