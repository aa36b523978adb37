//! The cheapest tree, by branch and bound over sets of kinds, each solved once.

use rustc_hash::FxHashMap;

use super::board::{Board, SPLIT_WORK, Split, narrow};
use super::bounds::{Bounds, Cost};
use super::effort::Share;
use super::kinds::Kinds;
use super::tree::{Node, branch};
use crate::games::budget::Stop;

/// A limit that every tree meets.
pub const NO_LIMIT: u64 = u64::MAX;

/// What it costs to remember a set. It is this charge that bounds the memory.
const MEMO_WORK: usize = 300;

#[derive(Clone, Copy)]
enum Known {
    Exactly(Cost),
    TotalAtLeast(u64),
}

/// A split, with floors under what it costs as a whole and on each side.
#[derive(Clone, Copy)]
pub struct Prospect<'p> {
    pub split: &'p Split,
    pub floor: Cost,
    yes_floor: u64,
    no_floor: u64,
}

pub struct Search<'s, 'b, 'w> {
    board: &'s Board,
    share: Share<'b, 'w>,
    bounds: Bounds,
    known: FxHashMap<Kinds, Known>,
}

impl<'s, 'b, 'w> Search<'s, 'b, 'w> {
    pub fn new(board: &'s Board, share: Share<'b, 'w>) -> Self {
        Self { board, share, bounds: Bounds::default(), known: FxHashMap::default() }
    }

    /// The nodes of the best tree. Each asks the first question in list order that is best for
    /// its own candidates, so a subtree does not depend on the tree above it.
    pub fn best_nodes(&mut self) -> Result<Vec<Node>, Stop> {
        let mut nodes = vec![Node::default()];
        let mut unsettled = vec![(0, self.board.everyone())];
        while let Some((node, kinds)) = unsettled.pop() {
            if let Some((split, _)) = self.best_split(kinds)? {
                let (yes, no) = branch(&mut nodes, node, split.question);
                unsettled.extend([(no, split.no), (yes, split.yes)]);
            } else {
                nodes[node] = Node::Found(self.board.people_in(kinds).collect());
            }
        }
        Ok(nodes)
    }

    /// The first split that attains the least cost, unless there is nothing left to split.
    pub fn best_split(&mut self, kinds: Kinds) -> Result<Option<(Split, Cost)>, Stop> {
        if kinds.len() < 2 {
            return Ok(None);
        }
        let splits = narrow(&self.board.splits, kinds, &mut self.share)?;
        let Some(best) = self.cost(kinds, &splits, NO_LIMIT)? else { return Ok(None) };
        let mut prospects = self.prospects(kinds, &splits)?;
        prospects.sort_by_key(|prospect| prospect.split.question);
        for prospect in prospects.iter().filter(|prospect| prospect.floor <= best) {
            if self.cost_after(prospect, &splits, best.total)? == Some(best) {
                return Ok(Some((*prospect.split, best)));
            }
        }
        Ok(None)
    }

    /// The `splits` of `kinds`, the most promising first.
    pub fn prospects<'p>(&mut self, kinds: Kinds, splits: &'p [Split]) -> Result<Vec<Prospect<'p>>, Stop> {
        self.share.spend(splits.len() * (SPLIT_WORK + 2 * kinds.len()))?;
        let headcount = self.board.headcount(kinds);
        let widest = splits.iter().map(|split| split.yes.len().min(split.no.len())).max().unwrap_or(0);
        let mut prospects: Vec<Prospect> = splits
            .iter()
            .map(|split| {
                let (yes, no) = (self.floor(split.yes, widest), self.floor(split.no, widest));
                let floor = Cost::of_asking(headcount, yes, no);
                Prospect { split, floor, yes_floor: yes.total, no_floor: no.total }
            })
            .collect();
        prospects.sort_by_key(|prospect| prospect.floor);
        Ok(prospects)
    }

    /// The least cost of a tree that opens with `prospect`, unless its total exceeds `limit`.
    pub fn cost_after(
        &mut self,
        prospect: &Prospect,
        splits: &[Split],
        limit: u64,
    ) -> Result<Option<Cost>, Stop> {
        let Prospect { split, floor, yes_floor, no_floor } = *prospect;
        // The two sides together may exceed their floors by this much.
        let Some(slack) = limit.checked_sub(floor.total) else { return Ok(None) };
        let Some(yes) = self.cost(split.yes, splits, yes_floor + slack)? else { return Ok(None) };
        let slack = slack - (yes.total - yes_floor);
        let Some(no) = self.cost(split.no, splits, no_floor + slack)? else { return Ok(None) };
        let headcount = self.board.headcount(split.yes) + self.board.headcount(split.no);
        Ok(Some(Cost::of_asking(headcount, yes, no)))
    }

    /// The least cost of telling `kinds` apart, unless its total exceeds `limit`.
    fn cost(&mut self, kinds: Kinds, wider: &[Split], limit: u64) -> Result<Option<Cost>, Stop> {
        let within_limit = |cost: Cost| (cost.total <= limit).then_some(cost);
        if kinds.len() <= 2 {
            // There is only one tree, so the floor is its cost.
            return Ok(within_limit(self.floor(kinds, 1)));
        }
        match self.known.get(&kinds) {
            Some(&Known::Exactly(cost)) => return Ok(within_limit(cost)),
            Some(&Known::TotalAtLeast(total)) if total > limit => return Ok(None),
            _ => self.share.spend(MEMO_WORK)?,
        }
        let splits = narrow(wider, kinds, &mut self.share)?;
        let mut best: Option<Cost> = None;
        for prospect in self.prospects(kinds, &splits)? {
            let limit = match best {
                None => limit,
                Some(best) if prospect.floor >= best => break,
                // An equal total is of use only if the worst case might improve.
                Some(best) => best.total - u64::from(prospect.floor.worst >= best.worst),
            };
            if let Some(cost) = self.cost_after(&prospect, &splits, limit)? {
                best = Some(best.map_or(cost, |best| best.min(cost)));
            }
        }
        self.known.insert(kinds, best.map_or_else(|| Known::TotalAtLeast(limit + 1), Known::Exactly));
        Ok(best)
    }

    /// The best lower bound to be had without searching.
    fn floor(&mut self, kinds: Kinds, widest: usize) -> Cost {
        let proven = match self.known.get(&kinds) {
            Some(&Known::Exactly(cost)) => return cost,
            Some(&Known::TotalAtLeast(total)) => total,
            None => 0,
        };
        let floor = self.bounds.floor(self.board.weights(kinds), widest);
        Cost { total: floor.total.max(proven), ..floor }
    }
}
