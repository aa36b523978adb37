//! `record`: writes the commands so far as a script or as a handout.

use serde_json::json;

use super::handout;
use super::replay::Replay;
use crate::command::{Argument, SyntaxTree, parameters, quote};
use crate::input::{Location, Replace, limits};
use crate::interpreter::{Call, Command, Effect, SourceLine, joined};
use crate::output::{Failure, Notice, msg};

parameters! {
    struct Record {
        file: Argument = file(),
        force: Replace = force(),
    }
}

pub fn command() -> Command {
    Command::new("record", msg!("session-help-record"), record).example(&[
        "ask Barba=SI",
        "record lesson.ludo",
        "record notes.md",
    ])
}

fn record(mut call: Call, Record { file: name, force }: Record) -> Result<Effect, Failure> {
    let files = call.context.files;
    let file = files.locate(&name.text);
    let is_handout = file.is_markdown();
    if !is_handout && file.extension() != "ludo" {
        let failure = name.failure(msg!("session-error-record-format"));
        return Err(failure.fix(msg!("session-error-record-format-fix")));
    }
    files.check_write(&file, force).map_err(|failure| name.blame(failure))?;
    let script = call.recording.script(file.folder(), files)?;
    let statements = joined(script.lines().map(Into::into));
    let commands =
        statements.iter().filter(|line| !SyntaxTree::parse(&line.text).statement.is_empty()).count();
    call.recording.warnings().for_each(|warning| call.context.notes.warn(warning));
    let text = if is_handout { as_handout(&statements, &file, &mut call)? } else { script.clone() };
    limits::RECORDING.check(text.len())?;
    call.context.write(&name, text.as_bytes(), force)?;
    let replay = format!("ludoteca {}{}", if is_handout { "check " } else { "" }, quote(&name.text));
    let message = msg!("session-recorded", count = commands, replay = replay);
    Effect::reply(Notice::done(message, json!({ "file": name.text, "commands": commands })))
}

/// A comment becomes a paragraph. The output comes from a replay, so it is what `check` will see.
fn as_handout(script: &[SourceLine], file: &Location, call: &mut Call) -> Result<String, Failure> {
    let mut replay = Replay::new(call.commands, call.scope.beside(file)?, call.context.watcher);
    let mut parts = vec![format!("# {}\n", file.path.file_stem().unwrap_or_default().display())];
    for line in script.iter().map(|line| SyntaxTree::parse(&line.text)) {
        parts.push(match line.comment().filter(|_| line.statement.is_empty()) {
            Some(comment) => handout::paragraph(comment),
            None => handout::block(line.source, &replay.output(line.source)?),
        });
    }
    if replay.failures > 0 {
        call.context.notes.warn(msg!("session-replay-failed", count = replay.failures));
    }
    Ok(parts.join("\n"))
}
