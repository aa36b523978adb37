//! Completion scripts for the user's own shell, made from the command table.

use std::collections::BTreeMap;

use strum::{VariantArray, VariantNames};

use super::flags::{Flags, spelling};
use crate::classroom::COMMANDS;
use crate::command::{Kind, Parameters, Role, Spec};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Shell {
    Bash,
    Zsh,
    Fish,
}

pub fn script(shell: Shell) -> String {
    let (template, case) = match shell {
        Shell::Bash => {
            (include_str!("completions/ludoteca.bash"), "        \"PATTERN) choices=\"WORDS\" ;;\n")
        }
        Shell::Zsh => (include_str!("completions/ludoteca.zsh"), "    \"PATTERN) choices=\"WORDS\" ;;\n"),
        Shell::Fish => (
            include_str!("completions/ludoteca.fish"),
            "        case \"PATTERN\n            string split ' ' -- 'WORDS'\n",
        ),
    };
    let any_more = if shell == Shell::Fish { "*\"" } else { "\"*" };
    // Reversed, so that a command comes before the shorter one that it starts with.
    let cases = words_after().into_iter().rev().map(|(typed, words)| {
        let pattern = if typed.is_empty() { "\"".to_owned() } else { format!("{typed} {any_more}") };
        case.replace("PATTERN", &pattern).replace("WORDS", &words.join(" "))
    });
    let flags = Flags::describe();
    let valued: Vec<String> = flags.iter().filter(|flag| flag.role != Role::Flag).map(spelling).collect();
    let all: Vec<String> = flags.iter().map(spelling).collect();
    template
        .replace("@CASES@\n", &cases.collect::<String>())
        .replace("@VALUED@", &valued.join(" "))
        .replace("@FLAGS@", &all.join(" "))
}

/// For each start of a command, and for each flag, the words that may follow it.
fn words_after() -> BTreeMap<String, Vec<String>> {
    let mut after: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for spec in COMMANDS.specs() {
        let (first, second) =
            spec.name.split_once(' ').map_or((spec.name, None), |(first, second)| (first, Some(second)));
        after.entry(String::new()).or_default().push(first.to_owned());
        after.entry(first.to_owned()).or_default().extend(second.map(str::to_owned));
        after.entry(spec.name.to_owned()).or_default().extend(options(spec));
    }
    for flag in Flags::describe().iter().filter(|flag| !flag.suggestions().is_empty()) {
        after.insert(spelling(flag), flag.suggestions().into_iter().map(str::to_owned).collect());
    }
    for words in after.values_mut() {
        words.sort();
        words.dedup();
    }
    after
}

fn options(spec: &Spec) -> impl Iterator<Item = String> {
    spec.params().iter().flat_map(|param| match (param.role, &param.kind) {
        (Role::Named, Kind::Choice(_)) => {
            param.suggestions().iter().map(|value| format!("{}={value}", param.name)).collect()
        }
        (Role::Named, _) => vec![format!("{}=", param.name)],
        (Role::Flag, _) => vec![param.name.to_owned()],
        _ => param.suggestions().into_iter().map(str::to_owned).collect(),
    })
}
