//! `test` from outside, on programs for the system's shell, so that no other language is needed.

use std::fs;
use std::io::Write;

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;

use crate::common::Folder;

/// A right solution of `hop`, after `start`, which may set `file`.
pub fn solution(start: &str) -> String {
    const RACE: &str = r#"
sed 's/ä/ae/g; s/Ä/ae/g; s/ö/oe/g; s/Ö/oe/g; s/ü/ue/g; s/Ü/ue/g; s/ß/ss/g' "$file" | LC_ALL=C tr -cd a-zA-Z | awk '
function hops(at, n) { for (; at <= length($0); n++) at += index("abcdefghijklmnopqrstuvwxyz", tolower(substr($0, at, 1))); return n }
{ print (hops(1) <= hops(2) ? "Bela" : "Amira"), "gewinnt" }'
"#;
    format!("#!/bin/sh\nfile=hopsen1.txt\n{start}{RACE}")
}

pub fn results(folder: &Folder, arguments: &[&str]) -> Vec<Value> {
    let finished = folder.run(&[&["--json", "--seed", "1", "test", "hop", "unconfined"], arguments].concat());
    let reply: Value = serde_json::from_str(&finished.out).unwrap();
    reply["results"].as_array().unwrap_or_else(|| panic!("{reply}")).clone()
}

pub fn column(results: &[Value], field: &str) -> Value {
    results.iter().map(|result| result[field].clone()).collect()
}

pub fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, content) in entries {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn the_exit_status_says_whether_the_program_passed() {
    let folder = Folder::new();
    folder.write("right", solution("printf 'Datei? '; read file"));
    folder.write("wrong", solution("").replace("<=", ">"));
    let [right, wrong] = ["right", "wrong"].map(|name| folder.run(&["test", "hop", name, "unconfined"]));
    assert_eq!((right.status, wrong.status), (0, 3), "{right:?} {wrong:?}");
    assert!(right.out.contains('✓') && !right.out.contains('✗') && wrong.out.contains('✗'));
}

#[test]
fn too_few_cases_for_all_requirements_are_pointed_out() {
    let folder = Folder::new();
    folder.write("right", solution(""));
    let warning = |cases| folder.run(&["test", "hop", "right", "unconfined", cases]).err;
    assert!(warning("cases=3").contains("a wrong program can pass"));
    assert_eq!(warning("cases=30"), "");
}

#[test]
fn a_page_shows_the_seed_the_input_under_its_opened_name_the_output_and_the_source() {
    let folder = Folder::new();
    folder.write("race", solution("file=mein-text.txt; echo '<i>Start</i>'").replace("<= hops", "< hops"));
    let shown = folder
        .run(&[
            "--seed",
            "7",
            "test",
            "hop",
            "race",
            "unconfined",
            "cases=5",
            "feedback=pages",
            "report=r.csv",
        ])
        .out;
    assert!(shown.contains("mein-text.txt:") && shown.contains('↵') && shown.contains("seed 7"), "{shown}");
    let page = folder.read("pages/race.html");
    for part in [
        "seed 7",
        "mein-text.txt:",
        "data-end=\"↵\"",
        "</summary><pre>\n&lt;i&gt;Start",
        "<span>file=hopsen1.txt</span>",
    ] {
        assert!(page.contains(part), "{part}\n{page}");
    }
    assert!(folder.read("r.csv").trim_end().ends_with(",7"));
}

#[test]
fn a_program_that_cannot_be_judged_has_an_empty_score() {
    let folder = Folder::new();
    folder.write("class/both", solution("echo 'Amira gewinnt'"));
    folder.write("class/right", solution(""));
    let found = results(&folder, &["class=class", "cases=2", "report=r.csv"]);
    assert_eq!(
        (column(&found, "verdict"), column(&found, "score")),
        (json!(["unreadable", "pass"]), json!([null, 100]))
    );
    assert!(found[0].get("score").is_some() && found[0]["why"].as_str().unwrap().contains("`strict`"));
    assert!(!folder.read("r.csv").contains("\"unreadable\",0"));
}

#[test]
fn the_seed_is_fixed_unless_the_user_sets_one_and_lab_writes_the_same_cases() {
    let folder = Folder::new();
    folder.write("race", "#!/bin/sh\ncat hopsen1.txt > /dev/null\n");
    let test = |before: &[&str]| -> Value {
        let arguments = [&["--json"], before, &["test", "hop", "race", "cases=1", "unconfined"]].concat();
        serde_json::from_str(folder.run(&arguments).out.lines().last().unwrap()).unwrap()
    };
    let (fixed, chosen) = (test(&[]), test(&["--seed", "5"]));
    assert_eq!((&fixed, &chosen), (&test(&["--seed", "1"]), &test(&["-e", "seed 5"])));
    assert_eq!([&fixed["seed"], &chosen["seed"]], [1, 5]);
    folder.run(&["--seed", "5", "lab", "hop", "lab", "cases=1"]);
    assert_eq!(chosen["results"][0]["input"]["hopsen.txt"], folder.read("lab/01/hopsen.txt"));
}

#[test]
fn a_script_runs_programs_only_when_it_is_allowed_to() {
    let folder = Folder::new();
    folder.write("right", solution(""));
    folder.write("marks.ludo", "test hop right cases=1 unconfined\n");
    assert!(folder.run(&["marks.ludo"]).err.contains("--allow-run"));
    assert_eq!(folder.run(&["--allow-run", "marks.ludo"]).status, 0);
}

#[test]
fn a_zip_from_moodle_gives_a_report_and_a_page_for_each_student() {
    let (folder, right) = (Folder::new(), solution(""));
    let class = zipped(&[
        ("Ada <b>_1_assignsubmission_file/work.zip", &zipped(&[("lab/race", right.as_bytes())])),
        ("Bo_2_assignsubmission_file_race", right.replace("<=", ">").as_bytes()),
        ("Bo_3_assignsubmission_file/essay.pdf", b"%PDF"),
        ("Cy_4_assignsubmission_file/work.zip", b"damaged"),
        ("__MACOSX/._race", b"\0"),
        ("../outside", right.as_bytes()),
    ]);
    folder.write("class.zip", class);
    let arguments = ["class=class.zip", "report=marks.csv", "feedback=pages"];
    let found = results(&folder, &arguments);
    assert_eq!(column(&found, "name"), json!(["Ada <b>", "Bo (2)", "Bo (3)", "Cy"]));
    assert_eq!(column(&found, "verdict"), json!(["pass", "fail", "broken", "broken"]));
    assert!(folder.read("marks.csv").lines().nth(1).unwrap().starts_with("\"Ada <b>\",\"pass\",100,"));
    assert!(folder.read("pages/Ada _b_.html").contains("<h1>Ada &lt;b&gt;</h1>"));
    assert_eq!(fs::read_dir(folder.path("pages")).unwrap().count(), 4);
    assert!(folder.run(&[&["test", "hop"], &arguments[..]].concat()).err.contains("force"));
}

#[test]
fn a_zip_that_unpacks_past_the_limit_fails_only_its_own_student() {
    let folder = Folder::new();
    folder.write("class/large.zip", zipped(&[("zeros.txt", &vec![0; 65 << 20])]));
    folder.write("class/right", solution(""));
    assert_eq!(column(&results(&folder, &["class=class", "cases=1"]), "slip"), json!(["cannot-read", null]));
}

#[test]
fn each_run_gets_a_fresh_copy_without_the_expected_answer() {
    let folder = Folder::new();
    folder.write("work/expected.txt", "Amira");
    folder.write("work/race", solution("[ -e used -o -e expected.txt ] && exit; touch used"));
    assert_eq!(results(&folder, &["work"])[0]["verdict"], "pass");
    assert!(!folder.path("work/used").exists());
}

#[test]
fn an_unusable_temporary_folder_is_an_error_and_no_mark() {
    let folder = Folder::new();
    folder.write("right", solution(""));
    let mut command = folder.program();
    command
        .args(["test", "hop", "right", "unconfined", "report=marks.csv"])
        .env("TMPDIR", folder.path("missing"));
    let output = command.output().unwrap();
    assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("TMPDIR"));
    assert!(!folder.path("marks.csv").exists());
}

#[test]
fn bad_options_are_refused_with_a_fix() {
    let folder = Folder::new();
    folder.write("right", solution(""));
    fs::create_dir(folder.path("empty")).unwrap();
    for (arguments, fix) in [
        (&[][..], "class="),
        (&["rigth"], "right"),
        (&["class=right"], "zip file"),
        (&["class=empty"], "no submissions"),
        (&["right", "timeout=0"], "0.1"),
        (&["right", "report=marks.pdf"], ".xlsx"),
    ] {
        let finished = folder.run(&[&["test", "hop"], arguments].concat());
        assert!(finished.status == 1 && finished.err.contains(fix), "{arguments:?}: {finished:?}");
    }
}

#[cfg(target_os = "linux")]
mod on_linux {
    use std::fs::File;
    use std::process::Stdio;
    use std::time::Duration;

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    /// A number of seconds that only this test passes to `sleep`.
    fn own_seconds(test: u8) -> String {
        format!("10{test}.{}", std::process::id())
    }

    fn is_sleeping(seconds: &str) -> bool {
        let command_line = format!("sleep\0{seconds}\0");
        let mut processes = fs::read_dir("/proc").unwrap().flatten();
        processes.any(|entry| {
            fs::read(entry.path().join("cmdline")).is_ok_and(|found| found == command_line.as_bytes())
        })
    }

    #[test]
    fn a_program_touches_only_its_own_copy() {
        let folder = Folder::new();
        let (marks, right) = (folder.write("marks.txt", "mine"), folder.write("class/right", solution("")));
        folder.write("class/copies", format!("#!/bin/sh\nsh {right}\n"));
        folder.write("class/writes", solution(&format!("echo gone > {marks} || exit")));
        let finished = folder.run(&["test", "hop", "class=class", "cases=1"]);
        assert!(finished.out.contains("Passed: 1 of 3"), "{finished:?}");
        assert_eq!(folder.read("marks.txt"), "mine");
    }

    #[test]
    fn a_child_that_leaves_its_group_is_ended_too() {
        let (folder, seconds) = (Folder::new(), own_seconds(1));
        folder.write("race", solution(&format!("sleep 0.1; (cd /; setsid sleep {seconds} &); sleep 0.1")));
        assert_eq!(results(&folder, &["race", "cases=1"])[0]["verdict"], "pass");
        assert!(!is_sleeping(&seconds));
    }

    #[test]
    fn a_signal_ends_the_program_and_leaves_no_report_and_no_temporary_folder() {
        for (number, signal) in (2..).zip([Signal::INT, Signal::TERM, Signal::HUP]) {
            let (folder, seconds) = (Folder::new(), own_seconds(number));
            folder.write("race", format!("#!/bin/sh\ntrap '' HUP INT\nsetsid sleep {seconds}\n"));
            fs::create_dir(folder.path("temporary")).unwrap();
            let mut command = folder.program();
            command.args(["test", "hop", "race", "timeout=100", "report=marks.csv"]).stdin(Stdio::null());
            command
                .env("TMPDIR", folder.path("temporary"))
                .stderr(File::create(folder.path("errors")).unwrap());
            let mut ludoteca = command.spawn().unwrap();
            while !is_sleeping(&seconds) {
                assert!(ludoteca.try_wait().unwrap().is_none(), "{}", folder.read("errors"));
                std::thread::sleep(Duration::from_millis(10));
            }
            kill_process(Pid::from_child(&ludoteca), signal).unwrap();
            assert!(!ludoteca.wait().unwrap().success());
            assert!(!is_sleeping(&seconds) && !folder.path("marks.csv").exists(), "{signal:?}");
            assert_eq!(fs::read_dir(folder.path("temporary")).unwrap().count(), 0, "{signal:?}");
        }
    }

    #[test]
    fn limits_hold_from_the_start_and_nothing_outside_changes_its_mode() {
        let folder = Folder::new();
        let marks = folder.write("marks.txt", "mine");
        folder.write(
            "work/race",
            solution(&format!("[ $(ulimit -f) = unlimited ] && exit; chmod a-w {marks}")),
        );
        assert_eq!(results(&folder, &["work", "cases=1"])[0]["verdict"], "pass");
        assert!(!fs::metadata(folder.path("marks.txt")).unwrap().permissions().readonly());
    }

    #[test]
    fn without_landlock_nothing_runs_until_the_user_allows_it() {
        use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
        let folder = Folder::new();
        folder.write("race", solution(""));
        let (calls, missing) =
            ([(libc::SYS_landlock_create_ruleset, Vec::new())], SeccompAction::Errno(libc::ENOSYS as u32));
        let filter = SeccompFilter::new(
            calls.into(),
            SeccompAction::Allow,
            missing,
            std::env::consts::ARCH.try_into().unwrap(),
        );
        // Only this thread and its children see a kernel without Landlock.
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        let refused = folder.run(&["test", "hop", "race", "cases=1"]);
        assert!(refused.status == 1 && refused.err.contains("unconfined"), "{refused:?}");
        assert_eq!(folder.run(&["test", "hop", "race", "cases=1", "unconfined"]).status, 0);
    }
}
