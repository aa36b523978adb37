//! A room with the player in it, and the comparison of a drawn grid with it.

use super::picture::Picture;
use super::slips::RoomSlip;
use crate::games::room::map::{Cell, Direction, FIRST_SIDE, MAX_LEVEL};
use crate::games::room::rules::{Landing, Play};
use crate::grader::engine::Fault;
use crate::output::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub side: usize,
    pub player: Cell,
}

impl Position {
    /// The room in which a level starts. `pictures` are the grids up to the next prompt, and `last`
    /// is the last of them.
    pub fn entered(side: usize, pictures: &[Picture], last: &Picture) -> Result<Self, Fault> {
        // A level that starts on the exit may be over at once, so its grid need not be the last.
        if let Some(picture) = pictures.iter().rfind(|picture| picture.side() == Some(side)) {
            let starts_on_exit = |why| Err(RoomSlip::StartsOnExit.at(picture.line, why));
            if picture.players().is_empty() && picture.exits() == [exit(side)] {
                return starts_on_exit(msg!("room-exercise-start-hidden", side = side));
            }
            if Self::drawn_in(picture)?.is_on_exit() {
                return starts_on_exit(msg!("room-exercise-start-on-exit", side = side));
            }
        }
        let (slip, why) = match last.side() {
            Some(found) if found > side => {
                (RoomSlip::SkipsLevel, msg!("room-exercise-skips-level", side = side, found = found))
            }
            Some(found) if found < side => {
                (RoomSlip::WrongSize, msg!("room-exercise-wrong-size", side = side, found = found))
            }
            _ => return Self::drawn_in(last),
        };
        Err(slip.at(last.line, why))
    }

    /// The room that a grid shows, if it is a square with one player and the exit in its place.
    pub fn drawn_in(picture: &Picture) -> Result<Self, Fault> {
        let wrong = |why| Err(RoomSlip::WrongGrid.at(picture.line, why));
        let Some(side) = picture.side() else { return wrong(msg!("room-exercise-not-square")) };
        let room = match picture.players()[..] {
            [player] => Self { side, player },
            [] => return wrong(msg!("room-exercise-no-player")),
            _ => return wrong(msg!("room-exercise-several-players")),
        };
        let exits = picture.exits();
        let has_exit = exits == [exit(side)] || (exits.is_empty() && room.is_on_exit());
        if has_exit { Ok(room) } else { wrong(msg!("room-exercise-exit-misplaced")) }
    }

    pub fn level(self) -> usize {
        self.side - FIRST_SIDE
    }

    pub fn exit(self) -> Cell {
        exit(self.side)
    }

    pub fn is_on_exit(self) -> bool {
        self.player == self.exit()
    }

    /// The same position in the game itself, whose rules decide what a step does.
    pub fn play(self) -> Play {
        Play::level(self.level(), MAX_LEVEL, self.player)
    }

    pub fn step(self, direction: Direction) -> (Self, Landing) {
        let (play, landing) = self.play().step(direction);
        (Self { player: play.player, ..self }, landing)
    }

    /// A sentence that says where the player is and what a move should do.
    pub fn describe_step(self, direction: Direction) -> Message {
        let (next, landing) = self.step(direction);
        let (side, letter, from) = (self.side, direction.letter(), coordinates(self.player));
        match landing {
            Landing::OffGrid => {
                msg!("room-exercise-step-off-grid", side = side, letter = letter, from = from)
            }
            Landing::Exit => msg!("room-exercise-step-to-exit", side = side, letter = letter, from = from),
            _ => {
                msg!(
                    "room-exercise-step",
                    side = side,
                    letter = letter,
                    from = from,
                    to = coordinates(next.player)
                )
            }
        }
    }

    /// Names the mistake of a program that draws the player at `found` after this move.
    pub fn slip_of_wrong_move(self, direction: Direction, found: Cell) -> RoomSlip {
        let with_swapped_axes = match direction {
            Direction::North => Direction::West,
            Direction::West => Direction::North,
            Direction::South => Direction::East,
            Direction::East => Direction::South,
        };
        let leads_there = |other| found != self.player && self.step(other).0.player == found;
        if leads_there(with_swapped_axes) {
            RoomSlip::SwappedAxes
        } else if leads_there(direction.opposite()) {
            RoomSlip::ReversedMove
        } else {
            RoomSlip::WrongMove
        }
    }
}

fn exit(side: usize) -> Cell {
    Cell { row: side - 1, col: side - 1 }
}

/// A cell as the original exercise writes it: `[row, column]`, counted from 0.
pub fn coordinates(cell: Cell) -> String {
    format!("[{},{}]", cell.row, cell.col)
}
