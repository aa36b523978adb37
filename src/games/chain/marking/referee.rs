//! The rules by which a word chain program is judged, one turn at a time.

use super::super::rules::Refusal;
use super::bot_move::BotMove;
use super::chain::Chain;
use super::reply::{Habits, Reply};
use super::slips::ChainSlip;
use super::word::Word;
use super::wording;
use crate::games::marking::Fault;
use crate::games::marking::dialogue::phrases::PLAYER_LOST;
use crate::games::marking::dialogue::{Next, Turn};
use crate::output::{Message, msg, quoted};

/// The most words of the game that an explanation repeats.
const WORDS_SHOWN: usize = 8;

/// What happened in a turn that broke no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Opened,
    Refused,
    /// The bot accepted the player's word, and said one of its own.
    Answered,
    BotLost,
}

pub struct Referee<'a> {
    pub chain: Chain<'a>,
    pub is_over: bool,
    habits: &'a mut Habits,
}

impl<'a> Referee<'a> {
    /// Judges the first turn, in which the bot opens on the line with this index.
    pub fn start(chain: Chain<'a>, habits: &'a mut Habits, turn: &Turn, index: usize) -> Result<Self, Fault> {
        let line = turn.lines[index].number;
        if wording::is_of_another_theme(&chain.last, &turn.lines[..index]) {
            let why = msg!("chain-marking-opening-of-other-theme", word = quoted(&chain.last.spelling));
            return Err(ChainSlip::ThemeIgnored.at(line, why));
        }
        if let Some(typed) = chain.earlier.last().filter(|typed| !chain.last.may_follow(typed)) {
            let (word, letter) = (quoted(&chain.last.spelling), quoted(&typed.last_letter().to_string()));
            let why = msg!("chain-marking-bot-letter", word = word, letter = letter);
            return Err(ChainSlip::BotWrongLetter.at(line, why));
        }
        habits.learn_opening(chain.vocabulary, turn, index);
        let has_lost = chain.is_stuck() && turn.lines[index..].iter().any(|line| PLAYER_LOST.stated_in(line));
        let referee = Self { chain, is_over: has_lost || turn.next == Next::Ends, habits };
        referee.check_player_is_stuck(line).map(|()| referee)
    }

    /// Whether the turn ends with a question such as "Continue?" in the middle of the game. After
    /// the game, the same question offers a new one.
    pub fn is_interrupted(&self, turn: &Turn) -> bool {
        if !turn.asks_to_go_on() {
            return false;
        }
        let (typed, reply) = (Word::new(&turn.typed.text), self.habits.read(&self.chain, turn));
        let mut chain = self.chain.with(&typed);
        if let Some(bot_move) = &reply.bot_move {
            chain = chain.with(&bot_move.word);
        }
        let is_accepted = self.chain.refusal(&typed).is_none() && !reply.names_mistake;
        let has_result = reply.victory.is_some() || reply.defeat.is_some();
        !has_result && (turn.lines.len() == 1 || (is_accepted && !chain.is_stuck()))
    }

    pub fn judge(&mut self, turn: &Turn) -> Result<Event, Fault> {
        let typed = Word::new(&turn.typed.text);
        let reply = self.habits.read(&self.chain, turn);
        let event = match self.chain.refusal(&typed) {
            Some(refusal) => self.after_wrong_word(&typed, refusal, turn, &reply),
            None => self.after_allowed_word(&typed, turn, &reply),
        };
        event.map_err(|fault| self.explain(fault))
    }

    /// A wrong word must be refused. The program may ask again, or end the game.
    fn after_wrong_word(
        &mut self,
        typed: &Word,
        refusal: Refusal,
        turn: &Turn,
        reply: &Reply,
    ) -> Result<Event, Fault> {
        let is_last_turn = reply.stops || turn.next == Next::Unknown;
        let bot_gives_up = if reply.victory.is_some() {
            is_last_turn || !(reply.asks_for_word || reply.is_refusal)
        } else {
            // The program stops although it asks again after other wrong words, and the bot has no answer.
            let is_bot_stuck = self.chain.with(typed).is_stuck();

            reply.stops
                && self.habits.asks_again()
                && is_bot_stuck
                && !reply.is_refusal
                && !reply.names_mistake
        };
        if reply.bot_move.is_some() || (bot_gives_up && reply.defeat.is_none()) {
            let word = quoted(&typed.spelling);
            let line = reply.bot_move.as_ref().map_or(turn.first_line(), |bot_move| bot_move.line);
            return Err(match refusal {
                Refusal::Unknown => {
                    ChainSlip::AcceptsUnknownWord.at(line, msg!("chain-marking-accepts-unknown", word = word))
                }
                Refusal::Used => {
                    ChainSlip::AcceptsUsedWord.at(line, msg!("chain-marking-accepts-used", word = word))
                }
                Refusal::Letter => {
                    let why =
                        msg!("chain-marking-accepts-letter", word = word, letter = due_letter(&self.chain));
                    ChainSlip::AcceptsWrongLetter.at(line, why)
                }
            });
        }
        if refusal == Refusal::Unknown {
            self.habits.learn_refusal(reply);
        }
        Ok(self.refused(reply))
    }

    fn after_allowed_word(&mut self, typed: &Word, turn: &Turn, reply: &Reply) -> Result<Event, Fault> {
        if let Some(bot_move) = &reply.bot_move {
            self.chain = self.chain.with(typed);
            return self.after_bot_move(bot_move, turn, reply).map(|()| Event::Answered);
        }
        let is_certain = self
            .chain
            .certain_moves()
            .any(|word| word.spelling.to_lowercase() == typed.spelling.to_lowercase());
        // Some programs take the words that end in a letter such as `ь` out of their lists.
        let may_be_refused = !is_certain || typed.certain_due_letter().is_none();
        if may_be_refused && reply.victory.is_none() {
            return Ok(self.refused(reply));
        }
        if reply.is_refusal || (reply.names_mistake && reply.defeat.is_some()) {
            let why = msg!("chain-marking-refuses-right-word", word = quoted(&typed.spelling));
            return Err(ChainSlip::RefusesRightWord.at(turn.first_line(), why));
        }
        (self.chain, self.is_over) = (self.chain.with(typed), true);
        self.after_no_move(turn, reply).map(|()| Event::BotLost)
    }

    fn refused(&mut self, reply: &Reply) -> Event {
        self.is_over = reply.stops || (reply.defeat.is_some() && !reply.asks_for_word);
        Event::Refused
    }

    fn after_bot_move(&mut self, bot_move: &BotMove, turn: &Turn, reply: &Reply) -> Result<(), Fault> {
        let (word, line) = (quoted(&bot_move.word.spelling), bot_move.line);
        match self.chain.refusal(&bot_move.word) {
            Some(Refusal::Unknown) => {
                return Err(
                    ChainSlip::BotUnknownWord.at(line, msg!("chain-marking-bot-unknown", word = word))
                );
            }
            Some(Refusal::Used) => {
                return Err(ChainSlip::BotRepeats.at(line, msg!("chain-marking-bot-repeats", word = word)));
            }
            Some(Refusal::Letter) => {
                let why = msg!("chain-marking-bot-letter", word = word, letter = due_letter(&self.chain));
                return Err(ChainSlip::BotWrongLetter.at(line, why));
            }
            None => self.chain = self.chain.with(&bot_move.word),
        }
        let is_player_stuck = self.chain.is_stuck();
        let says_more = turn.lines.last().is_some_and(|last| last.number > line) && !reply.asks_for_word;
        self.is_over = reply.stops
            || reply.victory.is_some()
            || reply.defeat.is_some()
            || (is_player_stuck && says_more);
        if let (Some(victory), None) = (&reply.victory, &reply.defeat) {
            return Err(ChainSlip::WrongWinner
                .at(victory.number, msg!("chain-marking-bot-has-won", text = quoted(&victory.text))));
        }
        if !self.is_over {
            self.habits.learn_move(reply);
        }
        self.check_player_is_stuck(turn.last_line())
    }

    /// The bot may be without a word only if none is left, and then the game must end with its loss.
    fn after_no_move(&self, turn: &Turn, reply: &Reply) -> Result<(), Fault> {
        let (line, letter) = (turn.first_line(), due_letter(&self.chain));
        let goes_on = reply.asks_for_word && !reply.stops;
        match (self.chain.certain_moves().next(), turn.lines.first()) {
            (_, Some(first)) if goes_on && reply.victory.is_none() => {
                let why = msg!("chain-marking-no-answer", letter = letter, text = quoted(&first.text));
                Err(ChainSlip::BotUnknownWord.at(line, why))
            }
            (Some(word), _) => Err(ChainSlip::BotGivesUp
                .at(line, msg!("chain-marking-bot-gives-up", word = quoted(&word.spelling)))),
            (None, None) => {
                Err(ChainSlip::WrongWinner.at(line, msg!("chain-marking-no-result", letter = letter)))
            }
            (None, _) if goes_on => {
                Err(ChainSlip::GameGoesOn
                    .at(turn.last_line(), msg!("chain-marking-goes-on", letter = letter)))
            }
            (None, _) => match (&reply.defeat, &reply.victory) {
                (Some(defeat), None) => {
                    let why =
                        msg!("chain-marking-player-has-won", letter = letter, text = quoted(&defeat.text));
                    Err(ChainSlip::WrongWinner.at(defeat.number, why))
                }
                _ => Ok(()),
            },
        }
    }

    /// After the bot's word, the game may be over only if the player has no word left.
    fn check_player_is_stuck(&self, line: usize) -> Result<(), Fault> {
        match self.chain.certain_moves().next() {
            Some(word) if self.is_over => Err(ChainSlip::GameEndsEarly
                .at(line, msg!("chain-marking-ends-early", word = quoted(&word.spelling)))),
            _ => Ok(()),
        }
    }

    /// Adds the game so far to a fault, and says where the word list is from if that may be the cause.
    fn explain(&self, fault: Fault) -> Fault {
        let said: Vec<&str> = self.chain.said().map(|word| &*word.spelling).collect();
        let hidden = said.len().saturating_sub(WORDS_SHOWN);
        let shown: Vec<&str> =
            (hidden > 0).then_some("…").into_iter().chain(said[hidden..].iter().copied()).collect();
        let fault = fault.followed_by(msg!("chain-marking-words-so-far", words = shown.join(" → ")));
        let depends_on_list = matches!(
            fault.slip.id.parse(),
            Ok(ChainSlip::AcceptsUnknownWord
                | ChainSlip::BotUnknownWord
                | ChainSlip::RefusesRightWord
                | ChainSlip::BotGivesUp)
        );
        if depends_on_list && self.chain.theme.is_assumed {
            fault.followed_by(msg!("chain-marking-original-lists"))
        } else {
            fault
        }
    }
}

fn due_letter(chain: &Chain) -> Message {
    quoted(&chain.last.last_letter().to_string())
}
