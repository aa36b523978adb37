//! What every format lists beside the grid: the numbered clues and the word bank.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Place;
use crate::games::cross::puzzle::{Direction, Entry, Puzzle};

pub const DIRECTIONS: [Direction; 2] = [Direction::Across, Direction::Down];

pub struct Clue<'a> {
    pub number: usize,
    pub entry: &'a Entry,
}

impl Clue<'_> {
    pub fn place(&self) -> Place {
        Place::Clue(self.number, self.entry.direction)
    }

    pub fn answer_place(&self) -> Place {
        Place::Answer(self.number, self.entry.direction)
    }
}

pub fn heading(direction: Direction) -> &'static str {
    match direction {
        Direction::Across => "Across",
        Direction::Down => "Down",
    }
}

/// Every clue by number, across before down where two share one.
pub fn all(puzzle: &Puzzle) -> Vec<Clue<'_>> {
    let numbers = puzzle.numbers();
    let mut clues: Vec<Clue> =
        puzzle.entries.iter().map(|entry| Clue { number: numbers[&entry.start], entry }).collect();
    clues.sort_by_key(|clue| (clue.number, clue.entry.direction));
    clues
}

pub fn running(puzzle: &Puzzle, direction: Direction) -> Vec<Clue<'_>> {
    all(puzzle).into_iter().filter(|clue| clue.entry.direction == direction).collect()
}

/// The answers in alphabetical order, which gives nothing away.
pub fn word_bank(puzzle: &Puzzle) -> Vec<String> {
    let mut words: Vec<String> = puzzle.entries.iter().map(with_spaces).collect();
    words.sort_by_cached_key(|word| (without_accents(word), word.clone()));
    words
}

/// The word bank as one sentence, for formats that have only a note to put it in.
pub fn word_bank_note(puzzle: &Puzzle) -> String {
    format!("Word bank: {}", word_bank(puzzle).join(", "))
}

fn with_spaces(entry: &Entry) -> String {
    let mut letters = entry.answer.chars();
    let words: Vec<String> =
        entry.lengths.iter().map(|&length| letters.by_ref().take(length).collect()).collect();
    words.join(" ")
}

fn without_accents(word: &str) -> String {
    word.nfd().filter(|&character| !is_combining_mark(character)).collect()
}

#[cfg(test)]
mod tests {
    use super::super::samples;
    use super::*;

    #[test]
    fn clues_come_by_number_and_across_first() {
        let puzzle = samples::ring();
        let clues: Vec<_> = all(&puzzle).iter().map(|clue| (clue.number, &*clue.entry.answer)).collect();
        assert_eq!(clues, [(1, "CAT"), (1, "COW"), (2, "TOT"), (3, "WETOP")]);
    }

    #[test]
    fn the_word_bank_restores_spaces_and_sorts_past_accents() {
        let words = ["ZOO", "ICE PACK", "ÁRBOL"];
        let entries = words.map(|word| samples::entry(word, "", (0, 0), Direction::Across)).to_vec();
        assert_eq!(word_bank(&Puzzle { entries }), ["ÁRBOL", "ICE PACK", "ZOO"]);
    }
}
