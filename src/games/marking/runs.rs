//! Running a program on one case after another, and showing where its output goes wrong.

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

impl Fault {
    /// Places the fault on this line, and quotes the line together with the lines before it.
    pub fn quoting(self, output: &Document, line: usize) -> Self {
        const QUOTED_LINES: usize = 4;
        const LONGEST_LINE: usize = 160;
        let shorten = |text: &str| match text.char_indices().nth(LONGEST_LINE) {
            Some((cut, _)) => format!("{}…", &text[..cut]),
            None => text.trim_end().to_owned(),
        };
        let lines: Vec<&str> =
            output.lines().take_while(|(number, _)| *number <= line).map(|(_, text)| text).collect();
        let quoted: Vec<String> =
            lines[lines.len().saturating_sub(QUOTED_LINES)..].iter().copied().map(shorten).collect();
        let fault = self.at_line(line);
        if quoted.is_empty() { fault } else { fault.with_excerpt(quoted.join("\n")) }
    }

    /// Quotes the last lines of the output, for a fault that is about something missing.
    pub fn quoting_end(self, output: &Document) -> Self {
        self.quoting(output, output.lines().last().map_or(1, |(number, _)| number + 1))
    }
}
