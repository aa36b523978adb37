//! A position during the search: the number of words left in each group, and the letter due.

use super::graph::{Count, Graph, GroupId, Letter};

/// Only estimates are stored by hash, so a collision cannot make a proof wrong.
pub type PositionHash = u64;

pub struct SearchState<'a> {
    graph: &'a Graph,
    counts: Vec<Count>,
    due: Letter,
    /// For each letter, how many of its groups have a word left.
    choices: Vec<u32>,
    /// The sum of a random number for each word left. This is Zobrist hashing, with a sum in place of XOR.
    words_hash: PositionHash,
}

impl<'a> SearchState<'a> {
    pub fn new(graph: &'a Graph, counts: Vec<Count>, due: Letter) -> Self {
        let mut choices = vec![0; graph.letters().len()];
        let mut words_hash: PositionHash = 0;
        for (id, &count) in counts.iter().enumerate().filter(|&(_, &count)| count > 0) {
            choices[graph.groups[id].first] += 1;
            words_hash = words_hash.wrapping_add(word_hash(id).wrapping_mul(count.into()));
        }
        Self { graph, counts, due, choices, words_hash }
    }

    pub fn counts(&self) -> &[Count] {
        &self.counts
    }

    pub fn due(&self) -> Letter {
        self.due
    }

    /// How many different moves the player has.
    pub fn choices(&self) -> u32 {
        self.choices[self.due]
    }

    pub fn hash(&self) -> PositionHash {
        self.words_hash.wrapping_add(self.due as PositionHash)
    }

    pub fn play(&mut self, id: GroupId) {
        self.counts[id] -= 1;
        self.choices[self.due] -= u32::from(self.counts[id] == 0);
        self.words_hash = self.words_hash.wrapping_sub(word_hash(id));
        self.due = self.graph.groups[id].last;
    }

    pub fn take_back(&mut self, id: GroupId) {
        self.due = self.graph.groups[id].first;
        self.words_hash = self.words_hash.wrapping_add(word_hash(id));
        self.choices[self.due] += u32::from(self.counts[id] == 0);
        self.counts[id] += 1;
    }
}

/// A fixed pseudo-random number for each group, from the SplitMix64 generator.
fn word_hash(id: GroupId) -> PositionHash {
    let mut bits = (id as PositionHash + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
