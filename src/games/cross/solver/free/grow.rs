//! Growing a layout outwards, with no care for its shape.

use std::collections::VecDeque;

use super::board::Board;
use super::lexicon::Occurrence;
use super::spot::Spot;
use crate::games::random::Random;

/// What it costs to try a spot, where passing over a placed word costs 1.
const SURVEY_WORK: u64 = 4;

/// Hangs words on those placed until no other fits anywhere. Returns the work done.
///
/// One visit to each word is enough: a spot that does not fit can come to fit only by crossing a
/// newer word, whose turn is still to come.
pub fn grow(board: &mut Board, random: &mut Random) -> u64 {
    let lexicon = board.lexicon();
    let mut work = 0;
    let mut hosts: VecDeque<_> = board.words().collect();
    while board.placed() < lexicon.word_count()
        && let Some((host, host_spot)) = hosts.pop_front()
    {
        for (host_offset, &letter) in lexicon.spelling(host).iter().enumerate() {
            let guest = lexicon.occurrences(letter, random).find_map(|Occurrence { word, offset }| {
                work += if board.spot(word).is_some() { 1 } else { SURVEY_WORK };
                let spot = host_spot.turn_at(host_offset).back(offset)?;
                (board.spot(word).is_none() && board.fits(word, spot)).then_some((word, spot))
            });
            if let Some((word, spot)) = guest {
                board.put(word, spot);
                hosts.push_back((word, spot));
            }
        }
    }
    work
}

/// Cuts off a random branch and grows the rest again, so that words which had no room get another
/// chance. Returns the work done.
pub fn regrow(board: &mut Board, random: &mut Random) -> u64 {
    /// One time in so many a word may be lost, which is the way out of a dead end.
    const SETBACK_ODDS: usize = 8;
    const WORK_PER_WORD: u64 = 20;

    let before: Vec<_> = board.words().collect();
    let (Some(&root), Some(&(cut, _))) = (random.pick(&before), random.pick(&before)) else { return 0 };
    let trunk = reachable(board, root, cut);
    board.clear();
    for (word, spot) in trunk {
        // Without the cut word, its neighbours may touch where they must not.
        if board.fits(word, spot) {
            board.put(word, spot);
            if board.placed() > 1 && board.crossers(word).is_empty() {
                board.lift(word);
            }
        }
    }
    let work = grow(board, random);

    let may_lose = usize::from(random.below(SETBACK_ODDS) == 0);
    if board.placed() + may_lose < before.len() {
        board.clear();
        for &(word, spot) in &before {
            board.put(word, spot);
        }
    }
    work + WORK_PER_WORD * before.len() as u64 + board.lexicon().word_count() as u64
}

/// The words that `root` reaches without passing through `cut`, nearest first.
fn reachable(board: &Board, root: (usize, Spot), cut: usize) -> Vec<(usize, Spot)> {
    let mut is_seen = vec![false; board.lexicon().word_count()];
    is_seen[root.0] = true;
    is_seen[cut] = true;
    let mut reached = vec![root];
    let mut visited = 0;
    while let Some(&(word, _)) = reached.get(visited) {
        visited += 1;
        for &crosser in board.crossers(word) {
            if !std::mem::replace(&mut is_seen[crosser], true) {
                reached.extend(board.spot(crosser).map(|spot| (crosser, spot)));
            }
        }
    }
    reached
}
