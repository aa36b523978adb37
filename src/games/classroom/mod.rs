//! What a game offers a teacher: cases for a lab, a judge of saved outputs, and a tester of programs.

mod case;
mod crash;
mod difference;
mod fault;
#[cfg(test)]
pub mod function_program;
mod input_file;
mod judge;
mod lab;
mod program;
mod runs;
mod shrink;
mod tester;
mod transcript;

pub use case::{Case, EXPECTED};
pub use crash::Crash;
pub use difference::{wording_fault, wording_slip};
pub use fault::{Fault, Slip, Verdict};
pub use input_file::{InputFile, InputKind};
pub use judge::{Judge, MakeJudge, MarkOptions};
pub use lab::{LabCase, LabOptions, MakeCase, Material};
pub use program::{Dialogue, Program, Response, Status};
pub use runs::{Run, run_each, run_once, with_rest_skipped};
pub use shrink::{Shrinkable, Shrinker};
pub use tester::{Check, Findings, MakeTester, TestOptions, Tester};
pub use transcript::{Printed, Transcript, is_crash, key};

/// Why an output does not pass.
#[derive(Debug, PartialEq, Eq)]
pub enum LegacyFault {
    /// It breaks a rule, first on this line.
    Wrong { line: usize, why: String },
    /// It holds nothing to judge.
    Unreadable(String),
}

impl LegacyFault {
    pub fn wrong(line: usize, why: impl Into<String>) -> Self {
        Self::Wrong { line, why: why.into() }
    }
}

impl From<LegacyFault> for Fault {
    fn from(fault: LegacyFault) -> Self {
        use crate::output::Message;
        match fault {
            LegacyFault::Wrong { line, why } => {
                Self::fail(wording_slip(), Message::verbatim(why)).at_line(line)
            }
            LegacyFault::Unreadable(why) => Self::unreadable(wording_slip(), Message::verbatim(why)),
        }
    }
}
