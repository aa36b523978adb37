//! A layout kept for later, and how layouts rank.

use std::cmp::Reverse;

use super::board::Board;
use super::frame::Frame;
use super::lexicon::Lexicon;
use super::spot::Spot;
use crate::games::cross::puzzle::Cell;

/// The words of a board, cropped so that they start at row 0 and column 0.
pub struct Draft {
    pub words: Vec<(usize, Spot)>,
    pub size: Frame,
    crossings: usize,
}

impl Draft {
    pub fn of(board: &Board) -> Self {
        let top = board.words().map(|(_, spot)| spot.start.row).min().unwrap_or(0);
        let left = board.words().map(|(_, spot)| spot.start.col).min().unwrap_or(0);
        let mut size = Frame { height: 0, width: 0 };
        let mut words = Vec::with_capacity(board.placed());
        for (word, Spot { start, direction }) in board.words() {
            let spot = Spot { start: Cell { row: start.row - top, col: start.col - left }, direction };
            let end = spot.cell(board.lexicon().spelling(word).len() - 1);
            size = size.covering(Frame { height: end.row + 1, width: end.col + 1 });
            words.push((word, spot));
        }
        Self { words, size, crossings: board.crossings() }
    }

    /// A board with this layout in the middle of `frame`, which is no smaller than it.
    pub fn on_board<'a>(&self, lexicon: &'a Lexicon, frame: Frame) -> Board<'a> {
        let top = (frame.height - self.size.height) / 2;
        let left = (frame.width - self.size.width) / 2;
        let mut board = Board::new(lexicon, frame);
        for &(word, Spot { start, direction }) in &self.words {
            board.put(word, Spot { start: Cell { row: top + start.row, col: left + start.col }, direction });
        }
        board
    }

    /// Becomes the layout on `board` if that has more words, or else more crossings, or else a
    /// shorter diagonal, which favours both a small grid and a square one. Returns the work done.
    pub fn keep_better(&mut self, board: &Board) -> u64 {
        if (board.placed(), board.crossings()) < (self.words.len(), self.crossings) {
            return 0;
        }
        let rival = Self::of(board);
        if rival.merit() > self.merit() {
            *self = rival;
        }
        board.lexicon().word_count() as u64
    }

    fn merit(&self) -> impl Ord + use<> {
        (self.words.len(), self.crossings, Reverse(self.size.height.pow(2) + self.size.width.pow(2)))
    }
}
