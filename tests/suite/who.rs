//! Guess Who from outside: edits, matches, and that everything it writes or suggests can be read back.

use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::json;

use crate::common::{Folder, Player, seeded, strings};

fn with_table(folder: &Folder, text: &str) -> Player {
    let mut player = Player::new(1);
    player.json(&format!("who load {}", folder.write("t.csv", text)));
    player
}

#[test]
fn an_edit_starts_a_new_game_and_can_be_undone() {
    let mut player = Player::new(1);
    player.json("who new secret");
    let edited = player.json("who set max colore capelli = Verde");
    assert_eq!(
        [&edited["mode"], &edited["count"], &edited["twins"]],
        [&json!("filter"), &json!(24), &json!([])]
    );
    assert_eq!(player.json("who add Mary Ann like=Max")["twins"], json!([["Max", "Mary Ann"]]));
    assert_eq!(player.json("who add Jo LIKE=Mary Ann")["twins"], json!([["Max", "Mary Ann", "Jo"]]));
    player.json("undo");
    player.json("who set Mary Ann Barba=yes");
    assert_eq!(player.json("who remove Max")["count"], 24);
    player.json("ask Barba");
    assert_eq!(strings(&player.json("ask Colore Capelli=verde")["remaining"]), ["Mary Ann"]);
    (0..6).for_each(|_| drop(player.json("undo")));
    assert_eq!(player.json("who show")["mode"], "secret");
}

#[test]
fn a_wrong_edit_names_its_cause() {
    let mut player = with_table(&Folder::new(), "Name;Hat;Pets\nAnn;yes;0\nBob;no;1\n");
    for (line, cause) in [
        ("who set Anne Hat=no", "did you mean `Ann`"),
        ("who set Ann Hatt=no", "did you mean `Hat`"),
        ("who set Ann Hat=big", "yes/no attribute"),
        ("who set Ann Pets>0", "one new value"),
        ("who set Ann", "one new value"),
        ("who add Cy", "like=Anita"),
        ("who add bob like=Ann", "already has"),
        ("who add Cy like=Zed", "nobody is called"),
    ] {
        assert!(player.refusal(line).contains(cause), "{line}");
    }
    player.json("who set Ann Pets=2");
    assert_eq!(strings(&player.json("ask Pets>1")["remaining"]), ["Ann"]);
    player.json("who remove Ann");
    assert!(player.refusal("who remove Bob").contains("last character"));
}

#[test]
fn matches_differ_from_each_other_and_repeat_with_the_seed() {
    let series = || {
        let mut player = Player::new(5);
        player.json("ask Barba=SI");
        let texts: Vec<String> = (0..6).map(|_| player.text("who match random perfect")).collect();
        assert_eq!(strings(&player.json("who show")["remaining"]).len(), 4);
        texts
    };
    // The second series finds the table already solved.
    let (first, second) = (series(), series());
    assert_eq!(first, second);
    assert!(first.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn an_experiment_shows_that_random_play_is_weaker() {
    let wins = |bot: &str| {
        let reply = Player::new(1).json(&format!("trials 600: who match {bot} perfect"));
        reply["groups"][0]["columns"]["winner"]["counts"]["first"].as_u64().unwrap()
    };
    assert!(wins("random") + 30 < wins("perfect"));
}

#[test]
fn the_column_of_names_is_announced_and_can_be_chosen() {
    let folder = Folder::new();
    let file = folder.write("t.csv", "Hat;Age;Name;Code\noui;30.0;Ann;a\nnon;30;Bob;b\n");
    let mut player = Player::new(1);
    let loaded = player.json(&format!("load {file}"));
    assert_eq!(loaded["name_column"], "Name");
    assert_eq!(
        loaded["first"][1],
        json!({ "name": "Bob", "values": { "Hat": false, "Age": "30.0", "Code": "b" } })
    );
    assert_eq!(strings(&player.json(&format!("who load {file} name=code"))["remaining"]), ["a", "b"]);
    assert!(player.refusal(&format!("who load {file} name=9")).contains("`name=4` for \"Code\""));
}

/// Short texts made of the characters that mean something in a command or in a file of questions.
fn awkward_text() -> impl Strategy<Value = String> {
    let pieces =
        ["a", "b", "=", "!", "#", ",", ";", "\"", "$", "x", "{x}", " ", "?", ">", "1", "sep", "_", "é", ": "];
    vec(prop::sample::select(pieces.to_vec()), 0..5).prop_map(|pieces| pieces.concat())
}

fn csv_row(cells: impl IntoIterator<Item = String>) -> String {
    let quoted: Vec<String> =
        cells.into_iter().map(|cell| format!("\"{}\"", cell.replace('"', "\"\""))).collect();
    quoted.join(";") + "\n"
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn written_and_suggested_questions_read_back(
        stem in awkward_text(),
        endings in vec(awkward_text(), 3),
        values in vec(awkward_text(), 4),
        cells in vec(vec(0..4_usize, 3), 4),
    ) {
        // Headings that start alike are the most likely to be confused with each other.
        let headings = endings.iter().map(|ending| format!("{stem}{ending}"));
        let mut text = "sep=;\n".to_owned() + &csv_row(["Name".to_owned()].into_iter().chain(headings));
        for (number, row) in cells.iter().enumerate() {
            text += &csv_row([format!("P{number}")].into_iter().chain(row.iter().map(|&cell| values[cell].clone())));
        }
        let (folder, mut player) = (Folder::new(), Player::new(1));
        let loaded = player.attempt(&format!("who load {}", folder.write("t.csv", text)));
        prop_assume!(loaded["count"] == 4);
        player.json("let x = 7");
        for name in ["P0", "P1", "P2", "P3"] {
            let twins = loaded["twins"].as_array().unwrap().iter().find(|group| strings(group).contains(&name));
            let expected = twins.cloned().unwrap_or(json!([name]));
            let shown = player.text(&format!("who isolate {name} out={} force", folder.word("q.txt")));
            prop_assert_eq!(&player.json(&format!("questions {}", folder.word("q.txt")))["remaining"], &expected);
            player.json("who new");
            for line in shown.lines().filter(|line| line.starts_with("ask ")) {
                player.json(line.rsplit_once("  ").unwrap().0);
            }
            prop_assert_eq!(&player.json("who show")["remaining"], &expected, "{}", shown);
        }
        player.json("who new");
        let (hint, shown) = (player.json("who hint"), player.text("who hint"));
        if let Some(command) = shown.lines().last().unwrap().strip_prefix("Best: ") {
            let remaining = player.json(command.trim_matches('`'))["remaining"].as_array().unwrap().len();
            prop_assert_eq!(json!(remaining), hint["candidates"][0]["yes"].clone(), "{}", shown);
        }
    }
}

#[test]
fn a_twin_is_not_said_to_be_isolated() {
    let mut player = Player::new(1);
    let [max, bill] = ["Max", "Bill"].map(|name| player.text(&format!("who isolate {name}")));
    assert!(
        max.contains("Max cannot be isolated, because the twin Alex") && !max.contains("to isolate"),
        "{max}"
    );
    assert!(bill.contains("It takes 2 questions to isolate Bill"), "{bill}");
}

#[test]
fn the_bot_asks_in_a_sentence_and_its_json_keeps_the_tables_words() {
    let mut player = Player::new(1);
    assert!(player.text("who new think table=ru").contains("Bot: Is your character a man?"));
    assert!(player.json("who show")["question"].as_str().unwrap().contains('='));
}
