//! Room Escape.

mod bot;
mod commands;
mod keys;
pub mod map;
mod maze;
mod reader;
pub mod rules;
mod save;
mod solver;
pub mod view;

use map::{Cell, Direction, Map};
use rules::Play;
use solver::Algorithm;

use super::keys::TakesKeys;
use super::{
    BareMove, Certainty, Command, Context, Figure, FileKind, Game, Medium, Profile, State,
    bytes_unless_shared, not_started,
};
use crate::input::Files;
use crate::output::{Failure, Lang, msg};

#[derive(Clone, Default)]
pub struct Room {
    play: Option<Play>,
    /// The last `room solve` on this map, and the cell from which it searched.
    last_search: Option<(Algorithm, Cell)>,
}

impl Room {
    fn playing(play: Play) -> Self {
        Self { play: Some(play), last_search: None }
    }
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
        Ok(self.play.as_ref().map(|play| save::save(play, self.last_search)))
    }

    fn restore(saved: Self::Saved) -> Result<Self, Failure> {
        saved.map_or_else(|| Ok(Self::default()), save::restore)
    }

    fn picture(&self, medium: Medium, context: &mut Context) -> Result<Figure, Failure> {
        let play = self.play.as_ref().ok_or_else(not_started::<Self>)?;
        let search_again = |(algorithm, start)| {
            solver::search(&play.map, start, algorithm, context.watcher).map(|search| (search, start))
        };
        let search = self.last_search.map(search_again).transpose()?;
        Ok(view::picture::draw(play, search.as_ref(), medium, context.lang.locale))
    }

    fn bytes_not_in(&self, next: &Self) -> usize {
        let [old, new] = [self, next].map(|room| room.play.as_ref().map(|play| &play.map));
        bytes_unless_shared(old, new, Map::area)
    }

    fn bare_move(&self, line: &str, lang: Lang) -> Option<BareMove> {
        let Some(step) = Direction::in_any_language(line) else {
            return Direction::parse_steps(line).map(|_| BareMove::new(Certainty::Suggested, "move", line));
        };
        // The exercise's `o` is the Italian ovest (west), but a German reads it as Osten (east).
        let is_unclear = line.eq_ignore_ascii_case("o") && lang.locale.code() == "de" && !lang.is_original();
        let ask = || Failure::new(msg!("room-error-east-or-west")).fix(msg!("room-error-east-or-west-fix"));
        Some(BareMove {
            doubt: is_unclear.then(ask),
            ..BareMove::new(Certainty::Certain, "move", step.letter())
        })
    }

    fn takes_keys(&self) -> Option<&dyn TakesKeys> {
        Some(self.play.as_ref().filter(|play| play.state == State::Playing)?)
    }

    fn original_prompt(&self) -> Option<&'static str> {
        self.play.as_ref().filter(|play| play.state == State::Playing).map(|_| view::original::PROMPT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::output::{LangChoice, Locale};

    #[test]
    fn only_the_german_shell_asks_what_a_lone_o_means() {
        for locale in Locale::all() {
            let lang = Lang::default().with(LangChoice::Language(locale));
            let asks = |line, lang| Room::default().bare_move(line, lang).unwrap().doubt.is_some();
            assert_eq!(asks("o", lang), locale.code() == "de");
            assert!(!asks("osten", lang) && !asks("o", lang.with(LangChoice::Original)));
        }
    }
}
