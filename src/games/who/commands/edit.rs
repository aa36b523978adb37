//! The commands that edit the table. Each of them starts a new game.

use super::start::start_with;
use super::{character_named, unknown_character};
use crate::command::{Argument, parameters};
use crate::games::who::query::{Operand, Operator, Query};
use crate::games::who::table::{Table, read_number};
use crate::games::who::{Who, reader};
use crate::games::{Context, Played};
use crate::input::text::{name_key, tidy};
use crate::output::{Failure, all_of, msg, quoted};

parameters! {
    pub struct Set {
        change: Argument = rest(text("NAME ATTRIBUTE=VALUE")),
    }
}

pub fn set(who: &Who, Set { change }: Set, context: &mut Context) -> Played<Who> {
    let table = &who.play.table;
    let (character, query) =
        read_change(table, &tidy(&change.text)).map_err(|failure| change.blame(failure))?;
    let (attribute, value) = (&table.attributes[query.attribute], query.operand_text(table));
    // A new number is an ordinary edit, also in a column of 0 and 1 that was read as no and yes.
    let is_number = read_number(value).is_some() && attribute.numbers().is_ok();
    if matches!(query.operand, Operand::UnusedValue(_)) && !is_number {
        let (name, value) = (&attribute.name, quoted(value));
        if attribute.is_yes_no {
            let cause = msg!("who-error-set-yes-no", attribute = name, value = value);
            return Err(change.failure(cause).fix(msg!("who-error-set-yes-no-fix")));
        }
        let values = all_of(attribute.values.iter(), reader::MAX_LISTED);
        context.notes.warn(msg!("who-warning-new-value", attribute = name, value = value, values = values));
    }
    let edit = msg!("who-edit-set", name = table.names[character], value = query.spell(table));
    start_with(table.with_value(character, query.attribute, value), Some(edit), context)
}

/// Reads `NAME A=V`. A name and a heading may both have spaces, so each space is tried as the name's end.
fn read_change(table: &Table, text: &str) -> Result<(usize, Query), Failure> {
    const MAX_WORDS_IN_NAME: usize = 16;
    let wrong_form = || Failure::new(msg!("who-error-set-form")).fix(msg!("who-error-set-form-fix"));
    let splits = || text.match_indices(' ').take(MAX_WORDS_IN_NAME).map(|(at, _)| text.split_at(at));
    let readings: Vec<_> = splits()
        .filter_map(|(name, rest)| Some((table.character(name)?, Query::parse(table, rest))))
        .collect();
    // The longest name comes first: in `Mary Ann Hat=yes`, the character is Mary Ann and not Mary.
    match readings.iter().rfind(|(_, query)| query.is_ok()).or(readings.last()) {
        Some((character, Ok(query))) if query.operator == Operator::Equal => Ok((*character, query.clone())),
        Some((_, Ok(_))) => Err(wrong_form()),
        Some((_, Err(bad))) => Err(reader::explain(table, bad)),
        None => {
            let unknown_name = splits().find(|(_, rest)| Query::parse(table, rest).is_ok());
            Err(unknown_name.map_or_else(wrong_form, |(name, _)| unknown_character(table, name)))
        }
    }
}

parameters! {
    pub struct Add {
        addition: Argument = rest(text("NAME like=OTHER")),
    }
}

pub fn add(who: &Who, Add { addition }: Add, context: &mut Context) -> Played<Who> {
    let (table, text) = (&who.play.table, tidy(&addition.text));
    let Some((name, other)) = split_at_like(&text).filter(|(name, _)| !name_key(name).is_empty()) else {
        return Err(addition.failure(msg!("who-error-add-form")).fix(msg!("who-error-add-form-fix")));
    };
    let model = table.character(other).ok_or_else(|| addition.blame(unknown_character(table, other)))?;
    if let Some(existing) = table.character(name) {
        let cause = msg!("who-error-name-taken", name = table.names[existing]);
        return Err(addition.failure(cause).fix(msg!("who-error-name-taken-fix")));
    }
    let edit = msg!("who-edit-add", name = name, other = table.names[model]);
    start_with(table.with_character(name.to_owned(), model), Some(edit), context)
}

/// The two names in `NAME like=OTHER`. Both may have spaces.
fn split_at_like(text: &str) -> Option<(&str, &str)> {
    const LIKE: &str = " like=";
    let start = text.to_ascii_lowercase().rfind(LIKE)?;
    Some((&text[..start], &text[start + LIKE.len()..]))
}

parameters! {
    pub struct Remove {
        character: Argument = rest(text("NAME")),
    }
}

pub fn remove(who: &Who, args: Remove, context: &mut Context) -> Played<Who> {
    let table = &who.play.table;
    let character = character_named(table, &args.character)?;
    if table.names.len() == 1 {
        let cause = msg!("who-error-last-character");
        return Err(args.character.failure(cause).fix(msg!("who-error-last-character-fix")));
    }
    let edit = msg!("who-edit-remove", name = table.names[character]);
    start_with(table.without_character(character), Some(edit), context)
}
