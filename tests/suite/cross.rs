//! Crosswords from outside: other scripts, versions, and the language of lists and exports.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};

use crate::common::{Folder, Player, project};

/// A session with a free puzzle made from `list`, and the reply that made it.
fn free_puzzle(folder: &Folder, list: &str) -> (Player, Value) {
    let mut player = Player::new(1);
    player.json(&format!("cross load {}", folder.write("list.txt", list)));
    let made = player.json("cross new style=free");
    (player, made)
}

fn field<'a>(entries: &'a Value, name: &str) -> Vec<&'a str> {
    entries.as_array().unwrap().iter().map(|entry| entry[name].as_str().unwrap()).collect()
}

fn export(folder: &Folder, name: &str, options: &str) -> String {
    format!("cross export {} {options}", folder.word(name))
}

fn languages() -> Vec<String> {
    let folders = fs::read_dir(project("src/locales")).unwrap();
    folders.map(|folder| folder.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn marks_stay_with_their_letters_in_play_saves_and_exports() {
    let folder = Folder::new();
    let (mut player, made) = free_puzzle(&folder, "บ้าน|house\nน้ำตาล|sugar\n");
    assert_eq!(BTreeSet::from_iter(field(&made["entries"], "answer")), BTreeSet::from(["บ้าน", "น้ำตาล"]));
    let house = made["entries"].as_array().unwrap().iter().find(|entry| entry["clue"] == "house").unwrap();
    let label = house["label"].as_str().unwrap();
    assert_eq!(house["lengths"], json!([3]));
    assert_eq!(player.json(&format!("cross hint {label}"))["letter"], "บ้");

    let (shown, save) = (player.json("cross show"), folder.word("save.json"));
    player.json(&format!("save {save}"));
    let mut player = Player::new(2);
    player.json(&format!("load {save}"));
    assert_eq!(player.json("cross show"), shown);
    assert_eq!(player.json(&format!("answer {label} บาน"))["correct"], false);
    assert_eq!(player.json(&format!("answer {label} บ้าน"))["correct"], true);

    for name in ["p.svg", "p.html", "p.ipuz"] {
        player.json(&export(&folder, name, "solution"));
        let file = folder.read(name);
        assert!(file.contains(">บ้<") || file.contains("\"บ้\""), "{name}");
    }
    for (name, alternative) in [("p.pdf", ".html"), ("p.puz", ".ipuz")] {
        assert!(player.refusal(&export(&folder, name, "solution")).contains(alternative));
        assert!(!folder.path(name).exists());
    }
}

#[test]
fn an_umlaut_can_be_typed_with_an_e() {
    let (mut player, _) = free_puzzle(&Folder::new(), "Küche|Room for cooking\n");
    assert_eq!(player.json("answer 1 Kueche")["solved"], true);
}

#[test]
fn versions_have_the_same_words_in_different_places_and_leave_the_game_alone() {
    let folder = Folder::new();
    let (mut player, made) = free_puzzle(&folder, "planet|a\ncomet|b\nmeteor|c\nstar|d\n");
    let exported = player.json(&export(&folder, "p.pdf", "versions=3"));
    let versions = exported["versions"].as_array().unwrap();
    assert_eq!(versions[0], made["entries"]);
    assert_eq!(versions.iter().map(Value::to_string).collect::<BTreeSet<_>>().len(), 3);
    for version in versions {
        assert_eq!(
            BTreeSet::from_iter(field(version, "answer")),
            BTreeSet::from_iter(field(&made["entries"], "answer"))
        );
    }
    assert_eq!(player.json("cross show")["entries"], made["entries"]);
    assert_eq!(player.json(&export(&folder, "p.svg", "versions=3"))["versions"], exported["versions"]);
}

#[test]
fn versions_that_cannot_be_made_are_refused_with_a_fix() {
    let folder = Folder::new();
    let (mut player, _) = free_puzzle(&folder, "ox|Animal\n");
    assert!(player.refusal(&export(&folder, "p.html", "versions=2")).contains(".pdf"));
    assert!(player.refusal(&export(&folder, "p.pdf", "versions=3")).contains("`versions=2`"));
    assert!(!folder.path("p.pdf").exists());
}

#[test]
fn the_language_chooses_the_default_list_and_changes_nothing_else() {
    let made = |lang: &str, command: &str| {
        let mut player = Player::new(1);
        player.json(&format!("lang {lang}"));
        player.json(command)
    };
    assert_eq!(made("original", "cross new"), made("en", "cross new list=es"));
    for lang in languages() {
        let list = if project(&format!("src/games/cross/data/{lang}.txt")).exists() { &lang } else { "en" };
        assert_eq!(made(&lang, "cross new"), made("en", &format!("cross new list={list}")), "{lang}");
        assert_eq!(made(&lang, "cross new list=ru"), made("en", "cross new list=ru"), "{lang}");
    }
}
