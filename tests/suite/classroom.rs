//! Labs, and marking that never passes a wrong output.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::Value;

use crate::common::{Folder, Player, seeded, strings};

fn original(seed: u64) -> Player {
    let mut player = Player::new(seed);
    player.json("lang original");
    player
}

/// What a right program prints in a game that is played to its end, and the option that marks it.
fn transcript(game: &str, seed: u64, folder: &Folder) -> (String, String) {
    let mut player = original(seed);
    let lines: &[&str] = match game {
        "room" => return (room(&mut player, seed), String::new()),
        "chain" => return (chain(&mut player), String::new()),
        "who" => &["load CASE/personaggi.txt", "load CASE/domande.txt"],
        "hop" => &["hop CASE/hopsen.txt"],
        _ => &["load CASE/palabras.csv", "cross new -s"],
    };
    let (number, case) = (seed % 3 + 1, folder.word(&format!("lab/0{}", seed % 3 + 1)));
    player.json(&format!("lab {game} {} cases={number}", folder.word("lab")));
    (lines.iter().map(|line| player.text(&line.replace("CASE", &case))).collect(), format!("case={case}"))
}

/// Escapes a few levels, then walks off the grid.
fn room(player: &mut Player, seed: u64) -> String {
    let mut printed = player.text("room new");
    for _ in 0..seed % 3 {
        let path = player.json("room solve dfs");
        printed += &player.text(&format!("move {}", path["path"].as_str().unwrap()));
    }
    printed + &player.text("move nnnnn")
}

/// With the typed words, as a terminal shows them.
fn chain(player: &mut Player) -> String {
    let mut printed = player.text("chain new") + "1\n" + &player.text("chain new 1 bot=random");
    while let Some(word) = player.attempt("chain hint")["word"].as_str() {
        printed += &format!(
            "трактор\n{}{word}\n{}",
            player.text("say трактор"),
            player.text(&format!("say {word}"))
        );
    }
    printed
}

/// Changes one letter or digit of a line that the rules fix, and gives that line's number.
fn damaged(game: &str, printed: &str, line: Index, sign: Index) -> (String, usize) {
    let mut lines: Vec<String> = printed.lines().map(String::from).collect();
    let grid_start = lines.iter().position(|line| line == "SOLUCION").map_or(0, |heading| heading + 3);
    let can_change = |sign: char| {
        if game == "hop" {
            sign.is_ascii_digit()
        } else {
            sign.is_alphanumeric() || (game == "room" && sign == '.')
        }
    };
    let fixed: Vec<usize> = (grid_start..lines.len())
        .filter(|&index| lines[index] != "трактор" && lines[index].contains(can_change))
        .collect();
    let index = *line.get(&fixed);
    let &(offset, old) =
        sign.get(&lines[index].char_indices().filter(|(_, sign)| can_change(*sign)).collect::<Vec<_>>());
    let new = if old.is_ascii_digit() { ((old as u8 - b'0' + 1) % 10).to_string() } else { "Ж".to_owned() };
    lines[index].replace_range(
        offset..offset + old.len_utf8(),
        if new.to_lowercase() == old.to_string() { "Ю" } else { &new },
    );
    (lines.join("\n"), index + 1)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_right_output_passes_and_a_damaged_one_does_not(
        game in select(&["who", "chain", "room", "cross", "hop"][..]),
        seed in 0..10_000_u64,
        damages in prop::collection::vec(any::<(Index, Index)>(), 20),
    ) {
        let folder = Folder::new();
        let (printed, case) = transcript(game, seed, &folder);
        let mark = |output: &str| Player::new(0).json(&format!("mark {game} {} {case} strict", folder.write("out.txt", output)))["results"][0].clone();
        prop_assert_eq!(&mark(&printed)["verdict"], "pass", "{}{}", printed, mark(&printed));
        for (line, sign) in damages {
            let (output, at) = damaged(game, &printed, line, sign);
            let result = mark(&output);
            prop_assert!(result["verdict"] != "pass", "line {} of\n{}", at, output);
            prop_assert!(game != "who" || result["line"] == at);
        }
    }
}

#[test]
fn a_lab_covers_the_traps_and_its_index_makes_it_again() {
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
#[cfg(target_os = "linux")]
fn a_name_out_of_a_windows_archive_is_still_marked() {
    use std::os::unix::ffi::OsStrExt;
    let folder = Folder::new();
    folder.write("case/hopsen.txt", "zz");
    std::fs::create_dir(folder.path("in")).unwrap();
    std::fs::write(folder.path("in").join(std::ffi::OsStr::from_bytes(b"M\xfcller.txt")), "Bella 1").unwrap();
    assert!(folder.run(&["mark", "hop", "in", "case=case"]).out.contains("1 pass"));
}

#[test]
fn a_folder_is_marked_whatever_is_in_it_and_the_report_stays_text() {
    let folder = Folder::new();
    folder.write("case/hopsen.txt", "zz");
    folder.write(
        "in/=cmd.txt",
        "Bella gewinnt nach 1 Runde".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>(),
    );
    folder.write("in/b/out.txt", "Amira 1");
    folder.write("in/c.txt", "");
    folder.write("in/d.pyc", b"\xa7\r\r\n\0\0\0\0\xe3\x01\x17\x99\x45\x32");
    folder.write("in/e.txt", "Bella 1\n".repeat(600_000));
    std::fs::copy(folder.path("in/=cmd.txt"), folder.path("=cmd.txt")).unwrap();
    let done = folder.run(&["mark", "hop", "in", "=cmd.txt", "case=case", "report=marks.csv"]);
    assert!(done.status == 0 && done.out.contains("6 outputs: 2 pass, 1 fail, 3 unreadable."), "{done:?}");
    let report = folder.read("marks.csv");
    assert!(
        report.starts_with('\u{feff}')
            && report.contains("Amira moves first")
            && report.contains("\r\n\"'=cmd.txt\",\"pass\""),
        "{report}"
    );
}
