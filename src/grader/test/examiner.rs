//! Tests submissions on all cores: each is prepared, built, and handed to the exercise's tester.

use std::path::PathBuf;

use super::file_tree::FileTree;
use super::program::StudentProgram;
use super::project::{Project, StartMode};
use super::results::Tested;
use super::running::{NotBuilt, Runner, RunnerSlip, Setup};
use super::submission::Submission;
use crate::games::Context;
use crate::games::jobs::Jobs;
use crate::grader::engine::{Check, Exercise, Fault, Findings, Tester, Verdict};
use crate::input::portable_name;
use crate::output::{Failure, msg};

/// The most runs of one program that are started on idle cores before they are needed.
const MAX_STARTS_AHEAD: usize = 3;

pub struct Examiner<'a> {
    pub exercise: &'a Exercise,
    pub tester: &'a dyn Tester,
    pub runner: &'a dyn Runner,
    pub setup: Setup,
}

impl Examiner<'_> {
    /// The results, in the order of the submissions.
    pub fn test_all(&self, submissions: Vec<Submission>, context: &Context) -> Result<Vec<Tested>, Failure> {
        let (total, cores) = (submissions.len(), context.cores.count());
        let idle_cores = (cores / total.max(1)).saturating_sub(1).min(MAX_STARTS_AHEAD);
        let jobs = Jobs {
            cores: context.cores,
            // There is one thread more than there are cores, since a program also sleeps and waits for the disk.
            threads: total.min(cores + 1),
            watcher: context.watcher,
            // One program has no progress to show.
            total: if total > 1 { total as u64 } else { 0 },
        };
        let mut results = Vec::with_capacity(total);
        jobs.run_in_order(
            |submit| submissions.into_iter().try_for_each(submit),
            |submission, _| self.test(submission, idle_cores),
            |tested| tested.map(|tested| results.push(tested)),
        )?;
        Ok(results)
    }

    fn test(&self, submission: Submission, idle_cores: usize) -> Result<Tested, Failure> {
        let Submission { name, files, main_file } = submission;
        let project = files.and_then(|files| self.project(files, main_file));
        let main_file = project.as_ref().ok().map(|project| portable_name(&project.main_file));
        let examine = |project| self.examine(project, &name, idle_cores);
        let findings = match project.map_err(NotBuilt::from).and_then(examine) {
            Ok(findings) => findings,
            Err(NotBuilt::Fault(fault)) => Findings {
                checks: vec![Check::Skipped; self.tester.checks().len()],
                main_fault: Some(fault),
                remarks: Vec::new(),
            },
            Err(NotBuilt::Failure(failure)) => return Err(failure),
        };
        Ok(Tested { name, main_file, findings })
    }

    fn project(&self, files: FileTree, main_file: Option<PathBuf>) -> Result<Project, Fault> {
        let start = if self.setup.command.is_some() { StartMode::ByCommand } else { StartMode::ByLanguage };
        Project::new(files, main_file, self.exercise.typical_words, start, &self.setup.files)
            .ok_or_else(|| Fault::broken(RunnerSlip::NoProgram, msg!("runner-no-program")))
    }

    /// Stops with a fault if none of the checks counts.
    fn examine(&self, mut project: Project, name: &str, idle_cores: usize) -> Result<Findings, NotBuilt> {
        let built = self.runner.build(&mut project, name, &self.setup)?;
        let mut program = StudentProgram::new(project, built, self.setup.time_limit, idle_cores);
        let findings = self.tester.test(&mut program).map_err(|_| program.failure())?;
        match findings.fault() {
            Some(fault) if fault.verdict == Verdict::Broken => Err(fault.clone().into()),
            // Such a program passes a check only by chance.
            Some(fault) if program.ignores_its_input() && !fault.is_crash_or_limit() => {
                Err(ignored_input(fault).into())
            }
            _ => Ok(findings),
        }
    }
}

/// The fault of a program whose answers have nothing to do with the case.
fn ignored_input(fault: &Fault) -> Fault {
    match fault.verdict {
        Verdict::Unreadable => fault.clone().preceded_by(msg!("runner-ignores-input")),
        _ => Fault::fail(RunnerSlip::IgnoresInput, msg!("runner-ignores-input")),
    }
}
