//! The five games, and the shape that they share.
//!
//! A game is a value. A command reads it and may return the next value. So a failed command changes
//! nothing, and undo only has to keep the old value.

pub mod budget;
pub mod chain;
mod context;
pub mod cross;
pub mod hop;
pub mod jobs;
pub mod keys;
pub mod own_bot;
mod picture;
pub mod random;
pub mod room;
pub mod who;

pub use context::{Context, FilesTouched};

use std::ops::Range;
use std::sync::Arc;

use picture::legend;
pub use picture::{Figure, Medium};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::command::{Args, CommandSpec, ParameterSpec, Parameters};
use crate::input::{Document, Files};
use crate::output::{Failure, Lang, Message, Outcome, msg};

pub trait Game: Default + Send + Sync + 'static {
    const PROFILE: &Profile;

    /// The game as a save holds it. Later releases must still read this type. The game's own type may change.
    type Saved: Serialize + DeserializeOwned;

    fn commands() -> Vec<Command<Self>>;

    fn save(&self, files: &Files) -> Result<Self::Saved, Failure>;

    /// A save may have been edited, so this checks all of it.
    fn restore(saved: Self::Saved) -> Result<Self, Failure>;

    /// About how many bytes this state holds and does not share with `next`. It limits the memory of undo.
    fn bytes_not_in(&self, next: &Self) -> usize;

    /// The state as a picture, which gives away nothing that the player does not know.
    fn picture(&self, medium: Medium, context: &mut Context) -> Result<Figure, Failure>;

    /// The command that a bare line in the shell stands for.
    fn bare_move(&self, _line: &str, _lang: Lang) -> Option<BareMove> {
        None
    }

    /// Values that `parameter` could take now, given what has been typed of it.
    fn completions(&self, _parameter: &ParameterSpec, _typed: &str) -> Vec<String> {
        Vec::new()
    }

    /// Whether the game's state shows that a file is of this kind, although the kind's own test says
    /// only [`Fit::Maybe`].
    fn is_sure_of(&self, _kind: &FileKind, _document: &Document) -> bool {
        false
    }

    /// The game in progress, if `play` can play it with single keys.
    fn takes_keys(&self) -> Option<&dyn keys::TakesKeys> {
        None
    }

    /// The team whose turn it is, in a game of teams. The prompt shows it.
    fn team_to_play(&self) -> Option<&str> {
        None
    }

    /// The original exercise's prompt, while the game waits at it.
    fn original_prompt(&self) -> Option<&'static str> {
        None
    }
}

/// The facts about a game that do not depend on its state.
pub struct Profile {
    pub name: &'static str,
    /// The game's title, with the attributes `.invitation` and `.rules`.
    pub help: fn() -> Message,
    pub file_kinds: &'static [FileKind],
}

impl Profile {
    pub fn title(&self) -> Message {
        (self.help)()
    }

    /// A command that works in a new session.
    pub fn invitation(&self) -> Message {
        self.title().attribute("invitation")
    }

    pub fn rules(&self) -> Message {
        self.title().attribute("rules")
    }
}

/// The command that a typed line stands for, such as `move` with the argument `n`.
pub struct BareMove {
    pub command: &'static str,
    pub argument: Option<String>,
    pub certainty: Certainty,
    /// If the line could mean two moves, this asks which one, and no move is made.
    pub doubt: Option<Failure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    /// Surely a move, even if it starts like a command: `New Zealand`.
    Certain,
    /// A move, unless it starts like a command.
    Likely,
    /// Not a move, but the command is worth suggesting.
    Suggested,
}

impl BareMove {
    /// The words after the command.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.argument.iter().flat_map(|argument| argument.split(' '))
    }

    fn new(certainty: Certainty, command: &'static str, argument: impl ToString) -> Self {
        Self { command, argument: Some(argument.to_string()), certainty, doubt: None }
    }

    fn without_argument(command: &'static str) -> Self {
        Self { command, argument: None, certainty: Certainty::Certain, doubt: None }
    }
}

/// How a game stands for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    Playing,
    Won,
    Lost,
}

/// The size of `old`, unless `new` shares it.
fn bytes_unless_shared<T: ?Sized>(
    old: Option<&Arc<T>>,
    new: Option<&Arc<T>>,
    bytes: impl Fn(&T) -> usize,
) -> usize {
    old.filter(|old| !new.is_some_and(|new| Arc::ptr_eq(old, new))).map_or(0, |old| bytes(old))
}

/// The rows or columns to show of a grid that has `total` of them. They are at most `length` but at least one,
/// and `middle` is as near to their middle as possible.
fn range_around(middle: usize, length: usize, total: usize) -> Range<usize> {
    let length = length.max(1).min(total);
    let start = middle.saturating_sub(length / 2).min(total - length);
    start..start + length
}

fn not_started<G: Game>() -> Failure {
    Failure::new(msg!("picture-error-no-game"))
        .fix(msg!("picture-error-not-started-fix", game = G::PROFILE.name))
}

fn game_over<G: Game>() -> Failure {
    Failure::new(msg!("common-game-over")).fix(msg!("common-game-over-fix", game = G::PROFILE.name))
}

/// Refuses a save whose JSON field `field` has a value that the game cannot have written.
fn check_saved(field: &str, is_valid: bool) -> Result<(), Failure> {
    if is_valid { Ok(()) } else { Err(invalid_saved(field)) }
}

pub fn invalid_saved(field: &str) -> Failure {
    Failure::new(msg!("common-invalid-saved-field", field = field))
}

type Handler<G> = dyn Fn(&G, &Args, &mut Context) -> Played<G> + Send + Sync;

pub struct Command<G> {
    pub spec: CommandSpec,
    pub run: Box<Handler<G>>,
}

impl<G: Game> Command<G> {
    /// The handler's type `P` says which parameters the command has.
    pub fn new<P: Parameters>(
        name: &'static str,
        help: Message,
        run: fn(&G, P, &mut Context) -> Played<G>,
    ) -> Self {
        Self {
            spec: CommandSpec::new::<P>(name, help),
            run: Box::new(move |game, args, context| run(game, P::read(args)?, context)),
        }
    }

    pub fn example(mut self, lines: &'static [&'static str]) -> Self {
        self.spec.example = lines;
        self
    }
}

pub type Played<G> = Result<Step<G>, Failure>;

/// What a command did to its game, and what it shows.
pub struct Step<G> {
    pub next: Next<G>,
    pub outcome: Box<dyn Outcome>,
}

/// The game after a command.
pub enum Next<G> {
    Same,
    /// The game only remembers what was shown, for its picture. This is not a step for `undo`, and the
    /// command's random draws do not count.
    Noted(G),
    Changed(G),
}

impl<G> Next<G> {
    pub fn map<T>(self, convert: impl FnOnce(G) -> T) -> Next<T> {
        match self {
            Self::Same => Next::Same,
            Self::Noted(game) => Next::Noted(convert(game)),
            Self::Changed(game) => Next::Changed(convert(game)),
        }
    }
}

impl<G> Step<G> {
    pub fn to(next: G, outcome: impl Outcome + 'static) -> Played<G> {
        Ok(Self { next: Next::Changed(next), outcome: Box::new(outcome) })
    }

    pub fn noting(next: G, outcome: impl Outcome + 'static) -> Played<G> {
        Ok(Self { next: Next::Noted(next), outcome: Box::new(outcome) })
    }

    pub fn stay(outcome: impl Outcome + 'static) -> Played<G> {
        Ok(Self { next: Next::Same, outcome: Box::new(outcome) })
    }
}

/// A kind of file that `load` can recognise and give to a game's command.
pub struct FileKind {
    pub name: &'static str,
    pub command: &'static str,
    /// Kinds are tested from the lowest rank up: the most distinctive first.
    pub rank: u8,
    pub test: fn(&Document) -> Fit,
}

/// How well a file fits a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    No,
    /// The command could read the file. It is offered if no kind is certain.
    Maybe,
    Yes,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_stays_inside_the_grid_and_is_never_empty() {
        let ranges = [(0, 4), (5, 4), (9, 4), (5, 0), (5, 99)]
            .map(|(middle, length)| range_around(middle, length, 10));
        assert_eq!(ranges, [0..4, 3..7, 6..10, 5..6, 0..10]);
    }
}
