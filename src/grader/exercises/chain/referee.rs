//! The rules by which a word chain program is judged, one turn at a time.

use super::reaction::{BotMove, Reaction, ReactionReader};
use super::slips::ChainSlip;
use super::words::{History, Trap, Word};
use crate::games::chain::rules::Refusal;
use crate::games::chain::themes::{self, Theme};
use crate::games::chain::view::original::MENU;
use crate::grader::engine::Fault;
use crate::grader::engine::dialogue::{GameEnd, Next, ScreenLine, Turn, questions};
use crate::output::{msg, quoted};

/// The most words of the game that an explanation repeats.
const WORDS_SHOWN: usize = 8;

/// What happened in a turn that broke no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnKind {
    Opened,
    Refused,
    /// The bot accepted the player's word, and said one of its own.
    Answered,
    BotLost,
}

pub struct Referee<'a> {
    pub history: History<'a>,
    pub is_over: bool,
    reader: &'a mut ReactionReader,
}

impl<'a> Referee<'a> {
    /// Judges the first turn, in which the bot opens on the line with this index.
    pub fn start(
        history: History<'a>,
        reader: &'a mut ReactionReader,
        turn: &Turn,
        index: usize,
    ) -> Result<Self, Fault> {
        let line = turn.lines[index].number;
        if is_of_another_theme(&history.last, &turn.lines[..index]) {
            let why = msg!("chain-exercise-opening-of-other-theme", word = history.last);
            return Err(ChainSlip::ThemeIgnored.at(line, why));
        }
        if let Some(typed) = history.earlier.last().filter(|typed| !history.last.may_follow(typed)) {
            return Err(bot_says_wrong_word(&history.last, typed, Refusal::Letter).at_line(line));
        }
        reader.learn_opening(history.program_words, turn, index);
        let has_lost = history.is_stuck()
            && turn.lines[index..].iter().any(|line| history.program_words.announces(line, GameEnd::Lost));
        let referee = Self { history, is_over: has_lost || turn.next == Next::Ends, reader };
        referee.check_player_is_stuck(line).map(|()| referee)
    }

    /// Whether the turn ends with a question such as "Continue?" in the middle of the game. After
    /// the game, the same question offers a new one.
    pub fn is_interrupted(&self, turn: &Turn) -> bool {
        if !questions::waits_to_go_on(turn) {
            return false;
        }
        let (typed, reaction) = (Word::new(&turn.typed.text), self.reader.read(&self.history, turn));
        let mut history = self.history.with(&typed);
        if let Some(bot_move) = &reaction.bot_move {
            history = history.with(&bot_move.word);
        }
        let is_accepted = self.history.refusal(&typed).is_none() && !reaction.names_mistake;
        !reaction.has_result() && (turn.lines.len() == 1 || (is_accepted && !history.is_stuck()))
    }

    pub fn judge(&mut self, turn: &Turn) -> Result<TurnKind, Fault> {
        let typed = Word::new(&turn.typed.text);
        let reaction = self.reader.read(&self.history, turn);
        let kind = match self.history.refusal(&typed) {
            Some(refusal) => self.after_wrong_word(&typed, refusal, turn, &reaction),
            None => self.after_allowed_word(&typed, turn, &reaction),
        };
        kind.map_err(|fault| self.explain(self.name_trap(fault, &typed, &reaction)))
    }

    /// A wrong word must be refused. The program may ask again, or end the game.
    fn after_wrong_word(
        &mut self,
        typed: &Word,
        refusal: Refusal,
        turn: &Turn,
        reaction: &Reaction,
    ) -> Result<TurnKind, Fault> {
        let is_last_turn = reaction.stops || turn.next == Next::Unknown;
        let has_given_up = if reaction.victory.is_some() {
            is_last_turn || !(reaction.asks_for_word || reaction.is_refusal)
        } else {
            // The program stops although it asks again after other wrong words, and the bot has no answer.
            let says_no = reaction.is_refusal || reaction.names_mistake;
            reaction.stops && !says_no && self.reader.asks_again() && self.history.with(typed).is_stuck()
        };
        if reaction.bot_move.is_some() || (has_given_up && reaction.defeat.is_none()) {
            let line = reaction.bot_move.as_ref().map_or(turn.first_line(), |bot_move| bot_move.line);
            return Err(accepts_wrong_word(typed, &self.history.last, refusal).at_line(line));
        }
        if refusal == Refusal::Unknown {
            self.reader.learn_refusal(reaction);
        }
        Ok(self.refused(reaction))
    }

    fn after_allowed_word(
        &mut self,
        typed: &Word,
        turn: &Turn,
        reaction: &Reaction,
    ) -> Result<TurnKind, Fault> {
        if let Some(bot_move) = &reaction.bot_move {
            self.history = self.history.with(typed);
            return self.after_bot_move(bot_move, turn, reaction).map(|()| TurnKind::Answered);
        }
        let spelling = typed.spelling.to_lowercase();
        let is_certain = self.history.certain_moves().any(|word| word.spelling.to_lowercase() == spelling);
        // Some programs take the words that end in a letter such as `ь` out of their lists.
        let may_be_refused = !is_certain || typed.certain_due_letter().is_none();
        if may_be_refused && reaction.victory.is_none() {
            return Ok(self.refused(reaction));
        }
        if reaction.is_refusal || (reaction.names_mistake && reaction.defeat.is_some()) {
            return Err(refuses_right_word(typed).at_line(turn.first_line()));
        }
        self.history = self.history.with(typed);
        self.is_over = true;
        self.after_no_move(turn, reaction).map(|()| TurnKind::BotLost)
    }

    fn refused(&mut self, reaction: &Reaction) -> TurnKind {
        self.is_over = reaction.stops || (reaction.defeat.is_some() && !reaction.asks_for_word);
        TurnKind::Refused
    }

    fn after_bot_move(&mut self, bot_move: &BotMove, turn: &Turn, reaction: &Reaction) -> Result<(), Fault> {
        let BotMove { word, line, .. } = bot_move;
        if let Some(refusal) = self.history.refusal(word) {
            return Err(bot_says_wrong_word(word, &self.history.last, refusal).at_line(*line));
        }
        self.history = self.history.with(word);
        let says_more = turn.lines.last().is_some_and(|last| last.number > *line) && !reaction.asks_for_word;
        self.is_over = reaction.stops || reaction.has_result() || (self.history.is_stuck() && says_more);
        if let (Some(victory), None) = (&reaction.victory, &reaction.defeat) {
            let why = msg!("chain-exercise-bot-has-won", text = quoted(&victory.text));
            return Err(ChainSlip::WrongWinner.at(victory.number, why));
        }
        if !self.is_over {
            self.reader.learn_move(reaction);
        }
        self.check_player_is_stuck(turn.last_line())
    }

    /// The bot may be without a word only if none is left, and then the game must end with its loss.
    fn after_no_move(&self, turn: &Turn, reaction: &Reaction) -> Result<(), Fault> {
        let (line, letter) = (turn.first_line(), self.history.last.quoted_last_letter());
        let goes_on = reaction.asks_for_word && !reaction.stops;
        if let Some(first) = turn.lines.first().filter(|_| goes_on && reaction.victory.is_none()) {
            let why = msg!("chain-exercise-no-answer", letter = letter, text = quoted(&first.text));
            Err(ChainSlip::BotUnknownWord.at(line, why))
        } else if let Some(word) = self.history.certain_moves().next() {
            Err(bot_gives_up(word).at_line(line))
        } else if turn.lines.is_empty() {
            Err(ChainSlip::WrongWinner.at(line, msg!("chain-exercise-no-result", letter = letter)))
        } else if goes_on {
            Err(ChainSlip::GameGoesOn.at(turn.last_line(), msg!("chain-exercise-goes-on", letter = letter)))
        } else if let (Some(defeat), None) = (&reaction.defeat, &reaction.victory) {
            let why = msg!("chain-exercise-player-has-won", letter = letter, text = quoted(&defeat.text));
            Err(ChainSlip::WrongWinner.at(defeat.number, why))
        } else {
            Ok(())
        }
    }

    /// After the bot's word, the game may be over only if the player has no word left.
    fn check_player_is_stuck(&self, line: usize) -> Result<(), Fault> {
        match self.history.certain_moves().next().filter(|_| self.is_over) {
            Some(word) => {
                Err(ChainSlip::GameEndsEarly.at(line, msg!("chain-exercise-ends-early", word = word)))
            }
            None => Ok(()),
        }
    }

    /// Says what is special about the word at fault, if that is the likely cause.
    fn name_trap(&self, fault: Fault, typed: &Word, reaction: &Reaction) -> Fault {
        let has = |trap, word: &Word| self.history.theme.with_trap(trap).any(|other| other == word);
        let repeated = match fault.slip.variant() {
            Some(ChainSlip::AcceptsUsedWord) => Some(typed),
            Some(ChainSlip::BotRepeats) => reaction.bot_move.as_ref().map(|bot_move| &bot_move.word),
            _ => None,
        };
        if repeated.is_some_and(|word| has(Trap::ListedTwice, word)) {
            fault.with_slip(ChainSlip::ListedTwice).followed_by(msg!("chain-exercise-listed-twice"))
        } else if fault.slip == ChainSlip::RefusesRightWord && has(Trap::NoComma, typed) {
            fault.followed_by(msg!("chain-exercise-no-comma"))
        } else {
            fault
        }
    }

    /// Adds the game so far to a fault, and says where the word list is from if that may be the cause.
    fn explain(&self, fault: Fault) -> Fault {
        let mut said: Vec<&str> = self.history.said().map(|word| &*word.spelling).collect();
        if said.len() > WORDS_SHOWN {
            said.splice(..said.len() - WORDS_SHOWN, ["…"]);
        }
        let fault = fault.followed_by(msg!("chain-exercise-words-so-far", words = said.join(" → ")));
        if self.history.theme.is_assumed && ChainSlip::depends_on_list(&fault) {
            fault.followed_by(msg!("chain-exercise-original-lists"))
        } else {
            fault
        }
    }
}

fn accepts_wrong_word(word: &Word, previous: &Word, refusal: Refusal) -> Fault {
    match refusal {
        Refusal::Unknown => {
            ChainSlip::AcceptsUnknownWord.fault(msg!("chain-exercise-accepts-unknown", word = word))
        }
        Refusal::Used => ChainSlip::AcceptsUsedWord.fault(msg!("chain-exercise-accepts-used", word = word)),
        Refusal::Letter => {
            let why =
                msg!("chain-exercise-accepts-letter", word = word, letter = previous.quoted_last_letter());
            ChainSlip::AcceptsWrongLetter.fault(why)
        }
    }
}

fn bot_says_wrong_word(word: &Word, previous: &Word, refusal: Refusal) -> Fault {
    match refusal {
        Refusal::Unknown => ChainSlip::BotUnknownWord.fault(msg!("chain-exercise-bot-unknown", word = word)),
        Refusal::Used => ChainSlip::BotRepeats.fault(msg!("chain-exercise-bot-repeats", word = word)),
        Refusal::Letter => {
            let why = msg!("chain-exercise-bot-letter", word = word, letter = previous.quoted_last_letter());
            ChainSlip::BotWrongLetter.fault(why)
        }
    }
}

pub fn refuses_right_word(word: &Word) -> Fault {
    ChainSlip::RefusesRightWord.fault(msg!("chain-exercise-refuses-right-word", word = word))
}

pub fn bot_gives_up(possible_answer: &Word) -> Fault {
    ChainSlip::BotGivesUp.fault(msg!("chain-exercise-bot-gives-up", word = possible_answer))
}

/// Whether these lines show a choice from the original exercise's menu, and the opening is a word
/// of another of its themes.
fn is_of_another_theme(opening: &Word, lines: &[ScreenLine]) -> bool {
    let mut after_menu = lines.iter().skip_while(|line| !MENU.last().is_some_and(|wording| line.is(wording)));
    let holds_opening = |theme: &'static Theme| theme.list().find(&opening.spelling).is_some();
    let chosen = after_menu.nth(1).and_then(|line| themes::original().find(|theme| theme.name == line.text));
    chosen.is_some_and(|theme| !holds_opening(theme)) && themes::original().any(holds_opening)
}
