//! Runs commands only to learn what they print.

use std::sync::Arc;

use crate::games::budget::{Interrupted, Watcher};
use crate::input::limits;
use crate::interpreter::{CommandTable, Halt, Host, Interpreter, Scope, Settings};
use crate::output::{Colour, Failure, Locale, Reply, Screen};

/// A new session in English with seed 0, which writes files only to memory.
pub struct Replay<'a> {
    interpreter: Interpreter,
    scope: Scope,
    watcher: &'a dyn Watcher,
    pub failures: usize,
}

impl<'a> Replay<'a> {
    pub fn new(commands: &'static CommandTable, scope: Scope, watcher: &'a dyn Watcher) -> Self {
        let interpreter = Interpreter::new(commands, Settings::default());
        Self { interpreter, scope: scope.writing_to_memory(), watcher, failures: 0 }
    }

    /// The line's standard output, or its error.
    pub fn output(&mut self, line: &str) -> Result<String, Failure> {
        let mut capture = Capture { watcher: self.watcher, text: String::new(), fatal: None };
        let result = self.interpreter.run_lines([line.into()], &self.scope, &mut capture);
        self.failures += usize::from(result == Err(Halt::Failed));
        limits::RECORDING.check(capture.text.len())?;
        capture.fatal.map_or(Ok(capture.text), Err)
    }
}

/// A host that collects what a command prints.
struct Capture<'a> {
    watcher: &'a dyn Watcher,
    text: String,
    fatal: Option<Failure>,
}

impl Watcher for Capture<'_> {
    fn progress(&self, done: u64, total: u64) -> Result<(), Interrupted> {
        limits::RECORDING.check(self.text.len()).map_err(|_| Interrupted)?;
        self.watcher.progress(done, total)
    }
}

impl Host for Capture<'_> {
    fn reply(&mut self, reply: Arc<Reply>) {
        self.text += &reply.page(Screen::PAPER).body.paint(Colour::Off);
    }

    fn wants_silent_replies(&self) -> bool {
        false
    }

    fn failure(&mut self, failure: Failure, locale: Locale) {
        if failure.is_fatal() {
            self.fatal = Some(failure);
        } else {
            // A script's path depends on the folder in which `check` was started.
            self.text += &failure.without_place().text(Screen::PAPER, locale).paint(Colour::Off);
        }
    }
}
