//! Whole games, played through their commands.

use serde_json::{Value, json};

use crate::common::{Folder, Player, strings};

/// Answers the bot's question truthfully about `name`.
fn truth(name: &str, question: &Value) -> &'static str {
    let matching = Player::new(0).json(&format!("ask {}", question.as_str().unwrap()));
    if strings(&matching["remaining"]).contains(&name) { "yes" } else { "no" }
}

#[test]
fn the_bot_finds_everybody_in_122_questions() {
    let roster = Player::new(0).json("who new");
    let asked = |name: &str| {
        let mut player = Player::new(0);
        let (mut reply, mut asked) = (player.json("who new think"), 0);
        while reply["guess"].is_null() {
            reply = player.json(truth(name, &reply["question"]));
            asked += 1;
        }
        assert!(strings(&reply["guess"]) == [name] || strings(&reply["guess"]) == ["Alex", "Max"], "{name}");
        asked
    };
    let counts: Vec<usize> = strings(&roster["remaining"]).into_iter().map(asked).collect();
    assert_eq!((counts.iter().sum::<usize>(), counts.iter().max()), (122, Some(&7)));
}

#[test]
fn the_bot_answers_truly_about_its_secret() {
    for seed in 0..20 {
        let mut player = Player::new(seed);
        player.json("who new secret");
        let answers = ["Sesso=Uomo", "Occhiali=NO"]
            .map(|question| (question, player.json(&format!("ask {question}"))["answer"] == true));
        let end = player.json("guess joe");
        let secret = end["secret"].as_str().unwrap();
        assert!(
            answers.iter().all(|&(question, answer)| answer == (truth(secret, &question.into()) == "yes"))
        );
        assert_eq!(end["won"], secret == "Joe");
    }
}

#[test]
fn in_a_duel_the_bot_beats_a_player_who_wastes_every_turn() {
    let mut player = Player::new(4);
    player.json("who new duel");
    let guess = loop {
        let reply = player.json("ask Sesso=Robot");
        assert!(player.refusal("ask Barba").contains("waiting"));
        match reply.get("guess") {
            Some(guess) => break guess.clone(),
            None => assert!(player.json(truth("Paul", &reply["question"])).get("question").is_none()),
        }
    };
    assert_eq!((guess, &player.json("yes")["won"]), (json!(["Paul"]), &json!(false)));
}

#[test]
fn the_original_wording_of_guess_who_is_kept_with_every_space() {
    let (folder, mut player) = (Folder::new(), Player::new(0));
    player.json("lang original");
    let table = folder.write("t.txt", "Nome;Colore Capelli;Barba\nAda;Nero;NO\nUgo;Nero;SI\n");
    let printed = player.text(&format!("load {table}"))
        + &player.text(&format!("load {}", folder.write("q.txt", "barba=si\n")));
    let (ada, ugo) = ("Ada - Colore capelli: Nero\n", "Ugo - Colore capelli: Nero, Barba\n");
    let expected = format!(
        "Personaggi del gioco:\n{ada}{ugo}\nMossa 1 - domanda: Barba =  True \nPersonaggi selezionati:\n{ugo}\nGioco terminato, hai vinto! E' stato selezionato:\n{ugo}"
    );
    assert_eq!(printed, expected);
}

#[test]
fn a_bot_that_opens_leaves_a_reply() {
    let mut player = Player::new(0);
    for line in ["chain new 1", "chain new 2 bot=random", "chain new 3 bot=perfect"].repeat(20) {
        assert_eq!(player.json(line)["state"], "playing", "{line}");
    }
}

#[test]
fn the_perfect_bot_wins_after_every_losing_opening() {
    let mut player = Player::new(0);
    player.json("load examples:/chain/fruit.txt");
    let (words, solved) = (player.json("chain words"), player.json("chain solve"));
    for opening in strings(&words["words"]) {
        player.json("chain new start=me bot=perfect");
        let mut reply = player.json(&format!("say {opening}"));
        while reply["state"] == "playing" {
            let best = player.json("hint");
            reply = player.json(&format!("say {}", best["word"].as_str().unwrap()));
        }
        assert_eq!(reply["state"] == "won", strings(&solved["winning"]).contains(&opening), "{opening}");
    }
}

#[test]
fn a_near_miss_suggests_the_listed_spelling() {
    let mut player = Player::new(0);
    player.json("chain new ru-cities start=me");
    assert_eq!(player.json("say екатеренбург")["suggestion"], "Екатеринбург");
}

#[test]
fn following_the_search_escapes_every_level() {
    let mut player = Player::new(0);
    let mut room = player.json("room new");
    for level in 0..=5 {
        assert_eq!((&room["level"], &room["state"]), (&level.into(), &"playing".into()));
        let path = player.json("solve");
        room = player.json(&format!("move {}nnn", path["path"].as_str().unwrap()));
    }
    assert!(room["state"] == "won" && player.refusal("move n").contains("room new"));
}

#[test]
fn the_searches_differ_on_the_built_in_maps() {
    let mut player = Player::new(0);
    for map in ["field", "cup", "lake"] {
        player.json(&format!("room new {map}"));
        let [bfs, astar, dfs] =
            ["bfs", "astar", "dfs"].map(|search| player.json(&format!("room solve {search}")));
        assert!(bfs["steps"] == astar["steps"] && bfs["steps"].as_u64() < dfs["steps"].as_u64(), "{map}");
        assert!(astar["expanded"].as_u64() < bfs["expanded"].as_u64(), "{map}");
    }
}

#[test]
fn a_crossword_shows_no_answer_until_it_is_given() {
    for style in ["style=comb", "style=free words=6"] {
        let mut player = Player::new(2);
        let puzzle = player.json(&format!("cross new {style}"));
        let empty = player.text("show");
        let grid = empty.split("\n\n").next().unwrap();
        assert!(grid.chars().all(|character| !character.is_alphabetic() || character == 'H'), "{grid}");
        let mut solved = Vec::new();
        for entry in puzzle["entries"].as_array().unwrap() {
            let [label, answer] = ["label", "answer"].map(|field| entry[field].as_str().unwrap());
            assert!(
                !empty.contains(answer)
                    && player.json(&format!("answer {label} {answer}x"))["correct"] == false
            );
            solved.push(player.json(&format!("answer {label} {}", answer.to_lowercase()))["solved"] == true);
        }
        assert_eq!(solved.iter().position(|&solved| solved), Some(solved.len() - 1));
    }
}

#[test]
fn a_word_that_is_left_out_is_named_with_the_reason() {
    let (folder, mut player) = (Folder::new(), Player::new(0));
    player.json(&format!("load {}", folder.write("w.txt", "house|a\nmouse|b\nlynx|c\n")));
    let puzzle = player.json("cross new style=free");
    assert_eq!(
        (&puzzle["left_out"], &puzzle["warnings"]),
        (&json!(["LYNX"]), &json!(["LYNX is left out, because it has no letter in common with the grid"]))
    );
}

#[test]
fn a_long_text_is_streamed_and_can_still_be_traced_and_saved() {
    let (folder, mut player) = (Folder::new(), Player::new(0));
    let text = "Das ist ein Satz. ".repeat(60_000) + "Größe über Äpfel.";
    let streamed =
        player.json(&format!("hop {}", folder.write("t.txt", encoding_rs::WINDOWS_1252.encode(&text).0)));
    player.json(&format!("save {}", folder.word("s.json")));
    folder.write("t.txt", "gone");
    player.json(&format!("load {}", folder.word("s.json")));
    let traced = player.json("hop trace");
    assert_eq!(
        (&streamed["letters"], &streamed["encoding"]),
        (&(13 * 60_000 + 18).into(), &"windows-1252".into())
    );
    assert!(["winner", "rounds", "letters"].iter().all(|field| traced[field] == streamed[field]));
}
