//! Finding the grids in a program's output, however they are drawn, and comparing them with the rooms.

use super::slips::{RoomCheck, RoomSlip};
use crate::games::room::map::{Cell, Direction, FIRST_SIDE, MAX_LEVEL};
use crate::games::room::rules::{Landing, Play};
use crate::grader::engine::Fault;
use crate::grader::engine::dialogue::ScreenLine;
use crate::output::{Message, msg};

/// The characters that may stand for an empty cell. The first that gives a square grid is taken.
const FLOORS: &str = ".·•-_*□⬜⬛#0Oo";
const PLAYERS: &str = "GgP@X🧍🚶🙂😀";
const EXITS: &str = "UuE🚪🏁";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Symbol {
    Floor,
    Player,
    Exit,
}

/// A grid as a program drew it, which may break the rules.
#[derive(Clone, Debug)]
pub struct DrawnGrid {
    /// The number of the line that holds its first row.
    pub line: usize,
    rows: Vec<Vec<Symbol>>,
}

impl DrawnGrid {
    pub fn all_in(lines: &[ScreenLine]) -> Vec<Self> {
        let floors = FLOORS
            .chars()
            .filter(|&floor| floor == '.' || lines.iter().any(|line| line.text.contains(floor)));
        let mut readings = floors.map(|floor| grids(lines, floor));
        let with_dots = readings.next().unwrap_or_default();
        if with_dots.iter().any(|grid| grid.side().is_some()) {
            return with_dots;
        }
        let is_room = |grid: &Self| grid.side().is_some() && grid.players().len() <= 1;
        readings.find(|grids| grids.iter().any(is_room)).unwrap_or(with_dots)
    }

    /// `None` if the grid is not a square.
    pub fn side(&self) -> Option<usize> {
        let side = self.rows.len();
        self.rows.iter().all(|row| row.len() == side).then_some(side)
    }

    pub fn players(&self) -> Vec<Cell> {
        self.cells_with(Symbol::Player)
    }

    pub fn exits(&self) -> Vec<Cell> {
        self.cells_with(Symbol::Exit)
    }

    /// Whether it is exactly this room.
    pub fn shows(&self, room: Position) -> bool {
        self.side() == Some(room.side) && self.players() == [room.player] && self.exits() == [room.exit()]
    }

    fn cells_with(&self, wanted: Symbol) -> Vec<Cell> {
        let rows = self.rows.iter().enumerate();
        let cells = rows.flat_map(|(row, symbols)| (0..symbols.len()).map(move |col| Cell { row, col }));
        cells.filter(|cell| self.rows[cell.row][cell.col] == wanted).collect()
    }
}

struct GridRow {
    line: usize,
    symbols: Vec<Symbol>,
}

fn grids(lines: &[ScreenLine], floor: char) -> Vec<DrawnGrid> {
    let mut blocks = vec![Vec::new()];
    for line in lines {
        match (rows_in(line, floor), blocks.last_mut()) {
            (Some(rows), Some(block)) => block.extend(rows),
            _ => blocks.push(Vec::new()),
        }
    }
    blocks.iter().flat_map(|block| grids_in_block(block)).collect()
}

/// A block is a run of rows with no text between them. It may hold several grids, and lines of
/// dots that only separate them.
fn grids_in_block(block: &[GridRow]) -> Vec<DrawnGrid> {
    let grid = |rows: &[GridRow]| DrawnGrid {
        line: rows[0].line,
        rows: rows.iter().map(|row| row.symbols.clone()).collect(),
    };
    let (mut squares, mut rest) = (Vec::new(), block);
    while let Some(first) = rest.first() {
        let side = first.symbols.len();
        let is_room = |rows: &&[GridRow]| {
            rows[side - 1].symbols.last() != Some(&Symbol::Floor)
                && rows.iter().all(|row| row.symbols.len() == side)
        };
        let room = rest.get(..side).filter(is_room);
        squares.extend(room.map(grid));
        rest = &rest[room.map_or(1, <[GridRow]>::len)..];
    }
    let is_drawing =
        block.len() > 1 && block.iter().flat_map(|row| &row.symbols).any(|&symbol| symbol != Symbol::Floor);
    if squares.is_empty() && is_drawing { vec![grid(block)] } else { squares }
}

/// The rows on a line: none for a border, and several for a printed list of lists. It gives `None`
/// for a line of text.
fn rows_in(line: &ScreenLine, floor: char) -> Option<Vec<GridRow>> {
    let without_label = line.text.rsplit_once(':').map_or(line.text.as_str(), |(_, rest)| rest);
    let text = without_label.replace("[ ]", &format!("[{floor}]"));
    let parts = if text.contains("[[") { text.split(']').collect() } else { vec![text.as_str()] };
    let mut rows = Vec::new();
    for part in parts {
        let mut symbols = Vec::new();
        for character in part.chars() {
            match character {
                _ if character == floor => symbols.push(Symbol::Floor),
                _ if PLAYERS.contains(character) => symbols.push(Symbol::Player),
                _ if EXITS.contains(character) => symbols.push(Symbol::Exit),
                _ if character.is_alphabetic() => return None,
                // Borders, brackets, quotation marks and the numbers of rows and columns.
                _ => {}
            }
        }
        if symbols.len() > 1 {
            rows.push(GridRow { line: line.number, symbols });
        }
    }
    Some(rows)
}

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Document;

    fn read(text: &str) -> Vec<(Option<usize>, Vec<Cell>)> {
        let grids = DrawnGrid::all_in(&ScreenLine::all_in(&Document::new("t", text)));
        grids.iter().map(|grid| (grid.side(), grid.players())).collect()
    }

    #[test]
    fn a_grid_may_be_drawn_in_many_ways() {
        for text in [
            ". G .\n. . .\n. . U\nMossa (n/s/e/o): ",
            "G = giocatore\nU = uscita\n...\n.G.\n...\n..U",
            ".    G    .    \n\n.    .    .    \n\n.    .    U    \n\n",
            "['.', 'G', '.']\n['.', '.', '.']\n['.', '.', 'U']\n[0, 1]",
            "Griglia: [['.', 'G', '.'], ['.', '.', '.'], ['.', '.', 'U']]",
            "[['.' 'G' '.']\n ['.' '.' '.']\n ['.' '.' 'U']]",
            "    0   1   2\n  +---+---+---+\n0 | . | G | . |\n  +---+---+---+\n1 | . | . | . |\n2 | . | . | U |",
            "==========\n- P -\n- - -\n- - U\n----------",
            "[ ][G][ ]\n[ ][ ][ ]\n[ ][ ][U]",
            "⬜🧍⬜\n⬜⬜⬜\n⬜⬜🚪",
        ] {
            assert_eq!(read(text), [(Some(3), vec![Cell { row: 0, col: 1 }])], "{text}");
        }
    }

    #[test]
    fn grids_that_follow_each_other_are_told_apart() {
        let sides: Vec<_> =
            read("..\n.G\nG..\n...\n..U\nG..\n...\n..U").into_iter().map(|(side, _)| side).collect();
        assert_eq!(sides, [Some(2), Some(3), Some(3)]);
    }

    #[test]
    fn text_is_no_grid_and_uneven_rows_are_no_square() {
        assert_eq!(read("Attendi...\n...\n...\n...\nGO\nUP\n"), []);
        assert_eq!(read("G . .\n. U\n")[0].0, None);
    }
}
