//! The gaps that are surrounded by words. They are shaded, because a white one looks like a cell to fill.

use std::collections::BTreeSet;

use crate::games::cross::puzzle::{Cell, Puzzle};

/// The cells without a letter from which no path of such cells leads out of the grid.
pub fn enclosed(puzzle: &Puzzle) -> BTreeSet<Cell> {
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
        assert_eq!(enclosed(&samples::ring()), BTreeSet::from([Cell { row: 1, col: 1 }]));
        assert_eq!(enclosed(&samples::stripes(3, "")), BTreeSet::new());
    }
}
