//! What a command may do, which depends on where it came from.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::input::{Files, IsInterrupted, Location};
use crate::output::{Failure, msg};

const MAX_SCRIPT_DEPTH: usize = 32;
/// One line of the user may run this many commands, so that an endless loop ends.
const MAX_COMMANDS: u64 = 10_000_000;

/// How the lines arrive.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// A person types them at a prompt.
    Typed,
    /// A lesson shows each one before it runs.
    Shown,
    /// They come from a pipe, a file or the program's arguments, and are not shown.
    Hidden,
}

/// The Ctrl-C key of the process.
#[derive(Clone, Copy, Debug)]
pub struct CtrlC {
    pub is_pressed: IsInterrupted,
    /// After this call, Ctrl-C stops the running command and no longer ends the process.
    pub catch: fn(),
}

/// Ctrl-C that is never pressed.
impl Default for CtrlC {
    fn default() -> Self {
        Self { is_pressed: || false, catch: || {} }
    }
}

#[derive(Clone)]
pub struct Scope {
    pub(super) files: Files,
    pub(super) origin: Origin,
    pub(super) is_trial: bool,
    /// The number of scripts that are running.
    depth: usize,
    /// How many commands the user's line has run, with all its loops and scripts.
    commands: Arc<AtomicU64>,
    allow_run: bool,
    ctrl_c: CtrlC,
}

impl Scope {
    pub(super) fn new(origin: Origin, allow_run: bool, ctrl_c: CtrlC) -> Self {
        let files = Files::new(ctrl_c.is_pressed);
        Self { files, origin, is_trial: false, depth: 0, commands: Arc::default(), allow_run, ctrl_c }
    }

    /// For lines among the program's arguments, which leave standard input free.
    pub fn with_stdin(self) -> Self {
        Self { files: self.files.with_stdin(), ..self }
    }

    /// For the lines of a script, a lesson or a handout.
    pub fn inside(&self, file: &Location) -> Result<Self, Failure> {
        if self.depth == MAX_SCRIPT_DEPTH {
            let failure = Failure::new(msg!("session-error-scripts-too-deep", most = MAX_SCRIPT_DEPTH));
            return Err(failure.about(&file.name).fix(msg!("session-error-scripts-too-deep-fix")).fatal());
        }
        Ok(Self {
            files: self.files.inside(file),
            origin: Origin::Hidden,
            depth: self.depth + 1,
            ..self.clone()
        })
    }

    /// For lines that a lesson has shown.
    pub fn shown(&self) -> Self {
        Self { origin: Origin::Shown, ..self.clone() }
    }

    /// The same scope, but files are written only to memory.
    pub fn writing_to_memory(self) -> Self {
        Self { files: self.files.writing_to_memory(), ..self }
    }

    /// For one thread of an experiment. It counts its commands by itself.
    pub(super) fn for_trials(&self) -> Self {
        Self { files: self.files.read_only(), is_trial: true, commands: Arc::default(), ..self.clone() }
    }

    /// Fails unless commands from here may start other programs. From now on Ctrl-C does not end the
    /// process at once, so that the command can end those programs first.
    pub fn check_may_run_programs(&self) -> Result<(), Failure> {
        if self.depth > 0 && !self.allow_run {
            return Err(
                Failure::new(msg!("session-error-may-not-run")).fix(msg!("session-error-may-not-run-fix"))
            );
        }
        (self.ctrl_c.catch)();
        Ok(())
    }

    /// Each of the user's own lines may run the full number of commands.
    pub(super) fn start_line(&self) {
        if self.depth == 0 {
            self.take_count();
        }
    }

    /// Gives the number of commands so far, and counts from zero again.
    pub(super) fn take_count(&self) -> u64 {
        self.commands.swap(0, Ordering::Relaxed)
    }

    pub(super) fn count_commands(&self, count: u64) -> Result<(), Failure> {
        Self::check_count(self.commands.fetch_add(count, Ordering::Relaxed) + count)
    }

    pub(super) fn check_count(commands: u64) -> Result<(), Failure> {
        if commands <= MAX_COMMANDS {
            return Ok(());
        }
        let failure = Failure::new(msg!("session-error-too-many-commands", most = MAX_COMMANDS));
        Err(failure.fix(msg!("session-error-too-many-commands-fix")).fatal())
    }
}
