//! Variables, expressions, loops and experiments.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::common::{Folder, Player, seeded};

/// The `values` of each `print` that the line runs.
fn printed(player: &mut Player, line: &str) -> Value {
    let replies = player.0.run(line).unwrap_or_else(|error| panic!("`{line}`: {error}"));
    let objects = replies.iter().map(|reply| serde_json::from_str::<Value>(&reply.json()).unwrap());
    objects.filter_map(|object| object.get("values").cloned()).collect()
}

#[test]
fn expressions_follow_the_usual_rules() {
    let mut player = Player::new(1);
    player.json("ask Barba=SI");
    for (expression, expected) in [
        ("1 + 2 * 3 - -4", json!(11)),
        ("(1 + 2) * 3 % 5", json!(4)),
        ("7 / 2", json!(3.5)),
        ("6 / 2", json!(3)),
        ("-7 % 3", json!(2)),
        ("0.5 * 4 == 2", json!(true)),
        ("\"a\" + \"\"\"é\"", json!("a\"é")),
        ("len(\"año\") + len(remaining)", json!(7)),
        ("remaining[0][1] + remaining[-1]", json!("iRichard")),
        ("\"Bill\" in remaining and \"x\" not in \"abc\" and not 1 > 2", json!(true)),
        ("won == null or 1 / 0 > 1", json!(true)),
        ("false and unknown", json!(false)),
        (&["1"; 20000].join("+"), json!(20000)),
    ] {
        assert_eq!(player.json(&format!("print {expression}"))["values"][0], expected, "{expression}");
    }
}

#[test]
fn a_wrong_value_is_a_clear_error() {
    let mut player = Player::new(1);
    player.json("cross new");
    for (line, expected) in [
        ("print 1 % 0", "divided by zero"),
        ("print 9999999999 * 9999999999", "too large"),
        ("print \"a\" * true", "the text \"a\" and true cannot be combined with `*`"),
        ("print entrys", "did you mean `entries`?"),
        ("print entries[99]", "no item 99"),
        ("print entries[0].anser", "did you mean `answer`?"),
        ("if 1: hop", "true or false"),
        ("repeat -1: hop", "whole number"),
        ("assert entries[0].row + 1 < 0", "`entries[0].row` is"),
        ("repeat 1: hop text=$nothing", "`nothing` is not a variable"),
        ("for f in none*.txt: hop $f", "no file matches"),
        ("trials 10000000 for n in 1 2: hop", "at most 10,000,000 commands"),
    ] {
        let error = player.refusal(line);
        assert!(error.contains(expected), "{line}: {error}");
    }
    player.json("let t = \"ab\"");
    assert!(player.refusal("while true: let t = t + t").contains("too large"));
}

#[test]
fn for_takes_words_numbers_ranges_files_and_lists() {
    let (folder, mut player) = (Folder::new(), Player::new(1));
    ["b.txt", "a.txt", ".c.txt", "d.csv"].iter().for_each(|name| drop(folder.write(name, name)));
    assert_eq!(
        printed(&mut player, "for x in a 007 1.5, 3..2 \"4\": print x"),
        json!([["a"], ["007"], [1.5], [3], [2], ["4"]])
    );
    let files = printed(&mut player, &format!("for f in {}: print f[-5]", folder.word("*.txt")));
    assert_eq!(files, json!([["a"], ["b"]]));
    player.json("who new");
    player.json("ask Barba");
    assert_eq!(
        printed(&mut player, "for name in $remaining: if name < \"E\": print name"),
        json!([["Bill"], ["David"]])
    );
}

#[test]
fn a_value_is_never_parsed_again() {
    let mut player = Player::new(1);
    player.json("let t = \"zz; quit\"");
    player.json("let option = \"trace\"");
    assert_eq!(player.json("repeat 1: hop text=$t")["letters"], 6);
    assert!(player.refusal("hop $option").contains("trace: there is no such file"));
    // Outside a body, a field of the last reply is not put in, and `;` and `:` are ordinary.
    assert_eq!(player.json("hop text=$rounds;a:${t}")["letters"], 13);
}

#[test]
fn a_line_is_one_step_and_fails_as_a_whole() {
    let mut player = Player::new(1);
    let position = |player: &mut Player| player.json("room show")["player"].clone();
    player.json("room new level=5 at=0,0");
    player.refusal("repeat 2: move s; let n = 1; ask Nothing");
    assert!(position(&mut player) == json!([0, 0]) && player.refusal("print n").contains("not a variable"));
    player.json("repeat 3: move s; move e");
    assert_eq!(player.json("undo")["command"], "repeat 3: move s; move e");
    assert_eq!(position(&mut player), json!([0, 0]));

    ["move s", "move s", "move s", "repeat 2: undo"].iter().for_each(|line| drop(player.json(line)));
    assert_eq!(position(&mut player), json!([1, 0]));
    player.refusal("repeat 9: undo");
    player.json("undo");
    assert_eq!(position(&mut player), json!([3, 0]));
}

#[test]
fn a_recording_keeps_loops_and_comments_and_replays_in_another_folder() {
    let folder = Folder::new();
    folder.write("texts/1.txt", "abc");
    folder.write("out/keep", "");
    let lines = "## Races\nlet n = 1 # one\nfor f in texts/*.txt: hop $f; save s.json\nrepeat 1: hop texts/$n.txt; hop texts/1.txt\n\
                 trials 2 out=r.csv force: hop texts/1.txt\nrecord out/r.ludo\nrecord out/r.md\n";
    assert_eq!(folder.pipe(&["--seed", "5"], lines).status, 0);
    assert_eq!(
        folder.read("out/r.ludo"),
        "seed 5\n## Races\nlet n = 1 # one\nfor f in ../texts/*.txt: hop $f\n\
         repeat 1: hop ../texts/$n.txt; hop ../texts/1.txt\ntrials 2: hop ../texts/1.txt\n"
    );
    assert!(folder.read("out/r.md").contains("\n## Races\n"));
    assert_eq!([folder.run(&["out/r.ludo"]).status, folder.run(&["check", "out/r.md"]).status], [0, 0]);
}

#[test]
fn the_keywords_do_not_turn_a_list_into_a_script() {
    let (folder, mut player) = (Folder::new(), Player::new(1));
    let list = folder.write("list.txt", "print shop\ntest room\nprint\ntest\nrepeat\n");
    assert_eq!(player.json(&format!("load {list}"))["kind"], "words");
}

#[test]
fn each_row_of_an_experiment_repeats_from_its_seed() {
    let (folder, mut player) = (Folder::new(), Player::new(1));
    let before = player.json("room new level=3");
    let body = "room new maze size=$n; room solve; let cells = expanded; let far = steps > 20";
    let groups =
        player.json(&format!("trials 40 out={} for n in 7 11: {body}", folder.word("rows.csv")))["groups"]
            .clone();
    assert_eq!(player.json("room show"), before);

    let rows = folder.read("rows.csv");
    let rows: Vec<Vec<&str>> = rows.lines().map(|row| row.split(',').collect()).collect();
    assert_eq!((rows.len(), &rows[0][1..]), (81, &["\"n\"", "\"cells\"", "\"far\""][..]));
    let mut cells = Vec::new();
    for row in &rows[41..] {
        player.json(&format!("seed {}", row[0]));
        player.json(&format!("for n in {}: {body}", row[1]));
        assert_eq!(player.json("print cells")["values"][0].to_string(), row[2]);
        cells.push(row[2].parse::<f64>().unwrap());
    }
    let column = &groups[1]["columns"]["cells"];
    assert_eq!(
        (&groups[1]["value"], column["mean"].as_f64()),
        (&json!(11), Some(cells.iter().sum::<f64>() / 40.0))
    );
    assert_eq!(groups[0]["columns"]["far"]["counts"], json!({ "false": 40 }));
}

#[test]
fn without_variables_a_trial_gives_its_last_reply_and_it_never_writes() {
    let (folder, mut player) = (Folder::new(), Player::new(1));
    let columns = player.json(&format!("trials 30 out={}: hop excerpt=40", folder.word("chart.svg")))["groups"][0]["columns"].clone();
    assert_eq!(
        columns.as_object().unwrap().keys().collect::<Vec<_>>(),
        ["winner", "rounds", "letters", "from"]
    );
    assert!(folder.read("chart.svg").contains(">rounds</text>"));
    let error = player.refusal(&format!("trials 2: save {}", folder.word("x.json")));
    assert!(
        error.contains("cannot write") && error.contains("`seed ") && !folder.path("x.json").exists(),
        "{error}"
    );
}

const PIECES: &str = "let |print |assert |if |while false|repeat 2|for |trials |x|x| = | in |: |;|(|)|[|]|.|,|\"|$x|${|1|0|2.5|-|+|*|/|%|\
    ==|<|not | and | or |len(|true|null|é|#| | |1..3|seed|undo|18446744073709551615";

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_runs_or_fails_without_a_panic(
        pieces in prop::collection::vec(select(PIECES.split('|').collect::<Vec<_>>()), 0..12),
        noise in prop::collection::vec(any::<char>(), 0..3),
    ) {
        let mut player = Player::new(1);
        player.json("let x = \"año\"");
        for line in [pieces.concat(), format!("print {}", pieces.concat()), pieces.join(&String::from_iter(noise))] {
            match player.0.run(&line) {
                Ok(replies) => replies.iter().for_each(|reply| drop(reply.text())),
                Err(error) => prop_assert!(!error.to_string().is_empty()),
            }
        }
    }
}
