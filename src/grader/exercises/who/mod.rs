//! The exercise Guess Who. A program must print the roster, the names that are left after each question,
//! and the verdict, in any layout and wording. The *roster* is the list of all characters.

mod case;
mod comparison;
mod judge;
mod lists;
mod mistakes;
mod reading;
#[cfg(test)]
mod tests;
mod traps;

use case::{Solution, TableCase};
use judge::{MarkedGame, WhoJudge};
use traps::Tables;

use crate::games::Game;
use crate::games::who::Who;
use crate::grader::engine::batch::{BatchTester, CaseMaker, Titled};
use crate::grader::engine::{
    EXPECTED, Exercise, InputDescription, Judge, LabCase, LabOptions, MarkOptions, TestOptions, Tester,
    most_lines_have, slips,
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
    lab: Some(lab),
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
    let game = MarkedGame { case, expected, vocabulary, solution };
    Ok(Box::new(move |output| game.mark(output, strict)))
}

fn tester(mut options: TestOptions) -> Result<Box<dyn Tester>, Failure> {
    let mut own = Vec::new();
    for folder in options.case.each(&QUESTIONS)? {
        let characters = folder.required_input(&CHARACTERS)?;
        for questions in folder.inputs(&QUESTIONS)? {
            own.push(Titled::own(&questions.name, TableCase::read(&characters, &questions)?));
        }
    }
    Ok(Box::new(BatchTester::<WhoJudge> {
        cases: Tables::New.for_test(own, &mut options)?,
        strict: options.strict,
    }))
}

fn lab(options: LabOptions) -> Result<Vec<LabCase>, Failure> {
    match options.current {
        Some(session) => Tables::only(&session.state::<Who>()?.play.table)?.for_lab(&options),
        None => Tables::New.for_lab(&options),
    }
}
