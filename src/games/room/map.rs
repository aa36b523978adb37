//! A grid of tiles, and the steps between its cells.

use std::ops::{Index, IndexMut};

use strum::{VariantArray, VariantNames};

use crate::command::Choice;
use crate::input::text::{folded, has_word};

/// The most cells on one side of a room.
pub const MAX_SIDE: usize = 4096;
/// The side of the room of level 0. Each level adds one.
pub const FIRST_SIDE: usize = 2;
pub const MAX_LEVEL: usize = MAX_SIDE - FIRST_SIDE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Tile {
    Floor,
    Wall,
    Hole,
    Exit,
}

impl Tile {
    pub fn symbol(self) -> char {
        match self {
            Self::Floor => '.',
            Self::Wall => '#',
            Self::Hole => 'O',
            Self::Exit => 'U',
        }
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|tile| tile.symbol() == symbol)
    }
}

/// The symbol of the player.
pub const PLAYER: char = 'G';

/// Rows and columns are counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: usize,
    pub col: usize,
}

impl Cell {
    /// The next cell in this direction. Before row 0 or column 0 the number wraps around, so no
    /// grid contains that cell.
    pub fn next(self, step: Direction) -> Self {
        let (down, right) = match step {
            Direction::North => (-1, 0),
            Direction::South => (1, 0),
            Direction::East => (0, 1),
            Direction::West => (0, -1),
        };
        Self { row: self.row.wrapping_add_signed(down), col: self.col.wrapping_add_signed(right) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    North,
    South,
    East,
    West,
}

impl Direction {
    /// The directions, in the order in which searches try them.
    pub const ALL: [Self; 4] = [Self::North, Self::South, Self::East, Self::West];

    /// The letter of the original exercise. West is `o`, for the Italian word ovest.
    pub fn letter(self) -> char {
        match self {
            Self::North => 'n',
            Self::South => 's',
            Self::East => 'e',
            Self::West => 'o',
        }
    }

    /// A letter, or an English or Italian compass point, as programs for the original exercise read them.
    pub fn named(word: &str) -> Option<Self> {
        match word.to_ascii_lowercase().as_str() {
            "n" | "north" | "nord" => Some(Self::North),
            "s" | "south" | "sud" => Some(Self::South),
            "e" | "east" | "est" => Some(Self::East),
            "o" | "w" | "west" | "ovest" => Some(Self::West),
            _ => None,
        }
    }

    /// A letter, a compass point, or up, down, right or left, in any of the five languages.
    pub fn in_any_language(word: &str) -> Option<Self> {
        /// Without accents, in the order of [`Direction::ALL`].
        const WORDS: [&str; 4] = [
            "up su sopra norte arriba norden hoch oben rauf север вверх",
            "down giu sotto sur abajo suden sueden sued runter unten юг вниз",
            "right destra este derecha ost osten rechts восток вправо направо",
            "left sinistra oeste izquierda westen links запад влево налево",
        ];
        let key = folded(word, |_| true);
        let listed = || Self::ALL.into_iter().zip(WORDS).find(|(_, words)| has_word(words, &key));
        Self::named(&key).or_else(|| listed().map(|(direction, _)| direction))
    }

    /// Reads several steps that are written as one word, such as `sse`.
    pub fn parse_steps(letters: &str) -> Option<Vec<Self>> {
        letters.chars().map(|letter| Self::named(letter.encode_utf8(&mut [0; 4]))).collect()
    }

    /// Writes several steps as one word.
    pub fn write_steps(steps: &[Self]) -> String {
        steps.iter().map(|step| step.letter()).collect()
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::South => Self::North,
            Self::East => Self::West,
            Self::West => Self::East,
        }
    }
}

/// A value for each cell of a rectangle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    pub height: usize,
    pub width: usize,
    values: Vec<T>,
}

pub type Map = Grid<Tile>;

impl<T: Clone> Grid<T> {
    pub fn filled(height: usize, width: usize, value: T) -> Self {
        Self { height, width, values: vec![value; height * width] }
    }

    pub fn area(&self) -> usize {
        self.values.len()
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.height && cell.col < self.width
    }

    /// All cells, row after row.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |col| Cell { row, col }))
    }

    /// The value in `cell`, or `None` if the cell is outside the grid.
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.contains(cell).then(|| &self[cell])
    }

    /// All values, row after row.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn rows_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut [T]> {
        self.values.chunks_mut(self.width.max(1))
    }

    /// A grid of the same size, with `convert` applied to each value.
    pub fn converted<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { height: self.height, width: self.width, values: self.values.iter().map(convert).collect() }
    }
}

impl Map {
    /// A room of the original exercise: an empty square with the exit at the bottom right.
    pub fn level(level: usize) -> Self {
        let side = level + FIRST_SIDE;
        let mut map = Self::filled(side, side, Tile::Floor);
        map[Cell { row: side - 1, col: side - 1 }] = Tile::Exit;
        map
    }

    /// Short rows are filled up with floor.
    pub fn from_rows(rows: &[Vec<Tile>]) -> Self {
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let padded =
            rows.iter().flat_map(|row| row.iter().copied().chain(std::iter::repeat(Tile::Floor)).take(width));
        Self { height: rows.len(), width, values: padded.collect() }
    }

    /// One string of symbols for each row.
    pub fn rows(&self, player: Option<Cell>) -> Vec<String> {
        let symbol = |cell| if Some(cell) == player { PLAYER } else { self[cell].symbol() };
        (0..self.height).map(|row| (0..self.width).map(|col| symbol(Cell { row, col })).collect()).collect()
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[cell.row * self.width + cell.col]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[cell.row * self.width + cell.col]
    }
}
