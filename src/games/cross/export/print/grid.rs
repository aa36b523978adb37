//! The numbered grid, empty or filled in.

use std::collections::BTreeSet;

use super::drawing::{Anchor, Drawing, Point, Segment};
use super::font::TextStyle;
use crate::games::cross::export::gaps;
use crate::games::cross::puzzle::{Cell, Puzzle};

// These lengths are fractions of the side of a cell.
const BORDER_THICKNESS: f32 = 1.0 / 24.0;
const NUMBER_SIZE: f32 = 0.35;
const NUMBER_MARGIN: f32 = 0.07;
const LETTER_SIZE: f32 = 0.56;
/// The middle of a letter's baseline. It is a little to the right, so that the number has room.
const LETTER_POSITION: Point = Point::new(0.54, 0.84);

// These lengths are in points.
const MAX_BORDER_THICKNESS: f32 = 1.0;
const MAX_NUMBER_SIZE: f32 = 8.0;

/// A grid whose cells are `side` points wide.
pub struct PaperGrid<'a> {
    pub puzzle: &'a Puzzle,
    pub side: f32,
}

impl<'a> PaperGrid<'a> {
    /// The largest grid that fits `width` by `height`, with cells of at most `max_side`.
    pub fn fitted(puzzle: &'a Puzzle, width: f32, height: f32, max_side: f32) -> Self {
        let side = max_side.min(width / puzzle.width() as f32).min(height / puzzle.height() as f32);
        PaperGrid { puzzle, side }
    }

    pub fn width(&self) -> f32 {
        self.side * self.puzzle.width() as f32
    }

    pub fn empty(&self) -> Drawing {
        let mut drawing = Drawing { height: self.side * self.puzzle.height() as f32, ..Drawing::default() };
        let border = (BORDER_THICKNESS * self.side).min(MAX_BORDER_THICKNESS);
        drawing.draw(border / 3.0, self.hatching());
        drawing.draw(border, self.borders());

        let style = TextStyle::regular((NUMBER_SIZE * self.side).min(MAX_NUMBER_SIZE));
        let (margin, digit_height) = (NUMBER_MARGIN * self.side, 0.75 * style.size);
        for (cell, number) in self.puzzle.numbers() {
            let position = self.corner(cell).moved(margin, margin + digit_height);
            drawing.write(number.to_string(), style, Anchor::Start, position);
        }
        drawing
    }

    pub fn filled(&self) -> Drawing {
        let mut drawing = self.empty();
        let style = TextStyle::regular(LETTER_SIZE * self.side);
        for (cell, letter) in self.puzzle.letters() {
            let position =
                self.corner(cell).moved(LETTER_POSITION.x * self.side, LETTER_POSITION.y * self.side);
            drawing.write(letter, style, Anchor::Middle, position);
        }
        drawing
    }

    /// A border between two cells is listed once, because it looks thicker on a screen if it is drawn twice.
    fn borders(&self) -> impl Iterator<Item = Segment> {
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
    fn hatching(&self) -> impl Iterator<Item = Segment> {
        const DIAGONALS: [[(f32, f32); 2]; 5] = [
            [(0.0, 1.0), (1.0, 0.0)],
            [(0.0, 3.0), (3.0, 0.0)],
            [(0.0, 2.0), (2.0, 0.0)],
            [(1.0, 3.0), (3.0, 1.0)],
            [(2.0, 3.0), (3.0, 2.0)],
        ];
        let third = self.side / 3.0;
        gaps::enclosed(self.puzzle).into_iter().flat_map(move |gap| {
            DIAGONALS.map(|ends| ends.map(|(x, y)| self.corner(gap).moved(x * third, y * third)))
        })
    }

    fn corner(&self, cell: Cell) -> Point {
        Point::new(self.side * cell.col as f32, self.side * cell.row as f32)
    }
}
