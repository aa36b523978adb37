//! Sets of groups. A group is one character together with its twins, which no question can separate.

use std::array;
use std::iter;

const WORDS: usize = 8;
const WORD_BITS: usize = u64::BITS as usize;

/// A bitset of fixed width, so that the searches copy and hash it without allocating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GroupSet([u64; WORDS]);

impl GroupSet {
    /// The most groups in a set. Each question removes a group, so this also limits the depth of recursion.
    pub const CAPACITY: usize = WORDS * WORD_BITS;

    pub fn and(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub fn without(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The members, in ascending order.
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        let mut word = 0;
        iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(word * WORD_BITS + bit)
        })
    }
}

impl FromIterator<usize> for GroupSet {
    fn from_iter<I: IntoIterator<Item = usize>>(groups: I) -> Self {
        let mut words = [0; WORDS];
        for group in groups {
            words[group / WORD_BITS] |= 1 << (group % WORD_BITS);
        }
        Self(words)
    }
}
