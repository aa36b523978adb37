//! Checks layouts in tests. It reads the finished grid, and shares no code with the generators.

use std::collections::{BTreeMap, BTreeSet};

use crate::games::cross::puzzle::{Cell, Direction, Placement};

type FilledCells = BTreeMap<Cell, char>;
type LetterRun = (Cell, Direction, String);

/// Whether `placements` make one connected grid, from row 0 and column 0, whose runs of two
/// letters or more are exactly the placed words, each used once.
pub fn check(words: &[&str], placements: &[Placement]) -> Result<(), String> {
    let mut used = BTreeSet::new();
    let mut placed = BTreeSet::new();
    for &Placement { word, start, direction } in placements {
        let word = *words.get(word).ok_or(format!("there is no word {word}"))?;
        if !used.insert(word) {
            return Err(format!("{word} is placed twice"));
        }
        placed.insert((start, direction, word.to_owned()));
    }
    let grid = fill(&placed)?;
    if let Some((start, direction, word)) = runs(&grid).symmetric_difference(&placed).next() {
        return Err(format!("the grid and the words differ on {word}, {direction:?} from {start:?}"));
    }
    if !is_connected(&grid) {
        return Err("the grid is in several pieces".to_owned());
    }
    if !grid.is_empty() && (grid.keys().all(|cell| cell.row > 0) || grid.keys().all(|cell| cell.col > 0)) {
        return Err("the grid does not start at row 0 and column 0".to_owned());
    }
    Ok(())
}

fn line(start: Cell, direction: Direction) -> impl Iterator<Item = Cell> {
    (0..).map(move |step| match direction {
        Direction::Across => Cell { col: start.col + step, ..start },
        Direction::Down => Cell { row: start.row + step, ..start },
    })
}

fn fill(placed: &BTreeSet<LetterRun>) -> Result<FilledCells, String> {
    let mut grid = FilledCells::new();
    for (start, direction, word) in placed {
        for (cell, letter) in line(*start, *direction).zip(word.chars()) {
            if *grid.entry(cell).or_insert(letter) != letter {
                return Err(format!("{word} clashes at {cell:?}"));
            }
        }
    }
    Ok(grid)
}

fn runs(grid: &FilledCells) -> BTreeSet<LetterRun> {
    let mut runs = BTreeSet::new();
    for direction in [Direction::Across, Direction::Down] {
        let mut read = BTreeSet::new();
        // In reading order, a run's first cell comes before its others.
        for &start in grid.keys() {
            let unread = |cell| grid.get(&cell).filter(|_| read.insert(cell));
            let run: String = line(start, direction).map_while(unread).collect();
            if run.chars().count() >= 2 {
                runs.insert((start, direction, run));
            }
        }
    }
    runs
}

fn is_connected(grid: &FilledCells) -> bool {
    let mut unreached: BTreeSet<Cell> = grid.keys().copied().collect();
    let mut reached = Vec::from_iter(unreached.pop_first());
    while let Some(Cell { row, col }) = reached.pop() {
        let around = [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)];
        reached.extend(around.into_iter().filter_map(|(row, col)| unreached.take(&Cell { row, col })));
    }
    unreached.is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;
    use Direction::{Across, Down};

    fn verdict(entries: &[(&str, usize, usize, Direction)]) -> Result<(), String> {
        let words: Vec<&str> = entries.iter().map(|entry| entry.0).collect();
        let placements: Vec<Placement> = (entries.iter().enumerate())
            .map(|(word, &(_, row, col, direction))| Placement { word, start: Cell { row, col }, direction })
            .collect();
        check(&words, &placements)
    }

    #[test]
    fn accepts_a_crossword() {
        assert_eq!(verdict(&[("AÑO", 0, 0, Across), ("OSO", 0, 2, Down), ("OLA", 2, 2, Across)]), Ok(()));
    }

    #[test]
    fn names_each_kind_of_fault() {
        for (entry, fault) in [
            (("CART", 0, 0, Down), "twice"),
            (("DOG", 0, 0, Down), "clashes"),
            (("DOG", 1, 3, Across), "differ on TD"),
            (("DOG", 0, 4, Across), "differ on CART"),
            (("CAR", 0, 0, Across), "differ on CAR"),
            (("DOG", 2, 0, Across), "pieces"),
        ] {
            let complaint = verdict(&[("CART", 0, 0, Across), entry]).unwrap_err();
            assert!(complaint.contains(fault), "{complaint}");
        }
        assert!(verdict(&[("CART", 0, 1, Across)]).unwrap_err().contains("column 0"));
    }
}
