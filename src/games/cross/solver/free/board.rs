//! The grid on which a search works, its words, and the rules that keep it a crossword.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::games::cross::puzzle::{Cell, Direction, MAX_SIDE};
use crate::games::random::Random;

/// A word as its letters, one for each cell.
pub type Word<'a> = Vec<&'a str>;

/// A letter's number in the list's own alphabet.
pub type Letter = u16;

/// A place in the list: letter number `offset` of `word`.
#[derive(Clone, Copy)]
pub struct Occurrence {
    pub word: usize,
    pub offset: usize,
}

/// The words to lay out, indexed by the letters at which they can cross.
pub struct WordIndex {
    spellings: Vec<Vec<Letter>>,
    by_letter: Vec<Vec<Occurrence>>,
    /// Never iterated, so the order of the hash map cannot change a result.
    by_pair: FxHashMap<(Letter, usize, Letter), Vec<Occurrence>>,
}

impl WordIndex {
    pub fn new<'a>(words: impl Iterator<Item = &'a Word<'a>>) -> Self {
        let mut alphabet = BTreeMap::new();
        let mut number = |letter| {
            let next = alphabet.len() as Letter;
            *alphabet.entry(letter).or_insert(next)
        };
        let spellings: Vec<Vec<Letter>> = words.map(|word| word.iter().map(&mut number).collect()).collect();

        let mut by_letter = vec![Vec::new(); alphabet.len()];
        let mut by_pair = FxHashMap::<_, Vec<_>>::default();
        for (word, spelling) in spellings.iter().enumerate() {
            for (offset, &letter) in spelling.iter().enumerate() {
                let occurrence = Occurrence { word, offset };
                by_letter[usize::from(letter)].push(occurrence);
                for (distance, &later) in spelling[offset..].iter().enumerate().skip(1) {
                    by_pair.entry((letter, distance, later)).or_default().push(occurrence);
                }
            }
        }
        Self { spellings, by_letter, by_pair }
    }

    pub fn word_count(&self) -> usize {
        self.spellings.len()
    }

    pub fn letter_count(&self) -> usize {
        self.spellings.iter().map(Vec::len).sum()
    }

    /// The number of letters in the longest word.
    pub fn longest(&self) -> usize {
        self.spellings.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub fn spelling(&self, word: usize) -> &[Letter] {
        &self.spellings[word]
    }

    /// Every occurrence of `letter`, starting from a random one.
    pub fn occurrences(
        &self,
        letter: Letter,
        random: &mut Random,
    ) -> impl Iterator<Item = Occurrence> + use<'_> {
        let all = &self.by_letter[usize::from(letter)];
        let (before, after) = all.split_at(random.below(all.len()));
        after.iter().chain(before).copied()
    }

    /// The occurrences of `first` that have `second` at `distance` letters after them.
    pub fn pairs(&self, first: Letter, distance: usize, second: Letter) -> &[Occurrence] {
        self.by_pair.get(&(first, distance, second)).map_or(&[], Vec::as_slice)
    }
}

/// A place for a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub start: Cell,
    pub direction: Direction,
}

impl Slot {
    pub fn cell(self, offset: usize) -> Cell {
        self.start.moved(self.direction, offset)
    }

    /// The slot that starts on this one's letter `offset`, at right angles.
    pub fn turn_at(self, offset: usize) -> Self {
        Self { start: self.cell(offset), direction: self.direction.other() }
    }

    /// The slot that starts `steps` earlier, unless that is off the grid.
    pub fn back(self, steps: usize) -> Option<Self> {
        let start = match self.direction {
            Direction::Across => Cell { col: self.start.col.checked_sub(steps)?, ..self.start },
            Direction::Down => Cell { row: self.start.row.checked_sub(steps)?, ..self.start },
        };
        Some(Self { start, ..self })
    }
}

/// The rectangle that the words must stay in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub height: usize,
    pub width: usize,
}

impl Frame {
    /// A list shorter than this has few ways to cross, so it gets one more row and one more column.
    const FEW_WORDS: usize = 15;

    /// About the smallest square in which ordinary words still cross well.
    pub fn compact(index: &WordIndex) -> Self {
        // A word needs its letters and the gap after them, and about 80% more for the gaps beside it.
        let side = ((index.letter_count() + index.word_count()) * 9 / 5).isqrt();
        let side = side + usize::from(index.word_count() < Self::FEW_WORDS);
        Self { height: side, width: side.max(index.longest()) }
    }

    /// A square so large that words which start from its centre do not reach its edges.
    pub fn unlimited(index: &WordIndex) -> Self {
        let side = (2 * index.letter_count()).min(MAX_SIDE);
        Self { height: side, width: side }
    }

    /// The next size to try: the shorter side grows, by more in a larger frame.
    pub fn widened(self) -> Self {
        const GROWTH_DIVISOR: usize = 16;
        let longer = |side: usize| (side + 1 + side / GROWTH_DIVISOR).min(MAX_SIDE);
        if self.height < self.width {
            Self { height: longer(self.height), ..self }
        } else {
            Self { width: longer(self.width), ..self }
        }
    }

    /// The smallest frame that holds both.
    pub fn covering(self, other: Self) -> Self {
        Self { height: self.height.max(other.height), width: self.width.max(other.width) }
    }

    pub fn area(self) -> usize {
        self.height * self.width
    }

    pub fn centre(self) -> Cell {
        Cell { row: self.height / 2, col: self.width / 2 }
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.height && cell.col < self.width
    }
}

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

/// The most letters in a word on a board. With the square before and after it, it fits into 64 bits.
pub const MAX_LETTERS: usize = 62;

/// One bit for each square that holds a letter, row by row or column by column. The search reads all the
/// squares along a word at once, and then looks only at those that hold a letter.
struct FilledBits {
    words_per_line: usize,
    bits: Vec<u64>,
}

impl FilledBits {
    fn new(lines: usize, length: usize) -> Self {
        let words_per_line = length / 64 + 2;
        Self { words_per_line, bits: vec![0; lines * words_per_line] }
    }

    /// The bits of `line` from `place` on.
    #[inline]
    fn bits_from(&self, line: usize, place: usize) -> u64 {
        let at = line * self.words_per_line + place / 64;
        ((u128::from(self.bits[at + 1]) << 64 | u128::from(self.bits[at])) >> (place % 64)) as u64
    }

    fn flip(&mut self, line: usize, place: usize) {
        self.bits[line * self.words_per_line + place / 64] ^= 1 << (place % 64);
    }
}

/// Notes that a cell has been filled or emptied.
fn flip([by_rows, by_columns]: &mut [FilledBits; 2], cell: Cell) {
    by_rows.flip(cell.row + 1, cell.col + 1);
    by_columns.flip(cell.col + 1, cell.row + 1);
}

/// The places of the bits that are set, the lowest first.
#[inline]
fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}

/// Empty squares that lead at a right angle from a letter of a placed word to another letter.
#[derive(Clone, Copy)]
pub struct Gap {
    /// The place of the first letter in its word.
    pub offset: usize,
    pub distance: usize,
    pub far_letter: Letter,
}

/// A slot in [`Board::squares`]: its first index, the step along it, and the step to either side.
struct Indices {
    first: usize,
    along: usize,
    aside: usize,
    /// Its line in the [`FilledBits`] of its direction, and its first place in that line.
    line: usize,
    place: usize,
}

pub struct Board<'a> {
    index: &'a WordIndex,
    frame: Frame,
    /// Row by row, with an empty border, so that every square of the frame has four neighbours.
    squares: Vec<Square>,
    /// The same squares for each direction: by rows, and by columns.
    filled: [FilledBits; 2],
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
            filled: [
                FilledBits::new(frame.height + 2, frame.width + 2),
                FilledBits::new(frame.width + 2, frame.height + 2),
            ],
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
        let Indices { first, along, aside, line, place } = self.indices(slot);
        let (filled, letters) = (&self.filled[slot.direction as usize], (1 << spelling.len()) - 1);
        let mut overlap = Overlap::default();
        overlap.require_empty(self.squares[first - along])?;
        overlap.require_empty(self.squares[first + spelling.len() * along])?;
        let mut uncrossed = letters;
        for offset in set_bits(filled.bits_from(line, place) & letters) {
            match self.squares[first + offset * along] {
                Square::Single { letter, direction, .. }
                    if letter == spelling[offset] && direction != slot.direction => {}
                Square::Crossed { letter, across, down } if letter == spelling[offset] => {
                    overlap.add_blocker(if slot.direction == Direction::Across { across } else { down })?;
                }
                square => {
                    overlap.require_empty(square)?;
                    continue;
                }
            }
            overlap.crossings += 1;
            uncrossed ^= 1 << offset;
        }
        // A letter that crosses nothing may have none beside it.
        for (side, first) in [(line - 1, first - aside), (line + 1, first + aside)] {
            for offset in set_bits(filled.bits_from(side, place) & uncrossed) {
                overlap.require_empty(self.squares[first + offset * along])?;
            }
        }
        Some(overlap)
    }

    pub fn fits(&self, word: usize, slot: Slot) -> bool {
        self.overlap(word, slot).is_some_and(|overlap| overlap.blockers().is_empty())
    }

    /// Finds the gaps below a word that lies across, or to the right of a word that goes down.
    pub fn find_gaps(&self, word: usize, slot: Slot, gaps: &mut Vec<Gap>) {
        let Indices { first, along, aside, line, place } = self.indices(slot);
        let filled = &self.filled[slot.direction as usize];
        let last_line =
            if slot.direction == Direction::Across { self.frame.height } else { self.frame.width };
        // The letters from which a new word could still go on.
        let mut open: u64 = (1 << self.index.spelling(word).len()) - 1;
        gaps.clear();
        for distance in 1..=last_line - line {
            let with_ends = filled.bits_from(line + distance, place - 1);
            // A letter at distance 1 belongs to a word that already crosses `word`.
            let reached = if distance > 1 { open & with_ends >> 1 } else { 0 };
            for offset in set_bits(reached) {
                if let Square::Single { letter, direction, .. } =
                    self.squares[first + offset * along + distance * aside]
                    && direction == slot.direction
                {
                    gaps.push(Gap { offset, distance, far_letter: letter });
                }
            }
            open &= !(with_ends | with_ends >> 1 | with_ends >> 2);
            if open == 0 {
                return;
            }
        }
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
                flip(&mut self.filled, slot.cell(offset));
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
                _ => {
                    flip(&mut self.filled, slot.cell(offset));
                    Square::Empty
                }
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
        let (row, col) = (slot.start.row + 1, slot.start.col + 1);
        let first = row * row_length + col;
        match slot.direction {
            Direction::Across => Indices { first, along: 1, aside: row_length, line: row, place: col },
            Direction::Down => Indices { first, along: row_length, aside: 1, line: col, place: row },
        }
    }
}

/// The words of a board, cropped so that they start at row 0 and column 0.
pub struct Arrangement {
    pub words: Vec<(usize, Slot)>,
    pub size: Frame,
    crossings: usize,
}

impl Arrangement {
    pub fn of(board: &Board) -> Self {
        let top = board.words().map(|(_, slot)| slot.start.row).min().unwrap_or(0);
        let left = board.words().map(|(_, slot)| slot.start.col).min().unwrap_or(0);
        let mut size = Frame { height: 0, width: 0 };
        let mut words = Vec::with_capacity(board.placed());
        for (word, Slot { start, direction }) in board.words() {
            let slot = Slot { start: Cell { row: start.row - top, col: start.col - left }, direction };
            let end = slot.cell(board.index().spelling(word).len() - 1);
            size = size.covering(Frame { height: end.row + 1, width: end.col + 1 });
            words.push((word, slot));
        }
        Self { words, size, crossings: board.crossings() }
    }

    /// A board with this layout in the middle of `frame`, which must be large enough for it.
    pub fn on_board<'a>(&self, index: &'a WordIndex, frame: Frame) -> Board<'a> {
        let top = (frame.height - self.size.height) / 2;
        let left = (frame.width - self.size.width) / 2;
        let mut board = Board::new(index, frame);
        for &(word, Slot { start, direction }) in &self.words {
            board.put(word, Slot { start: Cell { row: top + start.row, col: left + start.col }, direction });
        }
        board
    }

    /// Copies the layout on `board` if that has more words, or else more crossings, or else a
    /// shorter diagonal, which favours both a small grid and a square one. Returns the work done.
    pub fn keep_better(&mut self, board: &Board) -> u64 {
        if (board.placed(), board.crossings()) < (self.words.len(), self.crossings) {
            return 0;
        }
        let candidate = Self::of(board);
        if candidate.rank() > self.rank() {
            *self = candidate;
        }
        board.index().word_count() as u64
    }

    fn rank(&self) -> impl Ord + use<> {
        (self.words.len(), self.crossings, Reverse(self.size.height.pow(2) + self.size.width.pow(2)))
    }
}
