//! The Guess Who solvers: the best tree of questions, the shortest description, and the duel.
//!
//! A table is given as columns: `columns[attribute][person]` numbers that person's value, from 0.
//! People are indices, and every list of them is ascending. `docs/methods/who.md` gives the methods.

mod board;
mod bounds;
mod duel;
mod effort;
mod halving;
mod isolate;
mod kinds;
mod optimal;
mod rating;
mod shapes;
#[cfg(test)]
mod testing;
mod tree;

pub use duel::{Odds, Turn, duel_odds};
pub use isolate::{Isolation, isolate};
pub use rating::{Rated, rate_questions};
pub use tree::{Node, Tree, best_tree};

/// The default budget of [`best_tree`] and [`rate_questions`].
pub const TREE_EFFORT: u64 = 600_000_000;
/// The default budget of [`isolate()`].
pub const ISOLATE_EFFORT: u64 = 1_000_000_000;
/// The default budget of [`duel_odds`].
pub const DUEL_EFFORT: u64 = 400_000_000;

/// "Is `attribute` equal to `value`?" Ties between questions go to the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Question {
    pub attribute: usize,
    pub value: u32,
}

impl Question {
    /// Those of `people` who answer yes, and those who answer no.
    fn divide(self, columns: &[Vec<u32>], people: &[usize]) -> (Vec<usize>, Vec<usize>) {
        let column = &columns[self.attribute];
        people.iter().partition(|&&person| column[person] == self.value)
    }
}
