//! Finding the results that an output states, in any wording.

use super::declared::declared_winners;
use super::lines::{Line, form, lines_without_text};
use super::rounds::StatedRounds;
use super::suggested::suggested_winner;
use super::tokens::{PlayerLabels, Token};
use crate::games::hop::rules::Player;
use crate::input::Document;

/// A result that the output states.
#[derive(Debug)]
pub struct Claim {
    pub line: usize,
    pub winner: Winner,
    pub rounds: StatedRounds,
}

impl Claim {
    /// Whether it is a draw or has a number of rounds, and so says more than which player wins.
    pub fn is_detailed(&self) -> bool {
        self.winner == Winner::Both || self.rounds.first().is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winner {
    One(Player),
    /// A draw, or a win of both players.
    Both,
}

/// How a program formats its results. `test` learns this from all the outputs of the program.
#[derive(Clone, Copy, Debug)]
pub struct OutputFormat {
    pub labels: PlayerLabels,
    /// Whether a count on a line near the winner's line is the number of rounds.
    pub has_summary: bool,
}

impl Default for OutputFormat {
    fn default() -> Self {
        Self { labels: PlayerLabels::FromOne, has_summary: true }
    }
}

/// The line with this index names this winner.
pub struct Naming {
    pub index: usize,
    pub winner: Winner,
}

impl Naming {
    pub fn of(index: usize, player: Player) -> Self {
        Self { index, winner: Winner::One(player) }
    }
}

/// Every result in the output of a program that raced `text`.
pub fn claims(output: &Document, text: &str, format: OutputFormat) -> Vec<Claim> {
    let lines = lines_without_text(output, text, format.labels);
    let series = StatedRounds::series_in(&lines);
    let is_summary = |line: &Line| format.has_summary && !series.contains(&form(&line.tokens));
    let claim = |Naming { index, winner }| {
        let rounds = match winner {
            Winner::One(player) => StatedRounds::near(&lines, index, player, is_summary),
            Winner::Both => StatedRounds::default(),
        };
        Claim { line: lines[index].number, winner, rounds }
    };
    namings(&lines, format.labels).into_iter().map(claim).collect()
}

fn namings(lines: &[Line], labels: PlayerLabels) -> Vec<Naming> {
    let declared_in =
        |index| declared_winners(lines, index).into_iter().map(move |winner| Naming { index, winner });
    // "In a tie, Bella wins" is the result only if there is no other one.
    let (about_ties, results): (Vec<Naming>, Vec<Naming>) = (0..lines.len())
        .flat_map(declared_in)
        .partition(|naming| lines[naming.index].tokens.contains(&Token::Draw));
    match (results.is_empty(), about_ties.is_empty()) {
        (false, _) => results,
        (true, false) => about_ties,
        (true, true) => suggested_winner(lines, labels).into_iter().collect(),
    }
}
