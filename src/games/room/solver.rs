//! Three searches that are one loop, and differ only in which cell leaves the frontier next.
//!
//! The details give the figures of Berkeley's Pac-Man course: neighbours in the order n, s, e, o;
//! the goal is tested when it leaves the frontier and does not count as expanded; ties go first in,
//! first out.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::map::{Cell, Direction, Grid, Map, Tile};
use crate::games::budget::{Interrupted, Watcher};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray, strum::VariantNames)]
pub enum Algorithm {
    #[strum(serialize = "bfs")]
    BreadthFirst,
    #[strum(serialize = "astar")]
    AStar,
    #[strum(serialize = "dfs")]
    DepthFirst,
}

pub struct Search {
    pub algorithm: Algorithm,
    /// `None` if there is no way out.
    pub path: Option<Vec<Direction>>,
    pub expanded: usize,
    /// For each cell, how many were expanded before it; [`NEVER`] if it was not.
    pub order: Grid<u32>,
}

pub const NEVER: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Visit {
    cell: Cell,
    steps: u32,
    arrived_by: Option<Direction>,
}

enum Frontier {
    Queue(VecDeque<Visit>),
    Stack(Vec<Visit>),
    /// By steps so far plus the estimate, then by age.
    Cheapest {
        heap: BinaryHeap<Reverse<(u32, u32, Visit)>>,
        pushed: u32,
        estimates: Grid<u32>,
    },
}

impl Frontier {
    fn new(algorithm: Algorithm, map: &Map) -> Self {
        match algorithm {
            Algorithm::BreadthFirst => Self::Queue(VecDeque::new()),
            Algorithm::DepthFirst => Self::Stack(Vec::new()),
            Algorithm::AStar => {
                Self::Cheapest { heap: BinaryHeap::new(), pushed: 0, estimates: distances_to_exits(map) }
            }
        }
    }

    fn push(&mut self, visit: Visit) {
        match self {
            Self::Queue(queue) => queue.push_back(visit),
            Self::Stack(stack) => stack.push(visit),
            Self::Cheapest { heap, pushed, estimates } => {
                *pushed += 1;
                heap.push(Reverse((visit.steps.saturating_add(estimates[visit.cell]), *pushed, visit)));
            }
        }
    }

    fn pop(&mut self) -> Option<Visit> {
        match self {
            Self::Queue(queue) => queue.pop_front(),
            Self::Stack(stack) => stack.pop(),
            Self::Cheapest { heap, .. } => heap.pop().map(|Reverse((.., visit))| visit),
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
    let mut order = Grid::filled(map.height, map.width, NEVER);
    let mut arrivals = Grid::filled(map.height, map.width, None);
    let mut expanded = 0;
    let mut frontier = Frontier::new(algorithm, map);
    frontier.push(Visit { cell: start, steps: 0, arrived_by: None });
    while let Some(Visit { cell, steps, arrived_by }) = frontier.pop() {
        if order[cell] != NEVER {
            continue;
        }
        arrivals[cell] = arrived_by;
        if map[cell] == Tile::Exit {
            return Ok(Search { algorithm, path: Some(path_to(cell, &arrivals)), expanded, order });
        }
        order[cell] = expanded as u32;
        expanded += 1;
        if expanded.is_multiple_of(REPORT_EVERY) {
            watcher.progress(expanded as u64, map.area() as u64)?;
        }
        for step in Direction::ALL {
            let is_new =
                |next: &Cell| matches!(map[*next], Tile::Floor | Tile::Exit) && order[*next] == NEVER;
            if let Some(next) = map.neighbour(cell, step).filter(is_new) {
                frontier.push(Visit { cell: next, steps: steps + 1, arrived_by: Some(step) });
            }
        }
    }
    Ok(Search { algorithm, path: None, expanded, order })
}

fn path_to(goal: Cell, arrivals: &Grid<Option<Direction>>) -> Vec<Direction> {
    let back =
        std::iter::successors(Some(goal), |&cell| arrivals.neighbour(cell, arrivals[cell]?.opposite()));
    let mut path: Vec<Direction> = back.filter_map(|cell| arrivals[cell]).collect();
    path.reverse();
    path
}

/// The Manhattan distance to the nearest exit, in two sweeps however many exits there are.
fn distances_to_exits(map: &Map) -> Grid<u32> {
    let mut distances = Grid::filled(map.height, map.width, u32::MAX);
    let mut relax = |cell: Cell, swept: [Direction; 2]| {
        let through = swept.map(|step| {
            map.neighbour(cell, step).map_or(u32::MAX, |other| distances[other].saturating_add(1))
        });
        distances[cell] =
            if map[cell] == Tile::Exit { 0 } else { distances[cell].min(through[0]).min(through[1]) };
    };
    map.cells().for_each(|cell| relax(cell, [Direction::North, Direction::West]));
    map.cells().rev().for_each(|cell| relax(cell, [Direction::South, Direction::East]));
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
