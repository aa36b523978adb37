//! The crossword generator (Generador de crucigramas).

pub mod answer;
pub mod clues;
mod commands;
mod export;
mod keys;
mod list_commands;
pub mod lists;
mod play;
mod puzzle;
pub mod reader;
pub mod rules;
#[cfg(test)]
mod samples;
mod save;
pub mod solver;
mod versions;
mod view;

use std::sync::Arc;

use clues::ClueList;
use play::Play;
use puzzle::Puzzle;

use super::keys::TakesKeys;
use super::{
    BareMove, Certainty, Command, Context, Figure, FileKind, Game, Medium, Profile, bytes_unless_shared,
    not_started,
};
use crate::command::ParameterSpec;
use crate::input::Files;
use crate::output::{Failure, Lang, msg};

#[derive(Clone, Default)]
pub struct Cross {
    pub loaded: Option<Arc<ClueList>>,
    play: Option<Play>,
}

impl Game for Cross {
    const PROFILE: &Profile = &Profile {
        name: "cross",
        help: || msg!("cross-help-game"),
        file_kinds: &[FileKind { name: "clues", command: "cross load", rank: 3, test: reader::holds_clues }],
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
        const BYTES_PER_KNOWN_CELL: usize = 32;
        let [old, new] = [self, next].map(|cross| cross.play.as_ref().map(|play| &play.puzzle));
        bytes_unless_shared(self.loaded.as_ref(), next.loaded.as_ref(), ClueList::memory_bytes)
            + bytes_unless_shared(old, new, Puzzle::memory_bytes)
            + self
                .play
                .as_ref()
                .map_or(0, |play| (play.known.len() + play.written.len()) * BYTES_PER_KNOWN_CELL)
    }

    fn bare_move(&self, line: &str, _: Lang) -> Option<BareMove> {
        let (label, word) = line.split_once(' ')?;
        // `1 + 2` is an expression, although 1 is a label.
        let is_answer = word.starts_with(char::is_alphanumeric) && word.contains(char::is_alphabetic);
        (is_answer && !self.play.as_ref()?.entries_called(label).is_empty())
            .then(|| BareMove::new(Certainty::Certain, "answer", line))
    }

    fn takes_keys(&self) -> Option<&dyn TakesKeys> {
        Some(self.play.as_ref().filter(|play| !play.is_solved())?)
    }

    fn completions(&self, parameter: &ParameterSpec, _typed: &str) -> Vec<String> {
        let Some(play) = self.play.as_ref().filter(|_| parameter.name == "label") else { return Vec::new() };
        play.labelled().into_iter().filter(|(_, entry)| !play.knows(entry)).map(|(label, _)| label).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_and_a_word_are_an_answer_but_a_sum_is_not() {
        let cross = Cross { loaded: None, play: Some(samples::playing(samples::ring())) };
        let certainty = |line| cross.bare_move(line, Lang::default()).map(|bare| bare.certainty);
        assert_eq!(["1a cat", "3 we top"].map(certainty), [Some(Certainty::Certain); 2]);
        assert_eq!(["1 + n", "9a cat", "1a"].map(certainty), [None; 3]);
    }
}
