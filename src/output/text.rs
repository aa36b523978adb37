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
    /// A square of the word that the player is writing.
    SelectedSquare,
    /// The upper and the lower half of the character `▀`, each in one of the terminal's 256 colours.
    Pixels(u8, u8),
}

/// A text is divided into runs, each of which has one style. No run is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    content: String,
    /// The style of each run, with the offset in `content` where the run ends.
    runs: Vec<(Style, usize)>,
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
        let mut text = Self::new();
        self.runs().for_each(|(own, run)| text.push_str(restyled(own), run));
        text
    }

    pub fn push(&mut self, style: Style, content: impl Display) {
        // Writing to a `String` cannot fail.
        let _ = write!(self.content, "{content}");
        self.end_run(style);
    }

    fn push_str(&mut self, style: Style, content: &str) {
        self.content.push_str(content);
        self.end_run(style);
    }

    /// Gives `style` to the content after the last run.
    fn end_run(&mut self, style: Style) {
        let (start, end) = (self.runs.last().map_or(0, |last| last.1), self.content.len());
        match self.runs.last_mut() {
            _ if end == start => {}
            Some(last) if last.0 == style => last.1 = end,
            _ => self.runs.push((style, end)),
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
        let other = other.into();
        if self.is_empty() {
            return other;
        }
        self.append(&other);
        self
    }

    pub fn join(pieces: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let mut pieces = pieces.into_iter();
        let first = pieces.next().unwrap_or_default();
        pieces.fold(first, |joined, piece| joined.then(separator).then(piece))
    }

    /// Blocks of lines beside each other. Each block starts `width` columns after the one before it.
    pub fn side_by_side(blocks: &[Vec<Self>], width: usize) -> Vec<Self> {
        let line = |row: usize| {
            let parts = blocks.iter().map(|block| block.get(row).cloned().unwrap_or_default().padded(width));
            Self::join(parts, "").without_trailing_spaces()
        };
        (0..blocks.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect()
    }

    pub fn runs(&self) -> impl Iterator<Item = (Style, &str)> {
        let mut start = 0;
        self.runs
            .iter()
            .map(move |&(style, end)| (style, &self.content[std::mem::replace(&mut start, end)..end]))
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
        self.content.matches('\n').count()
    }

    /// In terminal columns.
    pub fn width(&self) -> usize {
        self.content.width()
    }

    /// With spaces at its end, so that it is at least `width` columns wide.
    pub fn padded(self, width: usize) -> Self {
        let missing = width.saturating_sub(self.width());
        self.then(Self::spaces(missing))
    }

    pub fn without_trailing_spaces(mut self) -> Self {
        let kept = self.content.trim_end_matches(' ').len();
        let first_cut = self.runs.partition_point(|&(_, end)| end < kept);
        self.content.truncate(kept);
        let last_style = self.runs.drain(first_cut..).next().map_or(Style::Plain, |run| run.0);
        self.end_run(last_style);
        self
    }

    pub fn letters(&self) -> impl Iterator<Item = (Style, char)> {
        self.runs().flat_map(|(style, run)| run.chars().map(move |letter| (style, letter)))
    }

    /// The start of the text that fits in `width` columns. It ends with `…` if something was cut.
    pub fn shortened(self, width: usize) -> Self {
        if self.width() <= width {
            return self;
        }
        let mut room = width.saturating_sub(1);
        let fits = |(_, letter): &(Style, char)| {
            room.checked_sub(columns(*letter)).map(|left| room = left).is_some()
        };
        self.letters().take_while(fits).collect::<Self>().and(Style::Quiet, '…')
    }

    /// Lines of at most `width` columns, broken at spaces, and inside a command only if it is too long.
    pub fn wrapped(self, width: usize) -> Vec<Self> {
        if self.content.contains('\n') {
            let letters: Vec<(Style, char)> = self.letters().collect();
            let lines = letters.split(|(_, letter)| *letter == '\n');
            return lines.flat_map(|line| line.iter().copied().collect::<Self>().wrapped(width)).collect();
        }
        if self.width() <= width {
            return vec![self];
        }
        let letters: Vec<(Style, char)> = self.letters().collect();
        let mut rest = letters.as_slice();
        let mut lines = Vec::new();
        while !rest.is_empty() {
            let (line, after) = rest.split_at(line_break(rest, width));
            lines.push(line.iter().copied().collect::<Self>().without_trailing_spaces());
            rest = &after[after.iter().take_while(|(_, letter)| *letter == ' ').count()..];
        }
        lines
    }
}

/// How wide a character is on a terminal.
pub fn columns(letter: char) -> usize {
    letter.width().unwrap_or(1)
}

impl FromIterator<(Style, char)> for Text {
    fn from_iter<I: IntoIterator<Item = (Style, char)>>(letters: I) -> Self {
        let mut text = Self::new();
        for (style, letter) in letters {
            text.content.push(letter);
            text.end_run(style);
        }
        text
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<String> for Text {
    fn from(content: String) -> Self {
        let mut text = Self { content, runs: Vec::new() };
        text.end_run(Style::Plain);
        text
    }
}

/// How many of `letters` go on the next line: always at least one.
fn line_break(letters: &[(Style, char)], width: usize) -> usize {
    let mut used = 0;
    let Some(overflow) = letters.iter().position(|&(_, letter)| {
        used += columns(letter);
        used > width
    }) else {
        return letters.len();
    };
    let spaces = || (1..=overflow).rev().filter(|&at| letters[at].1 == ' ');
    spaces()
        .find(|&at| letters[at].0 != Style::Command)
        .or_else(|| spaces().next())
        .unwrap_or(overflow.max(1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::output::Colour;

    #[test]
    fn trailing_spaces_go_with_their_styles() {
        let text = Text::of(Style::Key, "a ").and(Style::Plain, "").and(Style::Quiet, "  ");
        assert_eq!(text.without_trailing_spaces(), Text::of(Style::Key, "a"));
        assert_eq!(Text::from(" ").without_trailing_spaces(), Text::new());
    }

    fn wrap(sentence: &str, width: usize) -> Vec<String> {
        Text::from(sentence).wrapped(width).iter().map(|line| line.paint(Colour::Off)).collect()
    }

    #[test]
    fn wrapping_keeps_a_command_whole() {
        let lines = Text::from("now type ").and(Style::Command, "`room new`").then(" again").wrapped(15);
        assert_eq!(lines[1], Text::of(Style::Command, "`room new`"));
        assert_eq!(wrap("a\n\nb c", 2), ["a", "", "b", "c"]);
    }

    #[test]
    fn wrapping_cuts_a_word_longer_than_the_line() {
        assert_eq!(wrap("abcde 漢字", 3), ["abc", "de", "漢", "字"]);
        assert_eq!(wrap("ab", 0), ["a", "b"]);
    }

    #[test]
    fn shortening_counts_columns() {
        assert_eq!(Text::from("漢字漢字").shortened(6).paint(Colour::Off), "漢字…");
    }
}
