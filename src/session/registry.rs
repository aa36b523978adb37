//! The list of games, and a trait that lets the session use them without knowing their types.

use std::any::Any;
use std::sync::{Arc, LazyLock};

use serde::Deserialize;
use serde_json::value::{RawValue, to_raw_value};

use crate::command::{Args, CommandSpec, ParameterSpec};
use crate::games::keys::TakesKeys;
use crate::games::{
    BareMove, Command, Context, Figure, FileKind, Game, Medium, Next, Profile, chain, cross, hop, room, who,
};
use crate::input::{Document, Files};
use crate::output::{Failure, Lang, Outcome, msg};

pub const GAME_COUNT: usize = 5;

/// A new game must be added here.
pub static GAMES: [Registration; GAME_COUNT] = [
    Registration::of::<who::Who>(),
    Registration::of::<chain::Chain>(),
    Registration::of::<room::Room>(),
    Registration::of::<cross::Cross>(),
    Registration::of::<hop::Hop>(),
];

/// A place in [`GAMES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameId(pub(super) usize);

impl GameId {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..GAME_COUNT).map(Self)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|game| game.profile().name.eq_ignore_ascii_case(name))
    }

    pub fn profile(self) -> &'static Profile {
        GAMES[self.0].profile
    }

    pub fn commands(self) -> Vec<GameCommand> {
        (GAMES[self.0].commands)()
    }
}

/// A game's command, without the game's type.
pub struct GameCommand {
    pub spec: CommandSpec,
    pub run: Box<GameHandler>,
}

pub type GameHandler = dyn Fn(&dyn AnyGame, &Args, &mut Context) -> Result<AnyStep, Failure> + Send + Sync;

impl GameCommand {
    fn new<G: Game>(Command { spec, run }: Command<G>) -> Self {
        let run = move |game: &dyn AnyGame, args: &Args, context: &mut Context| {
            let game =
                (game as &dyn Any).downcast_ref().ok_or_else(|| Failure::technical(G::PROFILE.name))?;
            let step = run(game, args, context)?;
            Ok((step.next.map(|next| Arc::new(next) as SharedGame), step.outcome))
        };
        Self { spec, run: Box::new(run) }
    }
}

pub type SharedGame = Arc<dyn AnyGame>;

pub struct Registration {
    profile: &'static Profile,
    commands: fn() -> Vec<GameCommand>,
    /// The state in a new session. It is made when it is first needed, since most runs play one game.
    pub(super) initial: LazyLock<SharedGame>,
    pub(super) restore: fn(&RawValue) -> Result<SharedGame, Failure>,
}

impl Registration {
    const fn of<G: Game>() -> Self {
        Self {
            profile: G::PROFILE,
            commands: || G::commands().into_iter().map(GameCommand::new).collect(),
            initial: LazyLock::new(|| Arc::new(G::default())),
            restore: |saved| Ok(Arc::new(G::restore(parse_saved(saved)?)?)),
        }
    }
}

/// Reads a part of a save.
pub(super) fn parse_saved<'a, T: Deserialize<'a>>(json: &'a RawValue) -> Result<T, Failure> {
    serde_json::from_str(json.get())
        .map_err(|error| Failure::new(msg!("save-wrong-structure", error = error.to_string())))
}

/// A game's `Step` without the game's type: the next state, and what to show.
type AnyStep = (Next<SharedGame>, Box<dyn Outcome>);

/// [`Game`], without its types.
pub trait AnyGame: Any + Send + Sync {
    fn save(&self, files: &Files) -> Result<Box<RawValue>, Failure>;
    fn bytes_not_in(&self, next: &dyn AnyGame) -> usize;
    fn picture(&self, medium: Medium, context: &mut Context) -> Result<Figure, Failure>;
    fn bare_move(&self, line: &str, lang: Lang) -> Option<BareMove>;
    fn completions(&self, parameter: &ParameterSpec, typed: &str) -> Vec<String>;
    fn is_sure_of(&self, kind: &FileKind, document: &Document) -> bool;
    fn takes_keys(&self) -> Option<&dyn TakesKeys>;
    fn team_to_play(&self) -> Option<&str>;
    fn original_prompt(&self) -> Option<&'static str>;
}

impl<G: Game> AnyGame for G {
    fn save(&self, files: &Files) -> Result<Box<RawValue>, Failure> {
        to_raw_value(&Game::save(self, files)?).map_err(Failure::technical)
    }

    fn bytes_not_in(&self, next: &dyn AnyGame) -> usize {
        (next as &dyn Any).downcast_ref().map_or(0, |next| Game::bytes_not_in(self, next))
    }

    fn picture(&self, medium: Medium, context: &mut Context) -> Result<Figure, Failure> {
        Game::picture(self, medium, context)
    }

    fn bare_move(&self, line: &str, lang: Lang) -> Option<BareMove> {
        Game::bare_move(self, line, lang)
    }

    fn completions(&self, parameter: &ParameterSpec, typed: &str) -> Vec<String> {
        Game::completions(self, parameter, typed)
    }

    fn is_sure_of(&self, kind: &FileKind, document: &Document) -> bool {
        Game::is_sure_of(self, kind, document)
    }

    fn takes_keys(&self) -> Option<&dyn TakesKeys> {
        Game::takes_keys(self)
    }

    fn team_to_play(&self) -> Option<&str> {
        Game::team_to_play(self)
    }

    fn original_prompt(&self) -> Option<&'static str> {
        Game::original_prompt(self)
    }
}
