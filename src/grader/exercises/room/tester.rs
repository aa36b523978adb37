//! `test room`: which games are played with a program, and how the player walks in them.

use std::collections::BTreeSet;

use super::functions;
use super::grid::DrawnGrid;
use super::keys::Keys;
use super::position::{Position, coordinates};
use super::referee::{Referee, Stage, TurnKind};
use super::slips::{Function, RoomCheck, RoomSlip};
use super::wording::check_wording;
use crate::games::budget::Interrupted;
use crate::games::room::map::{Cell, Direction, FIRST_SIDE, Map};
use crate::games::room::rules::Landing;
use crate::grader::engine::dialogue::{Driver, GameResult, Next, TestGame, Turn, questions};
use crate::grader::engine::{Fault, Findings, Program, Stop, Tester};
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
    pub checks: Vec<RoomCheck>,
    pub before: Vec<String>,
}

impl Tester for RoomTester {
    fn checks(&self) -> Vec<Message> {
        self.checks.iter().map(|check| check.title()).collect()
    }

    fn test(&self, program: &mut dyn Program) -> Result<Findings, Interrupted> {
        let driver = Driver::new(program, &self.checks, &self.before);
        let mut test = ProgramTest { driver, keys: Keys::RIGHT, games: Vec::new() };
        test.play_first_game()?;
        let sides = test.sides_with_wall_tests();
        for step in sides.iter().copied().flat_map(steps_off_grid) {
            if !test.driver.has_failed(RoomCheck::Wall(step.direction)) {
                test.pursue(Goal::LeaveGrid(step))?;
            }
        }
        if let Some(&side) = sides.first() {
            test.check_starts(side)?;
        }
        test.blame_skipped_levels();
        if self.checks.contains(&RoomCheck::Function(Function::Move)) {
            functions::check(&mut test.driver, test.keys)?;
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

/// The levels of one game.
#[derive(Default)]
struct Levels {
    starts: Vec<Position>,
    /// The side of each room that the program left out, with that fault.
    skipped: Vec<(usize, Fault)>,
}

struct ProgramTest<'a> {
    driver: Driver<'a, RoomCheck>,
    keys: Keys,
    games: Vec<Levels>,
}

impl ProgramTest<'_> {
    /// Finishes the levels. If that fails, it tries whether other keys would work.
    fn play_first_game(&mut self) -> Result<(), Interrupted> {
        let (first, levels) = self.try_levels(Keys::RIGHT)?;
        let may_be_keys =
            |(check, _): &&(RoomCheck, Fault)| matches!(check, RoomCheck::Moves | RoomCheck::Levels);
        if let Some((_, fault)) = first.stop.as_ref().filter(may_be_keys) {
            for (keys, slip) in Keys::WRONG {
                if self.driver.has_given_up() {
                    break;
                }
                if let (game @ GameResult { stop: None, .. }, levels) = self.try_levels(keys)? {
                    let [north, south, east, west] = Direction::ALL.map(|direction| keys.of(direction));
                    let why = msg!(
                        "room-exercise-other-keys",
                        north = north,
                        south = south,
                        east = east,
                        west = west
                    );
                    self.driver.fail(RoomCheck::Moves, fault.clone().with_slip(slip).followed_by(why));
                    self.driver.record(game);
                    self.games.push(levels);
                    self.keys = keys;
                    return Ok(());
                }
            }
        }
        let has_no_room = levels.starts.is_empty();
        self.games.push(levels);
        match self.driver.record(first) {
            None | Some(RoomCheck::Levels) => Ok(()),
            Some(RoomCheck::Grid) if has_no_room => Ok(()),
            Some(_) => self.pursue(Goal::FinishLevels),
        }
    }

    fn try_levels(&mut self, keys: Keys) -> Result<(GameResult<RoomCheck>, Levels), Interrupted> {
        let mut levels = Levels::default();
        let result =
            self.driver.try_game(|game| Walker { game, keys, levels: &mut levels }.finish_levels())?;
        Ok((result, levels))
    }

    fn pursue(&mut self, goal: Goal) -> Result<(), Interrupted> {
        let check = match goal {
            Goal::FinishLevels => RoomCheck::Levels,
            Goal::LeaveGrid(step) => RoomCheck::Wall(step.direction),
        };
        self.driver.pursue(check, |game| {
            let mut walker = Walker { game, keys: self.keys, levels: self.games.push_mut(Levels::default()) };
            match goal {
                Goal::FinishLevels => walker.finish_levels(),
                Goal::LeaveGrid(step) => walker.leave_grid(step),
            }
        })
    }

    fn starts(&self) -> impl Iterator<Item = Position> {
        self.games.iter().flat_map(|levels| levels.starts.iter().copied())
    }

    fn sides(&self) -> BTreeSet<usize> {
        self.starts().map(|room| room.side).collect()
    }

    /// If the program gets to none of the usual rooms, the walls are tested in its smallest one.
    fn sides_with_wall_tests(&self) -> Vec<usize> {
        let reached = self.sides();
        let usual: Vec<usize> =
            SIDES_WITH_WALL_TESTS.into_iter().filter(|side| reached.contains(side)).collect();
        let smallest = reached.first().copied().filter(|&side| side <= MAX_SIDE_WITH_CORNER_VISITS);
        if usual.is_empty() { smallest.into_iter().collect() } else { usual }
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
            // The first room is so small that it may always start in the same cell.
            [start] if !self.driver.has_given_up() && side > FIRST_SIDE => {
                let why = msg!("room-exercise-fixed-start", side = side, start = coordinates(start.player));
                self.driver.fail(RoomCheck::RandomStart, RoomSlip::FixedStart.fault(why));
            }
            _ => {}
        }
        if !self.driver.has_given_up() || self.seeds(side) >= MIN_SEEDS {
            self.driver.pass(RoomCheck::StartOffExit);
        }
        Ok(())
    }

    /// A room that only some games leave out was over at once, because it started on the exit.
    fn blame_skipped_levels(&mut self) {
        let reached = self.sides();
        for (side, fault) in self.games.iter().flat_map(|levels| &levels.skipped) {
            let check = if reached.contains(side) { RoomCheck::StartOffExit } else { RoomCheck::Levels };
            self.driver.fail(check, fault.clone());
        }
    }

    /// The different starts in the first room, from this side up, whose start varies. If no start
    /// varies, it is the one start in the room of this side.
    fn starts_in(&self, side: usize) -> BTreeSet<Position> {
        let of_side = |side| self.starts().filter(|room| room.side == side).collect::<BTreeSet<_>>();
        let varied = self.sides().range(side..).copied().map(of_side).find(|starts| starts.len() > 1);
        varied.unwrap_or_else(|| of_side(side))
    }

    /// The number of games that differ in their starts, up to the room of this side.
    fn seeds(&self, side: usize) -> usize {
        let games = self.games.iter().filter_map(|Levels { starts, .. }| {
            starts.get(..=starts.iter().rposition(|room| room.side == side)?)
        });
        games.collect::<BTreeSet<_>>().len()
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
    game: &'a mut TestGame<RoomCheck>,
    keys: Keys,
    levels: &'a mut Levels,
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
        self.game.pass(RoomCheck::Outcome);
        Ok(())
    }

    /// Plays up to the room of this step, walks to its cell, and takes it.
    fn leave_grid(&mut self, step: StepOffGrid) -> Result<(), Stop> {
        let (mut referee, mut room) = self.begin()?;
        while room.side < step.room.side {
            let why = msg!("room-exercise-fewer-levels", level = room.level());
            room = self.escape(&mut referee, room)?.ok_or_else(|| RoomSlip::GameEndsEarly.fault(why))?;
        }
        if room.side > step.room.side {
            return Ok(());
        }
        self.walk(&mut referee, room, step.room.player)?;
        self.game.current = RoomCheck::Wall(step.direction);
        let turn = self.step(&mut referee, step.direction)?;
        if turn.next == Next::Waits && matches!(referee.stage, Stage::Lost(_)) {
            // The program asks something new. A step back shows whether the game really is over.
            let step_back = self.keys.of(step.direction.opposite());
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
        self.game.pass(RoomCheck::Outcome);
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
        let (mut referee, room) = Referee::start(&turn)?;
        self.note_minor_faults(&mut referee);
        self.game.check_wording(|| check_wording(TurnKind::Started(room), &turn));
        self.game.pass(RoomCheck::Grid);
        self.levels.starts.push(room);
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
        for direction in room.way_to(target) {
            let (next, Landing::Floor) = room.step(direction) else { break };
            self.step(referee, direction)?;
            room = next;
        }
        Ok(room)
    }

    /// Walks onto the exit. Gives the next level, or `None` if the game is won.
    fn escape(&mut self, referee: &mut Referee, room: Position) -> Result<Option<Position>, Stop> {
        let room = self.walk(referee, room, room.exit())?;
        self.game.current = RoomCheck::Levels;
        let direction = if room.player.row < room.exit().row { Direction::South } else { Direction::East };
        let mut turn = self.step(referee, direction)?;
        for _ in 0..MAX_QUESTIONS {
            if turn.next != Next::Waits || matches!(referee.stage, Stage::Playing(_)) {
                break;
            }
            turn = self.say(referee, questions::answer_to(&turn.lines))?;
        }
        referee.conclude(&turn)?;
        match referee.stage {
            Stage::Playing(next) if next.side > room.side => {
                self.levels.starts.push(next);
                Ok(Some(next))
            }
            _ => Ok(None),
        }
    }

    /// The referee is told the key of the exercise, whichever key the program wants.
    fn step(&mut self, referee: &mut Referee, direction: Direction) -> Result<Turn, Stop> {
        let mut turn = self.game.conversation.say(&self.keys.of(direction))?;
        turn.typed.text = Keys::RIGHT.of(direction);
        self.judge(referee, turn)
    }

    fn say(&mut self, referee: &mut Referee, text: &str) -> Result<Turn, Stop> {
        let turn = self.game.conversation.say(text)?;
        self.judge(referee, turn)
    }

    fn judge(&mut self, referee: &mut Referee, turn: Turn) -> Result<Turn, Stop> {
        let kind = referee.judge(&turn);
        self.note_minor_faults(referee);
        let kind = kind?;
        self.game.check_wording(|| check_wording(kind, &turn));
        Ok(turn)
    }

    /// Which check a room that is left out counts against is known only after all the games.
    fn note_minor_faults(&mut self, referee: &mut Referee) {
        for (check, fault) in referee.minor_faults.drain(..) {
            if fault.slip == RoomSlip::SkipsLevel {
                let side = self.levels.starts.last().map_or(FIRST_SIDE, |room| room.side + 1);
                self.levels.skipped.push((side, self.game.conversation.illustrate(fault)));
            } else {
                self.game.fail(check, fault);
            }
        }
    }
}
