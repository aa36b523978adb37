//! `test room`: which games are played with a program, and what its random starts must be.

use std::collections::BTreeSet;
use std::time::Duration;

use super::game::{StepOffGrid, TestGame};
use super::position::{Position, coordinates};
use super::slips::{RoomCheck, RoomSlip};
use crate::games::budget::Interrupted;
use crate::games::room::map::{Direction, FIRST_SIDE, Map};
use crate::games::room::rules::Landing;
use crate::grader::engine::dialogue::{Conversation, Scorecard, Stop};
use crate::grader::engine::{Findings, Program, Tester};
use crate::output::{Message, msg};

/// In the rooms with these sides, every step off the grid is tried. It takes two sizes to notice a
/// program that compares the position with a fixed number.
const SIDES_WITH_WALL_TESTS: [usize; 2] = [4, 3];
/// How often a game is tried if a fault of another check keeps it from its goal.
const MAX_ATTEMPTS: usize = 4;
/// After this many games that miss their goal, the remaining checks are skipped.
const MAX_MISSED_GAMES: usize = 30;
/// The number of different seeds that a program must have played with. If it can start on the exit,
/// about every second seed shows that.
const MIN_SEEDS: usize = 8;
/// The seconds to wait before a start that never changes is called fixed. One is too few, because a
/// new seed may give the same start by chance.
const SECONDS_FOR_FIXED_START: usize = 4;

pub struct RoomTester {
    pub strict: bool,
}

impl Tester for RoomTester {
    fn checks(&self) -> Vec<Message> {
        RoomCheck::all(self.strict).map(RoomCheck::title).collect()
    }

    fn test(&self, program: &mut dyn Program) -> Result<Findings, Interrupted> {
        let scorecard = Scorecard::new(RoomCheck::all(self.strict));
        let mut test = Test { program, strict: self.strict, scorecard, games: Vec::new(), missed_games: 0 };
        test.attempt(Goal::FinishLevels)?;
        let largest_side = test.largest_side();
        let sides = SIDES_WITH_WALL_TESTS.into_iter().filter(|&side| side <= largest_side);
        for step in sides.clone().flat_map(steps_off_grid) {
            if !test.scorecard.has_failed(RoomCheck::Wall(step.direction)) {
                test.attempt(Goal::LeaveGrid(step))?;
            }
        }
        if let Some(side) = sides.max() {
            test.check_starts(side)?;
        }
        Ok(test.scorecard.findings())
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
    program: &'a mut dyn Program,
    strict: bool,
    scorecard: Scorecard<RoomCheck>,
    /// The starts of each game so far, level by level.
    games: Vec<Vec<Position>>,
    missed_games: usize,
}

impl Test<'_> {
    fn attempt(&mut self, goal: Goal) -> Result<(), Interrupted> {
        for _ in 0..MAX_ATTEMPTS {
            if self.has_given_up() {
                break;
            }
            let mut conversation = Conversation::start(self.program)?;
            let mut game = TestGame::new(&mut conversation, &mut self.scorecard, self.strict);
            let (goal_check, result) = match goal {
                Goal::FinishLevels => (RoomCheck::Levels, game.finish_levels()),
                Goal::LeaveGrid(step) => (RoomCheck::Wall(step.direction), game.leave_grid(step)),
            };
            let current = game.current_check;
            self.games.push(game.starts);
            let fault = match result {
                Ok(()) => break,
                Err(Stop::Fault(fault)) => conversation.illustrate(fault),
                Err(Stop::Interrupted(interrupted)) => return Err(interrupted),
            };
            let check = RoomCheck::blamed_for(&fault, current);
            // After a timeout, another game would probably take the whole time limit again.
            self.missed_games +=
                if fault.is_timeout() { MAX_MISSED_GAMES } else { usize::from(check != goal_check) };
            self.scorecard.fail(check, fault);
            if check == goal_check {
                break;
            }
        }
        Ok(())
    }

    fn has_given_up(&self) -> bool {
        self.missed_games >= MAX_MISSED_GAMES
    }

    fn largest_side(&self) -> usize {
        self.games.iter().flatten().map(|room| room.side).max().unwrap_or(0)
    }

    /// Checks that the start in the room of this side varies, and that enough seeds have been seen.
    /// A program that takes its seed from the clock has only one seed in each second.
    fn check_starts(&mut self, side: usize) -> Result<(), Interrupted> {
        for seconds in 0..MIN_SEEDS {
            let is_random = self.starts_in(side).len() > 1;
            let has_shown_enough =
                self.seeds(side) >= MIN_SEEDS || self.scorecard.has_failed(RoomCheck::StartOffExit);
            if self.has_given_up()
                || (is_random && has_shown_enough)
                || (!is_random && seconds == SECONDS_FOR_FIXED_START)
            {
                break;
            }
            self.program.pause(Duration::from_secs(1))?;
            self.attempt(Goal::FinishLevels)?;
        }
        match Vec::from_iter(self.starts_in(side))[..] {
            [_, _, ..] => self.scorecard.pass(RoomCheck::RandomStart),
            [start] if !self.has_given_up() => {
                let why = msg!("room-exercise-fixed-start", side = side, start = coordinates(start.player));
                self.scorecard.fail(RoomCheck::RandomStart, RoomSlip::FixedStart.fault(why));
            }
            _ => {}
        }
        if !self.has_given_up() {
            self.scorecard.pass(RoomCheck::StartOffExit);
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
