//! The three stages of the search: place the most words, shrink the frame, and gain crossings.

use super::board::Board;
use super::frame::Frame;
use super::grow::{grow, regrow};
use super::schedule::AnnealingSchedule;
use super::search::Search;
use super::slot::Slot;
use super::snapshot::Snapshot;
use super::word_index::WordIndex;
use crate::games::budget::{Budget, Interrupted, Stop};
use crate::games::cross::puzzle::Direction;
use crate::games::random::Random;

/// Each stage but the last stops as soon as it succeeds, and leaves the rest of its share to the next.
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
        let deadline = self.deadline_after_share(2);
        let frame = Frame::unlimited(self.index);
        let mut board = Board::new(self.index, frame);
        let first = self.random.below(self.index.word_count());
        board.put(first, Slot { start: frame.centre(), direction: Direction::Across });
        charge(self.budget, grow(&mut board, self.random))?;

        let mut best = Snapshot::of(&board);
        while best.words.len() < self.index.word_count() && self.budget.spent() < deadline {
            charge(self.budget, regrow(&mut board, self.random) + best.keep_better(&board))?;
        }
        Ok(best)
    }

    /// Finds a small frame that holds as many words as `loose` does, and a layout in it.
    fn shrink_frame(&mut self, loose: Snapshot) -> Result<(Snapshot, Frame), Interrupted> {
        let goal = loose.words.len();
        let mut frame = Frame::compact(self.index);
        // The compact frame holds most lists, so it gets by far the longest try.
        let mut deadline = self.deadline_after_share(3);
        loop {
            let mut search =
                Search::new(Board::new(self.index, frame), AnnealingSchedule::PACKING, self.random);
            while search.most_placed() < goal && self.budget.spent() < deadline {
                charge(self.budget, search.sweep())?;
            }
            if search.most_placed() >= goal {
                return Ok((search.into_best(), frame));
            }
            frame = frame.widened();
            if frame.area() >= loose.size.area() {
                let frame = loose.size;
                return Ok((loose, frame));
            }
            deadline = self.deadline_after_share(16);
        }
    }

    /// Spends all that is left on crossings.
    fn anneal(&mut self, packed: &Snapshot, frame: Frame) -> Result<Snapshot, Interrupted> {
        let total = self.budget.left();
        let board = packed.on_board(self.index, frame);
        let mut search = Search::new(board, AnnealingSchedule::cooling(total, total), self.random);
        while self.budget.left() > 0 {
            charge(self.budget, search.sweep())?;
            search.set_schedule(AnnealingSchedule::cooling(self.budget.left(), total));
        }
        Ok(search.into_best())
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

    /// The work spent once the remaining budget, divided by `parts`, has been used.
    fn deadline_after_share(&self, parts: u64) -> u64 {
        self.budget.spent() + self.budget.left() / parts
    }
}

/// An empty budget is not an error: each stage then returns the best layout that it has found.
fn charge(budget: &mut Budget, work: u64) -> Result<(), Interrupted> {
    match budget.spend(work) {
        Ok(()) | Err(Stop::Exhausted) => Ok(()),
        Err(Stop::Interrupted) => Err(Interrupted),
    }
}
