//! Testing a program: the driver checks its grids, and further runs check what one grid cannot show.

use std::time::Duration;

use super::CrossSlip;
use super::grid::FoundGrid;
use super::judge::{CrossJudge, ListCase, no_grid};
use crate::games::budget::Interrupted;
use crate::grader::engine::batch::{Answer, BatchExercise, BatchTester, Titled, run};
use crate::grader::engine::{Check, Fault, Findings, Program, Stop, SubmittedFile, Tester};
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
        // The further runs say nothing about a program that has made no puzzle.
        let has_made_puzzles = findings.passed() > 0;
        for check in [check_clues, check_variety, check_hidden] {
            findings.checks.push(match has_made_puzzles.then(|| check(program, &self.ordinary)) {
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

/// Asks the program for a solution, and returns its answer and the words in the grid.
fn solve<'a>(
    program: &mut dyn Program,
    list: &'a ListCase,
) -> Result<(Answer<'a, CrossJudge>, Vec<String>), Stop> {
    let answer = run::<CrossJudge>(program, list, CrossJudge::OPTIONS)??;
    let grid = answer.reading.as_ref().ok_or_else(|| answer.showing(no_grid()))?;
    let words = grid.words().map(|word| word.text.clone()).collect();
    Ok((answer, words))
}

fn check_clues(program: &mut dyn Program, list: &ListCase) -> Result<(), Stop> {
    // A clue may be wrapped, be in capitals, or have its accents damaged by a wrong encoding.
    let key =
        |text: &str| text.chars().filter(char::is_ascii_alphabetic).collect::<String>().to_ascii_lowercase();
    let (answer, words) = solve(program, list)?;
    let printed = key(&answer.output.text);
    for (word, clue) in list.words.lines() {
        if words.iter().any(|used| used == word) && !printed.contains(&key(clue)) {
            let why = msg!("cross-exercise-missing-clue", word = word);
            return Err(answer.showing(Fault::fail(CrossSlip::MissingClue, why)).into());
        }
    }
    Ok(())
}

fn check_variety(program: &mut dyn Program, list: &ListCase) -> Result<(), Stop> {
    const RUNS: usize = 4;
    /// After this pause, a program that takes its seed from the clock gets a new one.
    const PAUSE: Duration = Duration::from_millis(1100);
    let (first, first_words) = solve(program, list)?;
    for run in 1..RUNS {
        if run == RUNS / 2 {
            program.pause(PAUSE)?;
        }
        if solve(program, list)?.1 != first_words {
            return Ok(());
        }
    }
    Err(first.showing(Fault::fail(CrossSlip::SamePuzzle, msg!("cross-exercise-same-puzzle"))).into())
}

/// Without `-s`, the program must print something, but not the solution.
fn check_hidden(program: &mut dyn Program, list: &ListCase) -> Result<(), Stop> {
    let is_solved =
        |grid: &FoundGrid| !grid.downs.is_empty() && grid.words().all(|word| list.words.contains(&word.text));
    let answer = run::<CrossJudge>(program, list, &[])??;
    if answer.output.is_blank() {
        return Err(Fault::fail(CrossSlip::NoPuzzle, msg!("cross-exercise-no-puzzle")).into());
    }
    if let Some(grid) = answer.reading.as_ref().filter(|grid| is_solved(grid)) {
        let fault = Fault::fail(CrossSlip::ShowsSolution, msg!("cross-exercise-shows-solution"));
        return Err(answer.showing(fault.quoting(&answer.output, grid.across.line)).into());
    }
    Ok(())
}
