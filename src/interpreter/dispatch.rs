//! Runs one command, and hands its reply to the host.

use std::sync::Arc;

use super::evaluate::{EarlyEnd, Evaluation};
use super::language::LastReply;
use super::resolve::{Resolved, Shorthand};
use super::table::{Action, Call, Effect};
use super::{Halt, Interpreter, Origin};
use crate::command::syntax::Span;
use crate::games::Context;
use crate::output::{Failure, Message, Notes, Notice, Outcome, Reply};

impl Evaluation<'_> {
    /// `span` is the command's place in the line.
    pub(super) fn dispatch(
        &mut self,
        interpreter: &mut Interpreter,
        resolved: Resolved,
        span: &Span,
    ) -> Result<(), EarlyEnd> {
        let Resolved { command, args, shorthand, warning } = resolved;
        let typed = &self.line.source[span.clone()];
        let full_text = shorthand.as_ref().map(|shorthand| match shorthand {
            Shorthand::BareVerb(game) => format!("{game} {typed}"),
            Shorthand::BareMove(command) => command.clone(),
        });
        let line = full_text.as_deref().unwrap_or(typed);
        let Interpreter { commands, session, recording, .. } = interpreter;
        let prompted =
            self.scope.origin == Origin::Typed && !self.in_body && session.now().original_prompt().is_some();

        let mut context = Context::new(&self.scope.files, &*self.host, session.now().lang);
        context.cores = self.scope.platform.cores;
        let effect = match &command.action {
            Action::Game(game, run) => Effect::Reply(session.play(*game, run, &args, line, &mut context)?),
            Action::Tool(run) => run(Call {
                session,
                recording,
                commands,
                scope: self.scope,
                context: &mut context,
                line,
                args: &args,
            })?,
            Action::Statement => return Err(Failure::technical(line).into()),
        };
        let Context { mut notes, touched, .. } = context;
        warning.into_iter().for_each(|warning| notes.warn(warning));

        recording.note_files(&touched, &self.scope.files);
        self.edits.note_command(span, &touched, shorthand.filter(|_| !self.in_body), &self.scope.files);
        // The lines of a script are recorded one by one, unless a block runs the script.
        let runs_lines = matches!(effect, Effect::Run(_) | Effect::Continue(_));
        if runs_lines && !self.in_body {
            self.edits.omit_statement(span);
        }
        let (outcome, kind) = match effect {
            Effect::Reply(outcome) => (outcome, None),
            Effect::Loaded(kind, outcome) => (outcome, Some(kind)),
            Effect::Run(script) => {
                return Ok(interpreter.run_lines(script.lines(), &script.scope, self.host)?);
            }
            Effect::Continue(run) => return Ok(run(interpreter, self.host)?),
            Effect::Quit => {
                self.reply_keeping_last(interpreter, Notice::done(Message::default(), serde_json::json!({})));
                return Err(Halt::Quit.into());
            }
        };
        let lang = interpreter.snapshot().lang;
        self.answer(interpreter, Reply { outcome, notes, lang, prompted, kind });
        Ok(())
    }

    /// Gives the host a reply, which becomes the last reply.
    pub(super) fn answer(&mut self, interpreter: &mut Interpreter, reply: Reply) {
        let reply = Arc::new(reply);
        interpreter.last_reply = Some(Arc::new(LastReply::new(Arc::clone(&reply))));
        self.host.reply(reply);
    }

    /// Gives the host a reply, and keeps the last reply as it is.
    pub(super) fn reply_keeping_last(&mut self, interpreter: &Interpreter, outcome: impl Outcome + 'static) {
        self.host.reply(Arc::new(plain_reply(interpreter, outcome)));
    }
}

pub fn plain_reply(interpreter: &Interpreter, outcome: impl Outcome + 'static) -> Reply {
    let lang = interpreter.snapshot().lang;
    Reply { outcome: Box::new(outcome), notes: Notes::default(), lang, prompted: false, kind: None }
}
