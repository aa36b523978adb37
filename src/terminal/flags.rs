//! The program's flags. They may stand before or after a command. A crate for flags would give
//! everything after the command's first word to the command, so they are read here.

use std::ffi::OsString;

use strum::{VariantArray, VariantNames};

use super::device::ColourChoice;
use crate::command::{Args, Argument, ParameterSpec, Parameters, Role, parameters, quote};
use crate::commands::COMMANDS;
use crate::input::text::nearest;
use crate::native;
use crate::output::{Failure, LangChoice, Locale, Page, Screen, Style, Table, Text, code, msg};

parameters! {
    /// A field `keep_going` is the flag `--keep-going`, and a field `e` is `-e`.
    pub struct Flags {
        e: Vec<Argument> = any(text("COMMAND")),
        i: bool = flag(),
        seed: Option<u64> = named(number(0..=u64::MAX)),
        lang: Vec<LangChoice> = any(lang_choice()),
        color: ColourChoice = named(choice()).default(ColourChoice::Auto),
        json: bool = flag(),
        echo: bool = flag(),
        keep_going: bool = flag(),
        allow_run: bool = flag(),
        allow_files: bool = flag(),
        completions: Option<Shell> = named(choice()),
        help: bool = flag().aliases(&["-h"]),
        version: bool = flag(),
    }
}

/// The shells for which there is a completion script.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Shell {
    Bash,
    Zsh,
    Fish,
}

/// How the user writes a flag.
pub fn spelling(parameter: &ParameterSpec) -> String {
    format!("{}{}", if parameter.name.len() == 1 { "-" } else { "--" }, parameter.name.replace('_', "-"))
}

/// The text of `--help`.
pub fn usage(locale: Locale) -> Text {
    let mut page = Page::new(Screen::PAPER, locale);
    page.say(msg!("cli-about"));
    page.blank();
    let mut forms = Table::of_terms();
    for (form, help) in [
        ("ludoteca", msg!("cli-form-shell")),
        ("ludoteca COMMAND…", msg!("cli-form-command")),
        ("ludoteca FILE.ludo", msg!("cli-form-script")),
        ("ludoteca help", msg!("cli-form-help")),
    ] {
        forms.row([Text::of(Style::Command, format_args!("  {form}")), page.text(help)]);
    }
    page.table(forms);
    page.blank();
    page.say(msg!("cli-flag"));
    let mut flags = Table::of_terms();
    for parameter in Flags::describe() {
        let value =
            if parameter.role == Role::Flag { String::new() } else { format!(" {}", parameter.value_form()) };
        let form = Text::of(Style::Key, format_args!("  {}{value}", spelling(&parameter)));
        flags.row([form, page.text(msg!("cli-flag").attribute(parameter.name))]);
    }
    page.table(flags);
    page.blank();
    page.say(msg!("cli-details"));
    page.body
}

/// The program's arguments, sorted into flags and the words of a command.
#[derive(Default)]
pub struct CommandLine {
    flags: Args,
    words: Vec<String>,
}

impl CommandLine {
    /// What was read before a failure stays, so that the failure can be told in the chosen language.
    pub fn read(&mut self, arguments: impl IntoIterator<Item = OsString>) -> Result<(), Failure> {
        let not_unicode = |argument: OsString| {
            Failure::new(msg!("cli-not-unicode", argument = argument.display().to_string()))
                .fix(msg!("cli-not-unicode-fix"))
        };
        let arguments = arguments.into_iter().map(OsString::into_string).collect::<Result<Vec<_>, _>>();
        let mut arguments = arguments.map_err(not_unicode)?.into_iter();
        while let Some(argument) = arguments.next() {
            match argument.as_str() {
                "--" => self.words.extend(arguments.by_ref()),
                word if self.belongs_to_command(word) => self.words.push(argument),
                flag => self.read_flag(flag, &mut arguments)?,
            }
        }
        Ok(())
    }

    /// Some words of commands look like flags: `-`, `-1`, and options such as `-s`.
    fn belongs_to_command(&self, word: &str) -> bool {
        let Some(after_dash) = word.strip_prefix('-') else { return true };
        let is_flag = || Flags::describe().iter().any(|parameter| spelling(parameter) == word);
        let is_option = || !is_flag() && COMMANDS.specs().any(|spec| spec.option(word).is_some());
        after_dash.chars().all(|digit| digit.is_ascii_digit()) || !self.words.is_empty() && is_option()
    }

    fn read_flag(&mut self, argument: &str, rest: &mut impl Iterator<Item = String>) -> Result<(), Failure> {
        let (flag, attached) =
            argument.split_once('=').map_or((argument, None), |(flag, value)| (flag, Some(value)));
        let known = Flags::describe();
        let Some(parameter) =
            known.iter().find(|parameter| spelling(parameter) == flag || parameter.aliases.contains(&flag))
        else {
            let spellings: Vec<String> = known.iter().map(spelling).collect();
            let meant = nearest(flag, spellings.iter().map(String::as_str)).filter(|_| flag.len() > 2);
            let fix = meant.map_or_else(
                || msg!("cli-unknown-flag-fix"),
                |meant| msg!("common-did-you-mean", meant = code(meant)),
            );
            return Err(Failure::new(msg!("cli-unknown-flag", flag = flag)).fix(fix));
        };
        let text = match (parameter.role, attached) {
            (Role::Flag, Some(_)) => return Err(Failure::new(msg!("cli-flag-takes-no-value", flag = flag))),
            (Role::Flag, None) => String::new(),
            (_, attached) => attached.map(str::to_owned).or_else(|| rest.next()).ok_or_else(|| {
                let usage = format!("{flag} {}", parameter.value_form());
                Failure::new(msg!("cli-flag-needs-value", flag = flag))
                    .fix(msg!("command-usage-fix", usage = usage))
            })?,
        };
        self.flags.push(Argument { text, span: 0..0, name: parameter.name, is_option: true });
        Ok(())
    }

    /// The valid values of `--lang`.
    pub fn langs(&self) -> impl Iterator<Item = LangChoice> {
        self.flags.of("lang").iter().filter_map(|value| LangChoice::named(&value.text))
    }

    /// The flags, and the lines to run: those of `-e`, and then the command.
    pub fn finish(&self) -> Result<(Flags, Vec<String>), Failure> {
        let mut flags = Flags::read(&self.flags)?;
        let mut lines: Vec<String> =
            flags.e.iter().flat_map(|line| line.text.split('\n')).map(str::to_owned).collect();
        let Some(first) = self.words.first() else { return Ok((flags, lines)) };
        let (verb, words) = if std::mem::take(&mut flags.help) {
            let pair = self.words.get(..2).filter(|pair| COMMANDS.named(&pair.join(" ")).is_some());
            (Some("help"), pair.unwrap_or(&self.words[..1]))
        } else {
            (is_script(first).then_some("run"), &self.words[..])
        };
        lines.push(
            verb.into_iter().chain(words.iter().map(String::as_str)).map(quote).collect::<Vec<_>>().join(" "),
        );
        Ok((flags, lines))
    }
}

/// A path to a file that starts with `#!` is a script too, because that is how the system passes one.
fn is_script(word: &str) -> bool {
    let files = native::files(|| false);
    word.to_lowercase().ends_with(".ludo")
        || word.contains(std::path::is_separator) && files.head(&files.locate(word), 2) == b"#!"
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(arguments: &[&str]) -> Result<(Flags, Vec<String>), String> {
        let mut line = CommandLine::default();
        line.read(arguments.iter().map(OsString::from))
            .and_then(|()| line.finish())
            .map_err(|failure| failure.to_string())
    }

    #[test]
    fn flags_stand_anywhere_and_each_argument_is_one_word() {
        let (flags, lines) = parse(&["--seed=7", "hop", "my #1.txt", "--json", "--", "--echo"]).unwrap();
        assert_eq!((flags.seed, flags.json, flags.echo), (Some(7), true, false));
        assert_eq!(lines, ["hop \"my #1.txt\" --echo"]);
        assert_eq!(parse(&["-e", "seed 1", "cross", "new", "-s"]).unwrap().1, ["seed 1", "cross new -s"]);
        assert_eq!(parse(&["cross", "new", "-s", "--help"]).unwrap().1, ["help cross new"]);
        assert_eq!(parse(&["A.LUDO"]).unwrap().1, ["run A.LUDO"]);
    }

    #[test]
    fn a_wrong_flag_gets_advice() {
        for (arguments, advice) in [
            (&["--colour"][..], "`--color`"),
            (&["--lang", "xx"], "or original"),
            (&["--seed"], "--seed N"),
            (&["-s"], "--help"),
        ] {
            assert!(parse(arguments).err().unwrap().contains(advice), "{arguments:?}");
        }
    }
}
