//! Tables of characters, and files of questions.

mod characters;
mod header;
mod questions;

pub use characters::{holds_characters, read_table};
pub use questions::{holds_questions, read_question, read_questions};

use super::table::Table;
use crate::command::Choice;
use crate::command::legacy::choices;
use crate::input::Document;
use crate::output::Notes;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuiltIn {
    Italian,
    English,
}

choices!(BuiltIn { Italian = "it", English = "en" });

impl BuiltIn {
    pub fn table(self) -> Table {
        let text = match self {
            Self::Italian => include_str!("../data/it.txt"),
            Self::English => include_str!("../data/en.txt"),
        };
        read_table(&Document::new(self.name(), text), &mut Notes::default()).unwrap_or_default()
    }
}
