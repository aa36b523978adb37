//! Reading questions that are typed or are in a file, with advice when one is wrong.

use rustc_hash::FxHashSet;

use super::{BuiltIn, MAX_LISTED};
use crate::command::Choice;
use crate::games::Fit;
use crate::games::budget::Watcher;
use crate::games::who::cells::yes_or_no;
use crate::games::who::query::{BadQuery, Operand, Query};
use crate::games::who::solver::Question;
use crate::games::who::table::Table;
use crate::games::who::view::as_typed;
use crate::input::Document;
use crate::input::text::{name_key, nearest, tidy};
use crate::output::{Failure, Message, Notes, all_of, code, msg, one_of, quoted};

/// Advice suggests at most this many questions.
const MAX_EXAMPLES: usize = 6;
/// A file of questions is judged by its first lines.
const MAX_LINES_JUDGED: usize = 50;
/// A longer text before an `=` is not the heading of a question.
const MAX_WORDS_IN_HEADING: usize = 5;

pub fn read_question(table: &Table, text: &str, mut warn: impl FnMut(Message)) -> Result<Query, Failure> {
    let query = Query::parse(table, text).map_err(|bad| explain(table, &bad))?;
    if let Operand::UnusedValue(value) = &query.operand {
        let attribute = &table.attributes[query.attribute];
        let (value, values) = (quoted(value), all_of(attribute.values.iter(), MAX_LISTED));
        warn(msg!("who-warning-unused-value", attribute = attribute.name, value = value, values = values));
    }
    Ok(query)
}

/// The error for a question that cannot be read, with advice.
pub fn explain(table: &Table, bad: &BadQuery) -> Failure {
    let examples = |attribute: usize| {
        let values = (0..).take(table.attributes[attribute].values.len().min(MAX_EXAMPLES));
        let questions = values.map(|value| as_typed(&table.spell(Question { attribute, value })));
        msg!("who-error-try", examples = one_of(questions.map(code)))
    };
    match *bad {
        BadQuery::UnknownAttribute(name) => {
            Failure::new(msg!("who-error-unknown-attribute", name = quoted(name)))
                .fix(attribute_advice(table, name))
        }
        BadQuery::NeedsValue(attribute) => {
            let cause = msg!("who-error-needs-value", attribute = table.attributes[attribute].name);
            Failure::new(cause).fix(examples(attribute))
        }
        BadQuery::NotNumeric(index) => {
            let attribute = &table.attributes[index];
            let value = quoted(attribute.numbers().err().unwrap_or_default());
            Failure::new(msg!("who-error-not-numeric", attribute = attribute.name, value = value))
                .fix(examples(index))
        }
        BadQuery::NotANumber(text) => Failure::new(msg!("who-error-not-a-number", text = quoted(text)))
            .fix(msg!("who-error-comparison-fix")),
        BadQuery::OrEqual => Failure::new(msg!("who-error-or-equal")).fix(msg!("who-error-comparison-fix")),
    }
}

/// The advice for a `name` that is not an attribute of the table.
fn attribute_advice(table: &Table, name: &str) -> Message {
    if table.character(name).is_some()
        || (!name.is_empty() && name_key(name) == name_key(&table.name_heading))
    {
        return msg!("who-error-name-as-attribute-fix");
    }
    let with_this_value =
        table.attributes.iter().enumerate().filter(|(_, attribute)| !attribute.is_yes_no && !name.is_empty());
    let questions: Vec<Message> = with_this_value
        .filter_map(|(index, attribute)| Some(Question { attribute: index, value: attribute.value(name)? }))
        .map(|question| code(as_typed(&table.spell(question))))
        .take(MAX_EXAMPLES)
        .collect();
    if !questions.is_empty() {
        return msg!("common-did-you-mean", meant = one_of(questions));
    }
    let attributes = all_of(table.headings(), MAX_LISTED);
    let other_table = BuiltIn::ALL.iter().find(|built_in| built_in.table().attribute(name).is_some());
    match (other_table, nearest(name, table.headings())) {
        (Some(other), _) => {
            msg!("who-error-other-table-fix", attributes = attributes, table = other.name(), name = name)
        }
        (None, Some(meant)) => msg!("common-did-you-mean", meant = code(as_typed(meant))),
        (None, None) => msg!("who-error-attributes-fix", attributes = attributes),
    }
}

/// One question on each line.
pub fn read_questions(
    document: &Document,
    table: &Table,
    watcher: &dyn Watcher,
    notes: &mut Notes,
) -> Result<Vec<Query>, Failure> {
    let (mut queries, mut bytes_read) = (Vec::new(), 0);
    for (line, text) in document.lines() {
        watcher.progress(bytes_read, document.text.len() as u64)?;
        bytes_read += text.len() as u64;
        // A heading may start with `#`, and a value may end with a comma.
        if let Some(query) = Query::parse_exactly(table, &tidy(text)) {
            queries.push(query);
        } else if let Some(text) = without_padding(text) {
            let warn = |warning| notes.warn_at(document.place(line), warning);
            queries.push(
                read_question(table, &tidy(text), warn)
                    .map_err(|failure| failure.about(document.place(line)))?,
            );
        }
    }
    if queries.is_empty() {
        return Err(document.lacks(msg!("who-error-no-questions")).fix(msg!("who-error-no-questions-fix")));
    }
    Ok(queries)
}

/// The line without the separators that a spreadsheet adds, or `None` if it is a comment.
fn without_padding(line: &str) -> Option<&str> {
    Some(line.trim_matches([';', ',', '\t', ' ']))
        .filter(|text| !text.is_empty() && !text.starts_with('#') && *text != "sep=")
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::budget::{Interrupted, Unwatched};
    use crate::games::who::reader::table_of;

    fn read(table: &Table, text: &str, watcher: &dyn Watcher) -> Result<Vec<String>, Failure> {
        let queries = read_questions(&Document::new("q", text), table, watcher, &mut Notes::default())?;
        Ok(queries.iter().map(|query| query.spell(table)).collect())
    }

    #[test]
    fn a_question_is_not_mistaken_for_a_comment_or_for_padding() {
        let table = table_of("Name;# of legs;Motto\nAnn;2;Hi,\nBob;4;Hi\n");
        let questions = read(&table, "sep=;\n# Motto=Hi\n# of legs=2\nMotto=Hi,\nMotto=Hi;;\n", &Unwatched);
        assert_eq!(questions.unwrap(), ["# of legs=2", "Motto=Hi,", "Motto=Hi"]);
    }

    #[test]
    fn ctrl_c_stops_the_reading() {
        struct CtrlC;
        impl Watcher for CtrlC {
            fn progress(&self, done: u64, _total: u64) -> Result<(), Interrupted> {
                if done > 0 { Err(Interrupted) } else { Ok(()) }
            }
        }
        assert!(read(&BuiltIn::Italian.table(), "Barba\nBaffi\n", &CtrlC).unwrap_err().is_fatal());
    }
}
