//! Word lists: one a line, one comma-separated line, or a table's column.

use super::lexicon::Words;
use crate::command::legacy::Value;
use crate::command::quote;
use crate::games::{Fit, mostly};
use crate::input::fold::{name_key, tidy, without_list_marker};
use crate::input::{Document, Row, Separator};
use crate::output::wording::{one_of, quoted};
use crate::output::{Failure, Notes};

/// As a value of `column=`: every cell is a word.
const EVERY_CELL: &str = "all";
const LONGEST_WORD: usize = 100;
const HEADINGS: &str = "word words name names city cities country countries animal animals слово слова название город \
    города животные растения parola parole nome palabra palabras nombre wort worter";

pub fn read_words(document: &Document, column: Option<&Value>, notes: &mut Notes) -> Result<Words, Failure> {
    let mut list = List { document, words: Words::default() };
    let separator = table_separator(document);
    if let Some(separator) = separator {
        document.note_separator(separator, None, notes);
    }
    match (separator, column) {
        (None, None) => list.add_lines(notes)?,
        (separator, column) => list.add_cells(separator.unwrap_or(Separator::Tab), column, notes)?,
    }
    if list.words.is_empty() {
        Err(document.lacks("words").fix("write one word a line"))
    } else {
        Ok(list.words)
    }
}

/// A comma on a few lines is part of a name, such as `Washington, D.C.`.
fn table_separator(document: &Document) -> Option<Separator> {
    let is_table = |separator: &Separator| mostly(word_rows(document, *separator), |row| row.cells.len() > 1);
    document.commonest_separator().filter(is_table)
}

/// The first rows, remarks aside.
fn word_rows<'a>(document: &'a Document, separator: Separator<'a>) -> Vec<Row<'a>> {
    document.sample(separator).into_iter().filter(|row| !is_remark(row.raw.trim())).collect()
}

struct List<'a> {
    document: &'a Document,
    words: Words,
}

impl List<'_> {
    fn add_lines(&mut self, notes: &mut Notes) -> Result<(), Failure> {
        match self.document.lines().take(3).collect::<Vec<_>>()[..] {
            [(line, only)] if only.split_whitespace().count() > 4 => {
                return Err(self
                    .document
                    .fault(line, "the words are not separated")
                    .fix("write one a line, or put commas between them"));
            }
            [(first, title), (second, _), (third, _)]
                if second > first + 1 && third == second + 1 && !is_heading(title) =>
            {
                notes.warn(format!("{}: {}", self.document.place(first), perhaps_a_heading(title.trim())));
            }
            _ => {}
        }
        for (line, text) in self.document.lines() {
            let has_cells = text.trim().contains('\t');
            let text = tidy(text);
            let word = text.trim_end_matches([',', ';']);

            if has_cells
                || word.contains([';', '|'])
                || word.matches(',').count() > 1
                || (!word.starts_with('"') && word.contains(','))
            {
                notes.slip("lines with a separator", || {
                    format!("{}: {} is taken as one word", self.document.place(line), quoted(word))
                });
            }
            self.add(line, word, notes);
        }
        Ok(())
    }

    fn add_cells(
        &mut self,
        separator: Separator,
        column: Option<&Value>,
        notes: &mut Notes,
    ) -> Result<(), Failure> {
        let document = self.document;
        let sample = word_rows(document, separator);
        let wordy: Vec<usize> = (0..sample.iter().map(Row::extent).max().unwrap_or(0).min(1000))
            .filter(|&column| sample.iter().skip(1).any(|row| row.cell(column).contains(char::is_alphabetic)))
            .collect();
        let every_cell =
            column.map_or(sample.len() == 1, |column| column.text.eq_ignore_ascii_case(EVERY_CELL));
        if every_cell {
            for row in document.rows(separator) {
                let row = row?;
                row.filled().for_each(|(_, cell)| self.add(row.line, cell, notes));
            }
            return Ok(());
        }
        let mut rows = document.table(separator, |_| false, notes).peekable();
        let Some(first) = rows.peek().cloned().transpose()? else { return Ok(()) };
        let (chosen, has_header) = choose_column(document, &first, &wordy, column)?;
        if !has_header && wordy.len() > 1 {
            notes.warn(format!("{}: {}", document.place(first.line), perhaps_a_heading(first.cell(chosen))));
        }
        for row in rows.skip(usize::from(has_header)) {
            let row = row?;
            if !row.cell(chosen).is_empty() {
                self.add(row.line, row.cell(chosen), notes);
            }
        }
        Ok(())
    }

    fn add(&mut self, line: usize, cell: &str, notes: &mut Notes) {
        // A list may have been copied out of a program: ['cat', 'dog'].
        let word = without_list_marker(cell.trim_matches(['[', ']']));
        let word =
            ['"', '\''].iter().find_map(|&mark| word.strip_prefix(mark)?.strip_suffix(mark)).unwrap_or(word);
        let about = |what: &str| format!("{}: {} {what}", self.document.place(line), quoted(word));
        if self.words.is_empty() && is_heading(word) {
            notes.warn(format!("{}: {}", self.document.place(line), perhaps_a_heading(word)));
        }
        self.document.check_alphabets(line, word, notes);
        if is_remark(word) {
            notes.slip("remarks", || about("is skipped as a remark"));
        } else if word.chars().count() > LONGEST_WORD {
            notes.slip("overlong words", || {
                about(&format!("is skipped: a word has at most {LONGEST_WORD} characters"))
            });
        } else if !word.is_empty() && !self.words.add(word) {
            notes.slip("words without letters", || about("is skipped: it has no letters"));
        }
    }
}

/// The column of the words, and whether the first row is a header.
fn choose_column(
    document: &Document,
    first: &Row,
    wordy: &[usize],
    wanted: Option<&Value>,
) -> Result<(usize, bool), Failure> {
    let looks_like_header = |column: usize| {
        is_heading(first.cell(column))
            || first
                .filled()
                .any(|(other, cell)| !wordy.contains(&other) && cell.contains(char::is_alphabetic))
    };
    let choices = || {
        let named = wordy.iter().take(8).map(|&column| format!("`column={}`", quote(first.cell(column))));
        format!(
            "add {}; or `column=1` if the table has no header; or `column={EVERY_CELL}` if every cell is a word",
            one_of(named)
        )
    };
    let Some(wanted) = wanted else {
        return match *wordy {
            [only] => Ok((only, looks_like_header(only))),
            _ => Err(document.fault(first.line, "several columns could hold the words").fix(choices())),
        };
    };
    let by_name = first
        .filled()
        .find(|(_, heading)| name_key(heading) == name_key(&wanted.text))
        .map(|(column, _)| (column, true));
    let by_number =
        wanted.text.parse::<usize>().ok().filter(|number| (1..=first.cells.len()).contains(number));
    let unknown = || {
        wanted
            .blame(document.fault(first.line, format!("no column is headed {}", quoted(&wanted.text))))
            .fix(choices())
    };
    by_name.or(by_number.map(|number| (number - 1, looks_like_header(number - 1)))).ok_or_else(unknown)
}

fn perhaps_a_heading(word: &str) -> String {
    format!("{} is taken as a word; if it is a heading, add column={}", quoted(word), quote(word))
}

fn is_remark(text: &str) -> bool {
    text.starts_with('#') || text.ends_with(':')
}

fn is_heading(cell: &str) -> bool {
    let key = name_key(cell);
    HEADINGS.split(' ').any(|heading| heading == key)
}

/// Short items with no full stops, one a line or all on one line.
pub fn holds_words(document: &Document) -> Fit {
    let is_word = |cell: &str| {
        cell.contains(char::is_alphabetic)
            && cell.split_whitespace().count() <= 3
            && !cell.ends_with(['.', '!', '?'])
            && !cell.contains(": ")
    };
    let Some(separator) = table_separator(document) else {
        return if mostly(document.lines().take(200), |(_, line)| is_word(line.trim())) {
            Fit::Yes
        } else {
            Fit::No
        };
    };
    let sample = word_rows(document, separator);
    let words_in = |row: &Row| row.filled().filter(|(_, cell)| is_word(cell)).count();
    match sample.as_slice() {
        [only] if words_in(only) * 10 >= only.filled().count() * 9 => Fit::Yes,
        rows if mostly(rows, |row| row.filled().count() == 1 && words_in(row) == 1) => Fit::Yes,
        rows if rows.len() > 1 && mostly(rows, |row| words_in(row) > 0 && row.cells.len() > 1) => Fit::Maybe,
        _ => Fit::No,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chain::lexicon::Lexicon;

    fn read(text: &str) -> Result<(Vec<String>, Vec<String>), String> {
        let mut notes = Notes::default();
        let words =
            read_words(&Document::new("t", text), None, &mut notes).map_err(|failure| failure.to_string())?;
        Ok((
            Lexicon::new("", words, "").spellings().map(String::from).collect(),
            notes.warnings(Default::default()),
        ))
    }

    #[test]
    fn every_form_of_a_list_gives_the_same_words() {
        for text in [
            "Oslo\nNew York\n",
            "Oslo, New York",
            "\"Oslo\"\n\"New York\"",
            "1.Oslo\n2) New York",
            "['Oslo', 'New York']",
            "[\"Oslo\", \"New York\"]",
            "Oslo;;\nNew York;;\n",
            "id;city\n1;Oslo\n2;New York\n",
            "1,Oslo\n2,New York\n",
        ] {
            assert_eq!(read(text), Ok((vec!["Oslo".into(), "New York".into()], Vec::new())), "{text}");
        }
    }

    #[test]
    fn slips_are_named_with_their_lines() {
        let (words, warnings) = read("Города:\nМоcква\n12\nТверь\n").unwrap();
        assert_eq!(words.len(), 2);
        assert_eq!(warnings[1], "t:2: \"Моcква\" mixes Cyrillic and Latin letters");
        assert_eq!(warnings.len(), 3);
    }

    #[test]
    fn what_may_be_no_word_is_not_taken_in_silence() {
        assert!(read("Our pets\n\ncat\ndog\n").unwrap().1[0].ends_with("column=\"Our pets\""));
        assert!(read("cat tiger rabbit eagle emu").unwrap_err().contains("not separated"));
        assert_eq!(read("Animals:\ncat, tiger\n").unwrap().0, ["cat", "tiger"]);
    }

    #[test]
    fn two_columns_of_words_need_a_choice() {
        assert!(
            read("city,country\nOslo,Norway\n").unwrap_err().contains("`column=city` or `column=country`")
        );
    }
}
