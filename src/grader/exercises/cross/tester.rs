//! Testing a program: the driver checks its grids, and further runs check what one grid cannot show.

use std::time::Duration;

use super::CrossSlip;
use super::grid::FoundGrid;
use super::judge::{CrossJudge, ListCase, no_grid};
use crate::games::budget::Interrupted;
use crate::grader::engine::batch::{Answer, BatchExercise, BatchTester, Titled, run};
use crate::grader::engine::{Check, Fault, Findings, Program, Stop, SubmittedFile, Tester};
use crate::input::Document;
use crate::output::{Message, msg};

/// The course's list has 17,959 lines, and some programs have about that number in their code.
const LINES_OF_COURSE_LIST: std::ops::RangeInclusive<usize> = 17_500..=18_000;

pub struct CrossTester {
    pub grids: BatchTester<CrossJudge>,
    /// The list for the further runs.
    pub ordinary: ListCase,
}

impl Tester for CrossTester {
    fn checks(&self) -> Vec<Message> {
        let further = [
            msg!("cross-exercise-check-clues"),
            msg!("cross-exercise-check-variety"),
            msg!("cross-exercise-check-hidden"),
        ];
        self.grids.checks().into_iter().chain(further).collect()
    }

    fn test(&self, program: &mut dyn Program) -> Result<Findings, Interrupted> {
        if !program
            .files()
            .iter()
            .filter_map(SubmittedFile::document)
            .any(|file| has_course_line_count(&file.text))
        {
            return self.test_as_it_is(program);
        }
        let long = |case: &ListCase| case.repeated(*LINES_OF_COURSE_LIST.end());
        let cases =
            self.grids.cases.iter().map(|list| Titled { title: list.title.clone(), case: long(&list.case) });
        let grids = BatchTester { cases: cases.collect(), strict: false };
        Self { grids, ordinary: long(&self.ordinary) }.test_as_it_is(program)
    }
}

impl CrossTester {
    fn test_as_it_is(&self, program: &mut dyn Program) -> Result<Findings, Interrupted> {
        let mut findings = self.grids.test(program)?;
        for check in [check_clues, check_variety, check_hidden] {
            let has_timed_out = findings.checks.iter().filter_map(Check::fault).any(Fault::is_timeout);
            findings.checks.push(match (!has_timed_out).then(|| check(program, &self.ordinary)) {
                None => Check::Skipped,
                Some(Ok(())) => Check::Passed,
                Some(Err(Stop::Fault(fault))) => Check::Failed(fault),
                Some(Err(Stop::Interrupted(interrupted))) => return Err(interrupted),
            });
        }
        Ok(findings)
    }
}

fn has_course_line_count(source: &str) -> bool {
    let mut numbers =
        source.split(|character: char| !character.is_ascii_digit()).flat_map(str::parse::<usize>);
    numbers.any(|number| LINES_OF_COURSE_LIST.contains(&number))
}

/// Asks the program for a solution, and returns its output and the grid in it.
fn solve(program: &mut dyn Program, list: &ListCase) -> Result<(Document, FoundGrid), Stop> {
    let Answer { output, reading, .. } = run::<CrossJudge>(program, list, CrossJudge::OPTIONS)??;
    Ok((output, reading.ok_or_else(no_grid)?))
}

fn check_clues(program: &mut dyn Program, list: &ListCase) -> Result<(), Stop> {
    // A clue may be wrapped, be in capitals, or have its accents damaged by a wrong encoding.
    let key =
        |text: &str| text.chars().filter(char::is_ascii_alphabetic).collect::<String>().to_ascii_lowercase();
    let (output, grid) = solve(program, list)?;
    let printed = key(&output.text);
    for (word, clue) in list.words.lines() {
        if grid.words().any(|used| used.text == word) && !printed.contains(&key(clue)) {
            return Err(Fault::fail(
                CrossSlip::MissingClue,
                msg!("cross-exercise-missing-clue", word = word),
            )
            .into());
        }
    }
    Ok(())
}

fn check_variety(program: &mut dyn Program, list: &ListCase) -> Result<(), Stop> {
    const RUNS: usize = 4;
    /// After this pause, a program that takes its seed from the clock gets a new one.
    const PAUSE: Duration = Duration::from_millis(1100);
    let mut first = None;
    for run in 0..RUNS {
        if run == RUNS / 2 {
            program.pause(PAUSE)?;
        }
        let (_, grid) = solve(program, list)?;
        let words: Vec<String> = grid.words().map(|word| word.text.clone()).collect();
        if *first.get_or_insert_with(|| words.clone()) != words {
            return Ok(());
        }
    }
    Err(Fault::fail(CrossSlip::SamePuzzle, msg!("cross-exercise-same-puzzle")).into())
}

/// Without `-s`, the program must print something, but not the solution.
fn check_hidden(program: &mut dyn Program, list: &ListCase) -> Result<(), Stop> {
    let is_solved =
        |grid: &FoundGrid| !grid.downs.is_empty() && grid.words().all(|word| list.words.contains(&word.text));
    let Answer { output, reading, .. } = run::<CrossJudge>(program, list, &[])??;
    if output.is_blank() {
        return Err(Fault::fail(CrossSlip::NoPuzzle, msg!("cross-exercise-no-puzzle")).into());
    }
    if let Some(grid) = reading.filter(is_solved) {
        let fault = Fault::fail(CrossSlip::ShowsSolution, msg!("cross-exercise-shows-solution"));
        return Err(fault.quoting(&output, grid.across.line).into());
    }
    Ok(())
}
