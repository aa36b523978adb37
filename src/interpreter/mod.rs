//! Evaluates lines, wherever they come from: the shell, a script, a handout or a lesson.

mod advice;
pub mod commands;
mod complete;
mod dispatch;
mod evaluate;
mod help;
mod highlight;
mod host;
mod language;
mod load;
mod recording;
mod resolve;
mod scope;
mod script;
mod table;
mod trials;

use std::borrow::Cow;
use std::sync::Arc;

pub use complete::{Candidate, complete};
use evaluate::{EarlyEnd, Evaluation};
pub use highlight::{highlight, prompt};
pub use host::{Halt, Host, LecturerInput, Pause, Platform, Unseen, greeting};
use language::{LastReply, Names};
pub use recording::Recording;
pub use scope::{Origin, Scope};
pub use script::Script;
pub use table::{Call, Command, CommandTable, Effect};
#[cfg(any(target_family = "wasm", test))]
pub use {host::RestOfLesson, table::BARE_VERBS};

use crate::command::SyntaxTree;
use crate::input::{Allowed, Files, Permissions, limits};
use crate::output::{Failure, Lang, Locale, Place, Text};
use crate::session::{Session, Snapshot};

#[derive(Clone, Copy, Default)]
pub struct Settings {
    pub seed: u64,
    pub lang: Lang,
    /// Whether a script goes on after a failed line.
    pub keep_going: bool,
    /// Whether commands that nobody typed are shown before they run.
    pub echo: bool,
    pub allowed: Allowed,
    pub platform: Platform,
}

pub struct Interpreter {
    commands: &'static CommandTable,
    settings: Settings,
    files: Files,
    session: Session,
    recording: Recording,
    last_reply: Option<Arc<LastReply>>,
}

/// A line to run, and where it comes from.
pub struct SourceLine<'a> {
    pub text: Cow<'a, str>,
    /// The script's name and the line's number.
    pub place: Option<(&'a str, usize)>,
    /// Whether the next line has not arrived yet. Its sender may be waiting for this line's output.
    pub is_awaited: bool,
}

impl<'a> From<&'a str> for SourceLine<'a> {
    fn from(text: &'a str) -> Self {
        Self { text: text.into(), place: None, is_awaited: false }
    }
}

/// A moment of the session that a lesson can go back to.
#[derive(Clone)]
pub struct Checkpoint {
    session: Session,
    recording: Recording,
    last_reply: Option<Arc<LastReply>>,
}

/// What completion and highlighting know about the session.
#[derive(Clone)]
pub struct View {
    pub commands: &'static CommandTable,
    pub now: Snapshot,
    files: Files,
    last_reply: Option<Arc<LastReply>>,
}

impl View {
    /// The variables, and the fields of the last reply.
    pub fn names(&self) -> Vec<String> {
        Names { variables: &self.now.variables, last_reply: self.last_reply.as_deref() }.all()
    }
}

impl Interpreter {
    pub fn new(commands: &'static CommandTable, settings: Settings) -> Self {
        Self {
            commands,
            settings,
            files: (settings.platform.files)()
                .with_permissions(Permissions::new(settings.allowed, settings.platform.ask)),
            session: Session::new(settings.seed, settings.lang),
            recording: Recording::new(settings.seed, settings.lang),
            last_reply: None,
        }
    }

    pub fn snapshot(&self) -> &Snapshot {
        self.session.now()
    }

    pub fn locale(&self) -> Locale {
        self.snapshot().lang.locale
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn view(&self) -> View {
        View {
            commands: self.commands,
            now: self.snapshot().clone(),
            files: self.files.clone(),
            last_reply: self.last_reply.clone(),
        }
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            session: self.session.clone(),
            recording: self.recording.clone(),
            last_reply: self.last_reply.clone(),
        }
    }

    pub fn go_back_to(&mut self, Checkpoint { session, recording, last_reply }: Checkpoint) {
        (self.session, self.recording, self.last_reply) = (session, recording, last_reply);
    }

    /// The scope of the user's own commands.
    pub fn scope(&self, origin: Origin) -> Scope {
        Scope::new(origin, self.files.clone(), self.settings.platform)
    }

    /// Runs lines until one fails. Typed lines go on after a failure, and so do all lines under
    /// `--keep-going`. The result is then a failure at the end.
    pub fn run_lines<'a>(
        &mut self,
        lines: impl IntoIterator<Item = SourceLine<'a>>,
        scope: &Scope,
        host: &mut dyn Host,
    ) -> Result<(), Halt> {
        let mut result = Ok(());
        for line in lines {
            match self.run_line(line, scope, host) {
                Err(Halt::Failed) if self.settings.keep_going || scope.origin == Origin::Typed => {
                    result = Err(Halt::Failed);
                }
                other => other?,
            }
        }
        result
    }

    /// Runs one line, and hands its replies or its failure to the host.
    pub fn run_line(&mut self, line: SourceLine, scope: &Scope, host: &mut dyn Host) -> Result<(), Halt> {
        let result = self.evaluate(&line.text, scope, host).map_err(|end| match end {
            EarlyEnd::Halted(halt) => halt,
            EarlyEnd::Failed(failure) => {
                let place = line.place.map(|(file, line)| Place { file: file.to_owned(), line });
                self.report(failure.in_command(&line.text).in_script(place), host)
            }
        });
        if line.is_awaited {
            host.flush();
        }
        result
    }

    pub fn report(&self, failure: Failure, host: &mut dyn Host) -> Halt {
        let halt = if failure.is_fatal() { Halt::Aborted } else { Halt::Failed };
        host.failure(failure, self.locale());
        halt
    }

    fn evaluate(&mut self, source: &str, scope: &Scope, host: &mut dyn Host) -> Result<(), EarlyEnd> {
        limits::COMMAND_LINE.check(source.len())?;
        let line = SyntaxTree::parse(source);
        if self.settings.echo && scope.origin == Origin::Hidden && !line.statement.is_empty() {
            host.show(Text::from("> ").then(highlight(line.code(), &self.view())).then("\n"));
        }
        scope.start_line();
        if !scope.files.in_script() {
            scope.files.permissions().start_line(self.locale());
        }
        let mut evaluation = Evaluation::new(&line, scope, host);
        evaluation.line(self)?;
        // A block is recorded as it stands, so the lines of a script that it runs are not recorded.
        if !self.session.is_inside_undo_group() {
            self.recording.add(&line, &evaluation.edits, !scope.files.in_script());
        }
        Ok(())
    }
}
