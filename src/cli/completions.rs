//! Completion scripts for the user's own shell, made from the command table.

use std::collections::BTreeMap;

use super::flags;
use crate::command::{Kind, Role, Spec, legacy::choices};
use crate::interpreter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shell {
    Bash,
    Zsh,
    Fish,
}

choices!(Shell { Bash = "bash", Zsh = "zsh", Fish = "fish" });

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
    let valued: Vec<&str> =
        flags::ALL.iter().filter(|(_, values, _)| !values.is_empty()).map(|(flag, ..)| *flag).collect();
    let all: Vec<&str> = flags::ALL.iter().map(|(flag, ..)| *flag).collect();
    template
        .replace("@CASES@\n", &cases.collect::<String>())
        .replace("@VALUED@", &valued.join(" "))
        .replace("@FLAGS@", &all.join(" "))
}

/// For each start of a command, and for each flag, the words that may follow it.
fn words_after() -> BTreeMap<&'static str, Vec<String>> {
    let mut after: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for spec in interpreter::specs() {
        let (first, second) =
            spec.name.split_once(' ').map_or((spec.name, None), |(first, second)| (first, Some(second)));
        after.entry("").or_default().push(first.to_owned());
        after.entry(first).or_default().extend(second.map(str::to_owned));
        after.entry(spec.name).or_default().extend(options(spec));
    }
    for (flag, values, _) in flags::ALL.iter().filter(|(_, values, _)| values.contains('|')) {
        after.insert(flag, values.split('|').map(str::to_owned).collect());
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
