//! Room Escape in a save.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::map::{Cell, FIRST_SIDE, MAX_LEVEL, MAX_SIDE, Map, Tile};
use super::rules::{Mode, Play};
use crate::games::{State, check_saved};
use crate::output::Failure;

#[derive(Serialize, Deserialize)]
pub struct Saved {
    /// Without the player, who may stand on an exit or in a hole.
    map: Vec<String>,
    player: [usize; 2],
    /// This level and the last level. `None` for a single map.
    levels: Option<[usize; 2]>,
    state: State,
}

pub fn save(play: &Play) -> Saved {
    let levels = match play.mode {
        Mode::Levels { level, last } => Some([level, last]),
        Mode::Single => None,
    };
    Saved { map: play.map.rows(None), player: [play.player.row, play.player.col], levels, state: play.state }
}

pub fn restore(Saved { map, player: [row, col], levels, state }: Saved) -> Result<Play, Failure> {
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
    Ok(Play { map: Arc::new(map), player, mode, state })
}
