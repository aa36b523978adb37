//! The words said so far in a game with a student's program, and what may be said next.

use super::program_words::{ProgramWords, ThemeWords};
use super::word::Word;
use crate::games::chain::rules::Refusal;

#[derive(Clone)]
pub struct History<'a> {
    pub program_words: &'a ProgramWords,
    pub theme: &'a ThemeWords,
    /// The words before `last`.
    pub earlier: Vec<Word>,
    pub last: Word,
}

impl<'a> History<'a> {
    pub fn new(program_words: &'a ProgramWords, theme: &'a ThemeWords, opening: Word) -> Self {
        Self { program_words, theme, earlier: Vec::new(), last: opening }
    }

    /// Makes the opening an answer to the player's word, if the player has started the game.
    pub fn answering(self, player_word: Option<Word>) -> Self {
        Self { earlier: player_word.into_iter().collect(), ..self }
    }

    pub fn with(&self, word: &Word) -> Self {
        let earlier = self.said().cloned().collect();
        Self { earlier, last: word.clone(), ..*self }
    }

    pub fn said(&self) -> impl Iterator<Item = &Word> {
        self.earlier.iter().chain([&self.last])
    }

    pub fn is_used(&self, word: &Word) -> bool {
        self.said().any(|said| said == word)
    }

    pub fn unused_words(&self) -> impl Iterator<Item = &'a Word> {
        self.theme.words().filter(|word| !self.is_used(word))
    }

    /// The words that every right program allows next.
    pub fn certain_moves(&self) -> impl Iterator<Item = &'a Word> {
        self.theme.words_after(&self.last).iter().filter(|word| !self.is_used(word))
    }

    /// Whether the side whose turn it is has no certain move.
    pub fn is_stuck(&self) -> bool {
        self.certain_moves().next().is_none()
    }

    /// Why no right program allows this word next. Right programs differ on a word that has no refusal and
    /// is not a certain move either, such as `орёл` for `орел`.
    pub fn refusal(&self, word: &Word) -> Option<Refusal> {
        if !self.program_words.may_hold(self.theme, word) {
            Some(Refusal::Unknown)
        } else if self.is_used(word) {
            Some(Refusal::Used)
        } else {
            (!word.may_follow(&self.last)).then_some(Refusal::Letter)
        }
    }
}
