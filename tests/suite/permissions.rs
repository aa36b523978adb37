//! What a script may do, and which files `save` may replace.

use ludoteca::{Ludoteca, Options};

use crate::common::{Folder, Player};

/// A working folder with a lesson's folder in it, and a private folder beside it.
fn course() -> Folder {
    let folder = Folder::new();
    for file in ["private/t.txt", "work/data/t.txt", "work/.hidden/t.txt", "work/lesson/thesis.txt"] {
        folder.write(file, "Precious words.");
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("../../private", folder.path("work/lesson/link")).unwrap();
    folder
}

/// The error of a script, if it fails.
fn error_of(folder: &Folder, flags: &[&str], script: &str) -> Option<String> {
    folder.write("work/lesson/a.ludo", script);
    let mut program = folder.program();
    let output = program.current_dir(folder.path("work")).args(flags).arg("lesson/a.ludo").output().unwrap();
    (!output.status.success()).then(|| String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_script_uses_its_own_folder_the_working_folder_and_its_own_files() {
    let script = "hop ../data/t.txt\nhop thesis.txt\nhop examples:/hop/regen.txt\n\
        save new.json\nsave new.json\nlab hop cases cases=1\nlab hop cases cases=1 force\n";
    assert_eq!(error_of(&course(), &[], script), None);
}

#[test]
fn everything_else_needs_permission() {
    let mut scripts = vec![
        "hop load ../../private/t.txt",
        "hop load ../.hidden/t.txt",
        "for file in ../../private/*: print file",
        "mark room ../../private",
        "save thesis.txt force",
        "save ../new.json",
        "save .profile",
        "lab hop ../cases cases=1",
    ];
    if cfg!(unix) {
        scripts.extend(["hop load link/t.txt", "save link/new.json"]);
    }
    for script in scripts {
        let folder = course();
        let error = error_of(&folder, &[], script).unwrap_or_default();
        assert!(error.contains("--allow-files"), "{script}: {error}");
        assert_eq!(folder.read("work/lesson/thesis.txt"), "Precious words.");
        assert_eq!(error_of(&folder, &["--allow-files"], script), None, "{script}");
    }
}

#[test]
fn a_file_that_a_replay_wrote_in_memory_is_not_the_sessions_own() {
    let folder = course();
    folder.write("work/lesson/inner.ludo", "save thesis.txt force");
    let error = error_of(&folder, &[], "demo inner.ludo cast=a.cast\nrun inner.ludo").unwrap();
    assert!(error.contains("inner.ludo:1") && folder.path("work/lesson/a.cast").exists(), "{error}");
    assert_eq!(folder.read("work/lesson/thesis.txt"), "Precious words.");
}

#[test]
fn the_rust_api_has_the_same_permission() {
    let folder = course();
    let run = format!("run {}", folder.write("work/lesson/a.ludo", "hop ../../private/t.txt"));
    let succeeds = |options| Ludoteca::new(options).run(&run).is_ok();
    assert_eq!([Options::default(), Options::default().allow_files()].map(succeeds), [false, true]);
}

#[test]
fn a_scripts_function_gains_no_rights_by_calling_the_users_function() {
    let (folder, mut player) = (course(), Player::new(1));
    let script = format!("def helper(): race({}, false)", folder.word("private/t.txt"));
    player.json(&format!("run {}", folder.write("work/lesson/a.ludo", script)));
    player.json("def race(file, is_outer):\n if is_outer:\n  trials: helper()\n else:\n  hop $file");
    for line in ["helper()", "race(0, true)"] {
        assert!(player.refusal(line).contains("--allow-files"), "{line}");
    }
}

#[test]
fn a_handout_is_recorded_with_the_rights_of_the_user() {
    let (folder, mut player) = (course(), Player::new(1));
    player.json(&format!("hop {}", folder.word("private/t.txt")));
    player.json(&format!("record {}", folder.word("work/notes.md")));
    assert!(folder.read("work/notes.md").contains("13 letters"));
}

#[test]
fn save_replaces_only_the_save_that_the_session_has_loaded_or_written() {
    let folder = Folder::new();
    let [save, load] = ["save", "load"].map(|verb| format!("{verb} {}", folder.word("monday.json")));
    let (mut monday, mut tuesday) = (Player::new(1), Player::new(2));
    monday.json(&save);
    monday.json(&save);
    assert!(tuesday.refusal(&save).contains("force"));
    tuesday.json(&load);
    tuesday.json("ask Barba=SI");
    tuesday.json(&save);
    assert!(monday.refusal(&save).contains("force"), "the other session has changed the file");
}

#[test]
fn a_script_reads_a_file_of_this_session_only_until_somebody_changes_it() {
    let folder = course();
    let run = format!("run {}", folder.write("work/lesson/a.ludo", "hop load ../../private/own.json"));
    let mut player = Player::new(0);
    player.json(&format!("save {}", folder.word("private/own.json")));
    player.json(&run);
    folder.write("private/own.json", "Precious words.");
    assert!(player.refusal(&run).contains("--allow-files"));
}
