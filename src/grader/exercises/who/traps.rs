//! The games of `test` and `lab`. Each is a trap: a situation in which programs go wrong.
//!
//! A new table has the original exercise's 24 names, because a right program may rely on their number.

use std::sync::Arc;

use strum::VariantArray;

use super::case::{TableCase, TableFile};
use crate::games::random::Random;
use crate::games::who::reader::BuiltIn;
use crate::games::who::solver::Question;
use crate::games::who::table::{NO, Table, YES};
use crate::grader::engine::batch::{CaseMaker, Titled};
use crate::input::Document;
use crate::output::{Failure, Message, msg};

/// Most games ask only about so many of the first attributes, which include those of the original example.
/// So a program that confuses two later columns fails only the checks about them.
const BASIC_ATTRIBUTES: usize = 4;
/// The index of the attribute "Sesso" in the original table.
const SEX: usize = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Trap {
    FewerEachTime,
    OneLeft,
    SeveralLeft,
    OneThenNobody,
    LastColumn,
    OneLeftEarly,
    NobodyLeftEarly,
    EveryAttribute,
    AsksForNo,
    OriginalExample,
}

/// The tables on which the games are played.
pub enum Tables {
    New,
    /// The user's own table.
    Only(TableFile),
}

impl Tables {
    pub fn only(table: &Arc<Table>) -> Result<Self, Failure> {
        let text = table_text(table).map_err(Failure::technical)?;
        Ok(Self::Only(TableFile { table: Arc::clone(table), text }))
    }
}

impl CaseMaker for Tables {
    type Case = TableCase;

    fn usual_count(&self) -> usize {
        Trap::VARIANTS.len()
    }

    /// Not every table allows every trap. If the search fails, the case has ordinary questions.
    fn case(&self, number: usize, random: &mut Random) -> Result<Titled<TableCase>, Failure> {
        const MAX_TRIES: usize = 2000;
        const MAX_BYTES_SEARCHED: usize = 50 << 20;
        let trap = Trap::VARIANTS[number % Trap::VARIANTS.len()];
        let Self::Only(file) = self else {
            return Ok(Titled { title: trap.title(), case: trap.case(random)? });
        };
        for _ in 0..MAX_TRIES.min(MAX_BYTES_SEARCHED / file.text.len()) {
            if let Some(case) = trap.attempt(file, usize::MAX, random)? {
                return Ok(Titled { title: trap.title(), case });
            }
        }
        let case = TableCase::asking(file, &random_questions(&file.table, usize::MAX, random))?;
        Ok(Titled { title: msg!("who-exercise-check-ordinary"), case })
    }
}

impl Trap {
    fn case(self, random: &mut Random) -> Result<TableCase, Failure> {
        match self {
            Self::OriginalExample => original_example(),
            Self::EveryAttribute => asking_every_attribute(random),
            Self::AsksForNo => asking_for_no(random),
            _ => loop {
                if let Some(case) = self.attempt(&random_table(random)?, BASIC_ATTRIBUTES, random)? {
                    return Ok(case);
                }
            },
        }
    }

    /// A case on this table that has the trap, if random questions about its first `attributes` happen to give one.
    fn attempt(
        self,
        file: &TableFile,
        attributes: usize,
        random: &mut Random,
    ) -> Result<Option<TableCase>, Failure> {
        let table = &file.table;
        let mut questions = random_questions(table, attributes, random);
        if self == Self::LastColumn {
            let attribute = table.attributes.len().saturating_sub(1);
            questions.retain(|question| question.attribute != attribute);
            questions.insert(0, Question { attribute, value: YES });
        }
        // A value that nobody has would not be written as the table writes its values.
        if !questions.iter().all(|question| table.columns[question.attribute].contains(&question.value)) {
            return Ok(None);
        }
        Ok(Some(TableCase::asking(file, &questions)?).filter(|case| self.is_in(case)))
    }

    fn is_in(self, case: &TableCase) -> bool {
        let left: Vec<usize> = case.solution().steps.iter().map(|step| step.remaining.len()).collect();
        match self {
            Self::FewerEachTime => {
                matches!(left[..], [.., (1..)]) && left.is_sorted_by(|more, fewer| more > fewer)
            }
            Self::OneLeft => matches!(left[..], [_, .., (2..), 1]),
            Self::SeveralLeft => matches!(left[..], [.., (2..)]),
            Self::OneThenNobody => matches!(left[..], [.., 1, 0]),
            Self::LastColumn => matches!(left[..], [(1..), ..]),
            Self::OneLeftEarly => matches!(left[..], [.., 1, 1]),
            Self::NobodyLeftEarly => matches!(left[..], [(1..), .., 0, 0]),
            Self::EveryAttribute | Self::AsksForNo | Self::OriginalExample => false,
        }
    }

    /// What a program that passes the trap does right.
    pub fn title(self) -> Message {
        match self {
            Self::FewerEachTime => msg!("who-exercise-check-lists"),
            Self::OneLeft => msg!("who-exercise-check-one-left"),
            Self::SeveralLeft => msg!("who-exercise-check-several-left"),
            Self::OneThenNobody => msg!("who-exercise-check-one-then-nobody"),
            Self::LastColumn => msg!("who-exercise-check-last-column"),
            Self::OneLeftEarly => msg!("who-exercise-check-one-left-early"),
            Self::NobodyLeftEarly => msg!("who-exercise-check-nobody-left-early"),
            Self::EveryAttribute => msg!("who-exercise-check-every-attribute"),
            Self::AsksForNo => msg!("who-exercise-check-no"),
            Self::OriginalExample => msg!("who-exercise-check-example"),
        }
    }
}

fn original_example() -> Result<TableCase, Failure> {
    const ASKED: &str = "Colore Capelli=Biondo\nLunghezza Capelli=Corti\nOcchiali=SI\n";
    TableCase::read(&Document::new("", BuiltIn::Italian.text()), &Document::new("", ASKED))
}

fn asking_for_no(random: &mut Random) -> Result<TableCase, Failure> {
    const GLASSES: usize = 3;
    let file = random_table(random)?;
    let sex = Question { attribute: SEX, value: file.table.columns[SEX][0] };
    TableCase::asking(&file, &[Question { attribute: GLASSES, value: NO }, sex])
}

/// Every other character differs from the winner in a single attribute, so a program that reads a
/// wrong column prints a wrong list.
fn asking_every_attribute(random: &mut Random) -> Result<TableCase, Failure> {
    let original = BuiltIn::Italian.table();
    let attributes = &original.attributes;
    let winner = random.below(original.names.len());
    let mut text = header_line(&original);
    for (row, name) in original.names.iter().enumerate() {
        let differing = (row != winner).then_some(row % attributes.len());
        // The winner has the first value of each attribute. In a yes/no attribute, that is yes.
        let cell = |column: usize| attributes[column].values[usize::from(differing == Some(column))].as_str();
        text += &format!("{name};{}\n", (0..attributes.len()).map(cell).collect::<Vec<_>>().join(";"));
    }
    let file = TableFile::read(&Document::new("", text))?;
    let question = |attribute| Question { attribute, value: file.table.columns[attribute][winner] };
    let mut questions: Vec<Question> = (0..attributes.len()).map(question).collect();
    random.shuffle(&mut questions);
    TableCase::asking(&file, &questions)
}

/// The people of the original table, with random values.
fn random_table(random: &mut Random) -> Result<TableFile, Failure> {
    const HAIR_COLOUR: usize = 1;
    let original = BuiltIn::Italian.table();
    let mut text = header_line(&original);
    for (row, name) in original.names.iter().enumerate() {
        let is_man = original.cell(row, SEX) == "Uomo";
        let colour = random.pick(&original.attributes[HAIR_COLOUR].values).cloned().unwrap_or_default();
        let mut one_in = |chances: usize| random.below(chances) == 0;
        let long_hair = if is_man { one_in(6) } else { !one_in(3) };
        let (glasses, hat) = (one_in(3), one_in(4));
        let (moustache, beard) = (is_man && one_in(3), is_man && one_in(3));
        let bald = is_man && !long_hair && one_in(3);
        let features = [glasses, hat, moustache, beard, bald].map(|has| if has { "SI" } else { "NO" });
        let sex = if is_man { "Uomo" } else { "Donna" };
        let length = if long_hair { "Lunghi" } else { "Corti" };
        text += &format!("{name};{sex};{colour};{length};{}\n", features.join(";"));
    }
    TableFile::read(&Document::new("", text))
}

fn header_line(table: &Table) -> String {
    let headings: Vec<&str> = table.headings().collect();
    format!("{};{}\n", table.name_heading, headings.join(";"))
}

/// Three or four questions that are mostly about one character, as a player would ask them.
///
/// No attribute is asked twice, because programs keep the questions in a dict. A yes/no attribute is
/// always asked with yes, because the original exercise does not show how it prints a no.
fn random_questions(table: &Table, among_first: usize, random: &mut Random) -> Vec<Question> {
    let character = random.below(table.names.len());
    let mut attributes: Vec<usize> = (0..table.attributes.len().min(among_first)).collect();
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

/// The table in the original exercise's format.
fn table_text(table: &Table) -> csv::Result<String> {
    let mut bytes = Vec::new();
    let mut writer = csv::WriterBuilder::new().delimiter(b';').from_writer(&mut bytes);
    writer.write_record(std::iter::once(table.name_heading.as_str()).chain(table.headings()))?;
    for (row, name) in table.names.iter().enumerate() {
        let cells = (0..table.attributes.len()).map(|attribute| table.cell(row, attribute));
        writer.write_record(std::iter::once(name.as_str()).chain(cells))?;
    }
    writer.flush()?;
    drop(writer);
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
