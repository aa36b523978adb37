//! Word chain from outside: teams, everyday words, edits, matches and saves.

use serde_json::{Value, json};

use crate::common::{Folder, Player, strings};

fn after(lines: &[&str]) -> (Player, Value) {
    let mut player = Player::new(1);
    let last = lines.iter().map(|line| player.json(line)).last().unwrap();
    (player, last)
}

fn last(lines: &[&str]) -> Value {
    after(lines).1
}

fn load(folder: &Folder, words: &str) -> String {
    format!("chain load {}", folder.write("words.txt", words))
}

/// The commands between backticks in a reply, which may be wrapped over several lines.
fn suggested_commands(text: &str) -> Vec<String> {
    text.replace('\n', " ").split('`').skip(1).step_by(2).map(String::from).collect()
}

#[test]
fn themes_accept_everyday_words_other_names_and_plurals() {
    for (theme, words) in [
        ("en-animals", "puppy, chimp, dogs, mice, foxes, butterflies"),
        ("en-countries", "USA, U.K., Holland"),
        ("de-countries", "Oesterreich, Aegypten"),
        ("de-animals", "Hunde, Kuehe, Mäuse, Loewen"),
        ("it-animals", "gatti, mucche"),
        ("es-animals", "perros, leones"),
        ("ru-animals", "рыба, ёжик, кошки, котята"),
        ("ru-cities", "Питер"),
    ] {
        for word in words.split(", ") {
            let reply = last(&[&format!("chain new {theme} start=me"), &format!("say {word}")]);
            assert_eq!(reply["accepted"], true, "{theme}: {word}");
        }
    }
    assert_eq!(last(&["chain new 1 start=кот", "say тигры"])["reason"], "unknown");
}

#[test]
fn another_name_uses_up_its_word_and_links_as_it_was_said() {
    let (mut player, holland) =
        after(&["chain new en-countries players=A,B start=Bangladesh", "say Holland"]);
    assert_eq!(holland["letter"], "d");
    assert!(player.text("say Netherlands").contains("has already been said, as \"Holland\""));
    assert!(!strings(&player.json("chain words n")["words"]).contains(&"Netherlands"));
    assert_eq!(last(&["chain new en-countries start=Oman", "say Holland"])["suggestion"], "Netherlands");
}

#[test]
fn a_known_word_is_not_given_to_the_bots_and_cannot_be_said_twice() {
    let (mut player, start) = after(&["chain new en-animals players=A,B", "chain words"]);
    assert_eq!(player.json("say puppy")["accepted"], true);
    assert_eq!(player.json("say puppies")["reason"], "used");
    assert_eq!(player.json("chain words"), start);
}

#[test]
fn lenient_is_the_default_on_every_theme_but_those_of_the_original_exercise() {
    let letter = |line| last(&[line])["letter"].clone();
    assert_eq!(letter("chain new ru-animals start=муравей strict"), "й");
    assert_eq!(letter("chain new 1 start=жираф"), "ф");
    assert_eq!(letter("chain new ru-animals start=муравей"), "е");
    assert_eq!(letter("chain new es-animals start=lince skip=e strict"), "c");
    assert_eq!(letter("chain new ru-world start=Казань skip=й"), "н");
    assert_eq!(letter("chain new ru-world start=Казань skip=й strict"), "ь");
}

#[test]
fn teams_take_turns_until_one_is_left() {
    let (mut player, start) = after(&["chain new 1 players=Red,Blue,Green start=кот"]);
    assert_eq!((&start["turn"], &start["word"]), (&json!("Red"), &json!("кот")));
    let turns =
        ["say тигр", "say кот", "chain resign", "say рыба"].map(|line| player.json(line)["turn"].clone());
    assert_eq!(turns, ["Blue", "Blue", "Green", "Red"]);
    let end = player.json("say аист");
    assert_eq!((&end["winner"], &end["turn"], &end["state"]), (&json!("Red"), &Value::Null, &json!("won")));
    assert_eq!(end["scores"], json!({ "Red": 2, "Blue": 0, "Green": 1 }));
    assert!(player.refusal("chain new 1 players=Red,Blue bot=first").contains("no bot"));
}

#[test]
fn the_list_can_be_edited_during_a_game() {
    let (mut player, added) = after(&["chain new 1 start=жираф", "chain add фламинго"]);
    assert_eq!(added["count"], 12);
    assert_eq!(player.json("chain remove жираф")["count"], 11);
    assert_eq!(player.json("say фламинго")["state"], "won");
    player.json("chain add окунь");
    assert_eq!(player.json("chain show")["state"], "won");
    assert_eq!(player.json("chain new start=окунь")["letter"], "н");
    assert!(player.refusal("chain new 1 start=окунь").contains("not in the list"));
    assert!(player.refusal("chain add ОКУНЬ").contains("already"));
    assert!(player.refusal("chain add 123").contains("letter"));
}

#[test]
fn editing_a_theme_leaves_the_loaded_list_alone() {
    let folder = Folder::new();
    let (mut player, _) = after(&[&load(&folder, "cat\ntiger\n"), "chain new skip=r", "chain add rat"]);
    for line in ["chain new 1", "chain add ёж", "chain new start=me"] {
        player.json(line);
    }
    assert_eq!(player.json("chain words")["words"], json!(["cat", "tiger", "rat"]));
    assert_eq!(player.json("chain new start=tiger")["letter"], "r");
    ["chain remove cat", "chain remove rat"].into_iter().for_each(|line| drop(player.json(line)));
    assert!(player.refusal("chain remove tiger").contains("cannot be empty"));
}

#[test]
fn matches_differ_and_leave_the_game_as_it_is() {
    let (mut player, _) = after(&["chain new en-countries start=Oman"]);
    let before = player.json("chain show");
    let [one, other] = [(); 2].map(|()| player.json("chain match random random"));
    assert_ne!(one["words"], other["words"]);
    assert_eq!(one["winner"] == "first", strings(&one["words"]).len() % 2 == 1);
    assert_eq!(player.json("chain show"), before);
}

#[test]
fn solve_all_shows_every_word() {
    let (mut player, words) = after(&["load examples:/chain/fruit.txt", "chain words"]);
    let shows_all = |text: String| strings(&words["words"]).iter().all(|word| text.contains(word));
    assert!(!shows_all(player.text("chain solve")) && shows_all(player.text("chain solve all")));
}

#[test]
fn suggested_commands_can_be_typed_as_they_are_shown() {
    let folder = Folder::new();
    for word in ["a # ba", "a \"b\" a", "a=b;a", "a $b a", "a'ba", "a 5\" a"] {
        let add = format!("chain add \"{}\"", word.replace('"', "\"\""));
        let (mut player, _) = after(&[&load(&folder, "ba\nzz\n"), &add, "chain new start=ba"]);
        let hint = suggested_commands(&player.text("chain hint")).remove(0);
        assert_eq!(player.json(&hint)["accepted"], true, "{hint}");

        player.json("chain new start=ba");
        let typed = format!("say \"{}xyz\"", word.replace('"', "\"\""));
        let addition = suggested_commands(&player.text(&typed)).pop().unwrap();
        player.json(&addition);
        assert_eq!(strings(&player.json("chain words")["words"]).pop().unwrap(), format!("{word}xyz"));
    }
}

#[test]
fn lists_in_other_scripts_link_by_their_letters() {
    let folder = Folder::new();
    for words in [
        "りんご\nゴリラ\nらっぱ\nパンダ",
        "コーヒー\nヒツジ\nジテンシャ\nヤギ",
        "שלום\nמים\nמלך\nכלב",
        "पानी\nनीला\nलाल",
    ] {
        let longest = last(&[&load(&folder, words), "chain longest"]);
        assert_eq!(strings(&longest["words"]), words.lines().collect::<Vec<_>>());
    }
}

#[test]
fn a_turkish_list_links_by_two_letters_i_and_accepts_either_on_the_keyboard() {
    let folder = Folder::new();
    let (mut player, _) = after(&[&load(&folder, "Ağrı\nIsparta\nİzmir\n"), "chain new start=AĞRI"]);
    assert_eq!(player.json("say Izmir")["reason"], "letter");
    assert_eq!(player.json("say isparta")["accepted"], true);
}

#[test]
fn a_hint_for_three_teams_claims_a_win_only_for_a_word_that_ends_the_game() {
    let folder = Folder::new();
    let hint = |words| last(&[&load(&folder, words), "chain new players=A,B,C start=xa", "chain hint why"]);
    assert_eq!(hint("xa\nab\nbc\ncd\n")["verdict"], "unproven");
    assert_eq!(
        hint("xa\nab\nbc\ncd\naz\n"),
        json!({ "ok": true, "word": "az", "verdict": "wins", "replies": [] })
    );
}

#[test]
fn a_save_keeps_teams_edits_and_words_as_they_were_said() {
    let folder = Folder::new();
    let strict = load(&folder, "ırmak\nkapı\ninek\ncaña\ncana\n") + " accents=strict";
    let file = folder.word("game.json");
    let (mut player, _) = after(&[
        &strict,
        "chain new en-countries lenient players=A,B,C start=Bangladesh",
        "say Holland",
        "chain resign",
        "say Denmark",
        "chain remove Denmark",
        "chain remove UK",
        "chain add Kernow",
        &format!("save {file}"),
    ]);
    let mut restored = Player::new(2);
    restored.json(&format!("load {file}"));
    for line in [
        "chain show",
        "chain words",
        "say Netherlands",
        "say Britain",
        "say Kernow",
        "chain show",
        "chain new start=KAPI",
        "say inek",
        "chain words",
    ] {
        assert_eq!(restored.attempt(line), player.attempt(line), "{line}");
    }
}

#[test]
fn passes_are_saved_and_end_the_game_when_all_have_passed() {
    let folder = Folder::new();
    let (mut player, passed) = after(&["chain new de-animals players=A,B", "say der Hund", "chain pass"]);
    assert_eq!([&passed["turn"], &passed["letter"], &passed["state"]], ["A", "d", "playing"]);
    player.json(&format!("save {}", folder.word("s.json")));
    let (mut player, ended) = after(&[&format!("load {}", folder.word("s.json")), "chain pass"]);
    assert_eq!([&ended["winner"], &ended["state"]], ["A", "won"]);
    assert!(player.refusal("say Dachs").contains("over"));
    player.json("chain new de-animals");
    assert!(player.refusal("chain pass").contains("only a team"));
}

#[test]
fn a_word_that_the_theme_only_knows_saves_a_game_in_which_the_list_has_no_word() {
    let (mut player, _) = after(&["chain new en-countries start=Bangladesh"]);
    for word in ["Haiti", "Honduras", "Hungary"] {
        player.json(&format!("chain remove {word}"));
    }
    assert_eq!(player.json("chain show")["state"], "lost");
    assert!(player.refusal("say Hogwarts").contains("over"));
    assert_eq!(player.json("say Holland")["accepted"], true);
}
