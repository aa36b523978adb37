//! Trees of questions: the best tree if the budget allows, and otherwise the greedy tree.

use super::Question;
use super::bounds::Cost;
use super::budget_share::{BudgetShare, if_finished};
use super::greedy::greedy_nodes;
use super::grouping::Grouping;
use super::optimal::Search;
use crate::games::budget::{Budget, Interrupted, Stop};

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

/// The tree with the least total, and then the least worst case. If the budget runs out, the result
/// is the greedy tree.
pub fn best_tree(
    columns: &[Vec<u32>],
    candidates: &[usize],
    budget: &mut Budget,
) -> Result<Tree, Interrupted> {
    let (nodes, exact) = match if_finished(optimal_nodes(columns, candidates, budget))? {
        Some(nodes) => (nodes, true),
        None => (greedy_nodes(columns, candidates, budget)?, false),
    };
    let Cost { total, worst } = cost_of(&nodes);
    Ok(Tree { nodes, total, worst, exact })
}

fn optimal_nodes(columns: &[Vec<u32>], candidates: &[usize], budget: &mut Budget) -> Result<Vec<Node>, Stop> {
    let mut share = BudgetShare::most_of(budget);
    let grouping = Grouping::new(columns, candidates, &mut share)?;
    Search::new(&grouping, share).best_nodes()
}

/// Makes `node` ask `question`, and returns its new, empty children: yes, then no.
pub(super) fn branch(nodes: &mut Vec<Node>, node: usize, question: Question) -> (usize, usize) {
    let (yes, no) = (nodes.len(), nodes.len() + 1);
    nodes[node] = Node::Ask { question, yes, no };
    nodes.extend([Node::default(), Node::default()]);
    (yes, no)
}

pub(super) fn cost_of(nodes: &[Node]) -> Cost {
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::TREE_BUDGET;
    use super::super::testing::*;
    use super::*;

    fn solve(columns: &[Vec<u32>], candidates: &[usize]) -> Tree {
        best_tree(columns, candidates, &mut budget(TREE_BUDGET)).unwrap()
    }

    #[test]
    fn the_original_table_takes_122_questions_and_7_at_worst() {
        let tree = solve(&original_table(), &everyone(&original_table()));
        assert_eq!((tree.total, tree.worst, tree.exact), (122, 7, true));
    }

    #[test]
    fn the_most_even_question_can_be_the_wrong_one() {
        let columns = table(&["00001111", "00011111", "11100111", "01111011", "10111101"]);
        let characters = everyone(&columns);
        let greedy = best_tree(&columns, &characters, &mut budget(0)).unwrap();
        assert_eq!((solve(&columns, &characters).total, greedy.total), (25, 26));
    }

    #[test]
    fn nothing_is_asked_when_nothing_splits() {
        for (columns, candidates) in
            [(original_table(), vec![]), (original_table(), vec![3]), (vec![], vec![0, 1])]
        {
            let nodes = vec![Node::Found(candidates.clone())];
            assert_eq!(solve(&columns, &candidates), Tree { nodes, total: 0, worst: 0, exact: true });
        }
    }

    #[test]
    fn a_column_of_ids_is_proven_although_every_order_ties() {
        let columns = [(0..100).collect()];
        let tree = solve(&columns, &everyone(&columns));
        assert_eq!((tree.worst, tree.exact), (99, true));
    }

    #[test]
    fn many_characters_in_few_groups_are_solved_exactly() {
        let columns = [2, 3].map(|values| (0..6000).map(|character| character % values).collect());
        let tree = solve(&columns, &everyone(&columns));
        assert_eq!((tree.total, tree.exact), (16_000, true));
    }

    #[test]
    fn ctrl_c_stops_the_search() {
        assert_eq!(
            best_tree(&original_table(), &everyone(&original_table()), &mut interrupted()),
            Err(Interrupted)
        );
    }

    #[test]
    fn ctrl_c_stops_the_greedy_tree_after_the_budget_has_run_out() {
        let mut budget = interrupted_with_limit(0);
        assert_eq!(best_tree(&original_table(), &everyone(&original_table()), &mut budget), Err(Interrupted));
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn every_node_asks_the_first_best_question((columns, characters) in positions(11, 6)) {
            let tree = solve(&columns, &characters);
            let (total, worst) = openings(&columns, &characters).first().map_or((0, 0), |best| (best.0, best.1));
            prop_assert_eq!((tree.total, tree.worst, tree.exact), (total, worst, true));
            for (question, reached) in walk(&columns, &characters, &tree.nodes) {
                prop_assert_eq!(question, openings(&columns, &reached)[0].2);
            }
        }

        #[test]
        fn any_budget_gives_a_whole_tree((columns, characters) in positions(20, 6), limit in 0..60_000_u64) {
            let tree = best_tree(&columns, &characters, &mut budget(limit)).unwrap();
            let asked: usize = walk(&columns, &characters, &tree.nodes).iter().map(|(_, reached)| reached.len()).sum();
            prop_assert_eq!(tree.total, asked as u64);
            prop_assert!(!tree.exact || tree == solve(&columns, &characters));
        }
    }
}
