//! Editing and loading maps, excerpts, and long texts whose files change.

use serde_json::json;

use crate::common::{Folder, Player, strings};

#[test]
fn an_edited_level_is_played_saved_and_undone() {
    let (folder, mut player) = (Folder::new(), Player::new(1));
    player.json("room new level=1 at=0,0");
    player.json("room set 1,2 wall");
    assert_eq!(strings(&player.json("room set 2,1 hole")["map"]), ["G..", "..#", ".OU"]);
    assert!(player.json("room solve")["steps"].is_null());
    player.json(&format!("save {}", folder.word("s.json")));
    player.json("undo");
    assert_eq!(player.json("room solve")["steps"], 4);
    player.json(&format!("load {}", folder.word("s.json")));
    assert!(player.json("room set 2,2 floor")["warnings"][0].as_str().unwrap().contains("no exit"));
    player.json("room set 0,1 exit");
    assert_eq!(player.json("move e")["level"], 2);
}

#[test]
fn an_impossible_edit_is_refused() {
    let mut player = Player::new(1);
    assert!(player.refusal("room set 0,0 wall").contains("room new"));
    player.json("room new level=1 at=0,0");
    assert!(player.refusal("room set 0,0 wall").contains("you stand on this cell"));
    assert!(player.refusal("room set 0,3 wall").contains("column from 0 to 2"));
}

#[test]
fn a_loaded_map_says_how_it_was_read() {
    let (folder, mut player) = (Folder::new(), Player::new(1));
    let file = folder.write("m.txt", "My maze\n#####\n#   #\n### #\n");
    let loaded = player.json(&format!("load {file}"));
    assert_eq!(loaded["symbols"], json!({ "wall": "#", "floor": " " }));
    let guessed = [&loaded["skipped_lines"], &loaded["guessed_start"], &loaded["guessed_exit"]];
    assert_eq!(guessed, [&json!([1]), &json!([1, 1]), &json!([2, 3])]);
    assert!(player.text(&format!("room load {file}")).contains("# = wall, space = floor"));
    let placed = player.json(&format!("room load {file} at=2,3 to=1,2 wall=#"));
    assert_eq!(strings(&placed["map"]), ["#####", "#.U.#", "###G#"]);
}

#[test]
fn the_table_compares_all_searches_whichever_is_chosen() {
    let mut player = Player::new(1);
    player.json("room new cup");
    let mut table = |search| {
        let text = player.text(&format!("room solve {search}"));
        text[text.find("Search  ").unwrap()..].to_owned()
    };
    let first = table("bfs");
    assert_eq!((first.lines().count(), table("astar"), table("dfs")), (4, first.clone(), first));
}

#[test]
fn an_excerpt_is_the_race_of_its_letters_and_leaves_the_text() {
    let (mut player, mut other) = (Player::new(1), Player::new(2));
    let letters = "derbaerhuepftueberdiegrossewieseundweiterzumteich";
    player.json("hop text=\"Der Bär hüpft über die große Wiese, und weiter zum Teich.\"");
    let mut starts = std::collections::BTreeSet::new();
    for view in ["", "trace", "starts"].repeat(40) {
        let mut excerpt = player.json(&format!("hop excerpt=45 {view}"));
        let from = excerpt.as_object_mut().unwrap().remove("from").unwrap().as_u64().unwrap() as usize;
        assert_eq!(excerpt, other.json(&format!("hop text={} {view}", &letters[from - 1..][..45])));
        starts.insert(from);
    }
    assert_eq!(Vec::from_iter(starts), [1, 2, 3, 4, 5]);
    assert_eq!(player.json("hop")["letters"], 49);
    assert!(player.refusal("hop excerpt=50").contains("49 letters"));
}

#[test]
fn a_long_file_that_has_changed_is_never_raced_or_saved_in_silence() {
    let (folder, mut player) = (Folder::new(), Player::new(1));
    let text = "Ein langer Satz, der sich wiederholt. ".repeat(30_000);
    let raced = player.json(&format!("hop {}", folder.write("big.txt", &text)));
    player.json("hop new");
    // The edit keeps the size and the time stamp.
    let modified = folder.path("big.txt").metadata().unwrap().modified().unwrap();
    folder.write("big.txt", text.replacen("Satz", "Witz", 1));
    std::fs::File::options()
        .write(true)
        .open(folder.path("big.txt"))
        .unwrap()
        .set_modified(modified)
        .unwrap();
    player.json("undo");
    for line in ["hop", "hop trace", "hop show", "hop excerpt=9", &format!("save {}", folder.word("s.json"))]
    {
        assert!(player.refusal(line).contains("has changed"), "{line}");
    }
    folder.write("big.txt", &text);
    assert_eq!(player.json("hop"), raced);

    // Excerpts read the file only once.
    player.json("hop excerpt=9");
    folder.write("big.txt", "");
    assert_eq!(player.json("hop excerpt=900000")["rounds"], raced["rounds"]);
}

#[test]
fn a_step_may_be_a_word_of_any_language() {
    let mut player = Player::new(1);
    for steps in [
        "down right",
        "giù, destra",
        "sur este",
        "SÜDEN Osten",
        "sueden rechts",
        "юг вправо",
        "se",
        "sse oeste вверх e",
    ] {
        player.json("room new level=3 at=0,0");
        assert_eq!(player.json(&format!("move {steps}"))["player"], json!([1, 1]), "{steps}");
    }
    player.json("lang de");
    assert_eq!(player.json("move o")["player"], json!([1, 0]));
}

#[test]
fn what_only_the_picture_remembers_is_no_step_for_undo() {
    let mut player = Player::new(1);
    for line in ["room new cup", "room solve astar", "hop rules=bwinf trace"] {
        player.json(line);
    }
    assert_eq!(player.json("undo")["command"], "room new cup");
}

#[test]
fn random_letters_are_the_same_in_every_view_and_may_outnumber_the_text() {
    for rules in ["latin", "legacy", "bwinf"] {
        let race = |view: &str| {
            let mut player = Player::new(1);
            let race = player.json(&format!("hop text=\"Bär zu\" random=900 rules={rules} {view}"));
            assert_eq!(player.json("hop show")["text"], "Bär zu");
            ["winner", "rounds", "letters"].map(|field| race[field].clone())
        };
        assert_eq!((race(""), race("starts"), &race("")[2]), (race("trace"), race("trace"), &json!(900)));
    }
    assert!(Player::new(1).refusal("hop random=9 excerpt=9").contains("only one"));
    assert!(Player::new(1).refusal("hop text=123 random=9").contains("fewer than two letters"));
}
