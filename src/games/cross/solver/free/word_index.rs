//! The words to lay out, indexed by the letters at which they can cross.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::Word;
use crate::games::random::Random;

/// A letter's number in the list's own alphabet.
pub type Letter = u16;

/// A place in the list: letter number `offset` of `word`.
#[derive(Clone, Copy)]
pub struct Occurrence {
    pub word: usize,
    pub offset: usize,
}

pub struct WordIndex {
    spellings: Vec<Vec<Letter>>,
    by_letter: Vec<Vec<Occurrence>>,
    /// Never iterated, so the order of the hash map cannot change a result.
    by_pair: FxHashMap<(Letter, usize, Letter), Vec<Occurrence>>,
}

impl WordIndex {
    pub fn new<'a>(words: impl Iterator<Item = &'a Word<'a>>) -> Self {
        let mut alphabet = BTreeMap::new();
        let mut number = |letter| {
            let next = alphabet.len() as Letter;
            *alphabet.entry(letter).or_insert(next)
        };
        let spellings: Vec<Vec<Letter>> = words.map(|word| word.iter().map(&mut number).collect()).collect();

        let mut by_letter = vec![Vec::new(); alphabet.len()];
        let mut by_pair = FxHashMap::<_, Vec<_>>::default();
        for (word, spelling) in spellings.iter().enumerate() {
            for (offset, &letter) in spelling.iter().enumerate() {
                let occurrence = Occurrence { word, offset };
                by_letter[usize::from(letter)].push(occurrence);
                for (distance, &later) in spelling[offset..].iter().enumerate().skip(1) {
                    by_pair.entry((letter, distance, later)).or_default().push(occurrence);
                }
            }
        }
        Self { spellings, by_letter, by_pair }
    }

    pub fn word_count(&self) -> usize {
        self.spellings.len()
    }

    pub fn letter_count(&self) -> usize {
        self.spellings.iter().map(Vec::len).sum()
    }

    /// The number of letters in the longest word.
    pub fn longest(&self) -> usize {
        self.spellings.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub fn spelling(&self, word: usize) -> &[Letter] {
        &self.spellings[word]
    }

    /// Every occurrence of `letter`, starting from a random one.
    pub fn occurrences(
        &self,
        letter: Letter,
        random: &mut Random,
    ) -> impl Iterator<Item = Occurrence> + use<'_> {
        let all = &self.by_letter[usize::from(letter)];
        let (before, after) = all.split_at(random.below(all.len()));
        after.iter().chain(before).copied()
    }

    /// The occurrences of `first` that have `second` at `distance` letters after them.
    pub fn pairs(&self, first: Letter, distance: usize, second: Letter) -> &[Occurrence] {
        self.by_pair.get(&(first, distance, second)).map_or(&[], Vec::as_slice)
    }
}
