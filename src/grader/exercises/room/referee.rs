//! The rules by which a Room Escape program is judged, one turn at a time.

use super::picture::Picture;
use super::position::{Position, coordinates};
use super::slips::RoomSlip;
use crate::games::room::map::{Direction, FIRST_SIDE};
use crate::games::room::rules::Landing;
use crate::grader::engine::Fault;
use crate::grader::engine::dialogue::Outcome;
use crate::grader::engine::dialogue::{Line, Next, Turn, UsualOutput};
use crate::output::{Message, msg, quoted};

/// What happened in a turn that broke no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The game began in this room.
    Started(Position),
    Moved(Position),
    /// The input was no move, and the player stayed in place.
    Stayed(Position),
    /// The player reached the exit of `room`. `next` is the next level, if it began in this turn.
    Escaped {
        room: Position,
        next: Option<Position>,
    },
    /// The player left the grid.
    Lost,
    /// The input answered a question after the player had reached the exit or left the grid.
    Answered,
}

/// A move that ended a level, with the room as it was before the move.
#[derive(Clone, Copy, Debug)]
pub struct LastMove {
    room: Position,
    direction: Direction,
    /// Whether the program has since asked if the player wants to go on.
    has_offered_to_go_on: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Stage {
    Playing(Position),
    /// The player has reached the exit, and no new room has been drawn yet.
    Escaped(LastMove),
    Lost(LastMove),
}

#[derive(Clone, Debug)]
pub struct Referee {
    pub stage: Stage,
    usual_output: UsualOutput,
}

/// A turn with the grids that it shows.
struct Reply<'a> {
    turn: &'a Turn,
    pictures: Vec<Picture>,
}

impl Referee {
    /// Judges everything that the program prints before the first move.
    pub fn start(turn: &Turn) -> Result<(Self, Position), Fault> {
        let pictures = Picture::all_in(&turn.lines);
        let last = pictures.last().ok_or_else(|| RoomSlip::NoGrid.fault(msg!("room-exercise-no-grid")))?;
        let room = Position::entered(FIRST_SIDE, &pictures, last)?;
        let mut referee = Self { stage: Stage::Playing(room), usual_output: UsualOutput::default() };
        referee.usual_output.learn(&turn.lines);
        referee.continue_in(room, turn)?;
        Ok((referee, room))
    }

    pub fn judge(&mut self, turn: &Turn) -> Result<Event, Fault> {
        let reply = Reply { turn, pictures: Picture::all_in(&turn.lines) };
        let typed = turn.typed.text.as_str();
        match (self.stage, Direction::named(typed)) {
            (Stage::Escaped(last), _) => self.after_exit(last, &reply).map(|_| Event::Answered),
            (Stage::Lost(last), _) => self.after_leaving_grid(last, &reply).map(|()| Event::Answered),
            (Stage::Playing(room), None) => stay(room, &reply),
            (Stage::Playing(room), Some(direction)) if typed.chars().eq([direction.letter()]) => {
                self.after_move(room, direction, &reply)
            }
            // The original exercise has only n, s, e and o. A program may accept or refuse `N` and `nord`.
            (Stage::Playing(room), Some(direction)) => {
                self.after_move(room, direction, &reply).or_else(|fault| {
                    self.stage = Stage::Playing(room);
                    stay(room, &reply).map_err(|_| fault)
                })
            }
        }
    }

    /// Judges the end of the dialogue, of which `turn` was the last turn.
    pub fn conclude(&self, turn: &Turn) -> Result<(), Fault> {
        match self.stage {
            // The original exercise leaves the number of levels open, but there must be more than one.
            Stage::Escaped(last) if last.room.level() == 0 => Err(last.fault(
                RoomSlip::OnlyOneLevel,
                turn.last_line(),
                msg!("room-exercise-only-one-level"),
            )),
            _ => Ok(()),
        }
    }

    fn after_move(&mut self, room: Position, direction: Direction, reply: &Reply) -> Result<Event, Fault> {
        let last = LastMove { room, direction, has_offered_to_go_on: false };
        match room.step(direction) {
            (_, Landing::OffGrid) => self.after_leaving_grid(last, reply).map(|()| Event::Lost),
            (room, Landing::Exit) => self.after_exit(last, reply).map(|next| Event::Escaped { room, next }),
            (room, _) => self.after_step(last, room, reply).map(|()| Event::Moved(room)),
        }
    }

    /// A step inside the room must be followed by the grid, with the player at `expected`.
    fn after_step(&mut self, last: LastMove, expected: Position, reply: &Reply) -> Result<(), Fault> {
        let turn = reply.turn;
        let ends_early =
            |line| Err(last.fault(RoomSlip::GameEndsEarly, line, msg!("room-exercise-game-ends")));
        let level_ends =
            |line| Err(last.fault(RoomSlip::LevelEndsEarly, line, msg!("room-exercise-level-ends")));
        let has_stopped = turn.next != Next::Waits && !self.usual_output.asks_for_move(turn);
        let (victory, defeat) = (self.announcement(Outcome::Won, turn), self.defeat(turn));
        // A program that ends the game may draw the grid once more, without G.
        let is_final = |picture: &&Picture| has_stopped && picture.players().is_empty();
        let Some(picture) = reply.pictures.last().filter(|picture| !is_final(picture)) else {
            return match victory {
                Some(line) => level_ends(line.number),
                None if has_stopped || defeat.is_some() || self.usual_output.offers_more(turn) => {
                    ends_early(turn.first_line())
                }
                None => {
                    let why = msg!("room-exercise-not-redrawn");
                    Err(last.fault(RoomSlip::GridNotRedrawn, turn.first_line(), why))
                }
            };
        };
        match picture.side() {
            Some(side) if side > expected.side => return level_ends(picture.line),
            Some(side) if side < expected.side => return ends_early(picture.line),
            _ => {}
        }
        let found = Position::drawn_in(picture).map_err(|fault| last.explain(fault))?.player;
        if found != expected.player {
            let slip = last.room.slip_of_wrong_move(last.direction, found);
            return Err(last.fault(
                slip,
                picture.line,
                msg!("room-exercise-drawn-at", found = coordinates(found)),
            ));
        }
        match (victory, defeat) {
            (Some(line), _) if has_stopped => level_ends(line.number),
            (_, Some(line)) if has_stopped => ends_early(line.number),
            _ if turn.next == Next::Ends => ends_early(turn.last_line()),
            _ => {
                self.usual_output.learn(&turn.lines);
                self.continue_in(expected, turn)
            }
        }
    }

    /// The exit must lead to the next room, or end the game. Gives the next room if it was drawn.
    fn after_exit(&mut self, mut last: LastMove, reply: &Reply) -> Result<Option<Position>, Fault> {
        let (turn, room) = (reply.turn, last.room);
        let asks_for_move = self.usual_output.asks_for_move(turn);
        last.has_offered_to_go_on |= self.usual_output.offers_more(turn);
        // The finished room may be drawn once more, with G on the exit or hidden under U.
        let shows_finished_room = |picture: &&Picture| {
            let is_done = |cell| cell == room.exit() || (cell == room.player && !asks_for_move);
            picture.side().is_none_or(|side| side == room.side) && picture.players().into_iter().all(is_done)
        };
        let Some(picture) = reply.pictures.last().filter(|picture| !shows_finished_room(picture)) else {
            self.check_exit_without_next_room(last, turn)?;
            self.stage = Stage::Escaped(last);
            return Ok(None);
        };
        if room.level() > 0
            && let Some(pictures) = last.new_game(&reply.pictures)
        {
            return self.restart(pictures, picture, turn).map(|()| None);
        }
        let next = Position::entered(room.side + 1, &reply.pictures, picture)?;
        self.continue_in(next, turn).map(|()| Some(next))
    }

    /// Until it draws the next room, the program must neither ask for a move nor announce a defeat.
    fn check_exit_without_next_room(&self, last: LastMove, turn: &Turn) -> Result<(), Fault> {
        if self.usual_output.asks_for_move(turn) {
            return Err(last.fault(
                RoomSlip::ExitIgnored,
                turn.last_line(),
                msg!("room-exercise-exit-ignored"),
            ));
        }
        match (self.announcement(Outcome::Lost, turn), self.announcement(Outcome::Won, turn)) {
            (Some(defeat), None) => Err(last.wrong_announcement(RoomSlip::ExitLoses, defeat)),
            _ => Ok(()),
        }
    }

    /// Leaving the grid must end the game. The program may then start a new one.
    fn after_leaving_grid(&mut self, mut last: LastMove, reply: &Reply) -> Result<(), Fault> {
        let (turn, room) = (reply.turn, last.room);
        let is_later_turn = matches!(self.stage, Stage::Lost(_));
        last.has_offered_to_go_on |= self.usual_output.offers_more(turn);
        // "You have won 2 levels" is a score and not a victory.
        let is_victory =
            |line: &&Line| !line.text.contains(char::is_numeric) && !line.announces(Outcome::Lost);
        if let Some(victory) = self.announcement(Outcome::Won, turn).filter(is_victory) {
            return Err(last.wrong_announcement(RoomSlip::WallWins, victory));
        }
        if let Some(picture) = reply.pictures.last()
            && let [found] = picture.players()[..]
        {
            // In the first room, only the program's words tell a new game from one that goes on.
            let is_over = room.level() > 0 || last.has_offered_to_go_on || self.defeat(turn).is_some();
            let goes_on = is_later_turn || self.usual_output.asks_for_move(turn);
            if let Some(pictures) = last.new_game(&reply.pictures)
                && is_over
                && (goes_on || picture.side() != Some(room.side))
            {
                return self.restart(pictures, picture, turn);
            }
            if picture.side() > Some(room.side) {
                return Err(last.fault(RoomSlip::WallWins, picture.line, msg!("room-exercise-level-ends")));
            }
            if goes_on
                || (turn.next == Next::Unknown && self.usual_output.unusual_lines(&turn.lines).is_empty())
            {
                let why = msg!("room-exercise-goes-on-at", found = coordinates(found));
                return Err(last.fault(RoomSlip::WallIgnored, picture.line, why));
            }
        }
        if !last.has_offered_to_go_on && self.usual_output.asks_for_move(turn) {
            return Err(last.fault(RoomSlip::WallIgnored, turn.first_line(), msg!("room-exercise-goes-on")));
        }
        self.stage = Stage::Lost(last);
        Ok(())
    }

    /// Goes on with a new game, which has drawn these grids so far.
    fn restart(&mut self, pictures: &[Picture], last: &Picture, turn: &Turn) -> Result<(), Fault> {
        let side = pictures.first().and_then(Picture::side).unwrap_or(FIRST_SIDE);
        self.continue_in(Position::entered(side, pictures, last)?, turn)
    }

    fn continue_in(&mut self, room: Position, turn: &Turn) -> Result<(), Fault> {
        if turn.next == Next::Ends {
            return Err(RoomSlip::GameEndsEarly.at(turn.last_line(), msg!("room-exercise-ends-before-move")));
        }
        self.stage = Stage::Playing(room);
        Ok(())
    }

    /// The first line that announces the outcome, apart from the program's instructions.
    fn announcement<'a>(&self, outcome: Outcome, turn: &'a Turn) -> Option<&'a Line> {
        self.usual_output.unusual_lines(&turn.lines).into_iter().find(|line| line.announces(outcome))
    }

    fn defeat<'a>(&self, turn: &'a Turn) -> Option<&'a Line> {
        self.announcement(Outcome::Lost, turn).or_else(|| self.announcement(Outcome::Over, turn))
    }
}

/// After a key that is not a move, the program may print anything or end, but the player must not move.
fn stay(room: Position, reply: &Reply) -> Result<Event, Fault> {
    match reply.pictures.last() {
        Some(picture) if Position::drawn_in(picture)? != room => {
            let (key, from) = (quoted(&reply.turn.typed.text), coordinates(room.player));
            let why = msg!("room-exercise-key-moves", key = key, from = from);
            Err(RoomSlip::WrongMove.at(picture.line, why))
        }
        _ => Ok(Event::Stayed(room)),
    }
}

impl LastMove {
    /// The grids that belong to a new game. It starts in the first room or, if the player was asked,
    /// in the last room once more.
    fn new_game(self, pictures: &[Picture]) -> Option<&[Picture]> {
        let repeats_room = pictures.last()?.side() == Some(self.room.side);
        if repeats_room && (self.has_offered_to_go_on || self.room.level() == 0) {
            return pictures.get(pictures.len() - 1..);
        }
        let start = pictures.iter().position(|picture| picture.side() == Some(FIRST_SIDE));
        pictures.get(start.filter(|_| self.room.level() > 0)?..)
    }

    fn fault(self, slip: RoomSlip, line: usize, what_happened: Message) -> Fault {
        self.explain(slip.at(line, what_happened))
    }

    fn wrong_announcement(self, slip: RoomSlip, line: &Line) -> Fault {
        self.fault(slip, line.number, msg!("room-exercise-prints", text = quoted(&line.text)))
    }

    /// Puts what the move should have done before the fault's own explanation.
    fn explain(self, fault: Fault) -> Fault {
        fault.preceded_by(self.room.describe_step(self.direction))
    }
}
