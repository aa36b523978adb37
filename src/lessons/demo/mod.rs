//! `demo`: steps through a script or a handout in front of a class.

mod cast;
mod lessons;
mod markdown;
mod outline;
mod player;

use outline::Outline;
use player::{Demo, Pace};

use crate::command::{Argument, Spanned, parameters};
use crate::input::Replace;
use crate::interpreter::{Call, Command, Effect, Script};
use crate::output::{Failure, msg};

parameters! {
    struct StartDemo {
        lesson: Option<Argument> = optional(path("NAME|FILE").suggesting(lessons::names())),
        auto: Spanned<bool> = flag().spanned(),
        cast: Spanned<Option<Argument>> = named(path("FILE")).spanned(),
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
        return Effect::reply(lessons::List);
    };
    let files = call.context.files;
    let built_in = lessons::file_name(&name.text, call.context.lang.locale);
    let name = Argument { text: built_in.unwrap_or(name.text), ..name };
    let file = files.locate(&name.text);
    if !name.text.contains(['.', '/', '\\']) && !files.exists(&file) {
        return Err(name.none_of(lessons::names()));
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
