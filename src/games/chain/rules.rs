//! Which words may be said, and who has won.

use std::sync::Arc;

use super::lexicon::Lexicon;
use super::solver::Link;
use crate::games::State;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Player,
    Bot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// The sheet's: the first fitting word in list order.
    First,
    Random,
    Perfect,
}

/// Why a word is refused: the first of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Unknown,
    Used,
    Letter,
}

#[derive(Clone, Debug)]
pub struct Play {
    pub lexicon: Arc<Lexicon>,
    pub bot: Bot,
    pub opener: Side,
    /// The words said so far.
    pub chain: Vec<usize>,
    pub resigned: bool,
    /// Whether the perfect bot has proven that it wins from its last word.
    pub bot_has_proof: bool,
}

impl Play {
    pub fn new(lexicon: Arc<Lexicon>, bot: Bot, opener: Side) -> Self {
        Self { lexicon, bot, opener, chain: Vec::new(), resigned: false, bot_has_proof: false }
    }

    /// The letter that the next word must start with.
    pub fn due(&self) -> Option<usize> {
        self.chain.last().map(|&word| self.lexicon.links[word].last)
    }

    pub fn due_letter(&self) -> Option<char> {
        self.due().map(|letter| self.lexicon.letter(letter))
    }

    /// Who says the word at this place in the chain.
    pub fn speaker(&self, place: usize) -> Side {
        if place.is_multiple_of(2) == (self.opener == Side::Player) { Side::Player } else { Side::Bot }
    }

    pub fn unused(&self) -> Vec<usize> {
        let mut used = vec![false; self.lexicon.len()];
        self.chain.iter().for_each(|&word| used[word] = true);
        (0..used.len()).filter(|&word| !used[word]).collect()
    }

    pub fn links(&self, words: &[usize]) -> Vec<Link> {
        words.iter().map(|&word| self.lexicon.links[word]).collect()
    }

    /// The words that may be said now, in list order.
    pub fn legal(&self) -> Vec<usize> {
        self.unused().into_iter().filter(|&word| self.fits(word)).collect()
    }

    pub fn judge(&self, spelling: &str) -> Result<usize, Refusal> {
        match self.lexicon.find(spelling) {
            None => Err(Refusal::Unknown),
            Some(word) if self.chain.contains(&word) => Err(Refusal::Used),
            Some(word) if !self.fits(word) => Err(Refusal::Letter),
            Some(word) => Ok(word),
        }
    }

    pub fn saying(mut self, word: usize) -> Self {
        self.chain.push(word);
        self
    }

    pub fn state(&self) -> State {
        match self.speaker(self.chain.len()) {
            _ if self.resigned => State::Lost,
            _ if !self.legal().is_empty() => State::Playing,
            Side::Player => State::Lost,
            Side::Bot => State::Won,
        }
    }

    fn fits(&self, word: usize) -> bool {
        self.due().is_none_or(|due| self.lexicon.links[word].first == due)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chain::themes;

    fn after(words: &[&str]) -> Play {
        let start = Play::new(Arc::new(themes::ALL[0].lexicon("")), Bot::First, Side::Bot);
        words.iter().fold(start, |play, word| play.clone().saying(play.judge(word).unwrap()))
    }

    #[test]
    fn a_refusal_gives_the_first_reason_that_applies() {
        let refusals = ["трактор", "кот", "зебра"].map(|word| after(&["кот"]).judge(word));
        assert_eq!(refusals, [Refusal::Unknown, Refusal::Used, Refusal::Letter].map(Err));
    }

    #[test]
    fn whoever_has_no_word_loses() {
        assert_eq!(after(&["кот", "ТИГР", "рыба"]).state(), State::Playing);
        assert_eq!(after(&["кот", "тигр", "рыба", "аист"]).state(), State::Won);
        assert_eq!(after(&["жираф"]).state(), State::Lost);
    }
}
