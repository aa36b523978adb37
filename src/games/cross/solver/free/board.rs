//! The grid on which a search works, and the rules that keep it a crossword.

use super::frame::Frame;
use super::lexicon::{Letter, Lexicon};
use super::spot::Spot;
use crate::games::cross::puzzle::Direction;

/// Words are numbered in 16 bits here, so that a board stays in the processor's cache.
#[derive(Clone, Copy)]
enum Square {
    Empty,
    Single { letter: Letter, word: u16, direction: Direction },
    Crossed { letter: Letter, across: u16, down: u16 },
}

/// What a word would meet at a spot.
#[derive(Clone, Copy, Default)]
pub struct Survey {
    pub crossings: usize,
    blockers: [usize; Self::MOST_BLOCKERS],
    blocker_count: usize,
}

impl Survey {
    /// Evicting more words than this to place one hardly ever pays.
    const MOST_BLOCKERS: usize = 2;

    /// The words that would have to leave.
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

    /// The search's innermost step, which costs less than a call would.
    #[inline(always)]
    fn demand_empty(&mut self, square: Square) -> Option<()> {
        match square {
            Square::Empty => Some(()),
            Square::Single { word, .. } => self.add_blocker(word),
            Square::Crossed { across, down, .. } => {
                self.add_blocker(across).and_then(|()| self.add_blocker(down))
            }
        }
    }
}

/// A spot as indices into the squares: its first, the step to its next, and the step to either side.
struct Track {
    first: usize,
    along: usize,
    aside: usize,
}

pub struct Board<'a> {
    lexicon: &'a Lexicon,
    frame: Frame,
    /// Row by row, with an empty border, so that every square of the frame has four neighbours.
    squares: Vec<Square>,
    spots: Vec<Option<Spot>>,
    crossers: Vec<Vec<usize>>,
    placed: usize,
    crossings: usize,
}

impl<'a> Board<'a> {
    pub fn new(lexicon: &'a Lexicon, frame: Frame) -> Self {
        Self {
            lexicon,
            frame,
            squares: vec![Square::Empty; (frame.height + 2) * (frame.width + 2)],
            spots: vec![None; lexicon.word_count()],
            crossers: vec![Vec::new(); lexicon.word_count()],
            placed: 0,
            crossings: 0,
        }
    }

    pub fn lexicon(&self) -> &'a Lexicon {
        self.lexicon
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

    pub fn spot(&self, word: usize) -> Option<Spot> {
        self.spots[word]
    }

    /// The placed words, in list order.
    pub fn words(&self) -> impl Iterator<Item = (usize, Spot)> {
        self.spots.iter().enumerate().filter_map(|(word, &spot)| Some((word, spot?)))
    }

    /// The words that cross `word`.
    pub fn crossers(&self, word: usize) -> &[usize] {
        &self.crossers[word]
    }

    /// What `word` would meet at `spot`, or `None` if it leaves the frame or too much is in its way.
    #[inline]
    pub fn survey(&self, word: usize, spot: Spot) -> Option<Survey> {
        let spelling = self.lexicon.spelling(word);
        if !self.frame.contains(spot.cell(spelling.len() - 1)) {
            return None;
        }
        let Track { first, along, aside } = self.track(spot);
        let mut survey = Survey::default();
        survey.demand_empty(self.squares[first - along])?;
        survey.demand_empty(self.squares[first + spelling.len() * along])?;
        for (offset, &wanted) in spelling.iter().enumerate() {
            let at = first + offset * along;
            match self.squares[at] {
                Square::Single { letter, direction, .. }
                    if letter == wanted && direction != spot.direction =>
                {
                    survey.crossings += 1;
                }
                Square::Crossed { letter, across, down } if letter == wanted => {
                    survey.crossings += 1;
                    survey.add_blocker(if spot.direction == Direction::Across { across } else { down })?;
                }
                // A letter that crosses nothing may have none beside it.
                square => {
                    survey.demand_empty(square)?;
                    survey.demand_empty(self.squares[at - aside])?;
                    survey.demand_empty(self.squares[at + aside])?;
                }
            }
        }
        Some(survey)
    }

    pub fn fits(&self, word: usize, spot: Spot) -> bool {
        self.survey(word, spot).is_some_and(|survey| survey.blockers().is_empty())
    }

    /// The next letter that a word could cross after the start of `spot`, and how far on it is.
    pub fn letter_ahead(&self, spot: Spot) -> Option<(usize, Letter)> {
        let Track { first, along, aside } = self.track(spot);
        let is_empty = |at: usize| matches!(self.squares[at], Square::Empty);
        for distance in (1..).take_while(|&distance| self.frame.contains(spot.cell(distance))) {
            let at = first + distance * along;
            match self.squares[at] {
                Square::Empty if is_empty(at - aside) && is_empty(at + aside) => {}
                Square::Single { letter, direction, .. } if direction != spot.direction => {
                    return Some((distance, letter));
                }
                _ => break,
            }
        }
        None
    }

    /// Puts a word that is off the board where it fits.
    pub fn put(&mut self, word: usize, spot: Spot) {
        let Track { first, along, .. } = self.track(spot);
        for (offset, &letter) in self.lexicon.spelling(word).iter().enumerate() {
            let square = &mut self.squares[first + offset * along];
            *square = if let Square::Single { word: other, .. } = *square {
                self.crossers[word].push(other.into());
                self.crossers[usize::from(other)].push(word);
                match spot.direction {
                    Direction::Across => Square::Crossed { letter, across: word as u16, down: other },
                    Direction::Down => Square::Crossed { letter, across: other, down: word as u16 },
                }
            } else {
                Square::Single { letter, word: word as u16, direction: spot.direction }
            };
        }
        self.spots[word] = Some(spot);
        self.placed += 1;
        self.crossings += self.crossers[word].len();
    }

    /// Whether two neighbouring letters of `word` are crossed. Without it they would spell an accidental word.
    pub fn is_wedged(&self, word: usize) -> bool {
        let Some(spot) = self.spots[word] else { return false };
        let Track { first, along, .. } = self.track(spot);
        let is_crossed =
            |offset: usize| matches!(self.squares[first + offset * along], Square::Crossed { .. });
        (1..self.lexicon.spelling(word).len()).any(|offset| is_crossed(offset - 1) && is_crossed(offset))
    }

    /// Takes `word` off the board, if it is on it, and tells where it was.
    pub fn lift(&mut self, word: usize) -> Option<Spot> {
        let spot = self.spots[word].take()?;
        let Track { first, along, .. } = self.track(spot);
        for offset in 0..self.lexicon.spelling(word).len() {
            let square = &mut self.squares[first + offset * along];
            *square = match (*square, spot.direction) {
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
        self.crossings -= self.crossers[word].len();
        while let Some(other) = self.crossers[word].pop() {
            self.crossers[other].retain(|&crosser| crosser != word);
        }
        Some(spot)
    }

    /// Takes every word off the board.
    pub fn clear(&mut self) {
        for word in 0..self.spots.len() {
            self.lift(word);
        }
    }

    fn track(&self, spot: Spot) -> Track {
        let row_length = self.frame.width + 2;
        let first = (spot.start.row + 1) * row_length + spot.start.col + 1;
        match spot.direction {
            Direction::Across => Track { first, along: 1, aside: row_length },
            Direction::Down => Track { first, along: row_length, aside: 1 },
        }
    }
}
