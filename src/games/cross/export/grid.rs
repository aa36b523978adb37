//! The numbered grid, empty or filled in.

use std::collections::BTreeSet;

use crate::games::cross::puzzle::{Cell, Puzzle};
use crate::output::drawing::{Anchor, Drawing, Font, Ink, Path, Pen, Point};

// These lengths are fractions of the side of a cell.
const BORDER_THICKNESS: f64 = 1.0 / 24.0;
const NUMBER_SIZE: f64 = 0.35;
const NUMBER_MARGIN: f64 = 0.07;
const LETTER_SIZE: f64 = 0.56;
/// The middle of a letter's baseline. It is a little to the right, so that the number has room.
const LETTER_POSITION: Point = Point::new(0.54, 0.84);

// These lengths are in points.
const MAX_BORDER_THICKNESS: f64 = 1.0;
const MAX_NUMBER_SIZE: f64 = 8.0;

/// A grid whose cells are `side` points wide.
pub struct PaperGrid<'a> {
    pub puzzle: &'a Puzzle,
    pub side: f64,
}

impl<'a> PaperGrid<'a> {
    /// The largest grid that fits `width` by `height`, with cells of at most `max_side`.
    pub fn fitted(puzzle: &'a Puzzle, width: f64, height: f64, max_side: f64) -> Self {
        let side = max_side.min(width / puzzle.width() as f64).min(height / puzzle.height() as f64);
        PaperGrid { puzzle, side }
    }

    pub fn width(&self) -> f64 {
        self.side * self.puzzle.width() as f64
    }

    pub fn empty(&self) -> Drawing {
        let mut drawing = Drawing::new(self.width(), self.side * self.puzzle.height() as f64);
        let border = (BORDER_THICKNESS * self.side).min(MAX_BORDER_THICKNESS);
        drawing.stroke(self.hatching().map(Path::through).collect(), Pen::new(Ink::TEXT, border / 3.0));
        drawing.stroke(self.borders().map(Path::through).collect(), Pen::new(Ink::TEXT, border));

        let font = Font::regular((NUMBER_SIZE * self.side).min(MAX_NUMBER_SIZE));
        let (margin, digit_height) = (NUMBER_MARGIN * self.side, 0.75 * font.size);
        for (cell, number) in self.puzzle.numbers() {
            let position = self.corner(cell).moved(margin, margin + digit_height);
            drawing.write(&number.to_string(), font, Anchor::Start, position);
        }
        drawing
    }

    pub fn filled(&self) -> Drawing {
        let mut drawing = self.empty();
        let font = Font::regular(LETTER_SIZE * self.side);
        for (cell, letter) in self.puzzle.letters() {
            let position =
                self.corner(cell).moved(LETTER_POSITION.x * self.side, LETTER_POSITION.y * self.side);
            drawing.write(letter, font, Anchor::Middle, position);
        }
        drawing
    }

    /// A border between two cells is listed once, because it looks thicker on a screen if it is drawn twice.
    fn borders(&self) -> impl Iterator<Item = [Point; 2]> {
        let mut borders = BTreeSet::new();
        for Cell { row, col } in self.puzzle.letters().into_keys() {
            let corners = [(0, 0), (0, 1), (1, 0), (1, 1)];
            let [top_left, top_right, bottom_left, bottom_right] =
                corners.map(|(down, right)| Cell { row: row + down, col: col + right });
            borders.extend([[top_left, top_right], [bottom_left, bottom_right]]);
            borders.extend([[top_left, bottom_left], [top_right, bottom_right]]);
        }
        borders.into_iter().map(|ends| ends.map(|cell| self.corner(cell)))
    }

    /// Gaps get thin diagonal lines. A photocopier loses pale grey, and black takes much more ink.
    fn hatching(&self) -> impl Iterator<Item = [Point; 2]> {
        const DIAGONALS: [[(f64, f64); 2]; 5] = [
            [(0.0, 1.0), (1.0, 0.0)],
            [(0.0, 3.0), (3.0, 0.0)],
            [(0.0, 2.0), (2.0, 0.0)],
            [(1.0, 3.0), (3.0, 1.0)],
            [(2.0, 3.0), (3.0, 2.0)],
        ];
        let third = self.side / 3.0;
        enclosed_gaps(self.puzzle).into_iter().flat_map(move |gap| {
            DIAGONALS.map(|ends| ends.map(|(x, y)| self.corner(gap).moved(x * third, y * third)))
        })
    }

    fn corner(&self, cell: Cell) -> Point {
        Point::new(self.side * cell.col as f64, self.side * cell.row as f64)
    }
}

/// The cells without a letter from which no path of such cells leads out of the grid. They are shaded,
/// because a white one looks like a cell to fill.
pub fn enclosed_gaps(puzzle: &Puzzle) -> BTreeSet<Cell> {
    let (letters, height, width) = (puzzle.letters(), puzzle.height(), puzzle.width());
    let mut gaps: BTreeSet<Cell> = puzzle.rectangle().filter(|cell| !letters.contains_key(cell)).collect();

    // A flood fill from the edge removes the gaps that lead out.
    let on_edge =
        |cell: &Cell| cell.row == 0 || cell.col == 0 || cell.row + 1 == height || cell.col + 1 == width;
    let mut outside: Vec<Cell> = gaps.iter().copied().filter(on_edge).collect();
    while let Some(cell @ Cell { row, col }) = outside.pop() {
        if gaps.remove(&cell) {
            outside.extend([row.saturating_sub(1), row + 1].map(|row| Cell { row, col }));
            outside.extend([col.saturating_sub(1), col + 1].map(|col| Cell { row, col }));
        }
    }
    gaps
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::cross::samples;

    #[test]
    fn only_gaps_with_no_way_out_are_enclosed() {
        assert_eq!(enclosed_gaps(&samples::ring()), BTreeSet::from([Cell { row: 1, col: 1 }]));
        assert_eq!(enclosed_gaps(&samples::stripes(3, "")), BTreeSet::new());
    }
}
