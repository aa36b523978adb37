//! The rectangle that the words must stay in.

use super::lexicon::Lexicon;
use crate::games::cross::puzzle::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub height: usize,
    pub width: usize,
}

impl Frame {
    /// Bounds memory. Only a contrived list, such as one long chain of words, reaches it.
    const LONGEST_SIDE: usize = 1000;

    /// Fewer words than this have so few ways to cross that they get a row and a column to spare.
    const FEW_WORDS: usize = 15;

    /// About the smallest square in which ordinary words still cross well.
    pub fn snug(lexicon: &Lexicon) -> Self {
        // A word takes its letters and the gap that ends it, and four fifths as much again beside it.
        let side = ((lexicon.letter_count() + lexicon.word_count()) * 9 / 5).isqrt();
        let side = side + usize::from(lexicon.word_count() < Self::FEW_WORDS);
        Self { height: side, width: side.max(lexicon.longest()) }
    }

    /// A square so large that words which start from its centre do not feel its edges.
    pub fn boundless(lexicon: &Lexicon) -> Self {
        let side = (2 * lexicon.letter_count()).min(Self::LONGEST_SIDE);
        Self { height: side, width: side }
    }

    /// The next size to try: the shorter side grows, by more in a larger frame.
    pub fn widened(self) -> Self {
        let longer = |side: usize| side + 1 + side / 16;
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
