//! What one program did on the texts of one rule set, and the fault that shows it best.

use super::HopSlip;
use super::case::TextCase;
use super::claims::{Claim, OutputFormat, claims};
use super::diagnosis::{Answer, Diagnosis};
use super::mistakes::Prediction;
use super::tokens::PlayerLabels;
use super::traps::{Ties, Trap};
use crate::games::budget::Interrupted;
use crate::games::hop::rules::Rules;
use crate::grader::engine::{Fault, Program, Run, Shrinkable, Shrinker, run_each, run_once};
use crate::input::Document;
use crate::output::{Message, msg};

/// The cases for one rule set.
pub struct Suite {
    pub rules: Rules,
    pub entries: Vec<SuiteEntry>,
}

pub struct SuiteEntry {
    pub title: Message,
    pub case: TextCase,
    /// `None` for a case of the teacher.
    pub trap: Option<Trap>,
}

pub struct SuiteRun<'a> {
    suite: &'a Suite,
    runs: Vec<Run>,
    format: OutputFormat,
    strict: bool,
}

impl<'a> SuiteRun<'a> {
    pub fn run(suite: &'a Suite, program: &mut dyn Program, strict: bool) -> Result<Self, Interrupted> {
        let runs = run_each(program, suite.entries.iter().map(|entry| entry.case.files()))?;
        let mut suite_run = Self { suite, runs, format: OutputFormat::default(), strict };
        if suite_run.results().any(|result| result.is_err()) {
            suite_run.learn_format();
        }
        Ok(suite_run)
    }

    /// Chooses the format in which the most outputs are right.
    fn learn_format(&mut self) {
        // A summary is printed for every text. What is found only after short races is a trace.
        let states_rounds = |answer: &Answer| answer.claims.iter().all(Claim::is_detailed);
        self.format.has_summary = self.answers().iter().all(states_rounds);

        let right_count = |suite_run: &Self| suite_run.results().filter(Result::is_ok).count();
        let count_from_one = right_count(self);
        self.format.labels = PlayerLabels::IndexOrInitial;
        // A program that ever names "player 2" counts the players from 1.
        let is_readable = self.answers().iter().all(|answer| !answer.claims.is_empty());
        if !is_readable || right_count(self) <= count_from_one.max(1) {
            self.format.labels = PlayerLabels::FromOne;
        }
    }

    fn check(&self, case: &TextCase, output: &Document) -> Result<(), Fault> {
        case.check(output, self.format)?;
        if self.strict { case.check_wording(output) } else { Ok(()) }
    }

    /// The result of each run.
    pub fn results(&self) -> impl Iterator<Item = Result<(), Fault>> {
        let runs = self.suite.entries.iter().zip(&self.runs);
        runs.map(|(entry, run)| self.check(&entry.case, run.as_ref().map_err(Fault::clone)?))
    }

    fn answers(&self) -> Vec<Answer<'a>> {
        let answer = |(SuiteEntry { case, .. }, run): (&'a SuiteEntry, &Run)| {
            Some(Answer { case, claims: claims(run.as_ref().ok()?, &case.text, self.format) })
        };
        self.suite.entries.iter().zip(&self.runs).filter_map(answer).collect()
    }

    pub fn diagnosis(&self) -> Option<Diagnosis> {
        Diagnosis::find(&self.answers(), self.suite.rules)
    }

    fn faults(&self) -> impl Iterator<Item = (&'a SuiteEntry, Fault)> {
        self.suite
            .entries
            .iter()
            .zip(self.results())
            .filter_map(|(entry, result)| Some((entry, result.err()?)))
    }

    /// The fault to report, on a text that is as short as possible. `None` if the program is right.
    pub fn main_fault(
        &self,
        program: &mut dyn Program,
        diagnosis: Option<Diagnosis>,
    ) -> Result<Option<Fault>, Interrupted> {
        // A timeout ended the runs, so it comes first. A wrong winner shows more than wrong rounds.
        let first =
            self.faults().min_by_key(|(_, fault)| (!fault.is_timeout(), fault.slip == HopSlip::WrongRounds));
        let Some((SuiteEntry { case, .. }, fault)) = first else { return Ok(None) };
        if diagnosis.is_none()
            && is_wrong_result(&fault)
            && let Some(fault) = self.wrong_letter(program)?
        {
            return Ok(Some(fault));
        }
        // The shorter text must show the mistake in the same way: by its winner, or only by its rounds.
        let would_fail = diagnosis.filter(|_| is_wrong_result(&fault)).map(|Diagnosis { rules, mistake }| {
            let winner_changes = case.predict(rules, mistake).changes_winner(case.right);
            move |shorter: &TextCase| {
                let predicted = shorter.predict(rules, mistake);
                let is_wrong =
                    predicted != Prediction::Unknown && predicted != Prediction::Finish(shorter.right);
                is_wrong && predicted.changes_winner(shorter.right) == winner_changes
            }
        });
        let prediction = would_fail.as_ref().map(|would_fail| would_fail as &dyn Fn(&TextCase) -> bool);
        let shrinker = Shrinker { program, judge: &|case, output| self.check(case, output), prediction };
        Ok(Some(explained(shrinker.shrink(case, fault, &self.runs)?, diagnosis)))
    }

    /// Finds a letter whose value is wrong, by binary search among the letters of a failed case.
    fn wrong_letter(&self, program: &mut dyn Program) -> Result<Option<Fault>, Interrupted> {
        let rules = self.suite.rules;
        let mut traps =
            self.faults().filter(|(_, fault)| is_wrong_result(fault)).filter_map(|(entry, _)| entry.trap);
        let Some(trap) = traps.find(|trap| !trap.letters(rules).is_empty()) else { return Ok(None) };
        let mut fault_on = |letters: &[char]| -> Result<Option<Fault>, Interrupted> {
            let Some(case) = trap.with_letters(letters, rules, Ties::Avoided) else { return Ok(None) };
            let result = run_once(program, &case.files(), &[])?.and_then(|output| self.check(&case, &output));
            Ok(result.err().map(|fault| fault.with_input(case.files())))
        };
        let mut suspects = trap.letters(rules);
        loop {
            let (left, right) = suspects.split_at(suspects.len() / 2);
            let (half, fault) = match (fault_on(left)?, fault_on(right)?) {
                (Some(fault), None) if is_wrong_result(&fault) => (left, fault),
                (None, Some(fault)) if is_wrong_result(&fault) => (right, fault),
                _ => return Ok(None),
            };
            if let [letter] = *half {
                let why = msg!("hop-exercise-wrong-letter-value", letter = letter);
                return Ok(Some(fault.with_slip(HopSlip::WrongLetterValue).followed_by(why)));
            }
            suspects = half.to_vec();
        }
    }
}

fn is_wrong_result(fault: &Fault) -> bool {
    matches!(
        fault.slip.variant(),
        Some(HopSlip::WrongWinner | HopSlip::WrongRounds | HopSlip::NoSingleWinner)
    )
}

/// A mistake explains a wrong result. It does not explain a crash.
pub fn explained(fault: Fault, diagnosis: Option<Diagnosis>) -> Fault {
    match diagnosis.and_then(|diagnosis| diagnosis.mistake) {
        Some(mistake) if is_wrong_result(&fault) => fault.caused_by(mistake),
        _ => fault,
    }
}
