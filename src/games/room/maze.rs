//! Random mazes, made by randomized depth-first search (the recursive backtracker).
//!
//! A maze is a grid of junctions that are two cells apart, with walls between them. The search digs a
//! passage to every junction. What a seed gives must never change, so a better generator needs a new name.

use super::map::{Cell, Direction, Grid, Map, Tile};
use crate::games::budget::{Interrupted, Watcher};
use crate::games::random::Random;

pub const MIN_SIDE: usize = 5;
/// One wall in this many is removed at the end, so that there are several ways and searches differ.
const SHORTCUT_ODDS: usize = 12;
const FIRST_JUNCTION: Cell = Cell { row: 0, col: 0 };

/// A square maze with a wall around it, and its start.
pub fn generate(side: usize, random: &mut Random, watcher: &dyn Watcher) -> Result<(Map, Cell), Interrupted> {
    let mut maze = Maze::of_walls(side);
    maze.dig_to_every_junction(random, watcher)?;
    maze.dig_shortcuts(random);
    let last = maze.junctions_per_side - 1;
    let (start, exit) = (maze.on_map(FIRST_JUNCTION), maze.on_map(Cell { row: last, col: last }));
    maze.map[start] = Tile::Floor;
    maze.map[exit] = Tile::Exit;
    Ok((maze.map, start))
}

struct Maze {
    map: Map,
    junctions_per_side: usize,
    /// If the side is even, the wall after this row and this column of junctions is two cells thick.
    thick_wall_after: usize,
}

impl Maze {
    fn of_walls(side: usize) -> Self {
        let junctions_per_side = (side - 1) / 2;
        let thick_wall_after = if side.is_multiple_of(2) { (junctions_per_side - 1) / 2 } else { usize::MAX };
        Self { map: Map::filled(side, side, Tile::Wall), junctions_per_side, thick_wall_after }
    }

    /// The cell of the map on which a junction lies.
    fn on_map(&self, junction: Cell) -> Cell {
        let line = |index: usize| 2 * index + 1 + usize::from(index > self.thick_wall_after);
        Cell { row: line(junction.row), col: line(junction.col) }
    }

    /// Digs a passage from a junction to its neighbour.
    #[inline]
    fn dig(&mut self, from: Cell, step: Direction) {
        let (mut cell, end) = (self.on_map(from), self.on_map(from.next(step)));
        while cell != end {
            cell = cell.next(step);
            self.map[cell] = Tile::Floor;
        }
    }

    fn dig_to_every_junction(
        &mut self,
        random: &mut Random,
        watcher: &dyn Watcher,
    ) -> Result<(), Interrupted> {
        const REPORT_EVERY: usize = 1 << 16;
        let mut visited = Grid::filled(self.junctions_per_side, self.junctions_per_side, false);
        visited[FIRST_JUNCTION] = true;
        let mut visited_count: usize = 1;
        let mut path = Vec::with_capacity(visited.area().min(REPORT_EVERY));
        path.push(FIRST_JUNCTION);
        while let Some(&junction) = path.last() {
            let Some(step) = step_to_unvisited(junction, &visited, random) else {
                path.pop();
                continue;
            };
            self.dig(junction, step);
            visited[junction.next(step)] = true;
            path.push(junction.next(step));
            visited_count += 1;
            if visited_count.is_multiple_of(REPORT_EVERY) {
                watcher.progress(visited_count as u64, visited.area() as u64)?;
            }
        }
        Ok(())
    }

    fn dig_shortcuts(&mut self, random: &mut Random) {
        let junctions = Grid::filled(self.junctions_per_side, self.junctions_per_side, ());
        junctions.cells().for_each(|junction| {
            for step in [Direction::South, Direction::East] {
                if junctions.contains(junction.next(step)) && random.below(SHORTCUT_ODDS) == 0 {
                    self.dig(junction, step);
                }
            }
        });
    }
}

/// A random step to a neighbour that is not visited yet. The choices are in an array, which needs no
/// allocation.
fn step_to_unvisited(junction: Cell, visited: &Grid<bool>, random: &mut Random) -> Option<Direction> {
    let (mut choices, mut count) = (Direction::ALL, 0);
    for step in Direction::ALL {
        choices[count] = step;
        count += usize::from(visited.get(junction.next(step)) == Some(&false));
    }
    random.pick(&choices[..count]).copied()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::budget::Unwatched;
    use crate::games::room::solver::{Algorithm, search};

    #[test]
    fn every_maze_is_walled_in_and_can_be_solved() {
        let mut random = Random::new(1, "maze");
        for side in MIN_SIDE..40 {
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
