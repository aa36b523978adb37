//! Says how a run ended: normally, with a crash, or over a limit.

use std::time::Duration;

use super::lacking::{self, build_fault};
use super::running::{Event, Exit, MAX_COPY_BYTES, MAX_MEMORY_BYTES, MAX_PROCESSES, Resource, RunnerSlip};
use crate::grader::engine::{CommonSlip, Crash, CrashPlace, Fault, Response, Status};
use crate::input::limits;
use crate::output::{Message, msg};

const EXCERPT_LINES: usize = 6;
const OUT_OF_MEMORY: [&str; 5] =
    ["MemoryError", "std::bad_alloc", "heap out of memory", "memory allocation of", "out of memory"];

// The numbers of the Unix signals.
pub const ABORT: i32 = 6;
pub const ARITHMETIC_ERROR: i32 = 8;
pub const SEGMENTATION_FAULT: i32 = 11;

pub fn response(mut output: String, event: Event, time_limit: Duration) -> Response {
    let status = match event {
        Event::Waiting => Status::Waiting,
        Event::OverLimit(resource) => Status::Failed(over_limit(resource, time_limit)),
        Event::Untestable(fault) => Status::Failed(fault),
        Event::Exited(Exit { is_error: false, .. }) => Status::Finished,
        Event::Exited(exit) => {
            after_error_status(&mut output, exit, time_limit).map_or(Status::Finished, Status::Failed)
        }
    };
    Response { output, status }
}

pub fn cannot_start(error: String) -> Fault {
    Fault::broken(RunnerSlip::CannotStart, msg!("runner-cannot-start", error = error)).undecided()
}

/// The fault behind an exit status other than 0, if there is one. Its report is cut off the output.
fn after_error_status(
    output: &mut String,
    Exit { signal, place, .. }: Exit,
    time_limit: Duration,
) -> Option<Fault> {
    let crash = Crash::find(output);
    let last_lines = last_lines(output);
    if (crash.is_some() || signal.is_some()) && OUT_OF_MEMORY.iter().any(|phrase| last_lines.contains(phrase))
    {
        return Some(over_limit(Resource::Memory, time_limit));
    }
    if let Some(mut crash) = crash {
        crash.place = crash.place.or(place);
        let report = output.split_off(crash.start);
        let fault = if crash.is_syntax_error() {
            build_fault(&with_place(&crash), &report)
        } else {
            lacking::fault_at_run_time(&crash.error).unwrap_or_else(|| crash.fault())
        };
        return Some(fault.with_excerpt(excerpt(&report)));
    }
    // Java and Node.js report these before the program starts, in a form that is no crash.
    if signal.is_none()
        && let Some(fault) = last_lines.lines().find_map(lacking::fault_at_run_time)
    {
        return Some(fault);
    }
    signal.map(|signal| Crash::fault_for(signal_name(signal), place.as_ref()))
}

fn with_place(crash: &Crash) -> String {
    match &crash.place {
        Some(CrashPlace { file, line }) => format!("{file}:{line}: {}", crash.error),
        None => crash.error.clone(),
    }
}

fn over_limit(resource: Resource, time_limit: Duration) -> Fault {
    let (slip, why) = match resource {
        Resource::Time => {
            let seconds = Message::Number((time_limit.as_millis() as f64 / 1000.0).to_string());
            (CommonSlip::Timeout, msg!("runner-timeout", seconds = seconds))
        }
        Resource::Output => {
            (CommonSlip::OutputLimit, msg!("runner-output-limit", size = limits::STUDENT_OUTPUT.bytes >> 20))
        }
        Resource::Memory => {
            (CommonSlip::MemoryLimit, msg!("runner-memory-limit", size = MAX_MEMORY_BYTES >> 20))
        }
        Resource::Disk => (CommonSlip::DiskLimit, msg!("runner-disk-limit", size = MAX_COPY_BYTES >> 20)),
        Resource::Processes => {
            (CommonSlip::ProcessLimit, msg!("runner-process-limit", count = MAX_PROCESSES))
        }
    };
    Fault::fail(slip, why)
}

fn signal_name(signal: i32) -> Message {
    match signal {
        SEGMENTATION_FAULT => msg!("runner-segmentation-fault"),
        ARITHMETIC_ERROR => msg!("runner-arithmetic-error"),
        ABORT => msg!("runner-aborted"),
        number => msg!("runner-signal", number = number),
    }
}

fn last_lines(output: &str) -> &str {
    const MAX_BYTES: usize = 4000;
    &output[output.ceil_char_boundary(output.len().saturating_sub(MAX_BYTES))..]
}

/// The lines of a report around its error. Python puts the error last, and other languages first.
fn excerpt(report: &str) -> String {
    let lines: Vec<&str> = report.lines().filter(|line| !line.trim().is_empty()).collect();
    let skipped = if report.starts_with("Traceback") { lines.len().saturating_sub(EXCERPT_LINES) } else { 0 };
    lines.into_iter().skip(skipped).take(EXCERPT_LINES).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::output::Locale;

    #[test]
    fn a_timeout_names_the_limit_as_it_was_given() {
        for seconds in [0.25, 1.14, 5.0] {
            let fault = over_limit(Resource::Time, Duration::from_secs_f64(seconds));
            assert!(Locale::default().plain(&fault.why).contains(&format!(" {seconds} ")), "{seconds}");
        }
    }
}
