//! The program's flags. They may stand before or after a command, which is why they are read here
//! and not by a crate that would hand everything after the command's first word to the command.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;

use super::completions::Shell;
use crate::command::{Choice, quote};
use crate::input::fold::nearest;
use crate::interpreter::{self, Settings};
use crate::output::Failure;
use crate::output::wording::{one_of, quoted};
use crate::shell::{ColourChoice, Format};

/// Each flag, the values that it takes, and what it does.
pub const ALL: &[(&str, &str, &str)] = &[
    ("-e", "COMMAND", "run a command; may be repeated"),
    ("-i", "", "then stay in the shell"),
    ("--seed", "N", "fix all random draws"),
    ("--lang", "en|original", "English, or each sheet's own wording"),
    ("--color", "auto|always|never", "auto follows the terminal and NO_COLOR"),
    ("--json", "", "print one JSON object for each command"),
    ("--echo", "", "show each command before its output"),
    ("--keep-going", "", "go on after a failed command"),
    ("--completions", "bash|zsh|fish", "print a completion script"),
    ("--help", "", "print this"),
    ("--version", "", "print the version"),
];

pub fn usage() -> String {
    let flags: String = ALL
        .iter()
        .map(|(flag, values, about)| format!("  {:<29} {about}\n", format!("{flag} {values}")))
        .collect();
    format!(
        "A shell for five classroom games.

Usage:
  ludoteca                      the shell; piped lines run as a script
  ludoteca COMMAND…             one command, such as: ludoteca cross new -s
  ludoteca FILE.ludo            run a script
  ludoteca help                 list the games and their commands

Flags, before or after the command, up to `--`:
{flags}
The exit status is 1 if a command failed, and 2 for a wrong flag.
LUDOTECA_HISTORY names the history file (~/.ludoteca_history).
"
    )
}

/// Something to print in place of running commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Help,
    Version,
    Completions(Shell),
}

#[derive(Debug, Default)]
pub struct Flags {
    pub settings: Settings,
    pub colour: ColourChoice,
    pub format: Format,
    pub interactive: bool,
    pub request: Option<Request>,
    pub commands: Vec<String>,
}

impl Flags {
    pub fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Self, Failure> {
        let not_text = |argument: OsString| {
            Failure::new(format!("the argument {} is not valid Unicode", argument.display()))
                .fix("rename the file")
        };
        let arguments: Vec<String> =
            arguments.into_iter().map(OsString::into_string).collect::<Result<_, _>>().map_err(not_text)?;
        let (mut flags, mut words, mut arguments) = (Self::default(), Vec::new(), arguments.into_iter());
        while let Some(argument) = arguments.next() {
            match argument.as_str() {
                "--" => words.extend(arguments.by_ref()),
                word if is_a_commands_word(word, &words) => words.push(argument),
                flag => flags.set(flag, &mut arguments)?,
            }
        }
        if flags.request == Some(Request::Help) && !words.is_empty() {
            let is_name = |length: &usize| {
                interpreter::specs().any(|spec| spec.name.eq_ignore_ascii_case(&words[..*length].join(" ")))
            };
            words.truncate((1..=words.len().min(2)).rev().find(is_name).unwrap_or(1));
            words.insert(0, "help".to_owned());
            flags.request = None;
        }
        if let Some(first) = words.first() {
            let run = is_script(first).then_some("run");
            flags.commands.push(
                run.into_iter()
                    .chain(words.iter().map(String::as_str))
                    .map(quote)
                    .collect::<Vec<_>>()
                    .join(" "),
            );
        }
        Ok(flags)
    }

    fn set(&mut self, argument: &str, rest: &mut impl Iterator<Item = String>) -> Result<(), Failure> {
        let (flag, attached) =
            argument.split_once('=').map_or((argument, None), |(flag, value)| (flag, Some(value.to_owned())));
        let flag = if flag == "-h" { "--help" } else { flag };
        let Some(&(_, values, _)) = ALL.iter().find(|(known, ..)| *known == flag) else {
            let meant = nearest(flag, ALL.iter().map(|(known, ..)| *known)).filter(|_| flag.len() > 2);
            return Err(Failure::new(format!("unknown flag {flag}")).fix(
                meant.map_or("`--help` lists them".to_owned(), |meant| format!("did you mean `{meant}`?")),
            ));
        };
        let value = match (values, attached) {
            ("", Some(_)) => return Err(Failure::new(format!("{flag} takes no value"))),
            ("", None) => String::new(),
            (_, attached) => attached.or_else(|| rest.next()).ok_or_else(|| {
                Failure::new(format!("{flag} needs a value")).fix(format!("write `{flag} {values}`"))
            })?,
        };
        let wrong = |fix: String| Failure::new(format!("{flag} cannot be {}", quoted(&value))).fix(fix);
        let no_choice = || wrong(format!("choose {}", one_of(values.split('|'))));
        match flag {
            "-e" => self.commands.extend(value.split('\n').map(str::to_owned)),
            "-i" => self.interactive = true,
            "--seed" => {
                self.settings.seed =
                    Some(value.parse().map_err(|_| wrong("give a whole number from 0".into()))?)
            }
            "--lang" => {
                self.settings.lang = self.settings.lang.with(
                    crate::output::LangChoice::all()
                        .find(|choice| choice.name().eq_ignore_ascii_case(&value))
                        .ok_or_else(no_choice)?,
                )
            }
            "--color" => self.colour = Choice::named(&value).ok_or_else(no_choice)?,
            "--json" => self.format = Format::Json,
            "--echo" => self.settings.echo = true,
            "--keep-going" => self.settings.keep_going = true,
            "--completions" => {
                self.request = Some(Request::Completions(Choice::named(&value).ok_or_else(no_choice)?))
            }
            "--version" => self.request = Some(Request::Version),
            _ => self.request = Some(Request::Help),
        }
        Ok(())
    }
}

/// Some words of commands look like flags: `-`, `-1`, and options such as `-s`.
fn is_a_commands_word(word: &str, before: &[String]) -> bool {
    let Some(after_dash) = word.strip_prefix('-') else { return true };
    after_dash.chars().all(|digit| digit.is_ascii_digit())
        || (!before.is_empty() && interpreter::specs().any(|spec| spec.option(word).is_some()))
}

/// A path is a script too, since that is how a `#!` line passes one of any name.
fn is_script(word: &str) -> bool {
    word.to_lowercase().ends_with(".ludo")
        || (word.contains(std::path::is_separator) && File::open(word).is_ok_and(starts_with_shebang))
}

fn starts_with_shebang(mut file: File) -> bool {
    let mut start = [0; 2];
    file.read_exact(&mut start).is_ok() && start == *b"#!"
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(arguments: &[&str]) -> Result<Flags, String> {
        Flags::parse(arguments.iter().map(OsString::from)).map_err(|failure| failure.to_string())
    }

    #[test]
    fn flags_stand_anywhere_and_each_argument_is_one_word() {
        let flags = parse(&["--seed=7", "hop", "my #1.txt", "--json", "--", "--echo"]).unwrap();
        assert_eq!((flags.settings.seed, flags.format, flags.settings.echo), (Some(7), Format::Json, false));
        assert_eq!(flags.commands, ["hop \"my #1.txt\" --echo"]);
        assert_eq!(
            parse(&["-e", "seed 1", "cross", "new", "-s"]).unwrap().commands,
            ["seed 1", "cross new -s"]
        );
        assert_eq!(parse(&["cross", "new", "-s", "--help"]).unwrap().commands, ["help cross new"]);
        assert_eq!(parse(&["A.LUDO"]).unwrap().commands, ["run A.LUDO"]);
    }

    #[test]
    fn a_wrong_flag_gets_advice() {
        for (arguments, advice) in [
            (&["--colour"][..], "`--color`"),
            (&["--lang", "it"], "en or original"),
            (&["--seed"], "--seed N"),
            (&["-s"], "--help"),
        ] {
            assert!(parse(arguments).unwrap_err().contains(advice), "{arguments:?}");
        }
    }
}
