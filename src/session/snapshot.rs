//! The whole session at one moment. Its games are shared, so a copy is cheap.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::registry::{AnyGame, GAME_COUNT, GAMES, GameId, SharedGame};
use crate::games::{Context, Game, Medium};
use crate::output::drawing::Picture;
use crate::output::{Failure, Lang, msg};

#[derive(Clone)]
pub struct Snapshot {
    pub seed: u64,
    pub lang: Lang,
    /// The game used last.
    pub current: Option<GameId>,
    pub variables: Variables,
    pub(super) slots: [Slot; GAME_COUNT],
}

#[derive(Clone, Default)]
pub(super) struct Slot {
    /// `None` while the game is in its initial state.
    pub game: Option<SharedGame>,
    /// How far the game has read its stream of random draws.
    pub drawn: u64,
}

impl Snapshot {
    pub fn new(seed: u64, lang: Lang) -> Self {
        Self { seed, lang, current: None, variables: Variables::default(), slots: Default::default() }
    }

    /// Starts the random numbers of every game from their beginning.
    pub fn reseed(&mut self, seed: u64) {
        self.seed = seed;
        self.slots.iter_mut().for_each(|slot| slot.drawn = 0);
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
        let of_game = |(old, new): (&Slot, &Slot)| match (&old.game, &new.game) {
            (Some(old), Some(new)) if !Arc::ptr_eq(old, new) => old.bytes_not_in(&**new),
            _ => 0,
        };
        self.slots.iter().zip(&next.slots).map(of_game).sum::<usize>()
            + self.variables.bytes_not_in(&next.variables)
    }
}

/// The variables that `let` and `for` set. Names and values are shared, so the copy that each undo step keeps is cheap.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "BTreeMap<String, Value>", into = "BTreeMap<String, Value>")]
pub struct Variables(Arc<BTreeMap<Arc<str>, Arc<Value>>>);

impl Variables {
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.get(name).map(Arc::as_ref)
    }

    pub fn set(&mut self, name: &str, value: Value) {
        Arc::make_mut(&mut self.0).insert(name.into(), Arc::new(value));
    }

    /// In the order of the alphabet.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(Arc::as_ref)
    }

    /// Roughly the bytes that these hold and `next` does not.
    pub(super) fn bytes_not_in(&self, next: &Self) -> usize {
        if Arc::ptr_eq(&self.0, &next.0) {
            return 0;
        }
        let is_shared = |name, value| next.0.get(name).is_some_and(|other| Arc::ptr_eq(value, other));
        let replaced = self.0.iter().filter(|(name, value)| !is_shared(*name, value));
        self.0.len() * size_of::<Value>() + replaced.map(|(_, value)| memory_bytes(value)).sum::<usize>()
    }
}

fn memory_bytes(value: &Value) -> usize {
    size_of::<Value>()
        + match value {
            Value::String(text) => text.len(),
            Value::Array(items) => items.iter().map(memory_bytes).sum(),
            Value::Object(fields) => fields.values().map(memory_bytes).sum(),
            _ => 0,
        }
}

impl From<BTreeMap<String, Value>> for Variables {
    fn from(saved: BTreeMap<String, Value>) -> Self {
        Self(Arc::new(saved.into_iter().map(|(name, value)| (name.into(), Arc::new(value))).collect()))
    }
}

impl From<Variables> for BTreeMap<String, Value> {
    fn from(variables: Variables) -> Self {
        variables.0.iter().map(|(name, value)| (name.to_string(), Value::clone(value))).collect()
    }
}
