//! Turns a set of words into a chain: its connected components, and an Euler trail through it.

use super::graph::{Graph, Letter};

/// The connected components that a set of words forms on the letters.
pub struct Components {
    /// For each letter, the letter that represents its component.
    representative: Vec<Letter>,
    /// For each representative, the number of words in its component. It is 0 for the other letters.
    pub words: Vec<usize>,
}

impl Components {
    /// Finds the components by union-find. `counts` says how many words of each group are chosen.
    pub fn new(graph: &Graph, counts: &[usize]) -> Self {
        let mut parents: Vec<Letter> = graph.letters().collect();
        for (group, _) in graph.groups.iter().zip(counts).filter(|&(_, &count)| count > 0) {
            let (first, last) = (root(&mut parents, group.first), root(&mut parents, group.last));
            parents[first.max(last)] = first.min(last);
        }
        let representative: Vec<Letter> = graph.letters().map(|letter| root(&mut parents, letter)).collect();
        let mut words = vec![0; representative.len()];
        for (group, count) in graph.groups.iter().zip(counts) {
            words[representative[group.first]] += count;
        }
        Self { representative, words }
    }

    /// Whether the letter is in the component that has this representative.
    pub fn has(&self, component: Letter, letter: Letter) -> bool {
        self.representative[letter] == component
    }

    /// The representatives of the components that have words.
    pub fn with_words(&self) -> impl Iterator<Item = Letter> {
        (0..self.words.len()).filter(|&letter| self.words[letter] > 0)
    }
}

fn root(parents: &mut [Letter], mut letter: Letter) -> Letter {
    while parents[letter] != letter {
        parents[letter] = parents[parents[letter]];
        letter = parents[letter];
    }
    letter
}

/// A chain through the chosen words, as link indices (Hierholzer's algorithm). It contains all of them if
/// that is possible. Otherwise it is a chain that cannot be continued.
pub fn euler_trail(graph: &Graph, counts: &[usize]) -> Vec<usize> {
    let mut degree_difference = vec![0; graph.letters().len()];
    for (group, count) in graph.groups.iter().zip(counts) {
        degree_difference[group.first] += count.cast_signed();
        degree_difference[group.last] -= count.cast_signed();
    }
    // The trail starts at the letter whose out-degree is furthest above its in-degree.
    let chosen_groups = graph.groups.iter().zip(counts).filter(|&(_, &count)| count > 0);
    let start = chosen_groups.map(|(group, _)| group.first).min_by_key(|&first| -degree_difference[first]);
    let Some(mut letter) = start else { return Vec::new() };

    let unused_from = |letter| {
        let chosen =
            move |id| graph.links(id)[..counts[id]].iter().map(move |&link| (link, &graph.groups[id]));
        graph.groups_from(letter).flat_map(chosen)
    };
    let mut unused: Vec<_> = graph.letters().map(unused_from).collect();
    let (mut walk, mut chain) = (Vec::new(), Vec::new());
    // The chain is built from its end. This is the first letter of the part that is built so far.
    let mut tail_start = None;
    loop {
        if let Some((link, group)) = unused[letter].next() {
            walk.push((link, group));
            letter = group.last;
        } else if let Some((link, group)) = walk.pop() {
            if tail_start.is_none_or(|start| start == group.last) {
                chain.push(link);
                tail_start = Some(group.first);
            }
            letter = group.first;
        } else {
            chain.reverse();
            return chain;
        }
    }
}
