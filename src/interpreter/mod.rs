//! Runs command lines, wherever they come from: the shell, a script, a handout or a lesson.

mod cast;
mod check;
mod commands;
mod complete;
mod demo;
mod file_kind;
mod handout;
mod help;
mod highlight;
mod host;
mod lessons;
mod load;
mod record;
mod rehearsal;
mod resolve;
mod scope;
mod script;
mod table;

pub use complete::{Candidate, complete};
pub use highlight::{highlight, prompt};
pub use host::{Cue, Host};
use record::Recording;
use resolve::Resolved;
use scope::Origin;
pub use scope::Scope;
use table::Action;
pub use table::{Call, Command, Effect, specs};

use crate::command::Line;
use crate::games::Context;
use crate::games::random::fresh_seed;
use crate::input::limits;
use crate::output::{Failure, Lang, Outcome, Place, Reply, Text};
use crate::session::{Session, Snapshot};

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    /// Without one, a seed is chosen.
    pub seed: Option<u64>,
    pub lang: Lang,
    /// Whether a script goes on after a failed line.
    pub keep_going: bool,
    /// Whether commands that nobody typed are shown before they run.
    pub echo: bool,
}

/// Why a run ends early. The host has already been told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Failed,
    /// A failure after which nothing should go on, such as Ctrl-C.
    Aborted,
    Quit,
}

pub struct Interpreter {
    session: Session,
    recording: Recording,
    settings: Settings,
}

impl Interpreter {
    pub fn new(settings: Settings) -> Self {
        let seed = settings.seed.unwrap_or_else(fresh_seed);
        Self {
            session: Session::new(seed, settings.lang),
            recording: Recording::new(seed, settings.lang),
            settings,
        }
    }

    pub fn snapshot(&self) -> &Snapshot {
        self.session.now()
    }

    /// Runs one line, and hands its replies or its failure to the host.
    pub fn run_line(
        &mut self,
        source: &str,
        place: Option<(&str, usize)>,
        scope: &Scope,
        host: &mut dyn Host,
    ) -> Result<(), Halt> {
        match self.attempt(source, scope, host) {
            Ok(Next::Nothing) => Ok(()),
            Ok(Next::Script(script)) => self.run_script(&script, host),
            Ok(Next::Demo(demo)) => self.run_demo(&demo, host),
            Ok(Next::Quit) => Err(Halt::Quit),
            Err(failure) => {
                let place = place.map(|(file, line)| Place { file: file.to_owned(), line });
                Err(report(failure.in_command(source).in_script(place), host))
            }
        }
    }

    fn attempt(&mut self, source: &str, scope: &Scope, host: &mut dyn Host) -> Result<Next, Failure> {
        limits::COMMAND_LINE.check(source.len())?;
        let line = Line::parse(source);
        if line.words.is_empty() {
            return Ok(Next::Nothing);
        }
        scope.count_command()?;
        host.progress(0, 0)?;
        if self.settings.echo && scope.origin == Origin::Unseen {
            host.show(
                Text::from("> ").then(highlight(line.command().trim_start(), self.snapshot())).then("\n"),
            );
        }
        let is_typed = scope.origin == Origin::Typed;
        let prompted = is_typed && self.snapshot().sheet_prompt().is_some();
        let resolved = resolve::resolve(&line, self.snapshot(), is_typed, &scope.files)?;
        let mut context = Context::new(&scope.files, &*host, self.snapshot().lang);
        let effect = self
            .perform(&resolved, scope, &mut context)
            .map_err(|failure| failure.in_command(&resolved.source))?;
        let Context { mut notes, touched, .. } = context;
        if let Some(warning) = resolved.warning {
            notes.warn(warning);
        }
        let (outcome, kind, next): (Box<dyn Outcome>, _, _) = match effect {
            Effect::Reply(outcome) => (outcome, None, Next::Nothing),
            Effect::Loaded(kind, outcome) => (outcome, Some(kind), Next::Nothing),
            Effect::Quit(outcome) => (outcome, None, Next::Quit),
            Effect::Script(script) => return Ok(Next::Script(script)),
            Effect::Demo(demo) => return Ok(Next::Demo(demo)),
        };
        if matches!(next, Next::Nothing) {
            self.recording.add(&resolved.source, touched);
        }
        host.reply(Reply { outcome, notes, lang: self.snapshot().lang, prompted, kind });
        Ok(next)
    }

    fn perform(
        &mut self,
        resolved: &Resolved,
        scope: &Scope,
        context: &mut Context,
    ) -> Result<Effect, Failure> {
        let (args, line) = (&resolved.args, resolved.source.trim_start());
        match resolved.action {
            Action::Game(game, command) => {
                self.session.play(*game, command, args, line, context).map(Effect::Reply)
            }
            Action::Own(run) => run(table::Call { interpreter: self, line, scope, context }, args),
        }
    }
}

/// What follows a command that has succeeded.
enum Next {
    Nothing,
    Script(script::Script),
    Demo(demo::Demo),
    Quit,
}

pub fn report(failure: Failure, host: &mut dyn Host) -> Halt {
    let halt = if failure.is_fatal() { Halt::Aborted } else { Halt::Failed };
    host.failure(failure);
    halt
}
