//! The settings that decide the cases of a lab, and the files that hold those cases.

use crate::command::Choice;
use crate::games::Context;
use crate::games::hop::Rules;
use crate::games::random::Random;
use crate::grader::engine::{EXPECTED, LabCase, LabOptions, Material};
use crate::grader::exercises::exercise_of;
use crate::grader::options::MAX_CASES;
use crate::output::{Failure, Locale, msg};
use crate::session::{GameId, Snapshot};

/// The file that says what each case tests.
pub const INDEX: &str = "README.md";

pub struct LabPlan {
    pub game: GameId,
    pub seed: u64,
    pub count: usize,
    pub rules: Option<Rules>,
    pub material: Material,
}

impl LabPlan {
    /// The plan in the index of a lab that was made without further options.
    pub fn in_index(index: &str) -> Option<Self> {
        let command = index.lines().find_map(|line| line.strip_prefix("ludoteca --seed "))?;
        let [seed, "lab", game, "DIR", cases] = command.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Self {
            game: GameId::named(game)?,
            seed: seed.parse().ok()?,
            count: cases.strip_prefix("cases=")?.parse().ok().filter(|&count| count <= MAX_CASES)?,
            rules: None,
            material: Material::BuiltIn,
        })
    }

    /// `None` for a game that reads no files.
    pub fn cases(&self, snapshot: &Snapshot, context: &Context) -> Result<Option<Vec<LabCase>>, Failure> {
        let Context { files, watcher, .. } = *context;
        let options = LabOptions { files, watcher, material: self.material, rules: self.rules };
        let Some(lab) = exercise_of(self.game).lab else { return Ok(None) };
        let make_case = lab(snapshot, options)?;
        let mut random = Random::new(self.seed, &format!("lab {}", self.game.profile().name));
        let case = |number: usize| {
            watcher.progress(number as u64, self.count as u64)?;
            make_case(number, &mut random)
        };
        (0..self.count).map(case).collect::<Result<_, _>>().map(Some)
    }

    /// The text of [`INDEX`].
    pub fn index(&self, cases: &[LabCase], locale: Locale) -> String {
        let Self { seed, count, .. } = self;
        let game = self.game.profile().name;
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
        let rules = self.rules.map(|rules| format!(" rules={}", rules.name())).unwrap_or_default();
        let (current, note) = match self.material {
            Material::BuiltIn => ("", String::new()),
            Material::InPlay => (" current", format!("\n{}\n", locale.plain(&msg!("lab-index-current")))),
        };
        format!(
            "{index}\n{commands}\n\n```sh\n\
             ludoteca --seed {seed} lab {game} DIR cases={count}{rules}{current}\n\
             ludoteca test {game} PROGRAM case=DIR{rules}\n\
             ludoteca mark {game} OUTPUTS case=DIR/01{rules}\n```\n{note}"
        )
    }
}

/// The name of the folder of the case with this number, counted from 0.
pub fn case_name(number: usize) -> String {
    format!("{:02}", number + 1)
}

/// Each file's path in the lab, and its text. An input file is also written under each name that
/// the original exercise uses for it.
pub fn case_files(cases: &[LabCase]) -> Vec<(String, String)> {
    let mut files = Vec::new();
    for (number, case) in cases.iter().enumerate() {
        let inputs = case.input.iter().flat_map(|file| file.kind.all_names().map(|name| (name, &file.text)));
        let named = inputs.chain(case.expected.iter().map(|text| (EXPECTED, text)));
        files.extend(named.map(|(name, text)| (format!("{}/{name}", case_name(number)), text.clone())));
    }
    files
}
