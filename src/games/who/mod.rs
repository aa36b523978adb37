//! Guess Who (Indovina Chi).

mod bot;
mod commands;
mod lab;
mod marking;
mod reader;
mod rules;
mod save;
mod solver;
mod table;
mod view;

use std::sync::Arc;

use rules::{Phase, Play, Query};

use super::{BareMove, Command, FileKind, Game, Profile, unshared};
use crate::command::Param;
use crate::input::Files;
use crate::output::{Failure, msg};

#[derive(Clone)]
pub struct Who {
    play: Play,
    /// The sheet prints the roster once, before the first question.
    roster_shown: bool,
}

impl Default for Who {
    fn default() -> Self {
        Self { play: Play::filter(Arc::new(reader::BuiltIn::Italian.table())), roster_shown: false }
    }
}

impl Game for Who {
    const PROFILE: &Profile = &Profile {
        name: "who",
        help: || msg!("who-help-game"),
        file_kinds: &[
            FileKind { name: "questions", command: "questions", rank: 2, test: reader::holds_questions },
            FileKind { name: "characters", command: "who load", rank: 4, test: reader::holds_characters },
        ],
        judge: marking::judge,
        tester: None,
        lab: Some(lab::case),
    };

    type Saved = save::Saved;

    fn commands() -> Vec<Command<Self>> {
        Command::legacy(commands::ALL)
    }

    fn save(&self, _: &Files) -> Result<Self::Saved, Failure> {
        Ok(save::save(self))
    }

    fn restore(saved: Self::Saved) -> Result<Self, Failure> {
        save::restore(saved)
    }

    fn weight(&self, next: &Self) -> usize {
        let (old, new) = (&self.play, &next.play);
        unshared(Some(&old.table), Some(&new.table), table::Table::weight)
            + unshared(Some(&old.player.standing), Some(&new.player.standing), size_of_val)
            + unshared(Some(&old.bot.standing), Some(&new.bot.standing), size_of_val)
    }

    fn bare_move(&self, line: &str) -> Option<BareMove> {
        match table::truth(line)
            .filter(|_| matches!(self.play.phase, Phase::BotAsks(_) | Phase::BotGuesses(_)))
        {
            Some(yes) => Some(BareMove::certain(if yes { "yes" } else { "no" }.to_owned())),
            None => {
                Query::parse(&self.play.table, line).ok().map(|_| BareMove::suggested(format!("ask {line}")))
            }
        }
    }

    fn completions(&self, param: &Param, typed: &str) -> Vec<String> {
        let table = &self.play.table;
        match (param.name, typed.split_once('=')) {
            ("NAME", _) => table.names.clone(),
            ("QUESTION", None) => {
                table.attributes.iter().map(|attribute| format!("{}=", attribute.name)).collect()
            }
            ("QUESTION", Some((before, _))) => {
                let attribute = table.attribute(before.trim_end_matches('!'));
                let values = attribute.iter().flat_map(|&attribute| &table.attributes[attribute].values);
                values.map(|value| format!("{before}={value}")).collect()
            }
            _ => Vec::new(),
        }
    }
}
