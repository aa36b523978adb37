//! Fresh tables and questions, with the output that the sheet asks for.

use std::sync::Arc;

use super::marking::{QUESTIONS, TABLE};
use super::query::Query;
use super::reader::{self, BuiltIn};
use super::rules::Play;
use super::solver::Question;
use super::table::{NO, Table, YES};
use super::view::original;
use crate::games::classroom::{EXPECTED, LabCase};
use crate::games::random::Random;
use crate::input::Document;
use crate::output::{Colour, Failure, Notes, Page, Screen};

const MEN: &str = "Andrea Bruno Carlo Dario Enzo Fabio Giorgio Ivan Luca Marco Niccolò Oscar Paolo Renato Sergio Tommaso Ugo Vittorio";
const WOMEN: &str = "Alice Beatrice Chiara Daria Elena Federica Giulia Irene Laura Marta Noemi Olga Paola Rita Sara Teresa Viola Zoe";

struct Trap {
    purpose: &'static str,
    /// Whether a game has the trap, given how many stand after each question.
    sprung: fn(&[usize], &[Question]) -> bool,
}

/// The sheet's last column, whose values end their lines.
const BALD: usize = 7;

const TRAPS: [Trap; 6] = [
    Trap { purpose: "one character is left: a win", sprung: |left, _| matches!(left, [_, .., (2..), 1]) },
    Trap { purpose: "several are left: a loss", sprung: |left, _| matches!(left, [.., (2..)]) },
    Trap {
        purpose: "one is left, then none: a loss, since the verdict comes at the end",
        sprung: |left, _| matches!(left, [.., 1, 0]),
    },
    Trap {
        purpose: "a win that asks about the last column, whose values end in a line break",
        sprung: |left, questions| {
            matches!(left, [.., (2..), 1]) && questions.iter().any(|question| question.attribute == BALD)
        },
    },
    Trap {
        purpose: "one is left early and stays: the later questions are still printed",
        sprung: |left, _| matches!(left, [.., 1, 1]),
    },
    Trap {
        purpose: "none is left early: the later lists are empty",
        sprung: |left, _| matches!(left, [(1..), .., 0, 0]),
    },
];

pub fn case(number: usize, random: &mut Random) -> Result<LabCase, Failure> {
    let trap = &TRAPS[number % TRAPS.len()];
    loop {
        let text = random_table(random);
        let table = Arc::new(reader::read_table(&Document::new(TABLE, &*text), &mut Notes::default())?);
        let questions = random_questions(&table, random);
        let (left, expected) = play(&table, &questions);
        // A value that nobody has would not be spelt as the table spells its values.
        let is_in_table = |question: &Question| table.columns[question.attribute].contains(&question.value);
        if questions.iter().all(is_in_table) && (trap.sprung)(&left, &questions) {
            let asked = questions.iter().map(|&question| table.spell(question) + "\n").collect();
            return Ok(LabCase {
                purpose: trap.purpose,
                files: vec![(TABLE, text), (QUESTIONS, asked), (EXPECTED, expected)],
            });
        }
    }
}

/// The sheet's columns, with new people in them.
fn random_table(random: &mut Random) -> String {
    let sheet = BuiltIn::Italian.table();
    let mut people: Vec<(&str, bool)> =
        MEN.split(' ').map(|name| (name, true)).chain(WOMEN.split(' ').map(|name| (name, false))).collect();
    random.shuffle(&mut people);
    people.truncate(random.between(16, 24));
    people.sort_unstable();
    let headings: Vec<&str> = sheet.attributes.iter().map(|attribute| attribute.name.as_str()).collect();
    let mut text = format!("{};{}\n", sheet.name_heading, headings.join(";"));
    for (name, is_man) in people {
        let colour = random.pick(&sheet.attributes[1].values).cloned().unwrap_or_default();
        let mut one_in = |chances: usize| random.below(chances) == 0;
        let long_hair = if is_man { one_in(6) } else { !one_in(3) };
        let traits = [
            one_in(3),
            one_in(4),
            is_man && one_in(3),
            is_man && one_in(3),
            is_man && !long_hair && one_in(3),
        ];
        let traits = traits.map(|has| if has { "SI" } else { "NO" }).join(";");
        let (sex, length) =
            (if is_man { "Uomo" } else { "Donna" }, if long_hair { "Lunghi" } else { "Corti" });
        text += &format!("{name};{sex};{colour};{length};{traits}\n");
    }
    text
}

/// Mostly about one person, as a player would ask. The sheet shows only yes questions of yes/no
/// traits, so it does not fix how the others are printed, and none is set.
fn random_questions(table: &Table, random: &mut Random) -> Vec<Question> {
    let person = random.below(table.names.len());
    let mut attributes: Vec<usize> = (0..table.attributes.len()).collect();
    random.shuffle(&mut attributes);
    attributes.truncate(random.between(3, 4));
    let question = |attribute: usize| {
        let value = table.columns[attribute][person];
        Question {
            attribute,
            value: if table.attributes[attribute].is_yes_no && value == NO { YES } else { value },
        }
    };
    attributes.into_iter().map(question).collect()
}

/// How many stand after each question, and the sheet's output.
fn play(table: &Arc<Table>, questions: &[Question]) -> (Vec<usize>, String) {
    let (mut play, mut page, mut left) =
        (Play::filter(Arc::clone(table)), Page::new(Screen::PAPER, Default::default()), Vec::new());
    original::roster(&mut page, table);
    for query in questions.iter().copied().map(Query::from) {
        play = play.asking(&query);
        original::step(&mut page, table, &query, &play.player);
        left.push(play.player.remaining.len());
    }
    original::verdict(&mut page, table, &play.player);
    (left, page.body.paint(Colour::Off))
}
