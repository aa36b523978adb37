//! The tree with the least cost, found by branch and bound with memoization: the result for each set of
//! groups is stored.

use rustc_hash::FxHashMap;

use super::bounds::{Bounds, Cost};
use super::budget_share::BudgetShare;
use super::group_set::GroupSet;
use super::grouping::{Grouping, SPLIT_WORK, Split, splits_within};
use super::tree::{Node, branch};
use crate::games::budget::Stop;

/// A limit that every tree meets.
pub const NO_LIMIT: u64 = u64::MAX;

/// The work that is counted for storing one result. Through this, the budget also limits the memory.
const MEMO_WORK: usize = 300;

#[derive(Clone, Copy)]
enum Known {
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

pub struct Search<'s, 'b, 'w> {
    grouping: &'s Grouping,
    share: BudgetShare<'b, 'w>,
    bounds: Bounds,
    known: FxHashMap<GroupSet, Known>,
}

impl<'s, 'b, 'w> Search<'s, 'b, 'w> {
    pub fn new(grouping: &'s Grouping, share: BudgetShare<'b, 'w>) -> Self {
        Self { grouping, share, bounds: Bounds::default(), known: FxHashMap::default() }
    }

    /// The nodes of the best tree. Each node asks the first question in table order that is best for
    /// its own candidates, so a subtree does not depend on the tree above it.
    pub fn best_nodes(&mut self) -> Result<Vec<Node>, Stop> {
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
            Some(&Known::Exactly(cost)) => return Ok(within_limit(cost)),
            Some(&Known::TotalAtLeast(total)) if total > limit => return Ok(None),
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
        self.known.insert(groups, best.map_or_else(|| Known::TotalAtLeast(limit + 1), Known::Exactly));
        Ok(best)
    }

    /// The highest lower bound that is known without searching.
    fn lower_bound(&mut self, groups: GroupSet, max_separated: usize) -> Cost {
        let proven = match self.known.get(&groups) {
            Some(&Known::Exactly(cost)) => return cost,
            Some(&Known::TotalAtLeast(total)) => total,
            None => 0,
        };
        let lower_bound = self.bounds.lower_bound(self.grouping.weights(groups), max_separated);
        Cost { total: lower_bound.total.max(proven), ..lower_bound }
    }
}
