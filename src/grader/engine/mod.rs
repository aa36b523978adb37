//! What the `marking` folders of the games share: cases for a lab, the judge of saved outputs, and the
//! tester of programs.

mod case;
mod crash;
pub mod dialogue;
mod difference;
mod excerpt;
mod fault;
#[cfg(test)]
pub mod function_program;
mod input_file;
mod judge;
mod lab;
mod program;
mod runs;
mod shrink;
pub mod source_code;
mod tester;

pub use case::{Case, EXPECTED};
pub use crash::{Crash, CrashPlace};
pub use difference::{wording_fault, wording_key, wording_slip};
pub use fault::{Fault, Slip, Stop, Verdict};
pub use input_file::{InputFile, InputKind};
pub use judge::{Judge, MakeJudge, MarkOptions};
pub use lab::{LabCase, LabOptions, MakeCase, Material};
pub use program::{Dialogue, Program, Response, Status};
pub use runs::{Run, run_each, run_once, with_rest_skipped};
pub use shrink::{Shrinkable, Shrinker};
pub use tester::{Check, Findings, MakeTester, TestOptions, Tester};
