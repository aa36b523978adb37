//! Evaluates the statements of one line.

use serde_json::{Value, json};

use super::language::{self, Names, Printed, WordEnvironment};
use super::recording::Edits;
use super::resolve::Resolver;
use super::{Halt, Host, Interpreter, Origin, Scope};
use crate::command::syntax::{Each, Expression, Head, Name, Statement, StatementKind};
use crate::command::{SyntaxTree, Word};
use crate::output::{Failure, Message, Notice, msg};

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

/// One line while it runs.
pub struct Evaluation<'a> {
    pub line: &'a SyntaxTree<'a>,
    pub scope: &'a Scope,
    pub host: &'a mut dyn Host,
    /// Whether the running statement is in the body of a block.
    pub in_body: bool,
    /// How the line must be changed for a recording.
    pub edits: Edits,
}

impl<'a> Evaluation<'a> {
    pub fn new(line: &'a SyntaxTree<'a>, scope: &'a Scope, host: &'a mut dyn Host) -> Self {
        Self { line, scope, host, in_body: false, edits: Edits::default() }
    }

    pub fn line(&mut self, interpreter: &mut Interpreter) -> Result<(), EarlyEnd> {
        let (line, statement) = (self.line, &self.line.statement);
        if self.scope.origin == Origin::Typed && !statement.is_empty() {
            let environment = self.environment(interpreter);
            if let Some(resolved) = self.resolver(interpreter, &environment).bare_move(line)? {
                return self.dispatch(interpreter, resolved, &statement.span);
            }
        }
        line.error.clone().map_or(Ok(()), Err)?;
        if !matches!(statement.kind, StatementKind::Block(..)) {
            return self.statement(interpreter, statement);
        }
        interpreter.session.begin_undo_group();
        let result = self.statement(interpreter, statement);
        match result {
            Ok(()) | Err(EarlyEnd::Halted(Halt::Quit)) => interpreter.session.finish_undo_group(line.code()),
            Err(_) => interpreter.session.cancel_undo_group(),
        }
        result
    }

    pub fn body(&mut self, interpreter: &mut Interpreter, body: &[Statement]) -> Result<(), EarlyEnd> {
        self.in_body = true;
        body.iter().try_for_each(|statement| self.statement(interpreter, statement))
    }

    fn statement(&mut self, interpreter: &mut Interpreter, statement: &Statement) -> Result<(), EarlyEnd> {
        if statement.is_empty() {
            return Ok(());
        }
        self.scope.count_commands(1)?;
        self.host.progress(0, 0).map_err(Failure::from)?;
        let result = match &statement.kind {
            StatementKind::Command(words) => self.command(interpreter, words, statement),
            StatementKind::Let(name, value) => self.assign(interpreter, name, value, statement),
            StatementKind::Print(expressions) => {
                let values = expressions.iter().map(|expression| interpreter.names().evaluate(expression));
                self.reply_keeping_last(interpreter, Printed(values.collect::<Result<_, _>>()?));
                Ok(())
            }
            StatementKind::Assert(condition) => {
                interpreter.names().assert(condition, self.line.source)?;
                self.reply_keeping_last(
                    interpreter,
                    Notice::done(self.if_shown(|| msg!("session-assertion-holds")), json!({})),
                );
                Ok(())
            }
            StatementKind::Block(head, body) => self.block(interpreter, head, body),
        };
        result.map_err(|end| match end {
            EarlyEnd::Failed(failure) if self.in_body => failure.or_at(statement.span.clone()).into(),
            other => other,
        })
    }

    fn command(
        &mut self,
        interpreter: &mut Interpreter,
        words: &[Word],
        statement: &Statement,
    ) -> Result<(), EarlyEnd> {
        let resolved = self.resolver(interpreter, &self.environment(interpreter)).command(words)?;
        self.edits.note_references(words);
        self.dispatch(interpreter, resolved, &statement.span)
    }

    fn assign(
        &mut self,
        interpreter: &mut Interpreter,
        name: &Name,
        value: &Expression,
        statement: &Statement,
    ) -> Result<(), EarlyEnd> {
        let value = interpreter.names().evaluate(value)?;
        interpreter.session.set_variable(
            &name.text,
            value.clone(),
            &self.line.source[statement.span.clone()],
        );
        self.host.assigned(&name.text);
        let message = self
            .if_shown(|| Message::verbatim(format_args!("{} = {}", name.text, language::literal(&value))));
        self.reply_keeping_last(interpreter, Notice::done(message, json!({ "value": value })));
        Ok(())
    }

    /// `let` and `assert` confirm what they did to a person, but are silent in a loop or a script.
    fn if_shown(&self, message: impl FnOnce() -> Message) -> Message {
        if self.in_body || self.scope.origin == Origin::Hidden { Message::default() } else { message() }
    }

    fn block(
        &mut self,
        interpreter: &mut Interpreter,
        head: &Head,
        body: &[Statement],
    ) -> Result<(), EarlyEnd> {
        match head {
            Head::If(condition) => {
                if interpreter.names().condition(condition)? {
                    self.body(interpreter, body)?;
                }
            }
            Head::While(condition) => {
                while interpreter.names().condition(condition)? {
                    self.body(interpreter, body)?;
                }
            }
            Head::Repeat(times) => {
                for _ in 0..interpreter.names().count(times)? {
                    self.body(interpreter, body)?;
                }
            }
            Head::For(each) => {
                for value in self.values(interpreter, each)? {
                    interpreter.session.set_variable(&each.name.text, value, self.line.code());
                    self.body(interpreter, body)?;
                }
            }
            Head::Trials { options, each } => self.trials(interpreter, options, each.as_ref(), body)?,
        }
        Ok(())
    }

    /// The values after `in`.
    pub fn values(
        &mut self,
        interpreter: &Interpreter,
        each: &Each,
    ) -> Result<impl Iterator<Item = Value> + use<>, Failure> {
        let environment = WordEnvironment { in_body: true, ..self.environment(interpreter) };
        let values = each.values.iter().map(|word| language::loop_values(word, &environment));
        let values = values.collect::<Result<Vec<_>, _>>()?;
        for (word, _) in each.values.iter().zip(&values).filter(|(_, values)| values.are_files()) {
            self.edits.note_pattern(&each.name, word, &self.scope.files);
        }
        Ok(values.into_iter().flat_map(language::LoopValues::into_values))
    }

    pub fn environment<'i>(&self, interpreter: &'i Interpreter) -> WordEnvironment<'i>
    where
        'a: 'i,
    {
        WordEnvironment { names: interpreter.names(), files: &self.scope.files, in_body: self.in_body }
    }

    fn resolver<'i>(&self, interpreter: &'i Interpreter, environment: &'i WordEnvironment) -> Resolver<'i>
    where
        'a: 'i,
    {
        Resolver {
            commands: interpreter.commands,
            now: interpreter.snapshot(),
            source: self.line.source,
            environment,
        }
    }
}

impl Interpreter {
    fn names(&self) -> Names<'_> {
        Names { variables: &self.snapshot().variables, last_reply: self.last_reply.as_deref() }
    }
}
