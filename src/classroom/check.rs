//! `check`: replaying handouts, and showing or mending what has gone stale.

use serde_json::json;
use similar::{ChangeTag, TextDiff};

use super::handout::{self, Exchange, OPENING, Piece};
use super::rehearsal::Rehearsal;
use crate::command::legacy::{FILE, Value};
use crate::games::Context;
use crate::input::{Document, Location, Replace, limits};
use crate::interpreter::{Call, Command, Effect, Scope};
use crate::output::wording::{all_of, count};
use crate::output::{Failure, Notice, Style, Text};

/// A handout after its replay.
struct Replayed<'a> {
    value: &'a Value,
    file: Location,
    old: String,
    new: String,
    commands: usize,
}

pub fn command() -> Command {
    use crate::command::legacy::{Param, Role, Spec};
    const SPEC: Spec = Spec {
        name: "check",
        params: &[
            Param { about: "Markdown with ludoteca blocks", role: Role::Repeated, ..FILE },
            Param::flag("update", "rewrite the output in place"),
        ],
        summary: "Replay handouts, and show what has gone stale",
        example: &["hop", "record notes.md", "check notes.md"],
    };
    Command::legacy(&SPEC, check)
}

fn check(Call { scope, context, .. }: Call, args: &crate::command::legacy::Args) -> Result<Effect, Failure> {
    if let Some(update) = args.get("update").filter(|_| context.files.in_script()) {
        return Err(update
            .fault("a script or handout may not update handouts")
            .fix("type this command yourself"));
    }
    let handouts: Vec<Replayed> =
        args.all(FILE.name).map(|value| replay(value, scope, context)).collect::<Result<_, _>>()?;
    let stale: Vec<&Replayed> = handouts.iter().filter(|handout| handout.old != handout.new).collect();
    let names = || stale.iter().map(|handout| handout.file.name.as_str());
    if !stale.is_empty() && !args.has("update") {
        let diffs = stale.iter().fold(Text::new(), |diffs, handout| diffs.then(diff(handout)));
        let cause = format!("stale output in {} (- as written, + as it prints now)", all_of(names(), 5));
        return Err(Failure::new(cause)
            .detail(diffs)
            .fix("if the new output is right, add `update` to write it in"));
    }
    for handout in &stale {
        context.files.check_write(&handout.file, Replace::Allowed)?;
    }
    for handout in &stale {
        let text = in_its_own_form(handout, context);
        context.write(handout.value, text.as_bytes(), Replace::Allowed)?;
    }
    // A handout that checked itself would never end.
    context.touched.is_unrecorded = true;
    let commands: usize = handouts.iter().map(|handout| handout.commands).sum();
    let result = if stale.is_empty() {
        "all up to date".to_owned()
    } else {
        format!("updated {}", all_of(names(), 5))
    };
    let sentence =
        format!("Replayed {} in {}: {result}.", count(commands, "command"), count(handouts.len(), "handout"));
    Effect::reply(Notice::news(
        sentence,
        json!({ "commands": commands, "updated": names().collect::<Vec<_>>() }),
    ))
}

/// The new text with the old file's line endings and byte-order mark.
fn in_its_own_form(handout: &Replayed, context: &mut Context) -> String {
    let old = context.files.head(&handout.file, limits::FILE.bytes);
    let mark = match str::from_utf8(&old) {
        Ok(text) if !text.contains('\0') => {
            if text.starts_with('\u{feff}') {
                "\u{feff}"
            } else {
                ""
            }
        }
        _ => {
            context.notes.warn(format!("{} is now saved as UTF-8", handout.file.name));
            ""
        }
    };
    mark.to_owned() + &handout.new.replace('\n', if old.contains(&b'\r') { "\r\n" } else { "\n" })
}

fn replay<'a>(value: &'a Value, scope: &Scope, context: &mut Context) -> Result<Replayed<'a>, Failure> {
    let file = context.locate(value);
    let document = Document::open(context.files, &file, None, limits::FILE, &mut context.notes)
        .map_err(|failure| value.blame(failure))?;
    let shape = || format!("a block starts with {OPENING}, and in it each command follows \"> \"");
    let pieces =
        handout::parse(&document.text).map_err(|(line, cause)| document.fault(line, cause).fix(shape()))?;
    let mut rehearsal = Rehearsal::new(&super::COMMANDS, scope.inside(&file)?, context.watcher);
    let (mut new, mut commands) = (String::new(), 0);
    for piece in pieces {
        match piece {
            Piece::Prose(line) => new.extend([line, "\n"]),
            Piece::Command(exchange) => {
                new += &renewed(&exchange, &rehearsal.output(exchange.command)?);
                commands += 1;
            }
        }
        limits::FILE.check(new.len())?;
    }
    if commands == 0 {
        return Err(document.lacks("ludoteca block with a command").fix(shape()));
    }
    let old = document.text.lines().flat_map(|line| [line, "\n"]).collect();
    Ok(Replayed { value, file, old, new, commands })
}

/// Spaces at the end of a line and blank lines after the output are the author's, and stay.
fn renewed(exchange: &Exchange, output: &str) -> String {
    let spacing = exchange.output.iter().rev().take_while(|line| line.trim().is_empty()).count();
    let (old, spacing) = exchange.output.split_at(exchange.output.len() - spacing);
    let new: Vec<String> =
        output.lines().map(|line| format!("{}{line}", exchange.indent).trim_end().to_owned()).collect();
    let is_current = old.iter().map(|line| line.trim_end()).eq(new.iter().map(String::as_str));
    let output: Vec<&str> = if is_current { old.to_vec() } else { new.iter().map(String::as_str).collect() };
    [&[exchange.line], output.as_slice(), spacing]
        .concat()
        .into_iter()
        .flat_map(|line| [line, "\n"])
        .collect()
}

fn diff(handout: &Replayed) -> Text {
    let mut text = Text::new();
    let diff = TextDiff::from_lines(&handout.old, &handout.new);
    for group in diff.grouped_ops(2) {
        let changes = || group.iter().flat_map(|operation| diff.iter_changes(operation));
        let first_changed = group.iter().find(|operation| operation.tag() != similar::DiffTag::Equal);
        text.push(
            Style::Heading,
            format!(
                "{}:{}\n",
                handout.file.name,
                first_changed.map_or(0, |operation| operation.old_range().start) + 1
            ),
        );
        for change in changes() {
            let (style, sign) = match change.tag() {
                ChangeTag::Equal => (Style::Quiet, ' '),
                ChangeTag::Delete => (Style::Bad, '-'),
                ChangeTag::Insert => (Style::Good, '+'),
            };
            text = text.and(style, format!("{sign} {}", change.value().trim_end())).and(Style::Plain, '\n');
        }
    }
    text
}
