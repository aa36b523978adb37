//! A word list as a multigraph on its letters.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Link;

/// An index into [`Graph::alphabet`].
pub type Letter = usize;
/// An index into [`Graph::groups`].
pub type GroupId = usize;
/// A number of words in one group.
pub type Count = u32;

/// The words that have the same first letter and the same last letter. It makes no difference to the game
/// which of them is played.
pub struct Group {
    pub first: Letter,
    pub last: Letter,
    /// How many words lead the opposite way, from `last` to `first`.
    pub opposite_words: usize,
    /// Its range in [`Graph::links`].
    span: Range<usize>,
}

impl Group {
    pub fn size(&self) -> usize {
        self.span.len()
    }

    /// Whether a word of this group can remain after any one word is played and opposite words are cancelled.
    pub fn may_remain_after_cancelling(&self) -> bool {
        self.size() >= self.opposite_words
    }

    pub fn is_loop(&self) -> bool {
        self.first == self.last
    }
}

pub struct Graph {
    /// Sorted by first letter, then by last.
    pub groups: Vec<Group>,
    /// The caller's index for each letter, ascending.
    pub alphabet: Vec<usize>,
    /// The indices of the links, sorted by group.
    links: Vec<usize>,
    /// The index of each letter's first group, followed by the number of groups.
    offsets: Vec<GroupId>,
    /// For each letter, the groups that end in it.
    incoming: Vec<Vec<GroupId>>,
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
        let mut graph = Self { groups: Vec::new(), alphabet, links: Vec::new(), offsets: vec![0], incoming };
        for (first, mut words) in by_first.into_iter().enumerate() {
            words.sort_unstable();
            for members in words.chunk_by(|(last, _), (next_last, _)| last == next_last) {
                let span = graph.links.len()..graph.links.len() + members.len();
                graph.links.extend(members.iter().map(|&(_, index)| index));
                let (last, _) = members[0];
                graph.incoming[last].push(graph.groups.len());
                graph.groups.push(Group { first, last, opposite_words: 0, span });
            }
            graph.offsets.push(graph.groups.len());
        }
        graph.count_opposite_words();
        graph
    }

    /// The groups are sorted, so one cursor for each letter finds all the opposite groups in one pass.
    fn count_opposite_words(&mut self) {
        let mut cursors = self.offsets.clone();
        for id in 0..self.groups.len() {
            let Group { first, last, .. } = self.groups[id];
            let unread = &self.groups[cursors[last]..self.offsets[last + 1]];
            let passed = unread.iter().take_while(|back| back.last < first).count();
            cursors[last] += passed;
            self.groups[id].opposite_words =
                unread.get(passed).filter(|back| back.last == first).map_or(0, Group::size);
        }
    }

    pub fn letters(&self) -> Range<Letter> {
        0..self.alphabet.len()
    }

    /// The letter for the caller's `index`, if a link uses it.
    pub fn letter(&self, index: usize) -> Option<Letter> {
        self.alphabet.binary_search(&index).ok()
    }

    pub fn groups_from(&self, letter: Letter) -> Range<GroupId> {
        self.offsets[letter]..self.offsets[letter + 1]
    }

    pub fn groups_into(&self, letter: Letter) -> &[GroupId] {
        &self.incoming[letter]
    }

    /// The groups that may be played when the caller's letter `due` is due.
    pub fn legal(&self, due: Option<usize>) -> Range<GroupId> {
        match due {
            Some(index) => self.letter(index).map_or(0..0, |letter| self.groups_from(letter)),
            None => 0..self.groups.len(),
        }
    }

    /// A group's link indices, in list order. There is at least one.
    pub fn links(&self, group: GroupId) -> &[usize] {
        &self.links[self.groups[group].span.clone()]
    }
}
