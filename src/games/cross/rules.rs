//! The comb's four rules, and solving a puzzle.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::answer::{answer, letter_count};
use super::puzzle::{Cell, Direction, Entry, Puzzle};
use crate::input::text::{Casing, umlauts_written_out, word_key};

/// The most words in a free puzzle.
pub const MAX_WORDS: usize = 500;
/// Rule 1: the fewest letters in the across word of a comb.
pub const SHORTEST_ACROSS: usize = 8;
/// Rules 2 and 3: how many uncrossed letters may lie between two crossed ones.
pub const GAP: RangeInclusive<usize> = 1..=2;

/// A way in which an across word and its down words fail to be a comb.
#[derive(Debug, PartialEq, Eq)]
pub enum BrokenRule<'a> {
    TooShort,
    /// This column and the next are both crossed.
    Neighbours(usize),
    /// This column and the next two are all uncrossed.
    Uncrossed(usize),
    Repeated(&'a str),
}

/// The first rule that is broken. `downs` gives each down word with its column, from left to right.
pub fn first_broken_rule<'a>(across: &'a str, downs: &[(usize, &'a str)]) -> Option<BrokenRule<'a>> {
    let length = letter_count(across);
    let is_crossed = |column: usize| downs.iter().any(|&(crossed, _)| crossed == column);
    let mut seen = BTreeSet::from([across]);
    let short = (length < SHORTEST_ACROSS).then_some(BrokenRule::TooShort);
    short
        .or_else(|| {
            (0..length)
                .find(|&column| is_crossed(column) && is_crossed(column + GAP.start()))
                .map(BrokenRule::Neighbours)
        })
        .or_else(|| {
            (0..length - GAP.end())
                .find(|&column| !(column..=column + GAP.end()).any(is_crossed))
                .map(BrokenRule::Uncrossed)
        })
        .or_else(|| {
            downs.iter().find(|(_, word)| !seen.insert(word)).map(|(_, word)| BrokenRule::Repeated(word))
        })
}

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

/// A puzzle that is being solved.
#[derive(Clone, Debug)]
pub struct Play {
    /// Its entries are in the order of their clues.
    pub puzzle: Arc<Puzzle>,
    pub style: PuzzleStyle,
    pub accents: Accents,
    pub casing: Casing,
    /// The cells whose letters the player has found.
    pub known: BTreeSet<Cell>,
}

impl Play {
    pub fn new(mut entries: Vec<Entry>, style: PuzzleStyle, accents: Accents, casing: Casing) -> Self {
        match style {
            PuzzleStyle::Comb => entries.sort_by_key(|entry| (entry.direction, entry.start.col)),
            PuzzleStyle::Free => entries.sort_by_key(|entry| (entry.direction, entry.start)),
        }
        Self { puzzle: Arc::new(Puzzle { entries }), style, accents, casing, known: BTreeSet::new() }
    }

    /// `H`, `1`, `2`… in a comb; `1a`, `2d`… otherwise.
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

    /// The entries that `typed` may mean: a bare number may have both an across and a down.
    pub fn entries_called(&self, typed: &str) -> Vec<(String, &Entry)> {
        let typed = typed.trim_end_matches(['.', ':']).to_lowercase();
        let is_meant =
            |label: &str| label.to_lowercase() == typed || label.trim_end_matches(['a', 'd']) == typed;
        self.labelled().into_iter().filter(|(label, _)| is_meant(label)).collect()
    }

    /// An umlaut may always be typed as `ae`, `oe` or `ue`.
    pub fn accepts(&self, entry: &Entry, typed: &str) -> bool {
        let key = |word: &str| match self.accents {
            Accents::Loose => Some(word_key(word)),
            Accents::Strict => answer(word, self.casing).ok().map(String::from),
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
        next.known.extend(cells);
        next
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::cross::samples;

    #[test]
    fn each_rule_has_its_breach() {
        let comb = |across, columns: &[usize]| {
            first_broken_rule(across, &columns.iter().copied().zip(["A", "B", "C", "A"]).collect::<Vec<_>>())
        };
        assert_eq!(comb("ÁÉÍÓÚÁÉÑ", &[2, 5]), None);
        assert_eq!(comb("ÁÉÍÓÚÁÉ", &[2, 5]), Some(BrokenRule::TooShort));
        assert_eq!(comb("ABCDEFGH", &[2, 5, 6]), Some(BrokenRule::Neighbours(5)));
        assert_eq!(
            [comb("ABCDEFGH", &[3, 5]), comb("ABCDEFGH", &[2, 4])],
            [0, 5].map(|column| Some(BrokenRule::Uncrossed(column)))
        );
        assert_eq!(comb("ABCDEFGH", &[0, 2, 4, 6]), Some(BrokenRule::Repeated("A")));
    }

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
    fn a_strict_turkish_puzzle_keeps_i_and_dotless_i_apart() {
        let accepts = |word, typed| accepts(word, Accents::Strict, Casing::Turkish, typed);
        assert!(accepts("KEDİ", "kedi") && accepts("IRMAK", "ırmak") && !accepts("IRMAK", "irmak"));
    }
}
