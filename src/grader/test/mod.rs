//! `test`: has students' programs run as they were handed in, and lets an exercise judge them.
//!
//! ```text
//! submission ─▶ project ─▶ the host's runner ─▶ a run in a fresh copy
//!                                                 ▲
//!      an exercise's tester ─▶ program ─▶ supply (the case, as the program expects it)
//!                   └─▶ results ─▶ screen | JSON | report | feedback pages
//! ```

pub mod ending;
mod examiner;
pub mod file_tree;
mod gradebook;
pub mod lacking;
mod program;
pub mod project;
mod results;
pub mod running;
pub mod screen;
pub mod source;
pub mod submission;
mod supply;

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use examiner::Examiner;
use gradebook::Gradebook;
use results::{Layout, Results, feedback};
use running::{RunCommand, Runner, Setup};
use submission::Submission;

use super::options::{self, ForExercise, GraderParameters};
use super::report::Report;
use crate::command::{Argument, ParameterSpec, parameters};
use crate::games::Context;
use crate::games::random::Random;
use crate::grader::engine::{CaseFolder, Exercise, TestOptions};
use crate::input::{Files, Location, PathKind, Replace, Request};
use crate::interpreter::{Call, Command, Effect};
use crate::output::{Failure, msg};

/// More programs than this are shown as a class.
const MAX_CHECKLISTS: usize = 3;
/// The seed when the user has set none, so that a mark can be repeated.
const FIXED_SEED: u64 = 1;
const TIMEOUT_SECONDS: RangeInclusive<f64> = 0.1..=3600.0;

parameters! {
    struct Test {
        programs: Vec<Argument> = any(path("PROGRAM")),
        class: Option<Argument> = named(path("DIR|FILE.zip")),
        cases: Option<usize> = named(number(1..=options::MAX_CASES)),
        case: Option<Argument> = named(path("DIR")),
        strict: bool = flag(),
        run: Option<RunCommand> = named(text("COMMAND").parse_with(run_command)),
        before: Option<Argument> = named(text("LINE")),
        timeout: Duration = named(text("SECONDS").parse_with(seconds)).default(5.0).map(Duration::from_secs_f64),
        report: Option<Report> = named(path("FILE").parse_with(Report::named)),
        gradebook: Option<Argument> = named(path("FILE.csv")),
        column: Option<Argument> = named(text("HEADING")),
        feedback: Option<Argument> = named(path("DIR|FILE.zip")),
        unconfined: bool = flag(),
        force: Replace = force(),
    }
}

impl GraderParameters for Test {
    fn options_of(exercise: &Exercise) -> Vec<ParameterSpec> {
        [(exercise.options)(), (exercise.test_options)()].concat()
    }
}

pub fn command<R: Runner + Default>() -> Command {
    Command::new("test", msg!("test-help-test"), |call, args| test(call, args, &R::default()))
        .example(&["test hop examples:/programs/hop.py"])
}

fn run_command(word: Argument) -> Result<RunCommand, Failure> {
    match word.text.trim() {
        "" => Err(word.failure(msg!("test-error-empty-command")).fix(msg!("test-error-empty-command-fix"))),
        line => Ok(RunCommand(line.to_owned())),
    }
}

fn seconds(word: Argument) -> Result<f64, Failure> {
    let seconds = word.text.parse().ok().filter(|seconds| TIMEOUT_SECONDS.contains(seconds));
    seconds.ok_or_else(|| word.wrong_value().fix(msg!("test-error-timeout-fix")))
}

fn test(
    Call { session, scope, context, .. }: Call,
    ForExercise { exercise, mut args, own }: ForExercise<Test>,
    runner: &dyn Runner,
) -> Result<Effect, Failure> {
    scope.check_may_run_programs()?;
    // A recording could not be replayed without `--allow-run`, and `test` changes no game.
    context.touched.is_unrecorded = true;
    let case = CaseFolder::named(args.case.as_ref(), context);
    let seed = if session.now().is_seed_chosen { session.now().seed } else { FIXED_SEED };
    let random = exercise.random(seed);
    let before: Vec<String> =
        args.before.iter().flat_map(|lines| lines.text.split('|')).map(str::to_owned).collect();
    let (cases, strict, mut warnings) = (args.cases, args.strict, Vec::new());
    let options =
        TestOptions { before: &before, cases, case, own: &own, strict, random, warnings: &mut warnings };
    let tester = (exercise.tester)(options)?;
    warnings.into_iter().for_each(|warning| context.notes.warn(warning));

    let private = private_paths(&args, context);
    let submissions = read_submissions(&args, &private, context)?;
    let gradebook = read_gradebook(&args, &submissions, context)?;
    let feedback_files = check_writes(&args, &submissions, context.files)?;
    if !(args.unconfined || runner.can_confine() || context.files.permissions().grant(Request::RunUnconfined))
    {
        return Err(Failure::new(msg!("runner-cannot-confine")).fix(msg!("runner-cannot-confine-fix")));
    }
    let is_class = args.class.is_some() || submissions.len() > MAX_CHECKLISTS;
    let seeds = Random::new(seed, "runs");
    let writes_results = args.report.is_some() || args.feedback.is_some();
    let (command, files) = (args.run.take(), context.files.clone());
    let setup = Setup { command, before, time_limit: args.timeout, seeds, private, files };
    let examiner = Examiner { exercise: *exercise, tester: &*tester, runner, setup, writes_results };
    let results = Results {
        game: (exercise.game.help)(),
        seed,
        checks: tester.checks(),
        tested: examiner.test_all(submissions, context)?,
        layout: if is_class { Layout::Table } else { Layout::Checklists },
        report: args.report.as_ref().map(|report| report.name.text.clone()),
        feedback: args.feedback.as_ref().map(|folder| folder.text.clone()),
    };
    write_files(&args, &results, gradebook, feedback_files, context)?;
    Effect::reply(results)
}

/// Everything that the command names. No program may read it, and none of it is a student of the class.
fn private_paths(args: &Test, context: &Context) -> Vec<PathBuf> {
    let report = args.report.as_ref().map(|report| &report.name);
    let named = args
        .programs
        .iter()
        .chain(&args.class)
        .chain(&args.case)
        .chain(report)
        .chain(&args.gradebook)
        .chain(&args.feedback);
    named.map(|name| context.files.real_path(&context.files.locate(&name.text).path)).collect()
}

fn read_submissions(
    args: &Test,
    private: &[PathBuf],
    context: &mut Context,
) -> Result<Vec<Submission>, Failure> {
    let (files, mut submissions) = (context.files, Vec::new());
    for program in &args.programs {
        let submission = Submission::read(files, &context.locate(program), private);
        submissions.push(submission.map_err(|failure| program.blame(failure))?);
    }
    if let Some(class) = &args.class {
        let students = submission::read_class(files, &context.locate(class), private);
        submissions.extend(students.map_err(|failure| class.blame(failure))?);
    }
    if submissions.is_empty() {
        let none = || Failure::new(msg!("test-error-no-program")).fix(msg!("test-error-no-program-fix"));
        let command = args.run.as_ref().ok_or_else(none)?;
        submissions.push(Submission::read(files, &submission_of(command, files), private)?);
    }
    Ok(submissions)
}

/// The file that the command names, or else the current folder.
fn submission_of(command: &RunCommand, files: &Files) -> Location {
    let is_program = |file: &Location| {
        matches!(files.kind(file), Some(PathKind::File { .. })) && !file.folder().ends_with("bin")
    };
    command.words().map(|word| files.locate(word)).find(is_program).unwrap_or_else(|| files.locate("."))
}

fn read_gradebook(
    args: &Test,
    submissions: &[Submission],
    context: &mut Context,
) -> Result<Option<Gradebook>, Failure> {
    let Some(name) = &args.gradebook else {
        let missing =
            |column: &Argument| column.failure(msg!("gradebook-missing")).fix(msg!("gradebook-missing-fix"));
        return args.column.as_ref().map_or(Ok(None), |column| Err(missing(column)));
    };
    if args.report.as_ref().is_none_or(|report| context.files.locate(&report.name.text).extension() != "csv")
    {
        return Err(name.failure(msg!("gradebook-needs-report")).fix(msg!("gradebook-needs-report-fix")));
    }
    let (file, locale) = (context.locate(name), context.lang.locale);
    let gradebook =
        Gradebook::read(context.files, &file, args.column.as_ref(), submissions, locale, &mut context.notes);
    gradebook.map(Some).map_err(|failure| failure.or_at(name.span.clone()))
}

/// Checks that the report and the feedback can be written, and gives the zip file or the file of each page.
/// This is done before any program runs, so that a refusal wastes no time.
fn check_writes(args: &Test, submissions: &[Submission], files: &Files) -> Result<Vec<Location>, Failure> {
    if let Some(Report { name, .. }) = &args.report {
        files.check_write(&files.locate(&name.text), args.force).map_err(|failure| name.blame(failure))?;
    }
    let Some(feedback) = &args.feedback else { return Ok(Vec::new()) };
    let (place, students) =
        (files.locate(&feedback.text), submissions.iter().map(|submission| submission.name.as_str()));
    let pages = match place.extension().as_str() {
        "zip" => vec![place],
        _ => feedback::file_names(students).into_iter().map(|name| place.join(name)).collect(),
    };
    pages
        .iter()
        .try_for_each(|page| files.check_write(page, args.force))
        .map_err(|failure| feedback.blame(failure))?;
    Ok(pages)
}

fn write_files(
    args: &Test,
    results: &Results,
    gradebook: Option<Gradebook>,
    feedback_files: Vec<Location>,
    context: &mut Context,
) -> Result<(), Failure> {
    let (locale, mut writes) = (context.lang.locale, Vec::new());
    if let Some(report) = &args.report {
        let content = match gradebook {
            Some(gradebook) => gradebook.filled(results, locale, &mut context.notes),
            None => report.content(results.report_rows(locale), locale)?,
        };
        writes.push((context.files.locate(&report.name.text), content));
    }
    let feedback = match feedback_files.first().map(Location::extension).as_deref() {
        None => Vec::new(),
        Some("zip") => vec![feedback::zipped_pages(results, locale)?],
        Some(_) => feedback::pages(results, locale)?.into_iter().map(String::into_bytes).collect(),
    };
    writes.extend(feedback_files.into_iter().zip(feedback));
    context.touched.written.extend(writes.iter().map(|(file, _)| file.path.clone()));
    context.files.write_all(&writes, &[], args.force)
}
