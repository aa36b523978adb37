//! The commands that belong to no game.

use serde_json::json;

use super::table::{Call, Effect, LegacyHandler};
use super::{check, demo, help, load, record, script};
use crate::command::legacy::{ENCODING, FILE, FORCE, Kind, Param, Role, Spec};
use crate::input::Replace;
use crate::output::{Failure, Lang, Notice};
use crate::session::save;

const FILES: Param = Param { role: Role::Repeated, ..FILE };

pub const ALL: &[(Spec, LegacyHandler)] = &[
    (
        Spec {
            name: "load",
            params: &[FILE, ENCODING],
            summary: "Tell what a file is, and hand it to its game",
            example: &["load examples:/who/pets.csv", "load examples:/room/cellar.txt"],
        },
        load::load,
    ),
    (
        Spec {
            name: "seed",
            params: &[Param::new("SEED", Role::Optional, Kind::Number, "")],
            summary: "Show or set the seed of all random draws",
            example: &["seed 7", "seed"],
        },
        seed,
    ),
    (
        Spec {
            name: "lang",
            params: &[Param::new(
                "WORDING",
                Role::Optional,
                Kind::Choice(&["en", "original"]),
                "English, or each sheet's own words",
            )],
            summary: "Show or set the wording",
            example: &["lang original", "room new"],
        },
        lang,
    ),
    (
        Spec {
            name: "undo",
            params: &[],
            summary: "Take back the last change, random draws included",
            example: &["ask Barba=SI", "undo"],
        },
        undo,
    ),
    (
        Spec {
            name: "redo",
            params: &[],
            summary: "Repeat what `undo` took back",
            example: &["ask Barba=SI", "undo", "redo"],
        },
        redo,
    ),
    (
        Spec {
            name: "save",
            params: &[FILE, FORCE],
            summary: "Save the whole session; `load` opens it",
            example: &["save monday.json", "load monday.json"],
        },
        save,
    ),
    (
        Spec {
            name: "record",
            params: &[Param { about: "a script (.ludo), or a handout with the output (.md)", ..FILE }, FORCE],
            summary: "Write the commands so far as a script or a handout",
            example: &["ask Barba=SI", "record lesson.ludo", "record notes.md"],
        },
        record::record,
    ),
    (
        Spec {
            name: "run",
            params: &[FILE, ENCODING],
            summary: "Run a script",
            example: &["run examples:/hop.ludo"],
        },
        script::run,
    ),
    (
        Spec {
            name: "check",
            params: &[
                Param { about: "Markdown with ludoteca blocks", ..FILES },
                Param::flag("update", "rewrite the output in place"),
            ],
            summary: "Replay handouts, and show what has gone stale",
            example: &["hop", "record notes.md", "check notes.md"],
        },
        check::check,
    ),
    (
        Spec {
            name: "demo",
            params: &[
                Param::new(
                    "LESSON",
                    Role::Optional,
                    Kind::Path("NAME|FILE"),
                    "a built-in lesson or a script; alone, lists the lessons",
                ),
                Param::flag("auto", "play by itself, with a typing effect"),
                Param::named("cast", Kind::Path("FILE"), "write an asciinema recording instead"),
                FORCE,
            ],
            summary: "Step through a lesson, one Enter at a time",
            example: &["demo", "demo room", "demo hop cast=hop.cast"],
        },
        demo::demo,
    ),
    (
        Spec {
            name: "help",
            params: &[
                Param::text("TOPIC", Role::Optional, "a game, a command, or `commands`"),
                Param::text("COMMAND", Role::Optional, ""),
            ],
            summary: "Explain a game or a command",
            example: &["help room", "help cross export"],
        },
        help::help,
    ),
    (Spec { name: "quit", params: &[], summary: "Leave", example: &[] }, quit),
    (Spec { name: "exit", params: &[], summary: "The same as `quit`", example: &[] }, quit),
];

fn seed(
    Call { interpreter, line, .. }: Call,
    args: &crate::command::legacy::Args,
) -> Result<Effect, Failure> {
    let chosen = args.number("SEED", 0..=u64::MAX)?;
    if let Some(seed) = chosen {
        interpreter.session.reseed(seed, line);
    }
    let seed = interpreter.snapshot().seed;
    let (sentence, json) = (format!("The seed is {seed}."), json!({ "seed": seed }));
    Effect::reply(if chosen.is_some() { Notice::done(sentence, json) } else { Notice::news(sentence, json) })
}

fn lang(Call { interpreter, .. }: Call, args: &crate::command::legacy::Args) -> Result<Effect, Failure> {
    let chosen = args.text("WORDING").and_then(|name| {
        crate::output::LangChoice::all().find(|choice| choice.name().eq_ignore_ascii_case(name))
    });
    if let Some(lang) = chosen {
        interpreter.session.set_lang(interpreter.snapshot().lang.with(lang));
    }
    let lang = interpreter.snapshot().lang;
    let sentence =
        if lang == Lang::default() { "The wording is English." } else { "The wording is each sheet's own." };
    let json = json!({ "lang": lang.name() });
    Effect::reply(if chosen.is_some() { Notice::done(sentence, json) } else { Notice::news(sentence, json) })
}

fn undo(call: Call, _: &crate::command::legacy::Args) -> Result<Effect, Failure> {
    let line = call.interpreter.session.undo().ok_or_else(|| Failure::new("there is nothing to undo"))?;
    Effect::reply(Notice::news(format!("Took back `{line}`."), json!({ "command": line })))
}

fn redo(call: Call, _: &crate::command::legacy::Args) -> Result<Effect, Failure> {
    let line = call
        .interpreter
        .session
        .redo()
        .ok_or_else(|| Failure::new("there is nothing to redo").fix("`redo` follows an `undo`"))?;
    Effect::reply(Notice::news(format!("Did `{line}` again."), json!({ "command": line })))
}

fn save(
    Call { interpreter, context, .. }: Call,
    args: &crate::command::legacy::Args,
) -> Result<Effect, Failure> {
    let target = args.required(FILE.name)?;
    let (files, file) = (context.files, context.files.locate(&target.text));
    if matches!(file.extension().as_str(), "ludo" | "md") && args.replace() == Replace::Refused {
        return Err(target
            .fault("`save` writes JSON, not commands")
            .fix(format!("use `record {}`, or end the name in .json", target.text)));
    }
    // Checked first, so that only an ordinary file is opened to see whether it is a save.
    files.check_write(&file, Replace::Allowed).map_err(|failure| target.blame(failure))?;
    let holds_a_save = save::is_save(&files.head(&file, save::HEAD));
    let bytes = save::to_bytes(interpreter.snapshot(), files)?;
    context.write(target, &bytes, if holds_a_save { Replace::Allowed } else { args.replace() })?;
    Effect::reply(Notice::done(
        format!("Saved the session in {}.", target.text),
        json!({ "file": target.text }),
    ))
}

fn quit(_: Call, _: &crate::command::legacy::Args) -> Result<Effect, Failure> {
    Ok(Effect::Quit(Box::new(Notice::done("", json!({})))))
}
