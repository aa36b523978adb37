//! Testing a student's program on one game after another.

use super::cases::{DEFAULT_CASES, case};
use super::check::{Answer, diagnose, with_mistake};
use super::game::TableCase;
use super::solution::Vocabulary;
use super::verdict::Closings;
use super::wording::{Surroundings, check_wording};
use crate::games::budget::Interrupted;
use crate::games::marking::{
    Check, Fault, Findings, InputKind, Program, Shrinkable, Shrinker, TestOptions, Tester, run_each,
    with_rest_skipped,
};
use crate::input::Document;
use crate::output::{Failure, Message, msg};

pub fn tester(mut options: TestOptions) -> Result<Box<dyn Tester>, Failure> {
    let mut cases = Vec::new();
    for case in options.case.each(InputKind::Questions)? {
        let characters = case.required_input(InputKind::Characters)?;
        for questions in case.inputs(InputKind::Questions)? {
            cases.push((
                msg!("mark-check-own-case", file = questions.name),
                TableCase::read(&characters, &questions)?,
            ));
        }
    }
    for number in 0..options.cases.unwrap_or(if cases.is_empty() { DEFAULT_CASES } else { 0 }) {
        cases.push(case(number, &mut options.random)?);
    }
    let cases =
        cases.into_iter().map(|(title, game)| TestCase { title, vocabulary: game.vocabulary(), game });
    Ok(Box::new(WhoTester { cases: cases.collect(), strict: options.strict }))
}

struct TestCase {
    title: Message,
    game: TableCase,
    vocabulary: Vocabulary,
}

struct WhoTester {
    cases: Vec<TestCase>,
    strict: bool,
}

impl WhoTester {
    fn check(&self, game: &TableCase, answer: &Answer, closings: &Closings) -> Result<(), Fault> {
        let wording = {
            check_wording(&Document::new("", game.original_output()), answer.output, Surroundings::Anything)
        };
        super::combine(|| answer.check(&game.solution(), closings), wording, self.strict)
    }
}

impl Tester for WhoTester {
    fn checks(&self) -> Vec<Message> {
        self.cases.iter().map(|case| case.title.clone()).collect()
    }

    fn test(&self, program: &mut dyn Program) -> Result<Findings, Interrupted> {
        let runs = run_each(program, self.cases.iter().map(|case| case.game.files()))?;
        let answers: Vec<(&TableCase, Result<Answer, &Fault>)> = (self.cases.iter().zip(&runs))
            .map(|(case, run)| (&case.game, run.as_ref().map(|output| Answer::new(output, &case.vocabulary))))
            .collect();
        let finished: Vec<(&TableCase, &Answer)> =
            answers.iter().filter_map(|(game, answer)| Some((*game, answer.as_ref().ok()?))).collect();
        let mut closings = Closings::default();
        finished.iter().for_each(|(game, answer)| answer.teach(&game.solution(), &mut closings));
        let results: Vec<Result<(), Fault>> = (answers.iter())
            .map(|(game, answer)| {
                self.check(game, answer.as_ref().map_err(|&fault| fault.clone())?, &closings)
            })
            .collect();

        let is_wrong =
            |(game, answer): &(&TableCase, &Answer)| answer.check(&game.solution(), &closings).is_err();
        // A timeout ended the runs, so it is reported first.
        let timeout = results.iter().position(|result| result.as_ref().is_err_and(Fault::is_timeout));
        let first_failed = timeout.or_else(|| results.iter().position(Result::is_err));
        let mistake =
            first_failed.filter(|_| finished.iter().any(is_wrong)).and_then(|_| diagnose(&finished));
        // A mistake explains wrong output. It does not explain a crash.
        let explained =
            |index: usize, fault: Fault| with_mistake(fault, mistake.filter(|_| runs[index].is_ok()));

        let mut main_fault = None;
        if let Some(index) = first_failed
            && let Err(fault) = &results[index]
        {
            let judge = |game: &TableCase, output: &Document| {
                self.check(game, &Answer::new(output, &game.vocabulary()), &closings)
            };
            let would_fail =
                mistake.map(|mistake| move |game: &TableCase| mistake.predict(game) != game.solution());
            let prediction = would_fail.as_ref().map(|would_fail| would_fail as &dyn Fn(&TableCase) -> bool);
            let shrunk = Shrinker { program, judge: &judge, prediction }.shrink(
                &self.cases[index].game,
                fault.clone(),
                &runs,
            )?;
            main_fault = Some(explained(index, shrunk));
        }
        let checks = (0..)
            .zip(results)
            .map(|(index, result)| Check::from(result.map_err(|fault| explained(index, fault))));
        Ok(Findings { checks: with_rest_skipped(checks, self.cases.len()), main_fault })
    }
}
