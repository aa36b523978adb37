//! The five games side by side, with what they share: the seed, the wording, undo and saves.

mod history;
mod registry;
pub mod save;
mod snapshot;

use history::{Change, History};
pub use registry::{GameCommand, GameHandler, GameId};
pub use snapshot::Snapshot;

use crate::command::Args;
use crate::games::Context;
use crate::games::random::Random;
use crate::output::{Failure, Lang, Outcome};

pub struct Session {
    now: Snapshot,
    history: History,
}

impl Session {
    pub fn new(seed: u64, lang: Lang) -> Self {
        Self { now: Snapshot::new(seed, lang), history: History::default() }
    }

    pub fn now(&self) -> &Snapshot {
        &self.now
    }

    /// Runs a game's command. `line` is what undo will call it.
    pub fn play(
        &mut self,
        game: GameId,
        run: &GameHandler,
        args: &Args,
        line: &str,
        context: &mut Context,
    ) -> Result<Box<dyn Outcome>, Failure> {
        let slot = &self.now.slots[game.0];
        context.random = Random::new(self.now.seed, game.profile().name).at_position(slot.drawn);
        let (next, outcome) = run(&*slot.game, args, context)?;
        match next {
            Some(next) => self.change(line, |now| {
                now.slots[game.0] = snapshot::Slot { game: next, drawn: context.random.position() };
                now.current = Some(game);
            }),
            None => self.now.current = Some(game),
        }
        Ok(outcome)
    }

    /// Starts every game's stream afresh.
    pub fn reseed(&mut self, seed: u64, line: &str) {
        self.change(line, |now| {
            now.seed = seed;
            now.slots.iter_mut().for_each(|slot| slot.drawn = 0);
        });
    }

    /// The wording changes no game, so undo leaves it alone.
    pub fn set_lang(&mut self, lang: Lang) {
        self.now.lang = lang;
    }

    pub fn replace(&mut self, saved: Snapshot, line: &str) {
        self.change(line, |now| *now = saved);
    }

    /// Gives the command that was taken back.
    pub fn undo(&mut self) -> Option<String> {
        self.history.undo(&mut self.now)
    }

    pub fn redo(&mut self) -> Option<String> {
        self.history.redo(&mut self.now)
    }

    fn change(&mut self, line: &str, apply: impl FnOnce(&mut Snapshot)) {
        let before = self.now.clone();
        apply(&mut self.now);
        self.history.push(Change::new(line, before, &self.now));
    }
}
