//! `functions`: calling the three functions that the exercise asks for, one at a time.

use serde::Deserialize;
use serde_json::{Value, json};

use super::grid::DrawnGrid;
use super::keys::Keys;
use super::position::{Position, coordinates};
use super::slips::{Function, RoomCheck, RoomSlip};
use crate::games::budget::Interrupted;
use crate::games::room::map::{Cell, Direction, FIRST_SIDE};
use crate::grader::engine::dialogue::{Driver, Next, TestGame, Turn, questions};
use crate::grader::engine::{Fault, Stop};
use crate::output::{Message, code, msg};

const SCRIPT: &str = include_str!("call_function.py");
/// What the script prints before its answer.
const ANSWER_MARK: &str = "<<<";
/// How often a level is started if its player starts on the exit, which is another check's fault.
const MAX_STARTS: usize = 8;

/// The script's answer to a call.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum CallResult {
    Missing,
    /// The names of the function's parameters.
    OtherParameters(String),
    EndsProgram,
    Returned(Returned),
}

#[derive(Deserialize)]
struct Returned {
    value: Value,
    /// The value as Python writes it.
    written: String,
    /// The first argument after the call, which may have changed it.
    first_argument: Value,
}

#[derive(Clone, Copy)]
enum FunctionCall {
    Print(Position),
    Move(Cell, Direction),
    /// The level is left in this direction, or else through its exit.
    Level(usize, Option<Direction>),
}

impl FunctionCall {
    fn function(self) -> Function {
        match self {
            Self::Print(_) => Function::PrintGrid,
            Self::Move(..) => Function::Move,
            Self::Level(..) => Function::PlayLevel,
        }
    }

    /// The call in Python.
    fn text(self) -> String {
        let arguments = match self {
            Self::Print(room) => {
                format!("{}, {}, {}", room.side, coordinates(room.player), coordinates(room.exit()))
            }
            Self::Move(from, direction) => format!("{}, \"{}\"", coordinates(from), direction.letter()),
            Self::Level(level, _) => level.to_string(),
        };
        format!("{}({arguments})", self.function().name())
    }
}

fn wrong(why: Message) -> Stop {
    RoomSlip::WrongFunction.fault(why).into()
}

/// Makes the calls. The program's games have shown which keys it uses, and which of its walls work.
pub fn check(driver: &mut Driver<RoomCheck>, keys: Keys) -> Result<(), Interrupted> {
    let room = |side, row, col| FunctionCall::Print(Position { side, player: Cell { row, col } });
    let wall = Direction::ALL.into_iter().find(|&wall| !driver.has_failed(RoomCheck::Wall(wall)));
    let calls = [
        FunctionCall::Level(1, None),
        FunctionCall::Level(2, wall),
        room(4, 0, 1),
        room(2, 1, 0),
        room(3, 2, 1),
    ];
    let moves = Direction::ALL.map(|direction| FunctionCall::Move(Cell { row: 2, col: 1 }, direction));
    for call in calls.into_iter().chain(moves) {
        let check = RoomCheck::Function(call.function());
        for _ in 0..MAX_STARTS {
            if driver.has_failed(check) || driver.has_given_up() {
                break;
            }
            let play = |game: &mut TestGame<RoomCheck>| {
                game.current = check;
                make(call, keys, game).map(|()| game.pass(check))
            };
            let Some(result) = driver.try_python_script(SCRIPT, play)? else {
                let fault = Fault::unreadable(RoomSlip::NotPython, msg!("room-exercise-not-python"));
                driver.fail(check, fault.undecided());
                break;
            };
            if driver.record(result) != Some(RoomCheck::StartOffExit) {
                break;
            }
        }
    }
    Ok(())
}

fn make(call: FunctionCall, keys: Keys, game: &mut TestGame<RoomCheck>) -> Result<(), Stop> {
    game.conversation.listen()?;
    let turn = game.conversation.say(&call.text())?;
    let (text, result) = (code(call.text()), returned(call, &turn)?);
    let finished =
        || result.as_ref().ok_or_else(|| wrong(msg!("room-exercise-does-not-return", call = text)));
    match call {
        FunctionCall::Print(room) => {
            finished()?;
            if DrawnGrid::all_in(&turn.lines).last().is_some_and(|grid| room.is_shown_by(grid)) {
                return Ok(());
            }
            let player = coordinates(room.player);
            Err(wrong(msg!(
                "room-exercise-prints-no-such-grid",
                call = text,
                side = room.side,
                player = player
            )))
        }
        FunctionCall::Move(from, direction) => {
            let to =
                Position { side: from.row + from.col + FIRST_SIDE, player: from }.step(direction).0.player;
            let Returned { value, written, first_argument } = finished()?;
            // The list may be changed, or returned with its changes, or both.
            if [value, first_argument].contains(&&json!([to.row, to.col])) {
                return Ok(());
            }
            let (to, list, value) = (coordinates(to), first_argument.to_string(), code(written));
            Err(wrong(msg!("room-exercise-moves-wrongly", call = text, to = to, list = list, value = value)))
        }
        FunctionCall::Level(level, wall) => {
            let result = play_level(call, level, wall, turn, keys, game)?;
            if result.value == wall.is_none() {
                return Ok(());
            }
            let value = code(result.written);
            Err(wrong(match wall {
                Some(_) => msg!("room-exercise-should-return-false", call = text, value = value),
                None => msg!("room-exercise-should-return-true", call = text, value = value),
            }))
        }
    }
}

/// Walks from the start that `turn` shows to the exit or off the grid, and gives what the call returns.
fn play_level(
    call: FunctionCall,
    level: usize,
    wall: Option<Direction>,
    mut turn: Turn,
    keys: Keys,
    game: &mut TestGame<RoomCheck>,
) -> Result<Returned, Stop> {
    let (text, side) = (code(call.text()), level + FIRST_SIDE);
    let grids = DrawnGrid::all_in(&turn.lines);
    let no_room = || wrong(msg!("room-exercise-level-draws-no-room", call = text, side = side));
    let last = grids.last().filter(|grid| grid.side() == Some(side)).ok_or_else(no_room)?;
    let room = Position::entered(side, &grids, last, &mut Vec::new())?;
    let steps = match wall {
        Some(wall) => room.way_off_grid(wall),
        None => room.way_to(room.exit()),
    };
    for direction in steps {
        if let Some(early) = returned(call, &turn)? {
            return Err(wrong(msg!("room-exercise-returns-early", call = text, value = code(early.written))));
        }
        turn = game.conversation.say(&keys.of(direction))?;
    }
    if turn.next == Next::Waits && turn.lines.last().is_some_and(questions::is_offer) {
        turn = game.conversation.go_on(turn)?;
    }
    returned(call, &turn)?.ok_or_else(|| wrong(msg!("room-exercise-does-not-return", call = text)))
}

/// What the call has returned in this turn, or `None` if it is still running.
fn returned(call: FunctionCall, turn: &Turn) -> Result<Option<Returned>, Stop> {
    let answer =
        turn.lines.last().and_then(|line| serde_json::from_str(line.text.strip_prefix(ANSWER_MARK)?).ok());
    let function = call.function();
    let why = match answer {
        None if turn.next == Next::Waits => return Ok(None),
        Some(CallResult::Returned(returned)) => return Ok(Some(returned)),
        None | Some(CallResult::EndsProgram) => msg!("room-exercise-ends-program", call = code(call.text())),
        Some(CallResult::OtherParameters(found)) => {
            let found = code(format!("{}({found})", function.name()));
            msg!("room-exercise-other-parameters", expected = code(function.heading()), found = found)
        }
        Some(CallResult::Missing) => {
            let why = msg!("room-exercise-missing-function", function = code(function.heading()));
            return Err(RoomSlip::MissingFunction.fault(why).into());
        }
    };
    Err(wrong(why))
}
