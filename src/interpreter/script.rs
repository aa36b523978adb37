//! Running a file of commands.

use super::table::{Call, Effect};
use super::{Halt, Host, Interpreter, Scope};
use crate::command::legacy::FILE;
use crate::input::{Document, Location};
use crate::output::Failure;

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

pub fn run(
    Call { scope, context, .. }: Call,
    args: &crate::command::legacy::Args,
) -> Result<Effect, Failure> {
    let file = context.files.locate(&args.required(FILE.name)?.text);
    Script::new(context.open_legacy(args)?, &file, scope).map(Effect::Script)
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
