//! Which words could ever share a grid.

use std::collections::{BTreeMap, BTreeSet};

pub fn is_too_short(word: &str) -> bool {
    word.chars().count() < 2
}

/// The most words that shared letters link, directly or through others. The earlier group wins a tie.
pub fn largest(words: &[&str]) -> Vec<usize> {
    let mut ungrouped: BTreeSet<usize> =
        (0..words.len()).filter(|&word| !is_too_short(words[word])).collect();
    let mut holders = BTreeMap::<char, Vec<usize>>::new();
    for &word in &ungrouped {
        for letter in words[word].chars() {
            holders.entry(letter).or_default().push(word);
        }
    }

    let mut largest = Vec::new();
    while let Some(first) = ungrouped.pop_first() {
        let mut group = Vec::new();
        let mut reached = vec![first];
        while let Some(word) = reached.pop() {
            group.push(word);
            let sharers = words[word].chars().filter_map(|letter| holders.remove(&letter)).flatten();
            reached.extend(sharers.filter(|sharer| ungrouped.remove(sharer)));
        }
        if group.len() > largest.len() {
            largest = group;
        }
    }
    largest
}
