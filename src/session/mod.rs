//! The five games side by side, with what they share: the seed, the language, variables, functions, undo and saves.

mod history;
mod registry;
pub mod save;
mod snapshot;

use std::sync::Arc;

use history::{Change, History};
pub use registry::{GameCommand, GameHandler, GameId};
use smol_str::SmolStr;
pub use snapshot::{Functions, Snapshot, Variables};

use crate::command::syntax::Function;
use crate::command::{Args, Value};
use crate::games::random::Random;
use crate::games::{Context, Next};
use crate::output::{Failure, Lang, Outcome};

#[derive(Clone)]
pub struct Session {
    now: Snapshot,
    history: History,
    /// The groups that have begun and not ended, the outermost first.
    groups: Vec<UndoGroup>,
}

/// Several commands that become one step for `undo`. While they run, they have a history of their own.
#[derive(Clone)]
struct UndoGroup {
    before: Snapshot,
    history_before: History,
    /// Whether the group's own history has been given the earlier changes, for an `undo` inside it.
    has_earlier_changes: bool,
}

impl From<Snapshot> for Session {
    fn from(now: Snapshot) -> Self {
        Self { now, history: History::default(), groups: Vec::new() }
    }
}

impl Session {
    pub fn now(&self) -> &Snapshot {
        &self.now
    }

    /// Runs a game's command. `line` is how `undo` will name it.
    pub fn play(
        &mut self,
        game: GameId,
        run: &GameHandler,
        args: &Args,
        line: &str,
        context: &mut Context,
    ) -> Result<Box<dyn Outcome>, Failure> {
        let drawn = self.now.slots[game.0].drawn;
        context.random = Random::new(self.now.seed, game.profile().name).at_position(drawn);
        let (next, outcome) = run(self.now.game(game), args, context)?;
        match next {
            Next::Changed(next) => self.change(line, |now| {
                now.slots[game.0] = snapshot::GameSlot { game: Some(next), drawn: context.random.position() };
                now.current = Some(game);
            }),
            Next::Noted(next) => (self.now.slots[game.0].game, self.now.current) = (Some(next), Some(game)),
            Next::Same => self.now.current = Some(game),
        }
        Ok(outcome)
    }

    pub fn reseed(&mut self, seed: u64, line: &str) {
        self.change(line, |now| now.reseed(seed));
    }

    /// Keeps what statements have done: the variables that they have set, and how far they have drawn.
    pub fn store(
        &mut self,
        variables: Vec<(SmolStr, Value)>,
        random: Option<&Random>,
        line: &str,
    ) -> Result<(), Failure> {
        let drawn = random.map_or(self.now.drawn, Random::position);
        if variables.is_empty() && drawn == self.now.drawn {
            return Ok(());
        }
        let mut next = self.now.variables.clone();
        variables.into_iter().for_each(|(name, value)| next.set(&name, value));
        next.check_size()?;
        self.change(line, |now| (now.variables, now.drawn) = (next, drawn));
        Ok(())
    }

    pub fn define(&mut self, function: Function, line: &str) {
        self.change(line, |now| now.functions.insert_mut(function.name.as_str().into(), Arc::new(function)));
    }

    /// The language changes no game, so `undo` leaves it as it is.
    pub fn set_lang(&mut self, lang: Lang) {
        self.now.lang = lang;
    }

    pub fn replace(&mut self, mut saved: Snapshot, line: &str) {
        saved.variables.succeed(&self.now.variables);
        self.change(line, |now| *now = saved);
    }

    /// Gives the command that was undone.
    pub fn undo(&mut self) -> Option<String> {
        self.copy_earlier_changes();
        self.history.undo(&mut self.now)
    }

    pub fn redo(&mut self) -> Option<String> {
        self.copy_earlier_changes();
        self.history.redo(&mut self.now)
    }

    fn change(&mut self, line: &str, apply: impl FnOnce(&mut Snapshot)) {
        let before = self.now.clone();
        apply(&mut self.now);
        self.history.push(Change::new(line, before, &self.now));
    }

    /// All changes from now until `finish_undo_group` are one step for `undo`.
    pub fn begin_undo_group(&mut self) {
        let history_before = std::mem::take(&mut self.history);
        self.groups.push(UndoGroup { before: self.now.clone(), history_before, has_earlier_changes: false });
    }

    pub fn finish_undo_group(&mut self, line: &str) {
        let Some(group) = self.groups.pop() else { return };
        if !std::mem::replace(&mut self.history, group.history_before).is_empty() {
            self.history.push(Change::new(line, group.before, &self.now));
        }
    }

    /// Goes back to the moment of `begin_undo_group`.
    pub fn cancel_undo_group(&mut self) {
        if let Some(group) = self.groups.pop() {
            (self.now, self.history) = (group.before, group.history_before);
        }
    }

    pub fn is_inside_undo_group(&self) -> bool {
        !self.groups.is_empty()
    }

    /// Lets an `undo` inside a group go back further than the group's start. The earlier changes are copied,
    /// so that `cancel_undo_group` still has them as they were.
    fn copy_earlier_changes(&mut self) {
        if let Some(group) = self.groups.last_mut().filter(|group| !group.has_earlier_changes) {
            group.has_earlier_changes = true;
            let own = std::mem::replace(&mut self.history, group.history_before.clone());
            self.history.append(own);
        }
    }
}
