//! The solvers of word chain. They see the list as a graph: each letter is a vertex, and each word is a link
//! (an edge) from its first letter to its last letter.
//!
//! This game is called directed edge geography. It is PSPACE-complete, so every search has a budget and may
//! answer "unproven". Lists in which a few letters start very few words, as in real languages, are the easy
//! ones. Start reading at `verdicts`, which says who wins, or at `longest`.

#[cfg(test)]
mod brute_force;
pub mod cache;
mod flow;
mod graph;
mod longest;
mod proofs;
mod prover;
mod reduction;
mod verdicts;

pub use longest::longest;
pub use verdicts::{best_move, judge_openings, solve};

use serde::Serialize;

/// The number of search nodes for [`solve`] when the user gives no `effort=`.
pub const DEFAULT_EFFORT: u64 = 25_000_000;
/// The number of search nodes for [`best_move`]. It is small, so that the bot replies quickly.
pub const MOVE_EFFORT: u64 = 4_000_000;
/// The budget of [`longest`].
pub const MAX_EXAMINED_ARCS: u64 = 300_000_000;

/// An unused word, as the indices of its first letter and its last letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub first: usize,
    pub last: usize,
}

/// What is proven for the player who says a word, or who must play from a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Wins,
    Loses,
    Unproven,
}

impl Verdict {
    fn for_opponent(self) -> Self {
        match self {
            Self::Wins => Self::Loses,
            Self::Loses => Self::Wins,
            Self::Unproven => Self::Unproven,
        }
    }
}

/// A word, and what is proven for the player who says it.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub word: usize,
    pub verdict: Verdict,
}

/// Why a letter loses for whoever must play from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trap {
    /// No unused word starts with it.
    NoWords,
    /// The reductions show that the opponent wins after every word that starts with it.
    Answered,
    /// The opponent wins after every word that starts with it, and a search was needed to prove that.
    Searched,
}

/// What is proven about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// The index of each legal link, in list order, with its verdict.
    pub verdicts: Vec<(usize, Verdict)>,
    /// The letters proven to lose, in ascending order.
    pub traps: Vec<(usize, Trap)>,
}

/// The longest chain found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Longest {
    /// The indices of its links, in the order of play.
    pub links: Vec<usize>,
    /// Whether it is proven that no chain is longer.
    pub exact: bool,
}
