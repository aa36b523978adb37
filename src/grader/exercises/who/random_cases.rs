//! Random tables and random questions.
//!
//! What a seed gives here never changes, because labs are made with it.

use super::case::TableFile;
use crate::games::random::Random;
use crate::games::who::reader::BuiltIn;
use crate::games::who::solver::Question;
use crate::games::who::table::{NO, Table, YES};
use crate::input::Document;
use crate::output::Failure;

pub struct Person<'a> {
    pub name: &'a str,
    pub is_man: bool,
}

/// A table that has the original exercise's columns, and random values for these people.
pub fn random_table(people: &[Person], random: &mut Random) -> Result<TableFile, Failure> {
    const HAIR_COLOUR: usize = 1;
    let original = BuiltIn::Italian.table();
    let mut text = header_line(&original);
    for &Person { name, is_man } in people {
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

pub fn header_line(table: &Table) -> String {
    let headings: Vec<&str> = table.headings().collect();
    format!("{};{}\n", table.name_heading, headings.join(";"))
}

/// Three or four questions that are mostly about one character, as a player would ask them.
///
/// No attribute is asked twice, because programs keep the questions in a dict. A yes/no attribute is
/// always asked with yes, because the original exercise does not show how it prints a no.
pub fn random_questions(table: &Table, random: &mut Random) -> Vec<Question> {
    let character = random.below(table.names.len());
    let mut attributes: Vec<usize> = (0..table.attributes.len()).collect();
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
