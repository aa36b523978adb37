//! The candidates in the form that the exact searches use.
//!
//! *Twins* have the same value in every column, so no question separates them. They form one *group*, whose
//! weight is the number of its characters. A set of groups is a bitset, and so is each side of a question.

use std::{array, iter};

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::Question;
use crate::games::budget::{Budget, Stop};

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
        if partition.group_count > GroupSet::CAPACITY {
            return Err(Stop::Exhausted);
        }
    }
    let mut groups = partition.groups_of_at_least(1);
    groups.sort_by_key(Vec::len);
    Ok(groups)
}

const WORDS: usize = 8;
const WORD_BITS: usize = u64::BITS as usize;

/// A bitset of fixed width, so that the searches copy and hash it without allocating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GroupSet([u64; WORDS]);

impl GroupSet {
    /// The most groups in a set. Each question removes a group, so this also limits the depth of recursion.
    const CAPACITY: usize = WORDS * WORD_BITS;

    pub fn and(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub fn without(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The members, in ascending order.
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        let mut word = 0;
        iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(word * WORD_BITS + bit)
        })
    }
}

impl FromIterator<usize> for GroupSet {
    fn from_iter<I: IntoIterator<Item = usize>>(groups: I) -> Self {
        let mut words = [0; WORDS];
        for group in groups {
            words[group / WORD_BITS] |= 1 << (group % WORD_BITS);
        }
        Self(words)
    }
}

/// The groups of two or more twins among `characters`, in table order.
pub fn twins(columns: &[Vec<u32>], characters: &[usize]) -> Vec<Vec<usize>> {
    let mut partition = Partition::new(characters);
    columns.iter().for_each(|column| partition.refine(column));
    partition.groups_of_at_least(2)
}

/// Characters in groups. The groups are numbered in the order of their first members.
struct Partition<'c> {
    characters: &'c [usize],
    /// The group of each of `characters`.
    group_of: Vec<u32>,
    group_count: usize,
}

impl<'c> Partition<'c> {
    /// All characters start in one group.
    fn new(characters: &'c [usize]) -> Self {
        Self { characters, group_of: vec![0; characters.len()], group_count: characters.len().min(1) }
    }

    /// Divides each group so that its members also have the same value in `column`.
    fn refine(&mut self, column: &[u32]) {
        if self.group_count == self.characters.len() {
            return;
        }
        let mut new_groups = FxHashMap::default();
        for (group, &character) in self.group_of.iter_mut().zip(self.characters) {
            let next_number = new_groups.len() as u32;
            *group = *new_groups.entry((*group, column[character])).or_insert(next_number);
        }
        self.group_count = new_groups.len();
    }

    fn groups_of_at_least(&self, least: usize) -> Vec<Vec<usize>> {
        let mut groups = vec![Vec::new(); self.group_count];
        for (&group, &character) in self.group_of.iter().zip(self.characters) {
            groups[group as usize].push(character);
        }
        groups.retain(|group| group.len() >= least);
        groups
    }
}

/// The work that is counted for looking up one character's value and counting it.
pub const CELL_WORK: usize = 3;

/// The part of a budget that an exact search may use.
pub struct BudgetShare<'b, 'w> {
    budget: &'b mut Budget<'w>,
    reserve: u64,
}

impl<'b, 'w> BudgetShare<'b, 'w> {
    /// Seven eighths of the budget. The rest is for the greedy method.
    pub fn most_of(budget: &'b mut Budget<'w>) -> Self {
        let reserve = budget.left() / 8;
        Self { budget, reserve }
    }

    /// A quarter of the budget, for a first step. If that step needs more, the later steps cannot finish.
    pub fn quarter_of(budget: &'b mut Budget<'w>) -> Self {
        let reserve = budget.left() / 4 * 3;
        Self { budget, reserve }
    }

    pub fn spend(&mut self, work: usize) -> Result<(), Stop> {
        self.budget.spend(work as u64)?;
        if self.budget.left() < self.reserve { Err(Stop::Exhausted) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::*;
    use super::*;

    #[test]
    fn twins_agree_in_every_column() {
        let columns = table(&["010101", "001000"]);
        assert_eq!(twins(&columns, &everyone(&columns)), [vec![0, 4], vec![1, 3, 5]]);
    }
}
