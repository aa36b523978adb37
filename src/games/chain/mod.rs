//! Word chain (Игра в слова).

mod bot;
mod commands;
mod explain;
mod list;
mod play;
mod plurals;
pub mod reader;
pub mod rules;
mod save;
mod solver;
mod spelling;
mod teams;
pub mod themes;
pub mod view;
mod vocabulary;

use std::sync::Arc;

use list::WordList;
use play::Play;
use themes::Theme;

use super::{
    BareMove, Certainty, Command, Context, Figure, FileKind, Game, Medium, Profile, State, not_started,
};
use crate::input::Files;
use crate::output::{Failure, Lang, msg};

#[derive(Clone, Default)]
pub struct Chain {
    /// The user's own list. It is kept while games on the themes are played.
    loaded: Option<Arc<WordList>>,
    play: Option<Play>,
    /// Whether the menu has just been shown, so that a bare number chooses a theme.
    at_menu: bool,
}

impl Chain {
    /// The list in play.
    fn list(&self) -> Option<&Arc<WordList>> {
        self.play.as_ref().map(|play| &play.list).or(self.loaded.as_ref())
    }

    fn is_loaded(&self, list: &Arc<WordList>) -> bool {
        self.loaded.as_ref().is_some_and(|loaded| Arc::ptr_eq(loaded, list))
    }

    fn with_play(&self, play: Play) -> Self {
        Self { loaded: self.loaded.clone(), play: Some(play), at_menu: false }
    }
}

impl Game for Chain {
    const PROFILE: &Profile = &Profile {
        name: "chain",
        help: || msg!("chain-help-game"),
        file_kinds: &[FileKind { name: "words", command: "chain load", rank: 5, test: reader::holds_words }],
    };

    type Saved = save::Saved;

    fn commands() -> Vec<Command<Self>> {
        commands::all()
    }

    fn save(&self, _: &Files) -> Result<Self::Saved, Failure> {
        Ok(save::save(self))
    }

    fn restore(saved: Self::Saved) -> Result<Self, Failure> {
        save::restore(saved)
    }

    fn picture(&self, medium: Medium, context: &mut Context) -> Result<Figure, Failure> {
        let play = self.play.as_ref().ok_or_else(not_started::<Self>)?;
        Ok(view::picture::draw(play, medium, context.lang.locale))
    }

    fn bytes_not_in(&self, next: &Self) -> usize {
        let own = |old: Option<&Arc<WordList>>, new: Option<&Arc<WordList>>| {
            old.map_or(0, |old| old.bytes_not_in(new.map(Arc::as_ref)))
        };
        own(self.loaded.as_ref(), next.loaded.as_ref())
            + own(self.list().filter(|list| !self.is_loaded(list)), next.list())
            + self.play.as_ref().map_or(0, |play| size_of_val(play.chain.as_slice()))
    }

    fn bare_move(&self, line: &str, _: Lang) -> Option<BareMove> {
        if self.at_menu {
            return Theme::named(line).map(|_| BareMove::new(Certainty::Certain, "chain new", line));
        }
        let is_known = vocabulary::look_up(self.list()?, line).is_some();
        if !is_known && line.eq_ignore_ascii_case("pass") && self.team_to_play().is_some() {
            return Some(BareMove::without_argument("chain pass"));
        }
        Some(BareMove::new(if is_known { Certainty::Certain } else { Certainty::Likely }, "say", line))
    }

    fn team_to_play(&self) -> Option<&str> {
        let play = self.play.as_ref()?;
        play.teams().filter(|_| play.state() == State::Playing).map(|teams| teams.to_play().name.as_str())
    }
}
