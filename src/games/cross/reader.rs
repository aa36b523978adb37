//! Lists of words and clues: `word|clue` lines, or a table.

use std::borrow::Cow;

use super::answer::{BadAnswer, LONGEST_ANSWER, answer};
use super::clues::ClueList;
use crate::games::{Fit, mostly};
use crate::input::fold::{Casing, tidy, without_list_marker, word_key};
use crate::input::{Document, Row, Separator};
use crate::output::wording::quoted;
use crate::output::{Failure, Notes};

const WORD_HEADINGS: &str = "word words answer answers term solution palabra palabras respuesta termino parola parole risposta soluzione \
    wort worter begriff antwort losung mot reponse слово слова ответ термин";
const CLUE_HEADINGS: &str = "clue clues definition definitions hint meaning description question definicion definiciones pista pistas \
    significado descripcion pregunta definizione indizio domanda hinweis frage bedeutung erklarung indice определение подсказка вопрос значение описание";

/// Which columns a header row gives to words and clues.
#[derive(Clone, Copy)]
struct Header {
    line: usize,
    word: usize,
    clue: usize,
    columns: usize,
    /// Whether it has only these two, in this order.
    is_plain: bool,
    is_guessed: bool,
}

fn header(document: &Document, separator: Separator) -> Option<Header> {
    let rows: Vec<Row> = document.rows(separator).take(6).map_while(Result::ok).collect();
    // A title may have two cells, but a row below two such rows is an entry.
    let mut candidates = rows.iter().filter(|row| row.filled().count() > 1);
    let first = candidates.next()?;
    Header::of(first).or_else(|| Header::guessed(first)).or_else(|| Header::of(candidates.next()?))
}

impl Header {
    fn of(row: &Row) -> Option<Self> {
        let (word, clue) = (column_among(row, WORD_HEADINGS)?, column_among(row, CLUE_HEADINGS)?);
        Some(Self {
            line: row.line,
            word,
            clue,
            columns: row.extent(),
            is_plain: word < clue && row.filled().count() == 2,
            is_guessed: false,
        })
    }

    /// Two single words, of which one is a known heading.
    fn guessed(row: &Row) -> Option<Self> {
        let [(word, first), (clue, second)] = row.filled().collect::<Vec<_>>()[..] else { return None };
        let is_known =
            column_among(row, WORD_HEADINGS) == Some(word) || column_among(row, CLUE_HEADINGS) == Some(clue);
        (is_known && !first.contains(' ') && !second.contains(' ')).then_some(Self {
            line: row.line,
            word,
            clue,
            columns: row.extent(),
            is_plain: true,
            is_guessed: true,
        })
    }
}

fn column_among(row: &Row, headings: &str) -> Option<usize> {
    let is_heading = |key: String| headings.split(' ').any(|heading| heading == key);
    row.filled().find(|(_, cell)| is_heading(word_key(cell))).map(|(column, _)| column)
}

pub fn read_clues(document: &Document, notes: &mut Notes) -> Result<ClueList, Failure> {
    let no_clues =
        || document.lacks("words with clues").fix("write lines such as CAT|It purrs, the word first");
    let separator = document.leading_separator().ok_or_else(no_clues)?;
    document.note_separator(separator, Some(Separator::Bar), notes);
    let header = header(document, separator);
    let mut reader = Reader {
        document,
        notes,
        header,
        list: ClueList::with_capacity(document.text.len(), Casing::Standard),
    };
    let starts_with_word = |(_, line): (usize, &str)| {
        line.split('|').next().is_some_and(|word| word.contains(char::is_alphabetic))
    };
    if separator == Separator::Bar
        && header.is_none_or(|header| header.is_plain)
        && mostly(document.lines().take(10), starts_with_word)
    {
        for (line, text) in document.lines() {
            let (word, clue) = split_at_bar(text);
            reader.add(line, word, clue);
        }
    } else {
        reader.add_rows(separator)?;
    }
    let is_reversed = |(word, clue): (&str, &str)| word.trim().contains(' ') && !clue.trim().contains(' ');
    if mostly(reader.list.lines().take(20), is_reversed) {
        reader.notes.warn(format!(
            "{}: the clues seem to come first; if so, add a header such as clue{}word",
            document.name,
            separator.symbol()
        ));
    }
    if reader.list.len() == 0 { Err(no_clues()) } else { Ok(reader.list) }
}

/// Quotes are plain text after the bar, unless a spreadsheet has put them around the word too.
fn split_at_bar(line: &str) -> (&str, &str) {
    let (word, clue) =
        memchr::memchr(b'|', line.as_bytes()).map_or((line, ""), |bar| (&line[..bar], &line[bar + 1..]));
    let (word, clue) = (word.trim(), clue.trim_end_matches(['|', ' ', '\t']));
    match (word.strip_prefix('"'), clue.strip_suffix('"')) {
        (Some(word), Some(clue)) if word.ends_with('"') => {
            (word.trim_end_matches('"'), clue.trim_start().strip_prefix('"').unwrap_or(clue))
        }
        (Some(word), Some(clue)) => (word, clue),
        _ => (word, clue),
    }
}

struct Reader<'a> {
    document: &'a Document,
    notes: &'a mut Notes,
    header: Option<Header>,
    list: ClueList,
}

impl Reader<'_> {
    fn add_rows(&mut self, separator: Separator) -> Result<(), Failure> {
        let columns = self.header.filter(|header| !header.is_plain);
        for row in self.document.rows(separator) {
            let row = row?;
            match columns {
                Some(header) if row.line > header.line && row.extent() > header.columns => {
                    return Err(self
                        .document
                        .fault(row.line, "this row has more fields than the header")
                        .fix("put quotes around a clue that holds the separator"));
                }
                Some(header) if row.line > header.line => {
                    self.add(row.line, row.cell(header.word), row.cell(header.clue))
                }
                _ => {
                    let is_numbered = row.filled().count() > 2
                        && row
                            .filled()
                            .next()
                            .is_some_and(|(_, cell)| cell.trim_end_matches('.').parse::<u32>().is_ok());
                    let (column, word) = row.filled().nth(usize::from(is_numbered)).unwrap_or_default();
                    self.add(row.line, word, &rest_of_row(&row, column, separator));
                }
            }
        }
        Ok(())
    }

    fn add(&mut self, line: usize, word: &str, clue: &str) {
        let (kind, why) = match self.header {
            Some(header) if line == header.line && header.is_guessed => {
                ("headers", "it looks like a header".to_owned())
            }
            Some(header) if line == header.line => return,
            Some(header) if line < header.line => ("title rows", "it stands above the header".to_owned()),
            _ if word.is_empty() && clue.is_empty() || word == "sep=" => return,
            _ if clue.trim_start().is_empty() => ("lines without a clue", "it has no clue".to_owned()),
            _ => match self.list.add(without_list_marker(word), clue) {
                Ok(()) => return self.document.check_alphabets(line, word, self.notes),
                Err(BadAnswer::TooLong) => {
                    ("overlong answers", format!("an answer has at most {LONGEST_ANSWER} letters"))
                }
                Err(BadAnswer::NoLetters) => ("answers without letters", "it has no letters".to_owned()),
                Err(BadAnswer::Character(sign)) => {
                    ("answers with other signs", format!("'{sign}' cannot stand in a grid"))
                }
            },
        };
        self.notes
            .slip(kind, || format!("{}: skipped {}: {why}", self.document.place(line), quoted(&tidy(word))));
    }
}

/// The clue after the word's column. Typed by hand, it may hold the separator or quotes of its own.
fn rest_of_row<'a>(row: &'a Row, word_column: usize, separator: Separator) -> Cow<'a, str> {
    let sign = separator.symbol().chars().next().unwrap_or('|');
    let typed = row
        .raw
        .splitn(word_column + 2, sign)
        .nth(word_column + 1)
        .unwrap_or_default()
        .trim_matches([sign, ' ']);
    let inside = typed.strip_prefix('"').map(|rest| rest.strip_suffix('"').unwrap_or(rest));
    let is_quoted = inside.is_some_and(|inside| !inside.replace("\"\"", "").contains('"'))
        || row.raw.trim_start().starts_with('"');
    if is_quoted && separator != Separator::Bar {
        let cells = row.filled().filter(|(column, _)| *column > word_column).map(|(_, cell)| cell);
        cells.collect::<Vec<_>>().join(&format!("{sign} ")).into()
    } else {
        typed.into()
    }
}

/// Bars, a header, or a word beside a phrase that is different on every line.
pub fn holds_clues(document: &Document) -> Fit {
    let Some(separator) = document.leading_separator() else { return Fit::No };
    let rows: Vec<Row> = document.rows(separator).take(30).map_while(Result::ok).collect();
    let has_pair = |row: &Row| matches!(row.filled().collect::<Vec<_>>()[..], [(_, word), _, ..] if answer(word.trim_matches('"'), Casing::Standard).is_ok());
    let is_word_and_phrase = |row: &Row| {
        let lengths: Vec<usize> = row.filled().map(|(_, cell)| cell.split(' ').count()).collect();
        matches!(lengths[..], [word, clue, ..] if word == 1 && clue > word && (lengths.len() == 2 || clue > 2))
    };
    let all_differ = rows.iter().enumerate().all(|(index, row)| {
        rows[..index].iter().all(|other| other.cell(1) != row.cell(1) || row.cell(1).is_empty())
    });
    match separator {
        _ if header(document, separator).is_some() => Fit::Yes,
        _ if !mostly(&rows, has_pair) => Fit::No,
        Separator::Bar if mostly(&rows, |row| row.filled().count() == 2) || all_differ => Fit::Yes,
        _ if rows.len() > 1 && all_differ && mostly(&rows, is_word_and_phrase) => Fit::Yes,
        _ if mostly(&rows, |row| row.filled().count() == 2) => Fit::Maybe,
        _ => Fit::No,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> (Vec<String>, Vec<String>) {
        let mut notes = Notes::default();
        let list = read_clues(&Document::new("t", text), &mut notes).unwrap();
        (
            list.lines().map(|(word, clue)| format!("{word}={}", tidy(clue))).collect(),
            notes.warnings(Default::default()),
        )
    }

    #[test]
    fn every_form_keeps_the_clues_text() {
        for text in [
            "cat|\"Puss\", a pet\ndog|Barks\n",
            "Palabra | Definición\ncat | \"Puss\", a pet\ndog | Barks|\n",
            "word,clue\ncat,\"\"\"Puss\"\", a pet\"\ndog,Barks\n",
            "cat,\"Puss\", a pet\ndog,Barks,,\n",
            "1;cat;\"Puss\", a pet\n2;dog;Barks\n",
            "1. cat|\"Puss\", a pet\n2. dog|Barks\n",
            "| Word | Clue |\n| cat | \"Puss\", a pet |\n| dog | Barks |\n",
            "no;clue;answer\n1;\"\"\"Puss\"\", a pet\";cat\n2;Barks;dog\n",
            "\tcat\t\"Puss\", a pet\n\tdog\tBarks\n",
        ] {
            assert_eq!(
                read(text),
                (vec!["cat=\"Puss\", a pet".into(), "dog=Barks".into()], Vec::new()),
                "{text}"
            );
        }
    }

    #[test]
    fn a_skipped_line_is_named() {
        let (lines, warnings) = read(&format!("cat|a | b\ndog\n{}|long\nc++|language\n", "a".repeat(31)));
        assert_eq!(lines, ["cat=a | b"]);
        assert_eq!(
            warnings.iter().map(|warning| &warning[..12]).collect::<Vec<_>>(),
            ["t:2: skipped", "t:3: skipped", "t:4: skipped"]
        );
    }

    #[test]
    fn a_half_known_header_is_no_answer_and_a_clue_is_never_cut() {
        let (lines, warnings) = read("Concepto;Definición\nsol;\"Sun\" or \"Sol\"\n");
        assert!(lines == ["sol=\"Sun\" or \"Sol\""] && warnings[0].ends_with("looks like a header"));
        assert!(
            read_clues(&Document::new("t", "word,clue,level\nsun,Big, round,1\n"), &mut Notes::default())
                .is_err()
        );
    }

    #[test]
    fn clues_that_come_first_are_warned_of_until_a_header_says_so() {
        assert!(read("It purrs|cat\nIt barks|dog\n").1[0].ends_with("clue|word"));
        assert_eq!(read("clue|word\nIt purrs|cat\n"), (vec!["cat=It purrs".into()], Vec::new()));
    }
}
