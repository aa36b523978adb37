//! `load`: opens a file of any kind.

use serde_json::json;

use super::Script;
use super::table::{Action, Call, CommandTable, Effect};
use crate::command::{Args, Argument, SyntaxTree, parameters, quote};
use crate::games::{FileKind, Fit};
use crate::input::{Document, Encoding, Location, mostly};
use crate::output::{Failure, Notice, code, msg, one_of};
use crate::session::{GameId, Snapshot, save};

parameters! {
    pub struct Load {
        file: Argument = file(),
        encoding: Option<Encoding> = encoding(),
    }
}

pub fn load(
    Call { session, commands, scope, context, line, args, .. }: Call,
    load: Load,
) -> Result<Effect, Failure> {
    let file = context.files.locate(&load.file.text);
    let document = context.open(&load.file, load.encoding)?;
    if is_script(&document, &file, commands, session.now().current) {
        return Script::new(document, &file, scope).map(Box::new).map(Effect::Run);
    }
    if document.is_blank() {
        return Err(document.lacks(msg!("input-error-empty")));
    }
    if is_save(&document) {
        session.replace(save::from_document(&document)?, line);
        context.files.note_loaded(&file);
        let message = msg!("session-restored", file = document.file_name());
        return Ok(Effect::Loaded(
            "save",
            Box::new(Notice::done(message, json!({ "seed": session.now().seed }))),
        ));
    }
    let kind = kind_of(&document, session.now())?;
    let Some(Action::Game(game, run)) = commands.named(kind.command).map(|command| &command.action) else {
        return Err(Failure::technical(kind.command));
    };
    context.opened = Some(document);
    Ok(Effect::Loaded(kind.name, session.play(*game, run, args, line, context)?))
}

/// A script is known by its name, by `#!`, or by lines that are mostly commands. Some of these must have
/// more than one word, because `yes`, `no` and `hop` may as well be a word list.
fn is_script(document: &Document, file: &Location, commands: &CommandTable, current: Option<GameId>) -> bool {
    let is_command = |line: &SyntaxTree| {
        commands.find(line.words(), current).is_some_and(|(command, length)| {
            !command.is_ordinary_word
                && Args::bind(&command.spec, (line.source, 0), &line.words()[length..], &()).is_ok()
        })
    };
    let first_lines = document.lines().take(20).filter(|(_, text)| text.len() < 1000);
    let lines: Vec<SyntaxTree> = first_lines
        .map(|(_, text)| SyntaxTree::parse(text))
        .filter(|line| !line.statement.is_empty())
        .collect();
    let has_commands =
        mostly(&lines, is_command) && lines.iter().any(|line| line.words().len() > 1 && is_command(line));
    file.extension() == "ludo" || document.text.starts_with("#!") || has_commands
}

/// Whether the file is a save, or a `.json` file that was one before it was damaged.
fn is_save(document: &Document) -> bool {
    let is_json = document.name.to_lowercase().ends_with(".json");
    save::is_save(document.text.as_bytes()) || (is_json && document.text.contains("\"checksum\""))
}

/// The first kind that is certain. If none is, the failure offers every command that could read the file.
fn kind_of(document: &Document, session: &Snapshot) -> Result<&'static FileKind, Failure> {
    let name = quote(&document.name);
    if memchr::memmem::find(document.text.as_bytes(), b"```ludoteca").is_some() {
        let fix = msg!("load-handout-fix", command = code(format!("check {name}")));
        return Err(Failure::new(msg!("load-handout")).about(&document.name).fix(fix));
    }
    let document = &*document.as_list()?;
    let kinds_of = |game: GameId| game.profile().file_kinds.iter().map(move |kind| (game, kind));
    let mut kinds: Vec<(GameId, &FileKind)> = GameId::all().flat_map(kinds_of).collect();
    kinds.sort_by_key(|(_, kind)| kind.rank);
    let mut possible = Vec::new();
    for &(game, kind) in &kinds {
        match (kind.test)(document) {
            Fit::Yes => return Ok(kind),
            Fit::Maybe if session.game(game).is_sure_of(kind, document) => return Ok(kind),
            Fit::Maybe => possible.push(kind),
            Fit::No => {}
        }
    }
    if possible.is_empty() {
        possible = kinds.into_iter().map(|(_, kind)| kind).collect();
    }
    let choices = possible.iter().map(|kind| {
        msg!("load-choice", command = code(format!("{} {name}", kind.command))).attribute(kind.name)
    });
    Err(Failure::new(msg!("load-unsure"))
        .about(&document.name)
        .fix(msg!("load-unsure-fix", choices = one_of(choices))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::output::Lang;

    fn kind(text: &str) -> String {
        kind_of(&Document::new("f", text), &Snapshot::new(0, Lang::default()))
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
            ("Who; Hair; Hat\nAnn; dark red; yes\nBob; dark red; no\nCy; grey; no\n", "characters"),
            (
                "Name,Hair,Eyes\nAnn,dark red,light blue\nBob,dark red,grey\nCy,pale blond,grey\n",
                "characters",
            ),
            ("apple n. 苹果\nrun v. 跑\n", "clues"),
            (
                "Animal;Legs;Description\nCat;4;small and furry\nHen;2;lays many eggs\nDog;4;barks at night\n",
                "characters",
            ),
            ("| Name | Hat | Hair |\n|---|---|---|\n| Ann | yes | red |\n| Bob | no | red |\n", "characters"),
            ("Hund = dog\nKatze = cat\n", "clues"),
            ("Hund - dog\nKatze - cat\n", "clues"),
            ("harbour A place for ships.\nlantern It gives light.\n", "clues"),
            ("Where do ships shelter?;harbour\nWhat gives light?;lantern\n", "clues"),
            ("topic,German,English\nhouse,Tür,door\nhouse,Dach,roof\n", "clues"),
            ("#separator:tab\nTür\tdoor\nDach\troof\n", "clues"),
            ("English;Spanish\nhouse;la casa\nhome;la casa\n", "clues"),
            ("Name;Hat\nAnn;does not wear a hat\nBob;does not wear a hat\n", "characters"),
            ("Name,English,German\nAnn,good,bad\nBob,good,fair\n", "characters"),
            ("[\"tiger\", \"toad\"]", "words"),
            ("word,count\nthe,23\nand,9\n", "words"),
            ("tiger 900\ntoad 77\n", "words"),
            ("Ann Smith\nBob Jones\nCy Young\n", "words"),
            (
                "ANN: Who is there?\nBOB: It is only me.\nANN: Then come in, and shut the door.\nBOB: I will.\n",
                "text",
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
    fn without_evidence_the_commands_that_could_read_the_file_are_offered() {
        for (text, commands) in [
            ("id;city\n1;Oslo\n2;Rome\n", &["who load", "chain load"][..]),
            ("harbour a place for ships.\nlantern it gives light.\n", &["cross load", "hop load"]),
            (
                "Hund;dog;Tiere\nBrot;bread;Essen\nKatze;cat;Tiere\nEi;egg;Essen\n",
                &["cross load", "who load"],
            ),
            ("id;land;zone;name\n7;1;4;Oslo\n9;1;4;Bergen\n", &["chain load"]),
            ("cat=Katze\ndog=Hund\n", &["questions", "cross load", "chain load"]),
            ("cat,Katze\ndog,Hund\n", &["cross load", "chain load"]),
            ("wcwbw\nbcbcw\nwbcwb\ncwbcb\n", &["room load"]),
            ("int main() {\n    return add(1, 2) < x[0];\n}\n", &["hop load"]),
        ] {
            let offer = kind(text);
            assert!(
                commands.iter().all(|command| offer.contains(&format!("`{command} f`"))),
                "{text}{offer}"
            );
        }
    }
}
