//! A word list as a multigraph on its letters.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Link;

/// A letter's rank among those that the links use.
pub type Letter = usize;
/// An index into [`Graph::bundles`].
pub type BundleId = usize;
/// A number of words in one bundle.
pub type Count = u32;

/// The words that share a first and a last letter. The game cannot tell them apart.
pub struct Bundle {
    pub first: Letter,
    pub last: Letter,
    /// How many words lead the opposite way, from `last` to `first`.
    pub answers: usize,
    span: Range<usize>,
}

impl Bundle {
    pub fn size(&self) -> usize {
        self.span.len()
    }

    /// Whether cancelling can leave any of it, once one word of the list is played.
    pub fn may_survive(&self) -> bool {
        self.size() >= self.answers
    }

    pub fn is_loop(&self) -> bool {
        self.first == self.last
    }
}

pub struct Graph {
    /// Sorted by first letter, then by last.
    pub bundles: Vec<Bundle>,
    /// The caller's index for each letter, ascending.
    pub alphabet: Vec<usize>,
    /// Link indices, bundle after bundle.
    links: Vec<usize>,
    /// Where each letter's bundles begin, and where the last letter's end.
    offsets: Vec<BundleId>,
    /// For each letter, the bundles that end in it.
    incoming: Vec<Vec<BundleId>>,
}

impl Graph {
    pub fn new(links: &[Link]) -> Self {
        let used: FxHashSet<usize> = links.iter().flat_map(|link| [link.first, link.last]).collect();
        let mut alphabet = Vec::from_iter(used);
        alphabet.sort_unstable();
        let rank: FxHashMap<usize, Letter> = alphabet.iter().copied().zip(0..).collect();

        let mut by_first = vec![Vec::new(); alphabet.len()];
        for (index, link) in links.iter().enumerate() {
            by_first[rank[&link.first]].push((rank[&link.last], index));
        }
        let incoming = vec![Vec::new(); alphabet.len()];
        let mut graph = Self { bundles: Vec::new(), alphabet, links: Vec::new(), offsets: vec![0], incoming };
        for (first, mut words) in by_first.into_iter().enumerate() {
            words.sort_unstable();
            for alike in words.chunk_by(|a, b| a.0 == b.0) {
                let span = graph.links.len()..graph.links.len() + alike.len();
                graph.links.extend(alike.iter().map(|&(_, index)| index));
                let last = alike[0].0;
                graph.incoming[last].push(graph.bundles.len());
                graph.bundles.push(Bundle { first, last, answers: 0, span });
            }
            graph.offsets.push(graph.bundles.len());
        }
        graph.count_answers();
        graph
    }

    /// Bundles are sorted, so each letter is asked for its answers in order and one cursor finds them all.
    fn count_answers(&mut self) {
        let mut cursors = self.offsets.clone();
        for id in 0..self.bundles.len() {
            let Bundle { first, last, .. } = self.bundles[id];
            let unread = &self.bundles[cursors[last]..self.offsets[last + 1]];
            let passed = unread.iter().take_while(|back| back.last < first).count();
            cursors[last] += passed;
            self.bundles[id].answers =
                unread.get(passed).filter(|back| back.last == first).map_or(0, Bundle::size);
        }
    }

    pub fn letters(&self) -> Range<Letter> {
        0..self.alphabet.len()
    }

    /// The letter that the caller knows by `index`, if a link uses it.
    pub fn letter(&self, index: usize) -> Option<Letter> {
        self.alphabet.binary_search(&index).ok()
    }

    pub fn bundles_from(&self, letter: Letter) -> Range<BundleId> {
        self.offsets[letter]..self.offsets[letter + 1]
    }

    pub fn bundles_into(&self, letter: Letter) -> &[BundleId] {
        &self.incoming[letter]
    }

    /// The bundles that may be played when the caller's letter `due` is due.
    pub fn legal(&self, due: Option<usize>) -> Range<BundleId> {
        match due {
            Some(index) => self.letter(index).map_or(0..0, |letter| self.bundles_from(letter)),
            None => 0..self.bundles.len(),
        }
    }

    /// A bundle's link indices, in list order. There is at least one.
    pub fn links(&self, bundle: BundleId) -> &[usize] {
        &self.links[self.bundles[bundle].span.clone()]
    }
}
