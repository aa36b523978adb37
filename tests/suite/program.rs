//! Flags, exit statuses and the standard streams.

use std::io::{BufRead, BufReader, Write};

use crate::common::Folder;

#[test]
fn a_command_works_as_arguments_after_e_and_through_a_pipe() {
    let folder = Folder::new();
    let direct = folder.run(&["ask", "Colore Capelli=Biondo"]);
    assert!(direct.out.contains("Anita") && direct.err.is_empty(), "{direct:?}");
    assert_eq!(folder.run(&["-e", "ask Colore Capelli = Biondo"]).out, direct.out);
    assert_eq!(folder.pipe(&[], "# blond?\nASK colore capelli=biondo # yes\n").out, direct.out);
}

#[test]
fn the_status_tells_a_failure_from_a_wrong_flag_and_from_a_lost_game() {
    let folder = Folder::new();
    let statuses =
        [&["-e", "room new at=0,0", "-e", "move n"][..], &["hop", "missing.txt"], &["--sead", "1"]]
            .map(|arguments| folder.run(arguments).status);
    assert_eq!(statuses, [0, 1, 2]);
}

#[test]
fn the_first_failure_stops_a_run_unless_it_keeps_going() {
    let (folder, script) = (Folder::new(), "room new\nn\nask Barba\n");
    let (stopped, going) = (folder.pipe(&[], script), folder.pipe(&["--keep-going"], script));
    assert!(stopped.err.contains("stdin:2") && !stopped.out.contains("Richard"), "{stopped:?}");
    assert_eq!((stopped.status, going.status, going.out.contains("Richard")), (1, 1, true));
}

#[test]
fn json_has_one_object_for_each_command_and_nothing_else() {
    let done = Folder::new().pipe(&["--json", "--keep-going", "--echo"], "ask Sesso=Altro\n\nask Brba\n");
    let objects: Vec<serde_json::Value> =
        done.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(objects[0]["warnings"][0].as_str().unwrap().contains("Uomo and Donna"));
    assert_eq!((objects.len(), &objects[1]["error"]["line"], done.err.as_str()), (2, &3.into(), ""));
}

#[test]
fn a_pipe_gets_colour_only_when_asked() {
    let folder = Folder::new();
    assert!(!folder.run(&["ask", "Barba"]).out.contains('\x1b'));
    assert!(folder.run(&["ask", "Barba", "--color", "always"]).out.contains("\x1b["));
}

#[test]
fn the_original_wording_adds_nothing_on_standard_output() {
    let done = Folder::new().pipe(
        &["--lang", "original"],
        "seed 1\nload examples:/hop/regen.txt\nhop\nchain new 1 start=жираф\nundo\n",
    );
    assert_eq!(done.out, "Amira hat nach 12 Runden gewonnen!\nI'm starting!\nжираф\nYour word!\n");
    assert!(["legacy", "You lose", "Took back"].iter().all(|aside| done.err.contains(aside)), "{done:?}");
}

#[test]
fn standard_input_carries_a_text_or_the_commands_but_not_both() {
    let folder = Folder::new();
    assert!(folder.pipe(&["hop", "-"], "zz").out.starts_with("Bella wins after 1 round"));
    assert_eq!(folder.pipe(&[], "hop -\n").status, 1);
}

#[test]
fn another_program_can_talk_through_pipes_and_then_close_them() {
    let folder = Folder::new();
    let mut child = folder.spawn(&["--json"]);
    let (mut questions, mut answer) = (child.stdin.take().unwrap(), String::new());
    writeln!(questions, "ask Barba").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert!(answer.contains("Richard"));
    while writeln!(questions, "who new").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &b""[..]));
}

#[test]
fn completion_scripts_hold_the_command_table() {
    for shell in ["bash", "zsh", "fish"] {
        let script = Folder::new().run(&["--completions", shell]).out;
        assert!(
            ["'cross export ", "'style=cross new ", "--keep-going"].iter().all(|word| script.contains(word))
                && !script.contains("@RULES@"),
            "{shell}"
        );
    }
}
