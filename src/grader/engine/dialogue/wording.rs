//! Comparing a turn with the wording of the original exercise, for `strict`.

use super::turn::{ScreenLine, Turn};
use crate::grader::engine::{CommonSlip, Fault, has_wording, wording_fault};
use crate::output::{msg, quoted};

impl ScreenLine {
    /// Whether the line has this wording. Case and spacing do not matter.
    pub fn is(&self, wording: &str) -> bool {
        has_wording(&self.text, wording)
    }
}

/// Reads the lines of a turn from top to bottom.
pub struct WordingReader<'a> {
    rest: &'a [ScreenLine],
    /// The number of the line after the last one that was taken.
    line_after: usize,
}

impl<'a> WordingReader<'a> {
    pub fn new(turn: &'a Turn) -> Self {
        Self { rest: &turn.lines, line_after: turn.typed.number + 1 }
    }

    pub fn rest(&self) -> &'a [ScreenLine] {
        self.rest
    }

    /// Takes the next line if it is wanted, and says whether it did.
    pub fn accept_if(&mut self, is_wanted: impl FnOnce(&ScreenLine) -> bool) -> bool {
        let Some((line, rest)) = self.rest.split_first().filter(|(line, _)| is_wanted(line)) else {
            return false;
        };
        (self.rest, self.line_after) = (rest, line.number + 1);
        true
    }

    pub fn accept(&mut self, wording: &str) -> bool {
        self.accept_if(|line| line.is(wording))
    }

    /// Takes the next line, which must have this wording.
    pub fn expect(&mut self, wording: &str) -> Result<(), Fault> {
        if self.accept(wording) {
            return Ok(());
        }
        Err(match self.rest.first() {
            Some(line) => wording_fault(wording, &line.text).at_line(line.number),
            None => {
                let why = msg!("dialogue-missing-line", expected = quoted(wording.trim()));
                Fault::fail(CommonSlip::Wording, why).at_line(self.line_after)
            }
        })
    }

    /// Checks that no line is left.
    pub fn expect_end(&self) -> Result<(), Fault> {
        self.rest.first().map_or(Ok(()), |line| Err(extra_line(line)))
    }
}

/// The fault of a line where the original exercise has none.
pub fn extra_line(line: &ScreenLine) -> Fault {
    Fault::fail(CommonSlip::Wording, msg!("dialogue-extra-line", found = quoted(&line.text)))
        .at_line(line.number)
}
