//! What all exercises share. The engine names no exercise: each describes itself with an [`Exercise`].

mod case;
mod crash;
pub mod dialogue;
mod difference;
mod exercise;
mod fault;
#[cfg(test)]
pub mod function_program;
pub mod phrases;
mod program;
mod runs;
mod shrink;
mod slip;
pub mod source_code;
mod tester;

pub use case::{CaseFolder, EXPECTED};
pub use crash::{Crash, CrashPlace};
pub use difference::{wording_fault, wording_key};
pub use exercise::{
    Exercise, InputDescription, InputFile, InputKind, Judge, LabCase, LabOptions, MarkOptions, TestOptions,
    most_lines_have,
};
pub use fault::{Fault, Stop, Verdict};
pub use program::{Dialogue, Program, Response, Status};
pub use runs::{Run, run_each, run_once, with_rest_skipped};
pub use shrink::{Shrinkable, Shrinker};
pub(crate) use slip::slips;
pub use slip::{CommonSlip, Slip};
pub use tester::{Check, Findings, Tester};
