//! The start of a game: answering a program's menus and questions until the bot has said its first word.

use std::collections::HashMap;

use super::reaction::ReactionReader;
use super::referee::{bot_gives_up, refuses_right_word};
use super::slips::ChainSlip;
use super::words::{History, ProgramWords, ThemeWords, Word};
use crate::grader::engine::dialogue::{Conversation, GameEnd, Next, ScreenLine, Turn, questions};
use crate::grader::engine::phrases::Topic;
use crate::grader::engine::{Fault, Stop};
use crate::input::only;
use crate::input::text::words;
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
    /// The player answers some questions, and then says a word of the list with this rank among the likeliest.
    /// If the bot starts this game after all, that is accepted too.
    Player {
        questions: usize,
        rank: usize,
    },
}

/// The starter that has worked for each choice of the menu.
#[derive(Default)]
pub struct Starters(HashMap<usize, Starter>);

impl Starters {
    /// The starters to try, until one of them makes the bot say a word. What has worked before comes first.
    pub fn candidates(&self, choice: usize) -> Vec<Starter> {
        let player =
            |rank| (0..=MAX_QUESTIONS_FOR_PLAYER).map(move |questions| Starter::Player { questions, rank });
        let known = self.0.get(&choice).or(self.0.get(&0)).copied().unwrap_or(Starter::Bot);
        let others = (0..MAX_LISTS_TRIED).flat_map(player).filter(|&other| other != known);
        std::iter::once(known).chain(others).collect()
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
    pub program_words: &'a mut ProgramWords,
    pub reader: &'a mut ReactionReader,
    /// The index of the theme in the menu.
    pub choice: usize,
    /// How many games have been played, so that the player starts each with another word.
    pub games: usize,
}

impl StartAttempt<'_> {
    pub fn reach_opening(mut self, starter: Starter) -> Result<Opening, Stop> {
        let questions = match starter {
            Starter::Bot => MAX_QUESTIONS,
            Starter::Player { questions, .. } => questions,
        };
        let (mut turn, mut choices) = (self.conversation.listen()?, Vec::new());
        for answered in 0.. {
            self.program_words.note_opened(self.conversation.files_read());
            // A menu may name an example for each theme.
            let is_example = |line: &ScreenLine| {
                choices.is_empty()
                    && is_menu_choice(line)
                    && !menu_choices(self.program_words, &turn.lines).is_empty()
            };
            let opening = self.program_words.opening(&turn.lines);
            if let Some((word, index)) = opening.filter(|&(_, index)| !is_example(&turn.lines[index])) {
                let (word, line) = (word.clone(), turn.lines[index].number);
                return self.opening(word, line, turn, choices);
            }
            if answered == questions || turn.next != Next::Waits {
                break;
            }
            turn = self.answer(&turn, &mut choices)?;
        }
        if self.program_words.own_lists() == 0 {
            // A list may also be built into the program, so that it is never opened.
            self.program_words.note_opened(None);
        }
        match starter {
            Starter::Player { rank, .. } if turn.next == Next::Waits => self.say_first_word(rank, choices),
            _ => Err(no_opening(self.program_words).into()),
        }
    }

    fn say_first_word(self, rank: usize, choices: Vec<String>) -> Result<Opening, Stop> {
        let list = self.program_words.likeliest_lists().get(rank).copied();
        let theme = self.program_words.theme_in(list.into_iter().collect());
        let (typed, possible_answer) = first_move(self.program_words, &theme, self.games)
            .ok_or_else(|| no_opening(self.program_words))?;
        let (typed, possible_answer) = (&typed.clone(), &possible_answer.clone());
        let mut turn = self.conversation.say(&typed.spelling)?;
        self.program_words.note_opened(self.conversation.files_read());
        if answer_in(self.program_words, typed, &turn.lines).is_none() && questions::waits_to_go_on(&turn) {
            turn = self.conversation.go_on(turn)?;
        }
        let Some((word, line)) = answer_in(self.program_words, typed, &turn.lines) else {
            let has_given_up = turn.lines.iter().any(|line| self.program_words.announces(line, GameEnd::Won));
            let fault = if has_given_up { bot_gives_up(possible_answer) } else { refuses_right_word(typed) };
            return Err(fault.at_line(turn.first_line()).into());
        };
        let word = word.clone();
        let opening = self.opening(word, line, turn, choices)?;
        Ok(Opening { player_word: Some(typed.clone()), ..opening })
    }

    /// Answers a question that comes before the game. The first menu of themes fills `choices`.
    fn answer(&mut self, turn: &Turn, choices: &mut Vec<String>) -> Result<Turn, Stop> {
        let offered = menu_choices(self.program_words, &turn.lines);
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
        if questions::waits_to_go_on(&last) {
            last = self.conversation.go_on(last)?;
        }
        let mut turn = self.conversation.as_first_turn(&last);
        let keep = |other: ScreenLine| {
            if other.number == line { Some(other) } else { questions::without_go_on(other) }
        };
        turn.lines = turn.lines.into_iter().filter_map(keep).collect();
        let line_index = turn.lines.partition_point(|other| other.number < line);
        Ok(Opening { word, player_word: None, turn, line_index, choices })
    }
}

fn no_opening(program_words: &ProgramWords) -> Fault {
    ChainSlip::NoOpening.fault(match program_words.own_lists() {
        0 => msg!("chain-exercise-no-own-list"),
        _ => msg!("chain-exercise-no-opening"),
    })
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
fn answer_in<'a>(
    program_words: &'a ProgramWords,
    typed: &Word,
    lines: &[ScreenLine],
) -> Option<(&'a Word, usize)> {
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

/// The original exercise has three themes. A later choice is often a mixture of them.
const MAX_THEMES: usize = 3;
const MIN_THEMES: usize = 2;
const MIN_NAME_LETTERS: usize = 4;

/// What to type for each theme. It is empty if these lines are not a menu of themes.
fn menu_choices(program_words: &ProgramWords, lines: &[ScreenLine]) -> Vec<String> {
    if !lines.iter().any(|line| Topic::Theme.occurs_in(&line.text)) {
        return Vec::new();
    }
    let mut choices: Vec<&str> = lines.iter().flat_map(|line| numbers(&line.text)).collect();
    if choices.len() < MIN_THEMES {
        let all_words = lines.iter().flat_map(|line| words(&line.text));
        choices = all_words.filter(|word| is_theme_name(program_words, word)).collect();
    }
    let mut distinct: Vec<String> = Vec::new();
    for choice in choices {
        let typed = if program_words.has_literal(choice) { choice.to_owned() } else { choice.to_lowercase() };
        if !distinct.contains(&typed) && distinct.len() < MAX_THEMES {
            distinct.push(typed);
        }
    }
    if distinct.len() < MIN_THEMES { Vec::new() } else { distinct }
}

/// Whether the line of a menu offers a theme by its number.
fn is_menu_choice(line: &ScreenLine) -> bool {
    line.text.starts_with(|character: char| !character.is_alphabetic())
        && numbers(&line.text).next().is_some()
}

/// The digits that are followed by the name of a theme, as in `1. Animals` or `1 - города, 2 - реки`.
fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.match_indices(|character: char| character.is_ascii_digit()).filter_map(|(start, digit)| {
        let label = text[start + 1..].split(|character: char| character.is_ascii_digit()).next()?;
        let is_alone = !text[..start].ends_with(|character: char| character.is_ascii_digit());
        (is_alone && words(label).next().is_some() && !Topic::MenuAction.occurs_in(label)).then_some(digit)
    })
}

/// A program that is told the theme by name compares the answer with a literal.
fn is_theme_name(program_words: &ProgramWords, word: &str) -> bool {
    let is_literal = program_words.has_literal(word) || program_words.has_literal(&word.to_lowercase());
    is_literal && word.chars().count() >= MIN_NAME_LETTERS && !Topic::MenuAction.occurs_in(word)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grader::engine::dialogue::simulated::file;
    use crate::input::Document;

    #[test]
    fn themes_are_chosen_by_number_or_by_name() {
        let program_words =
            ProgramWords::new(vec![file("game.py", "themes = {'реки': rivers, 'горы': mountains}")], None);
        for (menu, expected) in [
            ("Choose theme:\n1. Animal.\n2. Country.\n3. Plant.\n4. Fish.", &["1", "2", "3"][..]),
            ("Тема (0 - реки, 1 - горы, 2 - выход):", &["0", "1"]),
            ("Выберите тему: Реки или Горы?", &["реки", "горы"]),
            ("Слова на любую тему\n1. Играть\n2. Правила\n3. Выход", &[]),
            ("What is your name?", &[]),
        ] {
            assert_eq!(
                menu_choices(&program_words, &ScreenLine::all_in(&Document::new("t", menu))),
                expected,
                "{menu}"
            );
        }
    }
}
