//! Growing a layout outwards, with no care for its shape.

use std::collections::VecDeque;

use super::board::Board;
use super::lexicon::Occurrence;
use crate::games::random::Random;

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
                work += 1;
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
