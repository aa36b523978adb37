//! Steps, levels, winning and losing.

use std::sync::Arc;

use rpds::ListSync;

use super::map::{Cell, Direction, FIRST_SIDE, Map, Tile};
use crate::games::State;
use crate::games::random::Random;

/// The last level of the original exercise.
pub const DEFAULT_LAST_LEVEL: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The empty rooms of the original exercise, one after another.
    Levels { level: usize, last: usize },
    /// One map or maze.
    Single,
}

/// What a step led to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    Floor,
    /// The player does not move.
    Wall,
    Hole,
    /// The player does not move, and has lost.
    OffGrid,
    Exit,
}

/// A game that has started.
#[derive(Clone, Debug)]
pub struct Play {
    pub map: Arc<Map>,
    pub player: Cell,
    pub mode: Mode,
    pub state: State,
    /// The steps that moved the player in this level, the last one first. Earlier states share them.
    pub steps_back: ListSync<Direction>,
}

impl Play {
    pub fn single(map: Map, player: Cell) -> Self {
        Self {
            map: Arc::new(map),
            player,
            mode: Mode::Single,
            state: State::Playing,
            steps_back: ListSync::new_sync(),
        }
    }

    pub fn level(level: usize, last: usize, player: Cell) -> Self {
        Self { mode: Mode::Levels { level, last }, ..Self::single(Map::level(level), player) }
    }

    /// A step within this level. Its exit wins only if no level follows.
    pub fn step(&self, step: Direction) -> (Self, Landing) {
        let target = self.player.next(step);
        let (player, landing, state) = match self.map.get(target) {
            None => (self.player, Landing::OffGrid, State::Lost),
            Some(Tile::Wall) => (self.player, Landing::Wall, State::Playing),
            Some(Tile::Floor) => (target, Landing::Floor, State::Playing),
            Some(Tile::Hole) => (target, Landing::Hole, State::Lost),
            Some(Tile::Exit) if self.is_last_level() => (target, Landing::Exit, State::Won),
            Some(Tile::Exit) => (target, Landing::Exit, State::Playing),
        };
        let mut next = Self { player, state, ..self.clone() };
        if player != self.player {
            next.steps_back.push_front_mut(step);
        }
        (next, landing)
    }

    /// The cells on which the player has stood in this level, the start first.
    pub fn path(&self) -> Vec<Cell> {
        let mut path = vec![self.player];
        for step in &self.steps_back {
            path.push(path[path.len() - 1].next(step.opposite()));
        }
        path.reverse();
        path
    }

    /// The next level, with a new random start, if the player stands on an exit that leads to one.
    pub fn next_level(&self, random: &mut Random) -> Option<Self> {
        match self.mode {
            Mode::Levels { level, last } if level < last && self.map[self.player] == Tile::Exit => {
                Some(Self::level(level + 1, last, random_start(level + 1, random)))
            }
            _ => None,
        }
    }

    /// The same game, with one cell of the map changed.
    pub fn with_tile(&self, cell: Cell, tile: Tile) -> Self {
        let mut map = Map::clone(&self.map);
        map[cell] = tile;
        Self { map: Arc::new(map), ..self.clone() }
    }

    fn is_last_level(&self) -> bool {
        !matches!(self.mode, Mode::Levels { level, last } if level < last)
    }
}

/// Any cell except the last one, which is the exit.
pub fn random_start(level: usize, random: &mut Random) -> Cell {
    let side = level + FIRST_SIDE;
    let index = random.below(side * side - 1);
    Cell { row: index / side, col: index % side }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    const CORNER: Cell = Cell { row: 0, col: 0 };

    #[test]
    fn the_player_starts_anywhere_but_on_the_exit() {
        let mut random = Random::new(1, "room");
        let starts: BTreeSet<_> =
            (0..100).map(|_| random_start(0, &mut random)).map(|cell| (cell.row, cell.col)).collect();
        assert_eq!(starts, [(0, 0), (0, 1), (1, 0)].into());
    }

    #[test]
    fn leaving_the_grid_loses_and_the_player_does_not_move() {
        let (play, landing) = Play::level(0, 5, CORNER).step(Direction::West);
        assert_eq!((play.player, landing, play.state), (CORNER, Landing::OffGrid, State::Lost));
    }

    #[test]
    fn only_the_last_exit_wins() {
        let escape = |last| Play::level(0, last, CORNER).step(Direction::South).0.step(Direction::East).0;
        assert_eq!([escape(0).state, escape(1).state], [State::Won, State::Playing]);
        assert_eq!(escape(1).next_level(&mut Random::new(1, "room")).unwrap().map.width, 3);
    }

    #[test]
    fn the_path_has_only_the_steps_that_moved_the_player() {
        let start = Play::level(1, 1, CORNER).with_tile(Cell { row: 2, col: 0 }, Tile::Wall);
        let end =
            Direction::parse_steps("sse").unwrap().into_iter().fold(start, |play, step| play.step(step).0);
        assert_eq!(end.path(), [(0, 0), (1, 0), (1, 1)].map(|(row, col)| Cell { row, col }));
    }

    #[test]
    fn walls_stop_and_holes_lose() {
        let mut map = Map::level(0);
        (map[Cell { row: 0, col: 1 }], map[Cell { row: 1, col: 0 }]) = (Tile::Wall, Tile::Hole);
        let play = Play::single(map, CORNER);
        assert_eq!(play.step(Direction::East).0.player, CORNER);
        assert_eq!(play.step(Direction::South).0.state, State::Lost);
    }
}
