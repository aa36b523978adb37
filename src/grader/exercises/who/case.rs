//! A case: a table with its questions, and what a right program prints for them.

use std::sync::Arc;

use super::{CHARACTERS, QUESTIONS};
use crate::games::budget::Unwatched;
use crate::games::who::query::Query;
use crate::games::who::reader::{read_questions, read_table};
use crate::games::who::rules::Play;
use crate::games::who::solver::Question;
use crate::games::who::table::Table;
use crate::games::who::view::original::{self, LOST, MOVE, ROSTER, WON};
use crate::grader::engine::batch::Case;
use crate::grader::engine::{InputFile, has_wording};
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

    fn matching(&self, query: &Query, characters: &[usize]) -> Vec<usize> {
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

impl Case for TableCase {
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

    fn expected(&self) -> Option<String> {
        Some(self.original_output())
    }
}

/// The words of a table, by which the lines of an output are recognised.
#[derive(Clone, Debug, Default)]
pub struct Vocabulary {
    pub names: Vec<String>,
    pub attributes: Vec<String>,
    pub values: Vec<String>,
}

/// What a program must print, without any wording: the roster, the lists and the verdict.
///
/// Characters are indices into the names of a [`Vocabulary`]. Each list is in ascending order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub roster: Vec<usize>,
    pub steps: Vec<Step>,
    pub is_won: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The attribute that the question asks about.
    pub attribute: usize,
    pub remaining: Vec<usize>,
}

impl Solution {
    pub fn new(roster: Vec<usize>, steps: Vec<Step>) -> Self {
        let is_won = steps.last().map_or(&roster, |step| &step.remaining).len() == 1;
        Self { roster, steps, is_won }
    }

    /// The characters that are left after so many questions.
    pub fn after(&self, questions: usize) -> &[usize] {
        questions
            .checked_sub(1)
            .and_then(|step| self.steps.get(step))
            .map_or(&self.roster, |step| &step.remaining)
    }

    pub fn last_list(&self) -> &[usize] {
        self.after(self.steps.len())
    }

    /// Reads an output in the original exercise's wording, for a case that has no other files.
    pub fn from_original(expected: &Document) -> Option<(Vocabulary, Self)> {
        let (mut vocabulary, mut steps) = (Vocabulary::default(), Vec::<Step>::new());
        let lines =
            expected.lines().map(|(_, line)| line.trim()).skip_while(|line| !has_wording(line, ROSTER));
        for line in lines.take_while(|line| !has_wording(line, WON) && !has_wording(line, LOST)) {
            let question = line.strip_prefix(MOVE).and_then(|rest| rest.split_once(':')?.1.split_once('='));
            match (question, line.split_once(" -"), steps.last_mut()) {
                (Some((attribute, _)), ..) => {
                    steps.push(Step { attribute: vocabulary.attributes.len(), remaining: Vec::new() });
                    vocabulary.attributes.push(attribute.trim().to_owned());
                }
                (None, Some((name, _)), None) => vocabulary.names.push(name.to_owned()),
                (None, Some((name, _)), Some(step)) => {
                    step.remaining.push(vocabulary.names.iter().position(|known| known == name)?);
                    step.remaining.sort_unstable();
                }
                (None, None, _) => {}
            }
        }
        let roster: Vec<usize> = (0..vocabulary.names.len()).collect();
        (!roster.is_empty()).then(|| (vocabulary, Self::new(roster, steps)))
    }
}
