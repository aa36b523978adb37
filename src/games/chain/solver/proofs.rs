//! The proofs found so far, each with its *relevance zone*: the conditions under which it is valid.
//!
//! A proof needs only two things: the winner has the words that the proof uses, and the loser has no words
//! that the proof does not refute. An example is "at least two `s…y`, at most one `y…a`, no `y…e`". Most of
//! the list does not matter, so one proof decides many positions. The proofs are stored in a radix tree by
//! their conditions. These are checked exactly, so no verdict depends on a hash.

use std::ops::Range;

use super::graph::{Count, Graph, GroupId, Letter};

/// A group must have from `min` to `max` words left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Condition {
    group: u32,
    min: Count,
    max: Count,
}

impl Condition {
    fn any(group: GroupId) -> Self {
        Self { group: group as u32, min: 0, max: Count::MAX }
    }

    pub fn holds(self, counts: &[Count]) -> bool {
        (self.min..=self.max).contains(&counts[self.group as usize])
    }
}

/// Calculates the zone of a position from the zones of the positions after its moves.
pub struct ZoneBuilder<'a> {
    graph: &'a Graph,
    /// The condition on each group so far.
    conditions: Vec<Condition>,
    /// The groups that have a condition.
    touched: Vec<GroupId>,
    /// For each letter, the number of words that start with it and are not cancelled by an opposite word.
    uncancelled_words: Vec<usize>,
}

impl<'a> ZoneBuilder<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let mut uncancelled_words = vec![0; graph.letters().len()];
        for group in &graph.groups {
            uncancelled_words[group.first] += group.size().saturating_sub(group.opposite_words);
        }
        let conditions = (0..graph.groups.len()).map(Condition::any).collect();
        Self { graph, conditions, touched: Vec::new(), uncancelled_words }
    }

    /// The winner needs a word of this group.
    pub fn require_word(&mut self, group: GroupId) {
        self.require(Condition { min: 1, ..Condition::any(group) });
    }

    /// The loser must have no word of this group.
    pub fn forbid_words(&mut self, id: GroupId) {
        if self.graph.groups[id].may_remain_after_cancelling() {
            self.require(Condition { max: 0, ..Condition::any(id) });
        }
    }

    /// Requires that playing a word of `played`, if there is one, gives a position in `zone`.
    pub fn require_after(&mut self, played: GroupId, zone: &[Condition]) {
        for &(mut condition) in zone {
            if condition.group as GroupId == played {
                condition.min += Count::from(condition.min > 0);
                condition.max = condition.max.saturating_add(1);
            }
            self.require(condition);
        }
    }

    fn require(&mut self, new: Condition) {
        let id = new.group as GroupId;
        let condition = &mut self.conditions[id];
        if *condition == Condition::any(id) {
            self.touched.push(id);
        }
        condition.min = condition.min.max(new.min);
        condition.max = condition.max.min(new.max);
    }

    /// Returns the zone and resets the builder.
    pub fn finish(&mut self) -> Vec<Condition> {
        let take = |id| std::mem::replace(&mut self.conditions[id], Condition::any(id));
        let mut zone: Vec<Condition> = self.touched.drain(..).map(take).collect();
        // A look-up ends sooner if the conditions that are most likely to fail come first. Those are the
        // conditions that limit the loser's words between the letters with the fewest words.
        zone.sort_by_cached_key(|condition| {
            let group = &self.graph.groups[condition.group as GroupId];
            let is_cancelled = group.size() == group.opposite_words && !group.is_loop();
            let limits_loser = condition.max < Count::MAX;
            let words = self.uncancelled_words[group.first] + self.uncancelled_words[group.last];
            (is_cancelled, !limits_loser, words, condition.group)
        });
        zone
    }
}

/// Reading a tree node from memory takes about as long as checking this many conditions.
const STEPS_PER_TREE_NODE: usize = 8;

pub type ProofId = usize;
type RadixNodeId = usize;

struct Proof {
    /// `None` if the player to move loses.
    winning_move: Option<GroupId>,
    /// Its range in [`ProofStore::conditions`].
    zone: Range<usize>,
}

/// A node of the radix tree. The proofs below it have zones that begin with the conditions on the path to it.
#[derive(Default)]
struct RadixNode {
    /// The conditions that follow the one on the edge to this node, as a range in [`ProofStore::conditions`].
    label: Range<usize>,
    /// The proof whose zone ends here.
    proof: Option<ProofId>,
    children: Vec<(Condition, RadixNodeId)>,
}

pub struct ProofStore {
    proofs: Vec<Proof>,
    conditions: Vec<Condition>,
    /// The first nodes are the roots, one for each letter due.
    nodes: Vec<RadixNode>,
    /// The nodes that a look-up must still visit. It is a field so that a look-up does not allocate.
    pending: Vec<RadixNodeId>,
    /// The work done since the last call of [`Self::take_steps`].
    steps: usize,
}

impl ProofStore {
    pub fn new(letters: usize) -> Self {
        let nodes = std::iter::repeat_with(RadixNode::default).take(letters).collect();
        Self { proofs: Vec::new(), conditions: Vec::new(), nodes, pending: Vec::new(), steps: 0 }
    }

    pub fn winning_move(&self, proof: ProofId) -> Option<GroupId> {
        self.proofs[proof].winning_move
    }

    pub fn zone(&self, proof: ProofId) -> &[Condition] {
        &self.conditions[self.proofs[proof].zone.clone()]
    }

    /// The approximate memory in use.
    pub fn bytes(&self) -> usize {
        const BYTES_PER_PROOF: usize = 256;
        size_of_val(self.conditions.as_slice()) + self.proofs.len() * BYTES_PER_PROOF
    }

    pub fn take_steps(&mut self) -> usize {
        std::mem::take(&mut self.steps)
    }

    /// Finds a proof whose conditions the position meets.
    pub fn find(&mut self, counts: &[Count], due: Letter) -> Option<ProofId> {
        self.pending.clear();
        self.pending.push(due);
        while let Some(node) = self.pending.pop() {
            let RadixNode { label, proof, children } = &self.nodes[node];
            let label = &self.conditions[label.clone()];
            let held = label.iter().take_while(|condition| condition.holds(counts)).count();
            self.steps += STEPS_PER_TREE_NODE + held;
            if held < label.len() {
                continue;
            }
            if proof.is_some() {
                return *proof;
            }
            self.steps += children.len();
            let open = children.iter().filter(|(condition, _)| condition.holds(counts));
            self.pending.extend(open.map(|&(_, next)| next));
        }
        None
    }

    pub fn add(&mut self, due: Letter, winning_move: Option<GroupId>, zone: &[Condition]) -> ProofId {
        let (proof, end) = (self.proofs.len(), self.conditions.len() + zone.len());
        let mut remaining = self.conditions.len()..end;
        self.proofs.push(Proof { winning_move, zone: remaining.clone() });
        self.conditions.extend(zone);

        let mut node = due;
        while let Some(index) = remaining.next() {
            let (condition, children) = (self.conditions[index], &self.nodes[node].children);
            self.steps += children.len();
            node = match children.iter().find(|&&(first, _)| first == condition) {
                Some(&(_, next)) => next,
                None => self.add_child(
                    node,
                    condition,
                    RadixNode { label: remaining.clone(), ..RadixNode::default() },
                ),
            };
            let pairs = self.nodes[node].label.clone().zip(remaining.clone());
            let shared = pairs.take_while(|&(old, new)| self.conditions[old] == self.conditions[new]).count();
            self.split(node, shared);
            remaining.start += shared;
        }
        self.nodes[node].proof = Some(proof);
        proof
    }

    /// Shortens a node's label to `length`. The rest of the label, the proof and the children move to a new
    /// child.
    fn split(&mut self, node: RadixNodeId, length: usize) {
        let Range { start, end } = self.nodes[node].label;
        let cut = start + length;
        if cut < end {
            let upper = RadixNode { label: start..cut, ..RadixNode::default() };
            let lower = RadixNode { label: cut + 1..end, ..std::mem::replace(&mut self.nodes[node], upper) };
            self.add_child(node, self.conditions[cut], lower);
        }
    }

    fn add_child(&mut self, parent: RadixNodeId, condition: Condition, node: RadixNode) -> RadixNodeId {
        let id = self.nodes.len();
        self.nodes.push(node);
        self.nodes[parent].children.push((condition, id));
        id
    }
}
