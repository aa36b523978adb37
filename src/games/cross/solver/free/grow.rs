//! Growing a layout greedily, with no limit on its shape, and improving it by local search.

use std::collections::VecDeque;

use super::board::Board;
use super::slot::Slot;
use super::word_index::Occurrence;
use crate::games::random::Random;

/// The cost of trying a slot. Skipping a word that is already placed costs 1.
const OVERLAP_WORK: u64 = 4;

/// Adds words that cross the placed ones until no other fits anywhere. Returns the work done.
///
/// One visit to each word is enough: a slot that does not fit can come to fit only by crossing a
/// newer word, whose turn is still to come.
pub fn grow(board: &mut Board, random: &mut Random) -> u64 {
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
pub fn regrow(board: &mut Board, random: &mut Random) -> u64 {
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
