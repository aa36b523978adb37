//! A case: a table with its questions, and what a right program prints for them.

use std::sync::Arc;

use super::solution::{Solution, Step, Vocabulary};
use super::{CHARACTERS, QUESTIONS};
use crate::games::budget::Unwatched;
use crate::games::who::query::Query;
use crate::games::who::reader::{read_questions, read_table};
use crate::games::who::rules::Play;
use crate::games::who::solver::Question;
use crate::games::who::table::Table;
use crate::games::who::view::original;
use crate::grader::engine::{InputFile, Shrinkable};
use crate::input::Document;
use crate::output::{Colour, Failure, Locale, Notes, Page, Screen};

/// A table, with the text of the file that holds it.
pub struct TableFile {
    pub table: Arc<Table>,
    pub text: String,
}

impl TableFile {
    pub fn read(characters: &Document) -> Result<Self, Failure> {
        let table = Arc::new(read_table(characters, &mut Notes::default())?);
        Ok(Self { table, text: characters.text.clone() })
    }
}

#[derive(Clone, Debug)]
pub struct TableCase {
    pub table: Arc<Table>,
    pub queries: Vec<Query>,
    table_text: String,
    questions_text: String,
}

impl TableCase {
    pub fn read(characters: &Document, questions: &Document) -> Result<Self, Failure> {
        Self::new(&TableFile::read(characters)?, questions)
    }

    pub fn asking(file: &TableFile, questions: &[Question]) -> Result<Self, Failure> {
        Self::new(file, &Document::new("", file.table.file_of_questions(questions)))
    }

    fn new(file: &TableFile, questions: &Document) -> Result<Self, Failure> {
        Ok(Self {
            table: Arc::clone(&file.table),
            queries: read_questions(questions, &file.table, &Unwatched, &mut Notes::default())?,
            table_text: file.text.clone(),
            questions_text: questions.text.clone(),
        })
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

    /// What the original exercise prints for this case.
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
        let table_lines: Vec<&str> = self.table_text.lines().collect();
        let question_lines: Vec<&str> = self.questions_text.lines().collect();
        let header = table_lines.first()?;
        let (mut characters, mut questions) = (format!("{header}\n"), String::new());
        for part in parts {
            match *part {
                FileLine::Character(line) => characters.extend([*table_lines.get(line)?, "\n"]),
                FileLine::Question(line) => questions.extend([*question_lines.get(line)?, "\n"]),
            }
        }
        let [characters, questions] = [characters, questions].map(|text| Document::new("", text));
        Self::read(&characters, &questions).ok().filter(|case| case.table.names.len() > 1)
    }

    fn files(&self) -> Vec<InputFile> {
        vec![
            InputFile::new(&CHARACTERS, &*self.table_text),
            InputFile::new(&QUESTIONS, &*self.questions_text),
        ]
    }
}
