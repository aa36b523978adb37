//! Solvers for word chain, which see a word as a link from its first letter to its last.
//!
//! `docs/methods/chain.md` explains the method.

mod analysis;
mod board;
#[cfg(test)]
mod brute_force;
mod choice;
mod flow;
mod graph;
mod judge;
mod library;
mod longest;
mod prover;
mod reduction;
mod trail;
mod zone;

pub use analysis::solve;
pub use choice::best_move;
pub use longest::longest;

/// Search nodes for [`solve`], unless the user names an effort.
pub const DEFAULT_EFFORT: u64 = 25_000_000;
/// Search nodes for [`best_move`]: few enough for a game to flow.
pub const MOVE_EFFORT: u64 = 4_000_000;
/// Arcs that [`longest`] may look at.
pub const LONGEST_EFFORT: u64 = 300_000_000;

/// An unused word, by the indices of its first and last letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub first: usize,
    pub last: usize,
}

/// What is proven for the player who says a word, or who must play from a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// Why a letter loses for whoever must play from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trap {
    /// No unused word starts with it.
    NoWords,
    /// Every word from it can be answered, or hands the opponent a winning letter.
    OnlyToWinners,
    /// Only a search shows it.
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
