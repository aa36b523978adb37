//! Simulated annealing inside one frame.
//!
//! The board always holds one connected crossword, but some words may be *waiting* off the board. The
//! score is the sum of the crossings and of the *priority* of each placed word. A word's priority rises
//! while it waits and falls while it is placed, so a word that is hard to place finally displaces others.

use super::board::Board;
use super::edit::Edit;
use super::schedule::{AnnealingSchedule, CROSSING, Points};
use super::slot::Slot;
use super::snapshot::Snapshot;
use super::word_index::Occurrence;
use crate::games::cross::puzzle::{Cell, Direction};
use crate::games::random::Random;

/// A *bridge* is a word that joins two placed words. A word with more crossings is not moved to be one.
const MAX_BRIDGE_CROSSINGS: usize = 2;
/// The most words that each letter of a waiting word tries to cross in one turn.
const MAX_TRIES_PER_LETTER: usize = 8;

/// Steps are weighted by their cost, so that a unit of work takes about as long on any list.
const LOOKUP_WORK: u64 = 1;
const SCAN_WORK: u64 = 3;

pub struct Annealer<'a> {
    board: Board<'a>,
    random: &'a mut Random,
    pub schedule: AnnealingSchedule,
    priority: Vec<Points>,
    edit: Edit,
    best: Snapshot,
    work: u64,
}

impl<'a> Annealer<'a> {
    pub fn new(board: Board<'a>, schedule: AnnealingSchedule, random: &'a mut Random) -> Self {
        let words = board.index().word_count();
        let best = Snapshot::of(&board);
        Self { board, random, schedule, priority: vec![0; words], edit: Edit::new(words), best, work: 0 }
    }

    pub fn most_placed(&self) -> usize {
        self.best.words.len()
    }

    pub fn into_best(self) -> Snapshot {
        self.best
    }

    /// Gives every word a turn. Returns the work done.
    pub fn sweep(&mut self) -> u64 {
        for word in 0..self.priority.len() {
            self.work += SCAN_WORK;
            let slot = self.board.slot(word);
            self.priority[word] = self.schedule.next_priority(self.priority[word], slot.is_none());
            match slot {
                Some(slot) => {
                    self.bridge_from(word, slot);
                    self.withdraw(word);
                }
                None if self.board.placed() == 0 => self.start_with(word),
                None => self.insert(word),
            }
        }
        std::mem::take(&mut self.work)
    }

    /// Looks for a word that spans the gap from a letter of `placed` to the next letter in line.
    fn bridge_from(&mut self, placed: usize, placed_slot: Slot) {
        let index = self.board.index();
        for (placed_offset, &letter) in index.spelling(placed).iter().enumerate() {
            self.work += LOOKUP_WORK;
            let gap = placed_slot.turn_at(placed_offset);
            let Some((distance, far_letter)) = self.board.letter_ahead(gap) else { continue };
            self.work += SCAN_WORK;
            for &Occurrence { word, offset } in index.pairs(letter, distance, far_letter) {
                self.work += LOOKUP_WORK;
                if self.board.crossing_words(word).len() <= MAX_BRIDGE_CROSSINGS
                    && let Some(slot) = gap.back(offset)
                {
                    let max_loss = self.schedule.draw_max_loss(self.random);
                    if self.try_move(word, slot, max_loss) {
                        return;
                    }
                }
            }
        }
    }

    /// Removes a placed word, if the loss is accepted and the rest stays connected.
    fn withdraw(&mut self, word: usize) {
        let max_loss = self.schedule.draw_max_loss(self.random);
        if self.score_of(word) <= max_loss {
            self.try_edit(&[word], None, max_loss);
        }
    }

    /// Places a word at random on the empty board.
    fn start_with(&mut self, word: usize) {
        let frame = self.board.frame();
        let start = Cell { row: self.random.below(frame.height), col: self.random.below(frame.width) };
        let direction = if self.random.below(2) == 0 { Direction::Across } else { Direction::Down };
        self.try_move(word, Slot { start, direction }, Points::MAX);
    }

    /// Tries some of the slots at which a waiting word would cross a placed one.
    fn insert(&mut self, word: usize) {
        let index = self.board.index();
        let spelling = index.spelling(word);
        let max_loss = self.schedule.draw_max_loss(self.random);
        let first = self.random.below(spelling.len());
        for offset in (first..spelling.len()).chain(0..first) {
            self.work += LOOKUP_WORK;
            for other in index.occurrences(spelling[offset], self.random).take(MAX_TRIES_PER_LETTER) {
                self.work += LOOKUP_WORK;
                let slot =
                    self.board.slot(other.word).and_then(|slot| slot.turn_at(other.offset).back(offset));
                if slot.is_some_and(|slot| self.try_move(word, slot, max_loss)) {
                    return;
                }
            }
        }
    }

    /// Moves `word` to `slot` and removes the words in its way, if that loses no more than `max_loss`.
    #[inline]
    fn try_move(&mut self, word: usize, slot: Slot, max_loss: Points) -> bool {
        self.work += SCAN_WORK;
        let Some(overlap) = self.board.overlap(word, slot) else { return false };
        // This estimate rejects most moves without changing the board.
        let displaced = overlap.blockers().iter().filter(|&&blocker| blocker != word);
        let loss = self.score_of(word) + displaced.map(|&blocker| self.score_of(blocker)).sum::<Points>();
        let gain = CROSSING * overlap.crossings as Points + self.priority[word];
        self.board.slot(word) != Some(slot)
            && loss - gain <= max_loss
            && self.try_edit(overlap.blockers(), Some((word, slot)), max_loss)
    }

    /// Makes a change, and keeps it if it leaves a crossword and loses no more than `max_loss`.
    fn try_edit(&mut self, displaced: &[usize], moved: Option<(usize, Slot)>, max_loss: Points) -> bool {
        let Self { board, edit, priority, .. } = self;
        let old_crossings = board.crossings() as Points;
        edit.begin();
        let is_legal = displaced.iter().all(|&word| edit.remove(board, word))
            && moved.is_none_or(|(word, slot)| edit.remove(board, word) && edit.put(board, word, slot));
        edit.remove_isolated(board);

        let loss = CROSSING * old_crossings + edit.removed().map(|word| priority[word]).sum::<Points>();
        let gain = CROSSING * board.crossings() as Points + moved.map_or(0, |(word, _)| priority[word]);
        let is_taken = is_legal && loss - gain <= max_loss && edit.leaves_grid_connected(board);
        if is_taken {
            self.work += self.best.keep_better(board);
        } else {
            edit.undo(board);
        }
        self.work += edit.work(board.index()) + SCAN_WORK;
        is_taken
    }

    /// The points that the board would lose if `word` were removed.
    fn score_of(&self, word: usize) -> Points {
        match self.board.slot(word) {
            Some(_) => CROSSING * self.board.crossing_words(word).len() as Points + self.priority[word],
            None => 0,
        }
    }
}
