//! Room Escape.

mod commands;
pub mod map;
pub mod maze;
pub mod reader;
pub mod rules;
mod save;
pub mod solver;
pub mod view;

use map::{Direction, Map};
use rules::Play;

use super::{BareMove, Certainty, Command, FileKind, Game, Profile, State, bytes_unless_shared};
use crate::input::Files;
use crate::output::{Failure, Locale, msg};

#[derive(Clone, Default)]
pub struct Room {
    play: Option<Play>,
}

impl Game for Room {
    const PROFILE: &Profile = &Profile {
        name: "room",
        help: || msg!("room-help-game"),
        file_kinds: &[FileKind { name: "map", command: "room load", rank: 1, test: reader::holds_map }],
    };

    type Saved = Option<save::Saved>;

    fn commands() -> Vec<Command<Self>> {
        commands::all()
    }

    fn save(&self, _: &Files) -> Result<Self::Saved, Failure> {
        Ok(self.play.as_ref().map(save::save))
    }

    fn restore(saved: Self::Saved) -> Result<Self, Failure> {
        Ok(Self { play: saved.map(save::restore).transpose()? })
    }

    fn bytes_not_in(&self, next: &Self) -> usize {
        let [old, new] = [self, next].map(|room| room.play.as_ref().map(|play| &play.map));
        bytes_unless_shared(old, new, Map::area)
    }

    fn bare_move(&self, line: &str, _: Locale) -> Option<BareMove> {
        match Direction::named(line) {
            Some(step) => Some(BareMove::new(Certainty::Certain, "move", step.letter())),
            None => Direction::parse_steps(line).map(|_| BareMove::new(Certainty::Suggested, "move", line)),
        }
    }

    fn original_prompt(&self) -> Option<&'static str> {
        self.play.as_ref().filter(|play| play.state == State::Playing).map(|_| view::original::PROMPT)
    }
}
