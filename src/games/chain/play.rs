//! A game that people play: who plays, what they have said, and who has won.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::bot::Bot;
use super::list::WordList;
use super::rules::{Position, Refusal};
use super::spelling::first_letter;
use super::teams::Teams;
use super::vocabulary::{self, Form};
use crate::games::State;
use crate::games::own_bot::AnyBot;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Player,
    Bot,
}

/// One player against a bot.
#[derive(Clone, Debug)]
pub struct Solo {
    pub bot: AnyBot<Bot>,
    pub opener: Side,
    pub resigned: bool,
    /// Whether the perfect bot has proven that it wins after its last word.
    pub bot_has_proof: bool,
}

impl Solo {
    pub fn new(bot: AnyBot<Bot>, opener: Side) -> Self {
        Self { bot, opener, resigned: false, bot_has_proof: false }
    }

    /// Who says the word at this index of the chain.
    pub fn speaker(&self, index: usize) -> Side {
        if index.is_multiple_of(2) == (self.opener == Side::Player) { Side::Player } else { Side::Bot }
    }
}

#[derive(Clone, Debug)]
pub enum Players {
    Solo(Solo),
    Teams(Teams),
}

/// A word of the chain. It does not refer to the list, because the list can be edited during the game.
#[derive(Debug)]
pub struct Said {
    pub form: Form,
    /// The letter that the next word must start with.
    pub letter: String,
    /// The index of the team that said it. It is `None` against a bot, and for the word of `start=`.
    pub team: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Play {
    pub list: Arc<WordList>,
    pub players: Players,
    pub chain: Vec<Arc<Said>>,
}

impl Play {
    pub fn new(list: Arc<WordList>, players: Players) -> Self {
        Self { list, players, chain: Vec::new() }
    }

    pub fn solo(&self) -> Option<&Solo> {
        match &self.players {
            Players::Solo(solo) => Some(solo),
            Players::Teams(_) => None,
        }
    }

    pub fn teams(&self) -> Option<&Teams> {
        match &self.players {
            Players::Teams(teams) => Some(teams),
            Players::Solo(_) => None,
        }
    }

    pub fn due_letter(&self) -> Option<&str> {
        self.chain.last().map(|said| said.letter.as_str())
    }

    /// The keys of the words that were said, and of their headwords.
    fn used_keys(&self) -> impl Iterator<Item = &String> {
        self.chain.iter().flat_map(|said| [&said.form.key, &said.form.headword])
    }

    pub fn position(&self) -> Position {
        Position::resume(
            Arc::clone(&self.list),
            self.used_keys().filter_map(|key| self.list.find_key(key)),
            self.due_letter(),
        )
    }

    /// The word that the player means by `typed`, if it may be said now.
    pub fn judge(&self, typed: &str) -> Result<Form, Refusal> {
        let form = vocabulary::look_up(&self.list, typed).ok_or(Refusal::Unknown)?;
        self.refusal(&form).map_or(Ok(form), Err)
    }

    /// Why a word that the list knows cannot be said now.
    pub fn refusal(&self, form: &Form) -> Option<Refusal> {
        if self.said_as(form).is_some() {
            Some(Refusal::Used)
        } else {
            self.due_letter().filter(|&due| due != first_letter(&form.key)).map(|_| Refusal::Letter)
        }
    }

    /// The form in which the same word has been said.
    pub fn said_as(&self, form: &Form) -> Option<&Form> {
        let is_same = |said: &&Form| said.headword == form.headword || said.key == form.key;
        self.chain.iter().map(|said| &said.form).find(is_same)
    }

    /// Adds a word to the chain. It does not change the scores or the turn of the teams.
    pub fn append(&mut self, form: Form) {
        self.append_for(form, None);
    }

    /// Adds the word of a person. A team gets a point for it, and the turn goes to the next team.
    pub fn say(&mut self, form: Form) {
        let team = match &mut self.players {
            Players::Teams(teams) => Some(teams.score_word()),
            Players::Solo(_) => None,
        };
        self.append_for(form, team);
    }

    fn append_for(&mut self, form: Form, team: Option<usize>) {
        let letter = self.list.last_letter(&form.key).to_owned();
        self.chain.push(Arc::new(Said { form, letter, team }));
    }

    pub fn resign(&mut self) {
        match &mut self.players {
            Players::Solo(solo) => solo.resigned = true,
            Players::Teams(teams) => teams.resign(),
        }
    }

    /// How many words of the list may be said now. The words that a theme only knows do not count.
    pub fn words_left(&self) -> usize {
        let Some(due) = self.due_letter() else { return self.list.len() };
        let used: FxHashSet<&String> = self
            .used_keys()
            .filter(|key| first_letter(key) == due && self.list.listed(key).is_some())
            .collect();
        self.list.count_starting_with(due) - used.len()
    }

    pub fn has_word(&self) -> bool {
        self.words_left() > 0
    }

    /// Whether a person has the turn, even if the list has no word for it. A word that the theme only knows
    /// can then still save the game.
    pub fn accepts_a_word(&self) -> bool {
        match &self.players {
            Players::Teams(teams) => teams.winner(true).is_none(),
            Players::Solo(solo) => !solo.resigned && solo.speaker(self.chain.len()) == Side::Player,
        }
    }

    /// A game of teams is `Won` when it has a winner.
    pub fn state(&self) -> State {
        match &self.players {
            Players::Teams(teams) if teams.winner(self.has_word()).is_some() => State::Won,
            Players::Teams(_) => State::Playing,
            Players::Solo(solo) if solo.resigned => State::Lost,
            // The bot replies at once, so the turn stays with it only when it had no word.
            Players::Solo(solo) if solo.speaker(self.chain.len()) == Side::Bot => State::Won,
            Players::Solo(_) if self.has_word() => State::Playing,
            Players::Solo(_) => State::Lost,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chain::themes::Theme;

    fn after(theme: &str, words: &[&str]) -> Play {
        let players = Players::Solo(Solo::new(AnyBot::BuiltIn(Bot::First), Side::Bot));
        let mut play = Play::new(Theme::named(theme).unwrap().list(), players);
        words.iter().for_each(|word| play.append(play.judge(word).unwrap()));
        play
    }

    #[test]
    fn whoever_has_no_word_loses() {
        assert_eq!(after("1", &["кот", "ТИГР", "рыба"]).state(), State::Playing);
        assert_eq!(after("1", &["кот", "тигр", "рыба", "аист"]).state(), State::Won);
        assert_eq!(after("1", &["жираф"]).state(), State::Lost);
    }

    #[test]
    fn a_refusal_gives_the_first_reason_that_applies() {
        let play = after("en-animals", &["cat"]);
        let refusals = ["tractor", "cat", "zebra", "TIGER"].map(|word| play.judge(word).err());
        assert_eq!(refusals, [Some(Refusal::Unknown), Some(Refusal::Used), Some(Refusal::Letter), None]);
    }

    #[test]
    fn a_plural_uses_up_its_word_and_the_chain_goes_on_from_its_own_letter() {
        let play = after("en-animals", &["dogs"]);
        assert_eq!((play.due_letter(), play.judge("dog").err()), (Some("s"), Some(Refusal::Used)));
        assert_eq!(play.list.spell(&play.position().used()), ["dog"]);
    }
}
