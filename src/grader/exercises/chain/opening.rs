//! The start of a game: answering a program's questions until the bot has said its first word.

use std::collections::HashMap;

use super::history::History;
use super::menu;
use super::program_words::{ProgramWords, ThemeWords};
use super::referee::{bot_gives_up, refuses_right_word};
use super::reply::ReplyReader;
use super::slips::ChainSlip;
use super::word::Word;
use crate::grader::engine::Fault;
use crate::grader::engine::dialogue::Outcome;
use crate::grader::engine::dialogue::questions;
use crate::grader::engine::dialogue::{Conversation, Line, Next, Stop, Turn};
use crate::grader::engine::phrases::Topic;
use crate::input::only;
use crate::output::msg;

/// The most questions that are answered before the bot's first word.
const MAX_QUESTIONS: usize = 5;
/// The most questions that are answered before the player's first word.
const MAX_QUESTIONS_FOR_PLAYER: usize = 3;
/// The most lists from which a first word for the player is tried.
const MAX_LISTS_TRIED: usize = 6;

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
    /// The starters to try, until one of them makes the bot say a word. What has worked for the first choice
    /// of the menu is also the guess for the others.
    pub fn candidates(&self, choice: usize, program_words: &ProgramWords) -> Vec<Starter> {
        let player = |questions| {
            let lists = program_words.likeliest_lists().into_iter().take(MAX_LISTS_TRIED);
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

    pub fn player_starts(&self) -> bool {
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
pub struct StartAttempt<'a> {
    pub conversation: &'a mut Conversation,
    pub program_words: &'a ProgramWords,
    pub reader: &'a mut ReplyReader,
    /// The index of the theme in the menu.
    pub choice: usize,
    /// How many games have been played, so that the player starts each with another word.
    pub games: usize,
}

impl StartAttempt<'_> {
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
                    && !menu::choices(self.program_words, &turn.lines).is_empty()
            };
            let opening = self.program_words.opening(&turn.lines);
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
        let theme = self.program_words.theme_in(vec![list]);
        let (typed, possible_answer) = first_move(self.program_words, &theme, self.games)
            .filter(|_| turn.next == Next::Waits)
            .ok_or_else(no_opening)?;
        turn = self.conversation.say(&typed.spelling)?;
        if answer_in(self.program_words, typed, &turn.lines).is_none() && turn.asks_to_go_on() {
            turn = self.conversation.go_on(turn)?;
        }
        let Some((word, line)) = answer_in(self.program_words, typed, &turn.lines) else {
            let has_given_up = turn.lines.iter().any(|line| self.program_words.announces(line, Outcome::Won));
            let fault = if has_given_up { bot_gives_up(possible_answer) } else { refuses_right_word(typed) };
            return Err(fault.at_line(turn.first_line()).into());
        };
        let opening = self.opening(word.clone(), line, turn, choices)?;
        Ok(Opening { player_word: Some(typed.clone()), ..opening })
    }

    /// Answers a question that comes before the game. The first menu of themes fills `choices`.
    fn answer(&mut self, turn: &Turn, choices: &mut Vec<String>) -> Result<Turn, Stop> {
        let offered = menu::choices(self.program_words, &turn.lines);
        self.reader.learn_menu(&turn.lines);
        let answer =
            offered.get(self.choice).map_or_else(|| questions::answer_to(&turn.lines), String::as_str);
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
            |other: Line| if other.number == line { Some(other) } else { questions::without_go_on(other) };
        turn.lines = turn.lines.into_iter().filter_map(keep).collect();
        let line_index = turn.lines.partition_point(|other| other.number < line);
        Ok(Opening { word, player_word: None, turn, line_index, choices })
    }
}

fn no_opening() -> Fault {
    ChainSlip::NoOpening.fault(msg!("chain-exercise-no-opening"))
}

/// A first word for the player that every right program accepts, and an answer that the bot has to it.
fn first_move<'a>(
    program_words: &'a ProgramWords,
    theme: &'a ThemeWords,
    games: usize,
) -> Option<(&'a Word, &'a Word)> {
    let plain = theme.words().filter(|word| word.spelling.chars().all(char::is_alphabetic));
    let answer_to = |word: &Word| History::new(program_words, theme, word.clone()).certain_moves().next();
    let moves: Vec<_> = plain.filter_map(|word| Some((word, answer_to(word)?))).take(games + 1).collect();
    moves.get(games.checked_rem(moves.len())?).copied()
}

/// The word with which the bot answers the player's first word, and the number of its line.
fn answer_in<'a>(program_words: &'a ProgramWords, typed: &Word, lines: &[Line]) -> Option<(&'a Word, usize)> {
    let is_refusal = lines.iter().any(|line| Topic::Refusal.occurs_in(&line.text));
    let mentions = lines.iter().filter(|line| !program_words.is_fixed_text(line)).filter_map(|line| {
        let (mut listed, _) = program_words.separate(&line.text);
        listed.retain(|word| *word != typed);
        listed.dedup();
        Some((only(listed)?, line.number))
    });
    let answers = mentions.filter(|(word, _)| word.may_follow(typed) || !is_refusal);
    answers.min_by_key(|(word, _)| !word.may_follow(typed))
}
