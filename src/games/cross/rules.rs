//! The comb's four rules, and solving a puzzle.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::clues;
use super::puzzle::{Cell, Direction, Entry, Puzzle};
use crate::input::fold::word_key;

/// The limit of a free puzzle.
pub const MOST_WORDS: usize = 500;
/// Rule 1.
pub const SHORTEST_ACROSS: usize = 8;
/// Rules 2 and 3: how many uncrossed letters may lie between two crossed ones.
pub const GAP: RangeInclusive<usize> = 1..=2;

/// A way in which an across word and its down words fail to be a comb.
#[derive(Debug, PartialEq, Eq)]
pub enum Breach<'a> {
    TooShort,
    /// This column and the next are both crossed.
    Neighbours(usize),
    /// This column and the next two are all uncrossed.
    Uncrossed(usize),
    Repeated(&'a str),
}

/// The first rule that is broken. `downs` gives each down word with its column, from left to right.
pub fn breach<'a>(across: &'a str, downs: &[(usize, &'a str)]) -> Option<Breach<'a>> {
    let length = across.chars().count();
    let is_crossed = |column: usize| downs.iter().any(|&(crossed, _)| crossed == column);
    let mut seen = BTreeSet::from([across]);
    let short = (length < SHORTEST_ACROSS).then_some(Breach::TooShort);
    short
        .or_else(|| {
            (0..length)
                .find(|&column| is_crossed(column) && is_crossed(column + GAP.start()))
                .map(Breach::Neighbours)
        })
        .or_else(|| {
            (0..length - GAP.end())
                .find(|&column| !(column..=column + GAP.end()).any(is_crossed))
                .map(Breach::Uncrossed)
        })
        .or_else(|| downs.iter().find(|(_, word)| !seen.insert(word)).map(|(_, word)| Breach::Repeated(word)))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Comb,
    Free,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accents {
    /// `n` will do for `Ñ`.
    Loose,
    Strict,
}

#[derive(Clone, Debug)]
pub struct Play {
    /// Its entries are in the order of their clues.
    pub puzzle: Arc<Puzzle>,
    pub style: Style,
    pub accents: Accents,
    /// The cells whose letters the player has found.
    pub known: BTreeSet<Cell>,
}

impl Play {
    pub fn new(mut entries: Vec<Entry>, style: Style, accents: Accents) -> Self {
        match style {
            Style::Comb => entries.sort_by_key(|entry| (entry.direction, entry.start.col)),
            Style::Free => entries.sort_by_key(|entry| (entry.direction, entry.start)),
        }
        Self { puzzle: Arc::new(Puzzle { entries }), style, accents, known: BTreeSet::new() }
    }

    /// `H`, `1`, `2`… in a comb; `1a`, `2d`… otherwise.
    pub fn labelled(&self) -> Vec<(String, &Entry)> {
        let numbers = self.puzzle.numbers();
        let label = |index: usize, entry: &Entry| match (self.style, entry.direction) {
            (Style::Comb, Direction::Across) => "H".to_owned(),
            (Style::Comb, Direction::Down) => index.to_string(),
            (Style::Free, Direction::Across) => format!("{}a", numbers[&entry.start]),
            (Style::Free, Direction::Down) => format!("{}d", numbers[&entry.start]),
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

    pub fn accepts(&self, entry: &Entry, typed: &str) -> bool {
        match self.accents {
            Accents::Loose => word_key(typed) == word_key(&entry.answer),
            Accents::Strict => clues::answer(typed).is_ok_and(|answer| answer == entry.answer),
        }
    }

    pub fn knows(&self, entry: &Entry) -> bool {
        entry.cells().all(|(cell, _)| self.known.contains(&cell))
    }

    pub fn is_solved(&self) -> bool {
        self.puzzle.entries.iter().all(|entry| self.knows(entry))
    }

    pub fn revealing(&self, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut next = self.clone();
        next.known.extend(cells);
        next
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_rule_has_its_breach() {
        let comb = |across, columns: &[usize]| {
            breach(across, &columns.iter().copied().zip(["A", "B", "C", "A"]).collect::<Vec<_>>())
        };
        assert_eq!(comb("ÁÉÍÓÚÁÉÑ", &[2, 5]), None);
        assert_eq!(comb("ÁÉÍÓÚÁÉ", &[2, 5]), Some(Breach::TooShort));
        assert_eq!(comb("ABCDEFGH", &[2, 5, 6]), Some(Breach::Neighbours(5)));
        assert_eq!(
            [comb("ABCDEFGH", &[3, 5]), comb("ABCDEFGH", &[2, 4])],
            [0, 5].map(|column| Some(Breach::Uncrossed(column)))
        );
        assert_eq!(comb("ABCDEFGH", &[0, 2, 4, 6]), Some(Breach::Repeated("A")));
    }

    #[test]
    fn loose_accents_take_n_for_enye() {
        let entry = Entry {
            answer: "AÑO".into(),
            lengths: vec![3],
            clue: String::new(),
            start: Cell { row: 0, col: 0 },
            direction: Direction::Across,
        };
        let takes = |accents, typed| Play::new(Vec::new(), Style::Free, accents).accepts(&entry, typed);
        assert!(takes(Accents::Loose, "ano") && takes(Accents::Strict, "an\u{303}o"));
        assert!(!takes(Accents::Strict, "ano") && !takes(Accents::Loose, "ana"));
    }
}
