//! Which words could ever share a grid: the connected components of the words that have a letter in common.

use std::collections::{BTreeMap, BTreeSet};

use super::Word;

pub fn is_too_short(word: &Word) -> bool {
    word.len() < 2
}

/// The largest group of words that are linked by shared letters, directly or through other words.
/// Of two equal groups, the earlier in the list is chosen.
pub fn largest(words: &[Word]) -> Vec<usize> {
    let mut ungrouped: BTreeSet<usize> =
        (0..words.len()).filter(|&word| !is_too_short(&words[word])).collect();
    let mut words_by_letter = BTreeMap::<&str, Vec<usize>>::new();
    for &word in &ungrouped {
        for letter in &words[word] {
            words_by_letter.entry(letter).or_default().push(word);
        }
    }

    let mut largest = Vec::new();
    while let Some(first) = ungrouped.pop_first() {
        let mut group = Vec::new();
        let mut reached = vec![first];
        while let Some(word) = reached.pop() {
            group.push(word);
            let linked = words[word].iter().filter_map(|letter| words_by_letter.remove(letter)).flatten();
            reached.extend(linked.filter(|other| ungrouped.remove(other)));
        }
        if group.len() > largest.len() {
            largest = group;
        }
    }
    largest
}
