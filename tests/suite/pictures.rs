//! The command `picture`, for every game and language.

use std::fs;

use crate::common::{Folder, Player};

/// Runs the lines, and gives the SVG picture of the game.
fn svg_after(player: &mut Player, lines: &[&str]) -> String {
    let folder = Folder::new();
    lines.iter().for_each(|line| drop(player.json(line)));
    player.json(&format!("picture {}", folder.word("game.svg")));
    folder.read("game.svg")
}

#[test]
fn every_game_has_a_pdf_in_every_language() {
    let folder = Folder::new();
    for language in ["en", "de", "es", "it", "ru"] {
        let mut player = Player::new(1);
        player.json(&format!("lang {language}"));
        for start in
            ["load examples:/who/pets.csv", "chain new 1", "room new; room solve", "cross new", "hop"]
        {
            start.split("; ").for_each(|line| drop(player.json(line)));
            player.json(&format!("picture {} force", folder.word("game.pdf")));
            assert!(fs::read(folder.path("game.pdf")).unwrap().starts_with(b"%PDF"), "{language}: {start}");
        }
    }
}

#[test]
fn a_picture_follows_the_game_and_the_language() {
    let mut player = Player::new(1);
    let mut expect =
        |lines: &[&str], text: &str| assert!(svg_after(&mut player, lines).contains(text), "{lines:?}");
    expect(&["ask Barba=SI"], ">4 of 24 left after 1 question<");
    expect(&["ask Barba=NO"], ">0 of 24 left after 2 questions<");
    expect(&["chain new en-animals players=Owls,Bees start=cat", "say tiger"], ">Owls<");
    expect(&["room new level=3 at=0,0", "move sse"], ">Your steps: 3<");
    expect(&["room solve astar"], ">Cells that astar expanded: ");
    expect(&["hop excerpt=50"], "on a text of 50 letters");
    expect(&["hop random=70000"], "on a text of 70,000 letters");
    expect(&["lang de", "cross new"], ">Waagerecht<");
}

#[test]
fn a_game_with_nothing_to_show_still_has_a_well_formed_picture() {
    let folder = Folder::new();
    let rows: String = (0..60).map(|number| format!("<P{number}>;{}\n", number % 2)).collect();
    let load = format!("who load {}", folder.write("many.csv", format!("Name;Odd\n{rows}")));
    for lines in
        [&[load.as_str(), "ask Odd=1", "ask Odd=0"][..], &["chain new en-animals start=me", "chain resign"]]
    {
        let svg = svg_after(&mut Player::new(1), lines);
        assert!(
            !svg.contains("NaN") && !svg.contains("inf") && svg.contains("viewBox=\"0 0 960 540\""),
            "{svg}"
        );
    }
    assert!(svg_after(&mut Player::new(1), &[&load]).contains(">&lt;P0&gt;<"));
}

#[test]
fn a_picture_needs_a_game_and_a_known_ending_and_replaces_no_file() {
    let (folder, mut player) = (Folder::new(), Player::new(1));
    let picture = |name| format!("picture {}", folder.word(name));
    assert!(player.refusal(&picture("a.svg")).contains("no game to draw yet"));
    player.json("who new");
    assert!(player.refusal(&picture("a.png")).contains("only as SVG or PDF"));
    folder.write("a.svg", "mine");
    assert!(player.refusal(&picture("a.svg")).contains("force"));
    assert_eq!(folder.read("a.svg"), "mine");
}
