//! `load`: telling what a file is. `docs/files.md` gives the order of the tests.

use serde_json::json;

use super::file_kind::{is_save, kind_of};
use super::script::Script;
use super::table::{self, Action, Call, Effect, Entry};
use crate::command::Line;
use crate::command::legacy::FILE;
use crate::games::mostly;
use crate::input::{Document, Location};
use crate::output::{Failure, Notice};
use crate::session::{Snapshot, save};

pub fn load(
    Call { interpreter, line, scope, context }: Call,
    args: &crate::command::legacy::Args,
) -> Result<Effect, Failure> {
    let file = context.files.locate(&args.required(FILE.name)?.text);
    let document = context.open_legacy(args)?;
    if is_script(&document, &file, interpreter.snapshot()) {
        return Script::new(document, &file, scope).map(Effect::Script);
    }
    if document.lines().next().is_none() {
        return Err(document.lacks("lines"));
    }
    if is_save(&document) {
        interpreter.session.replace(save::from_document(&document)?, line);
        let sentence =
            format!("Restored the session from {}. `show` shows the current game.", document.file_name());
        return Ok(Effect::Loaded(
            "save",
            Box::new(Notice::done(sentence, json!({ "seed": interpreter.snapshot().seed }))),
        ));
    }
    let kind = kind_of(&document, interpreter.snapshot())?;
    let Some(Action::Game(game, command)) = Entry::named(kind.command).map(|entry| &entry.action) else {
        return Err(Failure::new(format!("`{}` is no game's command", kind.command)));
    };
    context.opened = Some(document);
    Ok(Effect::Loaded(kind.name, interpreter.session.play(*game, command, &args.0, line, context)?))
}

/// By its name, its `#!`, or lines that are mostly commands with arguments. Commands of one word
/// do not count: `yes`, `no` and `hop` may as well be a word list.
fn is_script(document: &Document, file: &Location, now: &Snapshot) -> bool {
    let is_command = |line: &Line| {
        table::find(&line.words, now).is_some_and(|(entry, length)| {
            crate::command::Args::bind(&entry.spec, line, &line.words[length..], &|_| true).is_ok()
        })
    };
    let lines: Vec<Line> = document
        .lines()
        .take(20)
        .filter(|(_, text)| text.len() < 1000)
        .map(|(_, text)| Line::parse(text))
        .filter(|line| !line.words.is_empty())
        .collect();
    let has_commands =
        mostly(&lines, is_command) && lines.iter().any(|line| line.words.len() > 1 && is_command(line));
    file.extension() == "ludo" || document.text.starts_with("#!") || has_commands
}
