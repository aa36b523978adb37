//! Testing a student's program several times on each list, since its puzzles are random.

use std::time::Duration;

use strum::VariantArray;

use super::grid::FoundGrid;
use super::lists::{ListKind, list_file};
use super::{CrossSlip, WORDS};
use super::{check_grid, find_grid};
use crate::games::budget::Interrupted;
use crate::games::cross::clues::ClueList;
use crate::games::cross::reader::read_clues;
use crate::grader::engine::Stop;
use crate::grader::engine::{
    Check, Fault, Findings, InputFile, Program, TestOptions, Tester, run_once, with_rest_skipped,
};
use crate::input::Document;
use crate::output::{Failure, Message, Notes, msg};

const RUNS_PER_LIST: usize = 6;
/// The option that asks for the solution.
const SOLUTION: &str = "-s";
/// The course's list has 17,959 lines, and some programs have about that number in their code.
const LINES_OF_COURSE_LIST: std::ops::RangeInclusive<usize> = 17_500..=18_000;

pub fn tester(mut options: TestOptions) -> Result<Box<dyn Tester>, Failure> {
    let mut lists = Vec::new();
    for case in options.case.each(&WORDS)? {
        let file = case.required_input(&WORDS)?;
        let words = read_clues(&file, &mut Notes::default())?;
        lists.push(TestList {
            title: msg!("grader-check-own-case", file = file.name),
            text: file.text,
            words,
        });
    }
    let mut generate = |kind: &ListKind| {
        let words = kind.list(&mut options.random);
        TestList { title: kind.title(), text: list_file(&words), words }
    };
    let count = options.cases.unwrap_or(if lists.is_empty() { ListKind::VARIANTS.len() } else { 0 });
    lists.extend(ListKind::VARIANTS.iter().cycle().take(count).map(&mut generate));
    Ok(Box::new(CrossTester { lists, ordinary: generate(&ListKind::Ordinary) }))
}

struct TestList {
    title: Message,
    text: String,
    words: ClueList,
}

struct CrossTester {
    lists: Vec<TestList>,
    /// The list for the checks that are not about the four rules.
    ordinary: TestList,
}

type CheckFunction = fn(&mut Generator<'_>, &TestList) -> Result<(), Stop>;

impl Tester for CrossTester {
    fn checks(&self) -> Vec<Message> {
        let others = [
            msg!("cross-exercise-check-clues"),
            msg!("cross-exercise-check-variety"),
            msg!("cross-exercise-check-hidden"),
        ];
        self.lists.iter().map(|list| list.title.clone()).chain(others).collect()
    }

    fn test(&self, program: &mut dyn Program) -> Result<Findings, Interrupted> {
        let needs_long_list = program.texts().into_iter().any(has_course_line_count);
        let mut generator = Generator { program, needs_long_list };
        let rule_checks = self.lists.iter().map(|list| (check_rules as CheckFunction, list));
        let other_checks: [CheckFunction; 3] = [check_clues, check_variety, check_hidden];

        let mut checks = Vec::new();
        for (check, list) in rule_checks.chain(other_checks.map(|check| (check, &self.ordinary))) {
            checks.push(match check(&mut generator, list) {
                Ok(()) => Check::Passed,
                Err(Stop::Fault(fault)) => Check::Failed(fault),
                Err(Stop::Interrupted(interrupted)) => return Err(interrupted),
            });
            if checks.last().and_then(Check::fault).is_some_and(Fault::is_timeout) {
                break;
            }
        }
        let checks = with_rest_skipped(checks, self.lists.len() + other_checks.len());
        Ok(Findings { checks, main_fault: None, remarks: Vec::new() })
    }
}

fn has_course_line_count(source: &str) -> bool {
    let mut numbers =
        source.split(|character: char| !character.is_ascii_digit()).flat_map(str::parse::<usize>);
    numbers.any(|number| LINES_OF_COURSE_LIST.contains(&number))
}

/// A student's program that generates crosswords.
struct Generator<'a> {
    program: &'a mut dyn Program,
    /// Whether each list is repeated until it is as long as the course's list.
    needs_long_list: bool,
}

impl Generator<'_> {
    fn run(&mut self, list: &TestList, options: &[&str]) -> Result<Document, Stop> {
        let wanted_lines = if self.needs_long_list { *LINES_OF_COURSE_LIST.end() } else { 1 };
        let copies = wanted_lines.div_ceil(list.text.lines().count().max(1));
        let text = format!("{}\n", list.text.trim_end()).repeat(copies);
        Ok(run_once(self.program, &[InputFile::new(&WORDS, text)], options)??)
    }

    /// Runs the program with `-s`, and returns its output and the grid in it.
    fn solve(&mut self, list: &TestList) -> Result<(Document, FoundGrid), Stop> {
        let output = self.run(list, &[SOLUTION])?;
        let grid = find_grid(&output, Some(&list.words))?;
        Ok((output, grid))
    }
}

fn check_rules(generator: &mut Generator, list: &TestList) -> Result<(), Stop> {
    for _ in 0..RUNS_PER_LIST {
        let (output, grid) = generator.solve(list)?;
        check_grid(&grid, &output, Some(&list.words))?;
    }
    Ok(())
}

fn check_clues(generator: &mut Generator, list: &TestList) -> Result<(), Stop> {
    // A clue may be wrapped, be in capitals, or have its accents damaged by a wrong encoding.
    let key =
        |text: &str| text.chars().filter(char::is_ascii_alphabetic).collect::<String>().to_ascii_lowercase();
    let (output, grid) = generator.solve(list)?;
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

fn check_variety(generator: &mut Generator, list: &TestList) -> Result<(), Stop> {
    const RUNS: usize = 4;
    /// After this pause, a program that takes its seed from the clock gets a new one.
    const PAUSE: Duration = Duration::from_millis(1100);
    let mut first = None;
    for run in 0..RUNS {
        if run == RUNS / 2 {
            generator.program.pause(PAUSE)?;
        }
        let (_, grid) = generator.solve(list)?;
        let words: Vec<String> = grid.words().map(|word| word.text.clone()).collect();
        if *first.get_or_insert_with(|| words.clone()) != words {
            return Ok(());
        }
    }
    Err(Fault::fail(CrossSlip::SamePuzzle, msg!("cross-exercise-same-puzzle")).into())
}

/// Without `-s`, the program must print something, but not the solution.
fn check_hidden(generator: &mut Generator, list: &TestList) -> Result<(), Stop> {
    let is_solved =
        |grid: &FoundGrid| !grid.downs.is_empty() && grid.words().all(|word| list.words.contains(&word.text));
    let output = generator.run(list, &[])?;
    if output.is_blank() {
        return Err(Fault::fail(CrossSlip::NoPuzzle, msg!("cross-exercise-no-puzzle")).into());
    }
    if let Some(grid) = FoundGrid::find(&output, Some(&list.words)).filter(is_solved) {
        let fault = Fault::fail(CrossSlip::ShowsSolution, msg!("cross-exercise-shows-solution"));
        return Err(fault.quoting(&output, grid.across.line).into());
    }
    Ok(())
}
