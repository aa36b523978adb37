//! `lab`: a folder of fresh test cases.

use serde_json::{Value, json};

use crate::command::legacy::{FORCE, Kind, Param, Role, Spec};
use crate::command::quote;
use crate::games::classroom::LabCase;
use crate::games::random::Random;
use crate::interpreter::{Call, Command, Effect};
use crate::output::wording::count;
use crate::output::{Column, Failure, Locale, Outcome, Page, Style, Table, Text};
use crate::session::GameId;

const USUAL_CASES: usize = 6;
const MOST_CASES: usize = 999;
const INDEX: &str = "README.md";

pub fn command() -> Command {
    const SPEC: Spec = Spec {
        name: "lab",
        params: &[
            Param { about: "who, hop or cross", ..Param::text("GAME", Role::Required, "") },
            Param::new("DIR", Role::Required, Kind::Path("DIR"), ""),
            Param::named("cases", Kind::Number, "how many (6)"),
            FORCE,
        ],
        summary: "Write fresh test cases for an exercise",
        example: &["lab hop week3 cases=4"],
    };
    Command::legacy(&SPEC, lab)
}

fn lab(
    Call { interpreter, context, .. }: Call,
    args: &crate::command::legacy::Args,
) -> Result<Effect, Failure> {
    let (name, target) = (args.required("GAME")?, args.required("DIR")?);
    let with_labs = GameId::all()
        .map(GameId::profile)
        .filter(|profile| profile.lab.is_some())
        .map(|profile| profile.name);
    let (game, make) = match GameId::named(&name.text).map(GameId::profile) {
        Some(profile) => (
            profile.name,
            profile.lab.ok_or_else(|| {
                name.fault("this exercise reads no files, so it needs no cases")
                    .fix(format!("`mark {}` judges transcripts by the rules", profile.name))
            })?,
        ),
        None => return Err(name.unknown("game", with_labs)),
    };
    let seed = interpreter.snapshot().seed;
    let mut random = Random::new(seed, &format!("lab {game}"));
    let cases: Vec<LabCase> = (0..args.number("cases", 1..=MOST_CASES)?.unwrap_or(USUAL_CASES))
        .map(|number| make(number, &mut random))
        .collect::<Result<_, _>>()?;

    let folder = context.files.locate(&target.text);
    let index = index(game, seed, &cases);
    let in_case = |(number, case): (usize, &'_ LabCase)| {
        case.files
            .iter()
            .map(|(name, text)| (folder.join(label(number)).join(name), text.clone()))
            .collect::<Vec<_>>()
    };
    let files: Vec<_> =
        cases.iter().enumerate().flat_map(in_case).chain([(folder.join(INDEX), index)]).collect();
    context.files.write_all(&files, &[], args.replace()).map_err(|failure| target.blame(failure))?;
    context.touched.written.extend(files.iter().map(|(file, _)| file.path.clone()));
    Effect::reply(Lab {
        game,
        cases: cases
            .iter()
            .enumerate()
            .map(|(number, case)| (folder.join(label(number)).name, case.purpose))
            .collect(),
    })
}

fn label(number: usize) -> String {
    format!("{:02}", number + 1)
}

fn index(game: &str, seed: u64, cases: &[LabCase]) -> String {
    let rows: String = cases
        .iter()
        .enumerate()
        .map(|(number, case)| format!("| {} | {} |\n", label(number), case.purpose))
        .collect();
    format!(
        "# Test cases for `{game}`\n\n| Case | What it tests |\n|---|---|\n{rows}\n\
         To make the same cases again, and to mark what programs printed for the first:\n\n\
         ```sh\nludoteca --seed {seed} lab {game} DIR cases={}\nludoteca mark {game} OUTPUTS case=DIR/01\n```\n",
        cases.len()
    )
}

struct Lab {
    game: &'static str,
    /// Each folder, with what it tests.
    cases: Vec<(String, &'static str)>,
}

impl Outcome for Lab {
    fn json(&self, _: Locale) -> Value {
        json!({ "cases": self.cases.iter().map(|(folder, _)| folder).collect::<Vec<_>>() })
    }

    fn text(&self, page: &mut Page) {
        let mut table = Table::new([Column::left("Case"), Column::wrapped("What it tests")]);
        self.cases
            .iter()
            .take(12)
            .for_each(|(folder, purpose)| table.row([Text::of(Style::Key, folder), Text::from(*purpose)]));
        page.table(table);
        let first = self.cases.first().map_or("", |(folder, _)| folder);
        page.say(format!(
            "Wrote {} and {INDEX}. Next: `mark {} OUTPUTS case={}`.",
            count(self.cases.len(), "case"),
            self.game,
            quote(first)
        ));
    }
}
