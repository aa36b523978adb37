//! `mark`: a verdict for each saved output of a student's program.

mod captured;
mod marks;

use marks::{Mark, Marks};

use super::options::{ForExercise, GraderParameters};
use super::report::Report;
use crate::command::{Argument, parameters};
use crate::games::Context;
use crate::grader::engine::{CaseFolder, CommonSlip, Crash, Fault, Judge, MarkOptions, Verdict, slips};
use crate::input::{Decoding, Document, Encoding, Files, Location, PathKind, Replace};
use crate::interpreter::{Call, Command, Effect};
use crate::output::{Failure, msg};

/// Course systems give each student a folder, so a few levels of folders are searched.
const MAX_FOLDER_DEPTH: usize = 4;

slips! {
    enum MarkSlip in "mark-slip-" {
        BadFile,
        NoOutput,
    }
}

parameters! {
    struct MarkOutputs {
        file: Vec<Argument> = repeated(path("FILE")),
        case: Option<Argument> = named(path("DIR")),
        strict: bool = flag(),
        report: Option<Report> = named(path("FILE.csv|.xlsx").parse_with(Report::named)),
        encoding: Option<Encoding> = encoding(),
        force: Replace = force(),
    }
}

impl GraderParameters for MarkOutputs {}

pub fn command() -> Command {
    Command::new("mark", msg!("mark-help-mark"), mark)
        .example(&["lab hop week3", "mark hop week3/01/expected.txt case=week3/01"])
}

fn mark(
    Call { context, .. }: Call,
    ForExercise { exercise, args, own }: ForExercise<MarkOutputs>,
) -> Result<Effect, Failure> {
    let case = CaseFolder::named(args.case.as_ref(), context);
    let judge = (exercise.judge)(MarkOptions { case, own: &own, strict: args.strict })?;
    let outputs = outputs(&args, context)?;
    let decoding = Decoding { named: args.encoding, locale: context.lang.locale };
    let mut marks = Vec::new();
    for (done, file) in outputs.iter().enumerate() {
        context.watcher.progress(done as u64, outputs.len() as u64)?;
        let fault =
            read(file, context.files, decoding).and_then(|output| judge_output(&judge, &output)).err();
        marks.push(Mark { file: file.name.clone(), fault });
    }
    if let Some(report) = &args.report {
        let locale = context.lang.locale;
        let rows = marks.iter().map(|mark| mark.report_row(locale)).collect();
        context.write(&report.name, &report.content(rows, locale)?, args.force)?;
    }
    Effect::reply(Marks { marks, report: args.report.map(|report| report.name.text) })
}

/// The files that the user named, and the files in the folders that the user named.
fn outputs(args: &MarkOutputs, context: &mut Context) -> Result<Vec<Location>, Failure> {
    let files = context.files;
    let mut outputs = Vec::new();
    for name in &args.file {
        gather(&context.locate(name), MAX_FOLDER_DEPTH, files, &mut outputs)?;
    }
    if let Some(report) = &args.report {
        let report = files.real_path(&files.locate(&report.name.text).path);
        outputs.retain(|file| files.real_path(&file.path) != report);
    }
    match args.file.first() {
        Some(first) if !outputs.iter().any(|file| files.exists(file)) => Err(first
            .failure(msg!("mark-error-no-outputs"))
            .about(&first.text)
            .fix(msg!("mark-error-no-outputs-fix"))),
        _ => Ok(outputs),
    }
}

fn gather(file: &Location, depth: usize, files: &Files, outputs: &mut Vec<Location>) -> Result<(), Failure> {
    if depth == 0 || !files.is_folder(file) {
        outputs.push(file.clone());
        return Ok(());
    }
    for child in files.list(&file.path)?.iter().filter(|child| !child.as_encoded_bytes().starts_with(b".")) {
        gather(&file.join(child), depth - 1, files, outputs)?;
    }
    Ok(())
}

fn read(file: &Location, files: &Files, decoding: Decoding) -> Result<Document, Fault> {
    let bad_file = |why| Fault::unreadable(MarkSlip::BadFile, why);
    // Reading a pipe or a device could wait for ever.
    if matches!(files.kind(file), Some(PathKind::Special | PathKind::Folder)) {
        return Err(bad_file(msg!("mark-not-a-file")));
    }
    captured::open(files, file, decoding)
        .map_err(|failure| bad_file(msg!("mark-bad-file", cause = failure.cause_and_fix())))
}

/// If the program crashed, the crash is its fault. The verdict is then `unreadable` if nothing
/// before the crash can be judged.
fn judge_output(judge: &Judge, output: &Document) -> Result<(), Fault> {
    let no_output = || Fault::unreadable(MarkSlip::NoOutput, msg!("mark-no-output"));
    let judge = |output: &Document| if output.is_blank() { Err(no_output()) } else { judge(output) };
    let Some(crash) = Crash::find(&output.text) else { return judge(output) };
    let before_crash = &output.text[..crash.start];
    Err(match judge(&Document::new(&output.name, before_crash)) {
        Err(fault) if fault.verdict == Verdict::Unreadable => {
            Fault::unreadable(CommonSlip::Crash, crash.fault().why.clone())
        }
        _ => crash.fault().at_line(before_crash.matches('\n').count() + 1),
    })
}
