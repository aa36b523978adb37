//! The tests by which `load` recognises a table of characters and a file of questions.

use super::header::is_header;
use super::name_column::{MOST_WORDS, Sample};
use super::questions::without_padding;
use crate::games::{Fit, mostly};
use crate::input::{Document, Row, TextTable};
use crate::output::Notes;

/// A table of short cells, with a column of names and a column in which values repeat.
pub fn holds_characters(document: &Document) -> Fit {
    let document = &*document.as_list();
    let Some(table) = TextTable::guess(document) else { return Fit::No };
    let Some(Ok(header)) = &table.rows_below_titles(is_header, &mut Notes::default()).next() else {
        return Fit::No;
    };
    let body = table.sample().iter().filter(|row| row.line > header.line);
    let is_short = |row: &Row| row.filled().all(|(_, cell)| cell.split(' ').count() <= MOST_WORDS);
    let is_complete = |row: &Row| row.cells.len() >= header.extent() || document.has_cells();
    if header.filled().count() < 2 || !mostly(body, |row| is_complete(row) && is_short(row)) {
        return Fit::No;
    }
    let sample = Sample::new(header, &table);
    let names = sample.name_column();
    // Two columns without a typical heading could also be words with their categories.
    let is_likely = is_header(header) || header.filled().count() > 2 || sample.is_yes_no(names + 1);
    if is_likely && sample.is_text(names) && sample.has_attribute(names) { Fit::Yes } else { Fit::Maybe }
}

/// At least a third of the lines are like `A=V`. The others may be like `Barba` or `Age>20`.
pub fn holds_questions(document: &Document) -> Fit {
    let is_question = |text: &&str| {
        text.split_once('=').is_some_and(|(heading, _)| {
            !heading.contains([';', ',', '\t', '|']) && heading.split_whitespace().count() <= 5
        })
    };
    let lines = || document.lines().filter_map(|(_, text)| without_padding(text)).take(50);
    if lines().filter(is_question).count() * 3 >= lines().count().max(1) { Fit::Yes } else { Fit::No }
}
