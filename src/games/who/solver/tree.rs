//! Trees of questions, and what they cost.

use super::Question;

/// Nodes refer to each other by index, as a tree can be too deep to walk or drop by recursion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Node {
    Ask {
        question: Question,
        yes: usize,
        no: usize,
    },
    /// One character, or several twins. It is empty only if there were no candidates.
    Found(Vec<usize>),
}

impl Default for Node {
    fn default() -> Self {
        Self::Found(Vec::new())
    }
}

/// A strategy that separates all candidates, except twins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    /// The root is first, and every node comes before its children.
    pub nodes: Vec<Node>,
    /// The number of questions, summed over the candidates.
    pub total: u64,
    /// The most questions that any one candidate needs.
    pub worst: usize,
    /// Whether the tree is proven best.
    pub exact: bool,
}

impl Tree {
    /// How many questions the tree asks if the secret is `character`.
    pub fn questions_for(&self, columns: &[Vec<u32>], character: usize) -> usize {
        let next = |node: &&Node| match **node {
            Node::Ask { question, yes, no } => {
                self.nodes.get(if question.is_true_of(columns, character) { yes } else { no })
            }
            Node::Found(_) => None,
        };
        std::iter::successors(self.nodes.first(), next).skip(1).count()
    }
}

/// Trees compare by their total, then by their worst case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    /// The number of questions, summed over the characters.
    pub total: u64,
    /// The most questions that any one character needs.
    pub worst: usize,
}

impl Cost {
    /// The cost of one question about `size` characters, plus the trees for its two answers.
    pub fn of_asking(size: u64, yes: Self, no: Self) -> Self {
        Self { total: size + yes.total + no.total, worst: 1 + yes.worst.max(no.worst) }
    }
}

/// Makes `node` ask `question`, and returns its new, empty children: yes, then no.
pub fn branch(nodes: &mut Vec<Node>, node: usize, question: Question) -> (usize, usize) {
    let (yes, no) = (nodes.len(), nodes.len() + 1);
    nodes[node] = Node::Ask { question, yes, no };
    nodes.extend([Node::default(), Node::default()]);
    (yes, no)
}

pub fn cost_of(nodes: &[Node]) -> Cost {
    let mut depths = vec![0; nodes.len()];
    let mut cost = Cost::default();
    for (index, node) in nodes.iter().enumerate() {
        let depth = depths[index];
        match node {
            &Node::Ask { yes, no, .. } => (depths[yes], depths[no]) = (depth + 1, depth + 1),
            Node::Found(characters) => {
                cost.total += depth as u64 * characters.len() as u64;
                cost.worst = cost.worst.max(depth);
            }
        }
    }
    cost
}
