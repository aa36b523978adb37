//! Breadth-first search, A* and depth-first search. They share one loop, and differ only in which cell
//! leaves the frontier next.
//!
//! These details give the same figures as Berkeley's Pac-Man course:
//! - Neighbours are tried in the order north, south, east, west.
//! - A cell is tested for the exit when it leaves the frontier. The exit does not count as expanded.
//! - Of two equally good cells, the one that entered the frontier first leaves it first.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::map::{Cell, Direction, Grid, MAX_SIDE, Map, Tile};
use crate::games::budget::{Interrupted, Watcher};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray, VariantNames)]
pub enum Algorithm {
    #[serde(rename = "bfs")]
    #[strum(serialize = "bfs")]
    BreadthFirst,
    #[serde(rename = "astar")]
    #[strum(serialize = "astar")]
    AStar,
    #[serde(rename = "dfs")]
    #[strum(serialize = "dfs")]
    DepthFirst,
}

pub struct Search {
    pub algorithm: Algorithm,
    /// `None` if there is no way out.
    pub path: Option<Vec<Direction>>,
    pub expanded: usize,
    /// For each cell, how many cells were expanded before it, or `u32::MAX` if it was not expanded.
    order: Grid<u32>,
}

impl Search {
    /// Whether `cell` is one of the first `count` cells that were expanded.
    pub fn is_among_first(&self, cell: Cell, count: usize) -> bool {
        (self.order[cell] as usize) < count
    }
}

/// A cell in the frontier. Its numbers are small, because a frontier can hold millions of cells.
#[derive(Clone, Copy)]
struct Visit {
    row: u16,
    col: u16,
    arrived_by: Option<Direction>,
}

impl Visit {
    fn new(cell: Cell, arrived_by: Option<Direction>) -> Self {
        Self { row: cell.row as u16, col: cell.col as u16, arrived_by }
    }

    fn cell(self) -> Cell {
        Cell { row: self.row.into(), col: self.col.into() }
    }
}

/// The cells that were seen and are not expanded yet.
enum Frontier {
    Queue(VecDeque<Visit>),
    Stack(Vec<Visit>),
    /// The priority queue of A*, as a bucket queue. The cost of a cell is the steps to it plus its
    /// estimate. One step changes the estimate by at most 1, so it raises the cost by 0, 1 or 2. Three
    /// buckets are therefore enough: one for the lowest cost, and one for each of the next two costs.
    ByCost {
        queues: [VecDeque<Visit>; 3],
        estimates: Grid<u16>,
    },
}

impl Frontier {
    fn new(algorithm: Algorithm, map: &Map, start: Cell) -> Self {
        const INITIAL_CAPACITY: usize = 32;
        let empty = || VecDeque::with_capacity(INITIAL_CAPACITY);
        let mut first = empty();
        first.push_back(Visit::new(start, None));
        match algorithm {
            Algorithm::BreadthFirst => Self::Queue(first),
            Algorithm::DepthFirst => Self::Stack(first.into()),
            Algorithm::AStar => {
                Self::ByCost { queues: [first, VecDeque::new(), empty()], estimates: distances_to_exits(map) }
            }
        }
    }

    /// Adds the cell that is one step from `from`, the cell that left the frontier last.
    #[inline]
    fn push(&mut self, from: Cell, step: Direction) {
        let visit = Visit::new(from.next(step), Some(step));
        match self {
            Self::Queue(queue) => queue.push_back(visit),
            Self::Stack(stack) => stack.push(visit),
            Self::ByCost { queues, estimates } => {
                let extra_cost = 1 + estimates[from.next(step)] - estimates[from];
                queues[usize::from(extra_cost)].push_back(visit);
            }
        }
    }

    fn pop(&mut self) -> Option<Visit> {
        match self {
            Self::Queue(queue) => queue.pop_front(),
            Self::Stack(stack) => stack.pop(),
            Self::ByCost { queues, .. } => {
                if queues[0].is_empty() {
                    let cheapest = queues.iter().position(|queue| !queue.is_empty())?;
                    queues.rotate_left(cheapest);
                }
                queues[0].pop_front()
            }
        }
    }
}

pub fn search(
    map: &Map,
    start: Cell,
    algorithm: Algorithm,
    watcher: &dyn Watcher,
) -> Result<Search, Interrupted> {
    const REPORT_EVERY: usize = 1 << 16;
    // The cells that can be entered and are not expanded yet.
    let mut is_open = map.converted(|tile| matches!(tile, Tile::Floor | Tile::Exit));
    let mut order = Grid::filled(map.height, map.width, u32::MAX);
    let mut arrivals = Grid::filled(map.height, map.width, None);
    let mut expanded = 0;
    let mut frontier = Frontier::new(algorithm, map, start);
    while let Some(visit) = frontier.pop() {
        let cell = visit.cell();
        if !std::mem::take(&mut is_open[cell]) {
            continue;
        }
        arrivals[cell] = visit.arrived_by;
        if map[cell] == Tile::Exit {
            return Ok(Search { algorithm, path: Some(path_to(cell, &arrivals)), expanded, order });
        }
        order[cell] = expanded as u32;
        expanded += 1;
        if expanded.is_multiple_of(REPORT_EVERY) {
            watcher.progress(expanded as u64, map.area() as u64)?;
        }
        for step in Direction::ALL {
            if is_open.get(cell.next(step)) == Some(&true) {
                frontier.push(cell, step);
            }
        }
    }
    Ok(Search { algorithm, path: None, expanded, order })
}

/// `arrivals` holds the step by which the search entered each cell.
fn path_to(goal: Cell, arrivals: &Grid<Option<Direction>>) -> Vec<Direction> {
    let mut path = Vec::with_capacity(2 * (arrivals.height + arrivals.width));
    let mut cell = goal;
    while let Some(step) = arrivals[cell] {
        path.push(step);
        cell = cell.next(step.opposite());
    }
    path.reverse();
    path
}

/// The Manhattan distance from each cell to the nearest exit (a distance transform). The distances spread
/// along the rows and then along the columns, so the time does not depend on the number of exits.
fn distances_to_exits(map: &Map) -> Grid<u16> {
    /// More than any distance on a map.
    const FAR: u16 = 2 * MAX_SIDE as u16;

    fn spread_along_row<'a>(row: impl Iterator<Item = &'a mut u16>) {
        row.fold(FAR, |previous, distance| {
            *distance = (*distance).min(previous + 1);
            *distance
        });
    }

    fn spread_along_columns<'a>(rows: impl Iterator<Item = &'a mut [u16]>) {
        rows.reduce(|previous, row| {
            row.iter_mut()
                .zip(previous)
                .for_each(|(distance, other)| *distance = (*distance).min(*other + 1));
            row
        });
    }

    let mut distances = map.converted(|&tile| if tile == Tile::Exit { 0 } else { FAR });
    for row in distances.rows_mut().filter(|row| row.contains(&0)) {
        spread_along_row(row.iter_mut());
        spread_along_row(row.iter_mut().rev());
    }
    spread_along_columns(distances.rows_mut());
    spread_along_columns(distances.rows_mut().rev());
    distances
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::Choice;
    use crate::games::State;
    use crate::games::budget::Unwatched;
    use crate::games::random::Random;
    use crate::games::room::rules::Play;

    const START: Cell = Cell { row: 0, col: 0 };

    /// Spreads step counts until nothing changes.
    fn shortest_by_brute_force(map: &Map) -> Option<usize> {
        let mut reached = vec![START];
        for steps in 0..map.area() {
            if reached.iter().any(|&cell| map[cell] == Tile::Exit) {
                return Some(steps);
            }
            let touches = |cell: Cell| {
                reached.iter().any(|other| other.row.abs_diff(cell.row) + other.col.abs_diff(cell.col) <= 1)
            };
            reached = map
                .cells()
                .filter(|&cell| matches!(map[cell], Tile::Floor | Tile::Exit) && touches(cell))
                .collect();
        }
        None
    }

    #[test]
    fn paths_win_and_two_searches_find_the_shortest() {
        let mut random = Random::new(1, "maps");
        for _ in 0..300 {
            let mut map = Map::filled(random.between(1, 7), random.between(2, 7), Tile::Floor);
            for cell in map.cells().skip(1) {
                map[cell] = [Tile::Exit, Tile::Hole, Tile::Wall, Tile::Wall]
                    .get(random.below(14))
                    .copied()
                    .unwrap_or(Tile::Floor);
            }
            let shortest = shortest_by_brute_force(&map);
            for &algorithm in Algorithm::ALL {
                let path = search(&map, START, algorithm, &Unwatched).unwrap().path;
                let end = path
                    .iter()
                    .flatten()
                    .fold(Play::single(map.clone(), START), |play, &step| play.step(step).0);
                assert_eq!(end.state == State::Won, shortest.is_some());
                assert!(algorithm == Algorithm::DepthFirst || path.map(|path| path.len()) == shortest);
            }
        }
    }

    #[test]
    fn the_estimate_is_the_distance_to_the_nearest_exit() {
        let mut random = Random::new(1, "exits");
        for _ in 0..100 {
            let map = Map::filled(random.between(1, 9), random.between(1, 9), Tile::Floor)
                .converted(|&floor| if random.below(9) == 0 { Tile::Exit } else { floor });
            let distances = distances_to_exits(&map);
            for cell in map.cells() {
                let exits = map.cells().filter(|&exit| map[exit] == Tile::Exit);
                let nearest =
                    exits.map(|exit| exit.row.abs_diff(cell.row) + exit.col.abs_diff(cell.col)).min();
                assert_eq!(usize::from(distances[cell]), nearest.unwrap_or(2 * MAX_SIDE));
            }
        }
    }

    #[test]
    fn ties_are_broken_as_in_the_course() {
        let found = Algorithm::ALL
            .iter()
            .map(|&algorithm| search(&Map::level(1), START, algorithm, &Unwatched).unwrap());
        let figures: Vec<(String, usize)> = found
            .map(|search| (search.path.unwrap().iter().map(|step| step.letter()).collect(), search.expanded))
            .collect();
        assert_eq!(figures, [("ssee".into(), 8), ("ssee".into(), 8), ("eesoosee".into(), 8)]);
    }
}
