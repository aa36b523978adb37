//! Arranging the grid and the clues so that both stay on the screen.

use super::clues::Clues;
use super::grid::{Grid, Guide};
use crate::games::cross::rules::{Play, PuzzleStyle};
use crate::output::{Screen, Text};

/// The columns between the grid and the clues beside it.
const GAP: usize = 2;
const NARROWEST_CLUES: usize = 17;
const WIDEST_CLUES: usize = 100;

/// Numbers in the squares, unless only the narrower squares leave room for the grid or for the clues.
pub fn guide(play: &Play, screen: Screen) -> Guide {
    /// The prompt, a reply and a few clues.
    const LINES_BELOW_GRID: usize = 9;
    if play.style == PuzzleStyle::Comb {
        return Guide::Labels;
    }
    let [numbered, narrow] = [Guide::Numbers, Guide::Coordinates].map(|guide| Grid::new(play, guide).width());
    let has_room_beside = |width| width + GAP + NARROWEST_CLUES <= screen.width;
    let has_room_below = screen == Screen::PAPER || play.puzzle.height() + LINES_BELOW_GRID <= screen.height;
    let numbers_fit = numbered <= screen.width && play.puzzle.numbers().len() <= Guide::LARGEST_NUMBER;
    if numbers_fit && (has_room_beside(numbered) || has_room_below || !has_room_beside(narrow)) {
        Guide::Numbers
    } else {
        Guide::Coordinates
    }
}

/// The grid with all the clues below it.
pub fn stacked(grid: &Grid, clues: &Clues, width: usize) -> Vec<Text> {
    one_above_the_other(grid.lines(), clues.all(width.min(WIDEST_CLUES)))
}

/// All the clues with the grid below them, so that it is not the grid that scrolls away.
pub fn clues_first(grid: &Grid, clues: &Clues, width: usize) -> Vec<Text> {
    one_above_the_other(clues.all(width.min(WIDEST_CLUES)), grid.lines())
}

/// The grid with as many clues as fit in `screen`, below it or beside it. They start at `first_clue`.
pub fn fitted(grid: &Grid, clues: &Clues, first_clue: usize, screen: Screen) -> Vec<Text> {
    let grid_lines = grid.lines_within(screen.height);
    let height_below = screen.height.saturating_sub(grid_lines.len() + 1);
    let below = clues.excerpt(first_clue, screen.width.min(WIDEST_CLUES), height_below);
    let width_beside = screen.width.saturating_sub(grid.width() + GAP).min(WIDEST_CLUES);
    let beside =
        (width_beside >= NARROWEST_CLUES).then(|| clues.excerpt(first_clue, width_beside, screen.height));
    match beside {
        Some(beside) if beside.clue_count > below.clue_count => {
            // The top of a very tall grid scrolls away, so the clues start lower down.
            let hidden_lines = vec![Text::new(); grid_lines.len().saturating_sub(screen.height)];
            side_by_side(grid_lines, [hidden_lines, beside.lines].concat(), grid.width() + GAP)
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
