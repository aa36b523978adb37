//! Runs a program on one case after another.

use super::{Check, Fault, InputFile, Program, Status};
use crate::games::budget::Interrupted;
use crate::input::Document;

/// The output of a run, or the fault of a run that crashed or passed a limit.
pub type Run = Result<Document, Fault>;

pub fn run_once(
    program: &mut dyn Program,
    input: &[InputFile],
    options: &[&str],
) -> Result<Run, Interrupted> {
    let response = program.run(input, options)?;
    Ok(match response.status {
        Status::Failed(fault) => Err(fault),
        Status::Finished | Status::Waiting => Ok(Document::new("", response.output)),
    })
}

/// Runs the program once on each input. It stops after a timeout, so there may be fewer runs than inputs.
pub fn run_each(
    program: &mut dyn Program,
    inputs: impl IntoIterator<Item = Vec<InputFile>>,
) -> Result<Vec<Run>, Interrupted> {
    let mut runs: Vec<Run> = Vec::new();
    for input in inputs {
        runs.push(run_once(program, &input, &[])?);
        if matches!(runs.last(), Some(Err(fault)) if fault.is_timeout()) {
            break;
        }
    }
    Ok(runs)
}

/// These checks, and then skipped ones until there are `count`.
pub fn with_rest_skipped(checks: impl IntoIterator<Item = Check>, count: usize) -> Vec<Check> {
    checks.into_iter().chain(std::iter::repeat(Check::Skipped)).take(count).collect()
}
