//! What every format lists beside the grid: the numbered clues and the word bank.

use strum::VariantArray;

use crate::games::cross::puzzle::{Direction, Entry, Puzzle};
use crate::input::text::word_key;
use crate::output::{Locale, Message, msg};

pub struct Clue<'a> {
    pub number: usize,
    pub entry: &'a Entry,
}

impl Clue<'_> {
    /// A name such as "1 Across".
    pub fn name(&self) -> Message {
        match self.entry.direction {
            Direction::Across => msg!("cross-export-number-across", number = self.number),
            Direction::Down => msg!("cross-export-number-down", number = self.number),
        }
    }

    /// How an error names the text of this clue.
    pub fn place(&self) -> Message {
        msg!("cross-error-place-clue", entry = self.name())
    }

    /// How an error names the answer to this clue.
    pub fn answer_place(&self) -> Message {
        msg!("cross-error-place-answer", entry = self.name())
    }
}

/// The clues in the order of their numbers. Of two with the same number, the across clue comes first.
pub fn all(puzzle: &Puzzle) -> Vec<Clue<'_>> {
    let numbers = puzzle.numbers();
    let mut clues: Vec<Clue> =
        puzzle.entries.iter().map(|entry| Clue { number: numbers[&entry.start], entry }).collect();
    clues.sort_by_key(|clue| (clue.number, clue.entry.direction));
    clues
}

/// The across clues and the down clues.
pub fn by_direction(puzzle: &Puzzle) -> impl Iterator<Item = (Direction, Vec<Clue<'_>>)> {
    Direction::VARIANTS.iter().map(|&direction| {
        (direction, all(puzzle).into_iter().filter(|clue| clue.entry.direction == direction).collect())
    })
}

/// The answers in alphabetical order, so that the order is no hint.
pub fn word_bank(puzzle: &Puzzle) -> Vec<&str> {
    let mut words: Vec<&str> = puzzle.entries.iter().map(|entry| entry.spelling.as_str()).collect();
    words.sort_by_cached_key(|&word| (word_key(word), word));
    words
}

/// The word bank as one line, for the formats that have no place for a list.
pub fn word_bank_line(puzzle: &Puzzle, locale: Locale) -> String {
    locale.plain(&msg!("cross-export-word-bank-line", words = word_bank(puzzle).join(", ")))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::cross::samples;

    #[test]
    fn clues_come_by_number_and_across_first() {
        let puzzle = samples::ring();
        let clues: Vec<_> = all(&puzzle).iter().map(|clue| (clue.number, &*clue.entry.spelling)).collect();
        assert_eq!(clues, [(1, "CAT"), (1, "COW"), (2, "TOT"), (3, "WE TOP")]);
    }

    #[test]
    fn the_word_bank_keeps_the_spelling_and_ignores_accents_when_sorting() {
        let words = ["zoo", "T-shirt", "ice pack", "o’clock", "árbol"];
        let entries = words.map(|word| samples::entry(word, "", (0, 0), Direction::Across)).to_vec();
        assert_eq!(word_bank(&Puzzle { entries }), ["ÁRBOL", "ICE PACK", "O'CLOCK", "T-SHIRT", "ZOO"]);
    }
}
