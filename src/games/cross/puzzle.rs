//! A finished crossword: its entries, and the grid that they make.

use std::collections::{BTreeMap, BTreeSet};

/// A square of the grid, counted from 0 at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: usize,
    pub col: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    Across,
    Down,
}

/// Where a generator puts a word, which is an index into the words that it was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub word: usize,
    pub start: Cell,
    pub direction: Direction,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Upper case, one `char` a cell.
    pub answer: String,
    /// The lengths of the answer's words: `[3, 4]` for ICE PACK.
    pub lengths: Vec<usize>,
    pub clue: String,
    pub start: Cell,
    pub direction: Direction,
}

impl Entry {
    pub fn cells(&self) -> impl Iterator<Item = (Cell, char)> + '_ {
        let Cell { row, col } = self.start;
        self.answer.chars().enumerate().map(move |(step, letter)| match self.direction {
            Direction::Across => (Cell { row, col: col + step }, letter),
            Direction::Down => (Cell { row: row + step, col }, letter),
        })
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
    pub fn letters(&self) -> BTreeMap<Cell, char> {
        self.entries.iter().flat_map(Entry::cells).collect()
    }

    pub fn height(&self) -> usize {
        self.cells().map(|cell| cell.row + 1).max().unwrap_or(0)
    }

    pub fn width(&self) -> usize {
        self.cells().map(|cell| cell.col + 1).max().unwrap_or(0)
    }

    /// The usual numbering: the cells in which an entry starts, from 1, in reading order.
    pub fn numbers(&self) -> BTreeMap<Cell, usize> {
        let starts: BTreeSet<Cell> = self.entries.iter().map(|entry| entry.start).collect();
        starts.into_iter().zip(1..).collect()
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.entries.iter().flat_map(Entry::cells).map(|(cell, _)| cell)
    }
}
