//! Common phrases of students' programs, in Italian, Russian and English.
//!
//! No program has to use them. They tell who a program says has won, and how to answer a question
//! that is no part of the game.

use super::Line;
use crate::input::text::words;

/// A list of phrases. Each is matched at the start of a word, so `выиграл` also finds `выиграли`.
/// A phrase that ends in a space must match a whole word. The phrases are separated by `|`.
#[derive(Clone, Copy)]
pub struct Phrases(pub &'static str);

pub const PLAYER_WON: Phrases = Phrases(
    "hai vinto|completato tutti|superato tutti|raggiunto l uscita|ho perso|mi arrendo|\
     you win|you won |you have won|you ve won|i lose|i lost|i m lose|i give up|\
     ты выиграл|вы выиграл|ты победил|вы победил|твоя победа|ваша победа|сдаюсь|я проиграл|\
     бот проиграл|компьютер проиграл|победил пользователь|победил игрок",
);

pub const PLAYER_LOST: Phrases = Phrases(
    "hai perso|ho vinto|you lose|you lost|you have lost|you ve lost|i win |i won |\
     ты проиграл|вы проиграл|я выиграл|я победил|бот выиграл|бот победил|компьютер выиграл|\
     компьютер победил|победил компьютер|победил бот",
);

/// These do not say who has won.
pub const GAME_OVER: Phrases =
    Phrases("gameover|game over|fine del gioco|partita finita|игра окончена|конец игры");

const NEGATION: Phrases = Phrases("non |not |не |se |if |если |when |quando ");
const ABOUT_MOVE: Phrases = Phrases("moss|move|direz|direction|word|слов");
const GO_ON: Phrases = Phrases("continu|prosegu|go on |keep playing|keep going|продолж|дальше");
const AGAIN: Phrases = Phrases(
    "rigioc|ricominc|riprovare|giocare ancora|nuova partita|altra partita|play again|restart|replay|\
     new game|another game|сыгра|заново|новую игру|новая игра",
);

impl Phrases {
    pub fn occur_in(self, text: &str) -> bool {
        let spaced = format!(" {} ", words(text).collect::<Vec<_>>().join(" ").to_lowercase());
        self.0.split('|').any(|phrase| spaced.contains(&format!(" {phrase}")))
    }

    /// Whether a clause of the line has one of the phrases, and neither denies it nor makes it a condition.
    pub fn stated_in(self, line: &Line) -> bool {
        line.text.split(['.', ',', '!', ':', ';']).any(|part| self.occur_in(part) && !NEGATION.occur_in(part))
    }
}

/// Whether the line is a request such as "Press Enter to continue".
pub fn is_pause(line: &Line) -> bool {
    let parts = [
        Phrases("press|hit |premi|нажми"),
        Phrases("enter|return|invio|tasto|key |клавиш|ввод"),
        Phrases("continu|prosegu|inizi|cominc|prossimo|passare|start|begin|next|продолж|нача"),
    ];
    parts.iter().all(|part| part.occur_in(&line.text)) && !ABOUT_MOVE.occur_in(&line.text)
}

/// Whether the line is a yes-or-no question, or offers another game.
pub fn is_offer(line: &Line) -> bool {
    word_for_yes(&line.text).is_some() || AGAIN.occur_in(&line.text) || asks_to_go_on(line)
}

/// Whether the line is a question such as "Continue?", which may come in the middle of a game.
pub fn asks_to_go_on(line: &Line) -> bool {
    let text = &line.text;
    let is_question = word_for_yes(text).is_some() || (text.contains('?') && !ABOUT_MOVE.occur_in(text));
    is_question && GO_ON.occur_in(text) && !AGAIN.occur_in(text)
}

/// The line without a question such as "Continue?", unless that is all of it.
pub fn without_go_on(line: Line) -> Option<Line> {
    if !asks_to_go_on(&line) {
        return Some(line);
    }
    let before: String =
        line.text.split_inclusive(['.', '!']).take_while(|part| !GO_ON.occur_in(part)).collect();
    (!before.is_empty()).then(|| Line::new(line.number, &before))
}

/// Whether a program's question may offer this word as the answer yes.
pub fn is_yes(word: &str) -> bool {
    is_one_of(word, &["y", "yes", "s", "si", "sì", "sí", "j", "ja", "д", "да"])
}

pub fn is_no(word: &str) -> bool {
    is_one_of(word, &["n", "no", "nein", "н", "нет"])
}

fn is_one_of(word: &str, list: &[&str]) -> bool {
    list.contains(&word.to_lowercase().as_str())
}

/// The first word of a pair such as `(s/n)` or `да или нет`.
fn word_for_yes(text: &str) -> Option<&str> {
    // The moves n, s, e and o are no answers to a question.
    if ["e", "o"].iter().all(|letter| words(text).any(|word| word.eq_ignore_ascii_case(letter))) {
        return None;
    }
    let words: Vec<&str> = words(text).filter(|word| !is_one_of(word, &["o", "or", "или"])).collect();
    words.windows(2).find(|pair| is_yes(pair[0]) && is_no(pair[1])).map(|pair| pair[0])
}

/// The number for yes in a choice such as `1 - yes, 0 - no`.
fn number_for_yes(text: &str) -> Option<&str> {
    let parts: Vec<&str> =
        text.split(|character: char| !character.is_alphanumeric()).filter(|part| !part.is_empty()).collect();
    parts.windows(4).find_map(|four| {
        let has_numbers = [four[0], four[2]].iter().all(|part| part.parse::<u8>().is_ok());
        (has_numbers && is_yes(four[1])).then_some(four[0])
    })
}

/// An answer that lets the game start or go on, for a question that is no part of the game.
pub fn answer_to(lines: &[Line]) -> &str {
    let question = lines.last().map_or("", |line| line.text.as_str());
    let asks_for_last_level = Phrases("massim|max|quanti|how many").occur_in(question);
    match word_for_yes(question) {
        Some(yes) => number_for_yes(question).unwrap_or(yes),
        None if lines.last().is_some_and(asks_to_go_on) && !question.contains('1') => {
            let languages = [(Phrases("продолж|дальше"), "да"), (Phrases("continuare|prosegu"), "s")];
            languages.iter().find(|(words, _)| words.occur_in(question)).map_or("y", |&(_, yes)| yes)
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
    fn a_denied_phrase_is_not_stated() {
        let stated =
            ["Bravo, HAI VINTO!", "Non hai vinto", "Close this window", "Я не знаю слов, вы выиграли"];
        assert_eq!(stated.map(|text| PLAYER_WON.stated_in(&line(text))), [true, false, false, true]);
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
