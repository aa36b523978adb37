//! Two reductions that keep who wins, and often show it.
//!
//! 1. A word and its answer (`a…b`, `b…a`) cancel, as do two loops (`a…a`): the winner meets one with the
//!    other.
//! 2. Working back from the letters with no way out decides other letters. No good player moves to a winning
//!    letter, so the words that lead to one drop out.

use super::Verdict;
use super::graph::{BundleId, Count, Graph, Letter};

/// What the reductions say of having to play from a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Open,
    /// A word leads to a losing letter.
    WinsByExit,
    /// Every exit leads to a winning letter, but a loop passes that trouble on.
    WinsByLoop,
    /// Every exit leads to a winning letter.
    Loses,
}

impl Fate {
    pub fn verdict(self) -> Verdict {
        match self {
            Self::Open => Verdict::Unproven,
            Self::WinsByExit | Self::WinsByLoop => Verdict::Wins,
            Self::Loses => Verdict::Loses,
        }
    }
}

pub struct Reduction {
    /// For each letter.
    pub fates: Vec<Fate>,
    /// For each bundle, the words that still matter to the open letters.
    pub counts: Vec<Count>,
}

impl Reduction {
    /// Reduces what is left after a word of `played`, if any.
    pub fn new(graph: &Graph, played: Option<BundleId>) -> Self {
        let mut counts = cancel(graph, played);
        let mut exits = vec![0_usize; graph.letters().len()];
        let mut when_cornered = vec![Fate::Loses; graph.letters().len()];
        for (bundle, _) in graph.bundles.iter().zip(&counts).filter(|&(_, &count)| count > 0) {
            if bundle.is_loop() {
                when_cornered[bundle.first] = Fate::WinsByLoop;
            } else {
                exits[bundle.first] += 1;
            }
        }

        let mut fates = vec![Fate::Open; graph.letters().len()];
        let mut decided: Vec<Letter> = graph.letters().filter(|&letter| exits[letter] == 0).collect();
        decided.iter().for_each(|&letter| fates[letter] = when_cornered[letter]);
        while let Some(letter) = decided.pop() {
            for &id in graph.bundles_into(letter) {
                let from = graph.bundles[id].first;
                if std::mem::take(&mut counts[id]) == 0 || fates[from] != Fate::Open {
                    continue;
                }
                exits[from] -= 1;
                fates[from] = match (fates[letter], exits[from]) {
                    (Fate::Loses, _) => Fate::WinsByExit,
                    (_, 0) => when_cornered[from],
                    _ => continue,
                };
                decided.push(from);
            }
        }
        Self { fates, counts }
    }
}

fn cancel(graph: &Graph, played: Option<BundleId>) -> Vec<Count> {
    let played = played.map(|id| (graph.bundles[id].first, graph.bundles[id].last));
    let uncancelled = graph.bundles.iter().map(|bundle| {
        let size = bundle.size() - usize::from(played == Some((bundle.first, bundle.last)));
        let answers = bundle.answers - usize::from(played == Some((bundle.last, bundle.first)));
        if bundle.is_loop() { size % 2 } else { size.saturating_sub(answers) }
    });
    uncancelled.map(|words| words as Count).collect()
}

#[cfg(test)]
mod tests {
    use super::super::brute_force::spelt;
    use super::*;

    #[test]
    fn answers_and_pairs_of_loops_cancel() {
        let graph = Graph::new(&spelt("aa aa aa ab ab ab ba bc cb"));
        assert_eq!(cancel(&graph, None), [1, 2, 0, 0, 0]);
        assert_eq!(cancel(&graph, Some(3)), [1, 2, 0, 0, 1], "playing bc sets cb free");
    }

    #[test]
    fn fates_spread_back_from_a_dead_end() {
        use Fate::{Loses, Open, WinsByExit, WinsByLoop};
        let Reduction { fates, counts } =
            Reduction::new(&Graph::new(&spelt("ba cb db dd eb ef fg ge")), None);
        assert_eq!(fates, [Loses, WinsByExit, Loses, WinsByLoop, Open, Open, Open]);
        assert_eq!(counts, [0, 0, 0, 0, 0, 1, 1, 1]);
    }
}
