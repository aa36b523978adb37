//! Reading what a program did with the player's word, whatever its wording is.

use super::bot_move::{BotMove, MoveFinder};
use super::history::History;
use super::program_words::ProgramWords;
use super::word::Word;
use crate::grader::engine::dialogue::Outcome;
use crate::grader::engine::dialogue::{Line, Next, Turn, UsualOutput, pattern};
use crate::grader::engine::phrases::Topic;
use crate::input::text::words;

/// Reads a program's replies, with the help of the wording that it has learned from the earlier ones.
#[derive(Clone, Default)]
pub struct ReplyReader {
    usual_output: UsualOutput,
    /// The patterns of the lines on which the bot has said a word.
    move_patterns: Vec<String>,
    /// The patterns of the lines with which the program refuses an unknown word and asks again.
    refusal: Option<Vec<String>>,
    /// The last line before the first input, if that was a menu.
    menu_prompt: Option<String>,
}

/// What a turn shows.
pub struct Reply {
    pub bot_move: Option<BotMove>,
    /// The lines on which the program says that the player has won, or lost.
    pub victory: Option<Line>,
    pub defeat: Option<Line>,
    /// Whether the program has ended, offers or starts a new game, or is back at its menu.
    pub stops: bool,
    pub asks_for_word: bool,
    /// Whether the program refuses the word and goes on.
    pub is_refusal: bool,
    /// Whether the reply has a common word of a refusal, even if the game ends with it.
    pub names_mistake: bool,
    /// The patterns of the lines that are not printed in every turn.
    unusual: Vec<String>,
    /// The turn without the game's words, so that its lines look the same for any word.
    masked: Turn,
}

impl Reply {
    /// Whether the program says who has won.
    pub fn has_result(&self) -> bool {
        self.victory.is_some() || self.defeat.is_some()
    }
}

impl ReplyReader {
    /// Starts a new game, in which the bot opens on the line with this index.
    pub fn learn_opening(&mut self, program_words: &ProgramWords, turn: &Turn, index: usize) {
        let masked = masked(program_words, turn);
        self.usual_output.learn(&masked.lines);
        self.move_patterns = vec![pattern(&masked.lines[index].text)];
    }

    pub fn learn_menu(&mut self, menu: &[Line]) {
        self.menu_prompt = menu.last().map(|line| pattern(&line.text)).filter(|prompt| !prompt.is_empty());
    }

    /// Takes note of a turn in which the bot said a word and the game went on.
    pub fn learn_move(&mut self, reply: &Reply) {
        self.move_patterns.extend(reply.bot_move.iter().map(|bot_move| bot_move.pattern.clone()));
        if reply.masked.next == Next::Waits {
            self.usual_output.learn(&reply.masked.lines);
        }
    }

    pub fn learn_refusal(&mut self, reply: &Reply) {
        if reply.masked.next == Next::Waits && !reply.stops {
            self.refusal.get_or_insert_with(|| reply.unusual.clone());
        }
    }

    /// Whether the program is known to ask again after it refuses a word.
    pub fn asks_again(&self) -> bool {
        self.refusal.is_some()
    }

    pub fn read(&self, history: &History, turn: &Turn) -> Reply {
        let masked = masked(history.program_words, turn);
        let unusual = self.usual_output.unusual_lines(&masked.lines);
        let stated = |outcome: Outcome| {
            let mut lines = turn.lines.iter().zip(&masked.lines);
            let found = lines.find(|(line, masked)| {
                self.usual_output.is_unusual(masked) && history.program_words.announces(line, outcome)
            });
            found.map(|(line, _)| line.clone())
        };
        let (victory, defeat) = (stated(Outcome::Won), stated(Outcome::Lost));

        // A word after the result belongs to a hint or to the next game.
        let result_line =
            [&victory, &defeat, &stated(Outcome::Over)].into_iter().flatten().map(|line| line.number).min();
        let end = turn.lines.partition_point(|line| result_line.is_none_or(|last| line.number <= last));
        let restarts = history.program_words.opening(&turn.lines[end..]).is_some();
        let asks_for_word = self.usual_output.asks_for_move(&masked) && !restarts;
        let offers_new_game =
            self.usual_output.offers_more(&masked) || (self.is_at_menu(turn) && !asks_for_word);
        let stops = turn.next == Next::Ends || restarts || offers_new_game;

        let names_mistake = unusual.iter().any(|line| Topic::Refusal.occurs_in(&line.text));
        let unusual: Vec<String> = unusual.iter().map(|line| pattern(&line.text)).collect();
        let is_refusal =
            self.is_learned_refusal(&masked, &unusual) || (!stops && victory.is_none() && names_mistake);
        let finder = MoveFinder {
            history,
            typed: Word::new(&turn.typed.text),
            move_patterns: &self.move_patterns,
            expects_move: !is_refusal && !stops && victory.is_none(),
        };
        let bot_move = finder.find(&turn.lines[..end]);
        Reply { bot_move, victory, defeat, stops, asks_for_word, is_refusal, names_mistake, unusual, masked }
    }

    fn is_at_menu(&self, turn: &Turn) -> bool {
        let [_, .., last] = &turn.lines[..] else { return false };
        self.menu_prompt.as_ref().is_some_and(|prompt| *prompt == pattern(&last.text))
    }

    /// Whether the turn has every line with which the program refused an unknown word. A program
    /// may also refuse in silence, by only asking again.
    fn is_learned_refusal(&self, masked: &Turn, unusual: &[String]) -> bool {
        let is_printed = |known: &String| masked.lines.iter().any(|line| pattern(&line.text) == *known);
        match self.refusal.as_deref() {
            None => false,
            Some([]) => unusual.is_empty() && self.usual_output.asks_for_move(masked),
            Some(refusal) => {
                refusal.iter().all(is_printed) && refusal.iter().any(|known| unusual.contains(known))
            }
        }
    }
}

/// The turn without the listed words and the typed word.
fn masked(program_words: &ProgramWords, turn: &Turn) -> Turn {
    let typed = turn.typed.text.to_lowercase();
    let mask = |line: &Line| {
        let (_, others) = program_words.separate(&line.text);
        let kept: Vec<&str> = words(&others).filter(|word| word.to_lowercase() != typed).collect();
        Line::new(line.number, &kept.join(" "))
    };
    Turn { lines: turn.lines.iter().map(mask).collect(), ..turn.clone() }
}
