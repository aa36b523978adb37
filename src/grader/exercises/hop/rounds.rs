//! Finding the number of rounds that an output states beside its winner.
//!
//! Programs print many other numbers: positions, the loser's hops, a trace, the time taken. A
//! number counts only if the words around it say that it is the winner's rounds or hops.

use rustc_hash::{FxHashMap, FxHashSet};

use super::tokens::Token::{
    self, After, Colon, Hop, Hops, Margin, Moves, Number, OtherUnit, Round, Rounds, Stop,
};
use super::tokens::{TokenLine, form, only_subject, subjects};
use crate::games::hop::rules::{Finish, Player};

/// How many lines before and after the winner's line are searched.
const MAX_DISTANCE_IN_LINES: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct StatedRounds {
    counts: Vec<Count>,
    /// The numbers in the winner's line whose meaning is not known.
    other_numbers: Vec<u64>,
}

#[derive(Clone, Copy, Debug)]
enum Count {
    Rounds(u64),
    /// Either the winner's hops, or the hops of both players together.
    Hops(u64),
}

impl Count {
    fn number(self) -> u64 {
        let (Self::Rounds(number) | Self::Hops(number)) = self;
        number
    }
}

impl StatedRounds {
    /// The counts on the line at `index`, which names `winner`. If it has none, the counts on the
    /// lines nearby that pass `is_summary`.
    pub fn near(
        lines: &[TokenLine],
        index: usize,
        winner: Player,
        is_summary: impl Fn(&TokenLine) -> bool,
    ) -> Self {
        let own = &lines[index].tokens;
        let mut counts = counts_in(own, winner, LineRole::Result);
        let other_numbers =
            numbers(own).filter(|number| counts.iter().all(|count| count.number() != *number));
        let other_numbers: Vec<u64> = other_numbers.collect();
        let nearby = &lines
            [index.saturating_sub(MAX_DISTANCE_IN_LINES)..lines.len().min(index + MAX_DISTANCE_IN_LINES + 1)];
        if counts.is_empty() {
            let summaries = nearby.iter().filter(|line| is_summary(line));
            counts = summaries.flat_map(|line| counts_in(&line.tokens, winner, LineRole::Nearby)).collect();
        }
        // An output of only a name and a number, as in "Amira 82".
        let all_tokens =
            || lines.iter().flat_map(|line| &line.tokens).filter(|token| !matches!(token, Stop | Colon));
        if let [Token::Name(_), Number(number)] = all_tokens().take(3).collect::<Vec<_>>()[..] {
            counts.push(Count::Rounds(*number));
        }
        Self { counts, other_numbers }
    }

    /// The forms of the lines that are printed with many different counts, as in a trace of the race.
    pub fn series_in(lines: &[TokenLine]) -> FxHashSet<Vec<Token>> {
        let mut counts_by_form: FxHashMap<Vec<Token>, FxHashSet<Vec<u64>>> = FxHashMap::default();
        for line in lines.iter().filter(|line| numbers(&line.tokens).next().is_some()) {
            counts_by_form.entry(form(&line.tokens)).or_default().insert(numbers(&line.tokens).collect());
        }
        // Two lines of one form are the totals of the two players.
        counts_by_form.into_iter().filter(|(_, counts)| counts.len() > 2).map(|(form, _)| form).collect()
    }

    /// Whether the output states these rounds, or states no rounds at all.
    pub fn agree_with(&self, Finish { winner, rounds }: Finish) -> bool {
        let hops_of_both = rounds.saturating_mul(2).saturating_sub(u64::from(winner == Player::Bella));
        let is_right = |count: &Count| match *count {
            Count::Rounds(number) => number == rounds,
            Count::Hops(number) => number == rounds || number == hops_of_both,
        };
        self.counts.is_empty() || self.counts.iter().any(is_right) || self.other_numbers.contains(&rounds)
    }

    pub fn first(&self) -> Option<u64> {
        self.counts.first().map(|count| count.number())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum LineRole {
    /// The line that names the winner.
    Result,
    /// Another line. There, "round 81" may be the last line of a trace.
    Nearby,
}

fn counts_in(tokens: &[Token], winner: Player, role: LineRole) -> Vec<Count> {
    if role == LineRole::Nearby && only_subject(tokens) == Some(winner.opponent()) {
        return Vec::new();
    }
    // The tokens before each number are searched, so a very long line would take quadratic time.
    const MAX_TOKENS: usize = 200;
    let indices = tokens.len().saturating_sub(MAX_TOKENS)..tokens.len();
    indices.filter_map(|index| count_at(tokens, index, winner, role)).collect()
}

/// The count at `index`, if the words around that token say that it is the winner's rounds or hops.
fn count_at(tokens: &[Token], index: usize, winner: Player, role: LineRole) -> Option<Count> {
    let Number(number) = tokens[index] else { return None };
    let (before, after) = (&tokens[..index], &tokens[index + 1..]);
    let clause = before.rsplit(|token| *token == Stop).next().unwrap_or_default();
    // The label is the words since the previous number.
    let label = clause.rsplit(|token| matches!(token, Number(_))).next().unwrap_or_default();
    let is_of_loser = subjects(clause).last() == Some(winner.opponent());
    let is_margin = label.contains(&Margin) || after.iter().take(2).any(|token| *token == Margin);
    let is_in_list = matches!(after, [Number(_), ..] | [Stop, Number(_), Stop, ..]);
    match (label, after) {
        _ if is_of_loser || is_margin || is_in_list => None,
        ([.., Moves] | [.., Token::Name(_), Hops], _) => None,
        (_, [OtherUnit, ..]) => None,
        ([.., Rounds, Colon], _) | (_, [Rounds, ..]) => Some(Count::Rounds(number)),
        ([.., Hops, Colon], _) | (_, [Hops, ..]) => Some(Count::Hops(number)),
        ([.., Colon], _) if label.contains(&Rounds) => Some(Count::Rounds(number)),
        ([.., Colon], _) if label.contains(&Hops) => Some(Count::Hops(number)),
        _ if role == LineRole::Nearby => None,
        ([.., Round] | [.., Round, Colon], _) | (_, [Round, ..]) => Some(Count::Rounds(number)),
        ([.., After] | [.., After, Hop], _) | (_, [Hop, ..]) => Some(Count::Hops(number)),
        _ => None,
    }
}

fn numbers(tokens: &[Token]) -> impl Iterator<Item = u64> {
    tokens.iter().filter_map(|token| if let Number(number) = token { Some(*number) } else { None })
}
