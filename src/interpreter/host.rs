//! What the interpreter needs from its host, and what every host with a prompt shows.

use std::rc::Rc;
use std::sync::Arc;

use super::blocks::CONTINUATION;
use super::{Interpreter, View, prompt};
use crate::games::budget::{Interrupted, Watcher};
use crate::games::jobs::Cores;
use crate::games::keys::Key;
use crate::input::{AskUser, Files};
use crate::output::{Failure, Frame, Locale, Page, Reply, Screen, Style, Table, Text, msg};
use crate::session::{GameId, Snapshot};

/// All that the core may use of the computer on which it runs. The host hands it in.
#[derive(Clone, Copy)]
pub struct Platform {
    pub files: fn() -> Files,
    pub cores: Cores,
    /// After this call, Ctrl-C stops the running command and no longer ends the process.
    pub catch_ctrl_c: fn(),
    /// Asks the user for a permission.
    pub ask: AskUser,
}

/// Only the built-in files, and one core.
impl Default for Platform {
    fn default() -> Self {
        Self { files: Files::default, cores: Cores::default(), catch_ctrl_c: || {}, ask: |_| false }
    }
}

/// The default methods suit a host that only collects results.
pub trait Host: Watcher {
    fn reply(&mut self, reply: Arc<Reply>);

    fn failure(&mut self, failure: Failure, locale: Locale);

    /// Gets a reply in place of `reply` if `quiet` hides it.
    fn hidden_reply(&mut self, _reply: &Reply) {}

    /// Whether it needs the replies of `let` and `assert` in a body, which have JSON but no text.
    fn wants_silent_replies(&self) -> bool {
        true
    }

    /// `let` has set this variable.
    fn assigned(&mut self, _name: &str) {}

    /// Shows text that is not a command's result: an echo, or a lesson's narration.
    fn show(&mut self, _text: Text) {}

    /// Shows text and then waits, if anybody is watching.
    fn play(&mut self, frame: Frame) {
        self.show(frame.text);
    }

    /// A lesson that plays by itself has reached this state.
    fn show_game(&mut self, _now: &Snapshot) {}

    /// Removes all that has been shown.
    fn clear(&mut self) {}

    /// Sends out all output that is waiting in a buffer.
    fn flush(&mut self) {}

    fn screen(&self) -> Screen {
        Screen::PAPER
    }

    /// Waits for the lecturer of a lesson.
    fn pause(&mut self, _pause: Pause, _view: &View) -> LecturerInput {
        LecturerInput::Unattended
    }

    /// Shows `screen` in place of the last one, and waits for a key.
    fn key(&mut self, _screen: Text) -> KeyInput {
        KeyInput::NoKeyboard
    }

    /// Removes the last screen of [`Host::key`]. No further key is wanted.
    fn end_keys(&mut self) {}

    /// Keeps the rest of a lesson or of `play`, after `pause` or `key` has answered `Later`.
    fn suspend(&mut self, _rest: Suspended) {}
}

/// A host that shows only the failures of the commands, on another host.
pub struct Unseen<'a>(pub &'a mut dyn Host);

impl Watcher for Unseen<'_> {
    fn progress(&self, done: u64, total: u64) -> Result<(), Interrupted> {
        self.0.progress(done, total)
    }
}

impl Host for Unseen<'_> {
    fn reply(&mut self, _: Arc<Reply>) {}

    fn wants_silent_replies(&self) -> bool {
        false
    }

    fn failure(&mut self, failure: Failure, locale: Locale) {
        self.0.end_keys();
        self.0.failure(failure, locale);
    }
}

/// Goes on with a lesson or with `play`, and starts by asking the host again. Each call starts at the same point.
pub type Suspended = Rc<dyn Fn(&mut Interpreter, &mut dyn Host) -> Result<(), Halt>>;

/// A point in a lesson where it waits for the lecturer.
#[derive(Clone, Copy)]
pub struct Pause<'a> {
    /// The command that Enter will run. There is none between two parts of narration.
    pub upcoming: Option<&'a str>,
    /// The number of the step, and the number of all steps.
    pub position: (usize, usize),
}

/// What the lecturer wants.
pub enum LecturerInput {
    /// Go on. The host has shown the command.
    Next,
    /// First run these lines.
    Typed(String),
    Leave,
    /// The host cannot wait for an answer, as in a web page.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    Later,
    /// There is no lecturer.
    Unattended,
}

/// What the player of `play` has done.
pub enum KeyInput {
    Key(Key),
    /// The host cannot wait for a key, as in a web page.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    Later,
    NoKeyboard,
}

/// Why a run of lines ends early. The host has already been told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Failed,
    /// A failure after which nothing should go on, such as Ctrl-C.
    Aborted,
    Quit,
}

/// The first text of a shell.
pub fn greeting(screen: Screen, locale: Locale) -> Page {
    let mut page = Page::new(screen, locale);
    page.say(msg!("shell-banner", version = env!("CARGO_PKG_VERSION")));
    let mut table = Table::of_terms();
    for profile in GameId::all().map(GameId::profile) {
        let invitation = Text::from("  ").then(page.text(profile.invitation()).in_style(Style::Command));
        table.row([invitation, page.text(profile.title())]);
    }
    page.table(table);
    page
}

impl View {
    /// The prompt, and the grey text after it. In a lesson they show the step and the next command.
    pub fn prompt_and_hint(&self, pause: Option<Pause>) -> (Text, String) {
        let Some(Pause { upcoming, position: (step, steps) }) = pause else {
            return (self.now.original_prompt().map_or_else(|| prompt(&self.now), Text::from), String::new());
        };
        (
            Text::of(Style::Quiet, format_args!("{step}/{steps} ")).then(prompt(&self.now)),
            upcoming.map_or_else(
                || self.now.lang.locale.plain(&msg!("shell-press-enter")),
                |text| text.replace('\n', &format!("\n{CONTINUATION}")),
            ),
        )
    }
}

/// For a host that cannot wait for an answer, and that keeps a session from one visit to the next.
#[cfg(any(target_family = "wasm", test))]
impl Interpreter {
    pub fn recording(&self) -> &super::Recording {
        &self.recording
    }

    /// Gives a function that takes back all that the next line does, except what it writes to files.
    pub fn before_line(&self) -> impl Fn(&mut Self) + use<> {
        let (checkpoint, restore_known_files) = (self.checkpoint(), self.files.known_files_now());
        move |interpreter| {
            interpreter.go_back_to(checkpoint.clone());
            restore_known_files();
            interpreter.files.permissions().start_line(interpreter.locale());
        }
    }

    /// Goes on from `snapshot`, to which the script `recorded` has led.
    pub fn resume(&mut self, snapshot: Snapshot, recorded: Option<String>) {
        self.session = snapshot.into();
        self.recording = recorded.map(super::Recording::of_script).unwrap_or_default();
    }
}
