//! Evaluates lines, wherever they come from: the shell, a script, a handout or a lesson.

mod advice;
mod blocks;
mod bots;
pub mod commands;
mod complete;
mod dispatch;
mod evaluate;
mod help;
mod highlight;
mod host;
mod language;
mod load;
mod play;
mod recording;
mod resolve;
mod scope;
mod script;
mod shell;
mod table;
mod trials;

use std::sync::Arc;

use blocks::Joiner;
pub use blocks::{CONTINUATION, SourceLine, aligned, joined, next_indentation};
pub use complete::{Candidate, complete};
use evaluate::{EarlyEnd, Evaluation};
pub use highlight::{highlight, highlight_block};
pub use host::{Halt, Host, KeyInput, LecturerInput, Pause, Platform, Relay};
use language::{LastReply, Names};
pub use recording::Recording;
pub use scope::{Origin, Scope};
pub use script::Script;
use script::rest_of_script;
pub use shell::{greeting, prompt};
pub use table::{Call, Command, CommandTable, Effect};
#[cfg(any(target_family = "wasm", test))]
pub use {host::Suspended, table::BARE_VERBS};

use crate::command::SyntaxTree;
use crate::command::syntax::Source;
use crate::input::{Allowed, Files, Permissions, limits};
use crate::output::{Failure, Lang, Locale, Text};
use crate::session::{Session, Snapshot};

#[derive(Clone, Copy, Default)]
pub struct Settings {
    pub seed: u64,
    /// Whether the user gave the seed.
    pub is_seed_chosen: bool,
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
    /// Whether the running command stands in the body of `quiet`.
    is_quiet: bool,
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
    pub fn names(&self) -> Vec<&str> {
        Names::of(&self.now, self.last_reply.as_deref()).all()
    }
}

impl Interpreter {
    pub fn new(commands: &'static CommandTable, settings: Settings) -> Self {
        let mut start = Snapshot::new(settings.seed, settings.lang);
        start.is_seed_chosen = settings.is_seed_chosen;
        Self {
            commands,
            settings,
            files: (settings.platform.files)()
                .with_permissions(Permissions::new(settings.allowed, settings.platform.ask)),
            session: start.into(),
            recording: Recording::new(settings.seed, settings.lang),
            last_reply: None,
            is_quiet: false,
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
        let (mut joiner, mut lines, mut result) = (Joiner::default(), lines.into_iter(), Ok(()));
        loop {
            let line = lines.next();
            let (is_last, is_awaited) = (line.is_none(), line.as_ref().is_some_and(|line| line.is_awaited));
            let mut complete =
                line.map(|line| joiner.push(line)).unwrap_or_else(|| joiner.finish()).into_iter();
            while let Some(line) = complete.next() {
                let ended = self.run_line(line, scope, host);
                if ended == Err(Halt::Suspended) {
                    let mut later: Vec<_> =
                        complete.chain(lines.flat_map(|line| joiner.push(line))).collect();
                    later.extend(joiner.finish());
                    host.suspend(rest_of_script(later, scope.clone()));
                    return ended;
                }
                self.go_on_after(ended, scope)?;
                result = result.and(ended);
            }
            if is_last {
                return result;
            }
            if is_awaited {
                host.flush();
            }
        }
    }

    /// Succeeds if the next line may run after a line that has ended in this way.
    fn go_on_after(&self, ended: Result<(), Halt>, scope: &Scope) -> Result<(), Halt> {
        let passes_failures = self.settings.keep_going || scope.origin == Origin::Typed;
        if ended == Err(Halt::Failed) && passes_failures { Ok(()) } else { ended }
    }

    /// Runs one line or one whole block, and hands its replies or its failure to the host.
    pub fn run_line(&mut self, line: SourceLine, scope: &Scope, host: &mut dyn Host) -> Result<(), Halt> {
        let place = line.owned_place();
        let source =
            Arc::new(Source { text: line.text.into_owned(), place, is_from_file: scope.files.in_script() });
        self.evaluate(&source, scope, host).map_err(|end| match end {
            EarlyEnd::Halted(halt) => halt,
            EarlyEnd::Failed(failure) => {
                self.report(failure.in_source(&source.text, source.place.as_ref()), host)
            }
        })
    }

    pub fn report(&self, failure: Failure, host: &mut dyn Host) -> Halt {
        let halt = if failure.is_fatal() { Halt::Aborted } else { Halt::Failed };
        host.failure(failure, self.locale());
        halt
    }

    fn evaluate(&mut self, source: &Arc<Source>, scope: &Scope, host: &mut dyn Host) -> Result<(), EarlyEnd> {
        limits::COMMAND_LINE.check(source.text.len())?;
        let line = SyntaxTree::parse(&source.text);
        if self.settings.echo
            && scope.origin == Origin::Hidden
            && !self.is_quiet
            && !line.statement.is_empty()
        {
            host.show(
                Text::from("> ").then(highlight_block(line.code_with_indentation(), &self.view())).then("\n"),
            );
        }
        scope.start_line();
        if !scope.files.in_script() {
            scope.files.permissions().start_line(self.locale());
        }
        let mut evaluation = Evaluation::new(source, scope, host);
        evaluation.line(self, &line)?;
        // A block is recorded as it stands, so the lines of a script that it runs are not recorded.
        if !self.session.is_inside_undo_group() {
            self.recording.add(&line, &evaluation.edits, !scope.files.in_script());
        }
        Ok(())
    }
}
