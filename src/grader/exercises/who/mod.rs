//! Judging the logic of a student's program: the roster, the names that are left after each
//! question, and the verdict. Any layout and any wording are accepted. The *roster* is the list of all
//! characters, which a program prints before the first question.

mod case;
mod check;
pub mod lab;
mod list_faults;
mod lists;
mod mistakes;
pub mod random_cases;
mod reading;
mod solution;
mod test_cases;
mod tester;
#[cfg(test)]
mod tests;
pub mod traps;
mod verdict;
mod verdict_words;
mod wording;

pub use case::{TableCase, TableFile};
pub use tester::tester;

use check::{StudentOutput, diagnose, with_mistake};
use solution::Solution;
use verdict::ClosingLines;
use wording::{Surroundings, check_wording};

use crate::games::Game;
use crate::games::who::Who;
use crate::grader::engine::{
    EXPECTED, Exercise, Fault, InputDescription, Judge, MarkOptions, most_lines_have, slips,
};
use crate::input::Document;
use crate::output::{Failure, msg};

pub static EXERCISE: Exercise = Exercise {
    game: Who::PROFILE,
    typical_words: &["personagg", "domand", "indovina"],
    options: Vec::new,
    test_options: Vec::new,
    judge,
    tester,
    lab: Some(lab::cases),
};

/// The table of characters.
pub static CHARACTERS: InputDescription = InputDescription {
    file_name: "personaggi.txt",
    original_names: &[],
    keywords: &["person", "character", "people", "tabell"],
    is_example: |text| most_lines_have(';', text),
    is_pasted_text: None,
};

/// The questions.
pub static QUESTIONS: InputDescription = InputDescription {
    file_name: "domande.txt",
    original_names: &["domande1.txt", "domande2.txt"],
    keywords: &["domand", "question", "moss", "partita", "quesit"],
    is_example: |text| most_lines_have('=', text),
    is_pasted_text: None,
};

slips! {
    pub enum WhoSlip in "who-exercise-slip-" {
        NoNames,
        WrongRoster,
        MissingList,
        WrongList,
        EarlyVerdict,
        NoVerdict,
        WrongVerdict,
    }
}

fn judge(MarkOptions { case: folder, strict, .. }: MarkOptions) -> Result<Judge, Failure> {
    let inputs = (folder.input(&CHARACTERS)?, folder.input(&QUESTIONS)?);
    // Without both input files, the expected output alone says what is right.
    let (case, expected) = match (inputs, folder.optional(EXPECTED)?) {
        ((Some(characters), Some(questions)), expected) => {
            let case = TableCase::read(&characters, &questions)?;
            let expected = expected.unwrap_or_else(|| Document::new(EXPECTED, case.original_output()));
            (Some(case), expected)
        }
        (_, Some(expected)) => (None, expected),
        ((None, _), None) => return Err(folder.lacks(CHARACTERS.file_name)),
        ((_, None), None) => return Err(folder.lacks(QUESTIONS.file_name)),
    };
    let (vocabulary, solution) = match &case {
        Some(case) => (case.vocabulary(), case.solution()),
        None => Solution::from_original(&expected).ok_or_else(|| {
            Failure::new(msg!("who-exercise-error-expected"))
                .about(&expected.name)
                .fix(msg!("who-exercise-error-expected-fix"))
        })?,
    };
    Ok(Box::new(move |document| {
        let logic = || {
            let output = StudentOutput::new(document, &vocabulary);
            let mistake = || case.as_ref().and_then(|case| diagnose(&[(case, &output)]));
            output.check(&solution, &ClosingLines::default()).map_err(|fault| with_mistake(fault, mistake()))
        };
        combine(logic, check_wording(&expected, document, Surroundings::Nothing), strict)
    }))
}

/// An output in the original wording is always right, even if its names are hard to find, as in a
/// table whose names are numbers. Otherwise a fault of logic is reported before one of wording.
fn combine(
    logic: impl FnOnce() -> Result<(), Fault>,
    wording: Result<(), Fault>,
    strict: bool,
) -> Result<(), Fault> {
    if wording.is_ok() {
        return Ok(());
    }
    logic()?;
    if strict { wording } else { Ok(()) }
}
