//! A table with its questions, and what a right program prints for them.

use std::sync::Arc;

use super::solution::{Solution, Step, Vocabulary};
use crate::games::budget::Unwatched;
use crate::games::marking::{InputFile, InputKind, Shrinkable};
use crate::games::who::query::Query;
use crate::games::who::reader::{read_questions, read_table};
use crate::games::who::rules::Play;
use crate::games::who::table::Table;
use crate::games::who::view::original;
use crate::input::Document;
use crate::output::{Colour, Failure, Locale, Notes, Page, Screen};

#[derive(Clone, Debug)]
pub struct TableCase {
    pub table: Arc<Table>,
    pub queries: Vec<Query>,
    table_text: String,
    questions_text: String,
}

impl TableCase {
    pub fn read(characters: &Document, questions: &Document) -> Result<Self, Failure> {
        let table = Arc::new(read_table(characters, &mut Notes::default())?);
        Self::on_table(table, &characters.text, questions)
    }

    /// `table_text` is the file that holds `table`.
    pub fn on_table(table: Arc<Table>, table_text: &str, questions: &Document) -> Result<Self, Failure> {
        let queries = read_questions(questions, &table, &Unwatched, &mut Notes::default())?;
        Ok(Self { table, queries, table_text: table_text.to_owned(), questions_text: questions.text.clone() })
    }

    pub fn vocabulary(&self) -> Vocabulary {
        let attributes = &self.table.attributes;
        Vocabulary {
            names: self.table.names.to_vec(),
            attributes: attributes.iter().map(|attribute| attribute.name.clone()).collect(),
            values: attributes.iter().flat_map(|attribute| attribute.values.iter().cloned()).collect(),
        }
    }

    pub fn solution(&self) -> Solution {
        self.solution_by(self.table.everyone(), |query, remaining| self.matching(query, remaining))
    }

    /// The lists of a program that starts with `roster`, and finds each next list with `filter`.
    pub fn solution_by(
        &self,
        roster: Vec<usize>,
        filter: impl Fn(&Query, &[usize]) -> Vec<usize>,
    ) -> Solution {
        let mut steps: Vec<Step> = Vec::new();
        for query in &self.queries {
            let remaining = filter(query, steps.last().map_or(&roster, |step| &step.remaining));
            steps.push(Step { attribute: query.attribute, remaining });
        }
        Solution::new(roster, steps)
    }

    pub fn matching(&self, query: &Query, characters: &[usize]) -> Vec<usize> {
        characters.iter().copied().filter(|&character| query.is_true_of(&self.table, character)).collect()
    }

    /// What the original exercise prints for this game.
    pub fn original_output(&self) -> String {
        let mut page = Page::new(Screen::PAPER, Locale::default());
        let mut play = Play::filter(Arc::clone(&self.table));
        original::roster(&mut page, &self.table);
        for query in &self.queries {
            play = play.asking(query);
            original::step(&mut page, &self.table, query, &play.player);
        }
        original::verdict(&mut page, &self.table, &play.player);
        page.body.paint(Colour::Off)
    }
}

/// A line of one of the two files, by its index.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileLine {
    Character(usize),
    Question(usize),
}

impl Shrinkable for TableCase {
    type Part = FileLine;

    fn parts(&self) -> Vec<FileLine> {
        let characters = (1..self.table_text.lines().count()).map(FileLine::Character);
        characters.chain((0..self.questions_text.lines().count()).map(FileLine::Question)).collect()
    }

    fn with_parts(&self, parts: &[FileLine]) -> Option<Self> {
        let sources = [&self.table_text, &self.questions_text].map(|text| text.lines().collect::<Vec<_>>());
        let mut texts = [format!("{}\n", sources[0].first()?), String::new()];
        for part in parts {
            let (file, line) = match *part {
                FileLine::Character(line) => (0, line),
                FileLine::Question(line) => (1, line),
            };
            texts[file].extend([*sources[file].get(line)?, "\n"]);
        }
        let [characters, questions] = texts.map(|text| Document::new("", text));
        Self::read(&characters, &questions).ok().filter(|game| game.table.names.len() > 1)
    }

    fn files(&self) -> Vec<InputFile> {
        vec![
            InputFile::new(InputKind::Characters, &*self.table_text),
            InputFile::new(InputKind::Questions, &*self.questions_text),
        ]
    }
}
