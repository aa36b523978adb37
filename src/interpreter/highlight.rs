//! How a line looks while it is typed, echoed or shown in a lesson.

use super::blocks::CONTINUATION;
use super::{View, resolve};
use crate::command::syntax::{
    Clause, Each, Expression, ExpressionKind, Head, Span, Statement, StatementKind,
};
use crate::command::{Choice, CommandSpec, SyntaxTree, Word};
use crate::games::Certainty;
use crate::output::{Style, Text};
use crate::session::GameId;

/// The line itself, with styles for its commands, options, names and comment.
pub fn highlight(source: &str, view: &View) -> Text {
    let line = SyntaxTree::parse(source);
    let mut styles = Styles { view, line: &line, of_byte: vec![Style::Plain; source.len()] };
    styles.statement(&line.statement);
    line.comments.iter().for_each(|comment| styles.set(comment.clone(), Style::Quiet));
    source.char_indices().map(|(offset, character)| (styles.of_byte[offset], character)).collect()
}

/// The same after a prompt: each further line of a block starts with the continuation prompt.
pub fn highlight_block(source: &str, view: &View) -> Text {
    let mut text = Text::new();
    for (style, letter) in highlight(source, view).letters() {
        text.push(style, letter);
        if letter == '\n' {
            text.push(Style::Quiet, CONTINUATION);
        }
    }
    text
}

struct Styles<'a> {
    view: &'a View,
    line: &'a SyntaxTree<'a>,
    of_byte: Vec<Style>,
}

impl Styles<'_> {
    fn set(&mut self, span: Span, style: Style) {
        self.of_byte[span].fill(style);
    }

    fn statement(&mut self, statement: &Statement) {
        if let Some(keyword) = statement.keyword() {
            self.set(statement.span.start..statement.span.start + keyword.name().len(), Style::Command);
        }
        match &statement.kind {
            StatementKind::Command(words) => self.command(words),
            StatementKind::Let(name, value) => {
                self.set(name.span.clone(), Style::Second);
                self.expression(value);
            }
            StatementKind::Print(values) => values.iter().for_each(|value| self.expression(value)),
            StatementKind::Assert(value)
            | StatementKind::Expression(value)
            | StatementKind::Return(Some(value)) => {
                self.expression(value);
            }
            StatementKind::Return(None) | StatementKind::Break | StatementKind::Continue => {}
            StatementKind::Block(clauses) => clauses.iter().for_each(|clause| self.clause(clause)),
        }
    }

    fn clause(&mut self, Clause { span, head, body, .. }: &Clause) {
        self.set(span.start..span.start + head.keyword().name().len(), Style::Command);
        match head {
            Head::If(value) | Head::Elif(value) | Head::While(value) | Head::Repeat(value) => {
                self.expression(value)
            }
            Head::Else | Head::Quiet => {}
            Head::For(each) => self.each(each),
            Head::Trials { options, loops } => {
                self.arguments(self.view.commands.named("trials").map(|command| &command.spec), options);
                loops.iter().for_each(|each| self.each(each));
            }
            Head::Def { name, parameters } => {
                self.set(name.span.clone(), Style::First);
                parameters.iter().for_each(|parameter| self.set(parameter.span.clone(), Style::Second));
            }
        }
        body.iter().for_each(|statement| self.statement(statement));
    }

    fn each(&mut self, each: &Each) {
        self.set(each.name.span.clone(), Style::Second);
        match &each.expression {
            Some(list) if !matches!(list.leftmost().kind, ExpressionKind::Name(_)) => self.expression(list),
            _ => self.arguments(None, &each.words),
        }
    }

    fn command(&mut self, words: &[Word]) {
        let View { commands, now, .. } = self.view;
        let Some(first) = words.first() else { return };
        if let Some((command, length)) = commands.find(words, now.current) {
            words[..length].iter().for_each(|word| self.set(word.span.clone(), Style::Command));
            return self.arguments(Some(&command.spec), &words[length..]);
        }
        let is_start_of_command =
            commands.first_words().iter().any(|name| name.starts_with(&first.text.to_lowercase()));
        let is_move = !self.line.words().is_empty()
            && resolve::bare_move(self.line, now).is_some_and(|bare| bare.certainty != Certainty::Suggested);
        let is_known = |value: &Expression| match &value.leftmost().kind {
            ExpressionKind::Name(name) => self.view.names().contains(&name.text.as_str()),
            _ => true,
        };
        let is_whole_line = !self.line.words().is_empty();
        if let Some(value) = self.line.as_expression().filter(|value| is_whole_line && is_known(value)) {
            self.expression(&value);
        } else if GameId::named(&first.text).is_some() {
            self.set(first.span.clone(), Style::Command);
        } else if !is_start_of_command && !is_move {
            self.set(first.span.clone(), Style::Bad);
        }
    }

    fn arguments(&mut self, spec: Option<&CommandSpec>, words: &[Word]) {
        for word in words {
            if spec.is_some_and(|spec| spec.option(&word.text).is_some()) {
                self.set(word.span.clone(), Style::Key);
            }
            word.references.iter().for_each(|reference| self.set(reference.name.span.clone(), Style::Second));
        }
    }

    fn expression(&mut self, expression: &Expression) {
        match &expression.kind {
            ExpressionKind::Literal(_) => self.set(expression.span.clone(), Style::Key),
            ExpressionKind::Name(name) => self.set(name.span.clone(), Style::Second),
            ExpressionKind::Call(call) => self.set(call.function.span.clone(), Style::First),
            ExpressionKind::Comprehension(parts) => self.set(parts.name.span.clone(), Style::Second),
            _ => {}
        }
        expression.parts().into_iter().for_each(|part| self.expression(part));
    }
}
