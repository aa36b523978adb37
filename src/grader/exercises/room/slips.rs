//! The kinds of mistake in a Room Escape program, and the checks of `test room`.

use crate::games::room::map::Direction;
use crate::grader::engine::dialogue::Requirement;
use crate::grader::engine::{Fault, slips, wording_check};
use crate::output::{Message, msg};

slips! {
    pub enum RoomSlip in "room-exercise-slip-" {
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
        MissingFunction,
        WrongFunction,
        NotPython,
    }
}

impl RoomSlip {
    pub fn fault(self, why: Message) -> Fault {
        if self == Self::NoGrid { Fault::unreadable(self, why) } else { Fault::fail(self, why) }
    }

    pub fn at(self, line: usize, why: Message) -> Fault {
        self.fault(why).at_line(line)
    }
}

/// The functions that the exercise asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    PlayLevel,
    PrintGrid,
    Move,
}

impl Function {
    pub fn heading(self) -> &'static str {
        match self {
            Self::PlayLevel => "gestisci_livello(livello)",
            Self::PrintGrid => "stampa_griglia(n, pos, uscita)",
            Self::Move => "muovi(pos, mossa)",
        }
    }

    pub fn name(self) -> &'static str {
        self.heading().split('(').next().unwrap_or_default()
    }
}

/// The rooms of the original exercise have no wall tiles, so here a wall is an edge of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomCheck {
    Grid,
    Moves,
    Levels,
    Wall(Direction),
    Outcome,
    StartOffExit,
    RandomStart,
    Function(Function),
    Wording,
}

impl RoomCheck {
    pub fn all(strict: bool, with_functions: bool) -> Vec<Self> {
        let mut all = vec![Self::Grid, Self::Moves, Self::Levels];
        all.extend(Direction::ALL.map(Self::Wall));
        all.extend([Self::Outcome, Self::StartOffExit, Self::RandomStart]);
        if with_functions {
            all.extend([Function::PlayLevel, Function::PrintGrid, Function::Move].map(Self::Function));
        }
        all.extend(strict.then_some(Self::Wording));
        all
    }

    pub fn title(self) -> Message {
        match self {
            Self::Grid => msg!("room-exercise-check-grid"),
            Self::Moves => msg!("room-exercise-check-moves"),
            Self::Levels => msg!("room-exercise-check-levels"),
            Self::Wall(Direction::North) => msg!("room-exercise-check-north-wall"),
            Self::Wall(Direction::South) => msg!("room-exercise-check-south-wall"),
            Self::Wall(Direction::East) => msg!("room-exercise-check-east-wall"),
            Self::Wall(Direction::West) => msg!("room-exercise-check-west-wall"),
            Self::Outcome => msg!("room-exercise-check-outcome"),
            Self::Function(function) => msg!("room-exercise-check-function", function = function.name()),
            Self::StartOffExit => msg!("room-exercise-check-start-off-exit"),
            Self::RandomStart => msg!("room-exercise-check-random-start"),
            Self::Wording => wording_check(),
        }
    }
}

impl Requirement for RoomCheck {
    const WORDING: Self = Self::Wording;

    fn blamed_for(fault: &Fault) -> Option<Self> {
        match fault.slip.variant()? {
            RoomSlip::NoGrid | RoomSlip::WrongGrid => Some(Self::Grid),
            RoomSlip::StartsOnExit | RoomSlip::SkipsLevel => Some(Self::StartOffExit),
            RoomSlip::LevelEndsEarly | RoomSlip::WrongSize => Some(Self::Levels),
            _ => None,
        }
    }
}
