//! Running commands only to learn what they print.

use std::sync::Arc;

use crate::games::budget::{Interrupted, Watcher};
use crate::input::limits;
use crate::interpreter::{CommandTable, Halt, Host, Interpreter, Scope, Settings};
use crate::output::{Colour, Failure, Locale, Reply, Screen};

/// A new session with seed 0, which writes nothing and gives each command's output as text.
pub struct Rehearsal<'a> {
    interpreter: Interpreter,
    scope: Scope,
    watcher: &'a dyn Watcher,
    pub failures: usize,
}

impl<'a> Rehearsal<'a> {
    pub fn new(commands: &'static CommandTable, scope: Scope, watcher: &'a dyn Watcher) -> Self {
        Self {
            interpreter: Interpreter::new(commands, Settings { seed: Some(0), ..Settings::default() }),
            scope: scope.rehearsing(),
            watcher,
            failures: 0,
        }
    }

    /// Its standard output or its error, as lines that can stand in a block.
    pub fn output(&mut self, command: &str) -> Result<String, Failure> {
        let mut capture = Capture { watcher: self.watcher, text: String::new(), fatal: None };
        self.failures += usize::from(
            self.interpreter.run_line(command.into(), &self.scope, &mut capture) == Err(Halt::Failed),
        );
        limits::RECORDING.check(capture.text.len())?;
        capture.fatal.map_or(Ok(()), Err)?;
        // A prefix keeps a line of output from passing for a command or a fence.
        let inert = |line: &str| {
            format!(
                "{}{}\n",
                if line.trim_start().starts_with("```") {
                    "'"
                } else if line.starts_with('>') {
                    " "
                } else {
                    ""
                },
                line.trim_end()
            )
        };
        Ok(capture.text.trim_end().lines().map(inert).collect())
    }
}

struct Capture<'a> {
    watcher: &'a dyn Watcher,
    text: String,
    fatal: Option<Failure>,
}

impl Watcher for Capture<'_> {
    fn progress(&self, done: u64, total: u64) -> Result<(), Interrupted> {
        if self.text.len() > limits::RECORDING.bytes {
            Err(Interrupted)
        } else {
            self.watcher.progress(done, total)
        }
    }
}

impl Host for Capture<'_> {
    fn reply(&mut self, reply: Arc<Reply>) {
        self.text += &reply.page(Screen::PAPER).body.paint(Colour::Off);
    }

    fn failure(&mut self, failure: Failure, locale: Locale) {
        if failure.is_fatal() {
            self.fatal = Some(failure);
        } else {
            // A script's path depends on where the check was started.
            self.text += &failure.without_place().text(Screen::PAPER, locale).paint(Colour::Off);
        }
    }
}
