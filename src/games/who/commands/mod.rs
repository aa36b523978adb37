//! The commands of Guess Who.

mod analyse;
mod edit;
mod play;
mod start;

use super::Who;
use super::table::Table;
use super::view::as_typed;
use crate::command::Argument;
use crate::games::Command;
use crate::input::text::nearest;
use crate::output::{Failure, code, msg, quoted};

pub fn all() -> Vec<Command<Who>> {
    vec![
        Command::new("who new", msg!("who-help-new"), start::new).example(&["who new secret table=en"]),
        Command::new("who load", msg!("who-help-load"), start::load)
            .example(&["who load examples:/who/pets.csv"]),
        Command::new("who show", msg!("who-help-show"), play::show).example(&["who show"]),
        Command::new("ask", msg!("who-help-ask"), play::ask).example(&[
            "ask Barba=SI",
            "ask Colore Capelli != Rosso",
            "ask pelato",
        ]),
        Command::new("questions", msg!("who-help-questions"), play::questions)
            .example(&["questions examples:/who/domande.txt"]),
        Command::new("guess", msg!("who-help-guess"), play::guess).example(&["who new secret", "guess Joe"]),
        Command::new("yes", msg!("who-help-yes"), play::yes).example(&["who new think", "yes"]),
        Command::new("si", msg!("who-help-si"), play::yes).example(&["who new think", "si"]),
        Command::new("no", msg!("who-help-no"), play::no).example(&["who new think", "no"]),
        Command::new("who end", msg!("who-help-end"), play::end).example(&["ask Barba=SI", "who end"]),
        Command::new("who hint", msg!("who-help-hint"), analyse::hint).example(&["who hint"]),
        Command::new("who tree", msg!("who-help-tree"), analyse::tree)
            .example(&["who tree", "who tree tree.svg"]),
        Command::new("who solve", msg!("who-help-solve"), analyse::tree).example(&["who solve"]),
        Command::new("who isolate", msg!("who-help-isolate"), analyse::isolate)
            .example(&["who isolate Peter out=peter.txt", "questions peter.txt"]),
        Command::new("who odds", msg!("who-help-odds"), analyse::odds).example(&["who odds"]),
        Command::new("who match", msg!("who-help-match"), analyse::bot_match)
            .example(&["who match random perfect"]),
        Command::new("who set", msg!("who-help-set"), edit::set).example(&["who set Max Occhiali=SI"]),
        Command::new("who add", msg!("who-help-add"), edit::add).example(&["who add Ada like=Anita"]),
        Command::new("who remove", msg!("who-help-remove"), edit::remove).example(&["who remove Bill"]),
    ]
}

fn character_named(table: &Table, name: &Argument) -> Result<usize, Failure> {
    table.character(&name.text).ok_or_else(|| name.blame(unknown_character(table, &name.text)))
}

fn unknown_character(table: &Table, name: &str) -> Failure {
    let fix = match nearest(name, table.names.iter().map(String::as_str)) {
        Some(meant) => msg!("common-did-you-mean", meant = code(as_typed(meant))),
        None => msg!("who-error-unknown-character-fix"),
    };
    Failure::new(msg!("who-error-unknown-character", name = quoted(name))).fix(fix)
}
