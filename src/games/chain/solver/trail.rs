//! From a choice of words to a chain: which letters hang together, and in what order to say the words.

use super::graph::{Graph, Letter};

/// The groups of letters that a choice of words joins.
pub struct Islands {
    /// For each letter, the one that stands for its island.
    pub leader: Vec<Letter>,
    /// For each leader, the words on its island; 0 for other letters.
    pub words: Vec<usize>,
}

impl Islands {
    /// `counts` says how many words of each bundle are chosen.
    pub fn new(graph: &Graph, counts: &[usize]) -> Self {
        let mut parents: Vec<Letter> = graph.letters().collect();
        for (bundle, _) in graph.bundles.iter().zip(counts).filter(|&(_, &count)| count > 0) {
            let (first, last) = (root(&mut parents, bundle.first), root(&mut parents, bundle.last));
            parents[first.max(last)] = first.min(last);
        }
        let leader: Vec<Letter> = graph.letters().map(|letter| root(&mut parents, letter)).collect();
        let mut words = vec![0; leader.len()];
        for (bundle, count) in graph.bundles.iter().zip(counts) {
            words[leader[bundle.first]] += count;
        }
        Self { leader, words }
    }

    /// The leaders of the islands that have words.
    pub fn inhabited(&self) -> impl Iterator<Item = Letter> {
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

/// A chain through the chosen words, as link indices (Hierholzer's algorithm). It holds them all if any
/// chain can; otherwise it is one that cannot be continued.
pub fn chain_through(graph: &Graph, counts: &[usize]) -> Vec<usize> {
    let mut spare_exits = vec![0; graph.letters().len()];
    for (bundle, count) in graph.bundles.iter().zip(counts) {
        spare_exits[bundle.first] += count.cast_signed();
        spare_exits[bundle.last] -= count.cast_signed();
    }
    let firsts = graph.bundles.iter().zip(counts).filter(|&(_, &count)| count > 0);
    let Some(mut letter) = firsts.map(|(bundle, _)| bundle.first).min_by_key(|&first| -spare_exits[first])
    else {
        return Vec::new();
    };

    let unsaid_from = |letter| {
        let chosen =
            move |id| graph.links(id)[..counts[id]].iter().map(move |&link| (link, &graph.bundles[id]));
        graph.bundles_from(letter).flat_map(chosen)
    };
    let mut unsaid: Vec<_> = graph.letters().map(unsaid_from).collect();
    let (mut walk, mut chain) = (Vec::new(), Vec::new());
    // The letter that the part of the chain already fixed, its tail, starts with.
    let mut tail_start = None;
    loop {
        if let Some((link, bundle)) = unsaid[letter].next() {
            walk.push((link, bundle));
            letter = bundle.last;
        } else if let Some((link, bundle)) = walk.pop() {
            if tail_start.is_none_or(|start| start == bundle.last) {
                chain.push(link);
                tail_start = Some(bundle.first);
            }
            letter = bundle.first;
        } else {
            chain.reverse();
            return chain;
        }
    }
}
