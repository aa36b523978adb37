//! Which game a file is for. `docs/files.md` gives the order of the tests.

use crate::command::quote;
use crate::games::{FileKind, Fit};
use crate::input::Document;
use crate::output::{Failure, code, msg, one_of};
use crate::session::{GameId, Snapshot, save};

/// Whether the file is a save, or a `.json` file that was one before it was damaged.
pub fn is_save(document: &Document) -> bool {
    let is_json = document.name.to_lowercase().ends_with(".json");
    save::is_save(document.text.as_bytes()) || (is_json && document.text.contains("\"checksum\""))
}

/// The first kind that is certain. If none is, the failure offers every command that could read the file.
pub fn kind_of(document: &Document, session: &Snapshot) -> Result<&'static FileKind, Failure> {
    let name = quote(&document.name);
    if memchr::memmem::find(document.text.as_bytes(), b"```ludoteca").is_some() {
        let fix = msg!("load-handout-fix", command = code(format!("check {name}")));
        return Err(Failure::new(msg!("load-handout")).about(&document.name).fix(fix));
    }
    let document = &*document.as_list();
    document.check_json()?;
    let kinds_of = |game: GameId| game.profile().file_kinds.iter().map(move |kind| (game, kind));
    let mut kinds: Vec<(GameId, &FileKind)> = GameId::all().flat_map(kinds_of).collect();
    kinds.sort_by_key(|(_, kind)| kind.rank);
    let (mut possible, mut is_in_doubt) = (Vec::new(), false);
    for &(game, kind) in &kinds {
        let fit = match (kind.test)(document) {
            Fit::Maybe if session.game(game).is_sure_of(kind, document) => Fit::Yes,
            fit => fit,
        };
        match fit {
            Fit::No => {}
            Fit::Yes if !is_in_doubt => return Ok(kind),
            _ => {
                possible.push(kind);
                is_in_doubt |= fit == Fit::Likely;
            }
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
    fn an_ambiguous_file_names_the_choices() {
        assert!(
            kind("id;city\n1;Oslo\n2;Rome\n")
                .ends_with("`who load f` (a table of characters) or `chain load f` (a word list)")
        );
        let unmarked = "harbour a place for ships\nlantern it gives light\nmeadow a field of grass\npebble a small stone\n";
        assert!(kind(unmarked).ends_with("`cross load f` (words with clues) or `hop load f` (a text)"));
        assert!(kind("int main() {\n    return add(1, 2) < x[0];\n}\n").contains("`room load f`"));
        assert!(
            kind("Hund;dog;Tiere\nBrot;bread;Essen\nKatze;cat;Tiere\nEi;egg;Essen\n")
                .contains("`cross load f`")
        );
        assert!(kind("id;land;zone;name\n7;1;4;Oslo\n9;1;4;Bergen\n").contains("`chain load f`"));
        assert!(kind("cat=Katze\ndog=Hund\n").contains("`cross load f`"));
        assert!(kind("cat,Katze\ndog,Hund\n").contains("`cross load f`"));
    }
}
