//! A place for a word: its first cell and its direction.

use crate::games::cross::puzzle::{Cell, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub start: Cell,
    pub direction: Direction,
}

impl Slot {
    pub fn cell(self, offset: usize) -> Cell {
        self.start.moved(self.direction, offset)
    }

    /// The slot that starts on this one's letter `offset`, at right angles.
    pub fn turn_at(self, offset: usize) -> Self {
        Self { start: self.cell(offset), direction: self.direction.other() }
    }

    /// The slot that starts `steps` earlier, unless that is off the grid.
    pub fn back(self, steps: usize) -> Option<Self> {
        let start = match self.direction {
            Direction::Across => Cell { col: self.start.col.checked_sub(steps)?, ..self.start },
            Direction::Down => Cell { row: self.start.row.checked_sub(steps)?, ..self.start },
        };
        Some(Self { start, ..self })
    }
}
