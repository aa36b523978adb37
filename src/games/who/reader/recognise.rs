//! The tests by which `load` recognises a table of characters and a file of questions.

use rustc_hash::FxHashSet;

use super::BuiltIn;
use super::header::is_header;
use super::name_column::{MAX_WORDS_IN_CELL, Sample};
use super::questions::without_padding;
use crate::command::Choice;
use crate::games::Fit;
use crate::games::who::table::{Table, yes_or_no};
use crate::input::{Document, Row, TextTable, mostly};
use crate::output::Notes;

/// A file of questions is judged by its first lines.
const MAX_LINES_JUDGED: usize = 50;
/// A longer text before an `=` is not the heading of a question.
const MAX_WORDS_IN_HEADING: usize = 5;

/// A table of short cells, with a column of names and a column in which values repeat.
pub fn holds_characters(document: &Document) -> Fit {
    let document = &*document.as_list();
    let Some(table) = TextTable::guess(document) else { return Fit::No };
    let Some(Ok(header)) = &table.rows_below_titles(is_header, &mut Notes::default()).next() else {
        return Fit::No;
    };
    let body = table.sample().iter().filter(|row| row.line > header.line);
    let is_short = |row: &Row| row.filled().all(|(_, cell)| cell.split(' ').count() <= MAX_WORDS_IN_CELL);
    let is_complete = |row: &Row| row.cells.len() >= header.extent() || document.has_cells();
    if header.filled().count() < 2 || !mostly(body, |row| is_complete(row) && is_short(row)) {
        return Fit::No;
    }
    let sample = Sample::new(header, &table);
    let names = sample.name_column();
    // Two columns without a typical heading could also be words with their categories.
    let is_more_than_pairs = is_header(header) || header.filled().count() > 2 || sample.is_yes_no(names + 1);
    // Names that stand behind nothing but numbers may be a word list from a database.
    let is_more_than_records =
        names <= 1 || (0..header.extent()).any(|column| column != names && sample.is_text(column));
    let has_typical_columns = sample.is_text(names) && sample.has_attribute(names);
    if is_more_than_pairs && is_more_than_records && has_typical_columns { Fit::Yes } else { Fit::Maybe }
}

/// At least a third of the lines are like `A=V`. The others may be like `Barba` or `Age>20`.
/// A vocabulary list has such lines too, but it has no yes or no, and no attribute comes twice.
pub fn holds_questions(document: &Document) -> Fit {
    let questions: Vec<(&str, &str)> = question_lines(document).filter_map(split_question).collect();
    if !is_a_third_or_more(questions.len(), question_lines(document).count()) {
        return Fit::No;
    }
    let attributes: FxHashSet<&str> = questions.iter().map(|(attribute, _)| *attribute).collect();
    let repeats_attributes = attributes.len() * 4 <= questions.len() * 3;
    let yes_no_count = questions.iter().filter(|(_, value)| yes_or_no(value).is_some()).count();
    let is_typical = repeats_attributes
        || is_a_third_or_more(yes_no_count, questions.len())
        || BuiltIn::ALL.iter().any(|built_in| asks_about(&built_in.table(), document));
    if is_typical { Fit::Yes } else { Fit::Maybe }
}

/// Whether at least a third of the lines like `A=V` name an attribute of the table.
pub fn asks_about(table: &Table, document: &Document) -> bool {
    let attributes = || question_lines(document).filter_map(split_question).map(|(attribute, _)| attribute);
    let known = attributes().filter(|attribute| table.attribute(attribute).is_some());
    is_a_third_or_more(known.count(), attributes().count())
}

fn is_a_third_or_more(part: usize, whole: usize) -> bool {
    part > 0 && part * 3 >= whole
}

fn question_lines(document: &Document) -> impl Iterator<Item = &str> {
    document.lines().filter_map(|(_, text)| without_padding(text)).take(MAX_LINES_JUDGED)
}

fn split_question(text: &str) -> Option<(&str, &str)> {
    let (attribute, value) = text.split_once('=')?;
    let is_attribute = !attribute.contains([';', ',', '\t', '|'])
        && !value.contains(['{', '[', '='])
        && attribute.split_whitespace().count() <= MAX_WORDS_IN_HEADING;
    is_attribute.then(|| (attribute.trim_end_matches(['!', '<', '>', ' ']), value.trim()))
}
