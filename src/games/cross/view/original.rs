//! A puzzle as the original exercise prints it.

use super::arrange;
use super::grid::{LEFT_TO_RIGHT_MARK, Numbering, TerminalGrid, shown_column};
use crate::games::cross::play::{Play, PuzzleStyle};
use crate::games::cross::puzzle::{Cell, Direction};
use crate::output::drawing::is_right_to_left;
use crate::output::{Page, Screen, Style, Text};

const PUZZLE: &str = "CRUCIGRAMA";
const CLUES: &str = "DEFINICIONES";
const SOLUTION: &str = "SOLUCION";

const MARGIN: usize = 4;
const CELL_WIDTH: usize = 2;

pub fn puzzle(page: &mut Page, play: &Play) {
    heading(page, PUZZLE);
    grid(page, play);
    page.blank();
    heading(page, CLUES);
    let needs_coordinates = numbering(page, play) == Numbering::Coordinates;
    for (label, entry) in play.labelled() {
        let Cell { row, col } = entry.start;
        let place = if needs_coordinates { format!(" [{},{}]", row + 1, col + 1) } else { String::new() };
        page.line(Text::of(Style::Plain, format!("{label}. {}{place}", entry.clue)));
    }
}

pub fn solution(page: &mut Page, play: &Play) {
    page.blank();
    heading(page, SOLUTION);
    grid(page, &play.solved());
}

fn heading(page: &mut Page, heading: &str) {
    page.line(Text::of(Style::Heading, heading));
    page.blank();
}

/// The clues always follow the grid, so the height of the screen does not matter.
fn numbering(page: &Page, play: &Play) -> Numbering {
    arrange::numbering(play, Screen { height: usize::MAX, ..page.screen })
}

/// The original exercise has only combs, so a free puzzle is drawn as it is without `lang original`.
fn grid(page: &mut Page, play: &Play) {
    match play.style {
        PuzzleStyle::Comb => comb(page, play),
        PuzzleStyle::Free => page.lines(TerminalGrid::new(play, numbering(page, play)).lines()),
    }
}

/// The numbers stand above the down words, and `H` stands beside the across word.
fn comb(page: &mut Page, play: &Play) {
    let column_of = |cell: Cell| MARGIN + shown_column(&play.puzzle, cell.col) * CELL_WIDTH;
    let (mut numbers, mut rows) = (Text::new(), vec![Text::new(); play.puzzle.height()]);
    let (mut entries, mut letters) = (play.labelled(), Vec::from_iter(play.puzzle.letters()));
    entries.sort_by_key(|(_, entry)| column_of(entry.start));
    letters.sort_by_key(|&(cell, _)| column_of(cell));
    for (label, entry) in entries {
        match entry.direction {
            Direction::Across => rows[entry.start.row] = Text::of(Style::Command, label),
            Direction::Down => numbers = numbers.padded(column_of(entry.start)).and(Style::Command, label),
        }
    }
    for (cell, letter) in letters {
        let shown = if play.known.contains(&cell) { letter } else { "." };
        rows[cell.row] = std::mem::take(&mut rows[cell.row]).padded(column_of(cell)).and(Style::Plain, shown);
        if is_right_to_left(shown) {
            rows[cell.row].push(Style::Plain, LEFT_TO_RIGHT_MARK);
        }
    }
    page.line(numbers);
    page.blank();
    page.lines(rows);
}
