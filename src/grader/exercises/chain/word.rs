//! A word of a student's program, and when one word may follow another.

use std::rc::Rc;

use crate::input::text::word_key;
use crate::output::{Message, ToMessage, quoted};

/// Final letters that some programs pass over and others do not.
const SKIPPABLE: &str = "ьъый";

#[derive(Clone, Debug)]
pub struct Word {
    pub spelling: Rc<str>,
    /// Two words are equal if their keys are.
    pub key: Rc<str>,
}

impl PartialEq for Word {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

/// A message shows a word in quotation marks.
impl ToMessage for Word {
    fn to_message(&self) -> Message {
        quoted(&self.spelling)
    }
}

impl Word {
    pub fn new(spelling: &str) -> Self {
        Self { spelling: spelling.into(), key: key(spelling).into() }
    }

    /// The first letter in lower case, with its accent.
    pub fn first_letter(&self) -> char {
        self.spelling.chars().flat_map(char::to_lowercase).next().unwrap_or_default()
    }

    pub fn last_letter(&self) -> char {
        self.spelling.chars().flat_map(char::to_lowercase).next_back().unwrap_or_default()
    }

    pub fn quoted_last_letter(&self) -> Message {
        quoted(&self.last_letter().to_string())
    }

    /// The letter that every program requires next. Programs differ after a letter such as `ь`.
    pub fn certain_due_letter(&self) -> Option<char> {
        Some(self.last_letter()).filter(|&letter| letter.is_alphabetic() && !SKIPPABLE.contains(letter))
    }

    /// Whether some right program lets this word follow `previous`.
    pub fn may_follow(&self, previous: &Self) -> bool {
        for letter in previous.key.chars().rev() {
            if self.key.starts_with(letter) || (letter == 'й' && self.key.starts_with('и')) {
                return true;
            }
            if !SKIPPABLE.contains(letter) {
                break;
            }
        }
        false
    }
}

/// The letters of a word, in lower case and without accents.
pub fn key(spelling: &str) -> String {
    word_key(spelling).replace(char::is_numeric, "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_soft_sign_may_be_passed_over_but_need_not_be() {
        let horse = Word::new("Конь");
        assert_eq!(["носорог", "олень"].map(|word| Word::new(word).may_follow(&horse)), [true, false]);
        assert_eq!([horse.certain_due_letter(), Word::new("КОТ").certain_due_letter()], [None, Some('т')]);
    }
}
