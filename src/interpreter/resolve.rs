//! From the words of a line to the command that they mean.

use super::advice;
use super::language::Names;
use super::table::{BARE_VERBS, Command, CommandTable};
use crate::command::syntax::{Expression, ExpressionKind, Span};
use crate::command::{Args, Environment, SyntaxTree, Word, quote};
use crate::games::{BareMove, Certainty};
use crate::output::{Failure, Message, code, msg};
use crate::session::{GameId, Snapshot};

/// A command that is ready to run.
pub struct Resolved {
    pub command: &'static Command,
    pub args: Args,
    pub shorthand: Option<Shorthand>,
    pub warning: Option<Message>,
}

/// A way to leave out a part of a command. Recordings and `undo` name the full command.
pub enum Shorthand {
    /// `new` for `room new`. This is the game's name.
    BareVerb(&'static str),
    /// `n` for `move n`, or `?` for `help`. This is the whole command.
    Replaced(String),
    /// `1 + 2` for `print 1 + 2`.
    BareExpression,
}

pub struct Resolver<'a> {
    pub commands: &'static CommandTable,
    pub now: &'a Snapshot,
    pub source: &'a str,
    pub environment: &'a dyn Environment,
}

impl Resolver<'_> {
    pub fn command(&self, words: &[Word]) -> Result<Resolved, Failure> {
        let (command, length) = self
            .commands
            .find(words, self.now.current)
            .ok_or_else(|| advice::unknown(self.commands, words))?;
        if command.spec.syntax.is_some() {
            return Err(advice::quoted_keyword(&words[0]));
        }
        let game = command.game().filter(|_| length == 1 && !words[0].is(command.spec.name));
        let start = (self.source, words[length - 1].span.end);
        Ok(Resolved {
            command,
            args: Args::bind(&command.spec, start, &words[length..], self.environment)?,
            shorthand: game.map(|game| Shorthand::BareVerb(game.profile().name)),
            warning: None,
        })
    }

    /// `help` for a line that starts with `?` or ends with `--help`.
    pub fn help_request(&self, line: &SyntaxTree) -> Result<Option<Resolved>, Failure> {
        let code = line.code();
        let asked = code.strip_prefix('?').filter(|topic| topic.is_empty() || topic.starts_with(' '));
        let about = || {
            code.strip_suffix(" --help")
                .filter(|start| !start.contains('\n') && start.matches('"').count() % 2 == 0)
        };
        let Some(topic) = asked.or_else(about) else { return Ok(None) };
        let span = &line.statement.span;
        let mut words: Vec<Word> =
            topic.split_whitespace().take(2).map(|text| Word::unparsed(text, span.clone())).collect();
        if asked.is_none() {
            words.truncate(self.commands.find(&words, self.now.current).map_or(1, |(_, length)| length));
        }
        self.in_place_of(span, "help", &words).map(Some)
    }

    /// The command `name` with these arguments, which runs in place of the statement at `span`.
    fn in_place_of(&self, span: &Span, name: &str, words: &[Word]) -> Result<Resolved, Failure> {
        let command = self.commands.named(name).ok_or_else(|| Failure::technical(name))?;
        let args = Args::bind(&command.spec, (self.source, span.end), words, &())?;
        let text = full_text(name, words.iter().map(|word| word.text.as_str()));
        Ok(Resolved { command, args, shorthand: Some(Shorthand::Replaced(text)), warning: None })
    }

    /// A typed line as an expression. A command and a sure move come first, and a line that starts with an
    /// unknown name is left to the advice on unknown commands.
    pub fn bare_expression(&self, line: &SyntaxTree, names: &Names) -> Option<Expression> {
        let is_command = self.commands.find(line.words(), self.now.current).is_some()
            || GameId::named(&line.words().first()?.text).is_some();
        let is_move = || bare_move(line, self.now).is_some_and(|bare| bare.certainty == Certainty::Certain);
        let expression = line.as_expression().filter(|_| !is_command && !is_move())?;
        match &expression.leftmost().kind {
            ExpressionKind::Name(name) if names.find(&name.text).is_none() => None,
            _ => Some(expression),
        }
    }

    /// The move that a typed line stands for, or `None` if the line is to be run as it stands.
    /// Only a typed line can be a move, so that a typing mistake never passes in a script.
    pub fn bare_move(&self, line: &SyntaxTree) -> Result<Option<Resolved>, Failure> {
        let Some(bare) = bare_move(line, self.now) else { return Ok(None) };
        let first = line.code().split_whitespace().next().unwrap_or_default();
        let is_alone = first == line.code();
        let starts_with = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(first));
        let is_valid =
            line.error.is_none() && (line.words().is_empty() || self.command(line.words()).is_ok());
        let is_ordinary_word =
            is_alone && self.commands.named(first).is_some_and(|found| found.is_ordinary_word);
        let warning = match bare.certainty {
            Certainty::Certain if !is_valid || !is_alone && starts_with(&BARE_VERBS) => None,
            Certainty::Certain | Certainty::Likely if is_ordinary_word => None,
            _ if starts_with(&self.commands.first_words()) || is_valid => return Ok(None),
            Certainty::Suggested => {
                let fix = msg!("common-did-you-mean", meant = code(full_text(bare.command, bare.words())));
                return Err(advice::unknown(self.commands, line.words()).fix(fix));
            }
            _ => advice::suggestion(self.commands, first)
                .map(|meant| msg!("session-taken-as-move", meant = meant)),
        };
        bare.doubt.clone().map_or(Ok(()), Err)?;
        let span = &line.statement.span;
        let words: Vec<Word> = bare.words().map(|text| Word::unparsed(text, span.clone())).collect();
        Ok(Some(Resolved { warning, ..self.in_place_of(span, bare.command, &words)? }))
    }
}

/// The move that the current game reads in a line.
pub fn bare_move(line: &SyntaxTree, now: &Snapshot) -> Option<BareMove> {
    let words: Vec<&str> = line.words().iter().map(|word| word.text.as_str()).collect();
    let text = if words.is_empty() { line.code().to_owned() } else { words.join(" ") };
    now.game(now.current?).bare_move(&text, now.lang)
}

fn full_text<'a>(command: &str, words: impl Iterator<Item = &'a str>) -> String {
    words.fold(command.to_owned(), |text, word| text + " " + &quote(word))
}
