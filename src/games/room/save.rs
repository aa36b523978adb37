//! Room Escape in a save.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::map::{Cell, LARGEST, Map, Tile};
use super::rules::{Course, Play};
use crate::games::{State, ensure};
use crate::output::Failure;

#[derive(Serialize, Deserialize)]
pub struct Saved {
    /// Without the player, who may stand on an exit or in a hole.
    map: Vec<String>,
    player: [usize; 2],
    /// This level and the last, for the sheet's course.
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
    let rows = rows.unwrap_or_default();
    ensure(
        rows.len() <= LARGEST && rows.iter().all(|row| row.len() == rows[0].len() && row.len() <= LARGEST),
        "the map is a room",
    )?;
    let (map, player) = (Map::from_rows(&rows), Cell { row, col });
    ensure(
        map.contains(player) && (map[player] == Tile::Floor || state != State::Playing),
        "the player stands on the floor",
    )?;
    ensure(
        levels.is_none_or(|[level, last]| level <= last && last <= LARGEST - 2 && map == Map::level(level)),
        "the map is its level's",
    )?;
    let course = levels.map_or(Course::Single, |[level, last]| Course::Levels { level, last });
    Ok(Play { map: Arc::new(map), player, course, state })
}
