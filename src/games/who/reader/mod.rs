//! Reading tables of characters, and questions.

mod characters;
mod questions;

use std::sync::{Arc, OnceLock};

pub use characters::{holds_characters, read_table, read_table_named_by};
pub use questions::{asks_about, explain, holds_questions, read_question, read_questions};

use super::table::Table;
use crate::command::Choice;
use crate::input::Document;
use crate::output::Notes;

/// Advice lists at most this many headings or values.
pub const MAX_LISTED: usize = 20;

/// The table of the original exercise, in the five languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
pub enum BuiltIn {
    #[strum(serialize = "it")]
    Italian,
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "es")]
    Spanish,
    #[strum(serialize = "de")]
    German,
    #[strum(serialize = "ru")]
    Russian,
}

impl BuiltIn {
    pub fn text(self) -> &'static str {
        match self {
            Self::Italian => include_str!("../data/it.txt"),
            Self::English => include_str!("../data/en.txt"),
            Self::Spanish => include_str!("../data/es.txt"),
            Self::German => include_str!("../data/de.txt"),
            Self::Russian => include_str!("../data/ru.txt"),
        }
    }

    /// Each table is read only once, because an experiment may start a million sessions.
    pub fn table(self) -> Arc<Table> {
        static TABLES: [OnceLock<Arc<Table>>; BuiltIn::ALL.len()] = [const { OnceLock::new() }; _];
        let read = || {
            read_table(&Document::new(self.name(), self.text()), &mut Notes::default()).unwrap_or_default()
        };
        Arc::clone(TABLES[self as usize].get_or_init(|| Arc::new(read())))
    }
}

#[cfg(test)]
pub fn table_of(text: &str) -> Table {
    read_table(&Document::new("t", text), &mut Notes::default()).unwrap()
}
