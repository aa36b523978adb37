//! The one command table, and finding a line's command in it.

use std::sync::LazyLock;

use super::demo::Demo;
use super::script::{Scope, Script};
use super::{Interpreter, commands};
use crate::command::{Args, Line, Spec, Word};
use crate::games::Context;
use crate::input::fold::nearest;
use crate::output::wording::{one_of, quoted};
use crate::output::{Failure, Outcome};
use crate::session::{GameId, Snapshot};

pub struct Entry {
    pub spec: &'static Spec,
    pub action: Action,
}

#[derive(Clone, Copy)]
pub enum Action {
    /// A game, and the command's place among the game's own.
    Game(GameId, usize),
    Own(Handler),
}

pub type Handler = fn(Call) -> Result<Effect, Failure>;

/// What one of the interpreter's own commands is handed.
pub struct Call<'a, 'b> {
    pub interpreter: &'a mut Interpreter,
    pub args: &'a Args,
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
        game.specs()
            .into_iter()
            .enumerate()
            .map(move |(index, spec)| Entry { spec, action: Action::Game(game, index) })
    };
    let own = commands::ALL.iter().map(|(spec, run)| Entry { spec, action: Action::Own(*run) });
    GameId::all().flat_map(of_game).chain(own).collect()
});

/// Alone, these mean the current game's command of that name.
pub const BARE_VERBS: [&str; 4] = ["new", "show", "hint", "solve"];

/// Words that people try, and what they are after.
const GUESSES: &[(&str, &str)] = &[
    ("crossword crosswords crucigrama puzzle", "`cross new`"),
    ("restart reset start play again begin", "`new`"),
    ("list ls print look board roster status", "`show`"),
    ("commands man ? rules games", "`help`"),
    ("open read import", "`load FILE`"),
    ("source exec", "`run FILE`"),
    ("go walk n s e o w north south east west", "`move n`"),
    ("maze escape", "`room new`"),
    ("word themes theme", "`chain new`"),
    ("race texthopsen", "`hop`"),
    ("back", "`undo`"),
    ("q bye stop", "`quit`"),
    ("y", "`yes`"),
    ("language", "`lang`"),
    ("lesson lessons tutorial", "`demo`"),
    ("grade", "`mark`"),
];

pub fn specs() -> impl Iterator<Item = &'static Spec> {
    ENTRIES.iter().map(|entry| entry.spec)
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

/// A line that is ready to run.
pub struct Resolved {
    /// The command spelt out, as a script would have it. The spans of `args` lie in this.
    pub source: String,
    pub action: Action,
    pub args: Args,
    pub warning: Option<String>,
}

/// Only a typed line may be a bare move, so that a typo never passes in a script.
pub fn resolve(line: &Line, now: &Snapshot, is_typed: bool) -> Result<Resolved, Failure> {
    let as_command = bind(line, now);
    let bare = now
        .current
        .filter(|_| is_typed && as_command.is_err())
        .and_then(|game| now.game(game).bare_move(line.command().trim_start()));
    let starts_like_a_command = || first_words().iter().any(|word| line.words[0].is(word));
    let Some(bare) = bare.filter(|bare| bare.certain || !starts_like_a_command()) else { return as_command };
    let meant = suggestion(&line.words[0].text).filter(|_| !bare.certain);
    let warning = meant.map(|meant| format!("that was taken as a move; did you mean the command {meant}?"));
    Ok(Resolved {
        warning,
        ..bind(&Line::parse(&bare.command), now).map_err(|failure| failure.in_command(&bare.command))?
    })
}

fn bind(line: &Line, now: &Snapshot) -> Result<Resolved, Failure> {
    let (entry, length) = find(&line.words, now).ok_or_else(|| unknown(&line.words))?;
    match entry.game() {
        Some(game) if length == 1 && !line.words[0].is(entry.spec.name) => {
            let spelt_out = format!("{} {}", game.profile().name, line.command().trim_start());
            bind(&Line::parse(&spelt_out), now).map_err(|failure| failure.in_command(&spelt_out))
        }
        _ => {
            let args = Args::bind(entry.spec, line, &line.words[length..])?;
            Ok(Resolved { source: line.command().to_owned(), action: entry.action, args, warning: None })
        }
    }
}

fn unknown(words: &[Word]) -> Failure {
    let [first, rest @ ..] = words else { return Failure::new("the line is empty") };
    if let Some(game) = GameId::named(&first.text) {
        let name = game.profile().name;
        let typed = rest.first().unwrap_or(first);
        let is_verb = ENTRIES
            .iter()
            .find(|entry| entry.game() == Some(game) && typed.is(entry.spec.name))
            .map(|entry| entry.spec.name.to_owned());
        let fix = match is_verb
            .or_else(|| Some(format!("{name} {}", nearest(&rest.first()?.text, second_words(name))?)))
        {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("try `{name} new`; after `{name}` comes {}", one_of(second_words(name))),
        };
        let cause = if rest.is_empty() {
            format!("`{name}` needs a second word")
        } else {
            format!("`{name}` has no command {}", quoted(&typed.text))
        };
        return Failure::new(cause).at(typed.span.clone()).fix(fix);
    }
    if let Some(verb) = BARE_VERBS.iter().find(|verb| first.is(verb)) {
        let choices = GameId::all().map(|game| format!("`{} {verb}`", game.profile().name));
        return Failure::new("no game is current yet")
            .at(first.span.clone())
            .fix(format!("say {}", one_of(choices)));
    }
    let guess = match suggestion(&first.text) {
        _ if words.iter().take(3).any(|word| word.text.contains('='))
            && suggestion(&first.text).is_none() =>
        {
            Some("`ask` before it".to_owned())
        }
        None if first.text.contains('.') => Some(format!("`load {}`", first.text)),
        guess => guess,
    };
    let fix = guess.map_or("`help` lists the commands".to_owned(), |meant| format!("did you mean {meant}?"));
    Failure::new(format!("unknown command {}", quoted(&first.text))).at(first.span.clone()).fix(fix)
}

/// What a word that is no command may have meant, in backticks.
pub fn suggestion(word: &str) -> Option<String> {
    let guessed =
        GUESSES.iter().find(|(tries, _)| tries.split(' ').any(|tried| tried.eq_ignore_ascii_case(word)));
    let completing: Vec<String> = specs()
        .filter(|spec| spec.name.split_once(' ').is_some_and(|(_, second)| second.eq_ignore_ascii_case(word)))
        .map(|spec| format!("`{}`", spec.name))
        .collect();
    match guessed {
        Some((_, meant)) => Some((*meant).to_owned()),
        None if !completing.is_empty() => Some(one_of(completing)),
        None => nearest(word, first_words()).map(|meant| format!("`{meant}`")),
    }
}
