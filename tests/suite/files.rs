//! Files in the forms in which people save them, and files of random bytes.

use std::io::{Cursor, Write};

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use crate::common::{Folder, Player, seeded};

type Rows = Vec<Vec<String>>;

/// The smallest `.xlsx` file with these cells, each of which has a name such as `B3` and a text. A text that
/// starts with `=` is a formula without a value.
pub fn workbook(cells: impl IntoIterator<Item = (String, String)>) -> Vec<u8> {
    const OFFICE: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let cell = |(place, text): (String, String)| {
        let row = place.trim_start_matches(char::is_alphabetic);
        if let Some(formula) = text.strip_prefix('=') {
            return format!("<row r=\"{row}\"><c r=\"{place}\"><f>{formula}</f></c></row>");
        }
        format!("<row r=\"{row}\"><c r=\"{place}\" t=\"inlineStr\"><is><t>{text}</t></is></c></row>")
    };
    let link = |kind, target| {
        format!(
            "<Relationships><Relationship Id=\"rId1\" Type=\"{OFFICE}/{kind}\" Target=\"{target}\"/></Relationships>"
        )
    };
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in [
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/sheet1.xml")),
        (
            "xl/workbook.xml",
            format!(
                "<workbook xmlns:r=\"{OFFICE}\"><sheets><sheet name=\"A\" sheetId=\"1\" r:id=\"rId1\"/></sheets></workbook>"
            ),
        ),
        (
            "xl/worksheets/sheet1.xml",
            format!(
                "<worksheet><sheetData>{}</sheetData></worksheet>",
                cells.into_iter().map(cell).collect::<String>()
            ),
        ),
    ] {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// One of the ways of writing a table down. In its texts, `@` stands for the separator.
#[derive(Clone, Debug)]
struct Form {
    separator: &'static str,
    quotes_all: bool,
    padding: &'static str,
    above: &'static str,
    line_end: &'static str,
    storage: Storage,
}

#[derive(Clone, Copy, Debug)]
enum Storage {
    Utf8,
    WithByteOrderMark,
    Decomposed,
    Utf16,
    Windows,
    Workbook,
}

fn forms() -> impl Strategy<Value = Form> {
    use Storage::*;
    let layout = (
        select(&[";", ",", "\t"][..]),
        any::<bool>(),
        select(&["", " "][..]),
        select(&["", "sep=@\n", "Classe 3B\n", "Classe 3B@@\n@@\n"][..]),
    );
    (
        layout,
        select(&["\n", "\r\n", "\r", "\n\n", "@@\n"][..]),
        select(&[Utf8, WithByteOrderMark, Decomposed, Utf16, Windows, Workbook][..]),
    )
        .prop_map(|((separator, quotes_all, padding, above), line_end, storage)| Form {
            separator,
            quotes_all,
            padding,
            above,
            line_end,
            storage,
        })
}

impl Form {
    fn bytes(&self, rows: &Rows) -> Vec<u8> {
        let cell = |text: &String| {
            let text = if self.quotes_all || text.contains([',', ';', '"']) {
                format!("\"{}\"", text.replace('"', "\"\""))
            } else {
                text.clone()
            };
            format!("{0}{text}{0}", self.padding)
        };
        let lines = rows.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join("@") + self.line_end);
        let text = (self.above.to_owned() + &lines.collect::<String>()).replace('@', self.separator);
        match self.storage {
            Storage::Utf8 => text.trim_end_matches(['\r', '\n']).into(),
            Storage::WithByteOrderMark => format!("\u{feff}{text}").into(),
            Storage::Decomposed => text.nfd().collect::<String>().into(),
            Storage::Utf16 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Storage::Windows => encoding_rs::WINDOWS_1252.encode(&text).0.into(),
            Storage::Workbook => workbook((3..).zip(rows).flat_map(|(row, cells)| {
                ('B'..).zip(cells).map(move |(column, text)| (format!("{column}{row}"), text.clone()))
            })),
        }
    }
}

fn tables() -> impl Strategy<Value = Rows> {
    let traits = (
        select(&["Forlì", "Cefalù", "Roma, centro", "La \"Dotta\"", "a;b"][..]),
        select(&["sì", "no", ""][..]),
        select(&["giovane", "anziano"][..]),
    );
    prop::collection::vec(traits, 2..6).prop_map(|people| {
        let rows = ["Niccolò", "Giosuè", "Noè", "D'Amico", "Anna Maria"]
            .into_iter()
            .zip(people)
            .map(|(name, (town, beard, age))| [name, town, beard, age]);
        [["Nome", "Città", "Barba", "Età"]]
            .into_iter()
            .chain(rows)
            .map(|row| row.map(String::from).to_vec())
            .collect()
    })
}

/// What the session holds of `game` after reading these bytes.
fn state_after_loading(game: &str, bytes: &[u8]) -> Value {
    let (folder, mut player) = (Folder::new(), Player::new(0));
    player.json(&format!("{game} load {}", folder.write("f", bytes)));
    player.json(&format!("save {}", folder.word("s.json")));
    serde_json::from_str::<Value>(&folder.read("s.json")).unwrap()["session"]["games"][game]["state"].clone()
}

/// The bytes are mostly pieces that the readers look for, since purely random bytes are refused at once.
fn odd_bytes() -> impl Strategy<Value = Vec<u8>> {
    const PIECES: &str = "\n~\n~\n~\r~;~;~,~\t~|~\"~=~ ~#~%~.~G~U~P~S~H~Name~word~clue~yes~Barba~é~ß~Я~漢~\u{301}~\u{feff}~(~)~1~sep=~ABCDEFGH~```ludoteca~```~> ~{~PK\x03\x04";
    let piece = select(PIECES.split('~').collect::<Vec<_>>()).prop_map(|piece| piece.as_bytes().to_vec());
    prop::collection::vec(prop_oneof![30 => piece, 1 => any::<u8>().prop_map(|byte| vec![byte])], 0..40)
        .prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_table_reads_back_the_same_in_every_form(rows in tables(), form in forms()) {
        let plain = Form { separator: ";", quotes_all: true, padding: "", above: "", line_end: "\n", storage: Storage::Utf8 };
        let pairs: Rows = rows[1..].iter().map(|row| row[..2].to_vec()).collect();
        for (game, rows) in [("who", rows), ("cross", pairs)] {
            let state = |form: &Form| state_after_loading(game, &form.bytes(&rows));
            prop_assert_eq!(state(&form), state(&plain));
        }
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn no_bytes_make_a_reader_panic(bytes in odd_bytes()) {
        let (folder, mut player) = (Folder::new(), Player::new(0));
        let file = folder.write("f", bytes);
        for command in ["load", "who load", "questions", "chain load", "room load", "cross load", "hop", "run", "check", "mark room", "mark chain", "mark cross"] {
            player.check_is_harmless(&format!("{command} {file}"));
        }
        for line in ["who hint", "chain new", "chain solve", "room solve", "cross new", "hop trace"] {
            player.check_is_harmless(line);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_line_makes_the_parser_panic(command in "(ask|say|move|answer|seed|help|hop text=|room new at=|chain new|who isolate|as\u{212a}|)", rest in "[ \"#=!,0-9a\u{212a}é\t\x1b-]{0,12}|\\PC{0,12}") {
        Player::new(0).check_is_harmless(&format!("{command}{rest}"));
        Player::new(0).check_is_harmless(&format!("{command} {rest}"));
    }
}

#[test]
fn loading_says_how_it_read_and_the_guess_can_be_overridden() {
    let (folder, mut player) = (Folder::new(), Player::new(0));
    let file =
        folder.write("w.txt", encoding_rs::WINDOWS_1251.encode("Москва, Орёл, Тверь, Нижний Новгород").0);
    assert!(
        player
            .text(&format!("load {file}"))
            .starts_with("Read with the encoding windows-1251. Read with a comma as the separator.")
    );
    assert_eq!(player.json(&format!("chain load {file} encoding=cp866"))["encoding"], "CP866");
}

#[test]
fn a_workbook_with_one_far_cell_is_read_cell_by_cell() {
    let far = workbook(
        [("A1", "Oslo"), ("A1048576", "Rome")].map(|(place, text)| (place.to_owned(), text.to_owned())),
    );
    assert_eq!(state_after_loading("chain", &far)["loaded"]["words"], serde_json::json!(["Oslo", "Rome"]));
}

#[test]
fn past_a_limit_the_refusal_names_it() {
    let (folder, mut player) = (Folder::new(), Player::new(0));
    std::fs::File::create(folder.path("huge")).unwrap().set_len(300 << 20).unwrap();
    for (line, limit) in [
        (format!("cross load {}", folder.word("huge")), "256 MiB"),
        (format!("hop {} trace", folder.word("huge")), "16 MiB"),
        (format!("ask {}", "x".repeat(70_000)), "64 KiB"),
        (format!("room load {}", folder.write("wide", ".".repeat(5000))), "4,096"),
        ("room new level=5000".to_owned(), "4,094"),
        ("cross new style=free words=501".to_owned(), "500"),
    ] {
        assert!(player.refusal(&line).contains(limit), "{limit}");
    }
}
