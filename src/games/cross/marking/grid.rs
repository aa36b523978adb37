//! Finding a grid of letters in output whose layout the sheet leaves free.

use std::collections::{BTreeMap, BTreeSet};

use unicode_normalization::UnicodeNormalization;

use crate::games::cross::answer::LONGEST_ANSWER;
use crate::games::cross::puzzle::Cell;
use crate::games::cross::rules::SHORTEST_ACROSS;
use crate::games::cross::view::original;
use crate::input::Document;
use crate::input::fold::Casing;
use crate::input::fold::word_key;

/// What programs print for a square without a letter.
const FILLERS: &str = ".·#_-*@|:)■█□";
/// Words that stand alone above or below a grid, beside the sheet's own headings.
const HEADINGS: &str = "soluciones respuesta respuestas resultado resuelto tablero grilla fin gracias";
const LONGEST_ROW: usize = 400;

/// A word of the grid: the line on which it starts, and its column within the across word.
pub struct Found {
    pub word: String,
    pub line: usize,
    pub column: usize,
}

/// A line that could be part of a grid: its number, and its runs of letters with their offsets.
struct Row {
    line: usize,
    runs: Vec<(usize, Vec<char>)>,
}

impl Row {
    /// `None` for headings, prose and lines without letters.
    fn read(line: usize, text: &str) -> Option<Self> {
        let mut headings =
            [original::PUZZLE, original::CLUES, original::SOLUTION].into_iter().chain(HEADINGS.split(' '));
        let is_heading = headings.any(|heading| {
            word_key(heading) == word_key(text) && (heading.len() > 3 || !text.trim().contains(' '))
        });
        let mut runs: Vec<(usize, Vec<char>)> = Vec::new();
        for (offset, sign) in text.replace('\t', "    ").nfc().enumerate() {
            match runs.last_mut() {
                _ if offset > LONGEST_ROW => return None,
                _ if sign.is_whitespace() || sign.is_ascii_digit() || FILLERS.contains(sign) => {}
                _ if !sign.is_alphabetic() => return None,
                Some((start, run)) if *start + run.len() == offset => run.push(Casing::Standard.upper(sign)),
                _ => runs.push((offset, vec![Casing::Standard.upper(sign)])),
            }
        }
        let is_prose = runs.iter().filter(|(_, run)| run.len() >= 3).count() > 1 || is_clue(text);
        (!runs.is_empty() && !is_heading && !is_prose).then_some(Self { line, runs })
    }

    fn letters(&self) -> impl Iterator<Item = (usize, char)> {
        self.runs.iter().flat_map(|(start, run)| (*start..).zip(run.iter().copied()))
    }

    fn is_spaced(&self) -> bool {
        self.runs.iter().all(|(_, run)| run.len() == 1)
    }
}

/// Whether an empty grid in the output has the sheet's `H` in its margin.
pub fn labels_with_h(output: &Document) -> bool {
    let is_empty_row = |row: &str| {
        row.chars().all(|sign| sign == ' ' || FILLERS.contains(sign)) && row.split_whitespace().count() > 3
    };
    output.lines().any(|(_, line)| line.trim_start().strip_prefix('H').is_some_and(is_empty_row))
}

/// `H. Gato` or `2. Perro`.
fn is_clue(text: &str) -> bool {
    text.trim_start().split_once(". ").is_some_and(|(label, clue)| {
        (label == "H" || label.parse::<u8>().is_ok())
            && clue.chars().take(2).all(char::is_alphabetic)
            && clue.contains(char::is_lowercase)
    })
}

/// Coordinates A, B, C… above a grid, if a long row below shows that they are no word.
fn without_column_letters(rows: &[Row]) -> &[Row] {
    match rows {
        [first, rest @ ..]
            if is_alphabet(first.letters().map(|(_, letter)| letter))
                && rest.iter().any(|row| row.letters().count() >= SHORTEST_ACROSS) =>
        {
            rest
        }
        _ => rows,
    }
}

fn is_alphabet(letters: impl Iterator<Item = char>) -> bool {
    let letters: String = letters.collect();
    letters.len() >= 3 && letters.chars().zip('A'..).all(|(letter, expected)| letter == expected)
}

#[derive(Clone)]
pub struct PrintedGrid {
    /// By line number, and by offset in the line.
    letters: BTreeMap<Cell, char>,
    /// How far apart neighbouring cells are printed.
    pitch: usize,
    /// The first cell of the across word: the longest one, if there are several.
    start: Cell,
}

impl PrintedGrid {
    pub fn last_in(output: &Document) -> Option<Self> {
        let rows: Vec<Row> = output.lines().filter_map(|(line, text)| Row::read(line, text)).collect();
        let mut grids =
            rows.chunk_by(|above, below| above.line + 1 == below.line).rev().filter_map(Self::from_rows);
        // A word by itself is a grid only if the output has no other letters that could be one.
        grids.next().filter(|grid| {
            !grid.downs().is_empty()
                || (rows.len() == 1 && grid.across().word.chars().count() <= LONGEST_ANSWER / 2)
        })
    }

    fn from_rows(rows: &[Row]) -> Option<Self> {
        let rows = without_column_letters(rows);
        let (start, longest) = rows.iter().flat_map(|row| &row.runs).max_by_key(|(_, run)| run.len())?;
        let spaced = || rows.iter().filter(|row| row.is_spaced());
        let lies_within =
            |row: &Row| row.letters().all(|(offset, _)| (*start..start + longest.len()).contains(&offset));
        let touches = longest.len() > 1 && spaced().all(lies_within);
        // Beside a spaced grid, a line with a whole word is a heading or a greeting.
        let kept: Vec<&Row> = if touches { rows.iter().collect() } else { spaced().collect() };
        let letters = kept
            .iter()
            .flat_map(|row| row.letters().map(|(col, letter)| (Cell { row: row.line, col }, letter)))
            .collect();
        let mut grid = Self { letters, pitch: if touches { 1 } else { 2 }, start: Cell { row: 0, col: 0 } };
        grid.drop_row_letters();
        let starts_run = |cell: &Cell| {
            !grid.letters.contains_key(&Cell { col: cell.col.wrapping_sub(grid.pitch), ..*cell })
        };
        grid.start = grid
            .letters
            .keys()
            .rev()
            .copied()
            .filter(starts_run)
            .max_by_key(|&cell| grid.run(cell, 0, grid.pitch).count())?;
        let label = grid
            .letters
            .iter()
            .find(|(cell, _)| cell.row == grid.start.row)
            .filter(|&(&cell, &letter)| cell != grid.start && letter == 'H');
        if let Some((&label, _)) = label {
            grid.letters.remove(&label);
        }
        let length = grid.across().word.chars().count();
        let is_grid = if touches {
            length >= 4
                && !grid.downs().is_empty()
                && rows.iter().filter(|row| row.runs.iter().any(|(_, run)| run.len() > 2)).count() <= 2
        } else {
            length >= SHORTEST_ACROSS / 2
        };
        is_grid.then_some(grid)
    }

    /// Coordinates A, B, C… down the left margin.
    fn drop_row_letters(&mut self) {
        let margin = self.letters.keys().map(|cell| cell.col).min();
        if is_alphabet(
            self.letters.iter().filter(|(cell, _)| Some(cell.col) == margin).map(|(_, &letter)| letter),
        ) {
            self.letters.retain(|cell, _| Some(cell.col) != margin);
        }
    }

    /// One space from the across word, the sheet's `H` looks like its first letter. This is the
    /// other reading, if the `H` stands alone in the margin.
    pub fn without_close_label(&self) -> Option<Self> {
        let mut grid = self.clone();
        let first = grid.letters.remove(&self.start);
        grid.start.col += self.pitch;
        (first == Some('H')
            && self.start.col == 0
            && self.pitch > 1
            && grid.letters.keys().all(|cell| cell.col > 0))
        .then_some(grid)
    }

    pub fn across(&self) -> Found {
        Found { word: self.spell(self.across_cells()), line: self.start.row, column: 0 }
    }

    pub fn downs(&self) -> Vec<Found> {
        let down = |(column, crossing)| {
            let cells = self.down_cells(crossing);
            (cells.len() > 1).then(|| Found {
                line: cells[0].row,
                word: self.spell(cells.into_iter()),
                column,
            })
        };
        self.across_cells().enumerate().filter_map(down).collect()
    }

    /// The line and the letter of the first square that is in none of the words.
    pub fn stray(&self) -> Option<(usize, char)> {
        let in_words: BTreeSet<Cell> =
            self.across_cells().flat_map(|crossing| self.down_cells(crossing)).collect();
        self.letters
            .iter()
            .find(|(cell, _)| !in_words.contains(cell))
            .map(|(cell, &letter)| (cell.row, letter))
    }

    fn across_cells(&self) -> impl Iterator<Item = Cell> {
        self.run(self.start, 0, self.pitch)
    }

    fn down_cells(&self, crossing: Cell) -> Vec<Cell> {
        let above = (0..=crossing.row)
            .rev()
            .map(|row| Cell { row, ..crossing })
            .take_while(|cell| self.letters.contains_key(cell));
        self.run(above.last().unwrap_or(crossing), 1, 0).collect()
    }

    fn run(&self, from: Cell, rows: usize, cols: usize) -> impl Iterator<Item = Cell> {
        let cells = (0..).map(move |step| Cell { row: from.row + step * rows, col: from.col + step * cols });
        cells.take_while(|cell| self.letters.contains_key(cell))
    }

    fn spell(&self, cells: impl Iterator<Item = Cell>) -> String {
        cells.map(|cell| self.letters[&cell]).collect()
    }
}
