//! The whole session at one moment. Its games are shared, so a copy is cheap.

use std::sync::Arc;

use super::Variables;
use super::registry::{AnyGame, GAMES, GameId, SharedGame};
use crate::output::Lang;

#[derive(Clone)]
pub struct Snapshot {
    pub seed: u64,
    pub lang: Lang,
    /// The game used last.
    pub current: Option<GameId>,
    pub variables: Variables,
    pub(super) slots: Vec<Slot>,
}

#[derive(Clone)]
pub(super) struct Slot {
    pub game: SharedGame,
    /// How far the game has read its stream of random draws.
    pub drawn: u64,
}

impl Snapshot {
    pub fn new(seed: u64, lang: Lang) -> Self {
        Self {
            seed,
            lang,
            current: None,
            variables: Variables::default(),
            slots: GAMES.iter().map(|game| Slot { game: (game.fresh)(), drawn: 0 }).collect(),
        }
    }

    /// Starts every game's stream of random draws afresh.
    pub fn reseed(&mut self, seed: u64) {
        self.seed = seed;
        self.slots.iter_mut().for_each(|slot| slot.drawn = 0);
    }

    pub fn game(&self, game: GameId) -> &dyn AnyGame {
        &*self.slots[game.0].game
    }

    /// The current game's own prompt, if `lang original` is on and the game waits at one.
    pub fn original_prompt(&self) -> Option<&'static str> {
        self.game(self.current?).original_prompt().filter(|_| self.lang.is_original())
    }

    /// Roughly the bytes that this holds and `next` does not.
    pub(super) fn weight(&self, next: &Self) -> usize {
        let changed =
            self.slots.iter().zip(&next.slots).filter(|(old, new)| !Arc::ptr_eq(&old.game, &new.game));
        changed.map(|(old, new)| old.game.weight(&*new.game)).sum::<usize>()
            + self.variables.weight(&next.variables)
    }
}
