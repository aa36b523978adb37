//! The whole session at one moment. Its games are shared, so a copy is cheap.

use std::any::Any;
use std::sync::Arc;

use rpds::RedBlackTreeMapSync;
use smol_str::SmolStr;

use super::registry::{AnyGame, GAME_COUNT, GAMES, GameId, SharedGame};
use crate::command::Value;
use crate::command::syntax::Function;
use crate::command::value::Size;
use crate::games::random::Random;
use crate::games::{Context, Game, Medium};
use crate::output::drawing::Picture;
use crate::output::{Failure, Lang, msg};

#[derive(Clone)]
pub struct Snapshot {
    pub seed: u64,
    /// Whether the user has chosen the seed.
    pub is_seed_chosen: bool,
    pub lang: Lang,
    /// The game used last.
    pub current: Option<GameId>,
    pub variables: Variables,
    pub functions: Functions,
    /// How far `random` and `choice` have read their stream of random draws.
    pub(super) drawn: u64,
    pub(super) slots: [GameSlot; GAME_COUNT],
}

#[derive(Clone, Default)]
pub(super) struct GameSlot {
    /// `None` while the game is in its initial state.
    pub game: Option<SharedGame>,
    /// How far the game has read its stream of random draws.
    pub drawn: u64,
}

impl Snapshot {
    pub fn new(seed: u64, lang: Lang) -> Self {
        Self {
            seed,
            is_seed_chosen: false,
            lang,
            current: None,
            variables: Variables::default(),
            functions: Functions::default(),
            drawn: 0,
            slots: Default::default(),
        }
    }

    /// Starts the random numbers of every game from their beginning.
    pub fn reseed(&mut self, seed: u64) {
        (self.seed, self.is_seed_chosen, self.drawn) = (seed, true, 0);
        self.slots.iter_mut().for_each(|slot| slot.drawn = 0);
    }

    /// The stream of `random` and `choice`. It is not that of any game, so it changes no game's draws.
    pub fn random(&self) -> Random {
        Random::new(self.seed, "expressions").at_position(self.drawn)
    }

    pub fn game(&self, game: GameId) -> &dyn AnyGame {
        self.slots[game.0].game.as_deref().unwrap_or_else(|| &**GAMES[game.0].initial)
    }

    /// The state of the game `G`, with its own type.
    pub fn state<G: Game>(&self) -> Result<&G, Failure> {
        let state =
            GameId::named(G::PROFILE.name).and_then(|game| (self.game(game) as &dyn Any).downcast_ref());
        state.ok_or_else(|| Failure::technical(G::PROFILE.name))
    }

    /// The picture of the current game.
    pub fn picture(&self, medium: Medium, context: &mut Context) -> Result<Picture, Failure> {
        let no_game = || Failure::new(msg!("picture-error-no-game")).fix(msg!("picture-error-no-game-fix"));
        let game = self.current.ok_or_else(no_game)?;
        let figure = self.game(game).picture(medium, context)?;
        Ok(figure.into_picture(&game.profile().title(), medium, context.lang.locale))
    }

    /// The current game's own prompt, if `lang original` is on and the game waits at one.
    pub fn original_prompt(&self) -> Option<&'static str> {
        self.game(self.current?).original_prompt().filter(|_| self.lang.is_original())
    }

    /// Roughly the bytes that this holds and `next` does not.
    pub(super) fn bytes_not_in(&self, next: &Self) -> usize {
        let of_game = |(old, new): (&GameSlot, &GameSlot)| match (&old.game, &new.game) {
            (Some(old), Some(new)) if !Arc::ptr_eq(old, new) => old.bytes_not_in(&**new),
            _ => 0,
        };
        self.slots.iter().zip(&next.slots).map(of_game).sum::<usize>()
            + self.variables.bytes_not_in(&next.variables)
    }
}

/// The functions that `def` has defined, by name. A copy shares them.
pub type Functions = RedBlackTreeMapSync<SmolStr, Arc<Function>>;

/// The variables that `let` and `for` set. Each undo step keeps a copy. The map shares all that has not
/// changed with its copies, so setting a variable stays cheap when there are many.
#[derive(Clone, Default)]
pub struct Variables {
    values: RedBlackTreeMapSync<SmolStr, Value>,
    /// The bytes of all values.
    bytes: usize,
    /// The bytes of all values that have ever been replaced. Undo keeps those in memory.
    replaced_bytes: u64,
}

impl Variables {
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.values.get(name)
    }

    pub fn set(&mut self, name: &str, value: Value) {
        let old_bytes = self.get(name).map_or(0, |old| old.size().bytes);
        self.bytes = self.bytes.saturating_sub(old_bytes).saturating_add(value.size().bytes);
        self.replaced_bytes += old_bytes as u64;
        self.values.insert_mut(name.into(), value);
    }

    /// Fails if all values together are too large.
    pub fn check_size(&self) -> Result<(), Failure> {
        Size::check_total(self.bytes)
    }

    /// In the order of the alphabet.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.values.iter().map(|(name, value)| (name.as_str(), value))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.iter().map(|(name, _)| name)
    }

    /// Notes that these take the place of all the `old` variables.
    pub(super) fn succeed(&mut self, old: &Self) {
        self.replaced_bytes = old.replaced_bytes + old.bytes as u64;
    }

    /// Roughly the bytes that these hold and `next` does not.
    fn bytes_not_in(&self, next: &Self) -> usize {
        next.replaced_bytes.abs_diff(self.replaced_bytes).min(self.bytes as u64) as usize
    }
}
