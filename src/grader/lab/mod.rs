//! `lab`: a folder of test cases for an exercise.

mod manifest;

use serde_json::{Value, json};

use manifest::Manifest;

use super::options::{self, ForExercise, GraderParameters};
use crate::command::{Argument, parameters, quote};
use crate::grader::engine::{EXPECTED, LabCase, LabOptions};
use crate::input::{Location, Replace};
use crate::interpreter::{Call, Command, Effect};
use crate::output::{Column, Failure, Locale, Message, Outcome, Page, Style, Table, Text, code, msg};

parameters! {
    struct WriteLab {
        dir: Argument = required(path("DIR")),
        cases: usize = named(number(1..=options::MAX_CASES)).default(6),
        current: bool = flag(),
        force: Replace = force(),
    }
}

impl GraderParameters for WriteLab {}

pub fn command() -> Command {
    Command::new("lab", msg!("lab-help"), lab).example(&["lab hop week3 cases=4"])
}

fn lab(
    Call { session, context, .. }: Call,
    ForExercise { exercise, args, own }: ForExercise<WriteLab>,
) -> Result<Effect, Failure> {
    let (snapshot, files, name) = (session.now(), context.files, exercise.game.name);
    let seed = snapshot.seed;
    let no_files = || exercise.failure(msg!("lab-no-files")).fix(msg!("lab-no-files-fix", game = name));
    let cases = exercise.lab.ok_or_else(no_files)?(LabOptions {
        cases: args.cases,
        current: args.current.then_some(snapshot),
        random: exercise.random(seed),
        files,
        watcher: context.watcher,
        own: &own,
    })?;
    let given = (exercise.options)().into_iter().flat_map(|option| own.of(option.name));
    let options = given.map(|option| format!(" {}={}", option.name, quote(&option.text))).collect();
    let plan = LabPlan { game: name, seed, options, is_current: args.current };

    let folder = files.locate(&args.dir.text);
    let case_files = case_files(&cases);
    let manifest = Manifest::of(&case_files);
    let old = match args.force {
        Replace::Allowed => Manifest::read(&folder, files),
        Replace::Refused => Manifest::default(),
    };
    let stale = old.stale_files(&manifest, &folder, files);
    let other_files = [(INDEX.to_owned(), plan.index(&cases, context.lang.locale)), manifest.file()];
    let writes: Vec<(Location, String)> =
        case_files.into_iter().chain(other_files).map(|(path, text)| (folder.join(path), text)).collect();
    files.write_all(&writes, &stale, args.force).map_err(|failure| args.dir.blame(failure))?;
    context.touched.written.extend(writes.into_iter().map(|(file, _)| file.path));

    for kept in old.cases_without(&manifest).map(|case| folder.join(case)).filter(|case| files.exists(case)) {
        context.notes.warn_at(kept.name, msg!("lab-kept-folder"));
    }
    let cases = (0..).zip(cases).map(|(number, case)| (folder.join(case_name(number)).name, case.purpose));
    let test_command = format!("test {name} PROGRAM case={}", quote(&folder.name));
    Effect::reply(Lab { cases: cases.collect(), test_command })
}

/// The file that says what each case tests.
const INDEX: &str = "README.md";

/// The settings that decide the cases of a lab.
struct LabPlan {
    game: &'static str,
    seed: u64,
    /// The exercise's own options as they were typed, each after a space.
    options: String,
    is_current: bool,
}

impl LabPlan {
    /// The text of [`INDEX`].
    fn index(&self, cases: &[LabCase], locale: Locale) -> String {
        let (Self { game, seed, options, .. }, count) = (self, cases.len());
        let [title, case, purpose, commands] = [
            msg!("lab-index-title", game = game),
            msg!("lab-column-case"),
            msg!("lab-column-purpose"),
            msg!("lab-index-commands"),
        ]
        .map(|message| locale.plain(&message));
        let mut index = format!("# {title}\n\n| {case} | {purpose} |\n|---|---|\n");
        for (number, case) in cases.iter().enumerate() {
            index += &format!("| {} | {} |\n", case_name(number), locale.plain(&case.purpose));
        }
        let (current, note) = match self.is_current {
            false => ("", String::new()),
            true => (" current", format!("\n{}\n", locale.plain(&msg!("lab-index-current")))),
        };
        format!(
            "{index}\n{commands}\n\n```sh\n\
             ludoteca --seed {seed} lab {game} DIR cases={count}{options}{current}\n\
             ludoteca test {game} PROGRAM case=DIR{options}\n\
             ludoteca mark {game} OUTPUTS case=DIR/01{options}\n```\n{note}"
        )
    }
}

/// The name of the folder of the case with this number, counted from 0.
fn case_name(number: usize) -> String {
    format!("{:02}", number + 1)
}

/// Each file's path in the lab, and its text. An input file is also written under each name that
/// the original exercise uses for it.
fn case_files(cases: &[LabCase]) -> Vec<(String, String)> {
    let mut files = Vec::new();
    for (number, case) in cases.iter().enumerate() {
        let inputs = case.input.iter().flat_map(|file| file.kind.all_names().map(|name| (name, &file.text)));
        let named = inputs.chain(case.expected.iter().map(|text| (EXPECTED, text)));
        files.extend(named.map(|(name, text)| (format!("{}/{name}", case_name(number)), text.clone())));
    }
    files
}

struct Lab {
    /// Each folder, with what it tests.
    cases: Vec<(String, Message)>,
    test_command: String,
}

impl Outcome for Lab {
    fn json(&self, _: Locale) -> Value {
        json!({ "cases": self.cases.iter().map(|(folder, _)| folder).collect::<Vec<_>>() })
    }

    fn text(&self, page: &mut Page) {
        const MAX_SHOWN_CASES: usize = 12;
        let mut table =
            Table::new([Column::left(msg!("lab-column-case")), Column::wrapped(msg!("lab-column-purpose"))]);
        for (folder, purpose) in self.cases.iter().take(MAX_SHOWN_CASES) {
            table.row([Text::of(Style::Key, folder), page.text(purpose.clone())]);
        }
        page.table(table);
        let command = code(&self.test_command);
        page.say(msg!("lab-wrote", count = self.cases.len(), index = INDEX, command = command));
    }
}
