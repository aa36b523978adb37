//! Judging students' Room Escape programs: `mark` reads a transcript, and `test` plays the program.
//! Both hand each turn to the same referee.

mod grid;
mod referee;
mod slips;
mod tester;
#[cfg(test)]
mod tests;
mod transcript;

use tester::RoomTester;

use crate::games::Game;
use crate::games::room::Room;
use crate::grader::engine::dialogue::refuse_cases;
use crate::grader::engine::{Exercise, Judge, MarkOptions, TestOptions, Tester};
use crate::output::Failure;

pub static EXERCISE: Exercise = Exercise {
    game: Room::PROFILE,
    typical_words: &["escape", "griglia", "uscita", "livell"],
    options: Vec::new,
    test_options: Vec::new,
    judge,
    tester,
    lab: None,
};

fn judge(options: MarkOptions) -> Result<Judge, Failure> {
    options.case.unneeded()?;
    let strict = options.strict;
    Ok(Box::new(move |output| transcript::mark(output, strict)))
}

fn tester(options: TestOptions) -> Result<Box<dyn Tester>, Failure> {
    refuse_cases(&options)?;
    options.case.unneeded()?;
    Ok(Box::new(RoomTester { strict: options.strict }))
}
