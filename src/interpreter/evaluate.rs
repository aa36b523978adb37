//! Evaluates one statement. A command runs directly. Anything else is compiled and run by the machine, and
//! this file serves the machine's requests.

use std::borrow::Cow;
use std::rc::Rc;
use std::sync::Arc;

use serde_json::json;

use super::language::{Code, Compiler, Level, Machine, Names, Request, Stop, Surroundings, WordEnvironment};
use super::recording::Edits;
use super::resolve::Resolver;
use super::{Halt, Host, Interpreter, Origin, Scope};
use crate::command::syntax::{Function, Source, Span, Statement, StatementKind};
use crate::command::{SyntaxTree, Value};
use crate::output::{Failure, Locale, Message, Notice, Outcome, Page, Text, msg};

/// Why the evaluation of a line ends early.
pub enum EarlyEnd {
    /// The host has not been told yet.
    Failed(Failure),
    Halted(Halt),
}

impl From<Failure> for EarlyEnd {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl From<Halt> for EarlyEnd {
    fn from(halt: Halt) -> Self {
        Self::Halted(halt)
    }
}

/// One line, or one block, while it runs.
pub struct Evaluation<'a> {
    pub source: &'a Arc<Source>,
    pub scope: &'a Scope,
    pub host: &'a mut dyn Host,
    /// Whether the running statement is in a body.
    pub in_body: bool,
    /// How the source must be changed for a recording.
    pub edits: Edits,
}

impl<'a> Evaluation<'a> {
    pub fn new(source: &'a Arc<Source>, scope: &'a Scope, host: &'a mut dyn Host) -> Self {
        Self { source, scope, host, in_body: false, edits: Edits::default() }
    }

    /// `tree` is that of the source.
    pub fn line(&mut self, interpreter: &mut Interpreter, tree: &SyntaxTree) -> Result<(), EarlyEnd> {
        let statement = &tree.statement;
        if statement.is_empty() {
            return Ok(());
        }
        self.count_command()?;
        let environment = WordEnvironment::new(interpreter.names(), &self.scope.files, false);
        let resolver = self.resolver(interpreter, &environment);
        if let Some(help) = resolver.help_request(tree)? {
            return self.dispatch(interpreter, help, &statement.span);
        }
        if self.scope.origin == Origin::Typed {
            if let Some(expression) = resolver.bare_expression(tree, &environment.names) {
                let statement =
                    Statement { span: statement.span.clone(), kind: StatementKind::Expression(expression) };
                return self.statement(interpreter, &statement);
            }
            if let Some(resolved) = resolver.bare_move(tree)? {
                return self.dispatch(interpreter, resolved, &statement.span);
            }
        }
        tree.error.clone().map_or(Ok(()), Err)?;
        if let StatementKind::Command(words) = &statement.kind {
            let resolved = resolver.command(words)?;
            self.edits.note_references(words);
            self.dispatch(interpreter, resolved, &statement.span)
        } else if let Some(function) = Function::defined_by(statement, self.source) {
            let message = self.if_shown(|| msg!("session-defined", function = function.signature()));
            let reply = Notice::done(message, json!({ "function": function.name }));
            interpreter.session.define(function, &name_for_undo(tree.code()));
            self.reply_keeping_last(interpreter, reply);
            Ok(())
        } else {
            self.statement(interpreter, statement)
        }
    }

    /// The whole statement is one step for `undo`. If it fails, it has changed nothing.
    fn statement(&mut self, interpreter: &mut Interpreter, statement: &Statement) -> Result<(), EarlyEnd> {
        let mut machine = Machine::default();
        machine.load(interpreter.snapshot(), interpreter.last_reply.as_ref());
        // In a body, the reply of `let` has no text. A loop is much faster if nobody needs that reply.
        let confirms = statement.clauses().is_empty() || self.host.wants_silent_replies();
        let code = Compiler::new(self.source, Level::Line { confirms }, machine.globals()).line(statement)?;
        machine.start(Rc::new(code), []);

        let name = name_for_undo(&self.source.text[statement.span.clone()]);
        interpreter.session.begin_undo_group();
        let result = self.run(interpreter, &mut machine, &name);
        match result {
            Ok(_) | Err(EarlyEnd::Halted(Halt::Quit)) => interpreter.session.finish_undo_group(&name),
            Err(_) => interpreter.session.cancel_undo_group(),
        }
        let value = result?;
        if let StatementKind::Expression(expression) = &statement.kind {
            self.show_value(interpreter, value, expression.is_call())?;
        }
        Ok(())
    }

    /// Only the shell shows the value of an expression. As in Python, a call that returns nothing shows nothing.
    fn show_value(&mut self, interpreter: &Interpreter, value: Value, is_call: bool) -> Result<(), Failure> {
        if self.scope.origin == Origin::Typed && !(is_call && value.is_null()) {
            value.size().check_printable()?;
            self.edits.note_printed();
            self.print(interpreter, Value::from_iter([value]));
        } else {
            self.reply_keeping_last(interpreter, Confirmed { value, name: None });
        }
        Ok(())
    }

    /// Runs the machine to its end. `name` is how an `undo` inside the statement names what `let` has done.
    pub fn run(
        &mut self,
        interpreter: &mut Interpreter,
        machine: &mut Machine,
        name: &str,
    ) -> Result<Value, EarlyEnd> {
        loop {
            let surroundings = Surroundings {
                now: interpreter.snapshot(),
                allowance: &self.scope.allowance,
                watcher: &*self.host,
            };
            let (code, index) = match machine.resume(&surroundings)? {
                Stop::Finished(value) => return self.store(interpreter, machine, name).map(|()| value),
                Stop::Request(code, index) => (code, index),
            };
            let Some((request, site)) = code.request(index) else { continue };
            let uses_session = matches!(request, Request::Command(_) | Request::Trials(_));
            if uses_session {
                self.store(interpreter, machine, name)?;
            }
            let was_quiet = interpreter.is_quiet;
            interpreter.is_quiet |= machine.is_quiet();
            self.in_body = site.in_body;
            let served = if machine.is_in_function() {
                // A function has its own source, and perhaps fewer rights.
                let scope = self.scope.for_running_code(machine);
                let mut inner =
                    Evaluation { in_body: true, ..Evaluation::new(&code.source, &scope, self.host) };
                let served = inner.serve(interpreter, machine, &code, request, &site.span);
                served.map(|()| interpreter.recording.note_function(&inner.edits))
            } else {
                self.serve(interpreter, machine, &code, request, &site.span)
            };
            interpreter.is_quiet = was_quiet;
            served.map_err(|end| match end {
                EarlyEnd::Failed(failure) => machine.blame(failure).into(),
                // The machine cannot be kept for later.
                EarlyEnd::Halted(Halt::Suspended) => {
                    let failure = Failure::new(msg!("web-waits-in-body")).fix(msg!("web-waits-in-body-fix"));
                    machine.blame(failure).into()
                }
                halted => halted,
            })?;
            if uses_session {
                machine.load(interpreter.snapshot(), interpreter.last_reply.as_ref());
            }
        }
    }

    /// Writes what the machine has changed to the session.
    fn store(
        &mut self,
        interpreter: &mut Interpreter,
        machine: &mut Machine,
        name: &str,
    ) -> Result<(), EarlyEnd> {
        machine.take_results().for_each(|result| self.host.assigned(result));
        Ok(interpreter.session.store(machine.globals().take_changes(), machine.random.as_ref(), name)?)
    }

    fn serve(
        &mut self,
        interpreter: &mut Interpreter,
        machine: &mut Machine,
        code: &Code,
        request: &Request,
        span: &Span,
    ) -> Result<(), EarlyEnd> {
        let Scope { files, allowance, .. } = self.scope;
        if self.in_body && !matches!(request, Request::StartLoop(_)) {
            self.count_command()?;
        }
        match request {
            Request::Command(words) => {
                let environment = WordEnvironment::new(machine.names(code), files, true);
                let resolved = self.resolver(interpreter, &environment).command(words)?;
                self.edits.note_references(words);
                // A game's command runs no script.
                let may_run_script = resolved.command.game().is_none();
                let _waiting = may_run_script.then(|| allowance.hold(machine.local_bytes())).transpose()?;
                self.dispatch(interpreter, resolved, span)?;
            }
            Request::Print(values) => self.print(interpreter, machine.list_of(code, values)?),
            &Request::ConfirmLet(number) => {
                let (name, value) = machine.global(code, number)?;
                self.host.assigned(name);
                let name = self.is_shown().then(|| name.to_owned());
                self.reply_keeping_last(interpreter, Confirmed { value: value.clone(), name });
            }
            Request::ConfirmAssert => {
                let message = self.if_shown(|| msg!("session-assertion-holds"));
                self.reply_keeping_last(interpreter, Notice::done(message, json!({})));
            }
            Request::StartLoop(each) => machine.start_loop(code, &each.words, files, |pattern| {
                self.edits.note_pattern(&each.name, pattern, files);
            })?,
            Request::Trials(clause) => {
                let _waiting = allowance.hold(machine.local_bytes())?;
                self.trials(interpreter, machine, code, clause)?;
            }
        }
        Ok(())
    }

    fn count_command(&self) -> Result<(), Failure> {
        self.scope.allowance.spend_commands(1)?;
        Ok(self.host.progress(0, 0)?)
    }

    /// `let`, `assert` and `def` confirm what they did to a person, but are silent in a body or a script.
    fn is_shown(&self) -> bool {
        !self.in_body && self.scope.origin != Origin::Hidden
    }

    fn if_shown(&self, message: impl FnOnce() -> Message) -> Message {
        if self.is_shown() { message() } else { Message::default() }
    }

    fn resolver<'i>(&self, interpreter: &'i Interpreter, environment: &'i WordEnvironment) -> Resolver<'i>
    where
        'a: 'i,
    {
        Resolver {
            commands: interpreter.commands,
            now: interpreter.snapshot(),
            source: &self.source.text,
            environment,
        }
    }
}

impl Interpreter {
    fn names(&self) -> Names<'_> {
        Names::of(self.snapshot(), self.last_reply.as_deref())
    }
}

/// A block is named by its first line.
fn name_for_undo(code: &str) -> Cow<'_, str> {
    code.split_once('\n').map_or(code.into(), |(first, _)| format!("{} …", first.trim_end()).into())
}

/// The outcome of `let`, and of a call that stands alone.
struct Confirmed {
    value: Value,
    /// The variable, if it is to be shown.
    name: Option<String>,
}

impl Outcome for Confirmed {
    fn json(&self, _: Locale) -> serde_json::Value {
        json!({ "value": self.value })
    }

    fn text(&self, page: &mut Page) {
        const MAX_SHOWN: usize = 1000;
        if let Some(name) = &self.name {
            page.say(Text::from(format!("{name} = {}", self.value.literal())).shortened(MAX_SHOWN));
        }
    }

    fn original(&self, _: &mut Page) {}

    fn held_bytes(&self) -> usize {
        self.value.flat_bytes()
    }
}
