//! How sure it is that a file is a clue list.

use rustc_hash::FxHashSet;

use super::header::names_word_and_clue;
use super::layout::{Layout, Shape};
use super::{Overrides, entry};
use crate::games::Fit;
use crate::input::{
    ColumnRole, Document, Row, Separator, TextTable, changes_case_after_first_word, mostly, nearly_all,
};

/// `file` has been through [`Document::as_list`].
pub fn holds_clues(file: &Document) -> Fit {
    let document = file.as_cards();
    let Some(table) = TextTable::guess_pairs(&document) else { return Fit::No };
    let Ok(layout) = Layout::of(&table, &Overrides::default()) else { return Fit::No };
    match Sample::of(&layout) {
        _ if layout.header.as_ref().is_some_and(|header| names_word_and_clue(header.row)) => Fit::Yes,
        sample if sample.pairs.len() * 2 <= sample.lines => Fit::No,
        // Any line of several words can be cut at a space.
        sample if sample.separator() == Separator::Space && !sample.is_regular() => Fit::No,
        sample if sample.is_table_of_names() => Fit::Maybe,
        sample if file.is_flash_cards() || sample.is_certain() => Fit::Yes,
        sample if sample.is_likely() => Fit::Likely,
        _ => Fit::Maybe,
    }
}

/// The first lines of the file, read as a clue list.
struct Sample<'a> {
    layout: &'a Layout<'a>,
    /// How many lines there are, without the header and the headings.
    lines: usize,
    /// The lines that give an answer and a clue.
    pairs: Vec<Pair>,
}

struct Pair {
    answer: String,
    clue: String,
}

impl<'a> Sample<'a> {
    fn of(layout: &'a Layout<'a>) -> Self {
        const LINES: usize = 60;
        let header_line = layout.header.as_ref().map_or(0, |header| header.line);
        let mut sample = Self { layout, lines: 0, pairs: Vec::new() };
        for row in layout.table.sample().iter().filter(|row| row.line > header_line).take(LINES) {
            layout.visit_row(row, |line| {
                if layout.is_heading(&line) {
                    return;
                }
                sample.lines += 1;
                let word = layout.without_number(line.word);
                if entry::is_answer(word) && line.clue.contains(char::is_alphabetic) {
                    sample.pairs.push(Pair {
                        answer: entry::answer_in(word).into_owned(),
                        clue: line.clue.to_owned(),
                    });
                }
            });
        }
        sample
    }

    /// Such a table is more likely a table of characters.
    fn is_table_of_names(&self) -> bool {
        self.is_wide() && self.has_heading(ColumnRole::Name) && !self.has_heading(ColumnRole::Word)
    }

    fn is_certain(&self) -> bool {
        let rows = &self.layout.body;
        match self.separator() {
            Separator::Bar if !self.is_wide() && self.layout.header.is_none() => true,
            _ if !self.clues_differ() => false,
            _ if self.has_heading(ColumnRole::Word) || self.has_heading(ColumnRole::Language) => true,
            _ if self.has_heading(ColumnRole::Clue) && !self.is_wide() => true,
            Separator::Bar => true,
            Separator::Tab | Separator::Semicolon | Separator::Comma => self.is_table_of_definitions(),
            _ if !self.is_regular() => false,
            Separator::Space => {
                let changes_case = mostly(rows, |row| changes_case_after_first_word(row.raw));
                (changes_case && self.has_phrases(2)) || self.changes_script()
            }
            // A few lines of `A=V` may be questions for a table that is not loaded yet.
            Separator::Equals => self.pairs.len() >= 8 || mostly(rows, |row| row.raw.contains(" = ")),
            // These also stand inside words and names.
            Separator::Text("-" | "/" | "_") => self.has_phrases(3),
            Separator::Dash | Separator::Colon | Separator::Spaces | Separator::Text(_) => true,
        }
    }

    fn is_table_of_definitions(&self) -> bool {
        let rows = &self.layout.body;
        if let Shape::Columns { word, clue } = self.layout.shape {
            let has_grammar = |row: &Row| row.filled().any(|(_, cell)| entry::is_part_of_speech(cell));
            // A short description further to the right may be an attribute of a character.
            return self.has_phrases(if clue == word + 1 { 3 } else { 5 }) || mostly(rows, has_grammar);
        }
        let is_list_of_words =
            |row: &Row| row.filled().count() > 2 && row.filled().all(|(_, cell)| words_in(cell) <= 2);
        // The lines of a poem have commas too, but seldom directly after their first word.
        let is_punctuation =
            |row: &Row| self.separator().split_once(row.raw).is_some_and(|(_, rest)| rest.starts_with(' '));
        let single_words = self.pairs.iter().filter(|pair| words_in(&pair.answer) == 1).count();
        self.pairs.len() > 1
            && self.has_phrases(2)
            && !nearly_all(rows, is_list_of_words)
            && (single_words * 2 > self.lines || !mostly(rows, is_punctuation))
    }

    /// Whether the file may be a clue list that another game would accept and misread.
    fn is_likely(&self) -> bool {
        match (self.separator(), self.layout.body.split_first()) {
            // Word chain would take each of these short lines for one word.
            (Separator::Dash | Separator::Equals | Separator::Text("-"), _) => !self.has_phrases(3),
            // A first row whose category comes again below it is not the header of a table of characters.
            (_, Some((first, below)))
                if self.is_wide() && self.layout.header.is_none() && self.clues_differ() =>
            {
                first.filled().any(|(column, cell)| below.iter().any(|row| row.cell(column) == cell))
            }
            _ => false,
        }
    }

    /// Whether nearly every line is a pair with an answer of its own.
    fn is_regular(&self) -> bool {
        let answers: FxHashSet<&str> = self.pairs.iter().map(|pair| pair.answer.as_str()).collect();
        self.pairs.len() > 1
            && self.pairs.len() * 5 > self.lines * 4
            && answers.len() * 5 >= self.pairs.len() * 4
    }

    fn clues_differ(&self) -> bool {
        let clues: FxHashSet<&str> = self.pairs.iter().map(|pair| pair.clue.as_str()).collect();
        clues.len() * 10 >= self.pairs.len() * 9
    }

    /// Whether most clues have at least `shortest` words, and more than their answer.
    fn has_phrases(&self, shortest: usize) -> bool {
        let rows = &self.layout.body;
        // If all rows have the same number of cells, a clue with a separator in it may be several cells.
        let has_cells = self.separator() != Separator::Space
            && nearly_all(rows, |row| row.cells.len() == rows[0].cells.len());
        mostly(&self.pairs, |Pair { answer, clue }| {
            let first_cell = self.separator().split_once(clue).filter(|_| has_cells);
            let (clue, shortest) =
                first_cell.map_or((clue.as_str(), shortest), |(cell, _)| (cell, shortest.max(3)));
            words_in(clue) >= shortest && words_in(clue) > words_in(answer)
        })
    }

    /// Whether only one side of the pairs is in Latin letters, as in `apple 苹果`.
    fn changes_script(&self) -> bool {
        let is_latin = |text: &str| {
            !text.contains(|letter: char| {
                letter.is_alphabetic() && letter >= '\u{370}' && !('\u{1e00}'..='\u{1eff}').contains(&letter)
            })
        };
        nearly_all(&self.pairs, |Pair { answer, clue }| {
            is_latin(answer) != is_latin(clue) && !clue.starts_with('(')
        })
    }

    fn separator(&self) -> Separator<'a> {
        self.layout.table.separator()
    }

    fn is_wide(&self) -> bool {
        matches!(self.layout.shape, Shape::Columns { .. })
    }

    fn has_heading(&self, role: ColumnRole) -> bool {
        self.layout.header.as_ref().is_some_and(|header| header.column(role).is_some())
    }
}

fn words_in(text: &str) -> usize {
    text.split_whitespace().count()
}
