//! The candidates in the form that the exact searches use: twins form one group, and a question is a bitset.

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::Question;
use super::budget_share::{BudgetShare, CELL_WORK};
use super::group_set::GroupSet;
use super::twins::Partition;
use crate::games::budget::Stop;

/// The work that is counted for building, hashing and storing one split.
pub const SPLIT_WORK: usize = 40;

/// Each level of a search keeps a list of splits, so a longer one would take too much memory.
const MAX_SPLITS: usize = 20_000;

/// A question that divides some set of groups into two sides, neither empty.
#[derive(Clone, Copy, Debug)]
pub struct Split {
    pub question: Question,
    pub yes: GroupSet,
    pub no: GroupSet,
}

pub struct Grouping {
    /// The characters of each group, the smallest group first.
    characters: Vec<Vec<usize>>,
    /// The distinct splits of all the groups together, in table order.
    pub splits: Vec<Split>,
}

impl Grouping {
    /// Fails with `Exhausted` if the candidates form too many groups, or can be split in too many ways.
    pub fn new(columns: &[Vec<u32>], candidates: &[usize], share: &mut BudgetShare) -> Result<Self, Stop> {
        let mut grouping = Self { characters: group_twins(columns, candidates, share)?, splits: Vec::new() };
        let everyone = grouping.everyone();
        let mut seen = FxHashSet::default();
        for (attribute, column) in columns.iter().enumerate() {
            let mut values: Vec<(u32, usize)> =
                everyone.iter().map(|group| (column[grouping.characters[group][0]], group)).collect();
            values.sort_unstable();
            share.spend(values.len() * SPLIT_WORK)?;
            for alike in values.chunk_by(|a, b| a.0 == b.0) {
                let question = Question { attribute, value: alike[0].0 };
                let yes = alike.iter().map(|&(_, group)| group).collect();
                grouping.splits.extend(new_split(question, yes, everyone, &mut seen));
            }
            if grouping.splits.len() > MAX_SPLITS {
                return Err(Stop::Exhausted);
            }
        }
        Ok(grouping)
    }

    pub fn everyone(&self) -> GroupSet {
        (0..self.characters.len()).collect()
    }

    /// The set of the groups that `candidates` belong to. Twins are always candidates together.
    pub fn set_of(&self, candidates: &[usize]) -> GroupSet {
        let is_candidate = |&group: &usize| candidates.binary_search(&self.characters[group][0]).is_ok();
        (0..self.characters.len()).filter(is_candidate).collect()
    }

    pub fn characters_in(&self, groups: GroupSet) -> impl Iterator<Item = usize> {
        groups.iter().flat_map(|group| self.characters[group].iter().copied())
    }

    /// How many characters each of `groups` holds, in ascending order.
    pub fn weights(&self, groups: GroupSet) -> impl Iterator<Item = u64> {
        groups.iter().map(|group| self.characters[group].len() as u64)
    }

    pub fn size(&self, groups: GroupSet) -> u64 {
        self.weights(groups).sum()
    }
}

/// The distinct splits of `groups`, in table order, found among the splits of a set that contains it.
pub fn splits_within(
    outer_splits: &[Split],
    groups: GroupSet,
    share: &mut BudgetShare,
) -> Result<Vec<Split>, Stop> {
    share.spend(outer_splits.len() * SPLIT_WORK)?;
    let mut seen = FxHashSet::with_capacity_and_hasher(outer_splits.len(), FxBuildHasher);
    let mut splits = Vec::with_capacity(outer_splits.len());
    for split in outer_splits {
        splits.extend(new_split(split.question, split.yes.and(groups), groups, &mut seen));
    }
    Ok(splits)
}

/// `None` if the question splits nobody, or if an earlier question gave the same two sides.
fn new_split(
    question: Question,
    yes: GroupSet,
    all: GroupSet,
    seen: &mut FxHashSet<GroupSet>,
) -> Option<Split> {
    let no = all.without(yes);
    (!yes.is_empty() && !no.is_empty() && seen.insert(yes.min(no))).then_some(Split { question, yes, no })
}

/// The groups of twins, the smallest first. It stops at the first column that makes too many groups.
fn group_twins(
    columns: &[Vec<u32>],
    candidates: &[usize],
    share: &mut BudgetShare,
) -> Result<Vec<Vec<usize>>, Stop> {
    let mut partition = Partition::new(candidates);
    for column in columns {
        share.spend(candidates.len() * CELL_WORK)?;
        partition.refine(column);
        if partition.group_count() > GroupSet::CAPACITY {
            return Err(Stop::Exhausted);
        }
    }
    let mut groups = partition.groups_of_at_least(1);
    groups.sort_by_key(Vec::len);
    Ok(groups)
}
