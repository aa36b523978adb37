//! `test room`: which games are played with a program, and what its random starts must be.

use std::collections::BTreeSet;
use std::time::Duration;

use super::super::map::Direction;
use super::super::rules::Landing;
use super::game::{TestGame, Wall};
use super::position::{Position, place};
use super::slips::{RoomCheck, RoomSlip};
use crate::games::budget::Interrupted;
use crate::games::marking::dialogue::{Conversation, Scorecard, Stop};
use crate::games::marking::{Findings, Program, Tester};
use crate::games::room::map::FIRST_SIDE;
use crate::output::{Message, msg};

/// The rooms whose walls are tried from every cell. Two sizes show a limit that is a fixed number.
const WALL_SIDES: [usize; 2] = [4, 3];
/// How often a game is tried if a fault of another check keeps it from its goal.
const ATTEMPTS: usize = 4;
/// After this many games that miss their goal, the remaining checks are skipped.
const MAX_MISSED_GAMES: usize = 30;
/// The number of different seeds that a program must have played with. If it can start on the exit,
/// about every second seed shows that.
const SEEDS: usize = 8;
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
        test.attempt(None)?;
        let largest_side = test.games.iter().flatten().map(|room| room.side).max().unwrap_or(0);
        let sides = WALL_SIDES.into_iter().filter(|&side| side <= largest_side);
        for wall in sides.clone().flat_map(walls) {
            if !test.scorecard.has_failed(RoomCheck::Wall(wall.direction)) {
                test.attempt(Some(wall))?;
            }
        }
        if let Some(side) = sides.max() {
            test.check_starts(side)?;
        }
        Ok(test.scorecard.findings())
    }
}

/// Every way to step off the grid of a room.
fn walls(side: usize) -> Vec<Wall> {
    let rooms = (0..side * side - 1).map(|index| Position::new(side, index / side, index % side));
    let steps = rooms.flat_map(|room| Direction::ALL.map(|direction| Wall { room, direction }));
    steps.filter(|wall| wall.room.step(wall.direction).1 == Landing::OffGrid).collect()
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
    /// Walks into this wall, or finishes all levels if there is none.
    fn attempt(&mut self, wall: Option<Wall>) -> Result<(), Interrupted> {
        let goal = wall.map_or(RoomCheck::Levels, |wall| RoomCheck::Wall(wall.direction));
        for _ in 0..ATTEMPTS {
            if self.is_hopeless() {
                break;
            }
            let mut conversation = Conversation::start(self.program)?;
            let mut game = TestGame::new(&mut conversation, &mut self.scorecard, self.strict);
            let result = match wall {
                Some(wall) => game.hit(wall),
                None => game.finish_levels(),
            };
            let current = game.current;
            self.games.push(game.starts);
            let fault = match result {
                Ok(()) => break,
                Err(Stop::Fault(fault)) => conversation.illustrate(fault),
                Err(Stop::Interrupted(interrupted)) => return Err(interrupted),
            };
            let check = RoomCheck::blamed_for(&fault, current);
            // Another game would probably take the whole time limit again.
            self.missed_games +=
                if fault.is_timeout() { MAX_MISSED_GAMES } else { usize::from(check != goal) };
            self.scorecard.fail(check, fault);
            if check == goal {
                break;
            }
        }
        Ok(())
    }

    fn is_hopeless(&self) -> bool {
        self.missed_games >= MAX_MISSED_GAMES
    }

    /// Checks that the start in the room of this side varies, and that enough seeds have been seen.
    /// A program that takes its seed from the clock has only one seed in each second.
    fn check_starts(&mut self, side: usize) -> Result<(), Interrupted> {
        for seconds in 0..SEEDS {
            let is_random = self.starts_in(side).len() > 1;
            let has_shown_enough =
                self.seeds(side) >= SEEDS || self.scorecard.has_failed(RoomCheck::StartOffExit);
            if self.is_hopeless()
                || (is_random && has_shown_enough)
                || (!is_random && seconds == SECONDS_FOR_FIXED_START)
            {
                break;
            }
            self.program.pause(Duration::from_secs(1))?;
            self.attempt(None)?;
        }
        match Vec::from_iter(self.starts_in(side))[..] {
            [_, _, ..] => self.scorecard.pass(RoomCheck::RandomStart),
            [start] if !self.is_hopeless() => {
                let why = msg!("room-marking-fixed-start", side = side, start = place(start.player));
                self.scorecard.fail(RoomCheck::RandomStart, RoomSlip::FixedStart.fault(why));
            }
            _ => {}
        }
        if !self.is_hopeless() {
            self.scorecard.pass(RoomCheck::StartOffExit);
        }
        Ok(())
    }

    /// The different starts in the rooms of this side or, if they vary there, in larger rooms.
    fn starts_in(&self, side: usize) -> BTreeSet<Position> {
        let of_side = |side| self.games.iter().flatten().filter(|room| room.side == side).copied().collect();
        let largest = self.games.iter().flatten().map(|room| room.side).max().unwrap_or(side);
        let varied = (side..=largest).map(of_side).find(|starts: &BTreeSet<Position>| starts.len() > 1);
        varied.unwrap_or_else(|| of_side(side))
    }

    /// The number of games that differ in their starts, up to the room of this side.
    fn seeds(&self, side: usize) -> usize {
        let up_to_side =
            |starts: &'_ Vec<Position>| starts.get(..=side - FIRST_SIDE).map(<[Position]>::to_vec);
        self.games.iter().filter_map(up_to_side).collect::<BTreeSet<_>>().len()
    }
}
