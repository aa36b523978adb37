//! Recognising and answering the questions of a program that are no part of the game.

use super::Line;
use crate::grader::engine::phrases::{Topic, Words};
use crate::input::text::words;

/// Whether the line is a request such as "Press Enter to continue".
pub fn is_pause(line: &Line) -> bool {
    let words = Words::of(&line.text);
    words.mention(Topic::Press)
        && words.mention(Topic::Key)
        && words.mention_any(&[Topic::GoOn, Topic::Start, Topic::Next])
        && !words.mention(Topic::Move)
}

/// Whether the line is a yes-or-no question, or offers another game.
pub fn is_offer(line: &Line) -> bool {
    word_for_yes(&line.text).is_some() || Topic::NewGame.occurs_in(&line.text) || asks_to_go_on(line)
}

/// Whether the line is a question such as "Continue?", which may come in the middle of a game.
pub fn asks_to_go_on(line: &Line) -> bool {
    let (text, words) = (&line.text, Words::of(&line.text));
    words.mention(Topic::GoOn)
        && !words.mention(Topic::NewGame)
        && (word_for_yes(text).is_some() || (text.contains('?') && !words.mention(Topic::Move)))
}

/// The line without a question such as "Continue?", unless that is all of it.
pub fn without_go_on(line: Line) -> Option<Line> {
    if !asks_to_go_on(&line) {
        return Some(line);
    }
    let before: String =
        line.text.split_inclusive(['.', '!']).take_while(|part| !Topic::GoOn.occurs_in(part)).collect();
    (!before.is_empty()).then(|| Line::new(line.number, &before))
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
    let parts: Vec<&str> =
        text.split(|character: char| !character.is_alphanumeric()).filter(|part| !part.is_empty()).collect();
    parts.windows(4).find_map(|four| {
        let has_numbers = [four[0], four[2]].iter().all(|part| part.parse::<u8>().is_ok());
        (has_numbers && Topic::Yes.is(four[1])).then_some(four[0])
    })
}

/// An answer that lets the game start or go on, for a question that is no part of the game.
pub fn answer_to(lines: &[Line]) -> &str {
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

#[cfg(test)]
mod tests {
    use super::*;

    fn line(text: &str) -> Line {
        Line::new(1, text)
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
