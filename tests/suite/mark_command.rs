//! Marking saved outputs: a right one passes, and a wrong one never does.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::common::{Folder, Player, seeded};

/// What a right program prints in a game that is played to its end, and the option that marks it.
fn transcript(game: &str, seed: u64, folder: &Folder) -> (String, String) {
    let mut player = Player::new(seed);
    player.json("lang original");
    let lines: &[&str] = match game {
        "room" => return (room_transcript(&mut player, seed), String::new()),
        "chain" => return (chain_transcript(&mut player), String::new()),
        "who" => &["load CASE/personaggi.txt", "load CASE/domande.txt"],
        "hop" => &["hop CASE/hopsen.txt"],
        _ => &["load CASE/palabras.csv", "cross new -s"],
    };
    let number = seed % 3 + 1;
    let case = folder.word(&format!("lab/0{number}"));
    player.json(&format!("lab {game} {} cases={number}", folder.word("lab")));
    (lines.iter().map(|line| player.text(&line.replace("CASE", &case))).collect(), format!("case={case}"))
}

/// Escapes a few levels, then walks off the grid.
fn room_transcript(player: &mut Player, seed: u64) -> String {
    let mut printed = player.text("room new");
    for _ in 0..seed % 3 {
        let path = player.json("room solve dfs");
        printed += &player.text(&format!("move {}", path["path"].as_str().unwrap()));
    }
    printed + &player.text("move nnnnn")
}

/// Plays a whole game, with a wrong word before each right one. The typed words are shown too.
fn chain_transcript(player: &mut Player) -> String {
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
fn damaged(game: &str, printed: &str, line: Index, character: Index) -> (String, usize) {
    let mut lines: Vec<String> = printed.lines().map(String::from).collect();
    let grid_start = lines.iter().position(|line| line == "SOLUCION").map_or(0, |heading| heading + 3);
    let can_change = |character: char| {
        if game == "hop" {
            character.is_ascii_digit()
        } else {
            character.is_alphanumeric() || (game == "room" && character == '.')
        }
    };
    // In a crossword, the label `H` is no part of the grid.
    let margin = usize::from(game == "cross");
    let fixed: Vec<usize> = (grid_start..lines.len())
        .filter(|&index| lines[index] != "трактор" && lines[index].contains(can_change))
        .collect();
    let index = *line.get(&fixed);
    let places = lines[index].char_indices().filter(|&(offset, old)| offset >= margin && can_change(old));
    let &(offset, old) = character.get(&places.collect::<Vec<_>>());
    let new = match old.to_digit(10) {
        Some(digit) => ((digit + 1) % 10).to_string(),
        None if old == 'ж' => "Ю".to_owned(),
        None => "Ж".to_owned(),
    };
    lines[index].replace_range(offset..offset + old.len_utf8(), &new);
    (lines.join("\n"), index + 1)
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_right_output_passes_and_a_damaged_one_does_not(
        game in select(&["who", "chain", "room", "cross", "hop"][..]),
        seed in 0..10_000_u64,
        damages in prop::collection::vec(any::<(Index, Index)>(), 20),
    ) {
        let folder = Folder::new();
        let (printed, case) = transcript(game, seed, &folder);
        let mark = |output: &str| {
            let line = format!("mark {game} {} {case} strict", folder.write("out.txt", output));
            Player::new(0).json(&line)["results"][0].clone()
        };
        prop_assert_eq!(&mark(&printed)["verdict"], "pass", "{}{}", printed, mark(&printed));
        for (line, character) in damages {
            let (output, at) = damaged(game, &printed, line, character);
            let result = mark(&output);
            prop_assert!(result["verdict"] != "pass", "line {} of\n{}", at, output);
            prop_assert!(game != "who" || result["slip"] != "wording" || result["line"] == at);
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_whose_name_is_not_utf8_is_still_marked() {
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
        "\u{feff}Bella gewinnt nach 1 Runde".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>(),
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
            && report.contains("tie-to-amira")
            && report.contains("\r\n\"'=cmd.txt\",\"pass\""),
        "{report}"
    );
}

/// The verdict and the slip of one output.
fn marked(folder: &Folder, game: &str, output: impl AsRef<[u8]>, options: &str) -> (String, String) {
    let line =
        format!("mark {game} {} case={} {options}", folder.write("out.txt", output), folder.word("case"));
    let result = Player::new(0).json(&line)["results"][0].clone();
    let field = |name: &str| result[name].as_str().unwrap_or_default().to_owned();
    (field("verdict"), field("slip"))
}

#[test]
fn a_missing_expected_output_is_worked_out_and_only_strict_needs_the_wording() {
    let folder = Folder::new();
    folder.write("case/personaggi.txt", "Nome;Barba\nAda;NO\nUgo;SI\n");
    folder.write("case/domande1.txt", "Barba=SI\n");
    let output = "ada@Mac lab % python3 chi.py\n['Ugo', 'Ada']\n['Ugo']\nYou win\nada@Mac lab % ";
    assert_eq!(marked(&folder, "who", output, "").0, "pass");
    assert_eq!(marked(&folder, "who", output, "strict").1, "wording");
    assert_eq!(marked(&folder, "who", output.replace("win", "lose"), "").1, "wrong-verdict");
}

#[test]
fn the_rule_set_comes_from_the_option_or_from_the_expected_output() {
    let folder = Folder::new();
    folder.write("case/hopsen.txt", "äzzz");
    assert_eq!(marked(&folder, "hop", "Bela gewinnt", "").1, "other-rules");
    assert_eq!(marked(&folder, "hop", "Bela gewinnt", "rules=bwinf").0, "pass");
    assert_eq!(marked(&folder, "hop", "Bela gewinnt", "rules=bwinf strict").1, "wording");
    folder.write("case/expected.txt", "Bella hat nach 1 runden gewonnen!\n");
    assert_eq!(marked(&folder, "hop", "Bela gewinnt", "").0, "pass");
    assert!(Player::new(0).refusal("mark who x.txt rules=bwinf").contains("only `hop`"));
}

#[test]
fn a_crash_is_named_and_a_cut_letter_is_passed_over() {
    let folder = Folder::new();
    folder.write("case/hopsen.txt", "zz");
    let traceback =
        "Traceback (most recent call last):\n  File \"a.py\", line 3, in <module>\nKeyError: 'ä'\n";
    assert_eq!(marked(&folder, "hop", traceback, ""), ("unreadable".into(), "crash".into()));
    assert_eq!(
        marked(&folder, "hop", format!("Bela gewinnt\n{traceback}"), ""),
        ("fail".into(), "crash".into())
    );
    assert_eq!(marked(&folder, "hop", ["Bela gewinnt. Schön".as_bytes(), b"\xc3"].concat(), "").0, "pass");
}

#[test]
fn a_report_can_be_a_workbook_or_csv_and_nothing_else() {
    let folder = Folder::new();
    folder.write("case/hopsen.txt", "zz");
    marked(&folder, "hop", "Amira", &format!("report={}", folder.word("marks.xlsx")));
    let mut workbook = calamine::open_workbook_auto(folder.path("marks.xlsx")).unwrap();
    let sheet = calamine::Reader::worksheet_range_at(&mut workbook, 0).unwrap().unwrap();
    assert_eq!([1, 2, 4].map(|column| sheet[1][column].to_string()), ["fail", "1", "wrong-winner"]);
    assert!(Player::new(0).refusal("mark hop out.txt report=marks.txt").contains(".csv or .xlsx"));
    marked(&folder, "hop", "Amira", &format!("report={}", folder.word("marks.csv")));
    assert!(
        folder.read("marks.csv").starts_with("\u{feff}\"file\",\"verdict\",\"line\",\"why\",\"slip\"\r\n")
    );
}

#[test]
fn a_room_transcript_needs_the_original_wording_only_when_strict() {
    let folder = Folder::new();
    folder.write("anna.txt", "Room 1\nG.\n.U\nWhere to? e\n.G\n.U\nWhere to? n\nOuch.\n");
    assert!(folder.run(&["mark", "room", "anna.txt"]).out.contains("1 pass"));
    assert!(folder.run(&["mark", "room", "anna.txt", "strict"]).out.contains("1 fail"));
}

#[test]
fn a_case_gives_word_chain_other_lists() {
    let folder = Folder::new();
    folder.write("anna.txt", "Bot: toad\nYou: dog\nBot: goat\nYou: tiger\nI give up.\n");
    folder.write("case/words.txt", "Animals:\ntoad, dog, goat, tiger, rat\n");
    folder.write("short/words.txt", "toad, dog\n");
    let mark = |case: &[&str]| folder.run(&[&["--json", "mark", "chain", "anna.txt"], case].concat()).out;
    assert!(mark(&[]).contains("no-opening"));
    assert!(mark(&["case=case"]).contains("bot-gives-up"));
    assert!(mark(&["case=short"]).contains("no word list was found"));
}
