//! Testing a student's program on one case after another.

use std::iter::zip;

use super::case::TableCase;
use super::check::{Attempt, StudentOutput, closing_lines, diagnose, with_mistake};
use super::mistakes::Mistake;
use super::solution::Vocabulary;
use super::test_cases::CaseKind;
use super::verdict::ClosingLines;
use super::wording::{Surroundings, check_wording};
use super::{CHARACTERS, QUESTIONS};
use crate::games::budget::Interrupted;
use crate::grader::engine::{
    Check, Fault, Findings, Program, Run, Shrinkable, Shrinker, TestOptions, Tester, run_each,
    with_rest_skipped,
};
use crate::input::Document;
use crate::output::{Failure, Message, msg};

pub fn tester(mut options: TestOptions) -> Result<Box<dyn Tester>, Failure> {
    let mut tester = WhoTester { titles: Vec::new(), cases: Vec::new(), strict: options.strict };
    for folder in options.case.each(&QUESTIONS)? {
        let characters = folder.required_input(&CHARACTERS)?;
        for questions in folder.inputs(&QUESTIONS)? {
            tester.titles.push(msg!("grader-check-own-case", file = questions.name));
            tester.cases.push(TableCase::read(&characters, &questions)?);
        }
    }
    let kinds = CaseKind::all();
    let count = options.cases.unwrap_or(if tester.cases.is_empty() { kinds.len() } else { 0 });
    for kind in kinds.into_iter().cycle().take(count) {
        tester.titles.push(kind.title());
        tester.cases.push(kind.case(&mut options.random)?);
    }
    Ok(Box::new(tester))
}

struct WhoTester {
    /// The title of each of `cases`.
    titles: Vec<Message>,
    cases: Vec<TableCase>,
    strict: bool,
}

impl WhoTester {
    fn check(&self, case: &TableCase, output: &StudentOutput, closings: &ClosingLines) -> Result<(), Fault> {
        let expected = Document::new("", case.original_output());
        let wording = check_wording(&expected, output.document, Surroundings::Anything);
        super::combine(|| output.check(&case.solution(), closings), wording, self.strict)
    }

    /// Judges the outputs of all runs together, because each shows something about the program's words.
    fn judge(&self, runs: &[Run]) -> Judgement {
        let vocabularies: Vec<Vocabulary> = self.cases.iter().map(TableCase::vocabulary).collect();
        let outputs: Vec<Result<StudentOutput, &Fault>> = zip(runs, &vocabularies)
            .map(|(run, vocabulary)| run.as_ref().map(|document| StudentOutput::new(document, vocabulary)))
            .collect();
        let finished: Vec<Attempt> = zip(&self.cases, &outputs)
            .filter_map(|(case, output)| Some((case, output.as_ref().ok()?)))
            .collect();
        let closings = closing_lines(&finished, TableCase::solution);
        let results: Vec<Result<(), Fault>> = zip(&self.cases, &outputs)
            .map(|(case, output)| {
                self.check(case, output.as_ref().map_err(|&fault| fault.clone())?, &closings)
            })
            .collect();
        let has_wrong_output = results.iter().any(Result::is_err)
            && finished.iter().any(|(case, output)| output.check(&case.solution(), &closings).is_err());
        let mistake = if has_wrong_output { diagnose(&finished) } else { None };
        Judgement { results, closings, mistake }
    }

    /// The fault to report, on a case that is as small as possible. `None` if the program is right.
    fn main_fault(
        &self,
        program: &mut dyn Program,
        runs: &[Run],
        Judgement { results, closings, mistake }: &Judgement,
    ) -> Result<Option<Fault>, Interrupted> {
        let faults = (0..).zip(results).filter_map(|(index, result)| Some((index, result.as_ref().err()?)));
        // A timeout ended the runs, so it is reported first.
        let Some((index, fault)) = faults.min_by_key(|(_, fault)| !fault.is_timeout()) else {
            return Ok(None);
        };
        let judge = |case: &TableCase, document: &Document| {
            self.check(case, &StudentOutput::new(document, &case.vocabulary()), closings)
        };
        let would_fail =
            mistake.map(|mistake| move |case: &TableCase| mistake.predict(case) != case.solution());
        let prediction = would_fail.as_ref().map(|would_fail| would_fail as &dyn Fn(&TableCase) -> bool);
        let shrinker = Shrinker { program, judge: &judge, prediction };
        let shrunk = shrinker.shrink(&self.cases[index], fault.clone(), runs)?;
        Ok(Some(explained(shrunk, &runs[index], *mistake)))
    }
}

struct Judgement {
    /// The result of each run.
    results: Vec<Result<(), Fault>>,
    closings: ClosingLines,
    /// The mistake that explains all the outputs, if there is one.
    mistake: Option<Mistake>,
}

/// A mistake explains a wrong output. It does not explain a crash.
fn explained(fault: Fault, run: &Run, mistake: Option<Mistake>) -> Fault {
    with_mistake(fault, mistake.filter(|_| run.is_ok()))
}

impl Tester for WhoTester {
    fn checks(&self) -> Vec<Message> {
        self.titles.clone()
    }

    fn test(&self, program: &mut dyn Program) -> Result<Findings, Interrupted> {
        let runs = run_each(program, self.cases.iter().map(TableCase::files))?;
        let judgement = self.judge(&runs);
        let main_fault = self.main_fault(program, &runs, &judgement)?;
        let checks = zip(judgement.results, &runs).map(|(result, run)| {
            Check::from(result.map_err(|fault| explained(fault, run, judgement.mistake)))
        });
        Ok(Findings { checks: with_rest_skipped(checks, self.cases.len()), main_fault, remarks: Vec::new() })
    }
}
