//! HTML in which all text has been escaped.

use std::ops::{Add, AddAssign};

use schemars::JsonSchema;
use serde::Serialize;

use crate::basics::words::escaped;

/// Text gets in only through [`markup!`], which escapes it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[serde(transparent)]
#[schemars(inline, description = "")]
pub struct Markup(String);

impl Markup {
    /// For what the drawing layer wrote, which escapes its own text, and for the project's own files.
    pub fn written(markup: impl Into<String>) -> Self {
        Self(markup.into())
    }

    pub fn into_string(self) -> String {
        self.0
    }
}

/// Whatever can fill a gap in [`markup!`].
pub trait Content {
    fn to_markup(&self) -> String;
}

impl Content for Markup {
    fn to_markup(&self) -> String {
        self.0.clone()
    }
}

/// Markup itself has no `Display`, so all that has one is text.
impl<T: std::fmt::Display + ?Sized> Content for T {
    fn to_markup(&self) -> String {
        escaped(&self.to_string())
    }
}

/// `markup!("<h3>{}</h3>{}", heading, paragraphs)` escapes the heading, which is text, and not the paragraphs.
macro_rules! markup {
    ($template:literal $(, $content:expr)* $(,)?) => {
        // `concat!` keeps the template from capturing variables, which would go in unescaped.
        $crate::present::markup::Markup::written(format!(
            concat!($template) $(, $crate::present::markup::Content::to_markup(&$content))*
        ))
    };
}
pub(crate) use markup;

impl AddAssign for Markup {
    fn add_assign(&mut self, other: Self) {
        self.0 += &other.0;
    }
}

impl Add for Markup {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self += other;
        self
    }
}

impl FromIterator<Self> for Markup {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        parts.into_iter().fold(Self::default(), Add::add)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn text_is_escaped_once() {
        let heading = markup!("<h3>{}</h3>", "<b> & \"co\"");
        assert_eq!(markup!("<li>{}{}</li>", heading, 7).0, "<li><h3>&lt;b&gt; &amp; &quot;co&quot;</h3>7</li>");
    }
}
