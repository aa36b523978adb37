//! Random tables, and questions that lead a game into the situations where programs go wrong.
//!
//! What a seed gives from these functions never changes, because labs are made with them.

use std::sync::Arc;

use super::game::TableCase;
use crate::games::random::Random;
use crate::games::who::reader::BuiltIn;
use crate::games::who::solver::Question;
use crate::games::who::table::{NO, Table, YES};
use crate::input::Document;
use crate::output::{Failure, Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Trap {
    OneLeft,
    SeveralLeft,
    OneThenNobody,
    LastColumn,
    OneLeftEarly,
    NobodyLeftEarly,
}

impl Trap {
    /// A game on this table that has the trap, if the random questions happen to give one.
    pub fn attempt(
        self,
        table: &Arc<Table>,
        text: &str,
        random: &mut Random,
    ) -> Result<Option<TableCase>, Failure> {
        let questions = random_questions(table, random);
        // A value that nobody has would not be written as the table writes its values.
        if !questions.iter().all(|question| table.columns[question.attribute].contains(&question.value)) {
            return Ok(None);
        }
        Ok(Some(game(table, text, &questions)?).filter(|game| self.is_in(game)))
    }

    fn is_in(self, game: &TableCase) -> bool {
        let left: Vec<usize> = game.solution().steps.iter().map(|step| step.remaining.len()).collect();
        let asks_last_column =
            game.queries.iter().any(|query| query.attribute + 1 == game.table.attributes.len());
        match self {
            Self::OneLeft => matches!(left[..], [_, .., (2..), 1]),
            Self::SeveralLeft => matches!(left[..], [.., (2..)]),
            Self::OneThenNobody => matches!(left[..], [.., 1, 0]),
            Self::LastColumn => matches!(left[..], [.., (2..), 1]) && asks_last_column,
            Self::OneLeftEarly => matches!(left[..], [.., 1, 1]),
            Self::NobodyLeftEarly => matches!(left[..], [(1..), .., 0, 0]),
        }
    }

    /// What a program that passes the trap does right.
    pub fn title(self) -> Message {
        match self {
            Self::OneLeft => msg!("who-marking-check-one-left"),
            Self::SeveralLeft => msg!("who-marking-check-several-left"),
            Self::OneThenNobody => msg!("who-marking-check-one-then-nobody"),
            Self::LastColumn => msg!("who-marking-check-last-column"),
            Self::OneLeftEarly => msg!("who-marking-check-one-left-early"),
            Self::NobodyLeftEarly => msg!("who-marking-check-nobody-left-early"),
        }
    }
}

/// The game with these questions on `table`, whose file is `text`.
pub fn game(table: &Arc<Table>, text: &str, questions: &[Question]) -> Result<TableCase, Failure> {
    let lines: String = questions.iter().map(|&question| table.spell(question) + "\n").collect();
    TableCase::on_table(Arc::clone(table), text, &Document::new("", lines))
}

/// A name, and whether it is a man's.
pub type Person<'a> = (&'a str, bool);

/// The file of a table that has the original exercise's columns, and random values for these people.
pub fn random_table(people: &[Person], random: &mut Random) -> String {
    let original = BuiltIn::Italian.table();
    let mut text = header(&original);
    for &(name, is_man) in people {
        let colour = random.pick(&original.attributes[1].values).cloned().unwrap_or_default();
        let mut one_in = |chances: usize| random.below(chances) == 0;
        let long_hair = if is_man { one_in(6) } else { !one_in(3) };
        let features = [
            one_in(3),
            one_in(4),
            is_man && one_in(3),
            is_man && one_in(3),
            is_man && !long_hair && one_in(3),
        ];
        let features = features.map(|has| if has { "SI" } else { "NO" }).join(";");
        let sex = if is_man { "Uomo" } else { "Donna" };
        let length = if long_hair { "Lunghi" } else { "Corti" };
        text += &format!("{name};{sex};{colour};{length};{features}\n");
    }
    text
}

pub fn header(table: &Table) -> String {
    let headings: Vec<&str> = table.attributes.iter().map(|attribute| attribute.name.as_str()).collect();
    format!("{};{}\n", table.name_heading, headings.join(";"))
}

/// Three or four questions that are mostly about one character, as a player would ask them.
///
/// No attribute is asked twice, because programs keep the questions in a dict. A yes/no attribute is
/// always asked with yes, because the original exercise does not show how it prints a no.
pub fn random_questions(table: &Table, random: &mut Random) -> Vec<Question> {
    let character = random.below(table.names.len());
    let mut attributes: Vec<usize> = (0..table.attributes.len()).collect();
    random.shuffle(&mut attributes);
    attributes.truncate(random.between(3, 4));
    let question = |attribute: usize| {
        let value = table.columns[attribute][character];
        Question {
            attribute,
            value: if table.attributes[attribute].is_yes_no && value == NO { YES } else { value },
        }
    };
    attributes.into_iter().map(question).collect()
}
