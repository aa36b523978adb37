//! What stands between the cells of a line, and how it is found in a file.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Form, Row};
use crate::input::text::{is_blank, is_word_character, without_list_marker, without_remarks};
use crate::input::{Document, nearly_all, split_article};
use crate::output::{Message, msg, quoted};

/// Signs that some lists use as their separator. A longer run of the sign is one separator too.
const SIGNS: [&str; 19] = [
    "//", "##", "~~", "@@", "**", "__", "..", "%%", "$$", "++", "&&", "#", "~", "@", "$", "*", "%", "/", "-",
];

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
    /// This text, or a longer run of its sign.
    Signs(&'a str),
    /// Exactly this text.
    Text(&'a str),
    /// Each line is one cell.
    Nothing,
}

impl<'a> Separator<'a> {
    /// The separators that programs write, from the rarest in ordinary text to the most common.
    pub const OF_TABLES: [Self; 4] = [Self::Bar, Self::Tab, Self::Semicolon, Self::Comma];
    /// The separators that people type between a word and its explanation.
    const OF_PAIRS: [Self; 4] = [Self::Dash, Self::Equals, Self::Colon, Self::Spaces];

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
            Self::Signs(text) | Self::Text(text) => text,
            Self::Nothing => "",
        }
    }

    /// The sentence that tells the user that a file was read with this separator.
    pub(super) fn announcement(self) -> Message {
        match self {
            Self::Signs(text) | Self::Text(text) => msg!("input-separator-text", text = quoted(text)),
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
            Self::Signs(text) | Self::Text(text) => text,
            Self::Nothing => "",
        }
    }

    /// Whether cells may be quoted as in CSV. With the other separators, quotes are ordinary text.
    pub(super) fn has_quoted_cells(self) -> bool {
        matches!(self, Self::Tab | Self::Semicolon | Self::Comma | Self::Nothing)
    }

    /// The text before and after the first separator.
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

    fn find(self, line: &str) -> Option<Range<usize>> {
        match self {
            Self::Bar | Self::Tab | Self::Semicolon | Self::Comma => {
                memchr::memchr(self.symbol().as_bytes()[0], line.as_bytes()).map(|start| start..start + 1)
            }
            Self::Nothing | Self::Text("") => None,
            Self::Signs(signs) => runs(line, |sign| signs.starts_with(sign))
                .find(|run| run.text.len() >= signs.len() && run.before.contains(char::is_alphanumeric))
                .map(Run::range),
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
            Self::Text(text) => line.find(text).map(|start| start..start + text.len()),
        }
    }

    /// The separator of Excel's `sep=;` line.
    pub(super) fn declared_by(line: &str) -> Option<Self> {
        let (prefix, rest) = line.strip_prefix('"').unwrap_or(line).split_at_checked(4)?;
        if !prefix.eq_ignore_ascii_case("sep=") || !rest.chars().all(|padding| "|\t;,\" ".contains(padding)) {
            return None;
        }
        Self::OF_TABLES.into_iter().find(|separator| rest.starts_with(separator.symbol()))
    }

    /// The separator that splits the whole file most evenly. Of equal ones, the earlier wins.
    pub fn of(document: &Document, form: Form) -> Self {
        let declared = || Self::declared_by(document.lines().next()?.1);
        if let Some(known) = document.has_cells().then_some(Self::Tab).or_else(declared) {
            return known;
        }
        let is_comment = |line: &str| line.starts_with("//") || line.starts_with('#');
        let lines = document.spread_lines().into_iter().filter(|line| !is_comment(line));
        let lines: Vec<String> =
            lines.map(|line| line.split('"').step_by(2).collect::<Vec<_>>().join("\"q\"")).collect();
        let is_on_every_line = |sign: &Self| nearly_all(&lines, |line| sign.split_once(line).is_some());
        let signs = SIGNS.into_iter().map(Self::Signs).filter(is_on_every_line);
        let typed = Self::OF_PAIRS.into_iter().chain(signs).chain([Self::Space]);
        let candidates =
            Self::OF_TABLES.into_iter().chain((form == Form::List).then_some(typed).into_iter().flatten());
        let scores = candidates.filter_map(|separator| Some((separator.points(&lines, form)?, separator)));
        scores.rev().max_by_key(|&(points, _)| points).map_or(Self::Nothing, |(_, separator)| separator)
    }

    /// A separator earns points on each line that it splits. It earns more if the line gets the usual
    /// number of cells, and more if it is not written as punctuation is. So a `;` on every line wins
    /// against any number of commas inside the cells. `None` if too few lines have it.
    fn points(self, lines: &[String], form: Form) -> Option<usize> {
        const FOR_SPLITTING: usize = 16;
        const FOR_USUAL_WIDTH: usize = 6;
        const FOR_COMING_FIRST: usize = 2;
        let (mut points, mut found, mut delimited, mut lines_by_width) = (0, 0, 0, FxHashMap::default());
        for line in lines {
            let Some((before, after)) = self.split_once(line) else { continue };
            let is_delimiter = self.is_delimiter(before, after);
            if form == Form::List && !is_delimiter && !self.follows_a_term(before, after) {
                continue;
            }
            (found, delimited) = (found + 1, delimited + usize::from(is_delimiter));
            *lines_by_width.entry(self.split(line).count()).or_insert(0) += 1;
            // A spreadsheet pads every line with separators, even if it has only one column.
            if self.split(line).filter(|cell| !is_blank(cell)).nth(1).is_some() {
                let is_first = !before.contains(['|', '\t', ';', ',', ':', '=', '–', '—']);
                points += FOR_SPLITTING + self.points_for_form(is_delimiter);
                points += if is_first { FOR_COMING_FIRST } else { 0 };
            }
        }
        let is_frequent = form == Form::Table || found * 2 > lines.len() || delimited * 4 >= lines.len();
        lines_by_width
            .into_values()
            .max()
            .filter(|_| is_frequent)
            .map(|usual| points + usual * FOR_USUAL_WIDTH)
    }

    /// The less a separator looks like a part of a sentence, the more points it earns.
    fn points_for_form(self, is_delimiter: bool) -> usize {
        match self {
            Self::Bar | Self::Tab => 10,
            Self::Semicolon if is_delimiter => 9,
            Self::Comma if is_delimiter => 6,
            Self::Comma | Self::Signs("/" | "-") => 0,
            Self::Semicolon | Self::Colon => 3,
            _ => 4,
        }
    }

    /// Whether it is written as programs write it. As punctuation, a comma or a semicolon has a space
    /// after it and none before it.
    fn is_delimiter(self, before: &str, after: &str) -> bool {
        match self {
            Self::Bar | Self::Tab => true,
            Self::Comma if before.contains(' ') && (Run { before, text: ",", after }).is_between_digits() => {
                false
            }
            Self::Semicolon | Self::Comma => {
                !after.starts_with(' ') || before.ends_with([' ', '"']) || after.starts_with(" \"")
            }
            _ => false,
        }
    }

    /// Whether a short term stands on one side. A single space needs more: the case or the script
    /// changes there, as in `harbour A place`, `HARBOUR a place` and `apple 苹果`.
    fn follows_a_term(self, before: &str, after: &str) -> bool {
        const MAX_TERM_WORDS: usize = 5;
        let is_short = |text: &str| without_remarks(text).split_whitespace().count() <= MAX_TERM_WORDS;
        if self != Self::Space {
            return is_short(before) || (self != Self::Comma && is_short(after));
        }
        let word = before.rsplit(' ').next().unwrap_or(before);
        let is_small = word.chars().all(char::is_lowercase) && split_article(&format!("{word} a")).is_none();
        (is_small && after.starts_with(char::is_uppercase))
            || (is_in_capitals(word)
                && after.starts_with(char::is_alphabetic)
                && after.contains(char::is_lowercase))
            || (is_latin(word) != is_latin(after)
                && word.ends_with(is_word_character)
                && after.starts_with(char::is_alphabetic))
    }

    /// Whether a row that is split at its first space does not show that its term ends there, as
    /// `ice cream A sweet` and `ICE CREAM a sweet` do not.
    pub(super) fn may_cut_a_term(self, row: &Row) -> bool {
        if self != Self::Space {
            return false;
        }
        let (word, rest) = (row.cell(0).rsplit(' ').next().unwrap_or_default(), row.cell(1));
        let next = rest.split(' ').next().unwrap_or_default();
        let goes_on =
            if is_in_capitals(word) { is_in_capitals(next) } else { next.starts_with(char::is_lowercase) };
        goes_on && is_latin(word) == is_latin(rest)
    }
}

fn is_in_capitals(word: &str) -> bool {
    word.chars().count() > 1 && word.chars().all(char::is_uppercase)
}

fn is_latin(text: &str) -> bool {
    !text.contains(|letter: char| {
        letter.is_alphabetic() && !matches!(letter, ..'\u{370}' | '\u{1e00}'..='\u{1eff}')
    })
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
    fn the_separator_that_splits_evenly_wins_against_punctuation() {
        let long = "one, two\n".repeat(300) + &"cat;a pet\n".repeat(3000);
        for (text, separator) in [
            ("Name;Hat\nLee, A;yes\nWu, B;no\n", Separator::Semicolon),
            ("Weg, Pfad;way, path\nklein, winzig;small, tiny\n", Separator::Semicolon),
            ("cat,purrs; sleeps\ndog,barks; runs\n", Separator::Comma),
            ("Ann;1,5\nBob;2,5\n", Separator::Semicolon),
            ("a,\"b;c;d\"\ne,\"f;g;h\"\n", Separator::Comma),
            ("cat|purrs;;;\ndog|barks;;;\n", Separator::Bar),
            (&long, Separator::Semicolon),
        ] {
            let found = [Form::Table, Form::List].map(|form| Separator::of(&Document::new("t", text), form));
            assert_eq!(found, [separator; 2], "{text}");
        }
    }

    #[test]
    fn typed_lists_have_more_separators() {
        for (text, separator) in [
            ("go, went, gone - gehen\nsee, saw, seen - sehen\n", Separator::Dash),
            ("cat: noun - a pet\ndog: noun - it barks\n", Separator::Colon),
            ("pebble Small, smooth stone\nlamp Gives light, at night\nsea Salt water\n", Separator::Space),
            ("New York   a city\nOslo       a capital, in Norway\n", Separator::Spaces),
            ("Hund#dog\ndie Katze#the cat\n", Separator::Signs("#")),
            ("km/h/////a speed\nin a jam////in trouble\n", Separator::Signs("//")),
            ("Oslo\nNew York\nWashington, D.C.\n", Separator::Nothing),
            ("der Hund\ndie Katze\n", Separator::Nothing),
            ("lamp gives light\nsea salt water\n", Separator::Nothing),
        ] {
            assert_eq!(Separator::of(&Document::new("t", text), Form::List), separator, "{text}");
        }
    }

    #[test]
    fn a_separator_is_known_by_its_name_and_by_its_symbol() {
        for separator in Separator::named_ones() {
            assert_eq!([separator.name(), separator.symbol()].map(Separator::named), [separator; 2]);
        }
        assert_eq!(Separator::named("@@"), Separator::Text("@@"));
    }
}
