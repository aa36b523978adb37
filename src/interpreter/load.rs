//! `load`: telling what a file is. `docs/files.md` gives the order of the tests.

use serde_json::json;

use super::script::Script;
use super::table::{self, Action, Call, Effect, Entry};
use crate::command::legacy::FILE;
use crate::command::{Line, quote};
use crate::games::{FileKind, Fit, mostly};
use crate::input::{Document, Location};
use crate::output::wording::one_of;
use crate::output::{Failure, Notice};
use crate::session::{GameId, Snapshot, save};

pub fn load(
    Call { interpreter, line, scope, context }: Call,
    args: &crate::command::legacy::Args,
) -> Result<Effect, Failure> {
    let file = context.files.locate(&args.required(FILE.name)?.text);
    let document = context.open_legacy(args)?;
    if is_script(&document, &file, interpreter.snapshot()) {
        return Script::new(document, &file, scope).map(Effect::Script);
    }
    if document.lines().next().is_none() {
        return Err(document.lacks("lines"));
    }
    if save::is_save(document.text.as_bytes()) || file.extension() == "json" {
        interpreter.session.replace(save::from_document(&document)?, line);
        let sentence =
            format!("Restored the session from {}. `show` shows the current game.", document.file_name());
        return Ok(Effect::Loaded(
            "save",
            Box::new(Notice::done(sentence, json!({ "seed": interpreter.snapshot().seed }))),
        ));
    }
    let kind = kind_of(&document)?;
    let Some(Action::Game(game, command)) = Entry::named(kind.command).map(|entry| &entry.action) else {
        return Err(Failure::new(format!("`{}` is no game's command", kind.command)));
    };
    context.opened = Some(document);
    Ok(Effect::Loaded(kind.name, interpreter.session.play(*game, command, &args.0, line, context)?))
}

/// By its name, its `#!`, or lines that are mostly commands with arguments. Commands of one word
/// do not count: `yes`, `no` and `hop` may as well be a word list.
fn is_script(document: &Document, file: &Location, now: &Snapshot) -> bool {
    let is_command = |line: &Line| {
        table::find(&line.words, now).is_some_and(|(entry, length)| {
            crate::command::Args::bind(&entry.spec, line, &line.words[length..], &|_| true).is_ok()
        })
    };
    let lines: Vec<Line> = document
        .lines()
        .take(20)
        .filter(|(_, text)| text.len() < 1000)
        .map(|(_, text)| Line::parse(text))
        .filter(|line| !line.words.is_empty())
        .collect();
    let has_commands =
        mostly(&lines, is_command) && lines.iter().any(|line| line.words.len() > 1 && is_command(line));
    file.extension() == "ludo" || document.text.starts_with("#!") || has_commands
}

fn kind_of(document: &Document) -> Result<&'static FileKind, Failure> {
    let name = quote(&document.name);
    if document.text.contains(super::handout::OPENING) {
        return Err(Failure::new("this is a handout")
            .about(&document.name)
            .fix(format!("replay it with `check {name}`")));
    }
    let mut kinds: Vec<&FileKind> = GameId::all().flat_map(|game| game.profile().file_kinds).collect();
    kinds.sort_by_key(|kind| kind.rank);
    let mut possible = Vec::new();
    for &kind in &kinds {
        match (kind.test)(document) {
            Fit::Yes => return Ok(kind),
            Fit::Maybe => possible.push(kind),
            Fit::No => {}
        }
    }
    let choices = if possible.is_empty() { kinds } else { possible };
    let commands = choices.iter().map(|kind| format!("`{} {name}` ({})", kind.command, kind.name));
    Err(Failure::new("cannot tell for sure what this file holds")
        .about(&document.name)
        .fix(format!("say {}", one_of(commands))))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kind(text: &str) -> String {
        kind_of(&Document::new("f", text))
            .map_or_else(|failure| failure.to_string(), |kind| kind.name.to_owned())
    }

    #[test]
    fn each_kind_is_told_from_the_others() {
        for (text, expected) in [
            ("G . #\n. O U\n", "map"),
            ("SFFF\nFHFG\n", "map"),
            ("%%%%%\n%P .%\n%%%%%\n", "map"),
            ("Colore Capelli=Biondo\nBarba\nOcchiali = SI\n", "questions"),
            ("cat|Purrs, mostly\ndog|Barks\n", "clues"),
            ("\"cat\"|\"Purrs\"\n\"dog\"|\"Barks\"\n", "clues"),
            ("word,clue\ncat,Purrs\n", "clues"),
            ("cat;It purrs\ndog;It barks, loudly\n", "clues"),
            ("Name;Hat\nAnn;yes\nBob;no\n", "characters"),
            (
                "Name,Hair,Eyes\nAnn,dark red,light blue\nBob,dark red,grey\nCy,pale blond,grey\n",
                "characters",
            ),
            ("Oslo\nNew York\nSt. Louis\n", "words"),
            ("Oslo, New York, Rome", "words"),
            ("Der Wind, der kalte, weht ums Haus;\nDie Katze schaut zum Fenster raus.\n", "text"),
            ("Es war einmal ein Frosch, der wollte hüpfen, und er tat es.", "text"),
        ] {
            assert_eq!(kind(text), expected, "{text}");
        }
    }

    #[test]
    fn an_ambiguous_file_names_the_choices() {
        assert!(
            kind("id;city\n1;Oslo\n2;Rome\n")
                .ends_with("`who load f` (characters) or `chain load f` (words)")
        );
        assert!(kind("cat,Katze\ndog,Hund\n").contains("`cross load f`"));
    }
}
