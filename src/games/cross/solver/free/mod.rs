//! Free-style layout: every word that can be placed, in one small grid with many crossings.
//!
//! `docs/methods/cross.md` explains the method, and `stages` is where to start reading.

mod board;
mod edit;
mod frame;
mod groups;
mod grow;
mod schedule;
mod search;
mod slot;
mod snapshot;
mod stages;
#[cfg(test)]
mod tests;
#[cfg(test)]
pub mod validator;
mod word_index;

use std::collections::BTreeSet;

use crate::games::budget::{Budget, Interrupted};
use crate::games::cross::puzzle::Placement;
use crate::games::random::Random;
use slot::Slot;
use stages::Stages;
use word_index::WordIndex;

/// Why a word is not in the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeftOut {
    /// It has one letter.
    TooShort,
    /// It shares no letter with any placed word.
    NoSharedLetter,
    /// It shares letters, but every crossing breaks a rule.
    NoRoom,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The grid starts at row 0 and column 0.
    pub placements: Vec<Placement>,
    /// In list order.
    pub left_out: Vec<(usize, LeftOut)>,
}

/// The budget of work for a list of this many words.
pub fn effort(words: usize) -> u64 {
    const WORK_PER_WORD: u64 = 900_000;
    /// Small frames are the hardest to fill, so every list gets the work of this many words more.
    const EXTRA_WORDS: u64 = 10;
    /// A shorter list has so few layouts that far less work finds a good one.
    const MIN_WORDS_FOR_FULL_WORK: u64 = 20;
    /// The budget does not grow beyond this many words, so that the wait stays short.
    const MAX_COUNTED_WORDS: u64 = 320;

    let words = (words as u64).min(MAX_COUNTED_WORDS);
    let full_work = (words + EXTRA_WORDS) * WORK_PER_WORD;
    full_work * words.min(MIN_WORDS_FOR_FULL_WORK).pow(2) / MIN_WORDS_FOR_FULL_WORK.pow(2)
}

/// A word as its letters, one for each cell.
pub type Word<'a> = Vec<&'a str>;

/// Lays out `words`, which all differ. Any budget gives a valid layout, and a larger budget gives
/// a better one.
pub fn lay_out(words: &[Word], random: &mut Random, budget: &mut Budget) -> Result<Layout, Interrupted> {
    let group = groups::largest(words);
    let mut placements = Vec::new();
    if !group.is_empty() {
        let index = WordIndex::new(group.iter().map(|&word| &words[word]));
        let snapshot = Stages { index: &index, random, budget }.run()?;
        for (member, Slot { start, direction }) in snapshot.words {
            placements.push(Placement { word: group[member], start, direction });
        }
    }
    let left_out = left_out(words, &placements);
    Ok(Layout { placements, left_out })
}

fn left_out(words: &[Word], placements: &[Placement]) -> Vec<(usize, LeftOut)> {
    let placed: BTreeSet<usize> = placements.iter().map(|placement| placement.word).collect();
    let letters: BTreeSet<&str> = placed.iter().flat_map(|&word| &words[word]).copied().collect();
    let reason = |word: &Word| {
        if groups::is_too_short(word) {
            LeftOut::TooShort
        } else if word.iter().any(|letter| letters.contains(letter)) {
            LeftOut::NoRoom
        } else {
            LeftOut::NoSharedLetter
        }
    };
    (0..words.len()).filter(|word| !placed.contains(word)).map(|word| (word, reason(&words[word]))).collect()
}
