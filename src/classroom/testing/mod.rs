//! `test`: runs students' programs as they were handed in, and lets a game judge them.
//!
//! ```text
//! submission ─▶ project ─▶ build ─▶ launcher ─▶ process (in a fresh copy and a sandbox)
//!                                      ▲
//!            a game's tester ─▶ program ─▶ supply (the case, as the program expects it)
//!                   └─▶ results ─▶ screen | JSON | report | feedback pages
//! ```

mod build;
mod copy;
mod ending;
mod examiner;
mod language;
mod launcher;
mod literals;
mod process;
mod program;
mod project;
mod results;
mod submission;
mod supply;
mod workspace;

use std::path::PathBuf;
use std::time::Duration;

use build::RunCommand;
use examiner::Examiner;
use process::{Protection, Sandbox};
use results::{Layout, Results, feedback, report};
use submission::Submission;

use super::options;
use crate::command::{Argument, Spanned, parameters};
use crate::games::Context;
use crate::games::hop::Rules;
use crate::games::marking::{Case, TestOptions};
use crate::games::random::Random;
use crate::input::{Location, PathKind, Replace};
use crate::interpreter::{Call, Command, Effect};
use crate::output::spreadsheet::Format;
use crate::output::{Failure, msg};
use crate::session::GameId;

/// More programs than this are shown as a class.
const MAX_TICK_LISTS: usize = 3;

parameters! {
    struct Test {
        game: Spanned<GameId> = options::game(),
        programs: Vec<Argument> = any(path("PROGRAM")),
        class: Option<Argument> = named(path("DIR|FILE.zip")),
        cases: Option<usize> = named(number(1..=999)),
        case: Option<Argument> = named(path("DIR")),
        rules: Spanned<Option<Rules>> = options::rules(),
        strict: bool = flag(),
        run: Option<RunCommand> = named(text("COMMAND").parse_with(run_command)),
        timeout: Duration = named(text("SECONDS").parse_with(seconds)).default(5.0).map(Duration::from_secs_f64),
        report: Option<(Argument, Format)> = named(path("FILE").parse_with(report_file)),
        feedback: Option<Argument> = named(path("DIR")),
        force: Replace = force(),
    }
}

pub fn command() -> Command {
    Command::new("test", msg!("test-help-test"), test).example(&["test hop examples:/programs/hop.py"])
}

fn run_command(word: Argument) -> Result<RunCommand, Failure> {
    match word.text.trim() {
        "" => Err(word.failure(msg!("test-error-empty-command")).fix(msg!("test-error-empty-command-fix"))),
        line => Ok(RunCommand(line.to_owned())),
    }
}

fn seconds(word: Argument) -> Result<f64, Failure> {
    word.text
        .parse()
        .ok()
        .filter(|seconds| (0.1..=3600.0).contains(seconds))
        .ok_or_else(|| word.wrong_value().fix(msg!("test-error-timeout-fix")))
}

fn report_file(word: Argument) -> Result<(Argument, Format), Failure> {
    let unknown = || word.failure(msg!("test-error-report-format")).fix(msg!("test-error-report-format-fix"));
    Ok((word.clone(), Format::of(&word.text).ok_or_else(unknown)?))
}

fn test(Call { session, scope, context, .. }: Call, mut args: Test) -> Result<Effect, Failure> {
    scope.check_may_run_programs()?;
    // A recording could not be replayed without `--allow-run`, and `test` changes no game.
    context.touched.is_unrecorded = true;
    let profile = args.game.profile();
    let case = Case { files: context.files, folder: args.case.as_ref().map(|folder| context.locate(folder)) };
    let random = Random::new(session.now().seed, &format!("test {}", profile.name));
    let rules = options::rules_for(*args.game, &args.rules)?;
    let options = TestOptions { cases: args.cases, case, rules, strict: args.strict, random };
    let tester = (profile.tester)(options)?;

    let private = private_paths(&args, context);
    let submissions = read_submissions(&args, &private, context)?;
    let targets = Targets::new(&args, &submissions, context)?;
    match Sandbox::protection() {
        Protection::None => context.notes.warn(msg!("test-error-no-sandbox")),
        Protection::Files => context.notes.warn(msg!("test-error-no-network-sandbox")),
        Protection::FilesAndNetwork => {}
    }
    let is_class = args.class.is_some() || submissions.len() > MAX_TICK_LISTS;
    let examiner = Examiner {
        game: profile.name,
        tester: &*tester,
        command: args.run.take(),
        time_limit: args.timeout,
        private,
    };
    let results = Results {
        game: (profile.help)(),
        checks: tester.checks(),
        tested: examiner.test_all(submissions, context.watcher)?,
        layout: if is_class { Layout::Table } else { Layout::TickLists },
        report: args.report.map(|(file, _)| file.text),
        feedback: args.feedback.map(|folder| folder.text),
    };
    targets.write(&results, args.force, context)?;
    Effect::reply(results)
}

/// Everything that the command names. No program may read it, and none of it is a student of the class.
fn private_paths(args: &Test, context: &Context) -> Vec<PathBuf> {
    let report = args.report.as_ref().map(|(file, _)| file);
    let named = args.programs.iter().chain(&args.class).chain(&args.case).chain(report).chain(&args.feedback);
    named.map(|name| context.files.real_path(&context.files.locate(&name.text).path)).collect()
}

fn read_submissions(
    args: &Test,
    private: &[PathBuf],
    context: &mut Context,
) -> Result<Vec<Submission>, Failure> {
    let (files, mut submissions) = (context.files, Vec::new());
    for program in &args.programs {
        submissions.push(
            Submission::read(files, &context.locate(program), private)
                .map_err(|failure| program.blame(failure))?,
        );
    }
    if let Some(class) = &args.class {
        let students = submission::read_class(files, &context.locate(class), private);
        submissions.extend(students.map_err(|failure| class.blame(failure))?);
    }
    if submissions.is_empty() {
        let none = || Failure::new(msg!("test-error-no-program")).fix(msg!("test-error-no-program-fix"));
        // A command alone runs the file that it names, or else works on the current folder.
        let words = args.run.as_ref().ok_or_else(none)?.words().map(|word| files.locate(word));
        let is_program = |file: &Location| {
            matches!(files.kind(file), Some(PathKind::File { .. })) && !file.folder().ends_with("bin")
        };
        let named = words.into_iter().find(is_program);
        submissions.push(Submission::read(files, &named.unwrap_or_else(|| files.locate(".")), private)?);
    }
    Ok(submissions)
}

/// The files that the command will write.
struct Targets {
    report: Option<(Location, Format)>,
    pages: Vec<Location>,
}

impl Targets {
    /// Checks the files before any program runs, so that a refusal wastes no time.
    fn new(args: &Test, submissions: &[Submission], context: &Context) -> Result<Self, Failure> {
        let checked = |file: Location, name: &Argument| {
            context.files.check_write(&file, args.force).map(|()| file).map_err(|failure| name.blame(failure))
        };
        let mut targets = Self { report: None, pages: Vec::new() };
        if let Some((name, format)) = &args.report {
            targets.report = Some((checked(context.files.locate(&name.text), name)?, *format));
        }
        if let Some(name) = &args.feedback {
            for page in feedback::file_names(submissions.iter().map(|submission| submission.name.as_str())) {
                targets.pages.push(checked(context.files.locate(&name.text).join(page), name)?);
            }
        }
        Ok(targets)
    }

    fn write(self, results: &Results, replace: Replace, context: &mut Context) -> Result<(), Failure> {
        let (locale, mut writes) = (context.lang.locale, Vec::new());
        if let Some((file, format)) = self.report {
            writes.push((file, format.write(report::rows(results, locale), locale)?));
        }
        if !self.pages.is_empty() {
            writes.extend(
                self.pages
                    .into_iter()
                    .zip(feedback::pages(results, locale)?.into_iter().map(String::into_bytes)),
            );
        }
        context.touched.written.extend(writes.iter().map(|(file, _)| file.path.clone()));
        context.files.write_all(&writes, &[], replace)
    }
}
