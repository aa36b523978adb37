//! How sure it is that a file is a clue list.

use rustc_hash::FxHashSet;

use super::header::names_word_and_clue;
use super::layout::{Layout, Shape};
use super::{Overrides, entry};
use crate::games::Fit;
use crate::input::{
    ColumnRole, Document, Row, Separator, TextTable, changes_case_after_first_word, mostly, nearly_all,
};

/// How many lines are judged.
const LINES: usize = 60;

pub fn holds_clues(file: &Document) -> Fit {
    let document = file.as_cards();
    let Some(table) = TextTable::guess_pairs(&document) else { return Fit::No };
    let Ok(layout) = Layout::of(&table, &Overrides::default()) else { return Fit::No };
    let header = layout.header.as_ref();
    if header.is_some_and(|header| names_word_and_clue(header.row)) {
        return Fit::Yes;
    }
    let lines = sample(&layout);
    let is_pair =
        |(word, clue): &&(String, String)| entry::is_answer(word) && clue.contains(char::is_alphabetic);
    let pairs: Vec<&(String, String)> = lines.iter().filter(is_pair).collect();
    if pairs.len() * 2 <= lines.len() {
        return Fit::No;
    }
    let differ = |texts: FxHashSet<&String>, tenths: usize| texts.len() * 10 >= pairs.len() * tenths;
    let clues_differ = differ(pairs.iter().map(|(_, clue)| clue).collect(), 9);
    let words_differ = differ(pairs.iter().map(|(word, _)| word).collect(), 8);
    let words_in = |text: &str| text.split_whitespace().count();
    // If every row has the same number of cells, a clue that holds the separator may be several cells.
    let is_even = nearly_all(&layout.body, |row| row.cells.len() == layout.body[0].cells.len());
    let has_phrases = |shortest: usize| {
        mostly(&pairs, |(word, clue)| {
            let first_cell = table
                .separator()
                .split_once(clue)
                .filter(|_| is_even && table.separator() != Separator::Space);
            let (clue, shortest) = first_cell.map_or((clue.as_str(), shortest), |(cell, _)| (cell, 3));
            words_in(clue) >= shortest && words_in(clue) > words_in(&entry::answer_in(word))
        })
    };
    let is_regular = pairs.len() > 1 && words_differ && nearly_all(&lines, |line| is_pair(&line));
    let is_wide = matches!(layout.shape, Shape::Columns { .. });
    let has_heading = |role| header.is_some_and(|header| header.column(role).is_some());
    let has_grammar = |row: &Row| row.filled().any(|(_, cell)| entry::is_part_of_speech(cell));
    let is_sure = match table.separator() {
        _ if has_heading(ColumnRole::Name) && is_wide && !has_heading(ColumnRole::Word) => false,
        _ if file.as_list().is_flash_cards() => true,
        Separator::Bar if !is_wide && header.is_none() => true,
        _ if !clues_differ => false,
        _ if has_heading(ColumnRole::Word)
            || (has_heading(ColumnRole::Language) && !has_heading(ColumnRole::Name)) =>
        {
            true
        }
        _ if has_heading(ColumnRole::Clue) && !is_wide => true,
        Separator::Bar => true,
        Separator::Space => {
            is_regular && has_phrases(2) && mostly(&layout.body, |row| changes_case_after_first_word(row.raw))
        }
        // A few lines of `A=V` may be questions for a table that is not loaded yet.
        Separator::Equals => {
            is_regular && (pairs.len() >= 8 || mostly(&layout.body, |row| row.raw.contains(" = ")))
        }
        // These also stand inside words and names.
        Separator::Text("-" | "/" | "_") => is_regular && has_phrases(3),
        Separator::Dash | Separator::Colon | Separator::Spaces | Separator::Text(_) => is_regular,
        Separator::Tab | Separator::Semicolon | Separator::Comma if is_wide => {
            has_phrases(3) || mostly(&layout.body, has_grammar)
        }
        // Lines of words with commas between them are a word list.
        Separator::Comma
            if nearly_all(&layout.body, |row| {
                row.filled().count() > 2 && row.filled().all(|(_, cell)| words_in(cell) <= 2)
            }) =>
        {
            false
        }
        Separator::Tab => pairs.len() > 1 && has_phrases(2),
        // The lines of a poem have commas too, but seldom after their first word.
        Separator::Semicolon | Separator::Comma => {
            pairs.len() > 1
                && has_phrases(2)
                && mostly(&lines, |line| {
                    is_pair(&line) && (words_in(&line.0) == 1 || !is_punctuated(&layout))
                })
        }
    };
    match table.separator() {
        _ if is_sure => Fit::Yes,
        // The readers of words would take each of these short lines for one word.
        Separator::Dash | Separator::Equals | Separator::Text("-") if !has_phrases(3) => Fit::Likely,
        _ => Fit::Maybe,
    }
}

/// Whether the separator has a space after it, as in a sentence.
fn is_punctuated(layout: &Layout) -> bool {
    mostly(&layout.body, |row| {
        layout.table.separator().split_once(row.raw).is_some_and(|(_, rest)| rest.starts_with(' '))
    })
}

/// The word and the clue of the first lines that are neither header nor heading.
fn sample(layout: &Layout) -> Vec<(String, String)> {
    let below = layout.header.as_ref().map_or(0, |header| header.line);
    let mut lines = Vec::new();
    for row in layout.table.sample().iter().filter(|row| row.line > below).take(LINES) {
        layout.visit_row(row, |entry| {
            if !layout.is_heading(&entry) {
                lines.push((layout.without_number(entry.word).to_owned(), entry.clue.to_owned()));
            }
        });
    }
    lines
}
