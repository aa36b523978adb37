//! A simulated Room Escape program, with the habits and the bugs of real ones.

use crate::grader::engine::CommonSlip;
use crate::grader::engine::dialogue::simulated::{Console, Seed, Simulated};

/// Ways in which right programs differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Habit {
    OriginalWording,
    Terse,
    NoPrompt,
    InstructionsAndDebugLines,
    ListsAsRows,
    NeverStartsInLastRowOrColumn,
    ClockSeed,
    DrawsAfterWall,
    RestartsUnasked,
    AsksToPlayAgain,
    AsksForNameAtStartAndEnd,
    PausesBetweenLevels,
    TwoLevels,
    ThreeLevels,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    /// The wall that this move leads into is missing.
    NoWall(&'static str),
    /// As in Python's `(row or col) < 0`, the side walls work only in the top row.
    SideWallsOnlyInTopRow,
    /// The limit is the number 3 in every room.
    FixedLimit,
    CrashesAtSouthWall,
    WallBlocks,
    WallCompletesLevel,
    SwappedAxes,
    NorthGoesSouth,
    WholeLastRowIsExit,
    ExitIgnored,
    RoomsDoNotGrow,
    OneLevel,
    EndlessLevels,
    StartsOnExit,
    FixedStart,
    FixedSeed,
    LeavesTrail,
    NorthAndSouthSwapped,
    DrawsNoExit,
    StartsAtLevelOne,
    AlwaysCongratulates,
    /// It hangs at the walls that these moves lead into.
    HangsAt(&'static str),
}

#[derive(Clone, Copy)]
struct Student {
    habit: Habit,
    bug: Option<Bug>,
}

pub fn program(habit: Habit, bug: Option<Bug>, number: u64) -> Simulated {
    let seed = match (habit, bug) {
        (_, Some(Bug::FixedSeed)) => Seed::Fixed,
        (Habit::ClockSeed, _) => Seed::Clock,
        _ => Seed::System,
    };
    Simulated::new(seed, number, move |console| Student { habit, bug }.main(console))
}

impl Student {
    fn has(self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }

    fn say(self, console: &mut Console, original: &str, own: &str) {
        match self.habit {
            Habit::OriginalWording => console.print(original),
            Habit::Terse => {}
            _ => console.print(own),
        }
    }

    fn main(self, console: &mut Console) -> Option<()> {
        if self.habit == Habit::AsksForNameAtStartAndEnd {
            console.input("Come ti chiami? ")?;
        }
        loop {
            self.say(console, "=== Benvenuto in Room Escape ===", "Se trovi U hai vinto, se esci hai perso.");
            self.game(console)?;
            match self.habit {
                Habit::RestartsUnasked => {}
                Habit::AsksToPlayAgain if console.input("Un'altra partita? [s/n] ")? == "s" => {}
                Habit::AsksForNameAtStartAndEnd => {
                    return console.input("Nome per la classifica: ").map(drop);
                }
                _ => return Some(()),
            }
        }
    }

    fn game(self, console: &mut Console) -> Option<()> {
        let levels = match (self.habit, self.bug) {
            (_, Some(Bug::OneLevel)) => 1,
            (_, Some(Bug::EndlessLevels)) => isize::MAX,
            (Habit::TwoLevels, _) => 2,
            (Habit::ThreeLevels, _) => 3,
            _ => 5,
        };
        for level in isize::from(self.has(Bug::StartsAtLevelOne))..levels {
            let side = if self.has(Bug::RoomsDoNotGrow) { 2 } else { level + 2 };
            self.say(
                console,
                &format!("Livello {level}) Griglia {side}x{side}"),
                &format!("--- stanza {side} ---"),
            );
            if !self.level(console, side)? {
                self.say(console, "GAMEOVER: Sei uscito dalla griglia!", "Ahi, fuori! Hai perso.");
                if self.has(Bug::AlwaysCongratulates) {
                    break;
                }
                return Some(());
            }
            self.say(console, "Hai raggiunto l’uscita!", "Bene!");
            if self.habit == Habit::PausesBetweenLevels {
                console.input("Premi invio per continuare...")?;
            }
        }
        console.print("Hai vinto!");
        Some(())
    }

    fn start(self, console: &mut Console, side: isize) -> (isize, isize) {
        let mut below = |bound: isize| console.random.below(bound as usize) as isize;
        let index = match (self.habit, self.bug) {
            (_, Some(Bug::FixedStart)) => 0,
            (_, Some(Bug::StartsOnExit)) => below(side * side),
            (Habit::NeverStartsInLastRowOrColumn, _) => below(side - 1) * side + below(side - 1),
            _ => below(side * side - 1),
        };
        (index / side, index % side)
    }

    /// Whether the player reaches the exit.
    fn level(self, console: &mut Console, side: isize) -> Option<bool> {
        let mut visited = vec![self.start(console, side)];
        loop {
            let (row, col) = *visited.last()?;
            self.draw(
                console,
                side,
                if self.has(Bug::LeavesTrail) { &visited } else { &visited[visited.len() - 1..] },
            );
            let is_on_exit = row == side - 1
                && (col == side - 1 || self.has(Bug::WholeLastRowIsExit) && visited.len() > 1);
            if is_on_exit && !self.has(Bug::ExitIgnored) {
                return Some(true);
            }
            let key = self.ask(console)?;
            let (down, right) = match key.as_str() {
                "n" if self.has(Bug::NorthGoesSouth) => (1, 0),
                "n" | "s" if self.has(Bug::NorthAndSouthSwapped) => (if key == "n" { 1 } else { -1 }, 0),
                "n" => (-1, 0),
                "s" => (1, 0),
                "e" => (0, 1),
                "o" => (0, -1),
                _ => (0, 0),
            };
            let next = if self.has(Bug::SwappedAxes) {
                (row + right, col + down)
            } else {
                (row + down, col + right)
            };
            if self.habit == Habit::InstructionsAndDebugLines {
                console.print(&format!("Hai scelto: {key}\n{next:?}"));
            }
            let limit = if self.has(Bug::FixedLimit) { side.max(4) } else { side };
            let is_inside = (0..limit).contains(&next.0) && (0..limit).contains(&next.1);
            match self.bug {
                _ if is_inside => visited.push(next),
                Some(Bug::NoWall(letter)) if letter == key => visited.push(next),
                Some(Bug::SideWallsOnlyInTopRow) if row > 0 && down == 0 => visited.push(next),
                Some(Bug::CrashesAtSouthWall) if key == "s" => console.fail(CommonSlip::Crash)?,
                Some(Bug::HangsAt(keys)) if keys.contains(&key) => console.fail(CommonSlip::Timeout)?,
                Some(Bug::WallBlocks) => console.print("Muro!"),
                Some(Bug::WallCompletesLevel) => return Some(true),
                _ if self.habit == Habit::DrawsAfterWall => {
                    self.draw(console, side, &[next]);
                    return Some(false);
                }
                _ => return Some(false),
            }
        }
    }

    fn ask(self, console: &mut Console) -> Option<String> {
        console.input(match self.habit {
            Habit::OriginalWording => "Mossa (n/s/e/o): ",
            Habit::Terse => "> ",
            Habit::NoPrompt => "",
            Habit::InstructionsAndDebugLines => {
                "n = nord\ns = sud\ne = est\no = ovest\nScrivi e premi invio\n"
            }
            _ => "Dove vai? ",
        })
    }

    fn draw(self, console: &mut Console, side: isize, players: &[(isize, isize)]) {
        for row in 0..side {
            let symbol = |col| match (row, col) {
                cell if players.contains(&cell) => "G",
                cell if cell == (side - 1, side - 1) && !self.has(Bug::DrawsNoExit) => "U",
                _ => ".",
            };
            let cells: Vec<&str> = (0..side).map(symbol).collect();
            console.print(&match self.habit {
                Habit::Terse => cells.concat(),
                Habit::ListsAsRows => format!("{cells:?}\n"),
                _ => cells.join(" "),
            });
        }
    }
}
