//! The keys with which a program moves the player, if they are not those of the exercise.
//!
//! Wrong keys are one mistake. Once the test knows them, it uses them for all the other checks.

use super::slips::RoomSlip;
use crate::games::room::map::Direction;

/// The keys for north, south, east and west.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Keys([char; 4]);

impl Keys {
    pub const RIGHT: Self = Self(['n', 's', 'e', 'o']);

    pub const WRONG: [(Self, RoomSlip); 6] = [
        (Self(['o', 'e', 's', 'n']), RoomSlip::SwappedAxes),
        (Self(['s', 'n', 'e', 'o']), RoomSlip::ReversedMove),
        (Self(['n', 's', 'o', 'e']), RoomSlip::ReversedMove),
        (Self(['s', 'n', 'o', 'e']), RoomSlip::ReversedMove),
        (Self(['n', 's', 'e', 'w']), RoomSlip::WrongMove),
        (Self(['w', 's', 'd', 'a']), RoomSlip::WrongMove),
    ];

    pub fn of(self, direction: Direction) -> String {
        let [north, south, east, west] = self.0;
        String::from(match direction {
            Direction::North => north,
            Direction::South => south,
            Direction::East => east,
            Direction::West => west,
        })
    }
}
