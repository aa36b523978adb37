//! Testing a student's program on texts that have a trap for each known mistake.

use std::sync::OnceLock;

use super::case::TextCase;
use super::claims::claims;
use super::diagnosis::{Answer, Diagnosis, with_mistake, with_other_rules};
use super::mistakes::{Mistake, Prediction};
use super::tokens::Labels;
use super::traps::{sentences, traps};
use crate::command::Choice;
use crate::games::budget::Interrupted;
use crate::games::classroom::{
    Check, Fault, Findings, InputKind, Program, Run, Shrinkable, Shrinker, TestOptions, Tester, run_each,
    with_rest_skipped,
};
use crate::games::hop::rules::Rules;
use crate::games::random::Random;
use crate::input::Document;
use crate::output::{Failure, Message, msg};

pub fn tester(options: TestOptions) -> Result<Box<dyn Tester>, Failure> {
    let mut own_cases = Vec::new();
    for case in options.case.each(InputKind::Text)? {
        let texts = case.inputs(InputKind::Text)?;
        // One `expected.txt` cannot be the result of several texts.
        let rules = options.rules.or((texts.len() > 1).then_some(Rules::Latin));
        for text in texts {
            let title = msg!("mark-check-own-case", file = text.name);
            own_cases.push((title, TextCase::read(&case, Some(text), rules)?));
        }
    }
    let rules = options.rules.or(own_cases.first().map(|(_, case)| case.rules)).unwrap_or(Rules::Latin);
    let count = options.cases.or((!own_cases.is_empty()).then_some(0));
    let mut suite = Suite::generate(rules, count, options.random.clone());
    suite.cases.splice(0..0, own_cases);
    Ok(Box::new(HopTester::new(suite, options.strict, options.random)))
}

pub struct HopTester {
    suite: Suite,
    strict: bool,
    random: Random,
    /// The suites of the other rule sets. Each is made when the first program needs it.
    other_suites: [(Rules, OnceLock<Suite>); 3],
}

/// The cases for one rule set, each with its title.
pub struct Suite {
    rules: Rules,
    cases: Vec<(Message, TextCase)>,
}

impl Suite {
    /// Without a `count`, there is one case for each trap.
    pub fn generate(rules: Rules, count: Option<usize>, mut random: Random) -> Self {
        let (traps, sentences) = (traps(rules), sentences());
        let chosen = traps.iter().cycle().take(count.unwrap_or(traps.len()));
        let cases =
            chosen.filter_map(|trap| Some((trap.title(rules), trap.case(rules, &sentences, &mut random)?)));
        Self { rules, cases: cases.collect() }
    }

    fn cases(&self) -> impl Iterator<Item = &TextCase> {
        self.cases.iter().map(|(_, case)| case)
    }
}

/// What a program did on the cases of one suite.
struct Trial<'a> {
    suite: &'a Suite,
    runs: Vec<Run>,
    labels: Labels,
    strict: bool,
}

impl<'a> Trial<'a> {
    fn run(suite: &'a Suite, program: &mut dyn Program, strict: bool) -> Result<Self, Interrupted> {
        let runs = run_each(program, suite.cases().map(TextCase::files))?;
        let mut trial = Self { suite, runs, labels: Labels::IndexOrInitial, strict };
        // A program that ever names "player 2" counts the players from 1.
        let is_readable = trial.answers().iter().all(|(_, claims)| !claims.is_empty());
        let right_by_index = trial.results().filter(Result::is_ok).count();
        trial.labels = Labels::Usual;
        if is_readable && right_by_index > trial.results().filter(Result::is_ok).count().max(1) {
            trial.labels = Labels::IndexOrInitial;
        }
        Ok(trial)
    }

    fn check(&self, case: &TextCase, output: &Document) -> Result<(), Fault> {
        case.check(output, self.labels)?;
        if self.strict { case.check_wording(output) } else { Ok(()) }
    }

    fn results(&self) -> impl Iterator<Item = Result<(), Fault>> {
        self.suite
            .cases()
            .zip(&self.runs)
            .map(|(case, run)| self.check(case, run.as_ref().map_err(Fault::clone)?))
    }

    fn answers(&self) -> Vec<Answer<'a>> {
        let outputs =
            self.suite.cases().zip(&self.runs).filter_map(|(case, run)| Some((case, run.as_ref().ok()?)));
        outputs.map(|(case, output)| (case, claims(output, &case.text, self.labels))).collect()
    }

    fn diagnosis(&self) -> Option<Diagnosis> {
        Diagnosis::all(&self.answers(), self.suite.rules).next()
    }

    /// The first fault, with its case. A wrong winner comes before wrong rounds, since it shows more.
    fn first_fault(&self) -> Option<(&'a TextCase, Fault)> {
        let faults =
            self.suite.cases().zip(self.results()).filter_map(|(case, result)| Some((case, result.err()?)));
        faults.min_by_key(|(_, fault)| fault.slip.id == "wrong-rounds")
    }

    /// The first fault, on a case that is as small as possible. `diagnosis` predicts the program's answers.
    fn shrunk_fault(
        &self,
        program: &mut dyn Program,
        diagnosis: Option<Diagnosis>,
    ) -> Result<Option<Fault>, Interrupted> {
        let Some((case, fault)) = self.first_fault() else { return Ok(None) };
        if !fault.is_worth_shrinking(&self.runs) {
            return Ok(Some(fault));
        }
        let prediction = diagnosis.filter(|_| is_wrong_result(&fault)).map(|Diagnosis { rules, mistake }| {
            let winner_changes = case.predict(rules, mistake).changes_winner(case.right);
            move |smaller: &TextCase| {
                let prediction = smaller.predict(rules, mistake);
                let is_wrong =
                    prediction != Prediction::Unknown && prediction != Prediction::Finish(smaller.right);
                is_wrong && prediction.changes_winner(smaller.right) == winner_changes
            }
        });
        let prediction = prediction.as_ref().map(|predict| predict as &dyn Fn(&TextCase) -> bool);
        Shrinker { program, judge: &|case, output| self.check(case, output), prediction }
            .shrink(case, &fault)
            .map(Some)
    }
}

fn is_wrong_result(fault: &Fault) -> bool {
    ["wrong-winner", "wrong-rounds", "no-single-winner"].contains(&fault.slip.id)
}

fn explained(fault: Fault, mistake: Option<Mistake>) -> Fault {
    match mistake {
        Some(mistake) if is_wrong_result(&fault) => with_mistake(fault, mistake),
        _ => fault,
    }
}

impl HopTester {
    pub fn new(suite: Suite, strict: bool, random: Random) -> Self {
        let other_suites = [Rules::Latin, Rules::Legacy, Rules::Bwinf].map(|rules| (rules, OnceLock::new()));
        Self { suite, strict, random, other_suites }
    }

    /// The fault to report for a program that seems to follow other rules. The program is tested
    /// by those rules too, so that it is called right by them only if it is.
    fn other_rules_fault(
        &self,
        trial: &Trial,
        program: &mut dyn Program,
        diagnosis: Diagnosis,
    ) -> Result<Option<Fault>, Interrupted> {
        let rules = diagnosis.rules;
        let Some((_, suite)) = self.other_suites.iter().find(|(other, _)| *other == rules) else {
            return Ok(None);
        };
        let other = Trial::run(
            suite.get_or_init(|| Suite::generate(rules, None, self.random.clone())),
            program,
            false,
        )?;
        if other.first_fault().is_none() {
            let news = msg!(
                "hop-marking-right-by-other-rules",
                rules = rules.name(),
                wanted = self.suite.rules.name()
            );
            let fault = trial.shrunk_fault(program, Some(Diagnosis { rules, mistake: None }))?;
            return Ok(fault.map(|fault| with_other_rules(fault, rules, news)));
        }
        let diagnosis = other.diagnosis().filter(|diagnosis| diagnosis.rules == rules);
        Ok(other.shrunk_fault(program, diagnosis)?.map(|fault| {
            let fault = explained(fault, diagnosis.and_then(|diagnosis| diagnosis.mistake));
            let news = msg!(
                "hop-marking-wrong-by-other-rules",
                rules = rules.name(),
                wanted = self.suite.rules.name()
            );
            let why = Message::sentences([news, fault.why.clone()]);
            fault.with_why(why)
        }))
    }
}

impl Tester for HopTester {
    fn checks(&self) -> Vec<Message> {
        self.suite.cases.iter().map(|(title, _)| title.clone()).collect()
    }

    fn test(&self, program: &mut dyn Program) -> Result<Findings, Interrupted> {
        let trial = Trial::run(&self.suite, program, self.strict)?;
        let results: Vec<Result<(), Fault>> = trial.results().collect();
        let diagnosis = if results.iter().all(Result::is_ok) { None } else { trial.diagnosis() };
        let mistake =
            diagnosis.filter(|found| found.rules == self.suite.rules).and_then(|found| found.mistake);
        let has_timed_out = trial.runs.iter().any(|run| run.as_ref().is_err_and(Fault::is_timeout));
        let main_fault = match diagnosis {
            _ if has_timed_out => results.last().cloned().and_then(Result::err),
            Some(other) if other.rules != self.suite.rules => {
                self.other_rules_fault(&trial, program, other)?
            }
            _ => trial.shrunk_fault(program, diagnosis)?.map(|fault| explained(fault, mistake)),
        };
        let checks =
            results.into_iter().map(|result| Check::from(result.map_err(|fault| explained(fault, mistake))));
        Ok(Findings { checks: with_rest_skipped(checks, self.suite.cases.len()), main_fault })
    }
}
