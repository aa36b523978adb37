//! The questions that a player can ask, and how they are written.

mod parse;
mod synonyms;
#[cfg(test)]
mod tests;

pub use parse::BadQuery;

use super::solver::Question;
use super::table::Table;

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
