//! The native way to build, confine and run a student's program: as a process in a temporary folder.

mod command_line;
mod copy;
mod crash_place;
mod plan;
mod process;
mod run_command;
#[cfg_attr(not(target_os = "linux"), path = "no_sandbox.rs")]
mod sandbox;
mod signals;
#[cfg(target_os = "linux")]
mod system_calls;
mod tools;

use std::cell::Cell;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, thread};

use command_line::CommandLine;
use copy::{FreshCopy, TemporaryFolder, make_executable};
use plan::{BuildPlan, StartCommand};
use process::{Process, ProcessOptions, while_nothing_starts};
use sandbox::Sandbox;
#[cfg(feature = "terminal")]
pub use signals::clean_up_on_signals;
use tools::Tools;

use super::engine::Fault;
use super::test::ending::cannot_start;
use super::test::lacking::build_fault;
use super::test::project::Project;
use super::test::running::{
    BuiltProgram, Event, Exit, Launch, MAX_COPY_BYTES, NotBuilt, Run, Runner, RunnerSlip, Setup,
};
use super::test::screen::without_copy;
use super::test::source::Language;
use crate::output::{Failure, msg};

const MAX_BUILD_TIME: Duration = Duration::from_secs(60);
const EXCERPT_LINES: usize = 8;
const MAX_ERROR_CHARACTERS: usize = 300;
/// Where the compiled program is kept. A run can read it, but cannot change it.
const BUILD_FOLDER: &str = "build";

#[derive(Default)]
pub struct NativeRunner {
    tools: Tools,
    _signals: signals::Delay,
}

impl Runner for NativeRunner {
    fn can_confine(&self) -> bool {
        Sandbox::can_confine()
    }

    fn version_of(&self, language: Language) -> Option<String> {
        self.tools.version_of(language)
    }

    fn build(
        &self,
        project: &mut Project,
        name: &str,
        setup: &Setup,
    ) -> Result<Box<dyn BuiltProgram>, NotBuilt> {
        let temporary = tempfile::Builder::new().prefix("ludoteca").tempdir().map_err(unusable_disk)?;
        let folder = as_programs_see_it(temporary.path()).map_err(unusable_disk)?;
        let build_folder = folder.join(BUILD_FOLDER);
        fs::create_dir(&build_folder).map_err(unusable_disk)?;
        let plan = match &setup.command {
            Some(command) => command.plan(project, name, &build_folder),
            None => BuildPlan::for_language(project, &self.tools, &build_folder)?,
        };
        for (name, content) in &plan.helpers {
            while_nothing_starts(|| fs::write(build_folder.join(name), content)).map_err(unusable_disk)?;
        }
        // The copies of the other submissions lie beside this one.
        let private: Vec<PathBuf> =
            setup.private.iter().cloned().chain(folder.parent().map(Path::to_owned)).collect();
        let mut sandbox = Sandbox::new(&plan.tool_folders, &private);
        sandbox.allow_reading(build_folder.clone());
        let workspace = Workspace {
            sandbox,
            can_see_reads: FreshCopy::can_see_reads_in(&folder),
            folder,
            _temporary: TemporaryFolder(temporary),
            project: project.clone(),
            start: plan.start,
            setup: setup.clone(),
            runs: Cell::new(0),
        };
        workspace.compile(&plan.compilations)?;
        // In the sandbox, a linker cannot make its output executable.
        for entry in fs::read_dir(build_folder).map_err(unusable_disk)?.flatten() {
            if entry.file_type().is_ok_and(|kind| kind.is_file()) {
                make_executable(&entry.path()).map_err(unusable_disk)?;
            }
        }
        Ok(Box::new(workspace))
    }
}

/// Programs print their real location, which differs from `folder` if that path holds a link.
fn as_programs_see_it(folder: &Path) -> io::Result<PathBuf> {
    if cfg!(unix) { folder.canonicalize() } else { Ok(folder.to_owned()) }
}

fn unusable_disk(error: io::Error) -> Failure {
    let folder = std::env::temp_dir().display().to_string();
    let cause = msg!("runner-unusable-disk", folder = folder, error = error.to_string());
    Failure::new(cause).fix(msg!("runner-unusable-disk-fix"))
}

fn is_full(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
}

/// Why one program could not be started. A full disk is not the fault of that program.
fn reason_not_started(error: io::Error) -> Result<String, Failure> {
    if is_full(&error) { Err(unusable_disk(error)) } else { Ok(error.to_string()) }
}

/// Fails if a process has said that the disk is full, and the disk really has less room than a run may use.
fn check_disk(folder: &Path, output: &str) -> Result<(), Failure> {
    const COMPLAINTS: [&str; 3] =
        ["No space left on device", "Disk quota exceeded", "not enough space on the disk"];
    if !COMPLAINTS.iter().any(|complaint| output.contains(complaint)) {
        return Ok(());
    }
    let fill = |mut file| io::copy(&mut io::repeat(1).take(MAX_COPY_BYTES), &mut file);
    match tempfile::tempfile_in(folder).and_then(fill) {
        Err(error) if is_full(&error) => Err(unusable_disk(error)),
        _ => Ok(()),
    }
}

/// The sandbox and the temporary folder of one submission.
struct Workspace {
    // The sandbox is dropped first, so that its processes have ended when the folder is removed.
    sandbox: Sandbox,
    _temporary: TemporaryFolder,
    folder: PathBuf,
    can_see_reads: bool,
    project: Project,
    start: StartCommand,
    setup: Setup,
    runs: Cell<usize>,
}

impl Workspace {
    /// Tries the commands until one works. If none does, the error of the first one counts.
    fn compile(&self, commands: &[CommandLine]) -> Result<(), NotBuilt> {
        let mut first_fault = None;
        for command in commands {
            match self.compile_with(command) {
                Err(NotBuilt::Fault(fault)) => first_fault = first_fault.or(Some(fault)),
                other => return other,
            }
        }
        first_fault.map_or(Ok(()), |fault| Err(fault.into()))
    }

    /// A compiler is confined like a program, since `#include` can read any file.
    fn compile_with(&self, command: &CommandLine) -> Result<(), NotBuilt> {
        let not_started = |error| {
            reason_not_started(error).map_or_else(NotBuilt::from, |reason| cannot_start(reason).into())
        };
        let build_folder = self.folder.join(BUILD_FOLDER);
        let copy = FreshCopy::new(build_folder.join("source"), &self.project.files).map_err(not_started)?;
        let sources = copy.submission_folder();
        let options = self.process_options(&build_folder, &sources, MAX_BUILD_TIME);
        let mut compiler = Process::start(command, &options).map_err(not_started)?;
        let fault = match compiler.read_to_end().map_err(Failure::from)? {
            (_, Event::Exited(Exit { is_error: false, .. })) => return Ok(()),
            (output, Event::Exited(_)) => {
                check_disk(&self.folder, &output)?;
                compiler_fault(&without_copy(&output, copy.root()))
            }
            (_, Event::Untestable(fault)) => fault,
            _ => Fault::broken(
                RunnerSlip::DoesNotBuild,
                msg!("runner-build-too-long", seconds = MAX_BUILD_TIME.as_secs()),
            )
            .undecided(),
        };
        Err(fault.into())
    }

    fn process_options<'a>(
        &'a self,
        writable: &'a Path,
        working_folder: &'a Path,
        time_limit: Duration,
    ) -> ProcessOptions<'a> {
        ProcessOptions {
            writable,
            working_folder,
            sandbox: &self.sandbox,
            time_limit,
            files: &self.setup.files,
        }
    }

    fn launch(&self, launch: &Launch) -> io::Result<RunningProgram> {
        let root = self.folder.join(format!("run{}", self.runs.replace(self.runs.get() + 1)));
        let mut copy = FreshCopy::new(root, &self.project.files)?;
        for (path, content) in &launch.files {
            if let Err(error) = copy.write(path, content)
                && is_full(&error)
            {
                return Err(error);
            }
        }
        let top = copy.submission_folder();
        let command = self.start.in_copy(&top.join(&self.project.main_file), launch);
        let working_folder = top.join(&self.project.working_folder);
        let options = self.process_options(copy.root(), &working_folder, self.setup.time_limit);
        Ok(RunningProgram {
            process: Process::start(&command, &options)?,
            copy,
            can_see_reads: self.can_see_reads,
        })
    }
}

impl BuiltProgram for Workspace {
    fn start(&self, launch: &Launch) -> Result<Box<dyn Run>, Failure> {
        Ok(match self.launch(launch) {
            Ok(run) => Box::new(run),
            Err(error) => Box::new(NotStarted(reason_not_started(error)?)),
        })
    }

    fn pause(&self, time: Duration) -> Result<(), Failure> {
        const STEP: Duration = Duration::from_millis(20);
        let start = Instant::now();
        while let Some(left) = time.checked_sub(start.elapsed()) {
            signals::check_interruption(&self.setup.files)?;
            thread::sleep(left.min(STEP));
        }
        Ok(())
    }
}

fn compiler_fault(output: &str) -> Fault {
    let lines: Vec<&str> = output.lines().filter(|line| !line.trim().is_empty()).collect();
    let is_error = |line: &&str| line.contains("error") || line.contains("undefined reference");
    let from_error = &lines[lines.iter().position(is_error).unwrap_or(0)..];
    // The Rust compiler names the place on the line after the error.
    let place = from_error.get(1).and_then(|line| line.trim().strip_prefix("--> "));
    let error: Vec<&str> = place.into_iter().chain(from_error.first().copied()).collect();
    let error: String = error.join(": ").chars().take(MAX_ERROR_CHARACTERS).collect();
    let excerpt = from_error[..from_error.len().min(EXCERPT_LINES)].join("\n");
    build_fault(&error, &excerpt).with_excerpt(excerpt)
}

struct RunningProgram {
    // The process is dropped first, so that it has ended when its folder is removed.
    process: Process,
    copy: FreshCopy,
    can_see_reads: bool,
}

impl Run for RunningProgram {
    fn read(&mut self) -> Result<(String, Event), Failure> {
        let (mut output, mut event) = self.process.read()?;
        if let Event::Exited(exit) = &mut event {
            exit.place = crash_place::take(&mut output);
            check_disk(self.copy.root(), &output)?;
        }
        Ok((without_copy(&output, self.copy.root()), event))
    }

    fn send(&mut self, line: &str) {
        self.process.send(line);
    }

    fn end_input(&mut self) {
        self.process.end_input();
    }

    fn reset_clock(&mut self) {
        self.process.reset_clock();
    }

    fn files_read(&self) -> Option<Vec<PathBuf>> {
        self.can_see_reads.then(|| self.copy.files_read())
    }
}

/// The run of a program that the system refused to start, with the reason.
struct NotStarted(String);

impl Run for NotStarted {
    fn read(&mut self) -> Result<(String, Event), Failure> {
        Ok((String::new(), Event::Untestable(cannot_start(self.0.clone()))))
    }

    fn send(&mut self, _line: &str) {}

    fn end_input(&mut self) {}

    fn reset_clock(&mut self) {}

    fn files_read(&self) -> Option<Vec<PathBuf>> {
        None
    }
}
