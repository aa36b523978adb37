//! The host for a web page. It runs in a worker, and `script/` shows what it sends.
//!
//! Not every browser lets a worker wait for the page while Rust code runs. So a lesson hands over its
//! remaining steps at each pause, and a line that needs an answer can be taken back and run again.

#[cfg(target_family = "wasm")]
mod bindings;
mod folder;
mod output;
mod python;
mod questions;
mod scene;
#[cfg(test)]
mod tests;
mod view;

use std::path::Path;
use std::sync::{Arc, LazyLock};

use output::{Awaited, Layout, Output, Waiting, WebPage};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::commands;
use crate::games::Medium;
use crate::games::keys::Key;
use crate::input::{Document, only};
use crate::interpreter::{CommandTable, Halt, Interpreter, LecturerInput, Origin, Pause, Platform, Settings};
use crate::output::{Failure, Lang, LangChoice, Locale, Reply, Screen, msg};
use crate::session::save;

static COMMANDS: LazyLock<CommandTable> = LazyLock::new(commands::table::<python::PythonRunner>);

/// How a session starts.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Start {
    seed: u64,
    /// The languages of the browser, the preferred one first.
    languages: Vec<String>,
    /// The commands of a link are shown, since nobody has typed them.
    is_link: bool,
}

/// What the page keeps of a session, to go on after a reload.
#[derive(Serialize, Deserialize)]
struct Kept {
    save: String,
    /// There is none if it has grown too large.
    recording: Option<String>,
}

/// What the user wants next.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Input {
    Lines(String),
    /// For `play`, by the name that browsers give it.
    Key(String),
    /// Ends `play`, or else a lesson.
    Leave,
}

/// How far a line has come.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
enum Progress {
    Done(folder::Changed),
    /// The line goes on when it gets an answer to each of these.
    Questions(Vec<Value>),
}

/// A line that has not ended, with all that is needed to run it again.
struct Unfinished {
    input: Input,
    take_back: Box<dyn Fn(&mut Interpreter)>,
    files_before: folder::Contents,
    /// How many pieces of its output the page has already got.
    sent: usize,
}

/// The shell of one tab.
struct Shell {
    interpreter: Interpreter,
    page: Box<dyn WebPage>,
    layout: Layout,
    /// The lessons, the scripts and the `play` that have begun and not ended, the innermost last.
    waiting: Vec<Waiting>,
    unfinished: Option<Unfinished>,
    /// The last reply of the last line, which may have a chart.
    last_reply: Option<Arc<Reply>>,
}

impl Shell {
    fn new(start: &Start, page: Box<dyn WebPage>) -> Self {
        let locale = start.languages.iter().find_map(|tag| Locale::of_tag(tag)).unwrap_or_default();
        let settings = Settings {
            seed: start.seed,
            lang: Lang::default().with(LangChoice::Language(locale)),
            echo: start.is_link,
            platform: Platform { files: folder::files, ask: questions::ask_user, ..Platform::default() },
            ..Settings::default()
        };
        let interpreter = Interpreter::new(&COMMANDS, settings);
        Self {
            interpreter,
            page,
            layout: Layout { transcript: Screen::PAPER, panel: Medium::DEFAULT_PANEL },
            waiting: Vec::new(),
            unfinished: None,
            last_reply: None,
        }
    }

    fn keep(&self) -> Result<Kept, Failure> {
        let save = save::to_bytes(self.interpreter.snapshot(), &folder::files())?;
        Ok(Kept {
            save: String::from_utf8(save).map_err(Failure::technical)?,
            recording: self.recording().ok(),
        })
    }

    fn restore(&mut self, kept: Kept) -> Result<(), Failure> {
        let name = self.interpreter.locale().plain(&msg!("web-kept-session"));
        self.interpreter.resume(save::from_document(&Document::new(&name, kept.save))?, kept.recording);
        Ok(())
    }

    /// The script that `record` would write.
    fn recording(&self) -> Result<String, Failure> {
        self.interpreter.recording().script(Path::new(""), &folder::files())
    }

    fn run(&mut self, input: Input) -> Progress {
        if let Input::Lines(lines) = &input
            && (self.pause().is_none() || !lines.trim().is_empty())
        {
            self.output().echo(lines, &self.interpreter.view());
        }
        let (take_back, files_before) = (Box::new(self.interpreter.before_line()), folder::contents());
        self.attempt(Unfinished { input, take_back, files_before, sent: 0 })
    }

    /// Goes on with a line that has asked questions. Without answers, the line is interrupted there.
    fn answer(&mut self, answers: Option<Vec<Value>>) -> Progress {
        let Some(line) = self.unfinished.take() else { return Progress::Done(folder::Changed::default()) };
        questions::answer(answers);
        self.attempt(line)
    }

    fn attempt(&mut self, line: Unfinished) -> Progress {
        python::start_again();
        let (interpreter, mut output) = (&mut self.interpreter, Output::new(&*self.page, self.layout));
        output.already_sent = line.sent;
        let mut waiting = self.waiting.clone();
        let result = take_input(line.input.clone(), &mut waiting, interpreter, &mut output);
        let questions = questions::unanswered();
        if !questions.is_empty() {
            (line.take_back)(interpreter);
            folder::go_back_to(line.files_before.clone());
            self.unfinished = Some(Unfinished { sent: output.sent, ..line });
            return Progress::Questions(questions);
        }
        questions::forget();
        python::forget();
        if result == Err(Halt::Quit) {
            output.say(msg!("web-quit"), interpreter.locale());
        }
        self.last_reply = output.last_reply;
        // A step of a lesson that was stopped can be tried again.
        if result != Err(Halt::Aborted) || self.pause().is_none() {
            self.waiting = waiting;
        }
        Progress::Done(folder::changed_since(&line.files_before))
    }

    fn awaited(&self) -> Option<&Awaited> {
        self.waiting.last().map(|innermost| &innermost.awaited)
    }

    /// Where a lesson waits for the lecturer.
    fn pause(&self) -> Option<Pause<'_>> {
        let Awaited::Lecturer { upcoming, position } = self.awaited()? else { return None };
        Some(Pause { upcoming: upcoming.as_deref(), position: *position })
    }

    fn output(&self) -> Output<'_> {
        Output::new(&*self.page, self.layout)
    }
}

/// Gives the input to what waits for it, or else runs it. Then goes on with all that waited for the end of that.
fn take_input(
    input: Input,
    waiting: &mut Vec<Waiting>,
    interpreter: &mut Interpreter,
    output: &mut Output,
) -> Result<(), Halt> {
    let mut ended = Ok(());
    match (waiting.last().map(|innermost| &innermost.awaited), input) {
        (Some(Awaited::Key), Input::Key(name)) => output.key = key_named(&name),
        (Some(Awaited::Key), Input::Leave) => output.key = Some(Key::Escape),
        (Some(Awaited::Lecturer { .. }), Input::Leave) => output.lecturer = Some(LecturerInput::Leave),
        (Some(Awaited::Lecturer { .. }), Input::Lines(lines)) => {
            let is_enter = lines.trim().is_empty();
            output.lecturer = Some(if is_enter { LecturerInput::Next } else { LecturerInput::Typed(lines) });
        }
        (_, Input::Key(_) | Input::Leave) => {}
        (_, Input::Lines(lines)) => {
            // A line ends `play`.
            waiting.pop();
            let scope = interpreter.scope(Origin::Typed);
            ended = interpreter.run_lines(lines.lines().map(Into::into), &scope, output);
        }
    }
    while ended != Err(Halt::Suspended)
        && let Some(Waiting { rest, .. }) = waiting.pop()
    {
        ended = rest(interpreter, output, ended);
    }
    waiting.extend(output.waiting.drain(..).rev());
    ended
}

fn key_named(name: &str) -> Option<Key> {
    Some(match name {
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "Tab" | "Enter" => Key::Next,
        "Backspace" => Key::Backspace,
        _ => Key::Character(only(name.chars())?),
    })
}
