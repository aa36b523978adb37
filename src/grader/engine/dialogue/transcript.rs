//! Cutting a saved dialogue into turns. Each exercise says on which lines the player typed.

use super::turn::{Next, ScreenLine, Turn, with_excerpt};
use crate::grader::engine::Fault;
use crate::input::Document;

/// The characters with which a prompt usually ends.
pub const PROMPT_ENDS: [char; 9] = [':', '>', '?', '!', ')', ']', '»', '→', '—'];

/// A line of a transcript on which the player typed something.
#[derive(Clone, Copy, Debug)]
pub struct TypedLine<'a> {
    /// The part that the program printed. It is empty if the input has a line of its own.
    pub prompt: &'a str,
    pub typed: &'a str,
}

/// Has `replay` judge the lines of a transcript, and adds the lines that show its fault.
pub fn judge_transcript(
    transcript: &Document,
    replay: impl FnOnce(&[ScreenLine]) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let lines = ScreenLine::all_in(transcript);
    replay(&lines).map_err(|fault| with_excerpt(fault, &lines))
}

/// Cuts a transcript into its first turn and the later ones. `entries` tells for each line whether
/// the player typed on it.
pub fn split_into_turns<'a>(
    lines: &[ScreenLine],
    entries: impl IntoIterator<Item = Option<TypedLine<'a>>>,
) -> (Turn, Vec<Turn>) {
    let after = |typed| Turn { typed, lines: Vec::new(), next: Next::Unknown };
    let (mut turns, mut turn) = (Vec::new(), after(ScreenLine::new(1, "")));
    for (line, entry) in lines.iter().zip(entries) {
        let Some(TypedLine { prompt, typed }) = entry else {
            turn.lines.push(line.clone());
            continue;
        };
        if !prompt.trim().is_empty() {
            turn.lines.push(ScreenLine::new(line.number, prompt));
        }
        turns.push(Turn { next: Next::Waits, ..turn });
        turn = after(ScreenLine::new(line.number, typed));
    }
    turns.push(turn);
    (turns.remove(0), turns)
}
