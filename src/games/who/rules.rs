//! The state of a game: who remains on each side, and whose turn it is.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::query::Query;
use super::solver::Question;
use super::table::Table;
use crate::games::own_bot::AnyBot;

/// What one side knows about the character that it is looking for.
#[derive(Clone, Debug)]
pub struct Board {
    /// The characters that fit all answers so far, in table order.
    pub remaining: Arc<[usize]>,
    /// How many questions this side has asked.
    pub asked: usize,
}

impl Board {
    pub fn full(table: &Table) -> Self {
        Self { remaining: table.everyone().into(), asked: 0 }
    }

    pub fn after(&self, table: &Table, query: &Query, answer: bool) -> Self {
        let fits = |&character: &usize| query.is_true_of(table, character) == answer;
        Self {
            remaining: self.remaining.iter().copied().filter(fits).collect(),
            asked: self.asked.saturating_add(1),
        }
    }

    /// In the original exercise, the player wins if exactly one character remains.
    pub fn is_won(&self) -> bool {
        self.remaining.len() == 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    /// The original exercise: the answer to every question is yes.
    Filter,
    /// The player looks for the bot's character.
    Secret,
    /// The bot looks for the player's character.
    Think,
    /// Both look, in turns.
    Duel,
}

impl Mode {
    pub fn has_secret(self) -> bool {
        matches!(self, Self::Secret | Self::Duel)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    PlayersTurn,
    BotAsks(Question),
    /// One character. In `Think` it is all the twins that remain.
    BotGuesses(Vec<usize>),
    Over {
        won: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Bot {
    /// Asks any question that splits its candidates.
    Random,
    /// Asks the question that splits its candidates most evenly.
    Greedy,
    /// Takes the turn with the best odds.
    Perfect,
}

#[derive(Clone, Debug)]
pub struct Play {
    pub table: Arc<Table>,
    pub mode: Mode,
    /// The bot's character. The player never types their own, so the bot cannot cheat.
    pub secret: Option<usize>,
    pub player: Board,
    pub bot: Board,
    pub phase: Phase,
    /// Who takes the turns of the bot.
    pub opponent: AnyBot<Bot>,
}

impl Play {
    pub fn filter(table: Arc<Table>) -> Self {
        let board = Board::full(&table);
        Self {
            table,
            mode: Mode::Filter,
            secret: None,
            player: board.clone(),
            bot: board,
            opponent: AnyBot::BuiltIn(Bot::Perfect),
            phase: Phase::PlayersTurn,
        }
    }

    /// The true answer about the bot's secret. Without a secret, it is always yes.
    pub fn answer_to(&self, query: &Query) -> bool {
        self.secret.is_none_or(|secret| query.is_true_of(&self.table, secret))
    }

    /// The game after the player's question.
    pub fn asking(&self, query: &Query) -> Self {
        Self { player: self.player.after(&self.table, query, self.answer_to(query)), ..self.clone() }
    }

    /// The game after the player's guess. A twin of the secret is a wrong guess too.
    pub fn guessing(&self, character: usize) -> Self {
        self.in_phase(Phase::Over { won: self.secret == Some(character) })
    }

    /// The game after the player's yes or no, or `None` if the bot is not waiting for an answer.
    pub fn answering(&self, yes: bool) -> Option<Self> {
        match self.phase {
            Phase::BotAsks(question) => Some(Self {
                bot: self.bot.after(&self.table, &question.into(), yes),
                ..self.in_phase(Phase::PlayersTurn)
            }),
            Phase::BotGuesses(_) => Some(self.in_phase(Phase::Over { won: !yes })),
            Phase::PlayersTurn | Phase::Over { .. } => None,
        }
    }

    pub fn in_phase(&self, phase: Phase) -> Self {
        Self { phase, ..self.clone() }
    }

    pub fn is_waiting_for_answer(&self) -> bool {
        matches!(self.phase, Phase::BotAsks(_) | Phase::BotGuesses(_))
    }

    /// The board that hints and trees are about.
    pub fn board(&self) -> &Board {
        if self.mode == Mode::Think { &self.bot } else { &self.player }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::who::reader::BuiltIn;

    fn remaining(questions: &[&str]) -> Vec<String> {
        let start = Play::filter(BuiltIn::Italian.table());
        let play =
            questions.iter().fold(start, |play, text| play.asking(&Query::parse(&play.table, text).unwrap()));
        play.table.names_of(&play.player.remaining).map(String::from).collect()
    }

    #[test]
    fn each_question_filters_those_that_remain() {
        assert_eq!(remaining(&["colorecapelli=biondo", "Occhiali"]), ["Joe"]);
        assert_eq!(remaining(&["Barba", "Colore Capelli!=Rosso", "Pelato"]), ["Richard"]);
    }

    #[test]
    fn guessing_the_twin_loses() {
        let table = BuiltIn::Italian.table();
        let (alex, max) = (table.character("alex").unwrap(), table.character("MAX").unwrap());
        assert_eq!(table.twins(), [[alex, max]]);
        let play = Play { mode: Mode::Secret, secret: Some(alex), ..Play::filter(table) };
        assert_eq!(play.guessing(max).phase, Phase::Over { won: false });
    }
}
