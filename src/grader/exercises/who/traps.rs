//! The situations in which programs go wrong, and the search for questions that lead to them.
//!
//! What a seed gives here never changes, because labs are made with it.

use super::case::{TableCase, TableFile};
use super::random_cases::random_questions;
use crate::games::random::Random;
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
    /// A case on this table that has the trap, if the random questions happen to give one.
    pub fn attempt(self, file: &TableFile, random: &mut Random) -> Result<Option<TableCase>, Failure> {
        let table = &file.table;
        let questions = random_questions(table, random);
        // A value that nobody has would not be written as the table writes its values.
        if !questions.iter().all(|question| table.columns[question.attribute].contains(&question.value)) {
            return Ok(None);
        }
        Ok(Some(TableCase::asking(file, &questions)?).filter(|case| self.is_in(case)))
    }

    fn is_in(self, case: &TableCase) -> bool {
        let left: Vec<usize> = case.solution().steps.iter().map(|step| step.remaining.len()).collect();
        let asks_last_column =
            case.queries.iter().any(|query| query.attribute + 1 == case.table.attributes.len());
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
            Self::OneLeft => msg!("who-exercise-check-one-left"),
            Self::SeveralLeft => msg!("who-exercise-check-several-left"),
            Self::OneThenNobody => msg!("who-exercise-check-one-then-nobody"),
            Self::LastColumn => msg!("who-exercise-check-last-column"),
            Self::OneLeftEarly => msg!("who-exercise-check-one-left-early"),
            Self::NobodyLeftEarly => msg!("who-exercise-check-nobody-left-early"),
        }
    }
}
