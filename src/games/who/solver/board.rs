//! The candidates as the exact searches see them: twins merged, and each question a bitset.

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::Question;
use super::effort::{CELL_WORK, Share};
use super::kinds::Kinds;
use crate::games::budget::Stop;

/// What it costs to build, hash and keep one split.
pub const SPLIT_WORK: usize = 40;

/// Each level of a search keeps a list of splits, so a longer one would take too much memory.
const MOST_SPLITS: usize = 20_000;

/// A question that divides some set of kinds into two sides, neither empty.
#[derive(Clone, Copy, Debug)]
pub struct Split {
    pub question: Question,
    pub yes: Kinds,
    pub no: Kinds,
}

pub struct Board {
    /// The people of each kind. Kinds are numbered from the least populous up.
    people: Vec<Vec<usize>>,
    /// The distinct splits of the whole board, in list order.
    pub splits: Vec<Split>,
}

impl Board {
    /// Gives up if the candidates are of too many kinds, or can be split in too many ways.
    pub fn new(columns: &[Vec<u32>], candidates: &[usize], share: &mut Share) -> Result<Self, Stop> {
        let mut board = Self { people: group_twins(columns, candidates, share)?, splits: Vec::new() };
        let everyone = board.everyone();
        let mut seen = FxHashSet::default();
        for (attribute, column) in columns.iter().enumerate() {
            let mut values: Vec<(u32, usize)> =
                everyone.iter().map(|kind| (column[board.people[kind][0]], kind)).collect();
            values.sort_unstable();
            share.spend(values.len() * SPLIT_WORK)?;
            for alike in values.chunk_by(|a, b| a.0 == b.0) {
                let question = Question { attribute, value: alike[0].0 };
                let yes = alike.iter().map(|&(_, kind)| kind).collect();
                board.splits.extend(new_split(question, yes, everyone, &mut seen));
            }
            if board.splits.len() > MOST_SPLITS {
                return Err(Stop::Exhausted);
            }
        }
        Ok(board)
    }

    pub fn everyone(&self) -> Kinds {
        (0..self.people.len()).collect()
    }

    pub fn people_in(&self, kinds: Kinds) -> impl Iterator<Item = usize> {
        kinds.iter().flat_map(|kind| self.people[kind].iter().copied())
    }

    /// How many people each of `kinds` holds, in ascending order.
    pub fn weights(&self, kinds: Kinds) -> impl Iterator<Item = u64> {
        kinds.iter().map(|kind| self.people[kind].len() as u64)
    }

    pub fn headcount(&self, kinds: Kinds) -> u64 {
        self.weights(kinds).sum()
    }
}

/// The distinct splits of `kinds`, in list order, given those of a set that contains it.
pub fn narrow(wider: &[Split], kinds: Kinds, share: &mut Share) -> Result<Vec<Split>, Stop> {
    share.spend(wider.len() * SPLIT_WORK)?;
    let mut seen = FxHashSet::with_capacity_and_hasher(wider.len(), FxBuildHasher);
    let mut splits = Vec::with_capacity(wider.len());
    for split in wider {
        splits.extend(new_split(split.question, split.yes.and(kinds), kinds, &mut seen));
    }
    Ok(splits)
}

/// `None` if the question splits nobody, or repeats a split already seen, either way round.
fn new_split(question: Question, yes: Kinds, all: Kinds, seen: &mut FxHashSet<Kinds>) -> Option<Split> {
    let no = all.without(yes);
    (!yes.is_empty() && !no.is_empty() && seen.insert(yes.min(no))).then_some(Split { question, yes, no })
}

/// Refines one group column by column, so that a table of too many kinds shows itself early.
fn group_twins(
    columns: &[Vec<u32>],
    candidates: &[usize],
    share: &mut Share,
) -> Result<Vec<Vec<usize>>, Stop> {
    let mut kind_of = vec![0; candidates.len()];
    let mut refined = FxHashMap::default();
    for column in columns {
        share.spend(candidates.len() * CELL_WORK)?;
        refined.clear();
        for (kind, &person) in kind_of.iter_mut().zip(candidates) {
            let unused = refined.len();
            *kind = *refined.entry((*kind, column[person])).or_insert(unused);
            if *kind >= Kinds::CAPACITY {
                return Err(Stop::Exhausted);
            }
        }
    }
    let mut people = vec![Vec::new(); kind_of.iter().max().map_or(0, |last| last + 1)];
    for (&kind, &person) in kind_of.iter().zip(candidates) {
        people[kind].push(person);
    }
    people.sort_by_key(Vec::len);
    Ok(people)
}
