//! Simulated annealing inside one frame.
//!
//! The board always holds one connected crossword, but some words may wait beside it. A board scores
//! for each crossing, and for the *urgency* of each word on it. Urgency rises while a word waits and
//! fades otherwise, so awkward words come to push their way in, and easy ones to make room.

use super::board::Board;
use super::draft::Draft;
use super::edit::Edit;
use super::lexicon::Occurrence;
use super::spot::Spot;
use crate::games::cross::puzzle::{Cell, Direction};
use crate::games::random::Random;

pub type Points = i64;

pub const CROSSING: Points = 1_000_000;

/// What a sweep adds to the urgency of a waiting word.
const IMPATIENCE: Points = CROSSING / 50;
const LEAST_URGENCY: Points = -CROSSING * 3 / 2;
const MOST_URGENCY: Points = CROSSING * 5;

const BRIDGEHEADS_PER_TURN: usize = 3;
const SPOTS_PER_TURN: usize = 100;
const SPOTS_PER_LETTER: usize = 20;

/// How restless a search is.
#[derive(Clone, Copy)]
pub struct Climate {
    /// A loss of this many points halves the chance that a move is taken.
    pub temperature: Points,
    /// The share of the time, in millionths, that a word must spend waiting for its urgency to hold steady.
    pub waiting_share: i64,
}

pub struct Search<'a> {
    board: Board<'a>,
    random: &'a mut Random,
    urgency: Vec<Points>,
    temperature: Points,
    edit: Edit,
    best: Draft,
    work: u64,
}

impl<'a> Search<'a> {
    pub fn new(board: Board<'a>, random: &'a mut Random) -> Self {
        let words = board.lexicon().word_count();
        let best = Draft::of(&board);
        Self { board, random, urgency: vec![0; words], temperature: 0, edit: Edit::new(words), best, work: 0 }
    }

    pub fn most_placed(&self) -> usize {
        self.best.words.len()
    }

    pub fn into_best(self) -> Draft {
        self.best
    }

    /// Gives every word a turn. Returns the work done.
    pub fn sweep(&mut self, climate: Climate) -> u64 {
        self.temperature = climate.temperature;
        let fade = IMPATIENCE * climate.waiting_share / 1_000_000;
        for word in 0..self.urgency.len() {
            self.work += 2;
            let change = if let Some(spot) = self.board.spot(word) {
                self.bridge_from(word, spot);
                self.withdraw(word);
                -fade
            } else {
                self.push_in(word);
                IMPATIENCE - fade
            };
            self.urgency[word] = (self.urgency[word] + change).clamp(LEAST_URGENCY, MOST_URGENCY);
        }
        std::mem::take(&mut self.work)
    }

    /// Looks for words that span the gap from a letter of `host` to the next letter in line.
    fn bridge_from(&mut self, host: usize, host_spot: Spot) {
        let lexicon = self.board.lexicon();
        let host_offset = self.random.below(lexicon.spelling(host).len());
        for (host_offset, &letter) in
            lexicon.spelling(host).iter().enumerate().skip(host_offset).take(BRIDGEHEADS_PER_TURN)
        {
            self.work += 2;
            let gap = host_spot.turn_at(host_offset);
            let Some((distance, far_letter)) = self.board.letter_ahead(gap) else { continue };
            for &Occurrence { word, offset } in lexicon.pairs(letter, distance, far_letter) {
                self.work += 1;
                if self.board.crossers(word).len() > 3 {
                    continue;
                }
                let tolerance = self.draw_tolerance();
                if gap.back(offset).is_some_and(|spot| self.try_move(word, spot, tolerance)) {
                    return;
                }
            }
        }
    }

    /// Offers a waiting word some of the spots at which it would cross a placed one.
    fn push_in(&mut self, word: usize) {
        let lexicon = self.board.lexicon();
        let spelling = lexicon.spelling(word);
        if self.board.placed() == 0 {
            let frame = self.board.frame();
            let start = Cell { row: self.random.below(frame.height), col: self.random.below(frame.width) };
            self.try_move(word, Spot { start, direction: Direction::Across }, Points::MAX / 2);
            return;
        }
        let tolerance = self.draw_tolerance();
        let first = self.random.below(spelling.len());
        let mut tries = SPOTS_PER_TURN;
        for offset in (first..spelling.len()).chain(0..first) {
            for host in lexicon.occurrences(spelling[offset], self.random).take(SPOTS_PER_LETTER) {
                self.work += 1;
                if tries == 0 {
                    return;
                }
                tries -= 1;
                let spot = self.board.spot(host.word).and_then(|spot| spot.turn_at(host.offset).back(offset));
                if spot.is_some_and(|spot| self.try_move(word, spot, tolerance)) {
                    return;
                }
            }
        }
    }

    fn withdraw(&mut self, word: usize) {
        let tolerance = self.draw_tolerance();
        if self.worth(word) <= tolerance {
            self.try_edit(&[word], None, tolerance);
        }
    }

    /// Moves `word` to `spot` and evicts the words in its way, if that loses no more than `tolerance`.
    #[inline]
    fn try_move(&mut self, word: usize, spot: Spot, tolerance: Points) -> bool {
        self.work += 3;
        let Some(survey) = self.board.survey(word, spot) else { return false };
        // Most moves fall at this estimate, which leaves the board alone.
        let evicted = survey.blockers().iter().filter(|&&blocker| blocker != word);
        let loss = self.worth(word) + evicted.map(|&blocker| self.worth(blocker)).sum::<Points>();
        let gain = CROSSING * survey.crossings as Points + self.urgency[word];
        self.board.spot(word) != Some(spot)
            && loss - gain <= tolerance
            && self.try_edit(survey.blockers(), Some((word, spot)), tolerance)
    }

    fn try_edit(&mut self, evicted: &[usize], moved: Option<(usize, Spot)>, tolerance: Points) -> bool {
        let Self { board, edit, urgency, .. } = self;
        let old_crossings = board.crossings() as Points;
        edit.begin();
        let is_legal = evicted.iter().all(|&word| edit.lift(board, word))
            && moved.is_none_or(|(word, spot)| edit.lift(board, word) && edit.put(board, word, spot));
        edit.lift_strays(board);

        let loss = CROSSING * old_crossings + edit.lifted().map(|word| urgency[word]).sum::<Points>();
        let gain = CROSSING * board.crossings() as Points + moved.map_or(0, |(word, _)| urgency[word]);
        let is_taken = is_legal && loss - gain <= tolerance && edit.leaves_one_piece(board);
        if is_taken {
            self.work += self.best.keep_better(board);
        } else {
            edit.undo(board);
        }
        self.work += edit.work();
        is_taken
    }

    /// The points that the board would lose with `word`.
    fn worth(&self, word: usize) -> Points {
        match self.board.spot(word) {
            Some(_) => CROSSING * self.board.crossers(word).len() as Points + self.urgency[word],
            None => 0,
        }
    }

    /// The loss that a move may bring: `temperature × −log₂(chance)`, which is the Metropolis rule.
    fn draw_tolerance(&mut self) -> Points {
        const BITS: u32 = 15;
        // The whole part of the logarithm of an eighth power is the logarithm in eighths.
        let draw = self.random.between(1, 1 << BITS) as u128;
        self.temperature * Points::from(8 * BITS - draw.pow(8).ilog2()) / 8
    }
}
