//! Simulated annealing inside one frame.
//!
//! The board always holds one connected crossword, but some words may be *waiting* off the board. The
//! score is the sum of the crossings and of the *priority* of each placed word. A word's priority rises
//! while it waits and falls while it is placed, so a word that is hard to place finally displaces others.
//!
//! Each word in turn tries a move. A placed word looks for a *bridge* to another word, or is withdrawn, and a
//! waiting word is inserted. A word that moves may remove up to two words that block it. A move that splits
//! the grid is undone, and one that lowers the score is accepted by the Metropolis rule. No move puts two
//! words side by side for two letters or more. All numbers are integers, so every machine gives the same
//! layout.

use super::board::{Arrangement, Board, Gap, Occurrence, Slot, WordIndex};
use crate::games::cross::puzzle::{Cell, Direction};
use crate::games::random::Random;

/// A *bridge* is a word that joins two placed words. A word with more crossings is not moved to be one.
const MAX_BRIDGE_CROSSINGS: usize = 3;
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
    change: TrialChange,
    best: Arrangement,
    /// It is a field so that a turn does not allocate.
    gaps: Vec<Gap>,
    work: u64,
}

impl<'a> Annealer<'a> {
    pub fn new(board: Board<'a>, schedule: AnnealingSchedule, random: &'a mut Random) -> Self {
        let words = board.index().word_count();
        let best = Arrangement::of(&board);
        Self {
            board,
            random,
            schedule,
            priority: vec![0; words],
            change: TrialChange::new(words),
            best,
            gaps: Vec::new(),
            work: 0,
        }
    }

    pub fn most_placed(&self) -> usize {
        self.best.words.len()
    }

    pub fn into_best(self) -> Arrangement {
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
        self.work += SCAN_WORK;
        self.board.find_gaps(placed, placed_slot, &mut self.gaps);
        while let Some(Gap { offset: placed_offset, distance, far_letter }) = self.gaps.pop() {
            self.work += SCAN_WORK;
            let (letter, gap) = (index.spelling(placed)[placed_offset], placed_slot.turn_at(placed_offset));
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
            self.try_change(&[word], None, max_loss);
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
            && self.try_change(overlap.blockers(), Some((word, slot)), max_loss)
    }

    /// Makes a change, and keeps it if it leaves a crossword and loses no more than `max_loss`.
    fn try_change(&mut self, displaced: &[usize], moved: Option<(usize, Slot)>, max_loss: Points) -> bool {
        let Self { board, change, priority, .. } = self;
        let old_crossings = board.crossings() as Points;
        change.begin();
        let is_legal = displaced.iter().all(|&word| change.remove(board, word))
            && moved.is_none_or(|(word, slot)| change.remove(board, word) && change.put(board, word, slot));
        change.remove_isolated(board);

        let loss = CROSSING * old_crossings + change.removed().map(|word| priority[word]).sum::<Points>();
        let gain = CROSSING * board.crossings() as Points + moved.map_or(0, |(word, _)| priority[word]);
        let is_taken = is_legal && loss - gain <= max_loss && change.leaves_grid_connected(board);
        if is_taken {
            self.work += self.best.keep_better(board);
        } else {
            change.undo(board);
        }
        self.work += change.work(board.index()) + SCAN_WORK;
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

type Points = i64;

/// The score of one crossing. Every other score is a multiple or a fraction of it.
const CROSSING: Points = 1 << 20;

#[derive(Clone, Copy)]
pub struct AnnealingSchedule {
    /// Each loss of this many points halves the chance that a move is taken.
    temperature: Points,
    /// The priority to which a placed word tends. If it is negative, words with few crossings are removed.
    placed_priority: Points,
    /// The priority to which a waiting word tends.
    waiting_priority: Points,
    /// In each turn, a priority moves towards its goal by the distance divided by 2 to this power.
    smoothing_bits: u32,
}

impl AnnealingSchedule {
    /// The settings for placing every word. Crossings count for little.
    pub const PACKING: Self = Self {
        temperature: CROSSING * 3 / 10,
        placed_priority: 0,
        waiting_priority: CROSSING * 10,
        smoothing_bits: 5,
    };

    /// The settings for gaining crossings. As the work that is `left` of the `total` falls, so does the
    /// temperature, and priorities rise until every word is placed again.
    pub fn cooling(left: u64, total: u64) -> Self {
        let between = |first: Points, last: Points| {
            last + (i128::from(first - last) * i128::from(left) / i128::from(total.max(1))) as Points
        };
        let placed_priority = between(-CROSSING * 3 / 2, -CROSSING * 2 / 3);
        Self {
            temperature: between(CROSSING * 2 / 9, CROSSING / 9),
            placed_priority,
            waiting_priority: placed_priority + CROSSING * 9 / 5,
            smoothing_bits: 8,
        }
    }

    fn next_priority(self, priority: Points, is_waiting: bool) -> Points {
        let goal = if is_waiting { self.waiting_priority } else { self.placed_priority };
        priority + ((goal - priority) >> self.smoothing_bits)
    }

    /// The largest loss at which a move is accepted. By the Metropolis rule it is `−temperature × log₂(r)`,
    /// where `r` is a random number between 0 and 1.
    fn draw_max_loss(self, random: &mut Random) -> Points {
        const BITS: u32 = 15;
        let draw = random.between(1, 1 << BITS) as Points;
        // Between two powers of two, a straight line stands for the logarithm.
        let whole = draw.ilog2();
        let logarithm = (Points::from(whole) << BITS) + ((draw - (1 << whole)) << (BITS - whole));
        (self.temperature * ((Points::from(BITS) << BITS) - logarithm)) >> BITS
    }
}

/// The current change. The same value is used for every change, so that no change allocates memory.
struct TrialChange {
    removed: Vec<(usize, Slot)>,
    added: Option<usize>,
    /// The words that lost or gained a crossing. The grid is connected if they can reach each other.
    affected: Vec<usize>,
    /// For each word, the number of the last breadth-first search that reached it.
    visited_by: Vec<u64>,
    searches: u64,
    queue: Vec<usize>,
}

impl TrialChange {
    fn new(word_count: usize) -> Self {
        Self {
            removed: Vec::new(),
            added: None,
            affected: Vec::new(),
            visited_by: vec![0; word_count],
            searches: 0,
            queue: Vec::new(),
        }
    }

    fn begin(&mut self) {
        self.removed.clear();
        self.added = None;
        self.affected.clear();
        self.queue.clear();
    }

    /// Removes `word` if that leaves no accidental word. Returns whether it is now off the board.
    fn remove(&mut self, board: &mut Board, word: usize) -> bool {
        if board.has_adjacent_crossings(word) {
            return false;
        }
        self.affected.extend(board.crossing_words(word));
        self.removed.extend(board.remove(word).map(|slot| (word, slot)));
        true
    }

    /// Places `word` if it fits. Returns whether it did.
    fn put(&mut self, board: &mut Board, word: usize, slot: Slot) -> bool {
        let fits = board.fits(word, slot);
        if fits {
            board.put(word, slot);
            self.added = Some(word);
        }
        fits
    }

    /// Removes the words that crossed only removed words.
    fn remove_isolated(&mut self, board: &mut Board) {
        for &word in &self.affected {
            if board.crossing_words(word).is_empty() && self.added != Some(word) {
                self.removed.extend(board.remove(word).map(|slot| (word, slot)));
            }
        }
    }

    fn removed(&self) -> impl Iterator<Item = usize> {
        self.removed.iter().map(|&(word, _)| word)
    }

    /// Searches breadth first, and stops when it has reached every affected word. They are usually near.
    fn leaves_grid_connected(&mut self, board: &Board) -> bool {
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

    fn undo(&mut self, board: &mut Board) {
        if let Some(word) = self.added {
            board.remove(word);
        }
        for &(word, slot) in self.removed.iter().rev() {
            board.put(word, slot);
        }
    }

    /// The work of the change so far. Each letter counts twice, because it is checked and then moved.
    fn work(&self, index: &WordIndex) -> u64 {
        let letters: usize = self.removed().chain(self.added).map(|word| index.spelling(word).len()).sum();
        (2 * letters + self.queue.len()) as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_temperature_of_loss_halves_the_chance() {
        let mut random = Random::new(1, "test");
        let schedule = AnnealingSchedule::PACKING;
        for (temperatures, expected) in [(0, 8000), (1, 4000), (3, 1000)] {
            let loss = temperatures * schedule.temperature;
            let taken = (0..8000).filter(|_| loss <= schedule.draw_max_loss(&mut random)).count();
            assert!(taken.abs_diff(expected) < expected / 5, "{taken} taken at {temperatures}");
        }
    }
}
