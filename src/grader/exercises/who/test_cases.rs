//! The cases on which `test` runs a program. Each table has the original exercise's 24 names,
//! because a right program may rely on their number.

use strum::VariantArray;

use super::case::{TableCase, TableFile};
use super::random_cases::{Person, header_line, random_table};
use super::traps::Trap;
use crate::games::random::Random;
use crate::games::who::reader::BuiltIn;
use crate::games::who::solver::Question;
use crate::games::who::table::NO;
use crate::input::Document;
use crate::output::{Failure, Message, msg};

#[derive(Clone, Copy)]
pub enum CaseKind {
    OriginalExample,
    Trap(Trap),
    EveryAttribute,
    AsksForNo,
}

impl CaseKind {
    pub fn all() -> Vec<Self> {
        let traps = Trap::VARIANTS.iter().copied().map(Self::Trap);
        [Self::OriginalExample]
            .into_iter()
            .chain(traps)
            .chain([Self::EveryAttribute, Self::AsksForNo])
            .collect()
    }

    pub fn title(self) -> Message {
        match self {
            Self::OriginalExample => msg!("who-exercise-check-example"),
            Self::Trap(trap) => trap.title(),
            Self::EveryAttribute => msg!("who-exercise-check-every-attribute"),
            Self::AsksForNo => msg!("who-exercise-check-no"),
        }
    }

    pub fn case(self, random: &mut Random) -> Result<TableCase, Failure> {
        match self {
            Self::OriginalExample => original_example(),
            Self::Trap(trap) => with_trap(trap, random),
            Self::EveryAttribute => asking_every_attribute(random),
            Self::AsksForNo => asking_for_no(random),
        }
    }
}

fn original_example() -> Result<TableCase, Failure> {
    const ASKED: &str = "Colore Capelli=Biondo\nLunghezza Capelli=Corti\nOcchiali=SI\n";
    TableCase::read(&Document::new("", BuiltIn::Italian.text()), &Document::new("", ASKED))
}

/// The people of the original table, with random values.
fn new_table(random: &mut Random) -> Result<TableFile, Failure> {
    const SEX: usize = 0;
    let original = BuiltIn::Italian.table();
    let person =
        |row: usize| Person { name: &original.names[row], is_man: original.cell(row, SEX) == "Uomo" };
    random_table(&(0..original.names.len()).map(person).collect::<Vec<_>>(), random)
}

fn with_trap(trap: Trap, random: &mut Random) -> Result<TableCase, Failure> {
    loop {
        if let Some(case) = trap.attempt(&new_table(random)?, random)? {
            return Ok(case);
        }
    }
}

fn asking_for_no(random: &mut Random) -> Result<TableCase, Failure> {
    const QUESTION_COUNT: usize = 3;
    let file = new_table(random)?;
    let attributes = &file.table.attributes;
    let yes_no = (0..attributes.len()).filter(|&attribute| attributes[attribute].is_yes_no);
    let mut questions: Vec<Question> = yes_no.map(|attribute| Question { attribute, value: NO }).collect();
    random.shuffle(&mut questions);
    questions.truncate(QUESTION_COUNT);
    TableCase::asking(&file, &questions)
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
