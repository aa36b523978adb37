//! What a release promises: what a seed gives, and that its saves open.

use std::fs;

use serde_json::{Value, json};

use crate::common::{Folder, Player, files_in, project, quoted};

/// Objects may gain fields, and nothing else may change.
fn keeps(promised: &Value, found: &Value) -> bool {
    match (promised, found) {
        (Value::Object(promised), _) => promised.iter().all(|(field, value)| {
            field == "warnings" || found.get(field).is_some_and(|found| keeps(value, found))
        }),
        (Value::Array(promised), Value::Array(found)) => {
            promised.len() == found.len() && promised.iter().zip(found).all(|(one, other)| keeps(one, other))
        }
        _ => promised == found,
    }
}

/// Each script has beside it the JSON that it printed when it was released.
fn holds_to_its_transcripts(folder: &str) {
    let scripts = files_in(&project(folder), "ludo");
    assert!(!scripts.is_empty());
    for script in scripts {
        let replies = Player::new(0).0.run(&format!("run {}", quoted(&script))).unwrap();
        let promised = fs::read_to_string(script.with_extension("jsonl")).unwrap();
        assert_eq!(replies.len(), promised.lines().count(), "{}", script.display());
        for (reply, promised) in replies.iter().zip(promised.lines()) {
            let [found, wanted] = [&reply.json(), promised].map(|json| serde_json::from_str(json).unwrap());
            assert!(keeps(&wanted, &found), "{}\npromised {wanted}\n   found {found}", script.display());
        }
    }
}

#[test]
fn a_seed_gives_what_it_always_gave() {
    holds_to_its_transcripts("tests/seeds");
}

#[test]
fn every_released_save_format_opens_and_goes_on_as_it_did() {
    holds_to_its_transcripts("tests/saves");
}

#[test]
fn a_seed_gives_the_labs_that_it_always_gave() {
    let checksums = ["who", "hop", "cross"].map(|game| {
        let folder = Folder::new();
        Player::new(1).json(&format!("lab {game} {}", folder.word("")));
        let files = ["txt", "csv"].into_iter().flat_map(|extension| files_in(&folder.path(""), extension));
        // `domande1.txt` and `hopsen1.txt` are further names for a case's files, which came later.
        let files =
            files.filter(|file| !file.file_stem().unwrap().to_string_lossy().ends_with(char::is_numeric));
        crc32fast::hash(&files.flat_map(|file| fs::read(file).unwrap()).collect::<Vec<u8>>())
    });
    assert_eq!(checksums, [199_673_902, 390_582_278, 1_263_464_311]);
}

fn fixture() -> String {
    fs::read_to_string(project("tests/saves/version-1.json")).unwrap()
}

#[test]
fn a_cut_edited_or_newer_save_is_refused_and_changes_nothing() {
    let (folder, mut player, save) = (Folder::new(), Player::new(3), fixture());
    for (damaged, cause) in [
        (save[..save.floor_char_boundary(save.len() / 2)].to_owned(), "cut short"),
        (save.replace("Archie", "Arnold"), "edited"),
        (save.replace("\"version\":1", "\"version\":3"), "newer ludoteca"),
    ] {
        assert!(
            player.refusal(&format!("load {}", folder.write("s.json", damaged))).contains(cause),
            "{cause}"
        );
    }
    assert_eq!(player.json("seed")["seed"], 3);
    let indented = serde_json::to_string_pretty(&serde_json::from_str::<Value>(&save).unwrap()).unwrap();
    assert_eq!(player.json(&format!("load {}", folder.write("s.json", indented)))["kind"], "save");
}

/// The path of every value, but of only the first two items of a list.
fn pointers(value: &Value, path: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(name, child)| (name.clone(), child)).collect(),
        Value::Array(items) => {
            items.iter().take(2).enumerate().map(|(index, child)| (index.to_string(), child)).collect()
        }
        _ => Vec::new(),
    };
    children
        .into_iter()
        .flat_map(|(name, child)| pointers(child, &format!("{path}/{name}")))
        .chain([path.to_owned()])
        .collect()
}

#[test]
fn a_forged_save_with_a_right_checksum_is_refused_or_harmless() {
    let (folder, original) = (Folder::new(), serde_json::from_str::<Value>(&fixture()).unwrap());
    let mut refused = 0;
    for pointer in pointers(&original["session"], "/session") {
        for forged in [json!(0), json!(u64::MAX), json!(""), json!([]), json!(null)] {
            let mut save = original.clone();
            *save.pointer_mut(&pointer).unwrap() = forged;
            save["session"].sort_all_objects();
            save["checksum"] =
                format!("{:08x}", crc32fast::hash(save["session"].to_string().as_bytes())).into();
            let mut player = Player::new(0);
            refused += usize::from(
                player.0.run(&format!("load {}", folder.write("s.json", save.to_string()))).is_err(),
            );
            let game = pointer.split('/').nth(3).unwrap_or("who");
            for line in [
                &format!("{game} show"),
                "hint",
                "solve",
                "no",
                "ask Barks",
                "say orange",
                "move se",
                "answer 1 oso",
                "cross new",
            ] {
                player.0.run(line).into_iter().flatten().for_each(|reply| drop((reply.text(), reply.json())));
            }
        }
    }
    assert!(refused > 300, "{refused}");
}
