//! Two reductions that make a position smaller without changing who wins. They often decide the winner.
//!
//! 1. Two opposite words (`a…b` and `b…a`) cancel each other, and so do two loops (`a…a`). When the loser
//!    says one of them, the winner replies with the other.
//! 2. Retrograde analysis starts at the letters that have no exit, and decides other letters from them. An
//!    exit is a word that ends in a different letter. A good player never moves to a winning letter, so the
//!    words that end in one are removed.

use super::Verdict;
use super::graph::{Count, Graph, GroupId, Letter};

/// What the reductions prove for the player who must say a word that starts with a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LetterValue {
    Unproven,
    /// An exit leads to a losing letter.
    WinsByExit,
    /// Every exit leads to a winning letter, but after a loop it is the opponent who must take an exit.
    WinsByLoop,
    /// Every exit leads to a winning letter.
    Loses,
}

impl LetterValue {
    pub fn verdict(self) -> Verdict {
        match self {
            Self::Unproven => Verdict::Unproven,
            Self::WinsByExit | Self::WinsByLoop => Verdict::Wins,
            Self::Loses => Verdict::Loses,
        }
    }
}

pub struct Reduction {
    /// The value of each letter.
    pub values: Vec<LetterValue>,
    /// For each group, the number of words that still matter to the unproven letters.
    pub counts: Vec<Count>,
}

impl Reduction {
    /// Reduces the list. If `played` is given, one word of that group is removed first.
    pub fn new(graph: &Graph, played: Option<GroupId>) -> Self {
        let mut counts = cancel(graph, played);
        let mut exits = vec![0_usize; graph.letters().len()];
        let mut value_without_exits = vec![LetterValue::Loses; graph.letters().len()];
        for (group, _) in graph.groups.iter().zip(&counts).filter(|&(_, &count)| count > 0) {
            if group.is_loop() {
                value_without_exits[group.first] = LetterValue::WinsByLoop;
            } else {
                exits[group.first] += 1;
            }
        }

        let mut values = vec![LetterValue::Unproven; graph.letters().len()];
        let mut decided: Vec<Letter> = graph.letters().filter(|&letter| exits[letter] == 0).collect();
        decided.iter().for_each(|&letter| values[letter] = value_without_exits[letter]);
        while let Some(letter) = decided.pop() {
            for &id in graph.groups_into(letter) {
                let from = graph.groups[id].first;
                if std::mem::take(&mut counts[id]) == 0 || values[from] != LetterValue::Unproven {
                    continue;
                }
                exits[from] -= 1;
                values[from] = match (values[letter], exits[from]) {
                    (LetterValue::Loses, _) => LetterValue::WinsByExit,
                    (_, 0) => value_without_exits[from],
                    _ => continue,
                };
                decided.push(from);
            }
        }
        Self { values, counts }
    }
}

fn cancel(graph: &Graph, played: Option<GroupId>) -> Vec<Count> {
    let played = played.map(|id| (graph.groups[id].first, graph.groups[id].last));
    let uncancelled = graph.groups.iter().map(|group| {
        let size = group.size() - usize::from(played == Some((group.first, group.last)));
        let opposite_words = group.opposite_words - usize::from(played == Some((group.last, group.first)));
        if group.is_loop() { size % 2 } else { size.saturating_sub(opposite_words) }
    });
    uncancelled.map(|words| words as Count).collect()
}

#[cfg(test)]
mod tests {
    use super::super::brute_force::links_of;
    use super::*;

    #[test]
    fn opposite_words_and_pairs_of_loops_cancel() {
        let graph = Graph::new(&links_of("aa aa aa ab ab ab ba bc cb"));
        assert_eq!(cancel(&graph, None), [1, 2, 0, 0, 0]);
        assert_eq!(cancel(&graph, Some(3)), [1, 2, 0, 0, 1], "after bc is played, nothing cancels cb");
    }

    #[test]
    fn values_spread_back_from_a_dead_end() {
        use LetterValue::{Loses, Unproven, WinsByExit, WinsByLoop};
        let Reduction { values, counts } =
            Reduction::new(&Graph::new(&links_of("ba cb db dd eb ef fg ge")), None);
        assert_eq!(values, [Loses, WinsByExit, Loses, WinsByLoop, Unproven, Unproven, Unproven]);
        assert_eq!(counts, [0, 0, 0, 0, 0, 1, 1, 1]);
    }
}
