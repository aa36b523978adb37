//! What the interpreter needs from its host.

use std::rc::Rc;
use std::sync::Arc;

use super::{Interpreter, View};
use crate::games::budget::{Interrupted, Watcher};
use crate::games::jobs::Cores;
use crate::games::keys::Key;
use crate::input::{AskUser, Files};
use crate::output::{Failure, Frame, Locale, Reply, Screen, Text};
use crate::session::Snapshot;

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

    /// Keeps the rest of a lesson or of `play`, after `pause` or `key` has answered `Later`. It is then called
    /// again for each script or lesson around that, from the inside to the outside.
    fn suspend(&mut self, _rest: Suspended) {}
}

/// A host that hands the results of commands on to another host, in a changed form.
pub struct Relay<'a> {
    host: &'a mut dyn Host,
    mode: RelayMode,
}

#[derive(PartialEq, Eq)]
enum RelayMode {
    OnlyFailures,
    FailuresAsOutput,
}

impl<'a> Relay<'a> {
    /// For commands that run unseen.
    pub fn only_failures(host: &'a mut dyn Host) -> Self {
        Self { host, mode: RelayMode::OnlyFailures }
    }

    /// For a command whose error a handout shows on purpose.
    pub fn failures_as_output(host: &'a mut dyn Host) -> Self {
        Self { host, mode: RelayMode::FailuresAsOutput }
    }

    fn shows_replies(&self) -> bool {
        self.mode != RelayMode::OnlyFailures
    }
}

impl Watcher for Relay<'_> {
    fn progress(&self, done: u64, total: u64) -> Result<(), Interrupted> {
        self.host.progress(done, total)
    }
}

impl Host for Relay<'_> {
    fn reply(&mut self, reply: Arc<Reply>) {
        if self.shows_replies() {
            self.host.reply(reply);
        }
    }

    fn wants_silent_replies(&self) -> bool {
        self.shows_replies()
    }

    fn failure(&mut self, failure: Failure, locale: Locale) {
        match self.mode {
            RelayMode::OnlyFailures => {
                self.host.end_keys();
                self.host.failure(failure, locale);
            }
            RelayMode::FailuresAsOutput => self.host.show(failure.text(self.host.screen(), locale)),
        }
    }
}

/// Goes on with a lesson, a script or `play`. Each call starts at the same point. The last parameter says how
/// the command has ended that was suspended inside it.
pub type Suspended = Rc<dyn Fn(&mut Interpreter, &mut dyn Host, Result<(), Halt>) -> Result<(), Halt>>;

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
    /// The host cannot wait, and has been given the rest. See [`Host::suspend`].
    Suspended,
    Quit,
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
