//! Completion scripts for the user's own shell, made from the command table.
//!
//! At each Tab, a script makes a *key*: the `name=` with which the current word starts, if any, and
//! then the earlier words of the command, each with a space after it. Flags and options are left out.
//! So `ludoteca --json chain new start=me bot=p` has the key `bot=chain new `. The first [`Rule`]
//! that fits the key says what to offer.

use strum::Display;

use super::flags::{Flags, Shell, spelling};
use crate::command::{CommandSpec, ParameterSpec, Parameters, Role};
use crate::commands::COMMANDS;

pub fn script(shell: Shell) -> String {
    let template = match shell {
        Shell::Bash => include_str!("completions/ludoteca.bash"),
        Shell::Zsh => include_str!("completions/ludoteca.zsh"),
        Shell::Fish => include_str!("completions/ludoteca.fish"),
    };
    let flags = Flags::describe();
    let with_value: Vec<String> = flags.iter().filter(|flag| flag.role != Role::Flag).map(spelling).collect();
    let cases: Vec<String> = rules().iter().map(|rule| rule.as_case(shell)).collect();
    template.replace("# @RULES@", &cases.join("\n    ")).replace("@FLAGS_WITH_VALUE@", &with_value.join(" "))
}

struct Rule {
    key: Key,
    words: Vec<String>,
    files: OfferFiles,
}

enum Key {
    Is(String),
    StartsWith(String),
}

/// When the names of files are offered.
#[derive(Clone, Copy, Display)]
#[strum(serialize_all = "kebab-case")]
enum OfferFiles {
    Never,
    IfNoWordFits,
    Always,
}

impl Rule {
    /// Offers the values of a parameter, or nothing if there is no parameter.
    fn for_values(key: Key, parameter: Option<&ParameterSpec>) -> Self {
        let words: Vec<String> =
            parameter.iter().flat_map(|parameter| parameter.suggestions()).map(Into::into).collect();
        let files = match parameter.filter(|parameter| parameter.is_path()) {
            None => OfferFiles::Never,
            Some(_) if words.is_empty() => OfferFiles::Always,
            Some(_) => OfferFiles::IfNoWordFits,
        };
        Self { key, words, files }
    }

    fn and(mut self, words: impl IntoIterator<Item: Into<String>>) -> Self {
        self.words.extend(words.into_iter().map(Into::into));
        self
    }

    fn as_case(&self, shell: Shell) -> String {
        let (key, rest) = match &self.key {
            Key::Is(key) => (key, ""),
            Key::StartsWith(key) => (key, "*"),
        };
        let (words, files) = (self.words.join(" "), self.files);
        match shell {
            Shell::Bash | Shell::Zsh => format!("'{key}'{rest}) choices='{words}' files={files} ;;"),
            Shell::Fish => format!("case '{key}{rest}'; printf '%s\\n' {files} {words}"),
        }
    }
}

fn rules() -> Vec<Rule> {
    let flags = Flags::describe();
    let start = Rule { key: Key::Is(String::new()), words: Vec::new(), files: OfferFiles::IfNoWordFits };
    let mut rules = vec![
        start.and(COMMANDS.first_words()),
        Rule::for_values(Key::Is("-".to_owned()), None).and(flags.iter().map(spelling)),
    ];
    let flag_value = |flag| Rule::for_values(Key::StartsWith(format!("{}=", spelling(flag))), Some(flag));
    rules.extend(flags.iter().filter(|flag| !flag.suggestions().is_empty()).map(flag_value));
    for first in COMMANDS.first_words().into_iter().filter(|first| !COMMANDS.second_words(first).is_empty()) {
        let second_word = |key| Rule::for_values(Key::Is(key), None).and(COMMANDS.second_words(first));
        rules.push(second_word(format!("help {first} ")));
        if COMMANDS.named(first).is_none() {
            rules.push(second_word(format!("{first} ")));
        }
    }
    // A command of two words comes before the command of one word that it starts with.
    let (long, short): (Vec<&CommandSpec>, Vec<&CommandSpec>) =
        COMMANDS.specs().partition(|spec| spec.name.contains(' '));
    rules.extend(long.into_iter().chain(short).flat_map(command_rules));
    rules
}

/// The rules for a command's first argument, for its later arguments, and for the values of its options.
fn command_rules(spec: &CommandSpec) -> Vec<Rule> {
    let name = spec.name;
    let option_names = || spec.options().map(ParameterSpec::typed_name);
    let [first, later] = [0, 1].map(|index| spec.argument_at(index).map(|(_, argument)| argument));
    let mut rules = vec![
        Rule::for_values(Key::Is(format!("{name} ")), first)
            .and(COMMANDS.second_words(name))
            .and(if name == "help" { COMMANDS.first_words() } else { Vec::new() })
            .and(option_names().filter(|_| !first.is_some_and(ParameterSpec::is_required))),
        Rule::for_values(Key::StartsWith(format!("{name} ")), later).and(option_names()),
    ];
    let has_values = |option: &&ParameterSpec| option.is_path() || !option.suggestions().is_empty();
    let values = |option: &ParameterSpec| {
        Rule::for_values(Key::StartsWith(format!("{}={name} ", option.name)), Some(option))
    };
    rules.extend(spec.options().filter(has_values).map(values));
    rules
}

#[cfg(test)]
mod tests {
    use super::*;

    fn offered(typed: &str) -> Vec<String> {
        let fits = |rule: &Rule| match &rule.key {
            Key::Is(key) => typed == key,
            Key::StartsWith(key) => typed.starts_with(key),
        };
        rules().into_iter().find(fits).map(|rule| rule.words).unwrap_or_default()
    }

    #[test]
    fn a_word_is_offered_only_where_it_can_stand() {
        for (key, word, wrong_key) in [
            ("lab ", "room", "lab who "),
            ("help who ", "tree", "help room "),
            ("demo ", "hop", "demo hop "),
            ("chain new ", "en-animals", "chain new 1 "),
            ("bot=chain new 1 ", "perfect", "bot=room new "),
            ("test hop a.py ", "report=", "test "),
            ("--color=", "never", "--seed="),
        ] {
            let is_offered = |key| offered(key).iter().any(|offered| offered == word);
            assert!(is_offered(key) && !is_offered(wrong_key), "{key}");
        }
    }

    #[test]
    fn no_word_needs_quotes_in_a_script() {
        for word in rules().into_iter().flat_map(|rule| rule.words) {
            assert!(
                word.chars().all(|character| character.is_alphanumeric() || "-_=".contains(character)),
                "{word}"
            );
        }
    }
}
