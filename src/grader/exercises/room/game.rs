//! One game against a running program: walking to cells, through exits and off the grid.

use super::picture::Picture;
use super::position::Position;
use super::referee::{Event, Referee, Stage};
use super::slips::{RoomCheck, RoomSlip};
use super::wording;
use crate::games::room::map::{Cell, Direction};
use crate::games::room::rules::Landing;
use crate::grader::engine::dialogue::{Conversation, Next, Scorecard, Stop, Turn, questions};
use crate::output::msg;

/// The most questions that are answered before the first room, and between two rooms.
const MAX_QUESTIONS: usize = 4;
/// A game that goes beyond this level is taken to have no last level.
const MAX_PLAYED_LEVEL: usize = 30;
/// A full game visits the corners of the rooms up to this size, and only crosses larger ones.
const MAX_SIDE_WITH_CORNER_VISITS: usize = 7;

/// A step off the grid, from the player's cell in `room`.
#[derive(Clone, Copy, Debug)]
pub struct StepOffGrid {
    pub room: Position,
    pub direction: Direction,
}

pub struct TestGame<'a> {
    conversation: &'a mut Conversation,
    scorecard: &'a mut Scorecard<RoomCheck>,
    strict: bool,
    /// The check that the last input was for.
    pub current_check: RoomCheck,
    /// Where the player started in each level so far.
    pub starts: Vec<Position>,
}

impl<'a> TestGame<'a> {
    pub fn new(
        conversation: &'a mut Conversation,
        scorecard: &'a mut Scorecard<RoomCheck>,
        strict: bool,
    ) -> Self {
        Self { conversation, scorecard, strict, current_check: RoomCheck::Grid, starts: Vec::new() }
    }

    /// Plays every level, with steps in all four directions.
    pub fn finish_levels(&mut self) -> Result<(), Stop> {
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
        self.scorecard.pass(RoomCheck::Levels);
        Ok(())
    }

    /// Plays up to the room of this step, walks to its cell, and takes it.
    pub fn leave_grid(&mut self, step: StepOffGrid) -> Result<(), Stop> {
        let (mut referee, mut room) = self.begin()?;
        while room.side < step.room.side {
            let why = msg!("room-exercise-fewer-levels", level = room.level());
            room = self.escape(&mut referee, room)?.ok_or_else(|| RoomSlip::GameEndsEarly.fault(why))?;
        }
        self.walk(&mut referee, room, step.room.player)?;
        self.current_check = RoomCheck::Wall(step.direction);
        let turn = self.say(&mut referee, &step.direction.letter().to_string())?;
        if turn.next == Next::Waits && matches!(referee.stage, Stage::Lost(_)) {
            // The program asks something new. A step back shows whether the game really is over.
            let step_back = step.direction.opposite().letter().to_string();
            let is_offer = turn.lines.iter().any(questions::is_offer);
            match self.conversation.say(if is_offer { questions::answer_to(&turn.lines) } else { &step_back })
            {
                Ok(turn) => _ = referee.judge(&turn)?,
                // The input may make no sense as an answer, so a crash is not the program's fault.
                Err(Stop::Fault(_)) => {}
                Err(interrupted) => return Err(interrupted),
            }
        }
        self.scorecard.pass(self.current_check);
        Ok(())
    }

    /// Answers the program's questions until it draws the first room.
    fn begin(&mut self) -> Result<(Referee, Position), Stop> {
        let mut turn = self.conversation.listen()?;
        for _ in 0..MAX_QUESTIONS {
            if turn.next != Next::Waits || !Picture::all_in(&turn.lines).is_empty() {
                break;
            }
            turn = self.conversation.say(questions::answer_to(&turn.lines))?;
        }
        let turn = self.conversation.as_first_turn(&turn);
        let (referee, room) = Referee::start(&turn)?;
        self.check_wording(Event::Started(room), &turn);
        self.scorecard.pass(RoomCheck::Grid);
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
        self.scorecard.pass(RoomCheck::Moves);
        Ok(room)
    }

    /// Walks to a cell, and stops beside it if it is the exit. No step of the way is on the exit.
    fn walk(&mut self, referee: &mut Referee, mut room: Position, target: Cell) -> Result<Position, Stop> {
        self.current_check = RoomCheck::Moves;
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
        self.current_check = RoomCheck::Levels;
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
        let turn = self.conversation.say(text)?;
        let event = referee.judge(&turn)?;
        self.check_wording(event, &turn);
        Ok(turn)
    }

    /// Wrong wording does not stop the game, so the logic is still checked.
    fn check_wording(&mut self, event: Event, turn: &Turn) {
        if self.strict {
            self.scorecard.record_wording(RoomCheck::Wording, wording::check(event, turn), self.conversation);
        }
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
