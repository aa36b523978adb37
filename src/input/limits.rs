//! The sizes past which input is refused.

use std::fmt;

use crate::output::Failure;

/// A size in bytes, and what it is the limit of.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    pub bytes: usize,
    of: &'static str,
}

pub const COMMAND_LINE: Limit = Limit { bytes: 64 << 10, of: "a command line" };
pub const FILE: Limit = Limit { bytes: 256 << 20, of: "a file" };
pub const WORKBOOK: Limit = Limit { bytes: 256 << 20, of: "an unpacked workbook" };
pub const TRACED_TEXT: Limit = Limit { bytes: 16 << 20, of: "a text to trace" };
pub const STUDENT_OUTPUT: Limit = Limit { bytes: 4 << 20, of: "a student's output" };
pub const RECORDING: Limit = Limit { bytes: 64 << 20, of: "a recording" };

impl Limit {
    pub fn check(self, size: usize) -> Result<(), Failure> {
        if size > self.bytes { Err(self.refusal()) } else { Ok(()) }
    }

    pub fn refusal(self) -> Failure {
        Failure::new(format!("too large: {} may have at most {self}", self.of))
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.bytes >> 20 {
            0 => write!(formatter, "{} KiB", self.bytes >> 10),
            mebibytes => write!(formatter, "{mebibytes} MiB"),
        }
    }
}
