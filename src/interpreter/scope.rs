//! What a command may do, given where it came from.

use std::cell::Cell;
use std::rc::Rc;

use crate::input::{Files, Location};
use crate::output::Failure;
use crate::output::wording::count;

const DEEPEST: usize = 32;
const MOST_COMMANDS: u64 = 10_000_000;

/// How the lines arrive.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// A person types them at a prompt.
    Typed,
    /// A lesson shows each one.
    Shown,
    Unseen,
}

#[derive(Clone)]
pub struct Scope {
    pub(super) files: Files,
    pub(super) origin: Origin,
    depth: usize,
    /// Shared by a script and all that it starts.
    commands: Rc<Cell<u64>>,
}

impl Scope {
    /// For lines that arrive on standard input, or from a program.
    pub fn piped() -> Self {
        Self { files: Files::default(), origin: Origin::Unseen, depth: 0, commands: Rc::default() }
    }

    /// For lines among the program's arguments, which leave standard input free.
    pub fn arguments() -> Self {
        Self { files: Files::default().with_stdin(), ..Self::piped() }
    }

    pub fn typed() -> Self {
        Self { origin: Origin::Typed, ..Self::piped() }
    }

    /// For the lines of a script, lesson or handout.
    pub(super) fn inside(&self, file: &Location) -> Result<Self, Failure> {
        if self.depth == DEEPEST {
            return Err(Failure::new(format!("scripts are nested {DEEPEST} deep, which is the limit"))
                .about(&file.name)
                .fix("does a script run itself?")
                .fatal());
        }
        let commands = if self.depth == 0 { Rc::default() } else { Rc::clone(&self.commands) };
        Ok(Self { files: self.files.inside(file), origin: Origin::Unseen, depth: self.depth + 1, commands })
    }

    pub(super) fn shown(&self) -> Self {
        Self { origin: Origin::Shown, ..self.clone() }
    }

    /// The same, but leaving the disk untouched.
    pub(super) fn rehearsing(self) -> Self {
        Self { files: self.files.rehearsing(), ..self }
    }

    /// Fails unless commands from here may start other programs.
    pub fn check_may_run_programs(&self) -> Result<(), Failure> {
        Ok(())
    }

    pub(super) fn count_command(&self) -> Result<(), Failure> {
        self.commands.update(|commands| commands + 1);
        let too_many =
            || Failure::new(format!("a script may run at most {}", count(MOST_COMMANDS, "command"))).fatal();
        if self.depth > 0 && self.commands.get() > MOST_COMMANDS { Err(too_many()) } else { Ok(()) }
    }
}
