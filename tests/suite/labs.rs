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
fn a_seed_gives_the_cases_of_the_first_release() {
    let folder = Folder::new();
    for (game, names, checksum) in [
        ("who", &["personaggi.txt", "domande.txt", "expected.txt"][..], 0x19a7_7968),
        ("hop", &["hopsen.txt", "expected.txt"], 0x288a_18ea),
        ("cross", &["palabras.csv"], 0xc26e_0407),
    ] {
        Player::new(7).json(&format!("lab {game} {} cases=13", folder.word(game)));
        let paths =
            (1..=13).flat_map(|case| names.iter().map(move |name| format!("{game}/{case:02}/{name}")));
        let all: String = paths.map(|path| folder.read(&path)).collect();
        assert_eq!(crc32fast::hash(all.as_bytes()), checksum, "{game}");
    }
    assert_eq!(folder.read("who/01/domande2.txt"), folder.read("who/01/domande.txt"));
    assert_eq!(folder.read("hop/01/hopsen5.txt"), folder.read("hop/01/hopsen.txt"));
}

#[test]
fn a_seed_gives_the_same_cases_for_the_other_rule_sets() {
    let folder = Folder::new();
    let checksum = |rules: &str| {
        Player::new(7).json(&format!("lab hop {} cases=25 rules={rules}", folder.word(rules)));
        let texts: String =
            (1..=25).map(|case| folder.read(&format!("{rules}/{case:02}/hopsen.txt"))).collect();
        format!("{:08x}", crc32fast::hash(texts.as_bytes()))
    };
    assert_eq!(["legacy", "bwinf"].map(checksum), ["1941832f", "78c28c33"]);
}

#[test]
fn force_removes_stale_cases_but_no_file_of_the_teacher() {
    for has_manifest in [true, false] {
        let folder = Folder::new();
        let lab = |seed, options: &str| {
            Player::new(seed).json(&format!("lab cross {} {options}", folder.word("lab")))
        };
        lab(1, "cases=4");
        if !has_manifest {
            std::fs::remove_file(folder.path("lab/.lab")).unwrap();
        }
        folder.write("lab/02/outputs/ada.txt", "handed in");
        folder.write("lab/03/palabras.csv", "edited");
        assert_eq!(lab(2, "cases=1 force")["warnings"].as_array().unwrap().len(), 2);
        assert_eq!(
            [folder.read("lab/02/outputs/ada.txt"), folder.read("lab/03/palabras.csv")],
            ["handed in", "edited"]
        );
        assert!(!folder.path("lab/02/palabras.csv").exists() && !folder.path("lab/04").exists());
    }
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
