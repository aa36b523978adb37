//! Solves small lists by trying every order of play. The tests compare the solvers with it.

use rustc_hash::FxHashMap;

use super::{Link, Verdict};
pub use crate::games::budget::samples::{budget, interrupted};
use crate::games::random::Random;

/// A set of link indices, one bit each.
type Used = u64;

pub struct BruteForce<'a> {
    links: &'a [Link],
    known: FxHashMap<(Used, usize), Continuation>,
}

/// Whether the player to move wins, and the length of the longest continuation.
#[derive(Clone, Copy, Default)]
struct Continuation {
    wins: bool,
    longest: usize,
}

impl<'a> BruteForce<'a> {
    pub fn new(links: &'a [Link]) -> Self {
        Self { links, known: FxHashMap::default() }
    }

    /// Each legal link's index with its verdict.
    pub fn verdicts(&mut self, due: Option<usize>) -> Vec<(usize, Verdict)> {
        let links = self.links;
        let legal = (0..links.len()).filter(|&index| due.is_none_or(|due| links[index].first == due));
        let mut verdict = |index| if self.after(0, index).wins { Verdict::Loses } else { Verdict::Wins };
        legal.map(|index| (index, verdict(index))).collect()
    }

    pub fn longest(&mut self) -> usize {
        (0..self.links.len()).map(|index| 1 + self.after(0, index).longest).max().unwrap_or(0)
    }

    fn after(&mut self, used: Used, played: usize) -> Continuation {
        let (used, due) = (used | 1 << played, self.links[played].last);
        if let Some(&continuation) = self.known.get(&(used, due)) {
            return continuation;
        }
        let mut continuation = Continuation::default();
        for index in 0..self.links.len() {
            if used & 1 << index == 0 && self.links[index].first == due {
                let next = self.after(used, index);
                continuation.wins |= !next.wins;
                continuation.longest = continuation.longest.max(1 + next.longest);
            }
        }
        self.known.insert((used, due), continuation);
        continuation
    }
}

/// Links from words such as `"ab bc"`, with `a` as letter 0.
pub fn links_of(words: &str) -> Vec<Link> {
    let letter = |byte: u8| usize::from(byte - b'a');
    let link = |word: &[u8]| Link { first: letter(word[0]), last: letter(word[word.len() - 1]) };
    words.split_whitespace().map(|word| link(word.as_bytes())).collect()
}

pub fn random_list(random: &mut Random, letters: usize, words: usize) -> Vec<Link> {
    (0..words).map(|_| Link { first: random.below(letters), last: random.below(letters) }).collect()
}

/// `count` lists that are small enough for brute force. They are the same in every run.
pub fn small_lists(count: u64) -> impl Iterator<Item = Vec<Link>> {
    (0..count).map(|seed| {
        let mut random = Random::new(seed, "small lists");
        let letters = random.between(1, 9);
        let words = random.between(0, 8 + letters);
        random_list(&mut random, letters, words)
    })
}

/// `words` links that follow a cycle of `letters` letters.
pub fn ring(letters: usize, words: usize) -> Vec<Link> {
    (0..words).map(|index| Link { first: index % letters, last: (index + 1) % letters }).collect()
}
