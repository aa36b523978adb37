//! The tables and questions of a lab, each with the output that the original exercise asks for.

use std::sync::Arc;

use strum::VariantArray;

use super::Who;
use super::marking::TableCase;
use super::marking::traps::{Person, Trap, game, random_questions, random_table};
use super::reader::read_table;
use super::table::Table;
use crate::games::marking::{LabCase, LabOptions, MakeCase, Material, Shrinkable};
use crate::games::random::Random;
use crate::input::Document;
use crate::output::{Failure, Message, Notes, msg};

const MEN: &str = "Andrea Bruno Carlo Dario Enzo Fabio Giorgio Ivan Luca Marco Niccolò Oscar Paolo Renato Sergio Tommaso Ugo Vittorio";
const WOMEN: &str = "Alice Beatrice Chiara Daria Elena Federica Giulia Irene Laura Marta Noemi Olga Paola Rita Sara Teresa Viola Zoe";

pub fn cases(who: &Who, options: LabOptions) -> Result<MakeCase<'static>, Failure> {
    Ok(match options.material {
        Material::BuiltIn => Box::new(|number, random| on_new_table(trap(number), random)),
        Material::InPlay => {
            let table = Arc::clone(&who.play.table);
            let text = table_file(&table).map_err(Failure::technical)?;
            Box::new(move |number, random| on_table(trap(number), &table, &text, random))
        }
    })
}

fn trap(number: usize) -> Trap {
    Trap::VARIANTS[number % Trap::VARIANTS.len()]
}

fn lab_case(purpose: Message, game: &TableCase) -> LabCase {
    LabCase { purpose, input: game.files(), expected: Some(game.original_output()) }
}

/// What a seed gives here never changes.
fn on_new_table(trap: Trap, random: &mut Random) -> Result<LabCase, Failure> {
    loop {
        let mut people: Vec<Person> = MEN
            .split(' ')
            .map(|name| (name, true))
            .chain(WOMEN.split(' ').map(|name| (name, false)))
            .collect();
        random.shuffle(&mut people);
        people.truncate(random.between(16, 24));
        people.sort_unstable();
        let text = random_table(&people, random);
        let table = Arc::new(read_table(&Document::new("", &*text), &mut Notes::default())?);
        if let Some(game) = trap.attempt(&table, &text, random)? {
            return Ok(lab_case(trap.title(), &game));
        }
    }
}

/// Not every table allows every trap. If the search fails, the case has ordinary questions.
fn on_table(trap: Trap, table: &Arc<Table>, text: &str, random: &mut Random) -> Result<LabCase, Failure> {
    const MAX_TRIES: usize = 2000;
    const MAX_BYTES_SEARCHED: usize = 50 << 20;
    for _ in 0..MAX_TRIES.min(MAX_BYTES_SEARCHED / text.len()) {
        if let Some(game) = trap.attempt(table, text, random)? {
            return Ok(lab_case(trap.title(), &game));
        }
    }
    Ok(lab_case(msg!("lab-who-ordinary"), &game(table, text, &random_questions(table, random))?))
}

/// The table in the original exercise's format.
fn table_file(table: &Table) -> csv::Result<String> {
    let mut bytes = Vec::new();
    let mut writer = csv::WriterBuilder::new().delimiter(b';').from_writer(&mut bytes);
    let headings = table.attributes.iter().map(|attribute| attribute.name.as_str());
    writer.write_record(std::iter::once(table.name_heading.as_str()).chain(headings))?;
    for (row, name) in table.names.iter().enumerate() {
        let cells = (0..table.attributes.len()).map(|attribute| table.cell(row, attribute));
        writer.write_record(std::iter::once(name.as_str()).chain(cells))?;
    }
    writer.flush()?;
    drop(writer);
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
