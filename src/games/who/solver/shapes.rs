//! Shapes of candidate sets. Names do not matter in a duel: two sets play alike if they are of one
//! size and can be split into the same pairs of shapes.

use rustc_hash::FxHashMap;

use super::board::{Board, Split, narrow};
use super::effort::Share;
use super::kinds::Kinds;
use crate::games::budget::Stop;

/// An index into [`Shapes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape(u32);

/// The two shapes that a question leaves, the lower first.
pub type Parts = [Shape; 2];

#[derive(Clone, PartialEq, Eq, Hash)]
struct Outline {
    headcount: u32,
    splits: Vec<Parts>,
}

#[derive(Default)]
pub struct Shapes {
    outlines: Vec<Outline>,
    numbered: FxHashMap<Outline, Shape>,
}

impl Shapes {
    /// Starts with the ideal shapes, numbered by their headcounts.
    pub fn up_to(most_people: u32) -> Self {
        let mut shapes = Self::default();
        for headcount in 0..=most_people {
            let splits = (1..=headcount / 2).map(|few| [Shape(few), Shape(headcount - few)]).collect();
            shapes.number(Outline { headcount, splits });
        }
        shapes
    }

    pub fn headcount(&self, shape: Shape) -> u32 {
        self.outlines[shape.0 as usize].headcount
    }

    pub fn splits(&self, shape: Shape) -> &[Parts] {
        &self.outlines[shape.0 as usize].splits
    }

    /// The shape of as many people who can be split in every way. No real set is better to hold.
    pub fn ideal(&self, shape: Shape) -> Shape {
        Shape(self.headcount(shape))
    }

    /// The shape of the whole board, and what each of its splits leaves, in their order.
    pub fn survey(&mut self, board: &Board, share: &mut Share) -> Result<(Shape, Vec<Parts>), Stop> {
        let mut survey = Survey { shapes: self, board, seen: FxHashMap::default() };
        let whole = survey.shape(board.everyone(), &board.splits, share)?;
        Ok((whole, survey.parts(&board.splits, share)?))
    }

    fn number(&mut self, outline: Outline) -> Shape {
        *self.numbered.entry(outline).or_insert_with_key(|outline| {
            self.outlines.push(outline.clone());
            Shape(self.outlines.len() as u32 - 1)
        })
    }
}

/// A visit to every set that questions can leave on one board.
struct Survey<'s> {
    shapes: &'s mut Shapes,
    board: &'s Board,
    seen: FxHashMap<Kinds, Shape>,
}

impl Survey<'_> {
    fn shape(&mut self, kinds: Kinds, wider: &[Split], share: &mut Share) -> Result<Shape, Stop> {
        if let Some(&shape) = self.seen.get(&kinds) {
            return Ok(shape);
        }
        let mut splits = self.parts(&narrow(wider, kinds, share)?, share)?;
        splits.sort_unstable();
        splits.dedup();
        let shape = self.shapes.number(Outline { headcount: self.board.headcount(kinds) as u32, splits });
        self.seen.insert(kinds, shape);
        Ok(shape)
    }

    fn parts(&mut self, splits: &[Split], share: &mut Share) -> Result<Vec<Parts>, Stop> {
        splits
            .iter()
            .map(|split| {
                let (yes, no) = (self.shape(split.yes, splits, share)?, self.shape(split.no, splits, share)?);
                Ok([yes.min(no), yes.max(no)])
            })
            .collect()
    }
}
