//! The way to run programs, which a host hands in.
//!
//! A [`Runner`] builds a project. The [`BuiltProgram`] is started many times, and each [`Run`] has a
//! fresh copy of the files. An error of these traits ends the whole command. What a student's
//! program does wrong is an [`Event`] or a [`Fault`].

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::file_tree::FileTree;
use super::project::Project;
use super::source::Language;
use crate::games::random::Random;
use crate::grader::engine::{CrashPlace, Fault, Findings, slips};
use crate::input::Files;
use crate::output::Failure;

/// The submission lies this deep in its copy, so that a path such as `../../data` stays inside.
pub const SUBMISSION_FOLDER: &str = "home/student/work";
/// What the output of a run shows in place of the submission's folder, and of the root of the copy.
pub const SUBMISSION_PREFIX: &str = "/submission/";
pub const ROOT_PREFIX: &str = "~/";

/// The memory that one process may use.
pub const MAX_MEMORY_BYTES: u64 = 1 << 30;
/// How many processes a program may have at one time.
pub const MAX_PROCESSES: usize = 64;

/// How large the copy of a run may grow.
pub const MAX_COPY_BYTES: u64 = 256 << 20;

/// A runner starts every Python program through this module, which gives it the seed of its run.
pub const PYTHON_START: &str = include_str!("start.py");

/// One runner is made for each `test` command, and all the threads of that command share it.
pub trait Runner: Sync {
    /// Whether a program can be kept away from the user's files and from the network.
    fn can_confine(&self) -> bool;

    /// The name and the version of the compiler or interpreter of a language, such as `javac 17.0.2`.
    fn version_of(&self, language: Language) -> Option<String>;

    /// A host that runs a command several times can keep the findings of the submissions that are done.
    fn examine_once(&self, examine: Examination) -> Result<Findings, NotBuilt> {
        examine()
    }

    /// It may rename or add files of the project, as its language requires. `name` is the submission
    /// as the user named it.
    fn build(
        &self,
        project: &mut Project,
        name: &str,
        setup: &Setup,
    ) -> Result<Box<dyn BuiltProgram>, NotBuilt>;
}

/// Builds and tests one submission.
pub type Examination<'a> = Box<dyn FnOnce() -> Result<Findings, NotBuilt> + 'a>;

pub trait BuiltProgram {
    /// Starts the program in a fresh copy of the project.
    fn start(&self, launch: &Launch) -> Result<Box<dyn Run>, Failure>;

    /// Lets time pass, so that a program that takes its seed from the clock gets a new seed.
    fn pause(&self, time: Duration) -> Result<(), Failure>;
}

/// A running program. Dropping it ends the program and removes its copy.
pub trait Run {
    /// Returns what the program prints until it waits for input, ends, or passes a limit.
    fn read(&mut self) -> Result<(String, Event), Failure>;

    /// Types a line and presses Enter.
    fn send(&mut self, line: &str);

    /// Does what Ctrl-D does at a terminal.
    fn end_input(&mut self);

    /// Gives the program its whole time limit again.
    fn reset_clock(&mut self);

    /// The files of the copy that the program has read so far, or `None` if the system does not show that.
    /// The paths start at the root of the copy.
    fn files_read(&self) -> Option<Vec<PathBuf>>;
}

/// What holds for all the programs of one command.
#[derive(Clone)]
pub struct Setup {
    /// `run=`: the command that starts each program.
    pub command: Option<RunCommand>,
    /// `before=`: the lines that answer a program's first questions.
    pub before: Vec<String>,
    pub time_limit: Duration,
    /// The seeds of the runs. Every submission gets the same ones.
    pub seeds: Random,
    /// What no program may read: the submissions, the case and the results.
    pub private: Vec<PathBuf>,
    /// The user's files. They also tell whether Ctrl-C was pressed.
    pub files: Files,
}

/// A line for the system's shell.
#[derive(Clone)]
pub struct RunCommand(pub String);

impl RunCommand {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.0.split_whitespace().map(|word| word.trim_matches(['"', '\'', ';']))
    }
}

slips! {
    /// Why a submission cannot be tested.
    pub enum RunnerSlip in "runner-slip-" {
        NoProgram,
        CannotRead,
        MissingTool,
        MissingLibrary,
        MissingData,
        PageLimit,
        DoesNotBuild,
        CannotStart,
        IgnoresInput,
    }
}

/// Why there is no program to start.
pub enum NotBuilt {
    /// This submission cannot be tested.
    Fault(Fault),
    /// The whole command fails.
    Failure(Failure),
}

impl From<Fault> for NotBuilt {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl From<Failure> for NotBuilt {
    fn from(failure: Failure) -> Self {
        Self::Failure(failure)
    }
}

/// What is particular to one run.
#[derive(Default)]
pub struct Launch {
    /// These are added to the copy, or replace its files. The paths start at the root of the copy.
    /// Many are guesses, so one that is impossible, such as a folder inside a file, is left out.
    pub files: FileTree,
    pub arguments: Vec<String>,
    /// The random seed and the hash seed of a Python program.
    pub seed: u32,
    /// Python code that runs in place of the main file. Its first argument is the path of that file.
    pub python_script: Option<&'static str>,
}

/// The path from the root of the copy to a file of the submission.
pub fn in_copy(path: &Path) -> PathBuf {
    Path::new(SUBMISSION_FOLDER).join(path)
}

/// Why [`Run::read`] returned.
#[derive(Clone, Debug)]
pub enum Event {
    Waiting,
    Exited(Exit),
    OverLimit(Resource),
    /// The program cannot run here, and so cannot be judged.
    Untestable(Fault),
}

/// How a program ended.
#[derive(Clone, Debug, Default)]
pub struct Exit {
    /// Whether its exit status was other than 0.
    pub is_error: bool,
    /// The number of the Unix signal that ended it.
    pub signal: Option<i32>,
    /// Where it crashed, if its language does not print that.
    pub place: Option<CrashPlace>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    Time,
    Output,
    Processes,
    Memory,
    Disk,
}
