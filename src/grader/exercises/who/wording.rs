//! Comparing an output with the original exercise's own wording, line by line.

use crate::games::who::table::yes_or_no;
use crate::games::who::view::original::MOVE;
use crate::grader::engine::{CommonSlip, Fault, wording_fault, wording_key};
use crate::input::Document;
use crate::output::{msg, quoted};

/// What may stand before and after the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surroundings {
    Nothing,
    /// A program that is run may ask for its files, and may play the game again.
    Anything,
}

pub fn check_wording(
    expected: &Document,
    output: &Document,
    surroundings: Surroundings,
) -> Result<(), Fault> {
    let mut found = output.lines().peekable();
    let mut wanted = expected.lines().map(|(_, line)| line).peekable();
    let first = wanted.peek().map(|line| wording_key(line)).unwrap_or_default();
    // A prompt may stand on the same line as the first heading.
    let has_first_heading = |line: &str| wording_key(line).ends_with(&first);
    if surroundings == Surroundings::Anything && output.lines().any(|(_, line)| has_first_heading(line)) {
        found.find(|(_, line)| has_first_heading(line));
        wanted.next();
    }
    for line in wanted {
        match found.next() {
            Some((_, text)) if text == line || comparable(text) == comparable(line) => {}
            Some((number, text)) => return Err(wording_fault(line, text).quoting(output, number)),
            None => {
                let why = msg!("who-exercise-line-missing", expected = quoted(line.trim()));
                return Err(Fault::fail(CommonSlip::Wording, why).quoting_end(output));
            }
        }
    }
    match found.next().filter(|_| surroundings == Surroundings::Nothing) {
        Some((number, text)) => {
            let why = msg!("who-exercise-line-extra", found = quoted(text.trim()));
            Err(Fault::fail(CommonSlip::Wording, why).quoting(output, number))
        }
        None => Ok(()),
    }
}

/// The line without case and spacing. In a question, `SI` and `True` are the same.
fn comparable(line: &str) -> String {
    let line = wording_key(line);
    let question =
        line.rsplit_once('=').filter(|(_, value)| line.starts_with(&wording_key(MOVE)) && !value.is_empty());
    question.and_then(|(asked, value)| Some(format!("{asked}={}", yes_or_no(value)?))).unwrap_or(line)
}
