//! Judging the logic of a student's program: the roster, the names that are left after each
//! question, and the verdict. The layout and the wording are free.

mod cases;
mod check;
mod game;
mod list_faults;
mod lists;
mod mistakes;
mod reading;
mod solution;
mod tester;
#[cfg(test)]
mod tests;
pub mod traps;
mod verdict;
mod verdict_words;
mod wording;

pub use game::TableCase;
pub use tester::tester;

use check::{Answer, diagnose, with_mistake};
use solution::Solution;
use verdict::Closings;
use wording::{Surroundings, check_wording};

use crate::games::marking::{EXPECTED, Fault, InputKind, Judge, MarkOptions};
use crate::input::Document;
use crate::output::{Failure, msg};

pub fn judge(MarkOptions { case, strict, .. }: MarkOptions) -> Result<Judge, Failure> {
    let inputs = (case.input(InputKind::Characters)?, case.input(InputKind::Questions)?);
    let (game, expected) = match (inputs, case.optional(EXPECTED)?) {
        ((Some(characters), Some(questions)), expected) => {
            let game = TableCase::read(&characters, &questions)?;
            let expected = expected.unwrap_or_else(|| Document::new(EXPECTED, game.original_output()));
            (Some(game), expected)
        }
        (_, Some(expected)) => (None, expected),
        ((None, _), None) => return Err(case.lacks(InputKind::Characters.file_name())),
        ((_, None), None) => return Err(case.lacks(InputKind::Questions.file_name())),
    };
    let (vocabulary, solution) = match &game {
        Some(game) => (game.vocabulary(), game.solution()),
        None => Solution::from_original(&expected).ok_or_else(|| {
            Failure::new(msg!("who-marking-error-expected"))
                .about(&expected.name)
                .fix(msg!("who-marking-error-expected-fix"))
        })?,
    };
    Ok(Box::new(move |output| {
        let logic = || {
            let answer = Answer::new(output, &vocabulary);
            answer.check(&solution, &Closings::default()).map_err(|fault| {
                with_mistake(fault, game.as_ref().and_then(|game| diagnose(&[(game, &answer)])))
            })
        };
        combine(logic, check_wording(&expected, output, Surroundings::Nothing), strict)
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
