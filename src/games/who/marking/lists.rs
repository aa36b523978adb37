//! Following the names of an output through the roster and the list after each question.
//!
//! Headings are free, so the lists are found by counting: the next five names must be the five
//! characters who are left, in any order. A list, the winner or the whole game may be repeated.

use std::ops::Range;

use super::reading::{Mention, Reading};
use super::solution::Solution;

/// How many names may stand before the roster, for example in a title or a debug line.
const MOST_STRAY_NAMES: usize = 4;
/// How many times a list may be printed again.
const MOST_REPEATS: usize = 3;

/// Where one game stands in the output. The numbers are indices of mentions.
#[derive(Clone, Debug)]
pub struct Playthrough {
    /// The first name after the roster.
    pub start: usize,
    /// The list after the last question.
    pub last_list: Range<usize>,
    /// The first name of the next game, or the number of names.
    pub end: usize,
}

#[derive(Clone, Debug)]
pub enum Mismatch {
    Roster,
    /// The roster is right. The list of `step` is not at the mention `at`. If `step` is the number
    /// of steps, more names follow the last list.
    List {
        roster: Range<usize>,
        step: usize,
        at: usize,
    },
}

pub struct Follower<'a> {
    pub solution: &'a Solution,
    pub reading: &'a Reading,
}

impl Follower<'_> {
    /// Each time that the output plays the game.
    pub fn playthroughs(&self) -> Result<Vec<Playthrough>, Mismatch> {
        let rosters =
            (0..=MOST_STRAY_NAMES).filter_map(|start| Some(start..self.take(start, &self.solution.roster)?));
        let mut attempts = rosters.map(|roster| {
            self.games_from(roster.end).map_err(|(step, at)| Mismatch::List { roster, step, at })
        });
        let first = attempts.next().unwrap_or(Err(Mismatch::Roster));
        first.or_else(|mismatch| attempts.find_map(Result::ok).ok_or(mismatch))
    }

    /// The error is the step and the mention at which the names go wrong.
    fn games_from(&self, start: usize) -> Result<Vec<Playthrough>, (usize, usize)> {
        let (solution, name_count) = (self.solution, self.reading.mentions.len());
        let last = solution.last_list();
        // If all the lists are the same, another game looks like repeats of the last list.
        let lists_differ = solution.after(1) != last;
        let (mut games, mut game) = (Vec::new(), self.game(start)?);
        let mut repeats = 0;
        while game.end < name_count {
            let after_roster = self.take(game.end, &solution.roster).filter(|_| last != solution.roster);
            let starts = after_roster.into_iter().chain(lists_differ.then_some(game.end));
            if let Some(next) = starts.filter_map(|start| self.game(start).ok()).next() {
                games.push(std::mem::replace(&mut game, next));
                repeats = 0;
            } else {
                let may_repeat = !last.is_empty() && (repeats < MOST_REPEATS || !lists_differ);
                game.end = self
                    .take(game.end, last)
                    .filter(|_| may_repeat)
                    .ok_or((solution.steps.len(), game.end))?;
                repeats += 1;
            }
        }
        games.push(game);
        Ok(games)
    }

    fn game(&self, start: usize) -> Result<Playthrough, (usize, usize)> {
        let mut list = start..start;
        for (index, step) in self.solution.steps.iter().enumerate() {
            let previous = self.solution.after(index);
            let is_same = step.remaining == previous;
            let repeats = if is_same || step.remaining.is_empty() { 0 } else { MOST_REPEATS };
            let starts =
                std::iter::successors(Some(list.end), |&start| self.take(start, previous)).take(1 + repeats);
            let found = starts.filter_map(|start| Some(start..self.take(start, &step.remaining)?)).last();
            let is_a_list = |found: &Range<usize>| {
                !is_same || found.is_empty() || !self.is_winner_of_verdict(found.start)
            };
            list = found.filter(is_a_list).ok_or((index, list.end))?;
        }
        Ok(Playthrough { start, end: list.end, last_list: list })
    }

    /// Whether this mention only repeats the winner: it follows a verdict and no question, and no
    /// further verdict follows it.
    fn is_winner_of_verdict(&self, mention: usize) -> bool {
        let reading = self.reading;
        let first_line = mention.checked_sub(1).map_or(0, |previous| reading.line_of(previous) + 1);
        let lines = reading.lines.get(first_line..=reading.line_of(mention)).unwrap_or_default();
        let has_verdict_of_its_own = || {
            let character = reading.mentions[mention].character;
            let same_names =
                reading.mentions[mention..].iter().take_while(|later| later.character == character).count();
            let later = reading
                .lines
                .get(reading.line_of(mention) + 1..reading.line_of(mention + same_names))
                .unwrap_or_default();
            later.iter().any(|line| line.statement.is_some_and(|statement| statement.is_certain))
        };
        lines.iter().any(|line| line.statement.is_some_and(|statement| statement.is_certain))
            && lines.iter().all(|line| line.attribute.is_none())
            && !has_verdict_of_its_own()
    }

    /// The end of `list`, if the mentions from `start` on are its characters in any order.
    fn take(&self, start: usize, list: &[usize]) -> Option<usize> {
        let mentions = self.reading.mentions.get(start..)?;
        // A printed dict of dicts has each name on two lines: as the key, and as the field `Nome`.
        let starts_doubled =
            |mentions: &[Mention]| matches!(mentions, [one, other, ..] if one.character == other.character);
        // Two equal names may also be two lists of one name, so there the roster decides.
        let is_doubled = starts_doubled(mentions)
            && (list.len() > 1 || (list.len() == 1 && starts_doubled(&self.reading.mentions)));
        let copies = if is_doubled { 2 } else { 1 };
        let mut found: Vec<usize> =
            mentions.get(..copies * list.len())?.iter().map(|mention| mention.character).collect();
        found.sort_unstable();
        let wanted = list.iter().flat_map(|&character| std::iter::repeat_n(character, copies));
        found.into_iter().eq(wanted).then_some(start + copies * list.len())
    }
}
