//! The start of a game: answering a program's questions until the bot has said its first word.

use std::collections::HashMap;

use super::chain::Chain;
use super::menu;
use super::reply::{Habits, REFUSAL};
use super::slips::ChainSlip;
use super::vocabulary::{ThemeWords, Vocabulary};
use super::word::Word;
use crate::games::marking::Fault;
use crate::games::marking::dialogue::phrases::{self, PLAYER_WON};
use crate::games::marking::dialogue::{Conversation, Line, Next, Stop, Turn};
use crate::output::{msg, quoted};

/// The most questions that are answered before the bot's first word.
const MAX_QUESTIONS: usize = 5;
/// The most questions that are answered before the player's first word.
const MAX_QUESTIONS_FOR_PLAYER: usize = 3;
/// The player's first word is taken from one of this many lists.
const LISTS_TRIED: usize = 6;

/// Who says the first word of a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Starter {
    Bot,
    /// The player answers some questions, and then says a word of the list with this index.
    Player {
        questions: usize,
        list: usize,
    },
}

/// The starter that has worked for each choice of the menu.
#[derive(Default)]
pub struct Starters(HashMap<usize, Starter>);

impl Starters {
    /// The starters to try, until one of them makes the bot say a word.
    pub fn candidates(&self, choice: usize, vocabulary: &Vocabulary) -> Vec<Starter> {
        let player = |questions| {
            let lists = vocabulary.likeliest_lists().into_iter().take(LISTS_TRIED);
            lists.map(move |list| Starter::Player { questions, list })
        };
        match (self.0.get(&choice), self.0.get(&0)) {
            (Some(&known), _) | (None, Some(&known @ Starter::Bot)) => vec![known],
            (None, Some(&Starter::Player { questions, .. })) => player(questions).collect(),
            (None, None) => {
                let players = (0..=MAX_QUESTIONS_FOR_PLAYER).flat_map(player);
                std::iter::once(Starter::Bot).chain(players).collect()
            }
        }
    }

    pub fn learn(&mut self, choice: usize, starter: Starter) {
        self.0.insert(choice, starter);
    }

    pub fn is_player(&self) -> bool {
        self.0.values().any(|starter| *starter != Starter::Bot)
    }
}

/// The bot's first word.
pub struct Opening {
    pub word: Word,
    /// The word that the bot answers, if the player starts.
    pub player_word: Option<Word>,
    /// Everything up to the next prompt for a word, and the index of the opening's line in it.
    pub turn: Turn,
    pub line_index: usize,
    /// The themes of the program's menu, as they are typed.
    pub choices: Vec<String>,
}

/// One attempt to start a game.
pub struct Start<'a> {
    pub conversation: &'a mut Conversation,
    pub vocabulary: &'a Vocabulary,
    pub habits: &'a mut Habits,
    /// The index of the theme in the menu.
    pub choice: usize,
    /// How many games have been played, so that the player starts each with another word.
    pub games: usize,
}

impl Start<'_> {
    pub fn reach_opening(self, starter: Starter) -> Result<Opening, Stop> {
        match starter {
            Starter::Bot => self.wait_for_bot(),
            Starter::Player { questions, list } => self.say_first_word(questions, list),
        }
    }

    fn wait_for_bot(mut self) -> Result<Opening, Stop> {
        let (mut turn, mut choices) = (self.conversation.listen()?, Vec::new());
        for _ in 0..=MAX_QUESTIONS {
            // A menu may name an example for each theme.
            let is_example = |line: &Line| {
                choices.is_empty()
                    && menu::is_choice(line)
                    && !menu::choices(self.vocabulary, &turn.lines).is_empty()
            };
            let opening = self.vocabulary.opening(&turn.lines);
            if let Some((word, index)) = opening.filter(|&(_, index)| !is_example(&turn.lines[index])) {
                let line = turn.lines[index].number;
                return self.opening(word.clone(), line, turn, choices);
            }
            if turn.next != Next::Waits {
                break;
            }
            turn = self.answer(&turn, &mut choices)?;
        }
        Err(no_opening().into())
    }

    fn say_first_word(mut self, questions: usize, list: usize) -> Result<Opening, Stop> {
        let (mut turn, mut choices) = (self.conversation.listen()?, Vec::new());
        for _ in 0..questions {
            if turn.next == Next::Waits {
                turn = self.answer(&turn, &mut choices)?;
            }
        }
        let theme = self.vocabulary.theme_in(vec![list]);
        let (typed, possible_answer) = first_move(self.vocabulary, &theme, self.games)
            .filter(|_| turn.next == Next::Waits)
            .ok_or_else(no_opening)?;
        turn = self.conversation.say(&typed.spelling)?;
        if answer_in(self.vocabulary, typed, &turn.lines).is_none() && turn.asks_to_go_on() {
            turn = self.conversation.go_on(turn)?;
        }
        let Some((word, line)) = answer_in(self.vocabulary, typed, &turn.lines) else {
            let (slip, why) = if turn.lines.iter().any(|line| PLAYER_WON.stated_in(line)) {
                let word = quoted(&possible_answer.spelling);
                (ChainSlip::BotGivesUp, msg!("chain-marking-bot-gives-up", word = word))
            } else {
                let word = quoted(&typed.spelling);
                (ChainSlip::RefusesRightWord, msg!("chain-marking-refuses-right-word", word = word))
            };
            return Err(slip.at(turn.first_line(), why).into());
        };
        let opening = self.opening(word.clone(), line, turn, choices)?;
        Ok(Opening { player_word: Some(typed.clone()), ..opening })
    }

    /// Answers a question that comes before the game. The first menu of themes fills `choices`.
    fn answer(&mut self, turn: &Turn, choices: &mut Vec<String>) -> Result<Turn, Stop> {
        let offered = menu::choices(self.vocabulary, &turn.lines);
        self.habits.learn_menu(&turn.lines);
        let answer = offered.get(self.choice).map_or_else(|| phrases::answer_to(&turn.lines), String::as_str);
        let reply = self.conversation.say(answer);
        if choices.is_empty() {
            *choices = offered;
        }
        reply
    }

    /// The bot has said `word` in the last turn, on the line with this number.
    fn opening(self, word: Word, line: usize, mut last: Turn, choices: Vec<String>) -> Result<Opening, Stop> {
        if last.asks_to_go_on() {
            last = self.conversation.go_on(last)?;
        }
        let mut turn = self.conversation.as_first_turn(&last);
        let keep =
            |other: Line| if other.number == line { Some(other) } else { phrases::without_go_on(other) };
        turn.lines = turn.lines.into_iter().filter_map(keep).collect();
        let line_index = turn.lines.partition_point(|other| other.number < line);
        Ok(Opening { word, player_word: None, turn, line_index, choices })
    }
}

fn no_opening() -> Fault {
    ChainSlip::NoOpening.fault(msg!("chain-marking-no-opening"))
}

/// A first word for the player that every right program accepts, and an answer that the bot has to it.
fn first_move<'a>(
    vocabulary: &'a Vocabulary,
    theme: &'a ThemeWords,
    games: usize,
) -> Option<(&'a Word, &'a Word)> {
    let plain = theme.words().filter(|word| word.spelling.chars().all(char::is_alphabetic));
    let moves: Vec<_> = plain
        .filter_map(|word| Some((word, Chain::new(vocabulary, theme, word.clone()).certain_moves().next()?)))
        .take(games + 1)
        .collect();
    moves.get(games.checked_rem(moves.len())?).copied()
}

/// The word with which the bot answers the player's first word, and the number of its line.
fn answer_in<'a>(vocabulary: &'a Vocabulary, typed: &Word, lines: &[Line]) -> Option<(&'a Word, usize)> {
    let is_refusal = lines.iter().any(|line| REFUSAL.occur_in(&line.text));
    let mentions = lines.iter().filter(|line| !vocabulary.is_fixed_text(line)).filter_map(|line| {
        let (mut listed, _) = vocabulary.separate(&line.text);
        listed.retain(|word| *word != typed);
        listed.dedup();
        if let [word] = listed[..] { Some((word, line.number)) } else { None }
    });
    mentions
        .filter(|(word, _)| word.may_follow(typed) || !is_refusal)
        .min_by_key(|(word, _)| !word.may_follow(typed))
}
