//! Arranging the grid and the clues so that both stay on the screen.

use super::clues::Clues;
use super::grid::{Numbering, TerminalGrid};
use crate::games::cross::play::{Play, PuzzleStyle};
use crate::output::{Screen, Text};

/// The columns between the grid and the clues beside it.
const COLUMNS_BETWEEN: usize = 2;
const MIN_CLUE_COLUMNS: usize = 17;
const MAX_CLUE_COLUMNS: usize = 100;

/// A free puzzle gets numbers in its squares, unless only narrower squares leave room for the grid or clues.
pub fn numbering(play: &Play, screen: Screen) -> Numbering {
    /// This is room for the prompt, a reply and a few clues.
    const LINES_BELOW_GRID: usize = 9;
    if play.style == PuzzleStyle::Comb {
        return Numbering::Comb;
    }
    let [numbered, narrow] = [Numbering::InSquares, Numbering::Coordinates]
        .map(|numbering| TerminalGrid::new(play, numbering).width());
    let has_room_beside = |width| width + COLUMNS_BETWEEN + MIN_CLUE_COLUMNS <= screen.width;
    let has_room_below = screen == Screen::PAPER || play.puzzle.height() + LINES_BELOW_GRID <= screen.height;
    let numbers_fit = numbered <= screen.width && play.puzzle.numbers().len() <= Numbering::MAX_NUMBER;
    if numbers_fit && (has_room_beside(numbered) || has_room_below || !has_room_beside(narrow)) {
        Numbering::InSquares
    } else {
        Numbering::Coordinates
    }
}

/// The grid with all the clues below it.
pub fn stacked(grid: &TerminalGrid, clues: &Clues, width: usize) -> Vec<Text> {
    one_above_the_other(grid.lines(), clues.all(width.min(MAX_CLUE_COLUMNS)))
}

/// All the clues with the grid below them, so that it is not the grid that scrolls away.
pub fn clues_first(grid: &TerminalGrid, clues: &Clues, width: usize) -> Vec<Text> {
    one_above_the_other(clues.all(width.min(MAX_CLUE_COLUMNS)), grid.lines())
}

/// The grid with as many clues as fit in `screen`, below it or beside it. They start at `first_clue`.
pub fn fitted(grid: &TerminalGrid, clues: &Clues, first_clue: usize, screen: Screen) -> Vec<Text> {
    let grid_lines = grid.lines_within(screen.height);
    let height_below = screen.height.saturating_sub(grid_lines.len() + 1);
    let below = clues.excerpt(first_clue, screen.width.min(MAX_CLUE_COLUMNS), height_below);
    let width_beside = screen.width.saturating_sub(grid.width() + COLUMNS_BETWEEN).min(MAX_CLUE_COLUMNS);
    let beside =
        (width_beside >= MIN_CLUE_COLUMNS).then(|| clues.excerpt(first_clue, width_beside, screen.height));
    match beside {
        Some(beside) if beside.clue_count > below.clue_count => {
            // The top of a very tall grid scrolls away, so the clues start lower down.
            let hidden_lines = vec![Text::new(); grid_lines.len().saturating_sub(screen.height)];
            side_by_side(grid_lines, [hidden_lines, beside.lines].concat(), grid.width() + COLUMNS_BETWEEN)
        }
        _ if below.clue_count > 0 => one_above_the_other(grid_lines, below.lines),
        _ => clues_first(grid, clues, screen.width),
    }
}

fn one_above_the_other(upper: Vec<Text>, lower: Vec<Text>) -> Vec<Text> {
    let blank = (!upper.is_empty() && !lower.is_empty()).then(Text::new);
    upper.into_iter().chain(blank).chain(lower).collect()
}

fn side_by_side(mut left: Vec<Text>, right: Vec<Text>, left_width: usize) -> Vec<Text> {
    left.resize(left.len().max(right.len()), Text::new());
    for (line, addition) in left.iter_mut().zip(right).filter(|(_, addition)| !addition.is_empty()) {
        *line = std::mem::take(line).padded(left_width).then(addition);
    }
    left
}
