//! The grid on which a search works, and the rules that keep it a crossword.

use super::frame::Frame;
use super::slot::Slot;
use super::word_index::{Letter, WordIndex};
use crate::games::cross::puzzle::Direction;

/// What a cell holds. Words are numbered in 16 bits here, so that a board stays in the processor's cache.
#[derive(Clone, Copy)]
enum Square {
    Empty,
    Single { letter: Letter, word: u16, direction: Direction },
    Crossed { letter: Letter, across: u16, down: u16 },
}

/// How a word at a slot would overlap the placed words: those that it crosses, and those that block it.
#[derive(Clone, Copy, Default)]
pub struct Overlap {
    pub crossings: usize,
    blockers: [usize; Self::MAX_BLOCKERS],
    blocker_count: usize,
}

impl Overlap {
    /// Removing more words than this to place one almost never improves the score.
    const MAX_BLOCKERS: usize = 2;

    /// The words that would have to be removed.
    pub fn blockers(&self) -> &[usize] {
        &self.blockers[..self.blocker_count]
    }

    /// Fails if the blockers become too many.
    #[inline]
    fn add_blocker(&mut self, word: u16) -> Option<()> {
        if !self.blockers().contains(&word.into()) {
            *self.blockers.get_mut(self.blocker_count)? = word.into();
            self.blocker_count += 1;
        }
        Some(())
    }

    /// The innermost step of the search. It is inlined because a call would cost more than its work.
    #[inline(always)]
    fn require_empty(&mut self, square: Square) -> Option<()> {
        match square {
            Square::Empty => Some(()),
            Square::Single { word, .. } => self.add_blocker(word),
            Square::Crossed { across, down, .. } => {
                self.add_blocker(across).and_then(|()| self.add_blocker(down))
            }
        }
    }
}

/// A slot in [`Board::squares`]: its first index, the step along it, and the step to either side.
struct Indices {
    first: usize,
    along: usize,
    aside: usize,
}

pub struct Board<'a> {
    index: &'a WordIndex,
    frame: Frame,
    /// Row by row, with an empty border, so that every square of the frame has four neighbours.
    squares: Vec<Square>,
    /// For each word, its slot if it is placed.
    slots: Vec<Option<Slot>>,
    crossing_words: Vec<Vec<usize>>,
    placed: usize,
    crossings: usize,
}

impl<'a> Board<'a> {
    pub fn new(index: &'a WordIndex, frame: Frame) -> Self {
        Self {
            index,
            frame,
            squares: vec![Square::Empty; (frame.height + 2) * (frame.width + 2)],
            slots: vec![None; index.word_count()],
            crossing_words: vec![Vec::new(); index.word_count()],
            placed: 0,
            crossings: 0,
        }
    }

    pub fn index(&self) -> &'a WordIndex {
        self.index
    }

    pub fn frame(&self) -> Frame {
        self.frame
    }

    pub fn placed(&self) -> usize {
        self.placed
    }

    pub fn crossings(&self) -> usize {
        self.crossings
    }

    pub fn slot(&self, word: usize) -> Option<Slot> {
        self.slots[word]
    }

    /// The placed words, in list order.
    pub fn words(&self) -> impl Iterator<Item = (usize, Slot)> {
        self.slots.iter().enumerate().filter_map(|(word, &slot)| Some((word, slot?)))
    }

    /// The words that cross `word`.
    pub fn crossing_words(&self, word: usize) -> &[usize] {
        &self.crossing_words[word]
    }

    /// Returns `None` if `word` would leave the frame at `slot`, or if too many words block it.
    #[inline]
    pub fn overlap(&self, word: usize, slot: Slot) -> Option<Overlap> {
        let spelling = self.index.spelling(word);
        if !self.frame.contains(slot.cell(spelling.len() - 1)) {
            return None;
        }
        let Indices { first, along, aside } = self.indices(slot);
        let mut overlap = Overlap::default();
        overlap.require_empty(self.squares[first - along])?;
        overlap.require_empty(self.squares[first + spelling.len() * along])?;
        for (offset, &wanted) in spelling.iter().enumerate() {
            let at = first + offset * along;
            match self.squares[at] {
                Square::Single { letter, direction, .. }
                    if letter == wanted && direction != slot.direction =>
                {
                    overlap.crossings += 1;
                }
                Square::Crossed { letter, across, down } if letter == wanted => {
                    overlap.crossings += 1;
                    overlap.add_blocker(if slot.direction == Direction::Across { across } else { down })?;
                }
                // A letter that crosses nothing may have none beside it.
                square => {
                    overlap.require_empty(square)?;
                    overlap.require_empty(self.squares[at - aside])?;
                    overlap.require_empty(self.squares[at + aside])?;
                }
            }
        }
        Some(overlap)
    }

    pub fn fits(&self, word: usize, slot: Slot) -> bool {
        self.overlap(word, slot).is_some_and(|overlap| overlap.blockers().is_empty())
    }

    /// The next letter that a word could cross after the start of `slot`, and how far on it is.
    pub fn letter_ahead(&self, slot: Slot) -> Option<(usize, Letter)> {
        let Indices { first, along, aside } = self.indices(slot);
        let is_empty = |at: usize| matches!(self.squares[at], Square::Empty);
        for distance in (1..).take_while(|&distance| self.frame.contains(slot.cell(distance))) {
            let at = first + distance * along;
            match self.squares[at] {
                Square::Empty if is_empty(at - aside) && is_empty(at + aside) => {}
                Square::Single { letter, direction, .. } if direction != slot.direction => {
                    return Some((distance, letter));
                }
                _ => break,
            }
        }
        None
    }

    /// Puts a word that is off the board where it fits.
    pub fn put(&mut self, word: usize, slot: Slot) {
        let Indices { first, along, .. } = self.indices(slot);
        for (offset, &letter) in self.index.spelling(word).iter().enumerate() {
            let square = &mut self.squares[first + offset * along];
            *square = if let Square::Single { word: other, .. } = *square {
                self.crossing_words[word].push(other.into());
                self.crossing_words[usize::from(other)].push(word);
                match slot.direction {
                    Direction::Across => Square::Crossed { letter, across: word as u16, down: other },
                    Direction::Down => Square::Crossed { letter, across: other, down: word as u16 },
                }
            } else {
                Square::Single { letter, word: word as u16, direction: slot.direction }
            };
        }
        self.slots[word] = Some(slot);
        self.placed += 1;
        self.crossings += self.crossing_words[word].len();
    }

    /// Whether two neighbouring letters of `word` are crossed. If it were removed, they would remain
    /// as an accidental word.
    pub fn has_adjacent_crossings(&self, word: usize) -> bool {
        let Some(slot) = self.slots[word] else { return false };
        let Indices { first, along, .. } = self.indices(slot);
        let is_crossed =
            |offset: usize| matches!(self.squares[first + offset * along], Square::Crossed { .. });
        (1..self.index.spelling(word).len()).any(|offset| is_crossed(offset - 1) && is_crossed(offset))
    }

    /// Takes `word` off the board, if it is on it, and tells where it was.
    pub fn remove(&mut self, word: usize) -> Option<Slot> {
        let slot = self.slots[word].take()?;
        let Indices { first, along, .. } = self.indices(slot);
        for offset in 0..self.index.spelling(word).len() {
            let square = &mut self.squares[first + offset * along];
            *square = match (*square, slot.direction) {
                (Square::Crossed { letter, down, .. }, Direction::Across) => {
                    Square::Single { letter, word: down, direction: Direction::Down }
                }
                (Square::Crossed { letter, across, .. }, Direction::Down) => {
                    Square::Single { letter, word: across, direction: Direction::Across }
                }
                _ => Square::Empty,
            };
        }
        self.placed -= 1;
        self.crossings -= self.crossing_words[word].len();
        while let Some(other) = self.crossing_words[word].pop() {
            self.crossing_words[other].retain(|&other| other != word);
        }
        Some(slot)
    }

    /// Takes every word off the board.
    pub fn clear(&mut self) {
        for word in 0..self.slots.len() {
            self.remove(word);
        }
    }

    fn indices(&self, slot: Slot) -> Indices {
        let row_length = self.frame.width + 2;
        let first = (slot.start.row + 1) * row_length + slot.start.col + 1;
        match slot.direction {
            Direction::Across => Indices { first, along: 1, aside: row_length },
            Direction::Down => Indices { first, along: row_length, aside: 1 },
        }
    }
}
