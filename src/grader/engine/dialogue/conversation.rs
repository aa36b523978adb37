//! Talking to a running program, turn by turn.

use super::questions;
use super::turn::{Next, ScreenLine, Turn, with_excerpt};
use crate::grader::engine::{Dialogue, Fault, Status, Stop, Verdict};
use crate::output::{msg, quoted};

/// The most requests such as "Press Enter to continue" that are answered in one turn.
const MAX_PAUSES: usize = 4;

pub struct Conversation {
    dialogue: Box<dyn Dialogue>,
    /// The lines of `before=` that are still to be typed.
    before: Vec<String>,
    /// The dialogue as a terminal would show it, with what was typed.
    lines: Vec<ScreenLine>,
    /// Whether the program has left the cursor at the end of the last of `lines`.
    is_line_open: bool,
    has_waited: bool,
}

impl Conversation {
    pub fn new(dialogue: Box<dyn Dialogue>, before: &[String]) -> Self {
        Self { dialogue, before: before.to_vec(), lines: Vec::new(), is_line_open: false, has_waited: false }
    }

    /// Types the lines that come before the game, and reads what the program prints before its next question.
    pub fn listen(&mut self) -> Result<Turn, Stop> {
        let mut turn = self.reply_to(ScreenLine::new(1, ""))?;
        for line in std::mem::take(&mut self.before) {
            if turn.next == Next::Waits {
                turn = self.say(&line)?;
            }
        }
        Ok(turn)
    }

    /// Types a line and reads the reply.
    pub fn say(&mut self, text: &str) -> Result<Turn, Stop> {
        self.send(text);
        self.reply_to(ScreenLine::new(self.lines.len(), text))
    }

    /// Says yes to the question at the end of a turn, and gives the turn as if it had not been asked.
    pub fn go_on(&mut self, mut turn: Turn) -> Result<Turn, Stop> {
        let rest = self.say(questions::answer_to(&turn.lines))?;
        let before_question = turn.lines.pop().and_then(questions::without_go_on);
        turn.lines.extend(before_question.into_iter().chain(rest.lines));
        Ok(Turn { next: rest.next, ..turn })
    }

    /// Everything up to the end of `last` as one turn, in which the menus and their answers are
    /// ordinary lines. A transcript's first turn has the same form.
    pub fn as_first_turn(&self, last: &Turn) -> Turn {
        Turn { typed: ScreenLine::new(1, ""), lines: self.lines.clone(), next: last.next }
    }

    pub fn files_read(&self) -> Option<Vec<String>> {
        self.dialogue.files_read()
    }

    /// Adds the whole dialogue to a fault, and the lines that show it.
    ///
    /// If no game was recognised although the program asks for input, it may well be right.
    pub fn illustrate(&self, fault: Fault) -> Fault {
        let whole: Vec<&str> = self.lines.iter().map(|line| line.text.as_str()).collect();
        let fault = with_excerpt(fault, &self.lines).with_output(whole.join("\n"));
        if fault.verdict == Verdict::Unreadable && self.has_waited && !fault.is_undecided {
            fault.followed_by(msg!("dialogue-may-wait-for-command")).undecided()
        } else {
            fault
        }
    }

    fn send(&mut self, text: &str) {
        self.dialogue.send(text);
        let is_line_open = std::mem::take(&mut self.is_line_open);
        match self.lines.last_mut() {
            _ if text.is_empty() => {}
            Some(prompt) if is_line_open => prompt.text = format!("{} {text}", prompt.text),
            _ => self.lines.push(ScreenLine::new(self.lines.len() + 1, text)),
        }
    }

    fn reply_to(&mut self, typed: ScreenLine) -> Result<Turn, Stop> {
        let start = self.lines.len();
        let mut next = self.read(&typed)?;
        for _ in 0..MAX_PAUSES {
            if next != Next::Waits || !self.lines[start..].last().is_some_and(questions::is_pause) {
                break;
            }
            self.send("");
            next = self.read(&typed)?;
        }
        Ok(Turn { typed, lines: self.lines[start..].to_vec(), next })
    }

    fn read(&mut self, typed: &ScreenLine) -> Result<Next, Stop> {
        let response = self.dialogue.read()?;
        for text in response.output.split('\n') {
            let line = ScreenLine::new(self.lines.len() + 1, text);
            self.is_line_open = !line.text.is_empty();
            if self.is_line_open {
                self.lines.push(line);
            }
        }
        self.has_waited |= matches!(response.status, Status::Waiting);
        match response.status {
            Status::Waiting => Ok(Next::Waits),
            Status::Finished => Ok(Next::Ends),
            Status::Failed(fault) if typed.text.is_empty() => Err(fault.into()),
            Status::Failed(fault) => {
                Err(fault.followed_by(msg!("dialogue-last-input", input = quoted(&typed.text))).into())
            }
        }
    }
}
