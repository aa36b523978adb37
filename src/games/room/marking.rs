//! Judging a transcript by replaying it from the student's own random starts.

use super::map::{Cell, Direction, LARGEST, Map, PLAYER};
use super::rules::{Landing, Play};
use super::view::original::{self, ESCAPED, OFF_GRID, PROMPT, WELCOME};
use crate::games::classroom::{Judge, LegacyFault, MarkOptions, Printed, Transcript, is_crash, key};
use crate::input::Document;
use crate::output::Failure;
use crate::output::wording::quoted;

pub fn judge(MarkOptions { case, .. }: MarkOptions) -> Result<Judge, Failure> {
    case.unneeded()?;
    Ok(Box::new(|output| Ok(replay(output)?)))
}

/// How a level's part of the transcript ends.
#[derive(PartialEq, Eq)]
enum End {
    Escaped,
    Lost,
    /// While the program waits for a move, which is no fault of the program's.
    InputRanOut,
}

fn replay(output: &Document) -> Result<(), LegacyFault> {
    let mut lines = Transcript::new(output);
    let Some(first) = lines.rest().iter().find_map(level_number) else {
        return Err(LegacyFault::Unreadable(format!(
            "no level is in it: expected a line such as \"{}\"",
            original::level(0, 2, 2)
        )));
    };
    lines.expect(WELCOME, "the program starts with the sheet's welcome")?;
    if first != 0 {
        return Err(lines.instead_of(&original::level(0, 2, 2), "the game starts at level 0"));
    }
    for level in 0..=LARGEST - 2 {
        match replay_level(level, &mut lines)? {
            End::InputRanOut => break,
            End::Lost => {
                return closing(
                    &mut lines,
                    &["vinto", "vittoria", "win", "won"],
                    "the game is lost, so the program should stop",
                );
            }
            // The sheet leaves the last level to the program, but there must be more than one.
            End::Escaped if level > 0 && !lines.rest().iter().any(|line| level_number(line).is_some()) => {
                return closing(
                    &mut lines,
                    &["perso", "lose", "lost", "gameover"],
                    "the exit leads to the next level, or wins after the last",
                );
            }
            End::Escaped => {}
        }
    }
    Ok(())
}

/// The sheet has no words for the end, so any will do that do not give the `opposite` verdict.
fn closing(lines: &mut Transcript, opposite: &[&str], rule: &str) -> Result<(), LegacyFault> {
    while lines.take_if(|line| !is_the_games(line) && !line.affirms(opposite)).is_some() {}
    lines.peek().map_or(Ok(()), |line| Err(lines.fault(format!("{rule}, but found {}", quoted(line.text)))))
}

fn replay_level(level: usize, lines: &mut Transcript) -> Result<End, LegacyFault> {
    let side = level + 2;
    lines
        .expect(&original::level(level, side, side), &format!("level {level} is a square of side {side}"))?;
    let mut play = Play::level(level, LARGEST, start(level, lines)?);
    expect_grid(&play, lines, "the exit U is bottom right, and all else but G is floor")?;
    let mut has_moved = level > 0;
    loop {
        let Some(typed) = typed_move(lines, has_moved)? else { return Ok(End::InputRanOut) };
        // The sheet knows only n, s, e and o, so a program may turn our other spellings down.
        let is_turned_down =
            !matches!(typed.as_str(), "n" | "s" | "e" | "o") && !lines.peek().is_some_and(is_a_moves_result);
        let Some(step) = Direction::named(&typed).filter(|_| !is_turned_down) else {
            // What a wrong key prints is free, but it must not move the player.
            lines.take_if(|line| !is_the_games(line));
            if lines.peek().is_some_and(is_grid_row) {
                expect_grid(&play, lines, &format!("\"{typed}\" is no move, so G stays put"))?;
            }
            continue;
        };
        let (next, landing) = play.step(step);
        (play, has_moved) = (next, true);
        if landing == Landing::OffGrid {
            return lines
                .expect(OFF_GRID, &format!("{} leaves the grid", describe(step)))
                .map(|()| End::Lost);
        }
        // The sheet does not settle whether the grid is printed with G on the exit.
        if landing != Landing::Exit || lines.peek().is_some_and(is_grid_row) {
            expect_grid(
                &play,
                lines,
                &format!("{} takes G to row {}, column {}", describe(step), play.player.row, play.player.col),
            )?;
        }
        if landing == Landing::Exit {
            return lines.expect(ESCAPED, "G has reached the exit").map(|()| End::Escaped);
        }
    }
}

/// Where G stands in the grid that comes next.
fn start(level: usize, lines: &Transcript) -> Result<Cell, LegacyFault> {
    let map = Map::level(level);
    let rows = lines.rest().iter().take_while(|line| is_grid_row(line)).take(map.height);
    let found = rows
        .enumerate()
        .find_map(|(row, line)| Some(Cell { row, col: line.key.find(PLAYER.to_ascii_lowercase())? }));
    let is_floor = |cell: &Cell| map.contains(*cell) && map.cells().next_back() != Some(*cell);
    found.filter(is_floor).ok_or_else(|| {
        lines.fault(format!("a grid of side {} should follow, with G on any cell but the exit", map.width))
    })
}

fn expect_grid(play: &Play, lines: &mut Transcript, reason: &str) -> Result<(), LegacyFault> {
    for row in play.map.rows(Some(play.player)) {
        lines.expect(&row.chars().map(String::from).collect::<Vec<_>>().join(" "), reason)?;
    }
    Ok(())
}

/// What was typed at the prompt, or `None` if the transcript ends there.
fn typed_move(lines: &mut Transcript, has_moved: bool) -> Result<Option<String>, LegacyFault> {
    let typed = match lines.rest() {
        [] if has_moved => return Ok(None),
        [last] if has_moved && last.is(PROMPT) => None,
        [line, ..] if line.is(ESCAPED) => {
            return Err(lines.fault("the exit is reached only when G stands on U"));
        }
        [line, next @ ..] if let Some(typed) = line.key.strip_prefix(&key(PROMPT)) => {
            let is_output = |text: &str| is_symbols(text) && text.len() > 1 || text == key(OFF_GRID);
            if is_output(typed) || (typed.is_empty() && next.is_empty()) {
                return Err(lines.fault(
                    "the move is missing after the prompt; the transcript must include what was typed",
                ));
            }
            Some(typed.to_owned())
        }
        _ => return Err(lines.instead_of(PROMPT, "the program asks for a move after each grid")),
    };
    lines.take();
    let on_its_own_line = typed
        .as_deref()
        .filter(|typed| typed.is_empty())
        .and_then(|_| lines.take_if(|line| Direction::named(&line.key).is_some()));
    Ok(on_its_own_line.map(|line| line.key).or(typed))
}

fn describe(step: Direction) -> String {
    let way = match step {
        Direction::North => "up",
        Direction::South => "down",
        Direction::East => "right",
        Direction::West => "left",
    };
    format!("{} (one cell {way})", step.letter())
}

fn level_number(line: &Printed) -> Option<usize> {
    let rest = line.key.strip_prefix("livello")?;
    rest.split(|sign: char| !sign.is_ascii_digit()).next()?.parse().ok()
}

fn is_symbols(key: &str) -> bool {
    key.chars().all(|symbol| "gu.".contains(symbol))
}

fn is_grid_row(line: &Printed) -> bool {
    is_symbols(&line.key)
}

fn is_a_moves_result(line: &Printed) -> bool {
    is_grid_row(line) || line.is(ESCAPED) || line.is(OFF_GRID)
}

/// Whether the line is one that the sheet prescribes, or a crash.
fn is_the_games(line: &Printed) -> bool {
    is_grid_row(line)
        || level_number(line).is_some()
        || is_crash(line.text)
        || line.key.starts_with(&key(PROMPT))
        || [WELCOME, ESCAPED, OFF_GRID].iter().any(|wording| line.is(wording))
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: &str = "=== Benvenuto in Room Escape ===\nLivello 0) Griglia 2x2\nG .\n. U\n";

    fn mark(rest: &str) -> Result<(), LegacyFault> {
        replay(&Document::new("t", START.to_owned() + &rest.replace('>', PROMPT)))
    }

    #[test]
    fn what_the_sheet_leaves_open_is_free() {
        let first = ">w\nMossa non valida\n>s\n..\nGU\n>e\nHai raggiunto l'uscita!\n";
        let second =
            "Livello 1) Griglia 3x3\n...\n..G\n..U\n>s\nHai raggiunto l'uscita!\nBravo!\nHai vinto!\n";
        assert_eq!(mark(&format!("{first}{second}Press Enter to close")), Ok(()));
        assert_eq!(mark(&format!(">n\n{OFF_GRID}\nNon hai vinto\nClose this window")), Ok(()));
        assert_eq!(mark(">\ns\n. .\nG U\n>"), Ok(()));
    }

    #[test]
    fn the_broken_rule_is_named() {
        for (rest, at, rule) in [
            (">s\n. G\n. U\n", 6, "one cell down"),
            (">s\n. .\nG U\nHai raggiunto l’uscita!\n", 8, "only when G stands on U"),
            (">n\n. .\nG U\n", 6, "leaves the grid"),
            (">. .\nG U\n", 5, "what was typed"),
            (">x\nKeyError: x\n", 6, "crashed"),
            (">s\n. .\nG U\n>e\nHai raggiunto l’uscita!\n", 10, "level 1"),
            (">n\nGAMEOVER: Sei uscito dalla griglia!\nHai vinto!\n", 7, "is lost"),
            (">n\nGAMEOVER: Sei uscito dalla griglia!\nLivello 1) Griglia 3x3\n", 7, "should stop"),
        ] {
            assert!(
                matches!(mark(rest), Err(LegacyFault::Wrong { line, why }) if line == at && why.contains(rule)),
                "{rule}"
            );
        }
    }
}
