//! Text whose styles say what a piece means. `paint` decides how that looks.

use std::fmt::{Display, Write};

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    runs: Vec<(Style, String)>,
}

impl Text {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn of(style: Style, content: impl Display) -> Self {
        Self::new().and(style, content)
    }

    /// Gives `style` to the parts that have no style yet.
    pub fn in_style(self, style: Style) -> Self {
        let restyled = |own: Style| if own == Style::Plain { style } else { own };
        self.runs().fold(Self::new(), |text, (own, run)| text.and(restyled(own), run))
    }

    pub fn push(&mut self, style: Style, content: impl Display) {
        match self.runs.last_mut() {
            Some((last, run)) if *last == style => {
                // Writing to a `String` cannot fail.
                let _ = write!(run, "{content}");
            }
            _ => self.runs.extend(Some((style, content.to_string())).filter(|(_, run)| !run.is_empty())),
        }
    }

    pub fn append(&mut self, other: &Self) {
        for (style, run) in other.runs() {
            self.push(style, run);
        }
    }

    pub fn and(mut self, style: Style, content: impl Display) -> Self {
        self.push(style, content);
        self
    }

    pub fn then(mut self, other: impl Into<Self>) -> Self {
        self.append(&other.into());
        self
    }

    pub fn join(pieces: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let mut pieces = pieces.into_iter();
        let first = pieces.next().unwrap_or_default();
        pieces.fold(first, |joined, piece| joined.and(Style::Plain, separator).then(piece))
    }

    pub fn runs(&self) -> impl Iterator<Item = (Style, &str)> {
        self.runs.iter().filter(|(_, run)| !run.is_empty()).map(|(style, run)| (*style, run.as_str()))
    }

    pub fn is_empty(&self) -> bool {
        self.runs().next().is_none()
    }

    /// The number of line breaks.
    pub fn line_count(&self) -> usize {
        self.runs().map(|(_, run)| run.matches('\n').count()).sum()
    }

    /// In terminal columns.
    pub fn width(&self) -> usize {
        self.runs().map(|(_, run)| run.width()).sum()
    }

    pub fn padded(self, width: usize) -> Self {
        let missing = width.saturating_sub(self.width());
        self.and(Style::Plain, " ".repeat(missing))
    }

    pub fn without_trailing_spaces(mut self) -> Self {
        while let Some((_, run)) = self.runs.last_mut() {
            run.truncate(run.trim_end_matches(' ').len());
            if !run.is_empty() {
                break;
            }
            self.runs.pop();
        }
        self
    }

    /// At most `width` columns, the last of them `…` if anything is cut.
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
        if self.line_count() > 0 {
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

    pub fn letters(&self) -> impl Iterator<Item = (Style, char)> {
        self.runs().flat_map(|(style, run)| run.chars().map(move |letter| (style, letter)))
    }
}

/// How wide a character is on a terminal.
pub fn columns(letter: char) -> usize {
    letter.width().unwrap_or(1)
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

impl FromIterator<(Style, char)> for Text {
    fn from_iter<I: IntoIterator<Item = (Style, char)>>(letters: I) -> Self {
        letters.into_iter().fold(Self::new(), |text, (style, letter)| text.and(style, letter))
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self::of(Style::Plain, text)
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self { runs: vec![(Style::Plain, text)] }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::output::Colour;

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
