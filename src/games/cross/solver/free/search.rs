//! Simulated annealing inside one frame.
//!
//! The board always holds one connected crossword, but some words may wait beside it. A board scores
//! for each crossing, and for the *urgency* of each word on it. Urgency rises while a word waits and
//! fades once it is placed, so awkward words come to push their way in, and easy ones to make room.

use super::board::Board;
use super::climate::{CROSSING, Climate, Points};
use super::draft::Draft;
use super::edit::Edit;
use super::lexicon::Occurrence;
use super::spot::Spot;
use crate::games::cross::puzzle::{Cell, Direction};
use crate::games::random::Random;

/// A word with more crossings than a bridge would give it is not asked to be one.
const BRIDGE_CROSSINGS: usize = 2;
/// How many hosts each letter of a waiting word tries in a turn.
const HOSTS_PER_LETTER: usize = 8;

/// Steps are weighed by their cost, so that a unit of work takes about as long on any list.
const LOOKUP_WORK: u64 = 1;
const SCAN_WORK: u64 = 3;

pub struct Search<'a> {
    board: Board<'a>,
    random: &'a mut Random,
    climate: Climate,
    urgency: Vec<Points>,
    edit: Edit,
    best: Draft,
    work: u64,
}

impl<'a> Search<'a> {
    pub fn new(board: Board<'a>, climate: Climate, random: &'a mut Random) -> Self {
        let words = board.lexicon().word_count();
        let best = Draft::of(&board);
        Self { board, random, climate, urgency: vec![0; words], edit: Edit::new(words), best, work: 0 }
    }

    pub fn set_climate(&mut self, climate: Climate) {
        self.climate = climate;
    }

    pub fn most_placed(&self) -> usize {
        self.best.words.len()
    }

    pub fn into_best(self) -> Draft {
        self.best
    }

    /// Gives every word a turn. Returns the work done.
    pub fn sweep(&mut self) -> u64 {
        for word in 0..self.urgency.len() {
            self.work += SCAN_WORK;
            let spot = self.board.spot(word);
            self.urgency[word] = self.climate.next_urgency(self.urgency[word], spot.is_none());
            match spot {
                Some(spot) => {
                    self.bridge_from(word, spot);
                    self.withdraw(word);
                }
                None if self.board.placed() == 0 => self.start_with(word),
                None => self.push_in(word),
            }
        }
        std::mem::take(&mut self.work)
    }

    /// Looks for a word that spans the gap from a letter of `host` to the next letter in line.
    fn bridge_from(&mut self, host: usize, host_spot: Spot) {
        let lexicon = self.board.lexicon();
        for (host_offset, &letter) in lexicon.spelling(host).iter().enumerate() {
            self.work += LOOKUP_WORK;
            let gap = host_spot.turn_at(host_offset);
            let Some((distance, far_letter)) = self.board.letter_ahead(gap) else { continue };
            self.work += SCAN_WORK;
            for &Occurrence { word, offset } in lexicon.pairs(letter, distance, far_letter) {
                self.work += LOOKUP_WORK;
                if self.board.crossers(word).len() <= BRIDGE_CROSSINGS
                    && let Some(spot) = gap.back(offset)
                {
                    let tolerance = self.climate.draw_tolerance(self.random);
                    if self.try_move(word, spot, tolerance) {
                        return;
                    }
                }
            }
        }
    }

    /// Sends a placed word to wait, if the board can spare it.
    fn withdraw(&mut self, word: usize) {
        let tolerance = self.climate.draw_tolerance(self.random);
        if self.worth(word) <= tolerance {
            self.try_edit(&[word], None, tolerance);
        }
    }

    /// Drops a word anywhere on the empty board.
    fn start_with(&mut self, word: usize) {
        let frame = self.board.frame();
        let start = Cell { row: self.random.below(frame.height), col: self.random.below(frame.width) };
        let direction = if self.random.below(2) == 0 { Direction::Across } else { Direction::Down };
        self.try_move(word, Spot { start, direction }, Points::MAX);
    }

    /// Offers a waiting word some of the spots at which it would cross a placed one.
    fn push_in(&mut self, word: usize) {
        let lexicon = self.board.lexicon();
        let spelling = lexicon.spelling(word);
        let tolerance = self.climate.draw_tolerance(self.random);
        let first = self.random.below(spelling.len());
        for offset in (first..spelling.len()).chain(0..first) {
            self.work += LOOKUP_WORK;
            for host in lexicon.occurrences(spelling[offset], self.random).take(HOSTS_PER_LETTER) {
                self.work += LOOKUP_WORK;
                let spot = self.board.spot(host.word).and_then(|spot| spot.turn_at(host.offset).back(offset));
                if spot.is_some_and(|spot| self.try_move(word, spot, tolerance)) {
                    return;
                }
            }
        }
    }

    /// Moves `word` to `spot` and evicts the words in its way, if that loses no more than `tolerance`.
    #[inline]
    fn try_move(&mut self, word: usize, spot: Spot, tolerance: Points) -> bool {
        self.work += SCAN_WORK;
        let Some(survey) = self.board.survey(word, spot) else { return false };
        // Most moves fall at this estimate, which leaves the board alone.
        let evicted = survey.blockers().iter().filter(|&&blocker| blocker != word);
        let loss = self.worth(word) + evicted.map(|&blocker| self.worth(blocker)).sum::<Points>();
        let gain = CROSSING * survey.crossings as Points + self.urgency[word];
        self.board.spot(word) != Some(spot)
            && loss - gain <= tolerance
            && self.try_edit(survey.blockers(), Some((word, spot)), tolerance)
    }

    /// Makes a change, and keeps it if it leaves a crossword and loses no more than `tolerance`.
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
        self.work += edit.work(board.lexicon()) + SCAN_WORK;
        is_taken
    }

    /// The points that the board would lose with `word`.
    fn worth(&self, word: usize) -> Points {
        match self.board.spot(word) {
            Some(_) => CROSSING * self.board.crossers(word).len() as Points + self.urgency[word],
            None => 0,
        }
    }
}
