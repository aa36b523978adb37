//! The Guess Who solvers: the best tree of questions, the shortest description, and the duel.
//!
//! A table is given as columns: `columns[attribute][character]` is the number of that character's value.
//! A character is an index, and every list of characters is in ascending order. The *candidates* are the
//! characters that fit all answers so far. If several questions split them in the same way, only the first
//! counts. All that a search stores counts as work, so its budget also limits its memory.

mod duel;
mod greedy;
mod grouping;
mod isolate;
mod optimal;
mod rating;
mod solved_duel;
#[cfg(test)]
mod tests;
mod tree;

pub use duel::{Odds, Turn, duel_odds};
pub use greedy::{RankedQuestion, splitting_questions};
pub use grouping::twins;
pub use isolate::{Isolation, isolate};
pub use optimal::best_tree;
pub use rating::{RatedQuestion, rate_questions};
pub use solved_duel::SolvedDuel;
pub use tree::{Node, Tree};

/// The default budget of [`best_tree`] and [`rate_questions`].
pub const TREE_BUDGET: u64 = 600_000_000;
/// The default budget of [`isolate()`].
pub const ISOLATE_BUDGET: u64 = 1_000_000_000;
/// The default budget of [`duel_odds`].
pub const DUEL_BUDGET: u64 = 400_000_000;

/// "Is `attribute` equal to `value`?" Of two equally good questions, the solvers choose the lower one.
/// This is called table order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Question {
    pub attribute: usize,
    pub value: u32,
}

impl Question {
    pub fn is_true_of(self, columns: &[Vec<u32>], character: usize) -> bool {
        columns[self.attribute][character] == self.value
    }

    /// The `characters` for which the answer is yes, and those for which it is no.
    fn divide(self, columns: &[Vec<u32>], characters: &[usize]) -> (Vec<usize>, Vec<usize>) {
        characters.iter().partition(|&&character| self.is_true_of(columns, character))
    }
}
