//! The questions that a player can ask: `A=V`, `A!=V`, `A`, `A>N` and `A<N`.
//!
//! A heading or a value may itself contain `=`, `!`, `<`, `>` or `?`. So the text is split in every possible
//! way, and the table decides which of these interpretations is meant.

use super::cells::read_number;
use super::solver::Question;
use super::synonyms;
use super::table::{NO, Table, YES};

/// A player's question. It has more forms than a solver's [`Question`].
#[derive(Clone, Debug, PartialEq)]
pub struct Query {
    pub attribute: usize,
    pub operator: Operator,
    pub operand: Operand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Operator {
    #[strum(to_string = "=")]
    Equal,
    #[strum(to_string = "!=")]
    NotEqual,
    #[strum(to_string = ">")]
    Greater,
    #[strum(to_string = "<")]
    Less,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Operand {
    /// One of the attribute's values.
    Value(u32),
    /// A value that no character has. Asking for one is allowed.
    UnusedValue(String),
    /// The number after `>` or `<`, and how the player wrote it.
    Number(f64, String),
}

impl Query {
    pub fn is_true_of(&self, table: &Table, character: usize) -> bool {
        let value = table.columns[self.attribute][character];
        let number = || table.attributes[self.attribute].numbers().ok()?[value as usize];
        match (self.operator, &self.operand) {
            (Operator::Greater, Operand::Number(limit, _)) => number().is_some_and(|number| number > *limit),
            (Operator::Less, Operand::Number(limit, _)) => number().is_some_and(|number| number < *limit),
            (operator, operand) => (*operand == Operand::Value(value)) == (operator == Operator::Equal),
        }
    }

    /// What stands after the operator. A value is written as in the table.
    pub fn operand_text<'a>(&'a self, table: &'a Table) -> &'a str {
        match &self.operand {
            Operand::Value(value) => &table.attributes[self.attribute].values[*value as usize],
            Operand::UnusedValue(text) | Operand::Number(_, text) => text,
        }
    }

    /// The question as text that [`Query::parse`] reads back, such as `Barba=SI`. If the plain form could
    /// mean another question, the heading and the value get quotes: `"a=b"="c"`.
    pub fn spell(&self, table: &Table) -> String {
        let (heading, operand) = (&table.attributes[self.attribute].name, self.operand_text(table));
        let plain = format!("{heading}{}{operand}", self.operator);
        if !matches!(self.operand, Operand::Value(_))
            || Self::parse_exactly(table, &plain).as_ref() == Some(self)
        {
            return plain;
        }
        // Matching ignores quotes, so those inside the heading and the value can be left out.
        format!("\"{}\"{}\"{}\"", heading.replace('"', ""), self.operator, operand.replace('"', ""))
    }
}

impl From<Question> for Query {
    fn from(Question { attribute, value }: Question) -> Self {
        Self { attribute, operator: Operator::Equal, operand: Operand::Value(value) }
    }
}

impl Table {
    /// See [`Query::spell`].
    pub fn spell(&self, question: Question) -> String {
        Query::from(question).spell(self)
    }

    /// The text of a file with one of `questions` on each line.
    pub fn file_of_questions(&self, questions: &[Question]) -> String {
        questions.iter().map(|&question| self.spell(question) + "\n").collect()
    }
}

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

type ParsedQuery<'a> = Result<Query, BadQuery<'a>>;

/// One way to split a question.
#[derive(Clone, Copy)]
struct Interpretation<'a> {
    heading: &'a str,
    operator: Operator,
    value: Option<&'a str>,
}

impl Query {
    /// A whole sentence, such as `Does she wear a hat?`, loses its opening words until the rest is a question.
    pub fn parse<'a>(table: &Table, text: &'a str) -> ParsedQuery<'a> {
        const MAX_OPENING_WORDS: usize = 8;
        let text = text.trim();
        Self::parse_phrase(table, text).or_else(|bad| {
            let shorter = std::iter::successors(Some(text), |text| synonyms::without_opening_word(text));
            let mut shorter = shorter.skip(1).take(MAX_OPENING_WORDS);
            shorter.find_map(|phrase| Self::parse_phrase(table, phrase).ok()).ok_or(bad)
        })
    }

    /// The table's own words are tried first, then a comparison, and then synonyms.
    fn parse_phrase<'a>(table: &Table, text: &'a str) -> ParsedQuery<'a> {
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
    fn about(self, table: &Table, attribute: usize) -> ParsedQuery<'a> {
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

    /// For `Hair=Red`, `Red`, `Red hair` and `capelli rossi`, where the value shows which attribute is meant.
    fn by_its_value(self, table: &Table) -> Option<Query> {
        let find = |part, word| synonyms::attribute_with_value(table, part, word);
        let (attribute, value) = match self.value {
            Some(word) if self.heading.contains(char::is_alphabetic) => find(self.heading, word)?,
            Some(_) => return None,
            None => find("", self.heading).or_else(|| {
                let heading = Some(self.heading).filter(|heading| !heading.contains(['=', '<', '>']))?;
                let (first, after_first) = heading.split_once(' ')?;
                let (before_last, last) = heading.rsplit_once(' ')?;
                find(after_first, first).or_else(|| find(before_last, last))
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
fn comparison<'a>(table: &Table, text: &'a str) -> Option<ParsedQuery<'a>> {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::who::reader::{BuiltIn, table_of};

    fn matching(table: &Table, question: &str) -> Vec<String> {
        let query = Query::parse(table, question).unwrap();
        let characters = table.everyone().into_iter().filter(|&character| query.is_true_of(table, character));
        characters.map(|character| table.names[character].clone()).collect()
    }

    fn understood(table: &Table, question: &str) -> String {
        Query::parse(table, question).unwrap().spell(table)
    }

    #[test]
    fn yes_can_be_written_in_many_ways() {
        for question in [
            "Barba=SI",
            "barba = sì",
            "BARBA==True",
            "Barba",
            "Barba?",
            "Barba != NO",
            "barba=да",
            "Barba=oui",
        ] {
            assert_eq!(
                matching(&BuiltIn::Italian.table(), question),
                ["Bill", "David", "Philip", "Richard"],
                "{question}"
            );
        }
    }

    #[test]
    fn a_value_that_nobody_has_matches_nobody() {
        let table = BuiltIn::Italian.table();
        assert!(matching(&table, "Colore Capelli=Verde").is_empty());
        assert_eq!(matching(&table, "Colore Capelli!=Verde").len(), 24);
    }

    #[test]
    fn a_question_needs_a_known_attribute_and_a_value() {
        let table = BuiltIn::Italian.table();
        assert_eq!(Query::parse(&table, "Brba != SI"), Err(BadQuery::UnknownAttribute("Brba")));
        assert_eq!(Query::parse(&table, "Barba="), Err(BadQuery::NeedsValue(6)));
        assert_eq!(Query::parse(&table, "Sesso"), Err(BadQuery::NeedsValue(0)));
    }

    #[test]
    fn everyday_english_words_are_understood() {
        for (typed, meant) in [
            ("Sex=Female", "Sex=Woman"),
            ("gender != male", "Sex!=Man"),
            ("Hair Color=Blonde", "Hair Colour=Blond"),
            ("Color=ginger", "Hair Colour=Red"),
            ("Hair=Long", "Hair Length=Long"),
            ("Female?", "Sex=Woman"),
            ("blonde hair", "Hair Colour=Blond"),
            ("Mustache", "Moustache=yes"),
        ] {
            assert_eq!(understood(&BuiltIn::English.table(), typed), meant);
        }
    }

    #[test]
    fn the_italian_table_understands_the_other_languages() {
        for (typed, meant) in [
            ("beard", "Barba=SI"),
            ("Hat", "Cappello=SI"),
            ("Hat er einen Bart?", "Barba=SI"),
            ("борода=нет", "Barba=NO"),
            ("Haarlaenge != kurz", "Lunghezza Capelli!=Corti"),
            ("color de pelo=rubio", "Colore Capelli=Biondo"),
            ("capelli rossi", "Colore Capelli=Rosso"),
            ("¿Es mujer?", "Sesso=Donna"),
        ] {
            assert_eq!(understood(&BuiltIn::Italian.table(), typed), meant);
        }
    }

    #[test]
    fn a_sentence_that_negates_or_joins_is_refused() {
        for question in
            ["Is he not bald?", "Hat er keinen Bart?", "no tiene barba", "a beard or a hat", "red beard"]
        {
            assert!(Query::parse(&BuiltIn::English.table(), question).is_err(), "{question}");
        }
    }

    #[test]
    fn a_synonym_is_never_used_where_it_could_be_wrong() {
        let table = table_of(
            "Name;Kind;Hair;Eyes;Size\nAl;Man;blond;brown;M\nBo;Boy;blonde;blue;S\nCy;Woman;brown;blue;S\n",
        );
        assert_eq!(matching(&table, "Hair=blonde"), ["Bo"]);
        assert!(matching(&table, "Kind=Girl").is_empty());
        for question in ["brown", "Male", "=blue"] {
            assert!(Query::parse(&table, question).is_err(), "{question}");
        }
    }

    #[test]
    fn numbers_are_compared_as_numbers() {
        let table = table_of("Name;Age;Hair\nAl;9;red\nBo;30.0;red\nCy;100;grey\nDi;;red\nEd;30;red\n");
        assert_eq!(matching(&table, "Age>20"), ["Bo", "Cy", "Ed"]);
        assert_eq!(matching(&table, "age < 29,5?"), ["Al"]);
        assert_eq!(matching(&table, "Age=30"), ["Bo", "Ed"]);
        assert_eq!(Query::parse(&table, "Hair>2"), Err(BadQuery::NotNumeric(1)));
        assert_eq!(Query::parse(&table, "Age>old"), Err(BadQuery::NotANumber("old")));
        assert_eq!(Query::parse(&table, "Age>=9"), Err(BadQuery::OrEqual));
    }

    #[test]
    fn a_heading_or_value_with_an_operator_is_not_a_comparison() {
        let table = table_of("Name;Age;Size;Size>2\nAl;<18;1;y\nBo;>60;5;n\n");
        assert_eq!([matching(&table, "Age=<18"), matching(&table, "Size>2")], [["Al"], ["Al"]]);
    }

    #[test]
    fn quotes_are_written_only_where_the_plain_form_means_another_question() {
        let table = table_of("Name;a;a=b\nAl;b=p;p\nBo;x;q\n");
        let spelled =
            [(0, 0), (1, 0), (1, 1)].map(|(attribute, value)| table.spell(Question { attribute, value }));
        assert_eq!(spelled, ["a=b=p", "\"a=b\"=\"p\"", "a=b=q"]);
    }
}
