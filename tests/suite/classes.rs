//! `test class=`: every student gets one row, and the marks go back into the file that they came from.

use std::io::Read;

use serde_json::{Value, json};

use crate::common::Folder;
use crate::test_command::{column, results, solution, zipped};

const FILE: &str = "_assignsubmission_file";

/// The value of one field for each student of a class with these files. `GOOD` stands for a right program.
fn of_class(entries: &[(&str, &str)], field: &str) -> Value {
    let (folder, good) = (Folder::new(), solution(""));
    let entries: Vec<(&str, &[u8])> = entries
        .iter()
        .map(|&(path, text)| (path, if text == "GOOD" { &good } else { text }.as_bytes()))
        .collect();
    folder.write("class.zip", zipped(&entries));
    entries.iter().for_each(|(path, content)| _ = folder.write(&format!("class/{path}"), content));
    let [in_zip, in_folder] = ["class=class.zip", "class=class"].map(|class| {
        let found = results(&folder, &[class, "cases=1"]);
        found
            .iter()
            .map(|result| (result["name"].as_str().unwrap().to_owned(), result[field].clone()))
            .collect::<Value>()
    });
    assert_eq!(in_zip, in_folder);
    in_zip
}

#[test]
fn no_student_vanishes_or_fails_for_the_form_of_the_work() {
    let class = [
        ("a/at 12:30", "GOOD"),
        ("b/target/race", "GOOD"),
        ("c/race", "GOOD"),
        ("c/target/main", "#!/bin/sh\necho Amira, Bela, hopsen"),
        ("d/race", "GOOD"),
        ("d/data.zip", "damaged"),
        ("e/.DS_Store", ""),
        ("f/work.rar", "Rar!"),
    ];
    let slips = json!({"a": null, "b": null, "c": null, "d": null, "e": "no-program", "f": "cannot-read"});
    assert_eq!(of_class(&class, "slip"), slips);
}

#[test]
fn a_class_may_lie_in_several_folders_and_beside_a_list() {
    let class = [("down/loads/a/race", "GOOD"), ("down/loads/b/essay.pdf", ""), ("index.html", "<p>")];
    assert_eq!(of_class(&class, "verdict"), json!({"a": "pass", "b": "broken"}));
}

#[test]
fn the_files_of_one_student_are_gathered() {
    let canvas = [
        ("ab_11_501_main.sh", "#!/bin/sh\nsh part.txt"),
        ("ab_11_502_part-1.txt", "GOOD"),
        ("cd_LATE_12_503_race", "GOOD"),
    ];
    assert_eq!(of_class(&canvas, "id"), json!({"ab": "11", "cd": "12"}));
    let blackboard = [
        ("Lab_ab_attempt_2026-10-01-09-30-00_main", "#!/bin/sh\necho Amira, Bela, hopsen"),
        ("Lab_ab_attempt_2026-10-02-09-30-00_race", "GOOD"),
        ("Lab_cd_attempt_2026-10-02-09-31-00.txt", "Name: cd"),
    ];
    assert_eq!(of_class(&blackboard, "verdict"), json!({"ab": "pass", "cd": "broken"}));
}

#[test]
fn a_whole_download_is_not_taken_for_one_student() {
    let folder = Folder::new();
    folder.write("class/all.zip", zipped(&[(&format!("A_1{FILE}/x"), b""), (&format!("B_2{FILE}/x"), b"")]));
    assert!(folder.run(&["test", "hop", "class=class"]).err.contains("several students"));
}

/// A class in which number 71 is right, 72 crashes, and 73 cannot be read.
fn moodle_class() -> Folder {
    let folder = Folder::new();
    folder.write(&format!("class/Ada_L_71{FILE}/race"), solution(""));
    folder.write(&format!("class/Bo_72{FILE}/race"), "#!/bin/sh\nkill -SEGV $$");
    folder.write(&format!("class/Cy_73{FILE}/work.zip"), "damaged");
    folder
}

/// The filled gradebook and the warnings, or else nothing and the error.
fn filled(folder: &Folder, gradebook: &str, options: &[&str]) -> (String, String) {
    folder.write("in.csv", gradebook);
    let command = ["test", "hop", "class=class", "cases=1", "gradebook=in.csv", "report=out.csv", "force"];
    let finished = folder.run(&[&command, options].concat());
    (if finished.status == 1 { String::new() } else { folder.read("out.csv") }, finished.out + &finished.err)
}

#[test]
fn only_the_grades_and_comments_of_a_worksheet_change() {
    let start = "\u{feff}ID,\"Vollständiger Name\",Status,Bewertung,Bestwertung,\"Zuletzt geändert\",Kommentar\r\n\
                 Teilnehmer/in9,\"=Dora \"\"D\"\"\",-,\"7,00\",\"12,50\",-,\"zwei\nZeilen\"\r\n\
                 Teilnehmer/in73,Cy,-,,\"12,50\",-,bleibt\r\n";
    let sheet =
        format!("{start}Teilnehmer/in71,Ada L,-,,\"12,50\",-,\r\nTeilnehmer/in72,Bo,-,,\"12,50\",-,\r\n");
    let (written, said) = filled(&moodle_class(), &sheet, &[]);
    let rows: Vec<&str> = written.strip_prefix(start).expect(&said).split_terminator("\r\n").collect();
    assert!(rows[0].starts_with("Teilnehmer/in71,Ada L,-,\"12,50\",\"12,50\",-,\""), "{rows:?}");
    assert!(
        rows[1].starts_with("Teilnehmer/in72,Bo,-,\"0,00\",\"12,50\",-,\"") && rows[1].contains("crash"),
        "{rows:?}"
    );
    assert!(said.contains("Teilnehmer/in9") && said.contains("no score"), "{said}");
}

#[test]
fn a_worksheet_without_comments_keeps_its_last_column() {
    let sheet = "Identifier,Full name,Grade,Maximum grade,Can be changed,Modified\nParticipant 71,Ada L,,10.00,Yes,-\n";
    let (written, said) = filled(&moodle_class(), sheet, &[]);
    assert_eq!(written, sheet.replace(",,", ",10.00,"));
    assert!(said.contains("no row for the work of Bo and Cy"), "{said}");
}

#[test]
fn the_number_of_a_group_is_not_a_participant() {
    let sheet =
        "Id,Name,Group,Grade,Maximum\nP 71,Ada_L,Ada_L,,10.00\nP 72,Eve,Ada_L,,10.00\nP 5,Fay,Bo,,10.00\n";
    assert_eq!(filled(&moodle_class(), sheet, &[]).0, sheet.replacen(",,", ",10.00,", 1));
}

#[test]
fn several_columns_of_canvas_need_a_choice() {
    let folder = Folder::new();
    folder.write("class/ab_11_501_race", solution(""));
    let sheet = "Student,ID,Section,Lab 1 (47),Lab 2 (48),Current Score\n  Points Possible,,,10,5,(read only)\n\"B, A\",11,S,3,,30\n";
    let (_, error) = filled(&folder, sheet, &[]);
    assert!(error.contains("column=\"Lab 1 (47)\"") && error.contains("Lab 2 (48)"), "{error}");
    assert_eq!(filled(&folder, sheet, &["column=Lab 2"]).0, sheet.replace("3,,30", "3,5.00,30"));
    assert!(
        filled(&folder, &sheet.replace(",11,", ",12,"), &["column=4"])
            .1
            .contains("no submission has the number")
    );
    assert!(filled(&folder, "a,b\n1,2\n", &[]).1.contains("neither"));
}

#[test]
fn the_feedback_zip_has_the_folders_that_moodle_imports() {
    let folder = moodle_class();
    folder.run(&["test", "hop", "class=class", "cases=1", "feedback=notes.zip"]);
    let mut archive = zip::ZipArchive::new(std::fs::File::open(folder.path("notes.zip")).unwrap()).unwrap();
    let mut page = String::new();
    archive
        .by_name("Ada L_71_assignfeedback_file_/feedback.html")
        .unwrap()
        .read_to_string(&mut page)
        .unwrap();
    assert!(archive.len() == 3 && page.contains("Ada_L"));
}

#[test]
fn before_answers_the_first_questions_of_a_program_that_reads_files() {
    let folder = Folder::new();
    folder.write("race", solution("printf '> '; read a; read b; [ \"$a $b\" = 'go now' ] || exit"));
    assert_eq!(column(&results(&folder, &["race", "cases=1", "before=go|now"]), "verdict"), json!(["pass"]));
}
