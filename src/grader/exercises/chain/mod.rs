//! Judging students' word chain programs: `mark` reads a transcript, and `test` plays the program.
//! Both give each turn to the same referee.

mod goals;
mod lists;
mod opening;
mod reaction;
mod referee;
mod slips;
mod tasks;
mod tester;
#[cfg(test)]
mod tests;
mod transcript;
mod wording;
mod words;

use tester::ChainTester;
use words::ProgramWords;

use crate::games::Game;
use crate::games::chain::Chain;
use crate::grader::engine::dialogue::refuse_cases;
use crate::grader::engine::{CaseFolder, Exercise, Judge, MarkOptions, TestOptions, Tester};
use crate::input::Document;
use crate::output::{Failure, msg};

/// The file of a case that holds the word lists, if they are not those of the original exercise.
const WORDS_FILE: &str = "words.txt";

pub static EXERCISE: Exercise = Exercise {
    game: Chain::PROFILE,
    typical_words: &["слов", "город", "word"],
    options: Vec::new,
    test_options: Vec::new,
    judge,
    tester,
    lab: None,
};

fn judge(options: MarkOptions) -> Result<Judge, Failure> {
    let program_words = ProgramWords::new(Vec::new(), words_of(&options.case)?.as_ref());
    let strict = options.strict;
    Ok(Box::new(move |output| transcript::mark(&program_words, output, strict)))
}

fn tester(options: TestOptions) -> Result<Box<dyn Tester>, Failure> {
    refuse_cases(&options)?;
    Ok(Box::new(ChainTester {
        strict: options.strict,
        case: words_of(&options.case)?,
        before: options.before.to_vec(),
    }))
}

/// The teacher's word lists, if there is a case.
fn words_of(case: &CaseFolder) -> Result<Option<Document>, Failure> {
    if case.folder.is_none() {
        return Ok(None);
    }
    let words = case.required(WORDS_FILE)?;
    if lists::in_file(&words).is_empty() {
        let fix = msg!("chain-exercise-no-list-fix", count = lists::MIN_LIST_WORDS);
        return Err(words.lacks(msg!("chain-exercise-no-list")).fix(fix));
    }
    Ok(Some(words))
}
