//! The only source of random numbers. A seed must give the same game in every release, so the results
//! of this file must never change.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// A stream of random draws.
///
/// `rand`'s own ranges and shuffles differ between its versions while the ChaCha8 words do not,
/// so words are reduced to ranges here.
#[derive(Clone, Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// The stream that `seed` gives to the game or job called `name`.
    pub fn new(seed: u64, name: &str) -> Self {
        let mut key = [0; 32];
        let bytes = seed.to_le_bytes().into_iter().chain(name.bytes());
        for (slot, byte) in key.iter_mut().zip(bytes) {
            *slot = byte;
        }
        Self(ChaCha8Rng::from_seed(key))
    }

    /// How far the stream has been read, which is all that a save needs beside the seed.
    pub fn position(&self) -> u64 {
        self.0.get_word_pos() as u64
    }

    pub fn at_position(mut self, position: u64) -> Self {
        self.0.set_word_pos(position.into());
        self
    }

    /// A number in `0..bound`, or 0 if `bound` is 0. The bias is at most `bound / 2^64`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.below_large(bound as u64) as usize
    }

    /// As `below`, for a bound that may not fit in the `usize` of a browser.
    pub fn below_large(&mut self, bound: u64) -> u64 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u64
    }

    /// A number in `low..=high`.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high - low + 1)
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// A new stream, which costs one draw of this one. A search that may change in a later release uses
    /// a fork, so the number of its draws never changes what the seed gives afterwards.
    pub fn fork(&mut self) -> Self {
        Self::new(self.next_seed(), "fork")
    }

    /// One draw, from which a new stream can be made now and again later.
    pub fn next_seed(&mut self) -> u64 {
        self.0.next_u64()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_seed_gives_is_pinned() {
        let mut random = Random::new(1, "who");
        let mut deck = [0, 1, 2, 3, 4, 5];
        random.shuffle(&mut deck);
        assert_eq!((deck, random.below(1000), random.fork().below(1000)), ([2, 5, 3, 0, 4, 1], 712, 323));
    }

    #[test]
    fn a_stream_resumes_from_its_position() {
        let mut random = Random::new(7, "room");
        for _ in 0..100 {
            let mut resumed = Random::new(7, "room").at_position(random.position());
            assert_eq!(resumed.below(1 << 30), random.below(1 << 30));
        }
    }
}
