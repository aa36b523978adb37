//! Questions, boards, and whose turn it is.

use std::sync::Arc;

use super::solver::Question;
use super::table::{NO, Table, YES};

/// A question as a player may put it, which is freer than a solver's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    pub attribute: usize,
    pub value: Wanted,
    pub negated: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    Known(u32),
    /// A value that nobody has is a fair question.
    Unheard(String),
}

#[derive(Debug, PartialEq, Eq)]
pub enum BadQuery<'a> {
    UnknownAttribute(&'a str),
    NeedsValue(usize),
}

impl Query {
    /// Reads `A=V`, `A!=V` or `A`.
    pub fn parse<'a>(table: &Table, text: &'a str) -> Result<Self, BadQuery<'a>> {
        let text = text.trim();
        // A heading may itself hold `=` or end in `?`, so every reading is tried.
        let splits = text
            .match_indices('=')
            .take(8)
            .map(|(at, _)| (&text[..at], Some(text[at + 1..].trim_start_matches('='))));
        let readings = splits.chain([(text, None), (text.trim_end_matches('?'), None)]);
        for (name, value) in readings {
            let negation = name
                .trim_end()
                .strip_suffix('!')
                .and_then(|name| table.attribute(name))
                .filter(|_| value.is_some());
            if let Some(attribute) = negation.or_else(|| table.attribute(name)) {
                return Self::about(table, attribute, value, negation.is_some());
            }
        }
        Err(BadQuery::UnknownAttribute(text.split(['=', '!']).next().unwrap_or(text).trim_end()))
    }

    fn about(
        table: &Table,
        attribute: usize,
        value: Option<&str>,
        negated: bool,
    ) -> Result<Self, BadQuery<'static>> {
        let is_yes_no = table.attributes[attribute].is_yes_no;
        let known = |word: &str| {
            table.value(attribute, word).or_else(|| table.value(attribute, word.strip_suffix('?')?))
        };
        let value = match value.map(str::trim) {
            None if is_yes_no => Wanted::Known(YES),
            None => return Err(BadQuery::NeedsValue(attribute)),
            // An empty cell is a no, but a question that ends at its `=` has been cut off.
            Some("") if is_yes_no => return Err(BadQuery::NeedsValue(attribute)),
            Some(word) => known(word).map_or_else(|| Wanted::Unheard(word.to_owned()), Wanted::Known),
        };
        Ok(match value {
            Wanted::Known(value) if is_yes_no && negated => {
                Self { attribute, value: Wanted::Known(YES + NO - value), negated: false }
            }
            value => Self { attribute, value, negated },
        })
    }

    pub fn holds(&self, table: &Table, person: usize) -> bool {
        (self.value == Wanted::Known(table.columns[self.attribute][person])) != self.negated
    }
}

impl From<Question> for Query {
    fn from(Question { attribute, value }: Question) -> Self {
        Self { attribute, value: Wanted::Known(value), negated: false }
    }
}

/// One side's view: who could still be the character that it seeks.
#[derive(Clone, Debug)]
pub struct Board {
    /// In table order.
    pub standing: Arc<[usize]>,
    pub asked: usize,
}

impl Board {
    pub fn after(&self, table: &Table, query: &Query, answer: bool) -> Self {
        let standing = self.standing.iter().copied().filter(|&person| query.holds(table, person) == answer);
        Self { standing: standing.collect(), asked: self.asked.saturating_add(1) }
    }

    /// The sheet's verdict.
    pub fn is_won(&self) -> bool {
        self.standing.len() == 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The sheet's game: every answer is yes.
    Filter,
    Secret,
    Think,
    Duel,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    PlayersTurn,
    BotAsks(Question),
    /// One name, or in `Think` all the twins.
    BotGuesses(Vec<usize>),
    Over {
        won: bool,
    },
}

#[derive(Clone, Debug)]
pub struct Play {
    pub table: Arc<Table>,
    pub mode: Mode,
    /// The bot's character. The player's is never typed in, so the bot cannot look at it.
    pub secret: Option<usize>,
    pub player: Board,
    pub bot: Board,
    pub phase: Phase,
}

impl Play {
    pub fn filter(table: Arc<Table>) -> Self {
        let board = Board { standing: table.everyone().into(), asked: 0 };
        Self {
            table,
            mode: Mode::Filter,
            secret: None,
            player: board.clone(),
            bot: board,
            phase: Phase::PlayersTurn,
        }
    }

    /// The bot's truthful answer, or the filter game's yes.
    pub fn answer_to(&self, query: &Query) -> bool {
        self.secret.is_none_or(|secret| query.holds(&self.table, secret))
    }

    pub fn asking(&self, query: &Query) -> Self {
        Self { player: self.player.after(&self.table, query, self.answer_to(query)), ..self.clone() }
    }

    /// Guessing the secret's twin is as wrong as any other wrong guess.
    pub fn guessing(&self, person: usize) -> Self {
        self.in_phase(Phase::Over { won: self.secret == Some(person) })
    }

    /// After the player's yes or no, if the bot is waiting for one.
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

    /// The board that hints and trees are about.
    pub fn board(&self) -> &Board {
        if self.mode == Mode::Think { &self.bot } else { &self.player }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::who::reader::BuiltIn;

    fn standing(questions: &[&str]) -> Vec<String> {
        let start = Play::filter(Arc::new(BuiltIn::Italian.table()));
        let play =
            questions.iter().fold(start, |play, text| play.asking(&Query::parse(&play.table, text).unwrap()));
        play.table.names_of(&play.player.standing).into_iter().map(String::from).collect()
    }

    #[test]
    fn a_yes_may_be_spelt_in_many_ways() {
        for question in
            ["Barba=SI", "barba = sì", "BARBA==True", "Barba", "Barba?", "Barba != NO", "barba=да"]
        {
            assert_eq!(standing(&[question]), ["Bill", "David", "Philip", "Richard"], "{question}");
        }
    }

    #[test]
    fn questions_add_up() {
        assert_eq!(standing(&["colorecapelli=biondo", "Occhiali"]), ["Joe"]);
        assert_eq!(standing(&["Barba", "Colore Capelli!=Rosso", "Pelato"]), ["Richard"]);
    }

    #[test]
    fn a_value_that_nobody_has_keeps_nobody() {
        assert!(standing(&["Colore Capelli=Verde"]).is_empty());
        assert_eq!(standing(&["Colore Capelli!=Verde"]).len(), 24);
    }

    #[test]
    fn a_question_needs_a_known_attribute_and_a_value() {
        let table = BuiltIn::Italian.table();
        assert_eq!(Query::parse(&table, "Brba != SI"), Err(BadQuery::UnknownAttribute("Brba")));
        assert_eq!(Query::parse(&table, "Barba="), Err(BadQuery::NeedsValue(6)));
        assert_eq!(Query::parse(&table, "Sesso"), Err(BadQuery::NeedsValue(0)));
    }

    #[test]
    fn guessing_the_twin_loses() {
        let table = Arc::new(BuiltIn::Italian.table());
        let (alex, max) = (table.person("alex").unwrap(), table.person("MAX").unwrap());
        assert_eq!(table.twins(), [[alex, max]]);
        let play = Play { mode: Mode::Secret, secret: Some(alex), ..Play::filter(table) };
        assert_eq!(play.guessing(max).phase, Phase::Over { won: false });
    }
}
