//! Scripts, and what a command may do given where it came from.

use std::cell::Cell;
use std::rc::Rc;

use super::table::{Call, Effect};
use super::{Halt, Host, Interpreter, lessons};
use crate::command::FILE;
use crate::input::{Document, Files, Location};
use crate::output::Failure;
use crate::output::wording::grouped;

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
        Self { files: Files::new(lessons::BUNDLE), origin: Origin::Unseen, depth: 0, commands: Rc::default() }
    }

    /// For lines among the program's arguments, which leave standard input free.
    pub fn arguments() -> Self {
        Self { files: Files::new(lessons::BUNDLE).with_stdin(), ..Self::piped() }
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

    pub(super) fn count_command(&self) -> Result<(), Failure> {
        self.commands.update(|commands| commands + 1);
        let too_many = || {
            Failure::new(format!(
                "a script may run at most ten million ({}) commands",
                grouped(MOST_COMMANDS)
            ))
            .fatal()
        };
        if self.depth > 0 && self.commands.get() > MOST_COMMANDS { Err(too_many()) } else { Ok(()) }
    }
}

pub struct Script {
    pub document: Document,
    pub scope: Scope,
}

impl Script {
    pub fn new(mut document: Document, file: &Location, scope: &Scope) -> Result<Self, Failure> {
        if document.is_workbook {
            return Err(Failure::new("a workbook is no script")
                .about(&document.name)
                .fix("read it with `load`"));
        }
        // From where the user stands, so that `file:line` can be opened as it is printed.
        document.name = file.path.display().to_string();
        Ok(Self { document, scope: scope.inside(file)? })
    }
}

pub fn run(Call { args, scope, context, .. }: Call) -> Result<Effect, Failure> {
    let file = context.files.locate(&args.required(FILE.name)?.text);
    Script::new(context.open(args)?, &file, scope).map(Effect::Script)
}

impl Interpreter {
    pub(super) fn run_script(
        &mut self,
        Script { document, scope }: &Script,
        host: &mut dyn Host,
    ) -> Result<(), Halt> {
        self.run_all(document.lines(), |interpreter, (number, line)| {
            interpreter.run_line(line, Some((&document.name, number)), scope, host)
        })
    }

    /// Stops at the first failure, unless told to keep going; then it fails at the end.
    pub fn run_all<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut run: impl FnMut(&mut Self, T) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        let mut result = Ok(());
        for item in items {
            match run(self, item) {
                Err(Halt::Failed) if self.settings.keep_going => result = Err(Halt::Failed),
                halted => halted?,
            }
        }
        result
    }
}
