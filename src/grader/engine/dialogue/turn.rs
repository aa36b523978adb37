//! One step of a dialogue: what the player typed, and what the program printed in reply.

use crate::grader::engine::Fault;
use crate::grader::engine::phrases::{Certainty, Topic, statements};
use crate::input::Document;
use crate::input::text::{tidy, words};

/// A line of a dialogue that is not blank.
#[derive(Clone, Debug)]
pub struct ScreenLine {
    /// Counted from 1 over the whole dialogue.
    pub number: usize,
    pub text: String,
}

impl ScreenLine {
    pub fn new(number: usize, text: &str) -> Self {
        Self { number, text: tidy(text).into_owned() }
    }

    pub fn all_in(transcript: &Document) -> Vec<Self> {
        transcript.lines().map(|(number, text)| Self::new(number, text)).collect()
    }

    pub fn announces(&self, outcome: GameEnd) -> bool {
        self.announces_apart_from(outcome, |_| false)
    }

    /// The words for which `is_data` holds belong to the game, like the town Victoria, and announce nothing.
    pub fn announces_apart_from(&self, outcome: GameEnd, is_data: impl Fn(&str) -> bool) -> bool {
        if outcome == GameEnd::Over {
            return Topic::GameOver.occurs_in(&self.text) && !Topic::If.occurs_in(&self.text);
        }
        let mut said = statements(&self.text, is_data).into_iter();
        said.any(|said| said.certainty == Certainty::Certain && said.is_won == (outcome == GameEnd::Won))
    }
}

/// How a game ends for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEnd {
    Won,
    Lost,
    /// The program does not say who has won.
    Over,
}

/// What the program does after its reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Waits,
    Ends,
    /// The transcript ends here, so the program may have ended or may still be waiting.
    Unknown,
}

#[derive(Clone, Debug)]
pub struct Turn {
    /// It is empty in the first turn, in which the program speaks first.
    pub typed: ScreenLine,
    /// The program's reply. If it ends with a prompt, that line does not hold the next input.
    pub lines: Vec<ScreenLine>,
    pub next: Next,
}

impl Turn {
    /// The number of the line on which the reply starts, or on which it should have started.
    pub fn first_line(&self) -> usize {
        self.lines.first().map_or(self.typed.number + 1, |line| line.number)
    }

    pub fn last_line(&self) -> usize {
        self.lines.last().map_or(self.typed.number + 1, |line| line.number)
    }
}

/// The part of a line that is the same each time that a program prints it: its words in lower
/// case, without numbers, single letters and punctuation.
pub fn pattern(text: &str) -> String {
    words(text).filter(|word| word.chars().nth(1).is_some()).collect::<Vec<_>>().join(" ").to_lowercase()
}

/// Adds the lines around the fault's own line to the fault. Without a line, it adds the last ones.
pub fn with_excerpt(fault: Fault, dialogue: &[ScreenLine]) -> Fault {
    const LINES_BEFORE: usize = 7;
    const LINES_AFTER: usize = 5;
    let place = dialogue.partition_point(|line| fault.line.is_none_or(|number| line.number < number));
    let shown = &dialogue[place.saturating_sub(LINES_BEFORE)..dialogue.len().min(place + LINES_AFTER)];
    let texts = shown.iter().map(|line| line.text.as_str()).chain(fault.excerpt.as_deref());
    let excerpt = texts.collect::<Vec<_>>().join("\n");
    if excerpt.is_empty() { fault } else { fault.with_excerpt(excerpt) }
}
