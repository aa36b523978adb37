//! `demo`: steps through a script or a handout in front of a class.
//!
//! The built-in lessons are the scripts in `examples/`. Their translations are in a folder for each language,
//! such as `examples/it/`.

mod cast;
mod markdown;
mod outline;
mod player;

use outline::Outline;
use player::{Demo, Pace};
use serde_json::{Value, json};

use crate::command::{Argument, Spanned, parameters};
use crate::input::{EXAMPLES, Files, Replace};
use crate::interpreter::{Call, Command, Effect, Script};
use crate::output::{Failure, Locale, Outcome, Page, Style, Table, Text, msg};
use crate::session::GameId;

parameters! {
    struct StartDemo {
        lesson: Option<Argument> = optional(path("NAME|FILE").suggesting(names())),
        auto: Spanned<bool> = flag().spanned(),
        cast: Spanned<Option<Argument>> = named(path("FILE.cast")).spanned(),
        force: Replace = force(),
    }
}

pub fn command() -> Command {
    Command::new("demo", msg!("demo-help-demo"), demo).example(&[
        "demo",
        "demo room",
        "demo hop cast=hop.cast",
    ])
}

fn demo(call: Call, args: StartDemo) -> Result<Effect, Failure> {
    let Some(name) = args.lesson else {
        args.auto.refuse(msg!("demo-no-lesson"), msg!("demo-no-lesson-fix"))?;
        args.cast.refuse(msg!("demo-no-lesson"), msg!("demo-no-lesson-fix"))?;
        return Effect::reply(LessonList);
    };
    let files = call.context.files;
    let built_in = file_name(&name.text, call.context.lang.locale);
    let name = Argument { text: built_in.unwrap_or(name.text), ..name };
    let file = files.locate(&name.text);
    if !name.text.contains(['.', '/', '\\']) && !files.exists(&file) {
        return Err(name.none_of(names()));
    }
    let Script { document, scope } = Script::new(call.context.open(&name, None)?, &file, call.scope)?;
    let outline =
        if file.is_markdown() { markdown::outline(&document)? } else { Outline::of_script(&document) };
    let pace = if *args.auto { Pace::Automatic } else { Pace::Lecturer };
    let demo = Demo { name: document.name, outline, scope, pace };
    match &*args.cast {
        Some(target) => cast::write(demo, target, args.force, call),
        None => Ok(Effect::Continue(Box::new(move |interpreter, host| demo.play(interpreter, host)))),
    }
}

/// The names of the lessons, in the order of the games.
fn names() -> Vec<&'static str> {
    let scripts = EXAMPLES.iter().filter_map(|(path, _)| path.strip_suffix(".ludo"));
    let mut names: Vec<&str> = scripts.filter(|name| !name.contains('/')).collect();
    let game_of = |name: &str| GameId::all().position(|game| name.starts_with(game.profile().name));
    names.sort_by_key(|name| (game_of(name).unwrap_or(usize::MAX), name.len()));
    names
}

/// The lesson's path and text in this language, or else in English.
fn find(name: &str, locale: Locale) -> Option<(&'static str, &'static str)> {
    let with_path =
        |wanted: String| EXAMPLES.iter().copied().find(|(path, _)| path.eq_ignore_ascii_case(&wanted));
    let english = with_path(format!("{name}.ludo")).filter(|_| !name.contains('/'))?;
    Some(with_path(format!("{}/{name}.ludo", locale.code())).unwrap_or(english))
}

fn file_name(name: &str, locale: Locale) -> Option<String> {
    find(name, locale).map(|(path, _)| format!("{}/{path}", Files::BUILT_IN_FOLDER))
}

/// The outcome of `demo` alone.
struct LessonList;

impl Outcome for LessonList {
    fn json(&self, _: Locale) -> Value {
        json!({ "lessons": names() })
    }

    fn text(&self, page: &mut Page) {
        let mut table = Table::of_terms();
        for name in names() {
            let title = find(name, page.locale)
                .and_then(|(_, text)| text.lines().find_map(|line| line.strip_prefix("## ")));
            table.row([
                Text::of(Style::Command, format_args!("demo {name}")),
                title.unwrap_or_default().into(),
            ]);
        }
        page.table(table);
        page.quiet(msg!("demo-keys"));
    }
}
