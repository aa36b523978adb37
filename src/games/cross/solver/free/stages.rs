//! The course of a layout: how many words can be placed, in how small a frame, with how many crossings.

use super::board::Board;
use super::climate::Climate;
use super::draft::Draft;
use super::frame::Frame;
use super::grow::{grow, regrow};
use super::lexicon::Lexicon;
use super::search::Search;
use super::spot::Spot;
use crate::games::budget::{Budget, Interrupted, Stop};
use crate::games::cross::puzzle::Direction;
use crate::games::random::Random;

/// Each stage but the last stops as soon as it succeeds, and leaves the rest of its share to the next.
pub struct Stages<'a, 'b> {
    pub lexicon: &'a Lexicon,
    pub random: &'a mut Random,
    pub budget: &'a mut Budget<'b>,
}

impl Stages<'_, '_> {
    pub fn run(mut self) -> Result<Draft, Interrupted> {
        let sprawl = self.sprawl()?;
        if self.lexicon.word_count() == 1 {
            return Ok(sprawl);
        }
        let (packed, frame) = self.tighten(sprawl)?;
        let annealed = self.anneal(&packed, frame)?;
        Ok(self.admit_stragglers(annealed))
    }

    /// Places as many words as it can, whatever room they take.
    fn sprawl(&mut self) -> Result<Draft, Interrupted> {
        let deadline = self.deadline_for_one_part_in(2);
        let frame = Frame::boundless(self.lexicon);
        let mut board = Board::new(self.lexicon, frame);
        let first = self.random.below(self.lexicon.word_count());
        board.put(first, Spot { start: frame.centre(), direction: Direction::Across });
        charge(self.budget, grow(&mut board, self.random))?;

        let mut best = Draft::of(&board);
        while best.words.len() < self.lexicon.word_count() && self.budget.spent() < deadline {
            charge(self.budget, regrow(&mut board, self.random) + best.keep_better(&board))?;
        }
        Ok(best)
    }

    /// Finds a small frame that holds as many words as `sprawl` does, and a layout in it.
    fn tighten(&mut self, sprawl: Draft) -> Result<(Draft, Frame), Interrupted> {
        let goal = sprawl.words.len();
        let mut frame = Frame::snug(self.lexicon);
        // The snug frame holds most lists, so it gets by far the longest try.
        let mut deadline = self.deadline_for_one_part_in(3);
        loop {
            let mut search = Search::new(Board::new(self.lexicon, frame), Climate::PACKING, self.random);
            while search.most_placed() < goal && self.budget.spent() < deadline {
                charge(self.budget, search.sweep())?;
            }
            if search.most_placed() >= goal {
                return Ok((search.into_best(), frame));
            }
            frame = frame.widened();
            if frame.area() >= sprawl.size.area() {
                let frame = sprawl.size;
                return Ok((sprawl, frame));
            }
            deadline = self.deadline_for_one_part_in(16);
        }
    }

    /// Spends all that is left on crossings.
    fn anneal(&mut self, packed: &Draft, frame: Frame) -> Result<Draft, Interrupted> {
        let total = self.budget.left();
        let board = packed.on_board(self.lexicon, frame);
        let mut search = Search::new(board, Climate::cooling(total, total), self.random);
        while self.budget.left() > 0 {
            charge(self.budget, search.sweep())?;
            search.set_climate(Climate::cooling(self.budget.left(), total));
        }
        Ok(search.into_best())
    }

    /// The words have moved, so there may be room at last, outside the frame, for one that was left out.
    fn admit_stragglers(&mut self, draft: Draft) -> Draft {
        if draft.words.len() == self.lexicon.word_count() {
            return draft;
        }
        let mut board = draft.on_board(self.lexicon, Frame::boundless(self.lexicon).covering(draft.size));
        grow(&mut board, self.random);
        Draft::of(&board)
    }

    fn deadline_for_one_part_in(&self, parts: u64) -> u64 {
        self.budget.spent() + self.budget.left() / parts
    }
}

/// Running out is no failure: the stages see that nothing is left, and hand on the best that they have.
fn charge(budget: &mut Budget, work: u64) -> Result<(), Interrupted> {
    match budget.spend(work) {
        Ok(()) | Err(Stop::Exhausted) => Ok(()),
        Err(Stop::Interrupted) => Err(Interrupted),
    }
}
