//! Clue lists and workbooks from outside: the options of `cross load`, and what its reply shows.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use rust_xlsxwriter::{Format, Workbook};
use serde_json::json;

use crate::common::{Folder, Player, seeded};

const ENTRIES: [(&str, &str); 8] = [
    ("harbour", "A place where ships shelter"),
    ("lantern", "It gives light, and can be carried"),
    ("T-shirt", "A top with short sleeves"),
    ("noon", "The time at 12:00 each day"),
    ("meadow", "A field of grass - often with flowers"),
    ("café", "Where people drink coffee; a bar"),
    ("pebble", "A small, smooth stone"),
    ("windmill", "It grinds corn: sails turn it"),
];

/// `W` stands for the word, `C` for the clue and `N` for the number of the line.
const LINES: [&str; 12] = [
    "W|C", "W\tC", "W;C", "W,\"C\"", "W - C", "W — C", "W: C", "W = C", "W C", "N. W - C", "N\tW\tC", "C\tW",
];

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_clue_list_reads_the_same_in_every_form(entries in subsequence(&ENTRIES[..], 4..=8), form in select(&LINES[..])) {
        let line = |(index, (word, clue)): (usize, &(&str, &str))| {
            let piece = |character| match character {
                'W' => (*word).to_owned(),
                'C' => (*clue).to_owned(),
                'N' => (index + 1).to_string(),
                other => other.to_string(),
            };
            form.chars().map(piece).collect::<String>() + "\n"
        };
        let (folder, mut player) = (Folder::new(), Player::new(0));
        let file = folder.write("f", entries.iter().enumerate().map(line).collect::<String>());
        let loaded = player.json(&format!("load {file}"));
        let first: Vec<_> = entries[..3].iter().map(|(word, clue)| json!({ "word": word, "clue": clue })).collect();
        prop_assert_eq!((&loaded["count"], &loaded["first"]), (&json!(entries.len()), &json!(first)));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_number_format_stops_a_workbook_from_loading(
        formats in prop::collection::vec("([0#?.,%/;@_* $eEymdhsb-]|\\[h\\]|\\[>5\\]|\\[Red\\]|AM/PM|General|é|E\\+|\"é\"|0{12}|\\?{9}){1,9}", 20),
        numbers in prop::collection::vec(prop_oneof![-2.0..2.0, -1e7..1e7, -1e16..1e16, prop::num::f64::NORMAL], 5),
    ) {
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet();
        sheet.write_row(0, 0, ["word", "clue"]).unwrap().write_row(1, 0, ["cat", "a pet"]).unwrap();
        for (column, format) in (2..).zip(&formats) {
            for (row, &number) in (2..).zip(&numbers) {
                sheet.write_number_with_format(row, column, number, &Format::new().set_num_format(format)).unwrap();
            }
        }
        let (folder, mut player) = (Folder::new(), Player::new(0));
        let file = folder.write("f.xlsx", workbook.save_to_buffer().unwrap());
        prop_assert_eq!(&player.json(&format!("cross load {file} word=word clue=clue"))["count"], 1);
    }
}

#[test]
fn options_choose_the_columns_and_the_separator() {
    let (folder, mut player) = (Folder::new(), Player::new(0));
    let table = folder.write("t.csv", "Thema,Land,Stadt\nNord,Norwegen,Oslo\nSüd,Italien,Rom\n");
    let loaded = player.json(&format!("cross load {table} word=stadt clue=2"));
    assert_eq!(loaded["first"][0], json!({ "word": "Oslo", "clue": "Norwegen" }));
    assert_eq!((&loaded["word_column"], &loaded["clue_column"]), (&json!(3), &json!(2)));
    assert!(player.refusal(&format!("cross load {table} word=city")).contains("`word=3` for \"Stadt\""));
    assert!(player.refusal(&format!("cross load {table} word=2 clue=Land")).contains("same column"));

    let pairs = folder.write("p.txt", "Katze, f.%%cat\nHund, m.%%dog\n");
    let loaded = player.json(&format!("cross load {pairs} separator=%% word=2"));
    assert_eq!(loaded["first"][1], json!({ "word": "dog", "clue": "Hund, m." }));
}

#[test]
fn the_reply_shows_what_was_read_and_what_was_left_out() {
    let (folder, mut player) = (Folder::new(), Player::new(0));
    let file = folder.write("l.txt", "rosa (f.) - rose\nmurus - a murus is a wall\n");
    let text = player.text(&format!("load {file}"));
    assert!(text.contains("  rosa   rose\n") && text.contains("Remarks and synonyms are left out"), "{text}");
    let warnings = player.json(&format!("load {file}"))["warnings"].to_string();
    assert!(warnings.contains("l.txt:2: the clue for \\\"murus\\\" contains its own answer"), "{warnings}");
}

#[test]
fn the_reply_offers_to_drop_articles_and_the_list_shows_every_entry() {
    let (folder, mut player) = (Folder::new(), Player::new(0));
    let file =
        folder.write("l.txt", "der Tisch, -e\ttable\ndie Lampe\tlamp\nkalt\tcold\nSt. Gallen\ta town\n");
    assert!(player.text(&format!("cross load {file}")).contains("`articles=drop`"));
    assert_eq!(
        player.json("cross list")["entries"][0],
        json!({ "word": "der Tisch", "answer": "DERTISCH", "clue": "table" })
    );
    player.json(&format!("cross load {file} articles=drop"));
    assert_eq!(
        player.text("cross list"),
        "  TISCH       table [der]\n  LAMPE       lamp [die]\n  KALT        cold\n  ST. GALLEN  a town\n4 different answers\n"
    );
}

#[test]
fn a_formula_without_a_value_refuses_a_table_of_characters_but_not_a_list() {
    let cells = [("A1", "Name"), ("B1", "Hat"), ("A2", "Ann"), ("B2", "red"), ("A3", "Bob"), ("B3", "=B2")];
    let (folder, mut player) = (Folder::new(), Player::new(0));
    let file = folder
        .write("t.xlsx", crate::files::workbook(cells.map(|(place, text)| (place.into(), text.into()))));
    assert!(player.refusal(&format!("who load {file}")).contains("t.xlsx:3: cell B3 has a formula"));
    assert_eq!(player.json(&format!("chain load {file}"))["count"], 2);
}

#[test]
fn a_line_of_questions_is_told_from_a_line_of_vocabulary_by_the_loaded_table() {
    let (folder, mut player) = (Folder::new(), Player::new(0));
    let file = folder.write("q.txt", "Fell = kurz\nFarbe = braun\n");
    assert_eq!(player.json(&format!("load {file}"))["kind"], "clues");
    player.json(&format!(
        "who load {}",
        folder.write("t.csv", "Name;Fell;Farbe\nRex;kurz;braun\nMia;lang;grau\n")
    ));
    assert_eq!(player.json(&format!("load {file}"))["kind"], "questions");
}
