//! Room Escape in a save.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::map::{Cell, FIRST_SIDE, LARGEST, LARGEST_LEVEL, Map, Tile};
use super::rules::{Course, Play};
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
    let levels = match play.course {
        Course::Levels { level, last } => Some([level, last]),
        Course::Single => None,
    };
    Saved { map: play.map.rows(None), player: [play.player.row, play.player.col], levels, state: play.state }
}

pub fn restore(Saved { map, player: [row, col], levels, state }: Saved) -> Result<Play, Failure> {
    let rows: Option<Vec<Vec<Tile>>> = map.iter().map(|row| row.chars().map(Tile::of).collect()).collect();
    let is_rectangle = |rows: &Vec<Vec<Tile>>| {
        rows.len() <= LARGEST && rows.iter().all(|row| row.len() == rows[0].len() && row.len() <= LARGEST)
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
        level <= last && last <= LARGEST_LEVEL && [map.height, map.width] == [level + FIRST_SIDE; 2]
    };
    check_saved("levels", levels.is_none_or(is_valid))?;
    let course = levels.map_or(Course::Single, |[level, last]| Course::Levels { level, last });
    Ok(Play { map: Arc::new(map), player, course, state })
}
