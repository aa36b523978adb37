//! `lab`: what its cases hold, and what `force` may remove.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::common::{Folder, Player, strings};

#[test]
fn a_lab_covers_the_special_cases_and_its_index_makes_it_again() {
    let (folder, mut player) = (Folder::new(), Player::new(8));
    let mut over_cases = |game: &str, lines: &[&str]| -> Vec<Value> {
        let lab = player.json(&format!("lab {game} {}", folder.word(game)));
        let play = |case: &str| {
            lines
                .iter()
                .map(|line| player.json(&line.replace("CASE", &format!("\"{case}\""))))
                .last()
                .unwrap()
        };
        strings(&lab["cases"]).into_iter().map(play).collect()
    };
    let left: BTreeSet<usize> = over_cases("who", &["load CASE/personaggi.txt", "load CASE/domande.txt"])
        .iter()
        .map(|game| strings(&game["remaining"]).len().min(2))
        .collect();
    let races = over_cases("hop", &["hop CASE/hopsen.txt trace"]);
    let ahead: BTreeSet<_> =
        races.iter().map(|race| race["hops"][0].as_u64().cmp(&race["hops"][1].as_u64())).collect();
    assert_eq!(
        (left.len(), ahead.len(), over_cases("cross", &["load CASE/palabras.csv", "cross new"]).len()),
        (3, 3, 6)
    );

    let index = folder.read("hop/README.md");
    let again: Vec<&str> =
        index.lines().find_map(|line| line.strip_prefix("ludoteca ")).unwrap().split(' ').collect();
    assert_eq!(folder.run(&again).status, 0);
    assert_eq!(folder.read("DIR/06/hopsen.txt"), folder.read("hop/06/hopsen.txt"));
}

#[test]
fn a_file_is_also_written_under_the_names_that_programs_open() {
    let folder = Folder::new();
    for (game, name, other_name) in
        [("who", "domande.txt", "domande2.txt"), ("hop", "hopsen.txt", "hopsen5.txt")]
    {
        Player::new(7).json(&format!("lab {game} {} cases=1", folder.word(game)));
        assert_eq!(
            folder.read(&format!("{game}/01/{name}")),
            folder.read(&format!("{game}/01/{other_name}"))
        );
    }
}

#[test]
fn force_removes_stale_cases_but_no_file_of_the_teacher() {
    let folder = Folder::new();
    let lab =
        |seed, options: &str| Player::new(seed).json(&format!("lab cross {} {options}", folder.word("lab")));
    lab(1, "cases=4");
    folder.write("lab/02/outputs/ada.txt", "handed in");
    folder.write("lab/03/palabras.csv", "edited");
    assert_eq!(lab(2, "cases=1 force")["warnings"].as_array().unwrap().len(), 2);
    assert_eq!(
        [folder.read("lab/02/outputs/ada.txt"), folder.read("lab/03/palabras.csv")],
        ["handed in", "edited"]
    );
    assert!(!folder.path("lab/02/palabras.csv").exists() && !folder.path("lab/04").exists());
}

#[test]
fn force_removes_nothing_outside_the_lab() {
    let folder = Folder::new();
    folder.write("notes.txt", "mine");
    folder.write("lab/01/x", "");
    folder.write("lab/.lab", format!("{:08x} 01/../../notes.txt\n", crc32fast::hash(b"mine")));
    Player::new(1).json(&format!("lab hop {} force", folder.word("lab")));
    assert_eq!(folder.read("notes.txt"), "mine");
}

#[test]
fn a_lab_that_cannot_be_written_whole_changes_nothing() {
    let folder = Folder::new();
    Player::new(1).json(&format!("lab hop {} cases=2", folder.word("lab")));
    let before = folder.read("lab/01/hopsen.txt");
    folder.write("lab/03", "a file where a folder is needed");
    Player::new(2).refusal(&format!("lab hop {} cases=3 force", folder.word("lab")));
    assert_eq!(folder.read("lab/01/hopsen.txt"), before);
}

#[test]
fn the_expected_output_follows_the_rule_set() {
    let (folder, mut player) = (Folder::new(), Player::new(3));
    let lab = player.json(&format!("lab hop {} cases=20 rules=bwinf", folder.word("lab")));
    player.json("lang original");
    for case in strings(&lab["cases"]) {
        let raced = player.text(&format!("hop \"{case}/hopsen.txt\" rules=bwinf"));
        assert_eq!(raced, std::fs::read_to_string(format!("{case}/expected.txt")).unwrap());
    }
}

#[test]
fn current_takes_the_table_the_text_or_the_list_that_the_game_uses() {
    let (folder, mut player) = (Folder::new(), Player::new(3));
    let words = ["MARIPOSA", "MESA", "RANA", "PATO", "SOPA"]
        .map(|word| format!("{word}|Una cosa de {} letras\n", word.len()))
        .concat();
    for (game, file, text) in [
        ("who", "personaggi.txt", "Name;Legs;Fur\nCat;4;yes\nHen;2;no\nFrog;4;no\n"),
        ("hop", "hopsen.txt", "Ab und zu regnet es. Dann lesen wir.\n"),
        ("cross", "palabras.csv", &words),
    ] {
        player.json(&format!("{game} load {}", folder.write(file, text)));
        player.json(&format!("lab {game} {} current", folder.word(game)));
        let lines = |text: &str| text.lines().map(String::from).collect::<BTreeSet<_>>();
        assert_eq!(lines(&folder.read(&format!("{game}/01/{file}"))), lines(text));
    }
    assert!(player.refusal("lab room x").contains("reads no files"));
}
