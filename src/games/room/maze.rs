//! Random mazes. What a seed gives is promised, so a better generator needs a new name.

use super::map::{Cell, Direction, Grid, Map, Tile};
use crate::games::random::Random;

pub const SMALLEST: usize = 5;
/// One wall in this many is opened again, so that there are several ways and searches differ.
const SHORTCUT_ODDS: usize = 12;

/// A walled square maze, and its start. Every room in it can be reached.
pub fn generate(side: usize, random: &mut Random) -> (Map, Cell) {
    // Rooms lie two cells apart. An even side gets one thicker wall.
    let rooms = (side - 1) / 2;
    let thick_after = if side.is_multiple_of(2) { (rooms - 1) / 2 } else { rooms };
    let line = |index: usize| 2 * index + 1 + usize::from(index > thick_after);
    let on_map = |room: Cell| Cell { row: line(room.row), col: line(room.col) };

    let mut map = Map::filled(side, side, Tile::Wall);
    let mut join = |one: Cell, other: Cell| {
        let (from, to) = (on_map(one.min(other)), on_map(one.max(other)));
        for row in from.row..=to.row {
            (from.col..=to.col).for_each(|col| map[Cell { row, col }] = Tile::Floor);
        }
    };

    let start = Cell { row: 0, col: 0 };
    let mut visited = Grid::filled(rooms, rooms, false);
    visited[start] = true;
    let mut trail = vec![start];
    while let Some(&room) = trail.last() {
        let fresh = || {
            Direction::ALL
                .into_iter()
                .filter_map(|step| visited.neighbour(room, step))
                .filter(|&next| !visited[next])
        };
        match fresh().nth(random.below(fresh().count())) {
            Some(next) => {
                visited[next] = true;
                join(room, next);
                trail.push(next);
            }
            None => {
                trail.pop();
            }
        }
    }
    for room in visited.cells() {
        for next in
            [Direction::South, Direction::East].into_iter().filter_map(|step| visited.neighbour(room, step))
        {
            if random.below(SHORTCUT_ODDS) == 0 {
                join(room, next);
            }
        }
    }
    map[on_map(Cell { row: rooms - 1, col: rooms - 1 })] = Tile::Exit;
    (map, on_map(start))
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
            let (map, start) = generate(side, &mut random);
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
