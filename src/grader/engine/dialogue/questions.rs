//! What a program asks for: the player's move, or an answer that is no part of the game.

use std::collections::HashSet;

use super::turn::{Next, ScreenLine, Turn, pattern};
use crate::grader::engine::phrases::{Topic, Words, words_and_numbers};
use crate::input::text::words;

/// Whether the line is a request such as "Press Enter to continue".
pub fn is_pause(line: &ScreenLine) -> bool {
    let words = Words::of(&line.text);
    words.mention(Topic::Press)
        && words.mention(Topic::Key)
        && words.mention_any(&[Topic::GoOn, Topic::Start, Topic::Next])
        && !words.mention(Topic::Move)
}

/// Whether the line is a yes-or-no question, or offers another game.
pub fn is_offer(line: &ScreenLine) -> bool {
    word_for_yes(&line.text).is_some() || Topic::NewGame.occurs_in(&line.text) || asks_to_go_on(line)
}

/// Whether the line is a question such as "Continue?", which may come in the middle of a game.
pub fn asks_to_go_on(line: &ScreenLine) -> bool {
    let (text, words) = (&line.text, Words::of(&line.text));
    words.mention(Topic::GoOn)
        && !words.mention(Topic::NewGame)
        && (word_for_yes(text).is_some() || (text.contains('?') && !words.mention(Topic::Move)))
}

/// Whether the program waits at such a question.
pub fn waits_to_go_on(turn: &Turn) -> bool {
    turn.next == Next::Waits && turn.lines.last().is_some_and(asks_to_go_on)
}

/// The line without a question such as "Continue?", unless that is all of it.
pub fn without_go_on(line: ScreenLine) -> Option<ScreenLine> {
    if !asks_to_go_on(&line) {
        return Some(line);
    }
    let before: String =
        line.text.split_inclusive(['.', '!']).take_while(|part| !Topic::GoOn.occurs_in(part)).collect();
    (!before.is_empty()).then(|| ScreenLine::new(line.number, &before))
}

/// The first word of a pair such as `(s/n)` or `да или нет`.
fn word_for_yes(text: &str) -> Option<&str> {
    // The moves n, s, e and o are no answers to a question.
    if ["e", "o"].iter().all(|letter| words(text).any(|word| word.eq_ignore_ascii_case(letter))) {
        return None;
    }
    let words: Vec<&str> = words(text).filter(|word| !Topic::Or.is(word)).collect();
    words.windows(2).find(|pair| Topic::Yes.is(pair[0]) && Topic::No.is(pair[1])).map(|pair| pair[0])
}

/// The number for yes in a choice such as `1 - yes, 0 - no`.
fn number_for_yes(text: &str) -> Option<&str> {
    let parts: Vec<&str> = words_and_numbers(text).collect();
    parts.windows(4).find_map(|four| {
        let has_numbers = [four[0], four[2]].iter().all(|part| part.parse::<u8>().is_ok());
        (has_numbers && Topic::Yes.is(four[1])).then_some(four[0])
    })
}

/// An answer that lets the game start or go on, for a question that is no part of the game.
pub fn answer_to(lines: &[ScreenLine]) -> &str {
    let question = lines.last().map_or("", |line| line.text.as_str());
    let asks_for_last_level = Topic::HowMany.occurs_in(question);
    match word_for_yes(question) {
        Some(yes) => number_for_yes(question).unwrap_or(yes),
        None if lines.last().is_some_and(asks_to_go_on) && !question.contains('1') => {
            Topic::GoOn.yes_in_language_of(question).unwrap_or("y")
        }
        None if asks_for_last_level => "5",
        // This is a valid name, a valid number, and the first choice of a menu.
        None => "1",
    }
}

/// The lines that a program prints during ordinary play: its greeting, instructions and prompt.
/// Any other line is unusual, and may announce the end of the game.
#[derive(Clone, Debug, Default)]
pub struct UsualOutput {
    patterns: HashSet<String>,
    /// The pattern of the line that asks for the player's move, if that line has words.
    prompt: Option<String>,
}

impl UsualOutput {
    /// Remembers lines after which the program waits for the player's move.
    pub fn learn(&mut self, lines: &[ScreenLine]) {
        self.patterns.extend(lines.iter().map(|line| pattern(&line.text)));
        self.prompt = lines.last().map(|line| pattern(&line.text)).filter(|prompt| !prompt.is_empty());
    }

    /// Whether the line has words that ordinary play does not print.
    pub fn is_unusual(&self, line: &ScreenLine) -> bool {
        let pattern = pattern(&line.text);
        !pattern.is_empty() && !self.patterns.contains(&pattern)
    }

    pub fn unusual_lines<'a>(&self, lines: &'a [ScreenLine]) -> Vec<&'a ScreenLine> {
        lines.iter().filter(|line| self.is_unusual(line)).collect()
    }

    /// Whether the turn asks a new question such as "Play again?".
    pub fn offers_more(&self, turn: &Turn) -> bool {
        self.unusual_lines(&turn.lines).into_iter().any(is_offer)
    }

    /// Whether the turn ends by asking for the player's move, as in ordinary play.
    pub fn asks_for_move(&self, turn: &Turn) -> bool {
        let has_prompt =
            self.prompt.is_some() && turn.lines.last().map(|line| pattern(&line.text)) == self.prompt;
        match turn.next {
            Next::Ends => false,
            _ if has_prompt => !self.offers_more(turn),
            Next::Waits => self.prompt.is_none() && self.unusual_lines(&turn.lines).is_empty(),
            Next::Unknown => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(text: &str) -> ScreenLine {
        ScreenLine::new(1, text)
    }

    #[test]
    fn questions_get_answers_that_let_the_game_go_on() {
        for (question, answer) in [
            ("Vuoi continuare? (si/no)", "si"),
            ("Ready? [Y/n]", "Y"),
            ("Bereit? (j/n)", "j"),
            ("Играем, да или нет?", "да"),
            ("Mossa (s/n/e/o):", "1"),
            ("Continue? 2 - yes, 0 - no", "2"),
            ("Vai al livello 2? s/n", "s"),
            ("Continue?", "y"),
            ("Играем дальше?", "да"),
            ("Livello massimo:", "5"),
            ("Come ti chiami?", "1"),
        ] {
            assert_eq!(answer_to(&[line(question)]), answer, "{question}");
        }
    }

    #[test]
    fn only_the_question_is_cut_from_a_line() {
        let lines = ["I say toad. Continue? (y/n)", "Continue?", "Continue with a word?"];
        let kept = lines.map(|text| without_go_on(line(text)).map(|line| line.text).unwrap_or_default());
        assert_eq!(kept, ["I say toad.", "", "Continue with a word?"]);
    }

    #[test]
    fn a_prompt_for_a_move_is_no_pause() {
        let lines = ["Premi INVIO per continuare...", "Scrivi la mossa e premi invio per continuare:"];
        assert_eq!(lines.map(|text| is_pause(&line(text))), [true, false]);
    }
}
