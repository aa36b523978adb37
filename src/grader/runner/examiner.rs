//! Tests submissions on all cores: each is prepared, built, and handed to the game's tester.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{io, thread};

use super::build::{BuildPlan, RunCommand, Tools};
use super::copy::FreshCopy;
use super::ending;
use super::launcher::Launcher;
use super::process::{Cancellation, Sandbox};
use super::program::RealProgram;
use super::project::{Project, StartMode};
use super::results::Tested;
use super::submission::Submission;
use super::supply::Supplier;
use super::workspace::Workspace;
use crate::games::budget::{Interrupted, Watcher};
use crate::grader::engine::{Check, Exercise, Fault, Findings, Stop, Tester, Verdict};
use crate::grader::runner::RunnerSlip;
use crate::input::portable_name;
use crate::output::{Failure, msg};

/// How often the progress is shown and Ctrl-C is noticed.
const WATCH_INTERVAL: Duration = Duration::from_millis(25);
/// The most runs of one program that are started on idle cores before they are needed.
const MAX_STARTS_AHEAD: usize = 3;

pub struct Examiner<'a> {
    pub exercise: &'a Exercise,
    pub tester: &'a dyn Tester,
    pub command: Option<RunCommand>,
    pub time_limit: Duration,
    /// What no program may read: the submissions, the case and the results.
    pub private: Vec<PathBuf>,
}

/// What the threads of one `test` command share.
struct Shared {
    tools: Tools,
    cancellation: Cancellation,
    private: Vec<PathBuf>,
    can_see_reads: bool,
    idle_cores: usize,
}

impl Examiner<'_> {
    /// The results, in the order of the submissions.
    pub fn test_all(
        &self,
        submissions: Vec<Submission>,
        watcher: &dyn Watcher,
    ) -> Result<Vec<Tested>, Failure> {
        let temporary = tempfile::Builder::new().prefix("ludoteca").tempdir().map_err(Failure::technical)?;
        let folder = as_programs_see_it(temporary.path()).map_err(Failure::technical)?;
        let (total, cores) = (submissions.len(), thread::available_parallelism().map_or(1, NonZero::get));
        let shared = Shared {
            tools: Tools::default(),
            cancellation: Cancellation::default(),
            private: self.private.iter().chain([&folder]).cloned().collect(),
            can_see_reads: FreshCopy::can_see_reads_in(&folder),
            idle_cores: (cores / total.max(1)).saturating_sub(1).min(MAX_STARTS_AHEAD),
        };
        let queue = Mutex::new(submissions.into_iter().enumerate());
        let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
        let (sender, receiver) = mpsc::channel();
        let mut results = Vec::with_capacity(total);
        thread::scope(|scope| {
            // There is one thread more than there are cores, since a program also sleeps and waits for the disk.
            for sender in vec![sender; total.min(cores + 1)] {
                let (shared, folder, next) = (&shared, &folder, &next);
                scope.spawn(move || {
                    while let Some((index, submission)) = next()
                        && let Ok(tested) = self.test(submission, &folder.join(index.to_string()), shared)
                        && sender.send((index, tested)).is_ok()
                    {}
                });
            }
            loop {
                // One program has no progress to show.
                if watcher.progress(results.len() as u64, if total > 1 { total as u64 } else { 0 }).is_err() {
                    shared.cancellation.cancel();
                }
                match receiver.recv_timeout(WATCH_INTERVAL) {
                    Ok(result) => results.push(result),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => break,
                }
            }
        });
        shared.cancellation.check()?;
        results.sort_by_key(|(index, _)| *index);
        Ok(results.into_iter().map(|(_, tested)| tested).collect())
    }

    fn test(&self, submission: Submission, folder: &Path, shared: &Shared) -> Result<Tested, Interrupted> {
        shared.cancellation.check()?;
        let Submission { name, files, main_file } = submission;
        let start = if self.command.is_some() { StartMode::ByCommand } else { StartMode::ByLanguage };
        let project =
            files.and_then(|files| Project::new(files, main_file, self.exercise.typical_words, start));
        let main_file = project.as_ref().ok().map(|project| portable_name(&project.main_file));
        let examine = |project| self.examine(self.build(project, &name, folder, shared)?);
        let findings = match project.map_err(Stop::from).and_then(examine) {
            Ok(findings) => findings,
            Err(Stop::Fault(fault)) => Findings {
                checks: vec![Check::Skipped; self.tester.checks().len()],
                main_fault: Some(fault),
                remarks: Vec::new(),
            },
            Err(Stop::Interrupted(interrupted)) => return Err(interrupted),
        };
        // Whatever cannot be removed now goes with the temporary folder of the whole test.
        let _ = std::fs::remove_dir_all(folder);
        Ok(Tested { name, main_file, findings })
    }

    fn build(
        &self,
        mut project: Project,
        name: &str,
        folder: &Path,
        shared: &Shared,
    ) -> Result<RealProgram, Stop> {
        let plan = match &self.command {
            Some(command) => command.plan(&project, name),
            None => {
                BuildPlan::for_language(&mut project, &shared.tools, &Workspace::build_folder_in(folder))?
            }
        };
        let sandbox = Sandbox::new(&plan.tool_folders, &shared.private);
        let workspace = Workspace::new(folder.to_owned(), sandbox, shared.cancellation.clone())
            .map_err(ending::cannot_start)?;
        plan.compile(&project, &workspace)?;
        let launcher = Launcher { project, start: plan.start, workspace, time_limit: self.time_limit };
        Ok(RealProgram::new(launcher, Supplier::new(shared.can_see_reads), shared.idle_cores))
    }

    /// Stops with a fault if none of the checks counts.
    fn examine(&self, mut program: RealProgram) -> Result<Findings, Stop> {
        let findings = self.tester.test(&mut program)?;
        match findings.fault() {
            Some(fault) if fault.verdict == Verdict::Broken => Err(fault.clone().into()),
            // Such a program passes a check only by chance.
            Some(fault) if program.supplier.was_ignored() && !fault.is_crash_or_limit() => {
                Err(ignored_input(fault).into())
            }
            _ => Ok(findings),
        }
    }
}

/// Programs print their real location, which differs from `folder` if that path holds a link.
fn as_programs_see_it(folder: &Path) -> io::Result<PathBuf> {
    if cfg!(unix) { folder.canonicalize() } else { Ok(folder.to_owned()) }
}

/// The fault of a program whose answers have nothing to do with the case.
fn ignored_input(fault: &Fault) -> Fault {
    match fault.verdict {
        Verdict::Unreadable => fault.clone().preceded_by(msg!("test-ignores-input")),
        _ => Fault::fail(RunnerSlip::IgnoresInput, msg!("test-ignores-input")),
    }
}
