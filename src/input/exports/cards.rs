//! Flash cards: the plain-text export of Anki, and cards that share a line or take two lines.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::CellWriter;
use crate::input::document::SourceFormat;
use crate::input::records::Rows;
use crate::input::{ColumnRole, Document, Form, Separator, mostly, nearly_all};

/// What the lines at the top of Anki's export say about the rest, such as `#separator:tab`.
#[derive(Default)]
struct AnkiSettings<'a> {
    separator: Option<Separator<'a>>,
    has_html: bool,
    headings: Option<&'a str>,
    /// The columns for Anki's own use, such as the deck and the tags. They are counted from 1.
    own_columns: Vec<usize>,
    /// The number of the last line that holds a setting.
    last_line: usize,
}

impl<'a> AnkiSettings<'a> {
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

    /// Older versions write no settings, and are recognised by the HTML in their cells.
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

pub fn anki_to_cells(document: &Document) -> Option<Document> {
    let settings = AnkiSettings::read(document).or_else(|| AnkiSettings::of_old_export(document))?;
    // A spreadsheet that saves the file again keeps the settings, but may change the separator.
    let is_used = |separator: &Separator| {
        let mut cards = document.lines().filter(|(line, _)| *line > settings.last_line);
        cards.any(|(_, card)| separator.split_once(card).is_some())
    };
    let separator =
        settings.separator.filter(is_used).unwrap_or_else(|| Separator::of(document, Form::Table));
    let mut cells = CellWriter::default();
    if let Some(headings) = settings.headings {
        cells.add(settings.last_line, separator.split(headings));
    }
    for row in Rows::new(document, separator) {
        // The document then stays text, and its reader reports the fault.
        let row = row.ok()?.tidied();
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

/// Cards that are not written one to a line.
pub fn typed_to_cells(document: &Document) -> Option<Document> {
    let lines: Vec<(usize, &str)> = document.lines().take(100).collect();
    let mut cells = CellWriter::default();
    if let [(line, text)] = lines[..] {
        let separator = separator_within_cards(text)?;
        for card in text.split(';') {
            let (front, back) = separator.split_once(card).unwrap_or((card, ""));
            cells.add(line, [front, back]);
        }
    } else if has_labelled_sides(&lines) {
        let mut sides =
            document.lines().map(|(line, text)| (line, text.split_once(':').map_or(text, |(_, side)| side)));
        while let Some((line, front)) = sides.next() {
            cells.add(line, [front, sides.next().map_or("", |(_, back)| back)]);
        }
    } else if has_two_lines_a_card(&lines) {
        let mut lines = document.lines().peekable();
        while let Some((line, front)) = lines.next() {
            let back = lines.next_if(|(next, _)| *next <= line + 2).map_or("", |(_, back)| back);
            cells.add(line, [front.trim_end().trim_end_matches(':'), back]);
        }
    } else {
        return None;
    }
    Some(cells.finish(document, SourceFormat::Cards))
}

/// Quizlet can write all cards on one line, with semicolons between them: `cat,Katze;dog,Hund`.
fn separator_within_cards(line: &str) -> Option<Separator<'static>> {
    let cards: Vec<&str> = line.split(';').filter(|card| !card.trim().is_empty()).take(100).collect();
    let candidates = [Separator::Tab, Separator::Dash, Separator::Equals, Separator::Colon, Separator::Comma];
    let splits = |separator: &Separator| nearly_all(&cards, |card| separator.split_once(card).is_some());
    candidates.into_iter().find(splits).filter(|_| cards.len() > 2)
}

/// Whether the lines start in turn with the labels of the two sides, such as `Q:` and `A:`.
fn has_labelled_sides(lines: &[(usize, &str)]) -> bool {
    let is_side = |label: &str| {
        label.chars().count() == 1
            || matches!(
                ColumnRole::of(label),
                Some(ColumnRole::Word | ColumnRole::Clue | ColumnRole::Language)
            )
    };
    let labels: Option<Vec<&str>> =
        lines.iter().map(|(_, text)| Some(text.split_once(':')?.0.trim())).collect();
    labels.is_some_and(|labels| match labels[..] {
        [front, back, _, _, ..] => {
            front != back
                && is_side(front)
                && is_side(back)
                && labels.chunks(2).all(|card| card == [front, back])
        }
        _ => false,
    })
}

/// Whether short and long lines take turns, or the lines stand in pairs with empty lines between.
fn has_two_lines_a_card(lines: &[(usize, &str)]) -> bool {
    let (cards, _) = lines.as_chunks::<2>();
    let words = |text: &str| text.split_whitespace().count();
    let is_term = |text: &str| {
        words(text) <= 3 && !text.trim().contains(['|', '\t', ';', ',', '=']) && !text.contains(": ")
    };
    let has_term = |side: usize| {
        nearly_all(cards, |card| is_term(card[side].1) && Separator::Dash.split_once(card[side].1).is_none())
    };
    let is_longer = |side: usize| {
        nearly_all(cards, |card| words(card[side].1) > words(card[1 - side].1))
            && mostly(cards, |card| words(card[side].1) > 2 && words(card[1 - side].1) == 1)
    };
    let are_set_apart = cards.iter().all(|[front, back]| back.0 == front.0 + 1)
        && cards.array_windows().all(|[[_, back], [front, _]]| front.0 > back.0 + 1);
    cards.len() > 2 && ((has_term(0) && (is_longer(1) || are_set_apart)) || (has_term(1) && is_longer(0)))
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

    #[test]
    fn cards_may_share_a_line_or_take_two() {
        assert_eq!(converted("cat,a pet, small;dog,Hund;hen,Huhn"), "cat|a pet, small\ndog|Hund\nhen|Huhn\n");
        assert_eq!(converted("a\nx y z\nb\nx y z\nc\nx y z\n"), "a|x y z\n\nb|x y z\n\nc|x y z\n");
        assert_eq!(converted("a\nx\n\nb\ny\n\nc\nz\n"), "a|x\n\n\nb|y\n\n\nc|z\n");
        assert_eq!(converted("Q: a?\nA: x\nQ: b?\nA: y\n"), "a?|x\n\nb?|y\n");
        for unchanged in ["a\nb\nc\nd\ne\nf\n", "cat;a pet, small; it purrs"] {
            assert_eq!(converted(unchanged), unchanged);
        }
    }
}
