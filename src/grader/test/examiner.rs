//! Tests submissions on all cores: each is prepared, built, and handed to the exercise's tester.

use std::path::PathBuf;

use super::file_tree::{FileTree, decoded, is_data_file};
use super::program::StudentProgram;
use super::project::{Project, StartMode};
use super::results::{SourceFile, Tested};
use super::running::{NotBuilt, Runner, RunnerSlip, Setup};
use super::source::Language;
use super::submission::{Submission, take_out_data};
use crate::games::Context;
use crate::games::jobs::Jobs;
use crate::grader::engine::{Check, Exercise, Fault, Findings, Tester, Verdict};
use crate::input::portable_name;
use crate::output::{Failure, Locale, Message, all_of, msg};

/// The most runs of one program that are started on idle cores before they are needed.
const MAX_STARTS_AHEAD: usize = 3;

pub struct Examiner<'a> {
    pub exercise: &'a Exercise,
    pub tester: &'a dyn Tester,
    pub runner: &'a dyn Runner,
    pub setup: Setup,
    /// Whether a report or a page is written. A program could put any file that it gets there, so a
    /// single file is then tested without the data beside it.
    pub writes_results: bool,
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
        let Submission { name, id, mut files, main_file } = submission;
        let (mut withheld, mut remarks) = (FileTree::new(), Vec::new());
        if let (Ok(files), Some(main_file)) = (&mut files, &main_file) {
            if self.writes_results {
                withheld = take_out_data(files, main_file);
            }
            let taken = files.keys().filter(|path| *path != main_file);
            remarks.extend(listed(taken).map(|files| msg!("runner-taken-along", files = files)));
        }
        let project = files.and_then(|files| self.project(files, main_file));
        let main_file = project.as_ref().ok().map(|project| portable_name(&project.main_file));
        let recoded = project.iter().flat_map(|project| &project.recoded);
        remarks.extend(listed(recoded).map(|files| msg!("runner-recoded", files = files)));
        let sources = project.as_ref().map(sources).unwrap_or_default();
        let language = project.as_ref().ok().and_then(|project| project.language);
        let examine = |project| {
            self.runner.examine_once(Box::new(|| self.examine(project, &name, &withheld, idle_cores)))
        };
        let mut findings = match project.map_err(NotBuilt::from).and_then(examine) {
            Ok(findings) => findings,
            Err(NotBuilt::Fault(fault)) => Findings {
                main_fault: Some(self.with_version(fault, language)),
                ..Findings::new(vec![Check::Skipped; self.tester.checks().len()])
            },
            Err(NotBuilt::Failure(failure)) => return Err(failure),
        };
        findings.remarks.splice(..0, remarks);
        Ok(Tested { name, id, main_file, sources, findings })
    }

    fn project(&self, files: FileTree, main_file: Option<PathBuf>) -> Result<Project, Fault> {
        let start = if self.setup.command.is_some() { StartMode::ByCommand } else { StartMode::ByLanguage };
        let may_be_other_language = files.keys().any(|path| !is_data_file(path));
        Project::new(files, main_file, self.exercise.typical_words, start, &self.setup.files).ok_or_else(
            || {
                let fault = Fault::broken(RunnerSlip::NoProgram, msg!("runner-no-program"));
                if may_be_other_language { fault.undecided() } else { fault }
            },
        )
    }

    /// Stops with a fault if none of the checks counts.
    fn examine(
        &self,
        mut project: Project,
        name: &str,
        withheld: &FileTree,
        idle_cores: usize,
    ) -> Result<Findings, NotBuilt> {
        let built = self.runner.build(&mut project, name, &self.setup)?;
        let mut program = StudentProgram::new(project, built, &self.setup, idle_cores);
        let findings = self.tester.test(&mut program).map_err(|_| program.failure())?;
        let Some(fault) = findings.fault() else { return Ok(findings) };
        // A program may import a library only in some of its runs.
        let broken = [fault]
            .into_iter()
            .chain(findings.checks.iter().filter_map(Check::fault))
            .find(|fault| fault.verdict == Verdict::Broken)
            .cloned();
        let lacked = withheld.iter().filter(|(path, content)| !program.supplier.replaces(path, content));
        if let Some(broken) = broken {
            Err(broken.into())
        } else if let Some(files) = listed(lacked.map(|(path, _)| path)) {
            Err(Fault::broken(RunnerSlip::MissingData, msg!("runner-missing-data", files = files))
                .undecided()
                .into())
        } else if program.supplier.was_ignored() && !fault.is_crash_or_limit() {
            // Such a program passes a check only by chance.
            Err(ignored_input(fault).into())
        } else {
            Ok(findings)
        }
    }

    /// Names the compiler or interpreter, if another one might not have this fault.
    fn with_version(&self, fault: Fault, language: Option<Language>) -> Fault {
        let depends_on_tool =
            fault.slip == RunnerSlip::DoesNotBuild || fault.slip == RunnerSlip::MissingLibrary;
        let language = language.filter(|_| depends_on_tool && self.setup.command.is_none());
        match language.and_then(|language| self.runner.version_of(language)) {
            Some(version) => fault.followed_by(msg!("runner-tested-with", version = version)),
            None => fault,
        }
    }
}

fn sources(project: &Project) -> Vec<SourceFile> {
    let source = |(path, content): (&PathBuf, &Vec<u8>)| SourceFile {
        name: portable_name(path),
        text: decoded(content, Locale::default()),
    };
    project.sources().filter(|_| !project.is_binary()).map(source).collect()
}

/// The names of the files, if there are any.
fn listed<'a>(paths: impl Iterator<Item = &'a PathBuf>) -> Option<Message> {
    const MAX_NAMES: usize = 12;
    let names: Vec<String> = paths.map(|path| portable_name(path)).collect();
    (!names.is_empty()).then(|| all_of(names, MAX_NAMES))
}

/// The fault of a program whose answers have nothing to do with the case.
fn ignored_input(fault: &Fault) -> Fault {
    match fault.verdict {
        Verdict::Unreadable => fault.clone().preceded_by(msg!("runner-ignores-input")),
        _ => Fault::fail(RunnerSlip::IgnoresInput, msg!("runner-ignores-input")),
    }
}
