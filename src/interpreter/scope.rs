//! What a command may do, which depends on where it came from.

use std::borrow::Cow;
use std::sync::Arc;

use super::host::Platform;
use super::language::{Allowance, Machine};
use crate::games::jobs::Cores;
use crate::input::{Files, Location, OpenStdin};
use crate::output::{Failure, msg};

const MAX_SCRIPT_DEPTH: usize = 32;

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

#[derive(Clone)]
pub struct Scope {
    pub(super) files: Files,
    pub(super) origin: Origin,
    /// The number of scripts that are running.
    depth: usize,
    /// What the user's line or the trial has used so far.
    pub(super) allowance: Arc<Allowance>,
    pub(super) platform: Platform,
}

impl Scope {
    pub(super) fn new(origin: Origin, files: Files, platform: Platform) -> Self {
        Self { files, origin, depth: 0, allowance: Arc::default(), platform }
    }

    /// For lines among the program's arguments, which leave standard input free.
    pub fn with_stdin(self, open: OpenStdin) -> Self {
        Self { files: self.files.with_stdin(open), ..self }
    }

    /// For the lines of a script, a lesson or a handout, which may come from a stranger.
    pub fn inside(&self, file: &Location) -> Result<Self, Failure> {
        self.beside(file).map(Self::untrusted)
    }

    /// Code from a script or a save has only the rights of a script, whoever has called it.
    pub(super) fn for_running_code(&self, machine: &Machine) -> Cow<'_, Self> {
        if machine.runs_code_from_file() { Cow::Owned(self.clone().untrusted()) } else { Cow::Borrowed(self) }
    }

    fn untrusted(self) -> Self {
        Self { files: self.files.untrusted(), ..self }
    }

    /// For lines that run as those of the script `file` do, but keep their rights.
    pub fn beside(&self, file: &Location) -> Result<Self, Failure> {
        if self.depth == MAX_SCRIPT_DEPTH {
            let failure = Failure::new(msg!("session-error-scripts-too-deep", most = MAX_SCRIPT_DEPTH));
            return Err(failure.about(&file.name).fix(msg!("session-error-scripts-too-deep-fix")).fatal());
        }
        Ok(Self {
            files: self.files.beside(file),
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

    /// For a batch of trials. It counts its commands by itself. It gets no further cores, since the
    /// other batches use them.
    pub(super) fn for_trials(&self) -> Self {
        let platform = Platform { cores: Cores::default(), ..self.platform };
        Self {
            files: self.files.read_only(),
            platform,
            allowance: Arc::new(self.allowance.for_trials()),
            ..self.clone()
        }
    }

    /// Fails unless commands from here may start other programs. From now on Ctrl-C does not end the
    /// process at once, so that the command can end those programs first.
    pub fn check_may_run_programs(&self) -> Result<(), Failure> {
        self.files.check_may_run()?;
        (self.platform.catch_ctrl_c)();
        Ok(())
    }

    /// Each of the user's own lines may run the full number of commands.
    pub(super) fn start_line(&self) {
        if self.depth == 0 {
            self.allowance.renew();
        }
    }
}
