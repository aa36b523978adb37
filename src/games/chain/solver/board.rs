//! A position under search: how many words each bundle has left, and the letter due.

use super::graph::{BundleId, Count, Graph, Letter};

/// A fingerprint of a position. Only estimates are filed under it, so a collision cannot spoil a proof.
pub type Key = u64;

pub struct Board<'a> {
    graph: &'a Graph,
    counts: Vec<Count>,
    due: Letter,
    /// For each letter, how many of its bundles have a word left.
    choices: Vec<u32>,
    /// The sum of a random number for each word left.
    words_key: Key,
}

impl<'a> Board<'a> {
    pub fn new(graph: &'a Graph, counts: Vec<Count>, due: Letter) -> Self {
        let mut choices = vec![0; graph.letters().len()];
        let mut words_key: Key = 0;
        for (id, &count) in counts.iter().enumerate().filter(|&(_, &count)| count > 0) {
            choices[graph.bundles[id].first] += 1;
            words_key = words_key.wrapping_add(word_key(id).wrapping_mul(count.into()));
        }
        Self { graph, counts, due, choices, words_key }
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

    pub fn key(&self) -> Key {
        self.words_key.wrapping_add(self.due as Key)
    }

    pub fn play(&mut self, id: BundleId) {
        self.counts[id] -= 1;
        self.choices[self.due] -= u32::from(self.counts[id] == 0);
        self.words_key = self.words_key.wrapping_sub(word_key(id));
        self.due = self.graph.bundles[id].last;
    }

    pub fn take_back(&mut self, id: BundleId) {
        self.due = self.graph.bundles[id].first;
        self.words_key = self.words_key.wrapping_add(word_key(id));
        self.choices[self.due] += u32::from(self.counts[id] == 0);
        self.counts[id] += 1;
    }
}

/// A fixed number for each bundle that looks random, from the SplitMix64 generator.
fn word_key(id: BundleId) -> Key {
    let mut bits = (id as Key + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
