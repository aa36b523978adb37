//! The plain-text export of the flash card program Anki.
//!
//! It starts with lines such as `#separator:tab` and `#html:true`. Older versions write no such
//! lines, and are recognised by the HTML in their cells.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::CellWriter;
use crate::input::document::SourceFormat;
use crate::input::{Document, Separator, TextTable};

/// What the lines at the top say about the rest.
#[derive(Default)]
struct Settings<'a> {
    separator: Option<Separator<'a>>,
    has_html: bool,
    headings: Option<&'a str>,
    /// The columns for Anki's own use, such as the deck and the tags. They are counted from 1.
    own_columns: Vec<usize>,
    /// The number of the last line that holds a setting.
    last_line: usize,
}

impl<'a> Settings<'a> {
    fn read(document: &'a Document) -> Option<Self> {
        let mut settings = Self::default();
        for (line, text) in document.lines().take_while(|(_, text)| text.starts_with('#')) {
            let Some((key, value)) = text[1..].split_once(':') else { continue };
            // A spreadsheet pads these lines with separators.
            let word = value.trim_matches([' ', '\t', ';', ',']);
            match key.trim().to_lowercase().as_str() {
                "separator" if word.is_empty() => settings.separator = value.get(..1).map(Separator::named),
                "separator" => settings.separator = Some(Separator::named(word)),
                "html" => settings.has_html = word.eq_ignore_ascii_case("true"),
                "columns" => settings.headings = Some(value),
                "guid column" | "notetype column" | "deck column" | "tags column" => {
                    settings.own_columns.extend(word.parse::<usize>());
                }
                _ => continue,
            }
            settings.last_line = line;
        }
        (settings.last_line > 0).then_some(settings)
    }

    fn of_old_export(document: &Document) -> Option<Self> {
        const ANKI_MARKUP: [&str; 6] = ["&nbsp;", "<br", "</div>", "</b>", "</span>", "[sound:"];
        let lines: Vec<&str> = document.lines().take(40).map(|(_, text)| text).collect();
        let is_card =
            |line: &&&str| line.contains('\t') && ANKI_MARKUP.iter().any(|markup| line.contains(markup));
        let cards = lines.iter().filter(is_card).count();
        (cards > 1 && cards * 4 > lines.len()).then(|| Self {
            separator: Some(Separator::Tab),
            has_html: true,
            ..Self::default()
        })
    }
}

pub fn to_cells(document: &Document) -> Option<Document> {
    let settings = Settings::read(document).or_else(|| Settings::of_old_export(document))?;
    // A spreadsheet that saves the file again keeps the settings, but may change the separator.
    let is_used = |separator: &Separator| {
        let mut cards = document.lines().filter(|(line, _)| *line > settings.last_line);
        cards.any(|(_, card)| separator.split_once(card).is_some())
    };
    let table = settings
        .separator
        .filter(is_used)
        .map(|separator| TextTable::new(document, separator))
        .or_else(|| TextTable::guess(document))
        .unwrap_or_else(|| TextTable::new(document, Separator::Tab));
    let mut cells = CellWriter::default();
    if let Some(headings) = settings.headings {
        cells.add(settings.last_line, table.separator().split(headings));
    }
    for row in table.rows() {
        // The document then stays text, and its reader reports the fault.
        let row = row.ok()?;
        if row.line <= settings.last_line || row.raw.starts_with('#') {
            continue;
        }
        let mut fields: Vec<String> = Vec::new();
        for (column, cell) in (1..).zip(&row.cells) {
            let is_own = settings.own_columns.contains(&column);
            fields.push(if is_own { String::new() } else { plain_text(cell, settings.has_html) });
        }
        if let Some((column, card)) =
            fields.iter().enumerate().find_map(|(column, text)| Some((column, cloze(text)?)))
        {
            fields.splice(column.., card);
        }
        cells.add(row.line, fields);
    }
    Some(cells.finish(document, SourceFormat::Cards))
}

/// The cell without sounds, and without HTML if it has any.
fn plain_text(cell: &str, has_html: bool) -> String {
    static SOUND: LazyLock<Option<Regex>> = LazyLock::new(|| Regex::new(r"\[sound:[^\]]*\]").ok());
    static LINE_BREAK: LazyLock<Option<Regex>> =
        LazyLock::new(|| Regex::new(r"(?i)</?(br|hr|div|p|li|tr|td|h\d)\b[^>]*>").ok());
    static MARKUP: LazyLock<Option<Regex>> =
        LazyLock::new(|| Regex::new(r"(?i)<style.*?</style>|<rt>.*?</rt>|<!--.*?-->|</?[a-z][^>]*>").ok());
    let replace = |pattern: &Option<Regex>, text: String, by: &str| match pattern {
        Some(pattern) if text.contains(['<', '[']) => pattern.replace_all(&text, by).into_owned(),
        _ => text,
    };
    let text = replace(&SOUND, cell.to_owned(), "");
    if !has_html {
        return text;
    }
    html_escape::decode_html_entities(&replace(&MARKUP, replace(&LINE_BREAK, text, " "), "")).into_owned()
}

/// The two sides of a card with gaps: `{{c1::Oslo}} is cold` gives `Oslo` and `___ is cold`.
fn cloze(text: &str) -> Option<[String; 2]> {
    let (mut answer, mut sentence, mut rest) = (None, String::new(), text);
    while let Some((before, gap)) = rest.split_once("{{c") {
        let (gap, after) = gap.split_once("}}")?;
        let hidden = gap.split("::").nth(1)?;
        sentence += before;
        sentence += if *answer.get_or_insert(hidden) == hidden { "___" } else { hidden };
        rest = after;
    }
    Some([answer?.to_owned(), sentence + rest])
}

#[cfg(test)]
mod tests {
    use super::super::converted;

    #[test]
    fn the_settings_are_obeyed_and_lines_keep_their_numbers() {
        for (export, cells) in [
            (
                "#separator:Semicolon\n#html:true\ncat;\"a <b>pet</b>&nbsp;&eacute;<br>x < y\"\n",
                "\n\ncat|a pet é x < y\n",
            ),
            ("#separator:,\n#html:false\nbold,the <b> tag[sound:b.mp3]\n", "\n\nbold|the <b> tag\n"),
            ("#deck column:1\n#tags column:4\nPets\tcat\tpurrs\tnoun\n", "\n\n|cat|purrs|\n"),
            ("#separator:tab;\ncat;purrs\n", "\ncat|purrs\n"),
            ("#separator:pipe\n#columns:Clue|Word\npurrs|cat\n", "\nClue|Word\npurrs|cat\n"),
            ("#separator:tab\n{{c1::Oslo::city}} is in {{c2::Norway}}\t\n", "\nOslo|___ is in Norway\n"),
            ("cat\t<div>purrs</div>\ndog\tbarks&nbsp;\n", "cat|purrs\ndog|barks\n"),
        ] {
            assert_eq!(converted(export), cells);
        }
    }
}
