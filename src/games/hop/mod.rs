//! Texthopsen.

mod commands;
mod lab;
mod marking;
mod reader;
mod rules;
mod save;
mod solver;
mod view;

use reader::Source;
pub use rules::Rules;

use super::{Command, FileKind, Game, Profile, unshared};
use crate::input::Files;
use crate::output::{Failure, msg};

#[derive(Clone, Default)]
pub struct Hop {
    /// The text that was raced last.
    source: Source,
}

impl Game for Hop {
    const PROFILE: &Profile = &Profile {
        name: "hop",
        help: || msg!("hop-help-game"),
        file_kinds: &[FileKind { name: "text", command: "hop load", rank: 6, test: reader::holds_prose }],
        judge: marking::judge,
        tester: None,
        lab: Some(lab::case),
    };

    type Saved = save::Saved;

    fn commands() -> Vec<Command<Self>> {
        Command::legacy(commands::ALL)
    }

    fn save(&self, files: &Files) -> Result<Self::Saved, Failure> {
        save::save(self, files)
    }

    fn restore(saved: Self::Saved) -> Result<Self, Failure> {
        Ok(save::restore(saved))
    }

    fn weight(&self, next: &Self) -> usize {
        unshared(self.source.kept(), next.source.kept(), str::len)
    }
}
