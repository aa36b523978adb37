//! Which words of the list may be said. The bots and the solvers work on a [`Position`].

use std::borrow::Cow;
use std::sync::Arc;

use serde::Serialize;

use super::list::WordList;
use super::solver::Link;

/// Why a word is refused. The first reason that applies is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Refusal {
    Unknown,
    Used,
    Letter,
}

/// The unused words of a list, and the letter that is due.
#[derive(Clone, Debug)]
pub struct Position {
    pub list: Arc<WordList>,
    /// For each letter, the unused words that start with it, in list order.
    unused_by_letter: Vec<Vec<usize>>,
    is_used: Vec<bool>,
    due: Option<usize>,
}

impl Position {
    /// The position before the first word.
    pub fn new(list: Arc<WordList>) -> Self {
        let (unused_by_letter, is_used) = (list.words_by_letter.clone(), vec![false; list.len()]);
        Self { list, unused_by_letter, is_used, due: None }
    }

    /// The position in which the `used` words are gone and the next word must start with `letter`.
    pub fn resume(list: Arc<WordList>, used: impl Iterator<Item = usize>, letter: Option<&str>) -> Self {
        let mut position = Self::new(list);
        used.for_each(|word| position.is_used[word] = true);
        for words in &mut position.unused_by_letter {
            words.retain(|&word| !position.is_used[word]);
        }
        // A letter that is in no word of the list gets an index past the end of the alphabet.
        position.due = letter.map(|letter| position.list.find_letter(letter).unwrap_or(usize::MAX));
        position
    }

    /// The index of the letter that the next word must start with.
    pub fn due(&self) -> Option<usize> {
        self.due
    }

    pub fn due_letter(&self) -> Option<&str> {
        self.list.letter(self.due?)
    }

    pub fn used(&self) -> Vec<usize> {
        (0..self.list.len()).filter(|&word| self.is_used[word]).collect()
    }

    pub fn unused(&self) -> Vec<usize> {
        (0..self.list.len()).filter(|&word| !self.is_used[word]).collect()
    }

    /// The unused words, and their links for a solver.
    pub fn unused_links(&self) -> (Vec<usize>, Vec<Link>) {
        let words = self.unused();
        let links = words.iter().map(|&word| self.list.links[word]).collect();
        (words, links)
    }

    pub fn unused_starting_with(&self, letter: usize) -> &[usize] {
        self.unused_by_letter.get(letter).map_or(&[], Vec::as_slice)
    }

    /// The words that may be said now, in list order.
    pub fn legal(&self) -> Cow<'_, [usize]> {
        self.due.map_or_else(|| self.unused().into(), |due| self.unused_starting_with(due).into())
    }

    /// Whether the opponent would have a word after `word`.
    pub fn leaves_reply(&self, word: usize) -> bool {
        self.unused_starting_with(self.list.links[word].last).iter().any(|&reply| reply != word)
    }

    pub fn play(&mut self, word: usize) {
        let Link { first, last } = self.list.links[word];
        if let Ok(place) = self.unused_by_letter[first].binary_search(&word) {
            self.unused_by_letter[first].remove(place);
        }
        self.is_used[word] = true;
        self.due = Some(last);
    }

    pub fn after(&self, word: usize) -> Self {
        let mut next = self.clone();
        next.play(word);
        next
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_word_is_legal_after_a_letter_that_the_list_does_not_have() {
        let position = Position::resume(WordList::of("cat, tiger"), [].into_iter(), Some("q"));
        assert!(position.legal().is_empty());
    }
}
