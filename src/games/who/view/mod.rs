//! What the commands of Guess Who show.

pub(super) mod advice;
mod characters;
mod face;
pub mod original;
mod overview;
pub(super) mod picture;
pub(super) mod roster;
pub(super) mod tree;
pub(super) mod tree_picture;
pub(super) mod versus;

use serde_json::Value;

use super::rules::Play;
use super::solver::Turn;
use super::table::Table;
use crate::command::quote;
use crate::output::{Message, all_of, decimal, msg};

const MAX_NAMES_IN_SENTENCE: usize = 8;

/// A question or a name as it must be typed at the end of a command.
pub fn as_typed(text: &str) -> String {
    // `$name` could be replaced by a variable. A space prevents that, and matching ignores spaces.
    let starts_name =
        |rest: &str| rest.starts_with(|first: char| first.is_alphabetic() || "_{".contains(first));
    let mut pieces = text.split('$');
    let start = pieces.next().unwrap_or_default().to_owned();
    let text = pieces.fold(start, |text, piece| text + if starts_name(piece) { "$ " } else { "$" } + piece);
    if text.split(' ').all(|word| quote(word) == word) { text } else { quote(&text).into_owned() }
}

/// The command with which the player would take this turn.
fn command_for(table: &Table, turn: Turn) -> String {
    match turn {
        Turn::Ask(question) => format!("ask {}", as_typed(&table.spell(question))),
        Turn::Guess(character) => format!("guess {}", as_typed(&table.names[character])),
    }
}

/// The first names of `characters`, for a sentence.
pub fn name_list(table: &Table, characters: &[usize]) -> Message {
    all_of(table.names_of(characters), MAX_NAMES_IN_SENTENCE)
}

fn names_json(table: &Table, characters: &[usize]) -> Value {
    table.names_of(characters).collect()
}

/// The number of questions for each character.
fn average(total: u64, characters: usize) -> Message {
    decimal(total as f64 / characters.max(1) as f64, 2)
}

/// The word `yes` or `no`, in its colour.
fn answer_word(answer: bool) -> Message {
    if answer { msg!("who-yes") } else { msg!("who-no") }
}

/// How many characters remain, and after how many questions.
fn characters_left(play: &Play) -> Message {
    let (left, total) = (play.board().remaining.len(), play.table.names.len());
    match play.board().asked {
        0 => msg!("who-character-count", count = total),
        asked => msg!("who-left-after", left = left, total = total, asked = asked),
    }
}
