//! The versions of the save format, and saves that are damaged.

use std::fs;

use serde_json::{Value, json};

use crate::common::{Folder, Player, project};

fn version_1_text() -> String {
    fs::read_to_string(project("tests/saves/version-1.json")).unwrap()
}

fn version_1() -> Value {
    serde_json::from_str(&version_1_text()).unwrap()
}

/// The save with the checksum that the manual describes.
fn with_right_checksum(mut save: Value) -> Value {
    save["session"].sort_all_objects();
    save["checksum"] = json!(format!("{:08x}", crc32fast::hash(save["session"].to_string().as_bytes())));
    save
}

/// Loads `save` with a right checksum, and gives the save that the program then writes.
fn saved_again(save: Value) -> Value {
    let (folder, mut player) = (Folder::new(), Player::new(0));
    player.json(&format!("load {}", folder.write("old.json", with_right_checksum(save).to_string())));
    player.json(&format!("save {}", folder.word("new.json")));
    serde_json::from_str(&folder.read("new.json")).unwrap()
}

#[test]
fn a_version_1_save_becomes_version_3_and_keeps_its_wording() {
    for (lang, original) in [("en", false), ("original", true)] {
        let mut old = version_1();
        old["session"]["lang"] = json!(lang);
        let new = saved_again(old.clone());
        let session = &new["session"];
        assert_eq!(
            [&new["version"], &session["lang"], &session["original"]],
            [&json!(3), &json!("en"), &json!(original)]
        );
        for kept in ["/seed", "/current", "/games/who", "/games/cross/drawn"] {
            assert_eq!(session.pointer(kept), old["session"].pointer(kept), "{kept}");
        }
    }
}

#[test]
fn a_version_3_save_comes_back_unchanged_with_the_documented_checksum() {
    let save = saved_again(version_1());
    assert_eq!(save["checksum"], with_right_checksum(save.clone())["checksum"]);
    assert_eq!(saved_again(save.clone()), save);
}

#[test]
fn a_cut_edited_or_newer_save_is_refused_and_changes_nothing() {
    let (folder, mut player, save) = (Folder::new(), Player::new(3), version_1_text());
    for (damaged, cause) in [
        (save[..save.floor_char_boundary(save.len() / 2)].to_owned(), "cut short"),
        (save.replace("Archie", "Arnold"), "edited"),
        (save.replace("\"version\":1", "\"version\":4"), "newer ludoteca"),
    ] {
        assert!(
            player.refusal(&format!("load {}", folder.write("s.json", damaged))).contains(cause),
            "{cause}"
        );
    }
    assert_eq!(player.json("seed")["seed"], 3);
    let indented = serde_json::to_string_pretty(&version_1()).unwrap();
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
    let (folder, original) = (Folder::new(), version_1());
    let mut refused = 0;
    for pointer in pointers(&original["session"], "/session") {
        for forged in [json!(0), json!(u64::MAX), json!(""), json!([]), json!(null)] {
            let mut save = original.clone();
            *save.pointer_mut(&pointer).unwrap() = forged;
            let file = folder.write("s.json", with_right_checksum(save).to_string());
            let mut player = Player::new(0);
            refused += usize::from(!player.check_is_harmless(&format!("load {file}")));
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
                player.check_is_harmless(line);
            }
        }
    }
    assert!(refused > 300, "{refused}");
}
