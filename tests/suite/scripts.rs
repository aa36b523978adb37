//! Scripts, recordings and casts, and what they may write.

use serde_json::Value;

use crate::common::{Folder, Player};

#[test]
fn a_script_finds_its_files_and_names_the_line_at_fault() {
    let folder = Folder::new();
    folder.write("week/text.txt", "zz");
    folder.write("week/inner.ludo", "hop text.txt\n\nask Brba=SI\n");
    folder.write("week/main.ludo", "\u{feff}#!/usr/bin/env ludoteca\r\nrun inner.ludo\r\n");
    let done = folder.run(&["week/main.ludo", "--echo"]);
    assert!(done.out.contains("> hop text.txt\nBella wins"), "{done:?}");
    assert!(
        done.err.contains("inner.ludo:3: unknown attribute")
            && done.err.contains("ask Brba=SI\n           ^^^^\n"),
        "{}",
        done.err
    );
}

#[test]
fn a_script_that_runs_itself_is_stopped_even_when_keeping_going() {
    let folder = Folder::new();
    folder.write("loop.ludo", "run loop.ludo\nrun loop.ludo\n");
    let done = folder.run(&["--keep-going", "loop.ludo"]);
    assert_eq!((done.status, done.err.matches("nested 32 deep").count()), (1, 1));
}

#[test]
fn a_script_writes_only_beneath_its_folder() {
    let folder = Folder::new();
    let precious = folder.write("notes.txt", "precious");
    folder.write("other/writer.ludo", "save own.json\n");
    folder.write("week/a.ludo", "");
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", folder.path("week/link")).unwrap();
    let absolute = format!("save {precious} force");
    for line in [
        "save ../notes.txt force",
        "save link/notes.txt force",
        &absolute,
        "lab hop new/../../out",
        "run ../other/writer.ludo",
    ] {
        folder.write("week/a.ludo", line);
        assert_eq!(folder.run(&["week/a.ludo"]).status, 1, "{line}");
    }
    assert_eq!(folder.read("notes.txt"), "precious");
    assert_eq!(folder.run(&["other/writer.ludo"]).status, 0);
}

#[test]
fn only_force_replaces_a_file_but_a_save_replaces_a_save() {
    let (folder, mut player) = (Folder::new(), Player::new(1));
    player.json("cross new");
    for (command, name) in [
        ("save ", "a.txt"),
        ("record ", "a.ludo"),
        ("cross export ", "a.svg"),
        ("who tree ", "b.svg"),
        ("who isolate Joe out=", "b.txt"),
        ("demo hop cast=", "a.cast"),
    ] {
        let line = format!("{command}{}", folder.write(name, "precious"));
        assert!(player.refusal(&line).contains("force") && folder.read(name) == "precious", "{line}");
        player.json(&format!("{line} force"));
        assert_ne!(folder.read(name), "precious");
    }
    player.json(&format!("save {}", folder.word("a.txt")));
    assert!(player.refusal(&format!("save {}", folder.word("c.ludo"))).contains("record"));
}

#[test]
fn a_recording_spells_commands_out_and_fits_paths_to_its_folder() {
    let folder = Folder::new();
    folder.write("hopsen2.txt", "abc");
    folder.write("out/my list", "cat\ntiger\n");
    let lines = "hop 2 # two\n  chain load \"out/my list\"\nnew\nsave s.json\nask Brba\nrecord out/r.ludo\n";
    folder.pipe(&["--seed", "5", "--lang", "original", "--keep-going"], lines);
    assert_eq!(
        folder.read("out/r.ludo"),
        "seed 5\nlang original\nhop ../hopsen2.txt # two\nchain load \"./my list\"\nchain new\n"
    );
}

#[test]
fn a_recording_warns_of_what_it_cannot_replay_and_never_checks_itself() {
    let folder = Folder::new();
    let done = folder.pipe(
        &[],
        "save s.json\nload s.json\nsave ./s.json\nrecord n.md\ncheck n.md\nrecord n.md force\ncheck n.md\n",
    );
    assert!(done.status == 0 && done.err.contains("s.json no longer holds"), "{done:?}");
}

#[test]
fn a_cast_plays_in_order_and_leaves_the_session_alone() {
    let (folder, mut player) = (Folder::new(), Player::new(1));
    let talk = folder.write("talk.ludo", "# Who has a beard?\nask Barba=SI\n");
    player.json(&format!("demo {talk} cast={}", folder.word("talk.cast")));
    let lines: Vec<Value> =
        folder.read("talk.cast").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let shown: String = lines[1..].iter().map(|event| event[2].as_str().unwrap()).collect();
    assert!(lines[0]["version"] == 2 && lines[1..].is_sorted_by_key(|event| event[0].as_f64()));
    assert!(shown.find("beard") < shown.find("Richard") && shown.contains("beard"));
    assert!(player.refusal("undo").contains("nothing"));
}

#[test]
fn the_limit_on_values_holds_across_scripts_that_run_each_other() {
    let folder = Folder::new();
    let hold =
        "def hold(next):\n    let text = \"x\"\n    repeat 23: let text = text + text\n    run $next\n";
    folder.write("hold.ludo", hold);
    folder.write("empty.ludo", "print 1\n");
    folder.write("deeper.ludo", "hold(\"deeper.ludo\")\n");
    folder.write("again.ludo", "repeat 20: hold(\"empty.ludo\")\n");
    let run = |script| folder.run(&["-e", "run hold.ludo", script]);
    let (deeper, again) = (run("deeper.ludo"), run("again.ludo"));
    assert!(deeper.err.contains("all values together are too large"), "{deeper:?}");
    assert_eq!(again.status, 0, "{again:?}");
}
