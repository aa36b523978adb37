//! The proofs found so far. They are stored in a radix tree by their conditions, so that a proof for a
//! position is found quickly.

use std::ops::Range;

use super::graph::{GroupId, Letter};
use super::state::SearchState;
use super::zone::Condition;

/// Reading a tree node from memory takes about as long as checking this many conditions.
const STEPS_PER_TREE_NODE: usize = 8;

pub type ProofId = usize;
type NodeId = usize;

struct Proof {
    /// `None` if the player to move loses.
    winning_move: Option<GroupId>,
    /// Its range in [`ProofStore::conditions`].
    zone: Range<usize>,
}

/// A node of the radix tree. The proofs below it have zones that begin with the conditions on the path to it.
#[derive(Default)]
struct Node {
    /// The conditions that follow the one on the edge to this node, as a range in [`ProofStore::conditions`].
    label: Range<usize>,
    /// The proof whose zone ends here.
    proof: Option<ProofId>,
    children: Vec<(Condition, NodeId)>,
}

pub struct ProofStore {
    proofs: Vec<Proof>,
    conditions: Vec<Condition>,
    /// The first nodes are the roots, one for each letter due.
    nodes: Vec<Node>,
    /// The nodes that a look-up must still visit. It is a field so that a look-up does not allocate.
    pending: Vec<NodeId>,
    /// The work done since the last call of [`Self::take_steps`].
    steps: usize,
}

impl ProofStore {
    pub fn new(letters: usize) -> Self {
        let nodes = std::iter::repeat_with(Node::default).take(letters).collect();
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
    pub fn find(&mut self, state: &SearchState) -> Option<ProofId> {
        let counts = state.counts();
        self.pending.clear();
        self.pending.push(state.due());
        while let Some(node) = self.pending.pop() {
            let Node { label, proof, children } = &self.nodes[node];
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
                None => self.add_child(node, condition, Node { label: remaining.clone(), ..Node::default() }),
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
    fn split(&mut self, node: NodeId, length: usize) {
        let Range { start, end } = self.nodes[node].label;
        let cut = start + length;
        if cut < end {
            let upper = Node { label: start..cut, ..Node::default() };
            let lower = Node { label: cut + 1..end, ..std::mem::replace(&mut self.nodes[node], upper) };
            self.add_child(node, self.conditions[cut], lower);
        }
    }

    fn add_child(&mut self, parent: NodeId, condition: Condition, node: Node) -> NodeId {
        let id = self.nodes.len();
        self.nodes.push(node);
        self.nodes[parent].children.push((condition, id));
        id
    }
}
