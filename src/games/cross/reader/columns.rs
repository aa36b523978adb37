//! Choosing the column of the words and the column of the clues in a wider table.

use super::entry;
use super::header::{EXTRA_COLUMNS, Header};
use crate::input::{Column, ColumnRole, Row, mostly};

/// The rows below the header, with what is known about their columns.
pub struct Columns<'a> {
    rows: &'a [Row<'a>],
    header: Option<&'a Header<'a>>,
    /// The columns that hold text in most rows, and whose heading does not rule them out.
    candidates: Vec<Column>,
}

impl<'a> Columns<'a> {
    pub fn new(rows: &'a [Row<'a>], header: Option<&'a Header<'a>>) -> Self {
        let is_candidate = |column: &Column| {
            let role = header.and_then(|header| header.role(column.index));
            let is_extra = role.is_some_and(|role| EXTRA_COLUMNS.contains(&role));
            let is_label = |row: &Row| {
                entry::is_label(row.cell(column.index)) || entry::is_attachment(row.cell(column.index))
            };
            column.is_text()
                && column.filled * 2 > rows.len()
                && !is_extra
                && !mostly(rows.iter().take(20), is_label)
        };
        Self { rows, header, candidates: Column::all(rows).into_iter().filter(is_candidate).collect() }
    }

    /// The column headed as the words, or else the first that has many different answers.
    pub fn word(&self, clue: Option<usize>) -> Option<usize> {
        let headed = self.headed(ColumnRole::Word).filter(|&column| Some(column) != clue);
        let others = || self.candidates.iter().filter(|column| Some(column.index) != clue);
        let is_headed_as_clue = |column: &&Column| Some(column.index) == self.headed(ColumnRole::Clue);
        let (late, early): (Vec<&Column>, Vec<&Column>) =
            others().filter(|column| self.has_answers(column.index)).partition(is_headed_as_clue);
        headed
            .filter(|&column| self.has_answers(column))
            .or_else(|| first_varied(&early))
            .or_else(|| first_varied(&late))
            .or(headed)
            .or_else(|| others().next().map(|column| column.index))
    }

    /// The column headed as the clues, or else the first after the word that says something new.
    pub fn clue(&self, word: usize) -> Option<usize> {
        let (after, before): (Vec<&Column>, Vec<&Column>) = self
            .candidates
            .iter()
            .filter(|column| column.index != word)
            .partition(|column| column.index > word);
        let others = [after, before].concat();
        let repeats_word = |column: &&Column| {
            mostly(self.rows.iter().take(20), |row| {
                let (answer, cell) = (entry::answer_in(row.cell(word)), row.cell(column.index));
                entry::is_form_of(cell, &answer) || entry::gives_away(cell, &answer)
            })
        };
        let useful: Vec<&Column> = others.iter().copied().filter(|column| !repeats_word(column)).collect();
        let is_language = |column: &&&Column| {
            self.header.is_some_and(|header| header.role(column.index) == Some(ColumnRole::Language))
        };
        self.headed(ColumnRole::Clue)
            .filter(|&column| column != word)
            .or_else(|| useful.iter().find(is_language).map(|column| column.index))
            .or_else(|| first_varied(&useful))
            .or_else(|| first_varied(&others))
    }

    fn headed(&self, role: ColumnRole) -> Option<usize> {
        self.header?.column(role)
    }

    fn has_answers(&self, column: usize) -> bool {
        mostly(self.rows.iter().take(50), |row| entry::is_answer(row.cell(column)))
    }
}

/// The first column that is no category. A category has far fewer different cells than the others.
fn first_varied(columns: &[&Column]) -> Option<usize> {
    let most = columns.iter().map(|column| column.distinct).max()?;
    columns.iter().find(|column| column.distinct * 10 > most * 7).map(|column| column.index)
}
