//! Starts a built project in a fresh copy.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use super::build::StartCommand;
use super::copy::FreshCopy;
use super::ending;
use super::process::{Event, Process};
use super::project::Project;
use super::workspace::Workspace;
use crate::games::budget::Interrupted;
use crate::grader::engine::{Dialogue, Response};

pub struct Launcher {
    pub project: Project,
    pub start: StartCommand,
    pub workspace: Workspace,
    pub time_limit: Duration,
}

impl Launcher {
    pub fn fresh_copy(&self) -> io::Result<FreshCopy> {
        FreshCopy::new(self.workspace.new_run_folder(), &self.project)
    }

    pub fn launch(&self, copy: FreshCopy, arguments: &[String]) -> io::Result<RunningProgram> {
        const MAX_RETRIES: usize = 50;
        const RETRY_DELAY: Duration = Duration::from_millis(10);
        let top = copy.submission_folder();
        let command = self.start.in_copy(&top.join(&self.project.main_file)).with(arguments);
        let working_folder = top.join(&self.project.working_folder);
        let options = self.workspace.process_options(copy.root(), &working_folder, self.time_limit);
        let mut started = Process::start(&command, &options);
        // A process that another thread is starting may still hold the file that was just written.
        for _ in 0..MAX_RETRIES {
            if !started.as_ref().is_err_and(|error| error.kind() == ErrorKind::ExecutableFileBusy) {
                break;
            }
            std::thread::sleep(RETRY_DELAY);
            started = Process::start(&command, &options);
        }
        Ok(RunningProgram { process: started?, copy, time_limit: self.time_limit })
    }
}

/// A program that runs in its own copy.
pub struct RunningProgram {
    // The process is dropped first, so that it has ended when its folder is removed.
    pub process: Process,
    pub copy: FreshCopy,
    time_limit: Duration,
}

impl RunningProgram {
    /// As [`Process::read`], but paths in the output no longer show the temporary folder.
    pub fn read_output(&mut self) -> Result<(String, Event), Interrupted> {
        let (output, event) = self.process.read()?;
        let output = replace_folder(&output, &self.copy.submission_folder(), SUBMISSION_PREFIX);
        Ok((replace_folder(&output, self.copy.root(), ROOT_PREFIX), event))
    }
}

fn replace_folder(output: &str, folder: &Path, replacement: &str) -> String {
    let prefix = format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR);
    let output = output.replace(&prefix, replacement);
    // Python doubles each backslash when it quotes a path.
    if cfg!(windows) { output.replace(&prefix.replace('\\', r"\\"), replacement) } else { output }
}

/// What [`RunningProgram::read_output`] shows in place of the submission's folder, and of the copy's root.
pub const SUBMISSION_PREFIX: &str = "/submission/";
pub const ROOT_PREFIX: &str = "~/";

impl Dialogue for RunningProgram {
    fn read(&mut self) -> Result<Response, Interrupted> {
        // A game has many moves, and programs often pause between them, so each move is timed alone.
        self.process.reset_clock();
        let (output, event) = self.read_output()?;
        Ok(ending::response(output, event, self.time_limit))
    }

    fn send(&mut self, line: &str) {
        self.process.send(line);
    }
}
