//! A finished crossword: its entries, and the grid that they make.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::answer;
use crate::input::text::{Casing, letters, tidy};
use crate::output::drawing::NO_BREAK_SPACE;
use crate::output::drawing::is_right_to_left;
use crate::output::{Message, msg};

/// The most cells on a side of a grid. It limits the memory that a layout and its picture need.
pub const MAX_SIDE: usize = 1000;

/// A square of the grid, counted from 0 at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Cell {
    pub row: usize,
    pub col: usize,
}

impl Cell {
    #[inline]
    pub fn moved(self, direction: Direction, steps: usize) -> Self {
        match direction {
            Direction::Across => Self { col: self.col + steps, ..self },
            Direction::Down => Self { row: self.row + steps, ..self },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Across,
    Down,
}

impl Direction {
    pub fn other(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }

    /// The heading above the clues of this direction.
    pub fn heading(self) -> Message {
        match self {
            Self::Across => msg!("cross-across"),
            Self::Down => msg!("cross-down"),
        }
    }
}

/// Where a solver puts a word. `word` is an index into the words that the solver was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub word: usize,
    pub start: Cell,
    pub direction: Direction,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The answer in capitals, one letter for each cell.
    pub letters: Vec<String>,
    /// The answer with its spaces, hyphens and apostrophes: `ICE PACK`.
    pub spelling: String,
    /// The lengths of the answer's words: `[3, 4]` for ICE PACK.
    pub lengths: Vec<usize>,
    pub clue: String,
    pub start: Cell,
    pub direction: Direction,
}

impl Entry {
    /// `written` is a word that [`answer::answer`] accepts.
    pub fn new(written: &str, clue: &str, casing: Casing, placement: Placement) -> Self {
        let answer = answer::answer(written, casing).unwrap_or_default();
        let spelling = answer::spelling(written, casing);
        Self {
            letters: letters(&answer).map(String::from).collect(),
            lengths: answer::part_lengths(&spelling),
            spelling,
            clue: tidy(clue).into_owned(),
            start: placement.start,
            direction: placement.direction,
        }
    }

    pub fn answer(&self) -> String {
        self.letters.concat()
    }

    pub fn cells(&self) -> impl Iterator<Item = (Cell, &str)> {
        let letters = self.letters.iter().map(String::as_str).enumerate();
        letters.map(|(steps, letter)| (self.start.moved(self.direction, steps), letter))
    }

    /// The index of the entry's letter in `cell`, if the entry runs through that cell.
    pub fn position_of(&self, cell: Cell) -> Option<usize> {
        self.cells().position(|(other, _)| other == cell)
    }

    /// The clue with its lengths. They never stand alone on a line.
    pub fn clue_with_lengths(&self) -> String {
        format!("{}{NO_BREAK_SPACE}{}", self.clue, self.enumeration())
    }

    /// The lengths as crosswords print them: `(3,4)`.
    pub fn enumeration(&self) -> String {
        let lengths: Vec<String> = self.lengths.iter().map(usize::to_string).collect();
        format!("({})", lengths.join(","))
    }
}

/// Entries that agree wherever they cross, in no particular order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub entries: Vec<Entry>,
}

impl Puzzle {
    pub fn letters(&self) -> BTreeMap<Cell, &str> {
        self.entries.iter().flat_map(Entry::cells).collect()
    }

    pub fn height(&self) -> usize {
        self.cells().map(|cell| cell.row + 1).max().unwrap_or(0)
    }

    pub fn width(&self) -> usize {
        self.cells().map(|cell| cell.col + 1).max().unwrap_or(0)
    }

    /// Whether the answers are in a script such as Hebrew or Arabic. Column 0 is then drawn on the right.
    pub fn is_right_to_left(&self) -> bool {
        self.entries.iter().any(|entry| is_right_to_left(&entry.spelling))
    }

    /// Whether most clues are in such a script. They may be in another language than the answers.
    pub fn has_right_to_left_clues(&self) -> bool {
        2 * self.entries.iter().filter(|entry| is_right_to_left(&entry.clue)).count() > self.entries.len()
    }

    /// The usual numbering: the cells in which an entry starts, from 1, in reading order.
    pub fn numbers(&self) -> BTreeMap<Cell, usize> {
        let starts: BTreeSet<Cell> = self.entries.iter().map(|entry| entry.start).collect();
        starts.into_iter().zip(1..).collect()
    }

    /// Every cell of the rectangle around the puzzle, with or without a letter, in reading order.
    pub fn rectangle(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width();
        (0..self.height()).flat_map(move |row| (0..width).map(move |col| Cell { row, col }))
    }

    /// The approximate size in bytes.
    pub fn memory_bytes(&self) -> usize {
        const BYTES_PER_ENTRY: usize = 200;
        const BYTES_PER_LETTER: usize = 40;
        let bytes =
            |entry: &Entry| BYTES_PER_ENTRY + entry.clue.len() + BYTES_PER_LETTER * entry.letters.len();
        self.entries.iter().map(bytes).sum()
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.entries.iter().flat_map(Entry::cells).map(|(cell, _)| cell)
    }
}
