//! Right programs in many layouts, and programs with one mistake each.

use super::*;
use crate::grader::engine::batch::simulated::{Tested, test_function, why};

type Row<'a> = Vec<&'a str>;

/// A student's program, with its layout and its mistake.
#[derive(Clone, Copy)]
struct Program {
    list: fn(&Row, &[Row]) -> String,
    heading: fn(usize, &str) -> String,
    verdict: fn(&[Row]) -> String,
    mistake: &'static str,
    games: usize,
}

const PLAIN: Program = Program {
    list: |_, rows| rows.iter().map(|row| row.join(" ") + "\n").collect(),
    heading: |number, question| format!("Mossa {number}: {question}\nRimasti:\n"),
    verdict: |rows| {
        if let [winner] = rows { format!("Hai vinto! È {}\n", winner[0]) } else { "Hai perso\n".into() }
    },
    mistake: "",
    games: 1,
};

impl Program {
    fn output(self, table: &str, questions: &str) -> String {
        let makes = |mistake| self.mistake.split(' ').any(|made| made == mistake);
        let mut rows: Vec<Row> = table.lines().map(|line| line.split(';').collect()).collect();
        let header = rows.remove(0);
        let everyone = &rows[usize::from(makes("loses-first-character"))
            ..rows.len() - usize::from(makes("loses-last-character"))];
        let mut output = if makes("wrong-roster") { String::new() } else { (self.list)(&header, everyone) };
        let questions: Vec<&str> = questions.lines().collect();
        let asked = &questions[usize::from(makes("skips-first-question"))
            ..questions.len() - usize::from(makes("skips-last-question"))];
        let mut left = everyone.to_vec();
        for (number, question) in (1..).zip(asked) {
            let (attribute, value) = question.split_once('=').unwrap();
            let mut column = header.iter().position(|heading| *heading == attribute).unwrap();
            column -= usize::from(makes("wrong-list") && attribute == "Baffi");
            let matches =
                |row: &Row| row[column] == value && !(makes("line-break-in-last-column") && column == 8);
            if makes("forgets-earlier-questions") {
                left = everyone.to_vec();
            }
            let is_ignored = makes("keeps-list-if-empty") && !left.iter().any(matches);
            let mut index = 0;
            while index < left.len() && !is_ignored {
                let stays = matches(&left[index]);
                if !stays {
                    left.remove(index);
                }
                index += usize::from(stays || makes("removes-while-looping"));
            }
            output += &((self.heading)(number, question) + &(self.list)(&header, &left));
            if makes("stops-at-one") && left.len() == 1 {
                break;
            }
        }
        let wins =
            (makes("nobody-left-wins") && left.is_empty()) || (makes("several-left-win") && left.len() > 1);
        let verdict = if wins { (self.verdict)(&[vec!["lui"]]) } else { (self.verdict)(&left) };
        (output + &verdict).repeat(self.games) + "Premi invio per uscire"
    }

    fn tested(self, seed: u64) -> Tested {
        test_function(tester, seed, &[], |files, _| Some(self.output(files[0], files[1])))
    }
}

fn layouts() -> [Program; 7] {
    let fields = |header: &Row, rows: &[Row]| {
        let lines = |row: &Row| {
            header.iter().zip(row).map(|(key, value)| format!("  '{key}': '{value}',\n")).collect::<String>()
        };
        rows.iter().map(|row| format!("'{}':\n{}", row[0], lines(row))).collect()
    };
    [
        PLAIN,
        Program { games: 2, ..PLAIN },
        Program { list: fields, ..PLAIN },
        Program {
            list: |_, rows| format!("{rows:?}\n").to_lowercase(),
            heading: |_, _| String::new(),
            ..PLAIN
        },
        Program {
            list: |_, rows| {
                rows.iter().rev().map(|row| row[0].to_uppercase() + ", ").collect::<String>() + "\n"
            },
            ..PLAIN
        },
        Program { verdict: |rows| if rows.len() == 1 { "Evviva!\n" } else { "Uffa...\n" }.into(), ..PLAIN },
        Program {
            verdict: |rows| {
                format!("You did {}win. Left: {rows:?}\n", if rows.len() == 1 { "" } else { "not " })
            },
            ..PLAIN
        },
    ]
}

#[test]
fn a_right_program_passes_in_any_layout_with_one_run_for_each_case() {
    for (seed, program) in (0..).zip(layouts()) {
        let tested = program.tested(seed);
        assert_eq!(
            (tested.slip(), tested.runs),
            ("pass", Tables::New.usual_count()),
            "{seed}: {}",
            tested.why()
        );
    }
}

#[test]
fn each_mistake_is_named_in_several_layouts_and_shrunk() {
    let mistakes = <mistakes::Mistake as strum::VariantArray>::VARIANTS
        .iter()
        .map(|mistake| crate::grader::engine::Slip::from(*mistake).id());
    for (seed, layout) in (0..).zip(layouts()) {
        for mistake in mistakes.clone().skip(seed as usize % 4).step_by(4) {
            let tested = Program { mistake, ..layout }.tested(seed);
            let why = tested.why();
            assert_eq!(tested.slip(), mistake, "{seed}: {why}");
            assert_eq!(tested.lost_checks().len(), 1, "{seed}, {mistake}: {:?}", tested.lost_checks());
            let lines: Vec<usize> = tested.input().iter().map(|text| text.lines().count()).collect();
            assert!(lines[0] <= 4 && lines[1] <= 2, "{seed}, {mistake}: {:?}", tested.input());
        }
    }
}

#[test]
fn a_missing_roster_costs_its_own_check_and_hides_no_other_slip() {
    for (seed, layout) in (0..).zip(layouts()).filter(|(_, layout)| layout.games == 1) {
        let tested = Program { mistake: "wrong-roster", ..layout }.tested(seed);
        assert_eq!(tested.lost_checks(), ["Lists all the characters first"], "{seed}");
    }
    let tested = Program { mistake: "wrong-roster forgets-earlier-questions", ..PLAIN }.tested(1);
    assert_eq!(
        (tested.slips(), tested.lost_checks().len()),
        (vec!["forgets-earlier-questions", "wrong-roster"], 2)
    );
}

#[test]
fn a_fault_without_a_known_mistake_is_described() {
    let wrong_column = Program { mistake: "wrong-list", ..PLAIN }.tested(1);
    assert_eq!(wrong_column.lost_checks(), ["Answers a question about each attribute"]);
    assert!(wrong_column.why().contains("(Baffi) is wrong"), "{}", wrong_column.why());
    assert_eq!(Program { mistake: "wrong-roster", ..PLAIN }.tested(1).slip(), "wrong-roster");
    let silent_loss =
        Program { verdict: |rows| if rows.len() == 1 { "Hai vinto\n" } else { "" }.into(), ..PLAIN };
    assert_eq!(silent_loss.tested(1).slip(), "no-verdict");
    assert_eq!(Program { verdict: |_| "Ecco fatto\n".into(), ..PLAIN }.tested(1).slip(), "no-verdict");
    assert_eq!(Program { verdict: |_| "Hai perso\n".into(), ..PLAIN }.tested(1).slip(), "wrong-verdict");
    assert_eq!(test_function(tester, 1, &[], |_, _| Some("Ciao".into())).slip(), "no-names");
}

const EXPECTED_OUTPUT: &str = "Personaggi del gioco:\nAnna Maria - Barba\nMaria - Pelato\nNiccolò - Barba, Pelato\n\n\
    Mossa 1 - domanda: Barba =  True \nPersonaggi selezionati:\nAnna Maria - Barba\nNiccolò - Barba, Pelato\n\n\
    Mossa 2 - domanda: Pelato =  False \nPersonaggi selezionati:\nAnna Maria - Barba\n\n\
    Gioco terminato, hai vinto! E' stato selezionato:\nAnna Maria - Barba\n";

/// The slip, the line and the explanation for one saved output.
fn marked(output: &str, strict: bool) -> Option<(&'static str, Option<usize>, String)> {
    let (expected, output) = (Document::new("e", EXPECTED_OUTPUT), Document::new("o", output));
    let (vocabulary, solution) = Solution::from_original(&expected).unwrap();
    let fault = MarkedGame { case: None, expected, vocabulary, solution }.mark(&output, strict).err()?;
    Some((fault.slip.id(), fault.line, why(&fault)))
}

#[test]
fn a_name_may_have_two_words_or_a_damaged_accent() {
    let output =
        "anna maria, maria, NiccolÃ²\n> Anna Maria, Niccol\\u00f2\n> Anna Maria\nIl personaggio è Anna Maria";
    assert_eq!(marked(&output.replace("anna maria, maria", "Anna Maria, Maria"), false), None);
    assert_eq!(marked(&output.to_lowercase(), false), None);
}

#[test]
fn those_who_are_listed_as_ruled_out_do_not_count() {
    let output = "Anna Maria, Maria, Niccolò\nEliminati:\nMaria\nRimasti: Anna Maria, Niccolò\n\
        Niccolò è stato scartato\nEliminati: 1\nAnna Maria\nHai vinto";
    assert_eq!(marked(output, false), None);
}

#[test]
fn a_wrong_list_is_placed_and_its_names_are_given() {
    let (slip, line, why) =
        marked(&EXPECTED_OUTPUT.replace(":\nAnna Maria - Barba\n\n", ":\nMaria\n\n"), false).unwrap();
    let expected = "The list after question 2 (Pelato) is wrong. Anna Maria is missing. Maria is listed, but was ruled out.";
    assert_eq!((slip, line, why.as_str()), ("wrong-list", Some(13), expected));
    let stopped = &EXPECTED_OUTPUT[..EXPECTED_OUTPUT.find("Mossa 2").unwrap()];
    assert_eq!(marked(stopped, false).unwrap().0, "missing-list");
}

#[test]
fn strict_requires_the_wording_but_not_the_case_the_spacing_or_the_word_for_yes() {
    assert_eq!(
        marked(&EXPECTED_OUTPUT.replace(" =  True", "=SI").replace("\n\n", "\n").to_uppercase(), true),
        None
    );
    let renumbered = EXPECTED_OUTPUT.replace("Mossa 1", "Mossa 0");
    assert_eq!(marked(&renumbered, false), None);
    assert!(
        matches!(marked(&renumbered, true), Some(("wording", Some(6), why)) if why.contains("\"Mossa 0"))
    );
    assert!(matches!(marked(&format!("{EXPECTED_OUTPUT}Ciao\n"), true), Some(("wording", Some(17), _))));
}
