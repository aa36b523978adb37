//! A puzzle's grid in the terminal. Each row is one line, and the squares without a letter are shaded:
//!
//! ```text
//! │1_│__│2_│░░░░░░
//! │__│░░│__│░░░░░░
//! │³W│ E│ T│ O│ P│
//! ```

use std::collections::BTreeMap;

use unicode_width::UnicodeWidthStr;

use crate::games::cross::play::Play;
use crate::games::cross::puzzle::{Cell, Direction, Puzzle};
use crate::output::{Style, Text};

const BORDER: char = '│';
const SHADE: &str = "░";
/// This invisible mark keeps a terminal that knows Hebrew and Arabic from turning a row of the grid around.
pub const LEFT_TO_RIGHT_MARK: &str = "\u{200E}";
/// Of the column numbers above a grid, the first and the multiples of this are shown.
const COORDINATE_STEP: usize = 5;

/// How the player finds the place of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// The labels of a comb stand above its down words and beside its across word.
    Comb,
    /// The first square of each word holds its number.
    InSquares,
    /// The rows and the columns are numbered. This allows narrower squares.
    Coordinates,
}

impl Numbering {
    /// The largest number that fits in a square.
    pub const MAX_NUMBER: usize = 99;

    /// The columns to the left of the grid.
    fn margin(self) -> usize {
        match self {
            Self::Comb => 2,
            Self::InSquares => 0,
            Self::Coordinates => 3,
        }
    }
}

pub struct TerminalGrid<'a> {
    play: &'a Play,
    numbering: Numbering,
    letters: BTreeMap<Cell, &'a str>,
    /// The numbers of the words that are not solved yet.
    numbers: BTreeMap<Cell, usize>,
    /// The columns of the terminal between two borders.
    inner_width: usize,
}

impl<'a> TerminalGrid<'a> {
    pub fn new(play: &'a Play, numbering: Numbering) -> Self {
        let (letters, mut numbers) = (play.puzzle.letters(), play.puzzle.numbers());
        let starts_open_word =
            |cell| play.puzzle.entries.iter().any(|entry| entry.start == cell && !play.knows(entry));
        numbers.retain(|&cell, _| numbering == Numbering::InSquares && starts_open_word(cell));
        let min_width = if numbering == Numbering::Coordinates { 1 } else { 2 };
        let inner_width = letters.values().map(|letter| letter.width()).fold(min_width, usize::max);
        Self { play, numbering, letters, numbers, inner_width }
    }

    /// The width in columns of the terminal.
    pub fn width(&self) -> usize {
        self.column_of(self.play.puzzle.width())
    }

    pub fn lines(&self) -> Vec<Text> {
        self.heading().into_iter().chain(self.rows()).collect()
    }

    /// If the grid is taller than `height`, its top scrolls away. The column numbers then go below it.
    pub fn lines_within(&self, height: usize) -> Vec<Text> {
        let lines = self.lines();
        if lines.len() <= height { lines } else { self.rows().chain(self.heading()).collect() }
    }

    fn rows(&self) -> impl Iterator<Item = Text> {
        (0..self.play.puzzle.height()).map(|row| self.row(row))
    }

    /// The column of the terminal in which the inside of a square starts.
    fn column_of(&self, col: usize) -> usize {
        self.numbering.margin() + col * (self.inner_width + 1) + 1
    }

    fn heading(&self) -> Option<Text> {
        let mark = |line: Text, (col, style, mark): (usize, Style, String)| {
            line.padded(self.column_of(col) + self.inner_width.saturating_sub(mark.len())).and(style, mark)
        };
        let place = |col| shown_column(&self.play.puzzle, col);
        let mut marks: Vec<_> = match self.numbering {
            Numbering::InSquares => return None,
            Numbering::Comb => (self.play.labelled().into_iter())
                .filter(|(_, entry)| entry.direction == Direction::Down)
                .map(|(label, entry)| (place(entry.start.col), Style::Command, label))
                .collect(),
            Numbering::Coordinates => (1..=self.play.puzzle.width())
                .filter(|number| *number == 1 || number % COORDINATE_STEP == 0)
                .map(|number| (place(number - 1), Style::Quiet, number.to_string()))
                .collect(),
        };
        marks.sort_by_key(|&(place, ..)| place);
        Some(marks.into_iter().fold(Text::new(), mark))
    }

    fn margin(&self, row: usize) -> Text {
        let is_across_row = || self.play.puzzle.entries.first().is_some_and(|across| across.start.row == row);
        let margin = match self.numbering {
            Numbering::Comb if is_across_row() => Text::of(Style::Command, "H"),
            Numbering::Coordinates => Text::of(Style::Quiet, format!("{:>2}", row + 1)),
            Numbering::Comb | Numbering::InSquares => Text::new(),
        };
        margin.padded(self.numbering.margin())
    }

    fn row(&self, row: usize) -> Text {
        let (mut line, mut follows_letter) = (self.margin(row), false);
        let (width, is_right_to_left) = (self.play.puzzle.width(), self.play.puzzle.is_right_to_left());
        let mut cols: Vec<usize> = (0..width).collect();
        if is_right_to_left {
            cols.reverse();
        }
        // The last border is drawn as the start of a further column, which is empty.
        for col in cols.into_iter().chain([width]) {
            let letter = self.letters.get(&Cell { row, col });
            let gap_width = if col < width { self.inner_width } else { 0 };
            match letter {
                Some(letter) => line.push(Style::Square, self.square(Cell { row, col }, letter)),
                None if follows_letter => {
                    line = line.and(Style::Square, BORDER).and(Style::Quiet, SHADE.repeat(gap_width))
                }
                None => line.push(Style::Quiet, SHADE.repeat(gap_width + 1)),
            }
            if is_right_to_left && letter.is_some() {
                line.push(Style::Square, LEFT_TO_RIGHT_MARK);
            }
            follows_letter = letter.is_some();
        }
        line
    }

    /// A square with its left border.
    fn square(&self, cell: Cell, letter: &str) -> String {
        let number = self.numbers.get(&cell).map(usize::to_string).unwrap_or_default();
        let Some(letter) = self.play.shown_letter(cell, letter) else {
            return format!("{BORDER}{number:_<width$}", width = self.inner_width);
        };
        let numbered = superscript(&number) + letter;
        // A long number takes the place of the border. If even that is too little room, it is left out.
        if numbered.width() == self.inner_width + 1 {
            return numbered;
        }
        let content = if numbered.width() <= self.inner_width { &numbered } else { letter };
        format!("{BORDER}{}{content}", " ".repeat(self.inner_width.saturating_sub(content.width())))
    }
}

/// Where a column of the puzzle is drawn, counted from the left.
pub fn shown_column(puzzle: &Puzzle, col: usize) -> usize {
    if puzzle.is_right_to_left() { puzzle.width() - 1 - col } else { col }
}

fn superscript(digits: &str) -> String {
    let small = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize);
    digits.chars().filter_map(small).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::cross::samples;
    use crate::output::Colour;

    fn drawn(play: &Play, numbering: Numbering) -> Vec<String> {
        let grid = TerminalGrid::new(play, numbering);
        assert_eq!(grid.lines().last().map(Text::width), Some(grid.width()));
        grid.lines().iter().map(|line| line.paint(Colour::Off)).collect()
    }

    #[test]
    fn squares_have_borders_and_gaps_are_shaded() {
        let play = samples::playing(samples::ring()).revealing([0, 1].map(|col| Cell { row: 2, col }));
        assert_eq!(
            drawn(&play, Numbering::InSquares),
            ["│1_│__│2_│░░░░░░", "│__│░░│__│░░░░░░", "│³W│ E│__│__│__│"]
        );
        assert_eq!(
            drawn(&play, Numbering::Coordinates),
            ["    1       5", " 1 │_│_│_│░░░░", " 2 │_│░│_│░░░░", " 3 │W│E│_│_│_│"]
        );
    }

    #[test]
    fn a_two_digit_number_stays_beside_its_letter_until_the_word_is_solved() {
        let play = samples::playing(samples::stripes(12, ""));
        let last_row = |known: usize| {
            drawn(&play.revealing((0..known).map(|col| Cell { row: 22, col })), Numbering::InSquares)
                .remove(22)
        };
        assert_eq!(
            [0, 1, 6].map(last_row),
            ["│12│__│__│__│__│__│", "¹²S│__│__│__│__│__│", "│ S│ T│ R│ I│ P│ E│"]
        );
    }

    #[test]
    fn a_hebrew_word_starts_on_the_right() {
        let play = samples::playing(samples::single("אבג", "")).revealing([Cell { row: 0, col: 0 }]);
        let drawn = |numbering| drawn(&play, numbering).join("\n").replace(LEFT_TO_RIGHT_MARK, "");
        assert_eq!(drawn(Numbering::InSquares), "│__│__│¹א│");
        assert_eq!(drawn(Numbering::Coordinates), "        1\n 1 │_│_│א│");
    }

    #[test]
    fn a_square_holds_a_whole_letter_of_any_script() {
        for (word, row) in [("บ้าน", " 1 │บ้│า│น│"), ("猫A", " 1 │猫│ A│")] {
            let play = samples::playing(samples::single(word, "")).solved();
            assert_eq!(drawn(&play, Numbering::Coordinates)[1], row);
        }
    }
}
