//! The course of a layout: how many words can be placed, in how small a frame, with how many crossings.

use super::board::Board;
use super::draft::Draft;
use super::frame::Frame;
use super::grow::grow;
use super::lexicon::Lexicon;
use super::search::{CROSSING, Climate, Search};
use super::spot::Spot;
use crate::games::budget::{Budget, Interrupted, Stop};
use crate::games::cross::puzzle::Direction;
use crate::games::random::Random;

pub struct Stages<'a, 'b> {
    pub lexicon: &'a Lexicon,
    pub random: &'a mut Random,
    pub budget: &'a mut Budget<'b>,
}

impl Stages<'_, '_> {
    pub fn run(mut self) -> Result<Draft, Interrupted> {
        let sprawl = self.sprawl()?;
        if sprawl.words.len() == 1 {
            return Ok(sprawl);
        }
        let (packed, frame) = self.tighten(sprawl)?;
        let annealed = self.anneal(&packed, frame)?;
        if annealed.words.len() == self.lexicon.word_count() {
            return Ok(annealed);
        }
        // The words have moved, so there may be room at last for one that was left out.
        let board = self.grown(annealed.on_board(self.lexicon, Frame::boundless(self.lexicon)))?;
        Ok(Draft::of(&board))
    }

    /// Places as many words as it can, whatever room they take.
    fn sprawl(&mut self) -> Result<Draft, Interrupted> {
        let frame = Frame::boundless(self.lexicon);
        let mut board = Board::new(self.lexicon, frame);
        let first = self.random.below(self.lexicon.word_count());
        board.put(first, Spot { start: frame.centre(), direction: Direction::Across });
        let board = self.grown(board)?;
        self.pack(board, self.lexicon.word_count(), self.budget.left() / 3)
    }

    /// Finds a small frame that holds as many words as `sprawl` does.
    fn tighten(&mut self, sprawl: Draft) -> Result<(Draft, Frame), Interrupted> {
        let goal = sprawl.words.len();
        let mut frame = Frame::snug(self.lexicon);
        let mut work = self.budget.left() / 4;
        while frame.area() < sprawl.size.area() {
            let packed = self.pack(Board::new(self.lexicon, frame), goal, work)?;
            if packed.words.len() >= goal {
                return Ok((packed, frame));
            }
            frame = frame.widened();
            work = self.budget.left() / 16;
        }
        let frame =
            Frame { height: frame.height.max(sprawl.size.height), width: frame.width.max(sprawl.size.width) };
        Ok((sprawl, frame))
    }

    fn pack(&mut self, board: Board, goal: usize, work: u64) -> Result<Draft, Interrupted> {
        let climate = Climate {
            temperature: CROSSING / 5,
            waiting_share: 1_000_000 / self.lexicon.word_count() as i64,
        };
        let mut search = Search::new(board, self.random);
        let deadline = self.budget.spent() + work;
        while search.most_placed() < goal && self.budget.spent() < deadline {
            charge(self.budget, search.sweep(climate))?;
        }
        Ok(search.into_best())
    }

    fn anneal(&mut self, packed: &Draft, frame: Frame) -> Result<Draft, Interrupted> {
        let mut search = Search::new(packed.on_board(self.lexicon, frame), self.random);
        let work = self.budget.left();
        let n = self.lexicon.word_count() as i64;
        while self.budget.left() > 0 {
            let heat = (self.budget.left() * 1000 / work) as i64;
            let climate =
                Climate { temperature: 150_000 + 70 * heat, waiting_share: 150 * heat + 1_000_000 / n };
            charge(self.budget, search.sweep(climate))?;
        }
        Ok(search.into_best())
    }

    fn grown<'a>(&mut self, mut board: Board<'a>) -> Result<Board<'a>, Interrupted> {
        charge(self.budget, grow(&mut board, self.random))?;
        Ok(board)
    }
}

/// Running out is no failure: the stages see that nothing is left, and hand on the best that they have.
fn charge(budget: &mut Budget, work: u64) -> Result<(), Interrupted> {
    match budget.spend(work) {
        Ok(()) | Err(Stop::Exhausted) => Ok(()),
        Err(Stop::Interrupted) => Err(Interrupted),
    }
}
