//! The tables and questions of a lab, each with the output that the original exercise asks for.

use std::sync::Arc;

use strum::VariantArray;

use super::random_cases::{Person, random_questions, random_table};
use super::traps::Trap;
use super::{TableCase, TableFile};
use crate::games::random::Random;
use crate::games::who::Who;
use crate::games::who::table::Table;
use crate::grader::engine::{LabCase, LabOptions, Shrinkable};
use crate::output::{Failure, Message, msg};

const MEN: &str = "Andrea Bruno Carlo Dario Enzo Fabio Giorgio Ivan Luca Marco Niccolò Oscar Paolo Renato Sergio Tommaso Ugo Vittorio";
const WOMEN: &str = "Alice Beatrice Chiara Daria Elena Federica Giulia Irene Laura Marta Noemi Olga Paola Rita Sara Teresa Viola Zoe";

pub fn cases(mut options: LabOptions) -> Result<Vec<LabCase>, Failure> {
    let Some(now) = options.current else {
        return (0..options.cases).map(|number| on_new_table(trap(number), &mut options.random)).collect();
    };
    let table = Arc::clone(&now.state::<Who>()?.play.table);
    let file = TableFile { text: table_text(&table).map_err(Failure::technical)?, table };
    (0..options.cases).map(|number| on_table(trap(number), &file, &mut options.random)).collect()
}

fn trap(number: usize) -> Trap {
    Trap::VARIANTS[number % Trap::VARIANTS.len()]
}

fn lab_case(purpose: Message, case: &TableCase) -> LabCase {
    LabCase { purpose, input: case.files(), expected: Some(case.original_output()) }
}

/// What a seed gives here never changes.
fn on_new_table(trap: Trap, random: &mut Random) -> Result<LabCase, Failure> {
    const MIN_CHARACTERS: usize = 16;
    const MAX_CHARACTERS: usize = 24;
    loop {
        let men = MEN.split(' ').map(|name| Person { name, is_man: true });
        let women = WOMEN.split(' ').map(|name| Person { name, is_man: false });
        let mut people: Vec<Person> = men.chain(women).collect();
        random.shuffle(&mut people);
        people.truncate(random.between(MIN_CHARACTERS, MAX_CHARACTERS));
        people.sort_unstable_by_key(|person| person.name);
        if let Some(case) = trap.attempt(&random_table(&people, random)?, random)? {
            return Ok(lab_case(trap.title(), &case));
        }
    }
}

/// Not every table allows every trap. If the search fails, the case has ordinary questions.
fn on_table(trap: Trap, file: &TableFile, random: &mut Random) -> Result<LabCase, Failure> {
    const MAX_TRIES: usize = 2000;
    const MAX_BYTES_SEARCHED: usize = 50 << 20;
    for _ in 0..MAX_TRIES.min(MAX_BYTES_SEARCHED / file.text.len()) {
        if let Some(case) = trap.attempt(file, random)? {
            return Ok(lab_case(trap.title(), &case));
        }
    }
    let case = TableCase::asking(file, &random_questions(&file.table, random))?;
    Ok(lab_case(msg!("lab-who-ordinary"), &case))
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
