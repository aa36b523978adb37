//! The three stages of the search: place the most words, shrink the frame, and gain crossings.

use super::board::Board;
use super::frame::Frame;
use super::grow::{grow, regrow};
use super::schedule::AnnealingSchedule;
use super::search::Annealer;
use super::slot::Slot;
use super::snapshot::Snapshot;
use super::word_index::WordIndex;
use crate::games::budget::{Budget, Interrupted, Stop};
use crate::games::cross::puzzle::Direction;
use crate::games::random::Random;

// Each of these steps may use the remaining budget divided by its number.
const PLACING_DIVISOR: u64 = 2;
/// The compact frame holds most lists, so it gets much more time than the wider ones.
const COMPACT_FRAME_DIVISOR: u64 = 3;
const WIDER_FRAME_DIVISOR: u64 = 16;

/// Each stage except the last stops as soon as it succeeds, and leaves the rest of its share to the next.
pub struct Stages<'a, 'b> {
    pub index: &'a WordIndex,
    pub random: &'a mut Random,
    pub budget: &'a mut Budget<'b>,
}

impl Stages<'_, '_> {
    pub fn run(mut self) -> Result<Snapshot, Interrupted> {
        let loose = self.place_most_words()?;
        if self.index.word_count() == 1 {
            return Ok(loose);
        }
        let (packed, frame) = self.shrink_frame(loose)?;
        let annealed = self.anneal(&packed, frame)?;
        Ok(self.add_remaining_words(annealed))
    }

    /// Places as many words as it can, whatever room they take.
    fn place_most_words(&mut self) -> Result<Snapshot, Interrupted> {
        let deadline = self.deadline(PLACING_DIVISOR);
        let frame = Frame::unlimited(self.index);
        let mut board = Board::new(self.index, frame);
        let first = self.random.below(self.index.word_count());
        board.put(first, Slot { start: frame.centre(), direction: Direction::Across });
        spend(self.budget, grow(&mut board, self.random))?;

        let mut best = Snapshot::of(&board);
        while best.words.len() < self.index.word_count() && self.budget.spent() < deadline {
            spend(self.budget, regrow(&mut board, self.random) + best.keep_better(&board))?;
        }
        Ok(best)
    }

    /// Finds a small frame that holds as many words as `loose` does, and a layout in it.
    fn shrink_frame(&mut self, loose: Snapshot) -> Result<(Snapshot, Frame), Interrupted> {
        let goal = loose.words.len();
        let mut frame = Frame::compact(self.index);
        let mut deadline = self.deadline(COMPACT_FRAME_DIVISOR);
        loop {
            let mut annealer =
                Annealer::new(Board::new(self.index, frame), AnnealingSchedule::PACKING, self.random);
            while annealer.most_placed() < goal && self.budget.spent() < deadline {
                spend(self.budget, annealer.sweep())?;
            }
            if annealer.most_placed() >= goal {
                return Ok((annealer.into_best(), frame));
            }
            frame = frame.widened();
            if frame.area() >= loose.size.area() {
                let frame = loose.size;
                return Ok((loose, frame));
            }
            deadline = self.deadline(WIDER_FRAME_DIVISOR);
        }
    }

    /// Uses the rest of the budget to gain crossings.
    fn anneal(&mut self, packed: &Snapshot, frame: Frame) -> Result<Snapshot, Interrupted> {
        let total = self.budget.left();
        let board = packed.on_board(self.index, frame);
        let mut annealer = Annealer::new(board, AnnealingSchedule::cooling(total, total), self.random);
        while self.budget.left() > 0 {
            spend(self.budget, annealer.sweep())?;
            annealer.schedule = AnnealingSchedule::cooling(self.budget.left(), total);
        }
        Ok(annealer.into_best())
    }

    /// The words have moved, so a word that was left out may fit now, if it may go outside the frame.
    fn add_remaining_words(&mut self, snapshot: Snapshot) -> Snapshot {
        if snapshot.words.len() == self.index.word_count() {
            return snapshot;
        }
        let mut board = snapshot.on_board(self.index, Frame::unlimited(self.index).covering(snapshot.size));
        grow(&mut board, self.random);
        Snapshot::of(&board)
    }

    /// The amount of spent work at which a step must stop.
    fn deadline(&self, divisor: u64) -> u64 {
        self.budget.spent() + self.budget.left() / divisor
    }
}

/// An empty budget is not an error: each stage then returns the best layout that it has found.
fn spend(budget: &mut Budget, work: u64) -> Result<(), Interrupted> {
    match budget.spend(work) {
        Ok(()) | Err(Stop::Exhausted) => Ok(()),
        Err(Stop::Interrupted) => Err(Interrupted),
    }
}
