//! Runs one command, and hands its reply to the host.

use std::sync::Arc;

use super::bots::Bots;
use super::evaluate::{EarlyEnd, Evaluation};
use super::language::LastReply;
use super::resolve::{Resolved, Shorthand};
use super::table::{Action, Call, Effect};
use super::{Halt, Interpreter, Origin};
use crate::command::Value;
use crate::command::syntax::Span;
use crate::games::Context;
use crate::output::{Failure, Locale, Message, Notes, Notice, Outcome, Page, Reply, Text};

impl Evaluation<'_> {
    /// `span` is the command's place in the line.
    pub(super) fn dispatch(
        &mut self,
        interpreter: &mut Interpreter,
        resolved: Resolved,
        span: &Span,
    ) -> Result<(), EarlyEnd> {
        let Resolved { command, args, shorthand, warning } = resolved;
        let typed = &self.source.text[span.clone()];
        let full_text = shorthand.as_ref().map(|shorthand| match shorthand {
            Shorthand::BareVerb(game) => format!("{game} {typed}"),
            Shorthand::Replaced(command) => command.clone(),
            Shorthand::BareExpression => format!("print {typed}"),
        });
        let line = full_text.as_deref().unwrap_or(typed);
        let Interpreter { commands, session, recording, .. } = interpreter;
        let prompted =
            self.scope.origin == Origin::Typed && !self.in_body && session.now().original_prompt().is_some();

        let bots = Bots::of(session.now(), self.scope, &*self.host);
        let mut context = Context::new(&self.scope.files, &*self.host, session.now().lang);
        context.cores = self.scope.platform.cores;
        bots.iter().for_each(|bots| context.functions = bots);
        let effect = match &command.action {
            Action::Game(game, run) => session.play(*game, run, &args, line, &mut context).map(Effect::Reply),
            Action::Tool(run) => run(Call {
                session,
                recording,
                commands,
                scope: self.scope,
                context: &mut context,
                line,
                args: &args,
            }),
            Action::Statement => Err(Failure::technical(line)),
        };
        let Context { mut notes, touched, .. } = context;
        // What a bot has printed helps most when the command has failed.
        for values in bots.map(Bots::into_printed).unwrap_or_default() {
            self.print(interpreter, values);
        }
        let effect = effect?;
        warning.into_iter().for_each(|warning| notes.warn(warning));

        self.edits.note_command(span, &touched, shorthand.filter(|_| !self.in_body), &self.scope.files);
        // The lines of a script are recorded one by one, unless a block runs the script.
        let runs_lines = matches!(effect, Effect::Run(_) | Effect::Continue(_));
        if runs_lines && !self.in_body {
            self.edits.omit_statement(span);
        } else {
            interpreter.recording.note_files(&touched, &self.scope.files);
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
        self.hand_over(interpreter, reply);
    }

    /// Gives the host a reply, and keeps the last reply as it is.
    pub(super) fn reply_keeping_last(&mut self, interpreter: &Interpreter, outcome: impl Outcome + 'static) {
        self.hand_over(interpreter, Arc::new(plain_reply(interpreter, outcome)));
    }

    /// `quiet` does not hide this reply. `values` is a list.
    pub(super) fn print(&mut self, interpreter: &Interpreter, values: Value) {
        self.host.reply(Arc::new(plain_reply(interpreter, Printed(values))));
    }

    fn hand_over(&mut self, interpreter: &Interpreter, reply: Arc<Reply>) {
        if interpreter.is_quiet { self.host.hidden_reply(&reply) } else { self.host.reply(reply) }
    }
}

/// The outcome of `print`, with the list of its values.
struct Printed(Value);

impl Outcome for Printed {
    fn json(&self, _: Locale) -> serde_json::Value {
        serde_json::json!({ "values": self.0 })
    }

    fn text(&self, page: &mut Page) {
        page.line(Text::join(
            self.0.items().into_iter().flatten().map(|value| value.to_string().into()),
            " ",
        ));
    }

    fn held_bytes(&self) -> usize {
        self.0.flat_bytes()
    }
}

pub fn plain_reply(interpreter: &Interpreter, outcome: impl Outcome + 'static) -> Reply {
    let lang = interpreter.snapshot().lang;
    Reply { outcome: Box::new(outcome), notes: Notes::default(), lang, prompted: false, kind: None }
}
