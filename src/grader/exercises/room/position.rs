//! The player's position in a room: reading it from a drawn grid, and where each step leads from it.

use super::grid::DrawnGrid;
use super::slips::{RoomCheck, RoomSlip};
use crate::games::room::map::{Cell, Direction, FIRST_SIDE, MAX_LEVEL};
use crate::games::room::rules::{Landing, Play};
use crate::grader::engine::Fault;
use crate::output::{Message, msg};

/// Faults after which the game can still be followed, each with the check that it counts against.
pub type MinorFaults = Vec<(RoomCheck, Fault)>;

/// A room with the player in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub side: usize,
    pub player: Cell,
}

impl Position {
    /// The room in which a level starts. `grids` are the grids up to the next prompt, and `last`
    /// is the last of them.
    pub fn entered(
        side: usize,
        grids: &[DrawnGrid],
        last: &DrawnGrid,
        minor: &mut MinorFaults,
    ) -> Result<Self, Fault> {
        // A level that starts on the exit may be over at once, so its grid need not be the last.
        if let Some(grid) = grids.iter().rfind(|grid| grid.side() == Some(side)) {
            let starts_on_exit = |why| Err(RoomSlip::StartsOnExit.at(grid.line, why));
            if grid.players().is_empty() && grid.exits() == [exit(side)] {
                return starts_on_exit(msg!("room-exercise-start-hidden", side = side));
            }
            if Self::drawn_in(grid, minor)?.is_on_exit() {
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
            _ => return Self::drawn_in(last, minor),
        };
        let fault = slip.at(last.line, why);
        let Some(room) = Self::drawn_in(last, minor).ok().filter(|room| !room.is_on_exit()) else {
            return Err(fault);
        };
        minor.push((RoomCheck::Levels, fault));
        Ok(room)
    }

    /// The room that a grid shows, if it is a square with one player and the exit in its place.
    pub fn drawn_in(grid: &DrawnGrid, minor: &mut MinorFaults) -> Result<Self, Fault> {
        let wrong = |why| Err(RoomSlip::WrongGrid.at(grid.line, why));
        let Some(side) = grid.side() else { return wrong(msg!("room-exercise-not-square")) };
        let room = match grid.players()[..] {
            [player] => Self { side, player },
            [] => return wrong(msg!("room-exercise-no-player")),
            _ => return wrong(msg!("room-exercise-several-players")),
        };
        let misplaced = || RoomSlip::WrongGrid.at(grid.line, msg!("room-exercise-exit-misplaced"));
        match grid.exits()[..] {
            [] if !room.is_on_exit() => minor.push((RoomCheck::Grid, misplaced())),
            [] => {}
            [drawn] if drawn == room.exit() => {}
            _ => return Err(misplaced()),
        }
        Ok(room)
    }

    /// Whether the grid shows exactly this room.
    pub fn is_shown_by(self, grid: &DrawnGrid) -> bool {
        grid.side() == Some(self.side) && grid.players() == [self.player] && grid.exits() == [self.exit()]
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

    /// The steps to a cell. Going north and west first keeps the player away from the exit on the way.
    pub fn way_to(self, target: Cell) -> Vec<Direction> {
        let from = self.player;
        let legs = [
            (Direction::North, from.row.saturating_sub(target.row)),
            (Direction::West, from.col.saturating_sub(target.col)),
            (Direction::South, target.row.saturating_sub(from.row)),
            (Direction::East, target.col.saturating_sub(from.col)),
        ];
        legs.into_iter().flat_map(|(direction, steps)| std::iter::repeat_n(direction, steps)).collect()
    }

    /// The steps to a corner at this wall, and through the wall.
    pub fn way_off_grid(self, wall: Direction) -> Vec<Direction> {
        let last_if = |direction| if wall == direction { self.side - 1 } else { 0 };
        let corner = Cell { row: last_if(Direction::South), col: last_if(Direction::East) };
        [self.way_to(corner), vec![wall]].concat()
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
