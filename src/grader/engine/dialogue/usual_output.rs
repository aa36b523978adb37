//! Learning a program's own wording while the game goes on.

use std::collections::HashSet;

use super::{Line, Next, Turn, pattern, questions};

/// The lines that a program prints during ordinary play: its greeting, instructions and prompt.
/// Any other line is unusual, and may announce the end of the game.
#[derive(Clone, Debug, Default)]
pub struct UsualOutput {
    patterns: HashSet<String>,
    /// The pattern of the line that asks for the player's move, if that line has words.
    prompt: Option<String>,
}

impl UsualOutput {
    /// Remembers lines after which the program waits for the player's move.
    pub fn learn(&mut self, lines: &[Line]) {
        self.patterns.extend(lines.iter().map(|line| pattern(&line.text)));
        self.prompt = lines.last().map(|line| pattern(&line.text)).filter(|prompt| !prompt.is_empty());
    }

    /// Whether the line has words that ordinary play does not print.
    pub fn is_unusual(&self, line: &Line) -> bool {
        let pattern = pattern(&line.text);
        !pattern.is_empty() && !self.patterns.contains(&pattern)
    }

    pub fn unusual_lines<'a>(&self, lines: &'a [Line]) -> Vec<&'a Line> {
        lines.iter().filter(|line| self.is_unusual(line)).collect()
    }

    /// Whether the turn asks a new question such as "Play again?".
    pub fn offers_more(&self, turn: &Turn) -> bool {
        self.unusual_lines(&turn.lines).into_iter().any(questions::is_offer)
    }

    /// Whether the turn ends by asking for the player's move, as in ordinary play.
    pub fn asks_for_move(&self, turn: &Turn) -> bool {
        let has_prompt =
            self.prompt.is_some() && turn.lines.last().map(|line| pattern(&line.text)) == self.prompt;
        match turn.next {
            Next::Ends => false,
            _ if has_prompt => !self.offers_more(turn),
            Next::Waits => self.prompt.is_none() && self.unusual_lines(&turn.lines).is_empty(),
            Next::Unknown => false,
        }
    }
}
