//! What the interpreter needs from its surroundings.

use std::sync::Arc;

use super::View;
use crate::games::budget::Watcher;
use crate::output::{Failure, Frame, Locale, Reply, Screen, Text};

/// The default methods suit a host that only collects results.
pub trait Host: Watcher {
    fn reply(&mut self, reply: Arc<Reply>);

    fn failure(&mut self, failure: Failure, locale: Locale);

    /// `let` has set this variable.
    fn assigned(&mut self, _name: &str) {}

    /// Shows text that is not a command's result: an echo, or a lesson's narration.
    fn show(&mut self, _text: Text) {}

    /// Shows text and then waits, if anybody is watching.
    fn play(&mut self, frame: Frame) {
        self.show(frame.text);
    }

    /// Sends out all output that is waiting in a buffer.
    fn flush(&mut self) {}

    fn screen(&self) -> Screen {
        Screen::PAPER
    }

    /// Waits for the lecturer of a lesson.
    fn pause(&mut self, _pause: Pause, _view: &View) -> LecturerInput {
        LecturerInput::Unattended
    }
}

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
    /// There is no lecturer.
    Unattended,
}

/// Why a run of lines ends early. The host has already been told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Failed,
    /// A failure after which nothing should go on, such as Ctrl-C.
    Aborted,
    Quit,
}
