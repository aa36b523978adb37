//! A copy of a board's layout, and the order in which layouts are ranked.

use std::cmp::Reverse;

use super::board::Board;
use super::frame::Frame;
use super::slot::Slot;
use super::word_index::WordIndex;
use crate::games::cross::puzzle::Cell;

/// The words of a board, cropped so that they start at row 0 and column 0.
pub struct Snapshot {
    pub words: Vec<(usize, Slot)>,
    pub size: Frame,
    crossings: usize,
}

impl Snapshot {
    pub fn of(board: &Board) -> Self {
        let top = board.words().map(|(_, slot)| slot.start.row).min().unwrap_or(0);
        let left = board.words().map(|(_, slot)| slot.start.col).min().unwrap_or(0);
        let mut size = Frame { height: 0, width: 0 };
        let mut words = Vec::with_capacity(board.placed());
        for (word, Slot { start, direction }) in board.words() {
            let slot = Slot { start: Cell { row: start.row - top, col: start.col - left }, direction };
            let end = slot.cell(board.index().spelling(word).len() - 1);
            size = size.covering(Frame { height: end.row + 1, width: end.col + 1 });
            words.push((word, slot));
        }
        Self { words, size, crossings: board.crossings() }
    }

    /// A board with this layout in the middle of `frame`, which must be large enough for it.
    pub fn on_board<'a>(&self, index: &'a WordIndex, frame: Frame) -> Board<'a> {
        let top = (frame.height - self.size.height) / 2;
        let left = (frame.width - self.size.width) / 2;
        let mut board = Board::new(index, frame);
        for &(word, Slot { start, direction }) in &self.words {
            board.put(word, Slot { start: Cell { row: top + start.row, col: left + start.col }, direction });
        }
        board
    }

    /// Copies the layout on `board` if that has more words, or else more crossings, or else a
    /// shorter diagonal, which favours both a small grid and a square one. Returns the work done.
    pub fn keep_better(&mut self, board: &Board) -> u64 {
        if (board.placed(), board.crossings()) < (self.words.len(), self.crossings) {
            return 0;
        }
        let candidate = Self::of(board);
        if candidate.rank() > self.rank() {
            *self = candidate;
        }
        board.index().word_count() as u64
    }

    fn rank(&self) -> impl Ord + use<> {
        (self.words.len(), self.crossings, Reverse(self.size.height.pow(2) + self.size.width.pow(2)))
    }
}
