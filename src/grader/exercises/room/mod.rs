//! Judging students' Room Escape programs: `mark` reads a transcript, and `test` plays the program.
//! Both hand each turn to the same referee.

mod functions;
mod grid;
mod keys;
mod position;
mod referee;
mod slips;
mod tester;
#[cfg(test)]
mod tests;
mod transcript;
mod wording;

use slips::RoomCheck;
use tester::RoomTester;

use crate::command::{Parameters, parameters};
use crate::games::Game;
use crate::games::room::Room;
use crate::grader::engine::dialogue::refuse_cases;
use crate::grader::engine::{Exercise, Judge, MarkOptions, TestOptions, Tester};
use crate::output::{Failure, msg};

pub static EXERCISE: Exercise = Exercise {
    game: Room::PROFILE,
    typical_words: &["escape", "griglia", "uscita", "livell"],
    options: Vec::new,
    test_options: RoomTestOptions::describe,
    judge,
    tester,
    lab: None,
};

parameters! {
    struct RoomTestOptions {
        functions: bool = flag().help(msg!("room-exercise-help-functions")),
    }
}

fn judge(options: MarkOptions) -> Result<Judge, Failure> {
    options.case.unneeded()?;
    let strict = options.strict;
    Ok(Box::new(move |output| transcript::mark(output, strict)))
}

fn tester(options: TestOptions) -> Result<Box<dyn Tester>, Failure> {
    refuse_cases(&options)?;
    options.case.unneeded()?;
    let checks = RoomCheck::all(options.strict, RoomTestOptions::read(options.own)?.functions);
    Ok(Box::new(RoomTester { checks, before: options.before.to_vec() }))
}
