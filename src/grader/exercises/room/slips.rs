//! The kinds of mistake in a Room Escape program, and the checks of `test room`.

use crate::games::room::map::Direction;
use crate::grader::engine::{Fault, Slip};
use crate::output::{Message, msg};

/// The names of the variants are the ids in JSON, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum RoomSlip {
    NoGrid,
    NoTypedMoves,
    WrongGrid,
    WrongSize,
    SkipsLevel,
    StartsOnExit,
    FixedStart,
    GridNotRedrawn,
    SwappedAxes,
    ReversedMove,
    WrongMove,
    GameEndsEarly,
    LevelEndsEarly,
    ExitIgnored,
    ExitLoses,
    OnlyOneLevel,
    EndlessLevels,
    WallIgnored,
    WallWins,
}

impl RoomSlip {
    pub fn fault(self, why: Message) -> Fault {
        let slip = Slip::new(self.into(), self.title());
        if self == Self::NoGrid { Fault::unreadable(slip, why) } else { Fault::fail(slip, why) }
    }

    pub fn at(self, line: usize, why: Message) -> Fault {
        self.fault(why).at_line(line)
    }

    fn title(self) -> Message {
        match self {
            Self::NoGrid => msg!("room-marking-slip-no-grid"),
            Self::NoTypedMoves => msg!("room-marking-slip-no-typed-moves"),
            Self::WrongGrid => msg!("room-marking-slip-wrong-grid"),
            Self::WrongSize => msg!("room-marking-slip-wrong-size"),
            Self::SkipsLevel => msg!("room-marking-slip-skips-level"),
            Self::StartsOnExit => msg!("room-marking-slip-starts-on-exit"),
            Self::FixedStart => msg!("room-marking-slip-fixed-start"),
            Self::GridNotRedrawn => msg!("room-marking-slip-grid-not-redrawn"),
            Self::SwappedAxes => msg!("room-marking-slip-swapped-axes"),
            Self::ReversedMove => msg!("room-marking-slip-reversed-move"),
            Self::WrongMove => msg!("room-marking-slip-wrong-move"),
            Self::GameEndsEarly => msg!("room-marking-slip-game-ends-early"),
            Self::LevelEndsEarly => msg!("room-marking-slip-level-ends-early"),
            Self::ExitIgnored => msg!("room-marking-slip-exit-ignored"),
            Self::ExitLoses => msg!("room-marking-slip-exit-loses"),
            Self::OnlyOneLevel => msg!("room-marking-slip-only-one-level"),
            Self::EndlessLevels => msg!("room-marking-slip-endless-levels"),
            Self::WallIgnored => msg!("room-marking-slip-wall-ignored"),
            Self::WallWins => msg!("room-marking-slip-wall-wins"),
        }
    }
}

/// The rooms of the original exercise have no wall tiles, so here a wall is an edge of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomCheck {
    Grid,
    Moves,
    Levels,
    Wall(Direction),
    StartOffExit,
    RandomStart,
    Wording,
}

impl RoomCheck {
    pub fn all(strict: bool) -> impl Iterator<Item = Self> {
        let walls = Direction::ALL.map(Self::Wall);
        let first = [Self::Grid, Self::Moves, Self::Levels].into_iter().chain(walls);
        first.chain([Self::StartOffExit, Self::RandomStart]).chain(strict.then_some(Self::Wording))
    }

    /// The check that a fault counts against. A crash counts against `current`, the check that
    /// the last input was for.
    pub fn blamed_for(fault: &Fault, current: Self) -> Self {
        match fault.slip.id.parse() {
            Ok(RoomSlip::NoGrid | RoomSlip::WrongGrid) => Self::Grid,
            Ok(RoomSlip::StartsOnExit | RoomSlip::SkipsLevel) => Self::StartOffExit,
            _ => current,
        }
    }

    pub fn title(self) -> Message {
        match self {
            Self::Grid => msg!("room-marking-check-grid"),
            Self::Moves => msg!("room-marking-check-moves"),
            Self::Levels => msg!("room-marking-check-levels"),
            Self::Wall(Direction::North) => msg!("room-marking-check-north-wall"),
            Self::Wall(Direction::South) => msg!("room-marking-check-south-wall"),
            Self::Wall(Direction::East) => msg!("room-marking-check-east-wall"),
            Self::Wall(Direction::West) => msg!("room-marking-check-west-wall"),
            Self::StartOffExit => msg!("room-marking-check-start-off-exit"),
            Self::RandomStart => msg!("room-marking-check-random-start"),
            Self::Wording => msg!("dialogue-check-wording"),
        }
    }
}
