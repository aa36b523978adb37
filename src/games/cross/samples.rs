//! Small puzzles for tests.

use super::play::{Accents, Play, PuzzleStyle};
use super::puzzle::{Cell, Direction, Entry, Placement, Puzzle};
use crate::input::text::Casing;

pub fn entry(words: &str, clue: &str, (row, col): (usize, usize), direction: Direction) -> Entry {
    let placement = Placement { word: 0, start: Cell { row, col }, direction };
    Entry::new(words, clue, Casing::Standard, placement)
}

pub fn single(words: &str, clue: &str) -> Puzzle {
    Puzzle { entries: vec![entry(words, clue, (0, 0), Direction::Across)] }
}

/// ```text
/// C A T . .
/// O . O . .
/// W E T O P
/// ```
pub fn ring() -> Puzzle {
    let entries = vec![
        entry("WE TOP", "Our boast", (2, 0), Direction::Across),
        entry("TOT", "Small child", (0, 2), Direction::Down),
        entry("COW", "It moos", (0, 0), Direction::Down),
        entry("CAT", "It purrs", (0, 0), Direction::Across),
    ];
    Puzzle { entries }
}

/// Across words on every other row, all with the same clue.
pub fn stripes(count: usize, clue: &str) -> Puzzle {
    let stripe = |index| entry("STRIPE", clue, (2 * index, 0), Direction::Across);
    Puzzle { entries: (0..count).map(stripe).collect() }
}

pub fn playing(puzzle: Puzzle) -> Play {
    Play::new(puzzle.entries, PuzzleStyle::Free, Accents::Loose, Casing::Standard)
}
