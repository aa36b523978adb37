//! A puzzle that is being solved: its labels, the answers that it accepts, and the letters found so far.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::answer::{spelling, without_gaps};
use super::puzzle::{Cell, Direction, Entry, Puzzle};
use crate::input::text::{Casing, umlauts_written_out, word_key};

/// The most words in a free puzzle.
pub const MAX_WORDS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum PuzzleStyle {
    Comb,
    Free,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Default, Serialize, Deserialize, Display, VariantArray, VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Accents {
    /// An answer may leave out accents: `n` is accepted for `Ñ`.
    #[default]
    Loose,
    Strict,
}

#[derive(Clone, Debug)]
pub struct Play {
    /// Its entries are in the order of their clues.
    pub puzzle: Arc<Puzzle>,
    pub style: PuzzleStyle,
    pub accents: Accents,
    pub casing: Casing,
    /// The cells whose letters the player has found.
    pub known: BTreeSet<Cell>,
    /// The small letters that the player has written into other cells. They may be wrong.
    pub written: BTreeMap<Cell, String>,
}

impl Play {
    pub fn new(mut entries: Vec<Entry>, style: PuzzleStyle, accents: Accents, casing: Casing) -> Self {
        match style {
            PuzzleStyle::Comb => entries.sort_by_key(|entry| (entry.direction, entry.start.col)),
            PuzzleStyle::Free => entries.sort_by_key(|entry| (entry.direction, entry.start)),
        }
        Self {
            puzzle: Arc::new(Puzzle { entries }),
            style,
            accents,
            casing,
            known: BTreeSet::new(),
            written: BTreeMap::new(),
        }
    }

    /// Each entry with its label: `H`, `1`, `2` and so on in a comb, and otherwise such as `1a` or `2d`.
    pub fn labelled(&self) -> Vec<(String, &Entry)> {
        let numbers = self.puzzle.numbers();
        let label = |index: usize, entry: &Entry| match (self.style, entry.direction) {
            (PuzzleStyle::Comb, Direction::Across) => "H".to_owned(),
            (PuzzleStyle::Comb, Direction::Down) => index.to_string(),
            (PuzzleStyle::Free, Direction::Across) => format!("{}a", numbers[&entry.start]),
            (PuzzleStyle::Free, Direction::Down) => format!("{}d", numbers[&entry.start]),
        };
        self.puzzle.entries.iter().enumerate().map(|(index, entry)| (label(index, entry), entry)).collect()
    }

    /// The entries that the label `typed` may mean. A number alone may mean an across and a down word.
    pub fn entries_called(&self, typed: &str) -> Vec<(String, &Entry)> {
        let typed = typed.trim_end_matches(['.', ':']).to_lowercase();
        let is_meant =
            |label: &str| label.to_lowercase() == typed || label.trim_end_matches(['a', 'd']) == typed;
        self.labelled().into_iter().filter(|(label, _)| is_meant(label)).collect()
    }

    /// Whether `typed` is the entry's answer. An umlaut may always be typed as `ae`, `oe` or `ue`.
    pub fn accepts(&self, entry: &Entry, typed: &str) -> bool {
        let key = |word: &str| match self.accents {
            Accents::Loose => word_key(word),
            Accents::Strict => without_gaps(&spelling(word, self.casing)),
        };
        let right = entry.answer();
        key(typed) == key(&right) || key(&umlauts_written_out(typed)) == key(&umlauts_written_out(&right))
    }

    pub fn knows(&self, entry: &Entry) -> bool {
        entry.cells().all(|(cell, _)| self.known.contains(&cell))
    }

    pub fn is_solved(&self) -> bool {
        self.puzzle.entries.iter().all(|entry| self.knows(entry))
    }

    /// The same puzzle with every cell known.
    pub fn solved(&self) -> Self {
        self.revealing(self.puzzle.letters().into_keys())
    }

    /// The same puzzle with these cells known too.
    pub fn revealing(&self, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut next = self.clone();
        for cell in cells {
            next.known.insert(cell);
            next.written.remove(&cell);
        }
        next
    }

    /// The same puzzle with a letter written into `cell`, or erased. A word that this makes right is known.
    pub fn writing(&self, cell: Cell, letter: Option<&str>) -> Self {
        let mut next = self.clone();
        match letter.filter(|_| !self.known.contains(&cell)) {
            Some(letter) => next.written.insert(cell, letter.to_lowercase()),
            None => next.written.remove(&cell),
        };
        let is_right = |entry: &&Entry| {
            let word: Option<String> =
                entry.cells().map(|(cell, right)| next.shown_letter(cell, right)).collect();
            word.is_some_and(|word| next.accepts(entry, &word))
        };
        let through_cell = self.puzzle.entries.iter().filter(|entry| entry.position_of(cell).is_some());
        next.revealing(through_cell.filter(is_right).flat_map(|entry| entry.cells().map(|(cell, _)| cell)))
    }

    /// What the player sees in a cell whose right letter is `right`.
    pub fn shown_letter<'a>(&'a self, cell: Cell, right: &'a str) -> Option<&'a str> {
        if self.known.contains(&cell) { Some(right) } else { self.written.get(&cell).map(String::as_str) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::cross::samples;

    fn accepts(word: &str, accents: Accents, casing: Casing, typed: &str) -> bool {
        let entry = samples::entry(word, "", (0, 0), Direction::Across);
        Play::new(Vec::new(), PuzzleStyle::Free, accents, casing).accepts(&entry, typed)
    }

    #[test]
    fn an_answer_is_judged_by_the_puzzles_rule_for_accents() {
        for (word, typed, is_loosely_right, is_strictly_right) in [
            ("AÑO", "an\u{303}o", true, true),
            ("AÑO", "ano", true, false),
            ("AÑO", "ana", false, false),
            ("KÜCHE", "kueche", true, true),
            ("KÜCHE", "kuche", true, false),
            ("KUECHE", "Küche", true, true),
            ("KUCHEN", "kuechen", false, false),
            ("MÜLLTÜTE", "Müll-Tuete", true, true),
            ("DONAUDAMPFSCHIFFFAHRTSKAPITÄNE", "Donaudampfschifffahrtskapitaene", true, true),
            ("DONAUDAMPFSCHIFFFAHRTSKAPITÄNE", "?", false, false),
            ("GRÖßE", "groesse", true, false),
            ("บ้าน", "บ้าน", true, true),
            ("บ้าน", "บาน", false, false),
        ] {
            let verdicts = [Accents::Loose, Accents::Strict]
                .map(|accents| accepts(word, accents, Casing::Standard, typed));
            assert_eq!(verdicts, [is_loosely_right, is_strictly_right], "{typed} for {word}");
        }
    }

    #[test]
    fn written_letters_count_only_when_their_whole_word_is_right() {
        let write = |play: Play, (col, letter)| play.writing(Cell { row: 0, col }, letter);
        let wrong = [(0, Some("a")), (1, Some("x")), (2, Some("O"))];
        let wrong = wrong.into_iter().fold(samples::playing(samples::single("AÑO", "")), write);
        assert_eq!((wrong.known.len(), wrong.written.len()), (0, 3));
        assert_eq!(write(wrong.clone(), (1, None)).written.len(), 2);
        let right = write(wrong, (1, Some("n")));
        assert!(right.is_solved() && right.written.is_empty());
    }

    #[test]
    fn a_strict_turkish_puzzle_keeps_i_and_dotless_i_apart() {
        let accepts = |word, typed| accepts(word, Accents::Strict, Casing::Turkish, typed);
        assert!(accepts("KEDİ", "kedi") && accepts("IRMAK", "ırmak") && !accepts("IRMAK", "irmak"));
    }
}
