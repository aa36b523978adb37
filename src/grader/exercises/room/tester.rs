//! `test room`: which games are played with a program, and how the player walks in them.

use std::collections::BTreeSet;

use super::grid::{DrawnGrid, Position, coordinates};
use super::referee::{Event, Referee, Stage, check_wording};
use super::slips::{RoomCheck, RoomSlip};
use crate::games::budget::Interrupted;
use crate::games::room::map::{Cell, Direction, FIRST_SIDE, Map};
use crate::games::room::rules::Landing;
use crate::grader::engine::dialogue::{Driver, Game, Next, Turn, questions};
use crate::grader::engine::{Findings, Program, Stop, Tester};
use crate::output::{Message, msg};

/// In the rooms with these sides, every step off the grid is tried. It takes two sizes to notice a
/// program that compares the position with a fixed number.
const SIDES_WITH_WALL_TESTS: [usize; 2] = [4, 3];
/// The number of different seeds that a program must have played with. If it can start on the exit,
/// about every second seed shows that.
const MIN_SEEDS: usize = 8;
/// The seconds to wait before a start that never changes is called fixed. One is too few, because a
/// new seed may give the same start by chance.
const SECONDS_FOR_FIXED_START: usize = 4;
/// The most questions that are answered before the first room, and between two rooms.
const MAX_QUESTIONS: usize = 4;
/// A game that goes beyond this level is taken to have no last level.
const MAX_PLAYED_LEVEL: usize = 30;
/// A full game visits the corners of the rooms up to this size, and only crosses larger ones.
const MAX_SIDE_WITH_CORNER_VISITS: usize = 7;

pub struct RoomTester {
    pub strict: bool,
}

impl Tester for RoomTester {
    fn checks(&self) -> Vec<Message> {
        RoomCheck::all(self.strict).map(RoomCheck::title).collect()
    }

    fn test(&self, program: &mut dyn Program) -> Result<Findings, Interrupted> {
        let checks: Vec<_> = RoomCheck::all(self.strict).collect();
        let mut test = Test { driver: Driver::new(program, &checks), games: Vec::new() };
        test.pursue(Goal::FinishLevels)?;
        let largest_side = test.largest_side();
        let sides = SIDES_WITH_WALL_TESTS.into_iter().filter(|&side| side <= largest_side);
        for step in sides.clone().flat_map(steps_off_grid) {
            if !test.driver.has_failed(RoomCheck::Wall(step.direction)) {
                test.pursue(Goal::LeaveGrid(step))?;
            }
        }
        if let Some(side) = sides.max() {
            test.check_starts(side)?;
        }
        Ok(test.driver.findings())
    }
}

/// Every way to step off the grid of a room.
fn steps_off_grid(side: usize) -> Vec<StepOffGrid> {
    let rooms = Map::level(side - FIRST_SIDE).cells().map(|player| Position { side, player });
    let starts = rooms.filter(|room| !room.is_on_exit());
    let steps = starts.flat_map(|room| Direction::ALL.map(|direction| StepOffGrid { room, direction }));
    steps.filter(|step| step.room.step(step.direction).1 == Landing::OffGrid).collect()
}

/// What one game with the program is played for.
#[derive(Clone, Copy)]
enum Goal {
    FinishLevels,
    LeaveGrid(StepOffGrid),
}

struct Test<'a> {
    driver: Driver<'a, RoomCheck>,
    /// The starts of each game so far, level by level.
    games: Vec<Vec<Position>>,
}

impl Test<'_> {
    fn pursue(&mut self, goal: Goal) -> Result<(), Interrupted> {
        let check = match goal {
            Goal::FinishLevels => RoomCheck::Levels,
            Goal::LeaveGrid(step) => RoomCheck::Wall(step.direction),
        };
        self.driver.pursue(check, |game| {
            let mut walker = Walker { game, starts: self.games.push_mut(Vec::new()) };
            match goal {
                Goal::FinishLevels => walker.finish_levels(),
                Goal::LeaveGrid(step) => walker.leave_grid(step),
            }
        })
    }

    fn largest_side(&self) -> usize {
        self.games.iter().flatten().map(|room| room.side).max().unwrap_or(0)
    }

    /// Checks that the start in the room of this side varies, and that enough seeds have been seen.
    fn check_starts(&mut self, side: usize) -> Result<(), Interrupted> {
        for seconds in 0..MIN_SEEDS {
            let is_random = self.starts_in(side).len() > 1;
            let has_shown_enough =
                self.seeds(side) >= MIN_SEEDS || self.driver.has_failed(RoomCheck::StartOffExit);
            if self.driver.has_given_up()
                || (is_random && has_shown_enough)
                || (!is_random && seconds == SECONDS_FOR_FIXED_START)
            {
                break;
            }
            self.driver.wait_for_new_seed()?;
            self.pursue(Goal::FinishLevels)?;
        }
        match Vec::from_iter(self.starts_in(side))[..] {
            [_, _, ..] => self.driver.pass(RoomCheck::RandomStart),
            [start] if !self.driver.has_given_up() => {
                let why = msg!("room-exercise-fixed-start", side = side, start = coordinates(start.player));
                self.driver.fail(RoomCheck::RandomStart, RoomSlip::FixedStart.fault(why));
            }
            _ => {}
        }
        if !self.driver.has_given_up() {
            self.driver.pass(RoomCheck::StartOffExit);
        }
        Ok(())
    }

    /// The different starts in the first room, from this side up, whose start varies. If no start
    /// varies, it is the one start in the room of this side.
    fn starts_in(&self, side: usize) -> BTreeSet<Position> {
        let of_side = |side| self.games.iter().flatten().filter(|room| room.side == side).copied().collect();
        let varied =
            (side..=self.largest_side()).map(of_side).find(|starts: &BTreeSet<Position>| starts.len() > 1);
        varied.unwrap_or_else(|| of_side(side))
    }

    /// The number of games that differ in their starts, up to the room of this side.
    fn seeds(&self, side: usize) -> usize {
        let level = side - FIRST_SIDE;
        self.games.iter().filter_map(|starts| starts.get(..=level)).collect::<BTreeSet<_>>().len()
    }
}

/// A step off the grid, from the player's cell in `room`.
#[derive(Clone, Copy, Debug)]
struct StepOffGrid {
    room: Position,
    direction: Direction,
}

/// The test's player in one game.
struct Walker<'a> {
    game: &'a mut Game<RoomCheck>,
    /// Where the player started in each level so far.
    starts: &'a mut Vec<Position>,
}

impl Walker<'_> {
    /// Plays every level, with steps in all four directions.
    fn finish_levels(&mut self) -> Result<(), Stop> {
        let (mut referee, mut room) = self.begin()?;
        loop {
            if room.side <= MAX_SIDE_WITH_CORNER_VISITS {
                room = self.visit_corners(&mut referee, room)?;
            }
            match self.escape(&mut referee, room)? {
                Some(next) if next.level() > MAX_PLAYED_LEVEL => {
                    let why = msg!("room-exercise-endless", level = MAX_PLAYED_LEVEL);
                    return Err(RoomSlip::EndlessLevels.fault(why).into());
                }
                Some(next) => room = next,
                None => break,
            }
        }
        self.game.pass(RoomCheck::Levels);
        Ok(())
    }

    /// Plays up to the room of this step, walks to its cell, and takes it.
    fn leave_grid(&mut self, step: StepOffGrid) -> Result<(), Stop> {
        let (mut referee, mut room) = self.begin()?;
        while room.side < step.room.side {
            let why = msg!("room-exercise-fewer-levels", level = room.level());
            room = self.escape(&mut referee, room)?.ok_or_else(|| RoomSlip::GameEndsEarly.fault(why))?;
        }
        self.walk(&mut referee, room, step.room.player)?;
        self.game.current = RoomCheck::Wall(step.direction);
        let turn = self.say(&mut referee, &step.direction.letter().to_string())?;
        if turn.next == Next::Waits && matches!(referee.stage, Stage::Lost(_)) {
            // The program asks something new. A step back shows whether the game really is over.
            let step_back = step.direction.opposite().letter().to_string();
            let is_offer = turn.lines.iter().any(questions::is_offer);
            match self.game.conversation.say(if is_offer {
                questions::answer_to(&turn.lines)
            } else {
                &step_back
            }) {
                Ok(turn) => _ = referee.judge(&turn)?,
                // The input may make no sense as an answer, so a crash is not the program's fault.
                Err(Stop::Fault(_)) => {}
                Err(interrupted) => return Err(interrupted),
            }
        }
        self.game.pass(self.game.current);
        Ok(())
    }

    /// Answers the program's questions until it draws the first room.
    fn begin(&mut self) -> Result<(Referee, Position), Stop> {
        let mut turn = self.game.conversation.listen()?;
        for _ in 0..MAX_QUESTIONS {
            if turn.next != Next::Waits || !DrawnGrid::all_in(&turn.lines).is_empty() {
                break;
            }
            turn = self.game.conversation.say(questions::answer_to(&turn.lines))?;
        }
        let turn = self.game.conversation.as_first_turn(&turn);
        let (referee, room) = Referee::start(&turn)?;
        self.game.check_wording(|| check_wording(Event::Started(room), &turn));
        self.game.pass(RoomCheck::Grid);
        self.starts.push(room);
        Ok((referee, room))
    }

    /// Walks to the three corners that are not the exit.
    fn visit_corners(&mut self, referee: &mut Referee, mut room: Position) -> Result<Position, Stop> {
        let last = room.side - 1;
        let mut corners = [Cell { row: 0, col: 0 }, Cell { row: 0, col: last }, Cell { row: last, col: 0 }];
        // The order alternates, so that the exit is entered from above and from the left.
        if room.level() % 2 == 1 {
            corners.swap(1, 2);
        }
        for corner in corners {
            room = self.walk(referee, room, corner)?;
        }
        self.game.pass(RoomCheck::Moves);
        Ok(room)
    }

    /// Walks to a cell, and stops beside it if it is the exit. No step of the way is on the exit.
    fn walk(&mut self, referee: &mut Referee, mut room: Position, target: Cell) -> Result<Position, Stop> {
        self.game.current = RoomCheck::Moves;
        while let Some(direction) = step_towards(room, target) {
            let (next, Landing::Floor) = room.step(direction) else { break };
            self.say(referee, &direction.letter().to_string())?;
            room = next;
        }
        Ok(room)
    }

    /// Walks onto the exit. Gives the next level, or `None` if the game is won.
    fn escape(&mut self, referee: &mut Referee, room: Position) -> Result<Option<Position>, Stop> {
        let room = self.walk(referee, room, room.exit())?;
        self.game.current = RoomCheck::Levels;
        let direction = if room.player.row < room.exit().row { Direction::South } else { Direction::East };
        let mut turn = self.say(referee, &direction.letter().to_string())?;
        for _ in 0..MAX_QUESTIONS {
            if turn.next != Next::Waits || matches!(referee.stage, Stage::Playing(_)) {
                break;
            }
            turn = self.say(referee, questions::answer_to(&turn.lines))?;
        }
        referee.conclude(&turn)?;
        match referee.stage {
            Stage::Playing(next) if next.side > room.side => {
                self.starts.push(next);
                Ok(Some(next))
            }
            _ => Ok(None),
        }
    }

    fn say(&mut self, referee: &mut Referee, text: &str) -> Result<Turn, Stop> {
        let turn = self.game.conversation.say(text)?;
        let event = referee.judge(&turn)?;
        self.game.check_wording(|| check_wording(event, &turn));
        Ok(turn)
    }
}

/// Going north and west first keeps the player away from the exit in the south-east corner.
fn step_towards(room: Position, target: Cell) -> Option<Direction> {
    let from = room.player;
    let needed = [
        (target.row < from.row, Direction::North),
        (target.col < from.col, Direction::West),
        (target.row > from.row, Direction::South),
        (target.col > from.col, Direction::East),
    ];
    needed.into_iter().find_map(|(is_needed, direction)| is_needed.then_some(direction))
}
