//! Testing a student's program on texts that have a trap for each known mistake.

use std::sync::OnceLock;

use super::HopOptions;
use super::TEXT;
use super::case::TextCase;
use super::diagnosis::{Diagnosis, with_other_rules};
use super::suite::{Suite, SuiteEntry, SuiteRun, explained};
use super::traps::{Trap, traps};
use crate::command::{Choice, Parameters};
use crate::games::budget::Interrupted;
use crate::games::hop::rules::Rules;
use crate::games::random::Random;
use crate::grader::engine::{Check, Fault, Findings, Program, TestOptions, Tester, with_rest_skipped};
use crate::output::{Failure, Message, msg};

pub fn tester(options: TestOptions) -> Result<Box<dyn Tester>, Failure> {
    let mut entries = teachers_cases(&options)?;
    // A short text may have the same result under several rule sets, and then it says `latin`.
    let rules_of_cases = entries.iter().map(|entry| entry.case.rules).find(|&rules| rules != Rules::Latin);
    let rules = HopOptions::read(options.own)?.rules.or(rules_of_cases).unwrap_or(Rules::Latin);
    let count = options.cases.or((!entries.is_empty()).then_some(0));
    entries.extend(generate(rules, count, options.random.clone()));
    Ok(Box::new(HopTester {
        suite: Suite { rules, entries },
        strict: options.strict,
        random: options.random,
        other_suites: Default::default(),
    }))
}

fn teachers_cases(options: &TestOptions) -> Result<Vec<SuiteEntry>, Failure> {
    let mut entries = Vec::new();
    for folder in options.case.each(&TEXT)? {
        let texts = folder.inputs(&TEXT)?;
        // One `expected.txt` cannot be the result of several texts.
        let rules = HopOptions::read(options.own)?.rules.or((texts.len() > 1).then_some(Rules::Latin));
        for text in texts {
            let title = msg!("grader-check-own-case", file = text.name);
            entries.push(SuiteEntry { title, case: TextCase::read(&folder, Some(text), rules)?, trap: None });
        }
    }
    Ok(entries)
}

/// Without a `count`, there is one case for each trap.
fn generate(rules: Rules, count: Option<usize>, mut random: Random) -> Vec<SuiteEntry> {
    let traps = traps(rules);
    let entry = |&trap: &Trap| {
        Some(SuiteEntry {
            title: trap.title(rules),
            case: trap.test_case(rules, &mut random)?,
            trap: Some(trap),
        })
    };
    traps.iter().cycle().take(count.unwrap_or(traps.len())).filter_map(entry).collect()
}

struct HopTester {
    suite: Suite,
    strict: bool,
    random: Random,
    /// A suite for each rule set. It is made when the first program seems to follow that rule set.
    other_suites: [OnceLock<Suite>; Rules::ALL.len()],
}

impl HopTester {
    /// The fault to report for a program that seems to follow other rules. The program is tested
    /// by those rules too, so that it is called right by them only if it is.
    fn other_rules_fault(
        &self,
        suite_run: &SuiteRun,
        program: &mut dyn Program,
        rules: Rules,
    ) -> Result<Option<Fault>, Interrupted> {
        let new_suite = || Suite { rules, entries: generate(rules, None, self.random.clone()) };
        let suite = self.other_suites[rules as usize].get_or_init(new_suite);
        let other = SuiteRun::run(suite, program, false)?;
        let (name, wanted) = (rules.name(), self.suite.rules.name());
        if let Some(fault) =
            other.main_fault(program, other.diagnosis().filter(|found| found.rules == rules))?
        {
            let sentence = msg!("hop-exercise-wrong-by-other-rules", rules = name, wanted = wanted);
            return Ok(Some(fault.preceded_by(sentence)));
        }
        let sentence = msg!("hop-exercise-right-by-other-rules", rules = name, wanted = wanted);
        let fault = suite_run.main_fault(program, Some(Diagnosis { rules, mistake: None }))?;
        Ok(fault.map(|fault| with_other_rules(fault, rules, sentence)))
    }
}

impl Tester for HopTester {
    fn checks(&self) -> Vec<Message> {
        self.suite.entries.iter().map(|entry| entry.title.clone()).collect()
    }

    fn test(&self, program: &mut dyn Program) -> Result<Findings, Interrupted> {
        let suite_run = SuiteRun::run(&self.suite, program, self.strict)?;
        let results: Vec<Result<(), Fault>> = suite_run.results().collect();
        let faults = || results.iter().filter_map(|result| result.as_ref().err());
        let diagnosis = faults().next().and_then(|_| suite_run.diagnosis());
        let own_diagnosis = diagnosis.filter(|found| found.rules == self.suite.rules);
        let main_fault = match diagnosis {
            _ if faults().next().is_none() => None,
            Some(other) if own_diagnosis.is_none() && !faults().any(Fault::is_timeout) => {
                self.other_rules_fault(&suite_run, program, other.rules)?
            }
            _ => suite_run.main_fault(program, own_diagnosis)?,
        };
        let checks = results
            .into_iter()
            .map(|result| Check::from(result.map_err(|fault| explained(fault, own_diagnosis))));
        Ok(Findings {
            checks: with_rest_skipped(checks, self.suite.entries.len()),
            main_fault,
            remarks: Vec::new(),
        })
    }
}
