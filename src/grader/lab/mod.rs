//! `lab`: a folder of test cases for an exercise.

mod manifest;
mod plan;

use serde_json::{Value, json};

use manifest::Manifest;
use plan::{INDEX, LabPlan, case_name};

use super::options;
use crate::command::{Argument, Spanned, parameters, quote};
use crate::games::hop::Rules;
use crate::grader::engine::Material;
use crate::input::{Location, Replace};
use crate::interpreter::{Call, Command, Effect};
use crate::output::{Column, Failure, Locale, Message, Outcome, Page, Style, Table, Text, code, msg};
use crate::session::GameId;

parameters! {
    struct WriteLab {
        game: Spanned<GameId> = options::game(),
        dir: Argument = required(path("DIR")),
        cases: usize = named(number(1..=options::MAX_CASES)).default(6),
        rules: Spanned<Option<Rules>> = options::rules(),
        current: bool = flag(),
        force: Replace = force(),
    }
}

pub fn command() -> Command {
    Command::new("lab", msg!("lab-help"), lab).example(&["lab hop week3 cases=4"])
}

fn lab(Call { session, context, .. }: Call, args: WriteLab) -> Result<Effect, Failure> {
    let (snapshot, files, name) = (session.now(), context.files, args.game.profile().name);
    let plan = LabPlan {
        game: *args.game,
        seed: snapshot.seed,
        count: args.cases,
        rules: options::rules_for(*args.game, &args.rules)?,
        material: if args.current { Material::InPlay } else { Material::BuiltIn },
    };
    let cases = plan
        .cases(snapshot, context)?
        .ok_or_else(|| args.game.failure(msg!("lab-no-files")).fix(msg!("lab-no-files-fix", game = name)))?;

    let folder = files.locate(&args.dir.text);
    let case_files = plan::case_files(&cases);
    let manifest = Manifest::of(&case_files);
    let old = match args.force {
        Replace::Allowed => Manifest::of_old_lab(&folder, snapshot, context)?,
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
