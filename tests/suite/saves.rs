//! The versions of the save format.

use std::fs;

use serde_json::{Value, json};

use crate::common::{Folder, Player, project};

fn version_1() -> Value {
    serde_json::from_str(&fs::read_to_string(project("tests/saves/version-1.json")).unwrap()).unwrap()
}

/// Loads `save` with a right checksum, and gives the save that the program then writes.
fn saved_again(mut save: Value) -> Value {
    save["session"].sort_all_objects();
    save["checksum"] = json!(format!("{:08x}", crc32fast::hash(save["session"].to_string().as_bytes())));
    let (folder, mut player) = (Folder::new(), Player::new(0));
    player.json(&format!("load {}", folder.write("old.json", save.to_string())));
    player.json(&format!("save {}", folder.word("new.json")));
    serde_json::from_str(&fs::read_to_string(folder.path("new.json")).unwrap()).unwrap()
}

#[test]
fn a_version_1_save_becomes_version_2_and_keeps_its_wording() {
    for (lang, original) in [("en", false), ("original", true)] {
        let mut old = version_1();
        old["session"]["lang"] = json!(lang);
        let new = saved_again(old.clone());
        let session = &new["session"];
        assert_eq!(
            [&new["version"], &session["lang"], &session["original"]],
            [&json!(2), &json!("en"), &json!(original)]
        );
        for kept in ["/seed", "/current", "/games/who", "/games/cross/drawn"] {
            assert_eq!(session.pointer(kept), old["session"].pointer(kept), "{kept}");
        }
    }
}

#[test]
fn a_version_2_save_comes_back_unchanged_with_the_documented_checksum() {
    let save = saved_again(version_1());
    let mut session = save["session"].clone();
    session.sort_all_objects();
    assert_eq!(save["checksum"], format!("{:08x}", crc32fast::hash(session.to_string().as_bytes())));
    assert_eq!(saved_again(save.clone()), save);
}
