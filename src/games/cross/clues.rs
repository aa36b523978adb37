//! A list of answers with their clues.

use std::borrow::Cow;
use std::ops::Range;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::puzzle::{Entry, Placement};
use crate::games::random::Random;
use crate::input::fold::tidy;

pub const LONGEST_ANSWER: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadAnswer {
    NoLetters,
    TooLong,
    Sign(char),
}

/// One line of the list.
#[derive(Debug)]
struct Clue {
    answer: usize,
    written: Range<usize>,
    clue: Range<usize>,
}

/// Lists are long and puzzles use few of their lines, so lines are kept as read, in one string,
/// and tidied only when they are used.
#[derive(Debug, Default)]
pub struct ClueList {
    answers: IndexSet<Box<str>, FxBuildHasher>,
    clues: Vec<Clue>,
    text: String,
}

impl ClueList {
    /// With room for a file of so many bytes.
    pub fn with_capacity(bytes: usize) -> Self {
        const USUAL_LINE: usize = 60;
        let lines = bytes / USUAL_LINE;
        Self {
            answers: IndexSet::with_capacity_and_hasher(lines, FxBuildHasher),
            clues: Vec::with_capacity(lines),
            text: String::with_capacity(bytes),
        }
    }

    /// A repeated word is one answer with several clues.
    pub fn add(&mut self, written: &str, clue: &str) -> Result<(), BadAnswer> {
        let (answer, _) = self.answers.insert_full(answer(written)?.into());
        let [written, clue] = [written, clue].map(|piece| {
            self.text += piece;
            self.text.len() - piece.len()..self.text.len()
        });
        self.clues.push(Clue { answer, written, clue });
        Ok(())
    }

    /// The number of distinct answers.
    pub fn len(&self) -> usize {
        self.answers.len()
    }

    pub fn answers(&self) -> Vec<&str> {
        self.answers.iter().map(AsRef::as_ref).collect()
    }

    pub fn contains(&self, answer: &str) -> bool {
        self.answers.contains(answer)
    }

    /// Each word as written, with its clue.
    pub fn lines(&self) -> impl Iterator<Item = (&str, &str)> {
        self.clues.iter().map(|line| self.line(line))
    }

    /// A placed answer, with one of its clues.
    pub fn entry(&self, Placement { word, start, direction }: Placement, random: &mut Random) -> Entry {
        let lines: Vec<&Clue> = self.clues.iter().filter(|line| line.answer == word).collect();
        let (written, clue) = random.pick(&lines).map(|line| self.line(line)).unwrap_or_default();
        let lengths = tidy(written)
            .split(is_gap)
            .map(|part| cells(part).count())
            .filter(|&length| length > 0)
            .collect();
        Entry {
            answer: self.answers[word].to_string(),
            lengths,
            clue: tidy(clue).into_owned(),
            start,
            direction,
        }
    }

    pub fn weight(&self) -> usize {
        self.text.len() + self.clues.len() * size_of::<Clue>() + self.answers.len() * 64
    }

    fn line(&self, line: &Clue) -> (&str, &str) {
        (&self.text[line.written.clone()], &self.text[line.clue.clone()])
    }
}

/// A word as the grid holds it: upper case, one `char` a cell.
pub fn answer(written: &str) -> Result<Cow<'_, str>, BadAnswer> {
    let is_ready = |letter: char| {
        letter.is_ascii_uppercase() || (matches!(letter, 'À'..='Þ' | 'Ё' | 'А'..='Я') && letter != '×')
    };
    if (1..=LONGEST_ANSWER).contains(&written.len()) && written.chars().all(is_ready) {
        return Ok(written.into());
    }
    let answer: String = cells(&tidy(written)).collect();
    // Letters that compose once the gap between them is gone would not read back as the same cells.
    let unstable = || {
        answer
            .chars()
            .zip(answer.nfc())
            .find(|(letter, composed)| letter != composed)
            .map(|(letter, _)| letter)
    };
    match answer.chars().find(|letter| !letter.is_alphanumeric()).or_else(unstable) {
        Some(sign) => Err(BadAnswer::Sign(sign)),
        None if !answer.contains(char::is_alphabetic) => Err(BadAnswer::NoLetters),
        None if answer.chars().count() > LONGEST_ANSWER => Err(BadAnswer::TooLong),
        None => Ok(answer.into()),
    }
}

/// A stress mark that composes with no letter is no cell.
fn cells(tidy_word: &str) -> impl Iterator<Item = char> {
    let is_stress = |letter: char| is_combining_mark(letter) && !letter.is_alphabetic();
    tidy_word.chars().filter(move |&letter| !is_gap(letter) && !is_stress(letter)).map(upper)
}

/// A letter whose capital is two letters, as `ß`'s is, stays as it is.
pub fn upper(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    match (capitals.next(), capitals.next()) {
        (Some('ẞ'), _) => 'ß',
        (Some(capital), None) => capital,
        _ => letter,
    }
}

/// These leave the answer, and show in its length.
fn is_gap(letter: char) -> bool {
    matches!(letter, ' ' | '-' | '\u{2010}'..='\u{2014}' | '\'' | '’' | 'ʼ' | '´' | '`')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::cross::puzzle::{Cell, Direction};

    #[test]
    fn an_answer_has_one_cell_for_each_letter() {
        for (written, cells) in [
            ("n\u{303}andu\u{301}", "ÑANDÚ"),
            (" Straße", "STRAßE"),
            ("l’an neuf", "LANNEUF"),
            ("за\u{301}мок", "ЗАМОК"),
        ] {
            assert_eq!(answer(written).unwrap(), cells);
        }
        assert_eq!(
            [answer("a.b"), answer("12"), answer(&"A".repeat(31))],
            [BadAnswer::Sign('.'), BadAnswer::NoLetters, BadAnswer::TooLong].map(Err)
        );
    }

    #[test]
    fn an_answer_is_its_own_answer() {
        assert_eq!(answer("ab\u{1100}-\u{1161}"), Err(BadAnswer::Sign('\u{1100}')));
        for letter in
            ('\0'..='\u{2fff}').filter_map(|letter| answer(&format!("a{letter}")).ok().map(Cow::into_owned))
        {
            assert_eq!(answer(&letter), Ok(letter.as_str().into()));
        }
    }

    #[test]
    fn a_repeated_word_is_one_answer_and_gaps_show_in_its_length() {
        let mut list = ClueList::default();
        ["ice-pack", "ICE PACK"].into_iter().try_for_each(|word| list.add(word, " Cold\x07 ")).unwrap();
        let entry = list.entry(
            Placement { word: 0, start: Cell { row: 0, col: 0 }, direction: Direction::Down },
            &mut Random::new(1, ""),
        );
        assert_eq!((list.len(), entry.enumeration(), entry.clue), (1, "(3,4)".into(), "Cold".into()));
    }
}
