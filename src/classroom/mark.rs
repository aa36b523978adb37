//! `mark`: a verdict for each student's output, a summary, and a report.

use serde_json::{Value, json};

use crate::command::legacy::{Args, FILE};
use crate::command::legacy::{FORCE, Kind, Param, Role, Spec};
use crate::games::Context;
use crate::games::classroom::{Case, Judge, LegacyFault};
use crate::input::{Document, Files, Location, PathKind, limits};
use crate::interpreter::{Call, Command, Effect};
use crate::output::wording::count;
use crate::output::{Column, Failure, Locale, Notes, Outcome, Page, Style, Table, Text, spreadsheet};
use crate::session::GameId;

/// Course systems give each student a folder, so a few levels are searched.
const DEEPEST_FOLDER: usize = 4;

pub fn command() -> Command {
    const SPEC: Spec = Spec {
        name: "mark",
        params: &[
            Param::text("GAME", Role::Required, ""),
            Param { about: "what the programs printed, or folders of it", role: Role::Repeated, ..FILE },
            Param::named("case", Kind::Path("DIR"), "the case that they ran on"),
            Param::named("report", Kind::Path("FILE.csv"), "write the verdicts for a spreadsheet"),
            FORCE,
        ],
        summary: "Judge what students' programs printed",
        example: &["lab hop week3", "mark hop week3/01/expected.txt case=week3/01"],
    };
    Command::legacy(&SPEC, mark)
}

fn mark(Call { context, .. }: Call, args: &crate::command::legacy::Args) -> Result<Effect, Failure> {
    let name = args.required("GAME")?;
    let game = GameId::named(&name.text)
        .ok_or_else(|| name.unknown("game", GameId::all().map(|game| game.profile().name)))?;
    let case = Case { files: context.files, folder: args.get("case").map(|folder| context.locate(folder)) };
    let judge = (game.profile().judge)(&case)?;
    let outputs = outputs(args, context)?;
    let mut marks = Vec::new();
    for (done, file) in outputs.iter().enumerate() {
        context.watcher.progress(done as u64, outputs.len() as u64)?;
        marks.push(Mark { file: file.name.clone(), fault: judge_file(&judge, file, context.files).err() });
    }
    if let Some(report) = args.get("report") {
        let header = ["file", "verdict", "line", "why"].map(String::from);
        context.write(
            report,
            &spreadsheet::Format::Csv.write(
                [header].into_iter().chain(marks.iter().map(Mark::row)).map(|row| row.map(Into::into).into()),
                context.lang.locale,
            )?,
            args.replace(),
        )?;
    }
    Effect::reply(Marks { marks, report: args.text("report").map(str::to_owned) })
}

fn outputs(args: &Args, context: &mut Context) -> Result<Vec<Location>, Failure> {
    let named: Vec<Location> = args.all(FILE.name).map(|value| context.locate(value)).collect();
    let files = context.files;
    let report = args.text("report").map(|report| files.real_path(&files.locate(report).path));
    let mut outputs = Vec::new();
    named.iter().for_each(|file| gather(file, DEEPEST_FOLDER, files, &mut outputs));
    outputs.retain(|file| report.is_none() || Some(files.real_path(&file.path)) != report);
    if outputs.iter().any(|file| files.exists(file)) {
        return Ok(outputs);
    }
    let first = args.required(FILE.name)?;
    Err(first
        .fault("there are no files to mark")
        .about(&first.text)
        .fix("name the outputs, or a folder that holds them"))
}

fn gather(file: &Location, depth: usize, files: &Files, outputs: &mut Vec<Location>) {
    if depth == 0 || !files.is_folder(file) {
        return outputs.push(file.clone());
    }
    for child in files.children(&file.path).iter().filter(|child| !child.as_encoded_bytes().starts_with(b"."))
    {
        gather(&file.join(child), depth - 1, files, outputs);
    }
}

fn judge_file(judge: &Judge, file: &Location, files: &Files) -> Result<(), LegacyFault> {
    // A pipe or a device among the outputs would keep everybody else waiting.
    if matches!(files.kind(file), Some(PathKind::Special | PathKind::Folder)) {
        return Err(LegacyFault::Unreadable("this is not an ordinary file".into()));
    }
    let unreadable = |failure: Failure| {
        LegacyFault::Unreadable(
            failure.to_string().trim_start_matches(&format!("{}: ", file.name)).to_owned(),
        )
    };
    let output = Document::open(files, file, None, limits::STUDENT_OUTPUT, &mut Notes::default())
        .map_err(unreadable)?
        .without_terminal();
    if output.lines().next().is_none() { Err(unreadable(output.lacks("lines"))) } else { judge(&output) }
}

struct Mark {
    file: String,
    fault: Option<LegacyFault>,
}

impl Mark {
    fn verdict(&self) -> (Style, &'static str) {
        match self.fault {
            None => (Style::Good, "pass"),
            Some(LegacyFault::Wrong { .. }) => (Style::Bad, "fail"),
            Some(LegacyFault::Unreadable(_)) => (Style::Warning, "unreadable"),
        }
    }

    fn line(&self) -> Option<usize> {
        if let Some(LegacyFault::Wrong { line, .. }) = self.fault { Some(line) } else { None }
    }

    fn why(&self) -> Option<&str> {
        self.fault
            .as_ref()
            .map(|(LegacyFault::Wrong { why, .. } | LegacyFault::Unreadable(why))| why.as_str())
    }

    fn row(&self) -> [String; 4] {
        [
            self.file.clone(),
            self.verdict().1.to_owned(),
            self.line().map(|line| line.to_string()).unwrap_or_default(),
            self.why().unwrap_or_default().to_owned(),
        ]
    }
}

struct Marks {
    marks: Vec<Mark>,
    report: Option<String>,
}

impl Outcome for Marks {
    fn json(&self, _: Locale) -> Value {
        let result = |mark: &Mark| {
            let fields = [
                ("file", json!(mark.file)),
                ("verdict", json!(mark.verdict().1)),
                ("line", json!(mark.line())),
                ("why", json!(mark.why())),
            ];
            fields.into_iter().filter(|(_, value)| !value.is_null()).collect::<Value>()
        };
        json!({ "results": self.marks.iter().map(result).collect::<Value>() })
    }

    fn text(&self, page: &mut Page) {
        let folder = shared_folder(self.marks.iter().map(|mark| mark.file.as_str()));
        let mut table = Table::new([
            Column::left("File"),
            Column::left("Verdict"),
            Column::right("Line"),
            Column::wrapped("Why"),
        ]);
        for mark in &self.marks {
            let [file, verdict, line, why] = mark.row();
            table.row([
                Text::of(Style::Plain, &file[folder.len()..]),
                Text::of(mark.verdict().0, verdict),
                line.into(),
                Text::of(Style::Plain, why),
            ]);
        }
        page.table(table);
        let tally = ["pass", "fail", "unreadable"].map(|verdict| {
            format!("{} {verdict}", self.marks.iter().filter(|mark| mark.verdict().1 == verdict).count())
        });
        let place = if folder.is_empty() { String::new() } else { format!(" in {folder}") };
        page.say(Text::of(
            Style::Heading,
            format!("{}{place}: {}.", count(self.marks.len(), "output"), tally.join(", ")),
        ));
        if let Some(report) = &self.report {
            page.say(format!("Wrote {report}."));
        }
    }
}

/// The folders that all names start with, which would crowd out what tells them apart.
fn shared_folder<'a>(names: impl Iterator<Item = &'a str> + Clone) -> &'a str {
    let first = names.clone().next().unwrap_or_default();
    let mut folders = first.rmatch_indices('/').map(|(slash, _)| &first[..=slash]);
    folders.find(|folder| names.clone().all(|name| name.starts_with(folder))).unwrap_or_default()
}
