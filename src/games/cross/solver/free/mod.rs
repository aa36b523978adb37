//! Free-style layout: every word that can be placed, in one tight grid with many crossings.
//!
//! `docs/methods/cross.md` explains the method, and `stages` is where to start reading.

mod board;
mod climate;
mod draft;
mod edit;
mod frame;
mod groups;
mod grow;
mod lexicon;
mod search;
mod spot;
mod stages;
#[cfg(test)]
mod tests;
#[cfg(test)]
pub mod validator;

use std::collections::BTreeSet;

use crate::games::budget::{Budget, Interrupted};
use crate::games::cross::puzzle::Placement;
use crate::games::random::Random;
use lexicon::Lexicon;
use spot::Spot;
use stages::Stages;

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

/// The work that a list of so many words deserves.
pub fn effort(words: usize) -> u64 {
    const WORK_PER_WORD: u64 = 900_000;
    /// Small frames are the hardest to fill, so every list gets the work of this many words more.
    const HEAD_START: u64 = 10;
    /// Below this a list has so few layouts that far less work finds a good one.
    const SHORT_LIST: u64 = 20;
    /// Above this the wait would grow tiresome.
    const LONG_LIST: u64 = 320;

    let words = (words as u64).min(LONG_LIST);
    (words + HEAD_START) * WORK_PER_WORD * words.min(SHORT_LIST).pow(2) / SHORT_LIST.pow(2)
}

/// Interlocks distinct `words`, one `char` to a cell. Any budget gives a valid layout; a larger one
/// gives a better.
pub fn lay_out(words: &[&str], random: &mut Random, budget: &mut Budget) -> Result<Layout, Interrupted> {
    let group = groups::largest(words);
    let mut placements = Vec::new();
    if !group.is_empty() {
        let lexicon = Lexicon::new(&group.iter().map(|&word| words[word]).collect::<Vec<_>>());
        let draft = Stages { lexicon: &lexicon, random, budget }.run()?;
        for (member, Spot { start, direction }) in draft.words {
            placements.push(Placement { word: group[member], start, direction });
        }
    }
    let left_out = left_out(words, &placements);
    Ok(Layout { placements, left_out })
}

fn left_out(words: &[&str], placements: &[Placement]) -> Vec<(usize, LeftOut)> {
    let placed: BTreeSet<usize> = placements.iter().map(|placement| placement.word).collect();
    let letters: BTreeSet<char> = placed.iter().flat_map(|&word| words[word].chars()).collect();
    let reason = |word: &str| {
        if groups::is_too_short(word) {
            LeftOut::TooShort
        } else if word.chars().any(|letter| letters.contains(&letter)) {
            LeftOut::NoRoom
        } else {
            LeftOut::NoSharedLetter
        }
    };
    (0..words.len()).filter(|word| !placed.contains(word)).map(|word| (word, reason(words[word]))).collect()
}
