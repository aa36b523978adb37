//! The statements, and the commands that work on the whole session.

use serde_json::json;

use super::table::{Call, Command, Effect};
use super::{Script, help, load, play, trials};
use crate::command::syntax::Keyword;
use crate::command::{Argument, parameters, quote};
use crate::games::Medium;
use crate::input::{Encoding, Replace};
use crate::output::{Failure, LangChoice, Message, Notice, msg};
use crate::session::save;

pub fn all() -> Vec<Command> {
    const BRANCHES: &str =
        "if random(2) == 0:\n    hop\nelif random(2) == 0:\n    room new\nelse:\n    cross new";
    const DOUBLE: &[&str] = &["def double(n): return 2 * n", "print double(21)"];
    let statement = Command::statement::<()>;
    vec![
        Command::new("load", msg!("session-help-load"), load::load)
            .example(&["load examples:/who/pets.csv", "load examples:/room/cellar.txt"]),
        Command::new("save", msg!("session-help-save"), save)
            .example(&["save monday.json", "load monday.json"]),
        Command::new("picture", msg!("picture-help"), picture)
            .example(&["ask Barba=SI", "picture board.svg"]),
        Command::new("run", msg!("session-help-run"), run).example(&["run examples:/hop.ludo"]),
        Command::new("undo", msg!("session-help-undo"), undo).example(&["ask Barba=SI", "undo"]),
        Command::new("redo", msg!("session-help-redo"), redo).example(&["ask Barba=SI", "undo", "redo"]),
        Command::new("seed", msg!("session-help-seed"), seed).example(&["seed 7", "seed"]),
        Command::new("lang", msg!("session-help-lang"), lang).example(&["lang original", "room new"]),
        Command::new("help", msg!("session-help-help"), help::help)
            .example(&["help room", "help cross export"]),
        play::command(),
        Command::new("clear", msg!("shell-help-clear"), clear),
        Command::new("quit", msg!("session-help-quit"), |_, ()| Ok(Effect::Quit)),
        Command::new("exit", msg!("session-help-exit"), |_, ()| Ok(Effect::Quit)),
        statement(Keyword::Let, msg!("session-help-let"))
            .example(&["let n = 3 * 5", "room new maze size=$n"]),
        statement(Keyword::Print, msg!("session-help-print"))
            .example(&["hop", "print winner, letters / rounds"]),
        statement(Keyword::Assert, msg!("session-help-assert"))
            .example(&["ask Barba=SI", "assert len(remaining) == 4"]),
        statement(Keyword::If, msg!("session-help-if")).example(&["hop", "if rounds > 10: hop trace"]),
        statement(Keyword::While, msg!("session-help-while"))
            .example(&["room new cup", "while state == \"playing\": room hint; move $step"]),
        statement(Keyword::Repeat, msg!("session-help-repeat"))
            .example(&["cross new", "repeat 3: cross hint"]),
        statement(Keyword::For, msg!("session-help-for")).example(&["for r in latin bwinf: hop rules=$r"]),
        statement(Keyword::Elif, msg!("session-help-elif")).example(&[BRANCHES]),
        statement(Keyword::Else, msg!("session-help-else")).example(&[BRANCHES]),
        statement(Keyword::Break, msg!("session-help-break"))
            .example(&["for n in 1..9: print n; if n == 3: break"]),
        statement(Keyword::Continue, msg!("session-help-continue"))
            .example(&["for n in 1..5:\n    if n == 3: continue\n    print n"]),
        statement(Keyword::Quiet, msg!("session-help-quiet"))
            .example(&["quiet: room new maze; room solve; print steps"]),
        statement(Keyword::Def, msg!("session-help-def")).example(DOUBLE),
        statement(Keyword::Return, msg!("session-help-return")).example(DOUBLE),
        Command::statement::<trials::Options>(Keyword::Trials, msg!("session-help-trials")).example(&[
            "trials 100: hop random=200",
            "trials 20 for n in 11 21: room new maze size=$n; room solve astar",
        ]),
    ]
}

/// The reply of a command that sets a value or, without an argument, shows it.
fn setting(is_set: bool, message: Message, json: serde_json::Value) -> Result<Effect, Failure> {
    Effect::reply(if is_set { Notice::done(message, json) } else { Notice::information(message, json) })
}

parameters! {
    struct Seed {
        seed: Option<u64> = optional(number(0..=u64::MAX)),
    }
}

fn seed(call: Call, args: Seed) -> Result<Effect, Failure> {
    if let Some(seed) = args.seed {
        call.session.reseed(seed, call.line);
    }
    let seed = call.session.now().seed;
    setting(args.seed.is_some(), msg!("session-seed", seed = seed.to_string()), json!({ "seed": seed }))
}

parameters! {
    struct SetLang {
        language: Option<LangChoice> = optional(lang_choice()),
    }
}

fn lang(call: Call, args: SetLang) -> Result<Effect, Failure> {
    if let Some(choice) = args.language {
        call.session.set_lang(call.session.now().lang.with(choice));
    }
    let lang = call.session.now().lang;
    let message = if lang.is_original() { msg!("session-lang-original") } else { msg!("session-lang") };
    setting(args.language.is_some(), message, json!({ "lang": lang.name() }))
}

fn clear(call: Call, (): ()) -> Result<Effect, Failure> {
    call.context.touched.is_unrecorded = true;
    Ok(Effect::Continue(Box::new(|_, host| {
        host.clear();
        Ok(())
    })))
}

fn undo(call: Call, (): ()) -> Result<Effect, Failure> {
    let line = call.session.undo().ok_or_else(|| Failure::new(msg!("session-error-nothing-to-undo")))?;
    Effect::reply(Notice::information(msg!("session-undone", command = line), json!({ "command": line })))
}

fn redo(call: Call, (): ()) -> Result<Effect, Failure> {
    let nothing =
        || Failure::new(msg!("session-error-nothing-to-redo")).fix(msg!("session-error-nothing-to-redo-fix"));
    let line = call.session.redo().ok_or_else(nothing)?;
    Effect::reply(Notice::information(msg!("session-redone", command = line), json!({ "command": line })))
}

parameters! {
    struct Save {
        file: Argument = file(),
        force: Replace = force(),
    }
}

fn save(Call { session, context, .. }: Call, Save { file: name, force }: Save) -> Result<Effect, Failure> {
    let (files, file) = (context.files, context.files.locate(&name.text));
    if (file.extension() == "ludo" || file.is_markdown()) && force == Replace::Refused {
        let fix = msg!("session-error-save-as-script-fix", file = quote(&name.text));
        return Err(name.failure(msg!("session-error-save-as-script")).fix(fix));
    }
    let is_own_save = files.is_known(&file) && save::is_save(&files.head(&file, save::HEAD_BYTES));
    let replace = if is_own_save { Replace::Allowed } else { force };
    files.check_write(&file, replace).map_err(|failure| name.blame(failure))?;
    context.write(&name, &save::to_bytes(session.now(), files)?, replace)?;
    Effect::reply(Notice::done(msg!("session-saved", file = name.text), json!({ "file": name.text })))
}

parameters! {
    struct WritePicture {
        file: Argument = file(),
        force: Replace = force(),
    }
}

fn picture(
    Call { session, context, .. }: Call,
    WritePicture { file, force }: WritePicture,
) -> Result<Effect, Failure> {
    let bytes = match context.files.locate(&file.text).extension().as_str() {
        "svg" => session.now().picture(Medium::Slide, context)?.svg().into_bytes(),
        "pdf" => {
            let pdf = session.now().picture(Medium::Paper, context)?.pdf();
            pdf.map_err(|failure| failure.fix(msg!("picture-error-use-svg")))?
        }
        _ => return Err(file.failure(msg!("picture-error-ending")).fix(msg!("picture-error-ending-fix"))),
    };
    context.write(&file, &bytes, force)?;
    Effect::reply(Notice::done(msg!("common-wrote-file", file = file.text), json!({ "file": file.text })))
}

parameters! {
    struct Run {
        file: Argument = file(),
        encoding: Option<Encoding> = encoding(),
    }
}

fn run(Call { scope, context, .. }: Call, args: Run) -> Result<Effect, Failure> {
    let file = context.files.locate(&args.file.text);
    Script::new(context.open(&args.file, args.encoding)?, &file, scope).map(Box::new).map(Effect::Run)
}
