//! Text whose styles say what a piece means. `paint` decides how that looks.

use std::fmt::{Display, Write};

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Plain,
    Heading,
    Quiet,
    /// Something to type.
    Command,
    /// What the sentence is about: a name, a word, a figure.
    Key,
    Good,
    Bad,
    Warning,
    /// The player, or whoever moves first.
    First,
    /// The opponent.
    Second,
    Wall,
    /// A crossword's square.
    Square,
}

/// A text is divided into runs, each of which has one style. No run is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    content: String,
    /// The style of each run but the last, with the offset in `content` where the run ends. Most texts
    /// have one run, and then this needs no memory.
    earlier_runs: Vec<(Style, usize)>,
    last_style: Style,
}

impl Text {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn of(style: Style, content: impl Display) -> Self {
        Self::new().and(style, content)
    }

    pub fn spaces(count: usize) -> Self {
        " ".repeat(count).into()
    }

    /// Gives `style` to the parts that have no style yet.
    pub fn in_style(self, style: Style) -> Self {
        let restyled = |own: Style| if own == Style::Plain { style } else { own };
        if self.earlier_runs.is_empty() && !self.is_empty() {
            return Self { last_style: restyled(self.last_style), ..self };
        }
        self.runs().fold(Self::new(), |text, (own, run)| text.and(restyled(own), run))
    }

    pub fn push(&mut self, style: Style, content: impl Display) {
        let start = self.content.len();
        // Writing to a `String` cannot fail.
        let _ = write!(self.content, "{content}");
        self.set_style_from(start, style);
    }

    /// The same as `push`, but faster.
    pub fn push_str(&mut self, style: Style, content: &str) {
        self.content.push_str(content);
        self.set_style_from(self.content.len() - content.len(), style);
    }

    /// The same as `push`, but faster.
    pub fn push_char(&mut self, style: Style, character: char) {
        self.content.push(character);
        self.set_style_from(self.content.len() - character.len_utf8(), style);
    }

    pub fn push_spaces(&mut self, count: usize) {
        self.content.extend(std::iter::repeat_n(' ', count));
        self.set_style_from(self.content.len() - count, Style::Plain);
    }

    /// Gives `style` to the content that has just been added at the offset `start`.
    fn set_style_from(&mut self, start: usize, style: Style) {
        if style != self.last_style && start < self.content.len() {
            if start > 0 {
                self.earlier_runs.push((self.last_style, start));
            }
            self.last_style = style;
        }
    }

    pub fn append(&mut self, other: &Self) {
        self.content.reserve(other.content.len());
        other.runs().for_each(|(style, run)| self.push_str(style, run));
    }

    pub fn and(mut self, style: Style, content: impl Display) -> Self {
        self.push(style, content);
        self
    }

    pub fn then(mut self, other: impl Into<Self>) -> Self {
        if self.is_empty() {
            return other.into();
        }
        self.append(&other.into());
        self
    }

    pub fn join(pieces: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let mut pieces = pieces.into_iter();
        let first = pieces.next().unwrap_or_default();
        pieces.fold(first, |mut joined, piece| {
            joined.push_str(Style::Plain, separator);
            joined.then(piece)
        })
    }

    pub fn runs(&self) -> impl Iterator<Item = (Style, &str)> {
        let last = (!self.is_empty()).then_some((self.last_style, self.content.len()));
        let mut start = 0;
        let runs = self.earlier_runs.iter().copied().chain(last);
        runs.map(move |(style, end)| (style, &self.content[std::mem::replace(&mut start, end)..end]))
    }

    /// The text without its styles.
    pub(super) fn content(&self) -> &str {
        &self.content
    }

    pub fn is_empty(&self) -> bool {
        self.content.is_empty()
    }

    /// The number of line breaks.
    pub fn line_count(&self) -> usize {
        memchr::memchr_iter(b'\n', self.content.as_bytes()).count()
    }

    /// In terminal columns.
    pub fn width(&self) -> usize {
        if self.content.is_ascii() { self.content.len() } else { self.content.width() }
    }

    /// With spaces at its end, so that it is at least `width` columns wide.
    pub fn padded(mut self, width: usize) -> Self {
        self.push_spaces(width.saturating_sub(self.width()));
        self
    }

    pub fn without_trailing_spaces(mut self) -> Self {
        let length = self.content.trim_end_matches(' ').len();
        self.content.truncate(length);
        while let Some((style, _)) = self.earlier_runs.pop_if(|(_, end)| *end >= length) {
            self.last_style = style;
        }
        if self.is_empty() { Self::new() } else { self }
    }

    pub fn letters(&self) -> impl Iterator<Item = (Style, char)> {
        self.runs().flat_map(|(style, run)| run.chars().map(move |letter| (style, letter)))
    }
}

/// How wide a character is on a terminal.
pub fn columns(letter: char) -> usize {
    letter.width().unwrap_or(1)
}

impl FromIterator<(Style, char)> for Text {
    fn from_iter<I: IntoIterator<Item = (Style, char)>>(letters: I) -> Self {
        let mut text = Self::new();
        letters.into_iter().for_each(|(style, letter)| text.push_char(style, letter));
        text
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self { content: text, ..Self::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    #[test]
    fn trailing_spaces_go_with_their_styles() {
        let text = Text::of(Style::Key, "a ").and(Style::Plain, "").and(Style::Quiet, "  ");
        assert_eq!(text.without_trailing_spaces(), Text::of(Style::Key, "a"));
        assert_eq!(Text::from(" ").without_trailing_spaces(), Text::new());
    }
}
