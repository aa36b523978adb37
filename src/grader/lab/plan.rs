//! The settings that decide the cases of a lab, and the files that hold those cases.

use crate::grader::engine::{EXPECTED, LabCase};
use crate::output::{Locale, msg};

/// The file that says what each case tests.
pub const INDEX: &str = "README.md";

pub struct LabPlan {
    pub game: &'static str,
    pub seed: u64,
    /// The exercise's own options as they were typed, each after a space.
    pub options: String,
    pub is_current: bool,
}

impl LabPlan {
    /// The text of [`INDEX`].
    pub fn index(&self, cases: &[LabCase], locale: Locale) -> String {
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
