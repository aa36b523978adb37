//! From a line to the command that it means, or to advice on what it may have meant.

use super::table::{Action, BARE_VERBS, ENTRIES, find, first_words, second_words, specs};
use crate::command::{Args, Line, Word};
use crate::games::{BareMove, Certainty};
use crate::input::fold::nearest;
use crate::output::Failure;
use crate::output::wording::{one_of, quoted};
use crate::session::{GameId, Snapshot};

/// Words that people try, and what they are after.
const GUESSES: &[(&str, &str)] = &[
    ("crossword crosswords crucigrama puzzle", "`cross new`"),
    ("restart reset start play again begin", "`new`"),
    ("list ls print look board roster status", "`show`"),
    ("commands man ? rules games", "`help`"),
    ("open read import", "`load FILE`"),
    ("source exec", "`run FILE`"),
    ("go walk n s e o w north south east west", "`move n`"),
    ("maze escape", "`room new`"),
    ("word themes theme", "`chain new`"),
    ("race texthopsen", "`hop`"),
    ("back", "`undo`"),
    ("q bye stop", "`quit`"),
    ("y", "`yes`"),
    ("language", "`lang`"),
    ("lesson lessons tutorial", "`demo`"),
    ("grade", "`mark`"),
];

/// A line that is ready to run.
pub struct Resolved {
    /// The command spelt out, as a script would have it. The spans of `args` lie in this.
    pub source: String,
    pub action: &'static Action,
    pub args: Args,
    pub warning: Option<String>,
}

/// Only a typed line may be a bare move, so that a typo never passes in a script.
pub fn resolve(
    line: &Line,
    now: &Snapshot,
    is_typed: bool,
    files: &crate::input::Files,
) -> Result<Resolved, Failure> {
    let as_command = bind(line, now, files);
    let Some(bare) = bare_move(line, now).filter(|_| is_typed) else { return as_command };
    let starts_with = |words: &[&str]| words.iter().any(|word| line.words[0].is(word));
    let warning = match (bare.certainty, as_command) {
        (Certainty::Certain, Err(_)) => None,
        (Certainty::Certain, Ok(_)) if line.words.len() > 1 && starts_with(&BARE_VERBS) => None,
        (_, as_command) if starts_with(&first_words()) => return as_command,
        (Certainty::Suggested, as_command) => {
            return as_command.map_err(|failure| failure.fix(format!("did you mean `{}`?", bare.command)));
        }
        _ => suggestion(&line.words[0].text)
            .map(|meant| format!("that was taken as a move; did you mean the command {meant}?")),
    };
    Ok(Resolved {
        warning,
        ..bind(&Line::parse(&bare.command), now, files)
            .map_err(|failure| failure.in_command(&bare.command))?
    })
}

pub fn bare_move(line: &Line, now: &Snapshot) -> Option<BareMove> {
    now.game(now.current?).bare_move(line.command().trim_start())
}

fn bind(line: &Line, now: &Snapshot, files: &crate::input::Files) -> Result<Resolved, Failure> {
    let (entry, length) = find(&line.words, now).ok_or_else(|| unknown(&line.words))?;
    match entry.game() {
        Some(game) if length == 1 && !line.words[0].is(entry.spec.name) => {
            let spelt_out = format!("{} {}", game.profile().name, line.command().trim_start());
            bind(&Line::parse(&spelt_out), now, files).map_err(|failure| failure.in_command(&spelt_out))
        }
        _ => {
            let args = Args::bind(&entry.spec, line, &line.words[length..], &|name| {
                files.exists(&files.locate(name))
            })?;
            Ok(Resolved { source: line.command().to_owned(), action: &entry.action, args, warning: None })
        }
    }
}

fn unknown(words: &[Word]) -> Failure {
    let [first, rest @ ..] = words else { return Failure::new("the line is empty") };
    if let Some(game) = GameId::named(&first.text) {
        let name = game.profile().name;
        let typed = rest.first().unwrap_or(first);
        let is_verb = ENTRIES
            .iter()
            .find(|entry| entry.game() == Some(game) && typed.is(entry.spec.name))
            .map(|entry| entry.spec.name.to_owned());
        let fix = match is_verb
            .or_else(|| Some(format!("{name} {}", nearest(&rest.first()?.text, second_words(name))?)))
        {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("try `{name} new`; after `{name}` comes {}", one_of(second_words(name))),
        };
        let cause = if rest.is_empty() {
            format!("`{name}` needs a second word")
        } else {
            format!("`{name}` has no command {}", quoted(&typed.text))
        };
        return Failure::new(cause).at(typed.span.clone()).fix(fix);
    }
    if let Some(verb) = BARE_VERBS.iter().find(|verb| first.is(verb)) {
        let choices = GameId::all().map(|game| format!("`{} {verb}`", game.profile().name));
        return Failure::new("no game is current yet")
            .at(first.span.clone())
            .fix(format!("say {}", one_of(choices)));
    }
    let guess = match suggestion(&first.text) {
        _ if first.text.contains(' ') => Some(format!("`{}`, without quotes", first.text)),
        _ if words.iter().take(3).any(|word| word.text.contains('='))
            && suggestion(&first.text).is_none() =>
        {
            Some("`ask` before it".to_owned())
        }
        None if first.text.contains('.') => Some(format!("`load {}`", first.text)),
        guess => guess,
    };
    let fix = guess.map_or("`help` lists the commands".to_owned(), |meant| format!("did you mean {meant}?"));
    Failure::new(format!("unknown command {}", quoted(&first.text))).at(first.span.clone()).fix(fix)
}

/// What a word that is no command may have meant, in backticks.
pub fn suggestion(word: &str) -> Option<String> {
    let guessed =
        GUESSES.iter().find(|(tries, _)| tries.split(' ').any(|tried| tried.eq_ignore_ascii_case(word)));
    let completing: Vec<String> = specs()
        .filter(|spec| spec.name.split_once(' ').is_some_and(|(_, second)| second.eq_ignore_ascii_case(word)))
        .map(|spec| format!("`{}`", spec.name))
        .collect();
    match guessed {
        Some((_, meant)) => Some((*meant).to_owned()),
        None if !completing.is_empty() => Some(one_of(completing)),
        None => nearest(word, first_words()).map(|meant| format!("`{meant}`")),
    }
}
