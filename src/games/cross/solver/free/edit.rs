//! A trial change to a board, which can be undone, and the test that the crossword is still connected.

use super::board::Board;
use super::slot::Slot;
use super::word_index::WordIndex;

/// The current change. The same value is used for every change, so that no change allocates memory.
pub struct Edit {
    removed: Vec<(usize, Slot)>,
    added: Option<usize>,
    /// The words that lost or gained a crossing. The grid is connected if they can reach each other.
    affected: Vec<usize>,
    /// For each word, the number of the last breadth-first search that reached it.
    visited_by: Vec<u64>,
    searches: u64,
    queue: Vec<usize>,
}

impl Edit {
    pub fn new(word_count: usize) -> Self {
        Self {
            removed: Vec::new(),
            added: None,
            affected: Vec::new(),
            visited_by: vec![0; word_count],
            searches: 0,
            queue: Vec::new(),
        }
    }

    pub fn begin(&mut self) {
        self.removed.clear();
        self.added = None;
        self.affected.clear();
        self.queue.clear();
    }

    /// Removes `word` if that leaves no accidental word. Returns whether it is now off the board.
    pub fn remove(&mut self, board: &mut Board, word: usize) -> bool {
        if board.has_adjacent_crossings(word) {
            return false;
        }
        self.affected.extend(board.crossing_words(word));
        self.removed.extend(board.remove(word).map(|slot| (word, slot)));
        true
    }

    /// Places `word` if it fits. Returns whether it did.
    pub fn put(&mut self, board: &mut Board, word: usize, slot: Slot) -> bool {
        let fits = board.fits(word, slot);
        if fits {
            board.put(word, slot);
            self.added = Some(word);
        }
        fits
    }

    /// Removes the words that crossed only removed words.
    pub fn remove_isolated(&mut self, board: &mut Board) {
        for &word in &self.affected {
            if board.crossing_words(word).is_empty() && self.added != Some(word) {
                self.removed.extend(board.remove(word).map(|slot| (word, slot)));
            }
        }
    }

    pub fn removed(&self) -> impl Iterator<Item = usize> {
        self.removed.iter().map(|&(word, _)| word)
    }

    /// Searches breadth first, and stops when it has reached every affected word. They are usually near.
    pub fn leaves_grid_connected(&mut self, board: &Board) -> bool {
        self.affected.retain(|&word| board.slot(word).is_some());
        if let Some(word) = self.added {
            if board.crossing_words(word).is_empty() {
                return board.placed() == 1;
            }
            self.affected.push(word);
        }
        let Some(source) = self.affected.pop() else { return true };
        self.searches += 1;
        self.visited_by[source] = self.searches;
        self.queue.push(source);
        let mut visited = 0;
        while let Some(&target) = self.affected.last() {
            if self.visited_by[target] == self.searches {
                self.affected.pop();
                continue;
            }
            let Some(&word) = self.queue.get(visited) else { return false };
            visited += 1;
            for &other in board.crossing_words(word) {
                if self.visited_by[other] != self.searches {
                    self.visited_by[other] = self.searches;
                    self.queue.push(other);
                }
            }
        }
        true
    }

    pub fn undo(&mut self, board: &mut Board) {
        if let Some(word) = self.added {
            board.remove(word);
        }
        for &(word, slot) in self.removed.iter().rev() {
            board.put(word, slot);
        }
    }

    /// The work of the change so far. Each letter counts twice, because it is checked and then moved.
    pub fn work(&self, index: &WordIndex) -> u64 {
        let letters: usize = self.removed().chain(self.added).map(|word| index.spelling(word).len()).sum();
        (2 * letters + self.queue.len()) as u64
    }
}
