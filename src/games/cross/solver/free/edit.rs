//! Changes to a board that are made on trial, and taken back unless they leave one connected crossword.

use super::board::Board;
use super::lexicon::Lexicon;
use super::spot::Spot;

/// The change under way. One value serves every change, so that none allocates.
pub struct Edit {
    lifted: Vec<(usize, Spot)>,
    added: Option<usize>,
    /// The grid is still in one piece if these words, which lost or gained a crossing, can reach each other.
    loose_ends: Vec<usize>,
    /// For each word, the number of the last flood that reached it.
    flooded: Vec<u64>,
    floods: u64,
    queue: Vec<usize>,
}

impl Edit {
    pub fn new(word_count: usize) -> Self {
        Self {
            lifted: Vec::new(),
            added: None,
            loose_ends: Vec::new(),
            flooded: vec![0; word_count],
            floods: 0,
            queue: Vec::new(),
        }
    }

    pub fn begin(&mut self) {
        self.lifted.clear();
        self.added = None;
        self.loose_ends.clear();
        self.queue.clear();
    }

    /// Whether `word` is now off the board.
    pub fn lift(&mut self, board: &mut Board, word: usize) -> bool {
        if board.is_wedged(word) {
            return false;
        }
        self.loose_ends.extend(board.crossers(word));
        self.lifted.extend(board.lift(word).map(|spot| (word, spot)));
        true
    }

    /// Whether `word` fitted, and so is now on the board.
    pub fn put(&mut self, board: &mut Board, word: usize, spot: Spot) -> bool {
        let fits = board.fits(word, spot);
        if fits {
            board.put(word, spot);
            self.added = Some(word);
        }
        fits
    }

    /// Lifts the words that hung only on those lifted.
    pub fn lift_strays(&mut self, board: &mut Board) {
        for &word in &self.loose_ends {
            if board.crossers(word).is_empty() && self.added != Some(word) {
                self.lifted.extend(board.lift(word).map(|spot| (word, spot)));
            }
        }
    }

    pub fn lifted(&self) -> impl Iterator<Item = usize> {
        self.lifted.iter().map(|&(word, _)| word)
    }

    /// Floods breadth first, and stops at the last loose end, which is usually near.
    pub fn leaves_one_piece(&mut self, board: &Board) -> bool {
        self.loose_ends.retain(|&word| board.spot(word).is_some());
        if let Some(word) = self.added {
            if board.crossers(word).is_empty() {
                return board.placed() == 1;
            }
            self.loose_ends.push(word);
        }
        let Some(source) = self.loose_ends.pop() else { return true };
        self.floods += 1;
        self.flooded[source] = self.floods;
        self.queue.push(source);
        let mut visited = 0;
        while let Some(&end) = self.loose_ends.last() {
            if self.flooded[end] == self.floods {
                self.loose_ends.pop();
                continue;
            }
            let Some(&word) = self.queue.get(visited) else { return false };
            visited += 1;
            for &crosser in board.crossers(word) {
                if self.flooded[crosser] != self.floods {
                    self.flooded[crosser] = self.floods;
                    self.queue.push(crosser);
                }
            }
        }
        true
    }

    pub fn undo(&mut self, board: &mut Board) {
        if let Some(word) = self.added {
            board.lift(word);
        }
        for &(word, spot) in self.lifted.iter().rev() {
            board.put(word, spot);
        }
    }

    /// What the change has cost so far: its letters, checked and then moved, and the words flooded.
    pub fn work(&self, lexicon: &Lexicon) -> u64 {
        let letters: usize = self.lifted().chain(self.added).map(|word| lexicon.spelling(word).len()).sum();
        (2 * letters + self.queue.len()) as u64
    }
}
