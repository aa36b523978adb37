//! The rules by which a Room Escape program is judged, one turn at a time.

use super::grid::DrawnGrid;
use super::position::{MinorFaults, Position, coordinates};
use super::slips::{RoomCheck, RoomSlip};
use crate::games::room::map::{Direction, FIRST_SIDE};
use crate::games::room::rules::Landing;
use crate::grader::engine::Fault;
use crate::grader::engine::dialogue::{GameEnd, Next, ScreenLine, Turn, UsualOutput};
use crate::output::{Message, msg, quoted};

/// What happened in a turn that broke no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnKind {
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
    /// The side of the room in which the program's games start.
    first_side: usize,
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
    /// The caller takes them out after each turn.
    pub minor_faults: MinorFaults,
    first_side: usize,
    usual_output: UsualOutput,
}

/// A turn with the grids that it shows.
struct DrawnTurn<'a> {
    turn: &'a Turn,
    grids: Vec<DrawnGrid>,
}

impl Referee {
    /// Judges everything that the program prints before the first move.
    pub fn start(turn: &Turn) -> Result<(Self, Position), Fault> {
        let grids = DrawnGrid::all_in(&turn.lines);
        let last = grids.last().ok_or_else(|| RoomSlip::NoGrid.fault(msg!("room-exercise-no-grid")))?;
        let mut minor_faults = Vec::new();
        let room = Position::entered(FIRST_SIDE, &grids, last, &mut minor_faults)?;
        let mut referee = Self {
            stage: Stage::Playing(room),
            minor_faults,
            first_side: room.side,
            usual_output: UsualOutput::default(),
        };
        referee.usual_output.learn(&turn.lines);
        referee.continue_in(room, turn)?;
        Ok((referee, room))
    }

    pub fn judge(&mut self, turn: &Turn) -> Result<TurnKind, Fault> {
        let drawn = DrawnTurn { turn, grids: DrawnGrid::all_in(&turn.lines) };
        let typed = turn.typed.text.as_str();
        match (self.stage, Direction::named(typed)) {
            (Stage::Escaped(last), _) => self.after_exit(last, &drawn).map(|_| TurnKind::Answered),
            (Stage::Lost(last), _) => self.after_leaving_grid(last, &drawn).map(|()| TurnKind::Answered),
            (Stage::Playing(room), None) => stay(room, &drawn),
            (Stage::Playing(room), Some(direction)) if typed.chars().eq([direction.letter()]) => {
                self.after_move(room, direction, &drawn)
            }
            // The original exercise has only n, s, e and o. A program may accept or refuse `N` and `nord`.
            (Stage::Playing(room), Some(direction)) => {
                self.after_move(room, direction, &drawn).or_else(|fault| {
                    self.stage = Stage::Playing(room);
                    stay(room, &drawn).map_err(|_| fault)
                })
            }
        }
    }

    /// Judges the end of the dialogue, of which `turn` was the last turn.
    pub fn conclude(&self, turn: &Turn) -> Result<(), Fault> {
        match self.stage {
            // The original exercise leaves the number of levels open, but there must be more than one.
            Stage::Escaped(last) if last.is_in_first_room() => Err(last.fault(
                RoomSlip::OnlyOneLevel,
                turn.last_line(),
                msg!("room-exercise-only-one-level"),
            )),
            _ => Ok(()),
        }
    }

    fn after_move(
        &mut self,
        room: Position,
        direction: Direction,
        drawn: &DrawnTurn,
    ) -> Result<TurnKind, Fault> {
        let last = LastMove { room, direction, first_side: self.first_side, has_offered_to_go_on: false };
        match room.step(direction) {
            (_, Landing::OffGrid) => self.after_leaving_grid(last, drawn).map(|()| TurnKind::Lost),
            (room, Landing::Exit) => {
                self.after_exit(last, drawn).map(|next| TurnKind::Escaped { room, next })
            }
            (room, _) => self.after_step(last, room, drawn).map(|()| TurnKind::Moved(room)),
        }
    }

    /// A step inside the room must be followed by the grid, with the player at `expected`.
    fn after_step(&mut self, last: LastMove, expected: Position, drawn: &DrawnTurn) -> Result<(), Fault> {
        let turn = drawn.turn;
        let ends_early =
            |line| Err(last.fault(RoomSlip::GameEndsEarly, line, msg!("room-exercise-game-ends")));
        let level_ends =
            |line| Err(last.fault(RoomSlip::LevelEndsEarly, line, msg!("room-exercise-level-ends")));
        let has_stopped = turn.next != Next::Waits && !self.usual_output.asks_for_move(turn);
        let (victory, defeat) = (self.announcement(GameEnd::Won, turn), self.defeat(turn));
        // A program that ends the game may draw the grid once more, without G.
        let is_final = |grid: &&DrawnGrid| has_stopped && grid.players().is_empty();
        let Some(grid) = drawn.grids.last().filter(|grid| !is_final(grid)) else {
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
        match grid.side() {
            Some(side) if side > expected.side => return level_ends(grid.line),
            Some(side) if side < expected.side => return ends_early(grid.line),
            _ => {}
        }
        let found = match Position::drawn_in(grid, &mut self.minor_faults) {
            Ok(room) => room.player,
            // The program does not wipe out the cells on which the player has been.
            Err(fault) if grid.players().len() > 1 && grid.players().contains(&expected.player) => {
                self.minor_faults.push((RoomCheck::Grid, last.explain(fault)));
                expected.player
            }
            Err(fault) => return Err(last.explain(fault)),
        };
        if found != expected.player {
            let slip = last.room.slip_of_wrong_move(last.direction, found);
            return Err(last.fault(
                slip,
                grid.line,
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
    fn after_exit(&mut self, mut last: LastMove, drawn: &DrawnTurn) -> Result<Option<Position>, Fault> {
        let (turn, room) = (drawn.turn, last.room);
        let asks_for_move = self.usual_output.asks_for_move(turn);
        last.has_offered_to_go_on |= self.usual_output.offers_more(turn);
        // The finished room may be drawn once more, with G on the exit or hidden under U.
        let shows_finished_room = |grid: &&DrawnGrid| {
            let is_done = |cell| cell == room.exit() || (cell == room.player && !asks_for_move);
            grid.side().is_none_or(|side| side == room.side)
                && (grid.players().len() > 1 || grid.players().into_iter().all(is_done))
        };
        let Some(grid) = drawn.grids.last().filter(|grid| !shows_finished_room(grid)) else {
            self.check_exit_without_next_room(last, turn)?;
            self.stage = Stage::Escaped(last);
            return Ok(None);
        };
        if !last.is_in_first_room()
            && let Some(grids) = last.new_game(&drawn.grids)
        {
            return self.restart(grids, grid, turn).map(|()| None);
        }
        let next = Position::entered(room.side + 1, &drawn.grids, grid, &mut self.minor_faults)?;
        self.continue_in(next, turn).map(|()| Some(next))
    }

    /// Until it draws the next room, the program must neither ask for a move nor announce a defeat.
    fn check_exit_without_next_room(&mut self, last: LastMove, turn: &Turn) -> Result<(), Fault> {
        if self.usual_output.asks_for_move(turn) {
            return Err(last.fault(
                RoomSlip::ExitIgnored,
                turn.last_line(),
                msg!("room-exercise-exit-ignored"),
            ));
        }
        if let (Some(defeat), None) =
            (self.announcement(GameEnd::Lost, turn), self.announcement(GameEnd::Won, turn))
        {
            self.minor_faults
                .push((RoomCheck::Outcome, last.wrong_announcement(RoomSlip::ExitLoses, defeat)));
        }
        Ok(())
    }

    /// Leaving the grid must end the game. The program may then start a new one.
    fn after_leaving_grid(&mut self, last: LastMove, drawn: &DrawnTurn) -> Result<(), Fault> {
        // "You have won 2 levels" is a score and not a victory.
        let is_victory =
            |line: &&ScreenLine| !line.text.contains(char::is_numeric) && !line.announces(GameEnd::Lost);
        let victory = self.announcement(GameEnd::Won, drawn.turn).filter(is_victory);
        self.check_game_is_over(last, drawn)?;
        self.minor_faults.extend(
            victory.map(|line| (RoomCheck::Outcome, last.wrong_announcement(RoomSlip::WallWins, line))),
        );
        Ok(())
    }

    fn check_game_is_over(&mut self, mut last: LastMove, drawn: &DrawnTurn) -> Result<(), Fault> {
        let (turn, room) = (drawn.turn, last.room);
        let is_later_turn = matches!(self.stage, Stage::Lost(_));
        last.has_offered_to_go_on |= self.usual_output.offers_more(turn);
        if let Some(grid) = drawn.grids.last()
            && let [found] = grid.players()[..]
        {
            // In the first room, only the program's words tell a new game from one that goes on.
            let is_over =
                !last.is_in_first_room() || last.has_offered_to_go_on || self.defeat(turn).is_some();
            let goes_on = is_later_turn || self.usual_output.asks_for_move(turn);
            if let Some(grids) = last.new_game(&drawn.grids)
                && is_over
                && (goes_on || grid.side() != Some(room.side))
            {
                return self.restart(grids, grid, turn);
            }
            if grid.side() > Some(room.side) {
                return Err(last.fault(RoomSlip::WallWins, grid.line, msg!("room-exercise-level-ends")));
            }
            if goes_on
                || (turn.next == Next::Unknown && self.usual_output.unusual_lines(&turn.lines).is_empty())
            {
                let why = msg!("room-exercise-goes-on-at", found = coordinates(found));
                return Err(last.fault(RoomSlip::WallIgnored, grid.line, why));
            }
        }
        if !last.has_offered_to_go_on && self.usual_output.asks_for_move(turn) {
            return Err(last.fault(RoomSlip::WallIgnored, turn.first_line(), msg!("room-exercise-goes-on")));
        }
        self.stage = Stage::Lost(last);
        Ok(())
    }

    /// Goes on with a new game, which has drawn these grids so far.
    fn restart(&mut self, grids: &[DrawnGrid], last: &DrawnGrid, turn: &Turn) -> Result<(), Fault> {
        let side = grids.first().and_then(DrawnGrid::side).unwrap_or(FIRST_SIDE);
        let room = Position::entered(side, grids, last, &mut self.minor_faults)?;
        self.continue_in(room, turn)
    }

    fn continue_in(&mut self, room: Position, turn: &Turn) -> Result<(), Fault> {
        if turn.next == Next::Ends {
            return Err(RoomSlip::GameEndsEarly.at(turn.last_line(), msg!("room-exercise-ends-before-move")));
        }
        self.stage = Stage::Playing(room);
        Ok(())
    }

    /// The first line that announces the outcome, apart from the program's instructions.
    fn announcement<'a>(&self, outcome: GameEnd, turn: &'a Turn) -> Option<&'a ScreenLine> {
        self.usual_output.unusual_lines(&turn.lines).into_iter().find(|line| line.announces(outcome))
    }

    fn defeat<'a>(&self, turn: &'a Turn) -> Option<&'a ScreenLine> {
        self.announcement(GameEnd::Lost, turn).or_else(|| self.announcement(GameEnd::Over, turn))
    }
}

/// After a key that is not a move, the program may print anything or end, but the player must not move.
fn stay(room: Position, drawn: &DrawnTurn) -> Result<TurnKind, Fault> {
    match drawn.grids.last() {
        Some(grid) if Position::drawn_in(grid, &mut Vec::new())? != room => {
            let (key, from) = (quoted(&drawn.turn.typed.text), coordinates(room.player));
            let why = msg!("room-exercise-key-moves", key = key, from = from);
            Err(RoomSlip::WrongMove.at(grid.line, why))
        }
        _ => Ok(TurnKind::Stayed(room)),
    }
}

impl LastMove {
    fn is_in_first_room(self) -> bool {
        self.room.side == self.first_side
    }

    /// The grids that belong to a new game. It starts in the first room or, if the player was asked,
    /// in the last room once more.
    fn new_game(self, grids: &[DrawnGrid]) -> Option<&[DrawnGrid]> {
        let repeats_room = grids.last()?.side() == Some(self.room.side);
        if repeats_room && (self.has_offered_to_go_on || self.is_in_first_room()) {
            return grids.get(grids.len() - 1..);
        }
        let start = grids.iter().position(|grid| grid.side() == Some(self.first_side));
        grids.get(start.filter(|_| !self.is_in_first_room())?..)
    }

    fn fault(self, slip: RoomSlip, line: usize, what_happened: Message) -> Fault {
        self.explain(slip.at(line, what_happened))
    }

    fn wrong_announcement(self, slip: RoomSlip, line: &ScreenLine) -> Fault {
        self.fault(slip, line.number, msg!("room-exercise-prints", text = quoted(&line.text)))
    }

    /// Puts what the move should have done before the fault's own explanation.
    fn explain(self, fault: Fault) -> Fault {
        fault.preceded_by(self.room.describe_step(self.direction))
    }
}
