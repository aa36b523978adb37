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
    if let Operand::UnusedValue(_) = query.operand {
        // A column of 0 and 1 is read as no and yes, but it may be a count that can also be 2.
        if attribute.is_yes_no && (attribute.numbers().is_err() || read_number(value).is_none()) {
            let cause = msg!("who-error-set-yes-no", attribute = attribute.name, value = quoted(value));
            return Err(change.failure(cause).fix(msg!("who-error-set-yes-no-fix")));
        }
        if attribute.numbers().is_err() || read_number(value).is_none() {
            let values = all_of(attribute.values.iter(), 12);
            context.notes.warn(msg!(
                "who-warning-new-value",
                attribute = attribute.name,
                value = quoted(value),
                values = values
            ));
        }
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
        name: Argument = rest(text("NAME")),
        like: Option<Argument> = named(text("OTHER")),
    }
}

pub fn add(who: &Who, args: Add, context: &mut Context) -> Played<Who> {
    let (table, name) = (&who.play.table, tidy(&args.name.text).into_owned());
    let Some(like) = args.like.filter(|_| !name_key(&name).is_empty()) else {
        return Err(args.name.failure(msg!("who-error-add-form")).fix(msg!("who-error-add-form-fix")));
    };
    let model = character_named(table, &like)?;
    if let Some(existing) = table.character(&name) {
        let cause = msg!("who-error-name-taken", name = table.names[existing]);
        return Err(args.name.failure(cause).fix(msg!("who-error-name-taken-fix")));
    }
    let edit = msg!("who-edit-add", name = name, other = table.names[model]);
    start_with(table.with_character(name, model), Some(edit), context)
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
        return Err(args
            .character
            .failure(msg!("who-error-last-character"))
            .fix(msg!("who-error-last-character-fix")));
    }
    let edit = msg!("who-edit-remove", name = table.names[character]);
    start_with(table.without_character(character), Some(edit), context)
}
