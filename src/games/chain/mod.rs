//! Word chain (Игра в слова).

mod bot;
mod commands;
mod lexicon;
mod marking;
mod reader;
mod rules;
mod save;
mod solver;
mod themes;
mod view;

use std::sync::Arc;

use lexicon::Lexicon;
use rules::Play;
use themes::Theme;

use super::{BareMove, Command, FileKind, Game, Profile, unshared};
use crate::command::{Param, quote};
use crate::input::Files;
use crate::output::{Failure, msg};

#[derive(Clone, Default)]
pub struct Chain {
    /// The user's own list, which outlasts games on the themes.
    loaded: Option<Arc<Lexicon>>,
    play: Option<Play>,
    /// Whether the menu has just been shown, so that a bare number chooses from it.
    at_menu: bool,
}

impl Chain {
    /// The words that commands are about.
    fn lexicon(&self) -> Option<&Arc<Lexicon>> {
        self.play.as_ref().map(|play| &play.lexicon).or(self.loaded.as_ref())
    }

    fn playing(&self, play: Play) -> Self {
        Self { loaded: self.loaded.clone(), play: Some(play), at_menu: false }
    }
}

impl Game for Chain {
    const PROFILE: &Profile = &Profile {
        name: "chain",
        help: || msg!("chain-help-game"),
        file_kinds: &[FileKind { name: "words", command: "chain load", rank: 5, test: reader::holds_words }],
        judge: marking::judge,
        tester: None,
        lab: None,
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
        let is_loaded =
            |lexicon: &&Arc<Lexicon>| self.loaded.as_ref().is_some_and(|loaded| Arc::ptr_eq(loaded, lexicon));
        unshared(self.loaded.as_ref(), next.loaded.as_ref(), Lexicon::weight)
            + unshared(self.lexicon().filter(|lexicon| !is_loaded(lexicon)), next.lexicon(), Lexicon::weight)
            + self.play.as_ref().map_or(0, |play| size_of_val(play.chain.as_slice()))
    }

    fn bare_move(&self, line: &str) -> Option<BareMove> {
        if self.at_menu {
            return Theme::named(line).map(|_| BareMove::certain(format!("chain new {}", quote(line))));
        }
        let command = format!("say {line}");
        Some(if self.lexicon()?.find(line).is_some() {
            BareMove::certain(command)
        } else {
            BareMove::likely(command)
        })
    }

    fn completions(&self, param: &Param, _typed: &str) -> Vec<String> {
        let themes = themes::ALL.iter().map(|theme| theme.name.to_owned());
        if param.name == "THEME" { themes.collect() } else { Vec::new() }
    }
}
