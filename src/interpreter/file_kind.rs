//! Which game a file is for. `docs/files.md` gives the order of the tests.

use crate::command::quote;
use crate::games::{FileKind, Fit};
use crate::input::Document;
use crate::output::Failure;
use crate::output::wording::one_of;
use crate::session::GameId;

pub fn kind_of(document: &Document) -> Result<&'static FileKind, Failure> {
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
