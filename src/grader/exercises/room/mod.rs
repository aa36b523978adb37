//! Judging students' Room Escape programs: `mark` reads a transcript, and `test` plays the program.
//! Both hand each turn to the same [`Referee`].

mod game;
mod picture;
mod position;
mod referee;
mod slips;
mod tester;
#[cfg(test)]
mod tests;
mod transcript;
mod wording;

use referee::{Event, Referee};
use slips::RoomSlip;
use tester::RoomTester;

use crate::games::Game;
use crate::games::room::Room;
use crate::grader::engine::dialogue::{Line, refuse_cases, with_excerpt};
use crate::grader::engine::{Exercise, Fault, Judge, MarkOptions, TestOptions, Tester};
use crate::input::Document;
use crate::output::{Failure, msg};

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
    Ok(Box::new(move |output| mark(output, strict)))
}

pub fn tester(options: TestOptions) -> Result<Box<dyn Tester>, Failure> {
    refuse_cases(&options)?;
    options.case.unneeded()?;
    Ok(Box::new(RoomTester { strict: options.strict }))
}

fn mark(output: &Document, strict: bool) -> Result<(), Fault> {
    let lines = Line::all_in(output);
    replay(&lines, strict).map_err(|fault| with_excerpt(fault, &lines))
}

fn replay(lines: &[Line], strict: bool) -> Result<(), Fault> {
    let check_wording = |event, turn| if strict { wording::check(event, turn) } else { Ok(()) };
    let (first, turns) = transcript::turns(lines);
    let Some(last) = turns.last() else {
        return Err(match picture::Picture::all_in(lines).first() {
            Some(picture) => RoomSlip::NoTypedMoves.at(picture.line, msg!("room-exercise-no-typed-moves")),
            None => RoomSlip::NoGrid.fault(msg!("room-exercise-no-grid")),
        });
    };
    let (mut referee, room) = Referee::start(&first)?;
    check_wording(Event::Started(room), &first)?;
    for turn in &turns {
        check_wording(referee.judge(turn)?, turn)?;
    }
    referee.conclude(last)
}
