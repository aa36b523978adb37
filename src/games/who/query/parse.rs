//! Reading a question: `A=V`, `A!=V`, `A`, `A>N` or `A<N`.
//!
//! A heading or a value may itself contain `=`, `!`, `<`, `>` or `?`. So the text is split in every possible
//! way, and the table decides which of these interpretations is meant.

use super::{Operand, Operator, Query, synonyms};
use crate::games::who::table::{NO, Table, YES, read_number};

/// A text is split at no more than this many places, which limits the work for a very long line.
const MAX_SPLITS: usize = 8;

#[derive(Debug, PartialEq, Eq)]
pub enum BadQuery<'a> {
    UnknownAttribute(&'a str),
    /// This attribute was named without a value.
    NeedsValue(usize),
    /// This attribute was compared with a number, but it has values that are not numbers.
    NotNumeric(usize),
    /// This text stands after `>` or `<`.
    NotANumber(&'a str),
    /// The question has `>=` or `<=`.
    OrEqual,
}

type Parsed<'a> = Result<Query, BadQuery<'a>>;

/// One way to split a question.
#[derive(Clone, Copy)]
struct Interpretation<'a> {
    heading: &'a str,
    operator: Operator,
    value: Option<&'a str>,
}

impl Query {
    /// The table's own words are tried first, then a comparison, and then synonyms.
    pub fn parse<'a>(table: &Table, text: &'a str) -> Parsed<'a> {
        let text = text.trim();
        if let Some(query) = Self::parse_exactly(table, text) {
            return Ok(query);
        }
        let about = |find: fn(&Table, &str) -> Option<usize>| {
            interpretations(text).find_map(|interpretation| {
                Some(interpretation.about(table, find(table, interpretation.heading)?))
            })
        };
        about(Table::attribute)
            .or_else(|| comparison(table, text))
            .or_else(|| about(synonyms::attribute))
            .or_else(|| {
                interpretations(text).find_map(|interpretation| interpretation.by_its_value(table)).map(Ok)
            })
            .unwrap_or_else(|| {
                let heading = text.split(['=', '!', '<', '>']).next().unwrap_or(text);
                Err(BadQuery::UnknownAttribute(heading.trim_end()))
            })
    }

    /// The question, if it has a heading of the table and one of that attribute's values.
    pub fn parse_exactly(table: &Table, text: &str) -> Option<Self> {
        interpretations(text.trim()).find_map(|interpretation| {
            let attribute = table.attribute(interpretation.heading)?;
            Some(interpretation.with_value(table, attribute, interpretation.exact_value(table, attribute)?))
        })
    }
}

/// The interpretations of `text`, the most likely first.
fn interpretations(text: &str) -> impl Iterator<Item = Interpretation<'_>> {
    let equals_signs = text.match_indices('=').map(|(at, _)| at).take(MAX_SPLITS);
    let with_value = sign_after_quoted_heading(text).into_iter().chain(equals_signs).flat_map(move |at| {
        let (heading, value) = (text[..at].trim_end(), Some(text[at..].trim_start_matches('=').trim()));
        let negated = heading.strip_suffix('!').map(|heading| (heading, Operator::NotEqual));
        let headings = negated.into_iter().chain([(heading, Operator::Equal)]);
        headings.map(move |(heading, operator)| Interpretation { heading, operator, value })
    });
    let bare = [text, text.trim_end_matches('?')];
    with_value.chain(bare.map(|heading| Interpretation { heading, operator: Operator::Equal, value: None }))
}

/// The place of the last `=` in a text that starts like `"a=b"=` or `"a=b"!=`.
fn sign_after_quoted_heading(text: &str) -> Option<usize> {
    let (_, after_heading) = text.strip_prefix('"')?.split_once('"')?;
    let rest = after_heading.trim_start_matches([' ', '!']);
    rest.starts_with('=').then_some(text.len() - rest.len())
}

impl<'a> Interpretation<'a> {
    fn exact_value(self, table: &Table, attribute: usize) -> Option<u32> {
        let attribute = &table.attributes[attribute];
        match self.value {
            None => attribute.is_yes_no.then_some(YES),
            // An empty cell means no, but a yes/no question that ends at its `=` is unfinished.
            Some("") if attribute.is_yes_no => None,
            Some(word) => attribute.value(word).or_else(|| attribute.value(word.strip_suffix('?')?)),
        }
    }

    /// This interpretation as a question about `attribute`.
    fn about(self, table: &Table, attribute: usize) -> Parsed<'a> {
        let synonym = || synonyms::value(&table.attributes[attribute], self.value?);
        match (self.exact_value(table, attribute).or_else(synonym), self.value) {
            (Some(value), _) => Ok(self.with_value(table, attribute, value)),
            (None, Some(word)) if !(word.is_empty() && table.attributes[attribute].is_yes_no) => Ok(Query {
                attribute,
                operator: self.operator,
                operand: Operand::UnusedValue(word.to_owned()),
            }),
            (None, _) => Err(BadQuery::NeedsValue(attribute)),
        }
    }

    /// For `Hair=Red`, `Red` and `Red hair`, where the value shows which attribute is meant.
    fn by_its_value(self, table: &Table) -> Option<Query> {
        let find = |part, word| synonyms::attribute_with_value(table, part, word);
        let (attribute, value) = match self.value {
            Some(word) if self.heading.contains(char::is_alphabetic) => find(self.heading, word)?,
            Some(_) => return None,
            None => find("", self.heading).or_else(|| {
                let (word, part) = self.heading.split_once(' ').filter(|(_, part)| !part.contains('='))?;
                find(part, word)
            })?,
        };
        Some(self.with_value(table, attribute, value))
    }

    /// `Hat!=yes` becomes `Hat=no`.
    fn with_value(self, table: &Table, attribute: usize, value: u32) -> Query {
        let (operator, value) = match self.operator {
            Operator::NotEqual if table.attributes[attribute].is_yes_no => {
                (Operator::Equal, if value == YES { NO } else { YES })
            }
            operator => (operator, value),
        };
        Query { attribute, operator, operand: Operand::Value(value) }
    }
}

/// `A>N` or `A<N`. It is `None` if no attribute stands before a `>` or `<`.
fn comparison<'a>(table: &Table, text: &'a str) -> Option<Parsed<'a>> {
    let (attribute, at) = text
        .match_indices(['>', '<'])
        .take(MAX_SPLITS)
        .find_map(|(at, _)| Some((table.attribute(&text[..at])?, at)))?;
    let operator = if text[at..].starts_with('>') { Operator::Greater } else { Operator::Less };
    let written = text[at + 1..].trim_end_matches('?').trim();
    Some(match read_number(written) {
        _ if table.attributes[attribute].numbers().is_err() => Err(BadQuery::NotNumeric(attribute)),
        Some(number) => {
            Ok(Query { attribute, operator, operand: Operand::Number(number, written.to_owned()) })
        }
        None if written.starts_with('=') => Err(BadQuery::OrEqual),
        None => Err(BadQuery::NotANumber(written)),
    })
}
