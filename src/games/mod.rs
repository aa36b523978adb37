//! The five games, and the shape that they share.
//!
//! A game is a value. A command reads it and may return the next value, so a failed command changes
//! nothing, and undo is a matter of keeping the old one.

pub mod budget;
pub mod chain;
pub mod classroom;
mod context;
pub mod cross;
pub mod hop;
pub mod random;
pub mod room;
pub mod who;

use std::sync::Arc;

pub use context::{Context, Trail};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::command::{Args, Param, Spec, choices};
use crate::input::{Document, Files};
use crate::output::{Failure, Outcome};

pub trait Game: Default + Send + Sync + 'static {
    const PROFILE: &Profile;
    const COMMANDS: &[Command<Self>];

    /// The game as a save holds it. This type is promised; the game's own is not.
    type Saved: Serialize + DeserializeOwned;

    fn save(&self, files: &Files) -> Result<Self::Saved, Failure>;

    /// A save is input like any other, so this checks it whole.
    fn restore(saved: Self::Saved) -> Result<Self, Failure>;

    /// Roughly the bytes that undo holds by keeping this state beside `next`.
    fn weight(&self, next: &Self) -> usize;

    /// The command that a bare line in the shell stands for.
    fn bare_move(&self, _line: &str) -> Option<BareMove> {
        None
    }

    /// Values that `param` could take now, given what has been typed of it.
    fn completions(&self, _param: &Param, _typed: &str) -> Vec<String> {
        Vec::new()
    }

    /// The sheet's own prompt, while the game waits at it.
    fn sheet_prompt(&self) -> Option<&'static str> {
        None
    }
}

/// What is true of a game whatever its state.
pub struct Profile {
    pub name: &'static str,
    pub title: &'static str,
    /// A command that works in a new session.
    pub invitation: &'static str,
    /// Paragraphs for `help`.
    pub rules: &'static str,
    pub file_kinds: &'static [FileKind],
    pub judge: classroom::MakeJudge,
    pub lab: Option<classroom::MakeCase>,
}

pub struct Command<G> {
    pub spec: Spec,
    pub run: fn(&G, &Args, &mut Context) -> Played<G>,
}

pub type Played<G> = Result<Step<G>, Failure>;

pub struct Step<G> {
    pub next: Option<G>,
    pub outcome: Box<dyn Outcome>,
}

impl<G> Step<G> {
    pub fn to(next: G, outcome: impl Outcome + 'static) -> Played<G> {
        Ok(Self { next: Some(next), outcome: Box::new(outcome) })
    }

    pub fn stay(outcome: impl Outcome + 'static) -> Played<G> {
        Ok(Self { next: None, outcome: Box::new(outcome) })
    }
}

pub struct BareMove {
    pub command: String,
    pub certainty: Certainty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    /// Surely a move, even if it starts like a command: `New Zealand`.
    Certain,
    /// A move, unless it starts like a command.
    Likely,
    /// No move, but the command is worth suggesting.
    Suggested,
}

impl BareMove {
    fn certain(command: String) -> Self {
        Self { command, certainty: Certainty::Certain }
    }

    fn likely(command: String) -> Self {
        Self { command, certainty: Certainty::Likely }
    }

    fn suggested(command: String) -> Self {
        Self { command, certainty: Certainty::Suggested }
    }
}

/// A kind of file that `load` can tell and hand on.
pub struct FileKind {
    pub name: &'static str,
    pub command: &'static str,
    /// Kinds are tested from the lowest rank up: the most distinctive first.
    pub rank: u8,
    pub test: fn(&Document) -> Fit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    No,
    Maybe,
    Yes,
}

/// How a game stands for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Playing,
    Won,
    Lost,
}

choices!(State { Playing = "playing", Won = "won", Lost = "lost" });

/// The weight of `old`, unless `new` shares it.
fn unshared<T: ?Sized>(old: Option<&Arc<T>>, new: Option<&Arc<T>>, weight: impl Fn(&T) -> usize) -> usize {
    old.filter(|old| !new.is_some_and(|new| Arc::ptr_eq(old, new))).map_or(0, |old| weight(old))
}

fn game_over<G: Game>() -> Failure {
    Failure::new("the game is over")
        .fix(format!("start another with `{} new`, or go back with `undo`", G::PROFILE.name))
}

/// Refuses a save in which `fact` does not hold.
fn ensure(holds: bool, fact: &str) -> Result<(), Failure> {
    if holds { Ok(()) } else { Err(Failure::new(format!("it is not so that {fact}"))) }
}

/// Whether more than half of `items` pass `test`.
pub fn mostly<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<isize>() > 0
}
