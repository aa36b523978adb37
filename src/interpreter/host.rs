//! What the interpreter needs from its surroundings.

use crate::games::budget::Watcher;
use crate::output::{Failure, Frame, Reply, Screen, Text};
use crate::session::Snapshot;

/// The defaults suit a host that only collects results.
pub trait Host: Watcher {
    fn reply(&mut self, reply: Reply);

    fn failure(&mut self, failure: Failure);

    /// Text that is no command's result: an echo, or a lesson's narration.
    fn show(&mut self, _text: Text) {}

    /// Shows text and then waits, if anybody is watching.
    fn play(&mut self, frame: Frame) {
        self.show(frame.text);
    }

    fn screen(&self) -> Screen {
        Screen::PAPER
    }

    /// Waits for the lecturer before `upcoming`, which is empty between two passages of narration.
    fn pause(&mut self, _upcoming: &str, _now: &Snapshot) -> Cue {
        Cue::Unattended
    }
}

/// What the lecturer wants.
pub enum Cue {
    /// Go on. The host has shown the command.
    Next,
    /// First run this line.
    Typed(String),
    Leave,
    /// There is no lecturer.
    Unattended,
}
