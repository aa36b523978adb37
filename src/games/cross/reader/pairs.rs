//! Lines of two parts, a word and a clue. The clue may contain the separator and quotes of its own.

use std::borrow::Cow;

use super::entry;
use crate::input::text::without_remarks;
use crate::input::{Row, Separator, mostly, nearly_all};

pub struct Splitter<'a> {
    separator: Separator<'a>,
    /// In aligned columns, the longest word may have only one space after it.
    longest_word: usize,
}

impl<'a> Splitter<'a> {
    pub fn new(separator: Separator<'a>, sample: &[Row]) -> Self {
        let longest_word = sample.iter().map(|row| row.cell(0).chars().count()).max().unwrap_or(0);
        Self { separator, longest_word }
    }

    pub fn word_first<'r>(&self, row: &'r Row) -> (&'r str, Cow<'r, str>) {
        let (column, word) = without_row_number(row).next().unwrap_or_default();
        match (self.separator, Separator::Space.split_once(word)) {
            (Separator::Spaces, Some((word, clue)))
                if row.filled().count() == 1 && word.chars().count() >= self.longest_word =>
            {
                (word, clue.into())
            }
            // Some lines of such a list may have a dash or a colon after all.
            (Separator::Space, _) => {
                let clue = row.cell(1);
                let after_mark =
                    ["- ", "– ", "— ", "= ", ": "].iter().find_map(|mark| clue.strip_prefix(mark));
                (word, after_mark.unwrap_or(clue).into())
            }
            _ => {
                let after_word =
                    (0..=column).try_fold(row.raw, |rest, _| Some(self.separator.split_once(rest)?.1));
                (word, self.clue(row, after_word.unwrap_or_default(), |other| other > column))
            }
        }
    }

    pub fn clue_first<'r>(&self, row: &'r Row) -> (&'r str, Cow<'r, str>) {
        let cells: Vec<(usize, &str)> = without_row_number(row).collect();
        match cells[..] {
            [(_, clue), (_, word)] => (word, clue.into()),
            [(first, _), .., (last, word)] => {
                let typed: Vec<&str> = self.separator.split(row.raw).take(last).skip(first).collect();
                let clue = typed.join(self.separator.symbol());
                (word, self.clue(row, &clue, |other| (first..last).contains(&other)).into_owned().into())
            }
            _ => self.word_first(row),
        }
    }

    /// The clue as it was typed, or else the cells in `columns` if a CSV writer has quoted them.
    fn clue<'r>(&self, row: &Row, typed: &'r str, columns: impl Fn(usize) -> bool) -> Cow<'r, str> {
        let symbol = self.separator.symbol();
        let is_in_table = Separator::OF_TABLES.contains(&self.separator);
        let typed =
            typed.trim_matches(|character| character == ' ' || (is_in_table && symbol.contains(character)));
        let inside = typed.strip_prefix('"').map(|rest| rest.strip_suffix('"').unwrap_or(rest));
        let is_quoted = inside.is_some_and(|inside| !inside.replace("\"\"", "").contains('"'))
            || row.raw.trim_start().starts_with('"');
        if is_quoted && is_in_table && self.separator != Separator::Bar {
            let cells: Vec<&str> =
                row.filled().filter(|(column, _)| columns(*column)).map(|(_, cell)| cell).collect();
            cells.join(&format!("{symbol} ")).into()
        } else {
            typed.into()
        }
    }
}

/// The filled cells, without the first one if it only numbers the row.
pub fn without_row_number<'r>(row: &'r Row) -> impl Iterator<Item = (usize, &'r str)> {
    let is_number = |(_, cell): (usize, &str)| {
        cell.trim_end_matches(['.', ')']).parse::<u32>().is_ok() || matches!(cell, "-" | "•" | "*")
    };
    let is_numbered = row.filled().count() > 2 && row.filled().next().is_some_and(is_number);
    row.filled().skip(is_numbered.into())
}

/// Quotes after the bar are ordinary text, unless a spreadsheet has put one before the word too.
pub fn split_at_bar(line: &str) -> (&str, &str) {
    let (word, clue) =
        memchr::memchr(b'|', line.as_bytes()).map_or((line, ""), |bar| (&line[..bar], &line[bar + 1..]));
    let (word, clue) = (word.trim(), clue.trim_end_matches(['|', ' ', '\t']));
    match (word.strip_prefix('"'), clue.strip_suffix('"')) {
        (Some(word), Some(clue)) if word.ends_with('"') => {
            (word.trim_end_matches('"'), clue.trim_start().strip_prefix('"').unwrap_or(clue))
        }
        (Some(word), Some(clue)) => (word, clue),
        _ => (word, clue),
    }
}

/// The first and the last part of a row, with the number of words in each. If the first part lists
/// synonyms, only the longest counts, so that it is not taken for a sentence.
fn ends<'r>(row: &'r Row) -> [(&'r str, usize); 2] {
    let words = |text: &str| text.split(' ').filter(|word| word.contains(char::is_alphabetic)).count();
    let [first, last] =
        [without_row_number(row).next(), row.filled().last()].map(|cell| cell.map_or("", |(_, cell)| cell));
    let longest_synonym = without_remarks(first).split([',', ';', '/']).map(words).max().unwrap_or(0);
    [(first, longest_synonym), (last, words(&without_remarks(last)))]
}

/// Whether most rows are a sentence or a question, and then a short answer.
pub fn clues_come_first(rows: &[Row]) -> bool {
    mostly(rows, |row| {
        let [(first, first_words), (last, last_words)] = ends(row);
        let is_in_capitals =
            |text: &str| text.contains(char::is_uppercase) && !text.contains(char::is_lowercase);
        let is_marked = (first.ends_with(['?', '.'])
            && !last.ends_with(['?', '.'])
            && first.contains(' ')
            && last_words <= first_words)
            || (is_in_capitals(last) && !is_in_capitals(first) && first_words > 1);
        let is_longer = first_words > 2 && last_words < first_words && !first.starts_with("to ");
        (is_marked || (is_longer && (last_words == 1 || first_words > 3))) && entry::is_answer(last)
    })
}

/// Whether most rows have several words and then one, as `It purrs|cat` and `New York|city` do.
pub fn clues_may_come_first(rows: &[Row]) -> bool {
    mostly(rows, |row| {
        let [(first, first_words), (_, last_words)] = ends(row);
        first_words > 1 && last_words == 1 && !first.split(' ').next().is_some_and(entry::is_article)
    })
}

/// Whether a line of a list that is split at the first space is a title: it is short, and it starts
/// like a sentence although the entries do not.
pub fn is_title_among(line: &str, rows: &[Row]) -> bool {
    let is_capitalised = |text: &str| {
        let word = text.split_whitespace().next().unwrap_or_default();
        word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase)
    };
    let words: Vec<&str> = line.split_whitespace().take(5).collect();
    let has_clue = line.trim_end().ends_with(['.', '?', '!']);
    is_capitalised(line) && words.len() <= 4 && !has_clue && {
        let is_capitalised_title = words.iter().all(|word| is_capitalised(word));
        let starts_a_clue =
            words.get(1).is_some_and(|word| word.starts_with(char::is_uppercase)) && !is_capitalised_title;
        !starts_a_clue
            && nearly_all(
                rows.iter().filter(|row| row.raw != line && !entry::is_lesson_heading(row.raw)),
                |row| !is_capitalised(row.raw),
            )
    }
}
