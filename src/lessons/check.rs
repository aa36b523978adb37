//! `check`: replays handouts, and shows or replaces output that is out of date.

use serde_json::json;
use similar::{ChangeTag, DiffTag, TextDiff};

use super::handout::{self, Handout};
use super::replay::Replay;
use crate::command::{Argument, Spanned, parameters};
use crate::games::Context;
use crate::input::{Location, Replace, limits};
use crate::interpreter::{Call, Command, Effect};
use crate::output::{Failure, Notice, Style, Text, all_of, msg};

const MAX_NAMED_FILES: usize = 5;

parameters! {
    struct CheckHandouts {
        files: Vec<Argument> = repeated(path("FILE")),
        update: Spanned<bool> = flag().spanned(),
    }
}

pub fn command() -> Command {
    Command::new("check", msg!("handout-help-check"), check).example(&[
        "hop",
        "record notes.md",
        "check notes.md",
    ])
}

/// A handout's text before and after its replay.
struct Replayed {
    file: Location,
    old: String,
    new: String,
    commands: usize,
}

fn check(mut call: Call, args: CheckHandouts) -> Result<Effect, Failure> {
    if call.context.files.in_script() {
        args.update.refuse(msg!("handout-update-in-script"), msg!("handout-update-in-script-fix"))?;
    }
    // `check` is not recorded, because a recorded handout that checked itself would never end.
    call.context.touched.is_unrecorded = true;
    let handouts: Vec<Replayed> =
        args.files.iter().map(|name| replay_handout(name, &mut call)).collect::<Result<_, _>>()?;
    let stale: Vec<&Replayed> = handouts.iter().filter(|handout| handout.old != handout.new).collect();
    let names: Vec<&str> = stale.iter().map(|handout| handout.file.name.as_str()).collect();
    if !stale.is_empty() && !*args.update {
        let diffs = stale.iter().fold(Text::new(), |diffs, handout| diffs.then(diff(handout)));
        let failure = Failure::new(msg!("handout-stale", files = all_of(&names, MAX_NAMED_FILES)));
        return Err(failure.detail(diffs).fix(msg!("handout-stale-fix")));
    }
    let updates: Vec<(Location, String)> =
        stale.iter().map(|handout| (handout.file.clone(), in_old_form(handout, call.context))).collect();
    call.context.files.write_all(&updates, &[], Replace::Allowed)?;
    let commands: usize = handouts.iter().map(|handout| handout.commands).sum();
    let message = if stale.is_empty() {
        msg!("handout-up-to-date", count = commands)
    } else {
        msg!("handout-updated", count = commands, files = all_of(&names, MAX_NAMED_FILES))
    };
    Effect::reply(Notice::information(message, json!({ "commands": commands, "updated": names })))
}

/// The new text differs from the old one only where a command now prints something else.
fn replay_handout(name: &Argument, call: &mut Call) -> Result<Replayed, Failure> {
    let file = call.context.files.locate(&name.text);
    let document = call.context.open(name, None)?;
    let Handout { exchanges, missed_blocks } = Handout::parse(&document)?;
    for line in missed_blocks {
        call.context.notes.warn_at(document.place(line), msg!("handout-false-start"));
    }
    if exchanges.is_empty() {
        return Err(document.lacks(msg!("handout-no-commands")).fix(handout::how_to_write()));
    }
    let mut replay = Replay::new(call.commands, call.scope.inside(&file)?, call.context.watcher);
    let old: Vec<&str> = document.text.lines().collect();
    let joined = |lines: &[&str]| lines.iter().flat_map(|line| [*line, "\n"]).collect::<String>();
    let (mut new, mut copied_lines) = (String::new(), 0);
    for exchange in &exchanges {
        let output =
            handout::output_lines(&exchange.command, &replay.output(&exchange.command)?, exchange.fence);
        if output != exchange.output {
            new += &joined(old.get(copied_lines..exchange.last_line()).unwrap_or_default());
            for line in output {
                new += &joined(&[format!("{}{line}", exchange.prefix).trim_end()]);
            }
            copied_lines = exchange.last_line() + exchange.output.len();
            limits::FILE.check(new.len())?;
        }
    }
    new += &joined(old.get(copied_lines..).unwrap_or_default());
    Ok(Replayed { file, old: joined(&old), new, commands: exchanges.len() })
}

/// The new text with the old file's line endings and byte-order mark.
fn in_old_form(handout: &Replayed, context: &mut Context) -> String {
    const BYTE_ORDER_MARK: &str = "\u{feff}";
    let old = context.files.head(&handout.file, limits::FILE.bytes);
    if str::from_utf8(&old).is_err() || old.contains(&0) {
        context.notes.warn(msg!("handout-now-unicode", file = handout.file.name));
    }
    let mark = if old.starts_with(BYTE_ORDER_MARK.as_bytes()) { BYTE_ORDER_MARK } else { "" };
    mark.to_owned() + &handout.new.replace('\n', if old.contains(&b'\r') { "\r\n" } else { "\n" })
}

fn diff(handout: &Replayed) -> Text {
    const CONTEXT_LINES: usize = 2;
    let mut text = Text::new();
    let diff = TextDiff::from_lines(&handout.old, &handout.new);
    for group in diff.grouped_ops(CONTEXT_LINES) {
        let first_change = group.iter().find(|operation| operation.tag() != DiffTag::Equal);
        let line = first_change.map_or(0, |operation| operation.old_range().start) + 1;
        text.push(Style::Heading, format_args!("{}:{line}\n", handout.file.name));
        for change in group.iter().flat_map(|operation| diff.iter_changes(operation)) {
            let (style, mark) = match change.tag() {
                ChangeTag::Equal => (Style::Quiet, ' '),
                ChangeTag::Delete => (Style::Bad, '-'),
                ChangeTag::Insert => (Style::Good, '+'),
            };
            text = text.and(style, format_args!("{mark} {}", change.value().trim_end())).then("\n");
        }
    }
    text
}
