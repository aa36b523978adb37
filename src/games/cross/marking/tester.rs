//! Testing a student's program several times on each list, since its puzzles are random.

use std::time::Duration;

use strum::VariantArray;

use super::grid::Grid;
use super::lists::{ListKind, list_file};
use super::{check_grid, find_grid};
use crate::games::budget::Interrupted;
use crate::games::cross::clues::ClueList;
use crate::games::cross::reader::read_clues;
use crate::games::marking::{
    Check, Fault, Findings, InputFile, InputKind, Program, Run, Slip, TestOptions, Tester, run_once,
    with_rest_skipped,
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
    for case in options.case.each(InputKind::Words)? {
        let file = case.required_input(InputKind::Words)?;
        let words = read_clues(&file, &mut Notes::default())?;
        lists.push(TestList { title: msg!("mark-check-own-case", file = file.name), text: file.text, words });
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

/// The result of one check. The outer error is Ctrl-C.
type Checked = Result<Result<(), Fault>, Interrupted>;

impl Tester for CrossTester {
    fn checks(&self) -> Vec<Message> {
        let others = [
            msg!("cross-marking-check-clues"),
            msg!("cross-marking-check-variety"),
            msg!("cross-marking-check-hidden"),
        ];
        self.lists.iter().map(|list| list.title.clone()).chain(others).collect()
    }

    fn test(&self, program: &mut dyn Program) -> Result<Findings, Interrupted> {
        let is_line_count =
            |number: &str| number.parse().is_ok_and(|number| LINES_OF_COURSE_LIST.contains(&number));
        let has_line_count =
            |text: &&str| text.split(|character: char| !character.is_ascii_digit()).any(is_line_count);
        let mut generator =
            Generator { needs_long_list: program.texts().iter().any(has_line_count), program };

        let other_checks: [fn(&mut Generator<'_>, &TestList) -> Checked; 3] =
            [check_clues, check_variety, check_hidden];
        let rule_checks =
            self.lists.iter().map(|list| (check_rules as fn(&mut Generator<'_>, &TestList) -> Checked, list));
        let mut checks = Vec::new();
        for (check, list) in rule_checks.chain(other_checks.map(|check| (check, &self.ordinary))) {
            checks.push(Check::from(check(&mut generator, list)?));
            if checks.last().and_then(Check::fault).is_some_and(Fault::is_timeout) {
                break;
            }
        }
        Ok(Findings {
            checks: with_rest_skipped(checks, self.lists.len() + other_checks.len()),
            main_fault: None,
        })
    }
}

struct Generator<'a> {
    program: &'a mut dyn Program,
    needs_long_list: bool,
}

impl Generator<'_> {
    fn run(&mut self, list: &TestList, options: &[&str]) -> Result<Run, Interrupted> {
        let wanted_lines = if self.needs_long_list { *LINES_OF_COURSE_LIST.end() } else { 1 };
        let copies = wanted_lines.div_ceil(list.text.lines().count().max(1));
        let text = format!("{}\n", list.text.trim_end()).repeat(copies);
        run_once(self.program, &[InputFile::new(InputKind::Words, text)], options)
    }

    /// Runs the program with `-s`, and returns its output and the grid in it.
    fn solve(&mut self, list: &TestList) -> Result<Result<(Document, Grid), Fault>, Interrupted> {
        let run = self.run(list, &[SOLUTION])?;
        Ok(run.and_then(|output| find_grid(&output, Some(&list.words)).map(|grid| (output, grid))))
    }
}

fn check_rules(generator: &mut Generator, list: &TestList) -> Checked {
    for _ in 0..RUNS_PER_LIST {
        let checked =
            generator.solve(list)?.and_then(|(output, grid)| check_grid(&grid, &output, Some(&list.words)));
        if checked.is_err() {
            return Ok(checked);
        }
    }
    Ok(Ok(()))
}

fn check_clues(generator: &mut Generator, list: &TestList) -> Checked {
    // A clue may be wrapped, be in capitals, or have its accents damaged by a wrong encoding.
    let key =
        |text: &str| text.chars().filter(char::is_ascii_alphabetic).collect::<String>().to_ascii_lowercase();
    Ok(generator.solve(list)?.and_then(|(output, grid)| {
        let printed = key(&output.text);
        let lacks_clue = |&(word, clue): &(&str, &str)| {
            grid.words().any(|used| used.text == word) && !printed.contains(&key(clue))
        };
        match list.words.lines().find(lacks_clue) {
            Some((word, _)) => {
                let slip = Slip::new("missing-clue", msg!("cross-marking-missing-clue"));
                Err(Fault::fail(slip, msg!("cross-marking-missing-clue-why", word = word)))
            }
            None => Ok(()),
        }
    }))
}

fn check_variety(generator: &mut Generator, list: &TestList) -> Checked {
    const RUNS: usize = 4;
    /// Long enough for a program that takes its seed from the clock to get a new one.
    const PAUSE: Duration = Duration::from_millis(1100);
    let mut first = None;
    for run in 0..RUNS {
        if run == 2 {
            generator.program.pause(PAUSE)?;
        }
        let words: Vec<String> = match generator.solve(list)? {
            Ok((_, grid)) => grid.words().map(|word| word.text.clone()).collect(),
            Err(fault) => return Ok(Err(fault)),
        };
        if *first.get_or_insert_with(|| words.clone()) != words {
            return Ok(Ok(()));
        }
    }
    let slip = Slip::new("same-puzzle", msg!("cross-marking-same-puzzle"));
    Ok(Err(Fault::fail(slip, msg!("cross-marking-same-puzzle-why"))))
}

fn check_hidden(generator: &mut Generator, list: &TestList) -> Checked {
    let is_solved =
        |grid: &Grid| !grid.downs.is_empty() && grid.words().all(|word| list.words.contains(&word.text));
    Ok(generator.run(list, &[])?.and_then(|output| {
        match Grid::find(&output, Some(&list.words)).filter(is_solved) {
            Some(grid) => {
                let slip = Slip::new("shows-solution", msg!("cross-marking-shows-solution"));
                Err(Fault::fail(slip, msg!("cross-marking-shows-solution-why"))
                    .quoting(&output, grid.across.line))
            }
            None if output.is_blank() => Err(Fault::fail(
                Slip::new("no-puzzle", msg!("cross-marking-no-puzzle")),
                msg!("cross-marking-no-puzzle-why"),
            )),
            None => Ok(()),
        }
    }))
}
