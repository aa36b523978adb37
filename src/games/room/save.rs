//! Room Escape in a save.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Room;
use super::map::{Cell, Direction, FIRST_SIDE, MAX_LEVEL, MAX_SIDE, Map, Tile};
use super::rules::{Mode, Play};
use super::solver::Algorithm;
use crate::games::{State, check_saved, invalid_saved};
use crate::output::Failure;

#[derive(Serialize, Deserialize)]
pub struct Saved {
    /// The rows do not show the player, who may stand on an exit or in a hole.
    map: Vec<String>,
    player: [usize; 2],
    /// This level and the last level. `None` for a single map.
    levels: Option<[usize; 2]>,
    state: State,
    /// The letters of the steps that moved the player in this level. Formats 1 and 2 do not have them.
    #[serde(default)]
    path: String,
    #[serde(default)]
    last_search: Option<(Algorithm, [usize; 2])>,
}

pub fn save(play: &Play, last_search: Option<(Algorithm, Cell)>) -> Saved {
    let levels = match play.mode {
        Mode::Levels { level, last } => Some([level, last]),
        Mode::Single => None,
    };
    Saved {
        map: play.map.rows(None),
        player: [play.player.row, play.player.col],
        levels,
        state: play.state,
        path: play.steps_back.reverse().iter().map(|step| step.letter()).collect(),
        last_search: last_search.map(|(algorithm, start)| (algorithm, [start.row, start.col])),
    }
}

pub fn restore(
    Saved { map, player: [row, col], levels, state, path, last_search }: Saved,
) -> Result<Room, Failure> {
    let rows: Option<Vec<Vec<Tile>>> =
        map.iter().map(|row| row.chars().map(Tile::from_symbol).collect()).collect();
    let is_rectangle = |rows: &Vec<Vec<Tile>>| {
        rows.len() <= MAX_SIDE && rows.iter().all(|row| row.len() == rows[0].len() && row.len() <= MAX_SIDE)
    };
    let map = Map::from_rows(&rows.filter(is_rectangle).unwrap_or_default());
    check_saved("map", map.area() > 0)?;
    let player = Cell { row, col };
    check_saved(
        "player",
        map.get(player).is_some_and(|&tile| tile == Tile::Floor || state != State::Playing),
    )?;
    // `room set` can change the tiles of a level, but not its size.
    let is_valid = |[level, last]: [usize; 2]| {
        level <= last && last <= MAX_LEVEL && [map.height, map.width] == [level + FIRST_SIDE; 2]
    };
    check_saved("levels", levels.is_none_or(is_valid))?;
    let mode = levels.map_or(Mode::Single, |[level, last]| Mode::Levels { level, last });
    let steps = Direction::parse_steps(&path).ok_or_else(|| invalid_saved("path"))?;
    let play =
        Play { map: Arc::new(map), player, mode, state, steps_back: steps.into_iter().rev().collect() };
    check_saved("path", play.path().into_iter().all(|cell| play.map.contains(cell)))?;
    let last_search = last_search.map(|(algorithm, [row, col])| (algorithm, Cell { row, col }));
    check_saved(
        "last_search",
        last_search.is_none_or(|(_, start)| play.map.get(start) == Some(&Tile::Floor)),
    )?;
    Ok(Room { play: Some(play), last_search })
}
