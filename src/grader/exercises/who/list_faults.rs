//! Saying which list of an output is wrong, and which names it lacks or should not have.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::WhoSlip;
use super::lists::{Mismatch, MissingList};
use super::reading::{Mention, Reading};
use super::solution::{Solution, Vocabulary};
use crate::grader::engine::Fault;
use crate::input::Document;
use crate::output::{Message, all_of, msg};

const MAX_NAMES_SHOWN: usize = 4;

pub struct Comparison<'a> {
    pub vocabulary: &'a Vocabulary,
    pub solution: &'a Solution,
    pub reading: &'a Reading,
    pub output: &'a Document,
}

impl Comparison<'_> {
    pub fn fault(&self, mismatch: Mismatch) -> Fault {
        let Mismatch::List { roster, missing } = mismatch else { return self.roster_fault() };
        self.fault_by_headings(roster).unwrap_or_else(|| self.fault_by_counting(missing))
    }

    fn roster_fault(&self) -> Fault {
        let reading = self.reading;
        if reading.mentions.is_empty() {
            return Fault::unreadable(WhoSlip::NoNames, msg!("who-exercise-no-names"))
                .quoting_end(self.output);
        }
        let found = until_a_name_repeats(&reading.mentions);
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
        let attribute = &self.vocabulary.attributes[step.attribute];
        let headline = msg!("who-exercise-wrong-list", number = index + 1, attribute = attribute);
        self.list_fault(WhoSlip::WrongList, headline, &step.remaining, found, line)
    }

    fn missing_step_fault(&self, index: usize, line: usize) -> Fault {
        let step = &self.solution.steps[index];
        let why = msg!(
            "who-exercise-missing-list",
            number = index + 1,
            attribute = self.vocabulary.attributes[step.attribute],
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
    pub fn placed(&self, fault: Fault, line: usize) -> Fault {
        match self.reading.lines.get(line) {
            Some(line) => fault.quoting(self.output, line.number),
            None => fault.quoting_end(self.output),
        }
    }

    fn names(&self, characters: impl Iterator<Item = usize>) -> Message {
        all_of(characters.map(|character| &self.vocabulary.names[character]), MAX_NAMES_SHOWN)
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
