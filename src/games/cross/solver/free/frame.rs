//! The rectangle that the words must stay in.

use super::word_index::WordIndex;
use crate::games::cross::puzzle::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub height: usize,
    pub width: usize,
}

impl Frame {
    /// This limits the memory used. Only an unusual list, such as one long chain of words, reaches it.
    const MAX_SIDE_CELLS: usize = 1000;

    /// A list shorter than this has few ways to cross, so it gets one more row and one more column.
    const FEW_WORDS: usize = 15;

    /// About the smallest square in which ordinary words still cross well.
    pub fn compact(index: &WordIndex) -> Self {
        // A word needs its letters and the gap after them, and about 80% more for the gaps beside it.
        let side = ((index.letter_count() + index.word_count()) * 9 / 5).isqrt();
        let side = side + usize::from(index.word_count() < Self::FEW_WORDS);
        Self { height: side, width: side.max(index.longest()) }
    }

    /// A square so large that words which start from its centre do not reach its edges.
    pub fn unlimited(index: &WordIndex) -> Self {
        let side = (2 * index.letter_count()).min(Self::MAX_SIDE_CELLS);
        Self { height: side, width: side }
    }

    /// The next size to try: the shorter side grows, by more in a larger frame.
    pub fn widened(self) -> Self {
        const GROWTH_DIVISOR: usize = 16;
        let longer = |side: usize| side + 1 + side / GROWTH_DIVISOR;
        if self.height < self.width {
            Self { height: longer(self.height), ..self }
        } else {
            Self { width: longer(self.width), ..self }
        }
    }

    /// The smallest frame that holds both.
    pub fn covering(self, other: Self) -> Self {
        Self { height: self.height.max(other.height), width: self.width.max(other.width) }
    }

    pub fn area(self) -> usize {
        self.height * self.width
    }

    pub fn centre(self) -> Cell {
        Cell { row: self.height / 2, col: self.width / 2 }
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.height && cell.col < self.width
    }
}
