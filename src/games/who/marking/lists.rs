//! Following the names of an output through the roster and the list after each question.
//!
//! Headings are free, so the lists are found by counting: the next five names must be the five
//! characters who are left, in any order. A list, the winner or the whole game may be repeated.

use std::ops::Range;

use super::reading::{Line, Mention, Reading};
use super::solution::Solution;

/// How many names may stand before the roster, for example in a title or a debug line.
const MAX_STRAY_NAMES: usize = 4;
/// How many times a list may be printed again.
const MAX_REPEATS: usize = 3;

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
        // In a small table, skipping names could skip a whole list.
        let most_stray_names = MAX_STRAY_NAMES.min(self.solution.roster.len() / MAX_STRAY_NAMES);
        let rosters =
            (0..=most_stray_names).filter_map(|start| Some(start..self.take(start, &self.solution.roster)?));
        let mut attempts = rosters.map(|roster| {
            self.games_from(roster.end).map_err(|(step, at)| Mismatch::List { roster, step, at })
        });
        let first = attempts.next().unwrap_or(Err(Mismatch::Roster));
        first.or_else(|mismatch| attempts.find_map(Result::ok).ok_or(mismatch))
    }

    /// The error is the step and the mention at which the names go wrong.
    fn games_from(&self, start: usize) -> Result<Vec<Playthrough>, (usize, usize)> {
        let solution = self.solution;
        let last = solution.last_list();
        // If all the lists are the same, another game looks like repeats of the last list.
        let lists_differ = solution.after(1) != last;
        let most_repeats = match last {
            [] => 0,
            _ if lists_differ => MAX_REPEATS,
            _ => self.reading.mentions.len(),
        };
        let next_game = |start: usize| {
            // If all the lists are empty, only a verdict tells a second roster from a wrong list.
            let is_new_game =
                last != solution.roster && (!solution.after(1).is_empty() || self.follows_verdict(start));
            let after_roster = self.take(start, &solution.roster).filter(|_| is_new_game);
            after_roster
                .into_iter()
                .chain(lists_differ.then_some(start))
                .find_map(|start| self.game(start).ok())
        };
        let (mut games, mut game) = (Vec::new(), self.game(start)?);
        loop {
            let ends: Vec<usize> = std::iter::successors(Some(game.end), |&end| self.take(end, last))
                .take(1 + most_repeats)
                .collect();
            let furthest = ends.last().copied().unwrap_or(game.end);
            if furthest == self.reading.mentions.len() {
                games.push(Playthrough { end: furthest, ..game });
                return Ok(games);
            }
            // A repeated winner could also be read as a part of the next roster, so repeats come first.
            let mut next_games = ends.into_iter().rev().filter_map(|end| Some((end, next_game(end)?)));
            let (end, next) = next_games.next().ok_or((solution.steps.len(), furthest))?;
            games.push(Playthrough { end, ..game });
            game = next;
        }
    }

    fn game(&self, start: usize) -> Result<Playthrough, (usize, usize)> {
        let mut list = start..start;
        for (index, step) in self.solution.steps.iter().enumerate() {
            let previous = self.solution.after(index);
            let is_same = step.remaining == previous;
            let repeats = if is_same || step.remaining.is_empty() { 0 } else { MAX_REPEATS };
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

        // Several lines with an attribute describe a character, and one is the heading of a question.
        let has_heading =
            self.lines_leading_to(mention).iter().filter(|line| line.attribute.is_some()).count() == 1;
        let has_verdict_of_its_own = || {
            let character = reading.mentions[mention].character;
            let same_names =
                reading.mentions[mention..].iter().take_while(|later| later.character == character).count();
            let later = reading
                .lines
                .get(reading.line_of(mention) + 1..reading.line_of(mention + same_names))
                .unwrap_or_default();
            has_verdict(later)
        };
        self.follows_verdict(mention) && !has_heading && !has_verdict_of_its_own()
    }

    fn follows_verdict(&self, mention: usize) -> bool {
        has_verdict(self.lines_leading_to(mention))
    }

    /// The lines after the previous mention, up to and including the line of this one.
    fn lines_leading_to(&self, mention: usize) -> &[Line] {
        let first_line = mention.checked_sub(1).map_or(0, |previous| self.reading.line_of(previous) + 1);
        self.reading.lines.get(first_line..=self.reading.line_of(mention)).unwrap_or_default()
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

fn has_verdict(lines: &[Line]) -> bool {
    lines.iter().any(|line| line.statement.is_some_and(|statement| statement.is_certain))
}
