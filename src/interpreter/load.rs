//! `load`: opens a file of any kind. `docs/files.md` gives the order of the tests.

use serde_json::json;

use super::Script;
use super::file_kind::{is_save, kind_of};
use super::table::{Action, Call, CommandTable, Effect};
use crate::command::{Args, Argument, SyntaxTree, parameters};
use crate::input::{Document, Encoding, Location, mostly};
use crate::output::{Failure, Notice, msg};
use crate::session::{GameId, save};

parameters! {
    pub struct Load {
        file: Argument = file(),
        encoding: Option<Encoding> = encoding(),
    }
}

pub fn load(
    Call { session, commands, scope, context, line, args, .. }: Call,
    load: Load,
) -> Result<Effect, Failure> {
    let file = context.files.locate(&load.file.text);
    let document = context.open(&load.file, load.encoding)?;
    if is_script(&document, &file, commands, session.now().current) {
        return Script::new(document, &file, scope).map(Effect::Run);
    }
    if document.is_blank() {
        return Err(document.lacks(msg!("input-error-empty")));
    }
    if is_save(&document) {
        session.replace(save::from_document(&document)?, line);
        let message = msg!("session-restored", file = document.file_name());
        return Ok(Effect::Loaded(
            "save",
            Box::new(Notice::done(message, json!({ "seed": session.now().seed }))),
        ));
    }
    let kind = kind_of(&document, session.now())?;
    let Some(Action::Game(game, run)) = commands.named(kind.command).map(|command| &command.action) else {
        return Err(Failure::technical(kind.command));
    };
    context.opened = Some(document);
    Ok(Effect::Loaded(kind.name, session.play(*game, run, args, line, context)?))
}

/// A script is known by its name, by `#!`, or by lines that are mostly commands. Some of these must have
/// more than one word, because `yes`, `no` and `hop` may as well be a word list.
fn is_script(document: &Document, file: &Location, commands: &CommandTable, current: Option<GameId>) -> bool {
    let is_command = |line: &SyntaxTree| {
        commands.find(line.words(), current).is_some_and(|(command, length)| {
            !command.is_ordinary_word
                && Args::bind(&command.spec, (line.source, 0), &line.words()[length..], &()).is_ok()
        })
    };
    let first_lines = document.lines().take(20).filter(|(_, text)| text.len() < 1000);
    let lines: Vec<SyntaxTree> = first_lines
        .map(|(_, text)| SyntaxTree::parse(text))
        .filter(|line| !line.statement.is_empty())
        .collect();
    let has_commands =
        mostly(&lines, is_command) && lines.iter().any(|line| line.words().len() > 1 && is_command(line));
    file.extension() == "ludo" || document.text.starts_with("#!") || has_commands
}
