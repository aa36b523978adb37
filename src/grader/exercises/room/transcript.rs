//! `mark room`: finding what the player typed in a transcript, whatever the prompt is, and replaying it.

use std::cmp::Reverse;

use indexmap::IndexMap;

use super::grid::DrawnGrid;
use super::referee::{Referee, TurnKind};
use super::slips::RoomSlip;
use super::wording;
use crate::games::room::map::Direction;
use crate::grader::engine::Fault;
use crate::grader::engine::dialogue::{
    PROMPT_ENDS, ScreenLine, Turn, TypedLine, judge_transcript, split_into_turns,
};
use crate::input::Document;
use crate::output::msg;

pub fn mark(output: &Document, strict: bool) -> Result<(), Fault> {
    judge_transcript(output, |lines| replay(lines, strict))
}

fn replay(lines: &[ScreenLine], strict: bool) -> Result<(), Fault> {
    let check_wording = |kind, turn| if strict { wording::check_wording(kind, turn) } else { Ok(()) };
    let (first, turns) = find_turns(lines);
    let Some(last) = turns.last() else {
        return Err(match DrawnGrid::all_in(lines).first() {
            Some(grid) => RoomSlip::NoTypedMoves.at(grid.line, msg!("room-exercise-no-typed-moves")),
            None => RoomSlip::NoGrid.fault(msg!("room-exercise-no-grid")),
        });
    };
    let (mut referee, room) = Referee::start(&first)?;
    let no_minor_fault =
        |referee: &Referee| referee.minor_faults.first().map_or(Ok(()), |(_, fault)| Err(fault.clone()));
    no_minor_fault(&referee)?;
    check_wording(TurnKind::Started(room), &first)?;
    for turn in &turns {
        let kind = referee.judge(turn);
        no_minor_fault(&referee)?;
        check_wording(kind?, turn)?;
    }
    referee.conclude(last)
}

/// The first turn, and the turns that start with an input.
fn find_turns(lines: &[ScreenLine]) -> (Turn, Vec<Turn>) {
    let first_grid = DrawnGrid::all_in(lines).first().map_or(usize::MAX, |grid| grid.line);
    let start = lines.partition_point(|line| line.number <= first_grid);
    let prompt = likeliest_prompt(&lines[start..]);
    let entries = (0..lines.len()).map(|index| {
        prompt.as_ref().filter(|_| index >= start).and_then(|prompt| entry(lines, index, prompt))
    });
    split_into_turns(lines, entries)
}

/// What the player typed on the line at `index`, if anything. An empty `prompt` means that there is none.
fn entry<'a>(lines: &'a [ScreenLine], index: usize, prompt: &str) -> Option<TypedLine<'a>> {
    let is_bare_move = |line: &ScreenLine| Direction::named(&line.text).is_some();
    let is_bare_prompt = |line: &ScreenLine| fixed_part(&line.text) == prompt;
    let line = &lines[index];
    if is_bare_move(line) && (prompt.is_empty() || is_bare_prompt(&lines[index - 1])) {
        return Some(TypedLine { prompt: "", typed: &line.text });
    }
    // After a prompt without input, the move follows on its own line or the transcript ends.
    if prompt.is_empty() || (is_bare_prompt(line) && lines.get(index + 1).is_none_or(is_bare_move)) {
        return None;
    }
    split_after(prompt, &line.text)
}

/// Each line that ends in a move suggests a prompt: the text before the move. The real prompt is
/// followed by different moves, unlike a line of instructions, and comes before any echo of the move.
fn likeliest_prompt(lines: &[ScreenLine]) -> Option<String> {
    let mut candidates: IndexMap<String, Vec<(&str, Direction)>> = IndexMap::new();
    for (before, direction) in lines.iter().filter_map(|line| move_at_end(&line.text)) {
        candidates.entry(fixed_part(before)).or_default().push((before, direction));
    }
    let ranked = candidates.into_iter().enumerate().filter_map(|(index, (prompt, moves))| {
        let (before, first_move) = moves[0];
        let is_varied = moves.iter().any(|&(_, direction)| direction != first_move);
        let ends_word_or_list = before.ends_with(char::is_alphabetic) || prompt.ends_with([',', '/']);
        let looks_like_prompt = prompt.is_empty() || prompt.ends_with(PROMPT_ENDS);
        let rank = (is_varied, looks_like_prompt, moves.len(), Reverse(index));
        (is_varied || !ends_word_or_list).then_some((rank, prompt))
    });
    ranked.max().map(|(_, prompt)| prompt)
}

/// The text before a move that ends the line, and that move.
fn move_at_end(text: &str) -> Option<(&str, Direction)> {
    let before_word = text.trim_end_matches(char::is_alphabetic);
    let follows_prompt = before_word.is_empty() || before_word.trim_end().ends_with(PROMPT_ENDS);
    let word = Direction::named(&text[before_word.len()..]).filter(|_| follows_prompt);
    let letter = || {
        let (before, letter) = text.split_at_checked(text.len().checked_sub(1)?)?;
        Some((before, Direction::named(letter)?))
    };
    word.map(|direction| (before_word, direction)).or_else(letter)
}

/// A prompt may show the position or count the moves, so its numbers are ignored.
fn is_fixed(character: char) -> bool {
    !character.is_numeric() && !matches!(character, ' ' | '-')
}

/// The text without what may change from one prompt to the next.
fn fixed_part(text: &str) -> String {
    text.chars().filter(|&character| is_fixed(character)).flat_map(char::to_lowercase).collect()
}

/// Splits a line that starts with `prompt`, which must not be empty.
fn split_after<'a>(prompt: &str, text: &'a str) -> Option<TypedLine<'a>> {
    let mut fixed = text.char_indices().filter(|&(_, character)| is_fixed(character));
    let (start, last) = fixed.nth(prompt.chars().count() - 1)?;
    let (before, typed) = text.split_at(start + last.len_utf8());
    (fixed_part(before) == prompt).then_some(TypedLine { prompt: before, typed })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_moves_are_found_after_any_prompt() {
        for (prompt, echo) in [
            ("Mossa (n/s/e/o): ", ""),
            ("Inserisci la mossa", ""),
            ("Mosse possibili: n, s, e, o\nsu: n\n> ", ""),
            ("n = nord\no = ovest\nScrivi la mossa e premi invio:\n", "Hai scelto: MOVE\n"),
            ("Turno NUMBER, dove vai? ", "Direzione: MOVE\n"),
            ("", ""),
        ] {
            let turn = |(number, letter): (usize, &str)| {
                format!("G .\n. U\n{prompt}MOVE\n{echo}")
                    .replace("MOVE", letter)
                    .replace("NUMBER", &number.to_string())
            };
            let text: String = ["s", "n", "e"].into_iter().enumerate().map(turn).collect();
            let (_, turns) = find_turns(&ScreenLine::all_in(&Document::new("t", text)));
            assert_eq!(
                turns.iter().map(|turn| turn.typed.text.as_str()).collect::<Vec<_>>(),
                ["s", "n", "e"],
                "{prompt}"
            );
        }
    }
}
