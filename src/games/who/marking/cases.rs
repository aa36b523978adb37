//! The games on which `test` runs a program. Each table has the original exercise's 24 names,
//! because a right program may rely on their number.

use std::sync::Arc;

use strum::VariantArray;

use super::game::TableCase;
use super::traps::{Person, Trap, game, header, random_table};
use crate::games::random::Random;
use crate::games::who::reader::{BuiltIn, read_table};
use crate::games::who::solver::Question;
use crate::games::who::table::{NO, Table};
use crate::input::Document;
use crate::output::{Failure, Message, Notes, msg};

/// The original example, one game for each trap, and the two games that are built on purpose.
pub const DEFAULT_CASES: usize = Trap::VARIANTS.len() + 3;

/// The game with this number, counted from 0, and its title.
pub fn case(number: usize, random: &mut Random) -> Result<(Message, TableCase), Failure> {
    let original = BuiltIn::Italian.table();
    let trap = Trap::VARIANTS.get((number % DEFAULT_CASES).wrapping_sub(1));
    Ok(match (number % DEFAULT_CASES, trap) {
        (0, _) => {
            let questions =
                Document::new("", "Colore Capelli=Biondo\nLunghezza Capelli=Corti\nOcchiali=SI\n");
            let characters = Document::new("", include_str!("../data/it.txt"));
            (msg!("who-marking-check-example"), TableCase::read(&characters, &questions)?)
        }
        (_, Some(trap)) => (trap.title(), with_trap(*trap, &original, random)?),
        (last, None) if last + 1 == DEFAULT_CASES => {
            (msg!("who-marking-check-no"), with_answers_no(&original, random)?)
        }
        (_, None) => (msg!("who-marking-check-every-attribute"), with_every_attribute(&original, random)?),
    })
}

fn new_table(original: &Table, random: &mut Random) -> Result<(Arc<Table>, String), Failure> {
    let people: Vec<Person> = original
        .names
        .iter()
        .enumerate()
        .map(|(row, name)| (name.as_str(), original.cell(row, 0) == "Uomo"))
        .collect();
    read(random_table(&people, random))
}

fn read(text: String) -> Result<(Arc<Table>, String), Failure> {
    Ok((Arc::new(read_table(&Document::new("", &*text), &mut Notes::default())?), text))
}

fn with_trap(trap: Trap, original: &Table, random: &mut Random) -> Result<TableCase, Failure> {
    loop {
        let (table, text) = new_table(original, random)?;
        if let Some(game) = trap.attempt(&table, &text, random)? {
            return Ok(game);
        }
    }
}

/// Three questions that ask for `NO`.
fn with_answers_no(original: &Table, random: &mut Random) -> Result<TableCase, Failure> {
    let (table, text) = new_table(original, random)?;
    let yes_no = (0..table.attributes.len()).filter(|&attribute| table.attributes[attribute].is_yes_no);
    let mut questions: Vec<Question> = yes_no.map(|attribute| Question { attribute, value: NO }).collect();
    random.shuffle(&mut questions);
    questions.truncate(3);
    game(&table, &text, &questions)
}

/// One question about each attribute. Every character but one differs from the winner in a single
/// attribute, so a program that reads a wrong column prints a wrong list.
fn with_every_attribute(original: &Table, random: &mut Random) -> Result<TableCase, Failure> {
    let attributes = &original.attributes;
    let winner = random.below(original.names.len());
    let mut text = header(original);
    for (row, name) in original.names.iter().enumerate() {
        let differing = Some(row % attributes.len()).filter(|_| row != winner);
        // The first value of a yes/no attribute is yes.
        let cell = |column: usize| attributes[column].values[usize::from(differing == Some(column))].as_str();
        text += &format!("{name};{}\n", (0..attributes.len()).map(cell).collect::<Vec<_>>().join(";"));
    }
    let (table, text) = read(text)?;
    let question = |attribute| Question { attribute, value: table.columns[attribute][winner] };
    let mut questions: Vec<Question> = (0..attributes.len()).map(question).collect();
    random.shuffle(&mut questions);
    game(&table, &text, &questions)
}
