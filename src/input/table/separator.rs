//! What stands between the cells of a line.

use std::ops::Range;

use crate::input::text::without_list_marker;
use crate::output::{Message, msg, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator<'a> {
    Bar,
    Tab,
    Semicolon,
    Comma,
    /// A dash of any length or an arrow, but not the hyphen inside a word.
    Dash,
    Equals,
    Colon,
    /// Two or more spaces, as between aligned columns.
    Spaces,
    /// The first space of a line. It always gives two cells.
    Space,
    /// Exactly this text.
    Text(&'a str),
}

impl<'a> Separator<'a> {
    /// The separators that programs write, from the rarest in ordinary text to the most common.
    pub const OF_TABLES: [Self; 4] = [Self::Bar, Self::Tab, Self::Semicolon, Self::Comma];
    /// The separators that people type between a word and its explanation.
    pub const OF_PAIRS: [Self; 4] = [Self::Dash, Self::Equals, Self::Colon, Self::Spaces];

    /// Every separator that has a name.
    pub fn named_ones() -> impl Iterator<Item = Self> {
        Self::OF_TABLES.into_iter().chain(Self::OF_PAIRS).chain([Self::Space])
    }

    /// The separator with this name or symbol. Any other text stands for itself.
    pub fn named(text: &'a str) -> Self {
        match text {
            "\\t" => Self::Tab,
            "-" => Self::Text(text),
            _ if text.eq_ignore_ascii_case("pipe") => Self::Bar,
            _ => Self::named_ones()
                .find(|known| known.name().eq_ignore_ascii_case(text) || known.symbol() == text)
                .unwrap_or(Self::Text(text)),
        }
    }

    /// The name in JSON and in `separator=`.
    pub fn name(self) -> &'a str {
        match self {
            Self::Bar => "bar",
            Self::Tab => "tab",
            Self::Semicolon => "semicolon",
            Self::Comma => "comma",
            Self::Dash => "dash",
            Self::Equals => "equals",
            Self::Colon => "colon",
            Self::Spaces => "spaces",
            Self::Space => "space",
            Self::Text(text) => text,
        }
    }

    /// The sentence that tells the user that a file was read with this separator.
    pub(super) fn announcement(self) -> Message {
        match self {
            Self::Text(text) => msg!("input-separator-text", text = quoted(text)),
            _ => msg!("input-separator").attribute(self.name()),
        }
    }

    /// The usual way to write it.
    pub fn symbol(self) -> &'a str {
        match self {
            Self::Bar => "|",
            Self::Tab => "\t",
            Self::Semicolon => ";",
            Self::Comma => ",",
            Self::Dash => " - ",
            Self::Equals => "=",
            Self::Colon => ":",
            Self::Spaces => "  ",
            Self::Space => " ",
            Self::Text(text) => text,
        }
    }

    /// The delimiter for a CSV parser. With the other separators, quotes are ordinary text.
    pub(super) fn csv_delimiter(self) -> Option<u8> {
        match self {
            Self::Tab => Some(b'\t'),
            Self::Semicolon => Some(b';'),
            Self::Comma => Some(b','),
            _ => None,
        }
    }

    /// The text before and after the first separator.
    #[inline(always)]
    pub fn split_once(self, line: &str) -> Option<(&str, &str)> {
        self.find(line).map(|found| (&line[..found.start], &line[found.end..]))
    }

    /// The text between the separators. Quotes are not looked at.
    pub fn split(self, line: &str) -> impl Iterator<Item = &str> {
        let (mut rest, mut is_first) = (Some(line), true);
        std::iter::from_fn(move || {
            let text = rest.take()?;
            let may_split = std::mem::take(&mut is_first) || !matches!(self, Self::Space);
            let Some((cell, after)) = may_split.then(|| self.split_once(text)).flatten() else {
                return Some(text);
            };
            rest = Some(after);
            Some(cell)
        })
    }

    /// This is inlined, because it runs for every cell of a table.
    #[inline(always)]
    fn find(self, line: &str) -> Option<Range<usize>> {
        let delimiter = match self {
            Self::Bar => b'|',
            Self::Tab => b'\t',
            Self::Semicolon => b';',
            Self::Comma => b',',
            _ => return self.find_typed(line),
        };
        // Most cells are short, and for those a plain loop is faster than `memchr`.
        line.bytes().position(|byte| byte == delimiter).map(|start| start..start + 1)
    }

    /// Finds a separator that may have several characters, or that depends on its neighbours.
    #[inline(never)]
    fn find_typed(self, line: &str) -> Option<Range<usize>> {
        match self {
            Self::Text("") => None,
            Self::Dash => find_dash(line),
            Self::Equals => runs(line, |symbol| matches!(symbol, '=' | '>' | '＝'))
                .find(|run| !run.text.starts_with('>'))
                .map(Run::range),
            Self::Colon => runs(line, |symbol| matches!(symbol, ':' | '：'))
                .find(|run| !run.is_between_digits() && !run.after.starts_with("//"))
                .map(Run::range),
            Self::Spaces => runs(line, is_space)
                .find(|run| run.text != " " && run.text != "\u{a0}" && run.is_inside())
                .map(Run::range),
            Self::Space => {
                runs(line, is_space).find(|run| run.is_inside() && !is_marker(run.before)).map(Run::range)
            }
            _ => line.find(self.symbol()).map(|start| start..start + self.symbol().len()),
        }
    }
}

fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\u{a0}' | '\u{3000}')
}

fn is_dash_or_arrow(character: char) -> bool {
    matches!(character, '-' | '‐'..='―' | '−' | '→' | '⇒' | '>')
}

/// Whether the text is only the number or bullet of a list item.
fn is_marker(text: &str) -> bool {
    let text = text.trim();
    text.bytes().all(|byte| byte.is_ascii_digit()) || without_list_marker(&format!("{text} a")) == "a"
}

/// A hyphen with a space on only one side is the second choice, because `Hund, -e - dog` has one.
fn find_dash(line: &str) -> Option<Range<usize>> {
    let mut second_choice = None;
    let dashes =
        runs(line, is_dash_or_arrow).filter(|run| !run.text.starts_with('>') && !run.is_between_digits());
    for run in dashes.filter(|run| !run.before.trim_end().is_empty()) {
        let is_hyphen = matches!(run.text, "-" | "‐" | "‑");
        let space_before = run.before.ends_with(char::is_whitespace);
        let space_after = run.after.is_empty() || run.after.starts_with(char::is_whitespace);
        if !is_hyphen || (space_before && space_after) {
            return Some(run.range());
        }
        if second_choice.is_none() && (space_before || space_after) {
            second_choice = Some(run.range());
        }
    }
    second_choice
}

/// Neighbouring characters of one set, with the rest of their line.
struct Run<'a> {
    before: &'a str,
    text: &'a str,
    after: &'a str,
}

impl Run<'_> {
    fn range(self) -> Range<usize> {
        self.before.len()..self.before.len() + self.text.len()
    }

    fn is_inside(&self) -> bool {
        !self.before.is_empty() && !self.after.is_empty()
    }

    /// As in `8:30` and `1914–18`.
    fn is_between_digits(&self) -> bool {
        let is_digit = |character: char| character.is_ascii_digit();
        self.before.ends_with(is_digit) && self.after.starts_with(is_digit)
    }
}

/// Each run of characters for which `belongs` is true.
fn runs(line: &str, belongs: impl Fn(char) -> bool + Copy) -> impl Iterator<Item = Run<'_>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + line[end..].find(belongs)?;
        let after = line[start..].trim_start_matches(belongs);
        end = line.len() - after.len();
        Some(Run { before: &line[..start], text: &line[start..end], after })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn punctuation_inside_a_word_or_a_number_does_not_split() {
        for (separator, line, word, rest) in [
            (Separator::Dash, "- T-shirt – a top - cotton", "- T-shirt", "a top - cotton"),
            (Separator::Dash, "Hund, -e - dog", "Hund, -e", "dog"),
            (Separator::Dash, "cat- a pet", "cat", "a pet"),
            (Separator::Dash, "war 1914–18->a conflict", "war 1914–18", "a conflict"),
            (Separator::Colon, "at 8:30::early", "at 8:30", "early"),
            (Separator::Equals, "cat => a pet", "cat", "a pet"),
            (Separator::Spaces, "  New York   a city", "New York", "a city"),
            (Separator::Space, " 12. cat a pet", "12. cat", "a pet"),
        ] {
            let (before, after) = separator.split_once(line).unwrap();
            assert_eq!((before.trim(), after.trim()), (word, rest));
        }
        assert_eq!(Separator::Space.split("cat a small pet").count(), 2);
    }

    #[test]
    fn a_separator_is_known_by_its_name_and_by_its_symbol() {
        for separator in Separator::named_ones() {
            assert_eq!([separator.name(), separator.symbol()].map(Separator::named), [separator; 2]);
        }
        assert_eq!(Separator::named("@@"), Separator::Text("@@"));
    }
}
