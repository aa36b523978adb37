//! What searches have learnt about positions, in bounded memory.

use rustc_hash::FxHashMap;

use super::board::Key;
use super::proof::Numbers;

/// The 96 bits of a key that are kept. A billion positions share none but once in 10^11 searches.
type Tag = [u32; 3];

#[derive(Clone, Copy)]
struct Entry {
    numbers: Numbers,
    /// The logarithm of the nodes spent on the position: what forgetting it would cost.
    worth: u8,
}

pub struct Table {
    entries: FxHashMap<Tag, Entry>,
    capacity: usize,
}

impl Table {
    /// Just fits a hash map of 400 MiB.
    pub const CAPACITY: usize = 14_000_000;

    pub fn new(capacity: usize) -> Self {
        Self { entries: FxHashMap::default(), capacity }
    }

    pub fn get(&self, key: Key) -> Option<Numbers> {
        self.entries.get(&tag(key)).map(|entry| entry.numbers)
    }

    pub fn put(&mut self, key: Key, numbers: Numbers, nodes: u64) {
        if self.entries.len() >= self.capacity {
            self.forget_cheaper_half();
        }
        let entry = self.entries.entry(tag(key)).or_insert(Entry { numbers, worth: 0 });
        *entry = Entry { numbers, worth: entry.worth.max(nodes.max(1).ilog2() as u8) };
    }

    fn forget_cheaper_half(&mut self) {
        let mut worths: Vec<u8> = self.entries.values().map(|entry| entry.worth).collect();
        let (_, &mut median, _) = worths.select_nth_unstable(self.entries.len() / 2);
        // Removing in place would leave tombstones, for which the map would grow.
        let kept: Vec<_> = self.entries.drain().filter(|(_, entry)| entry.worth > median).collect();
        self.entries.extend(kept);
    }
}

fn tag(key: Key) -> Tag {
    [32, 64, 96].map(|shift| (key >> shift) as u32)
}
