//! What all exercises share. The engine names no exercise: each describes itself with an [`Exercise`].

pub mod batch;
mod case;
mod crash;
pub mod dialogue;
mod exercise;
mod fault;
pub mod phrases;
mod program;
mod slip;
pub mod source_code;
mod tester;
mod wording;

pub use case::{CaseFolder, EXPECTED};
pub use crash::{Crash, CrashPlace};
pub use exercise::{
    Exercise, InputDescription, InputFile, InputKind, Judge, LabCase, LabOptions, MarkOptions, TestOptions,
    most_lines_have,
};
pub use fault::{Fault, Stop, Verdict};
pub use program::{Dialogue, Program, Response, Status, SubmittedFile};
pub(crate) use slip::slips;
pub use slip::{CommonSlip, Slip};
pub use tester::{Check, Findings, Tester};
pub use wording::{has_wording, wording_check, wording_fault, wording_key};
