//! `strict`: comparing each turn with the lines that the original exercise prints.

use super::position::Position;
use super::referee::TurnKind;
use crate::games::room::view::original::{self, ESCAPED, OFF_GRID, PROMPT, WELCOME};
use crate::grader::engine::dialogue::{GameEnd, Next, ScreenLine, Turn, WordingReader};
use crate::grader::engine::{Fault, wording_key};

pub fn check_wording(kind: TurnKind, turn: &Turn) -> Result<(), Fault> {
    let mut lines = WordingReader::new(turn);
    match kind {
        TurnKind::Started(room) => {
            lines.expect(WELCOME)?;
            expect_level(room, &mut lines)?;
        }
        TurnKind::Moved(room) => expect_grid(room, &mut lines)?,
        TurnKind::Stayed(room) => {
            lines.accept_if(|line| !is_original(line));
            accept_grid(room, &mut lines)?;
        }
        TurnKind::Escaped { room, next } => {
            accept_grid(room, &mut lines)?;
            lines.expect(ESCAPED)?;
            match next {
                Some(next) => expect_level(next, &mut lines)?,
                None => return expect_closing(&[GameEnd::Lost, GameEnd::Over], lines),
            }
        }
        TurnKind::Lost => {
            lines.expect(OFF_GRID)?;
            return expect_closing(&[GameEnd::Won], lines);
        }
        TurnKind::Answered => return Ok(()),
    }
    // A transcript may stop between two moves.
    if turn.next == Next::Waits || !lines.rest().is_empty() {
        lines.expect(PROMPT)?;
    }
    lines.expect_end()
}

fn expect_level(room: Position, lines: &mut WordingReader) -> Result<(), Fault> {
    lines.expect(&original::level_heading(room.level(), room.side, room.side))?;
    expect_grid(room, lines)
}

fn expect_grid(room: Position, lines: &mut WordingReader) -> Result<(), Fault> {
    let spaced = |row: &String| row.chars().map(String::from).collect::<Vec<_>>().join(" ");
    room.play().map.rows(Some(room.player)).iter().try_for_each(|row| lines.expect(&spaced(row)))
}

/// Checks a grid that the original exercise does not require.
fn accept_grid(room: Position, lines: &mut WordingReader) -> Result<(), Fault> {
    if lines.rest().first().is_some_and(is_grid_row) { expect_grid(room, lines) } else { Ok(()) }
}

/// The original exercise has no words for the end. Any words are accepted, unless they state the opposite
/// result.
fn expect_closing(opposites: &[GameEnd], mut lines: WordingReader) -> Result<(), Fault> {
    while lines
        .accept_if(|line| !is_original(line) && !opposites.iter().any(|&outcome| line.announces(outcome)))
    {
    }
    lines.expect_end()
}

fn is_grid_row(line: &ScreenLine) -> bool {
    wording_key(&line.text).chars().all(|symbol| "gu.".contains(symbol))
}

/// Whether the line is one that the original exercise prescribes.
fn is_original(line: &ScreenLine) -> bool {
    let is_heading = wording_key(&line.text)
        .strip_prefix("livello")
        .is_some_and(|rest| rest.starts_with(char::is_numeric));
    is_heading
        || is_grid_row(line)
        || [WELCOME, PROMPT, ESCAPED, OFF_GRID].iter().any(|wording| line.is(wording))
}
