//! A puzzle's grid in the terminal.

use std::collections::BTreeMap;

use unicode_width::UnicodeWidthStr;

use crate::games::cross::puzzle::{Cell, Direction};
use crate::games::cross::rules::{self, Play};
use crate::output::{Page, Style, Text};

/// Which letters are filled in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Letters {
    Known,
    All,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Ours,
    Sheet,
}

const MARGIN: usize = 4;
/// A numbered square: two small digits, then its letter.
const NUMBERED: usize = 3;
const NARROW: usize = 2;

/// A free grid that is too large for numbered squares, or whose letters are too wide, gets row and column numbers instead.
pub fn needs_rulers(play: &Play, page: &Page) -> bool {
    play.style == rules::Style::Free
        && (play.puzzle.width() * NUMBERED > page.screen.width
            || play.puzzle.numbers().len() > 99
            || play.puzzle.entries.iter().any(|entry| entry.answer.width() > entry.answer.chars().count()))
}

pub fn draw(page: &mut Page, play: &Play, letters: Letters, look: Look) {
    let blank = if look == Look::Sheet { '.' } else { '·' };
    let shown = |(cell, letter)| {
        (cell, if letters == Letters::All || play.known.contains(&cell) { letter } else { blank })
    };
    let grid = Grid { play, squares: play.puzzle.letters().into_iter().map(shown).collect(), look };
    match play.style {
        rules::Style::Comb => grid.comb(page),
        rules::Style::Free if needs_rulers(play, page) => grid.ruled(page),
        rules::Style::Free => grid.numbered(page),
    }
}

struct Grid<'a> {
    play: &'a Play,
    squares: BTreeMap<Cell, char>,
    look: Look,
}

impl Grid<'_> {
    /// Numbers above the down words, and `H` beside the across word.
    fn comb(&self, page: &mut Page) {
        let (mut heading, mut across_row) = (Text::new(), 0);
        let width =
            if self.look == Look::Sheet || MARGIN + self.play.puzzle.width() * NUMBERED > page.screen.width {
                NARROW
            } else {
                NUMBERED
            };
        for (label, entry) in self.play.labelled() {
            match entry.direction {
                Direction::Across => across_row = entry.start.row,
                Direction::Down => {
                    heading = heading
                        .padded(MARGIN + entry.start.col * width + width - NARROW)
                        .and(Style::Command, label)
                }
            }
        }
        page.line(heading);
        if self.look == Look::Sheet {
            page.blank();
        }
        let margin = |row| Text::of(Style::Command, if row == across_row { "H" } else { "" }).padded(MARGIN);
        self.rows(page, width, margin, |_, letter| format!("{letter:>0$}", width - 1));
    }

    fn numbered(&self, page: &mut Page) {
        let numbers = self.play.puzzle.numbers();
        let small =
            |digit: char| digit.to_digit(10).and_then(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit as usize));
        let number = |cell| {
            numbers.get(&cell).map(|number| number.to_string().chars().filter_map(small).collect::<String>())
        };
        self.rows(
            page,
            NUMBERED,
            |_| Text::new(),
            |cell, letter| format!("{:>2}{letter}", number(cell).unwrap_or_default()),
        );
    }

    fn ruled(&self, page: &mut Page) {
        let marks = (0..self.play.puzzle.width()).filter(|col| col % 5 == 4 || *col == 0);
        page.line(
            marks.fold(Text::new(), |ruler, col| {
                ruler.padded(MARGIN + col * NARROW).and(Style::Quiet, col + 1)
            }),
        );
        self.rows(
            page,
            NARROW,
            |row| Text::of(Style::Quiet, format!("{:>3} ", row + 1)),
            |_, letter| letter.to_string(),
        );
    }

    fn rows(
        &self,
        page: &mut Page,
        width: usize,
        margin: impl Fn(usize) -> Text,
        square: impl Fn(Cell, char) -> String,
    ) {
        let style = if self.look == Look::Sheet { Style::Plain } else { Style::Square };
        for row in 0..self.play.puzzle.height() {
            let mut line = margin(row);
            let start = line.width();
            for (&cell, &letter) in self.squares.range(Cell { row, col: 0 }..Cell { row: row + 1, col: 0 }) {
                let content = Text::of(style, square(cell, letter));
                let filling = " ".repeat(width.saturating_sub(content.width()));
                line = line.padded(start + cell.col * width).then(content.and(style, filling));
            }
            page.line(if self.look == Look::Sheet { line.without_trailing_spaces() } else { line });
        }
    }
}
