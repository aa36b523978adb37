//! The table of all commands, and finding a line's command in it.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::{Halt, Host, Interpreter, Recording, Scope, Script};
use crate::command::syntax::Keyword;
use crate::command::{Args, Choice, CommandSpec, Parameters, Word};
use crate::games::Context;
use crate::output::{Failure, Message, Outcome};
use crate::session::{GameCommand, GameHandler, GameId, Session};

/// Without a game's name, these mean the command of the current game.
pub const BARE_VERBS: [&str; 4] = ["new", "show", "hint", "solve"];

pub struct Command {
    pub spec: CommandSpec,
    pub(super) action: Action,
    /// See [`Command::ordinary_word`].
    pub(super) is_ordinary_word: bool,
}

pub(super) enum Action {
    Game(GameId, Box<GameHandler>),
    Tool(Box<Handler>),
    /// The grammar reads a statement. It is in the table for help and completion.
    Statement,
}

type Handler = dyn Fn(Call) -> Result<Effect, Failure> + Send + Sync;

/// What a command that belongs to no game works with.
pub struct Call<'a, 'b> {
    pub session: &'a mut Session,
    pub recording: &'a Recording,
    pub commands: &'static CommandTable,
    pub scope: &'a Scope,
    pub context: &'a mut Context<'b>,
    /// The command as text, which is how `undo` will name it.
    pub line: &'a str,
    /// For handing on to another command. A handler gets its own parameters as a struct.
    pub(super) args: &'a Args,
}

/// What the interpreter does after a command has succeeded.
pub enum Effect {
    Reply(Box<dyn Outcome>),
    /// A reply with the kind of file that `load` found.
    Loaded(&'static str, Box<dyn Outcome>),
    Run(Box<Script>),
    /// The command runs lines in its own way, as a lesson does.
    Continue(Box<Continuation>),
    Quit,
}

type Continuation = dyn FnOnce(&mut Interpreter, &mut dyn Host) -> Result<(), Halt>;

impl Effect {
    pub fn reply(outcome: impl Outcome + 'static) -> Result<Self, Failure> {
        Ok(Self::Reply(Box::new(outcome)))
    }
}

impl Command {
    /// The handler's type `P` says which parameters the command has.
    pub fn new<P: Parameters>(
        name: &'static str,
        help: Message,
        run: fn(Call, P) -> Result<Effect, Failure>,
    ) -> Self {
        let run = move |call: Call| P::read(call.args).and_then(|parameters| run(call, parameters));
        Self {
            spec: CommandSpec::new::<P>(name, help),
            action: Action::Tool(Box::new(run)),
            is_ordinary_word: false,
        }
    }

    pub(super) fn statement<P: Parameters>(keyword: Keyword, help: Message) -> Self {
        let mut spec = CommandSpec::new::<P>(keyword.name(), help);
        spec.syntax = Some(keyword.syntax());
        Self { spec, action: Action::Statement, is_ordinary_word: true }
    }

    pub fn example(mut self, lines: &'static [&'static str]) -> Self {
        self.spec.example = lines;
        self
    }

    /// The command's name stays usable as an ordinary word. Typed alone it can be a move in word
    /// chain, and `load` does not take a list for a script because of it.
    pub fn ordinary_word(self) -> Self {
        Self { is_ordinary_word: true, ..self }
    }

    pub fn game(&self) -> Option<GameId> {
        if let Action::Game(game, _) = self.action { Some(game) } else { None }
    }
}

pub struct CommandTable {
    commands: Vec<Command>,
    /// The index of each command, by the two words of its name. The second may be empty.
    index: FxHashMap<(&'static str, &'static str), usize>,
}

impl CommandTable {
    /// The games' commands, and the `tools` that belong to no game.
    pub fn new(tools: Vec<Command>) -> Self {
        let of_game = |game: GameId| {
            let command = move |GameCommand { spec, run }| Command {
                spec,
                action: Action::Game(game, run),
                is_ordinary_word: false,
            };
            game.commands().into_iter().map(command)
        };
        let commands: Vec<Command> = GameId::all().flat_map(of_game).chain(tools).collect();
        let index = commands.iter().map(|command| two_words(command.spec.name)).zip(0..).collect();
        Self { commands, index }
    }

    pub fn all(&self) -> impl Iterator<Item = &Command> + Clone {
        self.commands.iter()
    }

    pub fn specs(&self) -> impl Iterator<Item = &CommandSpec> + Clone {
        self.all().map(|command| &command.spec)
    }

    pub fn named(&self, name: &str) -> Option<&Command> {
        let (first, second) = two_words(name);
        self.with_words(first, second)
    }

    fn with_words(&self, first: &str, second: &str) -> Option<&Command> {
        let (first, second) = (lower_case(first), lower_case(second));
        let index: &FxHashMap<(&str, &str), usize> = &self.index;
        index.get(&(&first, &second)).map(|&index| &self.commands[index])
    }

    /// The command that `words` start with, and how many of the words name it.
    pub fn find(&self, words: &[Word], current: Option<GameId>) -> Option<(&Command, usize)> {
        let first = words.first()?;
        let second = words.get(1).filter(|second| !second.text.is_empty());
        let pair = second.and_then(|second| self.with_words(&first.text, &second.text));
        let of_current_game = || {
            let verb = BARE_VERBS.iter().find(|verb| first.is(verb))?;
            self.with_words(current?.profile().name, verb)
        };
        let single = || self.with_words(&first.text, "").or_else(of_current_game);
        pair.map(|command| (command, 2)).or_else(|| Some((single()?, 1)))
    }

    /// The words that can start a line.
    pub fn first_words(&self) -> Vec<&'static str> {
        let mut words: Vec<&str> =
            self.specs().map(|spec| two_words(spec.name).0).chain(BARE_VERBS).collect();
        words.sort_unstable();
        words.dedup();
        words
    }

    /// The words that can follow `first` in a command's name.
    pub fn second_words(&self, first: &str) -> Vec<&'static str> {
        let pairs = self.specs().filter_map(|spec| spec.name.split_once(' '));
        pairs.filter(|(one, _)| one.eq_ignore_ascii_case(first)).map(|(_, second)| second).collect()
    }
}

fn lower_case(word: &str) -> Cow<'_, str> {
    if word.bytes().any(|byte| byte.is_ascii_uppercase()) {
        word.to_ascii_lowercase().into()
    } else {
        word.into()
    }
}

fn two_words(name: &str) -> (&str, &str) {
    name.split_once(' ').unwrap_or((name, ""))
}
