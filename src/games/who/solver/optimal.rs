//! The best tree: it has the least total of questions, and then the least worst case.
//!
//! The total of a set is its weight plus the totals of the two sides of its best question. Branch and bound
//! solves this recurrence. For each set it stores either the cost, or a limit that the cost is known to
//! exceed. Questions are tried in the order of their lower bounds.

use rustc_hash::FxHashMap;

use super::greedy::greedy_nodes;
use super::grouping::{BudgetShare, GroupSet, Grouping, SPLIT_WORK, Split, splits_within};
use super::tree::{Cost, Node, Tree, branch, cost_of};
use crate::games::budget::{Budget, Interrupted, Stop, if_finished};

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
    TreeSearch::new(&grouping, share).best_nodes()
}

/// A limit that every tree meets.
pub const NO_LIMIT: u64 = u64::MAX;

/// The work that is counted for storing one result. Through this, the budget also limits the memory.
const MEMO_WORK: usize = 300;

#[derive(Clone, Copy)]
enum StoredCost {
    Exactly(Cost),
    TotalAtLeast(u64),
}

/// A split, with lower bounds for its whole cost and for the total of each side.
#[derive(Clone, Copy)]
pub struct BoundedSplit<'p> {
    pub split: &'p Split,
    pub lower_bound: Cost,
    yes_lower_bound: u64,
    no_lower_bound: u64,
}

pub struct TreeSearch<'s, 'b, 'w> {
    grouping: &'s Grouping,
    share: BudgetShare<'b, 'w>,
    bounds: LowerBounds,
    known: FxHashMap<GroupSet, StoredCost>,
}

impl<'s, 'b, 'w> TreeSearch<'s, 'b, 'w> {
    pub fn new(grouping: &'s Grouping, share: BudgetShare<'b, 'w>) -> Self {
        Self { grouping, share, bounds: LowerBounds::default(), known: FxHashMap::default() }
    }

    /// The nodes of the best tree. Each node asks the first question in table order that is best for
    /// its own candidates, so a subtree does not depend on the tree above it.
    fn best_nodes(&mut self) -> Result<Vec<Node>, Stop> {
        let mut nodes = vec![Node::default()];
        let mut pending = vec![(0, self.grouping.everyone())];
        while let Some((node, groups)) = pending.pop() {
            if let Some((split, _)) = self.best_split(groups)? {
                let (yes, no) = branch(&mut nodes, node, split.question);
                pending.extend([(no, split.no), (yes, split.yes)]);
            } else {
                nodes[node] = Node::Found(self.grouping.characters_in(groups).collect());
            }
        }
        Ok(nodes)
    }

    /// The first split that has the least cost, or `None` if no question splits the set.
    pub fn best_split(&mut self, groups: GroupSet) -> Result<Option<(Split, Cost)>, Stop> {
        if groups.len() < 2 {
            return Ok(None);
        }
        let splits = splits_within(&self.grouping.splits, groups, &mut self.share)?;
        let Some(best) = self.cost(groups, &splits, NO_LIMIT)? else { return Ok(None) };
        let mut bounded_splits = self.bounded_splits(groups, &splits)?;
        bounded_splits.sort_by_key(|bounded| bounded.split.question);
        for bounded in bounded_splits.iter().filter(|bounded| bounded.lower_bound <= best) {
            if self.cost_after(bounded, &splits, best.total)? == Some(best) {
                return Ok(Some((*bounded.split, best)));
            }
        }
        Ok(None)
    }

    /// The `splits` of `groups` with their lower bounds, the lowest bound first.
    pub fn bounded_splits<'p>(
        &mut self,
        groups: GroupSet,
        splits: &'p [Split],
    ) -> Result<Vec<BoundedSplit<'p>>, Stop> {
        self.share.spend(splits.len() * (SPLIT_WORK + 2 * groups.len()))?;
        let size = self.grouping.size(groups);
        let max_separated = splits.iter().map(|split| split.yes.len().min(split.no.len())).max().unwrap_or(0);
        let mut bounded_splits: Vec<BoundedSplit> = splits
            .iter()
            .map(|split| {
                let (yes, no) =
                    (self.lower_bound(split.yes, max_separated), self.lower_bound(split.no, max_separated));
                let lower_bound = Cost::of_asking(size, yes, no);
                BoundedSplit { split, lower_bound, yes_lower_bound: yes.total, no_lower_bound: no.total }
            })
            .collect();
        bounded_splits.sort_by_key(|bounded| bounded.lower_bound);
        Ok(bounded_splits)
    }

    /// The least cost of a tree that starts with this split, or `None` if its total exceeds `limit`.
    pub fn cost_after(
        &mut self,
        bounded: &BoundedSplit,
        splits: &[Split],
        limit: u64,
    ) -> Result<Option<Cost>, Stop> {
        let BoundedSplit { split, lower_bound, yes_lower_bound, no_lower_bound } = *bounded;
        // The two sides together may exceed their lower bounds by this much.
        let Some(slack) = limit.checked_sub(lower_bound.total) else { return Ok(None) };
        let Some(yes) = self.cost(split.yes, splits, yes_lower_bound + slack)? else { return Ok(None) };
        let slack = slack - (yes.total - yes_lower_bound);
        let Some(no) = self.cost(split.no, splits, no_lower_bound + slack)? else { return Ok(None) };
        let size = self.grouping.size(split.yes) + self.grouping.size(split.no);
        Ok(Some(Cost::of_asking(size, yes, no)))
    }

    /// The least cost of a tree for `groups`, or `None` if its total exceeds `limit`.
    /// `outer_splits` holds the splits of a set that contains `groups`.
    fn cost(&mut self, groups: GroupSet, outer_splits: &[Split], limit: u64) -> Result<Option<Cost>, Stop> {
        let within_limit = |cost: Cost| (cost.total <= limit).then_some(cost);
        if groups.len() <= 2 {
            // There is only one tree, so the lower bound is its cost.
            return Ok(within_limit(self.lower_bound(groups, 1)));
        }
        match self.known.get(&groups) {
            Some(&StoredCost::Exactly(cost)) => return Ok(within_limit(cost)),
            Some(&StoredCost::TotalAtLeast(total)) if total > limit => return Ok(None),
            _ => self.share.spend(MEMO_WORK)?,
        }
        let splits = splits_within(outer_splits, groups, &mut self.share)?;
        let mut best: Option<Cost> = None;
        for bounded in self.bounded_splits(groups, &splits)? {
            let limit = match best {
                None => limit,
                Some(best) if bounded.lower_bound >= best => break,
                // An equal total is useful only if the worst case might improve.
                Some(best) => best.total - u64::from(bounded.lower_bound.worst >= best.worst),
            };
            if let Some(cost) = self.cost_after(&bounded, &splits, limit)? {
                best = Some(best.map_or(cost, |best| best.min(cost)));
            }
        }
        self.known
            .insert(groups, best.map_or_else(|| StoredCost::TotalAtLeast(limit + 1), StoredCost::Exactly));
        Ok(best)
    }

    /// The highest lower bound that is known without searching.
    fn lower_bound(&mut self, groups: GroupSet, max_separated: usize) -> Cost {
        let proven = match self.known.get(&groups) {
            Some(&StoredCost::Exactly(cost)) => return cost,
            Some(&StoredCost::TotalAtLeast(total)) => total,
            None => 0,
        };
        let lower_bound = self.bounds.lower_bound(self.grouping.weights(groups), max_separated);
        Cost { total: lower_bound.total.max(proven), ..lower_bound }
    }
}

/// Computes lower bounds, reusing its buffers from one set to the next.
#[derive(Default)]
struct LowerBounds {
    weights: Vec<u64>,
    merged: Vec<u64>,
}

impl LowerBounds {
    /// A lower bound for both the total and the worst case, for groups with these ascending `weights`,
    /// when no question has more than `max_separated` groups on its smaller side.
    fn lower_bound(&mut self, weights: impl Iterator<Item = u64>, max_separated: usize) -> Cost {
        self.weights.clear();
        self.weights.extend(weights);
        let (huffman, narrow) = (self.with_any_question(), self.with_narrow_questions(max_separated));
        Cost { total: huffman.total.max(narrow.total), worst: huffman.worst.max(narrow.worst) }
    }

    /// The cost of the Huffman tree, which is the best tree if there is a question for every split.
    /// Merged weights are produced in ascending order, so two queues can replace a heap.
    fn with_any_question(&mut self) -> Cost {
        let Self { weights, merged } = self;
        merged.clear();
        let (mut next_weight, mut next_merged) = (0, 0);
        for _ in 1..weights.len() {
            let mut take_lightest = || {
                let single = weights.get(next_weight).copied().unwrap_or(u64::MAX);
                let subtree = merged.get(next_merged).copied().unwrap_or(u64::MAX);
                next_weight += usize::from(single <= subtree);
                next_merged += usize::from(single > subtree);
                single.min(subtree)
            };
            let pair = take_lightest() + take_lightest();
            merged.push(pair);
        }
        Cost { total: merged.iter().sum(), worst: weights.len().next_power_of_two().ilog2() as usize }
    }

    /// The cost if each question separates only `max_separated` groups from the rest, the largest ones first.
    /// For a column with many different values, such as ages, this is much higher than the Huffman bound.
    fn with_narrow_questions(&self, max_separated: usize) -> Cost {
        let mut cost = Cost::default();
        let mut together: u64 = self.weights.iter().sum();
        let mut groups = self.weights.len();
        for separated in self.weights.rchunks(max_separated.max(1)) {
            if groups > 1 {
                cost = Cost { total: cost.total + together, worst: cost.worst + 1 };
            }
            together -= separated.iter().sum::<u64>();
            groups -= separated.len();
        }
        cost
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::TREE_BUDGET;
    use super::super::tests::*;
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
            best_tree(&original_table(), &everyone(&original_table()), &mut interrupted(u64::MAX)),
            Err(Interrupted)
        );
    }

    #[test]
    fn ctrl_c_stops_the_greedy_tree_after_the_budget_has_run_out() {
        let mut budget = interrupted(0);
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
