//! Finding the roster and the list after each question among the names of an output.
//!
//! A program may print any headings, so the lists are found by counting: if five characters are left, the
//! next five names must be theirs, in any order. A list, the winner or the whole game may be repeated.

use std::ops::Range;

use super::case::Solution;
use super::reading::{Mention, OutputLine, Reading};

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
    /// The mentions `roster` are right, but a later list is not.
    List {
        roster: Range<usize>,
        missing: MissingList,
    },
}

/// The list of `step` does not start at `mention`. If `step` is the number of steps, more names follow
/// the last list.
#[derive(Clone, Copy, Debug)]
pub struct MissingList {
    pub step: usize,
    pub mention: usize,
}

pub struct ListFinder<'a> {
    pub solution: &'a Solution,
    pub reading: &'a Reading,
}

impl ListFinder<'_> {
    /// Each time that the output plays the game.
    pub fn playthroughs(&self) -> Result<Vec<Playthrough>, Mismatch> {
        // In a small table, skipping names could skip a whole list.
        let max_skipped = MAX_STRAY_NAMES.min(self.solution.roster.len() / MAX_STRAY_NAMES);
        let rosters = (0..=max_skipped).filter_map(|start| self.list_at(start, &self.solution.roster));
        let mut attempts = rosters
            .map(|roster| self.games_from(roster.end).map_err(|missing| Mismatch::List { roster, missing }));
        let first = attempts.next().unwrap_or(Err(Mismatch::Roster));
        first.or_else(|mismatch| attempts.find_map(Result::ok).ok_or(mismatch))
    }

    /// The games of an output whose roster is wrong or missing. If no start fits, the one from which
    /// the most lists are right gives the error.
    pub fn playthroughs_after_any_roster(&self) -> Result<Vec<Playthrough>, MissingList> {
        const MAX_STARTS: usize = 200;
        let mut furthest = MissingList { step: 0, mention: 0 };
        for start in 0..=(2 * self.solution.roster.len()).min(self.reading.mentions.len()).min(MAX_STARTS) {
            match self.games_from(start) {
                Ok(games) => return Ok(games),
                Err(missing) if missing.step > furthest.step => furthest = missing,
                Err(_) => {}
            }
        }
        Err(furthest)
    }

    /// The games that take up all the mentions from `start` on.
    fn games_from(&self, start: usize) -> Result<Vec<Playthrough>, MissingList> {
        let last_list = self.solution.last_list();
        let max_repeats = match last_list {
            [] => 0,
            _ if self.lists_differ() => MAX_REPEATS,
            // If all the lists are the same, another game looks like repeats of the last list.
            _ => self.reading.mentions.len(),
        };
        let (mut games, mut game) = (Vec::new(), self.game_at(start)?);
        loop {
            let ends: Vec<usize> = self.after_repeats(game.end, last_list, max_repeats).collect();
            let furthest = ends.last().copied().unwrap_or(game.end);
            if furthest == self.reading.mentions.len() {
                games.push(Playthrough { end: furthest, ..game });
                return Ok(games);
            }
            // A repeated winner could also be read as a part of the next roster, so repeats come first.
            let (end, next) = (ends.into_iter().rev())
                .find_map(|end| Some((end, self.later_game_at(end)?)))
                .ok_or(MissingList { step: self.solution.steps.len(), mention: furthest })?;
            games.push(Playthrough { end, ..game });
            game = next;
        }
    }

    /// Whether the lists after the questions are not all the same.
    fn lists_differ(&self) -> bool {
        self.solution.after(1) != self.solution.last_list()
    }

    /// A game after the first one. It may start with the roster or without it.
    fn later_game_at(&self, start: usize) -> Option<Playthrough> {
        let solution = self.solution;
        // If all the lists are empty, only a verdict tells a second roster from a wrong list.
        let may_have_roster = solution.last_list() != solution.roster
            && (!solution.after(1).is_empty() || self.follows_verdict(start));
        let roster = self.list_at(start, &solution.roster).filter(|_| may_have_roster);
        let with_roster = roster.and_then(|roster| self.game_at(roster.end).ok());
        with_roster.or_else(|| self.game_at(start).ok().filter(|_| self.lists_differ()))
    }

    /// The game whose first question's list starts at this mention.
    fn game_at(&self, start: usize) -> Result<Playthrough, MissingList> {
        let mut list = start..start;
        for (index, step) in self.solution.steps.iter().enumerate() {
            let previous = self.solution.after(index);
            let is_same = step.remaining == previous;
            let max_repeats = if is_same || step.remaining.is_empty() { 0 } else { MAX_REPEATS };
            let starts = self.after_repeats(list.end, previous, max_repeats);
            let found = starts.filter_map(|start| self.list_at(start, &step.remaining)).last();
            let is_a_list = |found: &Range<usize>| {
                !is_same || found.is_empty() || !self.is_winner_of_verdict(found.start)
            };
            list = found.filter(is_a_list).ok_or(MissingList { step: index, mention: list.end })?;
        }
        Ok(Playthrough { start, end: list.end, last_list: list })
    }

    /// `start`, and then the end of each repeat of `list` that follows it.
    fn after_repeats(&self, start: usize, list: &[usize], max_repeats: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(start), move |&end| Some(self.list_at(end, list)?.end))
            .take(1 + max_repeats)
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
    fn lines_leading_to(&self, mention: usize) -> &[OutputLine] {
        let first_line = self.reading.line_after_previous(mention);
        self.reading.lines.get(first_line..=self.reading.line_of(mention)).unwrap_or_default()
    }

    /// The mentions of `list`, if those from `start` on are its characters in any order.
    fn list_at(&self, start: usize, list: &[usize]) -> Option<Range<usize>> {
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
        found.into_iter().eq(wanted).then_some(start..start + copies * list.len())
    }
}

fn has_verdict(lines: &[OutputLine]) -> bool {
    lines.iter().any(|line| line.verdict().is_some())
}
