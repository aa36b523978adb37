//! Free-style layout: every word that can be placed, in one small, nearly square grid with many crossings.
//!
//! The search works on the largest group of words that are linked by shared letters, in three stages:
//! 1. Place the most words. Add words that cross the placed ones, with no limit on the size. While some
//!    words are left, remove a part of the grid and grow it again.
//! 2. Shrink the frame. Try to place as many words in a square whose size follows from the number of
//!    letters. Each time that this fails, make its shorter side longer.
//! 3. Use the rest of the budget to gain crossings in that frame.
//!
//! The last two stages are simulated annealing with different settings. The board always holds one connected
//! crossword, so the layout is valid whenever the budget ends. The search is a heuristic: if the words share
//! very few letters, another layout may hold a word that this one leaves out.

mod annealing;
mod board;
#[cfg(test)]
mod tests;

pub use board::Word;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::games::budget::{Budget, Interrupted};
use crate::games::cross::puzzle::{Direction, Placement};
use crate::games::random::Random;
use annealing::{Annealer, AnnealingSchedule};
use board::{Arrangement, Board, Frame, MAX_LETTERS, Occurrence, Slot, WordIndex};

/// Why a word is not in the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeftOut {
    /// It has one letter.
    TooShort,
    /// It shares no letter with any placed word.
    NoSharedLetter,
    /// It shares letters, but every crossing breaks a rule.
    NoRoom,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The grid starts at row 0 and column 0.
    pub placements: Vec<Placement>,
    /// In list order.
    pub left_out: Vec<(usize, LeftOut)>,
}

/// The budget of work for a list of this many words.
pub fn effort(words: usize) -> u64 {
    const WORK_PER_WORD: u64 = 900_000;
    /// Small frames are the hardest to fill, so every list gets the work of this many words more.
    const EXTRA_WORDS: u64 = 10;
    /// More work than this gains few crossings, unless the list is very long.
    const ENOUGH_WORK: u64 = 39_000_000;
    const ENOUGH_WORK_PER_PAIR_OF_WORDS: u64 = 2000;
    /// A shorter list has so few layouts that far less work finds a good one.
    const MIN_WORDS_FOR_FULL_WORK: u64 = 20;
    /// The budget does not grow beyond this many words, so that the wait stays short.
    const MAX_COUNTED_WORDS: u64 = 320;

    let words = (words as u64).min(MAX_COUNTED_WORDS);
    let enough = ENOUGH_WORK.max(words * words * ENOUGH_WORK_PER_PAIR_OF_WORDS);
    let full_work = ((words + EXTRA_WORDS) * WORK_PER_WORD).min(enough);
    full_work * words.min(MIN_WORDS_FOR_FULL_WORK).pow(2) / MIN_WORDS_FOR_FULL_WORK.pow(2)
}

/// Lays out `words`, which all differ. Any budget gives a valid layout, and a larger budget gives
/// a better one.
pub fn lay_out(words: &[Word], random: &mut Random, budget: &mut Budget) -> Result<Layout, Interrupted> {
    let group = largest_group(words);
    let mut placements = Vec::new();
    if !group.is_empty() {
        let index = WordIndex::new(group.iter().map(|&word| &words[word]));
        let arrangement = Stages { index: &index, random, budget }.run()?;
        for (member, Slot { start, direction }) in arrangement.words {
            placements.push(Placement { word: group[member], start, direction });
        }
    }
    let left_out = left_out(words, &placements);
    Ok(Layout { placements, left_out })
}

fn left_out(words: &[Word], placements: &[Placement]) -> Vec<(usize, LeftOut)> {
    let placed: BTreeSet<usize> = placements.iter().map(|placement| placement.word).collect();
    let letters: BTreeSet<&str> = placed.iter().flat_map(|&word| &words[word]).copied().collect();
    let reason = |word: &Word| {
        if is_too_short(word) {
            LeftOut::TooShort
        } else if word.iter().any(|letter| letters.contains(letter)) {
            LeftOut::NoRoom
        } else {
            LeftOut::NoSharedLetter
        }
    };
    (0..words.len()).filter(|word| !placed.contains(word)).map(|word| (word, reason(&words[word]))).collect()
}

fn is_too_short(word: &Word) -> bool {
    word.len() < 2
}

/// The largest group of words that are linked by shared letters, directly or through other words.
/// Of two equal groups, the earlier in the list is chosen.
fn largest_group(words: &[Word]) -> Vec<usize> {
    let mut ungrouped: BTreeSet<usize> = (0..words.len())
        .filter(|&word| !is_too_short(&words[word]) && words[word].len() <= MAX_LETTERS)
        .collect();
    let mut words_by_letter = BTreeMap::<&str, Vec<usize>>::new();
    for &word in &ungrouped {
        for letter in &words[word] {
            words_by_letter.entry(letter).or_default().push(word);
        }
    }

    let mut largest = Vec::new();
    while let Some(first) = ungrouped.pop_first() {
        let mut group = Vec::new();
        let mut reached = vec![first];
        while let Some(word) = reached.pop() {
            group.push(word);
            let linked = words[word].iter().filter_map(|letter| words_by_letter.remove(letter)).flatten();
            reached.extend(linked.filter(|other| ungrouped.remove(other)));
        }
        if group.len() > largest.len() {
            largest = group;
        }
    }
    largest
}

// Each of these steps may use the remaining budget divided by its number.
const PLACING_DIVISOR: u64 = 2;
/// The compact frame holds most lists, so it gets much more time than the wider ones.
const COMPACT_FRAME_DIVISOR: u64 = 3;
const WIDER_FRAME_DIVISOR: u64 = 16;

/// Each stage except the last stops as soon as it succeeds, and leaves the rest of its share to the next.
struct Stages<'a, 'b> {
    index: &'a WordIndex,
    random: &'a mut Random,
    budget: &'a mut Budget<'b>,
}

impl Stages<'_, '_> {
    fn run(mut self) -> Result<Arrangement, Interrupted> {
        let loose = self.place_most_words()?;
        if self.index.word_count() == 1 {
            return Ok(loose);
        }
        let (packed, frame) = self.shrink_frame(loose)?;
        let annealed = self.anneal(&packed, frame)?;
        Ok(self.add_remaining_words(annealed))
    }

    /// Places as many words as it can, whatever room they take.
    fn place_most_words(&mut self) -> Result<Arrangement, Interrupted> {
        let deadline = self.deadline(PLACING_DIVISOR);
        let frame = Frame::unlimited(self.index);
        let mut board = Board::new(self.index, frame);
        let first = self.random.below(self.index.word_count());
        board.put(first, Slot { start: frame.centre(), direction: Direction::Across });
        self.budget.spend_anyway(grow(&mut board, self.random))?;

        let mut best = Arrangement::of(&board);
        while best.words.len() < self.index.word_count() && self.budget.spent() < deadline {
            self.budget.spend_anyway(regrow(&mut board, self.random) + best.keep_better(&board))?;
        }
        Ok(best)
    }

    /// Finds a small frame that holds as many words as `loose` does, and a layout in it.
    fn shrink_frame(&mut self, loose: Arrangement) -> Result<(Arrangement, Frame), Interrupted> {
        let goal = loose.words.len();
        let mut frame = Frame::compact(self.index);
        let mut deadline = self.deadline(COMPACT_FRAME_DIVISOR);
        loop {
            let mut annealer =
                Annealer::new(Board::new(self.index, frame), AnnealingSchedule::PACKING, self.random);
            while annealer.most_placed() < goal && self.budget.spent() < deadline {
                self.budget.spend_anyway(annealer.sweep())?;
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
    fn anneal(&mut self, packed: &Arrangement, frame: Frame) -> Result<Arrangement, Interrupted> {
        let total = self.budget.left();
        let board = packed.on_board(self.index, frame);
        let mut annealer = Annealer::new(board, AnnealingSchedule::cooling(total, total), self.random);
        while self.budget.left() > 0 {
            self.budget.spend_anyway(annealer.sweep())?;
            annealer.schedule = AnnealingSchedule::cooling(self.budget.left(), total);
        }
        Ok(annealer.into_best())
    }

    /// The words have moved, so a word that was left out may fit now, if it may go outside the frame.
    fn add_remaining_words(&mut self, arrangement: Arrangement) -> Arrangement {
        if arrangement.words.len() == self.index.word_count() {
            return arrangement;
        }
        let mut board =
            arrangement.on_board(self.index, Frame::unlimited(self.index).covering(arrangement.size));
        grow(&mut board, self.random);
        Arrangement::of(&board)
    }

    /// The amount of spent work at which a step must stop.
    fn deadline(&self, divisor: u64) -> u64 {
        self.budget.spent() + self.budget.left() / divisor
    }
}

/// The cost of trying a slot. Skipping a word that is already placed costs 1.
const OVERLAP_WORK: u64 = 4;

/// Adds words that cross the placed ones until no other fits anywhere. Returns the work done.
///
/// One visit to each word is enough: a slot that does not fit can come to fit only by crossing a
/// newer word, whose turn is still to come.
fn grow(board: &mut Board, random: &mut Random) -> u64 {
    let index = board.index();
    let mut work = 0;
    let mut unvisited: VecDeque<_> = board.words().collect();
    while board.placed() < index.word_count()
        && let Some((placed, placed_slot)) = unvisited.pop_front()
    {
        for (placed_offset, &letter) in index.spelling(placed).iter().enumerate() {
            let addition = index.occurrences(letter, random).find_map(|Occurrence { word, offset }| {
                work += if board.slot(word).is_some() { 1 } else { OVERLAP_WORK };
                let slot = placed_slot.turn_at(placed_offset).back(offset)?;
                (board.slot(word).is_none() && board.fits(word, slot)).then_some((word, slot))
            });
            if let Some((word, slot)) = addition {
                board.put(word, slot);
                unvisited.push_back((word, slot));
            }
        }
    }
    work
}

/// Removes a random word and the words that were connected only through it, and grows the rest again.
/// Words that had no room then get another chance. Returns the work done.
fn regrow(board: &mut Board, random: &mut Random) -> u64 {
    /// Once in this many tries, a layout with one word less is kept. This escapes from local optima.
    const TRIES_PER_LOSS: usize = 8;
    const WORK_PER_WORD: u64 = 20;

    let before: Vec<_> = board.words().collect();
    let (Some(&root), Some(&(cut, _))) = (random.pick(&before), random.pick(&before)) else { return 0 };
    let kept = reachable(board, root, cut);
    board.clear();
    for (word, slot) in kept {
        // Without the cut word, its neighbours may touch where they must not.
        if board.fits(word, slot) {
            board.put(word, slot);
            if board.placed() > 1 && board.crossing_words(word).is_empty() {
                board.remove(word);
            }
        }
    }
    let work = grow(board, random);

    let may_lose = usize::from(random.below(TRIES_PER_LOSS) == 0);
    if board.placed() + may_lose < before.len() {
        board.clear();
        for &(word, slot) in &before {
            board.put(word, slot);
        }
    }
    work + WORK_PER_WORD * before.len() as u64 + board.index().word_count() as u64
}

/// The words that `root` reaches without passing through `cut`, in breadth-first order.
fn reachable(board: &Board, root: (usize, Slot), cut: usize) -> Vec<(usize, Slot)> {
    let mut is_seen = vec![false; board.index().word_count()];
    is_seen[root.0] = true;
    is_seen[cut] = true;
    let mut reached = vec![root];
    let mut visited = 0;
    while let Some(&(word, _)) = reached.get(visited) {
        visited += 1;
        for &other in board.crossing_words(word) {
            if !std::mem::replace(&mut is_seen[other], true) {
                reached.extend(board.slot(other).map(|slot| (other, slot)));
            }
        }
    }
    reached
}
