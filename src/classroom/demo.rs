//! `demo`: a script as a lesson, whose comments narrate and whose commands wait for Enter.

use std::time::Duration;

use serde_json::{Value, json};

use super::{cast, lessons};
use crate::command::Line;
use crate::input::{Document, limits};
use crate::interpreter::{Call, Effect};
use crate::interpreter::{
    Command, Cue, Halt, Host, Interpreter, Origin, Script, SourceLine, highlight, prompt,
};
use crate::output::{Column, Failure, Frame, Locale, Outcome, Page, Style, Table, Text};

/// A comment of just this waits for Enter, as a command would.
const PAUSE: &str = "---";
const KEYSTROKE: Duration = Duration::from_millis(45);
const READING_A_LETTER: Duration = Duration::from_millis(45);
const LOOKING: Duration = Duration::from_millis(2500);

pub struct Demo {
    pub script: Script,
    pub pace: Pace,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Lecturer,
    Automatic,
}

pub fn command() -> Command {
    use crate::command::legacy::{FORCE, Kind, Param, Role, Spec};
    const SPEC: Spec = Spec {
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
    };
    Command::legacy(&SPEC, demo)
}

fn demo(
    Call { session, scope, context, .. }: Call,
    args: &crate::command::legacy::Args,
) -> Result<Effect, Failure> {
    let Some(lesson) = args.get("LESSON") else {
        let stray = args.get("auto").or(args.get("cast"));
        return stray.map_or_else(
            || Effect::reply(Catalogue),
            |option| Err(option.fault("no lesson is named").fix("write, say, `demo room auto`")),
        );
    };
    let file =
        lessons::locate(&lesson.text, context.files).unwrap_or_else(|| context.files.locate(&lesson.text));
    if !lesson.text.contains(['.', '/']) && !context.files.exists(&file) {
        return Err(lesson.unknown("lesson", lessons::all().map(|lesson| lesson.name).collect::<Vec<_>>()));
    }
    let document = Document::open(context.files, &file, None, limits::FILE, &mut context.notes)
        .map_err(|failure| lesson.blame(failure))?;
    let script = Script::new(document, &file, scope)?;
    match args.get("cast") {
        Some(target) => cast::write(script, session.now(), target, args.replace(), context),
        None => {
            let demo = Demo { script, pace: if args.has("auto") { Pace::Automatic } else { Pace::Lecturer } };
            Ok(Effect::Continue(Box::new(move |interpreter, host| interpreter.run_demo(&demo, host))))
        }
    }
}

impl Interpreter {
    pub(super) fn run_demo(&mut self, Demo { script, pace }: &Demo, host: &mut dyn Host) -> Result<(), Halt> {
        let Script { document, scope } = script;
        let mut outcome = Ok(());
        for (number, source) in document.lines().filter(|(_, source)| !source.starts_with("#!")) {
            let line = Line::parse(source);
            let upcoming = match line.comment().filter(|_| line.statement.is_empty()) {
                Some(comment) if comment.trim() != PAUSE => {
                    narrate(comment, *pace, host);
                    continue;
                }
                Some(_) => "",
                None => source.trim(),
            };
            let cue = if *pace == Pace::Lecturer {
                self.wait_for_lecturer(upcoming, host)
            } else {
                Cue::Unattended
            };
            match cue {
                Cue::Leave => return Ok(()),
                Cue::Unattended if !upcoming.is_empty() => self.type_out(upcoming, *pace, host),
                _ => {}
            }
            if host.progress(0, 0).is_err() {
                // Ctrl-C is how one leaves a lesson, not a fault of its next line.
                return Ok(());
            }
            match self.run_line(
                SourceLine { place: Some((&document.name, number)), ..upcoming.into() },
                &scope.shown(),
                host,
            ) {
                // The lecturer's own commands may have upset the lesson, which is no reason to end it.
                Err(Halt::Failed) if matches!(cue, Cue::Next) => {}
                Err(Halt::Failed) if self.settings().keep_going => outcome = Err(Halt::Failed),
                result => result?,
            }
            host.play(Frame { text: "\n".into(), wait: pace.wait(LOOKING) });
        }
        outcome
    }

    /// Runs the lecturer's own commands until Enter.
    fn wait_for_lecturer(&mut self, upcoming: &str, host: &mut dyn Host) -> Cue {
        loop {
            match host.pause(upcoming, &self.view()) {
                Cue::Typed(lines) => {
                    if self.run_lines(lines.lines().map(Into::into), &self.scope(Origin::Typed), host)
                        == Err(Halt::Quit)
                    {
                        return Cue::Leave;
                    }
                }
                cue => return cue,
            }
        }
    }

    fn type_out(&self, command: &str, pace: Pace, host: &mut dyn Host) {
        host.play(Frame { text: prompt(self.snapshot()), wait: pace.wait(KEYSTROKE * 8) });
        let typed = highlight(command, &self.view());
        match pace {
            Pace::Lecturer => host.show(typed),
            Pace::Automatic => typed.letters().for_each(|(style, letter)| {
                host.play(Frame { text: Text::of(style, letter), wait: KEYSTROKE })
            }),
        }
        host.play(Frame { text: "\n".into(), wait: pace.wait(KEYSTROKE * 4) });
    }
}

impl Pace {
    fn wait(self, automatic: Duration) -> Duration {
        if self == Self::Automatic { automatic } else { Duration::ZERO }
    }
}

/// `## Heading`, `# prose`, or `#     code`.
fn narrate(comment: &str, pace: Pace, host: &mut dyn Host) {
    let mut page = Page::new(host.screen(), Locale::default());
    let text = comment.strip_prefix(' ').unwrap_or(comment);
    let line = match comment.strip_prefix("# ") {
        Some(heading) => Text::of(Style::Heading, heading),
        None if text.starts_with("    ") => Text::of(Style::Key, text),
        None => Text::prose(Style::Plain, text),
    };
    for line in line.wrapped(page.screen.width - 2) {
        page.line(Text::of(Style::Second, "┃ ").then(line).without_trailing_spaces());
    }
    host.play(Frame {
        text: page.body,
        wait: pace.wait(READING_A_LETTER * text.trim().chars().take(200).count() as u32),
    });
}

struct Catalogue;

impl Outcome for Catalogue {
    fn json(&self, _: Locale) -> Value {
        json!({ "lessons": lessons::all().map(|lesson| lesson.name).collect::<Value>() })
    }

    fn text(&self, page: &mut Page) {
        let mut table = Table::new([Column::left(""), Column::wrapped("")]);
        lessons::all().for_each(|lesson| {
            table.row([Text::of(Style::Command, format!("demo {}", lesson.name)), lesson.title.into()])
        });
        page.table(table);
        page.quiet("Enter runs the next command; you can type others in between. Ctrl-C leaves.");
    }
}
