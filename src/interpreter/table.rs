//! The one command table, and finding a line's command in it.

use std::sync::LazyLock;

use super::demo::Demo;
use super::script::Script;
use super::{Interpreter, Scope, commands};
use crate::command::{Args, Parameters, Spec, Word, legacy};
use crate::games::Context;
use crate::output::{Failure, Message, Outcome};
use crate::session::{GameCommand, GameHandler, GameId, Snapshot};

pub struct Entry {
    pub spec: Spec,
    pub action: Action,
}

pub enum Action {
    Game(GameId, Box<GameHandler>),
    Own(Box<Handler>),
}

type Handler = dyn Fn(Call, &Args) -> Result<Effect, Failure> + Send + Sync;

/// A command that belongs to no game.
pub type Command = Entry;

impl Entry {
    /// The handler's type `P` says which parameters the command has.
    pub fn new<P: Parameters>(
        name: &'static str,
        help: Message,
        run: fn(Call, P) -> Result<Effect, Failure>,
    ) -> Self {
        Self {
            spec: Spec::new::<P>(name, help),
            action: Action::Own(Box::new(move |call, args| run(call, P::read(args)?))),
        }
    }

    pub fn example(mut self, lines: &'static [&'static str]) -> Self {
        self.spec.example = lines;
        self
    }

    pub fn legacy(spec: &'static legacy::Spec, run: LegacyHandler) -> Self {
        let run = move |call: Call, args: &Args| run(call, &legacy::Args::checked(spec, args)?);
        Self { spec: spec.modern(), action: Action::Own(Box::new(run)) }
    }
}

pub type LegacyHandler = fn(Call, &legacy::Args) -> Result<Effect, Failure>;

/// What a command that belongs to no game is handed.
pub struct Call<'a, 'b> {
    pub interpreter: &'a mut Interpreter,
    pub line: &'a str,
    pub scope: &'a Scope,
    pub context: &'a mut Context<'b>,
}

pub enum Effect {
    Reply(Box<dyn Outcome>),
    /// With the kind that `load` took the file for.
    Loaded(&'static str, Box<dyn Outcome>),
    Script(Script),
    Demo(Demo),
    Quit(Box<dyn Outcome>),
}

impl Effect {
    pub fn reply(outcome: impl Outcome + 'static) -> Result<Self, Failure> {
        Ok(Self::Reply(Box::new(outcome)))
    }
}

pub static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let of_game = |game: GameId| {
        game.commands()
            .into_iter()
            .map(move |GameCommand { spec, run }| Entry { spec, action: Action::Game(game, run) })
    };
    let own =
        commands::ALL.iter().map(|(spec, run)| Entry::legacy(spec, *run)).chain(crate::classroom::commands());
    GameId::all().flat_map(of_game).chain(own).collect()
});

/// Alone, these mean the current game's command of that name.
pub const BARE_VERBS: [&str; 4] = ["new", "show", "hint", "solve"];

pub fn specs() -> impl Iterator<Item = &'static Spec> {
    ENTRIES.iter().map(|entry| &entry.spec)
}

impl Entry {
    pub fn named(name: &str) -> Option<&'static Self> {
        ENTRIES.iter().find(|entry| entry.spec.name == name)
    }

    pub fn game(&self) -> Option<GameId> {
        if let Action::Game(game, _) = self.action { Some(game) } else { None }
    }
}

/// The command that `words` start with, and how many of them name it.
pub fn find(words: &[Word], now: &Snapshot) -> Option<(&'static Entry, usize)> {
    let pair = |first: &str, second: &Word| {
        ENTRIES.iter().find(|entry| {
            entry.spec.name.split_at_checked(first.len()).is_some_and(|(one, other)| {
                one.eq_ignore_ascii_case(first)
                    && other.strip_prefix(' ').is_some_and(|other| second.is(other))
            })
        })
    };
    let first = words.first()?;
    let of_current =
        || pair(now.current?.profile().name, first).filter(|_| BARE_VERBS.iter().any(|verb| first.is(verb)));
    let single = || ENTRIES.iter().find(|entry| first.is(entry.spec.name)).or_else(of_current);
    words
        .get(1)
        .and_then(|second| pair(&first.text, second))
        .map(|entry| (entry, 2))
        .or_else(|| Some((single()?, 1)))
}

/// The words that can start a command.
pub fn first_words() -> Vec<&'static str> {
    let mut words: Vec<&str> =
        specs().filter_map(|spec| spec.name.split(' ').next()).chain(BARE_VERBS).collect();
    words.sort_unstable();
    words.dedup();
    words
}

/// The words that can follow `first` in a command's name.
pub fn second_words(first: &str) -> impl Iterator<Item = &'static str> + Clone {
    ENTRIES
        .iter()
        .filter_map(move |entry| {
            entry.spec.name.split_once(' ').filter(|(one, _)| one.eq_ignore_ascii_case(first))
        })
        .map(|(_, second)| second)
}
