//! Comparing an output with a solution: which list is wrong, and whether the verdict is right, also when
//! it is in words that are not known.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::WhoSlip;
use super::case::Solution;
use super::lists::{ListFinder, Mismatch, MissingList, Playthrough};
use super::reading::{Mention, OutputLine, Reading};
use crate::grader::engine::Fault;
use crate::input::Document;
use crate::output::{Message, all_of, msg};

const MAX_NAMES_SHOWN: usize = 4;

pub struct Comparison<'a> {
    pub solution: &'a Solution,
    pub reading: &'a Reading,
    pub output: &'a Document,
}

impl Comparison<'_> {
    /// The fault of the roster, and the first fault among the lists and the verdict.
    pub fn faults(&self, closings: &ClosingLines) -> Vec<Fault> {
        let finder = ListFinder { solution: self.solution, reading: self.reading };
        let (roster, games) = match finder.playthroughs() {
            Ok(games) => (None, Ok(games)),
            Err(Mismatch::List { roster, missing }) => {
                (None, Err(self.fault_by_headings(roster).unwrap_or_else(|| self.fault_by_counting(missing))))
            }
            Err(Mismatch::Roster) if self.reading.mentions.is_empty() => {
                let no_names = Fault::unreadable(WhoSlip::NoNames, msg!("who-exercise-no-names"));
                return vec![no_names.quoting_end(self.output)];
            }
            Err(Mismatch::Roster) => {
                let games = finder.playthroughs_after_any_roster();
                (Some(self.roster_fault()), games.map_err(|missing| self.fault_by_counting(missing)))
            }
        };
        roster
            .into_iter()
            .chain(games.and_then(|games| self.check_verdicts(&games, closings)).err())
            .collect()
    }

    /// The first game, if the lists after all questions are right.
    pub fn first_game(&self) -> Option<Playthrough> {
        let finder = ListFinder { solution: self.solution, reading: self.reading };
        let games = match finder.playthroughs() {
            Err(Mismatch::Roster) => finder.playthroughs_after_any_roster().ok(),
            games => games.ok(),
        };
        games?.into_iter().next()
    }

    fn roster_fault(&self) -> Fault {
        let found = until_a_name_repeats(&self.reading.mentions);
        self.list_fault(
            WhoSlip::WrongRoster,
            msg!("who-exercise-wrong-roster"),
            &self.solution.roster,
            found,
            0,
        )
    }

    /// If the output has a heading for each question, the headings show best where a list ends.
    fn fault_by_headings(&self, roster: Range<usize>) -> Option<Fault> {
        let (reading, steps) = (self.reading, &self.solution.steps);
        let roster_lines = reading.line_of(roster.start)..reading.line_of(roster.end.checked_sub(1)?) + 1;
        // A program that prints each attribute on a line of its own has lines that look like headings.
        if reading.lines[roster_lines.clone()].iter().any(|line| line.attribute.is_some()) {
            return None;
        }
        let mut start = self.heading_line(0, roster_lines.end)?;
        for (index, step) in steps.iter().enumerate() {
            let next_heading = self.heading_line(index + 1, start + 1);
            let verdict = || reading.find_line(start + 1, |line| line.statement.is_some());
            let end = next_heading.or_else(verdict).unwrap_or(reading.lines.len());
            let found = reading.mentions_in(start..end);
            if !is_list(found, &step.remaining) {
                return Some(self.step_fault(index, found, start));
            }
            let Some(next_heading) = next_heading else {
                let lacks_names = !steps.get(index + 1)?.remaining.is_empty();
                return lacks_names.then(|| self.missing_step_fault(index + 1, end));
            };
            start = next_heading;
        }
        None
    }

    /// The first line from `start` on that names the attribute of this step, if there is such a step.
    fn heading_line(&self, step: usize, start: usize) -> Option<usize> {
        let attribute = self.solution.steps.get(step)?.attribute;
        self.reading.find_line(start, |line| line.attribute == Some(attribute))
    }

    fn fault_by_counting(&self, MissingList { step, mention }: MissingList) -> Fault {
        let line = self.reading.line_of(mention);
        let found = until_a_name_repeats(&self.reading.mentions[mention..]);
        match self.solution.steps.get(step) {
            None => {
                let names = self.names(found.iter().map(|mention| mention.character));
                self.placed(
                    Fault::fail(WhoSlip::WrongList, msg!("who-exercise-extra-names-why", names = names)),
                    line,
                )
            }
            Some(wanted) if found.is_empty() || is_list(found, &wanted.remaining) => {
                self.missing_step_fault(step, line)
            }
            Some(_) => self.step_fault(step, found, line),
        }
    }

    fn step_fault(&self, index: usize, found: &[Mention], line: usize) -> Fault {
        let step = &self.solution.steps[index];
        let attribute = &self.reading.vocabulary.attributes[step.attribute];
        let headline = msg!("who-exercise-wrong-list", number = index + 1, attribute = attribute);
        self.list_fault(WhoSlip::WrongList, headline, &step.remaining, found, line)
    }

    fn missing_step_fault(&self, index: usize, line: usize) -> Fault {
        let step = &self.solution.steps[index];
        let why = msg!(
            "who-exercise-missing-list",
            number = index + 1,
            attribute = self.reading.vocabulary.attributes[step.attribute],
            names = self.names(step.remaining.iter().copied()),
        );
        self.placed(Fault::fail(WhoSlip::MissingList, why), line)
    }

    /// The fault is on the line of the first name too many, or else on the list's last line.
    fn list_fault(
        &self,
        slip: WhoSlip,
        headline: Message,
        wanted: &[usize],
        found: &[Mention],
        first_line: usize,
    ) -> Fault {
        let listed = characters(found);
        let missing: Vec<usize> =
            wanted.iter().copied().filter(|character| !listed.contains(character)).collect();
        let extra: Vec<&Mention> =
            found.iter().filter(|mention| wanted.binary_search(&mention.character).is_err()).collect();
        let mut sentences = vec![headline];
        if !missing.is_empty() {
            let names = self.names(missing.iter().copied());
            sentences.push(msg!("who-exercise-names-missing", count = missing.len(), names = names));
        }
        if !extra.is_empty() {
            let names = self.names(extra.iter().map(|mention| mention.character));
            sentences.push(msg!("who-exercise-names-extra", count = extra.len(), names = names));
        }
        let line = extra.first().copied().or(found.last()).map_or(first_line, |mention| mention.line);
        self.placed(Fault::fail(slip, Message::sentences(sentences)), line)
    }

    /// Places the fault on the reading's line with this index, or after the last line.
    fn placed(&self, fault: Fault, line: usize) -> Fault {
        match self.reading.lines.get(line) {
            Some(line) => fault.quoting(self.output, line.number),
            None => fault.quoting_end(self.output),
        }
    }

    fn names(&self, characters: impl Iterator<Item = usize>) -> Message {
        all_of(characters.map(|character| &self.reading.vocabulary.names[character]), MAX_NAMES_SHOWN)
    }
}

fn characters(mentions: &[Mention]) -> FxHashSet<usize> {
    mentions.iter().map(|mention| mention.character).collect()
}

/// Whether the mentions name exactly the characters of `list`.
fn is_list(mentions: &[Mention], list: &[usize]) -> bool {
    characters(mentions) == list.iter().copied().collect()
}

/// The first list of these mentions, as far as it can be told without headings.
fn until_a_name_repeats(mentions: &[Mention]) -> &[Mention] {
    let mut seen = FxHashSet::default();
    &mentions[..mentions.iter().take_while(|mention| seen.insert(mention.character)).count()]
}

/// The closing lines that one program printed for the games that are won, and for those that are
/// lost. A line that is printed for only one of the two is a verdict, whatever its words are.
#[derive(Default)]
pub struct ClosingLines {
    won: Option<FxHashSet<String>>,
    lost: Option<FxHashSet<String>>,
}

impl ClosingLines {
    /// Takes the closing lines of an output, if its lists are right.
    pub fn learn(&mut self, comparison: &Comparison) {
        let Some(game) = comparison.first_game() else { return };
        let known = if comparison.solution.is_won { &mut self.won } else { &mut self.lost };
        let lines = comparison.closing_lines(&game).into_iter().map(|(_, line)| line.own_words.clone());
        known.get_or_insert_default().extend(lines);
    }

    fn of_other_outcome(&self, is_won: bool) -> Option<&FxHashSet<String>> {
        if is_won { self.lost.as_ref() } else { self.won.as_ref() }
    }
}

impl Comparison<'_> {
    fn check_verdicts(&self, games: &[Playthrough], closings: &ClosingLines) -> Result<(), Fault> {
        for (index, game) in games.iter().enumerate() {
            // Unknown words are looked for only in the first game, since they must be new.
            if !self.has_known_verdict(game)? && index == 0 {
                self.check_unknown_verdict(game, closings)?;
            }
        }
        Ok(())
    }

    /// Whether the game ends with the right verdict in known words. A wrong one is a fault.
    fn has_known_verdict(&self, game: &Playthrough) -> Result<bool, Fault> {
        let (reading, is_won) = (self.reading, self.solution.is_won);
        let last_question = reading.line_after_previous(game.last_list.start);
        let certain = |line: usize| Some((line, reading.lines[line].verdict()?));
        let early_win = (reading.line_after_previous(game.start)..last_question)
            .filter_map(certain)
            .find(|&(_, says_won)| says_won);
        if let Some((line, _)) = early_win.filter(|_| !is_won) {
            return Err(
                self.placed(Fault::fail(WhoSlip::EarlyVerdict, msg!("who-exercise-early-verdict")), line)
            );
        }
        let end = reading.line_of(game.end);
        let verdicts: Vec<(usize, bool)> = (last_question..end).filter_map(certain).collect();
        match verdicts.iter().find(|&&(_, says_won)| says_won != is_won) {
            Some(&(line, _)) => Err(self.wrong_verdict(line)),
            None => Ok(!verdicts.is_empty()),
        }
    }

    fn check_unknown_verdict(&self, game: &Playthrough, closings: &ClosingLines) -> Result<(), Fault> {
        let is_won = self.solution.is_won;
        let other_outcome = closings.of_other_outcome(is_won);
        let mut lines = self.closing_lines(game);
        lines.retain(|(_, line)| match other_outcome {
            Some(others) => !others.contains(&line.own_words),
            None => !line.is_prompt || line.statement.is_some(),
        });
        let suggests =
            |won: bool| lines.iter().find(|(_, line)| line.statement.is_some_and(|said| said.is_won == won));
        let names_winner_again = game.end > game.last_list.end;
        match (suggests(is_won), suggests(!is_won)) {
            (Some(_), _) => Ok(()),
            (None, Some((line, _))) => Err(self.wrong_verdict(*line)),
            // Without other games to compare with, unknown words are a win only if the winner follows.
            _ if !lines.is_empty() && (other_outcome.is_some() || !is_won || names_winner_again) => Ok(()),
            _ => {
                let why = Message::sentences([self.right_verdict(), msg!("who-exercise-no-verdict")]);
                let fault = Fault::fail(WhoSlip::NoVerdict, why);
                Err(self.placed(fault, self.reading.line_of(game.end)))
            }
        }
    }

    /// The lines after the game's last list that have new words, each with its index.
    fn closing_lines(&self, game: &Playthrough) -> Vec<(usize, &OutputLine)> {
        let reading = self.reading;
        let first = game.last_list.end.checked_sub(1).map_or(0, |last| reading.line_of(last));
        let earlier: FxHashSet<&str> =
            reading.lines[..first].iter().map(|line| line.own_words.as_str()).collect();
        let is_new =
            |line: &OutputLine| !line.own_words.is_empty() && !earlier.contains(line.own_words.as_str());
        let lines = (first..reading.line_of(game.end)).map(|index| (index, &reading.lines[index]));
        lines.filter(|(_, line)| line.attribute.is_none() && is_new(line)).collect()
    }

    fn wrong_verdict(&self, line: usize) -> Fault {
        let said =
            if self.solution.is_won { msg!("who-exercise-says-lost") } else { msg!("who-exercise-says-won") };
        self.placed(
            Fault::fail(WhoSlip::WrongVerdict, Message::sentences([self.right_verdict(), said])),
            line,
        )
    }

    fn right_verdict(&self) -> Message {
        match self.solution.last_list() {
            [] => msg!("who-exercise-nobody-left"),
            [winner] => msg!("who-exercise-one-left", name = self.reading.vocabulary.names[*winner]),
            several => msg!("who-exercise-several-left", count = several.len()),
        }
    }
}
