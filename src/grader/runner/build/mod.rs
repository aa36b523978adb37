//! Builds a project, and gives the command that starts it.

pub mod crash_place;
mod plans;
mod run_command;
mod tools;

use std::path::{Path, PathBuf};
use std::time::Duration;

pub use run_command::RunCommand;
pub use tools::Tools;

use super::copy::FreshCopy;
use super::ending;
use super::process::{CommandLine, Event, Process};
use super::project::Project;
use super::workspace::Workspace;
use crate::grader::engine::{Fault, Stop};
use crate::grader::runner::RunnerSlip;
use crate::output::msg;

const MAX_BUILD_TIME: Duration = Duration::from_secs(60);
const EXCERPT_LINES: usize = 8;
const MAX_ERROR_CHARACTERS: usize = 300;

/// How a project is built and started.
pub struct BuildPlan {
    /// Ways to compile it, of which the first that works is taken. Empty if there is nothing to compile.
    compilations: Vec<CommandLine>,
    pub start: StartCommand,
    /// The folders that the tools must be able to read.
    pub tool_folders: Vec<PathBuf>,
}

pub enum StartCommand {
    /// The same command in every copy.
    Fixed(CommandLine),
    /// An interpreter, to which the path of the main file in the copy is added.
    Interpreter(CommandLine),
    /// The main file in the copy.
    MainFile,
}

impl StartCommand {
    pub fn in_copy(&self, main_file: &Path) -> CommandLine {
        match self {
            Self::Fixed(command) => command.clone(),
            Self::Interpreter(command) => command.clone().with([main_file]),
            Self::MainFile => CommandLine::new(main_file),
        }
    }
}

impl BuildPlan {
    /// Compiles the project into the workspace's build folder. A compiler is confined like a program,
    /// since `#include` can read any file.
    pub fn compile(&self, project: &Project, workspace: &Workspace) -> Result<(), Stop> {
        let mut first_fault = None;
        for command in &self.compilations {
            match compile(command, project, workspace) {
                Err(Stop::Fault(fault)) => first_fault = first_fault.or(Some(fault)),
                other => return other,
            }
        }
        first_fault.map_or(Ok(()), |fault| Err(fault.into()))
    }
}

fn compile(command: &CommandLine, project: &Project, workspace: &Workspace) -> Result<(), Stop> {
    let build_folder = workspace.build_folder();
    let copy = FreshCopy::new(build_folder.join("source"), project).map_err(ending::cannot_start)?;
    let sources = copy.submission_folder();
    let options = workspace.process_options(&build_folder, &sources, MAX_BUILD_TIME);
    let mut compiler = Process::start(command, &options).map_err(ending::cannot_start)?;
    let fault = match compiler.read_to_end()? {
        (_, Event::Exited(status)) if status.success() => return Ok(()),
        (output, Event::Exited(_)) => compiler_fault(&output),
        _ => Fault::broken(
            RunnerSlip::DoesNotBuild,
            msg!("test-build-too-long", seconds = MAX_BUILD_TIME.as_secs()),
        ),
    };
    Err(fault.into())
}

fn compiler_fault(output: &str) -> Fault {
    let lines: Vec<&str> = output.lines().filter(|line| !line.trim().is_empty()).collect();
    let is_error = |line: &&str| line.contains("error") || line.contains("undefined reference");
    let from_error = &lines[lines.iter().position(is_error).unwrap_or(0)..];
    // The Rust compiler names the place on the line after the error.
    let place = from_error.get(1).and_then(|line| line.trim().strip_prefix("--> "));
    let error: Vec<&str> = place.into_iter().chain(from_error.first().copied()).collect();
    let error: String = error.join(": ").chars().take(MAX_ERROR_CHARACTERS).collect();
    Fault::broken(RunnerSlip::DoesNotBuild, msg!("test-does-not-build", error = error))
        .with_excerpt(from_error[..from_error.len().min(EXCERPT_LINES)].join("\n"))
}
