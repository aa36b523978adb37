//! Finding the grids in a program's output, however they are drawn.

use crate::games::room::map::Cell;
use crate::grader::engine::dialogue::ScreenLine;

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
