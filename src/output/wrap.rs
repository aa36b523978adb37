//! Fitting a text into a number of columns, by shortening it or by wrapping it.

use super::{Style, Text, columns};

impl Text {
    /// The start of the text that fits in `width` columns. It ends with `…` if something was cut.
    pub fn shortened(self, width: usize) -> Self {
        if self.fits(width) {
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
        if self.fits(width) {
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

    fn fits(&self, width: usize) -> bool {
        // No character takes more columns than bytes, and counting bytes is faster.
        self.content().len() <= width || self.width() <= width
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
