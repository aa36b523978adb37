//! Random mazes. What a seed gives must never change, so a better generator needs a new name.

use super::map::{Cell, Direction, Grid, Map, Tile};
use crate::games::budget::{Interrupted, Watcher};
use crate::games::random::Random;

pub const SMALLEST: usize = 5;
/// One wall in this many is removed at the end, so that there are several ways and searches differ.
const SHORTCUT_ODDS: usize = 12;

/// A square maze with a wall around it, and its start.
///
/// The maze is a grid of junctions that are two cells apart. A depth-first walk in random directions
/// digs a passage to each junction, so each can be reached.
pub fn generate(side: usize, random: &mut Random, watcher: &dyn Watcher) -> Result<(Map, Cell), Interrupted> {
    const REPORT_EVERY: usize = 1 << 16;
    let junctions = (side - 1) / 2;
    // If the side is even, one wall in the middle is two cells thick.
    let thick_after = if side.is_multiple_of(2) { (junctions - 1) / 2 } else { junctions };
    let line = |index: usize| 2 * index + 1 + usize::from(index > thick_after);
    let on_map = |junction: Cell| Cell { row: line(junction.row), col: line(junction.col) };

    let start = Cell { row: 0, col: 0 };
    let mut map = Map::filled(side, side, Tile::Wall);
    map[on_map(start)] = Tile::Floor;
    let mut dig = |from: Cell, step: Direction| {
        let (mut cell, end) = (on_map(from), on_map(from.next(step)));
        while cell != end {
            cell = cell.next(step);
            map[cell] = Tile::Floor;
        }
    };

    let mut visited = Grid::filled(junctions, junctions, false);
    visited[start] = true;
    let mut path = Vec::with_capacity(visited.area().min(REPORT_EVERY));
    path.push(start);
    let mut reached: usize = 1;
    while let Some(&junction) = path.last() {
        let (mut choices, mut count) = (Direction::ALL, 0);
        for step in Direction::ALL {
            choices[count] = step;
            count += usize::from(visited.get(junction.next(step)) == Some(&false));
        }
        let Some(&step) = random.pick(&choices[..count]) else {
            path.pop();
            continue;
        };
        dig(junction, step);
        visited[junction.next(step)] = true;
        path.push(junction.next(step));
        reached += 1;
        if reached.is_multiple_of(REPORT_EVERY) {
            watcher.progress(reached as u64, visited.area() as u64)?;
        }
    }
    visited.cells().for_each(|junction| {
        for step in [Direction::South, Direction::East] {
            if visited.contains(junction.next(step)) && random.below(SHORTCUT_ODDS) == 0 {
                dig(junction, step);
            }
        }
    });
    map[on_map(Cell { row: junctions - 1, col: junctions - 1 })] = Tile::Exit;
    Ok((map, on_map(start)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::budget::Unwatched;
    use crate::games::room::solver::{Algorithm, search};

    #[test]
    fn every_maze_is_walled_in_and_can_be_solved() {
        let mut random = Random::new(1, "maze");
        for side in SMALLEST..40 {
            let (map, start) = generate(side, &mut random, &Unwatched).unwrap();
            let on_edge =
                |cell: &Cell| [cell.row, cell.col].iter().any(|&line| line == 0 || line == side - 1);
            assert!(map.cells().filter(on_edge).all(|cell| map[cell] == Tile::Wall), "{side}");
            assert!(
                search(&map, start, Algorithm::BreadthFirst, &Unwatched).unwrap().path.is_some(),
                "{side}"
            );
        }
    }
}
