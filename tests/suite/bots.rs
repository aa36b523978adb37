//! The user's functions as bots.

use serde_json::json;

use crate::common::{Folder, Player};

const HALF: &str = "def gap(q): return abs(q.yes - q.no)
def half(turn):
    if len(turn.questions) == 0:
        return turn.remaining[0]
    return min(turn.questions, gap).question";

#[test]
fn a_function_plays_word_chain_as_the_built_in_bot_with_the_same_rule_does() {
    let start =
        "def top(turn): return turn.words[0]\ndef any(turn): return choice(turn.words)\nchain new en-animals";
    let played = |bots: &str| Player::new(1).json(&format!("{start}\nchain match {bots}"));
    assert_eq!(played("top any"), played("first random"));
}

#[test]
fn a_turn_of_word_chain_has_its_fields_and_a_bot_may_print() {
    let (folder, mut player) = (Folder::new(), Player::new(1));
    player.text(&format!("chain load {}", folder.write("w.txt", "cat\ntoad\ntiger\ndog\n")));
    let shown =
        player.text("def top(turn): print turn; return upper(turn.words[0])\nquiet: chain match first top");
    assert_eq!(
        shown,
        "{words: [\"toad\", \"tiger\"], unused: [\"toad\", \"tiger\", \"dog\"], said: [\"cat\"]}\n"
    );
}

#[test]
fn a_function_plays_guess_who_as_well_as_the_greedy_bot() {
    let turns = |bot: &str| {
        let mut player = Player::new(1);
        player.text(HALF);
        player.json(&format!("trials 20: who match {bot} greedy"))["groups"][0]["columns"].clone()
    };
    assert_eq!(turns("half"), turns("greedy"));
    let shown = Player::new(1).text(
        "def peek(turn): print len(turn.remaining), turn.opponent, turn.questions[-1]; return \"Bill\"\nquiet: who match peek random",
    );
    assert!(shown.starts_with("24 24 {question: \"") && shown.contains("=SI\", yes: "), "{shown}");
}

#[test]
fn a_person_can_play_against_a_function_also_after_a_save() {
    let (folder, mut player) = (Folder::new(), Player::new(1));
    player.text("def bald(turn): return \"Pelato\"\ndef last(turn): return turn.words[-1]");
    player.text(&format!("chain load {}", folder.write("w.txt", "cat\ntoad\ntiger\ndog\nrat\n")));
    player
        .text(&format!("who new duel bot=bald\nchain new bot=last start=me\nsave {}", folder.word("s.json")));
    let mut later = Player::new(2);
    later.text(&format!("load {}", folder.word("s.json")));
    assert!(later.json("ask Barba").to_string().contains("Pelato=SI"));
    assert!(later.text("say cat").contains("tiger"));
}

#[test]
fn a_walk_is_compared_with_the_shortest_path_and_leaves_the_room_as_it_is() {
    let mut player = Player::new(1);
    let room = player.json("room new level=3 at=0,0");
    for (body, steps, state) in [
        ("if turn.player[0] < turn.exit[0]: return \"s\"\n return \"east\"", 8, "won"),
        ("return [\"s\", \"n\"][len(turn.path) % 2]", 50, "playing"),
        ("assert len(turn.open) == 2 and \"n\" not in turn.open\n return \"n\"", 1, "lost"),
    ] {
        let walked = player.json(&format!("def bot(turn):\n {body}\nroom walk bot limit=50"));
        assert_eq!(walked, json!({ "ok": true, "steps": steps, "state": state, "shortest": 8 }));
    }
    assert_eq!(player.json("room show"), room);
}

#[test]
fn a_forbidden_move_names_the_function_and_the_move() {
    for (body, command, expected) in [
        (
            "return \"unicorn\"",
            "chain match cheat first",
            "`cheat` returned \"unicorn\", but that word is not in the list",
        ),
        ("return turn.said[0]", "chain match first cheat", "has been said already"),
        (
            "return [w for w in turn.unused if w not in turn.words][0]",
            "chain match first cheat",
            "must start with",
        ),
        ("let x = 1", "chain new en-animals bot=cheat", "returned null, but it must end with `return`"),
        ("return \"Barba\"", "who match cheat cheat", "the same answer for all"),
        ("return \"Nobody\"", "who match cheat random", "neither a question nor a name"),
        ("return 5", "room walk cheat", "returned 5, but a move is a text"),
        ("return \"sse\"", "room walk cheat", "not one step"),
        ("room hint; return step", "room walk cheat", "`cheat` may not run commands"),
        ("return \"s\"", "room walk chaet", "did you mean `cheat`"),
        ("return \"s\"", "def two(a, b): return a\nwho match two random", "`two(a, b)` cannot be a bot"),
        ("return \"s\"", "who new secret bot=cheat", "only for a duel"),
    ] {
        let error = Player::new(1)
            .refusal(&format!("chain new en-animals\nroom new\ndef cheat(turn): {body}\n{command}"));
        assert!(error.contains(expected), "{body}: {error}");
    }
}
